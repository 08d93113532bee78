"""Run every layer on one text and the passages it restates."""

from ...language.lexicon import Language
from . import facts, fluency, prose, roles, scope, voice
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

    alignment = align(read([text], language, licence), read(passages, language, licence))
    context = read([licence.context], language, licence)
    ours, theirs = Layout(alignment.text, language), Layout(alignment.source, language)
    lost = facts.lost(alignment, language)
    faults = [
        *prose.surface(text, reference, language),
        *prose.whole(text, reference, language),
        *prose.quotations(text, reference, complete),
        *facts.changed(alignment, context, language),
        *facts.added(alignment, context, language),
        *map(facts.loss, lost if complete else scope.binding(lost, theirs)),
        *roles.compare(alignment, ours, theirs),
        *scope.compare(alignment, ours, theirs),
        *voice.compare(alignment, text, passages, language, complete),
        *fluency.compare(alignment, ours, theirs),
    ]
    if not alignment.pairs:
        faults.append(Fault("no source says this", (0, len(text)), sure=True))
    return Verdict.of(faults, map(facts.shown, lost)), lost
