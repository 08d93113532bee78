"""The years that the sources write out, which every guess at a missing one is held against."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ...language.dates import DateMention
from ...language.moment import Moment
from .mentions import Mention

MOST = 0.6  # of the dated months: a story with so many in one year is about that one
FAR = 60  # years from any that is surely one, beyond which a bare number may be a count
USUAL_CENTURY = 50  # years by which another must fit better, for a date in figures such as 14/3/21


class Calendar:
    def __init__(self, mentions: Iterable[Mention]) -> None:
        self.years: set[int] = set()
        self._busy = Counter[int]()  # by year, the months that are named
        self.days: dict[tuple[int | None, int | None], set[int]] = defaultdict(set)
        for date in (mention.date for mention in mentions):
            if not date or date.year is None or date.two_digits or date.bare:
                continue
            self.years.add(date.year)
            if date.month:
                self._busy[date.year] += 1
            if date.month and date.day:
                self.days[date.month, date.day].add(date.year)

    def add(self, written: Moment) -> None:
        """A source's own date tells of its year as a date in its words would."""
        self.years.add(written.year)
        self._busy[written.year] += 1

    @property
    def home_year(self) -> int | None:
        busiest = self._busy.most_common(1)
        return next((year for year, count in busiest if count >= MOST * self._busy.total()), None)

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
