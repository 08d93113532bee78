"""`calamo cartridges`: the bundled styles and structures."""

from typing import Annotated, Literal

import typer

from ..core.errors import CalamoError
from . import shared
from .console import emit, table
from .shared import examples

commands = shared.group("List and read styles and structures.")
Language = Annotated[str, typer.Option(metavar="en|it", help="Of the bundled cartridges.")]


@commands.command("list")
def list_(language: Language = "en") -> None:
    """List the bundled cartridges."""
    from ..core.cartridge import library
    from ..core.language import lexicon
    from ..core.project.intake import read_cartridge

    code = lexicon.language(language).code
    table(
        (kind, name, read_cartridge(kind, name, code)[0].identity.intended_use)
        for kind in ("style", "structure")
        for name in library.names(kind, code)
    )


@commands.command(
    epilog=examples(
        "cartridges show style plain -o mine.yaml",
        "cartridges show structure annals --format aton",
    )
)
def show(
    kind: Literal["style", "structure"],
    name: Annotated[str, typer.Argument(help="A bundled name, or a YAML or ATON file.")],
    language: Language = "en",
    notation: Annotated[
        Literal["yaml", "aton"] | None, typer.Option("--format", help="Else by -o's suffix.")
    ] = None,
    output: shared.Output = None,
) -> None:
    """Validate a cartridge and print it, in YAML or ATON."""
    from ..core import yamlfile
    from ..core.cartridge import aton, library
    from ..core.files import write_atomic
    from ..core.language import lexicon
    from ..core.project.intake import CARTRIDGES, load_cartridge

    path = library.locate(kind, name, lexicon.language(language).code)
    cartridge = load_cartridge(path, CARTRIDGES[kind])
    if notation == "aton" or (notation is None and output and aton.is_aton(output)):
        content = aton.dump(cartridge)
    else:
        content = yamlfile.dump(cartridge) if aton.is_aton(path) else shared.read_text(path)
    if output is None:
        emit(content)
    elif output.exists():
        raise CalamoError(f"{output} already exists. Choose another name.")
    else:
        write_atomic(output, content)
