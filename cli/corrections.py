"""The `calamo sources` commands that correct what was read."""

from typing import TYPE_CHECKING, Annotated, Any, get_args, get_origin

import typer

from ..core.api import CalamoError
from . import shared
from .console import table, tell
from .help import Commands
from .options import File, Folder
from .shared import opened, pick, validated

if TYPE_CHECKING:
    from ..core.api.projects import Pointer

commands = Commands()


@commands.command()
def correct(
    folder: Folder,
    kind: Annotated[str | None, typer.Argument(help="Leave out to list the kinds.")] = None,
    fields: Annotated[
        list[str] | None, typer.Argument(metavar="FIELD=VALUE", help="Repeat one for a list.")
    ] = None,
) -> None:
    """Correct a fact, a person, an event or a conflict.

    A fact or a conflict is given by some of its words, and a person by name.

    $ calamo sources correct mill
    $ calamo sources correct mill correct chunk='three arches' time=1846
    $ calamo sources correct mill dismiss conflict='7 horses' reason='Two stables'
    $ calamo sources correct mill merge_actors names=Ned names=Rourke
    $ calamo sources correct mill join_events chunks='three arches' chunks='a bridge'
    """
    from ..core.api.records import Correction, typed_time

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
        if "time" in values:
            values["time"] = typed_time(values["time"], project.language)
        project.correct(validated(model, **_with_ids(shared.pointer(project), values)))
    return shared.tell_changed(folder, "Corrected. ")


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

    $ calamo sources name mill 'a boy' 'Tom Vane'
    """
    from ..core.api.records import corrections

    with opened(folder) as project:
        project.correct(validated(corrections.NameActor, words=words, name=name))
    shared.tell_changed(folder, f"“{words}” is now {name}. ")


@commands.command()
def confirm(
    folder: Folder,
    refused: Annotated[
        list[str] | None,
        typer.Option("--except", metavar="NAME", help="A name that is someone else. Repeatable."),
    ] = None,
) -> None:
    """Confirm the names that Calamo joined, or proposes to join, in one go.

    `calamo sources list DIR merges` shows them.

    $ calamo sources confirm mill
    """
    from ..core.api.records import corrections

    with opened(folder) as project:
        merges = {merge.name: merge.key for merge in project.materials().unreviewed}
        different = [pick(merges, name, "merged name") for name in refused or ()]
        same = [key for key in merges.values() if key not in different]
        if not merges:
            return tell("There are no merges to check.")
        project.correct(corrections.ReviewMerges(same=same, different=different))
    return shared.tell_changed(folder, f"Confirmed {len(same)} and refused {len(different)}. ")


@commands.command()
def settle(
    folder: Folder,
    version: Annotated[str, typer.Argument(help="Some words of the version to believe.")],
    reason: Annotated[str | None, typer.Option(help="Why. It goes in the journal.")] = None,
) -> None:
    """Settle a conflict. The other versions become a footnote.

    $ calamo sources settle mill '7 horses' --reason 'The register was kept on the day.'
    """
    from ..core.api.records import corrections

    with opened(folder) as project:
        pointer = shared.pointer(project)
        chosen = pointer.chunk(version, pointer.materials.disputes, "disputed fact")
        for conflict in pointer.materials.disputes[chosen]:
            project.correct(
                validated(
                    corrections.SettleConflict, conflict=conflict.id, chosen=chosen, reason=reason
                )
            )
    shared.tell_changed(folder, f"Believed: {pointer.label(chosen)}\n")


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
    from ..core.api.records import corrections, settled_by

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
        project.correct(
            validated(corrections.PreferSource, source=file, conflicts=conflicts, reason=reason)
        )
    return shared.tell_changed(folder, "Settled. ")


@commands.command()
def undo(folder: Folder) -> None:
    """Take back the latest correction.

    $ calamo sources undo mill
    """
    with opened(folder) as project:
        undone = project.correctable().undo()
    tell(
        f"Undone: {project.archive.describe(undone)}"
        if undone
        else "There is no correction to undo."
    )


@commands.command()
def redo(folder: Folder) -> None:
    """Make again the correction that was last taken back.

    $ calamo sources redo mill
    """
    with opened(folder) as project:
        redone = project.correctable().redo()
    tell(
        f"Redone: {project.archive.describe(redone)}"
        if redone
        else "There is no correction to redo."
    )
