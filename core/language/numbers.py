"""The value of a number written in digits, words or Roman numerals."""

import re
from functools import lru_cache

from text_to_num import alpha2digit

from .lexicon import Language

_ROMAN = re.compile(r"M{0,4}(?:CM|CD|D?C{0,4})(?:XC|XL|L?X{0,4})(?:IX|IV|V?I{0,4})")
_LETTERS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
MAX_DIGITS = 18  # beyond this it is an identifier


def roman(text: str) -> int | None:
    """Accepts the medieval IIII as well as IV."""
    if not text or not _ROMAN.fullmatch(text):
        return None
    values = [_LETTERS[letter] for letter in text]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def digits(text: str, language: Language) -> float | None:
    """Reads "3,000.5" or "3.000,5", by the language's separators."""
    group, point = language.data("words")["separators"]
    whole = rf"[1-9]\d{{0,2}}(?:[{group} \u00a0\u202f]\d{{3}})+|\d+"
    match = re.fullmatch(rf"({whole})(?:[{point}.](\d+))?", text, re.ASCII)
    if not match or len(text) > MAX_DIGITS:
        return None
    return float(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0"))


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
