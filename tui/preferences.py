"""The user's theme and keys, and the themes to choose from."""

from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints
from textual.theme import Theme

from ..core import yamlfile
from ..core.errors import CalamoError
from ..core.settings import home

BUNDLED = Path(__file__).parents[1] / "themes"
DEFAULT_THEME = "ink"
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]


class Preferences(yamlfile.Strict):
    format: int = yamlfile.FORMAT
    theme: str = DEFAULT_THEME
    keys: dict[str, str] = {}


class Palette(yamlfile.Strict):
    format: int = yamlfile.FORMAT
    dark: bool
    background: Colour
    surface: Colour
    panel: Colour
    foreground: Colour
    muted: Colour
    primary: Colour
    accent: Colour
    success: Colour
    warning: Colour
    error: Colour

    def theme(self, name: str) -> Theme:
        variables = {
            "muted": self.muted,
            "block-cursor-foreground": self.background,
            "button-color-foreground": self.background,
        }
        colours = self.model_dump(exclude={"format", "muted"})
        return Theme(name, secondary=self.accent, variables=variables, **colours)


def load_preferences() -> Preferences:
    path = home() / "interface.yaml"
    return yamlfile.load(path, Preferences) if path.exists() else Preferences()


def keep_theme(name: str) -> None:
    if (preferences := load_preferences()).theme != name:
        yamlfile.save(home() / "interface.yaml", preferences.model_copy(update={"theme": name}))


def load_themes() -> tuple[list[Theme], list[str]]:
    """The bundled themes and the user's own, and what is wrong with those left out."""
    themes, problems = [], []
    for path in (*sorted(BUNDLED.glob("*.yaml")), *sorted((home() / "themes").glob("*.yaml"))):
        try:
            themes.append(yamlfile.load(path, Palette).theme(path.stem))
        except CalamoError as error:
            problems.append(str(error))
    return themes, problems
