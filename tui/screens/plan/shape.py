"""The keys that change the plan's shape."""

from collections.abc import Callable
from pathlib import Path

from ....core.api import CalamoError
from ....core.api.projects import headings_in, moves, read_text
from ....core.api.records import Container, Unit, edits
from ...labels import statement
from ...widgets.dialogs import Choice
from ...widgets.form import Field, Form, Values
from ...widgets.picker import Picker
from .page import PlanPage
from .tree import Node


def _placed(page: PlanPage) -> list[Node]:
    """The chosen nodes, which must have a place in the text."""
    nodes = page.rows.chosen()
    if not nodes or any(n.kind == "tray" or n.id in page.view.left_out for n in nodes):
        raise CalamoError("That is not in the text. Press i to pin it back in.")
    return nodes


def unit_of(page: PlanPage, node: Node | None) -> Unit:
    name = node and (page.view.home(node.id) if node.kind == "chunk" else node.id)
    if unit := page.view.plan.unit.get(name or ""):
        return unit
    raise CalamoError("Put the cursor on a paragraph first.")


def _part_of(page: PlanPage, node: Node | None) -> Container:
    if node and node.kind == "part":
        return page.view.part[node.id]
    part = page.view.holder(unit_of(page, node).id)
    assert part
    return part


async def shift(page: PlanPage, direction: moves.Direction) -> None:
    await _shift(page, direction, leap=False)


async def leap(page: PlanPage, direction: moves.Direction) -> None:
    await _shift(page, direction, leap=True)


async def _shift(page: PlanPage, direction: moves.Direction, leap: bool) -> None:
    nodes, plan = _placed(page), page.view.plan
    names, at = [node.id for node in nodes], page.rows.current
    if nodes[0].kind == "unit":
        await page.edit(moves.shift_units(plan, names, direction, leap), at)
    elif nodes[0].kind == "chunk":
        await page.edit(moves.shift_chunks(plan, names, direction, leap), at)
        page.rows.marked = {n._replace(parent=page.view.home(n.id)) for n in page.rows.marked}
    elif leap:
        levels = (
            (part, part.level + direction) for part in (_part_of(page, node) for node in nodes)
        )
        changes = [
            edits.SetContainer(container=part.id, level=level, near=moves.near(part))
            for part, level in levels
            if 1 <= level <= edits.DEEPEST
        ]
        await page.edit(changes, at)
    else:
        await page.edit(moves.shift_containers(plan, names, direction), at)


async def mark(page: PlanPage) -> None:
    rows = page.rows
    if (node := rows.current) and node.kind != "tray":
        rows.marked = {other for other in rows.marked if other.kind == node.kind} ^ {node}
        rows.go(rows.cursor + 1)


async def cut(page: PlanPage) -> None:
    page.rows.held, page.rows.marked = _placed(page), set()
    page.rows.refresh()
    page.notify("Go to the new place and press p. Until then nothing moves.", timeout=3)


async def paste(page: PlanPage) -> None:
    """After the row under the cursor; on the kind of row that holds them, at its start."""
    held, target, plan = page.rows.held, page.rows.current, page.view.plan
    if not (held and target):
        raise CalamoError("Cut something first, with c.")
    names, changes = [node.id for node in held], list[edits.PlanEdit]()

    def following(members: list[str], after: str) -> str | None:
        rest = members[members.index(after) + 1 :] if after in members else members
        return next((name for name in rest if name not in names), None)

    if held[0].kind == "chunk":
        unit = unit_of(page, target)
        before = following(unit.chunks, target.id)
        changes += [edits.MoveChunk(chunk=name, unit=unit.id, before=before) for name in names]
    elif held[0].kind == "unit":
        part, after = (
            _part_of(page, target),
            "" if target.kind == "part" else unit_of(page, target).id,
        )
        changes += moves.put(names, part, following(part.units, after))
    else:
        end = moves.extent(plan.containers, plan.containers.index(_part_of(page, target)))
        before = following([part.id for part in plan.containers[end:]], "")
        changes += moves.put_containers(plan, names, before)
    await page.edit(changes, held[0])
    page.rows.held = []
    page.rows.refresh()


async def split(page: PlanPage) -> None:
    node = _placed(page)[0]
    if node.kind != "chunk":
        raise CalamoError("Unfold the paragraph, and go to the fact that should start a new one.")
    await page.edit([edits.SplitUnit(chunk=node.id)], node._replace(parent=""))


async def merge(page: PlanPage) -> None:
    names = list(dict.fromkeys(unit_of(page, node).id for node in _placed(page)))
    if len(names) == 1:
        order = [unit.id for unit in page.view.plan.units]
        names = order[order.index(names[0]) :][:2]
    if len(names) == 1:
        raise CalamoError("There is no paragraph after this one to merge it with.")
    changes = [edits.MergeUnits(unit=name, into=names[0]) for name in names[1:]]
    page.rows.marked = set()
    await page.edit(changes, Node("unit", names[0]))


async def _titled(
    page: PlanPage,
    heading: str,
    title: str,
    change: Callable[[str], edits.AddContainer | edits.SetContainer],
) -> None:
    async def submit(values: Values) -> None:
        await page.edit([edit := change(values["title"])], Node("part", edit.container))

    await page.ask(Form(heading, [Field("title", "Title", title)], submit))


async def add(page: PlanPage) -> None:
    node, plan = page.rows.current, page.view.plan
    part = _part_of(page, node)
    unit = None if node and node.kind == "part" else unit_of(page, node).id
    if unit and unit == part.units[0]:
        unit = None
    heading = "A new part, from this paragraph on" if unit else "A new part, after this one"
    await _titled(page, heading, "", lambda title: moves.add_container(plan, title, part, unit))


async def rename(page: PlanPage) -> None:
    part = _part_of(page, page.rows.current)
    name, near = part.id, moves.near(part)
    await _titled(
        page,
        "Rename the part",
        part.title,
        lambda title: edits.SetContainer(container=name, title=title, near=near),
    )


async def remove(page: PlanPage) -> None:
    part = _part_of(page, page.rows.current)
    await page.edit([edits.RemoveContainer(container=part.id, near=moves.near(part))])


async def outline(page: PlanPage) -> None:
    ways = {"type": "Type or paste it", "file": "From a text or Markdown file"}
    text = "\n".join("  " * (p.level - 1) + p.title for p in page.view.plan.containers)
    if not (way := await page.ask(Choice("Use your own outline as the parts", ways))):
        return
    if way == "file":
        if not (paths := await page.ask(Picker("Choose an outline", Path.cwd(), (".md", ".txt")))):
            return
        text = "\n".join(headings_in(read_text(paths[0])))

    async def submit(values: Values) -> None:
        await page.edit([edits.UseOutline(headings=headings_in(values["outline"]))])

    about = "One heading a line; indent for a level. Paragraphs go by their words and dates."
    field = Field("outline", "", f"{text}\n", long=True, cursor=len(text) + 1)
    await page.ask(Form("Outline", [field], submit, about))


async def place_tied(page: PlanPage, chunk: str) -> None:
    view = page.view
    tie, home = next(tie for tie in view.plan.ties if tie.chunk == chunk), view.home(chunk)
    units = (view.plan.unit.get(name) for name in (home, *tie.units))
    options = {u.id: statement(view.materials.chunk[u.nucleus])[:140] for u in units if u}
    about = statement(view.materials.chunk[chunk])
    if unit := await page.ask(Choice("Which paragraph is it told in?", options, about, home)):
        before = chunk if unit == home else None
        await page.edit([edits.MoveChunk(chunk=chunk, unit=unit, before=before)])
