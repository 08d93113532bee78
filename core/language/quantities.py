"""Find amounts, in digits or words, with their unit and bound."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from . import numbers
from .lexicon import Language, listed
from .segment import Span

_MINUS = re.compile(r"(?:\bminus |(?<!\S)[-−])$")


@dataclass(slots=True)
class Quantity:
    """`start` and `end` cover the number alone; `lead` adds its bound and currency sign.

    Attributes:
        bound: exact, about, min ("at least", "over") or max ("up to", "nearly").
        unit: A measure from words.yaml, by its canonical name. Empty for a plain count.
        noun: Index of the token for the thing counted or measured, if there is one.
        label: The number names something rather than counting it, as in "release 8.3".
    """

    start: int
    end: int
    value: float
    lead: int = 0
    bound: str = "exact"
    unit: str = ""
    noun: int | None = None
    label: bool = False

    def agrees(self, other: "Quantity", language: Language) -> bool:
        """Whether one true figure could lie behind both, allowing for rounding."""
        (a_low, a_high), (b_low, b_high) = (
            q._range(language, self.unit != other.unit) for q in (self, other)
        )
        if self.bound == other.bound == "about":  # two margins together would span a third
            return a_low <= other.size(language) <= a_high or b_low <= self.size(language) <= b_high
        return a_low <= b_high and b_low <= a_high

    def size(self, language: Language) -> float:
        """In the base unit of what it measures."""
        return self.value * units(language).get(self.unit, ("", "", 1))[2]

    def _range(self, language: Language, converted: bool) -> tuple[float, float]:
        value = self.size(language)
        whole = str(int(self.value))
        zeros = len(whole) - len(whole.rstrip("0")) if self.value >= 100 else 0
        slack = min(0.5 * 10**zeros / self.value, 0.04) if zeros else 0
        slack = max(slack, 0.02) if converted else slack
        below, above = {"about": (0.85, 1.15), "min": (1, 1e9), "max": (0.6, 1)}.get(
            self.bound, (1 - slack, 1 + slack)
        )
        return min(value * below, value * above), max(value * below, value * above)


@cache
def units(language: Language) -> dict[str, tuple[str, str, float]]:
    """For each spelling of a unit: its canonical name, what it measures, and its size."""
    return {
        word: (listed(spellings)[0], dimension, float(size))
        for dimension, sizes in language.data("words")["units"].items()
        for size, spellings in sizes.items()
        for word in listed(spellings)
    }


def find_quantities(text: str, words: list[Span], language: Language) -> list[Quantity]:
    """`words` are the spans to search: the sentence's words outside its dates."""
    found, at = [], 0
    while at < len(words):
        if not _may_open_a_number(text[slice(*words[at])], language):
            at += 1
            continue
        value, taken = _Words(text, words[at : at + 14], language).number()
        if value is not None:
            quantity = Quantity(words[at][0], words[at + taken - 1][1], value)
            _add_unit_and_bound(quantity, text, language)
            found.append(quantity)
        at += taken
    return found


@lru_cache(maxsize=65_536)
def _may_open_a_number(word: str, language: Language) -> bool:
    """Few words do, and most are met again."""
    lower = word.lower()
    return bool(
        word[0].isdigit()
        or word == "."
        or word.isupper()
        or lower in language.words("one")
        or any(fraction.startswith(lower) for fraction in language.data("words")["fractions"])
        or numbers.spelled(lower, language)
    )


Number = tuple[float | None, int]  # its value, and how many words it takes


