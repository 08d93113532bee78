"""What a sentence leaves out of the notes that it tells, and whether that matters."""

from dataclasses import dataclass, replace
from itertools import groupby

from ...language.adjuncts import Phrase, adjuncts, unmatched
from . import prose
from .align import Alignment, NoteWording, likeness
from .clauses import Reading, things
from .credits import credits_in
from .dates import fields
from .mind import Mind
from .terms import Term
from .verdict import Note

TOLD = 0.6  # the share of a note's ordinary words that a telling must have, or stand in for
SHORT = 12  # words that count, in a note of which no clause is mere colour


@dataclass(frozen=True)
class Loss:
    """What a sentence leaves out of a note. `stretches` hold all the terms that count."""

    terms: list[Term]
    stretches: list[list[Term]]

    @property
    def matters(self) -> bool:
        """A name, a figure or a cause always does. So does a whole clause of a short note."""
        count = sum(term.kind == "word" for own in self.stretches for term in own)
        missing = len(self.terms)
        whole = any(set(own) <= set(self.terms) for own in self.stretches)
        if any(term.kind != "word" for term in self.terms):
            return True
        return (
            missing > max(1, (1 - TOLD) * count)
            or missing == count > 0
            or (whole and count <= SHORT)
        )

    def shared_with(self, other: "Loss") -> "Loss":
        forms = {term.form for term in other.terms}
        return replace(self, terms=[term for term in self.terms if term.form in forms])


def losses(found: Alignment, mind: Mind) -> dict[int, Loss]:
    """By note that the sentence tells some of."""
    lost = _bare(found)
    homes = list(found.home.values())
    for source in found.sources:
        own = [t for t, theirs in found.source.items() if theirs.number == source.number]
        own = [term for term in own if not term.is_a("light") and term.kind != "name"]
        drawn = any(home.number == source.number for home in homes) or own
        if not (drawn or any(source.is_with(home) for home in homes)):
            continue
        terms = _weighty(source)
        stretches = [list(own) for _, own in groupby(terms, source.reading.stretch.get)]
        retold = any(home.is_with(source) and home.number != source.number for home in homes)
        missing = _missing(terms, source, found, mind)
        loss = Loss(missing, stretches)
        if retold and not source.note.doubt:
            loss = _as_a_second_telling(missing, source, found)
        at_home = any(home.number == source.number for home in homes)
        if not at_home and any(term in loss.terms for term in source.disputed):
            continue
        if drawn or not loss.matters:
            best = lost.get(source.number)
            if best is None or (best.matters and not loss.matters):
                lost[source.number] = loss
    return lost


def _as_a_second_telling(missing: list[Term], source: NoteWording, found: Alignment) -> Loss:
    """Its deed has been told in another note's words. What it adds to that must still be told."""
    new = [term for term in found.text.things if not source.has(term)]
    news = unmatched(_adjuncts(source.reading, missing), _adjuncts(found.text, new))
    stretches = [[t for t in missing if t.token in phrase] for phrase in news]
    values = [t for t in missing if t.kind != "word" and not _means_both(t)]
    lost = [t for t in missing if t in values or any(t in own for own in stretches)]
    return Loss(lost, list(filter(None, stretches)))


def _means_both(term: Term) -> bool:
    """ "The two sisters" points back at them, and counts nothing."""
    before = term.sentence.tokens[: term.token.index][-1:]
    is_two = term.kind == "number" and term.quantity.value == 2 and not term.quantity.unit
    return is_two and any(token.has("Definite=Def") for token in before)


def _adjuncts(reading: Reading, own: list[Term]) -> list[Phrase]:
    shared = {term.token for term in reading.things if term not in own}
    sentences = {id(term.sentence): term.sentence for term in own}.values()
    return [phrase for sentence in sentences for phrase in adjuncts(sentence, shared)]


def _bare(found: Alignment) -> dict[int, Loss]:
    """ "Nobody ever knew" has no word of its own, and so can only be a note just like it."""
    kinds, told = {"unknown", "negation", "hedge"}, dict[int, Loss]()
    for clause in (c for c in found.text.clauses if not things(c.terms)):
        ours = [term.kind for term in clause.terms if term.kind in kinds]
        alike = (s for s in found.sources if [t.kind for t in s.reading.of_kind(*kinds)] == ours)
        if source := next((source for source in alike if ours and not source.reading.things), None):
            found.home[clause], told[source.number] = source, Loss([], [])
    return told


def _weighty(source: NoteWording) -> list[Term]:
    """The terms that a telling must account for. Of a version, that is its disputed value."""
    reading = source.reading
    framing = {credit.word for credit in credits_in(reading)}
    chatter = [match.span() for match in reading.language.cue("filler").finditer(reading.text)]
    framing |= {t for t in reading.things if any(a <= t.span[0] < b for a, b in chatter)}
    return [
        term
        for term in reading.things
        if not (term in framing or term.is_a("light") or term.is_a("title") or term.is_a("saying"))
        if term.token.tag not in {"ADV", "INTJ"} or term.kind != "word"
    ] + reading.of_kind("cause")


def _missing(terms: list[Term], source: NoteWording, found: Alignment, mind: Mind) -> list[Term]:
    text, reading = found.text, source.reading
    in_mind = [term for person in mind.people for term in person]

    def says_i(term: Term) -> bool:
        return prose.is_own(term.form, text.language)

    def is_told(term: Term) -> bool:
        if term.kind == "cause":
            return any(t.kind in {"cause", "effect"} or t.is_a("causing") for t in text.terms)
        if term.kind == "name":  # by any of its words, or by a pronoun
            name = [t for t in reading.phrase[term].terms if t.kind == "name"]
            own = text.narrator in term.groups and any(map(says_i, text.terms))
            return own or any(likeness(a, b) for a in (*text.things, *in_mind) for b in name)
        return _is_dated(term, found, mind) if term.kind == "date" else not found.is_untold(term)

    return [term for term in terms if not is_told(term)]


def _is_dated(theirs: Term, found: Alignment, mind: Mind) -> bool:
    """By as exact a date, by one that counts from the last, or by the last one itself."""
    wanted, known = fields(theirs.date), mind.date
    given = {name: getattr(known, name, None) for name in wanted}
    if given == wanted and "hour" not in wanted:
        return True
    if any(likeness(ours, theirs) for ours in found.text.of_kind("number")):
        return True  # a bare year
    for ours in found.text.of_kind("date"):
        unsaid = wanted.keys() - fields(ours.date).keys() - {"weekday", "part"}
        # "On 3 May, in the year 1950" is one date.
        earlier = [t.date.year for t in found.text.of_kind("date") if t.index < ours.index + 4]
        unsaid -= {"year"} if wanted.get("year") in (given.get("year"), *earlier) else set()
        fits = likeness(ours, theirs) and not unsaid
        if fits or likeness(theirs, ours) or ours not in found.twin:
            return True
    return False


def less_its_partners(note: Note | str, lost: dict[Note | str, Loss]) -> Loss:
    """What two tellings of one event share is said once: "A says it opened in May, B in June"."""
    loss = lost[note]
    if isinstance(note, str) or not note.event:
        return loss
    partners = (o for n, o in lost.items() if isinstance(n, Note) and n.event == note.event)
    told = [t for o in partners for own in o.stretches for t in own if t not in o.terms]
    kept = [
        term
        for term in loss.terms
        if term.form in note.value.lower() or not any(likeness(t, term) for t in told)
    ]
    return replace(loss, terms=kept)
