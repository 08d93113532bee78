"""Dates that were changed, blurred, or borrowed from another passage."""

from collections.abc import Iterator, Sequence

from ...language.dates import DateMention, find_dates
from ...language.lexicon import Language
from .terms import Term, closing_year

_FIELDS = ("year", "season", "month", "day", "weekday", "hour", "part", "offset")


def _fields(date: DateMention) -> dict[str, int]:
    given = {name: value for name in _FIELDS if (value := getattr(date, name)) is not None}
    return given | ({"minute": date.minute} if date.hour is not None else {})


def within(term: Term, other: Term) -> bool:
    """Whether `other` says all that `term` does."""
    a, b = term.token.date, other.token.date
    if term.means(other) or not (a and b):
        return term.means(other)
    plain = not any(d.shaded or d.until or d.approximate or d.offset is not None for d in (a, b))
    plain &= closing_year(term.text) in ("", closing_year(other.text))
    return plain and a.years == b.years and _fields(a).items() <= _fields(b).items()


def only_year_lost(ours: Term, theirs: Term, years: set[int]) -> bool:
    """The year may go unsaid where it is the only one that the reader has in mind."""
    a, b = ours.token.date, theirs.token.date
    if not (a and b) or _fields(b).keys() - _fields(a).keys() != {"year"}:
        return False
    return years == {b.year}


def years_in_force(sentences: Sequence[str], language: Language) -> Iterator[int | None]:
    """For each sentence, the year that the text last gave, unless it leaves a choice of two."""
    year = None
    for sentence in sentences:
        dates = find_dates(sentence, language)
        given = {end.year for date in dates for end in (date, date.until) if end and end.year}
        moves_on = any(date.offset and date.unit != "day" for date in dates)  # "a year later"
        yield year if given <= {year} and not moves_on else None
        if given or moves_on:
            year = given.pop() if len(given) == 1 and not moves_on else None
