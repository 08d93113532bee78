"""A language's guard.yaml and synonyms.yaml, and a licence, as tables of phrases."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from ...language import segment
from ...language.lexicon import Language, listed
from .verdict import Licence


@dataclass
class Entry:
    """Two phrases mean the same if they share a key. Sharing is not passed along a chain."""

    kind: str
    keys: set[str] = field(default_factory=set)


class Phrases:
    def __init__(self) -> None:
        self._entries: dict[tuple[str, ...], Entry] = {}
        self._longest: dict[str, int] = defaultdict(int)

    def add(self, words: Sequence[str], kind: str, key: str) -> None:
        if words:
            self._entries.setdefault(tuple(words), Entry(kind)).keys.add(key)
            self._longest[words[0]] = max(self._longest[words[0]], len(words))

    def at(self, words: Sequence[str], start: int) -> tuple[int, Entry | None]:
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
        self.fixed, self.inflected = Phrases(), Phrases()
        for kind, groups in data["phrases"].items():
            for group in groups:
                for phrase in listed(group):
                    self.fixed.add(self.forms(phrase), kind, group)
        self.openers = Phrases()
        for phrase in listed(data["openers"]):
            self.openers.add(self.forms(phrase), "formula", phrase)
        self.gapped = [
            [self.forms(half) for half in phrase.split(" {} ")]
            for groups in data["phrases"].values()
            for group in groups
            for phrase in listed(group)
            if "{}" in phrase
        ]
        for kinds in data["converse"]:
            for kind in kinds:
                for phrase in listed(data["phrases"][kind][0]):
                    self.fixed.add(self.forms(phrase), kind, kinds[0])
        for group in language.data("synonyms")["groups"]:
            for phrase in listed(group):
                self.inflected.add(self.stems(self.forms(phrase)), "word", group)
        self.opposites = {
            frozenset(self.stems(listed(pair))) for pair in language.data("synonyms")["opposites"]
        }

    def form(self, word: str) -> str:
        """Lower case, with a contraction such as "della" or "n't" made plain."""
        lower = word.lower().replace("’", "'")
        return self._plain.get(lower, lower)

    def forms(self, text: str) -> list[str]:
        text = text.replace("{} ", "")  # a gap: `frames` moves its filling out of the way
        return [self.form(text[a:b]) for a, b in segment.words(text, self.language)]

    def is_break(self, form: str) -> bool:
        """A clause may start after it."""
        return form in {",", ";", ":", "(", "—"} or form in self.lists["coordinators"]

    def stems(self, forms: Iterable[str]) -> list[str]:
        return [self.language.stem(form) for form in forms]

    def is_grammar(self, form: str) -> bool:
        """A word or mark that may come and go."""
        return any(form in self.lists[name] for name in GRAMMAR) or not any(map(str.isalnum, form))


GRAMMAR = ("determiners", "pronouns", "relatives", "coordinators", "helpers", "free")
_NO_FORMULA = {"negation", "hedge", "hearsay", "attribution", "cause", "effect", "condition"}
vocabulary = cache(Vocabulary)


def pieces(formula: str) -> list[str]:
    return [piece.strip(" ,.:;") for piece in re.split(r"\{\w*\}", formula)]


def licensed_by(licence: Licence, language: Language) -> Phrases:
    return _licensed(licence.formulae, licence.aliases, language)  # its year changes too often


@lru_cache(maxsize=32)
def _licensed(
    formulae: Sequence[str], aliases: Sequence[Sequence[str]], language: Language
) -> Phrases:
    words, phrases = vocabulary(language), Phrases()
    for group in aliases:
        for name in group:
            phrases.add(words.forms(name), "name", f"alias {group[0]}")
    for formula in formulae:
        for piece in pieces(formula):
            forms = words.forms(piece)
            # No style can license a negation, a hedge or a cause by calling it a formula.
            found = [words.fixed.at(forms, at) for at in range(len(forms))]
            weighty = any(entry and entry.kind in _NO_FORMULA for _, entry in found)
            listed_already = not found or found[0][0] == len(forms)
            if not (weighty or listed_already or all(map(words.is_grammar, forms))):
                phrases.add(forms, "formula", piece)
    return phrases
