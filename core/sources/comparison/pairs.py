"""Pairs of claims that may tell one event, with the signs for and against."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby, islice, pairwise

from ...language.concepts import Concepts, concepts
from ..advice import Neighbours, key
from ..likeness import TermIndex
from .claims import SMALL, Claim

PARTNERS, FEWEST_PARTNERS = 16, 4  # candidates kept for each claim, by words and by meaning
CROWD = 10_000  # claims; more get fewer partners each, so that their pairs fit in memory
IN_STEP = 2  # two accounts so alike on both sides of a pair are telling the same things
SELF_ALIKE = 0.3  # likeness, for a voice to be compared with itself
LEADS_ON = 0.25  # likeness, for what follows two claims to be compared too
BRIEF = 14  # terms
MISREMEMBERED = 5  # years, by which two datings of one event may differ
Window = tuple[float, float]  # the first and last year
Signs = dict[str, float]


class _Sparse(Signs):
    """Most signs of most pairs are nought, and a book has half a million pairs."""

    __slots__ = ()

    def __missing__(self, name: str) -> float:
        return 0


@dataclass(eq=False, slots=True)
class Pair:
    """`a` comes first in the sources. `signs` are weighed by `odds`."""

    a: Claim
    b: Claim
    likeness: float
    nearness: float  # by embeddings
    signs: Signs = field(default_factory=dict)
    rivals: int = 0  # claims in the source of one that share as much with the other

    @property
    def ids(self) -> tuple[str, str]:
        return self.a.id, self.b.id

    @property
    def key(self) -> str:
        return key(self.a.text, self.b.text)

    @property
    def lexicon(self) -> Concepts:
        return concepts(self.a.passage.sentence.language)

    @property
    def shared(self) -> set[str]:
        return self.a.terms & self.b.terms

    @property
    def shared_acts(self) -> set[str]:
        return self.shared & (self.a.acts | self.b.acts) - self.lexicon.anyone

    @property
    def same_source(self) -> bool:
        return self.a.file == self.b.file

    @property
    def same_voice(self) -> bool:
        return self.same_source and self.a.passage.block.speaker == self.b.passage.block.speaker

    @property
    def times_agree(self) -> bool:
        """Nothing firm puts them on different days."""
        a, b = self.a.firm, self.b.firm
        return not (a and b) or a.overlaps(b) or a.cut("day").overlaps(b.cut("day"))

    @property
    def other_people(self) -> bool:
        return apart(self.a.people, self.b.people)


def apart(a: set[str], b: set[str]) -> bool:
    return bool(a and b) and a.isdisjoint(b)


class Matcher:
    """Its time is linear in the number of claims."""

    def __init__(self, claims: list[Claim], near: Neighbours) -> None:
        self.claims, self.index = claims, TermIndex([claim.signs for claim in claims])
        self._keys, self._near = [key(claim.text) for claim in claims], near
        self._numbers = {name: number for number, name in enumerate(self._keys)}
        self._said = Counter((claim.file, term) for claim in claims for term in claim.words)
        self._dated = Counter((claim.file, claim.firm.year) for claim in claims if claim.firm)
        # In each further source there is a best match, however poor.
        self._many = math.log(min(max(len({claim.file for claim in claims}), 3), 8) / 3)
        self._share, self._years = _shares(claims), _windows(claims)
        self._partners = max(PARTNERS * CROWD // max(len(claims), CROWD), FEWEST_PARTNERS)
        self.counted = Counter((c.file, m) for c in claims for m in {f.measure for f in c.figures})

    def pairs(self) -> list[Pair]:
        """Each claim with those most like it, in words or in meaning."""
        places = {pair for n in range(len(self.claims)) for pair in self._candidates(n)}
        strong = [(a, b) for a, b in places if self.index.likeness(a, b) >= LEADS_ON]
        places |= {(a + 1, b + 1) for a, b in strong if b + 1 < len(self.claims)}
        pairs = [self._pair(a, b) for a, b in sorted(places)]
        _rank(pairs, "likeness")
        _count_rivals(pairs)
        if self._near:
            _rank(pairs, "nearness")
        return pairs

    def _candidates(self, number: int) -> list[tuple[int, int]]:
        near = islice(self._near.get(self._keys[number], ()), self._partners)  # the nearest first
        others = [*self.index.candidates(number, self._partners), *map(self._numbers.get, near)]
        return [(min(number, n), max(number, n)) for n in others if n is not None and n != number]

    def _pair(self, first: int, second: int) -> Pair:
        a, b = self.claims[first], self.claims[second]
        pair = Pair(a, b, self.index.likeness(first, second), self._nearness(first, second))
        if is_comparable(pair):
            pair.signs = _Sparse(item for item in self._signs(pair).items() if item[1])
            pair.signs["neighbours"] = 2 * sum(self._beside(first, second, by) for by in (-1, 1))
            pair.signs["context, alike"] = 4 * self._context(first, second, self.index.likeness)
            pair.signs["context, near"] = self._context(first, second, self._nearness) / 2
        return pair

    def _nearness(self, first: int, second: int) -> float:
        x, y = self._keys[first], self._keys[second]
        return self._near.get(x, {}).get(y) or self._near.get(y, {}).get(x, 0)

    def _context(self, first: int, second: int, measure: Callable[[int, int], float]) -> float:
        """ "It snapped" is known by the sentence before it, which may be what the other tells."""
        rows, columns = (
            [n, n - 1] if n and self.claims[n].passage.before is self.claims[n - 1].passage else [n]
            for n in (first, second)
        )
        others = [(a, b) for a in rows for b in columns if a != b][1:]
        return max((measure(a, b) for a, b in others), default=0)

    def _beside(self, first: int, second: int, by: int) -> float:
        """Two accounts tend to tell things in the same order."""
        if first + by < 0 or second + by >= len(self.claims) or second - first == 1:
            return 0
        own = all(self.claims[n].file == self.claims[n + by].file for n in (first, second))
        return self.index.likeness(first + by, second + by) if own else 0

    def _signs(self, pair: Pair) -> Signs:
        a, b, lexicon, weight = pair.a, pair.b, pair.lexicon, self.index.weight
        words = pair.shared - a.names - b.names - lexicon.anyone
        only_a, only_b = (
            set(one.words) - other.terms - lexicon.anyone for one, other in ((a, b), (b, a))
        )
        language = a.passage.sentence.language
        dated = a.firm and b.firm and pair.times_agree
        eras = a.moment and b.moment and abs(a.moment.year - b.moment.year) > 1
        figures = (
            x.quantity.agrees(y.quantity, language)
            and (x.measure == y.measure or x.quantity.value > SMALL)
            for x in a.figures
            for y in b.figures
        )
        mine, theirs = ({actor.id for actor in claim.passage.about[:1]} for claim in (a, b))
        of_one_life = bool(pair.shared_acts & lexicon.personal & lexicon.once and mine & theirs)
        unique = sum(self._said[a.file, term] == self._said[b.file, term] == 1 for term in words)
        # What chance would give grows with the number of claims.
        surprise = weight(pair.shared) / math.log(len(self.claims) + 20)
        return {
            "likeness": 4 * pair.likeness,
            "nearness": min(pair.nearness, 4) / 2,
            "surprise": min(surprise, 4) / 2,
            "coverage": 2 * weight(words) / (min(weight(a.words), weight(b.words)) or 1),
            "only they say it": min(unique, 3) / 2,
            "kindred words": min(len(a.kindred(b, loosely=True) - lexicon.anyone), 2) / 2,
            "opposite words": lexicon.opposed(a.terms, b.terms) or a.opposes(b),
            "one life's event": of_one_life,
            "same subject": a.subject in b.terms or b.subject in a.terms,
            "same year": bool(a.moment and b.moment and a.moment.year == b.moment.year),
            "same act": bool(pair.shared_acts),
            "happens once": bool(pair.shared_acts & lexicon.once),
            "other acts": not pair.shared_acts and bool(only_a & a.acts and only_b & b.acts),
            "other things": bool(only_a - a.acts and only_b - b.acts),
            "everyday act": not pair.shared_acts and bool(pair.shared & a.acts),
            "a word swapped": len(only_a) == len(only_b) == 1,
            "same people": bool(a.people & b.people),
            "same name": bool((a.names & b.names) - a.people),
            "same figure": any(figures) or bool(a.minute and a.minute == b.minute),
            "same time": bool(dated),
            "no other of its year": bool(
                dated
                and a.firm
                and self._dated[a.file, a.firm.year] == self._dated[b.file, a.firm.year] == 1
            ),
            "years apart": bool(eras),
            "out of its years": _are_apart(self._years[a], self._years[b]),
            "other people": pair.other_people,
            "a name each": bool(a.names - b.terms - b.people and b.names - a.terms - a.people),
            "a noun each": _has_its_own(a, b, "obj") and _has_its_own(b, a, "obj"),
            "a subject each": _has_its_own(a, b, "nsubj") and _has_its_own(b, a, "nsubj"),
            "both dated": bool(a.firm and b.firm and not (a.is_filed or b.is_filed)),
            "both count": bool(a.figures and b.figures),
            "one counts": bool(a.figures) != bool(b.figures),
            "brief": 4 / (2 + max(len(a.terms), len(b.terms))),
            "in step": 1 - 2 * abs(self._share[a] - self._share[b]),
            "other days": not pair.times_agree and not (a.is_filed or b.is_filed),
            "other entries": not pair.times_agree and (a.is_filed or b.is_filed),
            "one insists": a.insists or b.insists,
            "one denies": bool(a.denied) != bool(b.denied),
            "one gives a cause": a.gives_a_cause or b.gives_a_cause,
            "no claim": not (a.asserts and b.asserts),
            "many sources": self._many,
            "one source": pair.same_source and not of_one_life,
            "flowing": a.passage.chunk.ties.woven and b.passage.chunk.ties.woven,
            "long": max(len(a.terms), len(b.terms)) > BRIEF,
        }


def _shares(claims: list[Claim]) -> dict[Claim, float]:
    """How far through its source each stands."""
    runs = [list(run) for _, run in groupby(claims, lambda claim: claim.file)]
    return {claim: (at + 0.5) / len(run) for run in runs for at, claim in enumerate(run)}


def _windows(claims: list[Claim]) -> dict[Claim, Window]:
    """In a source that goes in order, what has no date lies between the dates on either side."""
    found: dict[Claim, Window] = dict.fromkeys(claims, (-math.inf, math.inf))
    for run in (list(run) for _, run in groupby(claims, lambda claim: claim.file)):
        dated = [(at, c.firm.year) for at, c in enumerate(run) if c.firm and not c.is_filed]
        for (start, first), (end, last) in pairwise(dated):
            found |= dict.fromkeys(run[start:end] if first <= last else (), (first, last))
        found |= {run[at]: (year, year) for at, year in dated}
    return found


def _are_apart(a: Window, b: Window) -> bool:
    return max(a[0], b[0]) - min(a[1], b[1]) > MISREMEMBERED


def _has_its_own(claim: Claim, other: Claim, relation: str) -> bool:
    """A subject or an object that the other lacks."""
    own = (t for term, t in claim.words.items() if term not in other.terms and t.tag == "NOUN")
    return any(token.rel.startswith(relation) for token in own)


def is_comparable(pair: Pair) -> bool:
    """Within a source, two voices may disagree. One voice seldom does, and a log never."""
    if not pair.same_source:
        return True
    a, b = pair.a.passage, pair.b.passage
    if a.block is b.block or a.chunk.phrasing.form == b.chunk.phrasing.form == "entry":
        return False
    return not pair.same_voice or pair.likeness >= SELF_ALIKE


def _rank(pairs: list[Pair], measure: str) -> None:
    """A claim is most likely to be retold by its best match in each other source."""
    scores: dict[tuple[Claim, str], list[float]] = defaultdict(list)
    ranked = [pair for pair in pairs if pair.signs]
    for pair in ranked:
        scores[pair.a, pair.b.file].append(getattr(pair, measure))
        scores[pair.b, pair.a.file].append(getattr(pair, measure))
    best = {place: max(found) for place, found in scores.items()}
    overall: dict[Claim, float] = defaultdict(float)
    for (claim, _), top in best.items():
        overall[claim] = max(overall[claim], top)
    mutual, relative, widest = (f"{sign} {measure}" for sign in ("mutual", "relative", "overall"))
    for pair in ranked:
        own, tops = getattr(pair, measure), (best[pair.a, pair.b.file], best[pair.b, pair.a.file])
        pair.signs[mutual] = bool(own) and own >= max(tops)
        pair.signs[relative] = sum(own / top for top in tops if top)
        anywhere = (overall[pair.a], overall[pair.b])
        pair.signs[widest] = sum(own / top for top in anywhere if top)


def _count_rivals(pairs: list[Pair]) -> None:
    seats: dict[Pair, list[tuple[Claim, str, frozenset[str]]]] = {}
    for pair in (pair for pair in pairs if pair.signs):
        shared = frozenset(pair.shared)
        seats[pair] = [(pair.a, pair.b.file, shared), (pair.b, pair.a.file, shared)]
    taken = Counter(seat for own in seats.values() for seat in own)
    for pair, own in seats.items():
        pair.rivals = max(taken[seat] for seat in own) - 1
