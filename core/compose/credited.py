"""Add to a model's sentence the source that it left unsaid."""

from collections.abc import Iterator

from ..language.analysis import analyse
from ..language.phrasebook import capital, fill
from ..language.segment import count_words
from ..sources.statements.parts import lower_first
from ..verify.guard import Guard, Mind, Trace
from ..verify.notes import Notes
from . import cuts

SHORT = 18  # words, of a sentence whose source may wait for its end


def credited(
    sentence: str, trace: Trace, checker: Guard, mind: Mind, notes: Notes
) -> Iterator[str]:
    """With a source for all of it, or one after each half. The wording that reads best is first."""
    if not (sentence.endswith(".") and _need_a_source(trace, checker, notes)):
        return
    words, language = sentence[:-1], notes.language
    formulae = language.data("phrases")["formulae"]
    opening, closing, reporting = formulae["according"]
    if witness := _unnamed_witness(words, trace, checker, notes):
        frames = [closing, opening] if count_words(words) <= SHORT else [opening, closing]
        if any(term.text in witness.split() for term in mind.holder):  # just cited
            frames.insert(0, formulae["also"][0])
        for frame in [*frames, reporting]:
            clause = words if frame == closing else lower_first(analyse(words, language))
            yield capital(fill(frame, language, source=witness, clause=clause)) + "."

    def with_its_source(half: str) -> str:
        own = checker.check(capital(half.lstrip(",; ")) + ".")
        witness = _unnamed_witness(half, own, checker, notes)
        return half + fill(closing, language, source=witness, clause="") if witness else half

    for seam, _ in cuts.seams(analyse(sentence, language)) if len(trace.homes) > 1 else ():
        yield f"{with_its_source(words[:seam])}{with_its_source(words[seam:])}."


def _need_a_source(trace: Trace, checker: Guard, notes: Notes) -> bool:
    told = (checker.notes[number] for number in trace.homes)
    return any(note.doubt or notes.materials.chunk[note.id].phrasing.credited for note in told)


def _unnamed_witness(words: str, trace: Trace, checker: Guard, notes: Notes) -> str | None:
    """Only if all of the words are one source's, and need it."""
    told = [checker.notes[number] for number in trace.homes]
    witnesses = {notes.witness(notes.materials.chunk[note.id]) for note in told}
    is_named = any(voice.lower() in words.lower() for note in told for voice in note.voices)
    is_needed = len(witnesses) == 1 and not is_named and _need_a_source(trace, checker, notes)
    return witnesses.pop() if is_needed else None
