"""Put a style's favourite words in place of the usual ones."""

import re

from ..language.analysis import analyse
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


def recalled(text: str, before: str, the: str, language: Language) -> str:
    """With "the said" before one bare noun that the paragraph has had, if `the` is such a form."""
    word, endings = the.partition(" ")[2], language.data("style")["recalling"]
    if not word or re.search(rf"\b{re.escape(word[:-1])}", text):
        return text
    tokens, met = analyse(text, language).tokens, set(re.findall(r"\w+", before.lower()))
    for article, noun, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        ending = next((e for form, e in endings.items() if re.fullmatch(form, article.lower)), None)
        bare = after.tag not in {"NOUN", "PROPN", "ADJ", "NUM"} and not noun.child("nmod")
        met.add(article.lower)
        if ending is not None and noun.tag == "NOUN" and noun.text in met and bare:
            agreeing = word[: len(word) - len(ending)] + ending
            return f"{text[: noun.start]}{agreeing} {text[noun.start :]}"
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
