"""A language's guard.yaml, and a licence, as tables of phrases."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from ...language import segment
from ...language.lexicon import Language, listed
from ...language.thesaurus import meaning

# The lists of words that may come and go, each of which is a kind of term.
GRAMMAR = ("determiner", "pronoun", "relative", "and", "helper", "free")
_WEIGHTY = {"negation", "hedge", "according", "cause", "effect", "condition"}


@dataclass
class Sense:
    """Two phrases mean the same if they share a group."""

    kind: str
    groups: set[str] = field(default_factory=set)


class Phrases:
    def __init__(self) -> None:
        self._entries: dict[tuple[str, ...], Sense] = {}
        self._longest: dict[str, int] = defaultdict(int)

    def add(self, words: Sequence[str], kind: str, group: str) -> None:
        if words:
            self._entries.setdefault(tuple(words), Sense(kind)).groups.add(group)
            self._longest[words[0]] = max(self._longest[words[0]], len(words))

    def at(self, words: Sequence[str], start: int) -> tuple[int, Sense | None]:
        """The longest phrase that starts there, and its length."""
        for count in range(min(self._longest.get(words[start], 0), len(words) - start), 0, -1):
            if entry := self._entries.get(tuple(words[start : start + count])):
                return count, entry
        return 0, None


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.language, data = language, language.data("guard")
        self.lists = {name: frozenset(listed(words)) for name, words in data["lists"].items()}
        self._plain = {w: key for key, words in data["spellings"].items() for w in listed(words)}
        self._joined = re.compile(data["joined_pronoun"])
        self.fixed = Phrases()
        for kind, groups in data["phrases"].items():
            for name, group in groups.items():
                for phrase in listed(group):
                    self.fixed.add(self.forms(phrase), kind, name)
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        for group in language.data("synonyms")["groups"]:
            for phrase in listed(group):
                self.synonyms[" ".join(map(language.stem, self.forms(phrase)))].add(group)
        self.vague = self.senses(self.lists["light"])
        self.opposites = {
            frozenset(map(language.stem, listed(pair)))
            for pair in language.data("synonyms")["opposites"]
        }

    def form(self, word: str) -> str:
        """Lower case, with a contraction such as "della" or "n't" made plain."""
        lower = word.lower().replace("’", "'")
        return self._plain.get(lower, lower)

    def bare(self, form: str) -> str:
        """A verb without the pronoun that is joined to it: "trasferitasi", "averlo"."""
        match = self._joined.fullmatch(form)
        knows = self.language.knows
        return match[1] if match and knows(match[1]) and not knows(form) else form

    def forms(self, text: str) -> list[str]:
        return [self.form(text[a:b]) for a, b in segment.words(text, self.language)]

    def senses(self, groups: Iterable[str]) -> set[str]:
        """Of all the words in these groups of synonyms."""
        words = (word for group in groups for word in listed(group))
        return {sense for word in words for sense in meaning(word, self.language).senses}

    def grammar(self, form: str) -> str:
        return next((name for name in GRAMMAR if form in self.lists[name]), "")


vocabulary = cache(Vocabulary)


@dataclass(eq=False)
class Licensed:
    """A licence made ready. It is compared by identity, which is quick for a book's cast."""

    language: Language
    formulae: Phrases
    names: Phrases
    genders: dict[str, str]
    narrator: str


@lru_cache(maxsize=32)
def licensed(
    language: Language,
    formulae: Sequence[str],
    aliases: Sequence[Sequence[str]],
    genders: Sequence[tuple[str, str]],
    narrator: str,
) -> Licensed:
    words = vocabulary(language)
    found = Licensed(language, Phrases(), Phrases(), dict(genders), narrator)
    for group in aliases:
        for name in group:
            found.names.add(words.forms(name), "name", group[0])
    pieces = (p.strip(" ,.:;") for formula in formulae for p in re.split(r"\{\w*\}", formula))
    for forms in map(words.forms, pieces):
        # No style can license a negation, a hedge or a cause by calling it a formula.
        entries = [words.fixed.at(forms, at)[1] for at in range(len(forms))]
        weighty = any(entry and entry.kind in _WEIGHTY for entry in entries)
        if not (weighty or all(map(words.grammar, forms))):
            found.formulae.add(forms, "free", "formula")
    return found
