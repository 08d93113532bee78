"""The pane that says more about whatever the cursor is on."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ..look import row, stack


class Detail(VerticalScroll):
    def __init__(self, title: str = "", **options: Any) -> None:
        super().__init__(**options)
        self._body = Static()
        self.entitle(title)
        self.text = ""

    def compose(self) -> ComposeResult:
        yield self._body

    def entitle(self, title: Content | str) -> None:
        self.border_title = row(title)

    def show(self, *parts: Content | str | None) -> None:
        content = stack(parts, gap=1)
        if content.plain != self.text:
            self.scroll_home(animate=False)
        self.text = content.plain
        self._body.update(content)
