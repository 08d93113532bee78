"""Plain values: what the engine has made, and the decisions that it takes."""

from ..cartridge.checks import Finding
from ..cartridge.settings import Closing, ConflictStrategy, GapStrategy, Opening
from ..compose.brief import Brief
from ..compose.footnotes import Footnotes
from ..compose.revisions import Rewrite
from ..ingest.document import Evidence
from ..ingest.ocr import DOUBT
from ..language.lexicon import Language, codes
from ..language.lexicon import language as language_of
from ..language.moment import Instant, Moment, from_edtf
from ..language.phrasebook import date_in_full
from ..plan.changes import edits
from ..plan.changes.edits import PlanEdit
from ..plan.model import Container, Unit
from ..project.storage.document import Setup
from ..sources import corrections
from ..sources.admission import correctable as require_passage
from ..sources.admission import typed_time
from ..sources.chunk import Chunk, Level, Status
from ..sources.comparison.preference import settled_by
from ..sources.corrections import Correction
from ..sources.materials import (
    Actor,
    ActorType,
    Aside,
    Conflict,
    ConflictField,
    Materials,
    Source,
    Version,
)
from ..sources.privacy import Withholding
from ..text import Sentence, as_prose
from ..verify.report import Report
