"""The years that the sources write out, which every guess at a missing one is held against."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from ...language.dates import DateMention
from ...language.moment import Moment
from .mentions import Mention

MOST = 0.6  # of the dated months: a story with so many in one year or month is about that one
FAR = 60  # years from any that is surely one, beyond which a bare number may be a count
USUAL_CENTURY = 50  # years by which another must fit better, for a date in figures such as 14/3/21


class Calendar:
    def __init__(self, mentions: Iterable[Mention]) -> None:
        self.years: set[int] = set()
        self.months: Counter[tuple[int, int]] = Counter()
        self.days: dict[tuple[int | None, int | None], set[int]] = defaultdict(set)
        for date in (mention.date for mention in mentions):
            if not date or date.year is None or date.two_digits or date.bare:
                continue
            self.years.add(date.year)
            if date.month:
                self.months[date.year, date.month] += 1
            if date.month and date.day:
                self.days[date.month, date.day].add(date.year)
        self._busy = Counter(year for year, _ in self.months.elements())
        self._most = max(self._busy.values(), default=0)

    def add(self, written: Moment) -> None:
        """A source's own date tells of its year as a date in its words would."""
        self.years.add(written.year)
        self._busy[written.year] += 1
        self._most = max(self._most, self._busy[written.year])

    @property
    def home_year(self) -> int | None:
        if self._most >= MOST * self._busy.total() > 0:
            return self._busy.most_common(1)[0][0]
        return next(iter(self.years)) if len(self.years) == 1 else None

    @property
    def home_month(self) -> Moment | None:
        for month, count in self.months.most_common(1):
            if count >= MOST * self.months.total():
                return Moment(*month)
        return None

    def quietness(self, year: int) -> float:
        """0 for the year in which the story names most months, and more for a quieter one."""
        return math.log((self._most + 1) / (self._busy[year] + 1))

    def distance(self, year: int) -> int:
        return min((abs(year - known) for known in self.years), default=0)

    def century(self, date: DateMention, written: Moment | None, last: int) -> int:
        """In a letter of 1921, "14/3/21" is not in 2021, nor "'98" in 1998."""
        usual = date.year or 0
        years = range(usual + 100, usual - 1000, -100)
        possible = [year for year in years if not written or year <= written.year + 10]
        bonus = USUAL_CENTURY if date.day else 1

        def misfit(year: int) -> float:
            """Where the sources span two centuries, the `last` year that this one named decides."""
            stride = abs(year - last) / 4 if last > 1 and not date.day else 0
            return self.distance(year) - bonus * (year == usual) + stride

        return min(possible, key=misfit, default=usual)
