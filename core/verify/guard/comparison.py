"""Run every layer on one text and the passages it restates."""

from collections.abc import Iterator

from ...language.lexicon import Language, detect
from ...language.lexicon import language as by_code
from . import facts, fluency, prose, roles, scope, spelling, ties, voice
from .align import align
from .layout import Layout
from .terms import Term, read
from .verdict import Fault, Licence, Verdict

MAX_CHARACTERS = 6_000  # of either side; the comparison is quadratic


def compare(
    text: str, passages: list[str], language: Language, licence: Licence, complete: bool
) -> tuple[Verdict, list[Term]]:
    """The verdict, and the terms of the passages that the text does not tell."""
    reference = " ".join(passages)
    if not any(map(str.isalnum, text)):
        return Verdict("wrong", ["the text is empty"]), []
    if not any(map(str.isalnum, reference)):
        return Verdict("wrong", ["no source says this"], [(0, len(text))]), []
    if text.split() == reference.split():
        return Verdict("verified"), []
    if max(len(text), len(reference)) > MAX_CHARACTERS:
        return Verdict("doubtful", [f"over {MAX_CHARACTERS:,} characters: too long to check"]), []

    context = read([licence.context], language, licence)
    code = detect(reference, language.code)
    if code != language.code and detect(text, language.code) == language.code:
        known = read(passages, by_code(code), licence) + context
        return Verdict.of(_translation(read([text], language, licence), known)), []

    alignment = align(read([text], language, licence), read(passages, language, licence))
    ours, theirs = Layout(alignment.text, language), Layout(alignment.source, language)
    lost = facts.lost(alignment, language, licence)
    faults = [
        *prose.surface(text, reference, language),
        *prose.whole(text, reference, language),
        *prose.quotations(text, reference, complete),
        *facts.changed(alignment, context, language, licence.year),
        *facts.borrowed_dates(alignment, ours, theirs),
        *facts.added(alignment, context, language),
        *map(facts.loss, lost if complete else scope.binding(lost, theirs)),
        *roles.compare(alignment, ours, theirs),
        *ties.compare(alignment, ours, theirs),
        *scope.compare(alignment, ours, theirs),
        *voice.compare(alignment, text, passages, language, complete),
        *fluency.compare(alignment, ours, theirs),
        *spelling.compare(alignment, ours, theirs),
    ]
    if not alignment.pairs:
        faults.append(Fault("no source says this", (0, len(text)), sure=True))
    return Verdict.of(faults, map(facts.shown, lost)), lost


def _translation(text: list[Term], source: list[Term]) -> Iterator[Fault]:
    """Names may be translated too, so only a new number is a sure fault."""
    yield Fault("a translation can be checked only on its numbers, dates and names")
    for term in text:
        if term.kind in {"number", "date", "name"} and not any(map(term.means, source)):
            yield Fault(f"'{term.text}' is not in the source", term.span, term.kind == "number")
