"""What a disagreement is, and the tests that several kinds share."""

from dataclasses import dataclass

from ...language.moment import Moment
from ..comparison.claims import Claim
from ..comparison.matching import Pair
from ..materials import ConflictField


@dataclass(frozen=True, slots=True)
class Side:
    claim: Claim
    value: str
    words: str


@dataclass(frozen=True, slots=True)
class Disagreement:
    field: ConflictField
    a: Side
    b: Side


def apart(a: set[str], b: set[str]) -> bool:
    return bool(a and b) and not a & b


def other_people(pair: Pair) -> bool:
    """They name different actors. Where all else agrees, those may be two names for one."""
    actors = (set(claim.passage.chunk.actors) for claim in (pair.a, pair.b))
    titled = any(
        name.title
        for claim in (pair.a, pair.b)
        for name, _ in claim.passage.cast
        if len(name.words) == 1
    )
    return apart(*actors) and not (titled and pair.likeness >= 0.7)


def within(a: Moment, b: Moment, days: int) -> bool:
    first, last = sorted((a, b), key=lambda moment: moment.first)
    return first.shifted(days=days).first >= last.cut("day").first
