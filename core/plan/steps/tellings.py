"""All the tellings of one event, and both sides of a dispute, are told in one place."""

from dataclasses import replace
from itertools import pairwise

from ...sources.chunk import Chunk
from ...sources.materials import Materials
from .strands import Strand
from .units import is_bound

LONGEST = 14  # chunks; beyond that only a dispute brings more together


def joined(strands: list[Strand], materials: Materials) -> list[Strand]:
    """`strands` are in source order, each telling at the head of its own."""
    home = {chunk.id: strand for strand in strands for chunk in strand.chunks}
    parties = {strand: [strand] for strand in strands}
    disputes = [[v.chunk for v in c.values] for c in materials.conflicts if c.status == "open"]
    sequels = [[chunk.ties.after, chunk.id] for chunk in materials.chunks if chunk.ties.after]
    for number, event in enumerate(disputes + materials.events + sequels):
        for one, other in pairwise(home[name] for name in event if name in home):
            party, guests = parties[one], parties[other]
            if party is not guests and (number < len(disputes) or _can_join(party, guests)):
                party += guests
                parties.update(dict.fromkeys(guests, party))
    told = set(materials.event_of)
    following: dict[Strand, list[Strand]] = {}
    leading: dict[Strand, list[Strand]] = {}
    seat = last = time = None
    for before, strand in zip([None, *strands], strands, strict=False):
        party = parties[strand]
        if len(party) > 1:
            host = min(party, key=lambda one: _rank(one, told))
            seat, last = _seat(host, party), strand
            time = seat.time if seat.chunks[0].ties.woven else host.time
            if before and following.get(before) == [before] and _leads_in(before, strand):
                leading.setdefault(seat, []).append(replace(following.pop(before)[0], time=time))
            if strand is seat:
                following.setdefault(seat, []).insert(
                    0, replace(_merged(host, party, told), time=time)
                )
        elif seat and last and _goes_on(strand, last):
            following.setdefault(seat, []).append(replace(strand, time=time))
        else:
            following[strand], seat = [strand], None
    return [found for s in strands for found in (*leading.get(s, ()), *following.get(s, ()))]


def _can_join(party: list[Strand], guests: list[Strand]) -> bool:
    """Bound notes may tell of two events, and must not draw one out of its year to the other."""
    ours, theirs = (
        {c.moment.year for one in side for c in one.chunks if c.moment and c.is_dated}
        for side in (party, guests)
    )
    size = sum(len(strand.chunks) for strand in party + guests)
    apart = min((abs(a - b) for a in ours for b in theirs), default=0)
    return size <= LONGEST and apart <= 1


def _rank(strand: Strand, told: set[str]) -> tuple[object, ...]:
    """The telling that places the event: the best dated, and of two dates the earlier."""
    chunk = next((chunk for chunk in strand.chunks if chunk.id in told), strand.chunks[0])
    time, dated = strand.time, chunk.is_dated
    if time is None or (chunk.ties.after and chunk.id not in told):
        return (True, True, (), strand.origin)
    sent = chunk.phrasing.form == "message"  # it stands where it was typed
    return (not dated or sent, False, time.last, strand.origin)


def _seat(host: Strand, party: list[Strand]) -> Strand:
    """Within its day, an event comes where the first source has it, before what followed there."""
    day = host.time.cut("day") if host.time and host.time.day else None
    same = (one for one in party if day and one.time in (host.time, day))
    return min(same, key=lambda one: one.origin, default=host)


def _goes_on(strand: Strand, before: Strand) -> bool:
    """It took its time from the telling before it, and so goes where that goes."""
    first = strand.chunks[0]
    undated = not any(chunk.is_dated for chunk in strand.chunks)
    return undated and first.source == before.chunks[0].source and strand.time == before.time


def _leads_in(strand: Strand, telling: Strand) -> bool:
    """It opens the telling's paragraph with no date, and so stays in front wherever that goes."""
    opens = strand.chunks[0].ties.follows is None and not any(c.time for c in strand.chunks)
    return opens and telling.chunks[0].ties.follows in {chunk.id for chunk in strand.chunks}


def _merged(host: Strand, party: list[Strand], told: set[str]) -> Strand:
    """What they go on from, the tellings side by side, and then what each source adds."""
    leads, heads, rest = list[Chunk](), list[Chunk](), list[Chunk]()
    gone_on_from = {chunk.ties.after for strand in party for chunk in strand.chunks}
    ends = {
        strand: 1 + max((at for at, c in enumerate(strand.chunks) if c.id in told), default=-1)
        for strand in party
    }

    def trails(strand: Strand) -> bool:
        """What is bound to its telling would part that from the next, so it comes last."""
        return ends[strand] == 1 and any(map(is_bound, strand.chunks[1:2]))

    for strand in sorted(party, key=lambda one: (trails(one), one is not host, one.origin)):
        chunks, end = strand.chunks, ends[strand]
        while 0 < end < len(chunks) and is_bound(chunks[end]):
            end += 1
        if end or gone_on_from.isdisjoint(chunk.id for chunk in chunks):
            heads += chunks[:end]
            rest += chunks[end:]
        else:
            leads += chunks
    return replace(host, chunks=leads + heads + rest, weight=max(strand.weight for strand in party))
