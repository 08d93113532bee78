"""Sort the pairs of claims into retellings, disputes and the rest."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..advice import Advice, Neighbours, Query, key
from ..materials import EXACT_FIELDS
from ..segments.manner import gives_an_order
from .claims import Claim
from .differences import Difference, Side, differences, in_other_words
from .distinct import are_two_events, look_like_two, signs_of_two
from .odds import is_a_clear_dispute, probability
from .pairs import Matcher, Pair
from .rivalry import weigh_differences

DOUBTFUL, RETOLD = 0.35, 0.45  # that a pair is of one matter
# That a pair is a dispute: for both sides to be attributed, for it to be raised, and to be sure.
UNSURE, POSSIBLE, CERTAIN = 0.25, 0.45, 0.7
ANSWERED = 0.35  # the same, for it to be raised once a model has been asked
ARGUED = 0.02  # the same, for a denial, a cause or an "it was she who" to be attributed
CLEAR = 0.6  # for each question, where a model clearly says yes to both: a possible dispute
HOPELESS, PLAIN = 0.02, 0.93  # beyond these, a model's answer would change nothing
ASKED = 0.6  # questions for each claim, which leaves room for those about filler


@dataclass(slots=True)
class Dispute:
    pair: Pair
    difference: Difference
    probability: float

    def among(self, own: Mapping[Claim, Claim]) -> "Dispute":
        """The same, of each claim's copy."""
        pair, found = self.pair, self.difference
        a, b = (replace(side, claim=own[side.claim]) for side in (found.a, found.b))
        pair = replace(pair, a=own[pair.a], b=own[pair.b])
        return Dispute(pair, replace(found, a=a, b=b), self.probability)

    @property
    def is_a_surmise(self) -> bool:
        return self.probability < CERTAIN and self.difference.field not in EXACT_FIELDS


@dataclass
class Verdicts:
    """`retold` has the odds that each pair agrees, the surest first. `unsure` ones may not.

    `argued` are the claims that take a side, perhaps against another source.
    `vouched` are those of `retold` that a model took to agree.
    `akin` has, for a claim that nothing else places, the one that is most likely its subject.
    """

    disputes: list[Dispute]
    retold: dict[Pair, float]
    vouched: list[Pair]
    unsure: list[Pair]
    argued: set[Claim]
    akin: dict[Claim, Claim]


class Comparison:
    """Attributes:
    copies: For the first claim with certain words and date, the others that have them.
    differences: For each pair that could tell of one matter, what it would disagree on.
    """

    def __init__(self, claims: list[Claim], near: Neighbours) -> None:
        self.claims, self.near, self.copies = claims, near, _copies(claims)
        matcher = Matcher(list(self.copies), near)
        self.pairs = matcher.pairs()
        self.differences = {
            pair: differences(pair, matcher.counted)
            for pair in self.pairs
            if pair.signs and not are_two_events(pair)
        }
        for pair in self.differences:
            pair.signs.update(item for item in signs_of_two(pair).items() if item[1])
        weigh_differences(self.differences, claims)

    def queries(self) -> list[Query]:
        """The likeliest pairs, even those that are surely of one matter: they may yet disagree."""
        worth = {}
        for pair in self.differences:
            one = probability("one matter", pair.signs)
            if one > HOPELESS and (_may_retell(pair) or _may_dispute(pair)):
                disputed = one * probability("at odds", pair.signs)
                is_within = pair.a.terms <= pair.b.terms or pair.b.terms <= pair.a.terms
                if max(disputed, (one - disputed) * is_within) < PLAIN or look_like_two(pair):
                    worth[pair] = one + disputed  # a missed dispute costs more than a repeat
        return [
            Query(p.key, (p.a.passage.note, p.b.passage.note), (key(p.a.text), key(p.b.text)))
            for p in sorted(worth, key=lambda p: -worth[p])[: math.ceil(ASKED * len(self.copies))]
        ]

    def verdicts(self, advice: Advice) -> Verdicts:
        disputes, retold, unsure = list[Dispute](), dict[Pair, float](), list[Pair]()
        related, argued = dict[Pair, float](), set[Claim]()
        for pair, found in self.differences.items():
            leaning = advice.leanings.get(pair.key, {})
            one = probability("one matter", pair.signs, leaning.get("one matter"))
            if pair.signs["one life's event"] and pair.signs["date, happens once"]:
                one = max(one, CERTAIN)  # nobody is born twice
            elif look_like_two(pair) and leaning.get("one matter", 0) <= 0:
                one = min(one, DOUBTFUL)
            at_odds = probability("at odds", pair.signs, leaning.get("at odds"))
            if is_a_clear_dispute(leaning, pair.signs):
                one, at_odds = max(one, CLEAR), max(at_odds, CLEAR)
            # One voice that says much the same twice, with no value at odds, goes down a list.
            is_a_list = pair.same_voice and not any(d.field in EXACT_FIELDS for d in found)
            disputed = 0 if is_a_list else one * at_odds * _may_dispute(pair)
            if disputed >= ARGUED and not (pair.same_voice or pair.signs["flowing"]):
                argued.update(claim for claim in (pair.a, pair.b) if claim.argues)
            if one < UNSURE:
                continue
            related[pair] = one
            if disputed >= (ANSWERED if leaning else POSSIBLE):
                disputes += [Dispute(pair, d, disputed) for d in _at_issue(pair, found)]
                continue
            # A sentence of a flowing story is moved out of it only for a sure match.
            is_woven = pair.a.passage.chunk.ties.woven or pair.b.passage.chunk.ties.woven
            if disputed >= UNSURE and not pair.same_voice:
                unsure.append(pair)
            is_one = one >= (CERTAIN if is_woven else RETOLD)
            if is_one and _may_retell(pair) and not any(_is_exact(d, at_odds) for d in found):
                retold[pair] = one * (1 - at_odds)
        disputes = _one_rival_each(disputes)
        retold = {pair: retold[pair] for pair in _best_tellings(retold, disputes)}
        placed = {c for p in (*retold, *(d.pair for d in disputes)) for c in (p.a, p.b)}
        unsure = [pair for pair in unsure if pair in retold or placed.isdisjoint((pair.a, pair.b))]
        vouched = [pair for pair in retold if _is_agreed(advice.leanings.get(pair.key, {}))]
        return Verdicts(disputes, retold, vouched, unsure, argued - placed, _akin(related, placed))


