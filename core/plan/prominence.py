"""What the sources put first. A news report leads with what matters most; a history does not."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from statistics import fmean, median

from ..language.lexicon import language
from ..language.quotation import QUOTED
from ..language.segment import count_words
from ..sources.chunk import Chunk
from ..sources.materials import Materials

OPENING = 100  # words, after which a passage is half as prominent as the first
SHORT = 80  # words; a report's paragraphs are seldom longer
PERSONAL = 0.12  # of its passages; a source with more in the first person is a recollection
DATED = 0.25  # of its passages; a source that dates more of them tells a story in order


class Prominence:
    """Attributes:
    is_news: Half of the sources or more are written with the most important first.
    """

    def __init__(
        self,
        materials: Materials,
        ideas: Mapping[str, frozenset[str]],
        ideas_in: Callable[[str], frozenset[str]],
    ) -> None:
        by_source: dict[str, list[Chunk]] = defaultdict(list)
        for chunk in materials.chunks:
            if chunk.evidence and not chunk.children:
                by_source[chunk.source].append(chunk)
        self._ideas, self._place = ideas, dict[str, float]()
        self._first: dict[str, dict[str, float]] = defaultdict(dict)  # by idea, then by source
        for source in materials.identity.sources:
            for idea in ideas_in(source.title):
                self._first[idea][source.file] = 1.0
        for chunks in by_source.values():
            chunks.sort(key=lambda chunk: chunk.evidence[0].start)
            words = 0
            for chunk in chunks:
                self._place[chunk.id] = place = 1 / (1 + words / OPENING)
                for idea in ideas[chunk.id]:
                    for name in {evidence.source for evidence in chunk.evidence}:
                        self._first[idea].setdefault(name, place)
                words += count_words(chunk.statement)
        self._sources = len(by_source)
        reports = sum(_is_a_report(chunks, materials) for chunks in by_source.values())
        self.is_news = 2 * reports >= len(by_source) > 0

    def of(self, chunk: Chunk) -> float:
        """It grows as the sources share its ideas and open with them, and as it comes early."""
        firsts = [self._first[idea] for idea in self._ideas[chunk.id]]
        if not firsts or chunk.id not in self._place:
            return 0.5
        early = fmean(math.fsum(places.values()) for places in firsts) / self._sources
        shared = fmean(len(places) > 1 for places in firsts)
        return math.exp(1.2 * early + 0.8 * shared) * self._place[chunk.id] ** 0.4


def _is_a_report(chunks: list[Chunk], materials: Materials) -> bool:
    """Short paragraphs on one occasion, in which the writer does not appear."""
    own = language(materials.identity.language).words("first_person")
    unquoted = (
        QUOTED.sub("", chunk.evidence[0].quote)
        for chunk in chunks
        if chunk.phrasing.form != "speech"
    )
    personal = sum(not own.isdisjoint(re.findall(r"\w+", text.lower())) for text in unquoted)
    if personal > PERSONAL * len(chunks):
        return False
    paragraphs: list[int] = []
    for chunk in chunks:
        if not (chunk.ties.follows and paragraphs):
            paragraphs.append(0)
        paragraphs[-1] += count_words(chunk.statement)
    filed = fmean(chunk.phrasing.form in {"entry", "message"} for chunk in chunks)
    years = {chunk.moment.year for chunk in chunks if chunk.moment}
    dated = fmean(chunk.dating.time_basis == "stated" for chunk in chunks) if len(years) > 2 else 0
    return len(paragraphs) > 2 and median(paragraphs) <= SHORT and filed < 0.5 and dated < DATED
