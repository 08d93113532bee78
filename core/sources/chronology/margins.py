"""The times that headings and stamps set for what stands under them."""

from collections.abc import Sequence
from dataclasses import replace

from ...ingest.document import Block
from ...language.dates import find_dates
from ...language.timeline import read_date
from ..passage import DATE_LINE, Marker
from ..revisable import Revisable
from .mentions import Item, key_of
from .stamps import dates_its_events, is_an_hour, is_past_midnight, is_rough, sets_the_time
from .story import Story, Time


class Margins:
    """Attributes:
    block: The one last entered.
    entry: The time on that row, message or list item.
    hour: That of a heading which is only a time, as in a timeline.
        holds: The heading says when this block's events happened, and not only where they belong.
    """

    def __init__(self, items: Sequence[Item], story: Story) -> None:
        self.story, self.language = story, story.language
        self.block: Block | None = None
        self.entry: Time | None = None
        self.hour: Time | None = None
        self.holds = False
        self._headings: list[tuple[Marker, Time]] = []
        self._day: Time | None = None  # the last that an entry or a heading gave
        self._is_new = False  # no block has stood under the last heading yet
        markers = (item for item in items if isinstance(item, Marker))
        self._is_a_timeline = sum(is_an_hour(marker, self.language) for marker in markers) > 1

    @property
    def heading(self) -> Time | None:
        return self._headings[-1][1] if self._headings else None

    @property
    def in_a_day(self) -> bool:
        return bool(self.heading and self.heading.moment.day)

    def mark(self, marker: Marker, at: Time | None) -> Time | None:
        """Returns the time that the heading names. `at` is where the story stands."""
        self._headings = [heading for heading in self._headings if heading[0].level < marker.level]
        time = self._read(marker, marker.text, at, self.hour)
        if time and sets_the_time(marker, self.language):
            self._headings.append((marker, time))
        timed = self._is_a_timeline and time and time.moment.hour is not None
        self.hour = time if timed and is_an_hour(marker, self.language) else None
        self._is_new, self._day = True, time or self._day
        return time

    def enter(self, passage: Revisable, at: Time | None) -> Time | None:
        """Returns the time of the block that the passage opens."""
        text = passage.block.stamp or passage.layout.label
        time = self._read(passage, text, at, self.entry) if text else None
        if not time and text.isdigit() and (year := read_date(text, self.language)):
            time = Time(year)
        if self._is_new and not text:
            time = self.hour  # the heading stamps its first block
        if over := self._headings[-1][0] if self._headings else None:
            has_lapsed = over.level == DATE_LINE and not self._is_new
            self.holds = not has_lapsed and dates_its_events(over, self.language)
        in_a_row = passage.block.kind == "row"
        if time and in_a_row and is_rough(text, self.language, one_day=passage.layout.from_header):
            time = replace(time, sure=False)  # "before 1950" says more than a moment can
        # When people chat of other years, the minute of each remark says nothing.
        is_idle = bool(passage.block.speaker) and self.story.names_years
        if text and not (time and time.sure) and not is_idle:
            passage.learn(extra=(("", text.rstrip(":.–—- ")), *passage.layout.extra))
        self.block, self.entry, self._day = passage.block, time, time or self._day
        self._is_new = False
        return time

    def _read(self, item: Item, text: str, at: Time | None, last: Time | None) -> Time | None:
        """A bare hour belongs to the day of the entries around it, whatever they speak of."""
        dates, time = find_dates(text, self.language), None
        only_hours = all(date.is_clock for date in dates)
        written = self.story.written and Time(self.story.written)
        for date in sorted(dates, key=lambda date: (date.is_clock, date.year is None)):
            if time is None or date.is_clock:
                near = time or self._day or at or self.heading or written
                if near and only_hours:  # a log of "8-9 May" begins on the 8th
                    near = replace(near, moment=replace(near.moment, until=None))
                now = written if date.deictic else None
                key = key_of(item, date, margin=True)
                time = self.story.resolve(key, date, text, near, now) or time
        if time and last and only_hours and is_past_midnight(time.moment, last.moment):
            return replace(time, moment=time.moment.shifted(days=1))
        return time
