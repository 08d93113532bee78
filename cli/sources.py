"""`calamo sources`: a project's sources, the materials made of them, and corrections to those."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from . import citations, corrections, shared
from .console import say, table, tell
from .help import Commands
from .options import Chunk, File, Folder
from .shared import opened, pick, validated

if TYPE_CHECKING:
    from ..core.api.projects import Project
    from ..core.api.records import Conflict, Materials, Source

commands = Commands("Add and describe sources, and correct what was read.")
Listing = Literal[
    "files", "chunks", "actors", "merges", "events", "conflicts", "gaps", "set-aside", "corrections"
]  # fmt: skip


@commands.command("list")
def list_(
    folder: Folder,
    what: Annotated[
        Listing, typer.Argument(metavar="WHAT", help=", ".join(get_args(Listing)) + ".")
    ] = "files",
) -> None:
    """List the files, or what was found in them.

    $ calamo sources list mill
    $ calamo sources list mill conflicts
    """
    none = "There are none."
    with opened(folder, write=False) as project:
        if what == "files":
            rows = (
                (s.file, s.label, s.author, s.date, s.reliability) for s in project.config.sources
            )
            return table("file | called | author | date | reliability", rows, none)
        if what == "corrections":
            return table(
                "",
                ([project.archive.describe(c)] for c in project.main.decisions.corrections),
                none,
            )
        return table(*_listed(project.materials(), what), none)


def _listed(materials: "Materials", what: Listing) -> tuple[str, Iterable[Iterable[object]]]:
    if what == "actors":
        rows = (
            (a.name, a.type, ", ".join(v for v in a.variants if v != a.name))
            for a in materials.actors
        )
        return "name | type | also called", rows
    if what == "merges":
        rows = ((m.name, m.person, m.status, m.reason) for m in materials.merges)
        return "name | person | state | why", rows
    if what == "set-aside":
        rows = ((a.evidence.source, a.reason, a.evidence.quote) for a in materials.set_aside)
        return "source | reason | words", rows
    if what == "events":
        return "event | source | words", (
            (number, evidence.source, evidence.quote)
            for number, event in enumerate(materials.events, 1)
            for name in event
            for evidence in materials.chunk[name].evidence
        )
    if what == "conflicts":
        return "conflict | state | over | source | version", (
            (
                number,
                _standing(conflict, {version.chunk for version in side}),
                conflict.field,
                ", ".join(dict.fromkeys(version.source for version in side)),
                materials.chunk[side[0].chunk].statement,
            )
            for number, conflict in enumerate(materials.conflicts, 1)
            for side in conflict.sides
        )
    if what == "gaps":
        gaps = (chunk for chunk in materials.chunks if chunk.type == "gap")
        return "time | source | gap", ((gap.time, gap.source, gap.statement) for gap in gaps)
    return "id | source | time | type | status | statement", (
        (c.id, c.source, c.time, c.type, c.epistemic_status, c.statement)
        for c in materials.chunks
        if c.evidence
    )


def _standing(conflict: "Conflict", side: set[str]) -> str:
    if conflict.status == "open":
        return conflict.state + (", more reliable" if conflict.recommended in side else "")
    return "believed" if conflict.chosen in side else conflict.status


@commands.command()
def show(folder: Folder, chunk: Chunk) -> None:
    """Print one fact in full, with its evidence, as JSON.

    $ calamo sources show mill 'three arches'
    """
    with opened(folder, write=False) as project:
        name = shared.pointer(project).chunk(chunk)
        say(project.materials().chunk[name].model_dump_json(indent=1))


@commands.command()
def add(
    folder: Folder,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="Files, folders, or - for standard input.")
    ],
    name: Annotated[
        str, typer.Option(help="What to call the text on standard input.")
    ] = "pasted text",
) -> None:
    """Add sources.

    $ calamo sources add mill minutes.pdf
    $ calamo sources add mill - --name interview < notes
    """
    from ..core.api.projects import read_files

    intake, piped = read_files([f for f in files if str(f) != "-"]), Path("-") in files
    if not piped:
        intake.require_files()
    text = shared.read_text(Path("-")) if piped else ""
    with opened(folder) as project:
        added = (project.sources.add_text(name, text) if piped else []) + project.sources.add(
            intake
        )
    tell(*(f"Added {source.file}, called “{source.label}” in the text." for source in added))
    shared.tell_changed(folder)


@commands.command()
def describe(
    folder: Folder,
    file: File,
    label: Annotated[str | None, typer.Option(help="Its name in the prose.")] = None,
    author: Annotated[str | None, typer.Option(help='Who "I" is.')] = None,
    date: Annotated[str | None, typer.Option(metavar="DATE", help="When it was written.")] = None,
    title: Annotated[str | None, typer.Option(help="Its own title.")] = None,
    reliability: Annotated[
        Literal["high", "medium", "low"] | None,
        typer.Option(metavar="high|medium|low", help="How far it can be trusted."),
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy", "open"] | None,
        typer.Option(metavar="dmy|mdy|open", help="How to read 03/04/2021."),
    ] = None,
    zone: Annotated[
        str | None, typer.Option(help="The time zone of its hours: Europe/Rome, CET, UTC+2.")
    ] = None,
) -> None:
    """Change what is known about a source.

    $ calamo sources describe mill register.txt --label 'the parish register'
    """
    given = {"label": label, "author": author, "date": date, "title": title}
    given |= {"reliability": reliability, "date_order": date_order, "zone": zone}
    changes = shared.at_least_one(given)
    with opened(folder) as project:
        source = _source(project, file)
        project.sources.update(validated(type(source), **source.model_dump() | changes))
    shared.tell_changed(folder, "Changed. ")


@commands.command()
def reading(
    folder: Folder,
    file: File,
    edit: Annotated[bool, typer.Option("--edit", help="Correct it in your editor.")] = False,
    new: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Replace it with this text; - for standard input."
        ),
    ] = None,
) -> None:
    """Print or correct what OCR read in a scan.

    It marks a doubt with [?]. Delete the mark to confirm the word.

    $ calamo sources reading mill cutting.jpg --edit
    """
    from ..core.api.projects import own_editor

    with ExitStack() as editing, opened(folder, write=edit or new is not None) as project:
        text = project.sources.reading(name := _source(project, file).file)
        if not (edit or new):
            return say(text.rstrip())
        by_hand = own_editor.edited(text.rstrip(), project.folder)
        text = shared.read_text(new) if new else editing.enter_context(by_hand)
        project.sources.correct_reading(name, text)
    return shared.tell_changed(folder, "Corrected. ")


@commands.command()
def remove(folder: Folder, file: File) -> None:
    """Stop reading a source. Its copy stays in the folder.

    $ calamo sources remove mill letter.txt
    """
    with opened(folder) as project:
        project.sources.remove(_source(project, file).file)
    shared.tell_changed(folder, "Removed. ")


def _source(project: "Project", file: str) -> "Source":
    return pick({source.file: source for source in project.config.sources}, file, "source")


commands.add_typer(citations.commands)
commands.add_typer(corrections.commands)
