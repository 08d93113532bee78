"""Find what a sentence says about time. The patterns are data, in each language's dates.yaml."""

import re
from dataclasses import dataclass, replace
from typing import Any

from . import numbers
from .date_patterns import Patterns, patterns
from .lexicon import Language
from .moment import is_day

_LIKE = str.maketrans("ſİı’", "sii'")
_MULTIPLES = {"fortnight": ("week", 2), "decade": ("year", 10)}
_SIZES = {("week", "day"): 7, ("year", "month"): 12}  # of the first unit, in the second
_COUNTS = "y yy y2 dual mn d d2 a b h h2 mi s n century hundreds past to".split()  # noqa: SIM905


@dataclass(slots=True)
class DateMention:
    """Only what the words say. `timeline.resolve` supplies the rest from context.

    Attributes:
        lead: Where the phrase starts if its preposition is counted.
        link: How the preposition ties an event to it: at, by, since, until, before, after.
            Empty if there is none.
        offset, unit: "two days later" is 2 and "day".
        counted: The offset is a number, as in "a week ago" and not in "last week".
        deictic: Counted from the time of writing ("yesterday"), not from the story.
        part: The hour typical of a named part of the day.
        half_day: The hour is on a twelve-hour dial and nothing says which half.
        two_digits: The year is written short, so its century is only the likeliest today.
        swappable: Day and month could be the other way round.
        bare: A number that only its neighbours make a year, as in "about 1400".
        shaded: Worded in a way the fields cannot restate, such as "late in May".
    """

    start: int
    end: int
    lead: int = 0
    link: str = ""
    year: int | None = None
    years: int = 1
    season: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    hour: int | None = None
    minute: int = 0
    second: int = 0
    zone: str = ""
    part: int | None = None
    offset: int | None = None
    unit: str = ""
    counted: bool = False
    deictic: bool = False
    half_day: bool = False
    approximate: bool = False
    two_digits: bool = False
    swappable: bool = False
    order: str = ""  # of a numeric date that can be read one way only: "dmy" or "mdy"
    bare: bool = False
    shaded: bool = False
    until: "DateMention | None" = None

    @property
    def is_clock(self) -> bool:
        """Names an hour and no day."""
        named = (self.year, self.month, self.day, self.weekday, self.offset)
        return self.hour is not None and all(part is None for part in named)


def _folded(word: str) -> str:
    """As the tables spell it. Patterns that ignore case also match an old text's long s."""
    return word.translate(_LIKE).lower()


def find_dates(text: str, language: Language) -> list[DateMention]:
    rules = patterns(language)
    if not rules.trigger.search(text):
        return []
    found = [
        mention
        for pattern, rule in rules.patterns
        for match in pattern.finditer(text)
        if _fits_its_place(match, rule, rules) and (mention := _read(match, rule, rules, language))
    ]
    kept: list[DateMention] = []
    for mention in sorted(found, key=lambda m: m.start - m.end):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    kept = _join_counts(sorted(kept, key=lambda m: m.start), text)
    for previous, mention in zip([None, *kept], kept, strict=False):
        _add_lead(mention, text, previous.end if previous else 0, rules)
    return _join_ranges(kept, text, rules)


def _fits_its_place(match: re.Match[str], rule: dict[str, Any], rules: Patterns) -> bool:
    """The words before it are those that the rule asks for, and do not announce a count."""
    text, start = match.string, match.start()
    if "after" in rule and not rules.after[rule["after"]].search(text, max(0, start - 30), start):
        return False
    return not (rule.get("bare") and rules.before["amount"].search(text, max(0, start - 90), start))


def _read(
    match: re.Match[str], rule: dict[str, Any], rules: Patterns, language: Language
) -> DateMention | None:
    said = {name: text for name, text in match.groupdict().items() if text}
    value = {name: _count(said[name], rules, language) for name in _COUNTS if name in said}
    if None in value.values():
        return None
    n: dict[str, Any] = value

    def named(group: str, table: str) -> Any:
        return rules.tables[table].get(_folded(said.get(group, "")))

    mention = DateMention(
        *match.span(),
        year=n.get("y"),
        month=named("m", "months") or n.get("mn") or rule.get("month"),
        day=n.get("d") or rule.get("day"),
        weekday=named("wd", "weekdays"),
        season=named("season", "seasons"),
        part=named("part", "parts") or rule.get("part"),
        unit=named("unit", "units") or rule.get("unit", ""),
        years=rule.get("years", 1),
        deictic=rule.get("deictic", False),
        approximate="circa" in said,
        link=rule.get("link", ""),
        shaded="month" in rule,
        counted="n" in said,
        bare=rule.get("bare", False),
    )
    if "offset" in rule:
        mention.offset = rule["offset"] * n.get("n", 1)
    if longer := _MULTIPLES.get(mention.unit):
        mention.unit, mention.offset = longer[0], (mention.offset or 0) * longer[1]
        mention.approximate |= mention.unit == "year"
    if not _set_years(mention, n, before_christ="bc" in said):
        return None
    if "a" in n:
        _order_day_and_month(
            mention, n["a"], n["b"], said.get("sep") == "." or rules.data["day_first"]
        )
    if "d2" in n:
        mention.until = replace(mention, day=n["d2"])
    if "h" in n or "hour" in rule:
        _set_clock(mention, said, n, rule)
        mention.zone = named("zone", "zones") or re.sub(
            r"(\d\d):?(\d\d)", r"\1:\2", said.get("zone", "")
        )
    days = [m.day for m in (mention, mention.until) if m and m.day is not None]
    valid = all(is_day(mention.year, mention.month, day) for day in days) and mention.month != 0
    in_range = (mention.hour or 0) < 24 and abs(mention.year or 0) < 10_000
    return mention if valid and in_range and abs(mention.offset or 0) < 1000 else None


