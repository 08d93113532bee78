"""The text being written. It belongs to the session, so the model works on behind other screens."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Literal

from textual.signal import Signal

from ..core.compose.manuscript import Piece
from ..core.compose.revisions import Rewrite
from ..core.errors import CalamoError
from ..core.project.models import connected, judge_for
from ..core.project.project import Project
from ..core.project.writing import Writing
from ..core.sources.materials import Materials
from ..core.text import Sentence
from ..core.verify.report import Report

if TYPE_CHECKING:
    from .session import Session


@dataclass(frozen=True)
class Line:
    """A sentence, with the model's attempt at it if there was one, and that attempt's key."""

    sentence: Sentence
    rewrite: Rewrite | None = None
    piece: str = ""

    @property
    def suggestion(self) -> Rewrite | None:
        return self.rewrite if self.rewrite and self.rewrite.is_suggestion else None

    @property
    def needs_decision(self) -> bool:
        sentence = self.sentence
        return bool(self.suggestion) or not (sentence.verdict == "verified" or sentence.accepted)


@dataclass
class Draft:
    """The interface's own copy of the text. `sections` holds each heading with its units."""

    title: str
    sections: list[tuple[str, list[str]]]
    units: dict[str, list[Line]]
    materials: Materials
    levels: list[int] = field(default_factory=list)  # of the sections, in order

    @cached_property
    def steps(self) -> dict[str, int]:
        """The number of each unit that is a step."""
        runs = (
            groupby(units, key=lambda unit: self.units[unit][0].sentence.form == "steps")
            for _, units in self.sections
        )
        return {u: n for run in runs for is_step, us in run if is_step for n, u in enumerate(us, 1)}


def _lines(writing: Writing, unit: str) -> list[Line]:
    manuscript = writing.manuscript
    rewrites = manuscript.revisions.rewrites if manuscript.use_model else {}
    pieces = manuscript.pieces(unit) if rewrites and unit not in manuscript.revisions.own else []
    keys = {sentence.text: piece.key for piece in pieces for sentence in piece.sentences}
    key, condensed = manuscript.condensation(unit) or ("", None)
    if condensed and condensed.status != "unchanged":  # to say why it was dropped, or take it back
        keys = {s.text: key for s in manuscript.drafted[unit]} | keys
    lines = []
    for sentence in manuscript.sentences(unit):
        piece = sentence.rewrite or keys.get(sentence.text, "")
        rewrite = rewrites.get(piece)
        lines.append(Line(sentence.model_copy(), rewrite and rewrite.model_copy(), piece))
    return lines


def _inputs(project: Project) -> object:
    return project.plan_inputs(), project.config.title, project.config.use_model


class Writer:
    """Attributes:
    changed: Published with "text", "stream" or "state", for what must be drawn again.
    stream: The passage the model is at, and its unchecked words so far.
    every: Pause after this many units; 0 never does.
    report: None while the text has changed and is not yet validated.
    """

    def __init__(self, session: "Session", project: Project) -> None:
        self._session, self._project = session, project
        self.changed: Signal[str] = Signal(session.app, "text changed")
        self.state: Literal["idle", "writing", "pausing", "paused"] = "idle"
        self.draft: Draft | None = None
        self.report: Report | None = None
        self.stream: tuple[Piece, str] | None = None
        self.share, self.every = 0.0, 0
        self._writing: Writing | None = None
        self._made_from: object = None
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
            manuscript = (writing := Writing(project)).manuscript
            members = {c.id: c.units for c in manuscript.plan.containers}
            sections = [(s.heading, members[s.container]) for s in manuscript.plain.sections]
            units = {unit: _lines(writing, unit) for _, names in sections for unit in names}
            levels = [section.level for section in manuscript.plain.sections]
            title = manuscript.plain.title
            return writing, Draft(title, sections, units, manuscript.materials, levels)

        if (now := await self._session.read(_inputs)) != self._made_from:
            await self.cancel()
            self.draft = self.report = None
            self._writing, self.draft = await self._session.read(make, "Drafting")
            self._made_from, self.state = now, "idle"
        self.changed.publish("text")

    @property
    def writing(self) -> Writing:
        """For use on the engine's thread only."""
        if self._writing is None:
            raise CalamoError("There is no text yet.")
        return self._writing

    async def revise(self, unit: str, work: Callable[[Writing], object]) -> None:
        def run(_: Project) -> list[Line]:
            work(self.writing)
            return _lines(self.writing, unit)

        self._show(unit, await self._session.read(run))
        self._session.app.attempt(self.save(), "save")

    async def save(self) -> None:
        """A text whose project was changed meanwhile, perhaps by hand, is first drafted again."""

        def store(project: Project) -> Report | None:
            current = _inputs(project) == self._made_from
            return self.writing.save()[0].report if current else None

        while (report := await self._session.read(store, "Checking")) is None:
            await self.open()
        self.report = report
        self.changed.publish("state")
        await self._session.survey()

    # The model

    async def pending(self, model: str) -> int:
        return await self._session.read(lambda _: len(self.writing.pending(model)))

    def start(self, model: str, units: list[str] | None = None) -> None:
        if not self.running:
            resumed = self.state == "paused" and units is None and self.share < 1
            self.share = self.share if resumed else 0.0
            self.state, self._ended = "writing", asyncio.Event()
            work = self._restyle(model, units, asyncio.get_running_loop())
            self._job = self._session.app.engine.start(work)
            self._session.app.attempt(self._follow(self._job))
            self.changed.publish("state")

    def pause(self) -> None:
        """After the passage in hand."""
        if self.state == "writing":
            self.state = "pausing"
            self.changed.publish("state")

    async def cancel(self) -> None:
        """At once. Only the passage in hand is lost."""
        if self._job and self.running:
            self._job.cancel()
            await self._ended.wait()

    async def _follow(self, job: "asyncio.Future[bool]") -> None:
        await asyncio.wait([job])
        error = None if job.cancelled() else job.exception()
        self.state = "paused" if job.cancelled() or error or not job.result() else "idle"
        self.stream = None
        self._ended.set()
        self.changed.publish("text")
        await self.save()
        if error:
            await self._session.look_for_model()
            raise error

    async def _restyle(
        self, name: str, units: list[str] | None, interface: asyncio.AbstractEventLoop
    ) -> bool:
        """On the engine's thread. False if it stopped with passages left."""
        writing, finished, before = self.writing, 0, self.share

        def on_text(piece: Piece, partial: str) -> None:
            interface.call_soon_threadsafe(self._streamed, piece, partial)

        async with (
            connected(self._project, name) as model,
            judge_for(self._project, model) as judge,
            aclosing(writing.restyle(model, judge, units, on_text)) as steps,
        ):
            async for step in steps:
                self.share = before + (1 - before) * step.done / step.total
                finished += step.unit_done
                interface.call_soon_threadsafe(self._show, step.unit, _lines(writing, step.unit))
                if self.state == "pausing" or 0 < self.every <= finished:
                    break
                await asyncio.sleep(0)  # cached answers never wait, and would keep edits out
        return not writing.pending(name)

    def _streamed(self, piece: Piece, partial: str) -> None:
        if self.running:
            self.stream = (piece, partial)
            self.changed.publish("stream")

    def _show(self, unit: str, lines: list[Line]) -> None:
        if self.draft and unit in self.draft.units:
            self.draft.units[unit], self.report, self.stream = lines, None, None
            self.changed.publish("text")
