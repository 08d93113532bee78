"""The project's sources: add, describe, edit and remove them."""

from pathlib import Path

from textual.app import ComposeResult

from ....core.api.projects import Project, own_editor, read_files
from ....core.api.records import DOUBT, Materials, Source
from ...editor import suspended
from ...keys import key
from ...page import flow
from ...widgets.dialogs import Choice
from ...widgets.form import Field, Form
from ...widgets.picker import Picker
from ...widgets.rows import Rows
from ..describe import COLUMNS, paste_form, source_form
from . import citations
from .pane import Pane


def _editable(project: Project, file: str) -> Path:
    """Of a scan, that is its reading."""
    return (
        project.sources.shelf.reading_path
        if project.sources.shelf.reading(file)
        else project.sources.shelf.path
    )(file)


class FilesTab(Pane[None]):
    LABEL = "Files"
    BINDINGS = [
        key("a", "add", "Add", "Add files or a folder as sources", show=True),
        key("p", "paste", "Paste", "Add pasted text as a source", show=True),
        key(
            "e", "edit", "Edit", "Change the source's name, author, date or reliability", show=True
        ),
        key("c", "cite", "Cite", "Set the title, archive and so on that its notes give", show=True),
        key("C", "library", "Library", "Take such details from a CSL-JSON, BibTeX or RIS file"),
        key("E", "editor", "Your editor", "Edit the project's copy in your own editor"),
        key("o", "reading", "OCR", "Correct what OCR read in a scan"),
        key("x", "remove", "Remove", "Stop using the source", show=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        empty = "No sources yet. Press a to add files, or p to paste text."
        self.rows: Rows[Source] = Rows(*COLUMNS, empty=empty, classes="pane main")
        self.rows.border_title = "Files"

    def compose(self) -> ComposeResult:
        yield self.rows

    def prepare(self, project: Project, materials: Materials) -> None:
        """The screen lists the files before they are read."""

    def show(self, prepared: None) -> int:
        return len(self.rows.items)

    def on_rows_chosen(self) -> None:
        self.action_edit()

    @flow
    async def action_add(self) -> None:
        if paths := await self.page.ask(Picker("Add sources", Path.cwd())):
            await self.page.change(lambda project: project.sources.add(read_files(paths)))

    @flow
    async def action_paste(self) -> None:
        change = self.page.change
        await self.page.ask(
            paste_form(lambda name, text: change(lambda p: p.sources.add_text(name, text)))
        )

    @flow
    async def action_edit(self) -> None:
        change = self.page.change
        if source := self.rows.current:
            await self.page.ask(
                source_form(source, lambda s: change(lambda p: p.sources.update(s)))
            )

    @flow
    async def action_cite(self) -> None:
        if source := self.rows.current:
            await citations.cite(self.page, source)

    @flow
    async def action_library(self) -> None:
        if source := self.rows.current:
            await citations.take_library(self.page, source)

    @flow
    async def action_editor(self) -> None:
        if source := self.rows.current:
            path = await self.page.session.read(lambda project: _editable(project, source.file))
            suspended(self.app, lambda: own_editor.edit_file(path))
            await self.page.load()

    @flow
    async def action_reading(self) -> None:
        if source := self.rows.current:
            file, change = source.file, self.page.change
            text = await self.page.session.read(lambda project: project.sources.reading(file))
            await self.page.ask(
                Form(
                    f"What OCR read in {file}",
                    [Field("text", "Text", text, long=True, cursor=max(text.find(DOUBT), 0))],
                    lambda values: change(
                        lambda p: p.sources.correct_reading(file, values["text"])
                    ),
                    f"{DOUBT} marks a doubtful word, which makes its sentence uncertain. "
                    "Check it against the scan, then delete the mark.",
                )
            )

    @flow
    async def action_remove(self) -> None:
        if source := self.rows.current:
            options = {"remove": "Remove it", "keep": "Keep it"}
            about = "Its facts leave the text. The file itself is not deleted."
            if await self.page.ask(Choice(f"Remove {source.file}?", options, about)) == "remove":
                await self.page.change(lambda project: project.sources.remove(source.file))
