"""The user's own settings. No project file can change them."""

import os
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_config_path
from pydantic import Field, StringConstraints, model_validator

from . import yamlfile
from .files import expanded

DEFAULT_MODEL = "qwen3:4b-instruct-2507-q4_K_M"
DEFAULT_EMBEDDING_MODEL = "qwen3-embedding:0.6b"

Task = Literal["sources", "write", "judge", "style", "review"]
ModelName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Settings(yamlfile.Strict):
    format: int = yamlfile.FORMAT
    model: ModelName = DEFAULT_MODEL
    models: dict[Task, ModelName] = {}
    voters: list[ModelName] = []  # they answer closed questions too, each alone
    embedding_model: ModelName | None = None  # else the default, once it is installed
    num_ctx: int = Field(default=4096, ge=512)
    allow_remote_host: bool = False
    recent: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, tree: object) -> object:
        """An empty file, or a key whose entries are all commented out."""
        if isinstance(tree, dict):
            return {key: value for key, value in tree.items() if value is not None}
        return {} if tree is None else tree

    def model_for(self, task: Task) -> str:
        return self.models.get(task, self.model)


def home() -> Path:
    if folder := os.environ.get("CALAMO_HOME"):
        return expanded(folder)
    return user_config_path("calamo", appauthor=False)


def settings_path() -> Path:
    return home() / "settings.yaml"


def load_settings() -> Settings:
    path = settings_path()
    return yamlfile.load(path, Settings) if path.exists() else Settings()


def save_settings(settings: Settings) -> None:
    yamlfile.save(settings_path().resolve(), settings)  # it may be a link into their dotfiles
