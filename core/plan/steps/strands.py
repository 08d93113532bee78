"""Chunks that travel together, and how much they weigh."""

from dataclasses import dataclass, replace
from itertools import groupby

from ...language.analysis import analyse
from ...language.lexicon import language
from ...language.meanings import SURE
from ...language.moment import Moment
from ...language.segment import count_words
from ...language.structure_words import pattern
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.sections.cues import has_cue
from .units import Group

LONGEST_ITEM = 6  # chunks
BACKGROUND = 2
_ARGUMENT = {"definition": 4, "argument": 3, "state": 2, "interpretation": 0.5, "example": 0}


@dataclass(frozen=True, eq=False)
class Strand:
    """A group, or a part of one. `origin` numbers the group, so that its parts can join again."""

    chunks: Group
    time: Moment | None
    origin: int
    weight: float = 0


def weigh(chunk: Chunk, materials: Materials) -> float:
    """By consequence and corroboration."""
    words = language(materials.identity.language)
    if chunk.type in {"gap", "interpretation"}:
        return 0
    return (
        min(len(materials.witnesses(chunk)), 3)
        + (chunk.type == "event")
        + (chunk.id in materials.disputes)
        + bool(chunk.phrasing.amounts)
        + 6 * has_cue(chunk, "overview", words, SURE)
        + 3 * has_cue(chunk, "impact", words, SURE)
        + 2 * has_cue(chunk, "cause", words)
        - (chunk.caveats.doubt in {"hedge", "hearsay"})
        - (chunk.phrasing.treatment == "quotation")
    )


def importance(chunks: Group, materials: Materials) -> float:
    """That of its weightiest chunk, and a little for the next few."""
    first, *others = sorted((weigh(chunk, materials) for chunk in chunks), reverse=True)
    return first + sum(others[:4]) / 4


def with_background(strands: list[Strand]) -> list[Strand]:
    """What happened well before the latest event weighs less."""
    years = [strand.time.first[0] for strand in strands if strand.time]
    recent = max(years, default=0) - 1
    return [
        replace(s, weight=s.weight - BACKGROUND) if s.time and s.time.first[0] < recent else s
        for s in strands
    ]


def words_in(strands: list[Strand]) -> int:
    return sum(count_words(chunk.statement) for strand in strands for chunk in strand.chunks)


def generality(chunks: Group) -> float:
    """What an argument puts first: definitions, then claims, then facts."""
    return _ARGUMENT.get(chunks[0].type, 1)


def cut(strand: Strand, materials: Materials) -> list[Strand]:
    """Its smallest parts that make sense alone. Versions of one dispute stay side by side."""
    parts: list[Group] = []
    disputes: set[str] = set()
    words = language(materials.identity.language)
    for chunk in strand.chunks:
        own = {conflict.id for conflict in materials.disputes.get(chunk.id, ())}
        runs_on = chunk.ties.joiner is not None and (
            chunk.phrasing.treatment == "quotation" or chunk.type == "gap"
        )
        unknown = chunk.type == "gap" and chunk.ties.follows
        if parts and (chunk.ties.depends_on or runs_on or unknown or own & disputes):
            parts[-1].append(chunk)
            disputes |= own
        else:
            parts.append([chunk])
            disputes = own
        if pattern("same_time", words).search(chunk.statement):
            # "That year" must stay under the date it means.
            at = max((n for n, part in enumerate(parts) if _dates(part, chunk)), default=-1)
            parts[at:] = [[one for part in parts[at:] for one in part]]
    return [replace(strand, chunks=part) for part in parts]


def _dates(part: Group, chunk: Chunk) -> bool:
    own = chunk.moment
    stated = (c.moment for c in part if c.dating.time_basis == "stated")
    return any(moment and (own is None or moment.overlaps(own)) for moment in stated)


def defines(chunk: Chunk, materials: Materials) -> bool:
    """It says what its subject is, even with a figure: "The light is a tower, 31 metres high"."""
    if chunk.type == "definition" or chunk.type not in {"state", "data"}:
        return chunk.type == "definition"
    root = analyse(chunk.statement, language(materials.identity.language)).root
    copula, article = root.child("cop"), root.child("det")
    return bool(copula and copula.has("Tense=Pres") and article and article.has("Definite=Ind"))


def with_rivals(parts: list[Strand], materials: Materials) -> list[Strand]:
    """One item or row for all the versions of a dispute, wherever each stood."""
    merged: list[Group] = []
    kept: list[Strand] = []
    first: dict[str, Group] = {}
    for part in parts:
        disputes = [c.id for chunk in part.chunks for c in materials.disputes.get(chunk.id, ())]
        home = next((first[name] for name in disputes if name in first), None)
        if home is None or len(home) + len(part.chunks) > LONGEST_ITEM:
            merged.append(home := [])
            kept.append(part)
        home += part.chunks
        first |= {name: home for name in disputes if name not in first}
    return [replace(part, chunks=chunks) for part, chunks in zip(kept, merged, strict=True)]


def rejoin(parts: list[Strand]) -> list[Strand]:
    """Neighbours from one group become one strand again."""
    runs = (list(run) for _, run in groupby(parts, key=lambda part: part.origin))
    return [replace(run[0], chunks=[c for part in run for c in part.chunks]) for run in runs]
