"""The axis-by-axis table: one column for each text or cartridge."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from ...core.api.cartridges import Column as Source
from ...core.api.cartridges import Scheme
from ..look import MUTED, TITLE, row, say, stack
from ..widgets.detail import Detail
from ..widgets.dialogs import Dialog
from ..widgets.rows import Rows, TableColumn
from . import views


def _cell(source: Source, gauged: bool, axis: str) -> Content:
    if not (trait := source.traits.get(axis)):
        return say(source.notes.get(axis, "–"), MUTED)
    return row(views.gauge(trait.strength), " ", trait.name) if gauged else say(trait.name)


class AxisTable(Rows[str]):
    def __init__(self, scheme: Scheme, **options: Any) -> None:
        super().__init__(TableColumn("Axis", say), **options)
        self.scheme = scheme
        self.sources: Sequence[Source] = ()

    def fill(self, sources: Sequence[Source], class_of: Callable[[str], str] | None = None) -> None:
        axes, self.sources = self.scheme.axes, sources
        width = max(len(spec.name) for spec in axes.values())
        self.columns = (
            *(
                [TableColumn[str]("", lambda axis: views.classed(class_of(axis)), 1)]
                if class_of
                else []
            ),
            TableColumn[str]("Axis", lambda axis: say(axes[axis].name, MUTED), width),
            *(TableColumn(s.name, partial(_cell, s, len(sources) < 3)) for s in sources),
        )
        self.show(list(axes))

    def findings(self) -> list[Content]:
        """In full, for the row under the cursor."""
        axis, several = self.current or "", len(self.sources) > 1
        return [
            stack(
                [
                    say(source.name * several, TITLE),
                    views.finding(source.traits[axis])
                    if axis in source.traits
                    else say(source.notes.get(axis, "Nothing on this axis."), MUTED),
                ]
            )
            for source in self.sources
        ]


class ChartDialog(Dialog[None]):
    DEFAULT_CSS = "ChartDialog Static { text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self, chart: Content) -> None:
        super().__init__("The profile against the references")
        self._chart = chart

    def body(self) -> ComposeResult:
        yield Static(self._chart)


class OutlineDialog(Dialog[None]):
    AUTO_FOCUS = "Rows"
    DEFAULT_CSS = "OutlineDialog .dialog > Rows { height: 16; margin: 0; }"

    def __init__(self, source: Source) -> None:
        super().__init__(f"The outline found in {source.name}")
        self.rows, self._lines = Rows[str](TableColumn("", say)), source.outline

    def body(self) -> ComposeResult:
        yield self.rows

    def on_mount(self) -> None:
        self.rows.show(self._lines)


class ComparisonDialog(Dialog[None]):
    """Cartridges side by side, to read."""

    AUTO_FOCUS = "AxisTable"
    DEFAULT_CSS = """
    ComparisonDialog .dialog > AxisTable { height: 13; margin: 0; }
    ComparisonDialog Detail { height: 1fr; max-height: 12; }
    """

    def __init__(
        self, scheme: Scheme, sources: Sequence[Source], classes: Mapping[str, str]
    ) -> None:
        super().__init__("= convergent   ≈ compatible   ≠ contradiction")
        self.table, self.detail, self._sources = AxisTable(scheme), Detail(), sources
        self._agreement = classes

    def body(self) -> ComposeResult:
        yield self.table
        yield self.detail

    def on_mount(self) -> None:
        self.table.fill(self._sources, lambda axis: self._agreement.get(axis, ""))

    def on_rows_moved(self) -> None:
        self.detail.show(*self.table.findings())
