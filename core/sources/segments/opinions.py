"""Praise and blame that no "I think" marks, known by the kind of word and by its place."""

from functools import cache

from ...language.analysis import ParsedSentence
from ...language.lexicon import Language
from ...language.syntax import Token
from ...language.thesaurus import meaning


def judges(sentence: ParsedSentence) -> bool:
    """What is given as a cause is meant as a fact: "because the beam was rotten"."""
    end = min((m.start() for m in sentence.cues("cause") if m.start()), default=len(sentence.text))
    tokens = [t for t in sentence.tokens if t.start < end and not sentence.is_quoted(t.start)]
    if any(not sentence.is_quoted(match.start()) for match in sentence.cues("judging")):
        return True
    return any(_praises_or_blames(token, sentence) for token in tokens)


def _praises_or_blames(word: Token, sentence: ParsedSentence) -> bool:
    """It is what something is said to be or to have, or how a thing was done."""
    language = sentence.language
    if sentence.name_at(word):
        return False
    if word.tag == "ADV":
        stem = language.cue("manner").fullmatch(word.lower)
        forms = (stem[0][: stem.end(1)] + end for end in ("", "o", "e", "le")) if stem else ()
        last = sentence.tokens[word.index + 1 :][:1]
        ends = word.head is not None and not word.head.has("VerbForm=Ger")
        ends = ends and all(
            token.tag in {"PUNCT", "ADP", "DET", "CCONJ"} or token.date for token in last
        )
        return ends and any(_is_a_verdict(form, "a", language) for form in forms)
    noun = word.head if word.rel == "amod" else None
    verb = _said_with(word, sentence)
    is_done = noun is not None and noun.rel == "obj" and verb in language.words("doing")
    if word.tag not in {"ADJ", "NOUN", "VERB"} or not (is_done or verb in _linking(language)):
        return False
    if noun and noun.lemma in language.words("someone"):
        return True  # "a hard man"
    is_had = verb != language.data("words")["be"]
    kinds = "a" if noun or is_had else "an"
    if word.tag == "VERB" and (is_had or word.child("obj", "obl:agent")):
        return False  # else it may be an adjective that the tagger took for a participle
    lemmas = {word.lemma, language.lemma(word.lower)}
    return any(_is_a_verdict(lemma, kind, language) for lemma in lemmas for kind in kinds)


def _said_with(word: Token, sentence: ParsedSentence) -> str:
    """The verb just before its phrase. The parser often takes such a word for the subject."""
    be = sentence.language.data("words")["be"]
    if word.rel == "amod" and word.head and word.head.child("case"):
        return ""  # "in poor condition"
    for token in reversed(sentence.tokens[: word.index]):
        if token.tag in {"AUX", "VERB"} and token.rel != "amod":
            return token.lemma
        if token.tag in {"ADP", "SCONJ", "PUNCT"}:
            return ""
    is_bare = not any(token.tag in {"AUX", "VERB"} for token in sentence.tokens)
    return be if is_bare or word.child("cop") else ""


def _linking(language: Language) -> frozenset[str]:
    return language.words("have") | {language.data("words")["be"]}


def _is_a_verdict(lemma: str, kind: str, language: Language) -> bool:
    """A third of its senses or more lie beside "good", "folly" or the like in the thesaurus."""
    found, verdicts = meaning(lemma, language), _verdicts(language)
    own = {sense for sense in found.senses if sense[0] == kind}
    near = sum(sense[0] == kind for sense in verdicts & (own | found.near))
    is_listed = lemma in language.words("verdicts" if kind == "a" else "judgements")
    return is_listed or (bool(own) and near >= max(1, len(own) / 3))


@cache
def _verdicts(language: Language) -> frozenset[str]:
    return frozenset(
        sense
        for kind, name in (("a", "verdicts"), ("n", "judgements"))
        for word in language.words(name)
        for sense in meaning(word, language).senses
        if sense[0] == kind
    )
