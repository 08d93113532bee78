"""What broke: the passage with which the summary of an incident opens."""

from collections import Counter
from collections.abc import Container

from ...language.lexicon import Language
from ...language.meanings import LIKELY, OTHER, SURE
from ...language.structure_words import pattern
from ...sources.chunk import Chunk
from ...sources.sections.cues import scores
from ..importance import Ranking
from ..needs import names_its_subject
from .strands import Strand

LEAST = 0.1  # of its likeness to a failure
LEAD = 3  # passages, among which a source says what it is about


def what_broke(parts: list[Strand], ranking: Ranking, starts: Container[str]) -> Strand | None:
    """Any mishap sounds like a failure. This one is what the sources open with and dwell on.

    `starts` has the chunks from which a duration is counted.
    """
    materials, words = ranking.materials, ranking.language
    told, place = Counter[str](), dict[str, int]()
    for chunk in materials.chunks:
        place[chunk.id] = told[chunk.source]
        told[chunk.source] += 1
    fits = {part: _fit(part.chunks[0], words) for part in parts if _happened(part.chunks[0])}
    most = max(ranking.salience.values(), default=0) or 1

    def merit(part: Strand) -> float:
        chunk = part.chunks[0]
        central = sorted(ranking.salience.get(idea, 0) for idea in ranking.ideas[chunk.id])[-3:]
        signs = (
            (0.15, sum(central) / most),
            (0.3, chunk.id in starts),
            (0.15, place[chunk.id] < LEAD and chunk.phrasing.form != "message"),
            (0.15, chunk.id in materials.event_of or len(chunk.evidence) > 1),
            (0.1, chunk.is_dated),
            (-0.2, chunk.ties.joiner is not None or not names_its_subject(chunk, words)),
            (0.1, chunk.moment is not None and chunk.moment.hour is not None),
            (-0.15, chunk.phrasing.form == "message"),
            (-0.2, bool(words.cue("negation").search(chunk.statement))),
            (-0.3, bool(pattern("cause", words).search(chunk.statement))),  # that is told next
        )
        return fits[part] + sum(weight * sign for weight, sign in signs)

    likely = (part for part, fit in fits.items() if fit >= LEAST or part.chunks[0].id in starts)
    return max((part for part in likely if merit(part) > 0), key=merit, default=None)


def _fit(chunk: Chunk, words: Language) -> float:
    """Beyond being likely, a closer likeness to the examples says nothing of which failure."""
    meanings = scores(chunk, "incident", words)
    is_plainly_else = max(meanings[kind] for kind in ("impact", "response", OTHER)) >= SURE
    return min(max(meanings["onset"], meanings["overview"]), LIKELY) - LIKELY * is_plainly_else


def _happened(chunk: Chunk) -> bool:
    is_a_deed = chunk.type not in {"gap", "interpretation"} and not chunk.matter.pending
    return bool(chunk.evidence) and is_a_deed and chunk.caveats.doubt in {None, "contested"}
