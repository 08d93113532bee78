"""Is it prose at all, in the right language, with its quotations intact?"""

import re
from collections import Counter
from collections.abc import Iterator

from ...language.lexicon import Language, detect
from ...language.segment import Span
from .verdict import Fault
from .vocabulary import vocabulary

_MARKUP = re.compile(r"[*_`#|<>{}\[\]\\~^=@]+|^\s*[-•] |[^\w\s!-~‘’“”«»–—…£€°]", re.M)
_QUOTED = re.compile(r'“[^”]*”|«[^»]*»|"[^"]*"|(?<!\w)‘.*?’(?!\w)')
_LOOP = 4  # words in a row


def surface(text: str, reference: str, language: Language) -> Iterator[Fault]:
    """Faults that need no parse, and that more text could not mend."""
    words = vocabulary(language)
    for match in _MARKUP.finditer(text):
        if match[0].strip() not in reference:
            yield Fault(f"'{match[0].strip()}' is markup, not prose", match.span(), sure=True)
    ours, theirs = ([f for f in words.forms(t) if f[0].isalnum()] for t in (text, reference))
    said, known = f" {' '.join(ours)} ", f" {' '.join(theirs)} "
    for phrase in words.lists["chatter"]:
        if f" {phrase} " in said and f" {phrase} " not in known:
            yield Fault(f"'{phrase}' is talk about the task", sure=True)
    allowed = _runs(theirs)
    for run, count in _runs(ours).items():
        if count > max(1, allowed[run]) + (not allowed[run]):
            yield Fault(f"'{' '.join(run)}' is repeated", sure=True)
            break
    if len(ours) > 2 * len(theirs) + 20:
        yield Fault("the text is far longer than its source", sure=True)


def _runs(words: list[str]) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[i : i + _LOOP]) for i in range(len(words) - _LOOP + 1))


def whole(text: str, reference: str, language: Language) -> Iterator[Fault]:
    code = detect(text, language.code)
    if code not in (language.code, detect(reference, language.code)):
        yield Fault("the text is in another language", sure=True)
    if _ending(text) != _ending(reference) and _ending(text) != ".":
        yield Fault("the text does not end as a statement does", (len(text) - 1, len(text)))
    elif "?" in reference and "?" not in text:
        yield Fault("the source asks a question, and the text does not")
    if text.lstrip()[0].islower() and not reference.lstrip()[0].islower():
        yield Fault("the text starts in mid-sentence", (0, 1))
    for opening, closing in ("()", "“”", "«»"):
        unclosed = [side.count(opening) - side.count(closing) for side in (text, reference)]
        if unclosed[0] not in (0, unclosed[1]):
            yield Fault(f"a {opening} or {closing} has no partner")
    if text.count('"') % 2 > reference.count('"') % 2:
        yield Fault("a quotation is not closed")


def _ending(text: str) -> str:
    last = text.rstrip().rstrip("\"'”’»)")[-1:]
    return last if last in ".!?" else ""


def quoted(text: str) -> dict[Span, str]:
    return {
        match.span(): " ".join(re.findall(r"\w+", match[0].lower()))
        for match in _QUOTED.finditer(text)
    }


def unwrapped(reply: str, reference: str) -> str:
    """A model's reply without the quotation marks it put round the whole of it."""
    for opening, closing in ('""', "“”", "«»", "‘’", "''"):
        if match := re.fullmatch(rf"{opening}(.+){closing}(\.?)", reply, re.S):
            inner = match[1].strip()
            ours, theirs = ([*quoted(side).values()] for side in (inner, reference))
            if not theirs or ours == theirs:
                return inner if _ending(inner) else inner + match[2]
    return reply


def quotations(text: str, reference: str, complete: bool) -> Iterator[Fault]:
    if complete and unwrapped(text, reference) != text:
        yield Fault("the whole text is in quotation marks", (0, len(text)), sure=True)
        return
    ours, theirs = quoted(text), quoted(reference)
    known = " ".join(re.findall(r"\w+", reference.lower()))
    for span, words in ours.items():
        if f" {words} " not in f" {known} ":
            yield Fault("the quotation is not the source's wording", span, sure=True)
        elif complete and not any(words in quotation for quotation in theirs.values()):
            yield Fault("the source does not give these words as a quotation", span)
    if complete and any(words not in ours.values() for words in theirs.values()):
        yield Fault("a quotation was changed or lost its quotation marks")
