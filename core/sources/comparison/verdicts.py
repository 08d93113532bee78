"""Sort the pairs of claims into retellings, disputes and the rest."""

import math
from collections import defaultdict
from dataclasses import dataclass

from ..advice import Advice, Query, key
from ..materials import EXACT_FIELDS
from ..segments.filler import gives_an_order
from .claims import Claim
from .differences import Difference, Side, are_two_events, differences, look_like_two
from .odds import probability
from .pairs import Matcher, Pair

RETOLD = 0.4
POSSIBLE, CERTAIN = 0.4, 0.65  # that a difference is a dispute
OF_ONE_EVENT = 0.9  # that two close values are a dispute, if the event is one
HOPELESS, PLAIN = 0.005, 0.9  # beyond these, a model's answer would change nothing
AKIN, CLOSE = 0.1, 0.4  # that the event is one, for "contradict" to count; with no value at odds
ASKED = 0.7  # questions for each claim, which leaves room for those about filler


@dataclass(slots=True)
class Dispute:
    pair: Pair
    difference: Difference
    probability: float

    @property
    def is_a_surmise(self) -> bool:
        return self.probability < CERTAIN and self.difference.field not in EXACT_FIELDS


class Comparison:
    """Attributes:
    copies: For the first claim with certain words and date, the others that have them.
    differences: For each pair that could tell one event, what it would disagree on.
    """

    def __init__(self, claims: list[Claim], advice: Advice) -> None:
        self.claims, self.advice, self.copies = claims, advice, _copies(claims)
        matcher = Matcher(list(self.copies), advice)
        self.pairs = matcher.pairs()
        self.differences = {
            pair: differences(pair, matcher.counted)
            for pair in self.pairs
            if pair.signs and not are_two_events(pair)
        }
        for pair in self.differences:
            pair.signs["look like two"] = look_like_two(pair)

    def queries(self) -> list[Query]:
        """The likeliest pairs, even those that are surely one event: they may yet disagree."""
        likely = {pair: self._unaided(pair) for pair in self.differences}
        open_ = [pair for pair in likely if likely[pair] > HOPELESS and not self._is_plain(pair)]
        open_.sort(key=lambda pair: -likely[pair])
        return [
            Query(p.key, (p.a.passage.note, p.b.passage.note), (key(p.a.text), key(p.b.text)))
            for p in open_[: math.ceil(ASKED * len(self.copies))]
        ]

    def _unaided(self, pair: Pair) -> float:
        disputed = [probability("dispute", pair.signs | d.signs) for d in self.differences[pair]]
        is_open = _may_retell(pair) or self.differences[pair]
        return max([*disputed, _one_event_but_for_dates(pair, None) if is_open else 0])

    def _is_plain(self, pair: Pair) -> bool:
        """No answer would change its verdict."""
        disputed = (probability("dispute", pair.signs | d.signs) for d in self.differences[pair])
        is_within = pair.a.terms <= pair.b.terms or pair.b.terms <= pair.a.terms
        return max(disputed, default=is_within and self._unaided(pair)) > PLAIN

    def _answer(self, pair: Pair) -> str | None:
        """A small model also says "contradict" of two passages that merely differ."""
        answer = self.advice.pairs.get(pair.key)
        is_akin = _one_event_but_for_dates(pair, None) >= AKIN
        return answer if is_akin or answer != "contradict" else None

    def verdicts(self) -> tuple[list[Dispute], list[Pair]]:
        """The disputes and the retellings, the surest first."""
        disputes, retold = list[Dispute](), dict[Pair, float]()
        for pair, found in self.differences.items():
            answer = self._answer(pair)
            if pair.signs["look like two"] and answer in {None, "unrelated"}:
                continue
            odds = probability("one event", pair.signs, answer)
            own = [Dispute(pair, d, _disputed(pair, d, odds, answer)) for d in found]
            own.sort(key=lambda dispute: -dispute.probability)
            own = [d for d in own if d.probability >= (POSSIBLE if d is own[0] else CERTAIN)]
            disputes += own
            # A sentence of a flowing story is moved out of it only for a sure match.
            is_woven = pair.a.passage.chunk.ties.woven or pair.b.passage.chunk.ties.woven
            if own or odds < (CERTAIN if is_woven else RETOLD) or not _may_retell(pair):
                continue
            if answer == "contradict" and not is_woven and _may_differ_in_words(pair):
                disputes.append(Dispute(pair, _in_other_words(pair), POSSIBLE))
            elif answer != "contradict" and not any(_is_exact(d, answer) for d in found):
                retold[pair] = odds
        disputes = _one_rival_each(disputes)
        return disputes, _best_tellings(retold, disputes)


def _copies(claims: list[Claim]) -> dict[Claim, list[Claim]]:
    """Drafts of one text are compared once. One source may well say a thing twice."""
    firsts: dict[object, Claim] = {}
    found: dict[Claim, list[Claim]] = {}
    for claim in claims:
        said = (claim.text, claim.firm, frozenset(claim.people), claim.passage.chunk.phrasing.voice)
        first = firsts.setdefault(said, claim)
        if first is claim or claim.file in {c.file for c in (first, *found[first])}:
            found[claim] = []
        else:
            found[first].append(claim)
    return found


