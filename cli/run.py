"""Commands that move a project forward: run, demo and status."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..core.api import CalamoError, count, expanded
from . import options, shared
from .console import Status, emit, is_interactive, say, table, tell
from .help import Commands
from .options import Folder
from .progress import Meter
from .questions import answer_commands, ask, question_lines
from .setup import offer_models
from .shared import command_line, opened

if TYPE_CHECKING:
    from ..core.api.oversight import Answer, Question
    from ..core.api.projects import Outcome, Outlook, Project, Step

commands = Commands()


@commands.command()
def run(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The project's folder, new or existing.")
    ],
    files: options.Sources = None,
    style: options.Style = None,
    structure: options.Structure = None,
    language: options.Language = None,
    model: options.Model = None,
    no_model: options.NoModel = False,
    words: options.Words = None,
    about: options.About = None,
    since: options.Since = None,
    until: options.Until = None,
    careful: Annotated[
        bool | None, typer.Option("--careful/--quick", help="Let the model try more, or less.")
    ] = None,
    checkpoint: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="Pause the model every N paragraphs; 0 never."),
    ] = None,
    title: options.Title = None,
    mode: Annotated[
        Literal["supervised", "autonomous", "review"] | None,
        typer.Option(
            metavar="MODE",
            help="When to ask you: supervised (after each stage), autonomous (only where it "
            "must; the default) or review (never).",
        ),
    ] = None,
    yes: options.Yes = False,
) -> None:
    """Turn sources into a checked text, or continue a project.

    A project remembers its options. The defaults are the plain style and the chronicle
    structure. The path of the text goes to standard output.

    $ calamo run letters/ register.csv --out family --style civic-chronicle
    $ calamo run logs/ --out outage --structure incident-report --words 500 --yes
    $ calamo run --out family
    """
    from ..core.api.projects import Choices, Overview, Projects

    shared.require_model(model, no_model)
    choices = Choices(
        style=style,
        structure=structure,
        language=language,
        title=title,
        mode=mode,
        model=model,
        no_model=no_model,
        words=words,
        about=about,
        since=since,
        until=until,
        careful=careful,
        checkpoint=checkpoint,
    )
    with shared.attending(Projects().open(expanded(out), files or [], choices)) as project:
        if not yes:
            offer_models(project)
        before = Overview(project).written_from()
        outcome = advance(project, yes, model_required=model is not None)
        if (
            outcome.result
            and Overview(project).written_from() != before
            and (found := Overview(project).news())
        ):
            tell(found.summary, f"To see how: {command_line('text', 'changes', out)}")
    if outcome.path:
        say(str(outcome.path))
    conclude(project, outcome)


@commands.command()
def demo(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="Else it is kept with your settings.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="No app: print the text.")] = False,
    model: options.Model = None,
    no_model: options.NoModel = False,
) -> None:
    """Open the app on a bundled example.

    $ calamo demo
    $ calamo demo mill --yes
    """
    from ..core.api.projects import Choices, Projects

    if not yes:
        _need_terminal("calamo demo --yes")
    shared.require_model(model, no_model)
    folder = folder and expanded(folder)
    with shared.attending(Projects().demo(folder)) as project:
        Projects.choose(project, Choices(model=model, no_model=no_model))
        outcome = advance(project, yes, model_required=model is not None) if yes else None
    if outcome is None:
        return _open_app(folder, demo=True)
    if outcome.result:
        emit(outcome.markdown)
    return conclude(project, outcome)


@commands.command("open", hidden=True)
def open_(folder: Annotated[Path | None, typer.Argument(metavar="DIR")] = None) -> None:
    """Open the app, on a project or on the start screen."""
    _need_terminal("calamo run --help")
    _open_app(folder)


def _need_terminal(instead: str) -> None:
    if not (is_interactive() and sys.stdout.isatty()):
        raise CalamoError(f"The app needs a terminal. Without one, try: {instead}")


def _open_app(folder: Path | None, demo: bool = False) -> None:
    from ..tui.launch import run_app

    run_app(folder and expanded(folder), demo)


@commands.command()
def status(folder: Folder) -> None:
    """Show where a project stands, and what to do next.

    $ calamo status mill
    """
    from ..core.api.projects import Overview

    with opened(folder, write=False) as project:
        found = Overview(project).stages()
    table("", ((stage.name.capitalize(), stage.state, stage.summary) for stage in found))
    if step := Overview.next_step(found):
        say("", f"Next: {step.todo} ({command_line('run', '--out', folder)})")


def advance(project: "Project", yes: bool = False, model_required: bool = False) -> "Outcome":
    from ..core.api.oversight import inbox
    from ..core.api.projects import Overview, Paused, Projects

    meter = Meter()

    def notify(*more: str) -> None:
        if notices := [*project.take_notices(), *more]:
            meter.close()
            tell(*notices)

    def progress(stage: str, share: float) -> None:
        notify()
        if stage == "text" and not meter.is_at("text"):
            draft = shared.nearby(Overview(project).text_path)
            notify(
                f"The whole text is already in {draft}. The model's wording goes in as it comes."
            )
        meter(stage, share)

    def written(step: "Step", prose: str) -> None:
        meter.seconds_left = step.seconds_left
        notify(*filter(None, [prose and f"\n{prose}\n"]))

    def foreseen(outlook: "Outlook") -> None:
        if outlook.draft:
            notify(f"A first draft to read meanwhile, not to edit: {shared.nearby(outlook.draft)}")
        notify(*filter(None, [outlook.line]))
        meter.expect(outlook.asking if outlook.questions else outlook.writing)

    def asker(question: "Question") -> "Answer | None":
        notify()
        return inbox.recommended(question) if yes else ask(question)

    try:
        running = Projects.run(project, asker, progress, model_required, written, foreseen)
        return shared.wait_for(running)
    except Paused:
        notify(f"Paused. To go on: {command_line('run', '--out', project.folder)}")
        raise typer.Exit(Status.WAITING) from None
    finally:
        meter.close()


def conclude(project: "Project", outcome: "Outcome") -> None:
    """Say how the run ended, and exit with the status for that."""
    from ..core.api.projects import Overview

    tell(*(f"Assumed: {line}" for line in outcome.assumed))
    for asked in outcome.advice:
        tell(f"Advice: {asked.prompt} See: {command_line('answer', project.folder, asked.id)}")
    if question := outcome.waiting:
        if not is_interactive():  # a terminal has just shown it
            tell(*question_lines(question))
        tell("Waiting for your answer:", *answer_commands(project.folder, question))
        tell(f"Then: {command_line('run', '--out', project.folder)} (--yes answers for you)")
        raise typer.Exit(Status.WAITING)
    if outcome.result is None:
        tell("Stopped before the text:", *shared.finding_lines(project, outcome.stopped_by))
        raise typer.Exit(Status.NOT_COMPLIANT)
    report = outcome.result.report
    tell(
        *shared.finding_lines(project, report.findings),
        *(f"Compromise: {c}" for c in report.compromises),
    )
    tell(*shared.left_out_lines(project, report.left_out))
    if report.cut:
        see = command_line("text", "cuts", project.folder)
        tell(f"You have cut {count(len(report.cut), 'fact')}. To list them: {see}")
    if Overview(project).open_doubts(outcome.result):
        tell(f"Calamo has questions for you: {command_line('review', project.folder)}")
    if found := outcome.standing:
        why = command_line("report", project.folder)
        tell(f"Confidence is {found.confidence}. {found.sign_off}", f"For the reasons: {why}")
        tell(f"To read it beside its evidence: {command_line(project.folder)}")
    tell(Overview(project).summary(outcome.result))
    raise typer.Exit(Status.COMPLIANT if report.compliant else Status.NOT_COMPLIANT)
