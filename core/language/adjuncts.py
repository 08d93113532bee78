"""Of two tellings of one event, what the one adds to the other.

If the event is the same, so are its deed, its doer and what it was done to, in whatever words.
Only a phrase that stands beside those can be news.
"""

from collections.abc import Iterator

from .analysis import ParsedSentence
from .syntax import Token

Phrase = list[Token]


def adjuncts(sentence: ParsedSentence, shared: set[Token]) -> list[Phrase]:
    """The phrases that have a noun or a verb, and none of the words that are `shared`."""
    root = sentence.root
    # "After she retired she moved" may retell the retirement, and then the move is news.
    retells_another_deed = root not in shared and any(
        _heads_a_clause(token) for token in sentence.tokens if token in shared
    )
    core = set() if retells_another_deed else {root, root.subject, root.child("obj")}
    return [
        phrase
        for phrase in _phrases(sentence)
        if core.isdisjoint(phrase) and shared.isdisjoint(phrase)
        if any(_says_something(token, sentence) for token in phrase)
    ]


def unmatched(ours: list[Phrase], theirs: list[Phrase]) -> list[Phrase]:
    """Less those that stand for one of the other's: "in an outbuilding" for "in a shed"."""
    links = [phrase[0].lemma for phrase in theirs if phrase[0].tag == "ADP"]
    return [phrase for phrase in ours if phrase[0].lemma not in links]


def _says_something(token: Token, sentence: ParsedSentence) -> bool:
    """Dates and figures are compared as values."""
    is_a_value = any(q.start <= token.start < q.end for q in sentence.quantities) or token.date
    return token.tag in {"NOUN", "VERB"} and token in sentence.content and not is_a_value


def _heads_a_clause(token: Token) -> bool:
    return token.tag == "VERB" and token.rel in {"advcl", "conj", "acl:relcl", "parataxis"}


def _ends_an_idiom(token: Token, sentence: ParsedSentence) -> bool:
    """As "of" does in "got rid of", after which comes what the deed was done to."""
    before = sentence.tokens[: token.index][-2:]
    is_of = token.lower in sentence.language.words("partitive")
    return is_of and before[:1] == [sentence.root] and before[-1].tag in {"VERB", "ADJ"}


def _phrases(sentence: ParsedSentence) -> Iterator[Phrase]:
    phrase: Phrase = []
    for token in sentence.tokens:
        opens = token.tag in {"ADP", "CCONJ", "SCONJ"} or token.has("PronType=Rel")
        opens = opens and not _ends_an_idiom(token, sentence)
        if phrase and (opens or token.text in ",;:()") and phrase[-1].tag != "ADP":
            yield phrase
            phrase = []
        if token.tag != "PUNCT":
            phrase.append(token)
    if phrase:
        yield phrase
