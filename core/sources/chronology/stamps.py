"""How exactly a date that stands alone, on a row or in a heading, dates what it heads."""

import re

from ...language.dates import DateMention, find_dates
from ...language.lexicon import Language, listed
from ...language.moment import Moment
from ..passage import DATE_LINE, Marker


def is_unsure(text: str, language: Language) -> bool:
    """Its date is a bound, a guess or a choice: "before 1950", "1902 (?)", "1903 or 1904"."""
    dates = find_dates(text, language)
    if any(date.link in {"before", "after", "by", "until", "since"} for date in dates):
        return True
    guessed = re.search(rf"\d ?\(?\?|\d {language.data('dates')['choice']} \d", text)
    return bool(guessed or language.cue("hedge").search(_besides(text, dates)))


def is_rough(stamp: str, language: Language, one_day: bool) -> bool:
    """A row's date that must be shown as it stands. A birth takes `one_day`, and not a range."""
    dates = find_dates(stamp, language)
    if not dates or any(date.hour is not None for date in dates):
        return False
    ranged = one_day and any(date.until for date in dates)
    return ranged or is_unsure(stamp, language) or _says_more(stamp, dates, language)


def is_an_hour(marker: Marker, language: Language) -> bool:
    """A heading with one minute and nothing else: not "~13:30", nor "13:30-13:45"."""
    dates = find_dates(marker.text, language) if marker.level != DATE_LINE else []
    hours = [date for date in dates if date.hour is not None]
    exact = len(hours) == 1 and not (hours[0].approximate or hours[0].until)
    return exact and not _says_more(marker.text, dates, language)


def is_past_midnight(later: Moment, earlier: Moment) -> bool:
    """Both were put on one day, yet the later hour is by far the smaller."""
    if later.hour is None or earlier.hour is None or later.cut("day") != earlier.cut("day"):
        return False
    return earlier.hour - later.hour > 12


def _besides(text: str, dates: list[DateMention]) -> str:
    edges = [0, *(edge for date in dates for edge in (date.lead, date.end)), len(text)]
    return " ".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))


def _says_more(text: str, dates: list[DateMention], language: Language) -> bool:
    """A word or a sign of doubt stands outside the dates. A shortened weekday adds nothing."""
    weekdays = language.data("dates")["weekdays"].values()
    short = {day[:3] for names in weekdays for day in listed(names)}
    return not short.issuperset(re.findall(r"\w+|[?~<>]", _besides(text, dates).lower()))
