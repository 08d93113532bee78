"""`calamo text`: read and revise a project's text."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.errors import CalamoError
from . import shared
from .console import is_interactive, say, tell
from .running import advance, conclude
from .shared import Folder, Unit, examples, opened, pick

if TYPE_CHECKING:
    from ..core.project.writing import Writing
    from ..core.text import Sentence

commands = shared.group("Read and revise the text.")
Key = Annotated[str, typer.Argument(help="As `calamo text suggestions` lists it.")]


@contextmanager
def _reading(folder: Path, unit: str | None = None) -> Iterator["Writing"]:
    from ..core.project.writing import Writing

    with shared.consulted(folder) as project:
        if unit is not None:
            pick(project.plan().unit, unit, "unit")
        yield Writing(project)


@contextmanager
def _revising(folder: Path, unit: str | None = None) -> Iterator["Writing"]:
    """The revised text is validated and saved, and the status is its verdict."""
    from ..core.project.run import Outcome
    from ..core.project.writing import Writing

    with opened(folder) as project:
        if unit is not None:
            pick(project.plan().unit, unit, "unit")
        yield (writing := Writing(project))
        outcome = Outcome(*writing.save())
    conclude(project, outcome)


@commands.command()
def show(
    folder: Folder,
    unit: Annotated[str | None, typer.Argument(help="Only this unit, with its evidence.")] = None,
) -> None:
    """Print each sentence with its unit, origin and verdict."""
    from ..core.project.export.citations import evidence_of, note

    with _reading(folder, unit) as writing:
        manuscript = writing.manuscript
        for s in manuscript.sentences(unit) if unit else manuscript.text().sentences:
            say(f"{s.unit}  {s.origin:8}  {'stated' if s.stated else s.verdict:8}  {s.text}")
            evidence = evidence_of(s.chunks, manuscript.materials) if unit else []
            say(*(f"    {line}" for line in (*s.reasons, *(note([e]) for e in evidence))))


@commands.command()
def suggestions(folder: Folder) -> None:
    """List the model's rewrites, and the doubtful sentences, that you may accept or refuse."""
    from ..core.project import forecasts

    with _reading(folder) as writing:
        found, journal = _decidable(writing), writing.project.journal
        for key in forecasts.queue(list(found), writing.manuscript.revisions.rewrites, journal):
            sentence = found[key]
            rewrite = writing.manuscript.revisions.rewrites.get(key)
            if rewrite is None:
                say(f"{key}  {sentence.unit}  doubtful", f"    {sentence.text}")
            else:
                state = "in use" if rewrite.in_use else "suggested"
                say(
                    f"{key}  {sentence.unit}  {state}",
                    f"  - {rewrite.plain}",
                    f"  + {rewrite.text}",
                )
            say(*(f"    {reason}" for reason in (rewrite or sentence).reasons))


def _decidable(writing: "Writing") -> "dict[str, Sentence]":
    from ..core.files import digest

    found = {}
    for sentence in writing.manuscript.text().sentences:
        if sentence.rewrite:
            found[sentence.rewrite] = sentence
        elif sentence.verdict == "doubtful" and not sentence.accepted:
            found[digest(sentence.unit, sentence.text)[:16]] = sentence
    return found


@commands.command()
def accept(folder: Folder, key: Key) -> None:
    """Accept a suggestion, or vouch for a doubtful sentence."""
    with _revising(folder) as writing:
        if (sentence := pick(_decidable(writing), key, "suggestion")).rewrite:
            writing.decide(sentence.unit, key, "accepted")
        else:
            writing.vouch(sentence)


@commands.command()
def refuse(folder: Folder, key: Key) -> None:
    """Refuse one of the model's rewrites, and keep the plain wording."""
    with _revising(folder) as writing:
        writing.decide(pick(_decidable(writing), key, "suggestion").unit, key, "refused")


