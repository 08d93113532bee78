"""Reduce words to the concepts two accounts of one event would share."""

from dataclasses import dataclass
from functools import cache

from ..language.analysis import Sentence
from ..language.lexicon import Language, listed
from ..language.syntax import Token


@dataclass(frozen=True)
class Concepts:
    """Attributes:
    once: Things that happen once to a subject, so two dates for one cannot both be right.
    anyone: Things many may do, so two doers are no contradiction.
    people: Ways of counting people.
    deeds: Other acts that are often told by a noun.
    fates: What a toll counts.
    phases: Stages of one event, each with an hour of its own.
    """

    by_stems: dict[tuple[str, ...], str]
    once: frozenset[str]
    anyone: frozenset[str]
    people: frozenset[str]
    deeds: frozenset[str]
    fates: frozenset[str]
    phases: frozenset[str]
    repeats: tuple[str, ...]
    opposites: frozenset[frozenset[str]]


@cache
def concepts(language: Language) -> Concepts:
    data = language.data("concepts")
    table = {
        tuple(map(language.stem, words.split())): name
        for name, group in reversed(data["groups"].items())
        for words in listed(group)
    }

    def named(words: list[str]) -> frozenset[str]:
        return frozenset(
            word
            if word in data["groups"]
            else table.get((language.stem(word),), language.stem(word))
            for word in words
        )

    opposites = frozenset(named(pair.split()) for pair in listed(data["opposites"]))
    sets = {n: named(data[n]) for n in ("once", "anyone", "people", "deeds", "fates", "phases")}
    return Concepts(table, repeats=tuple(listed(data["repeats"])), opposites=opposites, **sets)


def of_tokens(sentence: Sentence) -> dict[Token, str]:
    """The concept of each content word. The words of a phrase such as "break out" share one."""
    language, tokens = sentence.language, sentence.tokens
    table = concepts(language).by_stems
    stems = [language.stem(token.text) for token in tokens]
    found = {}
    for token in sentence.content:
        by_lemma = table.get((language.stem(token.lemma),)) if token.tag == "VERB" else None
        found[token] = table.get((stems[token.index],)) or by_lemma or stems[token.index]
    for size in (2, 3, 4):
        for at in range(len(tokens) - size + 1):
            if name := table.get(tuple(stems[at : at + size])):
                found.update(dict.fromkeys(tokens[at : at + size], name))
    return found
