"""The text, with a cursor that moves by sentence."""

from collections.abc import Callable
from dataclasses import replace

from textual.binding import Binding
from textual.message import Message

from ...widgets.prose import Prose
from ...writer import Draft, Line
from .layout import Layout, Place, Stream, Typesetter, is_streamed, paragraph


class Reader(Prose):
    """It follows the model until the user moves the cursor."""

    BINDINGS = [
        Binding("down,right,j", "move(1)", show=False),
        Binding("up,left,k", "move(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("home", "end(-1)", show=False),
        Binding("end", "end(1)", show=False),
    ]

    class Moved(Message):
        """The cursor is on another sentence, or the text has changed."""

    def __init__(self, place: Place | None) -> None:
        super().__init__("Drafting…", classes="pane main")
        self.draft: Draft | None = None
        self.page = Layout([], [], {}, {}, [])
        self.place, self.cursor, self.following = place, 0, place is None
        self._typesetter = Typesetter()

    @property
    def line(self) -> Line | None:
        return self.line_at(self.place) if self.place in self.page.home and self.place else None

    def line_at(self, place: Place) -> Line:
        assert self.draft
        return self.draft.units[place[0]][place[1]]

    def set_draft(self, draft: Draft) -> None:
        # A copy, so that the lines always agree with the layout made from them.
        self.draft = replace(draft, units=dict(draft.units))
        self.page = self._typesetter.lay_out(self.draft)
        self.show(self.page.blocks)
        if self.place and (size := len(draft.units.get(self.place[0], ()))):
            self.cursor = self.page.places.index((self.place[0], min(self.place[1], size - 1)))
        self._put(self.cursor, reveal=False)

    def set_stream(self, stream: Stream) -> None:
        if not (self.draft and stream):
            return
        unit = stream[0].unit
        lines = enumerate(self.draft.units.get(unit, ()))
        if place := next(((unit, n) for n, line in lines if is_streamed(line, stream[0])), None):
            index = self.page.home[place]
            self.replace(index, paragraph(self.draft, self.page.members[index], stream))
            if self.following and place != self.place:
                self._put(self.page.places.index(place))

    def _put(self, index: int, reveal: bool = True) -> None:
        if places := self.page.places:
            self.cursor = max(0, min(index, len(places) - 1))
            self.place = places[self.cursor]
            self.pick(self.page.home[self.place], self.place, reveal)
            self.border_subtitle = f"sentence {self.cursor + 1:,} of {len(places):,}"
        self.post_message(self.Moved())

    def go(self, index: int) -> None:
        self.following = False
        self._put(index)

    def find(self, wanted: Callable[[Line], bool]) -> bool:
        """Go to the next such sentence, starting again from the top if need be."""
        places = self.page.places
        for step in range(1, len(places) + 1):
            if wanted(self.line_at(places[index := (self.cursor + step) % len(places)])):
                self.go(index)
                return True
        return False

    def action_move(self, by: int) -> None:
        self.go(self.cursor + by)

    def action_page(self, by: int) -> None:
        self.action_move(by * max(self.size.height // 2, 1))

    def action_end(self, by: int) -> None:
        self.action_move(by * len(self.page.places))

    def on_prose_picked(self, event: Prose.Picked) -> None:
        if event.key in self.page.home:
            self.go(self.page.places.index(event.key))
