"""The claims that tell one event, after the operator's joins and splits."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from ..advice import Advice
from ..corrections import Corrections, JoinEvents, SplitEvent
from ..passage import Passage
from ..revisable import thawed
from .claims import Claim, RevisableClaim
from .verdicts import Comparison, Dispute

Twins = tuple[RevisableClaim, RevisableClaim]


@dataclass
class Tellings:
    """Attributes:
    twins: Pairs that tell one event.
    agreement: For those that were weighed, the odds that they agree.
    vouched: Those of them that a model took to agree.
    unsure: Pairs that may disagree, but too doubtfully to be a dispute.
    argued: Claims that take a side, perhaps against another source.
    akin: For a claim that nothing else places, the one beside which it is best told.
    joined: The ids of the twins that the operator put together.
    """

    claims: list[RevisableClaim]
    twins: list[Twins]
    agreement: dict[Twins, float]
    vouched: set[Twins]
    unsure: list[Twins]
    argued: list[RevisableClaim]
    disputes: list[Dispute]
    akin: dict[Claim, Claim]
    joined: set[str]

    @property
    def rivals(self) -> list[Twins]:
        own = {claim.id: claim for claim in self.claims}
        return [(own[d.pair.a.id], own[d.pair.b.id]) for d in self.disputes]


def tellings(comparison: Comparison, advice: Advice, corrections: Corrections) -> Tellings:
    """Its claims and their passages are copies, which may be revised."""
    verdicts, own = comparison.verdicts(advice), _copied(comparison.claims)
    agreement = {(own[pair.a], own[pair.b]): odds for pair, odds in verdicts.retold.items()}
    repeats = [(own[a], own[b]) for a, others in comparison.copies.items() for b in others]
    found = Tellings(
        claims=list(own.values()),
        twins=repeats + _compatible(list(agreement)),
        agreement=agreement,
        vouched={(own[pair.a], own[pair.b]) for pair in verdicts.vouched},
        unsure=[(own[pair.a], own[pair.b]) for pair in verdicts.unsure],
        argued=[own[claim] for claim in verdicts.argued],
        disputes=[dispute.among(own) for dispute in verdicts.disputes],
        akin={own[guest]: own[host] for guest, host in verdicts.akin.items()},
        joined=set(),
    )
    claims = {claim.id: claim for claim in found.claims}
    for correction in corrections.of(JoinEvents, SplitEvent):
        if isinstance(correction, SplitEvent):
            changed = _split(found, correction.chunk)
        elif changed := claims.keys() >= set(correction.chunks):
            first, *others = (claims[name] for name in dict.fromkeys(correction.chunks))
            found.twins += [(first, other) for other in others]
            found.joined.update(correction.chunks)
        if changed:
            corrections.applied(correction)
    return found


def _copied(claims: list[Claim]) -> dict[Claim, RevisableClaim]:
    copies: list[Any] = thawed([claim.passage for claim in claims])
    own = zip(claims, copies, strict=True)
    return {claim: RevisableClaim(**vars(claim) | {"passage": copy}) for claim, copy in own}


def _split(found: Tellings, chunk: str) -> bool:
    """The other tellings stay one event, even if this was the one that linked them."""
    partners = [b if a.id == chunk else a for a, b in found.twins if chunk in (a.id, b.id)]
    disputes = [dispute for dispute in found.disputes if chunk not in dispute.pair.ids]
    changed = bool(partners) or len(disputes) < len(found.disputes)
    found.twins = [(a, b) for a, b in found.twins if chunk not in (a.id, b.id)]
    found.twins += [
        (partners[0], other) for other in partners[1:] if other.file != partners[0].file
    ]
    found.disputes = disputes
    found.unsure = [(a, b) for a, b in found.unsure if chunk not in (a.id, b.id)]
    found.argued = [claim for claim in found.argued if claim.id != chunk]
    found.akin = {a: b for a, b in found.akin.items() if chunk not in (a.id, b.id)}
    return changed


def _compatible(twins: list[Twins]) -> list[Twins]:
    """An undated telling may resemble two dated ones, and must not make one event of them."""
    events: dict[Claim, list[Claim]] = {}
    kept = []
    for a, b in twins:
        one, other = events.setdefault(a, [a]), events.setdefault(b, [b])
        days = [[c.firm.cut("day") for c in event if c.firm] for event in (one, other)]
        if all(x.overlaps(y) for x in days[0] for y in days[1]):
            kept.append((a, b))
            if one is not other:
                one += other
                events.update(dict.fromkeys(other, one))
    return kept


def credit_the_unsure(found: Tellings) -> None:
    """To say who tells each is never false, whether or not the two disagree."""
    for claims in (*found.unsure, *([claim] for claim in found.argued)):
        for claim in () if found.joined >= {claim.id for claim in claims} else claims:
            claim.passage.revise(doubt=claim.passage.chunk.caveats.doubt or "contested")


def loosen(found: Tellings) -> None:
    """A mere "then" or "but" must not drag what came before it to another source's telling."""
    for passage in (claim.passage for pair in found.twins + found.rivals for claim in pair):
        if not passage.leans and passage.chunk.ties.joiner is None:
            passage.revise(depends_on=None)


def lend_times(found: Tellings) -> None:
    """A telling with no date of its own stands where its event does. It is placed, not dated."""
    for a, b in found.twins + found.rivals:
        for loose, dated in ((a, b), (b, a)):
            chunk, moment = loose.passage.chunk, dated.firm or dated.moment
            is_better = dated.firm is not None or (chunk.time is None and not loose.passage.before)
            placed = chunk.moment and moment and moment.overlaps(chunk.moment)
            if (
                moment
                and is_better
                and not (loose.firm or placed or chunk.phrasing.form == "message")
            ):
                loose.passage.revise(time=str(moment.cut("day")), time_basis="inherited")


def place_by_landmarks(claims: list[RevisableClaim]) -> None:
    """ "After the fire" stands after the fire, if the sources date only one."""
    dated, moved = defaultdict[str, list[Claim]](list), set[Passage]()
    for claim in (claim for claim in claims if claim.firm):
        for term in claim.words:
            dated[term].append(claim)
    for claim in (claim for claim in claims if not claim.firm):
        chunk, ends = (
            claim.passage.chunk,
            {m.end() + 1 for m in claim.passage.sentence.cues("upon")},
        )
        nouns = (term for term, t in claim.words.items() if t.start in ends and t.tag == "NOUN")
        told = [other for term in nouns for other in dated[term] if other.file != claim.file]
        years = {other.firm.year for other in told if other.firm}
        if len(years) == 1 and not chunk.ties.depends_on and chunk.phrasing.form != "message":
            landmark = told[0].passage.chunk
            claim.passage.revise(
                time=landmark.time, time_basis="inherited", after=landmark.id, follows=None
            )
            moved.add(claim.passage)
        elif (before := claim.passage.before) and before in moved:
            claim.passage.revise(time=before.chunk.time, time_basis="inherited")
            moved.add(claim.passage)
