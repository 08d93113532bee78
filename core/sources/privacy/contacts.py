"""Find telephone numbers and postal addresses, which lead to a person as a name does."""

import re
from collections.abc import Iterator
from functools import cache

from ...language.lexicon import alternatives, codes, language, listed

# A comma may be all that parts it from the next cell of a table.
_NUMBER = re.compile(r"(?<![\w/+-])(?<!\d[.:])\+?\(?\d(?:[\d ()./–-]{5,24})\d(?!\w|[.:]\d)")
_DATE = re.compile(
    r"(?<![\d./-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?![./-]?\d)"
)
_NO_NUMBER = re.compile(
    r"(?:[12]\d{3}(?:[-/–]\d\d?)?\W+)+\d{1,4}\W*"  # years
    r"|[1-9]\d{0,2}(?:\.\d{3})+|\d+\.\d+|\d{1,3}(?:\.\d{1,3}){3}"  # a figure, or a network address
)
_LOCAL = re.compile(r"[+(0].*|\d{3}[-.]\d{4}")
FEWEST, USUAL, MOST = 7, 9, 15  # digits


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Those of every language, since people live abroad."""
    found = []
    for words in map(language, codes()):
        months = (m for names in words.data("dates")["months"].values() for m in listed(names))
        plain = alternatives(word.title() for word in (*words.words("function_words"), *months))
        name = rf"(?!(?:{plain})\b)[A-ZÀ-Ý][\w'’-]*\.?"
        for kind in ("address", "telephone"):
            patterns = (p.replace("{name}", name) for p in words.data("editions")[kind])
            found.append((kind, re.compile(rf"(?<![\w-])(?:{'|'.join(patterns)})(?!\w)")))
    return found


def find(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each is, and whether it is a "telephone" number or an "address"."""
    undated = _DATE.sub(lambda date: "·" * len(date[0]), text)  # no part of a number beside it
    for found in _NUMBER.finditer(undated):
        digits = sum(map(str.isdigit, found[0]))
        fewest = FEWEST if _LOCAL.fullmatch(found[0]) else USUAL
        if fewest <= digits <= MOST and not _NO_NUMBER.fullmatch(found[0]):
            yield *found.span(), "telephone"
    for kind, pattern in _patterns():
        yield from ((*found.span(), kind) for found in pattern.finditer(text))
