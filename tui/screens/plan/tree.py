"""The plan as rows: parts, units and chunks, then the trays."""

from functools import cache, partial
from typing import Literal, NamedTuple

from textual.content import Content

from ....core.api.projects import PlanView, moves
from ...labels import chunk_mark, short_time, statement
from ...look import ACCENT, MUTED, TITLE, mark, row, say
from ...page import flow
from ...widgets.rows import Rows, TableColumn

ROOM = {
    "expanded": ("▪▪▪", "In full, with all its context"),
    "standard": ("▪▪·", "With the support it needs"),
    "compressed": ("▪··", "Briefly: only what it cannot do without"),
}
TIED, LEFT_OUT, FOUND = "Could go elsewhere", "Left out", "Found"


class Node(NamedTuple):
    """`parent` is a chunk's unit or tray."""

    kind: Literal["part", "unit", "chunk", "tray"]
    id: str
    parent: str = ""


class PlanTree(Rows[Node]):
    """Attributes:
    marked: The nodes that the next edit applies to, all of one kind.
    held: Those that were cut. They stay where they are until they are pasted.
    found: What was searched for, and its chunks. While it is set they are all that is shown.
    """

    view: PlanView
    by_clock = False

    def __init__(self) -> None:
        super().__init__(
            TableColumn("", self._flag, 1),
            TableColumn("    What is told", self._label),
            TableColumn("When", self._date, 11, needs=56),
            TableColumn("Detail", self._room, 6),
            TableColumn(" Words", self._words, 6),
            empty="Making the plan…",
            classes="pane main",
        )
        self.border_title = "Plan: the paragraphs, in order"
        self._unit_node = cache(partial(Node, "unit"))  # every edit lists them all again
        self.flipped: set[Node] = set()  # parts start unfolded, and units and trays folded
        self.marked: set[Node] = set()
        self.held: list[Node] = []
        self.found: tuple[str, list[str]] | None = None

    @flow
    async def action_move(self, by: int) -> None:
        """In turn with the edits, so that keys typed ahead act on the rows they were meant for."""
        self.go(self.cursor + by, only_cursor=True)

    def is_open(self, node: Node) -> bool:
        return (node.kind == "part" or node.id == FOUND) != (node in self.flipped)

    def set_open(self, node: Node, wanted: bool) -> None:
        if self.is_open(node) != wanted:
            self.flipped ^= {node}

    def tray(self, name: str) -> list[str]:
        if name == FOUND:
            return self.found[1] if self.found else []
        return [tie.chunk for tie in self.view.plan.ties] if name == TIED else [*self.view.left_out]

    def _visible(self) -> list[Node]:
        plan, hidden_under, nodes = self.view.plan, 0, []
        unfolded = {node.id for node in self.flipped if node.kind == "unit"}
        for part in () if self.found else plan.containers:
            if hidden_under and part.level > hidden_under:
                continue
            nodes.append(Node("part", part.id))
            hidden_under = 0 if self.is_open(nodes[-1]) else part.level
            for name in () if hidden_under else part.units:
                nodes.append(self._unit_node(name))
                if name in unfolded:
                    nodes += (Node("chunk", chunk, name) for chunk in plan.unit[name].chunks)
        for name in [FOUND] if self.found else filter(self.tray, (TIED, LEFT_OUT)):
            nodes.append(Node("tray", name))
            if self.is_open(nodes[-1]):
                nodes += (Node("chunk", chunk, name) for chunk in self.tray(name))
        return nodes

    def grow(self, at: Node | None = None) -> None:
        """The cursor goes to `at`, which is brought into view, or else keeps its row."""
        if at and at.kind == "chunk" and not self.found and at.parent not in {TIED, LEFT_OUT}:
            at = at._replace(parent=self.view.home(at.id) or LEFT_OUT)
        if at and not self.found:
            self._unfold_to(at)
        nodes = self._visible()
        if at and at in nodes:
            self.cursor = nodes.index(at)
        self.show(nodes)

    def _unfold_to(self, node: Node) -> None:
        if node.kind == "chunk":
            node = Node("tray" if node.parent in {TIED, LEFT_OUT} else "unit", node.parent)
            self.set_open(node, True)
        holder = self.view.holder(node.id) or self.view.part.get(node.id)
        if holder and self.flipped:
            parts = self.view.plan.containers
            level = holder.level + (node.kind == "unit")
            for part in reversed(parts[: self.view.position[holder.id] + 1]):
                if part.level < level:
                    self.set_open(Node("part", part.id), True)
                    level = part.level

    def chosen(self) -> list[Node]:
        """The marked nodes in reading order, or else the one under the cursor."""
        marked = [node for node in self.items if node in self.marked] if self.marked else []
        return marked or [*filter(None, [self.current])]

    def units_under(self, part: str) -> list[str]:
        parts = self.view.plan.containers
        at = self.view.position[part]
        return [unit for inner in parts[at : moves.extent(parts, at)] for unit in inner.units]

    def chunks_of(self, node: Node) -> list[str]:
        if node.kind in {"chunk", "tray"}:
            return [node.id] if node.kind == "chunk" else self.tray(node.id)
        units = self.units_under(node.id) if node.kind == "part" else [node.id]
        return [chunk for name in units for chunk in self.view.plan.unit[name].chunks]

    # Drawing

    def _flag(self, node: Node) -> Content:
        if node in self.marked or node in self.held:
            return say("●" if node in self.marked else "✂", ACCENT)
        if finding := self.view.broken.get(node.id):
            return mark(finding.status)
        if node.kind == "chunk" and node.parent == FOUND and node.id in self.view.left_out:
            return mark("dismissed")
        pinned = node.kind in {"unit", "chunk"} and self.view.pinned.intersection(
            self.chunks_of(node)
        )
        return say("+" if pinned else "", ACCENT)

    def _label(self, node: Node) -> Content:
        view, arrow = self.view, "▾ " if self.is_open(node) else "▸ "
        if node.kind == "tray":
            name = self.found[0] if self.found else node.id
            return say(f"{arrow}{name} ({len(self.tray(node.id)):,})", TITLE)
        if node.kind == "part":
            part = view.part[node.id]
            return say("  " * (part.level - 1) + arrow + (part.title or "(no heading)"), TITLE)
        if node.kind == "unit":
            unit = view.plan.unit[node.id]
            sign = mark("open") if unit.conflicts else mark("gap") if unit.gaps else ""
            text = statement(view.materials.chunk[unit.nucleus])
            again = say("told again: " if unit.cites else "", MUTED)
            if (own := view.own.get(unit.id)) is not None:
                again, text = say("✎ " if own else "cut: ", ACCENT), own or text
            pictured = say("▣ " if unit.id in view.pictures else "", ACCENT)
            return row(say(f"  {arrow}", MUTED), sign, " " if sign else "", pictured, again, text)
        chunk = view.materials.chunk[node.id]
        return row("      ", chunk_mark(chunk, view.materials), " ", say(statement(chunk), MUTED))

    def _date(self, node: Node) -> Content:
        name = self.view.plan.unit[node.id].nucleus if node.kind == "unit" else ""
        return say(
            short_time(self.view.materials.chunk[name].time, self.by_clock) if name else "", MUTED
        )

    def _room(self, node: Node) -> Content:
        unit = self.view.plan.unit[node.id] if node.kind == "unit" else None
        return say(ROOM[unit.granularity][0] if unit else "", MUTED)

    def words(self, node: Node) -> int:
        units = self.units_under(node.id) if node.kind == "part" else [node.id]
        own, drafted = self.view.own, self.view.preview.words
        return sum(
            len(own[name].split()) if name in own else drafted.get(name, 0) for name in units
        )

    def _words(self, node: Node) -> Content:
        if node.kind not in {"part", "unit"}:
            return say("")
        return say(f"{self.words(node):6,}", TITLE if node.kind == "part" else MUTED)