def _is_agreed(leaning: dict[str, float]) -> bool:
    return leaning.get("one matter", 0) > 0 > leaning.get("at odds", 0)


def _akin(related: dict[Pair, float], placed: set[Claim]) -> dict[Claim, Claim]:
    """To tell two things side by side claims nothing, so it takes less than to join them."""
    found: dict[Claim, Claim] = {}
    hosts = set(placed)
    for pair in sorted(related, key=lambda pair: -related[pair]):
        loose = [c for c in (pair.b, pair.a) if not (c.firm or c in hosts or c in found)]
        if loose and pair.times_agree and not (pair.same_source or pair.signs["out of its years"]):
            guest = min(loose, key=lambda claim: claim.moment is not None)
            host = pair.a if guest is pair.b else pair.b
            if related[pair] >= DOUBTFUL and _can_leave_for(guest, host):
                found[guest] = host
                hosts.add(host)
    return found


def _can_leave_for(guest: Claim, host: Claim) -> bool:
    """Not half a sentence, nor one that goes straight on from an event of another year."""
    before = guest.passage.before
    dated = before.chunk.moment if before and before.chunk.is_dated else None
    is_of_another_year = bool(dated and host.firm and dated.year != host.firm.year)
    return guest.passage.chunk.ties.joiner is None and not is_of_another_year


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
    orders &= not all(chunk.matter.instructs for chunk in chunks)  # one step, in two accounts
    scraps = pair.a.is_a_scrap or pair.b.is_a_scrap
    # To move one that leans is to move all it leans on, for which one noun is too little.
    leans = any(claim.passage.leans and not claim.firm for claim in (pair.a, pair.b))
    scraps |= leans and len(pair.shared) < 2 and not (pair.shared_acts or pair.a.kindred(pair.b))
    return pair.times_agree and not (pair.same_source or orders or scraps) and len(kinds) == 1


def _may_dispute(pair: Pair) -> bool:
    return pair.a.asserts and pair.b.asserts


def _at_issue(pair: Pair, found: list[Difference]) -> list[Difference]:
    """The likeliest difference, and any other of two exact values for one thing."""
    if not found:
        return [in_other_words(pair, {})]
    others = dict.fromkeys((name for d in found for name in d.signs), 0.0)
    first = max(found, key=lambda d: probability("at odds", pair.signs | others | d.signs))
    exact = ("number, of one thing", "time, close", "date, happens once")
    return [first, *(d for d in found if d is not first and any(map(d.signs.get, exact)))]


def _is_exact(difference: Difference, at_odds: float) -> bool:
    """Told as one, the two would lose a value, or seem to agree on it."""
    counts = difference.signs.get("number, of one thing")
    denies = difference.field == "polarity" and at_odds > 0.2  # not "stuck" and "would not open"
    return bool(counts or denies or difference.signs.get("date")) or difference.field == "time"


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
