"""What a project knows: its sources, the corrections to them, and the materials made of both."""

from collections.abc import Iterable
from pathlib import Path

from ... import __version__
from ...cartridge.schema import SourceCartridge
from ...errors import CalamoError
from ...files import short_digest
from ...sources.admission import admitted
from ...sources.advice import Advice
from ...sources.agent import Analysis, analyse_sources
from ...sources.corrections import Correction, KeepAside, SetAside, describe, ids_in
from ...sources.materials import Aside, Materials
from ..forecasts import corrected
from ..storage.folder import Folder, atomic
from ..storage.product import ADVICE
from ..storage.step_cache import StepCache
from ..storage.store import Inputs
from .anchorage import Anchorage
from .cartridges import Cartridges
from .source_files import Sources
from .supply import Progress, Supply


class Archive(Supply):
    """One serves the main text and all its editions.

    Attributes:
        sources: The files. `materials` is what they say.
        anchorage: The words behind the ids that decisions name.
    """

    def __init__(self, files: Folder, cartridges: Cartridges) -> None:
        super().__init__(files)
        self._cartridges, self.anchorage = cartridges, Anchorage(self.store)
        self.sources, self._cache = Sources(files, self.anchorage), StepCache(self.store)

    # Materials

    def inputs(self) -> Inputs:
        corrections = self.files.decisions.corrections
        return {
            "calamo": __version__,
            "advice": short_digest(self.advice().model_dump_json()),
            "cartridge": self._cartridges.read(SourceCartridge).digest,
            "corrections": short_digest(*(c.model_dump_json() for c in corrections)),
            "sources": self.sources.version(),
        }

    def advice(self) -> Advice:
        """What the models have said of the sources."""
        stored = self.store.load(ADVICE, Advice) if self.files.config.use_model else None
        return stored.value if stored else Advice()

    @property
    def parses(self) -> Path:
        return self.store.path("cache", "parses.txt")

    def analysis(
        self, progress: Progress = lambda share: None, advice: Advice | None = None
    ) -> Analysis:
        """Each source by itself, which is the slow half of the materials, and is cached."""
        if not self._cartridges.source_is_current:
            raise CalamoError(
                "The structure has changed, so its source cartridge must be derived again."
            )
        earlier, sources = self.product.last(), self.files.config.sources
        return analyse_sources(
            [(self.sources.document(source.file), source) for source in sources],
            self._cartridges.read(SourceCartridge),
            self.files.decisions.corrections,
            {name: a.id for a in (earlier.actors if earlier else ()) for name in a.variants},
            progress,
            self.parses if self.store.is_locked else None,
            self.anchorage.complete(earlier),
            earlier,
            advice or self.advice(),
            self._cache.steps(),
        )

    def _made(self, progress: Progress) -> Materials:
        return self.analysis(progress).materials()

    def keep(self, materials: Materials, inputs: Inputs) -> Materials:
        self._cache.save(sum(len(c.evidence) for c in materials.chunks) + len(materials.set_aside))
        return super().keep(materials, inputs)

    def _follow(self, materials: Materials) -> None:
        if materials.anchors:
            self.anchorage.follow(materials.anchors)
        identity = materials.identity
        identity.unapplied = list(map(self.anchorage.read().in_words, identity.unapplied))

    # Corrections

    @atomic
    def correct(self, correction: Correction) -> Materials:
        """Refused, with nothing changed, if it does not fit the materials."""
        before = self.product.last() or self.materials()
        correction = admitted(correction, before, self._cartridges.read(SourceCartridge).settings)
        self.anchorage.add(ids_in(correction), before)
        with self.files.deciding() as decisions:
            decisions.corrections.append(correction)
            decisions.undone = []
        inputs, materials = self.inputs(), self.analysis().materials()
        if describe(correction) in materials.identity.unapplied:
            what = self.describe(correction)
            raise CalamoError(f"That does not apply to these materials ({what}).")
        fields = correction.model_dump(exclude_none=True)
        self.files.record("correct materials", **fields, forecasts=corrected(correction, before))
        return self.keep(materials, inputs)

    def describe(self, correction: Correction) -> str:
        """With the words it was about, which may since have left the sources."""
        return self.anchorage.read().in_words(describe(correction))

    @atomic
    def take_back(self, aside: Aside) -> Materials:
        """Make a chunk of words that were set aside, whether by Calamo or by the operator."""
        if aside.chunk is None:
            return self.correct(KeepAside(source=aside.evidence.source, quote=aside.evidence.quote))
        with self.files.deciding() as decisions:
            decisions.corrections = [
                c
                for c in decisions.corrections
                if not (isinstance(c, SetAside) and c.chunk == aside.chunk)
            ]
        self.files.record("take back", chunk=aside.chunk)
        return self.materials()

    @atomic
    def undo(self) -> Correction | None:
        with self.files.deciding() as decisions:
            return self._step("undo", decisions.corrections, decisions.undone)

    @atomic
    def redo(self) -> Correction | None:
        with self.files.deciding() as decisions:
            return self._step("redo", decisions.undone, decisions.corrections)

    def _step(self, action: str, left: list[Correction], to: list[Correction]) -> Correction | None:
        if not left:
            return None
        to.append(moved := left.pop())
        self.files.record(f"{action} correction", **moved.model_dump(exclude_none=True))
        return moved

    # What ids mean

    def anchor(self, names: Iterable[str]) -> None:
        self.anchorage.add(names, self.materials())

    def heirs(self) -> dict[str, list[str]]:
        return self.anchorage.read().heirs

    def words(self, name: str) -> str:
        return self.anchorage.read().words(name)
