"""Finish the text: edit it whole, take back a copy, ask for a change, and review."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..compose import requests
from ..compose.differences import TextChange, marked, runs
from ..compose.requests import Suggestion
from ..compose.typescript import likeness
from ..project import forecasts, pointer
from ..project.desk import documents, edits, imports
from ..project.desk.edits import EarlierText
from ..project.desk.excerpt import Excerpt
from ..project.desk.news import News
from ..project.desk.review import ReviewQueue
from ..project.models import connected
from ..project.text_stage import Writing
from ..text import Sentence

__all__ = [
    "Desk", "EarlierText", "Excerpt", "News", "ReviewQueue", "Suggestion", "TextChange",
    "likeness", "marked", "runs",
]  # fmt: skip


@dataclass(frozen=True)
class Desk:
    """What the author can do to a text that is being written."""

    writing: Writing

    SUFFIXES = tuple(documents.KINDS)  # of the copies that it takes back

    def compare(self, copy: Path, replace: bool = False) -> imports.EditedCopy:
        return imports.edited_copy(self.writing, copy, replace)

    def take_in(self, copy: imports.EditedCopy) -> EarlierText | None:
        return imports.take_in(self.writing, copy)

    def undo(self, earlier: EarlierText) -> None:
        edits.undo_edit(self.writing, earlier)

    def paragraph(self, words: str) -> list[Sentence]:
        """The one that has these words, or this number."""
        where = pointer.Pointer(self.writing.project)
        return pointer.paragraph_at(self.writing.manuscript, where, words)

    async def suggest(
        self,
        name: str,
        paragraph: list[Sentence],
        wish: str,
        on_text: Callable[[str], None] = lambda partial: None,
        attempt: int = 0,
    ) -> Suggestion:
        """What the model of this name makes of the author's wish."""
        manuscript, project = self.writing.manuscript, self.writing.project
        async with connected(project, name) as unscreened:
            model = project.screened(unscreened)
            return await requests.suggest(manuscript, model, paragraph, wish, on_text, attempt)

    def accept(self, suggestion: Suggestion) -> EarlierText | None:
        return edits.accept_change(self.writing, suggestion)

    def undecided(self) -> dict[str, Sentence]:
        """The rewrites and open doubts by key, the likeliest to be refused first."""
        manuscript, journal = self.writing.manuscript, self.writing.project.journal
        found = pointer.decidable(manuscript)
        order = forecasts.queue(list(found), manuscript.revisions.rewrites, journal)
        return {key: found[key] for key in order}

    def to_decide(self, words: str) -> tuple[str, Sentence]:
        """One of those, by its key or some of its words."""
        return pointer.suggestion(self.writing.manuscript, words)
