"""The rules of the structure in use, and those of the source cartridge derived from it."""

from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from ...core.api.cartridges import (
    Cartridge,
    Rule,
    StructureCartridge,
    derivations,
    derive,
)
from ...core.api.projects import Projects
from ..elicit.views import ruled
from ..keys import key
from ..look import ACCENT, MUTED, STRONG, say, stack, titled
from ..page import Page, flow
from ..session import Session
from ..widgets.detail import Detail
from ..widgets.dialogs import Choice
from ..widgets.rows import Rows, TableColumn

Derivation = tuple[Rule, list[Rule]]
_MEANINGS = {
    "mandatory": "Mandatory: breaking it blocks the plan",
    "preferred": "Preferred: a departure is only noted",
    "optional": "Optional: it may be followed or not",
    "forbidden": "Forbidden: the rule names what must not be done",
}


def _topics(cartridge: Cartridge[Any]) -> dict[str, str]:
    """What each rule is about, to show in place of its id."""
    return {rule.id: axis.trait for axis in cartridge.axes.values() for rule in axis.rules}


def _sets(rule: Rule) -> Content:
    return say(rule.effect, ACCENT)


class ListPage(Page):
    AUTO_FOCUS = "Rows"
    DEFAULT_CSS = """
    ListPage Rows { height: auto; max-height: 55%; }
    ListPage Detail { height: 1fr; }
    """
    BINDINGS = [key("escape", "leave", "Back", "Go back to the structures", show=True)]

    rows: Rows[Any]

    def body(self) -> ComposeResult:
        self.detail = Detail()
        yield self.rows
        yield self.detail

    def action_leave(self) -> None:
        if self.is_active:
            self.dismiss()


class RulesScreen(ListPage):
    HELP = """Each rule has a constraint. A plan that breaks a mandatory or forbidden rule cannot
    be approved; a preferred one only warns. Press enter to change it, in this project's copy.
    A rule can bind only if a test checks it."""
    BINDINGS = [key("enter,e", "constrain", "Change", "Change how firmly it holds", show=True)]

    def __init__(self, session: Session, structure: StructureCartridge, at: str = "") -> None:
        super().__init__("Structure", structure.identity.name, "Rules")
        self.session, self.structure, self._at = session, structure, at
        self._topics = _topics(structure)
        self.rows = Rows[Rule](
            TableColumn("", lambda rule: say(self._topics[rule.id], MUTED), 28, needs=100),
            TableColumn("", lambda r: say(r.constraint or "", STRONG if r.binding else MUTED), 9),
            TableColumn("", lambda rule: say(rule.rule)),
            empty="This structure has no rules.",
            classes="pane",
        )
        self.rows.border_title = "Rules"

    def on_mount(self) -> None:
        self._list(self._at)

    def _list(self, at: str) -> None:
        self.rows.show(list(self.structure.rules.values()), lambda rule: rule.id == at)

    def on_rows_moved(self) -> None:
        if rule := self.rows.current:
            tests = (test for test in self.structure.tests if test.rule_reference == rule.id)
            checked = [f"Test: {test.description}" for test in tests] or ["No test checks it."]
            self.detail.entitle(self._topics[rule.id])
            self.detail.show(ruled(rule), stack([_sets(rule), *(say(c, MUTED) for c in checked)]))

    def on_rows_chosen(self) -> None:
        self.action_constrain()

    @flow
    async def action_constrain(self) -> None:
        if not (rule := self.rows.current):
            return
        choice = Choice("How firmly should this rule hold?", _MEANINGS, rule.rule, rule.constraint)
        if constraint := await self.ask(choice):
            await self.session.change(
                partial(Projects.set_constraint, rule=rule.id, constraint=constraint)
            )
            self.structure = await self.session.read(lambda project: project.structure)
            self._list(rule.id)


class DerivedScreen(ListPage):
    HELP = """These rules say what to look for in the sources. They are derived from the
    structure and confirmed with it, so to change one, change the rules under it."""

    def __init__(self, structure: StructureCartridge, is_current: bool) -> None:
        super().__init__("Structure", structure.identity.name, "What it asks of the sources")
        self._derivations = derivations(structure)
        self._topics = _topics(structure) | _topics(derive(structure))
        self.rows = Rows[Derivation](
            TableColumn("", lambda pair: say(self._topics[pair[0].id], MUTED), 20),
            TableColumn("", lambda pair: say(pair[0].rule)),
            classes="pane",
        )
        status = "confirmed" if is_current else "a draft until the changed structure is confirmed"
        self.rows.border_title = f"Rules for the sources, {status}"

    def on_mount(self) -> None:
        self.rows.show(self._derivations)

    def on_rows_moved(self) -> None:
        if self.rows.current:
            rule, origins = self.rows.current
            self.detail.entitle(self._topics[rule.id])
            self.detail.show(
                stack([say(rule.rule, STRONG), _sets(rule)]),
                titled("Because the structure says", *(f"• {origin.rule}" for origin in origins)),
            )
