"""The operator's splits and joins, made on the sentences of a paragraph."""

import re
from collections.abc import Callable, Sequence

from ...files import digest
from ...ingest.document import Evidence
from ...language import segment
from ...language.segment import Span
from ..continuity.lineage import Placed
from ..corrections import Corrections, JoinChunk, SplitChunk


def passage_id(words: str) -> str:
    """From the words alone, so it survives a change anywhere else, and to the file's name."""
    return "C" + digest(" ".join(re.findall(r"\w+", words)))[:8]


def recut(
    text: str,
    spans: list[Span],
    evidence: Callable[[Span], Evidence],
    placed: Sequence[Placed],
    corrections: Corrections,
) -> list[Span]:
    """In order, since each may build on or undo another. What is already so counts as done."""
    for change, places in placed if spans else ():
        if not isinstance(change, SplitChunk | JoinChunk):
            continue
        if places is None:
            own = [at for at, s in enumerate(spans) if passage_id(text[slice(*s)]) == change.chunk]
            runs = [([at], False) for at in own]
        else:
            whole = evidence((spans[0][0], spans[-1][1]))
            runs = [
                (own, evidence(spans[own[-1]]).end > place.end + 3)  # a stop and quotation marks
                for place in places
                if place.meets(whole)
                if (own := [at for at, span in enumerate(spans) if place.meets(evidence(span))])
            ]
        for own, runs_on in reversed(runs):
            if isinstance(change, SplitChunk):
                is_made = _split(text, spans, own, change.before)
            else:
                is_made = runs_on or _join(spans, own[-1])
            if is_made:
                corrections.applied(change)
    return spans


def _split(text: str, spans: list[Span], own: list[int], before: str) -> bool:
    cut = text.find(before, spans[own[0]][0] + 1, spans[own[-1]][1])
    for at in own:
        start, end = spans[at]
        if start < cut < end and (head := segment.trim(text, start, cut)):
            spans[at : at + 1] = [head, (cut, end)]
    return cut > 0


def _join(spans: list[Span], at: int) -> bool:
    if at + 1 == len(spans):
        return False
    spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]
    return True
