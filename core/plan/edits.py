"""The operator's edits. They are replayed on each new plan, so they survive replanning."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from ..cartridge.settings import Closing, ConflictStrategy, GapStrategy, Granularity, Opening
from ..sources.materials import Materials
from ..yamlfile import Strict
from .model import Plan, Unit, Unmapped


class MoveUnit(Strict):
    do: Literal["move"] = "move"
    unit: str
    container: str
    before: str | None = None  # a unit; None is the container's end


class SetUnit(Strict):
    """Only the fields given change. A compressed unit keeps only what it cannot do without."""

    do: Literal["set"] = "set"
    unit: str
    granularity: Granularity | None = None
    opening: Opening | None = None
    closing: Closing | None = None
    gaps: GapStrategy | None = None
    conflicts: ConflictStrategy | None = None
    note: str | None = None


PlanEdit = Annotated[MoveUnit | SetUnit, Field(discriminator="do")]


def step(plan: Plan, unit: str, direction: Literal[-1, 1]) -> MoveUnit | None:
    """The edit that moves a unit one place, into the next container if it is at an edge."""
    at, container = next((i, c) for i, c in enumerate(plan.containers) if unit in c.units)
    position = container.units.index(unit) + direction
    if 0 <= position < len(container.units):
        rest = [name for name in container.units if name != unit]
        before = rest[position] if position < len(rest) else None
        return MoveUnit(unit=unit, container=container.id, before=before)
    if not 0 <= at + direction < len(plan.containers):
        return None
    target = plan.containers[at + direction]
    first = target.units[0] if direction > 0 and target.units else None
    return MoveUnit(unit=unit, container=target.id, before=first)


def apply(
    base: Plan, edits: Sequence[PlanEdit], materials: Materials
) -> tuple[Plan, list[PlanEdit]]:
    """The edited plan, not yet validated, and the edits whose unit no longer exists."""
    order = {container.id: list(container.units) for container in base.containers}
    home = {unit: name for name, units in order.items() for unit in units}
    units, stray, compressed = dict(base.unit), [], {}
    for edit in edits:
        if edit.unit not in units:
            stray.append(edit)
        elif isinstance(edit, SetUnit):
            units[edit.unit] = _changed(units[edit.unit], edit)
            if edit.granularity:
                compressed[edit.unit] = edit.granularity == "compressed"
        elif target := home.get(edit.before or "") or (edit.container in order and edit.container):
            order[home[edit.unit]].remove(edit.unit)
            members = order[target]
            at = members.index(edit.before) if edit.before in members else len(members)
            members.insert(at, edit.unit)
            home[edit.unit] = target
        else:
            stray.append(edit)
    unmapped = list(base.unmapped_chunks)
    for name in (name for name, wanted in compressed.items() if wanted):
        kept = _essentials(units[name], materials)
        reason = "The operator compressed its unit."
        unmapped += [Unmapped(chunk=c, reason=reason) for c in units[name].chunks if c not in kept]
        units[name] = units[name].model_copy(update={"chunks": kept})
    containers = [c.model_copy(update={"units": order[c.id]}) for c in base.containers]
    plan = Plan(
        containers=containers,
        units=[units[name] for container in containers for name in container.units],
        unmapped_chunks=unmapped,
        ties=base.ties,
        reordered=containers != base.containers,
    )
    return plan, stray


def _changed(unit: Unit, edit: SetUnit) -> Unit:
    changes = edit.model_dump(exclude_none=True, exclude={"do", "unit"})
    for name in {"gaps", "conflicts"} & changes.keys():
        changes[name] = dict.fromkeys(getattr(unit, name), changes[name])
    return unit.model_copy(update=changes)


def _essentials(unit: Unit, materials: Materials) -> list[str]:
    """Core chunks, gaps and disputed ones, with whatever they lean on."""
    needed = {unit.nucleus}
    for name in reversed(unit.chunks):
        chunk = materials.chunk[name]
        if (
            name in needed
            or chunk.role == "core"
            or name in materials.disputes
            or name in unit.gaps
        ):
            needed |= {name, chunk.depends_on or name}
    return [name for name in unit.chunks if name in needed]
