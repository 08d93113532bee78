"""Give each passage its time: stated, counted from an earlier one, or set by a heading."""

from dataclasses import replace

from ..language.dates import DateMention, find_dates
from ..language.lexicon import Language
from ..language.moment import Moment, from_edtf
from ..language.syntax import Token
from ..language.timeline import read_date, resolve, with_clock
from .brackets import brackets, within
from .corrections import CorrectChunk, Corrections
from .document import Document
from .materials import Basis, Source
from .passage import Marker, Passage
from .tense import (
    dates_the_clause,
    is_yet_to_come,
    last_in_a_series,
    looks_elsewhere,
    moves_the_story,
    rank,
    shares_its_date,
    tells_the_present,
)

REACH = 3  # passages over which a date in running prose is still taken to hold


class Clock:
    """Follows one document from top to bottom.

    Attributes:
        ambiguous: A numeric date whose day and month could swap, if nothing settles the order.
    """

    def __init__(
        self,
        document: Document,
        source: Source,
        items: list[Passage | Marker],
        language: Language,
        story: Moment | None = None,
    ) -> None:
        self.language, self.document = language, document
        self.written = read_date(source.date, language) if source.date else None
        self.ambiguous = ""
        self._headings: list[tuple[int, Moment]] = []
        self._story = story
        self._entry_day: Moment | None = None
        self._spoken: Moment | None = None
        self._part: int | None = None
        self._reach = 0
        self._brackets = brackets([item for item in items if isinstance(item, Passage)])
        self._entry: tuple[object, Moment | None] = (None, None)
        found = find_dates(f"00:00 {document.zone}", language) if document.zone else []
        self._zone = found[0].zone if found else ""
        shown = {m.order for item in items for m in _mentions(item, language) if m.order}
        years = {m.year for item in items for m in _mentions(item, language) if m.year}
        self._one_story = len(years) < 2 and document.form != "letter"  # an account of one event
        self._order = source.date_order or (shown.pop() if len(shown) == 1 else None)

    @property
    def heading(self) -> Moment | None:
        return self._headings[-1][1] if self._headings else None

    def mark(self, marker: Marker) -> None:
        self._headings = [h for h in self._headings if h[0] < marker.level]
        dates = find_dates(marker.text, self.language)
        # "The fire of 1666 and after" names a subject; "September 1666" sets a time.
        spare = len(marker.text) - sum(date.end - date.lead for date in dates)
        moment = self._standalone(marker.text, dates)
        if moment and (spare <= 14 or marker.level == 99 or (moment.day and spare <= 60)):
            self._headings.append((marker.level, moment))
        self._story, self._part, self._reach = moment or self._story, None, 0
        self._entry_day = moment or self._entry_day

    def date(self, passage: Passage, corrections: Corrections) -> None:
        entry = self._entry_time(passage)
        now = self._now(passage, entry)
        passage.chunk.reported = str(now) if now else None
        moment, basis = self._from_words(passage, now, entry)
        unresolved = (t for t in passage.sentence.tokens if t.start not in passage.resolved)
        if moment is None and not any(map(dates_the_clause, unresolved)):
            moment, basis = self._from_context(passage, entry)
        for fix in corrections.of(CorrectChunk):
            if fix.chunk == passage.chunk.id and fix.time is not None:
                moment, basis = from_edtf(fix.time) if fix.time else None, "operator"
                self._story = moment or self._story
        if moment:
            passage.chunk.time, passage.chunk.time_basis = str(moment), basis
        if passage.chunk.form != "speech":  # "On 3 May she declared:" dates what is quoted next
            introduces = passage.sentence.text.endswith(":") and basis == "stated"
            self._spoken = moment if introduces else None

    def _standalone(self, text: str, dates: list[DateMention]) -> Moment | None:
        """A bare hour belongs to the day of the entries around it, whatever they speak of."""
        moment = None
        day = self._entry_day if all(date.is_clock for date in dates) else None
        for mention in sorted(dates, key=lambda m: (m.is_clock, m.year is None)):
            if moment is None or mention.is_clock:
                near = moment or day or self._story or self.heading or self.written
                moment = self._resolve(mention, text, near, None) or moment
        return moment

    def _resolve(
        self,
        mention: DateMention,
        text: str,
        story: Moment | None,
        now: Moment | None,
        coming: bool = False,
    ) -> Moment | None:
        if mention.swappable and self._order == "mdy":
            mention = replace(mention, day=mention.month, month=mention.day)
        elif mention.swappable and self._order != "dmy":
            if self._order is None:
                self.ambiguous = self.ambiguous or text[mention.start : mention.end]
            return Moment(mention.year) if mention.year else None
        moment = resolve(mention, self.language, story, now, self.heading, coming)
        zoned = moment and moment.hour is not None and not moment.zone
        return replace(moment, zone=self._zone) if moment and zoned else moment

    def _entry_time(self, passage: Passage) -> Moment | None:
        """The time on its row, message or list item."""
        if self._entry[0] is not passage.block:
            text = passage.block.stamp or passage.label
            moment = self._standalone(text, find_dates(text, self.language)) if text else None
            moment = moment or (read_date(text, self.language) if text.isdigit() else None)
            last = self._entry[1]
            if moment and last and moment.hour is not None and last.hour is not None:
                same_day = moment.cut("day") == last.cut("day")
                if same_day and last.hour - moment.hour > 12 and len(text) < 13:
                    moment = moment.shifted(days=1)  # a bare clock that has passed midnight
            self._entry, self._entry_day = (passage.block, moment), moment or self._entry_day
            goes_on = (
                self._one_story
                and passage.block.kind == "paragraph"
                and not moment
                and self._story
                and self._story.day
            )
            self._story, self._reach = moment or self._story, self._reach if goes_on else 0
            if text and not moment:
                passage.extra.insert(0, ("", text.rstrip(":.–—- ")))
        return self._entry[1]

    def _now(self, passage: Passage, entry: Moment | None) -> Moment | None:
        """When the words were written: what "yesterday" counts from."""
        if passage.chunk.form == "speech":
            return self._spoken
        if entry and (passage.block.kind == "message" or entry.hour is not None):
            return entry
        day = entry or self.heading
        return day if day and day.day else self.written or day

    def _from_words(
        self, passage: Passage, now: Moment | None, entry: Moment | None
    ) -> tuple[Moment | None, Basis]:
        """The time that the passage's own words give."""
        story = self._story
        if not self._reach and (passage.block.kind == "message" or self._in_a_day):
            story = entry or self.heading
        self._resolve_mentions(passage, story, now)
        moment, basis = None, "stated"
        if (own := self._own_date(passage, entry)) and own.date:
            passage.own_date, moment = own.date, passage.resolved[own.start]
            basis = "relative" if own.date.offset is not None or own.date.year is None else "stated"
            if moment.day and moment.hour is None:
                passage.chunk.daypart = own.date.part
            self._advance(own, moment, passage)
            last = last_in_a_series(passage.sentence)
            if last and last.index > own.index and last.start in passage.resolved:
                self._story = passage.resolved[last.start]
        elif passage.resolved and self._story is None:
            self._story = max(passage.resolved.items())[1]
        clocks = [date for date in passage.sentence.dates if date.is_clock]
        day = moment or (story if self._reach or entry or self.heading else self._story or now)
        lost = any(
            d.start not in passage.resolved for d in passage.sentence.dates if not d.is_clock
        )
        if clocks and day and day.day and (moment or not lost):
            if moment is None:
                basis = (
                    "stamp"
                    if entry
                    else "heading"
                    if self.heading and not self._reach
                    else "inherited"
                )
                self._reach = self._reach and REACH + 1
            moment = self._at_its_hour(day, clocks, passage, None if moment else entry)
        if not (self._one_story and self._story and self._story.day):
            self._reach = max(0, self._reach - 1)
        return moment, basis

    @property
    def _in_a_day(self) -> bool:
        return bool(self.heading and self.heading.day)

    def _resolve_mentions(self, passage: Passage, near: Moment | None, now: Moment | None) -> None:
        for date in (date for date in passage.sentence.dates if not date.is_clock):
            speaking = (
                now
                if date.deictic
                or date.weekday is not None
                or self.document.form != "prose"
                or not near
                else None
            )
            if date.deictic and not now and date.offset == 0:
                speaking = near  # an annalist's "this year"
            coming = speaking is not None and is_yet_to_come(date, passage.sentence)
            recent = self._just_before(date, near, now)
            if moment := recent or self._resolve(
                date, passage.sentence.text, near, speaking, coming
            ):
                if date.year is date.offset is None and not self.heading:
                    moment = within(moment, self._brackets.get(passage))
                passage.resolved[date.start] = near = moment

    def _just_before(
        self, date: DateMention, story: Moment | None, now: Moment | None
    ) -> Moment | None:
        """ "On 20 August", written on the 24th, is that August, whatever year was last named."""
        if (
            not (now and now.day and date.day and date.month)
            or date.year is not None
            or (story and story.month)
        ):
            return None
        moment = resolve(date, self.language, None, now)
        return (
            moment
            if moment
            and moment.cut("day").shifted(days=60).first >= now.first >= moment.cut("day").first
            else None
        )

    def _own_date(self, passage: Passage, entry: Moment | None) -> Token | None:
        """The mention that dates the passage, as against something that it speaks of."""
        tokens = passage.sentence.tokens
        owners = {token.index - 1 for token in tokens if token.lower == "'s"}  # "Tuesday's backup"
        dated = [
            t for t in tokens if t.date and t.start in passage.resolved and t.index not in owners
        ]
        own = min(filter(dates_the_clause, dated), key=rank, default=None)
        if own and own.date and self._in_a_day and own.date.year is own.date.month is None:
            # In a day's entry, a passing "last night" does not move a whole long sentence.
            return own if len(tokens) < 25 and not rank(own)[0] else None
        if own or entry or (self.heading and not self.heading.until and self.heading.month):
            return own
        return min(dated, key=rank, default=None)

    def _advance(self, own: Token, moment: Moment, passage: Passage) -> None:
        """Move the story to a date, unless the sentence only glances at it."""
        date = own.date
        assert date
        self._part = date.part or (self._part if date.unit in {"hour", "minute"} else None)
        # "By August" and "until 1900" close a stretch: what follows need not happen then.
        holds = date.link in {"at", "of", ""} and not moment.until and moment.years == 1
        glance = (
            rank(own)[0]
            or passage.sentence.cues("prospect")
            or (not moment.month and date.link not in {"at", "of"})
        )
        if (date.deictic and not moment.day) or (
            self._story and self._story.month and glance and date.lead > 0
        ):  # "last year" leaves the writer where they are
            self._reach = 0
        else:
            self._story, self._reach = moment, REACH + 1 if holds else 0

    def _at_its_hour(
        self, day: Moment, clocks: list[DateMention], passage: Passage, sent: Moment | None
    ) -> Moment:
        if len(clocks) > 1 or clocks[0].link not in {"at", "", "since", "of"}:
            return day.cut("day")
        hint = self._part if self._part is not None else sent.hour if sent else None
        moment = with_clock(replace(day.cut("day"), zone=self._zone), clocks[0], hint)
        finite = passage.sentence.root.finite
        recalled = clocks[0].link == "since" or (finite is not None and finite.has("Tense=Past"))
        if sent and sent.hour is not None and recalled and (moment.hour or 0) - sent.hour > 12:
            return moment.shifted(days=-1)  # told after midnight
        return moment

    def _from_context(self, passage: Passage, entry: Moment | None) -> tuple[Moment | None, Basis]:
        chunk, before = passage.chunk, passage.before
        if chunk.type == "interpretation" or chunk.gap_reason or looks_elsewhere(passage):
            return None, "inherited"
        if (
            before
            and chunk.joiner
            and before.chunk.moment
            and shares_its_date(before)
            and not passage.sentence.cues("now")
        ):
            return before.chunk.moment.cut("day"), "sentence"
        if entry and chunk.form == "message":
            return (entry.cut("day") if tells_the_present(passage) else None), "stamp"
        if entry:
            chunk.recalls = entry.hour is not None and bool(passage.sentence.cues("recalls"))
            return entry.cut("day") if chunk.recalls else entry, "stamp"
        finite = passage.sentence.root.finite  # after "yesterday", the past tense is still there
        away = self._in_a_day and finite is not None and not finite.has("Tense=Pres")
        if self._reach and self._story and (away or moves_the_story(passage)):
            self._reach = REACH
            return self._story.cut("day"), "inherited"
        return self.heading and replace(self.heading, hour=None), "heading"


def _mentions(item: Passage | Marker, language: Language) -> list[DateMention]:
    if isinstance(item, Marker):
        return find_dates(item.text, language)
    stamp = item.block.stamp or item.label
    return item.sentence.dates + (find_dates(stamp, language) if stamp else [])
