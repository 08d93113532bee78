"""`calamo cartridges`: the bundled styles and structures, and the user's own library."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..core.api import CalamoError, expanded
from . import options
from .console import emit, say, table, tell
from .help import Commands
from .interviews import agent_of, comparison_lines, shelf_of
from .options import Kind, cartridge_names

if TYPE_CHECKING:
    from ..core.api.cartridges import Shelf

commands = Commands("List, copy, compare and import styles and structures.")
Language = Annotated[str, options.language_option("Of cartridges given by name. Else English.")]
OfKind = Annotated[Kind, typer.Argument(help="style or structure.")]
Name = Annotated[
    str,
    typer.Argument(help="Its name, or a YAML or ATON file.", autocompletion=cartridge_names()),
]


@commands.command("list")
def list_(language: Language = "en") -> None:
    """List the bundled cartridges and those in your library.

    $ calamo cartridges list --language it
    """

    def about(shelf: "Shelf", name: str) -> str:
        try:
            cartridge = shelf.load(shelf.locate(name))
        except CalamoError as error:  # one broken file must not hide the others
            return str(error)
        return cartridge.identity.intended_use or cartridge.summary

    rows = []
    for shelf in (shelf_of("style", language), shelf_of("structure", language)):
        rows += [(shelf.kind, name, about(shelf, name)) for name in shelf.bundled()]
        rows += [(shelf.kind, name, f"yours: {about(shelf, name)}") for name in shelf.own()]
    table("kind | name | for", rows)


@commands.command()
def show(
    kind: OfKind,
    name: Name,
    language: Language = "en",
    notation: Annotated[
        Literal["yaml", "aton"] | None,
        typer.Option("--format", metavar="yaml|aton", help="Else by the suffix of -o, or YAML."),
    ] = None,
    output: options.Output = None,
) -> None:
    """Validate a cartridge, and print or save it.

    $ calamo cartridges show style plain -o mine.yaml
    $ calamo cartridges show structure annals --format aton
    """
    shelf = shelf_of(kind, language)
    cartridge, text = shelf.read(shelf.locate(name))
    if output:
        shelf.export(cartridge, text, expanded(output), notation)
    else:
        emit(shelf.written(cartridge, text, notation))


@commands.command()
def copy(
    kind: OfKind,
    name: Name,
    new_name: Annotated[str, typer.Argument(help="What to call the copy.")],
    language: Language = "en",
) -> None:
    """Copy a cartridge to your library, and print the file to edit.

    $ calamo cartridges copy style plain house
    """
    shelf = shelf_of(kind, language)
    _tell_kept(shelf.add(shelf.locate(name), new_name))


@commands.command("import")
def import_(kind: OfKind, file: Annotated[Path, typer.Argument(help="In YAML or ATON.")]) -> None:
    """Add a file to your library, for any project to use by name.

    $ calamo cartridges import style essays.yaml
    """
    _tell_kept(shelf_of(kind).add(expanded(file)))


@commands.command()
def compare(
    kind: OfKind,
    names: Annotated[
        list[str],
        typer.Argument(metavar="NAME", help="Names or files.", autocompletion=cartridge_names()),
    ],
    language: Language = "en",
) -> None:
    """Set cartridges side by side, axis by axis.

    $ calamo cartridges compare style plain news
    """
    from ..core.api.records import language_of

    shelf = shelf_of(kind, language)
    cartridges = [shelf.load(shelf.locate(name)) for name in names]
    axes, columns, classes = agent_of(kind).compare(cartridges, language_of(language))
    say(" | ".join(column.name for column in columns))
    say(*comparison_lines(axes, columns, classes))


@commands.command()
def schema(
    kind: Annotated[
        Literal["style", "structure", "source"], typer.Argument(help="style, structure or source.")
    ],
) -> None:
    """Print a cartridge file's JSON Schema, for your editor.

    $ calamo cartridges schema style > style.schema.json
    """
    import json

    from ..core.api.cartridges import json_schema

    emit(json.dumps(json_schema(kind), indent=2, ensure_ascii=False) + "\n")


def _tell_kept(path: Path) -> None:
    tell(f"It is in your library as {path.stem}.")
    say(str(path))
