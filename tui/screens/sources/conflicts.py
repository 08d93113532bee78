"""Where the sources disagree: the versions side by side, and the operator's ruling."""

from typing import get_args

from textual.app import ComposeResult
from textual.containers import HorizontalScroll
from textual.content import Content
from textual.widgets import Static

from ....core.api import CalamoError, count
from ....core.api.projects import Project
from ....core.api.records import (
    Chunk,
    Conflict,
    ConflictField,
    ConflictStrategy,
    Materials,
    Version,
    corrections,
    settled_by,
)
from ...draft import originals
from ...keys import key
from ...labels import STRATEGIES, in_context, statement
from ...look import MUTED, STRONG, TITLE, mark, one_line, row, say, stack
from ...page import flow
from ...widgets.detail import Detail
from ...widgets.dialogs import Choice
from ...widgets.finder import Finder
from ...widgets.form import Field
from ...widgets.rows import Rows, TableColumn
from .pane import Pane

_ABOUT = {"polarity": "yes or no", "actor": "who", "place": "where", "other": "something else"}
MOST_VERSIONS = 8
Prepared = tuple[list[Conflict], dict[str, str], str]  # with each source's text, and the usual way


def _words(version: Version) -> str:
    return one_line(version.words or version.value)


def _versions(conflict: Conflict) -> str:
    return " / ".join(_words(side[0]) for side in conflict.sides)


