"""What code can do for a model's sentence, which saves asking the model again."""

from collections.abc import Iterator

from ..language.analysis import analyse
from ..language.phrasebook import capital, fill, phrase
from ..sources.materials import Conflict
from ..sources.statements.parts import lower_first
from ..text import Sentence
from ..verify.guard import Guard, Mind, Trace
from ..verify.notes import Notes
from . import cuts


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


def unjoined(sentence: str, checker: Guard, mind: Mind, notes: Notes) -> list[str]:
    """A refused sentence in two, if each half tells its own notes and one of them is sound."""
    trace = mended(sentence, checker, mind, notes)[1]
    if trace.is_verified or len(trace.homes) < 2:
        return [sentence]
    for seam in cuts.seams(analyse(sentence, checker.language)):
        halves = cuts.halves(sentence, seam)
        first = mended(halves[0], checker, mind, notes)[1]
        second = mended(halves[1], checker, first.mind, notes)[1]
        events = [{checker.notes[n].event or n for n in t.homes} for t in (first, second)]
        are_apart = all(events) and events[0].isdisjoint(events[1])
        are_whole = all(_stands_alone(half, checker) for half in halves)
        if are_apart and are_whole and (first.is_verified or second.is_verified):
            return list(halves)
    return [sentence]


def _stands_alone(sentence: str, checker: Guard) -> bool:
    language = checker.language
    has_a_subject = language.drops_subjects or analyse(sentence, language).root.subject
    return bool(has_a_subject) and checker.read(sentence).has_a_main_clause


def _untold(trace: Trace) -> set[str]:
    return {word for words in trace.untold.values() for word in words}


def _trimmed(sentence: str, trace: Trace, checker: Guard) -> Iterator[str]:
    """Without invented words that only modify, or a closing flourish."""
    marks = [fault.span for fault in trace.faults if fault.span]
    if len(marks) < len(trace.faults):
        return
    governing = checker.read(sentence).of_kind("negation", "unknown", "hedge")
    is_governing = any(start <= term.span[0] < end for term in governing for start, end in marks)
    # Where a note's word is missing, the new one may stand for it, and to cut it would drop both.
    is_extra = not (is_governing or _untold(trace))
    if is_extra and (text := cuts.without(analyse(sentence, checker.language), marks)):
        yield text
    comma = sentence.rfind(", ", 0, min(marks)[0] + 1)
    if comma > 0 and all(term.span[0] < comma for term in governing):  # they may reach back
        yield sentence[:comma] + "."


def _credited(sentence: str, trace: Trace, checker: Guard, notes: Notes) -> Iterator[str]:
    """With the sources that the model left unsaid: after all of it, or after each half."""
    if not (sentence.endswith(".") and any(checker.notes[n].doubt for n in trace.homes)):
        return
    yield _with_source(sentence[:-1], trace, checker, notes) + "."
    for seam, _ in cuts.seams(analyse(sentence, notes.language)) if len(trace.homes) > 1 else ():
        halves = sentence[:seam], sentence[seam:-1]
        traces = (checker.check(capital(half.lstrip(",; ")) + ".") for half in halves)
        first, second = (
            _with_source(half, own, checker, notes)
            for half, own in zip(halves, traces, strict=True)
        )
        yield f"{first}{second}."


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
