"""What a passage claims, in a form that can be compared with another's.

Two sources seldom share a sentence's shape, and the parser is fallible, so a claim leans on
which concepts occur and what stands next to what, more than on the tree.
"""

import math
import re
from dataclasses import dataclass

from ...language.concepts import concepts, of_tokens
from ...language.dates import DateMention
from ...language.moment import Moment
from ...language.syntax import Token
from ...language.thesaurus import Meaning, kin_meaning, meaning
from ..materials import Actor
from ..passage import Passage
from ..revisable import Revisable
from ..sections.cues import is_action_item
from .values import Figure, Terms, Whereabouts, clause_around, figure_at, places_in

SMALL = 10  # a number up to this recurs by chance
FEW_PAIRS = 16  # of words; among more, two opposites turn up by chance


@dataclass(frozen=True, eq=False)
class Claim:
    """Attributes:
    terms: Concepts of its words, with actor ids and place names.
    words: The words behind the terms that are not names.
    subject: The term of its grammatical subject, or empty.
    names: The actor ids, proper names and labels among the terms.
    some: The terms that it brings in with "a".
    people: The ids of whom it is likely about, named or not.
    acts: The terms that say what was done.
    denied: The terms of the clause it negates, if any.
    cause: The terms of the cause that it gives, if any.
    firm: Its time, unless merely inherited from an earlier sentence.
    meanings: Of its words, from the thesaurus.
    repeated: It says "again" or the like.
    """

    passage: Passage
    terms: set[str]
    words: dict[str, Token]
    subject: str
    names: set[str]
    some: set[str]
    people: set[str]
    acts: set[str]
    doers: list[Actor]
    denied: set[str]
    cause: set[str]
    places: list[Whereabouts]
    figures: list[Figure]
    firm: Moment | None
    clock: DateMention | None
    repeated: bool
    meanings: dict[str, Meaning]

    @property
    def id(self) -> str:
        return self.passage.chunk.id

    @property
    def file(self) -> str:
        return self.passage.source.file

    @property
    def text(self) -> str:
        return self.passage.sentence.text

    @property
    def moment(self) -> Moment | None:
        return self.passage.chunk.moment

    @property
    def is_filed(self) -> bool:
        """Its time is that of its entry or document, and not in its words."""
        return self.passage.own_date is None and self.passage.block.kind != "row"

    @property
    def minute(self) -> tuple[int, int] | None:
        """By the clock in its words, or by the stamp of its line in a log."""
        logged = self.firm if self.passage.chunk.phrasing.form == "entry" else None
        at = self.clock or logged
        return (at.hour, at.minute or 0) if at and at.hour is not None else None

    @property
    def day(self) -> DateMention | None:
        """Its one date that names a month, as its words have it."""
        dates = [date for date in self.passage.sentence.dates if date.month]
        return dates[0] if len(dates) == 1 else None

    @property
    def gives_a_cause(self) -> bool:
        return bool(self.cause or self.terms & concepts(self.passage.sentence.language).causal)

    @property
    def insists(self) -> bool:
        """ "Only", or "it was she who": the words of one who knows that others say otherwise."""
        sentence = self.passage.sentence
        return bool(sentence.cues("cleft") or sentence.cues("focus"))

    @property
    def argues(self) -> bool:
        """It denies, insists or says why, as witnesses mostly do where they differ."""
        return bool(self.denied) or self.insists or self.gives_a_cause

    @property
    def is_a_scrap(self) -> bool:
        return len(self.terms) < 2 and not (self.figures or self.clock or self.firm)

    @property
    def asserts(self) -> bool:
        """A question, a task, an opinion and a "nobody knows" contradict nothing."""
        chunk = self.passage.chunk
        asks = self.text.endswith("?") and chunk.phrasing.form != "entry"
        return not (
            asks
            or self.is_a_scrap
            or is_action_item(chunk, self.passage.sentence.language)
            or chunk.type in {"gap", "interpretation"}
        )

    @property
    def signs(self) -> set[str]:
        """Its terms with its values, by which another telling of it may be found."""
        values = {f"#{q.value}" for q in self.passage.sentence.quantities if q.value > SMALL}
        values |= {f"#{f.quantity.value}{f.measure}" for f in self.figures if f.measure}
        values |= {f"#{figure.measure}" for figure in self.figures if figure.quantity.unit}
        sizes = [math.log2(f.quantity.value) for f in self.figures if f.quantity.value > SMALL]
        values |= {f"~{round(size)}" for size in sizes} | {f"≈{int(size)}" for size in sizes}
        values |= {f"@{self.firm.year}"} if self.firm else set()
        values |= {"@cause"} if self.gives_a_cause else set()
        return self.terms | self.people | values | ({"@clock"} if self.clock else set())

    def kindred(self, other: "Claim", loosely: bool = False) -> set[str]:
        """Its terms that the other has in another word of the same meaning, or else a near one."""
        theirs = [found for term, found in other.meanings.items() if term not in self.terms]
        return {
            term
            for term, own in self.meanings.items()
            for found in (theirs if term not in other.terms else ())
            if not own.senses.isdisjoint(found.senses)
            or (loosely and (own.near & found.senses or own.senses & found.near))
        }

    def opposes(self, other: "Claim") -> bool:
        """One has a word, and the other its opposite or the same word with "un-"."""
        language = self.passage.sentence.language
        mine, theirs = (
            {token.lower for term, token in a.words.items() if term not in b.terms}
            for a, b in ((self, other), (other, self))
        )
        return any(
            kin_meaning(a, language).opposes(kin_meaning(b, language))
            or any(a == prefix + b or b == prefix + a for prefix in language.words("negating"))
            for a in (mine if len(mine) * len(theirs) <= FEW_PAIRS else ())
            for b in theirs
        )


