"""The app: themes, the command palette, errors, and the way between screens.

Nothing imported here loads the pipeline; that happens on the engine's thread, after first paint.
"""

import gc
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from rich.traceback import Traceback
from textual.app import App, SystemCommand
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.theme import Theme

from ..core.errors import CalamoError
from ..core.settings import remember
from . import preferences
from .engine import Engine
from .look import harmless
from .screens.start import StartScreen
from .stages import PAGES, STAGES
from .widgets.help import actions

if TYPE_CHECKING:
    from ..core.project.project import Project
    from .session import Session


class CalamoApp(App[None]):
    TITLE = "Calamo"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]

    def __init__(self, folder: Path | None = None, demo: bool = False) -> None:
        super().__init__()
        self.engine = Engine()
        self.session: Session | None = None
        self._start = StartScreen(folder, demo)
        themes, self._problems = preferences.load_themes()
        try:
            self._preferences = preferences.load_preferences()
        except CalamoError as error:
            self._preferences = preferences.Preferences()
            self._problems.append(str(error))
        for theme in themes:
            self.register_theme(theme)
        ours, wanted = {theme.name for theme in themes}, self._preferences.theme
        self.theme = wanted if wanted in ours else preferences.DEFAULT_THEME
        for name in self.available_themes.keys() - ours:
            self.unregister_theme(name)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"muted": "#909090"}

    def get_default_screen(self) -> Screen[Any]:
        return self._start

    def on_mount(self) -> None:
        self.set_keymap(self._preferences.keys)
        self.theme_changed_signal.subscribe(self, self._keep_theme)
        for problem in self._problems:
            self.notify(problem, severity="warning", timeout=12)

    def _keep_theme(self, theme: Theme) -> None:
        if theme.name != self._preferences.theme:
            self._preferences.theme = theme.name
            self.attempt(self.engine.call(partial(preferences.keep_theme, theme.name)))

    async def on_unmount(self) -> None:
        await self.engine.close()
        if self.session:
            self.session.release()

    # Errors

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Never as markup: a message may quote the user."""
        super().notify(
            harmless(message), title=title, severity=severity, timeout=timeout, markup=False
        )

    async def guarded(self, work: Awaitable[object]) -> None:
        try:
            await work
        except CalamoError as error:
            self.notify(str(error), severity="error", timeout=15)

    def attempt(self, work: Coroutine[Any, Any, object], group: str = "") -> None:
        """Work that outlives any screen. Newer work in a `group` replaces the older."""
        worker = partial(self.guarded, work)
        self.run_worker(worker, group=group or "app", exclusive=bool(group))

    def _fatal_error(self) -> None:
        """Textual's own traceback prints local variables, which hold the user's text."""
        self._exit_renderables.append(Traceback(show_locals=False, width=None))
        self._close_messages_no_wait()

    # The palette

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for node, binding, _ in actions(screen):
            run = partial(self.run_action, binding.action, node)
            does = f"{binding.tooltip} ({self.get_key_display(binding)})"
            yield SystemCommand(binding.description, does, run)
        yield SystemCommand("Theme", "Change the colours", self.action_change_theme)

    # The way between screens

    async def load(self, module: str) -> ModuleType:
        """Import a module of this package without holding up the interface."""
        return await self.engine.call(partial(import_module, f".{module}", __package__))

    async def open_project(self, opener: Callable[[], "Project"]) -> None:
        module, overview = await self.load("session"), await self.load("screens.project")
        session: Session = module.Session(self, await self.engine.call(opener))
        self.session = session
        await self.guarded(self.engine.call(partial(remember, session.folder)))
        self.attempt(self._enter(session, overview.ProjectScreen()))

    async def _enter(self, session: "Session", overview: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        await self.push_screen(overview)
        self.attempt(session.look_for_model())
        for entry in STAGES.values():  # now, so that opening one never queues behind an analysis
            await self.load(f"screens.{entry.screen.rpartition('.')[0]}")
        await session.survey()

    def action_stage(self, name: str) -> None:
        """Show a stage's screen, over the project view."""
        module, _, screen = (STAGES | PAGES)[name].screen.rpartition(".")
        page = getattr(import_module(f".screens.{module}", __package__), screen)
        if len(self.screen_stack) == 2:
            self.push_screen(page())
        elif len(self.screen_stack) == 3 and not isinstance(self.screen, page):
            self.switch_screen(page())


def collect_seldom() -> None:
    """A full collection over a book's materials freezes every thread for about a second."""
    gc.set_threshold(20_000, 20, 100)


def run_app(folder: Path | None = None, demo: bool = False) -> None:
    """Open the start screen, the project in `folder`, or the demo (made in `folder` if given)."""
    collect_seldom()
    app = CalamoApp(folder, demo)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
