"""Knots: chunks that nothing may part, such as the tellings of one event."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ...language.moment import Moment
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ..sequence import own_time

Group = list[Chunk]
LONGEST = 14  # chunks; beyond that only a dispute brings more together


@dataclass(eq=False)
class Knot:
    """`chunks` are in the order of telling. `number` is its place in the sources."""

    chunks: Group
    host: Group  # the telling that places it
    number: int

    @cached_property
    def time(self) -> Moment | None:
        return own_time(self.host)

    @cached_property
    def is_dated(self) -> bool:
        """By its own words, and not merely by those before it."""
        return any(chunk.is_dated for chunk in self.host)


def is_bound(chunk: Chunk) -> bool:
    runs_on = chunk.ties.joiner is not None and (
        chunk.phrasing.treatment == "quotation" or chunk.type == "gap"
    )
    return bool(chunk.ties.depends_on) or runs_on


def tie_knots(chunks: Group, materials: Materials, apart: bool) -> list[Knot]:
    """Each chunk is in one. Sources that are told `apart` keep their own tellings."""
    chains = _chains(chunks)
    place = {chunk.id: number for number, chain in enumerate(chains) for chunk in chain}
    parties = [[number] for number in range(len(chains))]
    disputes = [[v.chunk for v in c.values] for c in materials.conflicts if c.status == "open"]
    for rank, event in enumerate([] if apart else disputes + materials.events):
        for one, other in pairwise(place[name] for name in event if name in place):
            party, guests = parties[one], parties[other]
            sides = ([chunk for n in side for chunk in chains[n]] for side in (party, guests))
            if party is not guests and (rank < len(disputes) or _can_join(*sides)):
                party += guests
                for number in guests:
                    parties[number] = party
    knots = []
    for party in {id(party): sorted(party) for party in parties}.values():
        host = min(party, key=lambda number: _rank(chains[number], materials))
        party.sort(key=lambda number: (_fringe(chains[number], materials), number != host))
        party.sort(key=lambda number: not chains[number][0].matter.instructs)  # it heads a step
        knots.append(Knot([chunk for n in party for chunk in chains[n]], chains[host], min(party)))
    return knots


def _chains(chunks: Group) -> list[Group]:
    """Not even a date of its own parts "she" from who that is."""
    chains: list[Group] = []
    home: dict[str, Group] = {}
    for chunk in chunks:
        needed = chunk.ties.depends_on or chunk.ties.follows if is_bound(chunk) else None
        chain = home.get(needed or "")
        if chain is None:
            chains.append(chain := [])
        chain.append(chunk)
        home[chunk.id] = chain
    return chains


def _can_join(party: Group, guests: Group) -> bool:
    """Bound notes may tell of two events, and must not draw one out of its year to the other."""
    ours, theirs = (
        {c.moment.year for c in side if c.moment and c.is_dated} for side in (party, guests)
    )
    apart = min((abs(a - b) for a in ours for b in theirs), default=0)
    return len(party) + len(guests) <= LONGEST and apart <= 1


def _rank(chain: Group, materials: Materials) -> tuple[object, ...]:
    """The best dated places the event, and of two dates the earlier."""
    time, first = own_time(chain), chain[0]
    sent = first.phrasing.form == "message"  # it stands where it was typed
    dates = [chunk.id in materials.event_of for chunk in chain if chunk.is_dated]
    return (time is None, sent or not dates, not any(dates), time and time.last)


def _fringe(chain: Group, materials: Materials) -> int:
    """What leads up to a telling comes before all of them, and what trails from one, after."""
    leads, trails = (chunk.id not in materials.event_of for chunk in (chain[0], chain[-1]))
    return trails - leads
