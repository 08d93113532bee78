"""A table that draws only the rows in view, so its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Any, Generic, TypeVar

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from ..look import MUTED, row, say

T = TypeVar("T")


@dataclass
class Column(Generic[T]):
    """Columns of no `width` share what is left. One is dropped in a table under `needs` wide."""

    title: str
    cell: Callable[[T], Content | str]
    width: int = 0
    needs: int = 0


class Lines(ScrollView, can_focus=True):
    """A view made of single lines of content."""

    def strip(self, line: Content) -> Strip:
        width, style = self.scrollable_content_region.width, self.visual_style
        strips = Visual.to_strips(self, line.truncate(width, pad=True), width, 1, style)
        return strips[0] if strips else Strip.blank(width, style.rich_style)

    def notice(self, text: str, y: int) -> Strip:
        """Line `y` of what an empty view says."""
        lines = wrap(text, max(self.size.width - 4, 10))
        return self.strip(say(f"  {lines[y - 1]}" if 0 < y <= len(lines) else "", MUTED))


class Rows(Lines, Generic[T]):
    BINDINGS = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "end(-1)", show=False),
        Binding("end", "end(1)", show=False),
        Binding("enter", "choose", show=False),
    ]

    class Moved(Message):
        """The cursor is on another row, or the rows have changed."""

    class Chosen(Message):
        """Enter, or a double click."""

    def __init__(self, *columns: Column[T], empty: str = "", **options: Any) -> None:
        super().__init__(**options)
        self.columns, self.empty = columns, empty
        self.items: Sequence[T] = ()
        self.cursor = 0
        self._header = int(any(column.title for column in columns))

    @property
    def current(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    def show(self, items: Sequence[T], at: Callable[[T], bool] | None = None) -> None:
        """The cursor goes to the first item for which `at` holds, or else keeps its row."""
        self.items = items
        self.virtual_size = Size(0, len(items) + self._header)
        found = (index for index, item in enumerate(items) if at(item)) if at else iter(())
        self.go(next(found, self.cursor))
        self.call_after_refresh(self._reveal)

    def go(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.items) - 1))
        self._reveal()
        self.refresh()
        self.post_message(self.Moved())

    def _reveal(self) -> None:
        if (room := self.size.height - self._header) > 0:
            top = min(max(self.scroll_offset.y, self.cursor - room + 1), self.cursor)
            self.scroll_to(y=top, animate=False, immediate=True)

    def on_resize(self) -> None:
        self.call_after_refresh(self._reveal)

    def action_move(self, by: int) -> None:
        self.go(self.cursor + by)

    def action_page(self, by: int) -> None:
        self.action_move(by * max(self.size.height - 2, 1))

    def action_end(self, by: int) -> None:
        self.action_move(by * len(self.items))

    def action_choose(self) -> None:
        if self.items:
            self.post_message(self.Chosen())

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y >= self._header:
            index = offset.y - self._header + self.scroll_offset.y
            if index < len(self.items):
                self.go(index)
                if event.chain > 1:
                    self.action_choose()

    def _line(self, cell: Callable[[Column[T]], Content | str]) -> Content:
        room = self.scrollable_content_region.width - 2
        columns = [column for column in self.columns if column.needs <= room]
        spare = room - sum(column.width + 1 for column in columns) + 1
        share = max(spare // max(sum(not column.width for column in columns), 1), 4)
        cells = []
        for column in columns:
            content = row(cell(column)).split("\n", allow_blank=True)
            joined = Content(" ").join(content)
            cells.append(joined.truncate(column.width or share, ellipsis=True, pad=True))
        return Content(" ").join(cells)

    def render_line(self, y: int) -> Strip:
        if not self.items:
            return self.notice(self.empty, y)
        if y < self._header:
            return self.strip(row(" ", self._line(lambda column: column.title)).stylize(MUTED))
        index = y - self._header + self.scroll_offset.y
        if index >= len(self.items):
            return self.strip(Content())
        line = self._line(lambda column: column.cell(self.items[index]))
        if index != self.cursor:
            return self.strip(row(" ", line))
        tone = "on $primary 22%" if self.has_focus else "on $primary 10%"
        return self.strip(row(say("▌", "$primary"), line, " ").stylize_before(tone))
