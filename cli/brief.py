"""The command that proposes a project from a one-line brief."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.api import CalamoError, expanded
from . import options, shared
from .console import Status, is_interactive, say, tell
from .help import Commands
from .questions import ask, question_lines
from .shared import command_line

commands = Commands()


@commands.command()
def brief(
    text: Annotated[str, typer.Argument(metavar="BRIEF", help="What you want, in one line.")],
    files: options.Sources = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The project to make or change.")
    ] = None,
    language: options.Language = None,
    yes: options.Yes = False,
) -> None:
    """Propose a project from one line about what you want.

    It proposes a style, structure, reviewers, threshold and length. With --out it sets them up,
    if you agree.

    $ calamo brief 'a post-mortem for our customers, sober and short' logs/ --out outage
    """
    from ..core.api.oversight import inbox
    from ..core.api.projects import Choices, Projects

    question = (proposed := Projects.read_brief(text)).question
    if out is None and files:
        raise CalamoError("Name the project's folder with --out.")
    if out is None:
        say(*question.evidence)
        return
    given = inbox.recommended(question) if yes else ask(question)
    if yes:
        tell(*(f"  {line}" for line in question.evidence))
    elif not is_interactive():
        tell(*question_lines(question))
    if given is None or given.option == "abort":
        spoken = ["--language", language] if language else []
        again = command_line("brief", text, *(files or []), "--out", out, *spoken, "--yes")
        tell(f"Nothing is changed. To confirm: {again}")
        raise typer.Exit(Status.WAITING)
    choices = Choices(proposed.style, proposed.structure, language)
    with shared.attending(Projects().open(expanded(out), files or [], choices)) as project:
        proposed.apply(project, given.channel)
    tell(f"Set up. To write it: {command_line('run', '--out', out)}")
