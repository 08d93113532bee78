"""Put dates and lists into words, from the language's phrases.yaml."""

import re

from .lexicon import Language, listed
from .moment import UTC, Moment
from .quotation import QUOTED

_SLOT = re.compile(r"\{(\w+)\}")
_QUOTED = re.compile(rf"{QUOTED.pattern}|\0")
# "iPhone", an address and a name in code keep their case.
_OWN_CASE = re.compile(r"[a-z][A-Z]|\w+://|www\.|[\w.-]+[@_]\w")


def capital(text: str) -> str:
    first = re.search(r"\w", text)
    if not first or _OWN_CASE.match(text, first.start()):
        return text
    return text[: first.start()] + first[0].upper() + text[first.end() :]


def title_case(name: str, language: Language) -> str:
    small = language.words("function_words") | language.words("partitive")
    return re.sub(r"\w+", lambda m: m[0] if m[0] in small else m[0].capitalize(), name.lower())


def fill(frame: str, language: Language, /, **slots: object) -> str:
    """Fill `{slot}`s in one pass, so braces in a value stay text. Quoted words are not tidied."""
    filled = _SLOT.sub(lambda m: str(slots.get(m[1], m[0])), frame)
    quoted = iter(_QUOTED.findall(filled))
    tidied = language.grammar.tidy(_QUOTED.sub("\0", filled))
    return re.sub("\0", lambda _: next(quoted), tidied)


def phrase(name: str, language: Language, /, **slots: object) -> str:
    return fill(language.data("phrases")["fixed"][name], language, **slots)


def series(items: list[str], language: Language, joiner: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {phrase(joiner, language)} {items[-1]}"


def _word(table: str, key: int, language: Language) -> str:
    word = listed(language.data("dates")[table][key])[0]
    return word.capitalize() if table in language.data("phrases")["capitalised"] else word


def year_name(year: int, language: Language) -> str:
    return str(year) if year > 0 else phrase("bc", language, year=1 - year)


def clock(moment: Moment) -> str:
    return f"{moment.hour:02d}:{moment.minute:02d}"


def zoned_clock(moment: Moment) -> str:
    return clock(moment) + (" UTC" if moment.zone == UTC else "")


def date_name(moment: Moment, language: Language, with_year: bool = True) -> str:
    """The date with no preposition, as for a heading: "14 March 1871"."""
    if end := moment.until:
        start = date_name(moment.cut("day"), language, not moment.month or moment.year != end.year)
        if moment.day and end.day and (moment.year, moment.month) == (end.year, end.month):
            start = str(moment.day)
        return f"{start}–{date_name(end, language)}"
    year = year_name(moment.year, language) if with_year else ""
    if moment.years > 1:
        name = _long_period(moment, language)
        return phrase("bc", language, year=name) if moment.year < 0 else name
    if moment.season:
        years = f"{year}–{(moment.year + 1) % 100:02d}" if moment.season == 24 and year else year
        season = _word("seasons", moment.season, language)
        return phrase("season", language, season=season, year=years) if year else season
    month = _word("months", moment.month, language) if moment.month else ""
    day = phrase("first_day", language) if moment.day == 1 else str(moment.day or "")
    return " ".join(filter(None, (day, month, year)))


def date_in_full(moment: Moment, language: Language) -> str:
    """As a screen labels it: "c. 14 March 1871, 09:30"."""
    day = ("c. " if moment.approximate else "") + date_name(moment, language)
    return day if moment.hour is None else f"{day}, {clock(moment)}"


def _long_period(moment: Moment, language: Language) -> str:
    if moment.years == 10:
        return phrase("decade", language, year=abs(moment.year) // 10 * 10)
    number = abs(moment.year) // 100 + 1
    ending = "th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    roman = "X" * (number // 10) + units[number % 10]
    return phrase("century", language, ordinal=f"{number}{ending}", roman=roman)


def when(
    moment: Moment,
    language: Language,
    known: Moment | None = None,
    part: int | None = None,
    figures: bool = False,
) -> str:
    """The date as an adverbial, less what the reader already knows. Empty if that is all of it.

    Args:
        known: The date last given.
        part: The hour that stands for a part of the day, if the source named one.
        figures: Write a whole date in digits.
    """
    daypart = _word("parts", part, language) if part and moment.day else ""
    hour = (
        phrase("at_clock", language, clock=zoned_clock(moment)) if moment.hour is not None else ""
    )
    if known and moment.day and not moment.until and known.cut("day") == moment.cut("day"):
        if moment.hour is not None:
            return "" if known == moment else hour
        return phrase("that_part", language, part=daypart) if daypart else ""
    if known == moment:
        return ""
    if moment.until:
        start, end = (date_name(m.cut("day"), language) for m in (moment, moment.until))
        return phrase("in_range" if moment.day else "in_years", language, start=start, end=end)
    settled = known and not (known.until or known.approximate) and known.year == moment.year
    with_year = not (settled and moment.month)
    kind = "day" if moment.precision == "minute" else moment.precision
    kind = "part" if daypart else "about" if moment.approximate else kind
    name = date_name(moment, language, with_year)
    said = phrase(f"in_{kind}", language, date=name, part=daypart)
    if figures and kind == "day" and moment.year >= 1000:
        month, day = f"{moment.month:02d}", f"{moment.day:02d}"
        said = phrase("in_figures", language, year=moment.year, month=month, day=day)
    return phrase("day_and_clock", language, day=said, clock=hour) if hour else said
