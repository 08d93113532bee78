"""How strongly each knot asks to stand by another: from its source's order, and from its words."""

from collections import defaultdict
from itertools import pairwise
from typing import Literal, NamedTuple

from ...language.concepts import concepts
from ...language.names import table
from ...language.structure_words import vague_nouns
from ...sources.chunk import Chunk
from ...sources.likeness import TermIndex
from ...sources.materials import Materials
from ..importance import Ranking
from .units import Knot, is_bound

# Strengths are on the scale of likeness, which runs from 0 to 1.
# To the sentence before: in one sentence or flowing story, in one paragraph, and across a break.
FLOWING, NEXT, BREAK = 0.8, 0.3, 0.1
LEAD_IN = 0.12  # to the sentence after, in one paragraph
BEARS_ON = 0.28  # beyond their likeness, to what the Sources agent takes it to be about
LEAST = 0.12  # likeness, for a bond to another source
ONE_WORD = 0.7  # of a likeness that rests on a single word, which must be a noun
OTHER_YEARS = 0.4  # of one that would draw a note out of the years that its source gives it
BEST = 2  # each must be among so many of the other's best matches

Side = Literal["before", "beside", "after"]


class Bond(NamedTuple):
    strength: float
    guest: Knot
    side: Side = "after"  # of its host


class Bonds:
    """Attributes:
    guests: For each knot, those that it could place.
    moved_on: The knots whose time is new to their source, as by someone's age.
    """

    def __init__(self, knots: list[Knot], materials: Materials, apart: bool) -> None:
        """Sources that are told `apart` have no bonds to each other."""
        self.guests: dict[Knot, list[Bond]] = defaultdict(list)
        self._home = {chunk.id: knot for knot in knots for chunk in knot.chunks}
        self._chunks = [c for c in materials.chunks if c.evidence and c.id in self._home]
        timed = [chunk for chunk in self._chunks if chunk.time and not is_bound(chunk)]
        firsts = {(chunk.source, chunk.time): chunk for chunk in reversed(timed)}
        carried = {self._home[c.id] for c in timed if firsts[c.source, c.time] is not c}
        self.moved_on = {self._home[chunk.id] for chunk in timed} - carried
        for before, chunk in pairwise(self._chunks):
            if before.source == chunk.source:
                self._bind_neighbours(before, chunk)
        if not apart:
            index = _index(self._chunks, materials)
            self._bind_bearings(index, materials)
            self._bind_likes(index)

    def _add(self, strength: float, guest: Chunk, side: Side, host: Chunk) -> None:
        """The more that hangs on a chunk, the less can its words draw it from its source."""
        knot = self._home[guest.id]
        if side == "beside":
            strength /= len(knot.chunks) ** 0.5
        self.guests[self._home[host.id]].append(Bond(strength, knot, side))

    def _bind_neighbours(self, before: Chunk, chunk: Chunk) -> None:
        if chunk.ties.follows is None:
            goes_on, leads_in = BREAK, 0.0
        elif chunk.ties.woven or chunk.ties.joiner is not None:
            goes_on, leads_in = FLOWING, FLOWING / 2
        else:
            goes_on, leads_in = BREAK if self._home[chunk.id] in self.moved_on else NEXT, LEAD_IN
        self._add(goes_on, chunk, "after", before)
        self._add(leads_in, before, "before", chunk)

    def _bind_bearings(self, index: TermIndex, materials: Materials) -> None:
        number = {chunk.id: at for at, chunk in enumerate(self._chunks)}
        pairs = [(r.source, r.target) for r in materials.relations if r.subtype == "explains"]
        pairs += materials.akin.items()
        pairs += [(chunk.id, chunk.ties.after) for chunk in self._chunks if chunk.ties.after]
        for a, b in ((number[a], number[b]) for a, b in pairs if a in number and b in number):
            guest, host = self._chunks[a], self._chunks[b]
            strength = BEARS_ON + index.likeness(a, b)
            # A source that tells both has already said where a plain fact belongs.
            is_free = guest.source != host.source or guest.type == "interpretation"
            if host.id in {guest.ties.follows, guest.ties.after}:
                self._add(strength, guest, "after", host)
            elif guest.id in materials.akin or (strength > BEARS_ON and is_free):
                self._add(strength, guest, "beside", host)
                self._add(strength * _timeliness(host, guest), host, "beside", guest)

    def _bind_likes(self, index: TermIndex) -> None:
        for a, guest in enumerate(self._chunks):
            topics = guest.matter.topics
            is_loose = not (guest.ties.woven or self._home[guest.id].is_dated)
            for b in index.candidates(a, 2 * BEST) if is_loose else ():
                host, likeness = self._chunks[b], index.likeness(a, b)
                is_elsewhere = host.source != guest.source
                if likeness >= LEAST and is_elsewhere and a in index.candidates(b, BEST):
                    is_slight = len(index.sets[a] & index.sets[b]) == 1
                    is_a_thing = any(t.islower() and t in host.matter.topics for t in topics)
                    likeness *= ONE_WORD * is_a_thing if is_slight else 1
                    if likeness:
                        self._add(likeness * _timeliness(guest, host), guest, "beside", host)


def _timeliness(guest: Chunk, host: Chunk) -> float:
    own, other = guest.moment, host.moment
    return 1 if not own or (other and abs(own.year - other.year) <= 1) else OTHER_YEARS


def _index(chunks: list[Chunk], materials: Materials) -> TermIndex:
    """That two notes name one person, or both deny something, does not make them of one matter."""
    ranking = Ranking(materials)
    people = (actor for actor in materials.actors if actor.type == "person")
    names = [name for actor in people for name in actor.variants]
    words = ranking.language
    nouns = [*table(words, "kin"), *words.words("person_nouns"), *vague_nouns(words)]
    banal = concepts(words).anyone | ranking.ideas_in(" ".join(names + nouns))
    banal |= set(filter(words.cue("negation").fullmatch, ranking.salience))
    return TermIndex([set(ranking.ideas[chunk.id] - banal) for chunk in chunks])
