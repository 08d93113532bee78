"""`calamo sources`: a project's sources, the materials made of them, and corrections to those."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args, get_origin

import typer

from ..core.errors import CalamoError
from . import shared
from .console import say, table, tell
from .shared import Folder, examples, opened, pick, validated

if TYPE_CHECKING:
    from ..core.sources.materials import Materials

commands = shared.group("List, add and describe sources, and correct what was read in them.")
Listing = Literal["files", "chunks", "actors", "conflicts", "gaps", "set-aside", "corrections"]
File = Annotated[str, typer.Argument(help="The source's file name in the project.")]


@commands.command("list", epilog=examples("sources list harbour conflicts"))
def list_(folder: Folder, what: Annotated[Listing, typer.Argument()] = "files") -> None:
    """List the files, or something that was found in them."""
    with opened(folder, write=False) as project:
        if what == "files":
            sources = project.config.sources
            return table((s.file, s.label, s.author, s.date, s.reliability) for s in sources)
        if what == "corrections":
            return say(*map(project.describe, project.main.decisions.corrections))
    with shared.consulted(folder) as project:
        return table(_rows(project.materials(), what))


def _rows(materials: "Materials", what: Listing) -> Iterable[Iterable[object]]:
    if what == "actors":
        return ((a.id, a.type, a.name, ", ".join(a.variants)) for a in materials.actors)
    if what == "set-aside":
        return ((a.evidence.source, a.reason, a.evidence.quote) for a in materials.set_aside)
    if what == "conflicts":
        return (
            (c.id, c.status, c.field, v.chunk, v.source, materials.chunk[v.chunk].statement)
            for c in materials.conflicts
            for v in c.values
        )
    if what == "gaps":
        gaps = (chunk for chunk in materials.chunks if chunk.type == "gap")
        return ((gap.id, gap.time, gap.gap_reason, gap.statement) for gap in gaps)
    told = (chunk for chunk in materials.chunks if chunk.evidence)
    return ((c.id, c.source, c.time, c.type, c.epistemic_status, c.statement) for c in told)


@commands.command()
def show(folder: Folder, chunk: str) -> None:
    """Print one chunk in full, with its evidence, as JSON."""
    with shared.consulted(folder) as project:
        say(pick(project.materials().chunk, chunk, "chunk").model_dump_json(indent=1))


@commands.command(
    epilog=examples("sources add harbour minutes.pdf", "sources add harbour - --name interview")
)
def add(
    folder: Folder,
    files: Annotated[list[Path], typer.Argument(help="Files, folders, or - for standard input.")],
    name: Annotated[str, typer.Option(help="For the text on standard input.")] = "pasted text",
) -> None:
    """Add sources."""
    from ..core.project.intake import read_files

    intake, piped = read_files([f for f in files if str(f) != "-"]), Path("-") in files
    if not (intake.files or piped):
        raise CalamoError("\n".join([*intake.problems, "There is no source to read."]))
    text = shared.read_text(Path("-")) if piped else ""
    with opened(folder) as project:
        added = (project.add_text(name, text) if piped else []) + project.add_sources(intake)
    tell(*(f"Added {source.file}, called “{source.label}” in the text." for source in added))


@commands.command(epilog=examples('sources describe harbour letter.txt --author "Anne Whitlock"'))
def describe(
    folder: Folder,
    file: File,
    label: Annotated[str | None, typer.Option(help="Its name in the prose.")] = None,
    author: Annotated[str | None, typer.Option(help='Who "I" is.')] = None,
    date: Annotated[str | None, typer.Option(help="When it was written.")] = None,
    title: str | None = None,
    reliability: Literal["high", "medium", "low"] | None = None,
    date_order: Literal["dmy", "mdy", "open"] | None = None,
) -> None:
    """Change what is known about a source."""
    given = {"label": label, "author": author, "date": date, "title": title}
    given |= {"reliability": reliability, "date_order": date_order}
    with opened(folder) as project:
        source = pick({s.file: s for s in project.config.sources}, file, "source")
        changes = {key: value for key, value in given.items() if value is not None}
        project.update_source(validated(type(source), **source.model_dump() | changes))


@commands.command()
def remove(folder: Folder, file: File) -> None:
    """Stop reading a source. Its copy stays in the folder."""
    with opened(folder) as project:
        project.remove_source(
            pick({s.file: s.file for s in project.config.sources}, file, "source")
        )


@commands.command(
    epilog=examples(
        "sources correct harbour",
        "sources correct harbour correct chunk=CHUNK time=1871-03",
        'sources correct harbour settle conflict=ID chosen=CHUNK reason="He counted them."',
        "sources correct harbour merge_actors names=Ned names=Rourke",
    )
)
def correct(
    folder: Folder,
    kind: Annotated[str | None, typer.Argument(help="Leave out to list the kinds.")] = None,
    fields: Annotated[
        list[str] | None, typer.Argument(metavar="[FIELD=VALUE]...", help="Repeat one for a list.")
    ] = None,
) -> None:
    """Correct a chunk, an actor or a conflict."""
    from ..core.sources.corrections import Correction

    kinds = {c.model_fields["do"].default: c for c in get_args(get_args(Correction)[0])}
    if kind is None:
        return table((name, _usage(model)) for name, model in kinds.items())
    model = pick(kinds, kind.replace("-", "_"), "kind of correction")
    values: dict[str, Any] = {}
    for name, equals, value in (field.partition("=") for field in fields or ()):
        if not equals or name not in model.model_fields:
            raise CalamoError(f"{name!r} is not a field with a value. Give: {_usage(model)}")
        many = _is_list(model.model_fields[name].annotation)
        values[name] = [*values.get(name, []), *filter(None, [value])] if many else value
    with opened(folder) as project:
        project.correct(validated(model, **values))
    return tell("Corrected.")


def _is_list(annotation: Any) -> bool:
    return any(get_origin(kind) is list for kind in (annotation, *get_args(annotation)))


def _usage(model: Any) -> str:
    fields = ((name, field) for name, field in model.model_fields.items() if name != "do")
    return " ".join(f"{name}=" if field.is_required() else f"[{name}=]" for name, field in fields)


@commands.command(epilog=examples('sources name fire "the King" "Charles II"'))
def name(folder: Folder, words: str, name: str) -> None:
    """Name someone whom the sources only describe. In quotations the name is added in brackets."""
    from ..core.sources.corrections import NameActor

    with opened(folder) as project:
        project.correct(validated(NameActor, words=words, name=name))
    tell(f"“{words}” is now {name}.")


@commands.command(
    epilog=examples(
        "sources prefer outage alerts.csv", 'sources prefer outage alerts.csv --reason "Automatic."'
    )
)
def prefer(
    folder: Folder,
    file: File,
    reason: Annotated[str | None, typer.Option(help="Without one, they are only listed.")] = None,
) -> None:
    """Settle every open conflict in favour of one source. Other versions become footnotes."""
    from ..core.sources.corrections import PreferSource
    from ..core.sources.preferring import settled_by

    with opened(folder) as project:
        materials = project.materials()
        if not (found := settled_by(materials, pick(materials.source, file, "source").file)):
            raise CalamoError(f"Preferring {file} would settle no open conflict.")
        table(
            (c.id, "told" if v.value == own.value else "footnote", v.source, v.words or v.value)
            for c, own in found
            for v in c.values
        )
        if reason is None:
            return tell("Nothing is settled yet. To settle these, add --reason.")
        conflicts = [conflict.id for conflict, _ in found]
        project.correct(validated(PreferSource, source=file, conflicts=conflicts, reason=reason))
    return tell("Settled.")


@commands.command()
def undo(folder: Folder) -> None:
    """Take back the latest correction."""
    with opened(folder) as project:
        undone = project.undo_correction()
    tell(f"Undone: {project.describe(undone)}" if undone else "There is no correction to undo.")
