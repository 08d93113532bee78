"""A text as clauses, with each phrase's role. Word order decides: the parse slips too often."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, takewhile

from ...language import segment
from ...language.analysis import analyse
from ...language.quantities import units
from .terms import LINKS, Term, terms_of
from .vocabulary import Licensed

_STOPS, _PAUSES = set(".;!?"), set(",:()—–")
_LEADING = {"cause", "after", "before", "with"}  # groups that may lead a clause, not only a noun


@dataclass(eq=False)
class Phrase:
    """Things side by side. `role` is agent, patient, the preposition's group, or empty."""

    terms: list[Term]
    marker: Term | None = None
    role: str = ""
    host: "Phrase | None" = None  # what it belongs to, as "the king" does to "brother"
    like: "Phrase | None" = None  # the one before its "and", whose place in the clause it shares

    @property
    def text(self) -> str:
        return " ".join(term.text for term in self.terms)

    @property
    def shown(self) -> str:
        return f"{self.marker.text} {self.text}" if self.marker else self.text

    @property
    def top(self) -> "Phrase":
        return self.host.top if self.host else self

    @property
    def is_pronoun(self) -> bool:
        return self.terms[0].kind == "pronoun"

    @property
    def is_named(self) -> bool:
        return any(term.kind == "name" or term.gender for term in self.terms)

    @property
    def is_nominal(self) -> bool:
        return any(t.kind != "date" and not t.is_adverb for t in self.terms)


@dataclass(eq=False)
class Stretch:
    """The terms between two commas, conjunctions or stops. A part ends at ";" or "but"."""

    opening: str  # stop, and, pause, link or relative
    part: int
    terms: list[Term] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def has_verb(self) -> bool:
        return any(term.verb or term.kind in {"helper", "modal"} for term in self.terms)

    @property
    def opens_with_a_verb(self) -> bool:
        first = next((t for t in self.terms if t.is_thing or t.kind in {"helper", "pronoun"}), None)
        return first is not None and (first.verb or first.kind == "helper")


@dataclass(eq=False)
class Clause:
    """A stretch with a verb, and the verbless ones that hang on it."""

    core: Stretch
    stretches: list[Stretch]
    subject: Phrase | None = None
    inherits: bool = False  # its subject stands in another clause
    passive: bool = False

    @property
    def terms(self) -> list[Term]:
        return [term for stretch in self.stretches for term in stretch.terms]

    @property
    def things(self) -> list[Term]:
        """With a subject that it shares."""
        shared = self.subject.terms if self.subject and self.inherits else []
        return [term for term in (*shared, *self.terms) if term.is_thing]

    @property
    def verbs(self) -> list[Term]:
        return [term for term in self.core.terms if term.verb]

    @property
    def helpers(self) -> list[Term]:
        return [term for term in self.core.terms if term.kind in {"helper", "modal"}]

    @property
    def is_finite(self) -> bool:
        """ "Witnessed by Silas" is not."""
        return bool(self.helpers) or (self.core.has_verb and not self.passive)

    @property
    def is_spoken(self) -> bool:
        """Its verb ends in an "I" or a "we"."""
        verbs = self.helpers or self.verbs
        return any(v.sentence.language.cue("own_verb").fullmatch(v.form) for v in verbs[:1])

    @property
    def agent(self) -> Phrase | None:
        if not self.passive:
            return self.subject
        return next((p for s in self.stretches for p in s.phrases if p.role == "agent"), None)


