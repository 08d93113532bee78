"""Commands that hand over what a project holds."""

from typing import Annotated

import typer

from ..core.errors import CalamoError
from . import shared
from .console import emit, tell
from .shared import Folder, examples, opened

commands = shared.group()


@commands.command(
    epilog=examples(
        "export harbour --format docx --footnotes -o harbour.docx",
        "export harbour -o evidence.html",
        "export harbour --format json",
    )
)
def export(
    folder: Folder,
    kind: Annotated[
        str | None,
        typer.Option(
            "--format", metavar="md|html|docx|epub|json|aton", help="Else by -o's suffix, or md."
        ),
    ] = None,
    output: shared.Output = None,
    footnotes: Annotated[
        bool, typer.Option("--footnotes", help="Cite file, page and words (md, docx, epub).")
    ] = False,
) -> None:
    """Export the text, or the record behind it.

    Without -o, a text format goes to standard output.
    """
    from ..core.project import export as exports

    output = None if str(output) == "-" else output
    kind = kind or (output and output.suffix[1:].lower()) or "md"
    if shared.pick(exports.FORMATS, kind, "format").binary and not output:
        raise CalamoError(f"{kind} is not a text format. Name a file with -o.")
    with opened(folder, write=False) as project:
        if output:
            tell(*exports.write(project, kind, output, footnotes))
        else:
            content, warnings = exports.render(project, kind, footnotes)
            emit(content.decode())
            tell(*warnings)
