"""Find amounts, in digits or words, with their unit and bound."""

import re
from dataclasses import dataclass
from functools import cache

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
        value, taken = _number_at(text, words, at, language)
        if value is not None:
            quantity = Quantity(words[at][0], words[at + taken - 1][1], value)
            _add_unit_and_bound(quantity, text, language)
            found.append(quantity)
        at += taken
    return found


def _number_at(
    text: str, words: list[Span], at: int, language: Language
) -> tuple[float | None, int]:
    def phrase(count: int) -> str:
        return text[words[at][0] : words[min(at + count, len(words)) - 1][1]]

    first, scales = phrase(1), language.data("words")["scales"]
    value, taken = None, 1
    fractions = language.data("words")["fractions"]
    if size := next(
        (n for n in (3, 2, 1) if phrase(n).lower() in fractions and at + n < len(words)), 0
    ):
        measured = phrase(size + 1).lower().replace("'", " ").split()[-1] in units(language)
        return (fractions[phrase(size).lower()] if measured else None), size if measured else 1
    if first[0].isdigit():
        taken = next(
            (n for n in (3, 2) if at + n <= len(words) and numbers.digits(phrase(n), language)), 1
        )
        glued = re.fullmatch(r"(.*\d)(\D{1,5})", first)  # 750GB, 5k
        value = numbers.digits(phrase(taken), language)
        if value is None and glued and (glued[2].lower() in units(language) or glued[2] == "k"):
            value = numbers.digits(glued[1], language)
            value = value and value * (1000 if glued[2] == "k" else 1)
    elif first.lower() in language.words("one") and phrase(2).split()[-1].lower() in scales:
        rest, length = _number_at(text, words, at + 1, language)  # "a hundred and twenty"
        value, taken = (rest, length + 1) if rest else (1, 1)
    elif first.isupper() and len(first) > 1 and language.data("words")["roman_amounts"]:
        before = text[words[at - 1][0] : words[at - 1][1]] if at else ""
        value = None if before[:1].isupper() and at > 1 else numbers.roman(first)
    elif first.isalpha() or "-" in first:
        measures = first.lower() in language.words("one") and phrase(2).split()[
            -1
        ].lower() in units(language)
        if not numbers.spelled(first, language):
            return None, 1
        for count in range(min(12, len(words) - at), 0, -1):
            spelt = re.fullmatch(r"[\w -]+", phrase(count)) and numbers.spelled(
                phrase(count), language
            )
            if spelt:
                if spelt[1] or (
                    count == 1 and first.lower() in language.words("not_numbers") and not measures
                ):
                    return None, count
                value, taken = spelt[0], count
                break
    if value is None:
        return None, taken
    half = language.data("words")["and_a_half"]
    if phrase(taken + len(half.split())).lower() == f"{phrase(taken)} {half}".lower():
        value, taken = value + 0.5, taken + len(half.split())
    if at + taken < len(words) and (scale := scales.get(text[slice(*words[at + taken])].lower())):
        value, taken = value * scale, taken + 1
    return float(value), taken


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
