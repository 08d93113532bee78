"""Is each thing tied to what it is tied to in its note, and does each pronoun lead aright?"""

from collections.abc import Iterator

from ...language.moment import from_edtf
from ...language.timeline import resolve
from . import roles
from .align import Alignment, NoteWording, likeness, rival
from .clauses import Clause, Phrase
from .facts import differs, stands_for_a_pronoun
from .mind import Mind, gender, names_in
from .prose import is_own
from .terms import EXACT, Term
from .verdict import Fault


def compare(found: Alignment, mind: Mind) -> Iterator[Fault]:
    for clause, home in found.home.items():
        yield from _strays(clause, found, home)
        yield from roles.compare(clause, found)
        yield from _pronoun(clause, found, home, mind)
        yield from _date_in_front(clause, found, home)


def _strays(clause: Clause, found: Alignment, home: NoteWording) -> Iterator[Fault]:
    """A thing from elsewhere must bring along what it was tied to there."""
    text = found.text
    anchors = [found.twin[verb] for verb in clause.verbs if found.source.get(verb) is home]
    for ours in (term for term in clause.terms if term in found.twin and not term.verb):
        theirs, source = found.twin[ours], found.source[ours]
        if source.is_with(home):
            moved = source is home and ours.kind in EXACT and _has_moved(ours, anchors, found)
        else:
            moved = not (ours.is_slight or _is_introduced(ours, found, source, home))
        if not moved:
            continue
        other = rival(ours, found, home) if ours.kind in EXACT else None
        if other and other is not theirs and (ours.kind != "name" or source is home):
            yield differs(ours, other)
        else:
            shown = text.phrase[ours].text if ours.kind == "name" else ours.shown
            yield Fault(f"the source says “{shown}” of something else", ours.span)


def _has_moved(ours: Term, anchors: list[Term], found: Alignment) -> bool:
    """Within one note, from the clause of one verb to that of another."""
    reading, theirs = found.source[ours].reading, found.twin[ours]
    origin, here = reading.clause[theirs], found.text.clause[ours]
    homes = [reading.clause[anchor] for anchor in anchors]
    if not homes or any(likeness(ours, t) for clause in homes for t in clause.things):
        return False
    phrase = reading.phrase.get(theirs)
    shared = origin.subject.terms if origin.subject else []
    along = [
        t for t in found.twins(here.things) if t in origin.terms and t not in (theirs, *shared)
    ]
    if any(not (phrase and term in phrase.terms) for term in along):
        return False
    if ours.kind == "date":  # one that opens a sentence dates all of it
        undated = not any(term.kind == "date" for clause in homes for term in clause.terms)
        before = all(theirs.index < anchor.index for anchor in anchors)
        leads = not any(t.verb for t in reading.part(theirs) if t.index < theirs.index)
        occasion = any(verb.is_a("occasion") for verb in origin.verbs)
        later = any("then" in term.groups for clause in homes for term in clause.terms)
        return not (undated and before and (leads or occasion) and not later)
    stands_for = any(t.kind == "pronoun" or t.token.has("Poss=Yes") for c in homes for t in c.terms)
    named = {p for term, p in reading.phrase.items() if term.kind == "name" and term.gender}
    named |= {phrase} if ours.gender else set()
    stands_for &= len(named) < 2 or (
        theirs in shared and all(c.subject and c.subject.is_pronoun for c in homes)
    )
    return ours.kind == "number" or not (stands_for or any(c.inherits for c in homes))


def _is_introduced(ours: Term, found: Alignment, source: NoteWording, home: NoteWording) -> bool:
    """From another note, beside a word that is there too: "Elsie Brook, a mender, married"."""
    text = found.text
    if stands_for_a_pronoun(ours, found, home):
        return True
    run = [ours]
    for step in (-1, 1):
        edge = ours
        while (near := text.beside(edge, step)) and found.source.get(near) is source:
            run.append(edge := near)
        if near and source.has(near) and (ours.kind != "date" or near.verb):
            return True
    if ours.kind == "date":
        time = home.note.time and from_edtf(home.note.time)
        meant = resolve(ours.date, text.language, time or None)
        if time and meant and meant.first <= time.first and time.last <= meant.last:
            return True
    return any(term.verb for term in run) and len(run) > 1


