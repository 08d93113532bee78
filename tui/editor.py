"""Hand the terminal to the user's own editor."""

import os
import shlex
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from textual.app import App, SuspendNotSupported

from ..core.errors import CalamoError
from ..core.project.reading import read_document


def open_in_editor(app: App[Any], path: Path) -> None:
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not command:
        raise CalamoError("No editor is set. Name one in the EDITOR environment variable.")
    problem = ""
    try:
        with app.suspend():  # an exception in here would leave the app suspended for good
            try:
                words = [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
                if status := subprocess.call([*words, str(path)]):
                    problem = f"{command} ended with status {status}."
            except (OSError, ValueError) as error:
                problem = f"{command} could not be started: {error}."
    except SuspendNotSupported:
        problem = "This terminal cannot be handed to an editor."
    if problem:
        raise CalamoError(problem)


def edit_text(app: App[Any], text: str) -> str:
    with TemporaryDirectory() as folder:
        path = Path(folder, "passage.txt")
        path.write_text(text + "\n", encoding="utf-8")
        open_in_editor(app, path)
        return read_document(path).text.strip()
