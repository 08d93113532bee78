"""Closed questions to a model, and the built-in exams that say how far to trust its answers.

An exam sets, for each answer, the probability beyond which it is acted on. Short of that the
answer is "unsure", and a model that does no better than chance is not asked at all.
"""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from .. import yamlfile
from ..errors import CalamoError
from ..files import digest
from ..language.lexicon import Language
from ..language.phrasebook import capital
from ..llm.choice import STATED, bare
from ..llm.directive import directive, neutralise
from ..llm.model import BadReply, Model, Request, RequestFailed
from ..settings import home
from ..verify.judge import Judge
from .scales import BEATS_CHANCE, Contrast, Odds, Scale, beats_chance, leaning, scale

Kind = Literal["filler", "who", "pair", "incident", "entailment", "review"]
Question = list[str]  # its texts, then the right answer
Thresholds = dict[str, float]  # by answer

FOLDER = Path(__file__).parent / "exams"
SURE = 0.8
ANY = "any"  # stands for every answer, where each question has its own
NO_ANSWER = 0.02  # odds so nearly even are those of a reply that named no option


class _Form(NamedTuple):
    """`floors` has the answers that are acted on, with the least that a threshold may be.

    With no `options`, the last text of each question has its own, between bars.
    `contrasts` has the answers for and against each thing that is weighed with other evidence.
    """

    directive: str
    labels: tuple[str, ...]
    options: tuple[str, ...]
    floors: Thresholds
    contrasts: dict[str, Contrast] = {}


_PARTS = ("failure", "harm", "cause", "response", "normal", "background")
_FORMS: dict[Kind, _Form] = {
    "filler": _Form(
        "filler",
        ("",),
        ("fact", "opinion", "filler"),
        {"fact": 0.5, "opinion": SURE, "filler": SURE},
    ),
    "who": _Form("who", ("Text", "Who is meant in", "Choose from"), (), {ANY: 0.9}),
    "pair": _Form(
        "pair",
        ("A", "B"),
        ("agree", "contradict", "unrelated"),
        {},
        {
            "one matter": (("agree", "contradict"), ("unrelated",)),
            "at odds": (("contradict",), ("agree",)),
        },
    ),
    "incident": _Form("incident", ("",), _PARTS, dict.fromkeys(_PARTS, SURE)),
    "entailment": _Form("judge", ("SOURCE", "TEXT"), ("yes", "no"), {"yes": SURE}),
    "review": _Form("review", ("CRITERION", "PASSAGE"), ("yes", "no"), {"yes": SURE}),
}


class _Paper(yamlfile.Strict):
    format: int = yamlfile.FORMAT
    examples: dict[Kind, list[Question]]  # shown, worked, before every question of their kind
    questions: dict[Kind, list[Question]]


class _Result(yamlfile.Strict):
    format: int = yamlfile.FORMAT
    model: str
    kind: str
    language: str
    thresholds: Thresholds = {}
    scales: dict[str, Scale] = {}


@cache
def _paper(code: str) -> _Paper:
    path = FOLDER / f"{code}.yaml"
    return yamlfile.load(path, _Paper) if path.exists() else _Paper(examples={}, questions={})


def questions(kind: Kind, code: str) -> list[Question]:
    """Empty for a language that has no exam, in which no model is then asked."""
    return _paper(code).questions.get(kind, [])


async def thresholds(model: Model, kind: Kind, language: Language) -> Thresholds:
    """Empty if the model is no better than chance. Raises ModelUnavailable."""
    return (await _sit(model, kind, language)).thresholds


async def _sit(model: Model, kind: Kind, language: Language) -> _Result:
    paper, form = questions(kind, code := language.code), _FORMS[kind]
    # A changed exam, prompt or pass mark is a new exam.
    marks = repr((paper, _paper(code).examples.get(kind), form, STATED, BEATS_CHANCE))
    key = digest(model.digest, directive(form.directive).body, marks)
    path = home() / "exams" / f"{key[:32]}.yaml"
    with suppress(CalamoError):  # missing or damaged: sit it again
        return yamlfile.load(path, _Result)
    result = _Result(model=model.name, kind=kind, language=code)
    try:
        given = [(await odds(model, kind, texts, code), right) for *texts, right in paper]
    except RequestFailed:
        return result  # no fault of the model's judgement, so nothing is recorded
    result.thresholds = {
        answer: threshold
        for answer, floor in form.floors.items()
        if (threshold := _threshold(_scores(given, answer), floor))
    }
    result.scales = {
        name: found for name, sides in form.contrasts.items() if (found := scale(given, sides))
    }
    with suppress(CalamoError):  # a folder that cannot be written only costs time
        yamlfile.save(path, result)
    return result


