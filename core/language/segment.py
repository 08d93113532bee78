"""Where sentences and words begin and end."""

import re
from collections.abc import Iterator
from functools import cache

from .dates import find_dates
from .lexicon import Language, alternatives

Span = tuple[int, int]
MAX_SENTENCE = 3000  # characters; a longer run is cut at a pause, so parsing stays linear
_STOP = re.compile(r"(?:[.!?…]+[\"”’»)\]]*\.?)(?=[\s\0]+(\S))")
_COUNTED = re.compile(r"[^\W_]\S*")  # once in each run between blanks that has a letter or digit
_LAST_WORD = re.compile(r"[\w&.]*$")


def sentences(text: str, language: Language, casual: bool = False) -> list[Span]:
    """The sentences of one paragraph. A short quotation is not cut at its inner stops.

    In `casual` writing, such as a chat, a sentence need not start with a capital.
    """
    spans, start = [], 0
    for stop in _STOP.finditer(text):
        if (casual or not stop[1].islower()) and _ends_sentence(text, start, stop, language):
            spans.append((start, stop.end()))
            start = stop.end()
    spans.append((start, len(text)))
    return [piece for span in spans for piece in _bounded(text, *span)]


def _ends_sentence(text: str, start: int, stop: re.Match[str], language: Language) -> bool:
    if stop[1] in ",;:":
        return False
    if _inside_quotation(text, start, stop.end()):
        return False
    if stop[0] != ".":
        return True
    found = _LAST_WORD.search(text, max(start, stop.start() - 20), stop.start())
    word = found[0] if found else ""
    following = re.match(r"\w*", text[stop.start(1) : stop.start(1) + 20])
    opener = following is not None and following[0].lower() in language.words("sentence_openers")
    if word.lower() in language.words("abbreviations"):
        return False
    if word.lower() in language.words("number_abbreviations") and not word.isupper():
        return not (stop[1].isdigit() or _opens_with_a_date(text[stop.start(1) :][:30], language))
    if word.lower() in {"a.m", "p.m"} and following:  # unless a day or zone completes the time
        return following[0].istitle() and not re.search(r"day$", following[0])
    initial = len(word) == 1 and word.isupper()
    dotted = re.fullmatch(r"(?:[^\W\d]{1,2}\.)+[^\W\d]", word) is not None
    return opener or not (
        initial or dotted or word.lower() in language.words("final_abbreviations")
    )


def _opens_with_a_date(text: str, language: Language) -> bool:
    """As after "bef." in "bef. March 1875", and in "sec. XIV" or "4th c. BC"."""
    numeral = re.match(r"(?:[IVX]{2,}|B\.?C|BCE|A\.?D)\b", text)
    return bool(numeral) or any(d.start == 0 and d.year for d in find_dates(text, language))


def _inside_quotation(text: str, start: int, end: int) -> bool:
    """True if the sentence opened a quotation in mid-course that closes soon after."""
    head = text[max(start, end - MAX_SENTENCE) : end].lstrip()
    for opening, closing in ("“”", "«»", '""', "()"):
        surplus = head.count(opening) - head.count(closing)
        is_open = head.count('"') % 2 if opening == '"' else surplus > 0
        begun = head.rfind(opening)
        after_a_word = opening != '"' or (begun > 0 and head[begun - 1].isspace())
        if is_open and begun > 0 and after_a_word and closing in text[end : end + 300]:
            return True
    return False


def semicolons(text: str) -> list[Span]:
    """The blanks after them, where no bracket or quotation is open and both sides are clauses."""
    found, start = [], 0
    for match in re.finditer("; ", text):
        head = text[: match.start()]
        enclosed = head.count('"') % 2 or any(
            head.count(opening) > head.count(closing) for opening, closing in ("()", "“”", "«»")
        )
        if not enclosed and min(count_words(head[start:]), count_words(text[match.end() :])) >= 8:
            found.append((match.start() + 1, match.end()))
            start = match.end()
    return found


def _bounded(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        stop = end
        if end - start > MAX_SENTENCE:
            limit = start + MAX_SENTENCE
            cuts = (text.rfind(mark, start + 1, limit) for mark in ";, ")
            stop = next((cut + 1 for cut in cuts if cut > 0), limit)
        if span := trim(text, start, stop):
            yield span
        start = stop


def trim(text: str, start: int, end: int, extra: str = "") -> Span | None:
    """The span without blanks or `extra` characters at its ends; None if nothing is left."""
    while start < end and (text[start].isspace() or text[start] in "\0" + extra):
        start += 1
    while start < end and (text[end - 1].isspace() or text[end - 1] in "\0" + extra):
        end -= 1
    return (start, end) if start < end else None


@cache
def _word_pattern(language: Language) -> re.Pattern[str]:
    short = alternatives(language.words("abbreviations"))
    return re.compile(
        r"https?://\S+[\w/]|[\w.+-]+@\w[\w.-]*\w"
        rf"|(?i:(?:{short})(?:\.(?![a-z]{{2}})|(?<=\.\w\w)|(?<=\.\w\w\w)))"
        rf"|(?:[^\W\d]\.){{2,}}|[A-Z]\.(?= ?[A-Z])"
        rf"|{language.data('words')['clitics']}"
        r"|\w+(?:[-·./]\w+|(?<=\d)[,:]\d+|(?<=\bO)['’]\w+)*|\.{2,}|-{2,}|\S"
    )


def words(text: str, language: Language, start: int = 0, end: int | None = None) -> list[Span]:
    found = _word_pattern(language).finditer(text, start, len(text) if end is None else end)
    return [match.span() for match in found]


def count_words(text: str) -> int:
    return len(_COUNTED.findall(text))
