"""Words typed into a form are kept in a file if the app ends before they are saved."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..core.errors import CalamoError
from ..core.files import is_plain_file, read_bytes, write_atomic
from ..core.settings import home


def _path(project: Path | None) -> Path:
    return (project or home()) / "unsaved.txt"


def keep(screens: Iterable[object], project: Path | None) -> None:
    """Added to what the file holds. The app is ending, so there is nobody to tell of a failure."""
    typed = [words for screen in screens if (words := getattr(screen, "unsaved", ""))]
    with suppress(CalamoError, OSError):
        if typed:
            before = read_bytes(path) if is_plain_file(path := _path(project)) else b""
            if path.is_symlink():
                path.unlink()
            write_atomic(path, before + "".join(f"{words}\n\n" for words in typed).encode())


def notice(project: Path | None) -> str:
    if not is_plain_file(path := _path(project)):
        return ""
    return f"What you were typing when Calamo ended is in {path}. Delete it when you are done."
