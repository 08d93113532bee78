"""Find pairs of claims that may be about the same thing, in time linear in their number."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .claims import Act, Claim
from .concepts import concepts

POSTINGS = 40  # earlier claims remembered for each term; commoner terms say little anyway
PARTNERS = 12  # best candidates kept for each claim


@dataclass(slots=True)
class Pair:
    """`a` comes first in the sources. `vouched`: a model takes them for one event."""

    a: Claim
    b: Claim
    likeness: float  # the weighted share of the shorter claim's terms that the other has too
    vouched: bool = False

    @property
    def ids(self) -> tuple[str, str]:
        return self.a.passage.chunk.id, self.b.passage.chunk.id

    @property
    def shared(self) -> set[str]:
        return self.a.terms & self.b.terms

    @property
    def same_source(self) -> bool:
        return self.a.file == self.b.file

    @property
    def times_agree(self) -> bool:
        """Nothing firm puts them at different times."""
        a, b = self.a.firm, self.b.firm
        if not (a and b):
            return True
        return (
            a.overlaps(b)
            if self.same_source
            else a.cut("day").overlaps(b.cut("day")) or a.overlaps(b)
        )

    @property
    def opposed(self) -> bool:
        """One says "north" or "raised" where the other says "south" or "lowered"."""
        only_a, only_b = self.a.terms - self.b.terms, self.b.terms - self.a.terms
        opposites = concepts(self.a.passage.sentence.language).opposites
        return any(pair & only_a and pair & only_b for pair in opposites)

    def same_acts(self) -> Iterator[tuple[Act, Act]]:
        """Clauses that tell the same thing done by, or to, the same party."""
        for x in self.a.acts:
            for y in self.b.acts:
                if x.verbs & y.verbs and _same_party(x, y):
                    yield x, y


def _same_party(x: Act, y: Act) -> bool:
    """Both parties overlap, where both clauses have them; an intransitive may match either."""
    if x.target and y.target:
        return bool(x.target & y.target)
    return bool(x.parties & y.parties) or len(x.verbs & y.verbs) > 1


class Index:
    def __init__(self, claims: list[Claim]) -> None:
        self.claims = claims
        uses = Counter(term for claim in claims for term in claim.terms)
        self._weights = {term: math.log(1 + (len(claims) + 20) / n) for term, n in uses.items()}

    def weight(self, terms: Iterable[str]) -> float:
        return math.fsum(self._weights.get(term, 0) for term in terms)

    def pair(self, a: Claim, b: Claim) -> Pair:
        smaller = min(self.weight(a.terms), self.weight(b.terms))
        return Pair(a, b, self.weight(a.terms & b.terms) / smaller if smaller else 0)

    def pairs(self) -> list[Pair]:
        postings: dict[str, list[int]] = defaultdict(list)
        found = []
        for index, claim in enumerate(self.claims):
            scores: dict[int, float] = defaultdict(float)
            keys = claim.terms | {f"#{figure.measure}" for figure in claim.figures}
            for key in sorted(keys | {"#clock"} if claim.clock else keys):
                for earlier in postings[key][-POSTINGS:]:
                    scores[earlier] += self._weights.get(key, 6)
                postings[key].append(index)
            best = sorted(scores, key=lambda earlier: (-scores[earlier], earlier))[:PARTNERS]
            found += [self.pair(self.claims[earlier], claim) for earlier in sorted(best)]
        return found
