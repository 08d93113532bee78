"""The `calamo` command. Each group of commands is a module with its own `commands`."""

import atexit
import gc
import re
import sys
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.api import __version__, expanded
from . import (
    adapters,
    audit,
    brief,
    cartridges,
    check,
    desk,
    editions,
    export,
    learners,
    plan,
    review,
    run,
    setup,
    sources,
    trust,
)
from .console import Status, prepare_streams, say, tell
from .help import SECTIONS, Commands, Group, summary


class Calamo(Group):
    def sections(self) -> dict[str, list[tuple[str, str]]]:
        width = max(map(len, self.commands))
        return {
            title: [(name.ljust(width), summary(self.commands[name])) for name in names.split()]
            for title, names in SECTIONS.items()
        }

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Python keeps an argument's undecodable bytes as surrogates, which no file can hold."""
        for word in args:
            if re.search("[\ud800-\udfff]", word) and not Path(word).exists():
                ctx.fail(f"{word!r} is not in your system's encoding. Set the terminal to UTF-8.")
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """A folder in the command's place opens the app on it."""
        first, *rest = args
        if first == "help":
            args = [*rest, "--help"]
        elif not (first in self.commands or first.startswith("-") or ctx.resilient_parsing):
            if rest or not expanded(first).is_dir():
                wanted = "command" if rest else "command or folder"
                near = get_close_matches(first, self.commands, 1)
                advice = f" Did you mean {near[0]}?" if near else ""
                ctx.fail(f"No such {wanted}: {first!r}.{advice}")
            args = ["open", first]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            tell("", "Interrupted. Finished work is saved, and the same command resumes.")
            raise typer.Exit(Status.INTERRUPTED) from None


app = Commands(
    cls=Calamo,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[DIR | COMMAND ...]",
    epilog="Exit status: 0 compliant, 1 not compliant, 2 bad input, 3 waiting for you.",
)
for module in (run, review, export, check, brief, trust, audit, setup, adapters):
    app.add_typer(module.commands)
for name, commands in {
    "sources": sources.commands,
    "plan": plan.commands,
    "text": desk.commands,
    "editions": editions.commands,
    "style": learners.style,
    "structure": learners.structure,
    "cartridges": cartridges.commands,
    "key": audit.key_commands,
}.items():
    app.add_typer(commands, name=name, no_args_is_help=True, subcommand_metavar="COMMAND ...")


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
    """Turn a pile of sources into a text where every sentence traces to one.

    With no command, open the app: on the project in DIR, or on the start screen.

    $ calamo demo
    $ calamo run letters/ --out family
    $ calamo export family -o family.docx
    """
    if context.invoked_subcommand is None:
        run.open_()


@cache
def _command() -> Any:
    return typer.main.get_command(app)


def main(arguments: list[str] | None = None) -> None:
    """Left to read the arguments itself, Typer expands wildcards on Windows."""
    gc.set_threshold(20_000, 20, 100)  # or a book's millions of objects are walked again and again
    atexit.register(gc.freeze)  # and once more on the way out
    prepare_streams()
    try:
        _command().main(arguments, prog_name="calamo")
    except Exception as error:  # Python's own status, 1, would read as "not compliant"
        from ..core.api.settings import explain

        tell(f"calamo: {explain(error)}")
        sys.exit(Status.BAD_INPUT)