@dataclass(frozen=True, eq=False)
class RevisableClaim(Claim):
    """The last step's own copy of a claim, whose passage it may revise."""

    passage: Revisable

    def take_firm(self, moment: Moment) -> None:
        vars(self)["firm"] = moment


def claim(passage: Passage) -> Claim:
    sentence, chunk = passage.sentence, passage.chunk
    lexicon = concepts(sentence.language)
    term, names = _terms(passage)
    lower = f" {' '.join(token.lower for token in sentence.tokens)} "
    clocks = [date for date in sentence.dates if date.hour is not None]
    # "The wedding took place" keeps the act in a noun.
    acts = {c for t, c in term.items() if t.tag == "VERB" or c in lexicon.once}
    acts -= {c for t, c in term.items() if c in lexicon.life and _only_describes(t, passage)}
    because = min((match.end() for match in sentence.cues("cause")), default=len(sentence.text))
    voice = {passage.speaker.id} if passage.speaker else set()
    words = {c: token for token, c in term.items() if c not in names}
    return Claim(
        passage=passage,
        terms=set(term.values()) | names,
        words=words,
        subject=term.get(sentence.root.subject or sentence.root, ""),
        names=names,
        some={c for t, c in term.items() if any(d.has("Definite=Ind") for d in t.children)},
        people={actor.id for actor in passage.about} | set(chunk.actors) | (names & voice),
        acts=acts - names,
        doers=_doers(passage),
        denied=_denied(passage, term),
        cause={c for token, c in term.items() if token.start >= because},
        places=places_in(passage, term),
        figures=[
            figure for token in sentence.tokens if (figure := figure_at(token, passage, term))
        ],
        firm=chunk.moment if chunk.dating.time_basis != "inherited" else None,
        clock=clocks[0] if len(clocks) == 1 else None,
        repeated=any(f" {word} " in lower for word in lexicon.repeats),
        meanings={
            c: meaning(t.lemma.lower(), sentence.language).as_verb(t.tag == "VERB")
            for c, t in words.items()
        },
    )


