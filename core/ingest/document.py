"""A source as the Sources agent sees it: one text, cut into blocks."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from ..language.prose import tidy
from ..language.segment import Span

BlockKind = Literal["paragraph", "heading", "item", "row", "message", "aside"]
Form = Literal["prose", "letter", "email", "chat", "table"]


class Evidence(BaseModel):
    """A passage of a source. `start` and `end` count characters in `Document.original`."""

    source: str
    start: int
    end: int
    quote: str
    page: int | None = None
    time: str | None = None  # into a recording, as 0:14:20


@dataclass
class Cell:
    header: str
    span: Span
    spare: bool = False  # it tells a reader nothing, whatever its header


@dataclass(eq=False)
class Person:
    """Someone whom a family tree tells apart from all others, even of the same name.

    Attributes:
        sex: "m", "f" or empty.
        kin: Each "father", "mother" or "spouse", with that person's id. A tie is listed once.
    """

    id: str
    name: str
    sex: str = ""
    aliases: list[str] = field(default_factory=list)
    kin: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Block:
    """A run of `Document.text`, without its bullet, heading mark, stamp or speaker.

    Attributes:
        level: Of a heading, 1 being the highest.
        stamp: The date or time written on a row or message, as typed.
        speaker: Who wrote a message.
        reason: Why an aside tells nothing: "greeting", "signature", "page header".
        cells: The filled cells of a row.
        stamp_cell: Where the stamp stood, if one column holds all of it.
        ticked: Of an item with a check box, whether it is ticked.
        people: Those of a family tree that a row names, its subject first.
    """

    kind: BlockKind
    start: int
    end: int
    level: int = 0
    stamp: str = ""
    speaker: str = ""
    reason: str = ""
    cells: list[Cell] = field(default_factory=list)
    stamp_cell: Cell | None = None
    ticked: bool | None = None
    people: list[Person] = field(default_factory=list)


@dataclass
class Document:
    """What was read from one file.

    Attributes:
        original: The source's text with LF line ends. For a plain UTF-8 file, the file itself.
        text: `original` with accents composed. Blocks point into this.
        title, author, date, zone: What the file says about itself, as typed; else empty.
        plain: `text` with its markup blanked, which `prose` slices.
        shifts: Offsets in `text` and in `original` after each composed accent.
        pages: The offset in `text` at which each run of a page starts, and that page's number.
        times: Likewise for each turn of a transcript, and how far into the recording it is.
        doubts: In order, each word that OCR is unsure of, with its offset. An empty word marks
            a fact whose own source the file rates as poor.
        reading: What OCR made of a scan, page by page.
        called: The phrase that names such a source in the prose, if its format gives one.
        notices: What was left out of it, for the user to be told.
        attachments: The files that came with a mail, by name.
        data: The bytes of a source that has no file of its own, such as an attachment.
    """

    name: str
    original: str
    text: str
    blocks: list[Block]
    form: Form = "prose"
    title: str = ""
    author: str = ""
    date: str = ""
    zone: str = ""
    plain: str = field(default="", repr=False)
    shifts: list[tuple[int, int]] = field(default_factory=list, repr=False)
    pages: list[tuple[int, int]] = field(default_factory=list, repr=False)
    times: list[tuple[int, str]] = field(default_factory=list, repr=False)
    doubts: list[tuple[int, str]] = field(default_factory=list, repr=False)
    reading: str = field(default="", repr=False)
    called: str = ""
    notices: list[str] = field(default_factory=list)
    attachments: list[tuple[str, bytes]] = field(default_factory=list, repr=False)
    data: bytes | None = field(default=None, repr=False)

    def prose(self, start: int, end: int) -> str:
        """`text[start:end]` at the same length, with line breaks and markup turned to spaces.

        U+0000 stands for a character that must vanish without leaving a gap.
        """
        return (self.plain or self.text)[start:end].replace("\n", " ")

    def line(self, block: Block) -> str:
        """The block's words with single spaces, for where offsets do not matter."""
        return tidy(self.prose(block.start, block.end))

    def place_of(self, block: Block) -> int:
        """Its index among the blocks."""
        return bisect_left(self.blocks, block.start, key=lambda other: other.start)

    def evidence(self, start: int, end: int) -> Evidence:
        """The passage `text[start:end]` as it stands in `original`, and the page it starts on."""
        page = _last_before(self.pages, start)[1] or None
        turn = bisect_right(self.times, start, key=lambda mark: mark[0])
        time = self.times[turn - 1][1] if turn else None
        start, end = self._in_original(start), self._in_original(end)
        quote = self.original[start:end]
        return Evidence(source=self.name, start=start, end=end, quote=quote, page=page, time=time)

    def doubts_in(self, evidence: Evidence) -> list[str]:
        first, last = (
            bisect_left(self.doubts, edge, key=lambda mark: self._in_original(mark[0]))
            for edge in (evidence.start, evidence.end)
        )
        return [word for _, word in self.doubts[first:last]]

    def _in_original(self, offset: int) -> int:
        here, there = _last_before(self.shifts, offset)
        return there + offset - here


def _last_before(marks: list[tuple[int, int]], offset: int) -> tuple[int, int]:
    index = bisect_right(marks, offset, key=lambda mark: mark[0])
    return marks[index - 1] if index else (0, 0)
