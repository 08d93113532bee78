"""The keys that choose what is told, and how."""

from typing import get_args

from ....core.api import CalamoError, count
from ....core.api.records import Closing, ConflictStrategy, GapStrategy, Opening, edits
from ...labels import STRATEGIES
from ...widgets.dialogs import Choice
from ...widgets.finder import Finder
from ...widgets.form import Field, Form, Values, word_count
from .page import PlanPage
from .shape import unit_of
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


async def scope(page: PlanPage) -> None:
    scope = page.view.scope

    async def submit(values: Values) -> None:
        new = scope.changed(
            word_count(values["words"]), values["about"], values["since"], values["until"]
        )
        await page.change(lambda project: project.planning.set_scope(new), None, "Choosing")

    fields = [
        Field("words", "Words", str(scope.words or ""), "No limit"),
        Field("about", "About", scope.about, "A few words or names"),
        Field("since", "From", scope.since, "A date"),
        Field("until", "To", scope.until, "A date"),
    ]
    about = "What does not fit is listed under Left out, and can be pinned back."
    await page.ask(Form("How much is told?", fields, submit, about))


def _chunks(page: PlanPage) -> list[str]:
    chunks = [name for node in page.rows.chosen() for name in page.rows.chunks_of(node)]
    if not chunks:
        raise CalamoError("There is no fact here.")
    return chunks


async def pin(page: PlanPage) -> None:
    chunks = _chunks(page)
    do = "unpin" if page.view.pinned.issuperset(chunks) else "pin"
    await _sift(page, edits.Pin(do=do, chunks=chunks))


async def drop(page: PlanPage) -> None:
    await _sift(page, edits.Drop(chunks=_chunks(page)))


async def aside(page: PlanPage) -> None:
    chunks = _chunks(page)

    async def submit(values: Values) -> None:
        await _sift(page, edits.Drop(chunks=chunks, reason=values["reason"]))

    heading = f"Set {count(len(chunks), 'fact')} aside"
    await page.ask(Form(heading, [Field("reason", "Reason")], submit))


async def _sift(page: PlanPage, edit: edits.Pin | edits.Drop) -> None:
    """One key can bring in or push out more than it was pressed on, so say how much."""
    before, node = page.view.left_out.keys(), page.rows.current
    page.rows.marked = set()
    await page.edit([edit], node if node and edit.do != "drop" else None)
    after = page.view.left_out.keys()
    came, went = len(before - after), len(after - before)
    told = [{"pin": "Pinned.", "unpin": "Unpinned.", "drop": "Dropped."}[edit.do]]
    told += [f"The text gains {count(came, 'fact')}."] if came else []
    told += [f"The text loses {count(went, 'fact')}."] if went else []
    page.notify(f"{' '.join(told)} Press u to undo it.", timeout=3)


def _list(page: PlanPage, title: str, chunks: list[str]) -> None:
    if not chunks:
        raise CalamoError("No fact matches.")
    page.rows.found, page.rows.marked = (title, chunks), set()
    page.rows.grow(Node("tray", FOUND))


async def search(page: PlanPage) -> None:
    async def submit(values: Values) -> None:
        text = values["text"]
        found = await page.session.read(lambda p: p.planning.editor().draft.matching(text))
        _list(page, f"Found “{text}”", found)

    await page.ask(Form("Search the facts", [Field("text", "Words")], submit, verb="Search"))


async def actor(page: PlanPage) -> None:
    finder = Finder("Whose facts?", page.view.materials.actors, lambda actor: actor.name)
    if actor := await page.ask(finder):
        found = await page.session.read(lambda p: p.planning.editor().draft.chunks_of(actor.id))
        _list(page, actor.name, found)


async def _set(page: PlanPage, **changes: str) -> None:
    units = dict.fromkeys(unit_of(page, node).id for node in page.rows.chosen())
    steps = [edits.SetUnit.model_validate({"unit": unit, **changes}) for unit in units]
    await page.edit(steps if changes else [], page.rows.current)


async def granularity(page: PlanPage) -> None:
    unit = unit_of(page, next(iter(page.rows.chosen()), None))
    options = {name: "  ".join(parts) for name, parts in ROOM.items()}
    if chosen := await page.ask(Choice("How fully is it told?", options, "", unit.granularity)):
        await _set(page, granularity=chosen)


async def unit_settings(page: PlanPage) -> None:
    unit = unit_of(page, next(iter(page.rows.chosen()), None))
    fields = [
        Field("note", "Note", unit.note, "For the model, when it rewords this paragraph"),
        Field("opening", "Opening", unit.opening, choices=_worded(Opening)),
        Field("closing", "Closing", unit.closing, choices=_worded(Closing)),
    ]
    for name, kind in (("gaps", GapStrategy), ("conflicts", ConflictStrategy)):
        if held := next(iter(getattr(unit, name).values()), None):
            choices = {how: STRATEGIES[how] for how in get_args(kind)}
            fields.append(Field(name, name.capitalize(), held, choices=choices))

    async def submit(values: Values) -> None:
        await _set(page, **{f.name: values[f.name] for f in fields if values[f.name] != f.value})

    await page.ask(Form("How the paragraph is told", fields, submit))
