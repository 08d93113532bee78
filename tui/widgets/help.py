"""What `?` shows: the screen's own words, its signs, then every action it has."""

from collections.abc import Iterable
from inspect import cleandoc

from textual.binding import Binding
from textual.content import Content

from ..look import STRONG, TITLE, one_line, row, say, stack
from .dialogs import Notice


class Help(Notice):
    BINDINGS = [Binding("question_mark,f1,q", "cancel", show=False)]
    KEYS = {"↑↓": "scroll", "esc": "close"}

    def __init__(self, about: str, lists: dict[str, Iterable[tuple[str, str]]]) -> None:
        """Each of the `lists` pairs a key or a sign with its meaning."""
        parts: list[Content | str] = [*map(one_line, cleandoc(about).split("\n\n"))]
        for title, pairs in lists.items():
            if lines := [row(say(name.rjust(7), TITLE), "  ", means) for name, means in pairs]:
                parts.append(stack([say(title, STRONG), *lines]))
        super().__init__("Help", stack(parts, gap=1))
