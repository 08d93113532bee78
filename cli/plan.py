"""`calamo plan`: read, change and approve a project's plan."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Argument, Option

from ..core.errors import CalamoError
from . import options, shared
from .console import Status, say, tell
from .help import Commands
from .options import Chunk, Folder, Unit
from .shared import command_line, opened, validated

if TYPE_CHECKING:
    from ..core.plan.edits import PlanEdit
    from ..core.plan.model import Container
    from ..core.project.pointing import Pointer
    from ..core.project.project import Project

commands = Commands(
    """Read, change and approve the plan.

    The plan is the order of telling: parts hold units, and units hold chunks of the sources.
    """
)
THING = "A unit's number, a part's title, or some words of a chunk."
Things = Annotated[list[str] | None, Argument(metavar="WHAT", help=f"{THING} Or an actor's name.")]
Matching = Annotated[str, Option(help="Every chunk with these words.")]


@commands.command()
def show(
    folder: Folder,
    chunks: Annotated[bool, Option("--chunks", help="With all of each unit's chunks.")] = False,
) -> None:
    """Print the plan, then what it leaves out, most important first.

    $ calamo plan show mill --chunks
    """
    with opened(folder, write=False) as project:
        pointer = shared.pointer(project)
        plan, chunk, number = pointer.plan, pointer.materials.chunk, pointer.numbers
        for part in plan.containers:
            indent = "  " * (part.level - 1)
            say(f"{indent}{part.title or '(no heading)'}")
            for unit in map(plan.unit.__getitem__, part.units):
                told = chunk[unit.nucleus].statement
                say(f"{indent}{number[unit.id]:>4}  {unit.granularity:10}  {told}")
                say(*(f"{indent}        - {chunk[n].statement}" for n in unit.chunks if chunks))
        for item in (item for item in plan.unmapped_chunks if not chunk[item.chunk].children):
            say(f"Not told: {chunk[item.chunk].statement} ({item.reason})")
        for tie in plan.ties:
            units = " or ".join(str(number[name]) for name in tie.units if name in number)
            say(f"Could go in unit {units}: {chunk[tie.chunk].statement}")
        say(*shared.finding_lines(project, plan.validation))
        say(*(f"Tension: {tension}" for tension in plan.tensions))
        say("Approved." if project.is_approved(plan) else "Not approved.")


@commands.command()
def approve(folder: Folder) -> None:
    """Approve the plan, so that the text can be written.

    $ calamo plan approve mill
    """
    with opened(folder) as project:
        project.approve_plan()
    tell(f"Approved. To write the text: {command_line('run', '--out', folder)}")


@commands.command()
def scope(
    folder: Folder,
    words: options.Words = None,
    about: options.About = None,
    since: options.Since = None,
    until: options.Until = None,
) -> None:
    """Choose how much is told. What is not given stays as it is.

    $ calamo plan scope mill --words 120
    $ calamo plan scope mill --words 0 --about bridge
    """
    with opened(folder) as project:
        planning = project.planning
        planning.set_scope(planning.scope.changed(words, about, since, until))
        say(planning.scope.summary or "Everything is told.")
        if (words, about, since, until) != (None,) * 4:
            _edited(project)


@commands.command()
def move(
    folder: Folder,
    what: Annotated[str, Argument(help=THING)],
    before: Annotated[str | None, Option(metavar="WHAT", help="In front of this.")] = None,
    into: Annotated[str | None, Option(metavar="WHAT", help="To the end of this.")] = None,
    up: Annotated[bool | None, Option("--up/--down", help="By one place.")] = None,
) -> None:
    """Move a unit, a part or a chunk.

    $ calamo plan move mill 8 --before 7
    $ calamo plan move mill 'three arches' --into 3
    """
    from ..core.plan import edits, moves

    if sum(option is not None for option in (before, into, up)) != 1 or before == what:
        raise CalamoError("Give one of --before (something else), --into, --up and --down.")

    def change(pointer: "Pointer") -> "Sequence[PlanEdit]":
        plan, name, way = pointer.plan, pointer.anything(what), -1 if up else 1
        homes = {chunk: unit.id for unit in plan.units for chunk in unit.chunks}
        if name in homes:
            if up is not None:
                return moves.shift_chunks(plan, [name], way)
            follower = pointer.chunk(before, homes) if before else None
            unit = homes[follower] if follower else pointer.unit(into or "")
            return [edits.MoveChunk(chunk=name, unit=unit, before=follower)]
        if name in plan.unit:
            if up is not None:
                return moves.shift_units(plan, [name], way)
            follower = pointer.unit(before) if before else None
            part = _holder(pointer, follower) if follower else _part(pointer, into or "")
            return moves.put([name], part, follower)
        if all(part.id != name for part in plan.containers):
            raise CalamoError(f"“{what}” is not a unit, a part or a chunk that is told.")
        if up is not None:
            return moves.shift_containers(plan, [name], way)
        if not before:
            raise CalamoError("To put a part inside the one before it: calamo plan part --level.")
        return moves.put_containers(plan, [name], pointer.part(before))

    _edit(folder, change, f"That is already the {'first' if up else 'last'}.")


def _choice(*values: str) -> Any:
    listed = f"{', '.join(values[:-1])} or {values[-1]}."
    return Option(metavar="HOW", help=listed, autocompletion=lambda: list(values))


@commands.command("set")
def set_(
    folder: Folder,
    unit: Unit,
    granularity: Annotated[str | None, _choice("expanded", "standard", "compressed")] = None,
    opening: Annotated[str | None, _choice("date", "entry", "direct")] = None,
    closing: Annotated[
        str | None, _choice("implicit", "conclusion", "pointer", "suspension")
    ] = None,
    gaps: Annotated[
        str | None, _choice("explicit_acknowledgment", "structural_placeholder", "contextual_note")
    ] = None,
    conflicts: Annotated[str | None, _choice("present_alternatives", "flag_and_defer")] = None,
    note: Annotated[str | None, Option(help="For the model.")] = None,
) -> None:
    """Change how a unit is told.

    $ calamo plan set mill 1 --granularity compressed
    """
    from ..core.plan.edits import SetUnit

    fields = {"granularity": granularity, "opening": opening, "closing": closing}
    given = shared.at_least_one(fields | {"gaps": gaps, "conflicts": conflicts, "note": note})
    _edit(folder, lambda pointer: [validated(SetUnit, unit=pointer.unit(unit), **given)])


@commands.command()
def split(folder: Folder, chunk: Chunk) -> None:
    """Start a new unit at a chunk.

    $ calamo plan split mill 'raised the alarm'
    """
    from ..core.plan.edits import SplitUnit

    _edit(folder, lambda pointer: [SplitUnit(chunk=pointer.chunk(chunk))])


@commands.command()
def merge(
    folder: Folder, unit: Unit, other: Annotated[str, Argument(help="The unit that joins it.")]
) -> None:
    """Join two units.

    $ calamo plan merge mill 7 8
    """
    from ..core.plan.edits import MergeUnits

    _edit(folder, lambda pointer: [MergeUnits(unit=pointer.unit(other), into=pointer.unit(unit))])


@commands.command()
def add(
    folder: Folder,
    title: Annotated[str, Argument(help="Its heading.")],
    at: Annotated[str | None, Option(metavar="UNIT", help="It starts at this unit.")] = None,
) -> None:
    """Add a part: at a unit, or else empty at the end.

    $ calamo plan add mill 'The fire' --at 6
    """
    from ..core.plan.moves import add_container

    def change(pointer: "Pointer") -> "Sequence[PlanEdit]":
        if not title.strip():
            raise CalamoError("A part needs a title.")
        plan, unit = pointer.plan, pointer.unit(at) if at else None
        last = next((part for part in reversed(plan.containers) if part.level == 1), None)
        return [add_container(plan, title, _holder(pointer, unit) if unit else last, unit)]

    _edit(folder, change)


@commands.command("part")
def part_(
    folder: Folder,
    part: Annotated[str, Argument(help="Its title, or some of it.")],
    title: Annotated[str | None, Option(help="Its new heading.")] = None,
    level: Annotated[int | None, Option(metavar="N", help="2 puts it in the part before.")] = None,
    remove: Annotated[bool, Option("--remove", help="Join it to the part before.")] = False,
) -> None:
    """Rename a part, change its level, or remove its heading.

    $ calamo plan part mill 1843 --title 'The flood'
    """
    from ..core.plan import edits, moves

    if remove == (title is not None or level is not None):
        raise CalamoError("Give --title or --level, or else --remove.")

    def change(pointer: "Pointer") -> "Sequence[PlanEdit]":
        kind, found = edits.RemoveContainer if remove else edits.SetContainer, _part(pointer, part)
        return [
            validated(kind, container=found.id, title=title, level=level, near=moves.near(found))
        ]

    _edit(folder, change)


@commands.command()
def outline(
    folder: Folder,
    file: Annotated[Path, Argument(help="A heading on each line, or - for standard input.")],
) -> None:
    """Use your own outline as the parts.

    $ calamo plan outline mill outline.md
    """
    from ..core.plan.edits import UseOutline
    from ..core.plan.outlining import headings_in

    _edit(folder, lambda _: [validated(UseOutline, headings=headings_in(shared.read_text(file)))])


@commands.command()
def pin(
    folder: Folder,
    names: Things = None,
    matching: Matching = "",
    off: Annotated[bool, Option("--off", help="Let the scope decide again.")] = False,
) -> None:
    """Have something told whatever the scope, or bring it back.

    $ calamo plan pin mill 'Lady Ferrand'
    $ calamo plan pin mill --matching horses
    """
    from ..core.plan.edits import Pin

    do: Literal["pin", "unpin"] = "unpin" if off else "pin"
    _edit(folder, lambda pointer: [Pin(do=do, chunks=pointer.chunks(names or [], matching))])


@commands.command()
def drop(
    folder: Folder,
    names: Things = None,
    matching: Matching = "",
    reason: Annotated[str, Option(help="Shown in the report.")] = "",
) -> None:
    """Leave something out, with whatever cannot be told without it.

    $ calamo plan drop mill 'the toll' --reason 'Only an opinion'
    """
    from ..core.plan.edits import Drop

    _edit(
        folder, lambda pointer: [Drop(chunks=pointer.chunks(names or [], matching), reason=reason)]
    )


@commands.command()
def undo(folder: Folder) -> None:
    """Take back the latest change to the plan.

    $ calamo plan undo mill
    """
    with opened(folder) as project:
        step = project.planning.undo()
    tell(f"Undone: {step[0].do}." if step else "There is no change to undo.")


@commands.command()
def redo(folder: Folder) -> None:
    """Make again the change that was last taken back.

    $ calamo plan redo mill
    """
    with opened(folder) as project:
        step = project.planning.redo()
    tell(f"Redone: {step[0].do}." if step else "There is no change to redo.")


def _part(pointer: "Pointer", words: str) -> "Container":
    name = pointer.part(words)
    return next(part for part in pointer.plan.containers if part.id == name)


def _holder(pointer: "Pointer", unit: str) -> "Container":
    return next(part for part in pointer.plan.containers if unit in part.units)


def _edit(
    folder: Path, change: "Callable[[Pointer], Sequence[PlanEdit]]", otherwise: str = ""
) -> None:
    with opened(folder) as project:
        if not (changes := change(shared.pointer(project))):
            raise CalamoError(otherwise)
        project.planning.edit(*changes)
        _edited(project)


def _edited(project: "Project") -> None:
    plan = project.plan()
    tell(*shared.finding_lines(project, plan.validation))
    tell(*shared.left_out_lines(project, plan.left_out))
    if not plan.compliant:
        back = command_line("plan", "undo", project.folder)
        tell(f"Changed, and now it cannot be approved. To take back an edit: {back}")
        raise typer.Exit(Status.NOT_COMPLIANT)
    tell(f"Changed. To approve and write it: {command_line('run', '--out', project.folder)}")
