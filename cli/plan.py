"""`calamo plan`: read, change and approve a project's plan."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..core.errors import CalamoError
from . import shared
from .console import Status, say, tell
from .shared import Folder, Unit, examples, opened, pick, validated

if TYPE_CHECKING:
    from ..core.plan.model import Plan

commands = shared.group("Read, change and approve the plan.")


@commands.command()
def show(
    folder: Folder,
    chunks: Annotated[bool, typer.Option("--chunks", help="All of each unit's chunks.")] = False,
) -> None:
    """Print the parts and their units, in order."""
    with shared.consulted(folder) as project:
        plan, chunk = project.plan(), project.materials().chunk
        approved = project.is_approved(plan)
    for container in plan.containers:
        say(f"{container.id}  {container.title}")
        for unit in map(plan.unit.__getitem__, container.units):
            say(f"  {unit.id}  {unit.granularity:10}  {chunk[unit.nucleus].statement}")
            say(*(f"      {name}  {chunk[name].statement}" for name in unit.chunks if chunks))
    dropped = (item for item in plan.unmapped_chunks if not chunk[item.chunk].children)
    say(*(f"not told: {item.chunk}  {item.reason}" for item in dropped))
    say(*shared.finding_lines(plan.validation), *(f"tension: {t}" for t in plan.tensions))
    say("Approved." if approved else "Not approved.")


@commands.command(
    epilog=examples("plan move harbour UNIT --up", "plan move harbour UNIT --before OTHER")
)
def move(
    folder: Folder,
    unit: Unit,
    before: Annotated[str | None, typer.Option(metavar="UNIT", help="In front of this.")] = None,
    into: Annotated[str | None, typer.Option(metavar="PART", help="To the end of this.")] = None,
    up: Annotated[bool | None, typer.Option("--up/--down", help="By one place.")] = None,
) -> None:
    """Move a unit."""
    from ..core.plan.edits import MoveUnit, step

    if sum(option is not None for option in (before, into, up)) != 1 or before == unit:
        raise CalamoError("Give one of --before (another unit), --into, --up and --down.")
    with opened(folder) as project:
        plan = project.plan()
        homes = {name: part for part in plan.containers for name in part.units}
        pick(homes, unit, "unit")
        if before is not None:
            edit = MoveUnit(unit=unit, container=pick(homes, before, "unit").id, before=before)
        elif into is not None:
            parts = {part.id: part.id for part in plan.containers}
            edit = MoveUnit(unit=unit, container=pick(parts, into, "part"))
        elif not (edit := step(plan, unit, -1 if up else 1)):
            raise CalamoError(f"{unit} is already the {'first' if up else 'last'} unit.")
        _edited(project.edit_plan(edit))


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
    with opened(folder) as project:
        _edited(project.edit_plan(validated(SetUnit, unit=unit, **fields)))


@commands.command()
def undo(folder: Folder) -> None:
    """Take back the latest change to the plan."""
    with opened(folder) as project:
        undone = project.undo_plan_edit()
    tell(f"Undone: {undone.do} {undone.unit}" if undone else "There is no change to undo.")


@commands.command()
def approve(folder: Folder) -> None:
    """Approve the plan, so that the text can be written."""
    with opened(folder) as project:
        project.approve_plan()
    tell(f"Approved. To write the text: {shared.command_line('run', '--out', folder)}")


def _edited(plan: "Plan") -> None:
    tell(*shared.finding_lines(plan.validation), "Changed. A changed plan needs approval.")
    raise typer.Exit(Status.COMPLIANT if plan.compliant else Status.NOT_COMPLIANT)
