"""Read back a text that was edited as Markdown, or in a word processor."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from ... import limits
from ...cartridge.settings import Form
from ...compose.typescript import TypedBlock, Typescript, likeness
from ...errors import CalamoError
from ...files import read_bytes
from ...ingest.charsets import Unreadable
from ...ingest.converted import pandoc_tree
from ...ingest.legibility import sound_text
from ...ingest.outline import DocumentOutline, Node
from ...plan.changes.edits import DEEPEST
from ..export.apparatus import text_only

KINDS = {".md": "md", ".markdown": "md", ".txt": "md", ".docx": "docx", ".odt": "odt"}
ALIKE = 0.5  # from which a first paragraph is the title, perhaps reworded
# Without raw HTML, words in angle brackets stay words.
_MARKDOWN = "commonmark+footnotes+pipe_tables+strikeout+yaml_metadata_block-raw_html"


def read_typescript(path: Path, title: str) -> Typescript:
    """`title` is the text's, which tells it from a first heading."""
    if (kind := KINDS.get(path.suffix.lower())) is None:
        raise CalamoError(f"{path}: give the text as Markdown, DOCX or ODT.")
    try:
        data = text_only(read_bytes(path, limits.SOURCE_BYTES), kind)
        return from_markdown(sound_text(data), title) if kind == "md" else _read(data, kind, title)
    except Unreadable as cause:
        raise CalamoError(f"{path}: {cause}.") from cause


def from_markdown(text: str, title: str) -> Typescript:
    try:
        return _read(text.encode(), _MARKDOWN, title)
    except Unreadable as cause:
        raise CalamoError(f"The text is {cause}.") from cause


def _read(data: bytes, kind: str, known: str) -> Typescript:
    try:
        tree, reader = json.loads(pandoc_tree(data, kind)), _Paragraphs()
        reader.read(tree["blocks"], "prose")
    except RecursionError as error:
        raise Unreadable("nested too deeply to read") from error
    found, title = reader.found, reader.meta(tree["meta"].get("title"))
    levels = [paragraph.level for paragraph in found if paragraph.form == "heading"]
    if found and found[0].level == 1:
        is_alone = levels.count(1) == 1 and not title
        title = found.pop(0).text if is_alone or found[0].text == (title or known) else title
    elif found and kind == "odt" and likeness(found[0].text, known) > ALIKE:
        title = found.pop(0).text  # pandoc reads its Title style as a paragraph
    return ([TypedBlock("title", title)] if title else []) + _levelled(found)


def _levelled(paragraphs: Typescript) -> Typescript:
    """The highest headings are of level 1, and none is more than one below the one before."""
    found, above = list[TypedBlock](), list[int]()
    for paragraph in paragraphs:
        if paragraph.form == "heading":
            above = [*(level for level in above if level < paragraph.level), paragraph.level]
            paragraph = replace(paragraph, level=min(len(above), DEEPEST))
        found.append(paragraph)
    return found


class _Paragraphs(DocumentOutline):
    """Notes, pictures, emphasis and struck words are no part of the text."""

    def __init__(self) -> None:
        super().__init__()
        self.found: Typescript = []

    def read(self, nodes: list[Node], form: Form) -> None:
        for node in nodes:
            content: Any = node.get("c")
            match node["t"]:
                case "Header":
                    self._keep(TypedBlock("heading", self._inlines(content[2]), content[0]))
                case "BulletList":
                    self.read([block for item in content for block in item], "list")
                case "OrderedList":
                    self.read([block for item in content[1] for block in item], "steps")
                case "BlockQuote" | "Div":
                    self.read(content if node["t"] == "BlockQuote" else content[1], form)
                case "Table":
                    for row in (row for body in content[4] for row in body[2] + body[3]):
                        self._row([self._flat(cell[4]) for cell in row[1]])
                case "Para" | "Plain":
                    self._keep(TypedBlock(form, self._inlines(content)))
                case "CodeBlock":
                    self._keep(TypedBlock(form, content[1]))
                case "LineBlock" | "DefinitionList":
                    self._keep(TypedBlock(form, self._flat([node])))

    def _row(self, cells: list[str]) -> None:
        if len(cells) == 3:
            self._keep(TypedBlock("table", cells[1], cells=(cells[0], cells[2])))
        else:
            self._keep(TypedBlock("prose", " ".join(cells)))

    def _keep(self, paragraph: TypedBlock) -> None:
        if words := " ".join(paragraph.text.split()):
            self.found.append(replace(paragraph, text=words))

    def _inline(self, node: Node) -> str:
        return f"`{node['c'][1]}`" if node["t"] == "Code" else super()._inline(node)
