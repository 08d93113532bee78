"""Guesses for the operator to confirm: from a description, a shortcut, or a model's reading."""

import re
from functools import partial

from ..elicit.descriptions import MAX_DESCRIPTION, choose, mentions, pick
from ..elicit.inquiry import Column
from ..elicit.scheme import Trait
from ..language.lexicon import Language, listed
from ..language.metrics import spread_out
from ..language.prose import ProseSample
from ..llm.directive import directive
from ..llm.model import Model, Request
from .catalogue import catalogue, scheme
from .findings import shorten, strength

PASSAGES = 4


def from_words(description: str, language: Language) -> dict[str, Trait]:
    """With no model. A trait named outright overrules what a shortcut suggests."""
    wording, found = language.data("style"), dict[str, tuple[str, str]]()
    for name, source in wording["shortcuts"].items():
        for match in _mentions(source, description, language):
            found |= {a: (value, match[0]) for a, value in catalogue()["shortcuts"][name].items()}
    for axis, traits in wording["traits"].items():
        named = [
            (len(match[0]), value, match[0])
            for value, entry in traits.items()
            for match in _mentions(entry[-1], description, language)
        ]
        if named:
            found[axis] = max(named)[1:]
    traits = {
        axis: _guess(axis, value, language, "your description", f"You said “{words}”.", "strong")
        for axis, (value, words) in found.items()
    }
    wishes = (wish.strip() for wish in re.split(r"[,;.]", description))
    unused = [w for w in wishes if w and not any(words in w for _, words in found.values())]
    for trait in [*traits.values()][: bool(unused)]:  # no wish is dropped in silence
        trait.caveat = f"{trait.caveat} No rule comes from “{'”, “'.join(unused)}”.".strip()
    return traits


def shortcuts(language: Language) -> list[str]:
    """A word that calls up each."""
    return listed(language.data("style")["offered"])


def _mentions(source: str, text: str, language: Language) -> list[re.Match[str]]:
    return mentions(source, text, language.data("style")["negation"])


def _guess(
    axis: str,
    value: str,
    language: Language,
    origin: str,
    evidence: str,
    strength: str | None = None,
) -> Trait:
    changes = {"origin": origin, "evidence": evidence, "strength": strength}
    return scheme(language).axes[axis].trait(value).model_copy(update=changes)


async def from_model(
    description: str, known: dict[str, Trait], language: Language, model: Model
) -> dict[str, Trait]:
    """For the axes not yet known. An answer counts if it survives reversing the options."""
    found, system = {}, directive("style_description").render()

    def ask(question: str, options: str) -> Request:
        slots = {"description": description[:MAX_DESCRIPTION], "options": options}
        return Request(system, directive("style_question").render(question=question, **slots))

    for axis, spec in scheme(language).axes.items():
        if axis in known:
            continue
        names = [trait.name for trait in spec.traits]
        if (place := await pick(model, names, partial(ask, spec.question))) is not None:
            evidence = "The model's reading of your description."
            found[axis] = _guess(axis, spec.values[place], language, model.name, evidence)
    return found


async def hear_irony(column: Column, prose: ProseSample, model: Model) -> None:
    """Irony cannot be counted. A model is heard only if it tells our own examples apart."""
    language, system = prose.language, directive("style_irony").render()

    async def ironic(text: str) -> bool:
        return await choose(model, Request(system, text), ["yes", "no"]) == "yes"

    if "S08" not in column.traits:
        return
    for sides in ((pair.a, pair.b) for pair in scheme(language).pairs):
        if any(side.values.get("S08") == "ironic" for side in sides):
            for side in sides:
                if await ironic(side.text) != (side.values["S08"] == "ironic"):
                    return
    parts = spread_out(prose.passages(120), PASSAGES)
    texts = [" ".join(line.text for line in part.lines)[:1200] for part in parts]
    heard = [text for text in texts if await ironic(text)]
    if 2 * len(heard) > len(texts):
        counted = column.traits["S08"]
        evidence = f"{model.name} hears irony in {len(heard)} of {len(texts)} passages. "
        trait = _guess("S08", "ironic", language, column.name, evidence + counted.evidence)
        level = strength(len(heard), 2 * len(texts))  # a model's word counts for half
        rule = trait.rules[0].model_copy(update={"strength": level})
        changes = {"strength": level, "rules": [rule], "quote": shorten(heard[0])}
        column.traits["S08"] = trait.model_copy(update=changes)