class Reading:
    """Shared through a cache, so nothing about a comparison is kept in it."""

    def __init__(self, text: str, allowed: Licensed) -> None:
        self.text, self.language, self.narrator = text, allowed.language, allowed.narrator
        self.terms: list[Term] = []
        for start, end in segment.sentences(text, self.language):
            self.terms += terms_of(analyse(text[start:end], self.language), allowed, start)
        for index, term in enumerate(self.terms):
            term.index = index
        self.things = [term for term in self.terms if term.is_thing]
        self.stretches = self._cut()
        self.stretch = {term: stretch for stretch in self.stretches for term in stretch.terms}
        for stretch in self.stretches:
            self._group(stretch)
        self.phrase = {t: p for s in self.stretches for p in s.phrases for t in p.terms}
        for before, stretch in pairwise(self.stretches):
            self._hang(stretch, before)
        self.clauses = self._gather()
        self.clause = {term: clause for clause in self.clauses for term in clause.terms}
        last: Phrase | None = None
        for clause in self.clauses:
            last = self._cast(clause, last)
        for first, second in pairwise(self.clauses[:2]):  # "Seeing smoke, the nurse woke them"
            if not first.subject and second.terms[0].form == "," and not second.inherits:
                first.subject = second.subject if first.inherits else None

    def beside(self, term: Term, step: int) -> Term | None:
        """The nearest thing before (-1) or after (1) a term, in its part of the sentence."""
        at, part = term.index + step, self.stretch[term].part
        while 0 <= at < len(self.terms) and self.stretch[self.terms[at]].part == part:
            if self.terms[at].is_thing:
                return self.terms[at]
            at += step
        return None

    def is_infinitive(self, verb: Term) -> bool:
        """After "to", or "per" or "di": it tells no deed by itself."""
        before = self.terms[verb.index - 1]
        marked = "to" in before.groups or verb.token.has("VerbForm=Inf")
        return verb.verb and verb.index > 0 and before.kind == "preposition" and marked

    def is_an_order(self, verb: Term) -> bool:
        """A bare verb, or one that says "you", opens a clause that has no subject."""
        clause = self.clause[verb]
        if not verb.verb or clause.subject or clause.core.opening not in {"stop", "pause"}:
            return False
        before = (term for term in clause.core.terms if term.index < verb.index)
        opens = all(term.kind in {"mark", "free", "helper", "negation", "and"} for term in before)
        return opens and any(map(verb.token.has, ("Mood=Imp", "VerbForm=Inf", "Person=2")))

    def is_cleft(self, clause: Clause) -> bool:
        """ "Fu il parroco a salvarle": the doer stands between "to be" and an infinitive."""
        if not (clause.helpers and clause.verbs and self.is_infinitive(verb := clause.verbs[0])):
            return False
        doer = self.phrase.get(self.beside(verb, -1) or verb)
        is_bare = doer is not None and not (doer.host or doer).marker
        is_being = not any(helper.is_a("have") for helper in clause.helpers)
        follows = doer is not None and doer.terms[0].index > clause.helpers[0].index
        return is_bare and is_being and follows and "at" in self.terms[verb.index - 1].groups

    def part(self, term: Term) -> list[Term]:
        number = self.stretch[term].part
        return [t for stretch in self.stretches if stretch.part == number for t in stretch.terms]

    @property
    def has_a_main_clause(self) -> bool:
        return any(c.is_finite and c.core.opening in {"stop", "pause"} for c in self.clauses)

    def of_kind(self, *kinds: str) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]

    def _cut(self) -> list[Stretch]:
        stretches = [Stretch("stop", 0)]
        for before, term in zip([None, *self.terms], self.terms, strict=False):
            last = stretches[-1]
            opening = _opening(term, before) or ("pause" if _resumes(term, stretches) else "")
            has_words = any(t.kind not in {"mark", "and"} for t in last.terms)
            if term.form in _STOPS and term.token is term.sentence.tokens[-1]:
                pass
            elif opening == "stop" and has_words:
                stretches.append(Stretch("stop", last.part + 1))
            elif opening == "stop" and len(stretches) > 1:
                last.opening, last.part = "stop", stretches[-2].part + 1
            elif opening and has_words:
                stretches.append(Stretch(opening, last.part))
            elif opening and opening != "pause" and (last.opening != "stop" or opening == "link"):
                last.opening = opening
            stretches[-1].terms.append(term)
        return stretches

    def _group(self, stretch: Stretch) -> None:
        marker, current, owner = None, None, None
        for term in stretch.terms:
            if term.kind == "pronoun" and not term.is_a("clitic"):
                stretch.phrases.append(Phrase([term], marker))
                marker = current = None
            elif term.is_thing and not term.verb:
                alone = term.kind == "date" or term.is_adverb
                if current is None or alone or _starts_anew(term, current):
                    current = Phrase([], None if term.kind == "date" else marker)
                    self._attach(current, stretch, owner)
                    stretch.phrases.append(current)
                current.terms.append(term)
                marker, owner, current = None, None, None if alone else current
            elif term.is_a("possessive") and current:
                owner, marker, current = current, current.marker, None
            else:
                if self._marks(term):
                    marker = term
                elif term.verb or term.kind in {"helper", "relative"}:
                    marker = None
                current = None
        _free_subject(stretch)

    def _marks(self, term: Term) -> bool:
        """It governs the next phrase. The "of" in "some of the men" does not, nor does "then"."""
        if term.kind in {"qualifier", "negation"}:
            return term.token.tag == "ADP" or (term.kind == "qualifier" and " " in term.text)
        part = "of" in term.groups and self.terms[term.index - 1].kind == "quantifier"
        leads = term.kind in {"preposition", "order", "cause", "according"}
        return leads and not part and "then" not in term.groups

    def _attach(self, phrase: Phrase, stretch: Stretch, owner: Phrase | None) -> None:
        if owner:
            owner.host, owner.role = phrase, "of"
        elif phrase.marker and "of" in phrase.marker.groups and stretch.phrases:
            before = stretch.phrases[-1]
            if before.terms[-1].index == phrase.marker.index - 1:
                phrase.host, phrase.role = before, "of"

    def _hang(self, stretch: Stretch, before: Stretch) -> None:
        """A lone phrase after "and" is one more of a kind; after a comma, it describes."""
        tops = [phrase for phrase in stretch.phrases if phrase.host is None]
        first = [p for p in before.phrases if p.host is None and p.is_nominal]
        opens = before.opening == "stop" and not before.has_verb and len(first) == 1
        if opens and stretch.opening == "and" and stretch.has_verb and not first[0].marker:
            first[0].like = None if stretch.opens_with_a_verb else next(iter(tops), None)
        if stretch.has_verb or len(tops) != 1 or not before.phrases or not tops[0].is_nominal:
            return
        last = before.phrases[-1].top
        if stretch.opening == "and":
            tops[0].like = last.like or last
        elif stretch.opening == "pause" and not tops[0].marker and last.is_nominal:
            listed = self.stretches[self.stretches.index(stretch) + 1 :][:1]
            if listed and listed[0].opening == "and" and not listed[0].has_verb:
                tops[0].like = last.like or last
            elif (
                before.phrases[-1].terms[-1] is before.terms[-1]
                and not before.phrases[-1].is_pronoun
            ):
                fronted = last.marker and not any(
                    s.has_verb for s in self.stretches[: self.stretches.index(stretch)]
                )
                if not fronted:
                    tops[0].host, tops[0].role = before.phrases[-1], "apposition"

    def _gather(self) -> list[Clause]:
        clauses: list[Clause] = []
        waiting: list[Stretch] = []  # verbless, and before their verb
        for at, stretch in enumerate(self.stretches):
            if stretch.opening == "stop" and waiting:
                clauses.append(Clause(waiting[0], waiting))
                waiting = []
            begun = bool(clauses) and clauses[-1].core.part == stretch.part
            if stretch.has_verb:
                is_main = stretch.opening not in {"link", "relative"} and not self._is_inset(at)
                takes = is_main or not self._main_ahead(at)
                clauses.append(Clause(stretch, [*waiting, stretch] if takes else [stretch]))
                waiting = [] if takes else waiting
            elif begun and not waiting and not self._leads_on(at):
                clauses[-1].stretches.append(stretch)
            else:
                waiting.append(stretch)
        return clauses + ([Clause(waiting[0], waiting)] if waiting else [])

    def _is_inset(self, at: int) -> bool:
        """As in "Nora, born in 1904, married": neither it nor the next stretch has a subject."""
        pair = self.stretches[at : at + 2]
        if len(pair) < 2 or any(s.opening != "pause" for s in pair):
            return False
        cites = any(map(pair[0].terms[-1].is_a, ("saying", "believing")))  # "it, he says, leaks"
        return pair[1].opens_with_a_verb and (cites or pair[0].opens_with_a_verb)

    def _main_ahead(self, at: int) -> bool:
        ahead = (s for s in self.stretches[at + 1 :] if s.part == self.stretches[at].part)
        return any(s.has_verb and s.opening == "pause" for s in ahead)

    def _leads_on(self, at: int) -> bool:
        """As "and in 1902," does."""
        return self.stretches[at].opening == "and" and self._main_ahead(at)

    def _cast(self, clause: Clause, last: Phrase | None) -> Phrase | None:
        """Give out the roles, and return the subject that the next clause may share."""
        core = clause.core
        verb = next((t for t in core.terms if t.verb or t.kind in {"helper", "modal"}), None)
        phrases = [phrase for stretch in clause.stretches for phrase in stretch.phrases]
        led = [v for v in clause.verbs if verb and verb.kind != "word" and v.index > verb.index]
        governing = [v for v in led or clause.verbs if not self.is_infinitive(v)]
        clause.passive = any(map(self._is_passive, governing[:1]))
        clause.passive |= self._shares_a_helper(clause)
        for phrase in (phrase for phrase in phrases if phrase.marker and not phrase.role):
            by = clause.passive and "by" in (phrase.marker.groups if phrase.marker else ())
            phrase.role = "agent" if by else min(phrase.marker.groups if phrase.marker else "")
        bare = [p for p in phrases if not (p.marker or p.role) and p.is_nominal]
        if verb is None:
            return last
        before = [p for p in bare if p.terms[0].index < verb.index and not _is_a_while(p)]
        near = [p for p in before if p in core.phrases]
        after = [p for p in bare if p in core.phrases and p not in before]
        for phrase in after:
            phrase.role = "patient"
        if not before and clause.verbs and self._is_inverted(clause, verb):
            before = after[:1]
        others = near[:-1] or after[:1]
        if near and others and self._is_dislocated(near[-1], verb, others[-1]):
            near[-1].role, near = "patient", others
        if before:
            clause.subject = near[-1] if near else before[0]
            clause.subject.role = "patient" if clause.passive else "agent"
        elif not (
            clause.is_spoken or any(t.is_a("nobody") and t.index < verb.index for t in core.terms)
        ):
            clause.subject, clause.inherits = self._shared(clause, last), True
        is_marked = clause.inherits and clause.subject and clause.subject.top.marker
        if core.opening in {"relative", "link"} and (last or is_marked):
            return last
        return clause.subject

    def _is_inverted(self, clause: Clause, verb: Term) -> bool:
        """ "Up the hill went the miller": a verb that takes no object has its subject after it."""
        if self.is_cleft(clause):
            return True
        fronted = any(p.marker and p.terms[0].index < verb.index for p in clause.core.phrases)
        opens = fronted and clause is self.clauses[0]
        return _takes_no_object(clause.verbs[0]) and (opens or self.language.drops_subjects)

    def _is_dislocated(self, first: Phrase, verb: Term, last: Phrase) -> bool:
        """In "il camion l'ha regalato la contessa", the pronoun marks the first as the object."""
        clitic, head = self.terms[verb.index - 1], first.terms[-1]
        agrees = clitic.form.endswith("'") or clitic.token.has("Plur") == head.token.has("Plur")
        is_a_party = last.is_named or self.terms[last.terms[0].index - 1].kind == "determiner"
        return clitic.is_a("resuming") and agrees and is_a_party and not first.is_named

    def _shares_a_helper(self, clause: Clause) -> bool:
        """As "freed" does, in "was seized and freed"."""
        if clause.helpers or clause.core.opening != "and" or not clause.verbs:
            return False
        earlier, verb = self.clauses[: self.clauses.index(clause)][-1:], clause.verbs[0]
        parties = any(p.is_nominal and not (p.marker or p.host) for p in clause.core.phrases)
        participle = verb.token.has("VerbForm=Part") or verb.form.endswith("ed")
        return participle and not parties and any(c.passive and c.helpers for c in earlier)

    def _shared(self, clause: Clause, last: Phrase | None) -> Phrase | None:
        first = clause.core.terms[0]
        leading = self.stretch[self.terms[first.index - 1]]  # "and the lift, built in 1989,"
        is_anew = not last or (leading.opening == "and" and not leading.has_verb)
        participle = clause.core.opening == "pause" and is_anew
        place = any(term.is_a("where") or term.is_a("oblique") for term in clause.core.terms)
        if not (participle or (clause.core.opening == "relative" and not place)):
            return last
        before = self.beside(first, -1)
        if before and before.kind == "date" and not participle:  # "married Ida in 1920, who"
            before = self.beside(before, -1)
        if not before or not (phrase := self.phrase.get(before)):
            return None
        parted = any(t.kind in {"unknown", "and"} for t in self.terms[before.index : first.index])
        fronted = before.kind == "date" or (participle and phrase.top.marker)
        return None if parted or fronted else phrase

    def _is_passive(self, verb: Term) -> bool:
        if verb.token.has("VerbForm=Ger") or verb.is_a_gerund:
            return False
        if self.language.drops_subjects and _takes_no_object(verb):
            return False  # "furono partiti da Roma"
        before = [t for t in self.stretch[verb].terms if t.index < verb.index]
        if before and before[-1].form.split()[-1] == "to":
            return False  # "was unable to walk"
        helpers = [term for term in before if term.kind in {"helper", "modal"}]
        if helpers and helpers[-1].is_a("passive"):
            return True
        after = self.stretch[verb].terms[len(before) + 1 :]
        by = any(term.kind == "preposition" and "by" in term.groups for term in after[:3])
        return by and verb.token.has("VerbForm=Part") and not (helpers and helpers[-1].is_a("have"))


