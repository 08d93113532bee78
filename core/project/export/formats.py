"""Lay a project's text out as a document, and choose the writer for a format."""

from ...cartridge import aton
from ...errors import CalamoError
from ...language.lexicon import language
from ...verify.report import Report
from ..layout import DocumentLayout, Paragraphs, back_heading, body_of, label, plain
from ..leaks import require_current, screen
from ..markdown import PICTURES, markdown
from ..project import Project
from ..text_stage import prompts
from . import FORMATS, Export
from .appendices import Appendices
from .documents import to_document
from .items import items_of
from .notes import cited, notes_of
from .page import to_page
from .pdf import to_pdf
from .pictures import figures_in
from .record import ExportRecord, gather, to_json
from .setup import setup_of, style_file, template_file

LONG_TEXT = 2500  # words, from which it has contents
FEWEST_LISTED = 3  # headings


def exported(project: Project, format: str, footnotes: bool | None) -> Export:
    require_current(project)
    record = gather(project)
    if project.withholds:
        record.standing = None  # it names who signed, and belongs in the audit
    if format == "aton":
        done = Export(aton.dump(record.materials).encode(), record.warnings)
    elif format == "json":
        done = Export(to_json(record, _beside(project, record)).encode(), record.warnings)
    else:
        return _document(project, record, format, footnotes)
    screen(project, done.data, format)
    return done


def _beside(project: Project, record: ExportRecord) -> dict[str, object]:
    """A picture's file may be named after whom it shows."""
    unnamed = {"file"} if project.withholds else set()
    return {
        "citations": items_of(project, record.materials),
        "pictures": [picture.model_dump(exclude=unnamed) for picture in project.config.pictures],
    }


def _document(
    project: Project, record: ExportRecord, format: str, footnotes: bool | None
) -> Export:
    if not (record.result and record.plan):
        raise CalamoError(f"There is no text to export. Run: calamo run --out {project.folder}")
    layout = _layout(
        project,
        record,
        FORMATS[format].footnotes if footnotes is None else footnotes,
        bool(footnotes),
    )
    if format == "pdf":  # it is made from these words and no others
        screen(project, "\0".join(layout.strings()).encode(), "text")
        data, warnings = to_pdf(layout)
        return Export(data, record.warnings + warnings)
    result, items = record.result, items_of(project, record.materials)

    def written(layout: DocumentLayout, is_blank: bool = False) -> bytes:
        if format == "md":
            return markdown(layout).encode()
        if format == "html":
            report = Report() if is_blank else result.report
            return to_page(layout, report, record.materials, items).encode()
        # What the user's own template says is no part of a blank document.
        return to_document(layout, format, None if is_blank else template_file(project, format))

    data = written(layout)
    screen(
        project,
        data,
        format,
        lambda: written(DocumentLayout("-", [], language=layout.language), True),
    )
    beside = {f"{PICTURES}/{f.name}": f.data for f in layout.figures if format == "md"}
    return Export(data, record.warnings, beside)


def _layout(
    project: Project, record: ExportRecord, has_notes: bool, insisted: bool
) -> DocumentLayout:
    assert record.result and record.plan
    text, materials, setup = record.result.text, record.materials, setup_of(project)
    words, noted, sources = language(materials.identity.language), {}, []
    grouping = "paragraph" if insisted and setup.notes == "none" else setup.notes
    if has_notes and grouping != "none":
        notes, items = notes_of(text, materials, grouping), items_of(project, materials)
        noted, sources = cited(notes, items, materials, style_file(project), grouping == "quoted")
    figures, lost = figures_in(project, text, record.plan)
    record.warnings += lost
    for prompt in prompts(text, materials):
        record.warnings.append(f"The text still asks you for something: {prompt.text}")
    layout = DocumentLayout(plain(text.title), body_of(text, noted, figures), [], words.code)
    layout.author, layout.paper = plain(setup.author), setup.paper
    for name in dict.fromkeys(setup.appendices):
        layout.back += (blocks := Appendices(text, materials).blocks(name))
        record.warnings += (
            [] if blocks else [f"The appendix “{name}” would be empty, and is left out."]
        )
    if sources:
        layout.back += [back_heading("sources", words), Paragraphs("sources", sources)]
    is_long = text.words >= LONG_TEXT and len(layout.listed) >= FEWEST_LISTED
    if layout.listed and (setup.contents == "yes" or (setup.contents == "auto" and is_long)):
        layout.contents = label("contents", words)
    return layout
