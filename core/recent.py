"""The user's recent projects, and what to call one without opening it."""

import re
from contextlib import suppress
from pathlib import Path

from . import yamlfile
from .errors import CalamoError
from .files import is_plain_file, read_bytes
from .settings import load_settings, save_settings

MAX_RECENT = 20
# Named again here, because the project's own modules would load the pipeline.
CONFIG, READABLE = "calamo.yaml", "text.md"


def title_of(folder: Path) -> str:
    """The title it was given, or else its text's, or else its folder's name."""
    with suppress(CalamoError, OSError):
        if not is_plain_file(folder / CONFIG):
            return folder.name
        config = yamlfile.parse(read_bytes(folder / CONFIG), CONFIG)
        if isinstance(config, dict) and isinstance(title := config.get("title"), str) and title:
            return " ".join(title.split())
        if is_plain_file(folder / READABLE):
            with (folder / READABLE).open(encoding="utf-8", errors="replace") as text:
                if heading := re.match(r"# (.+)", text.readline(200)):
                    return re.sub(r"\\(.)", r"\1", heading[1])
    return folder.name


def recent_projects() -> list[tuple[Path, str]]:
    """Those that are still there, each with its title."""
    paths = map(Path, load_settings().recent)
    return [(path, title_of(path)) for path in paths if (path / CONFIG).is_file()]


def remember(project_path: Path | str) -> None:
    """Put a project at the head of the recent ones."""
    settings, path = load_settings(), str(Path(project_path).resolve())
    if settings.recent[:1] != [path]:
        settings.recent = [path, *(old for old in settings.recent if old != path)][:MAX_RECENT]
        save_settings(settings)
