"""What a text is checked against: materials, and their sources sentence by sentence."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from ...cartridge import aton, library
from ...cartridge.derive import derive
from ...cartridge.schema import StructureCartridge, StyleCartridge
from ...errors import CalamoError
from ...files import expanded
from ...ingest.document import Document, Evidence
from ...language import segment
from ...language.lexicon import Language, detect, language
from ...language.moment import from_edtf
from ...language.prose import tidy
from ...sources.agent import analyse_sources
from ...sources.materials import Materials
from ...sources.segments.profile import propose
from ...sources.segments.surroundings import DISOWNED
from ...verify.guard import Note
from ...verify.notes import Notes
from ..editions import load_project
from ..intake import copy_names, read_cartridge, read_files
from ..project import Project
from ..start.choices import DEFAULTS
from ..storage.config import CONFIG


@dataclass
class BasisNote:
    """A note for the guard. `evidence` serves if it is in no chunk."""

    note: Note
    chunks: list[str]
    evidence: list[Evidence] = field(default_factory=list)


@dataclass
class Basis:
    materials: Materials
    documents: list[Document] = field(default_factory=list)
    style: StyleCartridge | None = None
    narrator: str = ""
    parses: Path | None = None  # a project's, of its sources

    @property
    def language(self) -> Language:
        return language(self.materials.identity.language)

    def passages(self, notes: Notes) -> list[BasisNote]:
        """Whole sentences: a clause alone could shed the doubt that its sentence carries."""
        found: list[BasisNote] = []
        denied = [a.evidence for a in self.materials.set_aside if a.chunk or a.reason in DISOWNED]
        for document in self.documents:
            before = [document.title]
            for text, evidence, chunks in self._sentences(document):
                if not (chunks or any(_overlap(evidence, other) for other in denied)):
                    found.append(BasisNote(Note(text, around=" ".join(before)), [], [evidence]))
                elif chunks:
                    note = _joined([notes[name] for name in chunks], text, self.materials)
                    found.append(BasisNote(replace(note, around=" ".join(before)), chunks))
                before = [document.title, *before[1:][-1:], text]
        covered = {name for passage in found for name in passage.chunks}
        rest = (c for c in self.materials.chunks if not (c.children or c.id in covered))
        return found + [BasisNote(notes[chunk.id], [chunk.id]) for chunk in rest]

    def _sentences(self, document: Document) -> Iterator[tuple[str, Evidence, list[str]]]:
        """Each with the chunks that lie in it. A row is left to its chunk, which is a sentence."""
        spans = (
            (e.start, e.end, chunk.id)
            for chunk in self.materials.chunks
            for e in chunk.evidence[:1]
            if e.source == document.name and not chunk.making.operands
        )
        ahead = sorted(spans, reverse=True)
        for block in (b for b in document.blocks if b.kind not in {"aside", "heading", "row"}):
            prose = document.prose(block.start, block.end)
            for start, end in segment.sentences(prose, self.language, block.kind == "message"):
                evidence = document.evidence(block.start + start, block.start + end)
                while ahead and ahead[-1][1] <= evidence.start:
                    ahead.pop()
                inside = takewhile(lambda span: span[0] < evidence.end, reversed(ahead))  # noqa: B023
                yield tidy(prose[start:end]), evidence, [name for _, _, name in inside]


def _overlap(a: Evidence, b: Evidence) -> bool:
    return a.source == b.source and a.start < b.end and b.start < a.end


def _joined(parts: list[Note], sentence: str, materials: Materials) -> Note:
    """One note for the chunks of a sentence."""
    chunks = [materials.chunk[note.id] for note in parts]
    note = next((note for note in parts if note.doubt == "disputed"), parts[0])
    # Praise that its source does not mark as a view is ours to attribute, and nobody else's.
    marked = note.doubt != "opinion" or language(materials.identity.language).cue("opinion").search(
        sentence
    )
    note = replace(note, doubt=note.doubt if marked else "")
    if len(parts) == 1:
        return note if chunks[0].matter.pending else replace(note, also=f"{note.also or sentence}")
    shed = any(chunk.caveats.doubt in {"hedge", "hearsay"} for chunk in chunks[:1])
    return replace(note, text=sentence, also="" if shed else " ".join(part.text for part in parts))


def read_basis(
    paths: list[Path], text: Path, code: str | None, structure: str | set[str], notices: list[str]
) -> Basis:
    """`paths` are files and folders, or one project, or one file of materials in ATON.

    `structure` is named, or else the text's headings may show it: it bears on what is computed.
    """
    if len(paths) == 1 and (paths[0] / CONFIG).is_file():
        return _of_project(load_project(paths[0], write=False))
    if len(paths) == 1 and aton.is_aton(paths[0]):
        return _of_aton(paths[0])
    intake = read_files(paths)
    named = {expanded(path).resolve() for path in paths}
    # A text that lies in the folder of its sources must not vouch for itself.
    documents = [d for p, d in intake.files if p.resolve() in named or not p.samefile(text)]
    read = {path.resolve() for path, _ in intake.files}
    if not documents or any(not path.is_dir() for path in named - read):
        raise CalamoError("\n".join(intake.problems or ["There is no source to read."]))
    notices += intake.problems
    words = language(code or detect(" ".join(d.text[:5000] for d in documents)))
    shape = _structure(structure, words.code)
    sources = []
    for document in documents:
        taken = {source.file for source in sources}
        document.name = next(name for name in copy_names(Path(document.name)) if name not in taken)
        sources.append(propose(document, words, {source.label for source in sources}))
    materials = analyse_sources(
        list(zip(documents, sources, strict=True)), derive(shape)
    ).materials()
    return Basis(materials, documents)


def _structure(given: str | set[str], code: str) -> StructureCartridge:
    if isinstance(given, str):
        return read_cartridge("structure", given, code)[0]
    names = [DEFAULTS["structure"], *(library.names("structure", code) if given else ())]
    shapes = [read_cartridge("structure", name, code)[0] for name in names]
    return max(shapes, key=lambda s: len(given & {r.title for r in s.settings.sections.values()}))


def _of_project(project: Project) -> Basis:
    """With the operator's corrections and labels."""
    if (materials := project.fresh_materials()) is None:
        raise CalamoError(f"Its sources have changed. First run: calamo run --out {project.folder}")
    # The sources' own words would show all that is withheld.
    sources = [] if project.withholds else project.config.sources
    documents = [project.sources.document(source.file) for source in sources]
    return Basis(
        materials, documents, project.style, project.config.narrator, project.archive.parses
    )


def _of_aton(path: Path) -> Basis:
    def dangling(materials: Materials) -> Iterator[tuple[tuple[int | str, ...], str]]:
        for index, chunk in enumerate(materials.chunks):
            known = [
                *(
                    name in materials.actor
                    for name in filter(None, (*chunk.actors, chunk.phrasing.voice))
                ),
                *(name in materials.chunk for name in chunk.children),
                *(evidence.source in materials.source for evidence in chunk.evidence),
            ]
            if not all(known):
                yield ("CHUNKS", index), "names an actor, a chunk or a source that is not listed"
            for time in filter(
                None, (chunk.time, chunk.dating.reported, *(p.time for p in chunk.phrasing.parts))
            ):
                try:
                    from_edtf(time)
                except ValueError as error:
                    yield ("CHUNKS", index, "time"), str(error)
        linked = {name for r in materials.relations for name in (r.source, r.target)}
        disputed = {version.chunk for c in materials.conflicts for version in c.values}
        for block, names in (("RELATIONS", linked), ("CONFLICTS", disputed)):
            for name in names - materials.chunk.keys():
                yield (block,), f"there is no chunk {name}"

    return Basis(aton.load(path, Materials, dangling))
