"""The text: read it beside its evidence, let the model reword it, revise it and export it."""

from collections.abc import Callable
from typing import Literal, cast

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from ....core.errors import CalamoError
from ....core.project.writing import Writing
from ....core.text import as_prose
from ...editor import edit_text
from ...keys import key
from ...look import MUTED, TITLE, hint, hints, mark, meter, one_line, row, say
from ...page import StagePage, flow
from ...widgets.detail import Detail
from ...widgets.dialogs import Choice
from ...widgets.finder import Finder
from ...widgets.form import Field, Form, Values
from ...wording import verdict
from ...writer import Line, Writer
from ..checks import Checks
from ..model import model_status, set_up
from . import authoring, evidence
from .exporting import export_text
from .layout import Place
from .reader import Reader

_EVERY = {"0": "Never", "1": "After every unit"} | {
    n: f"Every {n} units" for n in ("3", "10", "30")
}


class TextScreen(StagePage):
    STAGE = "text"
    HELP = """The plain draft appears at once. If there is a model it rewords the draft, and only
    what the guard verifies enters the text. Move by sentence with the arrows to see what each
    rests on. A unit that you edit is checked again, and never overwritten.

    ± has a suggestion, ? doubtful, ✗ wrong. The text is saved as you go, in text.md."""
    AUTO_FOCUS = "Reader"
    CSS_PATH = "screen.tcss"
    BINDINGS = [
        key("space", "pause", "Pause", "Pause the model after the passage in hand", show=True),
        key("space", "write", "Write", "Let the model reword what it has not yet", show=True),
        key("c", "cancel", "Cancel", "Stop the model at once", show=True),
        key("a", "decide('accepted')", "Accept", "Accept the suggestion or doubtful sentence"),
        key("x", "decide('refused')", "Refuse", "Refuse the model's wording"),
        key("d", "doubt", "Next doubt", "Go to the next suggestion or doubt", show=True),
        key("e", "edit", "Edit", "Edit the unit", show=True),
        key("E", "editor", "Edit in your editor", "Edit the unit in $EDITOR"),
        key("r", "rewrite", "Rewrite", "Have the model rewrite the unit, with a note"),
        key("C", "condense", "Condense", "Have the model tell the unit in one short paragraph"),
        key("A", "condense(True)", "Condense all", "Condense every brief or quoted unit"),
        key("o", "state", "My statement", "Keep your sentence on your own word, or take that back"),
        key("O", "cite", "Citation", "Keep your sentence as your statement, with a citation"),
        key("N", "name", "Name someone", "Say who “the King” is, for the whole text"),
        key("h", "versions", "Earlier versions", "Restore an earlier wording of the unit"),
        key("u", "undo", "Undo", "Undo your last edit"),
        key("slash", "search", "Search", "Find a sentence or a heading"),
        key("i", "every", "Checkpoints", "Pause the model every few units"),
        key("v", "checks", "Validations", "See the three validations and the compromises"),
        key("s", "export", "Export", "Save the text as Markdown, Word, EPUB or HTML", show=True),
        key("n", "next", "Next step", "Do the next step towards a finished text"),
    ]

    @property
    def writer(self) -> Writer:
        return self.session.writer

    def body(self) -> ComposeResult:
        self.reader = Reader(cast(Place | None, self.session.places.get("text")))
        self.detail = Detail(classes="side")
        self._edits: list[tuple[str, str | None]] = []  # each unit edited, and what it had
        self._waiting, self._opened, self._due = 0, False, False
        self._ready: str | None = None
        yield Container(self.reader, self.detail, classes="split")
        yield Static(id="checks", classes="status")
        yield Static(id="model", classes="status")

    async def load(self) -> None:
        self.writer.changed.subscribe(self, self._changed)
        self.session.changed.subscribe(self, lambda _: self._model_changed())
        try:
            await self.session.materials()
            await self.writer.open()
        except CalamoError as error:
            self.reader.empty = f"{error} Press n for the next step."
            self.reader.refresh()
            return
        self._opened = True
        self._redraw()
        self.calamo.attempt(self.writer.save(), "save")
        self._model_changed()

    # Drawing

    def _changed(self, what: str) -> None:
        if what == "stream":
            self.reader.set_stream(self.writer.stream)
            if line := self.reader.line:
                self.detail.entitle(evidence.heading(line, self.writer.stream))
        elif what == "state":
            self._redraw(text=False)
        elif not self._due:  # cached answers arrive faster than a book can be laid out
            self._due = True
            self.call_later(self._redraw)

    def _redraw(self, text: bool = True) -> None:
        self._due &= not text
        if text and self.writer.draft and self._opened:
            self.reader.set_draft(draft := self.writer.draft)
            self.reader.set_stream(self.writer.stream)
            self._waiting = sum(line.needs_decision for u in draft.units.values() for line in u)
        self._show_status()
        self.refresh_bindings()

    def _show_status(self) -> None:
        checks, report = Content(), self.writer.report
        if report and self._opened:
            for name in ("fidelity", "structure", "style"):
                checks += row(say(f"{name.capitalize()} ", MUTED), verdict(getattr(report, name)))
                checks += "   "
            checks += hint("v", "lists")
        elif self._opened:
            checks = say("Checking…" if not self.writer.running else "Checked as it goes", MUTED)
        self.query_one("#checks", Static).update(checks)
        doubts = mark("doubtful", f"{self._waiting:,} to decide   ") if self._waiting else ""
        self.query_one("#model", Static).update(row(doubts, "   " * bool(doubts), self._progress()))

    def _progress(self) -> Content:
        writer = self.writer
        if writer.running:
            doing = "Pausing " if writer.state == "pausing" else "Writing "
            return row(say(doing, TITLE), meter(writer.share), say(f"  {self._ready}", MUTED))
        if writer.state == "paused" and self._ready:
            return row(mark("draft", "Paused"), "  ", hints({"space": "resumes"}))
        return model_status(self.session)

    def on_reader_moved(self) -> None:
        if (line := self.reader.line) and self.reader.draft:
            self.session.places["text"] = self.reader.place
            self.detail.set_class(line.needs_decision, "-deciding")
            self.detail.entitle(evidence.heading(line, self.writer.stream))
            self.detail.show(*evidence.about(line, self.reader.draft.materials))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in {"pause", "cancel"}:
            return self.writer.running
        if action == "doubt":
            return bool(self._waiting)
        if action == "write":
            return not self.writer.running
        return super().check_action(action, parameters)

    # The model

    def _model_changed(self) -> None:
        """A model that has just become ready starts by itself, unless the user paused."""
        ready = self.session.ready_model
        self._show_status()
        if self._opened and ready != self._ready:
            self._ready = ready
            self._begin()

    @flow
    async def _begin(self) -> None:
        await self.writer.open()
        if self._ready and self.writer.state == "idle" and await self.writer.pending(self._ready):
            self.writer.start(self._ready)
        elif self.writer.report is None:
            self.calamo.attempt(self.writer.save(), "save")

    async def _model(self) -> str | None:
        await self.session.look_for_model()
        if not (model := self.session.ready_model):
            await set_up(self)
        return model

    @flow
    async def action_write(self) -> None:
        self._line()
        if model := await self._model():
            await self.writer.open()
            if await self.writer.pending(model):
                self.reader.following = True
                self.writer.start(model)
            else:
                self.notify("The model has been through the whole text. Press r to redo a unit.")

    def action_pause(self) -> None:
        self.writer.pause()

    @flow
    async def action_cancel(self) -> None:
        await self.writer.cancel()

    @flow
    async def action_every(self) -> None:
        start = str(self.writer.every)
        if chosen := await self.ask(Choice("When should the model pause?", _EVERY, start=start)):
            self.writer.every = int(chosen)

    @flow
    async def action_rewrite(self) -> None:
        unit = self._line().sentence.unit
        if not (model := await self._model()):
            return

        async def submit(values: Values) -> None:
            await self.writer.cancel()
            await self._revise(unit, lambda writing: writing.ask_again(unit, values["note"]))
            self.writer.start(model, [unit])

        field = Field("note", "Note", hint="Such as “shorter sentences”; it may be empty")
        await self.ask(Form("Rewrite the unit", [field], submit, say(self._prose(unit), MUTED)))

    @flow
    async def action_condense(self, everywhere: bool = False) -> None:
        unit = None if everywhere else self._line().sentence.unit
        if self._line() and (model := await self._model()):
            await self.writer.cancel()
            units = await self.session.read(lambda _: self.writer.writing.condense(unit))
            self.writer.start(model, units)

    # The operator

    @flow
    async def action_state(self) -> None:
        await authoring.keep_statement(self, self._line().sentence)

    @flow
    async def action_cite(self) -> None:
        await authoring.cite(self, self._line().sentence)

    @flow
    async def action_name(self) -> None:
        await authoring.name_someone(self, self._line().sentence)

    def _line(self) -> Line:
        if line := self.reader.line:
            self.reader.following = False
            return line
        raise CalamoError("There is no text yet. Press n for the next step.")

    def _prose(self, unit: str) -> str:
        assert self.writer.draft
        return as_prose([line.sentence for line in self.writer.draft.units[unit]])

    @flow
    async def action_decide(self, decision: Literal["accepted", "refused"]) -> None:
        line = self._line()
        sentence, rewrite = line.sentence, line.rewrite
        if decision == "accepted" and sentence.verdict != "verified" and not sentence.accepted:
            await self.writer.revise(sentence.unit, lambda writing: writing.vouch(sentence))
        elif rewrite and rewrite.status in {"verified", "doubtful"}:
            await self.writer.revise(
                sentence.unit, lambda writing: writing.decide(sentence.unit, line.piece, decision)
            )
        else:
            self.notify("There is nothing to decide on in this sentence.")

    async def _revise(self, unit: str, work: Callable[[Writing], object]) -> None:
        """A change of wording that `u` can take back."""

        def run(writing: Writing) -> None:
            own = writing.manuscript.revisions.own.get(unit)
            work(writing)
            self._edits.append((unit, own.text if own else None))

        await self.writer.revise(unit, run)

    async def _keep(self, unit: str, prose: str | None, was: str = "") -> None:
        if prose == "":
            raise CalamoError("A unit cannot be empty. To leave it out, set its chunks aside.")
        if prose != was:
            await self._revise(unit, lambda writing: writing.edit(unit, prose))
            self.call_after_refresh(self._to_unsupported, unit)

    def _to_unsupported(self, unit: str) -> None:
        """Go to what the edit added, where the pane offers to keep it."""
        assert self.writer.draft
        for number, line in enumerate(self.writer.draft.units.get(unit, ())):
            is_new = line.needs_decision and line.sentence.origin == "operator"
            if is_new and (unit, number) in self.reader.page.home:
                self.reader.go(self.reader.page.places.index((unit, number)))
                return

    @flow
    async def action_edit(self) -> None:
        sentence = self._line().sentence
        prose = self._prose(unit := sentence.unit)
        field = Field("prose", "Text", prose, long=True, cursor=max(prose.find(sentence.text), 0))
        await self.ask(
            Form("Edit the unit", [field], lambda v: self._keep(unit, v["prose"], prose))
        )

    @flow
    async def action_editor(self) -> None:
        prose = self._prose(unit := self._line().sentence.unit)
        await self._keep(unit, edit_text(self.app, prose), prose)

    @flow
    async def action_versions(self) -> None:
        now = self._prose(unit := self._line().sentence.unit)
        kept = await self.session.read(lambda _: list(self.writer.writing.versions(unit)))
        if not (earlier := [prose for prose in reversed(kept) if prose != now]):
            raise CalamoError("This unit has no earlier version.")
        options = {str(n): row(say("• ", TITLE), one_line(p)) for n, p in enumerate(earlier)}
        options["calamo"] = say("Hand the unit back to Calamo", TITLE)
        if chosen := await self.ask(Choice("Restore a version (newest first)", options)):
            await self._keep(unit, None if chosen == "calamo" else earlier[int(chosen)], now)

    @flow
    async def action_undo(self) -> None:
        if not self._edits:
            self.notify("There is nothing to undo. Press h for a unit's earlier versions.")
            return
        unit, prose = self._edits.pop()
        await self.writer.revise(unit, lambda writing: writing.edit(unit, prose))

    # Getting about

    def action_doubt(self) -> None:
        self.reader.find(lambda line: line.needs_decision)

    @flow
    async def action_search(self) -> None:
        reader = self.reader
        sentences = [(reader.line_at(p).sentence.text, p) for p in reader.page.places]
        finder = Finder("Go to", [*reader.page.headings, *sentences], lambda item: item[0])
        if (found := await self.ask(finder)) and found[1] in reader.page.home:
            reader.go(reader.page.places.index(found[1]))

    @flow
    async def action_checks(self) -> None:
        await self._checks()

    async def _checks(self) -> None:
        self._line()
        if self.writer.report is None:
            await self.writer.save()
        if not (report := self.writer.report):
            return
        groups = {"Fidelity": report.fidelity, "Structure": report.structure, "Style": report.style}
        if places := set(await self.ask(Checks(groups, report.compromises)) or ()):

            def named(line: Line) -> bool:
                return not places.isdisjoint([line.sentence.unit, *line.sentence.chunks])

            at_fault = self.reader.find(lambda line: named(line) and line.needs_decision)
            if not (at_fault or self.reader.find(named)):
                self.notify("That concerns something which is not in the text.")

    @flow
    async def action_export(self) -> None:
        self._line()
        await export_text(self)

    async def next_step(self) -> None:
        if not self._opened:
            await super().next_step()
        elif self.writer.report and not self.writer.report.compliant:
            await self._checks()
        elif any(stage.gates for stage in self.session.stages):
            self.calamo.action_stage("inbox")
        else:
            await export_text(self)
