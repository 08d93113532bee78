"""Questions and their answers, the journal, and how far a text can be trusted."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import CalamoError
from ..oversight import keys, review
from ..oversight.calibration import TrackRecord
from ..oversight.journal import Entry
from ..oversight.questions import Answer, Channel, Mode, Question
from ..oversight.review import Domain
from ..oversight.verification import Verification, verify
from ..project import forecasts
from ..project.export import audit
from ..project.project import Project
from ..project.storage.recovery import journal_in
from ..project.supervision import gates, inbox, reviews, signoff, trust
from ..project.text_stage import Result

__all__ = [
    "Answer", "Channel", "Domain", "Entry", "Mode", "Question", "TrackRecord", "Trust",
    "Verification", "inbox", "keys",
]  # fmt: skip


@dataclass(frozen=True)
class Trust:
    """What vouches for a project's text: its sign-off, its reviewers and its journal."""

    project: Project

    THRESHOLDS = review.THRESHOLDS

    def text(self) -> Result | None:
        """None unless it is current."""
        return gates.current_text(self.project)

    def standing(self) -> trust.Standing | None:
        return trust.standing(self.project)

    @staticmethod
    def usual_signer() -> str:
        return signoff.login()

    def sign_off(self, name: str) -> list[Question]:
        """Returns what stands in its way, and signs only if nothing does."""
        if self.text() is None:
            raise CalamoError("There is no current text to sign off.")
        if inbox.sign_off(self.project, name):
            return []
        return signoff.obstacles(inbox.everything(self.project))

    def signature(self) -> str:
        return signoff.state(self.project, self.text())

    @staticmethod
    def bundled_reviewers() -> list[str]:
        return list(review.bundled())

    def reviewers(self) -> dict[str, review.Reviewer]:
        return reviews.reviewers(self.project)

    def choose_reviewers(self, names: list[str], domain: Domain | None) -> None:
        reviews.choose(self.project, names, domain)

    def track_records(self, *pooled: Project) -> list[TrackRecord]:
        return forecasts.calibration(*(p.journal for p in (self.project, *pooled))).records

    @staticmethod
    def verify(folder: Path, key: str | None = None) -> tuple[Path, Verification]:
        """A folder's journal, and whether it is whole. The project need not open."""
        journal = journal_in(folder)
        return journal.path, verify(journal, key)

    def export_audit(self, folder: Path, key: str | None = None) -> Verification:
        return audit.export(self.project, folder, key)