@commands.command(epilog=examples("text edit harbour UNIT", "text edit harbour UNIT mine.txt"))
def edit(
    folder: Folder,
    unit: Unit,
    file: Annotated[
        Path | None, typer.Argument(help="Your words; - for standard input. Else $EDITOR opens.")
    ] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Hand the unit back to Calamo.")] = False,
) -> None:
    """Put your own words in a unit's place. They are checked, and no run overwrites them."""
    from ..core.text import as_prose

    with _revising(folder, unit) as writing:
        if reset:
            writing.edit(unit, None)
            return
        before = as_prose(writing.manuscript.sentences(unit))
        by_hand = file is None and is_interactive()
        prose = (_in_editor(before) if by_hand else shared.read_text(file or Path("-"))).strip()
        if not prose:
            raise CalamoError("There is no text. The unit is left as it was.")
        if prose != before:
            writing.edit(unit, prose)
        for new in writing.manuscript.sentences(unit):
            if new.origin == "operator" and new.verdict != "verified" and not new.accepted:
                command = shared.command_line("text", "state", folder, unit, new.text)
                tell(f"If you know this yourself, keep it as your statement: {command}")


def _in_editor(prose: str) -> str:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    command = shlex.split(editor or ("notepad" if os.name == "nt" else "vi"), posix=os.name != "nt")
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "unit.txt")).write_text(prose + "\n", encoding="utf-8")
        if subprocess.run([*command, path], check=False).returncode:
            raise CalamoError("The editor failed. The unit is left as it was.")
        return shared.read_text(path)


@commands.command(epilog=examples('text rewrite harbour UNIT --note "shorter sentences"'))
def rewrite(
    folder: Folder,
    unit: Unit,
    note: Annotated[str, typer.Option(help="What the model should do differently.")] = "",
) -> None:
    """Have the model write a unit again."""
    _with_model(folder, unit, lambda writing: writing.ask_again(unit, note))


def _with_model(folder: Path, unit: str | None, ask: "Callable[[Writing], object]") -> None:
    from ..core.project.models import model_name
    from ..core.project.writing import Writing

    with opened(folder) as project:
        if unit is not None:
            pick(project.plan().unit, unit, "unit")
        if not (model := model_name(project)):
            command = shared.command_line("run", "--out", folder, "--model", "NAME")
            raise CalamoError(f"This project uses no model. Choose one: {command}")
        shared.require_model(model, no_model=False)
        ask(Writing(project))
        outcome = advance(project, model_required=True)
    conclude(project, outcome)


@commands.command(epilog=examples("text condense fire UNIT", "text condense fire"))
def condense(
    folder: Folder,
    unit: Annotated[
        str | None, typer.Argument(help="Else every compressed unit, summary and quotation.")
    ] = None,
) -> None:
    """Have the model tell a unit in one short paragraph. See `calamo text suggestions` after."""
    _with_model(folder, unit, lambda writing: writing.condense(unit))


@commands.command(
    epilog=examples('text state fire UNIT "The King was Charles II." --citation "Fraser, p. 12"')
)
def state(
    folder: Folder,
    unit: Unit,
    sentence: Annotated[str, typer.Argument(help="One of your edit's, or a new one to add.")],
    citation: Annotated[str, typer.Option(help="It becomes a footnote.")] = "",
) -> None:
    """Keep a sentence that no source supports as your own statement."""
    with _revising(folder, unit) as writing:
        writing.state(unit, sentence, citation)


@commands.command()
def versions(folder: Folder, unit: Unit) -> None:
    """List a unit's earlier wordings, oldest first."""
    with _reading(folder, unit) as writing:
        earlier = writing.versions(unit)
    say(*(f"{number}. {prose}" for number, prose in enumerate(earlier, 1)))
    if not earlier:
        tell("This unit has no earlier version.")


@commands.command()
def restore(folder: Folder, unit: Unit, version: str) -> None:
    """Bring back an earlier wording, by its number."""
    with _revising(folder, unit) as writing:
        earlier = {str(number): prose for number, prose in enumerate(writing.versions(unit), 1)}
        writing.edit(unit, pick(earlier, version, "version"))
