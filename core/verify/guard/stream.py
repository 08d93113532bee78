"""Stop a rewrite at its first sure fault, while it is still being written. No parse is needed."""

import re
from functools import lru_cache

from ...language import numbers
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.quantities import find_quantities, units
from ...language.segment import words as word_spans
from . import prose
from .facts import MANY_NEW_WORDS
from .verdict import Licence
from .vocabulary import vocabulary

_UNFINISHED = re.compile(r"\S*\Z")
_LOOKAHEAD = 3  # words that a phrase or a spelt number may still be waiting for


def sure_fault(
    partial_text: str, reference: str, language: Language, licence: Licence | None = None
) -> str | None:
    """Why no ending could make this text verified, or None."""
    if len(partial_text) > 3 * len(reference) + 200:
        return "the text is far longer than its source"
    text = partial_text[: len(partial_text) - len(_UNFINISHED.findall(partial_text)[0])]
    if fault := next(prose.surface(text, reference, language), None):
        return fault.reason
    keys, values = _known(reference, language, licence or Licence())
    words, spans = vocabulary(language), word_spans(text, language)
    forms = [words.form(text[a:b]) for a, b in spans]
    stems, dates = words.stems(forms), find_dates(text, language)
    new: list[str] = []
    at = 0
    while at < len(spans):
        (start, end), form = spans[at], forms[at]
        fixed = max(table.at(forms, at)[0] for table in (words.fixed, words.openers))
        count, entry = words.inflected.at(stems, at)
        known = stems[at] in keys or bool(entry and entry.keys & keys)
        if form.isdecimal() and int(form[:18]) not in values and not _is_grouped(text, start, end):
            return f"{form} is not in the source"
        dated = any(date.start <= start < date.end for date in dates)
        if form.isalpha() and not (known or fixed or dated or words.is_grammar(form)):
            word, inside = text[start:end], at and forms[at - 1][-1].isalnum()
            if inside and word.istitle() and not language.is_common(word):
                if not find_dates(f"1 {word}", language):
                    return f"'{word}' is not in the source"
            elif at < len(spans) - _LOOKAHEAD and not numbers.whole(form, language):
                new.append(word)
        at += max(1, fixed, count if known else 0)
    if len(new) > MANY_NEW_WORDS:
        return ", ".join(f"'{word}'" for word in new) + " are not in the source"
    return None


def _is_grouped(text: str, start: int, end: int) -> bool:
    """Part of "4 000" or "2 million", or perhaps about to be."""
    return text[max(0, start - 2) : start].strip().isdigit() or not text[end:].strip()


@lru_cache(maxsize=64)
def _known(reference: str, language: Language, licence: Licence) -> tuple[set[str], set[float]]:
    words = vocabulary(language)
    names = [name for group in licence.aliases for name in group]
    text = " . ".join([reference, licence.context, *licence.formulae, *names])
    stems = words.stems(words.forms(text))
    keys = set(stems)
    for at in range(len(stems)):
        for entry in (words.inflected.at(stems, at)[1], words.inflected.at([stems[at]], 0)[1]):
            keys |= entry.keys if entry else set()
    values = {float(digits[:18]) for digits in re.findall(r"[0-9]+", text)}
    for quantity in find_quantities(text, word_spans(text, language), language):
        values |= {quantity.value / scale for scale in (1, 12, 1e3, 1e6, 1e9)}
        values.add(quantity.value // 1000)
        if units(language).get(quantity.unit, ("", ""))[1] == "duration":
            values |= {quantity.size(language) / unit for unit in (1, 60, 3600, 86_400, 604_800)}
    for date in find_dates(text, language):
        for end in filter(None, (date, date.until)):
            hours = (end.hour, end.hour % 12 or 12) if end.hour is not None else ()
            values |= {abs(n) for n in (end.year, end.month, end.day, end.offset, *hours) if n}
    return keys, values
