"""The thing that "it" or "they" stands for, where the passage before leaves no choice."""

from ...language.analysis import ParsedSentence
from ...language.names import table
from ...language.syntax import Token
from ...language.thesaurus import names_a_person
from ..passage import Passage


def is_a_person(noun: Token, sentence: ParsedSentence) -> bool:
    language = sentence.language
    is_kin = noun.lower in language.words("parents") or noun.lower in table(language, "kin")
    return is_kin or noun.lemma in language.words("person_nouns")


def may_be_a_person(noun: Token, sentence: ParsedSentence) -> bool:
    """By the thesaurus. Only a subject or an object counts: "as a clerk" is nobody new."""
    acts = noun.tag == "NOUN" and noun.rel in {"nsubj", "nsubj:pass", "obj"}
    return acts and not noun.has("Number=Plur") and names_a_person(noun.lemma, sentence.language)


def thing_meant(pronoun: Token, plural: bool, passage: Passage) -> str | None:
    sentence, before, verb = passage.sentence, passage.before, pronoun.head
    if passage.earlier and passage.earlier.block.kind == passage.block.kind == "item":
        before = (
            passage.earlier
            if passage.earlier.chunk.dating.reported == passage.chunk.dating.reported
            else None
        )
    number = "Number=Plur" if plural else "Number=Sing"
    if before and pronoun is sentence.root.subject:
        return _subject(before, number)
    handled = pronoun.rel == "obj" and verb and verb.lemma in sentence.language.words("handling")
    return _handled(before, number) if before and handled else None


def _subject(before: Passage, number: str) -> str | None:
    """The previous subject, if that passage has no other noun it could be."""
    sentence, subject = before.sentence, before.sentence.root.subject
    if (
        not subject
        or subject.tag != "NOUN"
        or not subject.has(number)
        or before.chunk.ties.depends_on
    ):
        return None
    own = subject.subtree()
    people = [t for name, actor in before.cast if actor.type == "person" for t in name.tokens]
    rivals = (
        t
        for t in sentence.tokens
        if t.tag in {"NOUN", "PROPN"} and t.has(number) and t not in own + people
    )
    return None if any(rivals) else _definite(own, sentence)


def _handled(before: Passage, number: str) -> str | None:
    """In "he rebuilt it": the one thing that passage has, leaving aside what acted on it."""
    sentence = before.sentence
    agents = [clause.agent for clause in sentence.clauses if clause.verb.is_passive]
    things = [
        token
        for token in sentence.tokens
        if token.tag == "NOUN" and token.has(number) and token.rel != "compound"
        if token not in agents and not is_a_person(token, sentence)
    ]
    if len(things) != 1 or before.chunk.ties.depends_on:
        return None
    own = [t for t in things[0].subtree() if t.index <= things[0].index and t.tag != "ADP"]
    return _definite(own, sentence)


def _definite(words: list[Token], sentence: ParsedSentence) -> str | None:
    """A short phrase with "the", as it would stand in mid-sentence."""
    if len(words) > 4 or not words[0].has("Definite=Def"):
        return None
    return words[0].lower + sentence.text[words[0].end : words[-1].end]
