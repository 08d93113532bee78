"""The rules of the structure in use, and those of the source cartridge derived from it."""

from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Footer

from ...core.cartridge.schema import Rule, StructureCartridge
from ...core.project.constraints import set_constraint
from ...core.structure.rules import derivations, settings_of
from ..elicit.views import ruled
from ..keys import key
from ..look import ACCENT, MUTED, STRONG, row, say, stack
from ..page import Page, flow
from ..session import Session
from ..widgets.detail import Detail
from ..widgets.dialogs import Choice
from ..widgets.rows import Column, Rows

Derivation = tuple[Rule, list[Rule]]
_MEANINGS = {
    "mandatory": "Mandatory: breaking it blocks the plan",
    "preferred": "Preferred: a departure is only noted",
    "optional": "Optional: it may be followed or not",
    "forbidden": "Forbidden: the rule names what must not be done",
}


def _sets(rule: Rule) -> Content:
    return say(settings_of(rule), ACCENT)


class ListPage(Page):
    AUTO_FOCUS = "Rows"
    DEFAULT_CSS = """
    ListPage Rows { height: auto; max-height: 55%; }
    ListPage Detail { height: 1fr; }
    """
    BINDINGS = [key("escape", "leave", "Back", "Go back to the structures", show=True)]

    rows: Rows[Any]

    def compose(self) -> ComposeResult:
        self.detail = Detail()
        yield self.rows
        yield self.detail
        yield Footer(compact=True, show_command_palette=False)

    def action_leave(self) -> None:
        if self.is_active:
            self.dismiss()


class RulesScreen(ListPage):
    HELP = """Each rule has a constraint. A plan that breaks a mandatory or forbidden rule cannot
    be approved; a preferred one only warns. Press enter to change it, in this project's copy.
    A rule can bind only if a test checks it."""
    BINDINGS = [key("enter,c", "constrain", "Constraint", "Change how firmly it holds", show=True)]

    def __init__(self, session: Session, structure: StructureCartridge, at: str = "") -> None:
        super().__init__()
        self.session, self.structure, self._at = session, structure, at
        self.rows = Rows[Rule](
            Column("", lambda rule: say(rule.id, MUTED), max(map(len, [*structure.rules, "T"]))),
            Column("", lambda r: say(r.constraint or "", STRONG if r.binding else MUTED), 9),
            Column("", lambda rule: say(rule.rule)),
            empty="This structure has no rules.",
            classes="pane",
        )
        self.rows.border_title = say(f"Rules of {structure.identity.name}")

    def on_mount(self) -> None:
        self._list(self._at)

    def _list(self, at: str) -> None:
        self.rows.show(list(self.structure.rules.values()), lambda rule: rule.id == at)

    def on_rows_moved(self) -> None:
        if rule := self.rows.current:
            tests = (test for test in self.structure.tests if test.rule_reference == rule.id)
            checked = [f"Test: {test.description}" for test in tests] or ["No test checks it."]
            self.detail.entitle(rule.id)
            self.detail.show(ruled(rule), stack([_sets(rule), *(say(c, MUTED) for c in checked)]))

    def on_rows_chosen(self) -> None:
        self.action_constrain()

    @flow
    async def action_constrain(self) -> None:
        if not (rule := self.rows.current):
            return
        choice = Choice(f"How firmly should {rule.id} hold?", _MEANINGS, rule.rule, rule.constraint)
        if constraint := await self.ask(choice):
            await self.session.change(partial(set_constraint, rule=rule.id, constraint=constraint))
            self.structure = await self.session.read(lambda project: project.structure)
            self._list(rule.id)


class DerivedScreen(ListPage):
    HELP = """The source cartridge tells the Sources agent what to look for. It is derived from the
    structure and confirmed with it, so to change one of these rules, change the rule beside it."""

    def __init__(self, structure: StructureCartridge, is_current: bool) -> None:
        super().__init__()
        self._derivations = derivations(structure)
        self.rows = Rows[Derivation](
            Column("", lambda pair: say(pair[0].id, MUTED), 5),
            Column("Asked of the sources", lambda pair: say(pair[0].rule)),
            Column("Because of", lambda pair: say("← " + " ".join(pair[0].derives_from)), 26),
            classes="pane",
        )
        status = "confirmed" if is_current else "a draft until the changed structure is confirmed"
        self.rows.border_title = f"Source cartridge, {status}"

    def on_mount(self) -> None:
        self.rows.show(self._derivations)

    def on_rows_moved(self) -> None:
        if self.rows.current:
            rule, origins = self.rows.current
            self.detail.entitle(rule.id)
            self.detail.show(
                stack([say(rule.rule, STRONG), _sets(rule)]),
                stack(row(say(f"← {origin.id} ", MUTED), origin.rule) for origin in origins),
            )
