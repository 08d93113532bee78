"""A project: its sources, cartridges and decisions, and the materials and plan made from them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from .. import __version__, yamlfile
from ..cartridge import library
from ..cartridge.derive import derive, is_current
from ..cartridge.schema import Cartridge, SourceCartridge, StructureCartridge, StyleCartridge
from ..errors import CalamoError
from ..files import digest, read_bytes, write_atomic
from ..language.lexicon import Language, detect, language
from ..language.timeline import read_date
from ..oversight.journal import Journal
from ..oversight.questions import Channel
from ..plan.model import Plan
from ..sources.agent import Analysis
from ..sources.corrections import Correction, KeepAside, SetAside, describe, in_words, subjects
from ..sources.document import Document
from ..sources.materials import Aside, Materials, Source
from ..sources.profile import propose
from .advice import ADVICE, Advice
from .config import CONFIG, DECISIONS, Config, Decisions
from .forecasts import corrected
from .intake import Intake, Shelf, pasted_name, read_cartridge, read_files
from .languages import mismatches
from .planning import Planning
from .reading import read_document
from .store import LOCK, Inputs, Store, Stored

MATERIALS = "materials.json"
Y = TypeVar("Y", bound=yamlfile.Strict)
C = TypeVar("C", bound=Cartridge[Any])


class Project:
    """Files are read again whenever they change, so a hand edit is picked up and never lost.

    Use from one thread at a time. Methods that change something take effect on disk at once.
    """

    def __init__(self, folder: Path, channel: Channel = "terminal", write: bool = True) -> None:
        """Without `write`, no lock is taken and nothing may be changed."""
        self.store, self.channel = Store(folder), channel
        self.folder = self.store.folder
        if not self.store.path(CONFIG).is_file():
            raise CalamoError(f"{folder} is not a Calamo project: it has no {CONFIG}.")
        self._read: dict[str, tuple[bytes, Any]] = {}
        self.language = language(self.config.language)
        if write:
            self.store.lock()
        self.journal, self.shelf = Journal(self.store.path("journal.jsonl")), Shelf(self.store)
        self._documents: dict[str, tuple[str, Document]] = {}
        self._materials: Stored[Materials] | None = None

    @classmethod
    def create(
        cls,
        folder: Path,
        intake: Intake,
        *,
        style: str = "plain",
        structure: str = "chronicle",
        code: str | None = None,
        title: str = "",
        channel: Channel = "terminal",
    ) -> Self:
        """`folder` must be new or empty. Nothing is written until every choice is known good."""
        if not intake.files:
            raise CalamoError("\n".join([*intake.problems, "There is no source to read."]))
        code = language(code or detect(" ".join(d.text[:5000] for _, d in intake.files))).code
        read_cartridge("style", style, code)
        read_cartridge("structure", structure, code)
        if folder.exists() and (
            not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())
        ):
            raise CalamoError(f"{folder} already holds other files. Choose a new or empty folder.")
        with Store(folder).held():  # two creations at once must not reset each other's work
            if (folder / CONFIG).exists():
                raise CalamoError(f"{folder} is already a project.")
            yamlfile.save(folder / CONFIG, Config(language=code, title=title))
        project = cls(folder, channel)
        if not (ignore := project.store.path(".gitignore")).exists():
            write_atomic(ignore, f"{LOCK}\ncache/\n")
        project.use_cartridge("style", style)
        project.use_cartridge("structure", structure)
        project.add_sources(intake)
        return project

    def close(self) -> None:
        self.store.unlock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def main(self) -> "Project":
        """The project that holds the sources: this one, unless it is an edition."""
        return self

    def leaks(self, text: str) -> list[str]:
        """The words of `text` that may not be shown. Only an edition has any."""
        return []

    def take_notices(self) -> list[str]:
        notices, self.store.notices = self.store.notices, []
        return notices

    def record(self, action: str, **details: Any) -> None:
        """Journal a decision of the operator's."""
        self.journal.record(action, self.channel, **details)

    # The files people may edit

    def _yaml(self, name: str, load: Callable[[Path], Y]) -> Y:
        data = read_bytes(path := self.store.path(name))
        if name not in self._read or self._read[name][0] != data:
            self._read[name] = (data, load(path))
        return self._read[name][1]

    @property
    def config(self) -> Config:
        """Read-only; change it within `configuring`."""
        return self._yaml(CONFIG, lambda path: yamlfile.load(path, Config))

    @property
    def decisions(self) -> Decisions:
        if not self.store.path(DECISIONS).exists():
            return Decisions()
        return self._yaml(DECISIONS, lambda path: yamlfile.load(path, Decisions))

    @contextmanager
    def _changing(self, name: str, value: Y) -> Iterator[Y]:
        yield (copy := value.model_copy(deep=True))
        if copy != value:
            yamlfile.save(path := self.store.path(name), copy)
            self._read[name] = (read_bytes(path), copy)

    @contextmanager
    def configuring(self) -> Iterator[Config]:
        with self._changing(CONFIG, self.config) as config:
            yield config

    @contextmanager
    def deciding(self) -> Iterator[Decisions]:
        with self._changing(DECISIONS, self.decisions) as decisions:
            yield decisions

    # Cartridges

    def cartridge_path(self, kind: str) -> Path:
        return self.store.path("cartridges", f"{kind}.yaml")

    def _cartridge(self, kind: type[C]) -> C:
        return self._yaml(f"cartridges/{kind.KIND}.yaml", lambda path: library.load(path, kind))

    @property
    def style(self) -> StyleCartridge:
        return self._cartridge(StyleCartridge)

    @property
    def structure(self) -> StructureCartridge:
        return self._cartridge(StructureCartridge)

    @property
    def source_cartridge(self) -> SourceCartridge:
        return self._cartridge(SourceCartridge)

    @property
    def source_cartridge_is_current(self) -> bool:
        return self.cartridge_path("source").exists() and is_current(
            self.source_cartridge, self.structure
        )

    def use_cartridge(self, kind: Literal["style", "structure"], name: str) -> None:
        """`name` is a bundled cartridge's, or a path. The project gets a copy of its own."""
        data = read_cartridge(kind, name, self.language.code)[1]
        if self._replace_cartridge(kind, data):
            self.record(f"choose {kind}", cartridge=Path(name).name)
        if kind == "structure" and not self.source_cartridge_is_current:
            self.derive_source_cartridge()

    def derive_source_cartridge(self) -> None:
        self._replace_cartridge("source", yamlfile.dump(derive(self.structure)).encode())

    def _replace_cartridge(self, kind: str, data: bytes) -> bool:
        path, key = self.cartridge_path(kind), f"{kind} file"
        held = read_bytes(path) if path.exists() else None
        installed = self.decisions.confirmed.get(key)
        if held == data or (held and installed == digest(data)[:16]):
            return False  # the same choice again leaves a hand edit in place
        if held and digest(held)[:16] != installed:
            self.store.keep_aside(f"cartridges/{kind}.yaml")
        write_atomic(path, data)
        with self.deciding() as decisions:
            decisions.confirmed[key] = digest(data)[:16]
        return True

    # Sources

    def add_sources(self, intake: Intake) -> list[Source]:
        """Copy the files in. One that is already here is refreshed."""
        self.store.notices += intake.problems
        taken: set[str] = set()
        added = []
        with self.configuring() as config:
            for path, document in intake.files:
                document.name = self.shelf.put(path, taken)
                taken.add(document.name.lower())
                if all(source.file != document.name for source in config.sources):
                    added.append(
                        propose(document, self.language, {s.label for s in config.sources})
                    )
                    config.sources.append(added[-1])
        if added:
            self.record("add sources", files=[source.file for source in added])
        return added

    def add_text(self, name: str, text: str) -> list[Source]:
        """Pasted text becomes a file among the sources."""
        if (path := self.shelf.path(pasted_name(name, text))).exists():
            raise CalamoError(f"There is already a source called {path.name}.")
        write_atomic(path, text)
        return self.add_sources(read_files([path]))

    def changed_originals(self) -> list[Path]:
        """The files that differ from what was copied in. `refresh_sources` takes them up."""
        return self.shelf.changed_originals([source.file for source in self.config.sources])

    def refresh_sources(self) -> None:
        self.add_sources(read_files(self.changed_originals()))

    def update_source(self, source: Source) -> None:
        others = [other for other in self.config.sources if other.file != source.file]
        check_source(source, others, self.language)
        if source not in self.config.sources:
            with self.configuring() as config:
                config.sources = [source if s.file == source.file else s for s in config.sources]
            self.record("describe source", **source.model_dump())

    def remove_source(self, file: str) -> None:
        """The copy stays in the folder; it is only no longer read."""
        with self.configuring() as config:
            config.sources = [source for source in config.sources if source.file != file]
        self.record("remove source", file=file)

    def document(self, file: str) -> Document:
        version = digest(read_bytes(path := self.shelf.path(file)))
        if self._documents.get(file, ("",))[0] != version:
            self._documents[file] = (version, read_document(path))
        return self._documents[file][1]

    # Materials

    def materials_inputs(self) -> Inputs:
        sources = self.config.sources
        return {
            "calamo": __version__,
            "advice": digest(str(self.advice()))[:16],
            "cartridge": self.source_cartridge.digest,
            "corrections": digest(*(c.model_dump_json() for c in self.decisions.corrections))[:16],
            "sources": digest(
                *(
                    part
                    for s in sources
                    for part in (s.model_dump_json(), read_bytes(self.shelf.path(s.file)))
                )
            )[:16],
        }

    def advice(self) -> list[tuple[str, str]]:
        stored = self.store.load(ADVICE, Advice) if self.config.use_model else None
        return stored.value.same_event if stored and stored.value else []

    def stored_materials(self) -> Materials | None:
        """As last analysed, which may be stale."""
        self._materials = self._materials or self.store.load(MATERIALS, Materials)
        return self._materials.value if self._materials else None

    def fresh_materials(self) -> Materials | None:
        materials = self.stored_materials()
        return (
            materials
            if self._materials and self._materials.inputs == self.materials_inputs()
            else None
        )

    def analysis(self, progress: Callable[[float], None] = lambda share: None) -> Analysis:
        """The slow half of `materials`. Finish it with `keep_materials`."""
        if not self.source_cartridge_is_current:
            raise CalamoError(
                "The structure has changed, so its source cartridge must be derived again."
            )
        earlier = self.stored_materials()
        ids = {name: a.id for a in (earlier.actors if earlier else ()) for name in a.variants}
        documents = [(self.document(source.file), source) for source in self.config.sources]
        return Analysis(documents, self.source_cartridge, self.decisions.corrections, ids, progress)

    def keep_materials(self, materials: Materials, inputs: Inputs) -> Materials:
        identity, known = materials.identity, self.main.decisions.subjects
        identity.unapplied = [in_words(what, known) for what in identity.unapplied]
        before = self._materials.inputs if self._materials else {}
        if any(before.get(name) != inputs.get(name) for name in ("sources", "cartridge")):
            self.store.notices += mismatches(materials)  # and not again at each correction
        self._materials = self.store.save(MATERIALS, materials, inputs)
        self.journal.record(
            "analyse sources", materials=self._materials.digest[:16], compliant=materials.compliant
        )
        self.store.notices += [f"A correction no longer applies ({c})." for c in identity.unapplied]
        return materials

    def materials(self, progress: Callable[[float], None] = lambda share: None) -> Materials:
        """Analysed again, with no model, if anything they were made from has changed."""
        inputs = self.materials_inputs()
        return self.fresh_materials() or self.keep_materials(
            self.analysis(progress).materials(self.advice()), inputs
        )

    def correct(self, correction: Correction) -> Materials:
        """Refused, with nothing changed, if it names something that is not in the materials."""
        before = self.stored_materials()
        with self.deciding() as decisions:
            decisions.corrections.append(correction)
            decisions.subjects |= subjects(correction, before) if before else {}
        materials = self.analysis().materials(self.advice())
        if describe(correction) in materials.identity.unapplied:
            with self.deciding() as decisions:
                decisions.corrections.pop()
            what = self.describe(correction)
            raise CalamoError(f"That does not apply to these materials ({what}).")
        fields = correction.model_dump(exclude_none=True)
        self.record("correct materials", **fields, forecasts=corrected(correction, before))
        return self.keep_materials(materials, self.materials_inputs())

    def describe(self, correction: Correction) -> str:
        """With the words it was about, which may since have left the sources."""
        return in_words(describe(correction), self.main.decisions.subjects)

    def take_back(self, aside: Aside) -> Materials:
        """Make a chunk of words that were set aside, whether by Calamo or by the operator."""
        if aside.chunk is None:
            return self.correct(KeepAside(source=aside.evidence.source, quote=aside.evidence.quote))
        with self.deciding() as decisions:
            decisions.corrections = [
                c
                for c in decisions.corrections
                if not (isinstance(c, SetAside) and c.chunk == aside.chunk)
            ]
        self.record("take back", chunk=aside.chunk)
        return self.materials()

    def undo_correction(self) -> Correction | None:
        with self.deciding() as decisions:
            undone = decisions.corrections.pop() if decisions.corrections else None
        if undone:
            self.record("undo correction", **undone.model_dump(exclude_none=True))
        return undone

    # Plan

    @cached_property
    def planning(self) -> Planning:
        return Planning(self)

    def plan_inputs(self) -> Inputs:
        return self.planning.inputs()

    def plan(self) -> Plan:
        """Within the scope and with the operator's edits, validated. `save_plan` stores it."""
        return self.planning.plan()

    def save_plan(self) -> Plan:
        return self.planning.save()

    def is_approved(self, plan: Plan) -> bool:
        return self.planning.is_approved(plan)

    def approve_plan(self) -> None:
        self.planning.approve()


def check_source(source: Source, others: list[Source], words: Language) -> None:
    if source.date and not read_date(source.date, words):
        raise CalamoError(f"{source.file}: {source.date!r} is not a date with a year.")
    if any(other.label == source.label for other in others):
        raise CalamoError(f"Another source is already called {source.label!r}.")
