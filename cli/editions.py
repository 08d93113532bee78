"""`calamo editions`: other texts from the same sources, and what each of them withholds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.api import CalamoError
from . import options, shared
from .console import say, table, tell
from .help import Commands
from .options import Folder
from .shared import command_line, opened

if TYPE_CHECKING:
    from ..core.api.projects import Edition, Project

commands = Commands(
    """Write other texts from the same sources.

    Every command that takes a project's folder also takes an edition's: DIR/editions/NAME.
    """
)
Name = Annotated[str, typer.Argument(help="The edition's name.")]
People = Annotated[bool, typer.Option("--people", help="Whatever may be a person, or lead to one.")]
Money = Annotated[bool, typer.Option("--money", help="Passages that give a sum of money.")]
Words = Annotated[list[str] | None, typer.Option(help="Passages that hold these words.")]
Chunks = Annotated[
    list[str] | None, typer.Option(metavar="CHUNK", help="One passage, by its words or its id.")
]


@contextmanager
def _edition(folder: Path, name: str) -> Iterator[tuple["Edition", "Project"]]:
    """With the main project."""
    with opened(folder) as project:
        text = project.open_edition(name)
        yield text.as_edition(), text.main
        tell(*text.take_notices())


def _row(text: "Project") -> tuple[str, ...]:
    cartridges = (text.style.identity.name, text.structure.identity.name)
    return text.folder.name, *cartridges, text.as_edition().terms.withhold.summary()


@commands.command("list")
def list_(folder: Folder) -> None:
    """List the editions, and what each withholds.

    $ calamo editions list mill
    """
    with opened(folder, write=False) as project:
        rows = list(map(_row, project.editions()))
    first = f"No editions yet. Add one: {command_line('editions', 'add', folder, 'NAME')}"
    table("edition | style | structure | withholds", rows, first)


@commands.command()
def add(
    folder: Folder,
    name: Name,
    style: options.Style = None,
    structure: options.Structure = None,
    title: options.Title = None,
) -> None:
    """Add an edition.

    It has the project's style and structure unless others are named.

    $ calamo editions add mill public --structure news
    """
    from ..core.api.projects import Projects

    with opened(folder) as project:
        edition = Projects.add_edition(project, name, style or "", structure or "", title or "")
    say(str(edition.folder))
    tell(f"To write it: {command_line('run', '--out', edition.folder)}")


@commands.command()
def withhold(
    folder: Folder,
    name: Name,
    role: Annotated[
        list[str] | None, typer.Option(metavar="NAME=ROLE", help="Say the role for the name.")
    ] = None,
    people: People = False,
    money: Money = False,
    words: Words = None,
    chunk: Chunks = None,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="One that you released.")
    ] = None,
) -> None:
    """Keep names and facts out of an edition.

    With no option, list what is withheld.

    $ calamo editions withhold mill public --people --money --role 'Corrie=the engineer'
    """
    with _edition(folder, name) as (edition, main):
        whole = edition.whole()
        with edition.withholding() as rules:
            for who, equals, what in (pair.partition("=") for pair in role or ()):
                if not equals:
                    raise CalamoError(f'Give a name and a role, as in "{who}=the engineer".')
                rules.give_role(who, what, whole)
            for phrase in words or ():
                rules.add_words(phrase, whole)
            for chosen in chunk or ():
                rules.add_chunk(whole.chunk[shared.pointer(main).chunk(chosen)])
            for who in names or ():
                rules.take_back_release(who)
            rules.people |= people
            rules.money |= money
        _report(edition, main)


@commands.command()
def release(
    folder: Folder,
    name: Name,
    role: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Take back this name's role.")
    ] = None,
    people: People = False,
    money: Money = False,
    words: Words = None,
    chunk: Chunks = None,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="Show it despite --people.")
    ] = None,
) -> None:
    """Stop withholding something.

    $ calamo editions release mill public --role Corrie --name Wrenford
    """
    from ..core.api.projects import Pointer

    with _edition(folder, name) as (edition, main):
        with edition.withholding() as rules:
            for who in role or ():
                rules.take_role(who, edition.whole())
            for phrase in words or ():
                rules.words.remove(shared.pick({w: w for w in rules.words}, phrase, "phrase"))
            for chosen in chunk or ():
                withheld = {name: [quote] for name, quote in rules.chunks.items()}
                del rules.chunks[Pointer.one_of(withheld, chosen, "withheld fact")]
            for who in names or ():
                rules.release(who, edition.redaction().withheld_names, edition.whole())
            rules.people &= not people
            rules.money &= not money
        _report(edition, main)


def _report(edition: "Edition", main: "Project") -> None:
    """What is still named is listed too, since that is where an oversight shows."""
    whole, redaction = edition.whole(), edition.redaction()
    table(
        "",
        [
            *(("by role", actor.name, role) for actor, role in redaction.hidden),
            *(("in doubt", name, "withheld") for name in redaction.suspects),
            *(("named", name, "") for name in redaction.named),
        ],
    )
    if redaction.suspects:
        words = ("editions", "release", main.folder, edition.name, "--name", "NAME")
        tell(f"To show one that is no person: {command_line(*words)}")
    gone = (chunk for chunk in whole.chunks if chunk.id in redaction.gone and chunk.evidence)
    table("", (("withheld", chunk.statement) for chunk in gone))


@commands.command()
def remove(folder: Folder, name: Name) -> None:
    """Remove an edition. Its folder is moved aside, not deleted.

    $ calamo editions remove mill public
    """
    from ..core.api.projects import Projects

    with opened(folder) as project:
        kept = Projects.remove_edition(project, name)
    tell(f"Removed. Its files are in {kept}.")
