"""The user's own text editor."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ..errors import CalamoError
from ..files import is_plain_file, read_bytes, writing_to
from ..ingest.charsets import Unreadable
from ..ingest.legibility import sound_text
from .storage.recovery import UNSAVED

USUAL = ("notepad", "nano", "vi") if os.name == "nt" else ("nano", "vi")


def edit_file(path: Path) -> None:
    """Returns when the editor has closed."""
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not (command := command or next(filter(shutil.which, USUAL), None)):
        raise CalamoError("No editor was found. Name one in the EDITOR environment variable.")
    try:
        program, *options = (w.strip('"') for w in shlex.split(command, posix=os.name != "nt"))
        program = shutil.which(program) or program  # on Windows, `code` is code.cmd
        status = subprocess.call([program, *options, str(path)])
    except (OSError, ValueError) as error:
        raise CalamoError(f"{command} could not be started: {error}.") from error
    if status:
        raise CalamoError(f"{command} ended with status {status}.")


@contextmanager
def edited(text: str, project: Path) -> Iterator[str]:
    """The editor's file lies in the project, and stays there unless the block ends well."""
    paths = (project / UNSAVED.replace("*", str(number)) for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    with writing_to(path):
        path.write_bytes(given := f"{text}\n".encode())
    try:
        edit_file(path)
        yield _words(path)
    except BaseException as error:
        if not is_plain_file(path) or read_bytes(path).strip() in {given.strip(), b""}:
            path.unlink(missing_ok=True)
        elif isinstance(error, CalamoError):
            raise CalamoError(f"{error} Your words are in {path}.") from error
        raise
    path.unlink(missing_ok=True)


def _words(path: Path) -> str:
    try:
        return sound_text(read_bytes(path)).strip()
    except Unreadable as cause:
        raise CalamoError(f"What the editor saved: {cause}.") from cause


def edit_text(text: str, project: Path) -> str:
    """For a caller that keeps the words itself from here on."""
    with edited(text, project) as words:
        return words
