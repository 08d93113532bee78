"""Find again the conflicts that the operator decided, whose versions may have changed since."""

from collections.abc import Mapping

from ..anchors import Anchor, AnchoredVersion
from ..chunk import Chunk
from ..corrections import (
    Correction,
    Corrections,
    DismissConflict,
    PreferSource,
    SetStrategy,
    SettleConflict,
)
from ..materials import Conflict, Version
from .lineage import Lineage
from .places import words_of

Ruling = SettleConflict | PreferSource | DismissConflict


class Rulings:
    """A ruling covers the values that the operator saw. One that turns up later is still open."""

    def __init__(self, lineage: Lineage, corrections: Corrections) -> None:
        self._lineage, self._corrections = lineage, corrections
        self._now: dict[str, Conflict] = {}  # by the id that a decision names
        self._decided: dict[str, tuple[Anchor, Ruling | None]] = {}
        for decision in corrections.of(SetStrategy, SettleConflict, PreferSource, DismissConflict):
            for name in _conflicts(decision):
                if anchor := lineage.anchors.by_id.get(name):
                    last = self._decided.get(name, (anchor, None))[1]
                    is_ruling = not isinstance(decision, SetStrategy)
                    self._decided[name] = (anchor, decision if is_ruling else last)

    @property
    def chunks(self) -> set[str]:
        """Those that must stay chunks of their own."""
        sides = (side for anchor, _ in self._decided.values() for side in anchor.sides)
        return {name for side in sides for name in self._lineage.heirs(side.chunk, True)}

    def recognise(self, raised: list[Conflict], chunks: Mapping[str, Chunk]) -> list[Conflict]:
        """The conflicts as they are to be decided. The decisions now name them."""
        conflicts = list(raised)
        for name, (anchor, ruling) in self._decided.items():
            if found := self._match(anchor, conflicts, chunks):
                seen = self._seen(anchor, found)
                if ruling and len(seen) < len(found.values):
                    conflicts.append(_set_apart(name, found, seen, self._believed(anchor, ruling)))
                    found = conflicts[-1]
            elif ruling and (found := self._rebuilt(name, anchor, chunks)):
                conflicts.append(found)
            if found:
                self._now[name] = found
        self._corrections.restate(self._restated)
        return conflicts

    def _sides(self, anchor: Anchor, conflict: Conflict) -> list[tuple[Version, AnchoredVersion]]:
        return [
            (version, side)
            for side in anchor.sides
            for heirs in [self._lineage.heirs(side.chunk)]
            for version in conflict.values
            if (version.chunk in heirs if side.chunk else version.words == side.words)
        ]

    def _match(
        self, anchor: Anchor, conflicts: list[Conflict], chunks: Mapping[str, Chunk]
    ) -> Conflict | None:
        """Over another kind of value, only if the disputed words are all still there."""
        any_field = len(self._standing(anchor, chunks)) == len(anchor.sides) or not anchor.field
        scored = []
        for conflict in (c for c in conflicts if any_field or c.field == anchor.field):
            pairs = self._sides(anchor, conflict)
            if len({side.value for _, side in pairs}) > 1:
                same = sum(version.value == side.value for version, side in pairs)
                scored.append(((conflict.field == anchor.field, same, len(pairs)), conflict))
        return max(scored, key=lambda entry: entry[0])[1] if scored else None

    def _seen(self, anchor: Anchor, conflict: Conflict) -> list[Version]:
        values = {version.value for version, _ in self._sides(anchor, conflict)}
        values |= {side.value for side in anchor.sides}
        return [version for version in conflict.values if version.value in values]

    def _believed(self, anchor: Anchor, ruling: Ruling) -> set[str]:
        """The chunks that a new version still has to be held against."""
        if isinstance(ruling, SettleConflict):
            return {ruling.chosen}
        source = getattr(ruling, "source", None)
        sides = (side for side in anchor.sides if source in {None, side.source})
        return {name for side in sides for name in self._lineage.heirs(side.chunk)}

    def _standing(self, anchor: Anchor, chunks: Mapping[str, Chunk]) -> list[Version]:
        """The versions whose passages still have the disputed words."""
        found = []
        for side in anchor.sides:
            wanted = set(words_of(side.words))
            for chunk in filter(None, map(chunks.get, self._lineage.heirs(side.chunk))):
                if wanted <= set(words_of(f"{chunk.statement} {chunk.evidence[0].quote}")):
                    now = {"chunk": chunk.id, "source": chunk.source}
                    found.append(Version.model_validate(side.model_dump() | now))
                    break
        return found

    def _rebuilt(self, name: str, anchor: Anchor, chunks: Mapping[str, Chunk]) -> Conflict | None:
        """Calamo no longer sees the conflict, but the operator did."""
        versions = self._standing(anchor, chunks)
        if len({v.value for v in versions}) < 2 or len({v.chunk for v in versions}) < 2:
            return None
        fields = {"id": name, "field": anchor.field or "other", "values": versions}
        return Conflict.model_validate(fields)

    def _restated(self, decision: Correction) -> list[Correction]:
        if not isinstance(decision, Ruling | SetStrategy):
            return [decision]
        return [self._about(decision, name) for name in _conflicts(decision)]

    def _about(self, decision: Ruling | SetStrategy, name: str) -> Correction:
        conflict = self._now.get(name)
        if not isinstance(decision, PreferSource):
            return decision.model_copy(update={"conflict": conflict.id if conflict else name})
        pairs = self._sides(self._decided[name][0], conflict) if conflict else []
        sources = [version.source for version, side in pairs if side.source == decision.source]
        source = sources[0] if sources else self._lineage.finder.source(decision.source)
        names = [conflict.id if conflict else name]
        return decision.model_copy(update={"conflicts": names, "source": source})


def _conflicts(decision: Ruling | SetStrategy) -> list[str]:
    return decision.conflicts if isinstance(decision, PreferSource) else [decision.conflict]


def _set_apart(name: str, conflict: Conflict, seen: list[Version], believed: set[str]) -> Conflict:
    """The part that was ruled on. `conflict` keeps the new versions and those they contradict."""

    def alone(versions: list[Version]) -> list[Version]:
        return [version.model_copy(update={"by_value": False}) for version in versions]

    values = {version.value for version in seen if version.chunk in believed}
    rest = [v for v in conflict.values if v not in seen or v.value in values or not values]
    conflict.values, conflict.same_words = alone(rest), False
    return Conflict(id=name, field=conflict.field, values=alone(seen))
