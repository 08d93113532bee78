"""Open a project, see where it stands, move it forward and hand its text over."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..compose.loop import Step
from ..oversight.questions import Channel
from ..plan.changes import moves
from ..plan.steps.outline import headings_in
from ..project import (
    consultation,
    editions,
    export,
    forecasts,
    own_editor,
    pipeline,
    shapes,
    stages,
)
from ..project.checks import Against, Check, Review
from ..project.desk import news, review
from ..project.desk.news import News
from ..project.export import details, pictures, setup
from ..project.export.citations import evidence_of, note, overruling
from ..project.intake import read_files, read_text
from ..project.outlook import Outlook
from ..project.parts.edition import Edition
from ..project.plan_view import PlanView, view_of
from ..project.pointer import Pointer
from ..project.project import Project
from ..project.run import Outcome, Paused, Progress
from ..project.stages import Stage
from ..project.start import brief, choices, demo
from ..project.start.choices import Choices
from ..project.start.proposal import Proposal
from ..project.storage.config import Config
from ..project.summary import summary
from ..project.text_stage import READABLE, Result, Writing
from ..sources.chunk import Chunk

__all__ = [
    "Against", "Check", "Choices", "Config", "Edition", "Outcome", "Outlook", "Overview", "Paused",
    "PlanView", "Pointer", "Progress", "Project", "Projects", "Proposal", "Review", "Stage", "Step",
    "Writing", "details", "evidence_of", "export", "headings_in", "moves", "note", "overruling",
    "own_editor", "pictures", "read_files", "read_text", "setup",
]  # fmt: skip


@dataclass(frozen=True)
class Projects:
    """Opens, sets up and runs projects, for one way of reaching the operator."""

    channel: Channel = "terminal"

    DEFAULTS = choices.DEFAULTS

    def load(self, folder: Path, write: bool = True) -> Project:
        return editions.load_project(folder, self.channel, write)

    def open(self, folder: Path, files: list[Path], chosen: Choices) -> Project:
        """Made if need be, with these sources and choices."""
        return choices.open_project(folder, files, chosen, self.channel)

    def demo(self, folder: Path | None) -> Project:
        return demo.open_demo(folder, self.channel)

    read_brief = staticmethod(brief.read_brief)
    choose = staticmethod(choices.apply)
    set_narrator = staticmethod(shapes.set_narrator)
    set_constraint = staticmethod(shapes.set_constraint)
    run = staticmethod(pipeline.run)
    add_edition = staticmethod(editions.add_edition)
    remove_edition = staticmethod(editions.remove_edition)


@dataclass(frozen=True)
class Overview:
    """Where a project stands. Nothing here decides anything."""

    project: Project

    next_step = staticmethod(stages.next_step)

    @property
    def text_path(self) -> Path:
        return self.project.folder / READABLE

    def stages(self) -> list[Stage]:
        return stages.stages(self.project)

    def plan(self, earlier: PlanView | None = None) -> PlanView:
        return view_of(self.project, earlier)

    def summary(self, result: Result) -> str:
        return summary(self.project, result)

    def open_doubts(self, result: Result) -> int:
        return review.open_doubts(self.project, result)

    def review_order(self) -> Callable[[Chunk], float]:
        """A key by which the facts likeliest to need a correction sort first."""
        learnt = forecasts.calibration(self.project.main.journal)
        return partial(forecasts.queue_place, learnt=learnt)

    def advice_is_outgrown(self) -> bool:
        return consultation.advice_is_outgrown(self.project)

    def written_from(self) -> object:
        """Changes whenever a run has news to tell."""
        return news.written_from(self.project)

    def has_news(self) -> bool:
        return news.has_news(self.project)

    def news(self) -> News | None:
        return news.news(self.project)
