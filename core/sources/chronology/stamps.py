"""How exactly a date that stands alone, on a row or in a heading, dates what it heads."""

import re
from itertools import pairwise

from ...ingest import letters
from ...ingest.document import Block, Document
from ...language import segment
from ...language.analysis import analyse
from ...language.dates import DateMention, find_dates
from ...language.lexicon import Language, listed
from ...language.moment import Moment
from ...language.thesaurus import meaning
from ..passage import DATE_LINE, Marker

HEAD = 6  # blocks, among which a source's own date stands
TRAILING = 6  # words that a dateline may have after its date


def sets_the_time(marker: Marker, language: Language) -> bool:
    """ "The fire of 1666 and after" names a subject; "September 1666" sets a time."""
    dates = find_dates(marker.text, language)
    spare = len(marker.text) - sum(date.end - date.lead for date in dates)
    sets = spare <= (60 if any(date.day or date.is_clock for date in dates) else 14)
    return bool(dates) and sets and not is_unsure(marker.text, language)


def dates_its_events(marker: Marker, language: Language) -> bool:
    """ "3 May, Hull" does. "Update 3 May" and "Call with Ann (3 May)" give the day of telling."""
    days = [date for date in find_dates(marker.text, language) if date.day]
    if not days or marker.level == DATE_LINE or days[0].link == "of":
        return True
    return not says_more(marker.text[: days[0].lead], [], language)


def place_and_date(text: str) -> str:
    """ "KELBY, 3 May 1990." opens a dispatch, and says when it was written."""
    opening = re.match(r"[^a-z,.]{3,40}, [^:–—]{5,24}?(?:\.(?! \d)|:| [-–—])(?= )", text)
    return opening[0] if opening and letters.dateline(opening[0].rstrip(" .:-–—")) else ""


def lone_date(document: Document, language: Language) -> tuple[Block, str] | None:
    """The day of writing, on a line at the top that tells nothing. A diary has many such lines."""
    found: list[tuple[int, Block, str]] = []
    for index, block in enumerate(document.blocks[:200]):
        if block.kind not in {"paragraph", "heading", "aside"}:
            continue
        opening = document.line(block)[:200]
        line = next((opening[a:b] for a, b in segment.sentences(opening, language)), "")
        dates = find_dates(line, language) if len(line) <= 130 else []
        # Under the title, "The Courier, May 1990" says where and when it was printed.
        printed = [d for d in dates if d.month and line[: d.lead].endswith(", ")]
        printed = printed if index == 1 and document.blocks[0].kind == "heading" else []
        days = printed or [date for date in dates if date.day]
        if not days or (index >= HEAD and not found):
            continue
        if not _has_a_verb(line, language):
            date = days[0]
            titles = block.kind == "heading" and date.lead > 0 and not printed
            # "Peacefully, on 6 May 1990 at home, aged 80" tells of that day.
            titles |= date.lead < date.start and len(line[date.end :].split()) > TRAILING
            is_its_own = date.year and date.link in {"", "at"} and not (date.until or titles)
            found.append((index, block, line[date.start : date.end] if is_its_own else ""))
    return found[0][1:] if len(found) == 1 and found[0][2] else None


def _has_a_verb(line: str, language: Language) -> bool:
    """A title's first word is often tagged as one, and the "dug" of "Joy dug the well" not."""
    tokens = analyse(line, language).tokens
    if any(token.has("VerbForm=Fin") for token in tokens if token.index or token.tag == "AUX"):
        return True
    forms = (a.text for a, b in pairwise(tokens[1:]) if a.text.islower() and b.tag == "DET")
    lemmas = (lemma for form in forms if (lemma := language.lemma(form)) != form)
    return not language.drops_subjects and any(
        "v" in meaning(lemma, language).parts_of_speech for lemma in lemmas
    )


def records_its_day(document: Document, written: Moment | None, language: Language) -> bool:
    """Minutes and bulletins tell of the day they bear, until they name another."""
    top = (document.prose(b.start, b.end) for b in document.blocks[:HEAD] if b.kind == "aside")
    kinds = language.cue("issue"), language.cue("report")
    is_a_record = any(kind.search(line) for line in top for kind in kinds)
    return bool(written and written.day) and (is_a_record or _gives_only_hours(document, language))


def _gives_only_hours(document: Document, language: Language) -> bool:
    """A log does, under its date. A report of another day would name that day."""
    told = (block for block in document.blocks[:200] if block.kind not in {"aside", "heading"})
    dates = find_dates(" ".join(map(document.line, told))[:5000], language)
    return len(dates) > 2 and all(date.is_clock for date in dates)


def reports_the_past(document: Document, language: Language) -> bool:
    """Minutes, letters and notices bear the day of telling. A diary's day is that of its events."""
    margins = (block for block in document.blocks[:200] if block.kind in {"heading", "aside"})
    is_a_report = any(language.cue("report").search(document.line(block)) for block in margins)
    return is_a_report or document.form in {"letter", "email"}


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
    return ranged or is_unsure(stamp, language) or says_more(stamp, dates, language)


def is_an_hour(marker: Marker, language: Language) -> bool:
    """A heading with one minute and nothing else: not "~13:30", nor "13:30-13:45"."""
    dates = find_dates(marker.text, language) if marker.level != DATE_LINE else []
    hours = [date for date in dates if date.hour is not None]
    exact = len(hours) == 1 and not (hours[0].approximate or hours[0].until)
    return exact and not says_more(marker.text, dates, language)


def is_past_midnight(later: Moment, earlier: Moment) -> bool:
    """Both were put on one day, yet the later hour is by far the smaller."""
    if later.hour is None or earlier.hour is None or later.cut("day") != earlier.cut("day"):
        return False
    return earlier.hour - later.hour > 12


def _besides(text: str, dates: list[DateMention]) -> str:
    edges = [0, *(edge for date in dates for edge in (date.lead, date.end)), len(text)]
    return " ".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))


def says_more(text: str, dates: list[DateMention], language: Language) -> bool:
    """A word or a sign of doubt stands outside the dates. A shortened weekday adds nothing."""
    weekdays = language.data("dates")["weekdays"].values()
    short = {day[:n] for n in (3, 4, 5) for names in weekdays for day in listed(names)}
    return not short.issuperset(re.findall(r"\w+|[?~<>]", _besides(text, dates).lower()))
