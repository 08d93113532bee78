"""Gather disagreements into conflicts, and apply what the operator decided about them."""

from collections import defaultdict

from ..files import digest
from .corrections import (
    AddConflict,
    Corrections,
    DismissConflict,
    PreferSource,
    SetStrategy,
    SettleConflict,
)
from .disagreement import Disagreement, Side
from .materials import Chunk, Conflict, ConflictField, Source, Version
from .preferring import version_of

_TRUST = {"low": 0, "medium": 1, "high": 2}


def gather(found: list[Disagreement]) -> list[Conflict]:
    """Disagreements that share a version are one conflict with several."""
    groups: dict[tuple[str, Side], list[Side]] = {}
    for item in found:
        a, b = (groups.setdefault((item.field, side), [side]) for side in (item.a, item.b))
        if a is not b:
            a += b
            groups.update({(item.field, side): a for side in b})
    fields: dict[int, tuple[ConflictField, list[Side]]] = {}
    for item in found:
        sides = groups[item.field, item.a]
        fields.setdefault(id(sides), (item.field, sides))
    return [_conflict(field, sides) for field, sides in fields.values()]


def _conflict(field: ConflictField, sides: list[Side]) -> Conflict:
    versions = [
        Version(value=s.value, words=s.words, chunk=s.claim.passage.chunk.id, source=s.claim.file)
        for s in sides
    ]
    return Conflict(
        id=_id(field, versions), field=field, values=versions, same_words=_same_words(field, sides)
    )


def _id(field: str, versions: list[Version]) -> str:
    return "X" + digest(field, *sorted(v.chunk + v.value for v in versions))[:6]


def _same_words(field: ConflictField, sides: list[Side]) -> bool:
    """The versions say nothing but the same thing with another value, so any can stand for all."""

    def rest(side: Side) -> tuple[object, ...]:
        claim, chunk = side.claim, side.claim.passage.chunk
        doers = {doer.id for doer in claim.doers} if field == "actor" else set()
        amounts = [
            a.value
            for a in chunk.amounts
            if field != "number" or a.text.lower() not in side.words.lower()
        ]
        return claim.terms - doers, amounts, chunk.doubt, field != "time" and bool(claim.clock)

    days = {
        c.firm.cut("day")
        for side in sides
        if (c := side.claim).firm and not c.passage.chunk.recalls
    }
    one_time = field == "date" or len(days) < 2
    alike = all(rest(side) == rest(sides[0]) for side in sides)
    return field in {"number", "date", "time", "actor"} and one_time and alike


def decide(
    conflicts: list[Conflict],
    chunks: dict[str, Chunk],
    sources: dict[str, Source],
    corrections: Corrections,
) -> list[Conflict]:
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
    by_id = {conflict.id: conflict for conflict in conflicts}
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
            chunk = chunks[version.chunk]
            chunk.epistemic_status, chunk.doubt = "uncertain", chunk.doubt or "contested"
            chunk.confidence = "medium" if chunk.confidence == "high" else chunk.confidence
            chunk.review.append("Another passage disagrees.")
    return list(by_id.values())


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
