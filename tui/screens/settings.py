"""The settings: the open project's, the models for each task, and the theme."""

import asyncio
from typing import TYPE_CHECKING, cast, get_args

from ...core.api.models import Ollama
from ...core.api.oversight import Mode
from ...core.api.projects import Choices, Projects
from ...core.api.records import codes, language_of
from ...core.api.settings import Settings, Task, load_settings, save_settings
from ..page import Page, ProjectPage
from ..widgets.form import Field, Form, Values

if TYPE_CHECKING:
    from ...core.api.projects import Config

_MODES = {
    "autonomous": "Only when it must",
    "supervised": "After each stage",
    "review": "Never: take each recommended answer",
}
_CARE = {"": "Quick", "careful": "Careful: more drafts and repairs"}
_TASKS: dict[Task, str] = {
    "write": "To write",
    "sources": "To compare facts",
    "judge": "To judge wording",
    "style": "To learn a style",
    "review": "To review",
}
WAIT_FOR_SERVER = 1.5  # seconds; after that, names of models are typed and not picked


def languages() -> dict[str, str]:
    return {code: str(language_of(code).data("words")["name"]) for code in codes()}


def _project_fields(config: "Config") -> list[Field]:
    hint = "Left empty, Calamo proposes one"
    return [
        Field("title", "Title", config.title, hint, section="This project"),
        Field("language", "Written in", config.language, choices=languages()),
        Field("mode", "Stop to ask", config.mode, choices=_MODES),
        Field("care", "Rewording", "careful" if config.careful else "", choices=_CARE),
    ]


def _choices(values: Values, before: "Config") -> Choices:
    return Choices(
        title=values["title"],
        language=values["language"] if values["language"] != before.language else None,
        mode=cast(Mode, values["mode"]),
        careful=bool(values["care"]),
    )


async def _model_fields(settings: Settings, own: str | None) -> list[Field]:
    try:
        status = await asyncio.wait_for(Ollama().status(settings.model), WAIT_FOR_SERVER)
        installed = {name: name for name in status.models}
    except TimeoutError:
        installed = {}
    section = "Models, for all projects" + (f" (this one writes with {own})" if own else "")
    same = "The usual one"
    others = installed and {"": same, **installed}
    return [
        Field("model", "Usual model", settings.model, choices=installed, section=section),
        *(
            Field(task, label, settings.models.get(task, ""), same, others)
            for task, label in _TASKS.items()
        ),
    ]


def _keep_models(values: Values) -> None:
    before = load_settings()
    models = {task: values[task] for task in get_args(Task) if values.get(task)}
    changes = {"model": values["model"] or None, "models": models}
    if (after := Settings.model_validate(dict(before) | changes)) != before:
        save_settings(after)


async def edit_settings(page: Page) -> None:
    app, project = page.calamo, page if isinstance(page, ProjectPage) else None
    config = await project.session.read(lambda p: p.config) if project else None
    themes = {name: name.replace("-", " ").capitalize() for name in app.available_themes}
    fields = [
        *(await app.engine.call(lambda: _project_fields(config)) if config else ()),
        Field("theme", "Theme", app.theme, choices=themes, section="Appearance"),
        *await _model_fields(await app.engine.call(load_settings), config and config.model),
    ]

    async def submit(values: Values) -> None:
        changed = {field.name for field in fields if values[field.name] != field.value}
        await app.engine.call(lambda: _keep_models(values))
        app.theme = values["theme"]
        if project and config and changed - {"theme"}:
            choices = _choices(values, config)
            await project.session.change(lambda p: Projects.choose(p, choices))
            app.attempt(project.session.look_for_model())
            project.reload()

    await page.ask(Form("Settings", fields, submit))
