"""`calamo cartridges`: the bundled styles and structures, and the user's own library."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ..core.errors import CalamoError
from . import shared
from .console import emit, say, table, tell
from .shared import examples

commands = shared.group("List, read, copy, compare, import and export styles and structures.")
Language = Annotated[str, typer.Option(metavar="en|it", help="Of cartridges given by name.")]
Kind = Literal["style", "structure"]
Name = Annotated[str, typer.Argument(help="A name, or a YAML or ATON file.")]


@commands.command("list")
def list_(language: Language = "en") -> None:
    """List the bundled cartridges, and those in your library."""
    from ..core.cartridge import library
    from ..core.language import lexicon
    from ..core.project.intake import read_cartridge

    code = lexicon.language(language).code

    def about(kind: Kind, name: str) -> str:
        try:
            cartridge = read_cartridge(kind, name, code)[0]
        except CalamoError as error:  # one broken file must not hide the others
            return str(error)
        return cartridge.identity.intended_use or cartridge.summary

    table(
        (kind, name, "yours: " * (name not in library.names(kind, code)) + about(kind, name))
        for kind in ("style", "structure")
        for name in library.names(kind, code) + library.personal(kind, code)
    )


@commands.command(
    epilog=examples(
        "cartridges show style plain -o mine.yaml",
        "cartridges show structure annals --format aton",
    )
)
def show(
    kind: Kind,
    name: Name,
    language: Language = "en",
    notation: Annotated[
        Literal["yaml", "aton"] | None, typer.Option("--format", help="Else by -o's suffix.")
    ] = None,
    output: shared.Output = None,
) -> None:
    """Validate a cartridge and print or export it, in YAML or ATON."""
    from ..core.cartridge import aton
    from ..core.files import write_atomic
    from ..core.project import shelf

    cartridge, content = shelf.read(kind, _locate(kind, name, language))
    if notation == "aton" or (notation is None and output and aton.is_aton(output)):
        content = aton.dump(cartridge)
    if output is None:
        emit(content)
    else:
        shelf.require_free(output)
        write_atomic(output, content)


@commands.command(epilog=examples("cartridges copy style plain house-style"))
def copy(kind: Kind, name: Name, new_name: str, language: Language = "en") -> None:
    """Copy a cartridge to your library under a new name, and print its file, to edit."""
    _add(kind, _locate(kind, name, language), new_name)


@commands.command("import", epilog=examples("cartridges import style essays.yaml"))
def import_(kind: Kind, file: Path) -> None:
    """Add a YAML or ATON file to your library. Every project can then use it by name."""
    _add(kind, file.expanduser(), None)


@commands.command(epilog=examples("cartridges compare plain news"))
def compare(
    names: Annotated[list[str], typer.Argument(metavar="S...", help="Names or files.")],
    language: Language = "en",
) -> None:
    """Set styles side by side, axis by axis."""
    from ..core.elicit import comparison
    from ..core.elicit.inquiry import column_of
    from ..core.language import lexicon
    from ..core.project import shelf
    from ..core.style.catalogue import scheme
    from .eliciting import comparison_lines

    columns = [column_of(shelf.read("style", _locate("style", n, language))[0]) for n in names]
    axes = scheme(lexicon.language(language))
    say(" | ".join(column.name for column in columns))
    say(*comparison_lines(axes, columns, comparison.compare(axes, columns)))


def _locate(kind: Kind, name: str, language: str) -> Path:
    from ..core.cartridge import library
    from ..core.language import lexicon

    return library.locate(kind, name, lexicon.language(language).code)


def _add(kind: Kind, path: Path, new_name: str | None) -> None:
    from ..core.project import shelf

    kept = shelf.add(kind, path, new_name)
    tell(f"It is in your library as {kept}.")
    say(str(_locate(kind, kept, shelf.read(kind, path)[0].identity.language)))
