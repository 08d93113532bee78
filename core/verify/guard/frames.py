"""Set phrases with a gap in them, such as "in the gazette's view" and "it befell in 1878 that"."""

from ...language.syntax import Token
from .vocabulary import Entry, Phrases, Vocabulary

_LONGEST_HALF = 6  # words on one side of a date
_LONGEST_SOURCE = 5


def closed_up(tokens: list[Token], words: Vocabulary, allowed: Phrases) -> list[Token]:
    """The tokens with the halves of each such phrase together, and its filling after them."""
    tokens, forms = list(tokens), [words.form(token.text) for token in tokens]
    for start in range(len(tokens)):
        if start and not words.is_break(forms[start - 1]):
            continue
        gap = _source_gap(forms, start, words) or _date_gap(tokens, forms, start, words, allowed)
        if gap:
            first, last, end = gap
            tokens[first:end] = tokens[last:end] + tokens[first:last]
            forms[first:end] = forms[last:end] + forms[first:last]
    return tokens


def opener(tokens: list[Token], forms: list[str], words: Vocabulary) -> tuple[int, Entry | None]:
    """The opening formula that the closed-up tokens start with, if it has the year it needs."""
    count, entry = words.openers.at(forms, 0)
    if entry and any("{}" in key for key in entry.keys):
        dates = [token.date for token in tokens[count : count + 1] if token.date]
        return (count, entry) if dates and dates[0].year else (0, None)
    return count, entry


def _source_gap(forms: list[str], start: int, words: Vocabulary) -> tuple[int, int, int] | None:
    for head, tail in words.gapped:
        first = start + len(head)
        if forms[start:first] != head:
            continue
        for last in range(first + 1, min(first + _LONGEST_SOURCE + 1, len(forms))):
            if words.is_break(forms[last - 1]):
                break
            if forms[last : last + len(tail)] == tail:
                return first, last, last + len(tail)
    return None


def _date_gap(
    tokens: list[Token], forms: list[str], start: int, words: Vocabulary, allowed: Phrases
) -> tuple[int, int, int] | None:
    ahead = range(start + 1, min(start + _LONGEST_HALF + 1, len(tokens) - 1))
    if (date := next((at for at in ahead if tokens[at].date), None)) is None:
        return None
    first, last = date - (forms[date - 1] == ","), date + 1 + (forms[date + 1] == ",")
    joined = forms[start:first] + forms[last:]
    for table in (allowed, words.fixed, words.openers):
        count, entry = table.at(joined, 0) if joined else (0, None)
        if entry and entry.kind == "formula" and count > first - start > 0:
            return first, last, last + count - (first - start)
    return None
