"""Keep the plan of a written text when its sources change: only what is new is placed anew.

Planned from nothing, one new fact can regroup its neighbours and crowd others out, and the author
would have to read the whole text again.
"""

from collections import defaultdict
from statistics import mode

from pydantic import BaseModel

from ...files import short_digest
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ..model import Plan, Unit
from .draft import holding


class Precedent(BaseModel):
    """Attributes:
    units: Those of the plan before any edit or scope, in order.
    parts: The part that each was in.
    marks: For each of their chunks, a digest of what decided its place.
    told, untold: The chunks for which the length had room, and had none.
    breaks: As for a plan.
    """

    units: list[Unit]
    parts: dict[str, str]
    marks: dict[str, str]
    told: list[str] = []
    untold: list[str] = []
    breaks: dict[str, tuple[str, bool]] = {}


def _date(chunk: Chunk) -> str:
    return "" if chunk.dating.time_basis == "inherited" else chunk.time or ""


def mark(chunk: Chunk) -> str:
    return short_digest(_date(chunk), chunk.type, chunk.making.slot, chunk.ties.depends_on or "")[
        :8
    ]


def grafted(fresh: Plan, precedent: Precedent, materials: Materials) -> Plan:
    """The parts of the fresh plan, holding the earlier paragraphs and the new chunks."""
    return _Graft(fresh, precedent, materials).plan()


class _Graft:
    def __init__(self, fresh: Plan, precedent: Precedent, materials: Materials) -> None:
        self.fresh, self.precedent, self.materials = fresh, precedent, materials
        self.planned = {chunk: unit for unit in fresh.units for chunk in unit.chunks}
        self.part = {unit: part.id for part in fresh.containers for unit in part.units}
        self.units: dict[str, Unit] = {}
        self.home: dict[str, str] = {}
        self.members: dict[str, list[str]] = defaultdict(list)  # by part
        self.holder: dict[str, str] = {}

    def plan(self) -> Plan:
        loose = self._loose()
        for unit in filter(_is_a_paragraph, self.precedent.units):
            if chunks := [name for name in unit.chunks if name not in loose]:
                self._add(self._with(unit, chunks), self._part_for(unit.id, chunks))
        for part in self.fresh.containers:
            before = ""
            for name in part.units:
                before = self._place(self.fresh.unit[name], before) or before
        containers = [
            part.model_copy(update={"units": self.members[part.id]})
            for part in self.fresh.containers
            if self.members[part.id] or not part.units
        ]
        changes = {
            "containers": containers,
            "units": [self.units[name] for part in containers for name in part.units],
            "ties": [tie for tie in self.fresh.ties if self.units.keys() >= set(tie.units)],
            "breaks": self.precedent.breaks,
        }
        return Plan(**{name: getattr(self.fresh, name) for name in Plan.model_fields} | changes)

    def _loose(self) -> set[str]:
        """The earlier chunks that have gone or changed, or must now be told beside a rival."""
        chunk, marks = self.materials.chunk, self.precedent.marks
        was = {name: unit.id for unit in self.precedent.units for name in unit.chunks}
        loose = {
            name
            for name in was
            if name not in self.planned or not _is_a_paragraph(self.planned[name])
            or marks.get(name) != mark(chunk[name])
        }  # fmt: skip
        for conflict in (c for c in self.materials.conflicts if c.status == "open"):
            known = [v.chunk for v in conflict.values if v.chunk in was and v.chunk not in loose]
            together = [n for n in known if self.planned[n] is self.planned[known[0]]]
            loose.update(name for name in together if was[name] != was[known[0]])
        for name in was:  # in the order of telling, so after what it leans on
            if name not in loose and chunk[name].ties.depends_on in loose:
                loose.add(name)
        return loose

    def _part_for(self, unit: str, chunks: list[str]) -> str:
        """The one that it was in, unless the fresh plan has all its dated chunks elsewhere."""
        dated = [name for name in chunks if _date(self.materials.chunk[name])]
        parts, was = (
            [self.part[self.planned[name].id] for name in dated or chunks],
            self.precedent.parts.get(unit, ""),
        )
        return was if was in (parts if dated else self.part.values()) else mode(parts)

    def _with(self, unit: Unit, chunks: list[str]) -> Unit:
        """Gaps, conflicts and the dates of new chunks are as the fresh plan has them."""
        fresh = [self.planned[name] for name in chunks]
        times = {
            name: (unit if name in unit.chunks else self.planned[name]).time_of(name)
            for name in chunks
        }
        time = unit.time if unit.nucleus in chunks else times[chunks[0]]
        changes = {
            "time": time,
            "later": {name: when for name, when in times.items() if when and when != time},
            "gaps": {name: how for other in fresh for name, how in other.gaps.items()},
            "conflicts": {name: how for other in fresh for name, how in other.conflicts.items()},
            "closing": fresh[-1].closing if fresh[-1].chunks[-1] == chunks[-1] else "implicit",
        }
        return holding(unit.model_copy(update=changes), chunks, self.materials)

    def _add(self, unit: Unit, part: str, at: int | None = None) -> str:
        while unit.id in self.units:
            unit = unit.model_copy(update={"id": unit.id + "b"})
        self.units[unit.id], self.holder[unit.id] = unit, part
        self.home |= dict.fromkeys(unit.chunks, unit.id)
        self.members[part].insert(len(self.members[part]) if at is None else at, unit.id)
        return unit.id

    def _place(self, unit: Unit, before: str) -> str:
        """Its new chunks join its old ones, or else come after `before`. Returns where it lies."""
        part = self.part[unit.id]
        homes = [self.home[name] for name in unit.chunks if name in self.home]
        homes = [name for name in homes if self.holder[name] == part]
        for name in (name for name in unit.chunks if name not in self.home):
            if partner := next((n for n in self._bound_to(name) if n in self.home), None):
                self._insert(name, self.home[partner], unit.chunks)
            elif homes:
                self._insert(name, mode(homes), unit.chunks)
        rest = [name for name in unit.chunks if name not in self.home]
        if rest or not unit.chunks:
            new = unit if rest == unit.chunks else holding(unit, rest, self.materials)
            return self._add(new, part, self.members[part].index(before) + 1 if before else 0)
        return mode(homes) if homes else ""

    def _bound_to(self, name: str) -> list[str]:
        """Those of its fresh unit that it leans on, or that tell the same event."""
        materials = self.materials
        event = materials.events[materials.event_of[name]] if name in materials.event_of else []
        bound = [materials.chunk[name].ties.depends_on or "", *event]
        return [other for other in bound if other in self.planned[name].chunks and other != name]

    def _insert(self, name: str, into: str, order: list[str]) -> None:
        """After its nearest neighbour in the fresh `order`, and whatever leans on that."""
        chunks, place = list(self.units[into].chunks), order.index(name)
        if before := [other for other in order[:place] if other in chunks]:
            at = chunks.index(before[-1]) + 1
            while (
                chunks[at:] and self.materials.chunk[chunks[at]].ties.depends_on == chunks[at - 1]
            ):
                at += 1
        else:
            at = next((chunks.index(other) for other in order[place:] if other in chunks), 0)
        chunks.insert(at, name)
        self.units[into], self.home[name] = self._with(self.units[into], chunks), into


def _is_a_paragraph(unit: Unit) -> bool:
    """Rows, items and summaries are in an order that the structure alone decides."""
    return unit.form == "prose" and not unit.cites
