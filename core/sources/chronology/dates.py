"""Give each passage its time: stated, counted from an earlier one, or set by a heading."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...ingest.document import Document
from ...language.dates import DateMention
from ...language.lexicon import Language
from ...language.moment import Moment, from_edtf
from ...language.syntax import Token
from ...language.timeline import with_clock
from ..chunk import Basis
from ..materials import Source
from ..passage import Marker, Passage
from ..revisable import Revisable, passages_in
from . import tense
from .calendar import Calendar
from .event_day import place_on_the_day
from .margins import Margins
from .mentions import Item, key_of
from .stamps import is_past_midnight, records_its_day, reports_the_past
from .story import Story, Time

Dated = tuple[Time | None, Basis]
REACH = 3  # passages over which a date in running prose is still taken to hold


def date_sources(
    sources: Sequence[tuple[Document, Source, Sequence[Revisable | Marker]]],
    language: Language,
    times: Mapping[str, str],
) -> dict[str, str]:
    """`times` are the operator's. Returns, by file, a numeric date whose order nothing settles."""
    corrected = {chunk: from_edtf(time) if time else None for chunk, time in times.items()}
    stories = [Story.of(*source, language, corrected) for source in sources]
    calendar = Calendar(mention for story in stories for mention in story.mentions)
    for written in filter(None, (story.written for story in stories)):
        calendar.add(written)
    ambiguous = {}
    for (document, source, items), story in zip(sources, stories, strict=True):
        story.settle(document, items, calendar)
        clock = Clock(document, items, story, corrected)
        for item in items:
            if isinstance(item, Marker):
                clock.mark(item)
            else:
                clock.date(item)
        if story.ambiguous:
            ambiguous[source.file] = story.ambiguous
    place_on_the_day(passages_in(*(items for _, _, items in sources)))
    return ambiguous


