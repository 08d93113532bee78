"""A model's check-up: can it be used, how fast is it, and what is it trusted to do?"""

from collections.abc import Callable
from contextlib import aclosing
from typing import get_args

from .. import yamlfile
from ..language.lexicon import codes, language
from ..llm.model import ModelUnavailable
from ..settings import load_settings
from . import exams, pace

SMALL_CONTEXT = 2048  # tokens; a style's rules and examples can take most of that
_DUTIES: dict[exams.Kind, str] = {
    "entailment": "clear a new word in a rewrite",
    "filler": "tell facts from small talk",
    "incident": "sort notes into the sections of an incident report",
    "pair": "say whether two passages agree or conflict",
    "review": "act as a reviewer",
    "who": "say whom a pronoun means",
}


class Checkup(yamlfile.Strict):
    format: int = yamlfile.FORMAT
    model: str
    digest: str
    family: str
    context: int
    speed: pace.Speed | None
    passed: dict[str, dict[exams.Kind, bool]]  # by language

    def lines(self) -> list[tuple[bool, str]]:
        """In plain words, each with whether it is good news."""
        roomy = self.context >= SMALL_CONTEXT
        advice = "" if roomy else " That is little, so long passages will stay plain."
        speed = "It gave no usable reply when timed."
        if self.speed:
            speed = (
                f"It reads about {self.speed.reads:,.0f} tokens a second "
                f"and writes about {self.speed.writes:,.0f}."
            )
        found = [
            (
                True,
                f"The server answers, and has {self.model} ({self.family}, {self.digest[:12]}).",
            ),
            (roomy, f"Its context is {self.context:,} tokens.{advice}"),
            (bool(self.speed), speed),
            (True, "It may reword the draft. The guard checks every sentence, as for any model."),
        ]
        for code, results in self.passed.items():
            name = language(code).data("words")["name"]
            found += [
                (passed, f"{name}: it is {'' if passed else 'not '}trusted to {_DUTIES[kind]}.")
                for kind, passed in results.items()
            ]
        return found


async def examine(
    name: str,
    code: str | None = None,
    again: bool = False,
    doing: Callable[[str], None] = lambda step: None,
) -> Checkup:
    """Results are kept by model digest; `again` times it anew. Raises ModelUnavailable."""
    from ..llm.client import connect  # the network libraries are slow to import
    from ..llm.server import probe

    languages, settings = [language(c) for c in ([code] if code else codes())], load_settings()
    if (status := await probe(name, settings)).state != "ready":
        raise ModelUnavailable(status.advice)
    async with aclosing(await connect(name, settings)) as model:
        doing(f"Timing {name}")
        speed = await pace.speed(model, again)
        passed: dict[str, dict[exams.Kind, bool]] = {}
        for words in languages:
            for kind in get_args(exams.Kind):
                doing(f"Exam: {kind.replace('_', ' ')} ({words.code})")
                passed.setdefault(words.code, {})[kind] = await exams.passed(model, kind, words)
        return Checkup(
            model=name,
            digest=model.digest,
            family=model.family,
            context=model.num_ctx,
            speed=speed,
            passed=passed,
        )
