"""Choose one of many things by typing a few of its words."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from .dialogs import Dialog
from .rows import Column, Rows

T = TypeVar("T")


class Finder(Dialog[T]):
    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("up", "move(-1)", show=False), Binding("down", "move(1)", show=False)]
    KEYS = {"↑↓": "move", "enter": "choose", "esc": "cancel"}

    def __init__(self, heading: str, items: Sequence[T], label: Callable[[T], str]) -> None:
        super().__init__(heading)
        self._items = [(item, label(item).casefold()) for item in items]
        self.rows: Rows[T] = Rows(Column("", label), empty="Nothing matches.")

    def body(self) -> ComposeResult:
        yield Input(placeholder="Type to search", compact=True)
        yield self.rows

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        wanted, self.rows.cursor = self.query_one(Input).value.casefold().split(), 0
        self.rows.show([item for item, text in self._items if all(w in text for w in wanted)])

    def action_move(self, by: int) -> None:
        self.rows.action_move(by)

    def on_input_submitted(self) -> None:
        self.rows.action_choose()

    def on_rows_chosen(self) -> None:
        self.close(self.rows.current)
