"""DOCX, ODT and EPUB, written by pandoc."""

import base64
import io
import zipfile
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from ...ingest.markup import repacked
from ..layout import (
    DEEPEST_LISTED,
    Block,
    DocumentLayout,
    Grid,
    Heading,
    Illustration,
    Inline,
    Line,
    Paragraphs,
)
from .pandoc import Node, convert, document, inlines, node
from .templates import ASSETS, reference

_PLAIN = ["", [], []]  # no id, class or attribute
_MARKS = {
    "italic": "Emph",
    "bold": "Strong",
    "caps": "SmallCaps",
    "raised": "Superscript",
    "lowered": "Subscript",
}


def data_uri(figure: Illustration) -> str:
    kind = figure.name.rpartition(".")[2]
    return f"data:image/{kind};base64,{base64.b64encode(figure.data).decode()}"


def to_document(layout: DocumentLayout, format: str, template: Path | None = None) -> bytes:
    blocks = [each for block in layout.blocks for each in _blocks(block, format)]
    meta = {
        "title": node("MetaInlines", inlines(layout.title)),
        "lang": node("MetaString", layout.language),
    }
    if layout.author:
        meta["author"] = node("MetaInlines", inlines(layout.author))
    options = ["-f", "json", "-t", format, "-o", "-"]
    if format == "epub":  # a reader shows its contents itself
        # In its sandbox pandoc would give every book one identity, and the date of 1970.
        identity = uuid5(NAMESPACE_URL, f"calamo:{layout.title}:{layout.author}")
        meta["identifier"] = node("MetaString", identity.urn)
        meta["date"] = node("MetaString", date.today().isoformat())
        return _restyled(convert(options, document(blocks, meta), "write epub"))
    contents = _contents(layout, format) if layout.contents else []
    with TemporaryDirectory() as scratch:
        styles = Path(scratch, f"reference.{format}")
        styles.write_bytes(reference(format, template, layout.paper))
        options += ["--reference-doc", str(styles)]
        return convert(options, document(contents + blocks, meta), f"write {format}")


def _restyled(book: bytes) -> bytes:
    """Pandoc's own style sheet leaves the notes unnumbered, and its sandbox admits no other."""
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        sheets = (name for name in archive.namelist() if name.endswith(".css"))
        return repacked(archive, dict.fromkeys(sheets, (ASSETS / "epub.css").read_bytes()))


def _style(name: str) -> list[Any]:
    return ["", [], [["custom-style", name]]]


def _styled(name: str, *paragraphs: list[Node]) -> Node:
    return node("Div", [_style(name), [node("Para", words) for words in paragraphs]])


def _inlines(line: Line) -> list[Node]:
    return [each for run in line for each in _run(run)]


def _run(run: Inline) -> list[Node]:
    if run.note:
        return [node("Note", [node("Para", _inlines(run.note))])]
    nodes = inlines(run.text)
    for mark in run.marks:
        is_cited = mark == "cited"
        nodes = [
            node("Span", [_style("Citation"), nodes]) if is_cited else node(_MARKS[mark], nodes)
        ]
    return [node("Link", [_PLAIN, nodes, [run.link, ""]])] if run.link else nodes


def _blocks(block: Block, format: str) -> list[Node]:
    match block:
        case Heading():
            words = inlines(block.text)
            if format == "docx":  # LibreOffice loses the heading's own bookmark after a table
                words = [node("Span", [[_bookmark(block), [], []], words])]
            return [node("Header", [block.level, [block.id, [], []], words])]
        case Illustration():
            caption = inlines(block.caption)
            size = ["", [], [] if format == "epub" else [["width", f"{block.width:.2f}cm"]]]
            image = node("Image", [size, caption, [data_uri(block), ""]])
            under = [None, [node("Plain", caption)] if caption else []]
            return [node("Figure", [_PLAIN, under, [node("Plain", [image])]])]
        case Grid():
            return [_table(block)]
        case Paragraphs(form="sources"):
            return [_styled("Bibliography", *map(_inlines, block.lines))]
        case Paragraphs(form="prose"):
            return [node("Para", _inlines(line)) for line in block.lines]
        case Paragraphs():
            items = [[node("Para", _inlines(line))] for line in block.lines]
            numbered = node("OrderedList", [[1, node("Decimal"), node("Period")], items])
            return [numbered if block.form == "steps" else node("BulletList", items)]


def _table(table: Grid) -> Node:
    left = node("AlignLeft")

    def row(cells: list[Line]) -> list[Any]:
        return [_PLAIN, [[_PLAIN, left, 1, 1, [node("Plain", _inlines(cell))]] for cell in cells]]

    specs = [[left, node("ColWidth", width)] for width in table.widths]
    head = [_PLAIN, [row([[Inline(column)] for column in table.columns])]]
    body = [_PLAIN, 0, [], list(map(row, table.rows))]
    return node("Table", [_PLAIN, [None, []], specs, head, [body], [_PLAIN, []]])


# Pandoc's own contents are empty until the reader updates them. These come filled in, with page
# numbers that the word processor works out. No raw part holds the user's text.
def _contents(layout: DocumentLayout, format: str) -> list[Node]:
    return (_word_contents if format == "docx" else _writer_contents)(layout)


def _link(heading: Heading) -> Node:
    return node("Link", [_PLAIN, inlines(heading.text), [f"#{heading.id}", ""]])


def _bookmark(heading: Heading) -> str:
    return "at_" + heading.id.replace("-", "_")


def _word_contents(layout: DocumentLayout) -> list[Node]:
    """In no TOC field, within which LibreOffice would leave the numbers blank."""

    def page(heading: Heading) -> Node:
        field = rf'<w:fldSimple w:dirty="true" w:instr=" PAGEREF {_bookmark(heading)} \h ">'
        return node("RawInline", ["openxml", f"<w:r><w:tab/></w:r>{field}<w:r/></w:fldSimple>"])

    return [
        _styled("TOC Heading", inlines(layout.contents)),
        *(_styled(f"toc {h.level}", [_link(h), page(h)]) for h in layout.listed),
    ]


def _writer_contents(layout: DocumentLayout) -> list[Node]:
    def raw(xml: str, kind: str = "RawBlock") -> Node:
        return node(kind, ["opendocument", xml])

    def page(heading: Heading) -> Node:
        mark = f'text:reference-format="page" text:ref-name="{heading.id}"'
        return raw(f"<text:tab/><text:bookmark-ref {mark}/>", "RawInline")

    templates = "".join(
        f'<text:table-of-content-entry-template text:outline-level="{level}" '
        f'text:style-name="Contents_20_{level}"><text:index-entry-text/>'
        '<text:index-entry-tab-stop style:type="right" style:leader-char="."/>'
        "<text:index-entry-page-number/></text:table-of-content-entry-template>"
        for level in range(1, DEEPEST_LISTED + 1)
    )
    source = f'<text:table-of-content-source text:outline-level="{DEEPEST_LISTED}">{templates}'
    return [
        _styled("Contents_20_Heading", inlines(layout.contents)),
        raw(
            f'<text:table-of-content text:name="Contents">{source}'
            "</text:table-of-content-source><text:index-body>"
        ),
        *(_styled(f"Contents_20_{h.level}", [_link(h), page(h)]) for h in layout.listed),
        raw("</text:index-body></text:table-of-content>"),
    ]
