"""The figures and places that a passage gives, with what each belongs to."""

from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from ...language.quantities import Quantity, units
from ...language.syntax import Token
from ..chronology.ages import is_an_age
from ..passage import Passage

Terms = dict[Token, str]
_TIES = ("at", "from", "to")


@dataclass(slots=True)
class Figure:
    """A quantity with what it counts, and the concepts that stand around it."""

    quantity: Quantity
    words: str
    measure: str  # a dimension such as "length", the concept of the thing counted, or empty
    context: set[str]
    modifiers: set[str]


@dataclass(slots=True)
class Whereabouts:
    tie: str  # "at", "from" or "to"
    words: str
    terms: set[str]
    named: bool
    act: str  # the second act that it belongs to, as in "married, and rented rooms in Leeds"


def clause_around(token: Token, tokens: list[Token], reach: int) -> list[Token]:
    """The words on both sides, up to a pause, a conjunction or another number."""
    near: list[Token] = []
    for side in (tokens[: token.index][::-1], tokens[token.index + 1 :]):
        for other in side[:reach]:
            counts = token.quantity and other.quantity and not other.quantity.label
            if other.text in ",;:()" or other.tag in {"CCONJ", "SCONJ"} or counts:
                break
            near.append(other)
    return sorted(near, key=lambda other: other.index)


def places_in(passage: Passage, term: Terms) -> list[Whereabouts]:
    """Named places, and the likes of "in the boiler room"."""
    sentence, found = passage.sentence, []
    tokens, words = sentence.tokens, sentence.language.words
    persons = (name for name, actor in passage.cast if actor.type == "person")
    people = {token for name in persons for token in name.tokens}
    belongs = partial(_in_a_noun_phrase, words("partitive"))
    for link in (token for token in tokens[:-1] if token.tag in {"ADP", "DET"}):
        tie = next((tie for tie in _TIES if link.lower in words(f"place_{tie}")), None)
        phrase = list(takewhile(belongs, tokens[link.index + 1 : link.index + 8]))
        while phrase and phrase[-1] not in term:
            phrase.pop()
        if not (tie and phrase) or phrase[-1] in people:
            continue
        named = any(sentence.name_at(token) for token in phrase if token not in people)
        if named or (tie == "at" and phrase[-1].tag == "NOUN"):
            said = sentence.text[phrase[0].start : phrase[-1].end]
            verb = next((t for t in reversed(tokens[: link.index]) if t.tag == "VERB"), link)
            act = term.get(verb, "") if verb.rel == "conj" else ""
            found.append(Whereabouts(tie, said, {term[t] for t in phrase if t in term}, named, act))
    return found


def _in_a_noun_phrase(joins: frozenset[str], token: Token) -> bool:
    inside = token.tag in {"DET", "ADJ", "NOUN", "PROPN", "PART"} or token.has("Poss=Yes")
    return (inside or token.lower in joins or token.text[0].isupper()) and not (
        token.date or token.quantity
    )


def figure_at(token: Token, passage: Passage, term: Terms) -> Figure | None:
    quantity, sentence = token.quantity, passage.sentence
    if quantity is None or quantity.label:
        return None
    tokens, language = sentence.tokens, sentence.language
    end = tokens[token.index + 1].end if quantity.unit and token is not tokens[-1] else token.end
    if any(m.start() - 1 <= end and token.start <= m.end() + 1 for m in sentence.cues("increment")):
        return None  # "ten minutes longer" is not the whole of anything
    if any(match.start() < token.start for match in sentence.cues("discredited")):
        return None
    counting, near = language.words("counting"), clause_around(token, tokens, 8)
    noun = _counted(token, quantity, near, term, passage)
    measure = (
        units(language)[quantity.unit][1] if quantity.unit else term.get(noun) if noun else None
    )
    measure = measure or ""
    if measure in passage.chunk.actors and token.child("cop"):
        measure, noun = "age", None  # "she was 34"
    elif is_an_age(quantity, sentence):
        measure = "age"
    governor = (noun or token).head
    while governor and governor.tag != "VERB":
        governor = governor.head
    around = [*near, governor, governor.subject if governor else None]
    if len(tokens) <= 14:  # a short sentence is all about its figure
        around += tokens if len(sentence.quantities) == 1 else []
    context = {
        term[t]
        for t in around
        if t and t in term and t.lemma not in counting and t.lower not in units(language)
    }
    follows = noun is not None and noun.index > token.index
    between = tokens[token.index + 1 : noun.index] if noun and not quantity.unit else []
    words = sentence.text[quantity.lead : noun.end if noun and follows else quantity.end]
    words = words[0].lower() + words[1:] if words[1:2].islower() else words
    return Figure(quantity, words, measure, context, {term[t] for t in between if t in term})


def _counted(
    token: Token, quantity: Quantity, near: list[Token], term: Terms, passage: Passage
) -> Token | None:
    tokens, words = passage.sentence.tokens, passage.sentence.language.words
    if quantity.noun is not None and quantity.noun > token.index:
        return tokens[quantity.noun]
    if quantity.unit:
        return None
    after = tokens[token.index + 1 : token.index + 4]
    if (
        after
        and after[0].lower in words("partitive")
        and all(t.tag != "PROPN" for t in after)
        and (part := next((t for t in after if t in term), None))
    ):
        return part  # "eight of the dogs"
    if [t.tag for t in after[:2]] in (["ADJ", "NOUN"], ["VERB", "NOUN"]) and after[1] in term:
        return after[1]  # "thirty cracked handles"
    if after and after[0] in term and after[0].tag in {"NOUN", "PROPN", "ADJ"}:
        return after[0]
    if token.index and tokens[token.index - 1].text in {":", ","}:  # "Households cut off: 1,150"
        return next(
            (t for t in clause_around(tokens[token.index - 1], tokens, 6) if t in term), None
        )
    owners = [
        t for t in near if t.index < token.index and t in term and t.lemma not in words("counting")
    ]
    return next((t for t in reversed(owners) if t.tag == "NOUN"), owners[-1] if owners else None)