class _Words:
    """The words from some point of a sentence on."""

    def __init__(self, text: str, spans: list[Span], language: Language) -> None:
        self.text, self.spans, self.language = text, spans, language
        self.data = language.data("words")

    def first(self, count: int) -> str:
        return self.text[self.spans[0][0] : self.spans[:count][-1][1]]

    def word(self, index: int) -> str:
        return self.text[slice(*self.spans[index])].lower() if index < len(self.spans) else ""

    def number(self) -> Number:
        value, taken = self._bare_number()
        if value is None:
            return None, taken
        value, taken = self._with_half(value, taken)
        if scale := self.data["scales"].get(self.word(taken)):
            value, taken = self._with_half(value * scale, taken + 1)
        return float(value), taken

    def _with_half(self, value: float, taken: int) -> tuple[float, int]:
        """In "due milioni e mezzo" the half is of the scale word before it."""
        half = self.data["and_a_half"].split()
        if [self.word(taken + n) for n in range(len(half))] != half:
            return value, taken
        return value + self.data["scales"].get(self.word(taken - 1), 1) / 2, taken + len(half)

    def _bare_number(self) -> Number:
        for size in (2, 1):
            fraction = self.data["fractions"].get(self.first(size).lower())
            if fraction and self.word(size) in units(self.language):
                return fraction, size
        start = self.spans[0][0]
        bare_point = self.word(0) == "." and not self.text[start - 1 : start].strip()  # ".5"
        if self.word(0)[0].isdigit() or bare_point:
            return self._in_digits()
        if self.word(0) in self.language.words("one") and self.word(1) in self.data["scales"]:
            value, taken = _Words(self.text, self.spans[1:], self.language).number()
            return (value, taken + 1) if value else (1, 1)  # "a hundred and twenty", "a dozen"
        if self.data["roman_amounts"] and len(first := self.first(1)) > 1 and first.isupper():
            regnal = re.search(
                r"\S [A-Z]\w+ $", self.text[max(0, self.spans[0][0] - 30) : self.spans[0][0]]
            )
            return None if regnal else numbers.roman(first), 1
        return self._in_words()

    def _in_digits(self) -> Number:
        for size in range(min(3, len(self.spans)), 0, -1):  # "1 250 000" is three words
            if (value := numbers.digits(self.first(size), self.language)) is not None:
                return value, size
        glued = re.fullmatch(r"(.*\d)(\D{1,5})", self.word(0))  # 750GB, 5k; but 5m may be millions
        if glued and glued[2] in units(self.language).keys() - {"m"} | {"k"}:
            value = numbers.digits(glued[1], self.language)
            return value and value * (1000 if glued[2] == "k" else 1), 1
        return None, 1

    def _in_words(self) -> Number:
        if not numbers.spelled(self.word(0), self.language):
            return None, 1
        for size in range(len(self.spans), 0, -1):
            phrase = self.first(size)
            if re.fullmatch(r"[\w -]+", phrase) and (
                found := numbers.spelled(phrase, self.language)
            ):
                value, is_ordinal = found
                return None if is_ordinal or (size == 1 and self._is_vague()) else value, size
        return None, 1

    def _is_vague(self) -> bool:
        """The "one" of "one of them", but not of "one mile"."""
        words = self.language.words
        measures = self.word(0) in words("one") and self.word(1) in units(self.language)
        return self.word(0) in words("not_numbers") and not measures


def _add_unit_and_bound(quantity: Quantity, text: str, language: Language) -> None:
    known = units(language)
    quantity.lead = quantity.start
    if minus := _MINUS.search(text, max(0, quantity.start - 8), quantity.start):
        quantity.value, quantity.lead = -quantity.value, minus.start()
    tail = (
        re.sub(r"^[\d.,]+", "", text[quantity.start : quantity.end])
        if text[quantity.start].isdigit()
        else ""
    )
    after = re.findall(
        r"[^\W\d]+|[%€£$°]|\S", text[quantity.end : quantity.end + 40].lower().lstrip(" -")
    )
    if after[:1] and after[0] in language.words("partitive"):  # "due milioni di euro"
        after = after[1:]
    candidates = (tail.lower(), " ".join(after[:2]), *after[:1])
    sign = text[max(0, quantity.start - 2) : quantity.start].strip()[-1:]
    if sign in known and not sign.isalnum() and sign != "%":
        quantity.unit, quantity.lead = known[sign][0], text.rindex(sign, 0, quantity.start)
    elif word := next((word for word in candidates if word in known), None):
        quantity.unit = known[word][0]
    window = max(0, quantity.lead - 30)
    for bound in ("min", "max", "about"):
        for match in language.cue(bound).finditer(text, window, quantity.lead):
            if not text[match.end() : quantity.lead].strip():
                quantity.bound, quantity.lead = bound, match.start()
                return
    for bound in ("min", "about"):
        if language.cue(f"{bound}_after").match(text, quantity.end + 1):
            quantity.bound = bound
