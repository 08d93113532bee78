"""Say what a cartridge should be learnt from: texts, a description, shortcuts, or nothing."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label, Static

from ...core.api import count
from ...core.api.cartridges import Agent, Cartridge, Dossier, Study
from ...core.api.models import Models, ModelUnavailable
from ..keys import key
from ..look import MUTED, TITLE, meter, row, say
from ..page import Page, flow
from ..session import Session
from ..widgets.dialogs import Choice
from ..widgets.picker import Picker
from ..widgets.rows import Rows, TableColumn
from .dossier import DossierScreen


def _extent(dossier: Dossier) -> str:
    whole = dossier.size(0, len(dossier.passages))
    if dossier.words < whole:
        return f"{dossier.words // Dossier.PAGE} of {whole // Dossier.PAGE:,} pages sampled"
    return count(whole, "word")


class BriefScreen(Page):
    """Once it closes, `study` holds the findings, unless the operator left."""

    AUTO_FOCUS = "Rows"
    DEFAULT_CSS = """
    BriefScreen { align: center middle; }
    BriefScreen > Vertical { width: 90; max-width: 100%; height: auto; padding: 0 1; }
    BriefScreen Rows { height: 9; margin: 1 0; }
    BriefScreen #doing { height: 2; margin-top: 1; }
    """
    HELP = """Give any mix of reference texts, a description and shortcuts, or nothing at all:
    then an interview does the work. A long text is sampled;
    press enter on it to adjust the samples. Tab moves between the fields."""
    BINDINGS = [
        key("n,ctrl+s", "next", "Begin", "Read the texts and start the interview", show=True),
        key("a", "add_texts", "Add texts", "Choose reference texts", show=True),
        key("h", "shortcut", "Like…", "Describe it as like a known kind or author", show=True),
        key("enter", "samples", "Samples", "See and adjust what is read of this text", show=True),
        key("x,delete", "remove", "Remove", "Leave this text out", show=True),
        key(
            "escape", "leave", "Back", "Go back; while the model reads, go on without it", show=True
        ),
    ]

    def __init__(
        self, agent: Agent, session: Session, refining: Cartridge[Any] | None = None
    ) -> None:
        doing = f"Refine {refining.identity.name}" if refining else f"Learn a {agent.kind}"
        super().__init__(agent.kind.capitalize(), doing)
        self.agent, self.session, self._refining = agent, session, refining
        self.dossiers: list[Dossier] = []
        self.study: Study | None = None
        self.title_field = Input(placeholder=f"My {agent.kind}", compact=True)
        self.description = Input(placeholder="Optional: in your own words", compact=True)
        need = "Press a to add texts to learn from."
        need += " Or press n to begin with none, and only answer questions." if not refining else ""
        self.rows: Rows[Dossier] = Rows(
            TableColumn("", lambda dossier: dossier.name),
            TableColumn("", lambda dossier: say(_extent(dossier), MUTED), 26),
            empty=need,
            classes="pane",
        )
        self.rows.border_title = "Reference texts"
        self._consulting: asyncio.Future[None] | None = None

    @property
    def cartridge_name(self) -> str:
        return self.title_field.value.strip() or self.title_field.placeholder

    def body(self) -> ComposeResult:
        with Vertical():
            yield self.rows
            if not self._refining:
                yield Horizontal(Label("Description"), self.description, classes="field")
                yield Horizontal(Label("Name"), self.title_field, classes="field")
            yield Static(id="doing")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in {"samples", "remove"}:
            return bool(self.dossiers)
        return not (action == "shortcut" and self._refining)

    def on_rows_moved(self) -> None:
        self.refresh_bindings()

    def _doing(self, what: str = "", share: float | None = None) -> None:
        shown = row(say(f"{what}  ", TITLE), "" if share is None else meter(share))
        self.query_one("#doing", Static).update(shown)

    @flow
    async def action_add_texts(self) -> None:
        if paths := await self.ask(Picker("Choose reference texts", Path.cwd())):
            self._doing("Reading…")
            read = partial(self.agent.references, paths, self.session.language.code)
            try:
                found = (await self.calamo.engine.call(read))[1]
            finally:
                self._doing()
            self.dossiers += [
                d for d in found if all(d.passages != o.passages for o in self.dossiers)
            ]
            self.title_field.placeholder = Path(self.dossiers[0].name).stem
            self.rows.show(self.dossiers)

    def action_remove(self) -> None:
        if self.dossiers:
            del self.dossiers[self.rows.cursor]
            self.rows.show(self.dossiers)

    def on_rows_chosen(self) -> None:
        self.action_samples()

    @flow
    async def action_samples(self) -> None:
        if self.rows.current:
            await self.ask(DossierScreen(self.rows.current))
            self.rows.refresh()

    @flow
    async def action_shortcut(self) -> None:
        words = await self.calamo.engine.call(partial(self.agent.shortcuts, self.session.language))
        if word := await self.ask(Choice("Like…", {word: word for word in words})):
            self.description.value = ", ".join(filter(None, [self.description.value.strip(), word]))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is self.description:
            self.title_field.focus()
        else:
            self.action_next()

    @flow
    async def action_next(self) -> None:
        if self.study:
            return
        if self._refining:
            self.agent.admit_refinement(self._refining, self.session.language, self.dossiers)
        study = self.agent.study(self.session.language, list(self.dossiers), self.description.value)

        def progress(share: float) -> None:
            self.app.call_from_thread(self._doing, "Measuring the texts", share)

        try:
            await self.calamo.engine.call(partial(study.measure, progress))
            await self._consult(study)
        finally:
            self._doing()
        self.study = study
        self.dismiss()

    async def _consult(self, study: Study) -> None:
        project, name = await self.session.read(lambda p: (p, Models(p).name("style")))
        if not (name and study.needs_model):
            return

        async def consult() -> None:
            async with Models(project).connected(name) as model:
                await study.consult(model)

        self._doing(f"Asking {name}. Esc goes on without it.")
        self._consulting = work = self.calamo.engine.start(consult())
        try:
            await asyncio.wait([work])
            if not work.cancelled():
                work.result()
        except ModelUnavailable:
            self.notify("No model is at hand, so only what can be counted was found.")
        finally:
            work.cancel()
            self._consulting = None

    def action_leave(self) -> None:
        if self._consulting:
            self._consulting.cancel()
        elif self.is_active:
            self.dismiss()
