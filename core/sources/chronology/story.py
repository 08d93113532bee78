"""What is settled about a source's dates before any passage is dated."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median

from ...ingest.document import Document
from ...language.dates import DateMention, find_dates
from ...language.lexicon import Language
from ...language.moment import Moment
from ...language.timeline import read_date, resolve
from ..materials import Source
from ..passage import Passage
from .calendar import FAR, Calendar
from .mentions import (
    PARAGRAPH,
    SENTENCE,
    SOURCE,
    Item,
    Key,
    Mention,
    in_full,
    key_of,
    list_mentions,
)
from .tense import is_either_winter, may_be_a_count
from .years import YearChoice, choose_years

LONG_AGO = 10  # years


@dataclass(frozen=True, slots=True)
class Time:
    """A guess places a passage, and is never written."""

    moment: Moment
    sure: bool = True


@dataclass
class Story:
    """Attributes:
    written: The source's own date.
    order: Of day and month in a numeric date, if that is known.
    steady: The source tells one event, so a day holds until another is named.
    recalls: It looks back on times long before it was written.
    is_late: Most years that the sources give lie long before it.
    guesses: Short years whose century or era is only the likeliest.
    counts: Numbers that look like years and are not.
    ambiguous: A numeric date whose day and month could swap, if nothing settles the order.
    """

    language: Language
    written: Moment | None
    order: str | None
    zone: str
    mentions: list[Mention]
    steady: bool = False
    recalls: bool = False
    is_late: bool = False
    guesses: set[Key] = field(default_factory=set)
    counts: set[Key] = field(default_factory=set)
    choices: dict[Key, YearChoice] = field(default_factory=dict)
    ambiguous: str = ""

    @classmethod
    def of(
        cls,
        document: Document,
        source: Source,
        items: Sequence[Item],
        language: Language,
        corrected: Mapping[str, Moment | None],
    ) -> "Story":
        mentions = list_mentions(items, language, corrected)
        orders = {m.date.order for m in mentions if m.date and m.date.order}
        zoned = find_dates(f"00:00 {document.zone}", language) if document.zone else []
        return cls(
            language,
            written=read_date(source.date, language) if source.date else None,
            order=source.date_order or (orders.pop() if len(orders) == 1 else None),
            zone=zoned[0].zone if zoned and not source.zone else "",
            mentions=mentions,
        )

    def settle(self, document: Document, items: Sequence[Item], calendar: Calendar) -> None:
        """Choose its years, in the light of all the sources."""
        passages = [item for item in items if isinstance(item, Passage)]
        self.counts = {
            key_of(passage, date)
            for passage in passages
            for date in passage.sentence.dates
            if date.bare
            and calendar.distance(date.year or 0) > FAR
            and may_be_a_count(date, passage.sentence)
        }
        self.mentions = [mention for mention in self.mentions if mention.key not in self.counts]
        self._complete_short_years(calendar, typed_today=document.form == "chat")
        remembers = any(passage.sentence.cues("memory") for passage in passages)
        looks_back, now = self._looks_back(1 if remembers else 2)
        years = calendar.years
        self.is_late = bool(now and len(years) > 3 and median(years) <= now - LONG_AGO)
        # A chat that gives no years looks back if all the sources together do.
        self.recalls = looks_back or (document.form == "chat" and self.is_late)
        self.choices = choose_years(self.mentions, calendar, self.written, self.recalls)
        told = [m.date.year for m in self.mentions if m.date and not self.choices[m.key].passing]
        self.steady = len(set(told) - {None}) < 2 and document.form != "letter" and not self.recalls
        is_anchored = any(m.margin and self._is_borne_out(m, calendar) for m in self.mentions)
        if not (self.written or is_anchored or any(year is not None for year in told)):
            self.choices = {key: replace(c, sure=False) for key, c in self.choices.items()}
        elif not self.written and self.names_years:
            for key in self._lent_by_a_bare_year(calendar):
                self.choices[key] = replace(self.choices[key], sure=False)

    @cached_property
    def names_years(self) -> bool:
        """More than one, if only in passing."""
        return len({m.date.year for m in self.mentions if m.date} - {None}) > 1

    def _is_borne_out(self, mention: Mention, calendar: Calendar) -> bool:
        """Its day is written out somewhere with the year chosen for it."""
        date, year = mention.date, self.choices[mention.key].year
        return date is not None and year in calendar.days.get((date.month, date.day), ())

    def _lent_by_a_bare_year(self, calendar: Calendar) -> Iterator[Key]:
        """ "In 1990" says little of a day in a later sentence, or a month in a later paragraph."""
        is_bare, shares = False, SENTENCE
        has_margins = any(m.margin and m.date and m.date.year for m in self.mentions)
        for mention in self.mentions:
            date, shares = mention.date, max(shares, mention.shares)
            if date and date.year is not None:
                is_bare, shares = not (date.month or date.season or mention.margin), SENTENCE
            elif date and date.month and is_bare and not (date.offset or mention.period):
                is_borne_out = self._is_borne_out(mention, calendar)
                goes_on = has_margins if mention.margin else date.lead == 0  # "On 29 May he sailed"
                if shares >= (PARAGRAPH if date.day else SOURCE) and not (is_borne_out or goes_on):
                    yield mention.key

    def _complete_short_years(self, calendar: Calendar, typed_today: bool) -> None:
        """Give "'51" its century, and "in 216" after "in 218 BC" its era."""
        last = 1
        for mention in self.mentions:
            date = mention.date
            if not date or date.year is None:
                continue
            year = date.year
            if date.two_digits and not (typed_today and mention.margin):
                year = calendar.century(date, self.written, last)
                if not date.day and (not calendar.years or calendar.distance(year) > FAR / 2):
                    self.guesses.add(mention.key)
            elif date.bare and last <= 0 < year < 1000:
                step = 1 - year - last
                year = 1 - year if max(step, -3 * step) < year - last else year
            if year <= 0 < date.year:
                self.guesses.add(mention.key)
            if year != date.year:
                mention.date = in_full(date, year)
            last = year

    def _looks_back(self, enough: int) -> tuple[bool, int | None]:
        """More of its dates lie long before the day of writing than count from that day.

        With it comes the year in which it was last written.
        """
        now, old, recent = self.written and self.written.year, 0, 0
        for mention in self.mentions:
            if not (date := mention.date):
                continue
            if mention.margin:
                now = date.year if date.day and date.year else now
            elif date.year is None:
                recent += date.deictic or date.weekday is not None
            elif now and mention.own:
                old += date.year <= now - LONG_AGO
                recent += date.year >= now - 1
        return old >= enough and old > recent, now

    def is_passing(self, key: Key) -> bool:
        return key in self.choices and self.choices[key].passing

    def resolve(
        self,
        key: Key,
        date: DateMention,
        text: str,
        near: Time | None,
        now: Time | None = None,
        coming: bool = False,
    ) -> Time | None:
        """A year is the one chosen. A day or a weekday counts from `now`, or else from `near`."""
        choice, anchor = self.choices.get(key), now or near
        if is_either_winter(date):
            date = replace(date, season=None)
        names_a_year = date.year is not None or date.month or date.season or date.unit == "year"
        if date.deictic or not names_a_year:
            sure = anchor is not None and anchor.sure
        elif choice is None or choice.year is None:
            return None
        else:
            sure = (choice.sure or date.year is not None) and key not in self.guesses
            sure = sure and (date.offset is None or not anchor or anchor.sure)
            date = in_full(date, choice.year)
        if date.swappable and self.order == "mdy":
            date = replace(date, day=date.month, month=date.day)
        elif date.swappable and self.order != "dmy":
            if self.order is None:
                self.ambiguous = self.ambiguous or text[date.start : date.end]
            return Time(Moment(date.year)) if date.year else None
        story = near.moment if near and not now else None
        moment = resolve(date, self.language, story, now and now.moment, coming)
        if moment and moment.hour is not None and not moment.zone:
            moment = replace(moment, zone=self.zone)
        return Time(moment, sure) if moment else None
