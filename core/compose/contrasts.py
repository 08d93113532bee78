"""A "but" belongs between two versions, and not between two things that merely follow."""

from ..language.analysis import analyse
from ..language.phrasebook import capital, phrase
from ..sources.materials import Conflict
from ..sources.statements.parts import lower_first
from ..text import Sentence
from ..verify.guard import Guard, Mind
from ..verify.notes import Notes
from . import cuts


def without_a_new_but(sentence: str, checker: Guard, mind: Mind) -> str:
    """ "And" in its place, unless the notes differ, deny or doubt, or have a "but" themselves."""
    language = checker.language
    buts = language.words("contrastive") & language.words("coordinators")
    told = [checker.notes[number] for number in checker.check(sentence, mind).homes]
    readings = [checker.read(note.text) for note in told]
    has_a_reason = any(note.doubt for note in told) or any(
        term.kind in {"negation", "unknown"} or term.form in language.words("contrastive")
        for reading in readings
        for term in reading.terms
    )
    if has_a_reason or len(told) < 2:
        return sentence
    for start, end in reversed(list(cuts.seams(analyse(sentence, language)))):
        if sentence[start + 1 : end].strip() in buts:
            sentence = f"{sentence[: start + 1]} {phrase('and', language)}{sentence[end:]}"
    return sentence


def set_against(sentence: Sentence, before: Sentence, notes: Notes) -> str | None:
    """With the "but" that a version lacks, if it was written apart from the one before."""
    conflicts = notes.materials.disputes.get(sentence.chunks[0], ())
    if not any(_are_at_odds(before, sentence, conflict) for conflict in conflicts):
        return None
    parsed, words = analyse(sentence.text, notes.language), notes.language.words
    contrasts = any(token.lower in words("contrastive") for token in parsed.tokens)
    if contrasts or parsed.tokens[0].lower in words("coordinators"):
        return None
    return capital(f"{phrase('but', notes.language)} {lower_first(parsed)}")


def _are_at_odds(first: Sentence, second: Sentence, conflict: Conflict) -> bool:
    ours, theirs = (
        {version.value for version in conflict.values if version.chunk in sentence.chunks}
        for sentence in (first, second)
    )
    return bool(ours) and ours.isdisjoint(theirs) and not conflict.is_a_surmise
