"""The text and its record, in the formats people ask for."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import CalamoError

if TYPE_CHECKING:
    from ..project import Project


@dataclass(frozen=True)
class Format:
    label: str
    suffix: str
    binary: bool = False
    footnotes: bool = False  # whether it has them unasked


FORMATS = {
    "md": Format("Markdown", ".md"),
    "html": Format("Web page with evidence", ".html"),
    "docx": Format("Word document", ".docx", binary=True, footnotes=True),
    "odt": Format("OpenDocument", ".odt", binary=True, footnotes=True),
    "pdf": Format("PDF", ".pdf", binary=True, footnotes=True),
    "epub": Format("EPUB book", ".epub", binary=True, footnotes=True),
    "json": Format("JSON record", ".json"),
    "aton": Format("Materials in ATON", ".aton"),
}


@dataclass
class Export:
    """`beside` holds the files that it refers to, by their path from its folder."""

    data: bytes
    warnings: list[str]
    beside: dict[str, bytes] = field(default_factory=dict)


def _export(project: "Project", format: str, footnotes: bool | None) -> Export:
    from .formats import exported  # late: the text stage imports this package for Markdown

    if format not in FORMATS:
        raise CalamoError(f"No format {format!r}. Choose one of: {', '.join(FORMATS)}.")
    return exported(project, format, footnotes)


def render(
    project: "Project", format: str, footnotes: bool | None = None
) -> tuple[bytes, list[str]]:
    """The export's content, and what the user must be told about it."""
    done = _export(project, format, footnotes)
    unsaved = ["The pictures are saved only with an export to a file."] if done.beside else []
    return done.data, done.warnings + unsaved


def write(
    project: "Project", format: str, target: Path, footnotes: bool | None = None
) -> list[str]:
    """Returns the warnings. Refuses to replace a source, or a file that a project keeps."""
    from .targets import deliver

    done = _export(project, format, footnotes)
    deliver(done.data, target, project, done.beside)
    return done.warnings
