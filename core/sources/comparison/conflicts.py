"""Gather disagreements into conflicts, and apply what the operator decided about them."""

from collections import defaultdict
from collections.abc import Callable

from ...files import digest
from ...language.analysis import analyse
from ...language.concepts import of_tokens
from ..chunk import Chunk
from ..corrections import (
    AddConflict,
    Corrections,
    DismissConflict,
    PreferSource,
    SetStrategy,
    SettleConflict,
)
from ..materials import Conflict, ConflictField, Source, Version
from ..revisable import Revisable
from .claims import Claim
from .differences import Side, agree, sides_like
from .events import Tellings
from .preference import version_of
from .verdicts import CERTAIN, Dispute

_DISAGREES, _MAY_DISAGREE = "Another passage disagrees.", "Another passage may disagree."
_TRUST = {"low": 0, "medium": 1, "high": 2}


def gather(told: Tellings) -> list[Conflict]:
    """Disputes that share a version are one conflict, and so are those of tellings that agree."""
    twins: dict[Claim, list[Claim]] = defaultdict(list)
    for a, b in told.twins:
        twins[a].append(b)
        twins[b].append(a)
    groups: dict[tuple[str, Side], list[Side]] = {}
    for dispute in told.disputes:
        found = dispute.difference
        first, *others = found.a, found.b
        for side in () if dispute.is_a_surmise else (found.a, found.b):
            others += sides_like(found.field, side, twins[side.claim])
        group = groups.setdefault((found.field, first), [first])
        for side in others:
            if (other := groups.setdefault((found.field, side), [side])) is not group:
                group += other
                groups.update({(found.field, member): group for member in other})
    surest: dict[int, tuple[Dispute, list[Side]]] = {}
    for dispute in told.disputes:
        group = groups[dispute.difference.field, dispute.difference.a]
        surest.setdefault(id(group), (dispute, group))
    place: dict[Claim, int] = {claim: at for at, claim in enumerate(told.claims)}
    conflicts = [
        (min(place[side.claim] for side in sides), dispute, sides)
        for dispute, sides in surest.values()
    ]
    return [
        _conflict(dispute, sorted(sides, key=lambda side: place[side.claim]))
        for _, dispute, sides in sorted(conflicts, key=lambda found: found[0])
    ]


def _conflict(dispute: Dispute, sides: list[Side]) -> Conflict:
    field = dispute.difference.field
    sides = list({side.claim: side for side in sides}.values())
    values = [next(s.value for s in sides if agree(field, s, side)) for side in sides]
    if len(set(values)) < 2:  # a vague one agrees with both
        values = [side.value for side in sides]
    full = _fullest(field, sides)
    versions = [
        Version(
            value=value,
            words=s.words,
            rest=_rest(field, s),
            by_value=any(other is not s for other in full),
            chunk=s.claim.passage.chunk.id,
            source=s.claim.file,
        )
        for s, value in zip(sides, values, strict=True)
    ]
    return Conflict(
        id=_id(field, versions),
        field=field,
        values=versions,
        same_words=bool(full),
        possible=dispute.probability < CERTAIN,
    )


def _id(field: str, versions: list[Version]) -> str:
    return "X" + digest(field, *sorted(v.chunk + v.value for v in versions))[:6]


def _fullest(field: ConflictField, sides: list[Side]) -> list[Side]:
    """The versions that say all that the others do, values aside: one can be told for them all."""
    days = {
        claim.firm.cut("day")
        for side in sides
        if (claim := side.claim).firm and not claim.passage.chunk.dating.recalls
    }
    if field in {"polarity", "other"} or (field != "date" and len(days) > 1):
        return []
    said = {side: _besides_its_value(field, side) for side in sides}
    return [
        side
        for side in sides
        if all(
            other is side or (terms is not None and terms <= side.claim.terms)
            for other, terms in said.items()
        )
    ]