def _pronoun(clause: Clause, found: Alignment, home: NoteWording, mind: Mind) -> Iterator[Fault]:
    ours, verb = clause.subject, roles.main_verb(clause, found)
    source = found.source[verb] if verb else home
    theirs = source.reading.clause[found.twin[verb]] if verb else found.origin(clause.terms, home)
    if theirs is None or not clause.core.has_verb or (ours and not ours.is_pronoun):
        return
    doer = theirs.subject if clause.passive == theirs.passive else None
    objects = [t for p in clause.core.phrases if p.role == "patient" for t in p.terms]
    if verb and ours and doer and not clause.passive and {*found.twins(objects)} & {*doer.terms}:
        yield Fault(f"who did what to whom is turned round at “{verb.text}”", verb.span)
    yield from _unnamed(clause, doer, source, found, mind)


def _unnamed(
    clause: Clause, doer: Phrase | None, source: NoteWording, found: Alignment, mind: Mind
) -> Iterator[Fault]:
    """A "he", or a subject left unsaid, must lead the reader to the one whom the note names."""
    text, subject = found.text, clause.subject
    pronoun = subject.terms[0] if subject else None
    if doer and pronoun and _is_one_for_many(pronoun, doer, source):
        yield Fault(f"the source says this of {doer.text}, not “{pronoun.text}”", pronoun.span)
    if doer is None or (pronoun and not gender(pronoun)):
        return
    if pronoun and doer.is_pronoun and {gender(pronoun), gender(doer.terms[0])} == {"m", "f"}:
        yield differs(pronoun, doer.terms[0])
    elif (
        pronoun
        and doer.is_pronoun
        and gender(doer.terms[0])
        and source.around
        and clause is text.clauses[0]
    ):
        # Both say "he". It must be the same man, or else nobody yet.
        meant = mind.meant(pronoun) or ()
        named = [term for term in source.around.things if term.kind == "name" and term.gender]
        if meant and named and not any(likeness(a, b) for a in meant for b in named):
            yield Fault(f"the reader would take “{pronoun.text}” for {meant[0].text}", pronoun.span)
    if pronoun and not (doer.is_pronoun or names_in(doer) or found.told(doer.terms)):
        if mind.meant(pronoun) or not mind.begun:
            yield Fault(
                f"the reader cannot tell that “{pronoun.text}” is the {doer.text}", pronoun.span
            )
        return
    unsaid = pronoun is None and text.language.drops_subjects and clause is text.clauses[0]
    if not (name := names_in(doer)) or not (pronoun or unsaid):
        return
    span = (pronoun or clause.core.terms[0]).span
    if text.narrator and any(is_own(term.form, text.language) for term in clause.core.terms):
        if text.narrator not in name[0].groups:
            yield Fault(
                f"the source says this of {doer.text}, not of the narrator", span, sure=True
            )
        return
    if pronoun and {gender(pronoun), name[0].gender} == {"m", "f"}:
        yield Fault(f"the source says this of {doer.text}, not “{pronoun.text}”", span, sure=True)
    elif not any(likeness(term, word) for term in text.things for word in name):
        meant = [*(mind.meant(pronoun) or ())]
        if not any(likeness(term, word) for term in meant for word in name[:1] + name[-1:]):
            yield Fault(f"the reader cannot tell that this is said of {doer.text}", span)
        elif meant[0].groups and name[0].groups and meant[0].groups.isdisjoint(name[0].groups):
            yield Fault(f"the reader would take this to be said of {meant[0].text}", span)


def _is_one_for_many(pronoun: Term, doer: Phrase, source: NoteWording) -> bool:
    alone = not any(other.like is doer for other in source.reading.phrase.values())
    many = pronoun.form in pronoun.sentence.language.words("plural")
    return many and alone and any(term.gender for term in names_in(doer))


def _date_in_front(clause: Clause, found: Alignment, home: NoteWording) -> Iterator[Fault]:
    """ "In 1898 he came, and married" dates the marriage too."""
    text, first = found.text, clause.core.terms[0]
    if clause.core.opening != "and" or any(t.kind in {"date", "order"} for t in clause.terms):
        return
    earlier = [term for term in text.part(first) if term.index < first.index]
    dates = [term for term in earlier if term.kind == "date"]
    if len(dates) != 1 or any(t.verb for t in earlier if t.index < dates[0].index):
        return
    date = dates[0]
    theirs = found.origin(clause.verbs, home)
    if own := [term for term in (theirs.terms if theirs else ()) if term.kind == "date"]:
        misleads = not any(likeness(date, term) for term in own) and not text.beside(date, -1)
    elif home.note.time:
        meant = resolve(date.date, text.language, time := from_edtf(home.note.time))
        misleads = meant and not meant.overlaps(time)
    else:  # a clause with a subject of its own may be read as a new start
        opens = not text.beside(date, -1)
        misleads = opens and clause.inherits and not home.is_with(found.source.get(date, home))
    if misleads:
        yield Fault(f"“{date.shown}” seems to date what it does not date in the source", date.span)
