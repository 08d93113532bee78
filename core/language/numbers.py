"""The value of a number written in digits, words or Roman numerals."""

import re
from functools import lru_cache

from text_to_num import alpha2digit

from ..limits import NUMBER_DIGITS
from .lexicon import Language

_ROMAN = re.compile(r"M{0,4}(?:CM|CD|D?C{0,4})(?:XC|XL|L?X{0,4})(?:IX|IV|V?I{0,4})")
_LETTERS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_PLAIN = str.maketrans("０１２３４５６７８９\u00a0\u202f'’", "0123456789    ")
_EXPONENT = re.compile(r"\d(?:[.,]\d+[eE]|[eE](?=[+-]))([+-]?\d\d?)", re.ASCII)  # "3e12" is a hash


def roman(text: str) -> int | None:
    """Accepts the medieval IIII as well as IV."""
    if not text or not _ROMAN.fullmatch(text):
        return None
    values = [_LETTERS[letter] for letter in text]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def digits(text: str, language: Language) -> float | None:
    """Reads "3,000.5" and "3.000,5". The language decides what "3.000" means."""
    if len(text) > NUMBER_DIGITS:  # an identifier
        return None
    text = text.translate(_PLAIN)
    if (found := _EXPONENT.fullmatch(text)) and abs(int(found[1])) < NUMBER_DIGITS:
        return float(text.replace(",", "."))
    group, point = language.data("words")["separators"]
    readings = (
        rf"([1-9]\d{{0,2}}(?:[{group} ]\d{{3}})+|\d+)(?:[{point}.](\d+))?",
        # As a spreadsheet from another country writes it. Four groups may be a network address.
        rf"([1-9]\d{{0,2}}(?:[{point} ]\d{{3}}){{1,2}}|\d+)(?:[{group}](\d+))?",
        r"([1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?",  # in lakhs
        r"()\.(\d+)",
    )
    for reading in readings:
        if found := re.fullmatch(reading, text, re.ASCII):
            return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0"))
    return None


@lru_cache(maxsize=65_536)
def spelled(text: str, language: Language) -> tuple[int, bool] | None:
    """The value of number words, and whether they are an ordinal."""
    converted = alpha2digit(text.lower(), language.code, 0)
    if converted == text.lower() or not (match := re.fullmatch(r"(\d+)([^\d\s]{0,2})", converted)):
        return None
    return int(match[1]), bool(match[2])


def whole(text: str, language: Language) -> int | None:
    """Any way of writing a count or an ordinal: 22, 22nd, twenty-second, XXII, a."""
    if match := re.fullmatch(r"(\d{1,9})\D{0,2}", text):
        return int(match[1])
    if text.lower() in language.words("one"):
        return 1
    found = spelled(text, language)
    return found[0] if found else roman(text)
