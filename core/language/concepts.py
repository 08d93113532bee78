"""Reduce words to the concepts two accounts of one event would share."""

from dataclasses import dataclass
from functools import cache

from . import segment
from .analysis import ParsedSentence
from .lexicon import Language, listed
from .syntax import Token


@dataclass(frozen=True)
class Concepts:
    """The sets are explained in a language's concepts.yaml."""

    by_lemmas: dict[tuple[str, ...], str]
    repeats: tuple[str, ...]
    opposites: dict[str, set[str]]
    once: frozenset[str]
    marriage: frozenset[str]
    birth: frozenset[str]
    death: frozenset[str]
    burial: frozenset[str]
    retirement: frozenset[str]
    children: frozenset[str]
    work: frozenset[str]
    life: frozenset[str]
    personal: frozenset[str]
    anyone: frozenset[str]
    fates: frozenset[str]
    mishaps: frozenset[str]
    enables: frozenset[str]
    prevents: frozenset[str]
    aspects: frozenset[str]
    causal: frozenset[str]

    def opposed(self, a: set[str], b: set[str]) -> bool:
        """One says "north" or "raised" where the other says "south" or "lowered"."""
        only_a, only_b = a - b, b - a
        return any(
            not self.opposites[term].isdisjoint(only_b) for term in only_a & self.opposites.keys()
        )


@cache
def concepts(language: Language) -> Concepts:
    data = language.data("concepts")
    table: dict[tuple[str, ...], str] = {}

    def lemmas(words: str) -> tuple[str, ...]:
        return tuple(language.lemma(words[a:b]).lower() for a, b in segment.words(words, language))

    for name, group in data["groups"].items():
        for words in listed(group):
            table.setdefault(lemmas(words), name)
    for group in language.data("synonyms")["groups"]:  # these join a concept, or make their own
        members = [lemmas(words) for words in listed(group)]
        name = next(
            (table[member] for member in members if member in table),
            language.stem(listed(group)[0]),
        )
        for member in members:
            table.setdefault(member, name)

    def named(words: list[str]) -> frozenset[str]:
        return frozenset(
            w if w in data["groups"] else table.get(lemmas(w), language.stem(w)) for w in words
        )

    sets = {name: named(words) for name, words in data["sets"].items()}
    opposites: dict[str, set[str]] = {}
    for pair in (named(words.split()) for words in listed(data["opposites"])):
        for term in pair:
            opposites.setdefault(term, set()).update(pair - {term})
    return Concepts(table, tuple(listed(data["repeats"])), opposites, **sets)


def of_tokens(sentence: ParsedSentence) -> dict[Token, str]:
    """The concept of each content word. The words of a phrase such as "break out" share one."""
    language, tokens = sentence.language, sentence.tokens
    table = concepts(language).by_lemmas
    # The dictionary takes "left" for a direction and "mosse" for moves; the tagger knows a verb.
    lemmas = [
        token.lemma
        if token.tag == "VERB"
        and (token.lemma,) in table
        and not _is_listed_participle(token, language)
        else language.lemma(token.lower).lower()
        for token in tokens
    ]
    found = {
        token: table.get((lemmas[token.index],))
        or table.get((token.lemma,))
        or language.stem(token.text)
        for token in sentence.content
    }
    for size in (2, 3, 4):
        for at in range(len(tokens) - size + 1):
            name = table.get(tuple(lemmas[at : at + size]))
            if name and any(token in found for token in tokens[at : at + size]):
                found.update(dict.fromkeys(tokens[at : at + size], name))
    return found


def _is_listed_participle(token: Token, language: Language) -> bool:
    """ "Born" has a concept of its own, which "bear" does not share."""
    return (token.lower,) in concepts(language).by_lemmas and bool(
        language.cue("participle").fullmatch(token.lower)
    )
