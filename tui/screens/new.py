"""A new project: its sources, and what Calamo proposes for everything else."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Select, Static

from ...core.api import count as counted
from ...core.api.cartridges import Kind
from ...core.api.projects import Choices, Project, Projects, Proposal
from ...core.api.records import Source
from ..elicit.entries import bundled
from ..keys import key
from ..look import MUTED, TITLE, mark, row, say, short, stack
from ..page import Page, flow
from ..widgets.detail import Detail
from ..widgets.dialogs import Choice
from ..widgets.form import Field, word_count
from ..widgets.picker import Picker
from ..widgets.rows import Rows
from .describe import COLUMNS, paste_form, source_form
from .settings import languages
from .start import INSIDE

_KINDS: tuple[Kind, ...] = ("structure", "style")


def _is_free(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*")))


def _free(folder: Path) -> Path:
    names = (folder.with_name(folder.name + (f"-{n}" if n > 1 else "")) for n in count(1))
    return next(filter(_is_free, names))


class NewScreen(Page):
    HELP = """Everything here is a proposal: change what you like, then create the project.
    The structure is the kind of text, and the style is its voice. A few days of logs or chat
    suggest an incident report, a family tree a biography, and undated orders a manual.

    A source's name is how the text will cite it. Its author is who “I” is. Its date places words
    such as “last summer”. Its reliability only recommends how to settle a conflict.

    The files are copied into the project's folder. The originals are never changed."""
    AUTO_FOCUS = "#title"
    DEFAULT_CSS = """
    NewScreen > Vertical { height: auto; padding: 0 2; max-width: 110; }
    NewScreen > Rows { margin-top: 1; }
    NewScreen > Rows, NewScreen > Detail, NewScreen > .buttons { max-width: 110; }
    NewScreen > Detail { height: auto; max-height: 42vh; }
    NewScreen > .buttons { padding: 0 1 1 2; }
    """
    BINDINGS = [
        key("ctrl+s", "create", "Create", "Create the project", show=True),
        key("a", "add", "Add files", "Add files or a folder", show=True),
        key("p", "paste", "Paste", "Add pasted text as a source", show=True),
        key(
            "e", "edit", "Edit", "Change the source's name, author, date or reliability", show=True
        ),
        key("x", "remove", "Remove", "Leave the source out", show=True),
        key("escape", "pop_screen", "Back", "Go back without creating anything", show=True),
    ]

    def __init__(
        self, paths: Sequence[Path] = (), folder: Path | None = None, paste: bool = False
    ) -> None:
        super().__init__("New project")
        self._paths, self._folder, self._paste = list(paths), folder, paste
        self._proposal = Proposal()
        self._proposed = dict(Projects.DEFAULTS)  # a field that differs was set by the user
        self.unsaved = ""  # what was pasted, which is nowhere else until the project is made
        self.rows: Rows[Source] = Rows(*COLUMNS, classes="pane")
        self.rows.border_title = "Sources"
        self.rows.border_subtitle = "come here with tab to add, describe or remove one"
        self.problems = Detail("Left out")

    def body(self) -> ComposeResult:
        code = self._proposal.code
        with Vertical():
            yield Field("title", "Title", hint="Left empty, Calamo proposes one").line()
            yield Field("language", "Language", code, choices=languages()).line()
            for kind in _KINDS:
                usual = {Projects.DEFAULTS[kind]: Projects.DEFAULTS[kind].capitalize()}
                yield Field(kind, kind.capitalize(), Projects.DEFAULTS[kind], choices=usual).line()
            yield Field("words", "Length in words", hint="Left empty, everything is told").line()
            yield Field("folder", "Folder").line()
        yield self.rows
        yield self.problems
        with Horizontal(classes="buttons"):
            yield Static(id="problem")
            yield Button("Create the project", "primary", compact=True)

    @flow
    async def on_mount(self) -> None:
        folder, paths = self._folder, self._paths
        if folder and folder.is_file():
            folder, paths = None, [folder]
        elif folder and not _is_free(folder):
            folder, paths = _free(folder / INSIDE), [folder]
        name = paths[0].stem if len(paths) == 1 else paths[0].parent.name if paths else "my"
        folder = folder or _free(Path.cwd() / f"{name}-text")
        self.query_one("#folder", Input).value = short(folder)
        await self._offer(Projects.DEFAULTS)  # scans take minutes, and the form can be filled in
        await self._add(paths)
        if self._paste:
            self.action_paste()

    def on_unmount(self) -> None:
        self._proposal.close()

    async def _add(self, paths: list[Path]) -> None:
        status, interface = self.query_one("#problem", Static), asyncio.get_running_loop()

        def on_file(number: int, total: int) -> None:
            line = say(f"Reading {number} of {total}…", TITLE)
            interface.call_soon_threadsafe(status.update, line)

        await self._change(partial(self._proposal.add, paths, on_file))

    async def _change(self, work: Callable[[], object]) -> None:
        proposal, status = self._proposal, self.query_one("#problem", Static)
        status.update(say("Reading…", TITLE))
        try:
            await self.calamo.engine.call(work)
        finally:
            status.update(say("Enter creates it. All can be changed later.", MUTED))
        self.rows.empty = "No sources yet. Press a to add files, or p to paste text."
        self.rows.show(list(proposal.sources))
        self._show_problems(proposal.problems)
        with self.prevent(Select.Changed):
            self.query_one("#language", Select).value = proposal.code
        structure = await self.calamo.engine.call(proposal.structure)
        await self._offer({**Projects.DEFAULTS, "structure": structure})

    async def _offer(self, proposed: Mapping[Kind, str]) -> None:
        """The cartridges of the language. What the user has chosen stays."""
        for kind in _KINDS:
            select = self.query_one(f"#{kind}", Select)
            found = await self.calamo.engine.call(partial(bundled, kind, self._proposal.code))
            if select.value == self._proposed[kind] or select.value not in found:
                self._proposed[kind] = chosen = proposed[kind]
            else:
                chosen = select.value
            select.set_options((label, name) for name, label in found.items())
            select.value = chosen

    def _show_problems(self, problems: list[str]) -> None:
        """Files with one cause share a line, and the title counts them all."""
        by_cause: dict[str, list[str]] = {}
        for path, _, cause in (problem.partition(": ") for problem in problems):
            by_cause.setdefault(cause, []).append(Path(path).name)
        files = len({problem.partition(": ")[0] for problem in problems})
        self.problems.display = bool(problems)
        self.problems.entitle(
            mark("failed", f"{counted(files, 'file')} left out, whole or in part")
        )
        self.problems.show(
            stack(
                row(", ".join(names), say(f": {cause}", MUTED)) for cause, names in by_cause.items()
            )
        )
        self.call_after_refresh(self._point_to_the_rest)

    def _point_to_the_rest(self) -> None:
        is_cut = self.problems.max_scroll_y > 0
        self.problems.border_subtitle = (
            "more below: come here with tab and scroll" if is_cut else ""
        )

    @flow
    async def on_select_changed(self, event: Select.Changed) -> None:
        if event.select.id == "language" and event.select.value != self._proposal.code:
            await self._change(partial(self._proposal.set_language, str(event.select.value)))

    @flow
    async def action_add(self) -> None:
        if paths := await self.ask(Picker("Add sources", Path.cwd())):
            await self._add(paths)

    @flow
    async def action_paste(self) -> None:
        add = self._proposal.add_text
        form = paste_form(lambda name, text: self._change(partial(add, name, text)))
        if values := await self.ask(form):
            self.unsaved += f"{values['text']}\n"

    @flow
    async def action_edit(self) -> None:
        if source := self.rows.current:
            keep = partial(self._proposal.describe, self.rows.cursor)
            await self.ask(source_form(source, lambda new: self._change(partial(keep, new))))

    def on_rows_chosen(self) -> None:
        self.action_edit()

    @flow
    async def action_remove(self) -> None:
        if self.rows.current:
            await self._change(partial(self._proposal.remove, self.rows.cursor))

    def action_pop_screen(self) -> None:
        """Not a flow, which would wait for the sources to be read."""
        if self.unsaved:
            self._offer_to_discard()
        else:
            self.app.pop_screen()

    @flow
    async def _offer_to_discard(self) -> None:
        options = {"keep": "Keep it, and stay here", "discard": "Discard it"}
        if await self.ask(Choice("What you pasted is not saved yet", options)) == "discard":
            self.app.pop_screen()

    def on_button_pressed(self) -> None:
        self.action_create()

    def on_input_submitted(self) -> None:
        self.action_create()

    @flow
    async def action_create(self) -> None:
        title, folder = (self.query_one(f"#{n}", Input).value.strip() for n in ("title", "folder"))
        chosen = {kind: str(self.query_one(f"#{kind}", Select).value) for kind in _KINDS}

        words = word_count(self.query_one("#words", Input).value)

        def create() -> Project:
            project = self._proposal.create(folder, title, "tui")
            for kind in _KINDS:
                project.use_cartridge(kind, chosen[kind])
            Projects.choose(project, Choices(words=words))
            return project

        if not self.calamo.session:
            await self.calamo.open_project(create)
