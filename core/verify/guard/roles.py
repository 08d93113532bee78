"""Who did what to whom, and what each word, number and date belongs to.

Word order and prepositions are one witness and the parse is another. Word order alone can raise
a doubt; it takes both to call a text wrong, and the parse alone clears nothing.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from .align import Alignment
from .layout import Layout, Phrase
from .terms import THINGS, Term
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
    yield from _company(text, source)
    yield from _lists(text, source)
    yield from _lists(source, text, backwards=True)
    yield from _swaps(alignment, text, source)
    yield from _repeats(alignment, text, source)


def _moved(ours: Term, sure: bool = False) -> Fault:
    return Fault(f"'{ours.text}' belongs to something else in the source", ours.span, sure)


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
    subject_of = {v for v, phrase in source.subjects.items() if _names(theirs, phrase)}
    has_subject = {v for v, phrase in text.subjects.items() if _names(ours, phrase)}
    shared = bool(twins(has_subject) & subject_of)
    if shared and text.phrase[ours].role not in {"subject", "patient", ""}:
        # It has a part in two clauses here, so it needs one in both there.
        near = [term for verb in twins(here) for term in source.stretch[verb].terms]
        shared = any(ours.means(t) or t.kind in {"pronouns", "relatives"} for t in near)
    if not shared and (twins(here) or twins(there)):
        yield _moved(ours)


def _names(term: Term, phrase: Phrase) -> bool:
    return any(term.means(other) for other in phrase.terms)


def _role(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    a, b = text.phrase[ours], source.phrase[theirs]
    sides = {_side(ours, text), _side(theirs, source)}
    if sides == {"before", "after"} and not _merged(ours, theirs, text, source):
        yield _moved(ours)
    governs = b.verb and b.role == "object" and source.beside(b.terms[0], -1) is b.verb
    if governs and b.verb and (verb := b.verb.twin) and not a.marker and a.verb is not verb:
        fronted = text.is_passive(verb) and text.stretch[verb] is text.stretch[ours]
        if (
            text.subjects.get(verb) is not a
            and not fronted
            and not _merged(ours, theirs, text, source)
        ):
            yield _moved(ours)
    if not (a.verb and a.verb.twin is b.verb and a.role and b.role) or "source" in (a.role, b.role):
        return
    if (a.role in _DOERS) == (b.role in _DOERS) or _merged(ours, theirs, text, source):
        return
    cast = [p for p in text.phrases if p.verb is a.verb and p.role]
    if {a.role, b.role} == {"subject", "object"} and len(cast) == 1 and text.lists["inverts"]:
        return  # "morirono tre uomini": the subject may follow
    sure = {_parsed_role(ours), _parsed_role(theirs)} == {"agent", "patient"}
    yield Fault(f"who did what has changed: see '{a.text}' and '{a.verb.text}'", ours.span, sure)


def _side(term: Term, layout: Layout) -> str:
    """Where a noun stands in a clause whose only verb is "be" or "have"."""
    stretch, phrase = layout.stretch[term], layout.phrase[term]
    helper = next((t for t in stretch.terms if t.kind == "helpers"), None)
    if not helper or phrase.verb or phrase.marker or not phrase.is_nominal:
        return ""
    return "before" if term.index < helper.index else "after"


def _subject(ours: Term, theirs: Term, text: Layout, source: Layout) -> Iterator[Fault]:
    a, b = text.subjects.get(ours), source.subjects.get(theirs)
    if not (a and b):
        return
    same = any(_names(term, b) or term.twin in b.terms for term in a.terms)
    if text.is_passive(ours) != source.is_passive(theirs):
        if same and a.verb is ours and b.verb is theirs:
            yield Fault(f"who did what has changed: see '{ours.text}'", ours.span)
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
        yield Fault(f"who did what has changed: see '{ours.text}'", ours.span)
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
        yield Fault(f"who did what may have changed: see '{ours.text}'", ours.span)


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


def _company(text: Layout, source: Layout) -> Iterator[Fault]:
    """Words side by side, or tied by "of", were so in the source."""
    had = source.possessions()
    for owner, owned in text.possessions():
        if (owned.twin, owner.twin) in had:
            yield Fault(f"'{owner.text}' and '{owned.text}' have changed places", owner.span)
    for one, other in ((text, source), (source, text)):
        for host, term in one.attachments():
            if host.twin and term.twin and not _tied(host.twin, term.twin, other):
                yield _moved(term if one is text else term.twin)
    for phrase in text.phrases:
        ties = list(pairwise(phrase.terms))
        owned = phrase.marker and phrase.marker.form in text.lists["genitive"]
        if owned and (host := text.beside(phrase.terms[0], -1)) and host in text.phrase:
            ties.append((host, phrase.terms[0]))
        for a, b in ties:
            if b.kind == "number" and a.twin and b.twin and source.beside(b.twin, 1) is a.twin:
                yield _moved(b)  # "horses 12"
            elif a.twin and b.twin and not _tied(a.twin, b.twin, source):
                yield _moved(a, sure=a.kind == "number" and b.twin.token.tag == "NOUN")


def _tied(a: Term, b: Term, source: Layout) -> bool:
    if source.beside(a, 1) is b:  # but "seven of her crew" are not "her seven crew"
        some_of = a.kind == "number" and source.terms[a.index + 2].kind == "determiners"
        return not (some_of and a.twin and b.twin and b.twin.index == a.twin.index + 1)
    first, second = source.phrase.get(a), source.phrase.get(b)
    if not (first and second):
        return source.beside(b, 1) is a
    if first is second:
        # A mill dam is a dam of a mill, but no dam mill.
        fixed = a.twin and b.twin and b.twin.index == a.twin.index + 1 and a.kind == b.kind
        adjectives = [a.token.tag, b.token.tag].count("ADJ")
        return a.index < b.index or not fixed or adjectives > (not source.lists["inverts"])
    copular = source.stretch[a] is source.stretch[b] and a in source.stretch[a].verbs
    if copular and "ADJ" in (a.token.tag, b.token.tag) and len(source.stretch[a].phrases) == 2:
        return True  # "the disk was full"
    left, right = sorted((first, second), key=lambda phrase: phrase.terms[0].index)
    joined = right.marker is not None or source.stretch[a] is not source.stretch[b]
    counted = a.kind == "number" and first is right
    return joined and not counted and source.beside(right.terms[0], -1) in left.terms


def _lists(one: Layout, other: Layout, backwards: bool = False) -> Iterator[Fault]:
    """In "…, and 12 acres to his son" there is no verb, and the phrases hold each other."""
    for stretch in one.stretches:
        if stretch.verbs or stretch.opening not in {"and", "pause", "stop"}:
            continue
        heads = [p.terms[-1] for p in stretch.phrases if p.terms[-1].twin]
        for a, b in pairwise(heads):
            if other.stretch[a.twin or a] is other.stretch[b.twin or b]:
                continue
            if _has_rival(a, one) and _has_rival(b, one):
                yield _moved((b.twin or b) if backwards else b)


def _has_rival(term: Term, layout: Layout) -> bool:
    def shape(phrase: Phrase) -> tuple[str, bool]:
        return phrase.marker.form if phrase.marker else "", phrase.terms[-1].kind == "date"

    own, home = layout.phrase[term], layout.stretch[term]
    others = [s for s in layout.stretches if s is not home and s.part == home.part]
    return any(shape(phrase) == shape(own) for s in others for phrase in s.phrases)


def _swaps(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    """Two things that have taken each other's place, between words that stayed."""

    def slot(term: Term, layout: Layout, step: int) -> tuple[object, ...]:
        near = layout.beside(term, step)
        low, high = sorted((term.index, near.index if near else term.index))
        between = [t.form for t in layout.terms[low + 1 : high] if t.kind != "determiners"]
        return (near.twin if near and layout is text else near), *between

    things = [(a, b) for a, b in alignment.pairs if a.kind in THINGS]
    for step in (-1, 1):
        slots = {a: (slot(a, text, step), slot(b, source, step)) for a, b in things}
        moved = [a for a, (now, was) in slots.items() if now != was]
        for a, b in combinations(moved, 2):
            if slots[a] != slots[b][::-1] or (a.kind, a.verb) != (b.kind, b.verb):
                continue
            ends = any(side[0] is None for side in slots[a])
            if not ends and not _whole_move(a, text, -step) and not _whole_move(b, text, -step):
                reason = f"'{a.text}' and '{b.text}' have changed places"
                yield Fault(reason, a.span, sure=a.kind in {"number", "date"})


def _whole_move(term: Term, text: Layout, step: int) -> bool:
    """The term only stands at the edge of a clause that moved."""
    stretch = text.stretch[term]
    things = [t for t in stretch.terms if t.kind in THINGS]
    return len(things) > 2 and bool(stretch.verbs) and term is things[0 if step == 1 else -1]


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
        if not (leads or elided or (pronoun and ours.kind == "word" and not ours.verb)):
            yield Fault(f"the source does not say '{ours.text}' here", ours.span)
