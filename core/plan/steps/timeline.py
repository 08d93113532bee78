"""The rows of a timeline. A row's time is a claim about all that is in it, so it must be sure."""

from collections import Counter, defaultdict
from dataclasses import replace

from ...language.dates import find_dates
from ...language.lexicon import language
from ...language.moment import Moment, from_edtf
from ...sources.chunk import Chunk
from ...sources.materials import Materials
from ...sources.sections.selector import clock_time
from .strands import Strand

ASIDES = 1  # chunks with no time that a row may take along
FEW = 3  # months or years, which among days are only the background


class Timeline:
    def __init__(self, materials: Materials) -> None:
        self.materials, self.language = materials, language(materials.identity.language)
        told = [chunk for chunk in materials.chunks if chunk.evidence and chunk.moment]
        years = Counter(chunk.moment.year for chunk in told if chunk.moment)
        self._year = max(years, key=years.__getitem__, default=0)
        recorded = (clock_time(chunk) for chunk in told if chunk.phrasing.form != "message")
        self._hours = Counter(hour.cut("day") for hour in recorded if hour)  # by day
        self._dated = {c.moment.cut("day") for c in told if c.moment and c.is_dated}
        vague = sum(day.day is None for day in self._dated)
        self._goes_by_days = bool(self._hours) or vague < max(FEW, len(self._dated) / 2)
        days = [day for day in self._hours if self._is_known(day)]
        self._first = min((day.first for day in days), default=None)
        self._last = max((day.last for day in days), default=None)

    def is_a_precedent(self, part: Strand) -> bool:
        """It is of a time well before the year of which most is told."""
        moment = part.chunks[0].moment
        return moment is not None and moment.year < self._year - 1

    def time_of(self, part: Strand) -> Moment | None:
        """None for a story that runs on, or that tells of several days: prose does those better."""
        times = {chunk.id: self._own_time(chunk) for chunk in part.chunks}
        hours = (time for time in times.values() if time and time.hour is not None)
        time = next(hours, None) or times[part.chunks[0].id]
        if time is None:
            return None
        # Among the hours of its day it would stand first, whenever it happened.
        if time.hour is None and self._hours[time.cut("day")]:
            return None
        agreed = [chunk for chunk in part.chunks if chunk.id not in self.materials.disputes]
        asides = sum(times[chunk.id] is None for chunk in agreed)
        dates = (chunk.moment for chunk in agreed if chunk.is_dated and times[chunk.id] != time)
        strays = any(date and date.cut("day") != time.cut("day") for date in dates)
        return None if strays or asides > ASIDES else time

    def rows(self, parts: list[Strand]) -> list[Strand]:
        """What happened in one minute, or in one episode of a day, shares a row."""
        rows: dict[object, list[Strand]] = defaultdict(list)
        for part in parts:
            time = self.time_of(part) or _any_time(part)
            key = time.first if time and time.hour is not None else (part.origin, time)
            rows[key].append(replace(part, time=time))
        return [
            replace(row[0], chunks=[chunk for part in row for chunk in part.chunks])
            for row in rows.values()
        ]

    def _own_time(self, chunk: Chunk) -> Moment | None:
        """Its hour, or else a day that it gives for something that happened."""
        hour, moment = clock_time(chunk), chunk.moment
        if chunk.phrasing.form == "message" and chunk.dating.time_basis in {None, "stamp"}:
            hour = hour or _sent(chunk)
            if hour and self._first and self._last and not self._first <= hour.first <= self._last:
                return None  # talk on another day is about what happened, and no part of it
        if hour:
            return hour if chunk.is_dated or self._is_known(hour.cut("day")) else None
        if not (chunk.is_dated and moment) or chunk.is_to_come:
            return None
        if moment.day is None and self._goes_by_days:
            return None
        links = {date.link for date in find_dates(chunk.statement, self.language)}
        is_a_limit = not links.isdisjoint({"since", "until", "before"})
        return moment if chunk.type == "event" and not is_a_limit else None

    def _is_known(self, day: Moment) -> bool:
        """A lone hour may only have borrowed the day on which it was written down."""
        return day in self._dated or self._hours[day] != 1


def _sent(chunk: Chunk) -> Moment | None:
    sent = from_edtf(chunk.dating.reported) if chunk.dating.reported else None
    return sent if sent and sent.hour is not None else None


def _any_time(part: Strand) -> Moment | None:
    """For what its source or the structure puts in a table, however vague its date."""
    first = part.chunks[0]
    return clock_time(first) or (first.moment if first.is_dated else None)
