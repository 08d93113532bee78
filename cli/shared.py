"""The arguments and steps that several commands have in common."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Coroutine, Iterator, Mapping, Sized
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ..core.errors import CalamoError
from .console import tell

if TYPE_CHECKING:
    from ..core.cartridge.checks import Finding
    from ..core.project.project import Project

T = TypeVar("T")
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")]
Unit = Annotated[str, typer.Argument(help="The unit's id, from `calamo plan show`.")]
Style = Annotated[
    str | None, typer.Option("--style", metavar="S", help="A bundled style's name, or a file.")
]
Structure = Annotated[
    str | None,
    typer.Option("--structure", metavar="T", help="A bundled structure's name, or a file."),
]
LanguageCode = Annotated[
    str | None, typer.Option("--language", metavar="en|it", help="Detected if not given.")
]
ModelName = Annotated[
    str | None, typer.Option("--model", metavar="M", help="A model installed in Ollama.")
]
NoModel = Annotated[bool, typer.Option("--no-model", help="Use no model.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Take every recommended answer.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")]
Words = Annotated[int | None, typer.Option(metavar="N", help="The length wanted; 0 for no limit.")]
About = Annotated[str | None, typer.Option(metavar="TEXT", help="Tell only what concerns this.")]
Since = Annotated[str | None, typer.Option("--from", metavar="DATE", help="The first date told.")]
Until = Annotated[str | None, typer.Option("--to", metavar="DATE", help="The last date told.")]


def group(summary: str = "") -> typer.Typer:
    return typer.Typer(help=summary or None, no_args_is_help=True, rich_markup_mode=None)


def examples(*lines: str) -> str:
    """For a command's epilog. The backspace keeps the lines from being rewrapped."""
    return "\b\nExamples:\n" + "\n".join(f"  calamo {line}" for line in lines)


def command_line(*words: object) -> str:
    """A command the user can paste."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["calamo", *map(str, words)])


def require_model(model: str | None, no_model: bool) -> None:
    """Before anything is written, so that a bad name leaves no trace."""
    from ..core.project import run

    if model is not None and no_model:
        raise CalamoError("Give --model or --no-model, not both.")
    if model is not None and not model.strip():
        raise CalamoError("--model needs a model's name.")
    if model:
        wait_for(run.require_model(model))


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """asyncio would hold Ctrl-C back until the next await, which a prompt never reaches."""
    import asyncio

    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *args: signal.default_int_handler(*args))
    try:
        return asyncio.run(work)
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def attending(project: "Project") -> Iterator["Project"]:
    """Show the project's notices and release its lock, however the command ends."""
    with project:
        try:
            yield project
        finally:
            tell(*dict.fromkeys(project.take_notices()))


@contextmanager
def opened(folder: Path, write: bool = True) -> Iterator["Project"]:
    from ..core.project.edition import load_project

    with attending(load_project(folder.expanduser(), write=write)) as project:
        yield project


@contextmanager
def consulted(folder: Path) -> Iterator["Project"]:
    """For commands that only show. The lock is taken only if the sources must be read again."""
    with opened(folder, write=False) as project:
        if not project.fresh_materials():
            project.store.lock()
        yield project


def pick(things: Mapping[str, T], name: str, kind: str) -> T:
    if name not in things:
        known = ", ".join(list(things)[:12]) + ", ..." * (len(things) > 12)
        raise CalamoError(f"There is no {kind} {name!r}. Choose one of: {known or '(none)'}.")
    return things[name]


def validated(kind: Any, **fields: object) -> Any:
    """One of the engine's values, from the options that were given."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(kind).validate_python({k: v for k, v in fields.items() if v is not None})
    except ValidationError as error:
        problems = (f"{(e['loc'] or ['value'])[-1]}: {e['msg']}." for e in error.errors())
        raise CalamoError(" ".join(problems)) from error


def read_text(path: Path) -> str:
    """A text file, or standard input for `-`."""
    from ..core.files import read_bytes
    from ..core.project.reading.decoding import Unreadable, decode

    try:
        return decode(sys.stdin.buffer.read() if str(path) == "-" else read_bytes(path))
    except Unreadable as cause:
        raise CalamoError(f"{path}: {cause}.") from cause


def left_out_lines(left_out: Sized) -> list[str]:
    listed = f"Chunks left out: {len(left_out)}. `calamo plan show` lists them by importance."
    return [listed] if left_out else []


def finding_lines(findings: "list[Finding]") -> list[str]:
    return [
        f"{f.status}: {f.test}: {f.description} {f.detail}".rstrip()
        + (f" ({', '.join(f.places[:8])})" if f.places else "")
        for f in findings
        if f.status in {"failed", "warning"}
    ]
