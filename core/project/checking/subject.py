"""The text under check: its claims, its narration and its outline."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from ...cartridge.settings import StructureSettings
from ...errors import CalamoError
from ...files import read_bytes
from ...language import segment
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.moment import Moment
from ...language.prose import narration, tidy
from ...language.structuring import pattern
from ...language.timeline import resolve
from ...plan import shape
from ...plan.shape import Section, heading_date
from ...sources.document import Block, Document
from ..reading.converted import _pandoc
from ..reading.outline import Outline
from ..reading.scanner import FOOTNOTE

_APPARATUS = re.compile(
    r"(foot|end)notes|references|bibliography|works cited|bibliografia|riferimenti", re.IGNORECASE
)
_LABEL_END = re.compile(r"(?<=[\w)])(?:[.:](?=[\s—-]|$)|\s*—)")
_WITH_NOTES = (".docx", ".odt", ".epub")


@dataclass
class Claim:
    """`narration` is the sentence without its quotations; empty if it is mostly quoted."""

    text: str
    line: int
    narration: str


class Subject:
    def __init__(self, path: Path, document: Document, language: Language) -> None:
        self._document, self._language = document, language
        self._starts = [0, *(end.end() for end in re.finditer("\n", document.text))]
        self._blocks: list[Block] = []
        self.skipped: list[int] = []
        notes, apparatus = _notes(path), False
        for block in document.blocks:
            words = tidy(document.text[block.start : block.end])
            if block.kind == "heading":
                apparatus = bool(_APPARATUS.fullmatch(words))
            is_note = words in notes or FOOTNOTE.match(self._lead(block) + words)
            if apparatus or is_note or block.kind in {"aside", "heading"}:
                self.skipped.append(self._line(block.start))
            if not (apparatus or is_note or block.kind == "aside"):
                self._blocks.append(block)
        self.claims = [c for b in self._blocks if b.kind != "heading" for c in self._claims(b)]
        if not self.claims:
            raise CalamoError(f"{path}: holds no sentence to check.")

    def _line(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def _lead(self, block: Block) -> str:
        """What stands before the block on its first line."""
        return self._document.text[self._starts[self._line(block.start) - 1] : block.start].lstrip()

    def _claims(self, block: Block) -> Iterator[Claim]:
        prose = self._document.prose(block.start, block.end)
        is_quotation = (self._lead(block) or self._document.text[block.start]).startswith(">")
        for (start, end), own in narration(prose, self._language, block.kind == "message"):
            text = tidy(prose[start:end])
            if any(map(str.isalnum, text)):
                line = self._line(block.start + start)
                yield Claim(text, line, "" if is_quotation else own)

    def narration(self) -> list[tuple[str, str]]:
        return [(str(claim.line), claim.narration) for claim in self.claims if claim.narration]

    def paragraphs(self) -> list[list[str]]:
        """In runs, each ended by a heading, a list or a table."""
        runs = groupby(self._blocks, lambda block: block.kind == "paragraph")
        prose = self._document.prose
        return [[tidy(prose(b.start, b.end)) for b in run] for is_prose, run in runs if is_prose]

    def outline(self, settings: StructureSettings) -> shape.Outline:
        """A paragraph, item or row is a unit, dated by its first sentence or by its heading."""
        language = self._language
        found = shape.Outline([Section("1", "", [])], settings, code=language.code)
        heads = [block for block in self._blocks if block.kind == "heading"]
        above_all = bool(heads) and all(block.level > heads[0].level for block in heads[1:])
        title = heads[0] if above_all and heads[0] is self._blocks[0] else None
        heading, lowest = None, max((block.level for block in heads), default=0)
        for block in self._blocks:
            line = str(self._line(block.start))
            words = tidy(self._document.prose(block.start, block.end))
            if block is title and not (len(heads) == 1 and heading_date(words, language)):
                continue
            is_heading = block.kind == "heading"
            label = words if is_heading else self._date_label(block, words)
            if label and (is_heading or label != found.sections[-1].title):
                bare = pattern("era", language).sub("", label).strip(" .")
                heading = self._moment(bare, None) or self._moment(bare, heading)
                found.sections.append(Section(line, label, [], block.level or lowest + 1))
            if not is_heading:
                opening = words[slice(*next(iter(segment.sentences(words, language)), (0,)))]
                moment = self._moment(f"{block.stamp} {opening}", heading)
                found.sections[-1].units.append((line, moment or heading))
                found.texts[line] = words
            if block.kind == "row":
                found.forms[line] = "table"
            elif block.kind == "item":
                found.forms[line] = "steps" if self._lead(block)[:1].isdigit() else "list"
        found.sections = [section for section in found.sections if section.title or section.units]
        return found

    def _date_label(self, block: Block, words: str) -> str:
        """A date that heads its entry on the same line, as in "A.D. 793. This year"."""
        start = words[:40] if block.kind == "paragraph" else ""
        for label in (start[: stop.start()] for stop in _LABEL_END.finditer(start)):
            date = heading_date(label, self._language)
            if date and date.hour is None and len(label.split()) <= 3:
                return label
        return ""

    def _moment(self, text: str, within: Moment | None) -> Moment | None:
        if re.fullmatch(r"\d{3,4}", text):
            return Moment(int(text))
        single = within if within and within.years == 1 else None
        for mention in find_dates(text, self._language):
            if mention.until:
                return None
            if moment := resolve(mention, self._language, single, within=single):
                return moment
        return None


def _notes(path: Path) -> set[str]:
    """The paragraphs of a document's footnotes, which the reader sets among the others."""
    if (suffix := path.suffix.lower()) not in _WITH_NOTES:
        return set()
    outline = Outline()

    def collect(node: dict[str, Any]) -> dict[str, Any]:
        if node.get("t") == "Note":
            outline.blocks(node["c"])
        return node

    json.loads(_pandoc(read_bytes(path), suffix[1:]), object_hook=collect)
    return set(map(tidy, outline.parts))
