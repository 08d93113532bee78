"""What a sentence is to a fixed section, by its likeness to the examples in meanings.yaml.

One ridge regression serves with a model and without: sentences are alike by the concepts that
they share and, where there is an embedding model, by their vectors too.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from .concepts import concepts
from .lexicon import Language

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

Scores = dict[str, float]  # by meaning, about 1 for a typical example and 0 for a stranger
Vectors = Sequence[Sequence[float]]

OTHER = "other"
LIKELY, SURE = 0.28, 0.4
RIDGE = 0.5
EMBEDDED = 0.4  # the vectors' share of a likeness
SLIGHT = 0.15  # the weight of a function word, unless it marks one meaning


def examples(family: str, language: Language) -> list[tuple[str, str]]:
    """Each sentence, after its meaning."""
    listed = language.data("meanings")[family]
    return [(meaning, text) for meaning, texts in listed.items() for text in texts]


def family_of(meaning: str, language: Language) -> str | None:
    return next((name for name, own in language.data("meanings").items() if meaning in own), None)


def likeliest(scores: Scores) -> tuple[str, float]:
    return max(scores.items(), key=lambda item: item[1])


def means(text: str, meaning: str, language: Language, least: float = LIKELY) -> bool:
    family = family_of(meaning, language)
    best, score = likeliest(by_words(text, family, language)) if family else ("", 0)
    return best == meaning and score >= least


@lru_cache(maxsize=65_536)
def is_a_scrap(text: str, language: Language) -> bool:
    """One word of substance, which alone would decide its meaning."""
    words = re.findall(r"\w+", text.lower())
    return sum(word not in _slight(language) for word in words) < 2


@lru_cache(maxsize=65_536)
def by_words(text: str, family: str, language: Language) -> Scores:
    learner = _learner(family, language)
    scores = dict.fromkeys(learner.meanings, 0.0)
    for term, weight in learner.terms(text).items():
        for meaning, pull in learner.pulls.get(term, ()):
            scores[meaning] += weight * pull
    return scores


def by_vectors(
    texts: Sequence[str], vectors: Vectors, taught: Vectors, family: str, language: Language
) -> list[Scores]:
    """`taught` has the vectors of the family's examples."""
    import numpy as np

    learner, count = _learner(family, language), len(taught)
    dense = np.array([*taught, *vectors], dtype=float)
    dense -= dense[:count].mean(axis=0)
    dense /= np.linalg.norm(dense, axis=1, keepdims=True) + 1e-9
    worded = np.vstack([learner.matrix, learner.rows(texts)])
    likeness = EMBEDDED * dense @ dense[:count].T + (1 - EMBEDDED) * worded @ learner.matrix.T
    fitted = np.linalg.solve(likeness[:count] + RIDGE * np.eye(count), learner.answers)
    return [
        dict(zip(learner.meanings, row.tolist(), strict=True)) for row in likeness[count:] @ fitted
    ]


class _Learner:
    def __init__(self, family: str, language: Language) -> None:
        import numpy as np  # slow to import, and some commands never get here

        self._language, taught = language, examples(family, language)
        self.meanings = list(language.data("meanings")[family])
        found: dict[str, list[str]] = defaultdict(list)
        for meaning, text in taught:
            for term in _terms(text, language):
                found[term].append(meaning)
        self._marks = {term for term, own in found.items() if len(set(own)) == 1 < len(own)}
        self._column = {term: number for number, term in enumerate(found)}
        self.matrix = self.rows([text for _, text in taught])
        self.answers = np.array([[own == m for m in self.meanings] for own, _ in taught], float)
        gram = self.matrix @ self.matrix.T + RIDGE * np.eye(len(taught))
        weights = self.matrix.T @ np.linalg.solve(gram, self.answers)
        self.pulls = {
            term: list(zip(self.meanings, row.tolist(), strict=True))
            for term, row in zip(found, weights, strict=True)
        }

    def terms(self, text: str) -> dict[str, float]:
        """Of unit length, so that words which no example has weaken those that one has."""
        terms = _terms(text, self._language)
        weights = {term: 1 if term in self._marks else weight for term, weight in terms.items()}
        length = math.hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}

    def rows(self, texts: Sequence[str]) -> "NDArray[float64]":
        import numpy as np

        rows = np.zeros((len(texts), len(self._column)))
        for row, text in zip(rows, texts, strict=True):
            for term, weight in self.terms(text).items():
                if term in self._column:
                    row[self._column[term]] = weight
        return rows


_learner = cache(_Learner)


def _terms(text: str, language: Language) -> dict[str, float]:
    """Its stems and concepts, and whether it has a count. Hours and years say nothing."""
    text = re.sub(r"\d+:\d\d|\b(?:1[5-9]|20)\d\d\b", "", text.lower())
    words, table = re.findall(r"[^\W\d]+", text), concepts(language).by_lemmas
    lemmas = tuple(language.lemma(word).lower() for word in words)
    terms, slight = {"#": 0.7} if re.search(r"\d", text) else {}, _slight(language)
    for at, word in enumerate(words):
        if word in slight:
            terms[word] = SLIGHT
            continue
        terms[language.stem(word)] = 1
        for size in (1, 2, 3):
            if concept := table.get(lemmas[at : at + size]):
                terms[f"@{concept}"] = 1
    return terms


@cache
def _slight(language: Language) -> frozenset[str]:
    particles = language.data("structure")["particles"]
    return frozenset(word for word in language.words("function_words") if word not in particles)
