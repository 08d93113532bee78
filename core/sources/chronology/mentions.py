"""A source's dates in reading order, each with what its place and its grammar say of it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...language.dates import DateMention, find_dates
from ...language.lexicon import Language
from ...language.moment import Moment
from ..passage import Marker, Passage
from .stamps import sets_the_time
from .tense import Direction, direction, is_habitual, is_of_the_main_clause

Item = Passage | Marker
Key = tuple[int, bool, int]  # an item's identity, whether in its margin, and the date's start
SENTENCE, PARAGRAPH, SOURCE = range(3)  # the least that a mention shares with the one before


@dataclass(slots=True)
class Mention:
    """Attributes:
    date: None where a heading or a block ends the hold of the last margin.
    margin: It stands in a heading or a stamp, and so sets the time of what is under it.
    fixed: The operator gave it, so the story goes on from there.
    months: The part of the year that "early 1942" or "late 1942" means.
    own: It dates the main clause.
    goes_on: Its sentence tells of someone who is already in the story.
    hindsight: Its sentence tells of later study or remembrance.
    period: The year that a heading above it sets.
    in_an_entry: The last margin, a day, is when its words were written.
    """

    key: Key
    date: DateMention | None
    shares: int = SOURCE
    margin: bool = False
    fixed: bool = False
    months: tuple[int, int] = (1, 12)
    own: bool = False
    goes_on: bool = False
    hindsight: bool = False
    direction: Direction = "unsure"
    period: int | None = None
    in_an_entry: bool = False


def key_of(item: Item, date: DateMention, margin: bool = False) -> Key:
    return id(item), margin or isinstance(item, Marker), date.start


def list_mentions(
    items: Sequence[Item], language: Language, corrected: Mapping[str, Moment | None]
) -> list[Mention]:
    found: list[Mention] = []
    headings: list[tuple[int, DateMention]] = []
    block, last, stamped = None, None, False
    for item in items:
        if isinstance(item, Marker):
            above = [heading for heading in headings if heading[0] < item.level]
            sets = sets_the_time(item, language)
            dates = [date for date in find_dates(item.text, language) if not date.is_clock]
            new = [Mention(key_of(item, d), d, margin=sets, own=True) for d in dates]
            if len(above) < len(headings) and not sets:
                new.insert(0, Mention((0, True, 0), above[-1][1] if above else None, margin=True))
            headings = above + [(item.level, date) for date in dates[:1] if sets]
        else:
            new = []
            if item.block is not block:
                stamp = find_dates(item.block.stamp or item.layout.label, language)
                new = [
                    Mention(key_of(item, d, True), d, margin=True) for d in stamp if not d.is_clock
                ]
                block, stamped = item.block, any(date.day for date in stamp)
            new += _in_words(item, last)
            last = item if any(not mention.margin for mention in new) else last
            if moment := corrected.get(item.chunk.id):
                given = DateMention(0, 0, year=moment.year, month=moment.month)
                new.append(Mention((0, False, 0), given, fixed=True))
        period = next((d.year for _, d in reversed(headings) if _is_a_period(d)), None)
        for mention in new:
            mention.period = period
            mention.in_an_entry = stamped or bool(headings and headings[-1][1].day)
        found += new
    return found


def _is_a_period(date: DateMention) -> bool:
    return date.year is not None and date.years == 1 and not (date.day or date.until)


def _in_words(passage: Passage, last: Passage | None) -> Iterator[Mention]:
    """`last` is the latest passage that had a date in its words."""
    sentence, subject = passage.sentence, passage.sentence.root.subject
    shares = PARAGRAPH if last and last.block is passage.block else SOURCE
    for date in sentence.dates:
        if date.is_clock or is_habitual(date, sentence):
            continue
        yield Mention(
            key_of(passage, date),
            date,
            shares,
            months=_months(sentence.text[date.start : date.end], sentence.language),
            own=is_of_the_main_clause(date, sentence),
            goes_on=subject.has("PronType=Prs") if subject else sentence.language.drops_subjects,
            hindsight=bool(sentence.cues("hindsight")),
            direction=direction(date, sentence),
        )
        shares = SENTENCE


def _months(words: str, language: Language) -> tuple[int, int]:
    for name, months in (("early", (1, 4)), ("late", (9, 12))):
        if re.search(language.data("dates")[name], words, re.I):
            return months
    return 1, 12


def in_full(date: DateMention, year: int) -> DateMention:
    """The mention as if it had been written with this year."""
    until = date.until
    if until and until.year is not None and date.year is not None:
        flipped = year <= 0 < date.year
        until = replace(until, year=1 - until.year if flipped else until.year + year - date.year)
    return replace(date, year=year, offset=None, until=until)
