"""What each word, number and date describes: the ties that a rewrite may move but not break."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from .align import Alignment
from .layout import Layout
from .roles import misplaced
from .stretches import Phrase
from .terms import THINGS, Term
from .verdict import Fault


def compare(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    yield from _company(text, source)
    yield from _lists(text, source)
    yield from _lists(source, text, backwards=True)
    yield from _swaps(alignment, text, source)


def _company(text: Layout, source: Layout) -> Iterator[Fault]:
    """Words side by side, or tied by "of", were so in the source."""
    had = source.possessions()
    for owner, owned in text.possessions():
        if (owned.twin, owner.twin) in had:
            yield Fault(f"'{owner.text}' and '{owned.text}' have changed places", owner.span)
    for one, other in ((text, source), (source, text)):
        for host, term in one.attachments():
            if not (host.twin and term.twin):
                continue
            if not other.equates(host.twin, term.twin) and not _tied(host.twin, term.twin, other):
                yield misplaced(term if one is text else term.twin)
    for phrase in source.phrases:  # an adjective stays with its noun
        told = [term for term in phrase.terms if term.twin]
        for term in told:
            nouns = [t.twin for t in told if t.token.tag == "NOUN" and t.twin]
            loose = term.twin and nouns and not any(_tied(term.twin, noun, text) for noun in nouns)
            if term.token.tag == "ADJ" and term.twin and loose:
                yield misplaced(term.twin)
    for phrase in text.phrases:
        ties = list(pairwise(phrase.terms))
        owned = phrase.marker and phrase.marker.form in text.lists["genitive"]
        if owned and (host := text.beside(phrase.terms[0], -1)) and host in text.phrase:
            ties.append((host, phrase.terms[0]))
        for a, b in ties:
            if b.kind == "number" and a.twin and b.twin and source.beside(b.twin, 1) is a.twin:
                yield misplaced(b)  # "horses 12"
            elif a.twin and b.twin and not _tied(a.twin, b.twin, source):
                yield misplaced(a, sure=a.kind == "number" and b.twin.token.tag == "NOUN")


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
                yield misplaced((b.twin or b) if backwards else b)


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
