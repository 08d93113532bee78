"""The project's texts: the main one and its editions."""

from dataclasses import dataclass
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container

from ....core.api import CalamoError
from ....core.api.cartridges import Kind, Shelf
from ....core.api.projects import Overview, Project, Projects, Stage
from ...keys import key
from ...look import MUTED, facts, mark, say
from ...page import StagePage, flow
from ...widgets.detail import Detail
from ...widgets.dialogs import Choice
from ...widgets.form import Field, Form, Values, named
from ...widgets.rows import Rows, TableColumn
from .withheld import WithholdingScreen


@dataclass
class EditionRow:
    """The main text has no `name`."""

    name: str
    folder: Path
    withholds: str
    stages: list[Stage]


def _entries(project: Project) -> list[EditionRow]:
    main = project.main
    return [
        EditionRow("", main.folder, "nothing", Overview(main).stages()),
        *(
            EditionRow(
                e.folder.name,
                e.folder,
                e.as_edition().terms.withhold.summary(),
                Overview(e).stages(),
            )
            for e in main.editions()
        ),
    ]


class EditionsScreen(StagePage):
    HELP = """An edition is another text from the same sources, with its own style, structure,
    length, plan and edits. The sources are read and corrected once, for all of them.

    An edition can show people by role and withhold facts. What it withholds is in none of its
    exports. Open one, and the five stages are that edition's."""
    AUTO_FOCUS = "Rows"
    BINDINGS = [
        key("enter", "open", "Open", "Work on this text", show=True),
        key("a", "add", "Add", "Add an edition", show=True),
        key("w", "withhold", "Withhold", "Choose the names and facts it leaves out", show=True),
        key("x", "remove", "Remove", "Remove the edition", show=True),
    ]

    def __init__(self, at: str = "") -> None:
        """`at` is the edition to put the cursor on, if not the open one."""
        super().__init__()
        self._at = at

    def body(self) -> ComposeResult:
        self.rows: Rows[EditionRow] = Rows(
            TableColumn("Text", lambda entry: entry.name or "The main text"),
            TableColumn(
                "", lambda e: say("open" if e.folder == self.session.folder else "", MUTED), 4
            ),
            TableColumn(
                "State", lambda e: mark(e.stages[-1].state, e.stages[-1].summary or "to write")
            ),
            TableColumn("Withholds", lambda entry: entry.withholds),
            classes="pane main",
        )
        self.rows.border_title = "Editions"
        self.detail = Detail(classes="side")
        yield Container(self.rows, self.detail, classes="split")

    async def load(self) -> None:
        entries, at = await self.session.read(_entries), self._at
        self.rows.show(entries, lambda e: e.name == at if at else e.folder == self.session.folder)

    def on_rows_moved(self) -> None:
        if entry := self.rows.current:
            about = {stage.name.capitalize(): stage.summary for stage in entry.stages}
            self.detail.show(facts({**about, "Withholds": entry.withholds}))

    def _edition(self) -> EditionRow:
        if not (self.rows.current and self.rows.current.name):
            raise CalamoError("That is the main text. Choose an edition, or press a to add one.")
        return self.rows.current

    def on_rows_chosen(self) -> None:
        self.action_open()

    @flow
    async def action_open(self) -> None:
        if (entry := self.rows.current) and entry.folder != self.session.folder:
            await self.session.close()
            await self.calamo.open_project(lambda: Projects("tui").load(entry.folder))
        else:
            self.action_back()

    @flow
    async def action_add(self) -> None:
        def choices(kind: Kind) -> dict[str, str]:
            return {"": "as the main text"} | named(
                Shelf(kind, self.session.language.code).bundled()
            )

        async def submit(values: Values) -> None:
            await self.session.read(lambda project: Projects.add_edition(project, **values))

        fields = [
            Field("name", "Name", hint="Such as: customers"),
            Field("title", "Title", hint="Left empty, Calamo proposes one"),
            Field("style", "Style", choices=choices("style")),
            Field("structure", "Structure", choices=choices("structure")),
        ]
        if values := await self.ask(Form("New edition", fields, submit)):
            self._at = values["name"]
            await self.load()

    @flow
    async def action_withhold(self) -> None:
        name = self._edition().name
        self.app.switch_screen(WithholdingScreen(name, back=lambda: EditionsScreen(name)))

    @flow
    async def action_remove(self) -> None:
        entry = self._edition()
        if entry.folder == self.session.folder:
            raise CalamoError("This edition is open. Open the main text first.")
        options = {"keep": "Keep it", "remove": "Remove it; its folder is moved aside"}
        if await self.ask(Choice(f"Remove {entry.name}?", options)) == "remove":
            moved = await self.session.read(lambda p: Projects.remove_edition(p, entry.name))
            self.notify(f"Removed. Its files are in {moved}.")
            await self.load()
