"""How exactly a date that stands alone, on a row or in a heading, dates what it heads."""

import re

from ..language.dates import DateMention, find_dates
from ..language.lexicon import Language, listed
from ..language.moment import Moment
from .passage import DATE_LINE, Marker


def is_a_bound(dates: list[DateMention]) -> bool:
    """What happened "before 1950" did not happen in 1950."""
    return any(date.link in {"before", "after", "by", "until", "since"} for date in dates)


def is_rough(stamp: str, language: Language) -> bool:
    """As "before 1950", "1902?" and "1903 or 1904" are. Such words must be shown as they stand."""
    dates = find_dates(stamp, language)
    if not dates or any(date.hour is not None for date in dates):
        return False
    return is_a_bound(dates) or _says_more(stamp, dates, language)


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


def _says_more(text: str, dates: list[DateMention], language: Language) -> bool:
    """A word or a sign of doubt stands outside the dates. A shortened weekday adds nothing."""
    edges = [0, *(edge for date in dates for edge in (date.lead, date.end)), len(text)]
    rest = " ".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    days = {
        day[:3] for names in language.data("dates")["weekdays"].values() for day in listed(names)
    }
    return not days.issuperset(re.findall(r"\w+|[?~<>]", rest.lower()))
