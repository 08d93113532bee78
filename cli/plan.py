"""`calamo plan`: read, change and approve a project's plan."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.errors import CalamoError
from . import shared
from .console import Status, say, tell
from .shared import Folder, Unit, examples, opened, pick, validated

if TYPE_CHECKING:
    from ..core.plan.edits import PlanEdit
    from ..core.plan.model import Container, Plan
    from ..core.project.project import Project

commands = shared.group("Read, change and approve the plan.")
Chunk = Annotated[str, typer.Argument(help="The chunk's id, from `calamo plan show --chunks`.")]
Part = Annotated[str, typer.Argument(help="The part's id, from `calamo plan show`.")]
Things = Annotated[
    list[str] | None, typer.Argument(metavar="[ID]...", help="Chunks, units, parts or actors.")
]
Matching = Annotated[str, typer.Option(metavar="TEXT", help="Every chunk with these words.")]


@commands.command()
def show(
    folder: Folder,
    chunks: Annotated[bool, typer.Option("--chunks", help="All of each unit's chunks.")] = False,
) -> None:
    """Print the parts and their units in order, then what is left out, most important first."""
    with shared.consulted(folder) as project:
        plan, chunk = project.plan(), project.materials().chunk
        approved = project.is_approved(plan)
    for container in plan.containers:
        indent = "  " * (container.level - 1)
        say(f"{indent}{container.id}  {container.title}")
        for unit in map(plan.unit.__getitem__, container.units):
            say(f"{indent}  {unit.id}  {unit.granularity:10}  {chunk[unit.nucleus].statement}")
            say(*(f"{indent}      {n}  {chunk[n].statement}" for n in unit.chunks if chunks))
    for item in (item for item in plan.unmapped_chunks if not chunk[item.chunk].children):
        say(f"not told: {item.chunk}  {chunk[item.chunk].statement}  ({item.reason})")
    say(*(f"could go elsewhere: {tie.chunk}  {', '.join(tie.units)}" for tie in plan.ties))
    say(*shared.finding_lines(plan.validation), *(f"tension: {t}" for t in plan.tensions))
    say("Approved." if approved else "Not approved.")


@commands.command(
    epilog=examples("plan scope harbour --words 500", "plan scope harbour --words 0 --about ''")
)
def scope(
    folder: Folder,
    words: shared.Words = None,
    about: shared.About = None,
    since: shared.Since = None,
    until: shared.Until = None,
) -> None:
    """Choose how much is told. What is not given stays as it is."""
    with opened(folder) as project:
        planning = project.planning
        planning.set_scope(planning.scope.changed(words, about, since, until))
        say(planning.scope.summary or "Everything is told.")
        if (words, about, since, until) != (None,) * 4:
            _edited(project)


@commands.command(
    epilog=examples("plan move harbour UNIT --up", "plan move harbour CHUNK --into UNIT")
)
def move(
    folder: Folder,
    name: Annotated[str, typer.Argument(metavar="ID", help="A unit, a chunk or a part.")],
    before: Annotated[str | None, typer.Option(metavar="ID", help="In front of this.")] = None,
    into: Annotated[str | None, typer.Option(metavar="ID", help="To the end of this.")] = None,
    up: Annotated[bool | None, typer.Option("--up/--down", help="By one place.")] = None,
) -> None:
    """Move a unit among the parts, a chunk among the units, or a part."""
    from ..core.plan import edits, moves

    if sum(option is not None for option in (before, into, up)) != 1 or before == name:
        raise CalamoError("Give one of --before (something else), --into, --up and --down.")

    def change(plan: "Plan") -> "Sequence[PlanEdit]":
        holders = {unit: part for part in plan.containers for unit in part.units}
        homes = {chunk: unit for unit in plan.units for chunk in unit.chunks}
        way = -1 if up else 1
        if name in homes:
            if up is not None:
                return moves.shift_chunks(plan, [name], way)
            unit = pick(homes, before, "chunk") if before else pick(plan.unit, into or "", "unit")
            return [edits.MoveChunk(chunk=name, unit=unit.id, before=before)]
        if any(part.id == name for part in plan.containers):
            if up is not None:
                return moves.shift_containers(plan, [name], way)
            if not before:
                raise CalamoError("To put a part inside the one before it: plan part --level.")
            return moves.put_containers(plan, [name], _part(plan, before).id)
        pick(holders, name, "unit")
        if up is not None:
            return moves.shift_units(plan, [name], way)
        part = pick(holders, before, "unit") if before else _part(plan, into or "")
        return moves.put([name], part, before)

    _edit(folder, change, f"{name} is already the {'first' if up else 'last'}.")


@commands.command("set", epilog=examples("plan set harbour UNIT --granularity compressed"))
def set_(
    folder: Folder,
    unit: Unit,
    granularity: Annotated[str | None, typer.Option(help="How fully it is told.")] = None,
    opening: Annotated[str | None, typer.Option(help="How it opens.")] = None,
    closing: Annotated[str | None, typer.Option(help="How it closes.")] = None,
    gaps: Annotated[str | None, typer.Option(help="The strategy for its gaps.")] = None,
    conflicts: Annotated[str | None, typer.Option(help="The strategy for its conflicts.")] = None,
    note: Annotated[str | None, typer.Option(help="For the model.")] = None,
) -> None:
    """Change how a unit is told. A value that is not known lists the choices."""
    from ..core.plan.edits import SetUnit

    fields = {"granularity": granularity, "opening": opening, "closing": closing}
    fields |= {"gaps": gaps, "conflicts": conflicts, "note": note}
    if all(value is None for value in fields.values()):
        raise CalamoError(f"Give at least one of: {', '.join(f'--{name}' for name in fields)}.")
    _edit(folder, lambda _: [validated(SetUnit, unit=unit, **fields)])


@commands.command()
def split(folder: Folder, chunk: Chunk) -> None:
    """Start a new unit at a chunk."""
    from ..core.plan.edits import SplitUnit

    _edit(folder, lambda _: [SplitUnit(chunk=chunk)])


@commands.command()
def merge(folder: Folder, unit: Unit, other: Unit) -> None:
    """Add the second unit's chunks to the first."""
    from ..core.plan.edits import MergeUnits

    _edit(folder, lambda _: [MergeUnits(unit=other, into=unit)])


