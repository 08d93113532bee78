"""Put a style's favourite words in place of the usual ones."""

import re

from ..language.lexicon import Language
from ..language.phrasebook import capital
from ..verify.guard import Guard
from ..verify.guard.clauses import Reading
from ..verify.guard.terms import Term


def reworded(text: str, diction: dict[str, str], language: Language) -> str:
    """Not in a name, a date, a quotation or a set phrase such as "according to" or "carry on"."""
    found = [
        (match, favourite)
        for usual, favourite in diction.items()
        for match in re.finditer(rf"(?<![\w-]){re.escape(usual)}(?![\w-])", text, re.I)
    ]
    if not found:
        return text
    reading, reached = Guard([], language).read(text), len(text)
    for match, favourite in sorted(found, key=lambda each: -each[0].start()):
        start, end = match.span()
        own = [term for term in reading.terms if start <= term.span[0] and term.span[1] <= end]
        if not own or (own[0].span[0], own[-1].span[1]) != (start, end) or end > reached:
            continue
        if not _is_bound(own, reading):
            cased = capital(favourite) if match[0][0].isupper() else favourite
            text, reached = text[:start] + cased + text[end:], start
    return text


def _is_bound(own: list[Term], reading: Reading) -> bool:
    first, after = own[0], reading.terms[own[-1].index + 1 :][:1]
    if any(t.kind in {"name", "date"} for t in own) or first.sentence.is_quoted(first.token.start):
        return True
    if first.kind == "preposition":
        sides = [reading.beside(first, step) for step in (-1, 1)]
        in_a_name = all(side and side.kind == "name" for side in sides)
        if in_a_name or all(term.verb or term.kind in {"mark", "number"} for term in after):
            return True
    is_a_noun = first.kind != "word" and first.token.tag == "NOUN"  # "a while"
    return is_a_noun or (len(own) == 1 and bool(first.phrasal.senses))
