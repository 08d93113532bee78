"""How a difference stands among the others of its kind, and against the rest of the sources."""

from collections import defaultdict

from .claims import SMALL, Claim
from .differences import Difference, Side
from .pairs import Pair


def weigh_differences(differences: dict[Pair, list[Difference]], claims: list[Claim]) -> None:
    """Adds to the signs of each difference, and gives each pair those of its differences.

    Few passages give a cause, or name a town. Among those few, the nearest is a strong match.
    """
    best: dict[tuple[Claim, str, str], float] = defaultdict(float)
    for pair, found in differences.items():
        for seat in (seat for difference in found for seat in _seats(pair, difference)):
            best[seat] = max(best[seat], _closeness(pair))
    said = {(claim.file, value) for claim in claims for value in _values(claim)}
    for pair, found in differences.items():
        for difference in found:
            kind, own = _kind(difference), _closeness(pair)
            tops = [best[seat] for seat in _seats(pair, difference)]
            difference.signs[f"{kind}, the best match"] = own > 0 and own >= max(tops)
            difference.signs["the best of its kind"] = sum(own / top for top in tops if top) / 2
            sides = ((difference.a, pair.b.file), (difference.b, pair.a.file))
            known = sum((file, _value(difference, side)) in said for side, file in sides)
            difference.signs["the other knows its value"] = known * (not pair.same_source)
            for name, value in difference.signs.items():
                if value > pair.signs[name]:
                    pair.signs[name] = value


def _kind(difference: Difference) -> str:
    return "cause" if difference.signs.get("cause") else difference.field


def _seats(pair: Pair, difference: Difference) -> list[tuple[Claim, str, str]]:
    return [(pair.a, pair.b.file, _kind(difference)), (pair.b, pair.a.file, _kind(difference))]


def _closeness(pair: Pair) -> float:
    return 4 * pair.likeness + pair.nearness + pair.signs["kindred words"] / 2


def _values(claim: Claim) -> set[str]:
    """A source that has both values, each in its place, is telling of two things."""
    values = {f.words.split()[0] for f in claim.figures if f.quantity.value > SMALL}
    values |= {place.words for place in claim.places if place.named}
    values |= {f"{claim.clock.hour}:{claim.clock.minute}"} if claim.clock else set()
    return values | ({str(claim.firm)} if claim.firm else set())


def _value(difference: Difference, side: Side) -> str:
    if difference.field == "time" and (clock := side.claim.clock):
        return f"{clock.hour}:{clock.minute}"
    return side.words.split()[0] if difference.field == "number" else side.value