class Clock:
    """Follows one document from top to bottom: `mark` each heading and `date` each passage."""

    def __init__(
        self,
        document: Document,
        items: Sequence[Item],
        story: Story,
        corrected: dict[str, Moment | None],
    ) -> None:
        self.form, self.story, self._corrected = document.form, story, corrected
        self.margins = Margins(items, story)
        self.at: Time | None = None  # the last time that the story named
        self._reach = 0  # for how many passages more it holds
        self._digression: Time | None = None  # the time that this paragraph has turned aside to
        self._part: int | None = None  # the hour that stands for the last named part of the day
        self._remembers = False  # the paragraph has left the day of writing for a memory
        self._has_strayed = False  # the block has told of a time outside that of its margin
        self._has_anchor = False  # the last event told gave its own date, and only that
        self._spoken: Time | None = None  # when the words now being quoted were said
        self._days: set[Moment] = set()  # that it has named so far
        self._is_a_sitting = records_its_day(document, story.written, story.language)
        self._reports = reports_the_past(document, story.language)
        self._is_a_log = self._is_a_sitting and not self._reports

    @property
    def _holds_its_day(self) -> bool:
        return self.story.steady and bool(self.at and self.at.moment.day)

    def mark(self, marker: Marker) -> None:
        self.at = self.margins.mark(marker, self.at) or self.at
        self._part, self._reach, self._has_anchor = None, 0, False

    def date(self, passage: Revisable) -> None:
        margins = self.margins
        if passage.block is not margins.block:
            self._enter(passage)
        now = self._now(passage)
        chunk = passage.revise(reported=str(now.moment) if now and now.sure else None)
        # Each message, and each day's entry, starts afresh from its own time.
        afresh = not self._reach and (passage.block.kind == "message" or margins.in_a_day)
        near = self._digression or ((margins.entry or margins.heading) if afresh else self.at)
        times = self._resolve_mentions(passage, near, now)
        recalls = self.story.recalls or (self.story.is_late and tense.is_of_him_or_her(passage))
        self._remembers = tense.is_a_memory(passage, self._remembers, recalls)
        time, basis = self._with_hour(passage, self._from_words(passage, times), near, now)
        is_recalled = self.story.recalls and basis == "stated" and bool(time)
        passage.learn(recalls=self._remembers or is_recalled)
        if not self._holds_its_day:
            self._reach = max(0, self._reach - 1)
        self._follow(passage, time)
        if time is None:
            time, basis = self._from_context(passage, times, now)
        if time and not time.sure:
            basis = "inherited"
            passage.learn(own_date=None)
            passage.revise(daypart=None)
        if chunk.id in self._corrected:
            moment = self._corrected[chunk.id]
            time, basis = moment and Time(moment), "operator"
            self.at, self._digression = time or self.at, None
        if time:
            passage.revise(time=str(time.moment), time_basis=basis)
        if chunk.phrasing.form != "speech":  # "On 3 May she declared:" dates what is quoted next
            introduces = passage.sentence.text.endswith(":") and basis == "stated"
            self._spoken = time if introduces else None

    def _follow(self, passage: Passage, time: Time | None) -> None:
        """Note what the passage, at the `time` that its words give, leaves for the next."""
        margin, own = self.margins.entry or self.margins.heading, passage.own_date
        if time and margin and not time.moment.overlaps(margin.moment.cut("day")):
            self._has_strayed = True
        self._days |= {one.moment.cut("day") for one in (time, margin) if one and one.moment.day}
        if own:
            dates = [date for date in passage.sentence.dates if not date.is_clock]
            looks_back = (own.offset or 0) < 0 and not own.deictic
            self._has_anchor = own is dates[-1] and not looks_back
        elif passage.chunk.type == "event" and not passage.chunk.ties.joiner:
            self._has_anchor = bool(margin) and passage.before is None

    def _enter(self, passage: Revisable) -> None:
        """The passage is the first of its block."""
        entry = self.margins.enter(passage, self.at)
        self._digression, self._remembers, self._has_strayed = None, False, False
        if entry or not (self._holds_its_day and passage.block.kind == "paragraph"):
            self.at, self._reach = entry or self.at, 0
        if self._is_a_sitting and not (entry or self.margins.heading):
            self.at, self._reach = None, 0  # each item of the minutes is back at the meeting

    def _now(self, passage: Passage) -> Time | None:
        """When the words were written: what "yesterday" counts from."""
        entry, written = self.margins.entry, self.story.written
        if passage.chunk.phrasing.form == "speech":
            return self._spoken
        if entry and (passage.block.kind == "message" or entry.moment.hour is not None):
            return entry
        day = entry or self.margins.heading
        return day if (day and day.moment.day) or not written else Time(written)

    def _resolve_mentions(
        self, passage: Revisable, near: Time | None, now: Time | None
    ) -> dict[int, Time]:
        """By their starts."""
        sentence, story, times = passage.sentence, self.story, {}
        for date in sentence.dates:
            key = key_of(passage, date)
            if date.is_clock or key in story.counts or tense.is_habitual(date, sentence):
                continue
            speaking = self._counts_from(date, passage, near, now)
            coming = tense.direction(date, sentence) == "coming"
            if not (time := story.resolve(key, date, sentence.text, near, speaking, coming)):
                continue
            is_anchored = bool(times) or self._has_anchor
            if not self._is_sure(date, time.moment, passage, speaking, is_anchored):
                time = replace(time, sure=False)
            times[date.start] = time
            near = near if story.is_passing(key) else time
        passage.learn(resolved={start: time.moment for start, time in times.items() if time.sure})
        return times

    def _is_sure(
        self,
        date: DateMention,
        found: Moment,
        passage: Passage,
        speaking: Time | None,
        anchored: bool,
    ) -> bool:
        """`anchored` says that a date stands just before it, for it to count from."""
        sentence, now = passage.sentence, self._now(passage)
        direction = tense.direction(date, sentence)
        if speaking:
            return not tense.may_point_elsewhere(date, direction, found, speaking.moment)
        if tense.counts_from_the_story(date, sentence):
            is_ahead = now and now.moment.day and found.first > now.moment.last
            return anchored and not (is_ahead and direction == "past")
        if date.weekday is not None and not date.day:
            return anchored or self.story.steady
        # "The fair is held in August", with no day of writing to count from
        return bool(now or date.year) or not tense.is_in_the_present(sentence)

    def _counts_from(
        self, date: DateMention, passage: Passage, near: Time | None, now: Time | None
    ) -> Time | None:
        """The time of writing, if the mention counts from that and not from the story."""
        if date.deictic:
            # An annalist's "this year" and "next year" count from the story.
            is_annal = date.unit == "year" and (date.offset or 0) >= 0
            return now or (near if is_annal and tense.is_past(passage.sentence) else None)
        if tense.counts_from_the_story(date, passage.sentence) or not (now and now.moment.day):
            return None
        if near and (self._reach or self._digression) and near.moment.year < now.moment.year - 1:
            return None if near.moment.month or self.story.recalls else now
        told_in_order = self.form == "prose" and near and near.moment.month and date.weekday is None
        return None if told_in_order else now

    def _from_words(self, passage: Revisable, times: dict[int, Time]) -> Dated:
        """The date that the passage's own words give. The story moves with it."""
        sentence, own = passage.sentence, self._own_date(passage, times)
        told = [d for d in sentence.dates if d.start in times]
        told = [d for d in told if not self.story.is_passing(key_of(passage, d))]
        if own and own.date and own.date not in told:
            self._digression, self._reach = times[own.start], 0
        elif own and own.date:
            self._digression, moment = None, times[own.start].moment
            last = told[-1] if tense.dates_the_clause(sentence.token_of(told[-1])) else own.date
            self._part = last.part
            # "By August" and "until 1900" close a stretch: what follows need not happen then.
            holds = last.link in {"at", "of", ""} and not moment.until and moment.years == 1
            holds = holds and not sentence.cues("birth")  # nothing more happens to someone then
            self.at, self._reach = times[last.start], REACH + 1 if holds else 0
        if not (own and own.date):
            return None, "stated"
        passage.learn(own_date=own.date)
        time = times[own.start]
        if time.moment.day and time.moment.hour is None:
            passage.revise(daypart=own.date.part)
        in_full = own.date.offset is None and own.date.year is not None
        return time, "stated" if in_full else "relative"

    def _own_date(self, passage: Passage, times: dict[int, Time]) -> Token | None:
        """The mention that dates the passage, as against something that it speaks of."""
        sentence, now = passage.sentence, self._now(passage)
        context = self.at or now
        is_filed = self.margins.entry and not passage.block.speaker
        dated = [
            token
            for token in sentence.tokens
            if token.start in times
            and not (now and token.date and tense.is_a_target(token.date, sentence))
            and not tense.fills_a_cell(token, passage)
            and not (is_filed and tense.rank(token)[0])
            and not tense.is_background(token, sentence, context and context.moment)
        ]
        own = min(filter(tense.dates_the_clause, dated), key=tense.rank, default=None)
        if own or (self.margins.entry and not self._remembers):
            return own
        return min(dated, key=tense.rank, default=None)

    def _with_hour(
        self, passage: Passage, dated: Dated, near: Time | None, now: Time | None
    ) -> Dated:
        """An hour in its words falls on its own day, or else on that of its context."""
        (own, basis), dates = dated, passage.sentence.dates
        entry, heading = self.margins.entry, self.margins.heading
        clocks = [date for date in dates if date.is_clock]
        # But in a log, an hour told in the past tense is seldom of the day it was written.
        is_today = tense.is_in_the_present(passage.sentence) or self._is_a_log
        last = (self.at if len(self._days) == 1 else None) if self.at or not is_today else now
        day = own or (near if self._reach or entry or heading else last)
        lost = any(date.start not in passage.timing.resolved for date in dates if not date.is_clock)
        if not (clocks and day and day.moment.day) or (lost and not own):
            return dated
        if own is None:
            headed = heading and self.margins.holds and not (self._reach or self._reports)
            basis = "stamp" if entry else "heading" if headed else "inherited"
            self._reach = self._reach and REACH + 1
        moment = day.moment.cut("day")
        if len(clocks) == 1 and clocks[0].link in {"at", "", "since", "of", "for"}:
            sent = entry.moment if entry and not own else None
            hint = self._part if self._part is not None else sent.hour if sent else None
            moment = with_clock(replace(moment, zone=self.story.zone), clocks[0], hint)
            recalled = clocks[0].link == "since" or passage.sentence.root.in_tense("Past")
            if sent and recalled and is_past_midnight(sent, moment):
                moment = moment.shifted(days=-1)
            elif sent and recalled and not (sent.zone or moment.zone) and moment.first > sent.last:
                return None, "inherited"  # that hour has not come yet, so it was of another day
        return Time(moment, day.sure), basis

    def _from_context(self, passage: Revisable, times: dict[int, Time], now: Time | None) -> Dated:
        chunk, before, sentence = passage.chunk, passage.before, passage.sentence
        entry, heading = self.margins.entry, self.margins.heading
        at = self._digression or self.at
        if entry and not before and chunk.phrasing.form == "entry":
            return _stamped(passage, entry)
        if lost := tense.unplaced(sentence, times.keys()):
            # "That night" and "two days later" fall in the year or month just named.
            close = all(d.offset is not None and not d.deictic and d.unit != "year" for d in lost)
            return at if close and before and at and not at.moment.day else None, "inherited"
        if at and not entry and sentence.cues("meanwhile"):
            return _by_day(at), "inherited"
        if (
            chunk.type == "interpretation"
            or chunk.making.gap_reason
            or tense.looks_elsewhere(passage)
        ):
            return None, "inherited"
        if before and chunk.ties.joiner and before.chunk.moment and not sentence.cues("now"):
            is_standing = tense.is_in_the_present(sentence) and not entry
            is_standing &= not tense.is_in_the_present(before.sentence)
            if tense.shares_its_date(before) and not is_standing:
                return Time(before.chunk.moment.cut("day")), "sentence"
            if before.own_date and before.own_date.link == "at" and not entry:
                return Time(before.chunk.moment.cut("day")), "inherited"
        has_left = self._has_strayed or bool(before and sentence.cues("long_time"))
        if entry and chunk.phrasing.form != "message":
            return (_by_day(entry), "inherited") if has_left else _stamped(passage, entry)
        if entry and not self._remembers:
            return (_by_day(entry) if tense.tells_the_present(passage) else None), "stamp"
        if self.margins.hour and not self._reach:
            return self.margins.hour, "inherited"  # some time after the block that the hour stamps
        finite = sentence.root.finite  # after "yesterday", the past tense is still there
        away = self.margins.in_a_day and finite is not None and not finite.has("Tense=Pres")
        briefly = bool(self.at and self.at.moment.month) and not self.story.steady
        in_a_letter = self.form in {"letter", "email"} and not self.story.recalls
        is_news = bool(in_a_letter or sentence.cues("now") or sentence.cues("writer_present"))
        is_news = (is_news or self._is_a_sitting) and tense.is_in_the_present(sentence)
        is_business = self._is_a_sitting and tense.is_done_there(passage) and not self._reach
        if now and is_business and not heading:
            return _by_day(now), "heading"
        if (
            now
            and not heading
            and (is_news or any(tense.is_a_target(d, sentence) for d in sentence.dates))
        ):
            return _by_day(now), "inherited"
        if self._reach and self.at and (away or tense.goes_on(passage, briefly)):
            self._reach = REACH
            return _by_day(self.at), "inherited"
        if self._remembers and (entry or self.margins.in_a_day or not heading):
            return None, "inherited"
        if heading:
            told = self._reports or tense.is_a_state(passage)
            told = told and self.margins.in_a_day and not tense.is_done_there(passage)
            sure = heading.sure and self.margins.holds and not (told or has_left)
            return Time(replace(heading.moment, hour=None), sure), "heading"
        at_the_meeting = self._is_a_sitting and self.at is None and not sentence.cues("prospect")
        return _by_day(now) if now and at_the_meeting else None, "inherited"


def _stamped(passage: Revisable, entry: Time) -> Dated:
    """A line that sums up ("since noon", "in all") was written at its hour, but is not of it."""
    recalls = entry.moment.hour is not None and bool(passage.sentence.cues("recalls"))
    passage.revise(recalls=recalls)
    return _by_day(entry) if recalls else entry, "stamp"


def _by_day(time: Time) -> Time:
    return replace(
        time, moment=replace(time.moment.cut("day"), approximate=time.moment.approximate)
    )
