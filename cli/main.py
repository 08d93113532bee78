"""The `calamo` command. Each group of commands is a module with its own `commands`."""

import sys
import traceback
from pathlib import Path
from typing import Annotated

import typer

from ..core import __version__
from ..core.errors import CalamoError
from . import (
    auditing,
    briefing,
    cartridges,
    check,
    editions,
    plan,
    records,
    running,
    serving,
    sources,
    structure,
    style,
    text,
    trusting,
)
from .console import Status, say, tell, use_utf8
from .shared import examples

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[DIR | COMMAND [ARGS]...]",
    epilog=examples("demo", "run sources/ --out harbour", "check essay.md --sources sources/")
    + "\n\nExit status: 0 compliant, 1 not compliant, 2 bad input or set-up, 3 waiting for you.",
)
app.add_typer(running.commands)
app.add_typer(check.commands)
app.add_typer(records.commands)
app.add_typer(auditing.commands)
app.add_typer(trusting.commands)
app.add_typer(briefing.commands)
app.add_typer(serving.commands)
app.add_typer(style.commands, name="style")
app.add_typer(structure.commands, name="structure")
app.add_typer(sources.commands, name="sources")
app.add_typer(plan.commands, name="plan")
app.add_typer(text.commands, name="text")
app.add_typer(editions.commands, name="editions")
app.add_typer(cartridges.commands, name="cartridges")


def _version(wanted: bool) -> None:
    if wanted:
        say(f"calamo {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def calamo(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a pile of sources into a text where every sentence traces to one, offline.

    With no command, open the app: on the project in DIR, or on the start screen.
    """
    if context.invoked_subcommand is None:
        running.open_()


def main(arguments: list[str] | None = None) -> None:
    use_utf8()
    arguments = sys.argv[1:] if arguments is None else arguments
    command = typer.main.get_command(app)
    try:
        named = arguments[0] if len(arguments) == 1 else None
        if named and named not in getattr(command, "commands", ()) and Path(named).is_dir():
            arguments = ["open", named]
        command.main(arguments, prog_name="calamo")
    except (CalamoError, OSError) as error:
        tell(f"calamo: {error}")
        sys.exit(Status.BAD_INPUT)
    except Exception:  # Python's own status, 1, would read as "not compliant"
        tell(traceback.format_exc(), "calamo: this is a fault in Calamo. Saved work is intact.")
        sys.exit(Status.BAD_INPUT)
