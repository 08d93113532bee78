"""`calamo text`: read and revise a project's text."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.api import CalamoError
from . import shared
from .console import is_interactive, say, tell
from .help import Commands
from .options import Folder, Unit
from .run import advance, conclude
from .shared import opened, pick

if TYPE_CHECKING:
    from ..core.api.projects import Project, Writing

commands = Commands("Read and revise the text.")
Key = Annotated[
    str,
    typer.Argument(
        metavar="SUGGESTION", help="Its key in `calamo text suggestions`, or some of its words."
    ),
]


@contextmanager
def reading(folder: Path) -> Iterator["Writing"]:
    from ..core.api.projects import Writing

    with opened(folder, write=False) as project:
        yield Writing(project)


@contextmanager
def revising(folder: Path, around: ExitStack | None = None) -> Iterator["Writing"]:
    """The revised text is validated and saved, and the status is its verdict.

    `around` ends only once that is final.
    """
    from ..core.api.projects import Outcome, Writing

    with around or ExitStack(), opened(folder) as project:
        yield (writing := Writing(project))
        outcome = Outcome(*writing.save())
    conclude(project, outcome)


def _unit(writing: "Writing", words: str) -> str:
    return shared.pointer(writing.project).unit(words)


@commands.command()
def show(
    folder: Folder,
    unit: Annotated[
        str | None, typer.Argument(help="Only this paragraph, with its evidence.")
    ] = None,
) -> None:
    """Print each sentence with its paragraph, origin and verdict.

    $ calamo text show mill
    $ calamo text show mill 'barn door'
    """
    from ..core.api.projects import evidence_of, note

    with reading(folder) as writing:
        unit = unit and _unit(writing, unit)
        manuscript, numbers = writing.manuscript, shared.pointer(writing.project).numbers
        for s in manuscript.sentences(unit) if unit else manuscript.text().sentences:
            verdict = "stated" if s.stated else s.verdict
            say(f"{numbers.get(s.unit, ''):>3}  {s.origin:8}  {verdict:8}  {s.text}")
            evidence = evidence_of(s.chunks, manuscript.materials) if unit else []
            say(*(f"    {line}" for line in (*s.reasons, *(note([e]) for e in evidence))))


@commands.command()
def suggestions(folder: Folder) -> None:
    """List the rewrites and doubtful sentences that you may decide on.

    $ calamo text suggestions mill
    """
    from ..core.api.desk import Desk

    with reading(folder) as writing:
        found = Desk(writing).undecided()
        rewrites = writing.manuscript.revisions.rewrites
        numbers = shared.pointer(writing.project).numbers
        for key, sentence in found.items():
            rewrite = rewrites.get(key)
            head = f"{key}  paragraph {numbers[sentence.unit]}"
            if rewrite is None:
                say(f"{head}  doubtful", f"    {sentence.text}")
            else:
                state = "in use" if rewrite.in_use else "suggested"
                say(f"{head}  {state}", f"  - {rewrite.plain}", f"  + {rewrite.text}")
            say(*(f"    {reason}" for reason in (rewrite or sentence).reasons))
    if not found:
        tell("There is nothing to accept or refuse.")


@commands.command()
def accept(folder: Folder, key: Key) -> None:
    """Accept a suggestion, or vouch for a doubtful sentence.

    $ calamo text accept mill 'swept away'
    """
    from ..core.api.desk import Desk

    with revising(folder) as writing:
        key, sentence = Desk(writing).to_decide(key)
        if sentence.rewrite:
            writing.decide(sentence.unit, key, "accepted")
        else:
            writing.vouch(sentence)


@commands.command()
def refuse(folder: Folder, key: Key) -> None:
    """Refuse one of the model's rewrites, and keep the plain wording.

    $ calamo text refuse mill 'swept away'
    """
    from ..core.api.desk import Desk

    with revising(folder) as writing:
        key, sentence = Desk(writing).to_decide(key)
        if not sentence.rewrite:
            raise CalamoError("Those are your own words. `calamo text edit` changes them.")
        writing.decide(sentence.unit, key, "refused")


@commands.command()
def edit(
    folder: Folder,
    unit: Annotated[
        str | None, typer.Argument(help="Only this paragraph: its number, or some of its words.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Argument(help="Your words; - for standard input. Else your editor opens."),
    ] = None,
    reset: Annotated[
        bool, typer.Option("--reset", help="Hand the paragraph back to Calamo.")
    ] = False,
) -> None:
    """Edit the whole text, or one paragraph.

    Your words are checked, and no run overwrites them.

    $ calamo text edit mill
    $ calamo text edit mill 2
    $ calamo text edit mill 2 mine.txt
    $ calamo text edit mill 2 --reset
    """
    from ..core.api.desk import Excerpt
    from ..core.api.projects import own_editor
    from ..core.api.records import as_prose

    editing = ExitStack()
    with revising(folder, editing) as writing:

        def typed(before: str) -> str:
            if file is None and is_interactive():
                words = editing.enter_context(own_editor.edited(before, writing.project.folder))
            else:
                words = shared.read_text(file or Path("-")).strip()
            if not words:
                raise CalamoError("There is no text. It is left as it was.")
            return words

        if unit is None:
            if reset:
                raise CalamoError("Say which paragraph to hand back.")
            excerpt = Excerpt(writing)
            excerpt.save(typed(excerpt.markdown))
            return
        unit = _unit(writing, unit)
        before = as_prose(writing.manuscript.sentences(unit))
        if (prose := None if reset else typed(before)) != before:
            writing.edit(unit, prose)
        number = shared.pointer(writing.project).numbers[unit]
        for new in writing.manuscript.sentences(unit):
            if new.origin == "operator" and new.verdict != "verified" and not new.accepted:
                command = shared.command_line("text", "state", folder, number, new.text)
                tell(f"If you know this yourself, keep it as your statement: {command}")


@commands.command()
def rewrite(
    folder: Folder,
    unit: Unit,
    note: Annotated[str, typer.Option(help="What the model should do differently.")] = "",
) -> None:
    """Have the model write a paragraph again.

    $ calamo text rewrite mill 1 --note 'shorter sentences'
    """
    _with_model(folder, lambda writing: writing.ask_again(_unit(writing, unit), note))


def writing_model(project: "Project") -> str:
    from ..core.api.models import Models

    if not (model := Models(project).name()):
        command = shared.command_line("run", "--out", project.folder, "--model", "NAME")
        raise CalamoError(f"This project uses no model. Choose one: {command}")
    shared.require_model(model, no_model=False)
    return model


def _with_model(folder: Path, ask: "Callable[[Writing], object]") -> None:
    from ..core.api.projects import Writing

    with opened(folder, whole=False) as project:
        writing_model(project)
        ask(Writing(project))
        outcome = advance(project, model_required=True)
    conclude(project, outcome)


@commands.command()
def condense(
    folder: Folder,
    unit: Annotated[
        str | None, typer.Argument(help="Else every compressed paragraph, summary and quotation.")
    ] = None,
) -> None:
    """Have the model tell a paragraph in fewer words.

    What cannot be verified waits in `calamo text suggestions`.

    $ calamo text condense mill 1
    """
    _with_model(folder, lambda writing: writing.condense(unit and _unit(writing, unit)))


@commands.command()
def state(
    folder: Folder,
    unit: Unit,
    sentence: Annotated[str, typer.Argument(help="One of your edit's, or a new one to add.")],
    citation: Annotated[str, typer.Option(help="It becomes a footnote.")] = "",
) -> None:
    """Keep a sentence that no source supports, as your own statement.

    $ calamo text state mill 5 'The bridge still stands.' --citation 'Seen in 2020'
    """
    with revising(folder) as writing:
        unit = _unit(writing, unit)
        writing.state(unit, sentence, citation)


@commands.command()
def versions(folder: Folder, unit: Unit) -> None:
    """List a paragraph's earlier wordings, oldest first.

    $ calamo text versions mill 2
    """
    with reading(folder) as writing:
        unit = _unit(writing, unit)
        earlier = writing.versions(unit)
    say(*(f"{number}. {prose}" for number, prose in enumerate(earlier, 1)))
    if not earlier:
        tell("This paragraph has no earlier version.")


@commands.command()
def restore(
    folder: Folder,
    unit: Unit,
    version: Annotated[str, typer.Argument(help="Its number in `calamo text versions`.")],
) -> None:
    """Bring back an earlier wording.

    $ calamo text restore mill 2 1
    """
    with revising(folder) as writing:
        unit = _unit(writing, unit)
        earlier = {str(number): prose for number, prose in enumerate(writing.versions(unit), 1)}
        writing.edit(unit, pick(earlier, version, "version"))
