"""Commands about how far a text and a model can be trusted: report, sign-off, reviewers, doctor."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ..core.api import CalamoError
from . import options, shared
from .console import Status, emit, say, table, tell
from .help import Commands
from .options import Folder
from .shared import command_line, opened

commands = Commands()


def _no_text(folder: Path) -> CalamoError:
    return CalamoError(f"There is no current text. Run: {command_line('run', '--out', folder)}")


@commands.command()
def report(folder: Folder, as_json: options.Json = False) -> None:
    """Show a text's confidence, scores, gates and sign-off.

    $ calamo report mill
    """
    from ..core.api.oversight import Trust

    with opened(folder, write=False) as project:
        if (found := Trust(project).standing()) is None:
            raise _no_text(folder)
    if as_json:
        emit(found.model_dump_json(indent=1) + "\n")
    else:
        say(*found.lines())


@commands.command("sign-off")
def sign_off(
    folder: Folder,
    name: Annotated[str | None, typer.Option(help="Who signs. Else your login name.")] = None,
) -> None:
    """Declare the text final. Any later change voids that.

    $ calamo sign-off mill --name 'Ada Reed'
    """
    from ..core.api.oversight import Trust
    from .questions import answer_commands, question_lines

    with opened(folder) as project:
        if (result := Trust(project).text()) is None:
            raise _no_text(folder)
        if obstacles := Trust(project).sign_off(Trust.usual_signer() if name is None else name):
            for gate in obstacles:
                tell(*question_lines(gate), *answer_commands(folder, gate))
            tell("Not signed off. Answer the review, and mend or override what is not compliant.")
            waits = any(gate.waits for gate in obstacles)
            raise typer.Exit(Status.WAITING if waits else Status.NOT_COMPLIANT)
        say(Trust(project).signature())
    if not result.report.compliant:
        tell("The text is still not compliant.")
        raise typer.Exit(Status.NOT_COMPLIANT)


@commands.command()
def reviewers(
    folder: Folder,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="REVIEWER", help="Names or YAML files.")
    ] = None,
    domain: Annotated[
        Literal["marketing", "research", "technical", "legal"] | None,
        typer.Option(
            metavar="NAME",
            help="marketing, research, technical or legal: a threshold of 70, 75, 80 or 85.",
        ),
    ] = None,
    none: Annotated[bool, typer.Option("--none", help="Use no model reviewer.")] = False,
) -> None:
    """List or choose the model reviewers.

    They read the text at the next run.

    $ calamo reviewers mill clarity counsel.yaml --domain legal
    $ calamo reviewers mill --none
    """
    from ..core.api.oversight import Trust

    if names and none:
        raise CalamoError("Name reviewers or give --none, not both.")
    changing = bool(names or domain or none)
    with opened(folder, write=changing) as project:
        if changing:
            Trust(project).choose_reviewers(
                [] if none else names or project.config.reviewers, domain
            )
        chosen, domain = Trust(project).reviewers(), project.config.domain
    usual = Trust.THRESHOLDS[domain]
    rows = ((n, usual if r.threshold is None else r.threshold, r.role) for n, r in chosen.items())
    table("reviewer | threshold | role", rows, "No model reviewer is chosen.")
    say(f"Domain: {domain} ({usual}). Bundled reviewers: {', '.join(Trust.bundled_reviewers())}.")


@commands.command()
def doctor(
    model: options.Model = None,
    language: Annotated[str | None, options.language_option("Else both.")] = None,
    again: Annotated[bool, typer.Option("--again", help="Time the model anew.")] = False,
    as_json: options.Json = False,
) -> None:
    """Check Ollama and a model, and say what it is trusted to do.

    $ calamo doctor
    $ calamo doctor --model gemma3:4b --language it
    """
    from ..core.api.models import Ollama
    from ..core.api.settings import load_settings

    name = load_settings().model if model is None else model
    if not name.strip():
        raise CalamoError("--model needs a model's name.")
    found = shared.wait_for(
        Ollama().examine(name, language, lambda step: tell(f"{step}..."), again)
    )
    if as_json:
        emit(found.model_dump_json(indent=1) + "\n")
    else:
        say(*(f"{'yes' if good else 'no':3}  {line}" for good, line in found.lines()))


@commands.command()
def calibration(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR", help="Projects to pool.")],
) -> None:
    """Show how well Calamo's proposals foretold your decisions.

    $ calamo calibration mill family
    """
    from ..core.api.oversight import TrackRecord, Trust

    projects = []
    for folder in folders:
        with opened(folder, write=False) as project:
            projects.append(project)
    if not (records := Trust(projects[0]).track_records(*projects[1:])):
        return say("No outcomes yet. They come as you confirm, correct, accept and refuse.")
    table(" | ".join(TrackRecord.COLUMNS), (record.cells() for record in records))
    for record in records:
        say("", " ".join(record.forecaster), *record.chart())
    return None
