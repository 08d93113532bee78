"""What the structure needs and the sources lack: silent years and missing dates."""

from itertools import pairwise

from ..cartridge.settings import SourceSettings
from ..files import digest
from ..language.lexicon import Language
from ..language.moment import Moment
from ..language.phrasebook import capital, date_name, fill, phrase
from .chunk import Chunk, GapReason
from .materials import Relation
from .passage import Passage

LONG_RANGE = 12  # years; a wider range, such as a lifetime, speaks only for its two ends


def find_gaps(
    passages: list[Passage], settings: SourceSettings, language: Language
) -> tuple[list[Chunk], list[Relation]]:
    gaps: list[Chunk] = []
    relations: list[Relation] = []
    frames = language.data("phrases")["formulae"]

    def add(gap: Chunk, reason: GapReason, related: list[tuple[Chunk, str]]) -> None:
        gap = gap.revised(type="gap", role="context", epistemic_status="missing", confidence="low")
        gap = gap.revised(expected_type=settings.core[0], gap_reason=reason)
        gaps.append(gap)
        relations.extend(
            Relation(source=gap.id, target=chunk.id, type="temporal", subtype=subtype)
            for chunk, subtype in related
            if "temporal" in settings.relations
        )

    for period, before, after in _silences(passages) if settings.silent_years else ():
        named = phrase("period", language, date=date_name(period, language))
        statement = capital(fill(frames["silence"][0], language, period=named)) + "."
        gap = Chunk(id=f"G{digest(str(period))[:8]}", time=str(period), statement=statement)
        add(gap, "silent_period", [(before, "after"), (after, "before")])
    if "time" in settings.required:
        dated = {p.source.file for p in passages if p.chunk.time or p.chunk.dating.reported}
        undated = [
            p.chunk for p in passages if p.source.file not in dated and p.chunk.role == "core"
        ]
        if undated:
            gap = Chunk(id="Gundated", statement=capital(frames["no_date"][0]) + ".")
            add(gap, "missing_date", [(chunk, "overlaps") for chunk in undated])
    return gaps, relations


def _silences(passages: list[Passage]) -> list[tuple[Moment, Chunk, Chunk]]:
    """Each run of years between two dated chunks in which no source places anything."""
    told: dict[int, Chunk] = {}
    mentioned: set[int] = set()
    for passage in passages:
        own = passage.chunk.moment
        if (
            own
            and own.years == 1
            and not (passage.leans and told and own.year < max(told))  # a flashback
            and (
                passage.chunk.phrasing.form != "message"
                or passage.chunk.dating.time_basis != "stated"
            )
        ):
            told.setdefault(own.year, passage.chunk)
        for moment in filter(None, (own, *passage.timing.resolved.values())):
            first, last = moment.first[0], moment.last[0]
            mentioned |= (
                set(range(first, last + 1)) if last - first <= LONG_RANGE else {first, last}
            )
    found, years = [], sorted(told)
    for start, end in pairwise(years):
        edges = [start, *sorted(mentioned & set(range(start + 1, end))), end]
        for a, b in pairwise(edges):
            if b - a > 1:
                period = Moment(a + 1, until=Moment(b - 1) if b - a > 2 else None)
                found.append((period, told[start], told[end]))
    return found
