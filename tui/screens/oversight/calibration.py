"""How well Calamo's proposals foretold the operator's decisions."""

from textual.app import ComposeResult
from textual.containers import Container

from ....core.api.oversight import TrackRecord, Trust
from ...look import MUTED, say, stack
from ...page import StagePage
from ...widgets.detail import Detail
from ...widgets.rows import Rows, TableColumn

_WIDTHS = (0, 0, 0, 8, 6, 6)


class CalibrationScreen(StagePage):
    STAGE = "calibration"
    HELP = """Each proposal carries a probability that you will let it stand, and your answer is
    the outcome. The Brier score is the mean squared error: 0 is perfect. Skill above 0 beats
    always guessing the usual outcome. In the chart, equal bars mean honest probabilities."""
    AUTO_FOCUS = "Rows"

    def body(self) -> ComposeResult:
        self.rows: Rows[TrackRecord] = Rows(
            *(
                TableColumn[TrackRecord](
                    title, lambda record, at=at: record.cells()[at], _WIDTHS[at]
                )
                for at, title in enumerate(TrackRecord.COLUMNS)
            ),
            empty="No outcomes yet. They come as you confirm, correct, accept and refuse.",
            classes="side pane",
        )
        self.rows.border_title = "Calibration"
        self.detail = Detail("What was said, and what held", classes="main")
        yield Container(self.rows, self.detail, classes="split")

    async def load(self) -> None:
        records = await self.session.read(lambda project: Trust(project).track_records())
        self.rows.show(records)
        self.detail.display = bool(records)

    def on_rows_moved(self) -> None:
        if record := self.rows.current:
            self.detail.show(stack(record.chart()), say(record.state, MUTED))
