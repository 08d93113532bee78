"""Commands for the record: audit, journal and key."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.api import CalamoError, expanded
from .console import Status, say, table, tell
from .help import Commands
from .options import Folder
from .shared import opened

commands = Commands()
key_commands = Commands("Make or show the key that signs your journals.")


@commands.command()
def audit(
    folder: Folder,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Export the audit here.")
    ] = None,
    key: Annotated[
        str | None, typer.Option(metavar="PUBLIC", help="Demand this key's signature to the end.")
    ] = None,
) -> None:
    """Verify the journal, and export the audit.

    If the journal was altered, the status is 1 and the first bad line is named.

    $ calamo audit mill
    $ calamo audit mill -o mill-audit
    """
    from ..core.api.oversight import Trust

    if key is not None and not (key := key.strip().lower()):
        raise CalamoError("--key needs a public key, as `calamo key show` prints it.")
    journal, found = Trust.verify(expanded(folder), key)
    if output:
        with opened(folder, write=False) as project:
            found = Trust(project).export_audit(output, key)
        tell(f"The audit is in {output}. All its files but the trace may quote your sources.")
    place = "" if found.intact else f"{journal}:{found.bad_line}: "
    say(place + found.verdict, *found.notes)
    raise typer.Exit(Status.COMPLIANT if found.intact else Status.NOT_COMPLIANT)


@commands.command()
def journal(folder: Folder) -> None:
    """List who decided what, oldest first.

    $ calamo journal mill
    """
    with opened(folder, write=False) as project:
        rows = ((e.number, e.time, e.who, e.action, e.summary) for e in project.journal.entries())
        table("line | time | who | action | details", rows)


@key_commands.command()
def generate() -> None:
    """Make your key, which signs every journal line from then on.

    $ calamo key generate
    """
    from ..core.api.oversight import keys

    say(keys.generate().public)
    tell(f"The private key is in {keys.key_path()}. Back it up, and share only the line above.")


@key_commands.command()
def show() -> None:
    """Print your public key, for whoever audits your journals.

    $ calamo key show
    """
    from ..core.api.oversight import keys

    if not (signer := keys.signer()):
        raise CalamoError("There is no key yet. Make one with: calamo key generate")
    say(signer.public)
