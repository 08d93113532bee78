"""The models, and the server that has them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from dataclasses import dataclass

from ..llm import client, server
from ..llm.entailment import default_judge
from ..llm.model import Model, ModelUnavailable
from ..llm.server import Download, ServerStatus
from ..oversight import doctor
from ..project import models
from ..project.consultation import Call, Progress, read_sources
from ..project.outlook import OnOutlook
from ..project.project import Project
from ..settings import Settings, Task, load_settings
from ..verify.judge import Judge

__all__ = [
    "Download",
    "Model",
    "ModelUnavailable",
    "Models",
    "Ollama",
    "ServerStatus",
    "default_judge",
]


class Ollama:
    """The user's server, as their settings describe it at each call."""

    async def status(self, name: str | None = None) -> ServerStatus:
        """Whether this model, or else the one that writes, can be used."""
        settings = await _settings()
        return await server.probe(name or settings.model_for("write"), settings)

    async def start(self) -> None:
        await server.start_server(await _settings())

    async def pull(self, name: str, progress: Callable[[int, int, str], None]) -> None:
        await server.pull(name, await _settings(), progress)

    async def require(self, name: str) -> None:
        """Raises ModelUnavailable if the model is missing or refused. Sends no text."""
        async with self.connected("write", name):
            pass

    @asynccontextmanager
    async def connected(self, task: Task, name: str | None = None) -> AsyncIterator[Model]:
        """Outside any project, so its answers are not kept."""
        settings = await _settings()
        model = await client.connect(name or settings.model_for(task), settings)
        async with aclosing(model):
            yield model

    async def examine(
        self, name: str, code: str | None, doing: Callable[[str], None], again: bool = False
    ) -> doctor.Checkup:
        return await doctor.examine(name, code, again, doing)


@dataclass(frozen=True)
class Models:
    """A project's models, whose answers are kept in its folder."""

    project: Project

    def name(self, task: Task = "write") -> str | None:
        return models.model_name(self.project, task)

    def connected(self, name: str) -> AbstractAsyncContextManager[Model]:
        return models.connected(self.project, name)

    @asynccontextmanager
    async def writer(self, name: str) -> AsyncIterator[tuple[Model, Judge | None]]:
        """With the judge of its wording, if there is one."""
        async with self.connected(name) as model, models.judge_for(self.project, model) as judge:
            yield model, judge

    async def read_sources(
        self, name: str, progress: Progress, call: Call, on_outlook: OnOutlook
    ) -> None:
        async with self.connected(name) as model:
            await read_sources(self.project, model, progress, call, on_outlook)


async def _settings() -> Settings:
    return await asyncio.to_thread(load_settings)
