"""Keeps the tree in step with the project. An edit is written before it shows."""

import asyncio
from collections.abc import Callable, Sequence
from contextvars import copy_context

from textual.app import ComposeResult
from textual.containers import Container
from textual.timer import Timer

from ....core.api import CalamoError
from ....core.api.projects import Overview, PlanView, Project
from ....core.api.records import PlanEdit
from ...labels import within_a_year
from ...page import StagePage
from ...widgets.detail import Detail
from ...widgets.status import StatusLine
from . import details
from .tree import Node, PlanTree

CHECK_AFTER, SURVEY_AFTER = 0.4, 2  # seconds without an edit, in a long plan


class PlanPage(StagePage):
    STAGE = "plan"
    AUTO_FOCUS = "Rows"
    _timer: Timer | None = None
    loaded = False

    def body(self) -> ComposeResult:
        self.rows, self.detail = PlanTree(), Detail(classes="side")
        self._status, self._checking = StatusLine(), asyncio.Lock()
        yield Container(self.rows, self.detail, classes="split")
        yield self._status

    @property
    def view(self) -> PlanView:
        if not self.loaded:
            raise CalamoError("There is no plan yet.")
        return self.rows.view

    async def load(self) -> None:
        def read(project: Project) -> PlanView:
            project.planning.save()
            return Overview(project).plan()

        try:
            await self.session.materials()
            view = await self.session.read(read, "Planning")
        except CalamoError as error:
            self.rows.empty = f"{error} Press 3 to see the sources."
            self.rows.refresh()
            return
        self.rows.empty = "There is nothing to tell yet. Press 3 to add sources."
        place = self.session.places.get("plan")
        first = next((Node("unit", unit.id) for unit in view.plan.units), None)
        self._show(view, place if isinstance(place, Node) else first)

    def _show(self, view: PlanView, at: Node | None) -> None:
        if not self.is_attached:
            return
        if not self.loaded or view.materials is not self.rows.view.materials:
            self.rows.by_clock = within_a_year(view.materials)
        self.rows.view, self.loaded = view, True
        self.rows.grow(at)
        self._show_status()

    def _show_status(self) -> None:
        self._status.show(details.status(self.view))

    def on_rows_moved(self) -> None:
        if self.loaded and (node := self.rows.current):
            self.session.places["plan"] = node
            names = {"unit": "Plain draft", "chunk": "Fact"}
            own = self.view.own.get(node.id)
            title = "Your words" if own else "You cut or moved this"
            self.detail.entitle(
                names.get(node.kind, node.kind.capitalize()) if own is None else title
            )
            self.detail.show(*details.describe(node, self.rows))

    async def edit(self, changes: Sequence[PlanEdit], at: Node | None = None) -> None:
        if changes:
            await self._run(lambda project, show: project.planning.edit(*changes, show=show), at)

    async def change(
        self, work: Callable[[Project], object], at: Node | None = None, doing: str = ""
    ) -> None:
        await self._run(lambda project, show: (work(project), show()), at, doing)

    async def _run(
        self,
        work: Callable[[Project, Callable[[], object]], object],
        at: Node | None,
        doing: str = "",
    ) -> None:
        earlier, loop = self.view, asyncio.get_running_loop()

        def run(project: Project) -> None:
            def show() -> None:
                view = Overview(project).plan(earlier)
                loop.call_soon_threadsafe(self._show, view, at, context=context)

            work(project, show)

        context = copy_context()  # Textual finds the running app through it
        await self.session.writer.cancel()
        await self.session.read(run, doing)
        if self.view.checked:
            await self.session.survey()
        else:
            self._later(CHECK_AFTER, self._check)

    def _later(self, seconds: float, work: Callable[[], object]) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(seconds, work)

    def _check(self) -> None:
        async def check() -> None:
            async with self._checking:
                if not (view := self.view).checked:
                    await asyncio.to_thread(view.check)
            if view is self.view:
                self._redraw()
                self._later(SURVEY_AFTER, lambda: self.run_worker(self._survey()))

        self.run_worker(self.calamo.guarded(check()))

    async def _survey(self) -> None:
        view = self.view
        await self.session.survey()
        view.approved = any(s.name == "plan" and not s.todo for s in self.session.stages)
        self._show_status()

    def _redraw(self) -> None:
        self.rows.refresh()
        self._show_status()
        self.on_rows_moved()

    def on_unmount(self) -> None:
        if self._timer and self.calamo.session and self.app.is_running:  # the stages may lag
            self.app.run_worker(self.calamo.guarded(self.session.survey()))
