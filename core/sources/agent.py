"""The Sources agent: from documents to materials, in three steps.

`each_source` reads each by itself, `Comparison` holds their claims against each other, and
`together` makes the materials. A model is asked in between. Neither of the first two is done again
while its inputs stay the same, so to settle a conflict or reword a fact redoes only the last.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from pathlib import Path

from ..cartridge.checks import run_tests
from ..cartridge.schema import SourceCartridge
from ..errors import CalamoError
from ..ingest.document import Document
from ..language.lexicon import language
from ..language.parses import kept_in
from . import validation
from .advice import Advice
from .anchors import Anchors
from .comparison.verdicts import Comparison
from .continuity.lineage import Lineage
from .corrections import Correction, Corrections
from .each_source import Given, Progress, SourcesRead, read_each
from .materials import Materials, Source
from .passage import Passage
from .together import put_together


@dataclass(frozen=True, eq=False)
class KeptReading:
    """Attributes:
    inputs: All that `read` was made from, but for the documents.
    applied: For each correction of the reading, whether it found its subject.
    """

    read: SourcesRead
    inputs: tuple[object, ...]
    applied: tuple[bool, ...]


@dataclass
class Steps:
    """What the first two steps last gave, for one set of documents."""

    reading: KeptReading | None = None
    comparison: Comparison | None = None


@dataclass(frozen=True)
class Analysis:
    given: Given
    cartridge: SourceCartridge
    read: SourcesRead
    steps: Steps

    @cached_property
    def passages(self) -> list[Passage]:
        return [claim.passage for claim in self.read.claims]

    def compare(self, advice: Advice) -> Comparison:
        """Of the advice, only the neighbours count. The answers to its queries may come later."""
        last = self.steps.comparison
        if last and last.claims is self.read.claims and last.near == advice.near:
            return last
        self.steps.comparison = last = None  # first, since a book's pairs take much room
        self.steps.comparison = made = Comparison(self.read.claims, advice.near)
        return made

    @property
    def comparison(self) -> Comparison:
        return self.compare(self.given.advice)

    def materials(self) -> Materials:
        given, cartridge = self.given, self.cartridge
        materials = put_together(given, self.read, self.comparison, cartridge.identity.id)
        materials.anchors = given.lineage.followed(materials)
        subject = validation.Examined(materials, given.settings)
        materials.validation = run_tests(cartridge, validation.MEASURES, subject)
        return materials


def analyse_sources(
    documents: Sequence[tuple[Document, Source]],
    cartridge: SourceCartridge,
    corrections: Sequence[Correction] = (),
    known_ids: dict[str, str] | None = None,
    progress: Progress = lambda share: None,
    parses: Path | None = None,
    anchors: Anchors | None = None,
    earlier: Materials | None = None,
    advice: Advice | None = None,
    steps: Steps | None = None,
) -> Analysis:
    """`parses` is a file in which to keep the parser's work from one reading to the next.

    `anchors` say what the corrections' ids meant, and `earlier` are the last materials.
    `steps` were taken on the same documents, and are brought up to date.
    """
    if cartridge.identity.status != "confirmed":
        raise CalamoError(f"The source cartridge {cartridge.identity.id} is not confirmed.")
    words, steps = language(cartridge.identity.language), steps or Steps()

    def anew() -> Given:
        lineage = Lineage((d for d, _ in documents), anchors or Anchors(), corrections, earlier)
        fixes = Corrections(corrections)
        return Given(documents, cartridge.settings, words, fixes, lineage, advice or Advice())

    if (last := steps.reading) and _still_holds(last, given := anew(), cartridge):
        for correction in compress(given.corrections.of_the_reading(), last.applied):
            given.corrections.applied(correction)
    else:
        steps.reading = steps.comparison = last = None
        with kept_in(parses):
            read = read_each(given := anew(), known_ids or {}, progress)
        applied = tuple(map(given.corrections.has_applied, given.corrections.of_the_reading()))
        steps.reading = last = KeptReading(read, _inputs(given, cartridge, read), applied)
    progress(0.85)
    return Analysis(given, cartridge, last.read, steps)


def _still_holds(last: KeptReading, given: Given, cartridge: SourceCartridge) -> bool:
    """As reading would, it tells `given` which passages the corrections now name."""
    renamed = [replace(passage) for passage in last.read.passages]
    given.lineage.name(renamed)
    given.corrections.restate(given.lineage.restated)
    same_ids = [p.chunk.id for p in renamed] == [p.chunk.id for p in last.read.passages]
    return same_ids and _inputs(given, cartridge, last.read) == last.inputs


def _inputs(given: Given, cartridge: SourceCartridge, read: SourcesRead) -> tuple[object, ...]:
    return (
        cartridge.digest,
        [source.model_dump_json() for _, source in given.documents],
        dict(given.advice.filler),
        dict(given.advice.who),
        [correction.model_dump_json() for correction in given.corrections.of_the_reading()],
        given.corrections.chunks() & read.suspects,
    )
