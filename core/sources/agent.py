"""The Sources agent: from documents to materials, in three steps.

`each_source` reads each by itself, `Comparison` holds their claims against each other, and
`together` makes the materials. A model is asked in between. `Steps` keeps all but the last by their
inputs, so to settle a conflict or reword a fact redoes only that.
"""

from collections.abc import Sequence
from dataclasses import dataclass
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
from .steps import Steps
from .together import put_together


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
        return self.steps.kept(Comparison)(self.read.claims, advice.near)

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
    `steps` are those of an earlier analysis, and are brought up to date.
    """
    if cartridge.identity.status != "confirmed":
        raise CalamoError(f"The source cartridge {cartridge.identity.id} is not confirmed.")
    words, steps = language(cartridge.identity.language), steps or Steps()
    lineage = Lineage((d for d, _ in documents), anchors or Anchors(), corrections, earlier)
    fixes = Corrections(corrections)
    given = Given(documents, cartridge.settings, words, fixes, lineage, advice or Advice())
    with kept_in(parses):
        read = read_each(given, steps, known_ids or {}, progress)
    progress(0.85)
    return Analysis(given, cartridge, read, steps)
