"""The first screen: a new project, a recent one, or the demo."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from ...core.api import expanded
from ...core.api.settings import CONFIG, recent_projects
from ..keys import key
from ..look import MUTED, STRONG, TITLE, row, say, short
from ..page import Page, flow
from ..widgets.dialogs import Choice
from ..widgets.picker import Picker, dropped

if TYPE_CHECKING:
    from ...core.api.projects import Project

INSIDE = "calamo-project"  # where a project goes when its folder already holds files
WORDMARK = """\
▄▀▀▀  ▄▀▀▄  █     ▄▀▀▄  █▄ ▄█  ▄▀▀▄
█     █▄▄█  █     █▄▄█  █ ▀ █  █  █
▀▄▄▄  █  █  █▄▄▄  █  █  █   █  ▀▄▄▀"""
_MENU = (
    ("n", "new", "New project", "Start from files or a folder"),
    ("p", "paste", "Paste text", "Start from text that you paste or type"),
    ("d", "demo", "Demo", "Try it on three short sources"),
    ("o", "browse", "Open", "Find a project on this computer"),
)


def _open(folder: Path) -> "Project":
    from ...core.api.projects import Projects

    return Projects("tui").load(folder)


def _open_demo(folder: Path | None) -> "Project":
    from ...core.api.projects import Projects

    return Projects("tui").demo(folder)


class StartScreen(Page):
    HELP = """Calamo turns a pile of sources into a finished text, on this computer.
    Every sentence traces to a source; nothing is invented, dropped or silently decided.

    You can drop files on this window to start from them.

    A project is a folder. Everything you do in one is saved as you go."""
    BINDINGS = [
        *(key(*entry) for entry in _MENU),
        key("comma", "settings", "Settings", "Change the models and the theme", show=True),
        key("q,ctrl+q", "app.quit", "Quit", "Leave Calamo", show=True),
    ]

    def __init__(self, folder: Path | None, demo: bool) -> None:
        super().__init__()
        self._folder, self._demo = folder and expanded(folder).absolute(), demo
        self._recent: list[tuple[Path, str]] = []

    def body(self) -> ComposeResult:
        with Vertical(id="welcome"):
            yield Static(say(WORDMARK, TITLE), id="wordmark")
            yield Static(say("Sources in, checked text out.", MUTED), id="motto")
            yield OptionList(compact=True)
            yield Static(id="opening")

    def on_mount(self) -> None:
        self._list()
        if self._folder or self._demo:
            self._opening(True)
        self.call_after_refresh(self._begin)

    def _list(self) -> None:
        options: list[Option] = [
            Option(row(say(f" {k}  ", TITLE), say(label.ljust(14), STRONG), say(does, MUTED)), name)
            for k, name, label, does in _MENU
        ]
        if self._recent:
            options.append(Option(say("\n Recent", MUTED), disabled=True))
        for number, (path, title) in enumerate(self._recent):
            name = say(title).truncate(max(13, min(cell_len(title), 30)), ellipsis=True, pad=True)
            place, room = short(path), 50 - name.cell_length
            place = place if len(place) <= room else "…" + place[1 - room :]
            label = row("    ", name, " ", say(place, MUTED))
            options.append(Option(label.truncate(56, ellipsis=True), str(number)))
        self.query_one(OptionList).set_options(options).highlighted = 0

    @flow
    async def on_screen_resume(self) -> None:
        if (recent := await self.calamo.engine.beside(recent_projects)) != self._recent:
            self._recent = recent
            self._list()

    @flow
    async def _begin(self) -> None:
        if self._demo:
            await self._enter(partial(_open_demo, self._folder))
        elif self._folder:
            await self._visit(self._folder)
        else:  # warm up while the user reads
            await self.calamo.mention_unsaved(None)
            self.calamo.attempt(self.calamo.load("session"))

    def _opening(self, busy: bool) -> None:
        self.query_one("#opening", Static).update(say("Opening…" if busy else "", TITLE))
        (menu := self.query_one(OptionList)).visible = not busy
        if not busy:
            menu.focus()

    async def _enter(self, opener: "partial[Project]") -> None:
        self._opening(True)
        try:
            if not self.calamo.session:
                await self.calamo.open_project(opener)
        finally:
            self._opening(False)

    async def _visit(self, folder: Path) -> None:
        for place in (folder, folder / INSIDE):
            if (place / CONFIG).is_file():
                await self._enter(partial(_open, place))
                return
        self._opening(False)
        options = {"start": "Start one there", "no": "Not now"}
        if await self.ask(Choice(f"{folder} is not a project yet.", options)) == "start":
            await self._new(folder=folder)

    async def _new(self, **start: object) -> None:
        module = await self.calamo.load("screens.new")
        await self.app.push_screen(module.NewScreen(**start))

    @flow
    async def on_paste(self, event: events.Paste) -> None:
        """A terminal pastes the paths of the files dropped on it."""
        if paths := dropped(event.text):
            await self._new(paths=paths)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if (name := event.option_id or "").isdigit():
            self._open_recent(int(name))
        else:
            await self.run_action(name)

    @flow
    async def _open_recent(self, number: int) -> None:
        await self._visit(self._recent[number][0])

    @flow
    async def action_new(self) -> None:
        if paths := await self.ask(Picker("Choose the sources", Path.cwd())):
            await self._new(paths=paths)

    @flow
    async def action_paste(self) -> None:
        await self._new(paste=True)

    @flow
    async def action_demo(self) -> None:
        await self._enter(partial(_open_demo, None))

    @flow
    async def action_browse(self) -> None:
        if paths := await self.ask(Picker(f"Find a project's {CONFIG}", Path.cwd(), (CONFIG,))):
            await self._visit(paths[0].parent)
