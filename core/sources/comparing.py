"""Sort all the pairs of claims into those that disagree and those that tell one event."""

from .disagreement import Disagreement, Together, disagreements, tells_the_same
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
    return _best_matches(found), same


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
