"""What one edition withholds: a line for each rule, actor and withheld passage."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from textual.app import ComposeResult
from textual.widgets import Static

from ....core.api import CalamoError, count
from ....core.api.projects import Edition, Project
from ....core.api.records import Materials, Withholding
from ...keys import key
from ...labels import statement
from ...look import MUTED, mark, one_line, row, say
from ...page import StagePage, flow
from ...widgets.finder import Finder
from ...widgets.form import Field, Form
from ...widgets.rows import Rows, TableColumn


@dataclass
class Item:
    """`subject` is a name, a phrase or a chunk's id. `shown` is empty for what is not withheld."""

    kind: Literal["people", "money", "actor", "doubt", "words", "chunk", "follows"]
    subject: str
    label: str
    shown: str


def _items(edition: Edition) -> list[Item]:
    rules, redaction, whole = edition.terms.withhold, edition.redaction(), edition.whole()
    roles = {actor.name: role for actor, role in redaction.hidden}
    # A firm whose name may be a person's is withheld, so it must not also be listed as shown.
    known = (actor.name for actor in whole.actors if actor.name not in redaction.suspects)
    names = dict.fromkeys([*known, *roles])
    others = (c for c in whole.chunks if c.id in redaction.gone and c.id not in rules.chunks)
    return [
        Item("people", "", "Every person's name", "Person A, Person B…" if rules.people else ""),
        Item("money", "", "Every passage with a sum of money", "left out" if rules.money else ""),
        *(Item("actor", name, name, roles.get(name, "")) for name in names),
        *(Item("doubt", name, name, "may be a person") for name in redaction.suspects),
        *(Item("doubt", name, name, "") for name in rules.released if name not in names),
        *(Item("words", w, f"Every passage with “{w}”", "left out") for w in rules.words),
        *(Item("chunk", c, one_line(words), "left out") for c, words in rules.chunks.items()),
        *(Item("follows", c.id, statement(c), "left out by a rule") for c in others if c.evidence),
    ]


class WithholdingScreen(StagePage):
    HELP = """Enter turns a rule on or off, or gives a person a role such as "the engineer". In a
    quotation the role stands in square brackets. A withheld passage takes along those that retell
    it, dispute it or lean on it.

    With people withheld, so is every word that may be a name, until you show it with s. A name
    that is not listed can be added with r."""
    AUTO_FOCUS = "Rows"
    BINDINGS = [
        key(
            "enter,space",
            "toggle_item",
            "Change",
            "Withhold this, or stop withholding it",
            show=True,
        ),
        key("s", "show", "Show", "Show this name though people are withheld, or hide it again"),
        key("f", "fact", "Fact", "Withhold a passage", show=True),
        key("p", "phrase", "Phrase", "Withhold every passage that holds some words", show=True),
        key("r", "role", "Other name", "Give a role to a name that is not listed", show=True),
    ]

    def __init__(self, edition: str, back: Callable[[], StagePage]) -> None:
        super().__init__()
        self._edition, self._back = edition, back

    def _opened(self, project: Project) -> Edition:
        return project.open_edition(self._edition).as_edition()

    def body(self) -> ComposeResult:
        self.rows: Rows[Item] = Rows(
            TableColumn("", lambda item: mark("confirmed" if item.shown else "missing"), 1),
            TableColumn("In the sources", lambda item: item.label),
            TableColumn("In this edition", lambda item: item.shown or say("shown", MUTED), 26),
            classes="pane split",
        )
        self.rows.border_title = row("What ", self._edition, " withholds")
        yield self.rows
        yield Static(classes="status")

    async def load(self) -> None:
        items = await self.session.read(lambda p: _items(self._opened(p)), "Reading")
        self.rows.show(items)
        names = count(
            sum(item.kind in {"actor", "doubt"} and bool(item.shown) for item in items), "name"
        )
        gone = count(sum(item.kind in {"chunk", "follows"} for item in items), "passage")
        self.query_one(".status", Static).update(f"{names} and {gone} withheld")

    def action_back(self) -> None:
        self.app.switch_screen(self._back())

    async def _change(self, work: Callable[[Withholding, Materials], object]) -> None:
        def run(project: Project) -> None:
            with self._opened(project).withholding() as rules:
                work(rules, project.main.materials())

        await self.session.change(run)
        await self.load()

    def on_rows_chosen(self) -> None:
        self.action_toggle_item()

    @flow
    async def action_toggle_item(self) -> None:
        if (item := self.rows.current) is None:
            return
        if item.kind == "follows":
            raise CalamoError("A rule above withholds this, or a passage that it goes with.")
        if item.kind == "actor":
            await self._give_role(item.subject, item.shown)
        elif item.kind == "doubt":
            await self._release(item)
        elif item.kind == "words":
            await self._change(lambda rules, _: rules.words.remove(item.subject))
        elif item.kind == "chunk":
            await self._change(lambda rules, _: rules.chunks.pop(item.subject))
        else:
            await self._change(lambda rules, _: setattr(rules, item.kind, not item.shown))

    @flow
    async def action_show(self) -> None:
        if not (item := self.rows.current) or item.kind not in {"actor", "doubt"}:
            raise CalamoError("Go to a name first.")
        await self._release(item)

    async def _release(self, item: Item) -> None:
        name = item.subject
        if item.shown:
            await self._change(lambda rules, whole: rules.release(name, [name], whole))
        else:
            await self._change(lambda rules, _: rules.take_back_release(name))

    async def _give_role(self, name: str, role: str) -> None:
        def keep(rules: Withholding, whole: Materials, name: str, role: str) -> None:
            if role:
                rules.give_role(name, role, whole)
            else:
                rules.take_role(name, whole)

        fields = [Field("name", "Name", hint="As the sources write it")] if not name else []
        fields.append(Field("role", "Role", role, "Such as: the engineer. Empty takes it back"))
        await self.ask(
            Form(
                f"Show {name or 'a name'} by role",
                fields,
                lambda v: self._change(lambda r, m: keep(r, m, v.get("name", name), v["role"])),
            )
        )

    @flow
    async def action_role(self) -> None:
        await self._give_role("", "")

    @flow
    async def action_fact(self) -> None:
        whole = await self.session.read(lambda project: project.main.materials())
        chunks = [chunk for chunk in whole.chunks if chunk.evidence]
        if chunk := await self.ask(Finder("Which passage is withheld?", chunks, statement)):
            await self._change(lambda rules, _: rules.add_chunk(chunk))

    @flow
    async def action_phrase(self) -> None:
        field = Field("words", "Words", hint="Such as a code name")
        await self.ask(
            Form(
                "Withhold every passage with",
                [field],
                lambda v: self._change(lambda rules, whole: rules.add_words(v["words"], whole)),
            )
        )
