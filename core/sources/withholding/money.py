"""Find sums of money. In doubt, a figure is taken for one."""

import re
from functools import cache

from ...language import numbers
from ...language.lexicon import Language, alternatives, listed
from ...language.segment import Span
from ..materials import Chunk

_SIGN = "[$£€¥¢¤₠-₿]"
_FIGURE = r"\d(?:[\d.,']*\d)?(?: ?(?:k|m|bn|mln|mld)\b)?"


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
    scales = language.data("words")["scales"]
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
    """A table may name the currency in a column's head, far from the figure."""
    currency, _, _, talk = _patterns(language)
    words = "\n".join([chunk.statement, *(e.quote for e in chunk.evidence)])
    words = re.sub(r"per\s+cent", "", words)
    bare = any(not amount.unit for amount in chunk.amounts) or re.search(r": \d", chunk.statement)
    named = currency.search(words)
    implied = (named and chunk.amounts) or (bare and (named or talk.search(words)))
    return bool(sums(words, language) or implied)
