"""Running text with passages that can be picked. Only what is in view is wrapped or styled."""

from bisect import bisect_right
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from ..look import row, say
from .lines import Lines, line_starts

MEASURE = 92  # columns; longer lines are hard to read
PICKED = "on $primary 25%"


class Run(NamedTuple):
    """A stretch of a block in one tone. It can be picked if it has a key."""

    start: int
    end: int
    tone: str = ""
    key: Hashable = None


@dataclass
class Block:
    """A paragraph or a few, and the blank lines after them."""

    text: str = ""
    runs: list[Run] = field(default_factory=list)
    gap: int = 1
    hang: int = 0  # how far a line that runs on is indented
    _starts: tuple[int, list[int]] = (0, [])

    def add(self, text: str, tone: str = "", key: Hashable = None) -> "Block":
        self.runs.append(Run(len(self.text), len(self.text) + len(text), tone, key))
        self.text += text
        return self

    def starts(self, width: int) -> list[int]:
        if self._starts[0] != width:
            self._starts = (width, line_starts(self.text, max(width - self.hang, 1)))
        return self._starts[1]

    def indent(self, start: int) -> int:
        return self.hang if start and self.text[start - 1] != "\n" else 0


class Prose(Lines):
    class Picked(Message):
        def __init__(self, key: Any) -> None:
            super().__init__()
            self.key = key

    def __init__(self, empty: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.empty = empty
        self.blocks: list[Block] = []
        self._heights: list[int] = []  # guessed, until a block comes near the view
        self._tops = [0]
        self._picked: tuple[int, Hashable] = (0, None)

    @property
    def _width(self) -> int:
        return max(min(self.size.width - 4, MEASURE), 10)

    @property
    def _margin(self) -> int:
        return max((self.size.width - 4 - self._width) // 2, 0)

    def show(self, blocks: list[Block]) -> None:
        self.blocks, width = blocks, self._width
        self._heights = [len(block.text) // width + 1 + block.gap for block in blocks]
        self._stack()
        self.refresh()

    def _stack(self) -> None:
        self._tops = [0, *accumulate(self._heights)]
        self.hold(self._tops[-1])

    def _top_block(self) -> int:
        return bisect_right(self._tops, self.scroll_offset.y) - 1

    def _measure(self, first: int, last: int) -> None:
        """Put true heights in the place of guesses, without moving what is in view."""
        first, width, top = max(first, 0), self._width, self._top_block()
        true = [len(block.starts(width)) + block.gap for block in self.blocks[first:last]]
        if true != self._heights[first:last]:
            self._heights[first:last], was = true, self._tops[top]
            self._stack()
            if moved := self._tops[top] - was:
                self.scroll_to(y=self.scroll_offset.y + moved, animate=False, immediate=True)

    def _measure_from(self, index: int, direction: int) -> None:
        """That block, and a screenful above or below it."""
        if 0 <= index < len(self.blocks):
            edge = self._tops[index + (direction > 0)] + 2 * direction * self.size.height
            other = bisect_right(self._tops, edge) - 1
            self._measure(min(index, other), max(index, other) + 1)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._measure_from(self._top_block(), 1)
        return super().render_lines(crop)

    def pick(self, index: int, key: Hashable, reveal: bool = True) -> None:
        """Mark the runs with this key, the first of which is in block `index`."""
        self._picked = (index, key)
        self.refresh()
        if reveal and self.size:
            self._reveal()

    def on_resize(self) -> None:
        self.call_after_refresh(self._reveal)

    def _reveal(self) -> None:
        index, key = self._picked
        if key is None or index >= len(self.blocks):
            return
        self._measure_from(index, -1)
        self._measure_from(index, 1)
        block = self.blocks[index]
        if runs := [run for run in block.runs if run.key == key]:
            starts, top = block.starts(self._width), self._tops[index] - 1
            first = top + bisect_right(starts, runs[0].start)
            last = top + bisect_right(starts, runs[-1].end - 1)
            lead = min(4, self.size.height // 3)
            y = min(max(self.scroll_offset.y, last + lead - self.size.height + 1), first - lead)
            self.scroll_to(y=max(y, 0), animate=False, immediate=True, force=True)

    def _at(self, y: int) -> tuple[Block, int, int] | None:
        """The block on a line of the view, and the stretch of it that the line holds."""
        y += self.scroll_offset.y
        if (index := bisect_right(self._tops, y) - 1) >= len(self.blocks):
            return None
        block, line = self.blocks[index], y - self._tops[index]
        edges = [*block.starts(self._width), len(block.text)]
        return (block, edges[line], edges[line + 1]) if line + 1 < len(edges) else None

    def render_line(self, y: int) -> Strip:
        if not self.blocks:
            return self.notice(y)
        if not (found := self._at(y)):
            return self.strip(Content())
        block, start, end = found
        line, gutter = say(block.text[start:end].rstrip()), say(" ")
        for run in block.runs:
            if run.start < end and run.end > start:
                left, right = max(run.start - start, 0), min(run.end - start, len(line))
                line = line.stylize(run.tone, left, right) if run.tone else line
                if run.key is not None and run.key == self._picked[1]:
                    line, gutter = line.stylize(PICKED, left, right), say("▌", "$primary")
        return self.strip(row(" " * self._margin, gutter, " " * (1 + block.indent(start)), line))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or not (found := self._at(offset.y)):
            return
        block, start, end = found
        column, at = offset.x - self._margin - 2 - block.indent(start), start
        while at < end - 1 and cell_len(block.text[start : at + 1]) <= column:
            at += 1
        for run in block.runs:
            if run.key is not None and run.start <= at < run.end:
                self.post_message(self.Picked(run.key))
                return
