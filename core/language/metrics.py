"""Measures of style. Each gives one value per sentence; a text's value is their mean."""

import re
from collections.abc import Callable

from .analysis import SUBORDINATE, Sentence
from .segment import count_words

QUOTATION = re.compile(r'“[^”]*”|"[^"]*"|«[^»]*»')
Metric = Callable[[Sentence], float]


def _first_person(sentence: Sentence) -> float:
    own = sentence.language.words("first_person") | sentence.language.words("first_plural")
    quoted = [match.span() for match in QUOTATION.finditer(sentence.text)]
    return any(
        token.lower in own
        and token.tag in {"PRON", "DET"}
        and not (token.text.isupper() and len(token.text) > 1)
        and not any(start <= token.start < end for start, end in quoted)
        for token in sentence.tokens
    )


def _conjunction_opening(sentence: Sentence) -> float:
    return sentence.tokens[0].lower in sentence.language.words("additive")


METRICS: dict[str, Metric] = {
    "sentence_length": lambda s: count_words(s.text),
    "subordination": lambda s: sum(token.rel in SUBORDINATE for token in s.tokens),
    "conjunction_openings": _conjunction_opening,
    "first_person": _first_person,
    "exclamations": lambda s: bool(re.search(r"[!?]", QUOTATION.sub("", s.text))),
}
# These follow from how the sources are written, which the Writer may only change so far.
FROM_MATERIAL = {"sentence_length", "subordination"}
