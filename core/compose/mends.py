"""What code can do for a model's sentence, which saves asking the model again."""

from collections.abc import Iterator
from itertools import pairwise

from ..language.analysis import analyse
from ..language.phrasebook import capital, fill, phrase
from ..sources.materials import Conflict
from ..sources.statements.parts import lower_first
from ..text import Sentence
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
    """With the sources that the model left unsaid: after all of it, or after each half."""
    if not (sentence.endswith(".") and any(checker.notes[n].doubt for n in trace.homes)):
        return
    yield _with_source(sentence[:-1], trace, checker, notes) + "."
    for seam in _seams(sentence, notes) if len(trace.homes) > 1 else ():
        halves = sentence[:seam], sentence[seam:-1]
        traces = (checker.check(capital(half.lstrip(",; ")) + ".") for half in halves)
        first, second = (
            _with_source(half, own, checker, notes)
            for half, own in zip(halves, traces, strict=True)
        )
        yield f"{first}{second}."


def _seams(sentence: str, notes: Notes) -> list[int]:
    """Where a semicolon stands, or a comma before a conjunction."""
    return [
        mark.start
        for mark, after in pairwise(analyse(sentence, notes.language).tokens)
        if mark.text == ";" or (mark.text == "," and after.tag in {"CCONJ", "SCONJ"})
    ]


def _with_source(words: str, trace: Trace, checker: Guard, notes: Notes) -> str:
    """Only if all of them are one source's word."""
    told = [checker.notes[number] for number in trace.homes]
    witnesses = {notes.witness(notes.materials.chunk[note.id]) for note in told}
    is_named = any(voice.lower() in words.lower() for note in told for voice in note.voices)
    if len(witnesses) != 1 or is_named or not any(note.doubt for note in told):
        return words
    frames = notes.language.data("phrases")["formulae"]["according"]
    frame = next(frame for frame in frames if frame.startswith("{clause}"))
    return words + fill(frame, notes.language, source=witnesses.pop(), clause="")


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
