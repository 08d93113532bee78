"""What several sources tell, side by side, for the operator to join and split."""

from textual.app import ComposeResult

from ....core.api import CalamoError
from ....core.api.projects import Project
from ....core.api.records import Chunk, Materials, corrections
from ...keys import key
from ...labels import chunk_mark, origin, short_time, statement
from ...look import ACCENT, MUTED, one_line, say, stack
from ...page import flow
from ...widgets.detail import Detail
from ...widgets.dialogs import Choice
from ...widgets.finder import Finder
from ...widgets.rows import Rows, TableColumn
from .pane import Pane

Event = list[Chunk]


def _label(chunk: Chunk) -> str:
    return f"{statement(chunk)} ({chunk.source})"


def _best_dated(event: Event) -> Chunk:
    return min(event, key=lambda chunk: (not chunk.time, chunk.dating.time_basis == "inherited"))


def _order(event: Event) -> tuple[object, ...]:
    moment = _best_dated(event).moment
    return (0, moment.first) if moment else (1,)


def _sources(event: Event) -> int:
    return len({evidence.source for chunk in event for evidence in chunk.evidence})


class EventsTab(Pane[list[Event]]):
    LABEL = "Events"
    BINDINGS = [
        key("c", "join", "Join", "Say that another fact tells this event too", show=True),
        key("s", "split", "Split", "Say that one of these tells another event", show=True),
        key("a", "add", "Add", "Say that two facts tell one event", show=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows: Rows[Event] = Rows(
            TableColumn("", lambda event: chunk_mark(event[0], self.materials), 1),
            TableColumn(
                "When", lambda event: say(short_time(_best_dated(event).time, False), MUTED), 11
            ),
            TableColumn("Event", lambda event: statement(event[0])),
            TableColumn("Sources", lambda event: f"{_sources(event):>7}", 7),
            empty="Calamo found nothing that is told twice. If you know of something, press a.",
            classes="pane main",
        )
        self.rows.border_title = "Events that are told more than once"
        self.detail = Detail(classes="side")

    def compose(self) -> ComposeResult:
        yield self.rows
        yield self.detail

    def prepare(self, project: Project, materials: Materials) -> list[Event]:
        events = [[materials.chunk[name] for name in event] for event in materials.events]
        return sorted(events, key=_order)

    def show(self, prepared: list[Event]) -> None:
        at = {chunk.id for chunk in self.rows.current or ()}
        self.rows.show(prepared, lambda event: any(chunk.id in at for chunk in event))

    def describe(self) -> None:
        evidence = [found for chunk in self.rows.current or () for found in chunk.evidence]
        self.detail.show(
            *(
                stack([say(origin(e, self.materials), MUTED), say(one_line(e.quote), ACCENT)])
                for e in evidence
            )
        )

    def _chosen(self) -> Event:
        if event := self.rows.current:
            return event
        raise CalamoError("There is no event under the cursor.")

    async def _find(self, question: str, besides: Event) -> Chunk | None:
        taken = {chunk.id for chunk in besides}
        chunks = self.materials.chunks if self.page.materials else []
        others = [chunk for chunk in chunks if chunk.evidence and chunk.id not in taken]
        return await self.page.ask(Finder(question, others, _label))

    async def _join(self, event: Event) -> None:
        if other := await self._find("Which fact tells the same event?", event):
            await self.page.correct(corrections.JoinEvents(chunks=[event[0].id, other.id]))

    async def on_rows_chosen(self) -> None:
        await self.page.visit(self._chosen()[0].id)

    @flow
    async def action_join(self) -> None:
        await self._join(self._chosen())

    @flow
    async def action_add(self) -> None:
        if first := await self._find("Which is the first telling?", []):
            await self._join([first])

    @flow
    async def action_split(self) -> None:
        event = self._chosen()
        options = {chunk.id: _label(chunk) for chunk in event}
        apart = event[0].id
        if len(event) > 1 and sum(len(chunk.evidence) for chunk in event) > 2:
            apart = await self.page.ask(Choice("Which tells another event?", options))
        if apart:
            await self.page.correct(corrections.SplitEvent(chunk=apart))