def _opening(term: Term, before: Term | None) -> str:
    if before and before.sentence is not term.sentence:
        return "stop"
    if term.kind == "mark":
        return "stop" if term.form in _STOPS else "pause" if term.form in _PAUSES else ""
    if term.is_a("but") and (before is None or before.kind == "mark" or term.kind == "and"):
        return "stop"
    if (
        term.kind in {"and", "effect"}
        or term.is_a("nor")
        or (" " in term.form and "then" in term.groups)
    ):
        return "and"
    following = term.sentence.tokens[term.token.index + 1 :][:1]
    points = term.token.tag == "DET" and not any(t.tag == "PROPN" for t in following)
    if term.kind == "relative" and (not points or (before and "of" in before.groups)):
        return "pause" if before and (before.verb or before.is_a("saying")) else "relative"
    reports = before and before.verb and (before.is_a("saying") or before.is_a("believing"))
    if before and reports and term.kind != "preposition" and not before.is_a("light"):
        ahead = takewhile(lambda t: t.tag != "CCONJ", term.sentence.tokens[term.token.index :][:8])
        return "pause" if any(token.tag in {"VERB", "AUX"} for token in ahead) else ""
    return "link" if term.kind in LINKS and "then" not in term.groups else ""


def _resumes(term: Term, stretches: list[Stretch]) -> bool:
    """The "was" of "the men who dug the well were paid" goes back to the men."""
    first, *inset = (stretch for stretch in stretches if stretch.part == stretches[-1].part)
    if term.kind != "helper" or not stretches[-1].terms:
        return False
    if not inset or first.has_verb or inset[0].opening != "relative":
        return False
    last = inset[-1]
    subordinate = all(stretch.opening != "pause" for stretch in inset)
    return subordinate and any(t.verb for t in last.terms) and last.terms[-1].is_thing


