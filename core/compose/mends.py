"""What code can do for a model's sentence, which saves asking the model again."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import Literal, NamedTuple

from ..language.analysis import analyse
from ..language.segment import Span
from ..verify.guard import Guard, Mind, Trace
from ..verify.notes import Notes
from . import cuts
from .credited import credited
from .restored import restored

# What may be mended: only a missing source; all but doubts about wording; or all.
Reach = Literal["sources", "grave", "all"]
MOST_MENDS = 4  # a sentence that needs more has strayed too far to be trusted


class _Faults(NamedTuple):
    """Counts, the worst kind first."""

    grave: int
    values_lost: int
    wording: int

    @classmethod
    def of(cls, trace: Trace) -> "_Faults":
        lost = sum(term.kind != "word" for loss in trace.lost.values() for term in loss.terms)
        wording = sum(fault.wording and not fault.sure for fault in trace.faults)
        return cls(len(trace.faults) - wording, lost, wording)


def mended(
    sentence: str, checker: Guard, mind: Mind, notes: Notes, reach: Reach = "all"
) -> tuple[str, Trace]:
    """With its faults mended one by one. If a grave one remains, it is as the model wrote it."""
    to_judge = reach == "grave"
    first = text, trace = sentence, _as_narration(sentence, checker, mind)
    for _ in range(MOST_MENDS):
        faults = _Faults.of(trace)
        if not (faults.grave or faults.values_lost or (faults.wording and not to_judge)):
            break
        mends = credited(text, trace, checker, mind, notes)
        if reach != "sources":
            mends = chain(mends, _reworded(text, trace, checker, notes))
        tried = ((mend, _as_narration(mend, checker, mind)) for mend in mends)
        better = (pair for pair in tried if _is_better(*pair, trace, checker, to_judge))
        if (found := next(better, None)) is None:
            break
        text, trace = found
    return first if _Faults.of(trace).grave else (text, trace)


def _as_narration(sentence: str, checker: Guard, mind: Mind) -> Trace:
    trace = checker.check(sentence, mind)
    return replace(trace, faults=[*trace.faults, *checker.in_narration(sentence)])


def _reworded(sentence: str, trace: Trace, checker: Guard, notes: Notes) -> Iterator[str]:
    yield from _trimmed(sentence, trace, checker)
    for number in trace.homes:
        note = checker.notes[number]
        is_rough = notes.materials.chunk[note.id].phrasing.treatment == "quotation"
        for text in restored(sentence, note.text):
            # The verbs of old or spoken words may not fit the frame of a written sentence.
            if not is_rough or _verbs(text, checker) == _verbs(sentence, checker):
                yield text


def _verbs(sentence: str, checker: Guard) -> list[str]:
    """Their kinds and forms, in order."""
    tokens = analyse(sentence, checker.language).tokens
    return [token.tag + token.feats for token in tokens if token.tag in {"VERB", "AUX"}]


def _is_better(text: str, trace: Trace, before: Trace, checker: Guard, to_judge: bool) -> bool:
    now, then = (_Faults.of(own) for own in (trace, before))
    has_fewer = now[:2] < then[:2] if to_judge else now < then
    tells_as_much = _untold(trace) <= _untold(before) and trace.passages == before.passages
    return has_fewer and tells_as_much and checker.read(text).has_a_main_clause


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
    """Without a closing flourish, or invented words that only modify."""
    marks = [fault.span for fault in trace.faults if fault.span]
    governing = checker.read(sentence).of_kind("negation", "unknown", "hedge")
    comma = sentence.rfind(", ", 0, min(marks)[0] + 1 if marks else None)
    if comma > 0 and all(term.span[0] < comma for term in governing):  # they may reach back
        yield sentence[:comma] + "."
    is_governing = any(start <= term.span[0] < end for term in governing for start, end in marks)
    is_extra = marks and not (is_governing or _may_be_reworded(sentence, marks, trace, checker))
    if is_extra and (text := cuts.without(analyse(sentence, checker.language), marks)):
        yield text


def _may_be_reworded(sentence: str, marks: list[Span], trace: Trace, checker: Guard) -> bool:
    """A marked word may stand for a missing one of its class, and to cut it would drop both."""
    ours = analyse(sentence, checker.language).content
    classes = {t.tag for t in ours if any(start <= t.start < end for start, end in marks)}
    said = {token.lemma for token in ours}
    notes = (checker.read(checker.notes[number].text) for number in trace.homes)
    theirs = (term.token for note in notes for term in note.things)
    return bool(_untold(trace)) or any(t.tag in classes and t.lemma not in said for t in theirs)
