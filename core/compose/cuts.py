"""Cut a model's sentence by its grammar, so that what is left is still a sentence."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..language.analysis import ParsedSentence
from ..language.phrasebook import capital
from ..language.segment import Span
from ..language.syntax import Token

_MODIFIERS = {"advmod", "amod", "appos", "nmod", "acl", "acl:relcl", "advcl"}


def without(parsed: ParsedSentence, marks: list[Span]) -> str | None:
    """None unless each mark lies in words that the sentence can do without."""
    gone: set[Token] = set()
    for start, end in marks:
        for token in (t for t in parsed.tokens if start <= t.start < end and t not in gone):
            if not (phrase := _spare_phrase(token, parsed)):
                return None
            gone.update(phrase, _commas_around(phrase, parsed))
    text = parsed.text
    for token in sorted(gone, key=lambda token: -token.index):
        text = text[: token.start] + text[token.end :]
    text = re.sub(r"[\s,]+(?=[,.;])", "", " ".join(text.split()))
    return capital(text.lstrip(", "))


def _commas_around(phrase: list[Token], parsed: ParsedSentence) -> list[Token]:
    """Both or none: they go with the words that they set off."""
    words = [token for token in phrase if token.text != ","] or phrase
    before, after = parsed.tokens[: words[0].index][-1:], parsed.tokens[words[-1].index + 1 :][:1]
    return before + after if [token.text for token in before + after] == [",", ","] else []


def _spare_phrase(token: Token, parsed: ParsedSentence) -> list[Token]:
    """A modifier with all that hangs on it, or "his wife" before her name."""
    tokens, phrase = parsed.tokens, token.subtree()
    following = tokens[token.index + 1 : token.index + 2]
    if token.tag == "NOUN" and following and parsed.name_at(following[0]):
        phrase = [own for own in phrase if own.index <= token.index]
        return phrase if all(own.rel != "case" for own in phrase) else []
    if token.rel not in _MODIFIERS or token.tag == "PRON":
        return []
    first, last = phrase[0].index, phrase[-1].index
    if last - first >= len(phrase) or last + 1 == len(tokens):
        return []
    is_after_an_article = first > 0 and tokens[first - 1].tag in {"DET", "ADP"}
    return [] if is_after_an_article and _onset(phrase[0]) != _onset(tokens[last + 1]) else phrase


def _onset(token: Token) -> tuple[bool, bool]:
    """What the form of the article before it depends on."""
    return token.lower[0] in "aeiouh", token.lower[0] in "sz"


def seams(parsed: ParsedSentence) -> Iterator[Span]:
    """Each semicolon, and each comma with the conjunction after it."""
    for mark, after in pairwise(parsed.tokens):
        if mark.text in {",", ";"} and after.tag in {"CCONJ", "SCONJ"}:
            yield mark.start, after.end
        elif mark.text == ";":
            yield mark.start, mark.end


def halves(sentence: str, seam: Span) -> tuple[str, str]:
    return sentence[: seam[0]] + ".", capital(sentence[seam[1] :].lstrip(", "))
