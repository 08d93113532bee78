"""The steps that several commands have in common."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping, Sized
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from ..core.api import CalamoError, count, expanded
from .console import tell

if TYPE_CHECKING:
    from ..core.api.models import Model
    from ..core.api.projects import Pointer, Project
    from ..core.api.records import Finding
    from ..core.api.settings import Task

T = TypeVar("T")
P = TypeVar("P", bound="Project")
SHOWN_PLACES = 5
SHOWN_NAMES = 12


def command_line(*words: object) -> str:
    """A command the user can paste."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["calamo", *(str(nearby(w) if isinstance(w, Path) else w) for w in words)])


def nearby(path: Path) -> Path:
    """From the current folder, if it is under that and cannot be taken for an option."""
    short = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return path if str(short).startswith("-") else short


def require_model(model: str | None, no_model: bool) -> None:
    """Before anything is written, so that a bad name leaves no trace."""
    if model is not None and no_model:
        raise CalamoError("Give --model or --no-model, not both.")
    if model is not None and not model.strip():
        raise CalamoError("--model needs a model's name.")
    if model:
        from ..core.api.models import Ollama

        wait_for(Ollama().require(model))


def consult(
    task: "Task", name: str | None, work: "Callable[[Model], Awaitable[object]]", otherwise: str
) -> None:
    """Work with the task's model. Only one asked for by name must be there."""
    from ..core.api.models import ModelUnavailable, Ollama

    async def connected() -> None:
        async with Ollama().connected(task, name) as model:
            await work(model)

    try:
        wait_for(connected())
    except ModelUnavailable as error:
        if name:
            raise
        if otherwise:
            tell(f"No model, so {otherwise}. {error}")


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """asyncio would hold Ctrl-C back until the next await, which a prompt never reaches."""
    import asyncio

    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        return asyncio.run(work)
    finally:
        signal.signal(signal.SIGINT, before)


def _interrupt(*_: object) -> None:
    """Raised between two tasks, it can lose one's wake-up, and closing then waits for ever."""
    import asyncio

    def stop() -> None:
        raise KeyboardInterrupt

    try:
        between_tasks = asyncio.current_task() is None
    except RuntimeError:  # no loop is running
        between_tasks = False
    if between_tasks:
        asyncio.get_running_loop().call_soon_threadsafe(stop)
    else:
        stop()


@contextmanager
def attending(project: P) -> Iterator[P]:
    """Show the project's notices and release its lock, however the command ends."""
    with project:
        try:
            yield project
        finally:
            tell(*dict.fromkeys(project.take_notices()))


@contextmanager
def opened(folder: Path, write: bool = True, whole: bool = True) -> Iterator["Project"]:
    """With `whole`, the command happens entirely or not at all. A long job keeps what is done."""
    from ..core.api.projects import Projects

    ending = None
    with (
        attending(Projects().load(expanded(folder), write)) as project,
        project.store.atomic() if write and whole else nullcontext(),
    ):
        try:
            yield project
        except typer.Exit as verdict:  # it has happened, and this is its status
            ending = verdict
    if ending:
        raise ending


def pointer(project: "Project") -> "Pointer":
    from ..core.api.projects import Pointer

    return Pointer(project)


def pick(things: Mapping[str, T], name: str, kind: str) -> T:
    if name not in things:
        known = list(things)
        if len(known) > SHOWN_NAMES:
            known[SHOWN_NAMES:] = ["..."]
        advice = f" Choose one of: {', '.join(known)}." if known else ""
        raise CalamoError(f"There is no {kind} {name!r}.{advice}")
    return things[name]


def at_least_one(options: Mapping[str, object]) -> dict[str, Any]:
    """The options that were given."""
    if not (given := {name: value for name, value in options.items() if value is not None}):
        flags = ", ".join(f"--{name.replace('_', '-')}" for name in options)
        raise CalamoError(f"Give at least one of: {flags}.")
    return given


def validated(kind: Any, **fields: object) -> Any:
    """One of the engine's values, from the options that were given."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(kind).validate_python({k: v for k, v in fields.items() if v is not None})
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            blank = problem["type"] in {"string_too_short", "missing"}
            why = "must be filled in" if blank else problem["msg"]
            problems.append(f"{(problem['loc'] or ['value'])[-1]}: {why}.")
        raise CalamoError(" ".join(problems)) from error


def read_text(path: Path) -> str:
    """A text file, or standard input for `-`."""
    from ..core.api.projects import read_text

    return read_text(path, sys.stdin.buffer.read() if str(path) == "-" else None)


def tell_changed(folder: Path, done: str = "") -> None:
    tell(f"{done}To update the text: {command_line('run', '--out', folder)}")


def left_out_lines(project: "Project", left_out: Sized) -> list[str]:
    see = command_line("plan", "show", project.folder)
    return [f"Left out: {count(len(left_out), 'fact')}. To list them: {see}"] if left_out else []


def finding_lines(project: "Project", findings: "list[Finding]") -> list[str]:
    """The tests that were not met, each with where."""
    lines, where = [], pointer(project)
    for finding in (f for f in findings if f.status in {"failed", "warning"}):
        lines.append(finding.problem)
        lines += [f"    {where.label(place)}" for place in finding.places[:SHOWN_PLACES]]
    return lines
