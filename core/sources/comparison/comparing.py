"""Sort all the pairs of claims into those that disagree and those that tell one event."""

from collections import defaultdict

from ..disagreement import Disagreement, Side, Together, disagreements, tells_the_same
from .matching import Pair


def compare(pairs: list[Pair], together: Together) -> tuple[list[Disagreement], list[Pair]]:
    judged = [(pair, disagreements(pair, together)) for pair in pairs]
    same = [pair for pair, found in judged if not found and tells_the_same(pair)]
    # A source that also gives the other's date or hour is telling of two events.
    twins = [(c, o) for p in same if p.shared_acts for c, o in ((p.a, p.b), (p.b, p.a))]
    confirmed = {("date", c, o.file) for c, o in twins if c.firm and o.firm}
    confirmed |= {("time", c, o.file) for c, o in twins if c.clock and o.clock}
    found = [
        (pair, item)
        for pair, items in judged
        for item in items
        if confirmed.isdisjoint(
            {(item.field, pair.a, pair.b.file), (item.field, pair.b, pair.a.file)}
        )
    ]
    return _without_strays(_best_matches(found)), same


def _best_matches(found: list[tuple[Pair, Disagreement]]) -> list[Disagreement]:
    """A value is set against one value of each other source: the one said most like it.

    Without this, chains of loose matches would gather every figure of a kind into one conflict.
    """
    taken, kept = set(), set()
    for pair, item in sorted(found, key=lambda entry: -entry[0].likeness):
        places = {(item.field, item.a, pair.b.file), (item.field, item.b, pair.a.file)}
        if taken.isdisjoint(places):
            taken |= places
            kept.add(item)
    return [item for _, item in found if item in kept]


def _without_strays(found: list[Disagreement]) -> list[Disagreement]:
    """If A and B give one hour against C's, then A's other hour is that of another event."""
    rivals: dict[Side, list[Side]] = defaultdict(list)
    for item in (item for item in found if item.field == "time"):
        rivals[item.a].append(item.b)
        rivals[item.b].append(item.a)

    def strays(side: Side, other: Side) -> bool:
        allies = (ally for rival in rivals.get(other, ()) for ally in rivals[rival])
        files = {ally.claim.file for ally in allies if ally.value == other.value}
        return side.claim.file in files - {other.claim.file}

    return [item for item in found if not (strays(item.a, item.b) or strays(item.b, item.a))]
