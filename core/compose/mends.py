"""What code can do for a refused sentence, which saves asking the model again."""

from collections.abc import Iterator

from ..language.phrasebook import capital, fill
from ..verify.guard import Guard, Mind, Trace
from ..verify.notes import Notes


def mended(sentence: str, checker: Guard, mind: Mind, notes: Notes) -> tuple[str, Trace]:
    """The first mend that is true and tells as much. Failing one, the sentence as it is."""
    trace = checker.check(sentence, mind)
    if trace.is_verified:
        return sentence, trace
    for text in (*_trimmed(sentence, trace, checker), *_credited(sentence, trace, checker, notes)):
        again = checker.check(text, mind)
        is_whole = again.is_verified and checker.read(text).has_a_main_clause
        if is_whole and _untold(again) <= _untold(trace) and again.passages == trace.passages:
            return text, again
    return sentence, trace


def _untold(trace: Trace) -> set[str]:
    return {word for words in trace.untold.values() for word in words}


def _trimmed(sentence: str, trace: Trace, checker: Guard) -> Iterator[str]:
    """Without an invented adverb, or a closing flourish."""
    marks = [fault.span for fault in trace.faults if fault.span]
    if len(marks) < len(trace.faults):
        return
    start, end = min(span[0] for span in marks), max(span[1] for span in marks)
    reading = checker.read(sentence)
    terms = [term for term in reading.terms if start <= term.span[0] < end]
    if len(terms) == 1 and terms[0].token.tag == "ADV" and terms[0].kind != "negation":
        yield capital(sentence[:start] + sentence[end:].lstrip(", ")).replace(" .", ".")
    comma = sentence.rfind(", ", 0, start + 1)
    governing = reading.of_kind("negation", "unknown", "hedge")
    if comma > 0 and all(term.span[0] < comma for term in governing):  # they may reach back
        yield sentence[:comma] + "."


def _credited(sentence: str, trace: Trace, checker: Guard, notes: Notes) -> Iterator[str]:
    """With the source that the model left unsaid, if all of it is that one's word."""
    told = [checker.notes[number] for number in trace.homes]
    witnesses = {notes.witness(notes.materials.chunk[note.id]) for note in told}
    is_named = any(voice in sentence for note in told for voice in note.voices)
    owed = any(note.doubt for note in told) and not is_named
    if len(witnesses) == 1 and owed and sentence.endswith("."):
        frames = notes.language.data("phrases")["formulae"]["according"]
        frame = next(frame for frame in frames if frame.startswith("{clause}"))
        ending = fill(frame, notes.language, source=witnesses.pop(), clause="")
        yield f"{sentence[:-1]}{ending}."
