"""Where a sentence can be cut so that each part keeps its sense, doubt and attribution."""

import re

from ..language.analysis import Sentence, analyse
from ..language.segment import Span, count_words
from ..language.syntax import Token

LONG = 45  # words; a longer sentence is cut at its semicolons even if the parts lean on each other


def is_complete(sentence: Sentence) -> bool:
    """It has a subject and a finite verb of its own."""
    return sentence.root.subject is not None and sentence.root.finite is not None


def cuts(sentence: Sentence) -> list[Span]:
    """The stretches that separate the parts, such as ", and "."""
    text = sentence.text
    if count_words(text) > LONG:
        return _at_semicolons(text)
    if re.search(r'["“”«»()?]', text) or not is_complete(sentence):
        return []
    for verb in sentence.root.children:
        if verb.rel in {"conj", "parataxis"} and verb.subject and verb.finite:
            cut = _seam(sentence, verb)
            if cut and _stands_alone(sentence, cut):
                rest = analyse(text[cut[1] :], sentence.language)
                return [cut, *((a + cut[1], b + cut[1]) for a, b in cuts(rest))]
    return []


def _at_semicolons(text: str) -> list[Span]:
    found, start = [], 0
    for match in re.finditer(r"; ", text):
        head = text[: match.start()]
        enclosed = head.count("(") > head.count(")") or head.count('"') % 2
        enclosed = (
            enclosed or head.count("“") > head.count("”") or head.count("«") > head.count("»")
        )
        if (
            not enclosed
            and count_words(head[start:]) >= 8
            and count_words(text[match.end() :]) >= 8
        ):
            found.append((match.start() + 1, match.end()))
            start = match.end()
    return found


def _seam(sentence: Sentence, verb: Token) -> Span | None:
    part = [token for token in verb.subtree() if token.tag != "PUNCT"]
    first, tokens = part[0], sentence.tokens
    if first.index < 2 or any(t.tag != "PUNCT" for t in tokens[part[-1].index + 1 :]):
        return None
    pause = tokens[first.index - 1]
    if first.lower in sentence.language.words("coordinators"):
        start = pause.start if pause.text in ",;" else pause.end
        return start, tokens[first.index + 1].start
    return (pause.start, first.start) if pause.text == ";" else None


def _stands_alone(sentence: Sentence, cut: Span) -> bool:
    """Anything in the first part that could govern the second keeps them together."""
    language, root = sentence.language, sentence.root
    governing = ("hedge", "hearsay", "attribution", "opinion", "unknown", "cause", "condition")
    if any(match.start() < cut[0] for name in governing for match in sentence.cues(name)):
        return False
    if root.lemma in language.words("reporting") or root.child("ccomp"):
        return False
    halves = (sentence.text[: cut[0]], sentence.text[cut[1] :])
    return all(count_words(half) > 2 and is_complete(analyse(half, language)) for half in halves)