def _besides_its_value(field: ConflictField, side: Side) -> set[str] | None:
    """The terms that its value leaves untold. None, if a doubt, figure or hour is among them."""
    claim, chunk = side.claim, side.claim.passage.chunk
    told = f"{side.words}{_rest(field, side)}"
    if chunk.caveats.doubt or (claim.clock and field != "time") or claim.passage.layout.extra:
        return None
    if not all(amount.text.lower() in told.lower() for amount in chunk.phrasing.amounts):
        return None
    terms = set(of_tokens(analyse(told, claim.passage.sentence.language)).values())
    if field == "actor":
        terms |= {doer.id for doer in claim.doers}
    return claim.terms - terms - {side.words.lower()}


def _rest(field: ConflictField, side: Side) -> str:
    """A closing phrase after a disputed date, such as " before a crowd of 3,000"."""
    passage = side.claim.passage
    if field != "date" or passage.own_date is None or passage.wording.edits:
        return ""
    after = [token for token in passage.sentence.tokens if token.start >= passage.own_date.end]
    is_phrase = (
        len(after) > 2
        and after[0].tag in {"ADP", "SCONJ"}
        and not any(t.tag in {"VERB", "AUX"} for t in after)
    )
    agent = is_phrase and after[0].lower in passage.sentence.language.words("agent_markers")
    return (
        passage.sentence.text[passage.own_date.end :].rstrip(".") if is_phrase and not agent else ""
    )


def decide(
    conflicts: list[Conflict],
    passages: dict[str, Revisable],
    sources: dict[str, Source],
    corrections: Corrections,
    recognise: Callable[[list[Conflict], dict[str, Chunk]], list[Conflict]],
) -> list[Conflict]:
    """`recognise` finds among them the conflicts that the decisions were about."""
    chunks = {name: passage.chunk for name, passage in passages.items()}
    for added in corrections.of(AddConflict):
        if all(name in chunks and chunks[name].evidence for name in added.chunks):
            versions = [
                Version(
                    value=c.statement, words=c.statement.rstrip("."), chunk=c.id, source=c.source
                )
                for c in (chunks[name] for name in added.chunks)
            ]
            conflicts.append(
                Conflict(id=_id(added.field, versions), field=added.field, values=versions)
            )
            corrections.applied(added)
    by_id = {conflict.id: conflict for conflict in recognise(conflicts, chunks)}
    for decision in corrections.of(SetStrategy, SettleConflict, PreferSource, DismissConflict):
        names = decision.conflicts if isinstance(decision, PreferSource) else [decision.conflict]
        for conflict in filter(None, map(by_id.get, names)):
            _apply(conflict, decision, corrections)
    for conflict in by_id.values():
        trust = defaultdict(list)
        for version in conflict.values:
            trust[_TRUST[sources[version.source].reliability]].append(version.chunk)
        best = trust[max(trust)]
        conflict.recommended = best[0] if len(best) == 1 else None
        for version in conflict.values if conflict.status == "open" else ():
            _contest(passages[version.chunk], _MAY_DISAGREE if conflict.possible else _DISAGREES)
    return list(by_id.values())


def _contest(passage: Revisable, reason: str) -> None:
    chunk = passage.chunk
    passage.revise(
        epistemic_status="uncertain",
        doubt=chunk.caveats.doubt or "contested",
        confidence="medium" if chunk.confidence == "high" else chunk.confidence,
        review=(*chunk.caveats.review, reason),
    )


def _apply(
    conflict: Conflict,
    decision: SetStrategy | SettleConflict | PreferSource | DismissConflict,
    corrections: Corrections,
) -> None:
    if isinstance(decision, SetStrategy):
        conflict.strategy = decision.strategy
    elif isinstance(decision, DismissConflict):
        conflict.status, conflict.chosen, conflict.reason = "dismissed", None, decision.reason
    else:
        believed = (
            version_of(conflict, decision.source)
            if isinstance(decision, PreferSource)
            else next((v for v in conflict.values if v.chunk == decision.chosen), None)
        )
        if believed is None:
            return
        conflict.status, conflict.chosen = "settled", believed.chunk
        conflict.reason = decision.reason
    corrections.applied(decision)
