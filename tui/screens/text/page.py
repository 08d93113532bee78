"""Keeps the reader, the evidence and the status line in step with the text being written."""

import asyncio
from collections.abc import Callable
from typing import cast

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content

from ....core.api import CalamoError, duration
from ....core.api.desk import EarlierText
from ....core.api.projects import Overview, Writing
from ....core.api.records import as_prose
from ...draft import DraftLine
from ...labels import verdict
from ...look import MUTED, TITLE, hint, mark, meter, row, say
from ...page import StagePage
from ...widgets.detail import Detail
from ...widgets.status import StatusLine
from ...writer import Writer
from ..model import model_status
from . import evidence
from .layout import Layout, Place
from .reader import TextReader

FRAME = 0.1  # seconds; words and cached answers arrive far faster than is worth drawing


class TextPage(StagePage):
    STAGE = "text"
    AUTO_FOCUS = "TextReader"
    CSS_PATH = "screen.tcss"
    opened = has_news = False
    _offer: tuple[bool, bool] | None = None

    @property
    def writer(self) -> Writer:
        return self.session.writer

    @property
    def waiting(self) -> int:
        return self.reader.page.waiting if self.reader.page else 0

    def body(self) -> ComposeResult:
        self.reader = TextReader(cast(Place | None, self.session.places.get("text")))
        self.edits: list[EarlierText] = []  # to undo, from the last
        self.detail, self._status = Detail(id="evidence"), StatusLine()
        self.source = Detail(id="source")
        self.side = Vertical(self.detail, self.source, classes="side")
        self._due, self._described = asyncio.Event(), None
        yield Container(self.reader, self.side, classes="split")
        yield self._status

    def on_mount(self) -> None:
        for signal in (self.writer.changed, self.session.changed):
            signal.subscribe(self, lambda _: self._due.set(), immediate=True)
        self.run_worker(self._follow, group="drawing")

    async def load(self) -> None:
        try:
            await self.session.materials()
            await self.writer.open()
        except CalamoError as error:
            self.opened, self.reader.page = False, None
            self.reader.empty = f"{error} Press n for the next step."
            self.reader.show([])
        else:
            self.opened, self.has_news = (
                True,
                await self.session.read(lambda p: Overview(p).has_news()),
            )
            self.refresh_bindings()
        await self.redraw()

    async def _follow(self) -> None:
        while await self._due.wait():
            self._due.clear()
            if self.is_active or not self.writer.running:  # a dialog would be drawn again too
                await self.redraw()
            await asyncio.sleep(FRAME if self.writer.running else 0)

    def on_screen_resume(self) -> None:
        self._due.set()

    async def redraw(self) -> None:
        if self.opened and (draft := self.writer.draft):
            page = self.reader.page
            if not (page and page.draft is draft):
                page = await self.calamo.engine.beside(lambda: Layout(draft))
            self.reader.update(page, self.writer.streams.values())
        doubts = mark("doubtful", f"{self.waiting:,} to decide") if self.waiting else None
        parts = [self._verdict(), doubts, self._model()]
        self._status.show(Content("   ").join(part for part in parts if part))
        if (offer := (self.writer.running, bool(self.waiting))) != self._offer:
            self._offer = offer  # all that the keys below depend on
            self.refresh_bindings()

    def _verdict(self) -> Content | None:
        if not self.opened or self.writer.running:
            return None
        if not (report := self.writer.report):
            return say("Checking…", MUTED)
        cut = say(f", {len(report.cut):,} cut" if report.cut else "", MUTED)
        return row(hint("v", "Checks "), verdict(report.findings), cut)

    def _model(self) -> Content:
        writer, model = self.writer, self.session.ready_model
        if writer.running:
            doing = "Pausing " if writer.state == "pausing" else "Writing "
            left = f"  about {duration(writer.seconds_left)} left" if writer.seconds_left else ""
            return row(say(doing, TITLE), meter(writer.share), say(f"{left}  {model or ''}", MUTED))
        if writer.state == "paused" and model:
            return row(mark("draft", "Paused"), "  ", hint("space", "resumes"))
        return model_status(self.session)

    def on_text_reader_moved(self) -> None:
        if (line := self.reader.line) and self.reader.page:
            self.session.places["text"] = self.reader.place
            self.detail.entitle(evidence.heading(line, self.writer.streams.values()))
            if line is not self._described:
                self._described = line
                self.side.set_class(line.needs_decision, "-deciding")
                self.detail.show(*evidence.about(line, self.reader.page.draft.materials))
                title, passage = evidence.source(line, self.reader.page.draft)
                self.source.entitle(title)
                self.source.show(passage)

    def current(self) -> DraftLine:
        """The sentence to act on. The cursor stays there, and no longer follows the model."""
        if line := self.reader.line:
            self.reader.following = False
            return line
        raise CalamoError("There is no text yet. Press n for the next step.")

    def prose(self, unit: str) -> str:
        assert self.reader.page
        return as_prose([line.sentence for line in self.reader.page.units[unit]])

    async def edit(self, work: Callable[[Writing], EarlierText | None]) -> None:
        """`u` can take it back. The cursor goes to any sentence that it puts in doubt."""
        before = (
            {line.sentence.text for line in self.reader.page.lines()} if self.reader.page else ()
        )
        if earlier := await self.writer.edit(work):
            self.edits.append(earlier)
            await self.redraw()
            self.reader.find(lambda line: line.needs_decision and line.sentence.text not in before)

    async def revise(self, work: Callable[[Writing], object]) -> None:
        def run(writing: Writing) -> EarlierText:
            earlier = EarlierText.of(writing)
            work(writing)
            return earlier

        await self.edit(run)