def _may_retell(pair: Pair) -> bool:
    chunks = (pair.a.passage.chunk, pair.b.passage.chunk)
    kinds = {(chunk.type == "gap", chunk.is_to_come) for chunk in chunks}
    orders = any(chunk.matter.instructs or chunk.matter.pending for chunk in chunks)
    orders |= any(gives_an_order(claim.passage.sentence) for claim in (pair.a, pair.b))
    scraps = pair.a.is_a_scrap or pair.b.is_a_scrap
    # To move one that leans is to move all it leans on, for which one noun is too little.
    leans = any(claim.passage.leans and not claim.firm for claim in (pair.a, pair.b))
    scraps |= leans and len(pair.shared) < 2 and not (pair.shared_acts or pair.a.kindred(pair.b))
    return pair.times_agree and not (pair.same_source or orders or scraps) and len(kinds) == 1


def _one_event_but_for_dates(pair: Pair, answer: str | None) -> float:
    same = {} if pair.times_agree else {"same year": 1, "years apart": 0, "look like two": 0}
    return probability("one event", pair.signs | same, answer)


def _disputed(pair: Pair, difference: Difference, one_event: float, answer: str | None) -> float:
    """Two tellings of one event that give two values may well be in dispute, however worded."""
    direct = probability("dispute", pair.signs | difference.signs, answer)
    signs = difference.signs
    if (
        difference.field not in EXACT_FIELDS
        and probability("dispute", pair.signs | signs) < POSSIBLE
    ):
        direct = min(direct, CERTAIN - 0.01)  # a model's word alone makes nothing certain
    is_exact = signs.get("date, close") and not signs.get("date, of the entry")
    is_exact = is_exact or (signs.get("number, of one thing") and signs.get("number, close"))
    is_exact = is_exact and not (pair.signs["flowing"] or pair.signs["long"] or signs["other days"])
    if difference.field == "date":
        one_event = _one_event_but_for_dates(pair, answer)
    return max(direct, min(one_event * OF_ONE_EVENT, CERTAIN - 0.01) * bool(is_exact))


def _is_exact(difference: Difference, answer: str | None) -> bool:
    """Told as one, the two would lose a value, or seem to agree on it."""
    counts = difference.signs.get("number, of one thing")
    denies = difference.field == "polarity" and answer != "agree"  # "stuck" and "would not open"
    return bool(counts) or denies or difference.field == "time"


def _may_differ_in_words(pair: Pair) -> bool:
    return pair.a.asserts and pair.b.asserts and probability("one event", pair.signs) >= CLOSE


def _in_other_words(pair: Pair) -> Difference:
    a, b = (Side(claim, claim.text, claim.text.rstrip(".")) for claim in (pair.a, pair.b))
    return Difference("other", a, b, {})


def _one_rival_each(disputes: list[Dispute]) -> list[Dispute]:
    """A value is set against one value of each other source.

    Without this, chains of loose matches would gather every figure of a kind into one conflict.
    """
    rival: dict[tuple[Claim, str], Pair] = {}
    taken, disputed, kept = set[tuple[Side, str]](), set[Claim](), []
    for dispute in sorted(disputes, key=lambda dispute: -dispute.probability):
        found, pair = dispute.difference, dispute.pair
        places = {(found.a, pair.b.file), (found.b, pair.a.file)}
        seats = [(pair.a, pair.b.file), (pair.b, pair.a.file)]
        # A sentence may hold two disputed values, but a loose match is no second dispute.
        is_free = all(rival.get(seat, pair) is pair for seat in seats)
        if dispute.is_a_surmise and not disputed.isdisjoint((pair.a, pair.b)):
            continue
        if taken.isdisjoint(places) and (is_free or found.field in EXACT_FIELDS):
            taken |= places
            disputed |= {pair.a, pair.b}
            rival |= {seat: rival.get(seat, pair) for seat in seats}
            kept.append(dispute)
    return kept


def _best_tellings(retold: dict[Pair, float], disputes: list[Dispute]) -> list[Pair]:
    """Two claims that each have a better match in the other's source are no match."""
    matched: dict[Claim, set[str]] = defaultdict(set)
    rivalled = {
        seat for d in disputes for seat in ((d.pair.a, d.pair.b.file), (d.pair.b, d.pair.a.file))
    }
    kept = []
    for pair in sorted(retold, key=lambda pair: -retold[pair]):
        if (
            not rivalled.isdisjoint([(pair.a, pair.b.file), (pair.b, pair.a.file)])
            and not pair.signs["one life's event"]
        ):
            continue
        taken = (pair.b.file in matched[pair.a]) + (pair.a.file in matched[pair.b])
        if not taken or (taken == 1 and retold[pair] >= CERTAIN):
            matched[pair.a].add(pair.b.file)
            matched[pair.b].add(pair.a.file)
            kept.append(pair)
    return kept
