"""How much the sources say about each stretch of time, and where they are silent."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from math import ceil

from textual.app import ComposeResult
from textual.content import Content

from ....core.api import count
from ....core.api.projects import Project
from ....core.api.records import Chunk, Instant, Materials, Moment, from_edtf
from ...keys import key
from ...labels import chunk_mark, statement, when
from ...look import MUTED, TITLE, mark, row, say, stack
from ...widgets.detail import Detail
from ...widgets.rows import Rows, TableColumn
from .pane import Pane

SHOWN = 15  # of a period's chunks
MOST_BARS = 30  # with something in them; a silence of any length takes one more line


@dataclass
class Scale:
    """Numbers the periods of one size in sequence, and names the period of an instant."""

    precision: str
    number: Callable[[Instant], int]
    moment: Callable[[Instant], Moment]


def _day(at: Instant) -> int:
    cycles, year = divmod(at[0], 400)  # the calendar repeats, and `date` knows no years BC
    return cycles * 146_097 + date(2000 + year, at[1], 1).toordinal() + at[2]


_FINEST_FIRST = (
    Scale("minute", lambda at: _day(at) * 24 + at[3], lambda at: Moment(*at[:4])),
    Scale("day", _day, lambda at: Moment(*at[:3])),
    Scale("month", lambda at: at[0] * 12 + at[1], lambda at: Moment(*at[:2])),
    Scale("year", lambda at: at[0], lambda at: Moment(at[0])),
    Scale("decade", lambda at: at[0] // 10, lambda at: Moment(at[0]).cut("decade")),
    Scale("century", lambda at: at[0] // 100, lambda at: Moment(at[0]).cut("century")),
)


@dataclass
class Bar:
    """With no `time`, the undated chunks or, if `silent`, so many periods with nothing."""

    time: str | None
    chunks: list[Chunk] = field(default_factory=list)
    silent: str = ""
    told: int = 0
    gaps: int = 0
    disputed: bool = False


def bars(chunks: list[Chunk]) -> list[Bar]:
    """At the finest scale that most dates support and that keeps the chart short.

    A chunk dated less finely than the scale gets a bar under its own date, never a finer one.
    """
    dated = [(moment, chunk) for chunk in chunks if (moment := chunk.moment)]
    starts = {moment.first for moment, _ in dated}
    scale = next(
        (
            scale
            for scale in _FINEST_FIRST
            if sum(m.as_fine_as(scale.precision) for m, _ in dated) >= len(dated) / 2
            and len(set(map(scale.number, starts))) <= MOST_BARS
        ),
        _FINEST_FIRST[3 if len({start[0] for start in starts}) <= MOST_BARS else -1],
    )
    groups: dict[tuple[int, bool, str], list[Chunk]] = defaultdict(list)
    for moment, chunk in dated:
        fine = moment.as_fine_as(scale.precision)
        time = scale.moment(moment.first) if fine else moment
        groups[scale.number(moment.first), fine, str(time)].append(chunk)
    found, before = [], None
    unit = "hour" if scale.precision == "minute" else scale.precision
    for (number, _, time), members in sorted(groups.items()):
        if before is not None and number - before > 1:
            found.append(Bar(None, silent=count(number - before - 1, unit).replace("rys", "ries")))
        found.append(Bar(time, members))
        end = scale.number(from_edtf(time).last)  # a whole year is no silence in its months
        before = max(number if before is None else before, end)
    undated = [chunk for chunk in chunks if not chunk.time]
    return found + ([Bar(None, undated)] if undated else [])


class TimelineTab(Pane[list[Bar]]):
    LABEL = "Timeline"
    BINDINGS = [key("enter", "open", "Open", "Go to this period's facts", show=True)]

    def __init__(self) -> None:
        super().__init__()
        self._most = 1
        self.rows: Rows[Bar] = Rows(
            TableColumn("", self._label, 26),
            TableColumn("", self._bar),
            empty="There is nothing to chart yet.",
            classes="pane main",
        )
        self.rows.border_title = "Facts over time"
        self.detail = Detail(classes="side")

    def compose(self) -> ComposeResult:
        yield self.rows
        yield self.detail

    def prepare(self, project: Project, materials: Materials) -> list[Bar]:
        found = bars([c for c in materials.chunks if c.evidence or (c.type == "gap" and c.time)])
        for bar in found:
            bar.told = sum(bool(chunk.evidence) for chunk in bar.chunks)
            bar.gaps = sum(chunk.type == "gap" for chunk in bar.chunks)
            bar.disputed = any(chunk.id in materials.disputes for chunk in bar.chunks)
        return found

    def show(self, prepared: list[Bar]) -> None:
        self._most = max((len(bar.chunks) for bar in prepared), default=1)
        self.rows.show(prepared)

    def _label(self, bar: Bar) -> str:
        return ("┊" if bar.silent else when(bar.time, self.materials) or "Undated").rjust(26)

    def _bar(self, bar: Bar) -> Content:
        if bar.silent:
            return say(f"nothing dated for {bar.silent}", f"{MUTED} italic")
        told, gaps = bar.told, bar.gaps
        room = max(min(self.rows.size.width - 50, self._most * 4), 4)
        return row(
            say("▆" * ceil(told / self._most * room), "$primary" if bar.time else MUTED),
            f" {told:,} " if told else "",
            row(mark("open"), " ") if bar.disputed else "",
            mark("gap", count(gaps, "gap")) if gaps else "",
        )

    def describe(self) -> None:
        if bar := self.rows.current:
            materials = self.materials
            shown, rest = bar.chunks[:SHOWN], len(bar.chunks) - SHOWN
            lines = [row(chunk_mark(c, materials), " ", statement(c)) for c in shown]
            title = f"A silence of {bar.silent}" if bar.silent else self._label(bar).strip()
            more = say(f"and {rest:,} more", MUTED) if rest > 0 else None
            self.detail.show(stack([say(title, TITLE), *lines, more]))

    async def on_rows_chosen(self) -> None:
        await self.action_open()

    async def action_open(self) -> None:
        if self.rows.current and self.rows.current.chunks:
            self.page.chunks.sort_by_date()
            await self.page.visit(self.rows.current.chunks[0].id)
