"""Small windows over a screen. Escape closes any of them with None."""

from collections.abc import Mapping
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from ..look import TITLE, hints, row, say
from .detail import ReadingPane
from .screen import SizedScreen

T = TypeVar("T")


class Dialog(SizedScreen[T | None], ModalScreen[T | None]):
    BINDINGS = [Binding("escape", "cancel", show=False)]
    KEYS = {"esc": "close"}

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_subtitle = hints(self.KEYS)
            yield Static(say(self.heading, TITLE), classes="heading")
            yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        """The notices move to this screen, and would be seen twice through its background."""
        for behind in self.app.screen_stack[:-1]:
            behind.query("ToastRack > *").remove()

    def close(self, result: T | None) -> None:
        if self.is_active:  # a second key can arrive before the first has closed it
            self.dismiss(result)

    def action_cancel(self) -> None:
        self.close(None)

    def on_click(self, event: events.Click) -> None:
        if self.get_widget_at(*event.screen_offset)[0] is self:  # beside the window
            self.action_cancel()


class Notice(Dialog[None]):
    """Something to read, with nothing to choose."""

    AUTO_FOCUS = "ReadingPane"

    def __init__(self, heading: str, content: Content | str) -> None:
        super().__init__(heading)
        self.content = row(content)

    def body(self) -> ComposeResult:
        yield ReadingPane(self.content, classes="reading")


class Choice(Dialog[str]):
    """Returns the key of the option chosen."""

    AUTO_FOCUS = "OptionList"
    KEYS = {"enter": "choose", "esc": "cancel"}

    def __init__(
        self,
        heading: str,
        options: Mapping[str, Content | str],
        about: Content | str = "",
        start: str | None = None,
    ) -> None:
        super().__init__(heading)
        self.options, self._about, self._start = options, about, start

    def body(self) -> ComposeResult:
        if self._about:
            yield ReadingPane(row(self._about), classes="about")
        yield OptionList(*(Option(row(label)) for label in self.options.values()), compact=True)

    def on_mount(self) -> None:
        keys = list(self.options)
        self.query_one(OptionList).highlighted = (
            keys.index(self._start) if self._start and self._start in keys else 0
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(list(self.options)[event.option_index])
