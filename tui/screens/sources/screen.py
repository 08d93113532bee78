"""What Calamo found in the sources, and the operator's corrections to it."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.style import Style

from ....core.api import CalamoError, count
from ....core.api.oversight import inbox
from ....core.api.projects import Project
from ....core.api.records import Correction, Materials
from ...keys import key
from ...labels import verdict
from ...look import MUTED, TITLE, hint, mark, row, say
from ...page import StagePage, flow
from ...widgets.status import StatusLine
from ..checks import Checks
from .actors import ActorsTab
from .aside import AsideTab
from .chunks import ChunksTab
from .conflicts import ConflictsTab
from .events import EventsTab
from .files import FilesTab
from .gaps import GapsTab
from .pane import Pane
from .timeline import TimelineTab


class SourcesScreen(StagePage):
    STAGE = "sources"
    HELP = """Calamo cuts the sources into single facts, each tied to its passage. Those
    worth a look come first. Your corrections are kept when a source is added or changed.
    The left and right arrows change tab."""
    SIGNS = {
        "≠": "In a conflict: another passage disagrees",
        "!": "Worth a look",
        "?": "The source itself is unsure",
        "◌": "A gap: something is not known",
    }
    CSS_PATH = "screen.tcss"
    AUTO_FOCUS = "ChunksTab Rows"
    BINDINGS = [
        key("right", "tab(1)", "Next tab", "Go to the next tab"),
        key("left", "tab(-1)", "Previous tab", "Go to the previous tab"),
        key("u", "undo", "Undo", "Undo the last correction", show=True),
        key("U", "redo", "Redo", "Make again the correction that was undone"),
        key("v", "checks", "Checks", "See how the facts were checked"),
    ]
    materials: Materials | None = None

    def body(self) -> ComposeResult:
        self.chunks, self.files = ChunksTab(), FilesTab()
        others = (ConflictsTab(), EventsTab(), TimelineTab(), GapsTab(), ActorsTab(), AsideTab())
        self.tabs: list[Pane[Any]] = [self.chunks, *others, self.files]
        self._open: Pane[Any] = self.chunks
        self._counts: list[int | None] = [None] * len(self.tabs)
        self._labels, self._status = StatusLine(), StatusLine()
        self._label()
        yield self._labels
        yield self.chunks  # the others are mounted when first opened
        yield self._status

    def _label(self) -> None:
        """A narrow screen has room for only some of the counts."""
        is_narrow = self.app.size.width < 100
        counts = [
            None if is_narrow and tab.LABEL not in {self._open.LABEL, "Conflicts"} else number
            for tab, number in zip(self.tabs, self._counts, strict=True)
        ]
        labels = (
            row(
                say(tab.LABEL, f"{TITLE} underline" if tab is self._open else MUTED),
                say(f" {number:,}", MUTED) if number else "",
            ).stylize(Style.from_meta({"tab": at}))
            for at, (tab, number) in enumerate(zip(self.tabs, counts, strict=True))
        )
        self._labels.show(Content("  ").join(labels))

    async def load(self) -> None:
        """The files are listed first, so that one which cannot be read can be removed."""
        self.files.rows.show(await self.session.read(lambda project: list(project.config.sources)))
        try:
            for question in await self.session.read(inbox.on_structure):
                await self.put(question)
            materials = await self.session.materials()
        except CalamoError as error:
            self.chunks.rows.empty = str(error)
            self.chunks.rows.show([])
            raise
        found = await self.session.read(lambda p: [tab.prepare(p, materials) for tab in self.tabs])
        self.materials = materials
        for at, tab in enumerate(self.tabs):
            tab.materials = materials
            self._counts[at] = tab.show(found[at])
        self._label()
        doubts = sum(bool(chunk.caveats.review) for chunk in materials.chunks)
        status = [say("Checks ", MUTED), verdict(materials.validation)]
        if doubts:
            status += ["   ", mark("warning", f"{doubts:,} worth a look")]
        if merges := len(materials.unreviewed):
            status += ["   ", mark("doubtful", count(merges, "merge") + " to check")]
        if asked := len(materials.identity.ambiguous_dates):
            status += ["   ", mark("doubtful", count(asked, "question")), " ", hint("n", "answers")]
        self._status.show(row(*status, "   ", hint("←→", "tabs")))

    async def change(self, work: Callable[[Project], object]) -> None:
        await self.session.change(work, "Reading the sources")
        await self.calamo.guarded(self.load())

    async def correct(self, correction: Correction | None) -> None:
        if correction:
            await self.change(lambda project: project.correct(correction))

    async def open(self, tab: Pane[Any]) -> None:
        if tab is self._open:
            return
        with self.app.batch_update():
            self._open.display, tab.display, self._open = False, True, tab
            if not tab.is_mounted:
                await self.mount(tab, before=self._status)
            self.set_focus(tab.rows, scroll_visible=False)
            self._label()

    async def action_tab(self, by: int) -> None:
        await self.open(self.tabs[(self.tabs.index(self._open) + by) % len(self.tabs)])

    async def on_click(self, event: events.Click) -> None:
        if (at := event.style.meta.get("tab")) is not None:
            await self.open(self.tabs[at])

    async def visit(self, chunk: str) -> None:
        await self.open(self.chunks)
        self.chunks.visit(chunk)

    @flow
    async def action_undo(self) -> None:
        if await self.session.change(lambda project: project.correctable().undo()):
            await self.load()
            self.notify("The last correction is undone.")
        else:
            self.notify("There is nothing to undo.")

    @flow
    async def action_redo(self) -> None:
        if await self.session.change(lambda project: project.correctable().redo()):
            await self.load()
            self.notify("The correction is made again.")
        else:
            self.notify("There is nothing to redo.")

    @flow
    async def action_checks(self) -> None:
        await self._checks()

    async def _checks(self) -> None:
        if self.materials and (
            places := await self.ask(Checks({"Sources": self.materials.validation}, []))
        ):
            await self.visit(places[0])

    async def next_step(self) -> None:
        while asked := await self.session.read(inbox.on_sources):
            if not await self.put(asked[0]):
                return
            await self.load()
        if self.materials and not self.materials.compliant:
            await self._checks()
        else:
            await super().next_step()
