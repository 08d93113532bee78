"""The top line of a project's screens: the five stages, and what the engine is doing."""

from typing import TYPE_CHECKING

from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from ..look import MUTED, TITLE, mark, meter, one_line, row, say
from ..stages import STAGES

if TYPE_CHECKING:
    from ..session import Session


def clicking(content: Content, page: str) -> Content:
    """A click on it opens the page."""
    return content.stylize(Style.from_meta({"@click": f"app.stage('{page}')"}))


class StageBar(Widget):
    ALLOW_SELECT = False

    def __init__(self, session: "Session", current: str) -> None:
        super().__init__()
        self._session, self._current = session, current
        self._shown = Content()
        self.auto_links = False

    def on_mount(self) -> None:
        self.set_interval(0.2, self.follow)  # the engine's thread only sets `session.doing`
        self._session.changed.subscribe(self, lambda _: self.follow())

    def follow(self) -> None:
        """Not while covered: Textual would draw all of the screen on top again."""
        if self.screen.is_active and self._line().plain != self._shown.plain:
            self.refresh()

    def _activity(self) -> Content:
        session, roomy = self._session, self.size.width >= 108
        if session.doing:
            label, share = session.doing
        elif session.writer.running:
            label, share = "Writing", session.writer.share
        elif session.download:
            label, share = "Downloading", session.download[0] / max(session.download[1], 1)
        elif waiting := sum(stage.gates + stage.doubts for stage in session.stages):
            review = clicking(mark("warning", f"Review {waiting}"), "inbox")  # the sign is its key
            return row(review, say(f"   {one_line(session.title)}" if roomy else "", MUTED))
        else:
            return say(one_line(session.title), MUTED)
        if share is None:
            return say(f"{label}…", TITLE)
        return row(f"{label} ", meter(share)) if roomy else say(f"{label.split()[0]} {share:.0%}")

    def render(self) -> Content:
        self._shown = self._line()
        return self._shown

    def _line(self) -> Content:
        states = {stage.name: stage.state for stage in self._session.stages}
        tabs = []
        for number, (name, entry) in enumerate(STAGES.items(), 1):
            tab = row(f" {number} {entry.label} ", mark(states.get(name, "missing")), " ")
            if name == self._current:
                tab = say(tab.plain, f"{TITLE} reverse")
            tabs.append(clicking(tab, name))
        left = row(*tabs)
        room = max(self.size.width - left.cell_length - 1, 1)
        right = self._activity().truncate(max(room - 1, 1), ellipsis=True)
        return row(left, " " * (room - right.cell_length), right)
