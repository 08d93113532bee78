"""The Sources agent: from documents to materials, in three steps.

`each_source` reads each by itself, `Comparison` holds their claims against each other, and
`together` makes the materials. A model is asked in between. Neither of the first two is done again
while its inputs stay the same, so to settle a conflict or reword a fact redoes only the last.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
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


@dataclass(frozen=True)
class Analysis:
    """Attributes:
    inputs: All that `read` was made from.
    compared: The last comparison of its claims, if there has been one.
    """

    given: Given
    cartridge: SourceCartridge
    read: SourcesRead
    inputs: tuple[object, ...]
    compared: list[Comparison] = field(default_factory=list)

    @cached_property
    def passages(self) -> list[Passage]:
        return [claim.passage for claim in self.read.claims]

    def compare(self, advice: Advice) -> Comparison:
        """Of the advice, only the neighbours count. The answers to its queries may come later."""
        if not (self.compared and self.compared[0].near == advice.near):
            self.compared.clear()  # first, since a book's pairs take much room
            self.compared.append(Comparison(self.read.claims, advice.near))
        return self.compared[0]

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


@dataclass
class LastAnalysis:
    """Where a project keeps one, for the next to take from."""

    analysis: Analysis | None = None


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
    last: LastAnalysis | None = None,
) -> Analysis:
    """`parses` is a file in which to keep the parser's work from one reading to the next.

    `anchors` say what the corrections' ids meant, and `earlier` are the last materials.
    """
    if cartridge.identity.status != "confirmed":
        raise CalamoError(f"The source cartridge {cartridge.identity.id} is not confirmed.")
    words, last = language(cartridge.identity.language), last or LastAnalysis()

    def anew() -> Given:
        lineage = Lineage((d for d, _ in documents), anchors or Anchors(), corrections, earlier)
        fixes = Corrections(corrections)
        return Given(documents, cartridge.settings, words, fixes, lineage, advice or Advice())

    last.analysis = last.analysis and _carried_over(last.analysis, anew(), cartridge)
    if last.analysis is None:
        with kept_in(parses):
            read = read_each(given := anew(), known_ids or {}, progress)
        last.analysis = Analysis(given, cartridge, read, _inputs(given, cartridge, read))
    progress(0.85)
    return last.analysis


def _carried_over(last: Analysis, given: Given, cartridge: SourceCartridge) -> Analysis | None:
    """None if the sources would now read otherwise."""
    if [id(d) for d, _ in given.documents] != [id(d) for d, _ in last.given.documents]:
        return None
    given.lineage.name(renamed := [replace(passage) for passage in last.read.passages])
    given.corrections.restate(given.lineage.restated)
    ids = ([passage.chunk.id for passage in own] for own in (renamed, last.read.passages))
    if next(ids) != next(ids) or _inputs(given, cartridge, last.read) != last.inputs:
        return None
    given.corrections.applied_as_in(last.given.corrections)
    return replace(last, given=given)


def _inputs(given: Given, cartridge: SourceCartridge, read: SourcesRead) -> tuple[object, ...]:
    return (
        cartridge.digest,
        [source.model_dump_json() for _, source in given.documents],
        dict(given.advice.filler),
        [correction.model_dump_json() for correction in given.corrections.of_the_reading()],
        given.corrections.chunks() & read.suspects,
    )
