"""Does each "because", "if" and "after" of a text join what its notes join, the same way round?"""

from collections.abc import Iterator

from ...language.moment import from_edtf
from .align import Alignment, likeness
from .clauses import Clause, Reading, things
from .terms import Term
from .verdict import Fault

_FAMILIES = {"cause": ("cause", "effect"), "effect": ("cause", "effect")}
_REVERSED = {
    "order": "the order of events has changed",
    "condition": "the condition and what follows from it have changed places",
}


def compare(found: Alignment) -> Iterator[Fault]:
    for clause in found.home:
        yield from _settings(clause, found)
        yield from _new_link(clause, found)
    for ours in found.text.of_kind("cause", "effect", "order", "condition"):
        family = _FAMILIES.get(ours.kind, (ours.kind,))
        family += _FAMILIES["cause"] * ours.is_a("causing")  # "since" is of time or of cause
        links = [(t, s.reading) for s in found.drawn for t in s.reading.of_kind(*family)]
        votes = [_agreement(ours, found, theirs, reading) for theirs, reading in links]
        if votes and max(votes) <= 0 > min(votes):
            reason = _REVERSED.get(ours.kind, "cause and effect have changed places")
            yield Fault(reason, ours.span, sure=True)
        elif (votes and max(votes) > 0) or found.is_copied(ours):
            continue
        elif ours.kind == "order":
            yield from _new_order(ours, found)
        elif ours.kind != "condition" and not _is_implied(ours, found):
            yield Fault(f"the source gives no such cause as “{ours.text}” does", ours.span)


def _settings(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """ "Where", "there" and "when" give one note the place or the time of another."""
    text, home = found.text, found.home[clause]
    link = next((t for t in clause.core.terms[:2] if t.is_a("where") or t.is_a("when")), None)
    if link is None or link.kind not in {"relative", "link", "order"}:
        link = next((t for t in clause.terms if t.is_a("there") and t.token.tag == "ADV"), None)
    if link is None:
        return
    rest = [t for t in text.part(link) if t in found.twin and t not in clause.terms]
    others = [found.source[term] for term in rest if term.verb or term.kind == "date"]
    if not others or any(other.is_with(home) for other in others):
        return
    said = any(t.kind == link.kind and t.form == link.form for t in home.reading.terms)
    if link.is_a("where") or link.is_a("there"):
        places = [t for t in rest if t in text.phrase and t.index < link.index][-3:]
        said |= any(home.has(t) for t in places if text.phrase[t].role != "agent" and not t.gender)
        said |= any(term.is_a("there") for term in home.reading.terms)
    elif link.kind == "link":
        dates = [term for term in rest if term.kind == "date"]
        said |= any(map(home.has, dates)) or any(
            o.note.time == home.note.time != "" for o in others
        )
    if not said:
        yield Fault(f"no source ties the two together as “{link.text}” does", link.span)


def _new_link(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """ "However", or a "while" with no comma before it, says more than "but" or "and"."""
    link = next(
        (term for term in clause.terms if term.kind == "link" or term.is_a("arguing")), None
    )
    if link is None or link.is_a("when"):
        return
    only_joins = link.is_a("but") and found.text.terms[link.index - 1].form in {",", ";"}
    versions = found.citing or any(source.note.doubt for source in found.drawn)
    theirs = (term for source in found.drawn for term in source.reading.terms)
    said = any(t.kind == "link" or t.is_a("arguing") or t.is_a("but") for t in theirs)
    apart = len({source.number for source in found.home.values()}) > 1
    if (link.is_a("arguing") or (apart and not only_joins)) and not (said or versions):
        yield Fault(f"no source ties the two together as “{link.text}” does", link.span)


def _introduced(link: Term, reading: Reading) -> list[Term]:
    stretch = reading.stretch[link]
    after = things(t for t in stretch.terms if t.index > link.index)
    if link.kind == "effect" or "then" in link.groups or not after:
        return things(t for t in reading.part(link) if t.index > link.index)
    first, subject = reading.phrase.get(after[0]), reading.clause[link].subject
    if first and subject and subject is not first and subject in stretch.phrases:
        return [t for t in after if t.index < subject.terms[0].index]  # "after the war Anne left"
    return after


def _sides(link: Term, reading: Reading) -> tuple[list[Term], list[Term]]:
    """What comes first, as a cause or a condition does, and what follows from it."""
    own = _introduced(link, reading)
    rest = things(term for term in reading.part(link) if term not in own)
    if not any(term.kind != "name" for term in rest):  # "Therefore…" looks to the sentence before
        rest = things(term for term in reading.terms if term not in own)
    is_bare = link.kind == "order" and reading.stretch[link].terms[-1] is link  # "years after,"
    follows = link.kind == "effect" or is_bare or bool(link.groups & {"before", "then"})
    return (rest, own) if follows else (own, rest)


def _agreement(ours: Term, found: Alignment, theirs: Term, reading: Reading) -> int:
    """Above 0 if two links run the same way, below if they cross. Names move freely across."""

    def shared(here: list[Term], there: list[Term]) -> int:
        words = [term for term in here if term.kind != "name"]
        told = [term for term in words if not term.is_slight] or words
        return sum(any(likeness(a, b) for b in there) for a in told)

    (first, second), (cause, effect) = _sides(ours, found.text), _sides(theirs, reading)
    same, crossed = (
        (shared(first, a), shared(second, b)) for a, b in ((cause, effect), (effect, cause))
    )
    if all(crossed) and sum(crossed) > sum(same):
        return -1
    named = [term for term in _introduced(ours, found.text) if term.kind == "name"]
    if (
        ours.form == theirs.form
        and any(same)
        and {*found.twins(named)} & {*_introduced(theirs, reading)}
    ):
        return 1  # "named after Nora"
    untold = [side for side in (first, second) if not found.twins(side)]
    return int(all(same) or (any(same) and bool(untold)))


def _is_implied(ours: Term, found: Alignment) -> bool:
    """ "Died of a fever" and "resigned for his health" give a cause without saying so."""
    cause, effect = _sides(ours, found.text)
    for term in (term for term in cause if term in found.twin and ours.kind == "cause"):
        reading, theirs = found.source[term].reading, found.twin[term]
        before = [t for t in reading.stretch[theirs].terms if t.index < theirs.index]
        together = any(found.source.get(other) is found.source[term] for other in effect)
        return together and any(t.is_a("causing") for t in before[-4:])
    return False


def _new_order(ours: Term, found: Alignment) -> Iterator[Fault]:
    """An order that no note states must be that of their dates, or else of their telling."""
    ends = [
        next((t for t in sorted(side, key=lambda t: not t.verb) if t in found.twin), None)
        for side in _sides(ours, found.text)
    ]
    if not (ends[0] and ends[1]) or "date" in (ends[0].kind, ends[1].kind):
        return
    a, b = found.source[ends[0]], found.source[ends[1]]
    # Two tellings of one event have no order, and two notes with no time have only "then".
    timed = all(s.note.time or s.reading.of_kind("date", "order") for s in (a, b))
    if a.note.time and b.note.time and a.note.time != b.note.time:
        in_order = from_edtf(a.note.time).first <= from_edtf(b.note.time).last
    elif a.number != b.number and (a.is_with(b) or not (timed or "then" in ours.groups)):
        in_order = False
    else:
        in_order = (a.number, found.twin[ends[0]].index) < (b.number, found.twin[ends[1]].index)
    if not in_order:
        yield Fault(f"the source does not give the order that “{ours.text}” does", ours.span)
