"""A stage's cartridges: the one in use, the user's own, the bundled ones, and unfinished work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from ...core.api import CalamoError, expanded
from ...core.api.cartridges import (
    Agent,
    Cartridge,
    Inquiry,
    Interview,
    Shelf,
)
from ..keys import key
from ..look import GOOD, MUTED, TITLE, mark, say
from ..page import StagePage, flow
from ..widgets.detail import Detail
from ..widgets.dialogs import Choice
from ..widgets.form import Field, Form, Values
from ..widgets.picker import Picker
from ..widgets.rows import Rows, TableColumn
from .brief import BriefScreen
from .entries import ShelfEntry, entries
from .interview import InterviewScreen
from .table import ComparisonDialog

_SUFFIXES = (".yaml", ".yml", ".aton")
_MARKS = {"in use": "confirmed", "unfinished": "draft"}


class ShelfScreen(StagePage):
    AGENT: ClassVar[Agent]
    AUTO_FOCUS = "Rows"
    SIGNS = {"●": "In use", "◐": "An unfinished interview", "✓": "Marked"}
    DEFAULT_CSS = """
    ShelfScreen > Container { layout: horizontal; }
    ShelfScreen Rows { width: 32; }
    ShelfScreen Detail { width: 1fr; }
    """
    BINDINGS = [
        key("enter,a", "use", "Use", "Use this one, or resume this interview", show=True),
        key("l", "learn", "Learn", "Make a new one from texts or an interview", show=True),
        key("r", "refine", "Refine", "Improve it with new texts", show=True),
        key("f", "fuse", "Fuse", "Combine it with others", show=True),
        key("v", "compare", "Compare", "Set it beside others", show=True),
        key("space", "mark", "Mark", "Mark several to fuse or compare"),
        key("c", "copy", "Copy", "Copy it to your library under a new name"),
        key("o", "file", "Import", "Add a file to your library and use it", show=True),
        key("s", "export", "Export", "Write it to a YAML or ATON file"),
        key("x,delete", "discard", "Discard", "Throw away this unfinished interview"),
    ]

    def body(self) -> ComposeResult:
        self._marked: set[Path] = set()
        self.rows: Rows[ShelfEntry] = Rows(
            TableColumn("", self._mark, 1),
            TableColumn(
                "", lambda entry: say(entry.label, TITLE if entry.place == "in use" else "")
            ),
            TableColumn("", lambda entry: say("mine" if entry.place == "mine" else "", MUTED), 4),
            empty="Loading…",
            classes="pane",
        )
        self.rows.border_title = f"{self.AGENT.kind.capitalize()}s"
        self.detail = Detail()
        yield Container(self.rows, self.detail)

    def _mark(self, entry: ShelfEntry) -> Content:
        marked = entry.path in self._marked
        return say("✓", GOOD) if marked else mark(_MARKS.get(entry.place, "missing"))

    async def load(self, at: str = "in use") -> None:
        found = await self.session.read(partial(entries, kind=self.AGENT.kind))
        self.rows.show(found, lambda entry: at in (entry.place, entry.name))

    def on_rows_moved(self) -> None:
        if entry := self.rows.current:
            self.detail.entitle(entry.place.capitalize())
            self.detail.show(entry.reading)

    def on_rows_chosen(self) -> None:
        self.action_use()

    @property
    def _shelf(self) -> Shelf:
        return Shelf(self.AGENT.kind, self.session.language.code)

    def _current(self) -> tuple[ShelfEntry, Cartridge[Any]]:
        if not ((entry := self.rows.current) and entry.cartridge):
            raise CalamoError(f"Move to a finished {self.AGENT.kind} first.")
        return entry, entry.cartridge

    # Using and keeping

    @flow
    async def action_use(self) -> None:
        entry = self.rows.current
        if entry and entry.inquiry:
            await self.interview(entry.inquiry)
        elif entry and entry.place != "in use":
            await self.use(entry.name)

    async def use(self, name: str) -> None:
        await self.session.change(lambda project: project.use_cartridge(self.AGENT.kind, name))
        await self.load()

    @flow
    async def action_file(self) -> None:
        if paths := await self.ask(Picker(f"Choose a {self.AGENT.kind}", Path.cwd(), _SUFFIXES)):
            await self.session.change(lambda p: p.use_cartridge(self.AGENT.kind, str(paths[0])))
            await self.calamo.engine.call(partial(self._shelf.add, paths[0]))
            await self.load()

    @flow
    async def action_copy(self) -> None:
        entry, names = self._current()[0], []

        def copy(values: Values) -> None:
            names.append(self._shelf.add(entry.path, values["name"]).stem)

        if await self._form(
            "Copy to your library", Field("name", "Name", f"{entry.label} copy"), copy
        ):
            await self.load(names[0])

    @flow
    async def action_export(self) -> None:
        entry, cartridge = self._current()

        def export(values: Values) -> None:
            self._shelf.export(*self._shelf.read(entry.path), expanded(values["path"]))

        field = Field("path", "File", str(Path.cwd() / f"{cartridge.identity.id}.yaml"))
        if await self._form("Export as .yaml or .aton", field, export):
            self.notify("Exported.")

    async def _form(self, heading: str, field: Field, work: Callable[[Values], None]) -> bool:
        call = self.calamo.engine.call
        return bool(await self.ask(Form(heading, [field], lambda v: call(partial(work, v)))))

    @flow
    async def action_discard(self) -> None:
        if (entry := self.rows.current) and entry.place == "unfinished":
            options = {"no": "Keep it", "yes": "Discard it"}
            if (
                await self.ask(Choice(f"Discard the interview for {entry.label}?", options))
                == "yes"
            ):
                await self.calamo.engine.call(partial(entry.path.unlink, missing_ok=True))
                await self.load()

    # Several at once

    def action_mark(self) -> None:
        if (entry := self.rows.current) and entry.cartridge:
            self._marked ^= {entry.path}
            self.rows.action_move(1)

    async def several(self, verb: str) -> list[Cartridge[Any]]:
        """The marked ones; with fewer than two marked, the current one and another."""
        readable = {str(e.path): (e, e.cartridge) for e in self.rows.items if e.cartridge}
        marked = [cartridge for e, cartridge in readable.values() if e.path in self._marked]
        if len(marked) > 1:
            return marked
        entry, cartridge = self._current()
        others = {name: e.label for name, (e, _) in readable.items() if e is not entry}
        about = say("For more than two, mark them with space first.", MUTED)
        chosen = await self.ask(Choice(f"{verb} {entry.label} with…", others, about))
        return [cartridge, readable[chosen][1]] if chosen else []

    @flow
    async def action_compare(self) -> None:
        if cartridges := await self.several("Compare"):
            compare = partial(self.AGENT.compare, cartridges, self.session.language)
            await self.ask(ComparisonDialog(*await self.calamo.engine.call(compare)))

    # Eliciting

    @flow
    async def action_learn(self) -> None:
        await self.ask(brief := BriefScreen(self.AGENT, self.session))
        if study := brief.study:
            create = partial(self.AGENT.create, brief.cartridge_name, study)
            await self.interview(await self.calamo.engine.call(create))

    @flow
    async def action_refine(self) -> None:
        entry = self._current()[0]
        baseline, text = await self.calamo.engine.call(partial(self._shelf.read, entry.path))
        await self.ask(brief := BriefScreen(self.AGENT, self.session, refining=baseline))
        if brief.study:
            await self.interview(self.AGENT.refine(baseline, text, brief.study))

    @flow
    async def action_fuse(self) -> None:
        if cartridges := await self.several("Fuse"):
            self._marked.clear()
            await self.interview(
                await self.calamo.engine.call(partial(self.AGENT.fuse, cartridges))
            )

    async def interview(self, inquiry: Inquiry) -> None:
        """Run it, or resume it, and use the cartridge if it is confirmed."""

        def begin() -> Interview:
            interview = self.AGENT.interview(inquiry)
            interview.save()
            return interview

        def end() -> str | None:
            name = None
            if interview.is_confirmed:
                name = self.AGENT.keep(self.AGENT.finish(interview), interview.inquiry)
            for part in interview.parts():
                self.AGENT.interview(part).save()
            if interview.step is None:
                interview.discard()
            return name

        interview = await self.calamo.engine.call(begin)
        if interview.step:
            await self.ask(InterviewScreen(self.AGENT, interview, self.session))
        if name := await self.calamo.engine.call(end):
            await self.use(name)
            self.notify(f"Confirmed, in use, and in your library as “{name}”.")
            await self.confirmed()
        else:
            await self.load("unfinished")

    async def confirmed(self) -> None:
        """What follows once a new cartridge is in use."""
