"""A unit is a paragraph's worth: short strands share one, and a long strand is cut."""

from ...files import digest
from ...sources.materials import Materials
from .strands import Strand, cut, rejoin, words_in

FEWEST, MOST = 3, 7  # chunks
FULL = 150  # words
# What it costs to leave a chunk short, to go one over, and to cut a source's own run.
SHORT, LONG, TORN = 1.0, 2.0, 3.0


def paragraphs(strands: list[Strand], materials: Materials) -> list[list[Strand]]:
    """The cheapest way to cut them, in their order."""
    pieces = [piece for strand in strands for piece in _pieces(strand, materials)]
    seams = [_seam(a, b) for a, b in zip([*pieces[:1], *pieces], pieces, strict=False)]
    sizes = [words_in([piece]) for piece in pieces]
    best: list[tuple[float, int]] = [(0, 0)]  # for each end, the cost and where its last one starts
    for end in range(1, len(pieces) + 1):
        options, inside = [], 0.0
        for start in range(end - 1, max(end - MOST, 0) - 1, -1):
            torn = TORN * (start > 0 and pieces[start].origin == pieces[start - 1].origin)
            size = _size(pieces[start:end], sum(sizes[start:end]))
            options.append((best[start][0] + size + inside + torn, start))
            inside += seams[start]
        best.append(min(options))
    found, end = [], len(pieces)
    while end:
        found.append(rejoin(pieces[best[end][1] : end]))
        end = best[end][1]
    return found[::-1]


def _pieces(strand: Strand, materials: Materials) -> list[Strand]:
    """Never between two tellings of one event."""
    if len(strand.chunks) <= MOST and words_in([strand]) <= FULL:
        return [strand]
    parts, found = cut(strand, materials), []
    last = {materials.event_of.get(c.id): at for at, part in enumerate(parts) for c in part.chunks}
    start = reach = 0
    for at, part in enumerate(parts):
        events = (materials.event_of.get(chunk.id) for chunk in part.chunks)
        reach = max(reach, at, *(last[event] for event in events if event is not None))
        if reach == at:
            found += rejoin(parts[start : at + 1])
            start = at + 1
    return found


def _size(pieces: list[Strand], words: int) -> float:
    count = sum(len(piece.chunks) for piece in pieces)
    short = SHORT * max(FEWEST - count, 0) * (words < FULL / 2)
    return short + LONG * (max(count - MOST, 0) + max(words - FULL, 0) / 30)


def _seam(a: Strand, b: Strand) -> float:
    """What it costs to put the two in one paragraph. Below zero, they belong together."""
    if a.origin == b.origin:
        return 0
    first, last = b.chunks[0], a.chunks[-1]
    if not (first.evidence and last.evidence) or bool(a.time) != bool(b.time):
        return 100  # a gap that Calamo found stands alone, and so does what has no date
    topics = [
        {topic for chunk in strand.chunks for topic in chunk.matter.topics} for strand in (a, b)
    ]
    goes_on = first.ties.follows in {chunk.id for chunk in a.chunks}
    cost = 0.3 - 0.4 * goes_on - 0.2 * min(len(topics[0] & topics[1]), 2)
    # Equal seams are told apart by their words, so that a change elsewhere does not move the cut.
    cost += int(digest(first.id)[:2], 16) / 1000
    if first.source == last.source and first.matter.headings != last.matter.headings:
        cost += 2
    if a.time and b.time:
        years = abs(b.time.year - a.time.year)
        same_day = a.time.day and a.time.cut("day") == b.time.cut("day")
        cost += -0.8 if same_day or a.time == b.time else min(years / 8, 1.5)
    return cost
