"""`calamo review` and `calamo answer`: all that waits for the author's word."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from . import shared
from .console import Status, is_interactive, say, tell
from .help import Commands
from .options import Folder
from .questions import answer_commands, ask, question_lines
from .shared import command_line, opened

if TYPE_CHECKING:
    from ..core.api.desk import ReviewQueue
    from ..core.api.oversight import Answer, Question
    from ..core.api.projects import Project

commands = Commands()


@commands.command()
def review(folder: Folder) -> None:
    """Go through the conflicts and doubts, the most important first.

    With no terminal, they are listed with the commands that answer them.

    $ calamo review mill
    """
    from ..core.api.desk import ReviewQueue
    from ..core.api.oversight import inbox

    with opened(folder, whole=False) as project:
        queue, seen = ReviewQueue(project), set[str]()
        while question := next((q for q in queue.open if q.id not in seen), None):
            if not is_interactive():
                _list(project, folder, queue.open)
            seen.add(question.id)
            tell("")
            if given := ask(
                shared.wait_for(inbox.with_precedent(project, question)), may_skip=True
            ):
                _give(queue, given)
                queue = ReviewQueue(project)
    tell("Nothing else waits for you.", f"To go on: {command_line('run', '--out', folder)}")


@commands.command()
def answer(
    folder: Folder,
    question: Annotated[str | None, typer.Argument(help="Leave out to list them all.")] = None,
    option: Annotated[str | None, typer.Argument(help="As listed beside the question.")] = None,
    note: Annotated[str, typer.Option(help="Your reason, or the words it asks for.")] = "",
    relayed: Annotated[
        str | None, typer.Option(metavar="WORDS", help="For an assistant: the person's own words.")
    ] = None,
) -> None:
    """List the questions a project waits on, or answer one.

    $ calamo answer mill
    $ calamo answer mill plan proceed
    $ calamo answer mill flag:sources override --note 'Known and harmless'
    """
    from ..core.api.desk import ReviewQueue
    from ..core.api.oversight import Answer

    with opened(folder) as project:
        queue = ReviewQueue(project)
        if question is None:
            _list(project, folder, queue.questions)
        else:
            asked = shared.pick({q.id: q for q in queue.questions}, question, "open question")
            if option is None:
                _list(project, folder, [asked])
            else:
                channel = "terminal" if relayed is None else "agent_relayed"
                given = Answer(question=question, option=option, channel=channel, note=note)
                _give(queue, given.model_copy(update={"words": relayed or ""}))
    tell(f"Recorded. To go on: {command_line('run', '--out', folder)}")


def _give(queue: "ReviewQueue", given: "Answer") -> None:
    with queue.project.store.atomic():
        if queue.answer(given) and queue.writing and queue.is_on_the_text(given.question):
            queue.writing.save()


def _list(project: "Project", folder: Path, questions: "list[Question]") -> None:
    """Ends the command."""
    from ..core.api.oversight import inbox

    if not questions:
        tell("There is no question to answer.")
    for asked in questions:
        state = f"answered: {asked.answered}" if asked.answered else "optional"
        say(f"{asked.id} ({'waiting' if asked.waits or asked.presses else state})")
        asked = shared.wait_for(inbox.with_precedent(project, asked))
        say(*question_lines(asked), *answer_commands(folder, asked))
    raise typer.Exit(Status.WAITING if any(question.waits for question in questions) else 0)
