"""The keys that choose what is told, and how."""

from typing import get_args

from ....core.cartridge.settings import Closing, ConflictStrategy, GapStrategy, Opening
from ....core.errors import CalamoError
from ....core.plan.editing import edits
from ....core.wording import count
from ...page import flow
from ...widgets.dialogs import Choice
from ...widgets.finder import Finder
from ...widgets.form import Field, Form, Values
from ...wording import STRATEGIES
from .arranging import Arranging
from .tree import FOUND, ROOM, Node

_WORDS = {
    "date": "With its date",
    "entry": "As a dated entry",
    "direct": "Straight in",
    "implicit": "With its last fact",
    "conclusion": "With a conclusion",
    "pointer": "Pointing to what follows",
    "suspension": "Left open",
}


def _worded(kind: object) -> dict[str, str]:
    return {name: _WORDS.get(name) or str(name) for name in get_args(kind)}


class Choosing(Arranging):
    @flow
    async def action_scope(self) -> None:
        scope = self.view.scope

        async def submit(values: Values) -> None:
            figure = values["words"].replace(",", "") or "0"
            if not (figure.isdecimal() and len(figure) < 9):
                raise CalamoError("Words: give a whole number, or leave it empty.")
            new = scope.changed(int(figure), values["about"], values["since"], values["until"])
            await self.change(lambda project: project.planning.set_scope(new), None, "Choosing")

        fields = [
            Field("words", "Words", str(scope.words or ""), "No limit"),
            Field("about", "About", scope.about, "A few words or names"),
            Field("since", "From", scope.since, "A date"),
            Field("until", "To", scope.until, "A date"),
        ]
        about = "What does not fit is listed under Left out, and can be pinned back."
        await self.ask(Form("How much is told?", fields, submit, about))

    def _chunks(self) -> list[str]:
        chunks = [name for node in self.rows.chosen() for name in self.rows.chunks_of(node)]
        if not chunks:
            raise CalamoError("There is no chunk here.")
        return chunks

    @flow
    async def action_pin(self) -> None:
        chunks = self._chunks()
        do = "unpin" if self.view.pinned.issuperset(chunks) else "pin"
        await self._sift(edits.Pin(do=do, chunks=chunks))

    @flow
    async def action_drop(self) -> None:
        await self._sift(edits.Drop(chunks=self._chunks()))

    @flow
    async def action_aside(self) -> None:
        chunks = self._chunks()

        async def submit(values: Values) -> None:
            await self._sift(edits.Drop(chunks=chunks, reason=values["reason"]))

        heading = f"Set {count(len(chunks), 'chunk')} aside"
        await self.ask(Form(heading, [Field("reason", "Reason")], submit))

    async def _sift(self, edit: edits.Pin | edits.Drop) -> None:
        """One key can bring in or push out more than it was pressed on, so say how much."""
        before, node = self.view.left_out.keys(), self.rows.current
        self.rows.marked = set()
        await self.edit([edit], node if node and edit.do != "drop" else None)
        after = self.view.left_out.keys()
        came, went = len(before - after), len(after - before)
        told = [{"pin": "Pinned.", "unpin": "Unpinned.", "drop": "Dropped."}[edit.do]]
        told += [f"The text gains {count(came, 'fact')}."] * bool(came)
        told += [f"The text loses {count(went, 'fact')}."] * bool(went)
        self.notify(f"{' '.join(told)} Press u to undo it.", timeout=3)

    def _list(self, title: str, chunks: list[str]) -> None:
        if not chunks:
            raise CalamoError("No chunk matches.")
        self.rows.found, self.rows.marked = (title, chunks), set()
        self.rows.grow(Node("tray", FOUND))

    @flow
    async def action_search(self) -> None:
        async def submit(values: Values) -> None:
            text = values["text"]
            found = await self.session.read(lambda p: p.planning.editor().draft.matching(text))
            self._list(f"Found “{text}”", found)

        await self.ask(Form("Search the chunks", [Field("text", "Words")], submit, verb="Search"))

    @flow
    async def action_actor(self) -> None:
        finder = Finder("Whose chunks?", self.view.materials.actors, lambda actor: actor.name)
        if actor := await self.ask(finder):
            found = await self.session.read(lambda p: p.planning.editor().draft.chunks_of(actor.id))
            self._list(actor.name, found)

    async def _set(self, **changes: str) -> None:
        units = dict.fromkeys(self.unit_of(node).id for node in self.rows.chosen())
        steps = [edits.SetUnit.model_validate({"unit": unit, **changes}) for unit in units]
        await self.edit(steps if changes else [], self.rows.current)

    @flow
    async def action_granularity(self) -> None:
        unit = self.unit_of(next(iter(self.rows.chosen()), None))
        options = {name: "  ".join(parts) for name, parts in ROOM.items()}
        if chosen := await self.ask(Choice("How fully is it told?", options, "", unit.granularity)):
            await self._set(granularity=chosen)

    @flow
    async def action_unit_settings(self) -> None:
        unit = self.unit_of(next(iter(self.rows.chosen()), None))
        fields = [
            Field("note", "Note", unit.note, "For the model, when it rewords this unit"),
            Field("opening", "Opening", unit.opening, choices=_worded(Opening)),
            Field("closing", "Closing", unit.closing, choices=_worded(Closing)),
        ]
        for name, kind in (("gaps", GapStrategy), ("conflicts", ConflictStrategy)):
            if held := next(iter(getattr(unit, name).values()), None):
                choices = {how: STRATEGIES[how] for how in get_args(kind)}
                fields.append(Field(name, name.capitalize(), held, choices=choices))

        async def submit(values: Values) -> None:
            await self._set(**{f.name: values[f.name] for f in fields if values[f.name] != f.value})

        await self.ask(Form("How the unit is told", fields, submit))
