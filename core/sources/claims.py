"""What a passage claims, in a form that can be compared with another's."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from ..language.dates import DateMention
from ..language.moment import Moment
from ..language.names import Name
from ..language.quantities import Quantity, units
from ..language.syntax import Token
from .concepts import concepts, of_tokens
from .materials import Actor
from .passage import Passage
from .reference import actor_at

_PHRASE = {"compound", "amod", "nmod", "appos", "flat", "nmod:poss", "conj"}


@dataclass(slots=True)
class Figure:
    """A quantity with what it counts, and the concepts that stand around it."""

    quantity: Quantity
    words: str
    measure: str  # a dimension such as "length", or the concept of the thing counted
    context: set[str]
    modifiers: set[str]


@dataclass(slots=True)
class Act:
    """One clause: what was done, by which named actor, and the concepts of the parties."""

    verbs: set[str]
    doer: Actor | None
    subject: set[str]
    target: set[str]
    negated: bool
    main: bool

    @property
    def parties(self) -> set[str]:
        return self.subject | self.target


@dataclass(eq=False, slots=True)
class Claim:
    """Attributes:
    terms: Concepts of its words, with actor ids and place names.
    names: The actor ids and proper names among them.
    firm: Its time, unless merely inherited from an earlier sentence.
    """

    passage: Passage
    terms: set[str]
    names: set[str]
    acts: list[Act]
    firm: Moment | None
    clock: DateMention | None
    repeated: bool  # it says "again" or the like
    places: list[Name] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)

    @property
    def file(self) -> str:
        return self.passage.source.file

    def words(self, start: int, end: int) -> str:
        return self.passage.sentence.text[start:end]


def claim(passage: Passage) -> Claim:
    sentence, chunk = passage.sentence, passage.chunk
    term = of_tokens(sentence)
    names = set(chunk.actors)
    for name in sentence.names:
        actor = next((actor for named, actor in passage.cast if named is name), None)
        key = actor.id if actor else " ".join(re.findall(r"\w+", name.text.lower()))
        names.add(key)
        term.update(dict.fromkeys(name.tokens, key))
    for token in sentence.tokens:
        if token.quantity and token.quantity.label:
            names.add(token.text)
            term[token] = token.text
    for edit in passage.edits:  # a resolved pronoun counts as what it stands for
        token = next((t for t in sentence.tokens if t.start == edit.start < edit.end), None)
        if token and edit.kind == "pronoun":
            term[token] = edit.actor or sentence.language.stem(edit.text.split()[-1])
    cued = [m.span() for cue in ("hedge", "hearsay", "own_view") for m in sentence.cues(cue)]
    term = {t: c for t, c in term.items() if not any(a <= t.start < b for a, b in cued)}
    lower = f" {' '.join(token.lower for token in sentence.tokens)} "
    clocks = [date for date in sentence.dates if date.hour is not None]
    return Claim(
        passage=passage,
        terms=set(term.values()) | names,
        names=names,
        acts=_acts(passage, term),
        firm=chunk.moment if chunk.time_basis != "inherited" else None,
        clock=clocks[0] if len(clocks) == 1 else None,
        repeated=any(f" {word} " in lower for word in concepts(sentence.language).repeats),
        places=[name for name in passage.places if _locates(name, passage)],
        figures=[figure for token in sentence.tokens if (figure := _figure(token, passage, term))],
    )


def _phrase(token: Token | None, term: dict[Token, str]) -> set[str]:
    """The concepts of a noun phrase, without the clauses that hang on it."""
    found, pending = set(), [token] if token else []
    for word in pending:
        found |= {term[word]} if word in term else set()
        pending += [child for child in word.children if child.rel in _PHRASE]
    return found


def _acts(passage: Passage, term: dict[Token, str]) -> list[Act]:
    sentence, acts = passage.sentence, []
    cleft = next(iter(sentence.cues("cleft")), None)
    once = concepts(sentence.language).once
    for clause in sentence.clauses:
        verb, agent = clause.verb, clause.agent
        doer = actor_at(passage, agent)
        if (
            doer is None
            and agent
            and (agent.has("Person=1", "Number=Sing") or agent is sentence.root.subject)
        ):
            doer = passage.speaker if agent.has("Person=1", "Number=Sing") else passage.subject
        if agent is None and verb is sentence.root and not verb.is_passive:
            doer = passage.subject
        stressed = (
            cleft
            and verb.tag == "VERB"
            and verb.end >= cleft.end()
            and not any(a.main for a in acts)
        )
        if cleft and stressed:  # "It was Ilse who..."
            doer = next((actor for name, actor in passage.cast if name.end <= cleft.end()), doer)
        elif cleft:
            continue
        subject, target = _phrase(agent, term), _phrase(clause.patient, term)
        subject |= {doer.id} if doer else set()
        verbs = {term[t] for t in (verb, verb.child("xcomp")) if t in term}
        # "Bore the cost" and "the wedding took place" keep the act in a noun.
        verbs |= {
            term[t]
            for t in (clause.patient, agent)
            if t in term and term[t] in once | concepts(sentence.language).deeds
        }
        if not target and not verb.is_passive:  # the parser loses objects after a particle
            following = takewhile(
                lambda t: t in term or t.tag == "DET", sentence.tokens[verb.index + 1 :]
            )
            target = {term[t] for t in following if t in term}
        if stressed:
            target |= {
                c
                for child in verb.children
                if child.rel == "obl" and not actor_at(passage, child)
                for c in _phrase(child, term)
            }
        main = (
            bool(stressed)
            or verb is sentence.root
            or (verb.rel == "conj" and verb.head is sentence.root)
        )
        acts.append(Act(verbs, doer, subject - verbs, target - verbs, clause.negated, main))
    return acts


def _locates(name: Name, passage: Passage) -> bool:
    """It says where something is, as against where from or where to."""
    tokens, language = passage.sentence.tokens, passage.sentence.language
    at = name.tokens[0].index
    return any(token.lower in language.words("locative") for token in tokens[max(0, at - 3) : at])


def _figure(token: Token, passage: Passage, term: dict[Token, str]) -> Figure | None:
    quantity, sentence = token.quantity, passage.sentence
    if quantity is None or quantity.label:
        return None
    tokens, language = sentence.tokens, sentence.language
    noun = (
        tokens[quantity.noun] if quantity.noun is not None and quantity.noun > token.index else None
    )
    near = _neighbours(token, tokens)
    if noun is None and not quantity.unit:  # "a population of 450,000", "the dead numbered 31"
        empty = language.words("counting")
        owners = [
            t
            for t in near
            if t.index < token.index
            and t in term
            and t.lemma not in empty
            and t.tag in {"NOUN", "ADJ"}
        ]
        noun = next(
            (t for t in reversed(owners) if t.tag == "NOUN"), owners[-1] if owners else None
        )
    if quantity.unit:
        measure = units(language)[quantity.unit][1]
    elif noun in term:
        measure = term[noun]
    else:
        return None
    governor = (noun or token).head
    while governor and governor.tag != "VERB":
        governor = governor.head
    around = [*near, governor, governor.subject if governor else None]
    context = {
        term[t]
        for t in around
        if t in term
        and t.lemma not in language.words("counting")
        and t.lower not in units(language)
    }
    between = tokens[token.index + 1 : noun.index] if noun and not quantity.unit else []
    end = noun.end if noun and noun.index > token.index else quantity.end
    modifiers = {term[t] for t in between if t in term}
    words = sentence.text[quantity.lead : end]
    return Figure(
        quantity,
        words[0].lower() + words[1:] if words[1:2].islower() else words,
        measure,
        context,
        modifiers,
    )


def _neighbours(token: Token, tokens: list[Token]) -> list[Token]:
    """The words around a number, up to a pause or another number."""
    near: list[Token] = []
    for step in (-1, 1):
        side = tokens[token.index + step :: step] if token.index + step >= 0 else []
        for other in side[:8]:
            if (
                other.text in ",;:()"
                or other.tag == "CCONJ"
                or (other.quantity and not other.quantity.label)
            ):
                break
            near.append(other)
    return sorted(near, key=lambda other: other.index)
