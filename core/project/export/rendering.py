"""Choose the writer for a format."""

from ...cartridge import aton
from ...errors import CalamoError
from ...text import Sentence
from ..project import Project
from .citations import evidence_of, note
from .documents import to_document
from .markdown import to_markdown
from .page import to_page
from .record import gather, to_json


def content(project: Project, format: str, footnotes: bool) -> tuple[bytes, list[str]]:
    record = gather(project)
    if format == "json":
        return to_json(record).encode(), record.warnings
    if format == "aton":
        return aton.dump(record.materials).encode(), record.warnings
    if record.result is None:
        raise CalamoError(f"There is no text to export. Run: calamo run --out {project.folder}")
    text, materials = record.result.text, record.materials
    if format == "html":
        return to_page(record.result, materials).encode(), record.warnings

    def notes(sentence: Sentence) -> str:
        return note(evidence_of(sentence.chunks, materials)) if footnotes else ""

    if format == "md":
        return to_markdown(text, notes).encode(), record.warnings
    return to_document(text, notes, format, materials.identity.language), record.warnings
