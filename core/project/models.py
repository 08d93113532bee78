"""Connect a project to its models, with their answers cached in its folder."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from ..llm.cache import Cached
from ..llm.model import Model
from ..settings import Task, load_settings
from .project import Project


def model_name(project: Project, task: Task = "write") -> str | None:
    """None if the project is to be written without a model."""
    config = project.config
    return (config.model or load_settings().model_for(task)) if config.use_model else None


@asynccontextmanager
async def connected(project: Project, name: str) -> AsyncIterator[Model]:
    """Raises ModelUnavailable, saying how to get the model, if it cannot be used."""
    from ..llm.client import connect  # the network libraries are slow to import

    async with aclosing(await connect(name, load_settings())) as model:
        yield Cached(model, project.store.path("cache"))
