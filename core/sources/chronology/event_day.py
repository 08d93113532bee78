"""Where all the sources tell of one day, what they tell with no date belongs to that day."""

from collections import Counter
from collections.abc import Sequence

from ...language.moment import Moment
from ...language.timeline import resolve
from ..passage import Passage
from ..revisable import Revisable
from . import tense

AFTERMATH = 120  # days
VOICE = 4  # passages: no source counts for more, or a long chat would outvote the rest


def place_on_the_day(passages: Sequence[Revisable]) -> None:
    """They are placed there, not dated."""
    day = _event_day([p for p in passages if not _has_only_its_writing(p)])
    if day is None:
        return
    has_moved_on = is_in_doubt = False  # as of the last date in the paragraph
    for passage in passages:
        if passage.before is None:
            has_moved_on = is_in_doubt = False
        if own := passage.own_date:
            counts_on = is_in_doubt and tense.counts_from_the_story(own, passage.sentence)
            if is_in_doubt := counts_on or _may_name_it(passage, day):
                has_moved_on = False
                passage.learn(own_date=None, resolved={})
                passage.revise(time=None, time_basis=None, daypart=None)
        chunk, is_recalled = passage.chunk, _is_talk_of_it(passage, day)
        if chunk.is_dated and not is_recalled:
            has_moved_on = bool(chunk.moment and chunk.moment.first > day.last)
        elif has_moved_on or not (is_recalled or _is_loose(passage, day)):
            continue
        elif moment := _counted_from(day, passage):
            passage.revise(time=str(moment), time_basis="inherited")


def _event_day(passages: Sequence[Passage]) -> Moment | None:
    told = Counter(
        (p.source.file, p.chunk.moment.cut("day"))
        for p in passages
        if p.chunk.moment and p.chunk.moment.day and not p.sentence.cues("flashback")
        if p.chunk.is_dated or tense.is_past(p.sentence)
    )
    votes = Counter[Moment]()
    for (_, day), count in told.items():
        votes[day] += min(count, VOICE)
    day = min(votes, key=lambda day: (-votes[day], day.first), default=None)
    if day is None or 3 * votes[day] < votes.total() or len({p.source.file for p in passages}) < 2:
        return None
    end = day.shifted(days=AFTERMATH)
    # A life or a history names other times as often as it does that day and its aftermath.
    times = {(p.source.file, p.chunk.moment.cut("day")) for p in passages if p.chunk.moment}
    near = sum(day.first <= m.last and m.first <= end.last for _, m in times if m.month)
    return day if 2 * near > len(times) else None


def _has_only_its_writing(passage: Passage) -> bool:
    chunk = passage.chunk
    is_of_then = chunk.moment and str(chunk.moment.cut("day")) == chunk.dating.reported
    is_a_guess = not (chunk.is_dated or passage.timing.resolved)
    return bool(is_of_then and is_a_guess and passage.source.date) and tense.is_past(
        passage.sentence
    )


def _may_name_it(passage: Passage, day: Moment) -> bool:
    """Its "on Friday" was counted back from the day of writing, but that day was a Friday too."""
    date, moment = passage.own_date, passage.chunk.moment
    if not (date and moment and tense.is_past(passage.sentence)) or date.day or date.offset:
        return False
    return date.weekday == day.weekday(julian=False) and moment.first > day.last


def _is_talk_of_it(passage: Passage, day: Moment) -> bool:
    """A later message in the past tense, which has only its own stamp for a date."""
    chunk, sentence = passage.chunk, passage.sentence
    is_stamped = chunk.phrasing.form == "message" and chunk.dating.time_basis == "stamp"
    is_later = chunk.moment is not None and chunk.moment.first > day.last
    return is_stamped and is_later and tense.is_past(sentence) and not sentence.cues("now")


def _is_loose(passage: Passage, day: Moment) -> bool:
    """It has no time, or only that of its writing, or follows one mentioned in passing."""
    moment = passage.chunk.moment
    if moment and _has_only_its_writing(passage):
        return moment.cut("day") != day
    if passage.timing.resolved or not tense.is_past(passage.sentence):
        return False
    return moment is None or (moment.last < day.first and not passage.chunk.ties.joiner)


def _counted_from(day: Moment, passage: Passage) -> Moment | None:
    """The day itself, or the one that its "Tuesday" or "the night before" means from there."""
    sentence, chunk = passage.sentence, passage.chunk
    if lost := tense.unplaced(sentence, ()):
        counts_in_days = lost[0].weekday is not None or lost[0].unit in {"day", "week"}
        counts = counts_in_days and not lost[0].deictic
        return resolve(lost[0], sentence.language, day) if counts else None
    is_of_no_day = chunk.type in {"interpretation", "gap"} or sentence.cues("long_time")
    return None if is_of_no_day or tense.looks_elsewhere(passage) or passage.timing.recalls else day