class ConflictsTab(Pane[Prepared]):
    LABEL = "Conflicts"
    BINDINGS = [
        key("s", "settle", "Settle", "Say which version to believe, and why", show=True),
        key("p", "prefer", "Settle all", "Settle every conflict for one source", show=True),
        key("e", "strategy", "How it is told", "Choose how the text tells the conflict", show=True),
        key("x", "dismiss", "Dismiss", "Say that this is no conflict, and why", show=True),
        key("a", "add", "Add", "Add a conflict between two facts", show=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows: Rows[Conflict] = Rows(
            TableColumn("State", lambda conflict: mark(conflict.status, conflict.state), 11),
            TableColumn("About", lambda conflict: _ABOUT.get(conflict.field, conflict.field), 9),
            TableColumn("Versions", _versions),
            TableColumn("In", self._subject),
            empty="Calamo found no disagreement. If you know of one, press a to add it.",
            classes="pane",
        )
        self.rows.border_title = "Conflicts"
        self._originals: dict[str, str] = {}
        self.versions = [Detail() for _ in range(MOST_VERSIONS)]

    def compose(self) -> ComposeResult:
        yield self.rows
        yield HorizontalScroll(*self.versions, id="versions", can_focus=False)
        yield Static(id="outcome")

    def _subject(self, conflict: Conflict) -> Content:
        chunk = self.materials.chunk.get(conflict.values[0].chunk)
        return say(statement(chunk) if chunk else "", MUTED)

    def _source(self, *versions: Version) -> str:
        return ", ".join(dict.fromkeys(self.materials.source[v.source].label for v in versions))

    def prepare(self, project: Project, materials: Materials) -> Prepared:
        conflicts = sorted(materials.conflicts, key=lambda conflict: conflict.status != "open")
        return conflicts, originals(project, materials), project.structure.settings.conflicts

    def show(self, prepared: Prepared) -> int:
        at, (conflicts, self._originals, self._usual) = self.rows.current, prepared
        self.rows.show(conflicts, lambda conflict: at is not None and conflict.id == at.id)
        return sum(conflict.status == "open" for conflict in conflicts)

    def describe(self) -> None:
        conflict = self.rows.current
        sides = conflict.sides if conflict else []
        for number, pane in enumerate(self.versions):
            pane.display = number < len(sides)
        outcome = self.query_one("#outcome", Static)
        if not conflict:
            outcome.update()
            return
        for pane, side in zip(self.versions, sides, strict=False):
            marked = (v for v in side if v.chunk in (conflict.chosen, conflict.recommended))
            version = next(marked, side[0])
            chunk = self.materials.chunk.get(version.chunk)
            trust = f"{self.materials.source[version.source].reliability} reliability"
            pane.border_title, pane.border_subtitle = say(self._source(*side), STRONG), trust
            note = None
            if version.chunk == conflict.chosen:
                note = mark("settled", "You believe this one")
            elif version.chunk == conflict.recommended:
                note = say("★ From the most reliable source", MUTED)
            reach = 200 if self.screen.has_class("-wide") else 50
            found = next(iter(chunk.evidence), None) if chunk else None
            quote = found and in_context(found, self._originals, reach)
            pane.show(stack([say(_words(version), TITLE), note]), quote)
        if conflict.status == "open":
            told = STRATEGIES[conflict.strategy or self._usual]
            outcome.update(row(say("Until settled: ", MUTED), told))
        else:
            outcome.update(row(say(f"{conflict.status.capitalize()}: ", MUTED), conflict.reason))

    def _chosen(self) -> Conflict:
        if conflict := self.rows.current:
            return conflict
        raise CalamoError("There is no conflict under the cursor.")

    def on_rows_chosen(self) -> None:
        self.action_settle()

    @flow
    async def action_settle(self) -> None:
        conflict = self._chosen()
        options = {
            side[0].chunk: row(_words(side[0]), say(f"  — {self._source(*side)}", MUTED))
            for side in conflict.sides
        }
        believed = conflict.chosen or conflict.recommended
        start = next((s[0].chunk for s in conflict.sides for v in s if v.chunk == believed), None)
        if chosen := await self.page.ask(Choice("Which do you believe?", options, start=start)):
            await self.correct_with(
                "Settle the conflict",
                [Field("reason", "Reason", hint="Why you believe it; it may be empty")],
                lambda v: corrections.SettleConflict(
                    conflict=conflict.id, chosen=chosen, reason=v["reason"] or corrections.NO_REASON
                ),
                options[chosen],
            )

    @flow
    async def action_prefer(self) -> None:
        at, sources = self._chosen(), self.materials.source
        settled = {file: settled_by(self.materials, file) for file in sources}
        options = {
            file: row(sources[file].label, say(f"  — {count(len(found), 'conflict')}", MUTED))
            for file, found in settled.items()
            if found
        }
        if not options:
            raise CalamoError("No open conflict sets one source against another.")
        start = next((v.source for v in at.values if v.chunk == at.recommended), None)
        if not (
            file := await self.page.ask(Choice("Which source do you prefer?", options, "", start))
        ):
            return
        conflicts, label = [conflict.id for conflict, _ in settled[file]], sources[file].label
        await self.correct_with(
            f"Settle {count(len(conflicts), 'conflict')} for {label}",
            [Field("reason", "Reason", hint="Why you believe this source")],
            lambda v: corrections.PreferSource(
                source=file, conflicts=conflicts, reason=v["reason"]
            ),
            stack((self._ruling(*pair) for pair in settled[file]), gap=1),
        )

    def _ruling(self, conflict: Conflict, own: Version) -> Content:
        others = (v for v in conflict.values if v.value != own.value)
        notes = (say(f"  footnote: {_words(v)} ({self._source(v)})", MUTED) for v in others)
        return stack(
            [row(mark("settled"), " ", statement(self.materials.chunk[own.chunk])), *notes]
        )

    @flow
    async def action_dismiss(self) -> None:
        conflict = self._chosen()
        await self.correct_with(
            "Dismiss the conflict",
            [Field("reason", "Reason", hint="Why both can be true; it may be empty")],
            lambda values: corrections.DismissConflict(
                conflict=conflict.id, reason=values["reason"] or corrections.NO_REASON
            ),
            _versions(conflict),
        )

    @flow
    async def action_strategy(self) -> None:
        conflict = self._chosen()
        options = {name: STRATEGIES[name] for name in get_args(ConflictStrategy)}
        if chosen := await self.page.ask(Choice("How is it told?", options, "", conflict.strategy)):
            strategy = corrections.SetStrategy.model_validate(
                {"conflict": conflict.id, "strategy": chosen}
            )
            await self.page.correct(strategy)

    @flow
    async def action_add(self) -> None:
        def label(chunk: Chunk) -> str:
            return f"{statement(chunk)} ({chunk.source})"

        ask = self.page.ask
        chunks = [c for c in self.materials.chunks if c.evidence] if self.page.materials else []
        if not (first := await ask(Finder("Which is the first version?", chunks, label))):
            return
        others = [chunk for chunk in chunks if chunk is not first]
        if not (second := await ask(Finder("And which disagrees with it?", others, label))):
            return
        fields = {name: _ABOUT.get(name) or str(name) for name in get_args(ConflictField)}
        if field := await ask(Choice("What do they disagree about?", fields)):
            added = {"chunks": [first.id, second.id], "field": field}
            await self.page.correct(corrections.AddConflict.model_validate(added))
