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
        self._shown = Content()

    @property
    def text(self) -> str:
        return self._shown.plain

    def compose(self) -> ComposeResult:
        yield self._body

    def entitle(self, title: Content | str) -> None:
        self.border_title = row(title)

    def show(self, *parts: Content | str | None) -> None:
        content = stack(parts, gap=1)
        if content.plain != self.text:
            self.scroll_home(animate=False, immediate=True)
        if not content.is_same(self._shown):
            self._shown = content
            self._body.update(content)
