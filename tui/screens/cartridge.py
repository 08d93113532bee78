"""Style and Structure: read the cartridges and pick one."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content

from ...core.cartridge import library
from ...core.cartridge.derive import derive
from ...core.cartridge.schema import Cartridge, Rule, StructureCartridge, StyleCartridge
from ...core.errors import CalamoError
from ...core.project import stages
from ...core.project.project import Project
from ..keys import key
from ..look import BAD, GOOD, MUTED, STRONG, TITLE, mark, row, say, stack, titled
from ..page import StagePage, flow
from ..widgets.detail import Detail
from ..widgets.picker import Picker
from ..widgets.rows import Column, Rows

Kind = Literal["style", "structure"]
_HELP = """A cartridge is a file of rules. This one says {}. Move through the list to read
each, and press enter to use it. ● marks the one in use.

The project keeps a copy of its own in its cartridges folder, which you may edit."""


@dataclass
class Entry:
    """`name` is what `use_cartridge` takes; None for the project's own copy."""

    name: str | None
    label: str
    reading: Content


def _rule(rule: Rule) -> Content:
    lines = [row(rule.rule, say(f"  {rule.constraint or rule.strength or ''}", MUTED))]
    for sign, tone, text in (("✓", GOOD, rule.example), ("✗", BAD, rule.counter_example)):
        if text:
            lines.append(row(say(f"{sign} ", tone), say(text.strip(), f"{MUTED} italic")))
    return stack(lines)


def _axes(cartridge: Cartridge[Any]) -> list[Content]:
    defined = (axis for axis in cartridge.axes.values() if axis.rules)
    return [stack([say(axis.trait, STRONG), *map(_rule, axis.rules)]) for axis in defined]


def reading(cartridge: Cartridge[Any]) -> Content:
    identity = cartridge.identity
    samples = (
        stack([say(s.title, STRONG), say(s.plain or "", MUTED), say(s.text.strip(), "italic")])
        for s in cartridge.gallery
    )
    parts = [
        titled(identity.name, say(identity.intended_use, MUTED), cartridge.summary),
        titled("Priorities", " · ".join(cartridge.priorities or ())),
        titled("Samples", stack(samples, 1)),
        titled("Rules", stack(_axes(cartridge), 1)),
        titled("Tests", *(f"• {test.description}" for test in cartridge.tests)),
    ]
    if isinstance(cartridge, StructureCartridge):
        parts.append(titled("What it asks of the sources", stack(_axes(derive(cartridge)), 1)))
    return stack(parts, 1)


def _entries(project: Project, kind: Kind) -> list[Entry]:
    model: type[Cartridge[Any]] = StyleCartridge if kind == "style" else StructureCartridge
    code, own = project.language.code, None
    try:
        own = project.style if kind == "style" else project.structure
        entries = [Entry(None, own.identity.name, reading(own))]
    except CalamoError as error:
        entries = [Entry(None, "Cannot be read", mark("failed", str(error)))]
    for name in library.names(kind, code):
        cartridge = library.load(library.locate(kind, name, code), model)
        if cartridge != own:
            entries.append(Entry(name, cartridge.identity.name, reading(cartridge)))
    return entries


class CartridgeScreen(StagePage):
    KIND: ClassVar[Kind]
    AUTO_FOCUS = "Rows"
    DEFAULT_CSS = """
    CartridgeScreen > Container { layout: horizontal; }
    CartridgeScreen Rows { width: 24; }
    CartridgeScreen Detail { width: 1fr; & > Static { max-width: 100; } }
    """
    BINDINGS = [
        key("enter,a", "use", "Use", "Use the cartridge under the cursor", show=True),
        key("o", "file", "From a file", "Use a cartridge from a file", show=True),
        key("space", "read_on", "Read on", "Scroll the cartridge down a page", show=True),
    ]

    def body(self) -> ComposeResult:
        self.rows: Rows[Entry] = Rows(
            Column("", lambda entry: mark("missing" if entry.name else "confirmed"), 1),
            Column("", lambda entry: say(entry.label, "" if entry.name else TITLE)),
            empty="Loading…",
            classes="pane",
        )
        self.rows.border_title = f"{self.KIND.capitalize()}s"
        self.detail = Detail()
        yield Container(self.rows, self.detail)

    async def load(self) -> None:
        entries = await self.session.read(partial(_entries, kind=self.KIND))
        self.rows.show(entries, lambda entry: entry.name is None)

    def on_rows_moved(self) -> None:
        if entry := self.rows.current:
            self.detail.entitle("Enter uses this one" if entry.name else "In use")
            self.detail.show(entry.reading)

    def on_rows_chosen(self) -> None:
        self.action_use()

    def action_read_on(self) -> None:
        self.detail.scroll_page_down(animate=False)

    @flow
    async def action_use(self) -> None:
        if self.rows.current and self.rows.current.name:
            await self._use(self.rows.current.name)

    @flow
    async def action_file(self) -> None:
        picker = Picker(f"Choose a {self.KIND} cartridge", Path.cwd(), (".yaml", ".yml", ".aton"))
        if paths := await self.ask(picker):
            await self._use(str(paths[0]))

    async def _use(self, name: str) -> None:
        await self.session.change(lambda project: project.use_cartridge(self.KIND, name))
        await self.load()


class StructureScreen(CartridgeScreen):
    STAGE = KIND = "structure"
    HELP = _HELP.format("what goes where, and so what is asked of the sources")

    async def next_step(self) -> None:
        question = await self.session.read(stages.structure_question)
        if question is None or await self.put(question):
            await super().next_step()
