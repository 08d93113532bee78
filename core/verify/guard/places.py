"""Has anything changed places with something else, or moved to another noun?

A paraphrase loosens every tie between words, but makes no new ones crosswise. So two things
have changed places only if each fits the other's place in the note better than its own.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import combinations

from .align import RELATED, SAME, Alignment, likeness, opposed, rival
from .clauses import Clause, Phrase, Reading
from .terms import Term
from .verdict import Fault

Ties = dict[tuple[str, Hashable], int]  # each with its weight
Twin = Callable[[Term], Term | None]
GAIN = 2


def compare(found: Alignment) -> Iterator[Fault]:
    text = found.text
    placed = [t for t in text.things if t in text.phrase and t in found.twin]
    placed = [t for t in placed if found.twin[t] in found.source[t].reading.phrase]
    forms = Counter(term.form for term in placed)
    heads = {  # a phrase goes by its last word that no other has: "the red team" by "red"
        text.phrase[term]: term
        for term in sorted(placed, key=lambda term: forms[term.form] == 1)
        if text.phrase[term].host is None and not _is_a_fronted_measure(text.phrase[term])
    }
    yield from _exchange(list(heads.values()), _outer_ties, found)
    yield from _exchange(placed, _inner_ties, found)
    for term in placed:
        yield from _moved(term, found)
    for clause in text.clauses:
        yield from _recast(clause, found)


def _is_a_fronted_measure(phrase: Phrase) -> bool:
    """A sum or a length does nothing, wherever it stands: "due milioni costò il restauro"."""
    first = phrase.terms[0]
    return phrase.role == "agent" and first.kind == "number" and bool(first.quantity.unit)


def _outer_ties(term: Term, reading: Reading, twin: Twin) -> Ties:
    """Of the whole phrase: its role, its verb and the phrases on either side."""
    phrase = reading.phrase[term].top
    if phrase.like and term.kind != "number":
        phrase = phrase.like
    stretch, clause = reading.stretch[phrase.terms[0]], reading.clause[phrase.terms[0]]
    tops = [other for other in stretch.phrases if other.host is None]
    at = tops.index(phrase)
    ties: Ties = {("verb", twin(verb)): 1 for verb in clause.verbs}
    for other in tops[max(at - 1, 0) : at] + tops[at + 1 : at + 2]:
        ties["beside", next(filter(None, map(twin, reversed(other.terms))), None)] = 1
    for other in (
        c for c in reading.clauses if c.subject is phrase and c.core.opening == "relative"
    ):
        ties |= {("does", twin(t)): 1 for t in other.terms if t.is_thing}
    ties |= _sequel(term, phrase, reading)
    if phrase.role in {"agent", "patient"}:
        earlier = [verb for verb in clause.verbs if verb.index < phrase.terms[0].index]
        verbs = [verb for verb in earlier[-1:] or clause.verbs[:1] if not verb.is_a("mutual")]
        ties |= {(phrase.role, twin(verb)): 2 for verb in verbs}
        if not clause.verbs and any(t.is_a("than") for t in clause.terms):
            ties[phrase.role, "be"] = 2
    elif role := term.date.link if term.kind == "date" else phrase.role:
        ties["after", role] = 1
    return {tie: weight for tie, weight in ties.items() if tie[1] is not None}


def _sequel(term: Term, phrase: Phrase, reading: Reading) -> Ties:
    """What follows a number, as in "4 for and 11 against"."""
    after = reading.terms[phrase.terms[-1].index + 1 :][:1] if term.kind == "number" else []
    return {("then", following.form): 1 for following in after if following.kind != "mark"}


def _inner_ties(term: Term, reading: Reading, twin: Twin) -> Ties:
    """Of one word: the others of its phrase, and what that belongs to."""
    phrase = reading.phrase[term]
    ties: Ties = {("with", twin(mate)): 1 for mate in phrase.terms if mate is not term}
    ties |= _sequel(term, phrase, reading)
    ties |= {
        ("of", twin(host)): 2 if phrase.role == "of" else 1
        for host in (phrase.host.terms if phrase.host else ())
    }
    return {tie: weight for tie, weight in ties.items() if tie[1] is not None}


def _exchange(
    terms: list[Term], ties: Callable[[Term, Reading, Twin], Ties], found: Alignment
) -> Iterator[Fault]:
    text = found.text
    ours = {term: ties(term, text, found.twin.get) for term in terms}
    theirs = {t: ties(found.twin[t], found.source[t].reading, lambda same: same) for t in terms}

    def fit(term: Term, place: Term, swap: dict[Hashable, Term]) -> int:
        own = {(how, swap.get(what, what)): weight for (how, what), weight in ours[term].items()}
        return sum(weight for tie, weight in own.items() if tie in theirs[place])

    for a, b in combinations(terms, 2):
        x, y, first, second = found.twin[a], found.twin[b], found.source[a], found.source[b]
        alike = a.kind == b.kind or ("date" not in (a.kind, b.kind) and ties is _outer_ties)
        versions = first.is_with(second) and first is not second
        if not alike or versions or likeness(a, y) > RELATED or text.phrase[a] is text.phrase[b]:
            continue
        if ties is _outer_ties and first is second and _share_a_role(x, y, first.reading):
            continue
        swap: dict[Hashable, Term] = {x: y, y: x}
        gains = fit(a, b, swap) - fit(a, a, {}), fit(b, a, swap) - fit(b, b, {})
        if min(gains) >= 0 and sum(gains) >= GAIN:
            names = (text.phrase[t].text if ties is _outer_ties else t.shown for t in (a, b))
            verbs = [verb for t in (a, b) for verb in text.clause[t].verbs]
            same = all(v in found.twin and likeness(v, found.twin[v]) == SAME for v in verbs)
            # "A is older than B" is "B is younger than A".
            new = (term for term in text.clause[a].things if term not in found.twin)
            same &= not any(opposed(term, t) for term in new for t in first.reading.things)
            reason = "“{}” and “{}” have changed places".format(*names)
            yield Fault(reason, a.span, sure=same and first is second and min(gains) > 0)
            return


def _share_a_role(a: Term, b: Term, reading: Reading) -> bool:
    """As a gift and its sum do in "lent Ida £200", whose order says nothing."""
    roles = {(reading.phrase[term].like or reading.phrase[term]).role for term in (a, b)}
    summed = (a.kind == "number") != (b.kind == "number")
    return roles == {"patient"} and reading.clause[a] is reading.clause[b] and summed


def _noun_of(term: Term, reading: Reading) -> list[Term]:
    """What an adjective, a count or an apposition is said of."""
    phrase = reading.phrase[term]
    if phrase.role == "apposition" and phrase.host:
        return phrase.host.terms
    if term.kind == "number":
        whole = [t for t, p in reading.phrase.items() if p.host is phrase and p.role == "of"]
        counted = [t for t in phrase.terms if t.index > term.index] or whole  # "three of the men"
        return [t for t in counted if t.kind == "word"]
    nouns = [t for t in phrase.terms if t.token.tag in {"NOUN", "PROPN"} and t is not term]
    return nouns if term.token.tag == "ADJ" else []


def _moved(ours: Term, found: Alignment) -> Iterator[Fault]:
    """It has left its noun for another of the same note."""
    text, source, theirs = found.text, found.source[ours], found.twin[ours]
    here, there = _noun_of(ours, text), _noun_of(theirs, source.reading)
    if not (here and there) or any(likeness(a, b) for a in here for b in there):
        return
    own = source.reading.phrase[theirs].top
    others = [t for t in here if found.source.get(t) is source and not t.is_a("light")]
    others = [t for t in others if found.twin[t] in source.reading.phrase]
    others = [t for t in others if source.reading.phrase[found.twin[t]].top is not own]
    left = [t for t in found.told(there) if t in text.phrase]
    if (
        others
        and (ours.kind == "number" or left)
        and all(text.phrase[t].top is not text.phrase[ours].top for t in left)
    ):
        reason = f"the source says “{theirs.text}” of “{there[-1].text}”, not “{others[-1].text}”"
        yield Fault(reason, ours.span, sure=ours.kind == "number" and bool(left))


def _recast(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """Three things may move round, so that no two have changed places."""
    home = found.home.get(clause)
    if home is None or len(clause.verbs) != 1 or (verb := clause.verbs[0]).is_a("mutual"):
        return
    # A verb that is only new is left to a judge, who must not clear new roles with it.
    twin = found.twin.get(verb) or (None if verb.is_a("light") else rival(verb, found, home))
    if twin is None or (verb in found.twin and likeness(verb, twin) < SAME):
        return
    if (theirs := found.source.get(verb, home).reading.clause[twin]).verbs != [twin]:
        return
    if any(map(_is_a_fronted_measure, clause.core.phrases)):
        return
    for role in ("agent", "patient"):
        here, there = (
            [t for phrase in c.core.phrases if phrase.role == role for t in phrase.terms]
            for c in (clause, theirs)
        )
        came = [term for term in found.twins(here) if term in theirs.core.terms]
        went = [term for term in found.told(there) if term in clause.core.terms]
        marked = all(found.text.phrase[term].host is None for term in went if not term.verb)
        if came and went and marked and not any(likeness(a, b) for a in here for b in there):
            yield Fault(f"who did what to whom has changed at “{verb.text}”", verb.span)
