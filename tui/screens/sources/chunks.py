"""The chunks, searchable, beside the source they were cut from."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input

from ....core.api.projects import Project
from ....core.api.records import Chunk, Materials
from ...keys import key
from ...labels import chunk_mark, origin, passages, short_time, statement, when, within_a_year
from ...look import MUTED, facts, mark, say, stack
from ...page import flow
from ...widgets.detail import Detail
from ...widgets.finder import narrowed
from ...widgets.prose import Prose
from ...widgets.rows import Rows, TableColumn
from . import forms
from .index import BY_DATE, ORDERS, Index, Marked
from .pane import Pane


class ChunksTab(Pane[Index]):
    LABEL = "Facts"
    BINDINGS = [
        key("slash", "search", "Search", "Search the facts' words, people and dates", show=True),
        key("e", "edit", "Edit", "Correct the fact's wording, date or other fields", show=True),
        key("i", "about", "Details", "Switch between the source and the details", show=True),
        key("s", "split", "Split", "Split the fact in two"),
        key("c", "join", "Join", "Join the fact to the next one in its paragraph"),
        key("x", "set_aside", "Set aside", "Leave the fact out of the text", show=True),
        key("o", "order", "Order", "Put doubtful facts first, or follow the sources or time"),
        key("escape", "clear", "Clear the search", "Show every fact again"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows: Rows[Chunk] = Rows(
            TableColumn("", lambda chunk: chunk_mark(chunk, self.materials), 1),
            TableColumn(
                "When", lambda chunk: say(short_time(chunk.time, self._by_clock), MUTED), 11
            ),
            TableColumn("Statement", statement),
            TableColumn("Source", lambda chunk: say(chunk.source, MUTED), 16, needs=95),
            empty="Reading the sources…",
        )
        self.search = Input(placeholder="Words, a name, a year, a file…", compact=True)
        self.source, self.detail = Prose(classes="pane"), Detail("Details")
        self._order = ORDERS[0]
        self._marked: dict[str, Marked] = {}
        self._listed: dict[str, list[tuple[Chunk, str]]] = {}
        self._file: str | None = None  # where a click was, if the chunk has several witnesses

    def compose(self) -> ComposeResult:
        yield Vertical(self.search, self.rows, id="table", classes="pane main")
        yield Vertical(self.source, self.detail, classes="side")

    def prepare(self, project: Project, materials: Materials) -> Index:
        return Index(project, materials)

    def show(self, prepared: Index) -> int:
        self._marked, self._listed = prepared.marked, prepared.listed
        self._by_clock = within_a_year(self.materials)
        self._list(self.rows.current and self.rows.current.id)
        return len(self._listed[self._order])

    def _list(self, at: str | None) -> None:
        if not self._listed:
            return
        wanted = self.search.value.strip()
        chunks = [chunk for chunk, _ in narrowed(self._listed[self._order], wanted)]
        self.rows.empty = (
            "No fact matches. Press esc to see them all."
            if wanted
            else "No facts. Press ← for the files, and add a source."
        )
        self.rows.show(chunks, lambda chunk: chunk.id == at)
        table = self.query_one("#table")
        table.border_title = f"{len(chunks):,} found" if wanted else "Facts"
        table.border_subtitle = self._order

    def visit(self, chunk: str) -> None:
        self.action_clear()
        self._list(chunk)

    def describe(self) -> None:
        if not (chunk := self.rows.current):
            self.source.show([])
            self.detail.show()
            return
        materials = self.materials
        evidence = next((e for e in chunk.evidence if e.source == self._file), None)
        evidence = evidence or next(iter(chunk.evidence), None)
        if evidence and (marked := self._marked.get(evidence.source)):
            if self.source.blocks is not marked.blocks:
                self.source.show(marked.blocks)
            self.source.pick(marked.homes.get(chunk.id, 0), chunk.id)
        else:
            self.source.empty = passages([chunk], materials).plain
            self.source.show([])
        self.source.border_title = say(origin(evidence, materials) if evidence else "Gap")
        self.source.border_subtitle = (
            mark("warning", chunk.caveats.review[0]) if chunk.caveats.review else ""
        )
        status = chunk.epistemic_status
        status += f" ({chunk.caveats.doubt})" if chunk.caveats.doubt else ""
        guessed = " (inferred)" if chunk.dating.time_basis == "inherited" else ""
        about = {
            "When": (when(chunk.time, materials) or "undated") + guessed,
            "Who": ", ".join(materials.actor[name].name for name in chunk.actors),
            "Where": chunk.place,
            "Kind": f"{chunk.type}, {chunk.role}",
            "Status": f"{status}, {chunk.confidence} confidence",
            "Told by": ", ".join(dict.fromkeys(origin(e, materials) for e in chunk.evidence)),
        }
        doubts = (mark("warning", reason) for reason in chunk.caveats.review)
        self.detail.show(stack([say(statement(chunk), "bold"), *doubts, facts({**about})]))

    def on_prose_picked(self, event: Prose.Picked) -> None:
        shown = (file for file, m in self._marked.items() if m.blocks is self.source.blocks)
        self._file = next(shown, None)
        self.visit(event.key)

    # Searching

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "about":
            return self.screen.has_class("-narrow")
        return action != "clear" or self.search.has_class("-used")

    def action_search(self) -> None:
        self.screen.set_focus(self.search.add_class("-used"))

    def action_clear(self) -> None:
        self.screen.set_focus(self.rows)
        self.search.remove_class("-used").value = ""
        self.refresh_bindings()

    def on_input_changed(self) -> None:
        self._list(self.rows.current and self.rows.current.id)

    def on_input_submitted(self) -> None:
        self.screen.set_focus(self.rows)

    def sort_by_date(self) -> None:
        self._order = BY_DATE

    def action_order(self) -> None:
        self._order = ORDERS[(ORDERS.index(self._order) + 1) % len(ORDERS)]
        self._list(self.rows.current and self.rows.current.id)

    def action_about(self) -> None:
        self.toggle_class("-about")

    # Correcting

    def on_rows_chosen(self) -> None:
        self.action_edit()

    @flow
    async def action_edit(self) -> None:
        await forms.edit(self, forms.correctable(self.rows.current))

    @flow
    async def action_split(self) -> None:
        await forms.split(self, forms.correctable(self.rows.current))

    @flow
    async def action_join(self) -> None:
        await forms.join(self, forms.correctable(self.rows.current))

    @flow
    async def action_set_aside(self) -> None:
        await forms.set_aside(self, forms.correctable(self.rows.current))
