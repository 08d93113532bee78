"""One declaration gives an action its key, footer label, palette entry and line of help."""

from textual.binding import Binding


def key(keys: str, action: str, label: str, does: str, show: bool = False) -> Binding:
    """The action's name is also what `keys` in interface.yaml remaps."""
    return Binding(keys, action, label, show=show, tooltip=does, id=action.removeprefix("app."))
