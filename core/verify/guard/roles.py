"""Who did what to whom, and which clause each thing is in.

Word order and prepositions are one witness and the parse is another. Word order alone can raise
a doubt; it takes both to call a text wrong, and the parse alone clears nothing.
"""

from collections.abc import Iterable, Iterator

from .align import Alignment
from .layout import Layout
from .stretches import Phrase
from .terms import LINKS, THINGS, Term
from .verdict import Fault

_DOERS = {"subject", "agent"}


def twins(terms: Iterable[Term]) -> set[Term]:
    return {term.twin for term in terms if term.twin}


def compare(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    for ours, theirs in alignment.pairs:
        if ours in text.phrase and theirs in source.phrase:
            yield from _clause(ours, theirs, text, source)
            yield from _role(ours, theirs, text, source)
            yield from _preposition(ours, theirs, text, source)
        elif ours.verb and theirs.verb:
            yield from _subject(ours, theirs, text, source)
            yield from _object(ours, theirs, text, source)
    yield from _repeats(alignment, text, source)


def misplaced(ours: Term, sure: bool = False) -> Fault:
    return Fault(f"the source says '{ours.text}' of something else", ours.span, sure)


def _recast(verb: Term, marked: Term, sure: bool = False) -> Fault:
    return Fault(f"who did what has changed around '{verb.text}'", marked.span, sure)


def _parsed_role(term: Term) -> str:
    token = name.head if (name := term.sentence.name_at(term.token)) else term.token
    for clause in term.sentence.clauses:
        if token in (clause.agent, clause.patient):
            return "agent" if token is clause.agent else "patient"
    return ""


def _clause(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    here, there = text.owners(ours), source.owners(theirs)
    if not (here and there) or twins(here) & there:
        return
    if not text.stretch[ours].verbs and any(not v.twin and v.means(w) for v in there for w in here):
        return  # "the school opened in 1890, and the library in 1902"
    if any(
        term in text.phrase[ours].terms and source.equates(host.twin, theirs)
        for host, term in text.attachments()
    ):
        return
    if ours.kind == "date" and _is_occasion(there, twins(here), source):
        return
    subject_of = {v for v, phrase in source.subjects.items() if _names(theirs, phrase)}
    has_subject = {v for v, phrase in text.subjects.items() if _names(ours, phrase)}
    shared = bool(twins(has_subject) & subject_of)
    if shared and text.phrase[ours].role not in {"subject", "patient", ""}:
        # It has a part in two clauses here, so it needs one in both there.
        near = [term for verb in twins(here) for term in source.stretch[verb].terms]
        shared = any(ours.means(t) or t.kind in {"pronouns", "relatives"} for t in near)
    if not shared and (twins(here) or twins(there)):
        yield misplaced(ours)


def _is_occasion(dated: set[Term], verbs: set[Term], source: Layout) -> bool:
    """ "The board met on 2 April and voted" dates the vote too."""
    if len(dated) != 1 or (meeting := next(iter(dated))).form not in source.lists["occasions"]:
        return False
    next_clause = source.stretches[source.stretches.index(source.stretch[meeting]) + 1]
    later = any(t.kind in {"date", "sequence", *LINKS} for t in next_clause.terms)
    same = all(source.subjects.get(verb) is source.subjects.get(meeting) for verb in verbs)
    return bool(verbs) and verbs <= set(next_clause.verbs) and same and not later


def _names(term: Term, phrase: Phrase) -> bool:
    return any(term.means(other) for other in phrase.terms)


def _role(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    a, b = text.phrase[ours], source.phrase[theirs]
    sides = {text.side(ours), source.side(theirs)}
    if sides == {"before", "after"} and not _merged(ours, theirs, text, source):
        yield misplaced(ours)
    governs = b.verb and b.role == "object" and source.beside(b.terms[0], -1) is b.verb
    if governs and b.verb and (verb := b.verb.twin) and not a.marker and a.verb is not verb:
        fronted = text.is_passive(verb) and text.stretch[verb] is text.stretch[ours]
        if (
            text.subjects.get(verb) is not a
            and not fronted
            and not _merged(ours, theirs, text, source)
        ):
            yield misplaced(ours)
    if not (a.verb and a.verb.twin is b.verb and a.role and b.role) or "source" in (a.role, b.role):
        return
    if (a.role in _DOERS) == (b.role in _DOERS) or _merged(ours, theirs, text, source):
        return
    cast = [p for p in text.phrases if p.verb is a.verb and p.role]
    if {a.role, b.role} == {"subject", "object"} and len(cast) == 1 and text.lists["inverts"]:
        return  # "morirono tre uomini": the subject may follow
    sure = {_parsed_role(ours), _parsed_role(theirs)} == {"agent", "patient"}
    yield _recast(a.verb, ours, sure)


def _subject(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    a, b = text.subjects.get(ours), source.subjects.get(theirs)
    if not (a and b):
        return
    named = [term for phrase in (a, *text.antecedents(ours)) for term in phrase.terms]
    same = any(_names(term, b) or term.twin in b.terms for term in named)
    if text.is_passive(ours) != source.is_passive(theirs):
        if same and a.verb is ours and b.verb is theirs:
            yield _recast(ours, ours)
        elif not same:
            yield from _turned(ours, theirs, text, source)
    elif not same and not _inverted(ours, b, text) and not _inverted(theirs, a, source):
        vague = any(t.form in source.lists["vague"] for t in source.stretch[theirs].terms)
        if not (vague and b.verb is not theirs) and twins(a.terms):
            yield Fault(f"in the source '{theirs.text}' is not said of '{a.text}'", ours.span)


def _object(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    """A pronoun beside a verb neither comes from nowhere nor vanishes."""
    marked = {
        s.terms[v.index - 1].form in s.lists["reflexives"]
        for v, s in ((ours, text), (theirs, source))
    }
    if ours.form == theirs.form and len(marked) == 2:
        yield _recast(ours, ours)
    for verb, layout, other, rest in ((ours, text, theirs, source), (theirs, source, ours, text)):
        after = layout.terms[verb.index + 1]
        if after.kind != "pronouns":
            continue
        near = rest.stretch[other].terms
        cast = any(p.verb is other and p.role in {"object", "patient"} for p in rest.phrases)
        filled = cast or rest.is_passive(other) or any(t.kind == "relatives" for t in near)
        reflexive = after.form in layout.lists["reflexives"]
        if all(t.form != after.form for t in near) and (reflexive or not filled):
            yield Fault(f"only one of the texts says '{verb.text} {after.text}'", ours.span)


def _turned(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    """Between active and passive, the subject of one must be the agent of the other."""
    sides = [(ours, text), (theirs, source)]
    (active, doing), (passive, done) = sides[::-1] if text.is_passive(ours) else sides
    agents = [p for p in done.phrases if p.verb is passive and p.role == "agent"]
    if not any(_names(term, agent) for term in doing.subjects[active].terms for agent in agents):
        yield Fault(f"who did what may have changed around '{ours.text}'", ours.span)


def _inverted(verb: Term, subject: Phrase, layout: Layout) -> bool:
    after = [p for p in layout.phrases if p.verb is verb and p.role in {"object", "patient"}]
    free = layout.lists["inverts"] and layout.subjects[verb].verb is not verb
    return bool(free) and any(_names(term, subject) for p in after for term in p.terms)


def _merged(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    """One text has "the branch in Kelby" where the other has "the Kelby branch"."""
    for one, other, apart in (
        (theirs, text.phrase[ours], source),
        (ours, source.phrase[theirs], text),
    ):
        phrase = apart.phrase[one]
        before = apart.beside(phrase.terms[0], -1)
        loose = phrase.marker and phrase.marker.form in apart.lists["compounding"]
        if (loose or one.kind == "date") and before and before.twin in other.terms:
            return True
    return False


def _preposition(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    a, b = text.phrase[ours], source.phrase[theirs]
    if (a.marker and b.marker and a.marker.means(b.marker)) or not (a.marker or b.marker):
        return
    if {a.role, b.role} == _DOERS or _merged(ours, theirs, text, source):
        return
    if "agent" in (a.role, b.role) and not (a.marker and b.marker):
        return  # the subject stands apart from its verb; `_turned` compares them
    if not (a.is_nominal and b.is_nominal) or _same_lead(ours, theirs, text, source):
        return
    markers = [p.marker.form for p in (a, b) if p.marker]
    appoints = all(p.verb and p.verb.form in text.lists["appointing"] for p in (a, b))
    if appoints and len(markers) == 1 and markers[0] in text.lists["as"]:
        office = a if b.marker else b  # "was appointed treasurer", but not "the treasurer was"
        if office.verb and office.terms[0].index == office.verb.index + 1:
            return
    said, written = (f"{p.marker.text} {p.text}" if p.marker else p.text for p in (b, a))
    yield Fault(f"the source says '{said}', the text '{written}'", ours.span)


def _same_lead(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    """The same words lead up to both, back to a preposition, so only the tagger differs."""
    for step in range(1, min(ours.index, theirs.index, 5) + 1):
        a, b = text.terms[ours.index - step], source.terms[theirs.index - step]
        if a.form != b.form and a.twin is not b:
            return False
        if a.kind in {"preposition", "position"} or a.verb:
            return True
    return False


def _fills_pronoun(
    ours: Term, theirs: Term, near: list[Term], text: Layout, source: Layout
) -> bool:
    """ "His cart" may become "Ralph's cart" if no one else was brought in before the pronoun."""
    words = theirs.sentence.language.words
    personal = words("masculine") | words("feminine")
    pronouns = [term for term in near if term.form in personal]
    if len(pronouns) != 1 or any(term.form in personal for term in text.stretch[ours].terms):
        return False
    home, own = source.stretch[pronouns[0]], source.phrase.get(theirs)
    earlier = [p for p in source.phrases if p.terms[0].index < home.terms[0].index]
    others = [term for phrase in earlier if phrase is not own for term in phrase.terms]
    rival = any(term.kind == "name" or term.form in words("person_nouns") for term in others)
    return own in earlier and own is not None and own.role in {"subject", "patient"} and not rival


def _repeats(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    """A word said again must stand where the source has a pronoun, or the same subject."""
    for ours, theirs in alignment.repeated.items():
        verbs = twins(text.owners(ours))
        subject = any(_names(ours, source.subjects[v]) for v in verbs if v in source.subjects)
        near = [t for verb in verbs for t in source.stretch[verb].terms]
        pronoun = any(t.kind in {"pronouns", "relatives"} or t.token.tag == "PRON" for t in near)
        phrase = text.phrase.get(ours)
        elided = phrase and any(t.kind == "number" for t in phrase.terms) and not ours.verb
        leads = phrase and phrase.role in {"subject", "agent", "patient"} and subject
        if ours.verb and theirs in source.stretch:
            home = source.owners(theirs)
            others = twins(t for t in text.stretch[ours].terms if t.kind in THINGS)
            if others and all(source.owners(t) & home for t in others):
                continue  # a verb that the source leaves understood
        if ours.kind == "name" and _fills_pronoun(ours, theirs, near, text, source):
            continue
        if not (leads or elided or (pronoun and ours.kind == "word" and not ours.verb)):
            yield Fault(f"the source does not say '{ours.text}' here", ours.span)
