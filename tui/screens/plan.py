"""The plan as a tree of parts, units and chunks, to reorder and approve."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from ...core.errors import CalamoError
from ...core.plan import edits, moves
from ...core.plan.model import Plan, Unit
from ...core.plan.planner import AGGREGATE
from ...core.project import stages
from ...core.project.project import Project
from ...core.sources.materials import Materials
from ..keys import key
from ..look import MUTED, STRONG, TITLE, count, facts, hint, mark, row, say, titled
from ..page import StagePage, flow
from ..widgets.detail import Detail
from ..widgets.dialogs import Choice
from ..widgets.rows import Column, Rows
from ..wording import STRATEGIES, chunk_mark, passages, short_time, statement, verdict, when
from .checks import Checks

_ROOM = {
    "expanded": ("▪▪▪", "In full, with all its context"),
    "standard": ("▪▪·", "With the support it needs"),
    "compressed": ("▪··", "Briefly: only what it cannot do without"),
}
LEFT_OUT = ""  # the id of the part that holds the chunks in no unit


class Node(NamedTuple):
    kind: Literal["part", "unit", "chunk"]
    id: str
    parent: str = ""


class PlanScreen(StagePage):
    STAGE = "plan"
    HELP = """The plan is the order of telling. A part becomes a section, a unit a passage, and
    each chunk is one fact from the sources. No prose is written until you approve it, and any
    change needs a new approval.

    ▪▪▪ told in full, ▪▪· standard, ▪·· briefly. ≠ holds a conflict, ◌ a gap."""
    AUTO_FOCUS = "Rows"
    BINDINGS = [
        key("n", "next", "Approve", "Approve the plan and go on to the text", show=True),
        key("K", "shift(-1)", "Up", "Move the unit up", show=True),
        key("J", "shift(1)", "Down", "Move the unit down", show=True),
        key("g", "granularity", "Detail", "Choose how fully the unit is told", show=True),
        key("u", "undo", "Undo", "Undo the last change to the plan", show=True),
        key("v", "checks", "Validations", "See the plan's tests and tensions", show=True),
        key("right", "fold(False)", "Unfold", "Show what the part or unit holds"),
        key("left", "fold(True)", "Fold", "Hide what the part or unit holds"),
    ]
    plan: Plan | None = None
    materials: Materials

    def body(self) -> ComposeResult:
        self._flipped: set[Node] = set()  # parts start unfolded and units folded
        self._titles: dict[str, str] = {}
        self.rows: Rows[Node] = Rows(
            Column("", self._label),
            Column("", self._date, 10),
            Column("", self._room, 3),
            empty="Making the plan…",
            classes="pane main",
        )
        self.rows.border_title = "Plan"
        self.detail = Detail(classes="side")
        yield Container(self.rows, self.detail, classes="split")
        yield Static(classes="status")

    async def load(self) -> None:
        try:
            await self.session.materials()
            await self._show(self.session.places.get("plan"))
        except CalamoError as error:
            self.rows.empty = f"{error} Press 3 to see the sources."
            self.rows.refresh()

    async def _show(self, at: object) -> None:
        def read(project: Project) -> tuple[Plan, bool, Materials]:
            return (plan := project.save_plan()), project.is_approved(plan), project.materials()

        plan, approved, self.materials = await self.session.read(read, "Planning")
        self.plan = plan
        self._titles = {part.id: part.title for part in plan.containers} | {LEFT_OUT: "Left out"}
        self._left_out = {u.chunk: u.reason for u in plan.unmapped_chunks if u.reason != AGGREGATE}
        self.rows.empty = "There is nothing to tell yet. Press 3 to add sources."
        self._grow(at)
        state = mark("confirmed", "Approved") if approved else mark("draft", "Not approved")
        tensions = mark("warning", count(len(plan.tensions), "tension")) if plan.tensions else ""
        size = say(f"   {count(len(plan.units), 'unit')}   Tests ", MUTED)
        status = row(state, size, verdict(plan.validation), "   ", tensions)
        self.query_one(".status", Static).update(status)

    def _is_open(self, node: Node) -> bool:
        return (node.kind == "part") != (node in self._flipped)

    def _grow(self, at: object) -> None:
        assert self.plan
        nodes = []
        for part in self.plan.containers:
            nodes.append(Node("part", part.id))
            for name in part.units if self._is_open(nodes[-1]) else ():
                nodes.append(Node("unit", name))
                if self._is_open(nodes[-1]):
                    nodes += [Node("chunk", c, name) for c in self.plan.unit[name].chunks]
        if self._left_out:
            nodes.append(Node("part", LEFT_OUT))
            if self._is_open(nodes[-1]):
                nodes += [Node("chunk", chunk) for chunk in self._left_out]
        self.rows.show(nodes, lambda node: node == at if at else node.kind == "unit")

    def _unit(self, node: Node | None) -> Unit | None:
        """The unit that a node is, or is in."""
        if not (self.plan and node) or node.kind == "part":
            return None
        return self.plan.unit.get(node.parent or node.id)

    # Drawing

    def _label(self, node: Node) -> Content:
        arrow, chunks = "▾ " if self._is_open(node) else "▸ ", self.materials.chunk
        if node.kind == "part":
            return say(arrow + (self._titles[node.id] or "The text"), TITLE)
        if node.kind == "unit" and (unit := self._unit(node)):
            sign = mark("open") if unit.conflicts else mark("gap") if unit.gaps else ""
            text = statement(chunks[unit.nucleus])
            return row(say(f"  {arrow}", MUTED), sign, " " * bool(sign), text)
        chunk = chunks[node.id]
        return row("    ", chunk_mark(chunk, self.materials), " ", say(statement(chunk), MUTED))

    def _date(self, node: Node) -> Content:
        unit = self._unit(node) if node.kind == "unit" else None
        return say(short_time(self.materials.chunk[unit.nucleus].time) if unit else "", MUTED)

    def _room(self, node: Node) -> Content:
        unit = self._unit(node) if node.kind == "unit" else None
        return say(_ROOM[unit.granularity][0] if unit else "", MUTED)

    def on_rows_moved(self) -> None:
        if not (self.plan and (node := self.rows.current)):
            return
        self.session.places["plan"] = node
        materials = self.materials
        self.detail.entitle(node.kind.capitalize())
        if node.kind == "part":
            units = next((c.units for c in self.plan.containers if c.id == node.id), None)
            about = "In no unit, each for a reason." if units is None else count(len(units), "unit")
            self.detail.show(say(self._titles[node.id], STRONG), about, hint("enter", "folds it"))
        elif node.kind == "unit" and (unit := self._unit(node)):
            chunks = [materials.chunk[name] for name in unit.chunks]
            about = {
                "When": when(materials.chunk[unit.nucleus].time, materials),
                "Told": _ROOM[unit.granularity][1],
                "Conflicts": "; ".join(
                    dict.fromkeys(map(STRATEGIES.__getitem__, unit.conflicts.values()))
                ),
                "Gaps": "; ".join(dict.fromkeys(map(STRATEGIES.__getitem__, unit.gaps.values()))),
                "Note": unit.note,
            }
            self.detail.show(facts({**about}), titled("Evidence", passages(chunks, materials)))
        else:
            chunk = materials.chunk[node.id]
            tied = any(tie.chunk == node.id for tie in self.plan.ties)
            self.detail.show(
                say(statement(chunk), STRONG),
                self._left_out.get(node.id),
                mark("warning", "It could as well go in another unit.") if tied else None,
                titled("Evidence", passages([chunk], materials)),
            )

    # Actions

    def on_rows_chosen(self) -> None:
        if node := self.rows.current:
            self.action_fold(self._is_open(node))

    def action_fold(self, folded: bool) -> None:
        node = self.rows.current
        if node and node.kind == "chunk" and folded:
            node = Node("unit", node.parent) if node.parent else Node("part", LEFT_OUT)
        if node and node.kind != "chunk" and self._is_open(node) == folded:
            self._flipped ^= {node}
            self._grow(node)

    def _chosen_unit(self) -> Unit:
        if unit := self._unit(self.rows.current):
            return unit
        raise CalamoError("Put the cursor on a unit first.")

    async def _edit(self, work: Callable[[Project], object], unit: str) -> None:
        await self.session.change(work)
        await self._visit(unit)

    async def _visit(self, unit: str) -> None:
        parts = (await self.session.read(Project.plan)).containers
        self._flipped -= {Node("part", part.id) for part in parts if unit in part.units}
        await self._show(Node("unit", unit))

    @flow
    async def action_shift(self, direction: Literal[-1, 1]) -> None:
        unit = self._chosen_unit()
        if self.plan and (move := moves.shift_units(self.plan, [unit.id], direction)):
            await self._edit(lambda project: project.planning.edit(*move), unit.id)

    @flow
    async def action_granularity(self) -> None:
        unit = self._chosen_unit()
        options = {name: "  ".join(parts) for name, parts in _ROOM.items()}
        chosen = await self.ask(Choice("How fully is it told?", options, start=unit.granularity))
        if chosen and chosen != unit.granularity:
            edit = edits.SetUnit.model_validate({"unit": unit.id, "granularity": chosen})
            await self._edit(lambda project: project.planning.edit(edit), unit.id)

    @flow
    async def action_undo(self) -> None:
        if undone := await self.session.change(lambda project: project.planning.undo()):
            await self._visit(getattr(undone[0], "unit", ""))
        else:
            self.notify("There is nothing to undo.")

    @flow
    async def action_checks(self) -> None:
        await self._checks()

    async def _checks(self) -> None:
        if plan := self.plan:
            places = await self.ask(Checks({"Plan": plan.validation}, plan.tensions)) or []
            homes = (u.id for u in plan.in_order for p in places if p == u.id or p in u.chunks)
            if unit := next(homes, None):
                await self._visit(unit)

    async def next_step(self) -> None:
        while questions := await self.session.read(stages.open_questions):
            question = questions[0]
            if question.id == "plan":  # its evidence is the tree on the screen
                question = question.model_copy(update={"evidence": []})
            if not await self.put(question):
                return
            await self.load()
        if self.plan and not self.plan.compliant:
            await self._checks()
        else:
            await super().next_step()
