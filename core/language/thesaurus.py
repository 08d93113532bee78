"""How two words are related in meaning, from the wordnet in the language's folder."""

import gzip
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from operator import or_

from .lexicon import Language

FAMILY = 20  # entries after a word, among which those made from it are looked for


@dataclass(frozen=True, slots=True)
class Meaning:
    """Sets of senses. `near` holds the broader ones, and those of derived or similar words."""

    senses: frozenset[str] = frozenset()
    near: frozenset[str] = frozenset()
    opposite: frozenset[str] = frozenset()

    def __or__(self, other: "Meaning") -> "Meaning":
        if not (other.senses or other.near or other.opposite):
            return self
        return Meaning(
            self.senses | other.senses, self.near | other.near, self.opposite | other.opposite
        )

    @property
    def parts_of_speech(self) -> set[str]:
        """Of "n", "v", "a" and "r"."""
        return {sense[0] for sense in self.senses}

    def as_verb(self, is_one: bool) -> "Meaning":
        """With only its senses as a verb, or only the others, if it has any such."""
        senses = frozenset(sense for sense in self.senses if (sense[0] == "v") == is_one)
        return replace(self, senses=senses or self.senses)

    def opposes(self, other: "Meaning") -> bool:
        apart = self.senses.isdisjoint(other.senses)
        return apart and bool(self.opposite & other.senses or other.opposite & self.senses)


@cache
def _entries(language: Language) -> dict[str, str]:
    packed = (language.folder / "thesaurus.tsv.gz").read_bytes()
    return dict(line.split("\t", 1) for line in gzip.decompress(packed).decode().splitlines())


@lru_cache(maxsize=65_536)
def meaning(lemma: str, language: Language) -> Meaning:
    """Empty for a word that the thesaurus lacks. A lemma may be of up to three words."""
    entry = _entries(language).get(lemma)
    return Meaning(*(frozenset(cell.split()) for cell in entry.split("\t"))) if entry else Meaning()


def names_a_person(lemma: str, language: Language) -> bool:
    """Most of its senses as a noun do."""
    senses = [int(sense[1:], 16) for sense in meaning(lemma, language).senses if sense[0] == "n"]
    return 2 * sum(sense in _people(language) for sense in senses) > len(senses)


@cache
def _people(language: Language) -> range:
    """A wordnet numbers the senses of one field together, so two words can mark its ends."""
    words = language.words("ends_of_people")
    ends = [int(sense[1:], 16) for word in words for sense in meaning(word, language).senses]
    return range(min(ends), max(ends) + 1) if ends else range(0)


@cache
def _lemmas(language: Language) -> list[str]:
    return sorted(_entries(language))


@lru_cache(maxsize=65_536)
def kin_meaning(word: str, language: Language) -> Meaning:
    """With that of the words made from it: "accident" has the opposite of "accidentally"."""
    lemmas = _lemmas(language)
    at = bisect_left(lemmas, word)
    kin = (w for w in lemmas[at : at + FAMILY] if w.startswith(word) and len(w) <= 1.5 * len(word))
    return reduce(or_, (meaning(lemma, language) for lemma in kin), Meaning())
