"""Steps 1 to 3 of planning. A dated knot starts a thread, and an undated one joins a thread.

The strongest bond to a knot that has its place is always taken next. So a note stays with its
neighbours in its source, unless its words tie it more strongly to something told elsewhere.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from ...language.analysis import analyse
from ...language.lexicon import language
from ...language.moment import Moment, from_edtf
from ...language.structure_words import pattern
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.sections.selector import clock_time
from ..model import Tie
from .bonds import LEAD_IN, NEXT, Bond, Bonds
from .strands import Strand, importance
from .units import Knot

DATED = 10.0  # the bond of a knot to its own date
BORROWED = 0.2  # to a time that it has from someone's age, or from its source's date
TIMELESS = NEXT + 0.05  # of a general remark on the subject, to having no time at all


class Threads:
    def __init__(
        self, knots: list[Knot], bonds: Bonds, materials: Materials, by_time: bool
    ) -> None:
        self.bonds, self.materials = bonds, materials
        self._own = _own_times(knots)
        self._time: dict[Knot, Moment | None] = {}  # of those that have their place
        self._guests: dict[Knot | None, list[Bond]] = defaultdict(list)
        self._offers: list[tuple[float, int, Bond, Knot | None]] = []
        self._turn = count()
        for knot in knots:
            if not knot.is_dated and _portrays(knot.chunks[0], materials):
                self._own[knot] = None
                self._offer(Bond(TIMELESS, knot), None)
            elif knot.time:
                self._offer(Bond(self._anchorage(knot), knot), None)
        if by_time:  # the dates reach as far as they can
            self._settle()
        for knot in knots:  # else a paragraph keeps its place in its source
            self._offer(Bond(LEAD_IN, knot), None)
        self._settle()

    def strands(self) -> list[Strand]:
        """Thread by thread, in source order. Each episode of a source starts another."""
        materials, found = self.materials, list[Strand]()
        episode = {name: whole.id for whole in materials.chunks for name in whole.children}
        episodes: set[str] = set()
        for root in sorted(self._guests[None], key=lambda bond: bond.guest.number):
            for _, knot, side in self._in_order(root):
                own = {episode.get(chunk.id, chunk.id) for chunk in knot.chunks}
                goes_on = side == "beside" or not own.isdisjoint(episodes)
                if not (goes_on and found and found[-1].time == self._time[knot]):
                    found.append(Strand([], self._time[knot], len(found)))
                    episodes = set()
                found[-1].chunks.extend(knot.chunks)
                episodes |= own
        return [replace(strand, weight=importance(strand.chunks, materials)) for strand in found]

    def ties(self, unit_of: dict[str, str]) -> list[Tie]:
        """The knots whose words tie them as strongly to another unit."""
        hosts: dict[Bond, list[Knot]] = defaultdict(list)
        for host, bonds in self.bonds.guests.items():
            for bond in (bond for bond in bonds if bond.side == "beside"):
                hosts[bond].append(host)
        found = []
        for bond in (bond for taken in self._guests.values() for bond in taken if bond in hosts):
            units = dict.fromkeys(unit_of[k.chunks[0].id] for k in (bond.guest, *hosts[bond]))
            if len(hosts[bond]) > 1 and len(units) > 1:
                found.append(Tie(chunk=bond.guest.chunks[0].id, units=list(units)))
        return found

    def _anchorage(self, knot: Knot) -> float:
        first = next((chunk for chunk in knot.host if chunk.time), knot.host[0])
        if knot.is_dated or not first.evidence:
            return DATED
        if knot not in self.bonds.moved_on:
            return 0 if first.ties.follows else BORROWED
        return DATED if clock_time(first) else BORROWED

    def _offer(self, bond: Bond, host: Knot | None) -> None:
        heapq.heappush(self._offers, (-bond.strength, next(self._turn), bond, host))

    def _settle(self) -> None:
        while self._offers:
            *_, bond, host = heapq.heappop(self._offers)
            if (knot := bond.guest) not in self._time:
                self._time[knot] = self._time[host] if host else self._own[knot]
                self._guests[host].append(bond)
                for other in self.bonds.guests[knot]:
                    self._offer(other, knot)

    def _in_order(self, root: Bond) -> Iterator[Bond]:
        """What leads in to a knot, the knot with those beside it, and what goes on from each."""
        pending = [(root, False)]  # a stack, since a thread may be a whole book
        while pending:
            bond, is_next = pending.pop()
            if is_next:
                yield bond
                continue
            core, before, after = [bond], list[Bond](), list[Bond]()
            for member in core:
                guests = sorted(self._guests[member.guest], key=lambda guest: -guest.strength)
                before += [guest for guest in guests if guest.side == "before"]
                core += [guest for guest in guests if guest.side == "beside"]
                after[:0] = [guest for guest in guests if guest.side == "after"]
            steps = [(b, False) for b in before] + [(b, True) for b in core]
            pending += reversed(steps + [(b, False) for b in after])


def _own_times(knots: list[Knot]) -> dict[Knot, Moment | None]:
    """A day with no hour stays after the hour that its source gave before it."""
    found: dict[Knot, Moment | None] = {}
    latest: dict[str, Moment] = {}  # by source
    for knot in knots:
        first, time = knot.host[0], knot.time
        last = latest.get(first.source)
        if time and last and time.day and time.hour is None and time.cut("day") == last.cut("day"):
            time = last
        if time:
            latest[first.source] = time
        written = first.dating.reported
        found[knot] = time or (from_edtf(written) if written else None)
    return found


def _portrays(chunk: Chunk, materials: Materials) -> bool:
    """It judges the person whom the sources are about, or says what they always or never did."""
    if chunk.matter.subject != materials.identity.subject.actor or chunk.ties.joiner is not None:
        return False
    words = language(materials.identity.language)
    verb = analyse(chunk.statement, words).root
    times = [child for child in verb.children if child.rel.startswith(("advmod", "obl"))]
    marks = [time.child("det") or time for time in times]  # "always", or "every Sunday"
    is_a_habit = any(pattern("always", words).fullmatch(mark.text) for mark in marks)
    return is_a_habit or chunk.type == "interpretation"