@commands.command(epilog=examples("plan add harbour 'The inquiry' --at UNIT"))
def add(
    folder: Folder,
    title: str,
    at: Annotated[str | None, typer.Option(metavar="UNIT", help="It starts at this.")] = None,
) -> None:
    """Add a part: at a unit, or else empty at the end."""
    from ..core.plan.moves import add_container

    def change(plan: "Plan") -> "Sequence[PlanEdit]":
        if not title.strip():
            raise CalamoError("A part needs a title.")
        holders = {unit: part for part in plan.containers for unit in part.units}
        last = next((part for part in reversed(plan.containers) if part.level == 1), None)
        return [add_container(plan, title, pick(holders, at, "unit") if at else last, at)]

    _edit(folder, change)


@commands.command("part", epilog=examples("plan part harbour PART --title 'The storm'"))
def part_(
    folder: Folder,
    part: Part,
    title: Annotated[str | None, typer.Option(help="Its heading.")] = None,
    level: Annotated[int | None, typer.Option(help="2 puts it inside the part before.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Join it to the part before.")] = False,
) -> None:
    """Rename a part, change its level, or remove its heading."""
    from ..core.plan import edits, moves

    if remove == (title is not None or level is not None):
        raise CalamoError("Give --title or --level, or else --remove.")
    kind = edits.RemoveContainer if remove else edits.SetContainer
    fields = {"container": part, "title": title, "level": level}
    _edit(folder, lambda plan: [validated(kind, **fields, near=moves.near(_part(plan, part)))])


@commands.command(epilog=examples("plan outline harbour outline.md"))
def outline(
    folder: Folder,
    file: Annotated[Path, typer.Argument(help="A heading on each line, or - for standard input.")],
) -> None:
    """Use your own outline as the parts."""
    from ..core.plan.edits import UseOutline
    from ..core.plan.outlining import headings_in

    _edit(folder, lambda _: [UseOutline(headings=headings_in(shared.read_text(file)))])


@commands.command(epilog=examples("plan pin harbour ACT003", "plan pin harbour --matching pier"))
def pin(
    folder: Folder,
    names: Things = None,
    matching: Matching = "",
    off: Annotated[bool, typer.Option("--off", help="Let the scope decide again.")] = False,
) -> None:
    """Have chunks told whatever the scope, or bring back some that were set aside."""
    from ..core.plan.edits import Pin

    with opened(folder) as project:
        chunks = _chunks(project, names or [], matching)
        project.planning.edit(Pin(do="unpin" if off else "pin", chunks=chunks))
        _edited(project)


@commands.command(epilog=examples("plan drop harbour CHUNK --reason 'Private'"))
def drop(
    folder: Folder,
    names: Things = None,
    matching: Matching = "",
    reason: Annotated[str, typer.Option(help="Shown in the report.")] = "",
) -> None:
    """Set chunks aside, with whatever cannot be told without them."""
    from ..core.plan.edits import Drop

    with opened(folder) as project:
        project.planning.edit(Drop(chunks=_chunks(project, names or [], matching), reason=reason))
        _edited(project)


@commands.command()
def undo(folder: Folder) -> None:
    """Take back the latest change to the plan."""
    with opened(folder) as project:
        step = project.planning.undo()
    tell(f"Undone: {step[0].do}." if step else "There is no change to undo.")


@commands.command()
def redo(folder: Folder) -> None:
    """Make again the change that was last taken back."""
    with opened(folder) as project:
        step = project.planning.redo()
    tell(f"Redone: {step[0].do}." if step else "There is no change to redo.")


@commands.command()
def approve(folder: Folder) -> None:
    """Approve the plan, so that the text can be written."""
    with opened(folder) as project:
        project.approve_plan()
    tell(f"Approved. To write the text: {shared.command_line('run', '--out', folder)}")


def _part(plan: "Plan", name: str) -> "Container":
    return pick({part.id: part for part in plan.containers}, name, "part")


def _chunks(project: "Project", names: list[str], matching: str) -> list[str]:
    draft = project.planning.editor().draft
    found = [chunk for name in names for chunk in draft.chunks_of(name)]
    if not (found := found + draft.matching(matching)):
        raise CalamoError("That names no chunk. Give ids, or --matching words that occur.")
    return found


def _edit(
    folder: Path, change: "Callable[[Plan], Sequence[PlanEdit]]", otherwise: str = ""
) -> None:
    with opened(folder) as project:
        if not (changes := change(project.plan())):
            raise CalamoError(otherwise)
        project.planning.edit(*changes)
        _edited(project)


def _edited(project: "Project") -> None:
    plan = project.plan()
    tell(*shared.finding_lines(plan.validation), *shared.left_out_lines(plan.left_out))
    tell("Changed. A changed plan needs approval.")
    raise typer.Exit(Status.COMPLIANT if plan.compliant else Status.NOT_COMPLIANT)
