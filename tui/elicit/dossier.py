"""Look over the samples taken from a long work, adjust them and save them."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Static

from ...core.api import count, expanded
from ...core.api.cartridges import Dossier, Run
from ..keys import key
from ..look import MUTED, STRONG, TITLE, row, say
from ..page import Page, flow
from ..widgets.detail import Detail
from ..widgets.form import Field, Form, Values
from ..widgets.rows import Rows, TableColumn

_MAP = 60  # characters


class DossierScreen(Page):
    AUTO_FOCUS = "Rows"
    HELP = """A long work is read through samples: its start, middle and end, a turning point, a
    typical stretch and each kind of voice. The bar shows where they lie. Save them as Markdown
    to edit them freely; the saved file can be given as a reference in its turn."""
    BINDINGS = [
        key("left_square_bracket", "slide(-1)", "Earlier", "Move it a page back", show=True),
        key("right_square_bracket", "slide(1)", "Later", "Move it a page on", show=True),
        key("plus", "stretch(1)", "Longer", "Add a page to the sample", show=True),
        key("minus", "stretch(-1)", "Shorter", "Take a page from the sample", show=True),
        key("a", "add", "Add", "Add a sample after this one", show=True),
        key("x,delete", "drop", "Remove", "Leave this sample out", show=True),
        key("s", "save", "Save", "Save the samples as Markdown"),
        key("escape", "dismiss", "Back", "Go back, keeping the changes", show=True),
    ]

    def __init__(self, dossier: Dossier) -> None:
        super().__init__(dossier.name, "Samples")
        self.dossier, self.detail = dossier, Detail(classes="side")
        self.rows: Rows[Run] = Rows(
            TableColumn("Sample", lambda run: run.kind, 15),
            TableColumn(
                "Pages", lambda run: f"{dossier.size(run.start, run.end) / Dossier.PAGE:.1f}", 5
            ),
            TableColumn("Place", dossier.place),
            classes="pane main",
        )

    def body(self) -> ComposeResult:
        yield Static(id="total", classes="status")
        yield Static(id="map", classes="status")
        yield Container(self.rows, self.detail, classes="split")

    def on_mount(self) -> None:
        self.rows.show(self.dossier.runs)

    def on_rows_moved(self) -> None:
        dossier, current = self.dossier, self.rows.current
        whole, cells = dossier.size(0, len(dossier.passages)) or 1, [say("─", MUTED)] * _MAP
        for run in sorted(dossier.runs, key=lambda run: run is current):
            first, last = (_MAP * dossier.size(0, edge) // whole for edge in (run.start, run.end))
            for cell in range(min(first, _MAP - 1), min(max(last, first + 1), _MAP)):
                cells[cell] = say("█", TITLE) if run is current else say("▄", MUTED)
        pages = f"{dossier.words // Dossier.PAGE} of {count(max(whole // Dossier.PAGE, 1), 'page')}"
        self.query_one("#total", Static).update(row(pages, " are read"))
        self.query_one("#map", Static).update(row(*cells))
        passages = dossier.passages[current.start : current.end][:60] if current else []
        self.detail.show(*(say(p.text[:4000], STRONG if p.level else "") for p in passages))

    def action_slide(self, pages: int) -> None:
        if run := self.rows.current:
            self.dossier.move(run, pages)
            self.rows.show(self.dossier.runs)

    def action_stretch(self, pages: int) -> None:
        if run := self.rows.current:
            self.dossier.resize(run, pages)
            self.rows.show(self.dossier.runs)

    def action_add(self) -> None:
        self.dossier.add_after(self.rows.current)
        self.rows.show(self.dossier.runs)

    def action_drop(self) -> None:
        if len(self.dossier.runs) > 1:
            del self.dossier.runs[self.rows.cursor]
            self.rows.show(self.dossier.runs)

    @flow
    async def action_save(self) -> None:
        def write(values: Values) -> None:
            self.dossier.save(expanded(values["path"]))

        start = Path.cwd() / f"{Path(self.dossier.name).stem}-dossier.md"
        fields = [Field("path", "File", str(start))]
        if await self.ask(
            Form("Save the samples", fields, lambda v: self.calamo.engine.call(lambda: write(v)))
        ):
            self.notify("Saved.")
