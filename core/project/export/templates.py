"""The file from which pandoc takes a document's styles and page: ours, or the user's."""

import io
import zipfile
from pathlib import Path
from string import Template
from typing import Literal

from ... import limits
from ...errors import CalamoError
from ...files import read_bytes
from ...ingest.charsets import Unreadable
from ...ingest.markup import Element, parse_xml, to_xml
from .pandoc import convert

ASSETS = Path(__file__).parent / "assets"
TEMPLATES: dict[str, Literal["docx", "odt"]] = {
    ".docx": "docx",
    ".dotx": "docx",
    ".odt": "odt",
    ".ott": "odt",
}
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_POINTS = {"a4": (595.3, 841.9), "letter": (612, 792)}
Parts = dict[str, bytes]


def reference(format: str, own: Path | None, paper: str = "a4") -> bytes:
    """A template made in Word lacks styles that pandoc relies on, and is given ours for those."""
    from ...ingest.converted import check_archive  # late: it loads every reader

    if own is None:
        options = ["--print-default-data-file", f"reference.{format}"]
        parts = _unpacked(convert(options, b"", f"write {format}"))
        (_word_page if format == "docx" else _writer_page)(parts, *_POINTS[paper])
        return _styled(parts, format, replace=True)
    try:
        check_archive(data := read_bytes(own, limits.SOURCE_BYTES), format)
        return _styled(_unpacked(data), format, replace=False)
    except Unreadable as cause:
        raise CalamoError(f"{own}: {cause}.") from cause
    except (KeyError, SyntaxError, StopIteration) as error:
        raise CalamoError(f"{own}: damaged, or not a {format.upper()} file.") from error


def _unpacked(data: bytes) -> Parts:
    """A thumbnail would show the first page of whatever the template was made from."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = (name for name in archive.namelist() if "thumbnail" not in name.lower())
        return {name: archive.read(name) for name in names}


def _styled(parts: Parts, format: str, replace: bool) -> bytes:
    name = "word/styles.xml" if format == "docx" else "styles.xml"
    root, ours = parse_xml(parts[name]), parse_xml((ASSETS / f"{format}-styles.xml").read_bytes())
    if format == "docx":
        _merge_word(root, ours, replace)
    else:
        _merge_writer(next(root.iterfind("{*}styles")), ours, replace)
        parts["mimetype"] = b"application/vnd.oasis.opendocument.text"  # a template has its own
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for part, data in (parts | {name: to_xml(root)}).items():
            archive.writestr(part, data)
    return out.getvalue()


def word_name(style: Element) -> str:
    """Word translates a style's id, but keeps its name."""
    name = style.find(f"{W}name")
    return "" if name is None else name.get(f"{W}val", "").lower()


def _merge_word(root: Element, ours: Element, replace: bool) -> None:
    if replace:
        root[:] = ours
        return
    theirs = {word_name(style): style.get(f"{W}styleId") for style in root.iterfind(f"{W}style")}
    styles = ours.findall(f"{W}style")
    ids = {style.get(f"{W}styleId"): theirs.get(word_name(style)) for style in styles}
    for style in (style for style in styles if word_name(style) not in theirs):
        style.attrib.pop(f"{W}default", None)
        for link in style.iter(f"{W}basedOn", f"{W}next"):
            link.set(f"{W}val", ids.get(link.get(f"{W}val")) or link.get(f"{W}val"))
        root.append(style)


def _merge_writer(styles: Element, ours: Element, replace: bool) -> None:
    def key(style: Element) -> tuple[str, ...]:
        return style.tag, style.get(f"{STYLE}family"), style.get(f"{STYLE}name")

    theirs = {key(style): style for style in styles}
    for style in list(ours.iterchildren("*")):
        if key(style) not in theirs:
            styles.append(style)
        elif replace:
            styles.replace(theirs[key(style)], style)


def _word_page(parts: Parts, width: float, height: float) -> None:
    """With a footer for the page's number, which pandoc's own lacks."""
    page = Template((ASSETS / "docx-page.xml").read_text(encoding="utf-8"))
    size = {"width": round(width * 20), "height": round(height * 20)}
    parts["word/document.xml"] = page.substitute(size).encode()
    parts["word/footer1.xml"] = (ASSETS / "docx-footer.xml").read_bytes()
    footer = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/footer"
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.footer+xml"
    for name, tag, attributes in (
        (
            "word/_rels/document.xml.rels",
            "Relationship",
            {"Id": "rId99", "Type": footer, "Target": "footer1.xml"},
        ),
        ("[Content_Types].xml", "Override", {"PartName": "/word/footer1.xml", "ContentType": kind}),
    ):
        root = parse_xml(parts[name])
        root.append(root.makeelement(f"{{{root.nsmap[None]}}}{tag}", attributes))
        parts[name] = to_xml(root)


def _writer_page(parts: Parts, width: float, height: float) -> None:
    root = parse_xml(parts["styles.xml"])
    for page in root.iter(f"{STYLE}page-layout-properties"):
        page.attrib.update({f"{_FO}page-width": f"{width}pt", f"{_FO}page-height": f"{height}pt"})
    for rule in root.iter(f"{STYLE}footnote-sep"):  # without it, the notes run on from the text
        rule.attrib.update({f"{STYLE}line-style": "solid", f"{STYLE}distance-before-sep": "10pt"})
    parts["styles.xml"] = to_xml(root)
