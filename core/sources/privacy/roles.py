"""Fit a role into the sentence where a name stood."""

import re
from dataclasses import replace
from functools import cache

from ...language.analysis import analyse
from ...language.lexicon import Language, alternatives
from ..chunk import Part


@cache
def _without_article(language: Language) -> dict[str, str]:
    """What is left of a word that holds an article: nothing of "the", and "di" of "del"."""
    articles = language.words("articles")
    left = dict.fromkeys(articles, "")
    for word in language.data("editions")["joining"]:
        for article in articles:
            merged = language.grammar.tidy(f"{word} {article} x").split()
            left |= {merged[0]: word} if len(merged) == 2 else {}
    return left


def without_legal_form(after: str, language: Language) -> str:
    """ "The customer Ltd" is nobody."""
    forms = alternatives(language.words("legal_forms"))
    return re.sub(rf"^,? (?:{forms})\b\.?", "", after, flags=re.IGNORECASE)


def fitted(before: str, part: Part, language: Language) -> tuple[str, Part]:
    """`part` has the role, and `before` is the source's words up to it. Both may change."""
    word, slot = before.removesuffix(" ").rpartition(" ")[2], replace(part, kind="slot", actor=None)
    if word.lower().replace("’", "'") in language.words("articles") and not word.isalpha():
        return before.removesuffix(word), replace(slot, was=word + part.was)  # "l'Ermete"
    if not (word.isalpha() and before.endswith(" ")):
        return before, part
    role, lead = part.text, _without_article(language).get(word.lower(), word)
    joined = language.grammar.tidy(f"{lead} {role}".strip())
    if joined != f"{word} {role}":  # the name's article goes, and "di il sarto" is mended
        return before.removesuffix(f"{word} "), replace(slot, text=joined, was=f"{word} {part.was}")
    if role.split()[-1] == word:  # "the engineer Ann Hale", who is "the engineer"
        return before.removesuffix(" "), replace(slot, text="")
    if role[0].islower() and _ends_in_noun(before, part.was, language):
        return before, replace(slot, text=f"({role})")
    return before, part


def _ends_in_noun(before: str, name: str, language: Language) -> bool:
    tokens = analyse((before + name).lstrip(), language).tokens
    return any(token.end == len(before.strip()) and token.tag == "NOUN" for token in tokens)
