"""The bottom line of every screen: the keys that matter now, as many as fit."""

from textual.content import Content
from textual.widget import Widget

from ..keys import Action, actions, key_name
from ..look import TITLE, pressing, row, say

_FIRST, _ALWAYS = "next", ("palette", "help")


def _label(action: Action) -> Content:
    label = row(say(key_name(action.key), TITLE), " ", action.binding.description)
    return row(pressing(label, action.key), "  ")


class KeyBar(Widget):
    """Textual's footer runs off a narrow screen, and mounts a widget for each key on any change."""

    ALLOW_SELECT = False

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        shown = [action for action in actions(self.screen) if action.binding.show and action.key]
        shown.sort(key=lambda action: action.binding.action != _FIRST)
        right = row(*(_label(a) for a in shown if a.binding.action in _ALWAYS)).rstrip()
        left, room = Content(), self.size.width - right.cell_length
        for label in (_label(a) for a in shown if a.binding.action not in _ALWAYS):
            if left.cell_length + label.cell_length <= room:
                left += label
        return row(left.truncate(max(room, 0), pad=True), right)