def _takes_no_object(verb: Term) -> bool:
    words = verb.sentence.language.words
    return not verb.lemmas.isdisjoint(words("intransitive") - words("also_transitive"))


def _is_a_while(phrase: Phrase) -> bool:
    """ "Every month" and "a week" do nothing."""
    last = phrase.terms[-1]
    return units(last.sentence.language).get(last.form, ("", ""))[1] == "duration"


def _starts_anew(term: Term, phrase: Phrase) -> bool:
    """In "at Kelby 40 farmers met", the place ends where the name does."""
    last = phrase.terms[-1]
    return term.kind == "number" and (last.kind == "name" or last.token.tag == "NOUN")


def _free_subject(stretch: Stretch) -> None:
    """In "during the war Anne left", the subject starts where the name does."""
    verb = next((term for term in stretch.terms if term.verb or term.kind == "helper"), None)
    before = [p for p in stretch.phrases if verb and p.terms[0].index < verb.index]
    if before and all(phrase.marker or phrase.host or not phrase.is_nominal for phrase in before):
        last, named = before[-1], [term.kind == "name" for term in before[-1].terms]
        if cut := max((n for n in range(1, len(named)) if named[n] != named[n - 1]), default=0):
            stretch.phrases.insert(len(before), Phrase(last.terms[cut:]))
            del last.terms[cut:]
        elif (led := (top := last.host or last).marker) and (
            led.groups & _LEADING or led.is_a("than")
        ):
            top.marker = None  # "because the river flooded", "with Sam driving"


def things(terms: Iterable[Term]) -> list[Term]:
    return [term for term in terms if term.is_thing]


read = lru_cache(maxsize=8192)(Reading)