def _set_years(mention: DateMention, n: dict[str, int], before_christ: bool) -> bool:
    """False if the numbers make no year, or no stretch of years."""
    if "yy" in n:
        mention.year, mention.two_digits = n["yy"] + (2000 if n["yy"] < 30 else 1900), True
    if "century" in n:
        mention.year, mention.years = (n["century"] - 1) * 100, 100
    if "hundreds" in n:
        mention.year, mention.years = 1000 + n["hundreds"], 100
    if mention.year is None:
        return True
    if before_christ:
        mention.year = 1 - mention.year if mention.years == 1 else 1 - mention.year - mention.years
    if (second := n.get("y2", n.get("dual"))) is None:
        return True
    end = 1 - second if before_christ else _written_short(second, mention.year)
    if "dual" in n:
        mention.shaded = True
        if end == mention.year + 1 and (mention.month or 12) <= 3:
            mention.year = end  # the old year ran to 24 March: February 1702/3 is in our 1703
            return True
    mention.until = replace(mention, year=end)
    return 0 < end - mention.year <= (1000 if before_christ else 150)


def _written_short(digits: int, after: int) -> int:
    """The year that the second half of "1914-18", "1709/10" or "1699/00" stands for."""
    step = 10 ** len(str(digits))
    year = after // step * step + digits
    return year + step if year + step == after + 1 else year


def _count(text: str, rules: Patterns, language: Language) -> int | None:
    return rules.data["counts"].get(_folded(text)) or numbers.whole(text, language)


def _order_day_and_month(mention: DateMention, a: int, b: int, day_first: bool) -> None:
    mention.day, mention.month = (b, a) if b > 12 else (a, b)
    mention.order = "mdy" if b > 12 else "dmy" if a > 12 else ""
    mention.swappable = not mention.order and a != b and not day_first


def _set_clock(
    mention: DateMention, said: dict[str, str], n: dict[str, int], rule: dict[str, Any]
) -> None:
    hour: int = n["h"] if "h" in n else rule["hour"]
    if "ap" in said and hour <= 12:
        hour = hour % 12 + 12 * (said["ap"].lower() == "p")
    elif mention.part is not None:
        hour = on_the_dial(hour, mention.part)
    else:
        digital = "mi" in said and said["h"].isdigit() and not rule.get("dial")
        mention.half_day = "h" in n and 1 <= hour <= 12 and not digital
    minutes = hour % 24 * 60 + n.get("mi", 0) + n.get("past", 0) - n.get("to", 0)
    mention.hour, mention.minute = divmod(minutes % 1440, 60) if hour <= 24 else (99, 0)
    mention.second = n.get("s", 0)
    if "h2" in n:
        mention.until = replace(mention, hour=(mention.hour + (n["h2"] - n["h"]) % 12) % 24)


def on_the_dial(hour: int, near: int) -> int:
    """Of the two hours a twelve-hour dial can mean, the one closer to `near`."""
    if hour > 12:
        return hour
    return min(hour % 12, hour % 12 + 12, key=lambda h: min((h - near) % 24, (near - h) % 24))


def _add_lead(mention: DateMention, text: str, floor: int, rules: Patterns) -> None:
    def before(name: str) -> re.Match[str] | None:
        return rules.before[name].search(text, max(floor, mention.start - 40), mention.start)

    if shade := before("shade"):
        mention.start, mention.shaded = shade.start(), True
    if about := before("about"):
        mention.start, mention.approximate, mention.link = about.start(), True, "at"
    mention.lead = mention.start
    if link := before("link"):
        mention.lead = link.start()
        mention.link = rules.tables["links"][_folded(link[1])]
        if mention.until and mention.link == "since":  # "from 3 to 5 March" is the whole span
            mention.link = "at"


def _join_counts(mentions: list[DateMention], text: str) -> list[DateMention]:
    """ "A week ago yesterday" is one mention: its first half counts from its second."""
    joined: list[DateMention] = []
    for right in mentions:
        left = joined[-1] if joined else right
        is_one = left.counted and left.deictic and right.deictic
        if not (is_one and text[left.end : right.start].isspace()):
            joined.append(right)
            continue
        left.end = right.end
        if size := _SIZES.get((left.unit, right.unit)):
            left.offset, left.unit = (left.offset or 0) * size + (right.offset or 0), right.unit
        else:
            left.shaded = True
    return joined


def _join_ranges(mentions: list[DateMention], text: str, rules: Patterns) -> list[DateMention]:
    """ "From 6 January to 14 February 1901" is one mention, and its start borrows the year."""
    joined: list[DateMention] = []
    for right in mentions:
        left = joined[-1] if joined else None
        if left and not left.until and left.is_clock == right.is_clock:
            frame = f"{text[max(0, left.start - 12) : left.start]}#{text[left.end : right.start]}#"
            if opening := re.search(
                rf"\b(?:{rules.data['ranges']})$", frame.replace("’", "'"), re.I
            ):
                _borrow(left, right)
                left.lead = min(left.lead, left.start - opening[0].index("#"))
                left.until, left.end, left.link = right, right.end, "at"
                left.shaded |= bool(re.match(rules.data["between"], opening[0], re.I))
                continue
            in_a_list = rules.listing.fullmatch(text, left.end, right.start)
            if (
                in_a_list
                and left.offset is None
                and all(m.month or m.season for m in (left, right))
            ):
                _borrow(left, right)  # "in March, May or June 1915"
        joined.append(right)
    return joined


def _borrow(first: DateMention, second: DateMention) -> None:
    if first.month is None and first.day:
        first.month = second.month
    if first.year is None and second.year is not None:
        first.year = second.year - ((first.month or 0) > (second.month or 12))
        first.two_digits = second.two_digits
