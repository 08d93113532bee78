"""`calamo sources`: a project's sources, the materials made of them, and corrections to those."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args, get_origin

import typer

from ..core.errors import CalamoError
from . import shared
from .console import say, table, tell
from .help import Commands
from .options import Chunk, Folder
from .shared import opened, pick, validated

if TYPE_CHECKING:
    from ..core.project.pointing import Pointer
    from ..core.sources.materials import Conflict, Materials

commands = Commands("Add and describe sources, and correct what was read.")
Listing = Literal["files", "chunks", "actors", "conflicts", "gaps", "set-aside", "corrections"]
File = Annotated[str, typer.Argument(help="Its name in `calamo sources list`.")]


@commands.command("list")
def list_(
    folder: Folder,
    what: Annotated[Listing, typer.Argument(help=", ".join(get_args(Listing)) + ".")] = "files",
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
                "", ([project.describe(c)] for c in project.main.decisions.corrections), none
            )
    with shared.consulted(folder) as project:
        return table(*_listed(project.materials(), what), none)


def _listed(materials: "Materials", what: Listing) -> tuple[str, Iterable[Iterable[object]]]:
    if what == "actors":
        rows = (
            (a.name, a.type, ", ".join(v for v in a.variants if v != a.name))
            for a in materials.actors
        )
        return "name | type | also called", rows
    if what == "set-aside":
        rows = ((a.evidence.source, a.reason, a.evidence.quote) for a in materials.set_aside)
        return "source | reason | words", rows
    if what == "conflicts":
        return "conflict | state | over | source | version", (
            (
                number,
                _standing(c, v.chunk),
                c.field,
                v.source,
                materials.chunk[v.chunk].statement,
            )
            for number, c in enumerate(materials.conflicts, 1)
            for v in c.values
        )
    if what == "gaps":
        gaps = (chunk for chunk in materials.chunks if chunk.type == "gap")
        return "time | source | gap", ((gap.time, gap.source, gap.statement) for gap in gaps)
    return "id | source | time | type | status | statement", (
        (c.id, c.source, c.time, c.type, c.epistemic_status, c.statement)
        for c in materials.chunks
        if c.evidence
    )


def _standing(conflict: "Conflict", version: str) -> str:
    if conflict.status == "open":
        return "open" + ", more reliable" * (version == conflict.recommended)
    return "believed" if version == conflict.chosen else conflict.status


@commands.command()
def show(folder: Folder, chunk: Chunk) -> None:
    """Print one chunk in full, with its evidence, as JSON.

    $ calamo sources show mill 'three arches'
    """
    with shared.consulted(folder) as project:
        say(
            project.materials()
            .chunk[shared.pointer(project).chunk(chunk)]
            .model_dump_json(indent=1)
        )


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
    from ..core.project.intake import read_files

    intake, piped = read_files([f for f in files if str(f) != "-"]), Path("-") in files
    if not (intake.files or piped):
        raise CalamoError("\n".join([*intake.problems, "There is no source to read."]))
    text = shared.read_text(Path("-")) if piped else ""
    with opened(folder) as project:
        added = (project.add_text(name, text) if piped else []) + project.add_sources(intake)
    tell(*(f"Added {source.file}, called “{source.label}” in the text." for source in added))
    _next(folder)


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
) -> None:
    """Change what is known about a source.

    $ calamo sources describe mill register.txt --label 'the parish register'
    """
    given = {"label": label, "author": author, "date": date, "title": title}
    given |= {"reliability": reliability, "date_order": date_order}
    changes = shared.at_least_one(given)
    with opened(folder) as project:
        source = pick({s.file: s for s in project.config.sources}, file, "source")
        project.update_source(validated(type(source), **source.model_dump() | changes))
    _next(folder, "Changed. ")


@commands.command()
def remove(folder: Folder, file: File) -> None:
    """Stop reading a source. Its copy stays in the folder.

    $ calamo sources remove mill letter.txt
    """
    with opened(folder) as project:
        project.remove_source(
            pick({s.file: s.file for s in project.config.sources}, file, "source")
        )
    _next(folder, "Removed. ")


@commands.command()
def correct(
    folder: Folder,
    kind: Annotated[str | None, typer.Argument(help="Leave out to list the kinds.")] = None,
    fields: Annotated[
        list[str] | None, typer.Argument(metavar="FIELD=VALUE", help="Repeat one for a list.")
    ] = None,
) -> None:
    """Correct a chunk, an actor or a conflict.

    A chunk or a conflict is given by some of its words, and an actor by name.

    $ calamo sources correct mill
    $ calamo sources correct mill correct chunk='three arches' time=1846
    $ calamo sources correct mill dismiss conflict='7 horses' reason='Two stables'
    $ calamo sources correct mill merge_actors names=Ned names=Rourke
    """
    from ..core.sources.corrections import Correction

    kinds = {c.model_fields["do"].default: c for c in get_args(get_args(Correction)[0])}
    if kind is None:
        return table("kind | fields", ((name, _usage(model)) for name, model in kinds.items()))
    model = pick(kinds, kind.replace("-", "_"), "kind of correction")
    values: dict[str, Any] = {}
    for name, equals, value in (field.partition("=") for field in fields or ()):
        if not equals or name not in model.model_fields:
            raise CalamoError(f"{name!r} is not a field with a value. Give: {_usage(model)}")
        many = _is_list(model.model_fields[name].annotation)
        values[name] = [*values.get(name, []), *filter(None, [value])] if many else value
    with opened(folder) as project:
        project.correct(validated(model, **_with_ids(shared.pointer(project), values)))
    return _next(folder, "Corrected. ")


def _with_ids(pointer: "Pointer", values: dict[str, Any]) -> dict[str, Any]:
    """Chunks and conflicts may have been given by their words."""
    for name, find in {"chunk": pointer.chunk, "conflict": pointer.conflict}.items():
        if name in values:
            values[name] = find(values[name])
        if f"{name}s" in values:
            values[f"{name}s"] = list(map(find, values[f"{name}s"]))
    if {"chosen", "conflict"} <= values.keys():
        values["chosen"] = pointer.version(values["chosen"], values["conflict"])
    return values


def _is_list(annotation: Any) -> bool:
    return any(get_origin(kind) is list for kind in (annotation, *get_args(annotation)))


def _usage(model: Any) -> str:
    fields = ((name, field) for name, field in model.model_fields.items() if name != "do")
    return " ".join(f"{name}=" if field.is_required() else f"[{name}=]" for name, field in fields)


@commands.command()
def name(
    folder: Folder,
    words: Annotated[str, typer.Argument(help="What the sources call them.")],
    name: Annotated[str, typer.Argument(help="Who they are.")],
) -> None:
    """Name someone whom the sources only describe.

    In quotations the name is added in brackets.

    $ calamo sources name mill 'the quarry owner' 'John Gale'
    """
    from ..core.sources.corrections import NameActor

    with opened(folder) as project:
        project.correct(validated(NameActor, words=words, name=name))
    _next(folder, f"“{words}” is now {name}. ")


@commands.command()
def settle(
    folder: Folder,
    version: Annotated[str, typer.Argument(help="Some words of the version to believe.")],
    reason: Annotated[str, typer.Option(help="Why. It goes in the journal.")],
) -> None:
    """Settle a conflict. The other versions become a footnote.

    $ calamo sources settle mill '7 horses' --reason 'The register was kept on the day.'
    """
    from ..core.sources.corrections import SettleConflict

    with opened(folder) as project:
        pointer = shared.pointer(project)
        chosen = pointer.chunk(version, pointer.materials.disputes, "disputed chunk")
        for conflict in pointer.materials.disputes[chosen]:
            project.correct(
                validated(SettleConflict, conflict=conflict.id, chosen=chosen, reason=reason)
            )
    _next(folder, f"Believed: {pointer.label(chosen)}\n")


@commands.command()
def prefer(
    folder: Folder,
    file: File,
    reason: Annotated[str | None, typer.Option(help="Without one, they are only listed.")] = None,
) -> None:
    """Settle every open conflict in favour of one source.

    $ calamo sources prefer mill register.txt
    $ calamo sources prefer mill register.txt --reason 'It was kept on the day.'
    """
    from ..core.sources.corrections import PreferSource
    from ..core.sources.preferring import settled_by

    with opened(folder) as project:
        materials = project.materials()
        if not (found := settled_by(materials, pick(materials.source, file, "source").file)):
            raise CalamoError(f"Preferring {file} would settle no open conflict.")
        rows = (
            (number, "told" if v.value == own.value else "footnote", v.source, v.words or v.value)
            for number, (c, own) in enumerate(found, 1)
            for v in c.values
        )
        table("conflict | becomes | source | version", rows)
        if reason is None:
            return tell("Nothing is settled yet. To settle these, add --reason.")
        conflicts = [conflict.id for conflict, _ in found]
        project.correct(validated(PreferSource, source=file, conflicts=conflicts, reason=reason))
    return _next(folder, "Settled. ")


@commands.command()
def undo(folder: Folder) -> None:
    """Take back the latest correction.

    $ calamo sources undo mill
    """
    with opened(folder) as project:
        undone = project.undo_correction()
    tell(f"Undone: {project.describe(undone)}" if undone else "There is no correction to undo.")


def _next(folder: Path, done: str = "") -> None:
    tell(f"{done}To update the text: {shared.command_line('run', '--out', folder)}")
