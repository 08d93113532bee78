"""Connect a project to its models, with their answers cached in its folder."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import cache

from ..llm.cache import Cached
from ..llm.entailment import Entailment, default_judge
from ..llm.model import Model, ModelUnavailable
from ..oversight import exams
from ..settings import DEFAULT_EMBEDDING_MODEL, Task, load_settings
from ..verify.judge import Judge
from .forecasts import USE_MODEL
from .project import Project


def model_name(project: Project, task: Task = "write") -> str | None:
    """None if the project is to be written without a model."""
    config = project.config
    return (config.model or load_settings().model_for(task)) if config.use_model else None


async def embedding_name(project: Project) -> str | None:
    """The user's embedding model, or else the default one if it is installed."""
    if not project.config.use_model:
        return None
    from ..llm.server import is_installed  # the network libraries are slow to import

    settings = load_settings()
    if settings.embedding_model:
        return settings.embedding_model
    installed = await is_installed(DEFAULT_EMBEDDING_MODEL, settings)
    return DEFAULT_EMBEDDING_MODEL if installed else None


@asynccontextmanager
async def connected(project: Project, name: str) -> AsyncIterator[Model]:
    """Raises ModelUnavailable, saying how to get the model, if it cannot be used."""
    from ..llm.client import connect  # the network libraries are slow to import

    async with aclosing(await connect(name, load_settings())) as model:
        _note_use(project, name, model)
        yield Cached(model, project.store.path("cache"))


def _note_use(project: Project, name: str, model: Model | Entailment) -> None:
    """Journal which model stands behind a name or a role, whenever that changes."""
    details = {"model": name, "is": model.name, "digest": model.digest, "family": model.family}
    earlier = [e.details for e in project.journal.entries(USE_MODEL) if e.details["model"] == name]
    if earlier[-1:] != [details]:
        project.journal.record(USE_MODEL, **details)


async def panel(
    project: Project, task: Task, kind: exams.Kind, writer: Model, tell: bool = False
) -> AsyncGenerator[Model, None]:
    """The task's model and then each voter, if it passes the exam. With `tell`, say if not.

    Put every question to one before taking the next, so that each is loaded only once.
    """
    settings, seen = load_settings(), set()
    for name in dict.fromkeys([settings.models.get(task, writer.name), *settings.voters]):
        async with AsyncExitStack() as stack:
            try:
                own = name == writer.name
                model = writer if own else await stack.enter_async_context(connected(project, name))
            except ModelUnavailable as error:
                project.store.notices.append(f"A model for {task} is not used. {error}")
                continue
            if model.digest in seen:  # one model under two names has one vote
                continue
            seen.add(model.digest)
            if await exams.passed(model, kind, project.language):
                yield model
            elif tell:
                project.store.notices.append(
                    f"{name} did not pass the {kind} exam, so it is not asked."
                )


@asynccontextmanager
async def judge_for(project: Project, writer: Model) -> AsyncIterator[Judge | None]:
    """The judge that the settings name, or else the default one if it is installed."""
    name, model = load_settings().models.get("judge"), default_judge()
    async with AsyncExitStack() as stack:
        try:
            if name == writer.name:
                model = writer
            elif name:
                model = await stack.enter_async_context(connected(project, name))
        except ModelUnavailable as error:
            project.store.notices.append(f"The model for judge is not used. {error}")
        yield _journalled(project, model) if model else None


def _journalled(project: Project, model: Model | Entailment) -> Judge:
    judge = model if isinstance(model, Entailment) else exams.as_judge(model, project.language)

    note_once = cache(lambda: _note_use(project, "judge", model))

    async def follows(premise: str, claim: str) -> float:
        if odds := await judge(premise, claim):
            note_once()
        return odds

    return follows
