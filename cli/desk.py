"""The `calamo text` commands that treat the text as a whole."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.api import CalamoError, count, expanded
from . import shared
from .console import Status, is_interactive, say, tell, typed
from .options import Folder, Unit
from .shared import command_line, opened
from .text import commands, reading, revising, writing_model

if TYPE_CHECKING:
    from ..core.api.desk import TextChange


def _show(changes: "list[TextChange]") -> None:
    from ..core.api.desk import marked

    for change in changes:
        say(f"{change.label}:", f"    {marked(change.before, change.after)}")


def _confirmed(question: str) -> bool:
    return (typed(f"{question} [y/N] ") or "").lower() in {"y", "yes"}


@commands.command("import")
def import_(
    folder: Folder,
    file: Annotated[Path, typer.Argument(help="The edited text: Markdown, DOCX or ODT.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what differs.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Undo what changed here since the copy was made.")
    ] = False,
) -> None:
    """Take back the whole text, edited elsewhere.

    What changed is shown and checked. Notes, pictures and formatting are not taken in.

    $ calamo text import mill mill.docx
    $ calamo text import mill mill/text.md --dry-run
    """
    from ..core.api.desk import Desk

    with (reading if dry_run else revising)(folder) as writing:
        copy = Desk(writing).compare(expanded(file), replace)
        _show(copy.changes)
        tell(f"{file.name}: {count(len(copy.changes), 'change')}.")
        if copy.later:
            tell(
                f"It was made from an earlier text, and {count(len(copy.later), 'later change')} "
                "will stay. --replace takes the file as it is."
            )
        if not dry_run:
            Desk(writing).take_in(copy)


@commands.command()
def ask(
    folder: Folder,
    unit: Unit,
    change: Annotated[str, typer.Argument(help="In your own words.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Accept it, doubts and all.")] = False,
) -> None:
    """Ask the model for a change to a paragraph, and accept or refuse it.

    $ calamo text ask mill 1 shorter
    $ calamo text ask mill 'barn door' 'start with the boy' --yes
    """
    from ..core.api.desk import Desk, marked

    with revising(folder) as writing:
        desk, model = Desk(writing), writing_model(writing.project)
        found = shared.wait_for(desk.suggest(model, desk.paragraph(unit), change))
        say(marked(*found.wording))
        tell(*found.remarks)
        if found.wrong:
            raise CalamoError("That cannot be accepted. Ask in other words, or edit it yourself.")
        if not (yes or is_interactive()):
            again = command_line("text", "ask", folder, unit, change, "--yes")
            tell(f"To accept it: {again}")
            raise typer.Exit(Status.WAITING)
        if yes or _confirmed("Accept it?"):
            desk.accept(found)


@commands.command()
def point(
    folder: Folder,
    sentence: Annotated[str, typer.Argument(help="Some words of a sentence that you wrote.")],
    facts: Annotated[
        list[str] | None, typer.Argument(help="Some words of each. With none, Calamo finds them.")
    ] = None,
) -> None:
    """Say which passages a sentence of yours rests on.

    $ calamo text point mill 'lost the bridge' 'carried away the wooden bridge'
    """
    from ..core.api.projects import Pointer

    with revising(folder) as writing:
        own = [s for s in writing.manuscript.text().sentences if s.origin == "operator"]
        chosen = Pointer.one_of(
            {f"#{n}": [s.text] for n, s in enumerate(own)}, sentence, "edited sentence"
        )
        writing.point(
            own[int(chosen[1:])], [*map(shared.pointer(writing.project).chunk, facts or [])]
        )


@commands.command()
def cuts(
    folder: Folder,
    restore: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Have Calamo tell this one again.")
    ] = None,
) -> None:
    """List the facts that you have cut from the text.

    $ calamo text cuts mill
    $ calamo text cuts mill --restore 'barn door'
    """
    with (revising if restore else reading)(folder) as writing:
        found, pointer = writing.manuscript.cuts(), shared.pointer(writing.project)
        if restore:
            writing.bring_back(pointer.chunk(restore, found, "cut fact"))
        elif found:
            say(*(pointer.materials.chunk[name].statement for name in found))
        else:
            tell("You have cut nothing.")


@commands.command()
def changes(folder: Folder) -> None:
    """Show what the last new source or correction changed.

    $ calamo text changes mill
    """
    from ..core.api.projects import Overview

    with opened(folder, write=False) as project:
        found = Overview(project).news()
    if found is None:
        return tell("No source or correction has come since the text was first written.")
    say(found.summary)
    for heading, lines in found.facts.items():
        say("", f"{heading}:", *(f"    {line}" for line in lines))
    for change in found.paragraphs or ():
        say("", f"{change.label}:")
        wordings = {"Before": change.before, "After": change.after}
        say(*(f"    {when}: {words}" for when, words in wordings.items() if words))
    return None
