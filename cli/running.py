"""Commands that move a project forward: run, demo, status and answer."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..core.errors import CalamoError
from . import shared
from .asking import answer_commands, ask, question_lines
from .console import Status, emit, is_interactive, say, table, tell
from .progress import Meter
from .shared import Folder, command_line, examples, opened

if TYPE_CHECKING:
    from ..core.project.project import Project
    from ..core.project.run import Outcome

commands = shared.group()


@commands.command(
    epilog=examples(
        "run letters/ register.csv --out harbour --style civic-chronicle",
        "run notes.md --out draft --words 500 --no-model --yes",
        "run --out harbour",
    )
)
def run(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A project, or a new or empty folder.")],
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Files or folders.")
    ] = None,
    style: shared.Style = None,
    structure: shared.Structure = None,
    language: shared.LanguageCode = None,
    model: shared.ModelName = None,
    no_model: shared.NoModel = False,
    words: shared.Words = None,
    about: shared.About = None,
    since: shared.Since = None,
    until: shared.Until = None,
    careful: Annotated[
        bool | None, typer.Option("--careful/--quick", help="More drafts and repairs, or fewer.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="Proposed if not given.")] = None,
    mode: Annotated[
        Literal["supervised", "autonomous", "review"] | None,
        typer.Option(help="Stop after each agent, only where it must, or never (as with --yes)."),
    ] = None,
    yes: shared.Yes = False,
) -> None:
    """Turn sources into a checked text, or continue a project.

    The project remembers its options. The defaults are the plain style and the chronicle
    structure. The path of the text goes to standard output.
    """
    from ..core.project.opening import Choices, open_project

    shared.require_model(model, no_model)
    scope = (words, about, since, until)
    choices = Choices(style, structure, language, title, mode, model, no_model, *scope, careful)
    with shared.attending(open_project(out.expanduser(), files or [], choices)) as project:
        outcome = advance(project, yes, model_required=model is not None)
    if outcome.path:
        say(str(outcome.path))
    conclude(project, outcome)


@commands.command(epilog=examples("demo", "demo --yes --no-model"))
def demo(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="Where to keep the example.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="No app: print the text.")] = False,
    model: shared.ModelName = None,
    no_model: shared.NoModel = False,
) -> None:
    """Open the app on a bundled example."""
    from ..core.project.demo import open_demo
    from ..core.project.export.markdown import to_markdown
    from ..core.project.opening import Choices, apply

    if not yes:
        _need_terminal("calamo demo --yes")
    shared.require_model(model, no_model)
    folder = folder and folder.expanduser()
    with shared.attending(open_demo(folder)) as project:
        apply(project, Choices(model=model, no_model=no_model))
        outcome = advance(project, yes, model_required=model is not None) if yes else None
    if outcome is None:
        return _open_app(folder, demo=True)
    if outcome.result:
        emit(to_markdown(outcome.result.text))
    return conclude(project, outcome)


@commands.command("open", hidden=True)
def open_(folder: Annotated[Path | None, typer.Argument(metavar="[DIR]")] = None) -> None:
    """Open the app, on a project or on the start screen."""
    _need_terminal("calamo run --help")
    _open_app(folder)


def _need_terminal(instead: str) -> None:
    if not (is_interactive() and sys.stdout.isatty()):
        raise CalamoError(f"The app needs a terminal. Without one, try: {instead}")


def _open_app(folder: Path | None, demo: bool = False) -> None:
    from ..tui.app import run_app

    run_app(folder, demo)


@commands.command(epilog=examples("status harbour"))
def status(folder: Folder) -> None:
    """Show where each of a project's five stages stands."""
    from ..core.project.stages import next_step, stages

    with opened(folder, write=False) as project:
        found = stages(project)
    table((stage.name, stage.state, stage.summary) for stage in found)
    if step := next_step(found):
        say("", f"Next: {step.todo} ({command_line('run', '--out', folder)})")


@commands.command(
    epilog=examples(
        "answer harbour",
        "answer harbour plan proceed",
        "answer harbour flag:sources override --note 'Known and harmless'",
    )
)
def answer(
    folder: Folder,
    question: Annotated[str | None, typer.Argument(help="The question's id.")] = None,
    option: Annotated[str | None, typer.Argument(help="The option's id.")] = None,
    note: Annotated[str, typer.Option(help="Your context or justification.")] = "",
) -> None:
    """List the questions a project waits on, or answer one."""
    from ..core.oversight.questions import Answer
    from ..core.project import memory, stages

    with opened(folder) as project:
        waiting = {asked.id: asked for asked in stages.inbox(project)}
        if question is not None:
            waiting = {question: shared.pick(waiting, question, "open question")}
        if question is None or option is None:
            for asked in waiting.values():
                state = f"answered: {asked.answered}" if asked.answered else "optional"
                say(f"{asked.id} ({'waiting' if asked.waits else state})")
                asked = shared.wait_for(memory.recalled(project, asked))
                say(*question_lines(asked), *answer_commands(folder, asked))
            raise typer.Exit(Status.WAITING if any(q.waits for q in waiting.values()) else 0)
        given = Answer(question=question, option=option, channel="terminal", note=note)
        stages.answer(project, waiting[question], given)
    tell(f"Recorded. To go on: {command_line('run', '--out', folder)}")


def advance(project: "Project", yes: bool = False, model_required: bool = False) -> "Outcome":
    from ..core.project import run as pipeline
    from ..core.project import stages

    meter = Meter()

    def progress(stage: str, share: float) -> None:
        if notices := project.take_notices():
            meter.close()
            tell(*notices)
        meter(stage, share)

    asker = stages.recommended if yes else ask
    try:
        return shared.wait_for(pipeline.run(project, asker, progress, model_required))
    finally:
        meter.close()


def conclude(project: "Project", outcome: "Outcome") -> None:
    """Say how the run ended, and exit with the status for that."""
    tell(*(f"Assumed: {line}" for line in outcome.assumed))
    for asked in outcome.advice:
        tell(f"Advice: {asked.prompt} See: {command_line('answer', project.folder, asked.id)}")
    if question := outcome.waiting:
        tell(*([] if is_interactive() else question_lines(question)))
        tell("Waiting for your answer:", *answer_commands(project.folder, question))
        tell(f"Then: {command_line('run', '--out', project.folder)} (--yes answers for you)")
        raise typer.Exit(Status.WAITING)
    if outcome.result is None:
        tell("Stopped before the text:", *shared.finding_lines(outcome.stopped_by))
        raise typer.Exit(Status.NOT_COMPLIANT)
    report, sentences = outcome.result.report, outcome.result.text.sentences
    tell(*shared.finding_lines(report.findings), *(f"compromise: {c}" for c in report.compromises))
    tell(*shared.left_out_lines(report.left_out))
    if found := outcome.standing:
        see = command_line("report", project.folder)
        tell(f"Confidence: {found.confidence}. {found.sign_off} See: {see}")
    by_model = sum(sentence.origin == "model" for sentence in sentences)
    tell(
        f"{'Compliant' if report.compliant else 'Not compliant'}. "
        f"Sentences: {len(sentences)}, of which {by_model} by the model."
    )
    raise typer.Exit(Status.COMPLIANT if report.compliant else Status.NOT_COMPLIANT)
