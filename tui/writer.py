"""The text being written. It belongs to the session, so the model works on behind other screens."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from typing import TYPE_CHECKING, Literal, TypeVar

from textual.signal import Signal

from ..core.api import CalamoError
from ..core.api.models import Models
from ..core.api.projects import Project, Writing
from ..core.api.records import Brief, Report
from .draft import Draft, DraftLine, Stream, draft_of, lines_of

if TYPE_CHECKING:
    from .session import Session

T = TypeVar("T")
LULL, SLOW = 4, 1  # seconds


def _inputs(project: Project) -> object:
    config = project.config
    return project.planning.inputs(), config.title, config.use_model, config.narrator


class Writer:
    """Attributes:
    changed: Published when anything here is to be drawn again.
    streams: The passages the model is at, by key, each with its unchecked words so far.
    every: Pause after this many units; 0 never does.
    report: None while the text has changed and is not yet validated.
    """

    def __init__(self, session: "Session", project: Project) -> None:
        self._session, self._project = session, project
        self.changed: Signal[None] = Signal(session.app, "text changed")
        self.state: Literal["idle", "writing", "pausing", "paused"] = "idle"
        self.draft: Draft | None = None
        self.report: Report | None = None
        self.streams: dict[str, Stream] = {}
        self.share, self.every = 0.0, project.config.checkpoint
        self.seconds_left: float | None = None
        self._writing: Writing | None = None
        self._made_from: object = None
        self._is_slow = False
        self._job: asyncio.Future[bool] | None = None
        self._ended = asyncio.Event()

    @property
    def running(self) -> bool:
        return self.state in {"writing", "pausing"}

    def forget(self) -> None:
        """The revisions were changed behind it, so the next `open` reads them again."""
        self._made_from = None

    async def open(self) -> None:
        """Have the plain draft ready, with whatever was written over it before."""

        def make(project: Project) -> tuple[Writing, Draft]:
            return (writing := Writing(project)), draft_of(writing)

        if (now := await self._session.read(_inputs)) != self._made_from:
            await self.cancel()
            self.draft = self.report = None
            self._writing, self.draft = await self._session.read(make, "Drafting")
            self._made_from, self.state = now, "idle"
        self.changed.publish(None)

    @property
    def writing(self) -> Writing:
        """For use on the engine's thread only."""
        if self._writing is None:
            raise CalamoError("There is no text yet.")
        return self._writing

    async def revise(self, unit: str, work: Callable[[Writing], object]) -> None:
        def run(_: Project) -> list[DraftLine]:
            work(self.writing)
            return lines_of(self.writing, unit)

        self._show(unit, await self._session.read(run))
        self.save_soon()

    async def edit(self, work: Callable[[Writing], T]) -> T:
        """For a change that may reach any part of the text, its plan or its title."""

        def run(project: Project) -> tuple[T, Draft, object]:
            return work(self.writing), draft_of(self.writing), _inputs(project)

        async with self.held():
            await self.open()
            done, self.draft, self._made_from = await self._session.read(run, "Checking")
            self.report = None
            self.changed.publish(None)
            self.save_soon()
        return done

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """The model waits meanwhile, so that the text stays as the author sees it."""
        model = self._session.ready_model if self.state == "writing" else None
        await self.cancel()
        try:
            yield
        finally:
            if model and self._session.app.is_running:
                self.start(model)

    def save_soon(self) -> None:
        """A revision is already on disk. Checking a book is slow, so it waits for a lull."""

        async def wait_and_save() -> None:
            await asyncio.sleep(LULL if self._is_slow else 0)
            await self.save()

        self._session.app.attempt(wait_and_save(), "save")

    async def close(self) -> None:
        await self.cancel()
        if self._session.app.workers.cancel_group(self._session.app, "save") and not self.report:
            await self._session.app.guarded(self.save())

    async def save(self) -> None:
        """A text whose project was changed meanwhile, perhaps by hand, is first drafted again."""

        def store(project: Project) -> Report | None:
            if _inputs(project) != self._made_from:
                return None
            start, report = time.thread_time(), self.writing.save()[0].report
            self._is_slow = time.thread_time() - start > SLOW
            return report

        while (report := await self._session.read(store, "Checking")) is None:
            await self.open()
        self.report = report
        self.changed.publish(None)
        await self._session.survey()

    # The model

    async def pending(self, model: str) -> int:
        return await self._session.read(lambda _: len(self.writing.pending(model)))

    def start(self, model: str, units: list[str] | None = None) -> None:
        if not self.running:
            resumed = self.state == "paused" and units is None and self.share < 1
            self.share = self.share if resumed else 0.0
            self.state, self._ended, self.seconds_left = "writing", asyncio.Event(), None
            work = self._write(model, units, asyncio.get_running_loop())
            self._job = self._session.app.engine.start(work)
            self._session.app.attempt(self._follow(self._job))
            self.changed.publish(None)

    def pause(self) -> None:
        """After the passage in hand."""
        if self.state == "writing":
            self.state = "pausing"
            self.changed.publish(None)

    async def cancel(self) -> None:
        """At once. Only the passage in hand is lost."""
        if self._job and self.running:
            self._job.cancel()
            await self._ended.wait()

    async def _follow(self, job: "asyncio.Future[bool]") -> None:
        await asyncio.wait([job])
        error = None if job.cancelled() else job.exception()
        self.state = "paused" if job.cancelled() or error or not job.result() else "idle"
        self.streams = {}
        self._ended.set()
        self.changed.publish(None)
        await self.save()
        if error:
            await self._session.look_for_model()
            raise error

    async def _write(
        self, name: str, units: list[str] | None, interface: asyncio.AbstractEventLoop
    ) -> bool:
        """On the engine's thread. False if it stopped with passages left."""
        writing, finished, before = self.writing, 0, self.share

        def on_text(brief: Brief, partial: str) -> None:
            interface.call_soon_threadsafe(self._streamed, brief, partial)

        async with (
            Models(self._project).writer(name) as (model, judge),
            aclosing(writing.write(model, judge, units, on_text)) as steps,
        ):
            self.seconds_left = await writing.seconds_due(model, units)
            interface.call_soon_threadsafe(self.changed.publish, None)
            async for step in steps:
                self.share = before + (1 - before) * step.done / step.total
                self.seconds_left = step.seconds_left or self.seconds_left
                finished += step.unit_done
                interface.call_soon_threadsafe(self._show, step.unit, lines_of(writing, step.unit))
                if self.state == "pausing" or 0 < self.every <= finished:
                    break
                await asyncio.sleep(0)  # cached answers never wait, and would keep edits out
            if not (left := writing.pending(name)):
                await writing.judge_style(model)
        return not left

    def _streamed(self, brief: Brief, partial: str) -> None:
        if self.running:
            self.streams[brief.key] = (brief, partial)
            self.changed.publish(None)

    def _show(self, unit: str, lines: list[DraftLine]) -> None:
        if self.draft and unit in self.draft.units:
            self.draft.units[unit], self.report = lines, None
            self.streams = {key: s for key, s in self.streams.items() if s[0].unit != unit}
            self.changed.publish(None)
