"""The interface's own copy of the text, which the engine's thread never changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.compose.manuscript import Piece
from ..core.compose.revisions import Rewrite
from ..core.project.project import Project
from ..core.project.writing import Writing
from ..core.sources.materials import Materials
from ..core.text import Sentence

Stream = tuple[Piece, str]  # a passage, and the model's unchecked words for it so far


@dataclass(frozen=True)
class Line:
    """A sentence, with the model's attempt at it if there was one, and that attempt's key."""

    sentence: Sentence
    rewrite: Rewrite | None = None
    piece: str = ""

    @property
    def suggestion(self) -> Rewrite | None:
        return self.rewrite if self.rewrite and self.rewrite.is_suggestion else None

    @property
    def needs_decision(self) -> bool:
        sentence = self.sentence
        return bool(self.suggestion) or not (sentence.verdict == "verified" or sentence.accepted)

    def is_in(self, piece: Piece) -> bool:
        same = self.piece == piece.key or any(s.text == self.sentence.text for s in piece.sentences)
        return self.sentence.unit == piece.unit and same


class Section(NamedTuple):
    heading: str
    level: int
    units: list[str]
    columns: Sequence[str] = ()  # the heads of its table, if it has one


@dataclass
class Draft:
    """When a unit changes, it gets a new list of lines. `originals` holds each source's text."""

    title: str
    sections: list[Section]
    units: dict[str, list[Line]]
    materials: Materials
    originals: dict[str, str] = field(default_factory=dict)


def lines_of(writing: Writing, unit: str) -> list[Line]:
    manuscript = writing.manuscript
    rewrites = manuscript.revisions.rewrites if manuscript.use_model else {}
    pieces = manuscript.pieces(unit) if rewrites and unit not in manuscript.revisions.own else []
    keys = {sentence.text: piece.key for piece in pieces for sentence in piece.sentences}
    key, condensed = manuscript.condensation(unit) or ("", None)
    if condensed and condensed.status != "unchanged":  # to say why it was dropped, or take it back
        keys = {s.text: key for s in manuscript.drafted[unit]} | keys
    lines = []
    for sentence in manuscript.sentences(unit):
        piece = sentence.rewrite or keys.get(sentence.text, "")
        rewrite = rewrites.get(piece)
        lines.append(Line(sentence.model_copy(), rewrite and rewrite.model_copy(), piece))
    return lines


def originals(project: Project, materials: Materials) -> dict[str, str]:
    """None for an edition, since the words around a passage may be withheld."""
    files = materials.source if project.main is project else ()
    return {file: project.document(file).original for file in files}


def draft_of(writing: Writing) -> Draft:
    manuscript = writing.manuscript
    members = {part.id: part.units for part in manuscript.plan.containers}
    sections = [
        Section(s.heading, s.level, members[s.container], s.columns)
        for s in manuscript.plain.sections
    ]
    units = {unit: lines_of(writing, unit) for section in sections for unit in section.units}
    materials = manuscript.materials
    return Draft(
        manuscript.plain.title, sections, units, materials, originals(writing.project, materials)
    )
