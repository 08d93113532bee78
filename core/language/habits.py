"""A profile of function words, and how far a text stands from one.

As in Burrows' Delta, each word's gap is weighed by how much the author varies on it. Where the
language has norms, a text must also depart from them in the author's direction, as in Cosine
Delta. The yardstick of both is the author's own passages.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean, median

from .lexicon import Language, listed
from .prose import ProseSample

PASSAGE = 1500  # words; the length at which distances are calibrated
SHORTEST = 300  # below this the counts are mostly chance
_CHANCE = 0.25  # the variance of the root of a count, from chance alone
_MOST = 9  # that one word can add, so that a pet word of one passage does not decide
_LEAST_USUAL = 7  # a very even reference must not make the yardstick vanish
_LEANING = 5  # usual distances that it costs to share nothing of the author's direction
_LEAST_LIKENESS = 0.3  # below this, an author has no direction of their own
_PERSONAL = ("masculine", "feminine", "plural", "first_person", "first_plural", "second_person")


@cache
def vocabulary(language: Language) -> list[str]:
    """Personal pronouns follow the subject more than the author, so they are left out."""
    words = language.words("function_words") | set(listed(language.data("marks")["habits"]))
    personal = {word for name in _PERSONAL for word in language.words(name)}
    return sorted({word.strip("'") for word in words - personal if "'" not in word[1:-1]})


@cache
def _norms(language: Language) -> dict[str, tuple[float, float]]:
    has_them = (language.folder / "norms.yaml").exists()
    return _figures(language.data("norms")["words"]) if has_them else {}


def _figures(written: str) -> dict[str, tuple[float, float]]:
    entries = map(str.split, written.split(","))
    return {word: (float(rate), float(spread)) for word, rate, spread in entries}


def count(prose: ProseSample) -> Counter[str]:
    return Counter(word for line in prose.lines for word in line.words)


@dataclass
class Habits:
    """`words` gives each word's rate per thousand and its variance. Others are never used."""

    words: dict[str, tuple[float, float]]
    usual: float = 1
    likeness: float = 0  # the cosine that is usual for a passage; 0 if it is not to be asked

    @classmethod
    def learn(cls, passages: Sequence[ProseSample], language: Language) -> "Habits":
        """Needs at least two passages."""
        counts = [count(passage) for passage in passages]
        rests = [(cls._of(counts[:n] + counts[n + 1 :], language), c) for n, c in enumerate(counts)]
        usual = max(median(rest.distance(one, language) for rest, one in rests), _LEAST_USUAL)
        likeness = median(rest._cosine(one, language) for rest, one in rests)
        likeness *= likeness >= _LEAST_LIKENESS
        return cls(cls._of(counts, language).words, round(usual, 1), round(abs(likeness), 2))

    @classmethod
    def _of(cls, counts: list[Counter[str]], language: Language) -> "Habits":
        sizes, words = [c.total() for c in counts], {}
        for word in vocabulary(language):
            if rate := sum(c[word] for c in counts) / max(sum(sizes), 1):
                gaps = (_gap(c[word], rate * size) for c, size in zip(counts, sizes, strict=True))
                words[word] = round(1000 * rate, 2), round(max(fmean(gaps), _CHANCE), 2)
        return cls(words)

    def distance(self, counts: Counter[str], language: Language) -> float:
        """1 is usual for a passage by the same author. A shorter text is allowed more."""
        size, total = max(counts.total(), 1), 0.0
        for word in vocabulary(language):
            rate, variance = self.words.get(word, (0, _CHANCE))
            expected = rate * size / 1000
            gap = min(_gap(counts[word], expected) / variance, _MOST * max(size / PASSAGE, 1))
            total += gap - _CHANCE * (1 - math.exp(-expected)) / variance
        allowance = max(PASSAGE / size, 1) ** 0.75
        apart = max(1000 * total / size, 0) / allowance / self.usual
        if not self.likeness:
            return apart
        expected = (1 + (self.likeness**-2 - 1) * max(PASSAGE / size, 1)) ** -0.5
        astray = (1 - self._cosine(counts, language) / expected) * min(size / PASSAGE, 1) ** 0.5
        return max((apart + 1 + _LEANING * astray) / 2, 0)

    def leanings(self, language: Language, size: int = PASSAGE) -> dict[str, float]:
        """How far above the norm each word would stand in a text of that size, in deviations."""
        rates = {word: rate * size / 1000 for word, (rate, _) in self.words.items()}
        return _departures(rates, size, language)

    def _cosine(self, counts: Counter[str], language: Language) -> float:
        size = max(counts.total(), 1)
        ours, theirs = self.leanings(language, size), _departures(counts, size, language)
        lengths = math.hypot(*ours.values()) * math.hypot(*theirs.values())
        return sum(ours[word] * theirs[word] for word in ours) / (lengths or 1)

    def stored(self) -> dict[str, object]:
        words = ", ".join(
            f"{w} {rate:g} {variance:g}" for w, (rate, variance) in self.words.items()
        )
        return {"usual": self.usual, "likeness": self.likeness, "words": words}

    @classmethod
    def read(cls, stored: dict[str, str]) -> "Habits":
        """Raises ValueError, KeyError or TypeError if it is not as `stored` writes it."""
        words, usual = _figures(str(stored["words"])), float(stored["usual"])
        likeness = float(stored.get("likeness", 0))
        sound = all(rate >= 0 and variance > 0 for rate, variance in words.values())
        if not (sound and usual > 0 and 0 <= likeness <= 1):
            raise ValueError("a figure is out of range")
        return cls(words, usual, likeness)


def root(count: float) -> float:
    """Chance weighs the same on the root of a rare word's count and of a common one's."""
    return math.sqrt(count + 0.375)


def _gap(found: float, expected: float) -> float:
    return (root(found) - root(expected)) ** 2


def _departures(counts: Mapping[str, float], size: int, language: Language) -> dict[str, float]:
    return {
        word: (root(counts.get(word, 0)) - root(rate * size / 1000)) / deviation
        for word, (rate, deviation) in _norms(language).items()
    }
