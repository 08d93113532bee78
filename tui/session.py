"""An open project, as the screens see it. They reach the core only through `read` and `change`."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from textual.signal import Signal

from ..core.api import CalamoError
from ..core.api.models import Models, Ollama, ServerStatus
from ..core.api.projects import Outlook, Overview, Project, Stage
from ..core.api.records import Language, Materials
from ..core.api.settings import title_of
from .keys import rekeyed
from .writer import Writer

if TYPE_CHECKING:
    from .app import CalamoApp

T = TypeVar("T")
READING = "Reading the sources"


class Session:
    """Attributes:
    changed: Published when the stages or the model's status may have changed.
    model: The model the project asks for; None if it is to be written without one.
    status: Whether that model can be used; None until that is known.
    download: Bytes done, bytes in all and the server's word, while a model is downloaded.
    advising: The model's look at the sources, while it lasts. It may be cancelled.
    first_draft: A text to read meanwhile.
    doing: What the engine is busy with, and the share done if that is known.
    places: Where each screen's cursor was, for the next visit.
    """

    def __init__(self, app: "CalamoApp", project: Project) -> None:
        self.app, self._project = app, project
        self.folder = project.folder
        self.title = self.folder.name
        self.stages: list[Stage] = []
        self.changed: Signal[None] = Signal(app, "project changed")
        self.model: str | None = None
        self.status: ServerStatus | None = None
        self.looked = False
        self.download: tuple[int, int, str] | None = None
        self.doing: tuple[str, float | None] | None = None
        self.places: dict[str, object] = {}
        self.advising: asyncio.Future[None] | None = None
        self.first_draft: Path | None = None
        self._advised_for: object = ()  # the scope, so that a look is not offered twice
        self._reading: asyncio.Future[Materials] | None = None
        self.writer = Writer(self, project)

    @property
    def language(self) -> Language:
        return self._project.language

    @property
    def next_step(self) -> Stage | None:
        return Overview.next_step(self.stages)

    @property
    def ready_model(self) -> str | None:
        return self.model if self.status and self.status.state == "ready" else None

    async def read(self, work: Callable[[Project], T], doing: str = "") -> T:
        """Run `work` on the engine's thread, then show the notices it left."""
        notices: list[str] = []

        def run() -> T:
            before = self.doing
            self.doing = (doing, None) if doing else before
            try:
                return work(self._project)
            finally:
                self.doing = before
                notices.extend(self._project.take_notices())

        try:
            return await self.app.engine.call(run)
        finally:
            for notice in dict.fromkeys(notices):
                self.app.notify(notice, severity="warning", timeout=12)

    async def change(self, work: Callable[[Project], T], doing: str = "") -> T:
        """Like `read`, for work after which the text being written may be out of date."""
        await self.writer.cancel()
        try:
            return await self.read(work, doing)
        finally:
            await self.survey()

    async def survey(self) -> None:
        self.title, self.stages = await self.read(
            lambda p: (title_of(p.folder), Overview(p).stages())
        )
        self.changed.publish(None)

    async def materials(self) -> Materials:
        """The sources are read again first if they have changed."""
        if self._reading is None or self._reading.done():
            self._reading = asyncio.ensure_future(self._materials())
        return await asyncio.shield(self._reading)  # the next screen takes up the same reading

    async def _materials(self) -> Materials:
        def fresh(project: Project) -> Materials | None:
            project.sources.refresh()
            before, self._advised_for = self._advised_for, project.config.scope
            if (
                self.ready_model
                and before != self._advised_for
                and Overview(project).advice_is_outgrown()
            ):
                return None
            return project.fresh_materials()

        if materials := await self.read(fresh):
            return materials
        await self.writer.cancel()
        if name := self.ready_model:
            foreseen = partial(asyncio.get_running_loop().call_soon_threadsafe, self._foreseen)
            self.advising = job = self.app.engine.start(self._read_with(name, foreseen))
            self.changed.publish(None)
            await asyncio.wait([job])
            self.advising = self.first_draft = None
            if not job.cancelled():
                await self.app.guarded(job)
        return await self.change(lambda project: project.materials(self._progress), READING)

    def _foreseen(self, outlook: Outlook) -> None:
        if self.advising:
            self.first_draft = outlook.draft or self.first_draft
            if outlook.draft:
                self.app.notify(rekeyed("Press V to read a first draft meanwhile."), timeout=20)
            if outlook.line:
                self.app.notify(outlook.line, timeout=20)
            self.changed.publish(None)

    async def _read_with(self, name: str, foreseen: Callable[[Outlook], Any]) -> None:
        """On the engine's thread."""

        async def step(work: Callable[[], object]) -> object:
            result = work()
            self.doing = ("Asking the model", None)
            return result

        try:
            await Models(self._project).read_sources(name, self._progress, step, foreseen)
        finally:
            self.doing = None

    def _progress(self, share: float) -> None:
        self.doing = (READING, share)

    async def look_for_model(self) -> None:
        try:
            self.model = await self.read(lambda p: Models(p).name())
            self.status = await Ollama().status(self.model) if self.model else None
        except CalamoError as error:
            self.status = ServerStatus("refused", advice=str(error))
        self.looked = True
        self.changed.publish(None)

    async def close(self) -> None:
        if self.advising:
            self.advising.cancel()
        if self._reading:
            await asyncio.wait([self._reading])
        await self.writer.close()
        await self.read(Project.close)

    def release(self) -> None:
        """Once the engine has stopped."""
        self._project.close()
