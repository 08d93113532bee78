"""The text under check: its claims, its narration and its outline."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from ...errors import CalamoError
from ...files import read_bytes
from ...language import segment
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.moment import Moment
from ...language.prose import narration, tidy
from ...language.timeline import resolve
from ...plan.validation import Section
from ...sources.document import Block, Document
from ..reading.converted import _pandoc
from ..reading.outline import Outline
from ..reading.scanner import FOOTNOTE

_APPARATUS = re.compile(
    r"(foot|end)notes|references|bibliography|works cited|bibliografia|riferimenti", re.IGNORECASE
)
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

    def sections(self) -> list[Section]:
        """A paragraph is a unit, dated by its first sentence or else by its heading."""
        sections, heading = [Section("1", "", [])], None
        for block, following in zip(self._blocks, [*self._blocks[1:], None], strict=False):
            line = str(self._line(block.start))
            words = tidy(self._document.prose(block.start, block.end))
            if block.kind != "heading":
                opening = words[slice(*next(iter(segment.sentences(words, self._language)), (0,)))]
                moment = self._moment(f"{block.stamp} {opening}", heading)
                sections[-1].units.append((line, moment or heading))
            elif not (following and following.kind == "heading" and following.level > block.level):
                heading = self._moment(words, None)  # a title over further headings is no section
                sections.append(Section(line, words, []))
        return [section for section in sections if section.title or section.units]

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
