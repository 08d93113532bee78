"""What pages and dialogs share: knowing their width, and opening with no work done twice."""

from typing import TypeVar

from textual import events
from textual.geometry import Size
from textual.screen import Screen

T = TypeVar("T")
WIDE = 110  # columns from which panes stand side by side


class SizedScreen(Screen[T]):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    _settling = False

    def on_compose(self) -> None:
        """Before there are any widgets, which Textual would otherwise style all over again."""
        self.add_class("-wide" if self.app.size.width >= WIDE else "-narrow")

    def _on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False

    def _screen_resized(self, size: Size) -> None:
        """A screen that opens tells itself, and those under it, a size that they already have."""
        if size != self.outer_size:
            super()._screen_resized(size)

    def _refresh_layout(self, size: Size | None = None, scroll: bool = False) -> None:
        """The first is not drawn: the widgets learn their sizes from it, and ask for another."""
        self._settling = not self.outer_size
        super()._refresh_layout(size, scroll)
        self._settling = False

    def _compositor_refresh(self) -> None:
        if not self._settling:
            super()._compositor_refresh()