def _only_describes(token: Token, passage: Passage) -> bool:
    """ "The two who died" tells of no one's death in particular."""
    owner = token.head if token.rel == "acl:relcl" else None
    return owner is not None and not passage.sentence.name_at(owner)


def _terms(passage: Passage) -> tuple[Terms, set[str]]:
    sentence = passage.sentence
    term, names = of_tokens(sentence), set(passage.chunk.actors)
    for name, actor in passage.cast:
        term.update(dict.fromkeys(name.tokens, actor.id))
    for name in sentence.names:
        actor = next((actor for named, actor in passage.cast if named.end == name.end), None)
        key = actor.id if actor else " ".join(re.findall(r"\w+", name.text.lower()))
        if not (actor or name.sure) and len(name.words) == 1 and sentence.language.is_common(key):
            key = term.get(name.tokens[-1], key)  # "Dad", "the Doctor"
        else:
            names.add(key)
            if len(name.words) > 2:  # "the BEM" is the British Empire Medal
                names.add("".join(word[0] for word in name.words if word[0].isupper()).lower())
        term.update(dict.fromkeys(name.tokens, key))
    for token in sentence.tokens:
        if passage.speaker and token.lower in sentence.language.words("own_nouns"):
            names.add(passage.speaker.id)
            term[token] = passage.speaker.id
        if token.quantity and token.quantity.label:
            names.add(token.text)
            term[token] = token.text
    for edit in passage.wording.edits:  # a resolved pronoun counts as what it stands for
        token = next((t for t in sentence.tokens if t.start == edit.start < edit.end), None)
        if token and edit.kind == "pronoun":
            term[token] = edit.actor or sentence.language.stem(edit.text.split()[-1])
    cued = [m.span() for cue in ("hedge", "own_view", "negation") for m in sentence.cues(cue)]
    return {t: c for t, c in term.items() if not any(a <= t.start < b for a, b in cued)}, names


def _doers(passage: Passage) -> list[Actor]:
    sentence, tokens = passage.sentence, passage.sentence.tokens
    words = sentence.language.words
    cleft = next(iter(sentence.cues("cleft")), None)
    passive = any(token.rel == "aux:pass" for token in tokens)
    found = []
    for name, actor in passage.cast:
        first, last = name.tokens[0].index, name.tokens[-1].index
        lead = next(
            (t for t in reversed(tokens[max(0, first - 4) : first]) if t.tag == "ADP"), None
        )
        after = next((t for t in tokens[last + 1 : last + 4] if t.tag not in {"ADV", "PRON"}), None)
        agent = lead is not None and lead.lower in words("agent_markers") | words("giver_markers")
        subject = (
            not lead
            and not passive
            and (
                name.head.rel == "nsubj"
                or first == 0
                or (after is not None and after.tag in {"VERB", "AUX"})
            )
        )
        inverted = (
            not lead and not passive and sentence.language.drops_subjects and name.head.rel != "obj"
        )
        named = not lead and name.head.child("cop") is not None  # "the architect was Ann Hale"
        if agent or subject or inverted or named or (cleft and name.end <= cleft.end()):
            found.append(actor)
    own = any(
        t.lower in words("first_person") and (t.rel == "nsubj" or (cleft and t.end <= cleft.end()))
        for t in tokens
    )
    subject = passage.speaker if own else None if passive or found else passage.subject
    return [*found, subject] if subject else found


def _denied(passage: Passage, term: Terms) -> set[str]:
    sentence = passage.sentence
    if any(date.link == "until" for date in sentence.dates):
        return set()  # "not until eight" says when, and denies nothing
    starts = {match.start() for match in sentence.cues("negation") + sentence.cues("denial")}
    cues = [token for token in sentence.tokens if token.start in starts]
    spans = [match.span() for match in sentence.cues("denial")]
    near = (t for cue in cues for t in clause_around(cue, sentence.tokens, 8))
    return {term[t] for t in near if t in term and not any(a <= t.start < b for a, b in spans)}