def _scores(given: list[tuple[Odds, str]], answer: str) -> list[tuple[float, bool]]:
    """The odds that it gave to an answer each time, and whether that was the right one."""
    return [
        (chance, option == right)
        for offered, right in given
        for option, chance in offered.items()
        if answer in (option, ANY)
    ]


def _threshold(scores: list[tuple[float, bool]], floor: float) -> float | None:
    """Above every wrong use of the answer: halfway, in odds, to the next right one."""
    right, wrong = ([p for p, is_right in scores if is_right == kind] for kind in (True, False))
    above = [p for p in right if p > max(wrong, default=1) and p >= floor]
    if not above or not beats_chance(right, wrong):
        return None
    low, high = (min(max(p, 0.001), 0.999) for p in (max(wrong), min(above)))
    halfway = math.sqrt(low / (1 - low) * high / (1 - high))
    return round(max(halfway / (1 + halfway), floor, max(wrong)), 4)


async def passed(model: Model, kind: Kind, language: Language) -> bool:
    result = await _sit(model, kind, language)
    return bool(result.thresholds or result.scales)


async def odds(
    model: Model, kind: Kind, texts: Sequence[str], code: str = "", persona: str = ""
) -> dict[str, float]:
    """A probability for each answer. `code` is the language of the worked examples."""
    form = _FORMS[kind]
    options = form.options or _own_options(texts[-1])

    def prompt(said: Sequence[str]) -> str:
        lines = [  # one line each, so that neither text can pose as both
            (f"{label}: " if label else "") + neutralise(" ".join(text.split()))
            for label, text in zip(form.labels, said, strict=True)
        ]
        return "\n".join([*lines, "Answer yes or no."] if "yes" in form.options else lines)

    worked = _paper(code).examples.get(kind, [])
    examples = tuple((prompt(said), capital(answer)) for *said, answer in worked)
    system = "\n\n".join(filter(None, [persona, directive(form.directive).render()]))
    try:
        return await model.choose(Request(system, prompt(texts), examples), options)
    except BadReply:
        return dict.fromkeys(options, 1 / len(options))


def _own_options(listed: str) -> list[str]:
    """One for each way that a reply can be read."""
    return list({bare(option): option for option in listed.split(" | ") if bare(option)}.values())


async def _answered(model: Model, kind: Kind, texts: Sequence[str], language: Language) -> Odds:
    """Empty if the request failed, or the reply named no option."""
    try:
        given = await odds(model, kind, texts, language.code)
    except RequestFailed:
        return {}
    return given if max(given.values()) >= 1 / len(given) + NO_ANSWER else {}


async def ask(model: Model, kind: Kind, texts: Sequence[str], language: Language) -> str | None:
    """The answer, or None for "unsure". Raises ModelUnavailable."""
    if not (needed := await thresholds(model, kind, language)):
        return None
    given = await _answered(model, kind, texts, language)
    reached = (answer for answer, chance in given.items() if chance > needed.get(answer, 1))
    return max(reached, key=lambda answer: given[answer], default=None)


async def pick(
    model: Model, kind: Kind, texts: Sequence[str], language: Language
) -> tuple[str, bool] | None:
    """Of the question's own options, one that is likely, and whether it may be relied on."""
    if not (needed := await thresholds(model, kind, language)):
        return None
    given = await _answered(model, kind, texts, language)
    likely = (answer for answer, chance in given.items() if chance > _FORMS[kind].floors[ANY])
    return next(((answer, given[answer] > needed[ANY]) for answer in likely), None)


async def weigh(
    model: Model, kind: Kind, texts: Sequence[str], language: Language
) -> dict[str, float]:
    """Its leaning on each contrast for which it beat chance. Raises ModelUnavailable."""
    scales = (await _sit(model, kind, language)).scales
    if not (scales and (given := await _answered(model, kind, texts, language))):
        return {}
    return {name: leaning(given, _FORMS[kind].contrasts[name], own) for name, own in scales.items()}


def as_judge(model: Model, language: Language) -> Judge:
    """It says that nothing follows, unless the model passes the exam."""
    turn = asyncio.Lock()  # or questions that come together would each set the exam

    async def follows(premise: str, claim: str) -> float:
        async with turn:
            return float(await ask(model, "entailment", (premise, claim), language) == "yes")

    return follows
