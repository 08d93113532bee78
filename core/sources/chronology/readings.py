"""The ways to read one mention of time, each with its cost.

A cost is how much the reading would surprise someone who has followed the story so far: about 1
for what is unremarkable, and 5 for what is hard to believe.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from ...language.dates import DateMention
from ...language.moment import SEASON_MONTHS, Moment, is_day
from .calendar import Calendar
from .mentions import SENTENCE, SOURCE, Mention

Span = tuple[int, int]  # the first and last month, counted from January of the year 0
LEAP = 5.0  # to a year that nothing nearby names


class Standpoint(NamedTuple):
    """Where a reader stands: in the story, in a digression from it, and under a margin.

    `glances` says that the digression was no more than a mention, as in "the journey of 1909".
    """

    story: Span | None = None
    digression: Span | None = None
    glances: bool = False
    margin: Span | None = None


class DateReading(NamedTuple):
    cost: float
    place: Standpoint
    year: int | None = None
    passing: bool = False


class DateReader:
    def __init__(
        self, mentions: Sequence[Mention], calendar: Calendar, written: Moment | None, recalls: bool
    ) -> None:
        self.calendar, self.recalls = calendar, recalls
        self.written = written and (_month(written.first), _month(written.last))
        # A history that strides over centuries is not digressing each time it does so.
        years = [m.date.year for m in mentions if m.date]
        named = [year for year in years if year is not None]
        strides = [abs(b - a) for a, b in pairwise(named)] + [0] * (len(years) - len(named))
        self.near = 12 * (25 + 5 * median_low(strides or [0]))
        self.next_year: list[int | None] = []
        year = None
        for mention in reversed(mentions):
            if mention.date and mention.date.year is not None:
                year = mention.date.year if mention.date.month or mention.date.season else None
            self.next_year.append(year)
        self.next_year.reverse()

    def read(self, mention: Mention, index: int, place: Standpoint) -> list[DateReading]:
        date = mention.date
        if date is None:
            return [DateReading(0, place._replace(margin=None))]
        counts_on = place.glances and date.offset is not None
        if mention.shares == SOURCE and not counts_on:
            place = Standpoint(place.story, margin=place.margin)
        if date.year is not None:
            found = self._named(mention, date, place, _span(date, date.year, mention.months))
        elif date.offset is not None:
            found = self._counted(mention, date, place)
        elif date.month or date.season:
            found = self._partial(mention, date, place, self.next_year[index])
        else:
            found = ()
        return list(found) or [DateReading(LEAP, place)]  # or a path could save by dating nothing

    def _now(self, mention: Mention, place: Standpoint) -> Span | None:
        return place.margin if mention.in_an_entry and not mention.margin else self.written

    def _named(
        self, mention: Mention, date: DateMention, place: Standpoint, span: Span
    ) -> Iterator[DateReading]:
        """The story goes to a time that the words give, or it stays where it is."""
        year = span[0] // 12 if date.year is None else date.year
        cost = self._jump(place.story, span, mention)
        ahead = span[1] - place.story[1] if place.story else 0
        if mention.margin or mention.fixed:
            yield DateReading(cost, _moved(mention, place, span), year)
        elif not mention.own:
            yield DateReading(
                cost + (0.6 if 0 <= ahead <= 18 else 1.5), _moved(mention, place, span), year
            )
            aside = place if mention.shares == SENTENCE else _aside(place, span, glances=True)
            yield DateReading(0, aside, year, passing=True)
        else:
            yield DateReading(cost, _moved(mention, place, span), year)
            of_a_thing = date.link in {"of", ""} and date.lead > 0  # "the storm of 1871"
            cost = 1.5 if of_a_thing else 3.5 + (date.lead == 0) + 1.5 * mention.goes_on
            if (mention.hindsight and ahead >= 0) or (date.offset or 0) < 0:
                cost = 1.0
            cost += bool(date.month) + bool(date.day)
            yield DateReading(cost, _aside(place, span), year, passing=True)

    def _jump(self, story: Span | None, span: Span, mention: Mention) -> float:
        """To a time that the writer names in full. Stories move forward, and seldom far."""
        if story is None:
            return 0.0
        ahead, back = max(0, span[0] - story[1]), max(0, story[0] - span[1])
        cost = min(1.2, 0.3 * math.log1p(ahead))
        if back:
            cost = (0.6 if mention.shares == SOURCE else 1.2) + min(1.6, 0.5 * math.log1p(back))
        return cost + min(6.0, 2.5 * math.log(max(1.0, (ahead + back) / self.near)))

    def _counted(
        self, mention: Mention, date: DateMention, place: Standpoint
    ) -> Iterator[DateReading]:
        """ "The next year" and "last May". Days and weeks leave the story about where it is."""
        now = self._now(mention, place)
        if date.deictic and now:
            anchors = [(0.0, now, False)]
        else:
            anchors = (
                [] if date.deictic and (date.offset or 0) < 0 else list(_anchors(mention, place))
            )
        for cost, anchor, digresses in anchors:
            span = _count(date, anchor, mention.months)
            if (digresses and not place.glances) or (date.deictic and date.unit == "year" and now):
                yield DateReading(cost, _aside(place, span), span[0] // 12, passing=True)
            else:
                for reading in self._named(mention, date, place, span):
                    yield reading._replace(cost=cost + reading.cost)

    def _partial(
        self, mention: Mention, date: DateMention, place: Standpoint, next_year: int | None
    ) -> Iterator[DateReading]:
        """A month or a season, which may go on from the story or count from the day of writing."""
        now, options = self._now(mention, place), list[tuple[float, int, bool]]()
        base = self._from_now(mention, date, place, now) if now else 0.0
        for cost, anchor, digresses in _anchors(mention, place):
            if now and anchor == now and not mention.margin:
                continue  # the story has not left the day of writing
            cost += 1.5 * bool(now and not base and not mention.margin)
            for year in range(anchor[0] // 12 - 1, min(anchor[1], anchor[0] + 120) // 12 + 2):
                drift = self._drift(anchor, _span(date, year), mention)
                options.append((cost + drift, year, digresses))
        for year in range(now[0] // 12 - 1, now[1] // 12 + 2) if now else ():
            assert now
            options.append((base + _from_the_day(now, _span(date, year), mention), year, False))
        twins = self.calendar.days.get((date.month, date.day), set())
        named = {mention.period, self.calendar.home_year, *sorted(twins)[:3], next_year}
        named.add(next_year and next_year - 1)
        for year in sorted(year for year in named if year is not None):
            options.append((LEAP * bool(now or place.story), year, False))

        for cost, year, digresses in options:
            span = _span(date, year)
            if date.day and not is_day(year, date.month, date.day):
                continue
            cost += 3.0 * _is_another_weekday(date, year) - 1.0 * (year in twins)
            cost += 2.5 * (mention.period not in {None, year})
            cost += 3.0 * bool(now and mention.direction == "past" and span[0] > now[1] + 1)
            if digresses:
                yield DateReading(cost, _aside(place, span), year, passing=True)
                continue
            yield DateReading(cost, _moved(mention, place, span), year)
            if place.story and not (mention.own or mention.margin):
                yield DateReading(cost + 0.3, place, year, passing=True)

    def _from_now(self, mention: Mention, date: DateMention, place: Standpoint, now: Span) -> float:
        """The cost of leaving the story for the time of writing."""
        anchor = (not place.glances and place.digression) or place.story
        if mention.margin and place.margin:
            return LEAP
        if anchor is None or abs(anchor[0] - now[0]) <= 12 or mention.direction == "coming":
            return 0.0
        if date.day and date.month and (now[0] - date.month + 1) % 12 <= 2:
            return 0.0 if mention.shares != SENTENCE and not self.recalls else 1.5
        return (3.5, 2.5, 0.0)[mention.shares] + 2.5 * self.recalls

    def _drift(self, anchor: Span, span: Span, mention: Mention) -> float:
        """To a month whose year goes unsaid. Writers tend to say so when the year changes."""
        ahead, back = max(0, span[0] - anchor[1]), max(0, anchor[0] - span[1])
        cost = 0.25 * ahead + 2.0 * (ahead > 11)
        if back:
            slope = 0.3 if mention.shares == SOURCE and not mention.margin else 0.45
            cost = 0.5 + slope * back + 3.0 * (mention.direction == "coming")
        year = span[0] // 12
        vague = anchor[1] - anchor[0] >= 6
        if not anchor[0] // 12 <= year <= anchor[1] // 12:
            cost += 2.0 if vague else 0.0 if mention.margin else 0.8
        exact = mention.date is not None and mention.date.day is not None
        return cost + vague * (1.8 if exact else 1.2)  # a year alone says little of any one day


def _anchors(mention: Mention, place: Standpoint) -> Iterator[tuple[float, Span, bool]]:
    """What a mention may count from, at what cost, and whether that is a digression."""
    if mention.margin and place.margin:
        yield 0.0, place.margin, False
        return
    counted = mention.date is not None and mention.date.offset is not None
    story, digression, leaves = place.story, place.digression, 0.0
    if digression and not place.glances:
        yield 0.0 if counted else 0.7, digression, True
        leaves = 2.0
    elif digression:
        # After "until Susan was born in 1953", "two years later" counts from 1953.
        later = story is None or digression > story
        yield (0.0 if later else 0.5) if counted else 2.0, digression, True
        leaves = 1.5 * (counted and later)
    if story:
        yield leaves, story, False


def _aside(place: Standpoint, span: Span, glances: bool = False) -> Standpoint:
    return place._replace(digression=span, glances=glances)


def _from_the_day(now: Span, span: Span, mention: Mention) -> float:
    """A letter's "in May" is the last May or the next, as its tense says.

    The tagger can mistake a tense, so that alone never makes a date eleven months away sure.
    """
    ahead, back = max(0, span[0] - now[1]), max(0, now[0] - span[1])
    against = (ahead and mention.direction == "past") or (back and mention.direction == "coming")
    return 0.1 * (ahead + back) + 1.3 * bool(against) + 2.0 * (ahead + back > 11)


def _moved(mention: Mention, place: Standpoint, span: Span) -> Standpoint:
    story = place.story
    if story and span[1] - span[0] == 11 and span[0] <= story[0] <= story[1] <= span[1]:
        span = span if mention.margin else (story[0], span[1])  # the year is named once more
    return Standpoint(span, margin=span if mention.margin else place.margin)


def _month(instant: tuple[int, ...]) -> int:
    return instant[0] * 12 + instant[1] - 1


def _span(date: DateMention, year: int, months: tuple[int, int] = (1, 12)) -> Span:
    """Of a stretch with both its years, the end: the story goes on from there."""
    if date.until and date.until.year is not None and date.year is not None:
        return _span(replace(date.until, until=None), date.until.year)
    if date.month:
        months = date.month, date.month
    elif date.season:
        months = SEASON_MONTHS[date.season][0], SEASON_MONTHS[date.season][1] - 1
    return year * 12 + months[0] - 1, (year + date.years - 1) * 12 + months[1] - 1


def _count(date: DateMention, anchor: Span, months: tuple[int, int]) -> Span:
    steps, year = date.offset or 0, anchor[0] // 12
    if date.unit == "year":
        return _span(date, year + steps, months)
    if date.unit == "month":
        return anchor[0] + steps, anchor[1] + steps
    if not (date.month or date.season):
        return anchor
    first, last = _span(date, year)
    passed = first <= anchor[1] if steps > 0 else last >= anchor[0]
    return _span(date, year + steps * passed)


def _is_another_weekday(date: DateMention, year: int) -> bool:
    if date.weekday is None or not date.day:
        return False
    day = Moment(year, date.month, date.day)
    return date.weekday not in {day.weekday(julian=False), day.weekday(julian=year < 1753)}
