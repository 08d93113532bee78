"""A duration, worked out by code from the chunks that give its two ends."""

from dataclasses import replace
from datetime import datetime
from itertools import product

from ...cartridge.settings import Cue
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.meanings import SURE
from ...language.moment import Moment
from ...language.phrasebook import date_name, phrase, zoned_clock
from ...language.structure_words import caption
from ..chunk import Caveats, Chunk, Making
from ..materials import Conflict, Source
from .cues import has_cue
from .selector import clock_time

LONGEST = 31 * 24 * 60  # minutes; ends further apart hardly belong to one happening
HALF_A_DAY = 12 * 60
FAINT = 0.15  # a sentence with its own two hours is long, which weakens its score


def minutes_between(start: Moment, end: Moment) -> int:
    if not (start.zone and end.zone):  # an hour with no zone is read on the other's clock
        start, end = replace(start, zone=""), replace(end, zone="")
    # The calendar repeats every 400 years, which brings any year within datetime's range.
    shift = 2000 - start.year // 400 * 400
    if abs(end.year - start.year) > 1:
        return (end.year - start.year) * 366 * 24 * 60
    a, b = (datetime(m.first[0] + shift, *m.first[1:]) for m in (start, end))
    return int((b - a).total_seconds()) // 60


def in_words(minutes: int, language: Language) -> str:
    counts = {"days": minutes // 1440, "hours": minutes // 60 % 24, "minutes": minutes % 60}
    names = language.data("structure")["phrases"]
    parts = [f"{count} {names[unit][count != 1]}" for unit, count in counts.items() if count]
    return f" {phrase('and', language)} ".join(parts) if len(parts) < 3 else " ".join(parts)


def lengths(computed: Chunk, chunks: dict[str, Chunk], language: Language) -> list[str]:
    """Its operands come in pairs, a start and an end for each version."""
    ends = [chunks[name] for name in computed.making.operands if name in chunks]
    if len(ends) == 1 and (hours := _hours(ends[0], language)):  # one chunk gives both
        return [in_words(_minutes(*hours), language)]
    pairs = zip(ends[::2], ends[1::2], strict=False)
    return [in_words(_span(start, end), language) for start, end in pairs]


def _hours(chunk: Chunk, language: Language) -> tuple[Moment, Moment] | None:
    """The ends of "between 09:10 and 09:42", on no day in particular."""
    for start in find_dates(chunk.statement, language):
        end = start.until
        if end and start.hour is not None and end.hour is not None and not (start.day or end.day):
            first, last = (
                Moment(2000, 1, 1, hour=at.hour, minute=at.minute, zone=at.zone or end.zone)
                for at in (start, end)
            )
            return first, last
    return None


def _minutes(start: Moment, end: Moment) -> int:
    return minutes_between(start, end) % (24 * 60)  # it may run past midnight


class Durations:
    def __init__(
        self,
        chunks: dict[str, Chunk],
        conflicts: list[Conflict],
        sources: dict[str, Source],
        language: Language,
    ) -> None:
        self.chunks, self.sources, self.language = chunks, sources, language
        self._rivals: dict[str, list[str]] = {}
        for conflict in (c for c in conflicts if c.field in {"time", "date"}):
            names = [version.chunk for version in conflict.values]
            if conflict.status != "dismissed":
                standing = [conflict.chosen] if conflict.chosen else names
                self._rivals |= dict.fromkeys(names, standing)

    def between(self, opening: Cue, closing: Cue, name: str) -> Chunk | None:
        """From the first opening to the first closing after it, once for each disputed hour."""
        if stated := self._from_a_range(opening, name):
            return stated
        # A log may show the harm, and never say what broke.
        logged = (c for c in self._cued("impact") if c.phrasing.form == "entry")
        starts = self._cued(opening) or [c for c in logged if opening == "onset"]
        if not starts:
            return None
        later = (c for c in self._cued(closing) if 0 < _span(starts[0], c) <= LONGEST)
        if (end := next(later, None)) is None:
            return None
        ends = product(self._versions(starts[0]), self._versions(end))
        pairs = list(
            {(_moment(a), _moment(b)): (a, b) for a, b in ends if _span(a, b) > 0}.values()
        )
        if not pairs or self._began_sooner(opening, [start for start, _ in pairs]):
            return None
        used = [chunk for pair in pairs for chunk in pair]
        sure = len(pairs) == 1 and all(chunk.epistemic_status == "factual" for chunk in used)
        return Chunk(
            id=name,
            type="data",
            statement=self._statement(pairs, sure),
            making=Making(operands=tuple(chunk.id for chunk in used)),
            evidence=list({chunk.id: chunk.evidence[0] for chunk in used}.values()),
            epistemic_status="factual" if sure else "uncertain",
            caveats=Caveats(doubt="contested" if len(pairs) > 1 else None),
        )

    def _began_sooner(self, opening: Cue, starts: list[Chunk]) -> bool:
        """A passage with no day of its own names an hour shortly before them all."""
        first = min(map(_moment, starts), key=lambda moment: moment.first)
        dates = (
            date
            for chunk in self.chunks.values()
            if not _has_hour(chunk) and has_cue(chunk, opening, self.language)
            for date in find_dates(chunk.statement, self.language)
        )
        hours = (replace(first, hour=d.hour, minute=d.minute) for d in dates if d.hour is not None)
        return any(0 < _minutes(hour, first) < HALF_A_DAY for hour in hours)

    def _from_a_range(self, opening: Cue, name: str) -> Chunk | None:
        """ "It was down between 09:10 and 09:42", if no source doubts it or times it otherwise."""
        found = {
            hours: chunk
            for chunk in self.chunks.values()
            if any(has_cue(chunk, cue, self.language, FAINT) for cue in (opening, "overview"))
            if (hours := _hours(chunk, self.language)) and _minutes(*hours)
        }
        if len(found) != 1:
            return None
        [(hours, chunk)] = found.items()
        if chunk.epistemic_status != "factual" or chunk.id in self._rivals:
            return None
        length = in_words(_minutes(*hours), self.language)
        if any(date.approximate for date in find_dates(chunk.statement, self.language)):
            length = caption("about", self.language, length=length)
        start, end = map(zoned_clock, hours)
        return Chunk(
            id=name,
            type="data",
            statement=caption("duration", self.language, start=start, end=end, length=length),
            making=Making(operands=(chunk.id,)),
            evidence=chunk.evidence[:1],
        )

    def _cued(self, cue: Cue) -> list[Chunk]:
        negation = self.language.cue("negation")
        found = [
            chunk
            for chunk in self.chunks.values()
            if _has_hour(chunk)
            and has_cue(chunk, cue, self.language)
            and not negation.search(chunk.statement)
            and not self.language.cue("future").search(chunk.statement)
        ]
        if cue == "recovery":  # a doubtful one, being earlier, would cut the time short
            found = [chunk for chunk in found if has_cue(chunk, cue, self.language, SURE)] or found
        exact = [chunk for chunk in found if clock_time(chunk) == chunk.moment]
        return sorted(exact or found, key=lambda chunk: _moment(chunk).first)

    def _versions(self, chunk: Chunk) -> list[Chunk]:
        rivals = (self.chunks[name] for name in self._rivals.get(chunk.id, [chunk.id]))
        return sorted(filter(_has_hour, rivals), key=lambda rival: _moment(rival).first)

    def _statement(self, pairs: list[tuple[Chunk, Chunk]], sure: bool) -> str:
        versions = []
        for start, end in pairs:
            a, b = _moment(start), _moment(end)
            one_day = a.cut("day") == b.cut("day")
            first, last = (
                zoned_clock(m) if one_day else f"{date_name(m, self.language)}, {zoned_clock(m)}"
                for m in (a, b)
            )
            length = in_words(_span(start, end), self.language)
            if self._is_rough(start) or self._is_rough(end):
                length = caption("about", self.language, length=length)
            if sure:
                return caption("duration", self.language, start=first, end=last, length=length)
            doubted = [c for c in (start, end) if c.epistemic_status != "factual"] or [start]
            source = ", ".join(dict.fromkeys(self.sources[c.source].label for c in doubted))
            slots = {"start": first, "end": last, "length": length, "source": source}
            versions.append(caption("duration_version", self.language, **slots))
        joined = f"; {caption('either', self.language)} ".join(versions)
        frame = "duration_disputed" if len(versions) > 1 else "duration_unsure"
        return caption(frame, self.language, versions=joined)

    def _is_rough(self, chunk: Chunk) -> bool:
        """Its hour is given as approximate, or is only that of the message which told it."""
        dates = find_dates(chunk.statement, self.language)
        return clock_time(chunk) != chunk.moment or any(date.approximate for date in dates)


def _has_hour(chunk: Chunk) -> bool:
    return clock_time(chunk) is not None


def _moment(chunk: Chunk) -> Moment:
    return clock_time(chunk) or Moment(0)


def _span(start: Chunk, end: Chunk) -> int:
    return minutes_between(_moment(start), _moment(end))
