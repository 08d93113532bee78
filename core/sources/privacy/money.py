"""Find sums of money. In doubt, a figure is taken for one."""

import re
from functools import cache

from ...language import numbers
from ...language.dates import find_dates
from ...language.lexicon import Language, alternatives, listed
from ...language.quantities import units
from ...language.segment import Span
from ..chunk import Chunk
from . import contacts

_SIGN = "[$£€¥¢¤₠-₿]"
_FIGURE = r"\d(?:[\d.,']*\d)?(?: ?(?:k|m|bn|mln|mld)\b)?"
_PIECE = re.compile(r"[^\W\d]+(?:-[^\W\d]+)+|\w+(?:[.,'’]\d+\w*)*|\S")
_AMOUNT = re.compile(r"(?i)(\d+(?:[.,'’]\d{3})*)([.,]\d\d?)?(k|m|mm|mn|b|bn|mln|mld)?")
LARGE = 100  # from here on a figure that counts nothing is a sum, whatever the talk is of
REACH = 3  # words between a figure and what it counts


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], ...]:
    """A currency, a sum in digits, a word before a currency, and talk of money."""
    data = language.data("editions")
    currency = rf"(?:{_SIGN}|(?<![^\W\d])(?:{alternatives(listed(data['currencies']))})(?![^\W\d]))"
    # "5l. 6s." and "L. 500" are how older books write pounds and lire.
    old = rf"{_FIGURE}l\.|(?-i:\bL\.) ?{_FIGURE}"
    return tuple(
        re.compile(pattern, re.IGNORECASE)
        for pattern in (
            currency,
            rf"(?:{_SIGN}|(?-i:(?=[A-Z]{{3}})){currency})\s?{_FIGURE}"
            rf"|(?<![\w.,]){_FIGURE}[\s-]?{currency}(?!\d)|(?<![\w.,])(?:{old})",
            rf"\b(\w+)[\s-](?:(?:of|di)\s)?{currency}",
            rf"\b(?:{alternatives(listed(data['money']))})\b",
        )
    )


def sums(text: str, language: Language) -> list[Span]:
    currency, in_digits, spelt, _ = _patterns(language)
    found = [match.span() for match in in_digits.finditer(text)] if re.search(r"\d", text) else []
    scales = {*language.data("words")["scales"], *listed(language.data("editions")["one"])}
    for match in spelt.finditer(text) if currency.search(text) else ():
        if match[1].lower() in scales or (
            match[1].isalpha() and numbers.spelled(match[1], language)
        ):
            found.append(match.span())
    return [
        span
        for span in found
        if not re.search(r"per[\s-]cent$", text[max(0, span[1] - 8) : span[1]])
    ]


def gives_a_sum(chunk: Chunk, language: Language) -> bool:
    """The currency may stand in a column's head, far from the figure."""
    words = "\n".join([chunk.statement, *(e.quote for e in chunk.evidence)])
    return bool(sums(words, language) or bare_sums(chunk.statement, language, words))


def bare_sums(text: str, language: Language, context: str = "") -> list[Span]:
    """Figures that count and measure nothing, which leaves money."""
    currency, _, _, talk = _patterns(language)
    context = re.sub(r"per\s+cent", "", context or text)
    is_of_money = bool(talk.search(context) or currency.search(context))
    taken = [(date.start, date.end) for date in find_dates(text, language) if not date.bare]
    taken += [(start, end) for start, end, _ in contacts.find(text)]
    pieces = [p for p in _PIECE.finditer(text) if not any(a <= p.start() < b for a, b in taken)]
    words, found, at = [piece[0] for piece in pieces], [], 0
    while at < len(words):
        end, value = _figure(words, at, language)
        if end > at:
            before = words[at - 1] if at else ""
            is_label = before.lower() in language.words("labels") or before == "#"
            is_label |= at > 1 and before.isalpha() and not before.islower()
            counted = _counted(words[end : end + REACH + 1], language)
            is_year = end == at + 1 and re.fullmatch(r"1\d{3}|20\d\d", words[at])
            doubtful = is_of_money or (not is_year and (value >= LARGE or counted is None))
            if doubtful and not counted and (talk.fullmatch(before) or not is_label):
                found.append((pieces[at].start(), pieces[end - 1].end()))
        at = max(end, at + 1)
    return found


def _figure(words: list[str], at: int, language: Language) -> tuple[int, float]:
    """Where the figure that starts here ends, and about how large it is."""
    scales, end, value = language.data("words")["scales"], at, 0.0
    for word in words[at : at + 12]:
        if (digits := _AMOUNT.fullmatch(word)) and end == at:
            whole = re.sub(r"\D", "", digits[1])[:15]
            has_cents = len(digits[2] or "") == 3
            value = max(int(whole), LARGE * bool(digits[3] or has_cents))
        elif word.lower() in scales:
            value = max(value, 1) * scales[word.lower()]
        elif word[0].isalpha() and (spelt := numbers.spelled(word, language)) and not spelt[1]:
            value += spelt[0]
        elif end == at or not (word == "-" or _goes_on(words[end - 1 : end + 2], language)):
            break
        end += 1
    return (end, value) if value > 1 else (at, 0)


def _goes_on(three: list[str], language: Language) -> bool:
    """As in "hundred and sixty"."""
    scales = language.data("words")["scales"]
    joins = len(three) == 3 and three[1] in language.words("additive")
    return joins and three[0] in scales and bool(numbers.spelled(three[2], language))


def _counted(following: list[str], language: Language) -> bool | None:
    """Whether the words after a figure say what it counts. None if they name something else,
    which is how slang and foreign currencies look."""
    currency, _, _, talk = _patterns(language)
    invariable = language.data("editions").get("plural_as_they_are")
    phrase = []
    if following[1:] and following[0][0].isupper() and currency.fullmatch(following[1]):
        return False  # "Swiss francs"
    for word in following:
        if word == "%" or (not phrase and word.lower() in units(language)):
            return not currency.fullmatch(word)
        if word.lower() in language.words("partitive") and not phrase:
            return not any(currency.fullmatch(w) or talk.fullmatch(w) for w in following)
        if not word[0].isalpha() or word.lower() in language.words("function_words"):
            break
        if currency.fullmatch(word) or talk.fullmatch(word):
            return False
        lower = word.lower()
        is_inflected = language.lemma(lower).lower() != lower
        is_inflected |= lower.endswith("s") and not language.knows(lower)
        if len(word) > 2 and (is_inflected or word.istitle()):
            return True
        if lower in listed(invariable) if invariable else len(word) > 2 and language.knows(lower):
            return True
        phrase.append(word)
    return None if len(phrase) == 1 else False
