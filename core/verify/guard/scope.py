"""What each negation, hedge, attribution, quantifier and link applies to."""

from collections.abc import Iterator

from .align import Alignment
from .layout import Layout
from .roles import twins
from .terms import DOUBTS, LINKS, OPERATORS, TALLY, THINGS, Term
from .verdict import Fault


def compare(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    yield from _earlier(text, source)
    for ours, theirs in alignment.pairs:
        if ours.kind in LINKS and theirs.kind in LINKS:
            same = _same_link(ours, theirs, text, source)
        elif ours.kind in DOUBTS or theirs.cue:
            same = _same_doubt(ours, theirs, text, source)
        elif ours.kind in OPERATORS:
            same = _same_target(ours, theirs, text, source)
        else:
            continue
        if not same:
            yield Fault(f"'{theirs.text}' applies to something else in the source", ours.span)


def _earlier(text: Layout, source: Layout) -> Iterator[Fault]:
    """Of two events, "had" marks the earlier, so it may not pass from one to the other."""
    ours, theirs = (
        {
            t
            for t in side.terms
            if t.verb and side.terms[t.index - 1].form in side.lists["pluperfect"]
        }
        for side in (text, source)
    )
    if twins(ours) - theirs and twins(theirs) - ours:
        yield Fault("the order of events has changed")


def binding(lost: list[Term], source: Layout) -> list[Term]:
    """Of the terms a partial telling leaves out, those without which it says something else."""
    return [term for term in lost if any(other.twin for other in _bound_by(term, source))]


def _bound_by(term: Term, source: Layout) -> set[Term]:
    stretch = source.stretch[term]
    after = [t for t in stretch.terms if t.index > term.index and t.kind in THINGS]
    if term.kind in DOUBTS or term.cue:
        return _covered(term, source) | set(after[:1])
    if term.kind == "condition":
        return set(stretch.verbs) | source.hosts(stretch)
    if term.kind in {"negation", "modal"}:
        return {t for t in after if t.verb} | set(after[:1])
    if term.kind in {"quantifier", "choice", "position"} or term.form in source.lists["unreal"]:
        return set(after[:1])
    if term.verb:  # "planned to sell" and "denied that he sold" do not say that he sold
        governed = [t for t in term.token.children if t.rel in {"xcomp", "ccomp"}]
        found = {t for t in source.terms if t.passage == term.passage and t.token in governed}
        following = source.terms[term.index + 1 : term.index + 2]
        if following and following[0].form in source.lists["complementisers"]:
            found |= _covered(following[0], source)
        return found | {t for t in after[:1] if t.verb}
    phrase, name = source.phrase.get(term), term.sentence.name_at(term.token)
    if (
        phrase
        and term is phrase.terms[0 if source.lists["inverts"] else -1]
        and term.kind != "number"
    ):
        # "The king's brother" is not the king, nor "the mill dam" the mill.
        return set() if name and name.kind == "person" else set(phrase.terms)
    return set()


def _overlap(ours: set[Term], theirs: set[Term]) -> bool:
    return not (twins(ours) or twins(theirs)) or bool(twins(ours) & theirs)


def _sides(link: Term, layout: Layout) -> tuple[list[Term], set[Term]]:
    """The words a link introduces, and the verbs it ties them to. "So" points the other way."""
    stretch = layout.stretch[link]
    if link.kind == "effect":
        before = layout.stretches[: layout.stretches.index(stretch)]
        cause = next((s for s in reversed(before) if s.verbs), stretch)
        return [t for t in cause.terms if t.kind in THINGS], layout.owners(link)
    own = [term for term in stretch.terms if term.kind in THINGS]
    return own, layout.hosts(stretch) or set(stretch.verbs)


def _same_link(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    (a, a_hosts), (b, b_hosts) = _sides(ours, text), _sides(theirs, source)
    if ours.form in text.lists["whereas"]:  # it reads the same in both directions
        return True
    for one, other in ((a, b), (b, a)):
        first = next((term.twin for term in one if term.twin), None)
        kept = not first or any(first.means(term) for term in other)
        # A subject may move between the two clauses, as long as the verbs stay.
        if not kept and not twins(t for t in one if t.verb) & set(other):
            return False
    a_verbs, b_verbs = ({term for term in side if term.verb} for side in (a, b))
    if a_verbs and b_verbs and not _overlap(a_verbs, b_verbs):
        return False
    fronted = bool(a_verbs) != bool(b_verbs)  # "after the war Anne left" runs on into its clause
    return _overlap(
        a_hosts | (a_verbs if fronted else set()), b_hosts | (b_verbs if fronted else set())
    )


def _covered(doubt: Term, layout: Layout) -> set[Term]:
    """The verbs in doubt: its own, and all that follow if it opens the clause."""
    home = layout.stretch[doubt]
    own = layout.owners(doubt)
    earlier = [t for t in home.terms if t.index < doubt.index and t.kind in THINGS]
    row = [s for s in layout.stretches if s.part == home.part]
    verbs = {verb for s in row for verb in s.verbs}
    if all(verb.index < doubt.index for verb in verbs):
        return verbs if not earlier else own
    if earlier and doubt.kind == "hedge":
        return own
    return own | {verb for verb in verbs if verb.index > doubt.index}


def _same_doubt(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    if ours.kind in {"attribution", "reporting"}:
        a, b = text.source(ours), source.source(theirs)
        dangles = text.stretch[ours].opening == "and" and text.beside(ours, 1) is None
        if dangles and source.beside(theirs, 1):
            return False  # "…, and the captain says."
        if (a or b) and not (a and b and twins(a.terms) & set(b.terms)):
            return False
    elif (_focus(ours, text) or _focus(theirs, source)) and not _same_next(
        ours, theirs, text, source
    ):
        return False
    near, was_near = (
        {t for t in side.stretch[doubt].terms if t.kind in THINGS}
        for doubt, side in ((ours, text), (theirs, source))
    )
    if near and was_near and not text.stretch[ours].verbs and not _overlap(near, was_near):
        return False  # "…, and the thief is not known"
    here, there = _covered(ours, text), _covered(theirs, source)
    if not _overlap(here, there):
        return False
    # A clause of its own must not slip out from under the doubt.
    freed = [verb.twin for verb in there - twins(here) if verb.twin and verb.twin.verb]
    freed = [verb for verb in freed if TALLY not in verb.keys]  # it names a source of its own
    return not any(text.stretch[verb].is_main and verb not in text.owners(ours) for verb in freed)


def _focus(doubt: Term, layout: Layout) -> bool:
    """It doubts one detail: "perhaps because of…", "probably in May"."""
    following = layout.terms[doubt.index + 1]
    opens = not any(t.counts for t in layout.stretch[doubt].terms if t.index < doubt.index)
    if opens and layout.stretch[doubt].verbs:
        return False
    if following.kind == "preposition" and layout.terms[doubt.index + 2].kind == "relatives":
        return False  # "it is not known by whom"
    return following.kind in LINKS | {"preposition", "position", "date", "number"}


def _same_next(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    a, b = text.beside(ours, 1), source.beside(theirs, 1)
    if not (a and b):
        return a is b
    return a.twin is b or (b in source.phrase and a.twin in source.phrase[b].terms)


def _same_target(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    following = text.terms[ours.index + 1]
    if following.form in text.lists["genitive"]:
        following = text.terms[ours.index + 2]
    if following.kind in {"relatives", "pronouns"} and ours.kind == "quantifier":  # "some of which"
        return _overlap(text.owners(following), source.owners(theirs))
    if not _overlap(text.owners(ours), source.owners(theirs)):
        return False
    if ours.kind == "sequence":
        return True
    if ours.kind in {"negation", "modal"} and _operators(ours, text) != [
        term.twin for term in _operators(theirs, source)
    ]:
        return False  # "not all came" is not "all did not come"
    return _same_next(ours, theirs, text, source)


def _operators(term: Term, layout: Layout) -> list[Term]:
    kinds = {"negation", "modal", "quantifier"}
    return [t for t in layout.stretch[term].terms if t.kind in kinds and t.twin]
