"""The Text screen: its keys, moving about in it, its validations and its export."""

from ....core.api.projects import Overview
from ...draft import DraftLine
from ...keys import key
from ...page import flow
from ...widgets.decision import Decision
from ...widgets.finder import Finder
from ..checks import Checks
from . import author, model_keys, revisions
from .export import export_text
from .page import TextPage
from .tracked import told_news


class TextScreen(TextPage):
    HELP = """A plain draft appears at once. If there is a model it writes the text over it, and
    only what Calamo can verify stays. Move by sentence with the arrows to see what each rests on.

    Press e to edit the whole text: move, join and cut as you like. Your sentences are checked
    against all the sources, and never overwritten. The text is saved as you go, in text.md."""
    SIGNS = {
        "±": "The model suggests another wording: [-removed] [+added]",
        "?": "Doubtful: the sources may not say this",
        "✗": "The sources do not say this",
        "▍": "The model is writing here, and is not yet checked",
    }
    BINDINGS = [
        key("s", "export", "Export", "Save the text for Word, as a PDF or otherwise", show=True),
        key("space", "pause", "Pause", "Pause the model after the passage in hand", show=True),
        key("c", "cancel", "Stop", "Stop the model at once", show=True),
        key("e", "edit", "Edit", "Edit the text", show=True),
        key("r", "request", "Ask", "Ask the model for a change to the paragraph", show=True),
        key("d", "doubt", "Next doubt", "Go to the next suggestion or doubt", show=True),
        key("w", "news", "What changed", "See what a new source or correction changed", show=True),
        key("space", "write", "Write", "Let the model write what it has not yet", show=True),
        key("a", "decide('accepted')", "Accept", "Accept the suggestion or doubtful sentence"),
        key("x", "decide('refused')", "Refuse", "Refuse the model's wording"),
        key("E", "editor", "Your editor", "Edit the text in your own editor"),
        key("I", "import", "Import", "Take back the text, edited as Markdown or in Word"),
        key("p", "point", "Rests on", "Say which passages your sentence rests on"),
        key("X", "cuts", "Cuts", "List the facts that you cut, and restore one"),
        key("R", "rewrite", "Write again", "Have the model write the paragraph from its sources"),
        key("C", "condense", "Condense", "Have the model tell the paragraph in fewer words"),
        key("A", "condense(True)", "Condense all", "Condense every brief or quoted paragraph"),
        key("o", "state", "My statement", "Keep your sentence on your own word, or take that back"),
        key("O", "cite", "Citation", "Keep your sentence as your statement, with a citation"),
        key("N", "name", "Name someone", "Say who “the King” is, for the whole text"),
        key("h", "versions", "Earlier versions", "Restore an earlier wording of the paragraph"),
        key("y", "copy", "Copy", "Copy the paragraph to the clipboard"),
        key("u", "undo", "Undo", "Undo your last edit"),
        key("slash", "search", "Search", "Find a sentence or a heading", show=True),
        key("i", "every", "Checkpoints", "Pause the model every few paragraphs"),
        key("v", "checks", "Checks", "See the three checks and the compromises"),
        key("n", "next", "Next step", "Do the next step towards a finished text"),
    ]

    action_decide = flow(revisions.decide)
    action_edit = flow(revisions.edit_text_here)
    action_editor = flow(revisions.edit_text_outside)
    action_import = flow(revisions.take_back_text)
    action_versions = flow(revisions.versions)
    action_undo = flow(revisions.undo)
    action_write = flow(model_keys.write)
    action_cancel = flow(model_keys.cancel)
    action_every = flow(model_keys.every)
    action_request = flow(model_keys.request)
    action_rewrite = flow(model_keys.rewrite)
    action_condense = flow(model_keys.condense)
    _ready: str | None = None  # the model that was last started

    def on_mount(self) -> None:
        self.session.changed.subscribe(self, lambda _: self._model_changed())

    async def load(self) -> None:
        """The whole plain draft is there to read before the model is asked for anything."""
        await super().load()
        if self.opened:
            self._ready = self.session.ready_model
            self._begin()
            await self._offer_hand_edits()

    async def _offer_hand_edits(self) -> None:
        """A copy edited by hand is offered once in a sitting. After that it waits in the review."""
        edited = await self.session.read(lambda _: self.writer.writing.hand_edited())
        if edited and self.session.places.get("offered") != edited:
            self.session.places["offered"] = edited
            await revisions.offer_copy(self, edited[0])

    def _model_changed(self) -> None:
        if self.opened and self.session.ready_model != self._ready:
            self._ready = self.session.ready_model
            self._begin()

    def _begin(self) -> None:
        """A model that has just become ready starts by itself, unless the user paused."""

        async def begin(model: str | None) -> None:
            await writer.open()
            if model and writer.state == "idle" and await writer.pending(model):
                writer.start(model)
            if writer.report is None:
                writer.save_soon()

        writer = self.writer
        self.run_worker(self.calamo.guarded(begin(self._ready)), group="begin")

    def action_pause(self) -> None:
        self.writer.pause()

    @flow
    async def action_state(self) -> None:
        await author.keep_statement(self, self.current().sentence)

    @flow
    async def action_cite(self) -> None:
        await author.cite(self, self.current().sentence)

    @flow
    async def action_name(self) -> None:
        await author.name_someone(self, self.current().sentence)

    @flow
    async def action_point(self) -> None:
        await author.point(self, self.current().sentence)

    @flow
    async def action_cuts(self) -> None:
        self.current()
        await author.bring_back(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in {"pause", "cancel"}:
            return self.writer.running
        if action == "write":
            return not self.writer.running
        if action == "news":
            return self.has_news
        if action == "doubt":
            return bool(self.waiting)
        return super().check_action(action, parameters)

    @flow
    async def action_news(self) -> None:
        if not self.writer.running:
            await self.writer.save()
        if found := await self.session.read(lambda p: Overview(p).news()):
            await self.ask(Decision("What changed", told_news(found), {}, "close"))

    @flow
    async def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.prose(self.current().sentence.unit))
        self.notify("The paragraph is copied.", timeout=2)

    def action_doubt(self) -> None:
        self.reader.find(lambda line: line.needs_decision)

    @flow
    async def action_search(self) -> None:
        if page := self.reader.page:
            headings, lines = dict(enumerate(page.headings, -len(page.headings))), [*page.lines()]

            def label(number: int) -> str:
                return headings[number][0] if number < 0 else lines[number].sentence.text

            found = await self.ask(Finder("Go to", range(-len(headings), len(lines)), label))
            if found is not None:
                self.reader.go(page.number(headings[found][1]) if found < 0 else found)

    @flow
    async def action_checks(self) -> None:
        await self._list_checks()

    async def _list_checks(self) -> None:
        self.current()
        if self.writer.report is None:
            await self.writer.save()
        if not (report := self.writer.report):
            return
        groups = {"Fidelity": report.fidelity, "Structure": report.structure, "Style": report.style}
        if places := set(await self.ask(Checks(groups, report.compromises)) or ()):

            def named(line: DraftLine) -> bool:
                return not places.isdisjoint([line.sentence.unit, *line.sentence.chunks])

            at_fault = self.reader.find(lambda line: named(line) and line.needs_decision)
            if not (at_fault or self.reader.find(named)):
                self.notify("That concerns something which is not in the text.")

    @flow
    async def action_export(self) -> None:
        self.current()
        await export_text(self)

    async def next_step(self) -> None:
        if not self.opened:
            await super().next_step()
        elif self.reader.page and any(line.is_unsure for line in self.reader.page.lines()):
            self.calamo.action_stage("inbox")
        elif self.writer.report and not self.writer.report.compliant:
            await self._list_checks()
        elif any(stage.gates for stage in self.session.stages):
            self.calamo.action_stage("inbox")
        else:
            await export_text(self)
