"""Commands that hand over what a project holds: export and audit."""

from typing import Annotated

import typer

from ..core.errors import CalamoError
from . import shared
from .console import Status, emit, say, tell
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


@commands.command(epilog=examples("audit harbour"))
def audit(folder: Folder) -> None:
    """Verify that a project's journal has not been altered."""
    from ..core.oversight.journal import Journal

    if not (path := folder.expanduser() / "journal.jsonl").is_file():
        raise CalamoError(f"{folder} has no journal.jsonl.")
    journal = Journal(path)
    if line := journal.first_bad_line():
        say(f"{path}:{line}: the journal is broken at line {line}.")
        raise typer.Exit(Status.NOT_COMPLIANT)
    entries = journal.entries()
    if not path.read_bytes().endswith(b"\n"):
        say(f"{path}:{len(entries) + 1}: line {len(entries) + 1} is incomplete.")
        tell("If Calamo was killed while writing it, the next entry replaces it.")
        raise typer.Exit(Status.NOT_COMPLIANT)
    say(f"The journal is intact: {len(entries)} entries, ending in {entries[-1].hash[:16]}.")
