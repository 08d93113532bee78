"""Hand the terminal to the user's own editor."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from textual.app import App, SuspendNotSupported

from ..core.errors import CalamoError
from ..core.project.reading import read_document
from .widgets.picker import words_of

USUAL = ("notepad", "nano", "vi") if os.name == "nt" else ("nano", "vi")


def open_in_editor(app: App[Any], path: Path) -> None:
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not (command := command or next(filter(shutil.which, USUAL), None)):
        raise CalamoError("No editor was found. Name one in the EDITOR environment variable.")
    problem = ""
    try:
        with app.suspend():  # an exception in here would leave the app suspended for good
            try:
                program, *options = words_of(command)
                program = shutil.which(program) or program  # on Windows, `code` is code.cmd
                if status := subprocess.call([program, *options, str(path)]):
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
