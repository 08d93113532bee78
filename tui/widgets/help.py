"""What `?` shows: the screen's own words, then every action it has."""

from collections.abc import Iterator
from inspect import cleandoc
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widgets import Static

from ..look import TITLE, one_line, row, say, stack
from .dialogs import Dialog


def actions(screen: Screen[Any]) -> Iterator[tuple[DOMNode, Binding, str]]:
    """What can be done now, as declared with `key`: the owner, the binding, the key's name."""
    seen: set[str] = set()
    for node, binding, enabled, _ in screen.active_bindings.values():
        if enabled and binding.id and binding.tooltip and binding.action not in seen:
            seen.add(binding.action)
            yield node, binding, screen.app.get_key_display(binding)


class Help(Dialog[None]):
    BINDINGS = [Binding("question_mark,f1,q", "cancel", show=False)]
    KEYS = {"↑↓": "scroll", "esc": "close"}

    def __init__(self, about: Screen[Any]) -> None:
        super().__init__("Help")
        own = {binding.action for binding in about.BINDINGS if isinstance(binding, Binding)}
        found = sorted(actions(about), key=lambda a: (a[0] is about, a[1].action not in own))
        keys = [(name, binding.tooltip) for _, binding, name in found]
        keys += [("tab", "Go to the next pane"), ("ctrl+p", "Find any action by its name")]
        self.content = stack(
            [
                *map(one_line, cleandoc(about.HELP or "").split("\n\n")),
                stack(row(say(name.rjust(7), TITLE), "  ", does) for name, does in keys),
            ],
            gap=1,
        )

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(self.content), classes="reading")
