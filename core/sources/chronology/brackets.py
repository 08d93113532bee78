"""The full dates on either side of a passage, which check a year that was only inferred."""

from dataclasses import replace

from ...language.moment import Moment, is_day
from ..passage import Passage

Month = tuple[int, int]  # year, month
Bracket = tuple[Month, Month]


def brackets(passages: list[Passage]) -> dict[Passage, Bracket]:
    """For each passage that stands between two dates written with the same year."""
    found: dict[Passage, Bracket] = {}
    last: Month | None = None
    between: list[Passage] = []
    for passage in passages:
        dates = passage.sentence.dates
        full = [(d.year, d.month) for d in dates if d.year and d.month]
        if not full:
            if last and any((d.year or 0) > last[0] or d.unit == "year" for d in dates):
                last = None  # the story has said that it moved on
            between.append(passage)
            continue
        if last and last[0] == full[0][0]:
            found.update(dict.fromkeys(between, (last, full[0])))
        last, between = full[-1], []
    return found


def within(moment: Moment, bracket: Bracket | None) -> Moment:
    """Told between January 1945 and August 1945, "July" is not July 1946."""
    if not (bracket and moment.month) or moment.until:
        return moment
    first, last = bracket
    fits = first <= (first[0], moment.month) <= last
    exists = not moment.day or is_day(first[0], moment.month, moment.day)
    return replace(moment, year=first[0]) if fits and exists and moment.year > first[0] else moment
