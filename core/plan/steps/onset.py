"""What broke: the passage with which the summary of an incident opens."""

from collections import Counter
from collections.abc import Container

from ...language.concepts import concepts
from ...language.lexicon import Language, language
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.sections.cues import scores
from ..importance import Ranking
from .strands import Strand, words_in

LONGEST = 45  # words
LEAST = 0.15  # of its likeness to a failure
LEAD = 3  # passages, among which a source says what it is about


def what_broke(parts: list[Strand], materials: Materials, starts: Container[str]) -> Strand | None:
    """Any mishap sounds like a failure. This one is what the sources open with and dwell on.

    `starts` has the chunks from which a duration is counted.
    """
    words, ranking = language(materials.identity.language), Ranking(materials)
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
            (0.1, sum(central) / most),
            (0.3, chunk.id in starts),
            (0.15, place[chunk.id] < LEAD and chunk.phrasing.form != "message"),
            (0.15, chunk.id in materials.event_of or len(chunk.evidence) > 1),
            (0.1, chunk.moment is not None and chunk.moment.hour is not None),
            (-0.15, chunk.phrasing.treatment == "quotation"),
            (-0.15, chunk.phrasing.form == "message"),
            (-0.2, words_in([part]) > LONGEST),
            (-0.3, any(f" {word} " in chunk.statement for word in concepts(words).repeats)),
        )
        return fits[part] + sum(weight * sign for weight, sign in signs)

    likely = (part for part, fit in fits.items() if fit >= LEAST or part.chunks[0].id in starts)
    return max(likely, key=merit, default=None)


def _fit(chunk: Chunk, words: Language) -> float:
    meanings = scores(chunk, "incident", words)
    return max(meanings["onset"], meanings["overview"])


def _happened(chunk: Chunk) -> bool:
    is_a_deed = chunk.type not in {"gap", "interpretation"} and not chunk.matter.pending
    return bool(chunk.evidence) and is_a_deed and chunk.caveats.doubt in {None, "contested"}
