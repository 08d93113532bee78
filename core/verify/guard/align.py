"""Pair each term of a text with the term of the reference that it restates."""

from dataclasses import dataclass, field
from itertools import accumulate

from .terms import DOUBTS, Term

_REACH = (-3, -2, -1, 1, 2, 3)


@dataclass
class Alignment:
    """`text` and `source` hold every term. Paired terms point at each other through `twin`."""

    text: list[Term]
    source: list[Term]
    repeated: dict[Term, Term] = field(default_factory=dict)  # said more often than in the source
    replaced: list[tuple[Term, Term]] = field(default_factory=list)  # same place, other meaning

    @property
    def pairs(self) -> list[tuple[Term, Term]]:
        return [(term, term.twin) for term in self.text if term.twin]

    @property
    def added(self) -> list[Term]:
        return [t for t in self.text if t.counts and not t.twin and t not in self.repeated]

    @property
    def dropped(self) -> list[Term]:
        return [term for term in self.source if term.counts and not term.twin]


def align(text: list[Term], source: list[Term]) -> Alignment:
    _keep_shared_formulae(text, source)
    ours, theirs = [t for t in text if t.counts], [t for t in source if t.counts]
    likes = {(i, j) for i, a in enumerate(ours) for j, b in enumerate(theirs) if a.means(b)}

    here, there = _runs(text), _runs(source)

    def fit(pair: tuple[int, int]) -> tuple[float, int, int]:
        i, j = pair
        near = [step for step in _REACH if (i + step, j + step) in likes]
        together = [here[i] == here[i + s] and there[j] == there[j + s] for s in near]
        company = sum((1 if same else 0.2) / abs(s) for s, same in zip(near, together, strict=True))
        return -company - 0.3 * (ours[i].form == theirs[j].form), i, j

    ranked = sorted(likes, key=fit)
    for i, j in ranked:
        if not ours[i].twin and not theirs[j].twin:
            _pair(ours[i], theirs[j])
    result = Alignment(text, source)
    for i, j in ranked:
        if not ours[i].twin and ours[i].kind in {"word", "name"}:
            result.repeated.setdefault(ours[i], theirs[j])
    _pair_replacements(result, ours, theirs)
    _agree_on_verbs(result)
    return result


def _runs(terms: list[Term]) -> list[int]:
    """For each term that counts, how many commas, stops and conjunctions come before it."""
    breaks = accumulate(int(term.kind in {"mark", "coordinators"}) for term in terms)
    return [count for term, count in zip(terms, breaks, strict=True) if term.counts]


def _keep_shared_formulae(text: list[Term], source: list[Term]) -> None:
    """Words that look like a formula are the source's own when both texts have them."""
    shared = {t.form for t in text if t.kind == "formula"} & {t.form for t in source}
    for term in (*text, *source):
        opens = len(term.tokens) > 1 and term.tokens[-1].tag == "SCONJ"  # "it befell that"
        if term.kind == "formula" and term.form in shared and not opens:
            term.kind = "word"
    for term in source:
        if term.kind == "formula" and len(term.tokens) == 1:  # too short to be only a flourish
            term.kind = "word"


def _pair(ours: Term, theirs: Term) -> None:
    ours.twin, theirs.twin = theirs, ours


def _agree_on_verbs(alignment: Alignment) -> None:
    """What is a verb in one text is one in the other, unless it follows "the" or "of" there."""
    for ours, theirs in alignment.pairs:
        for term, other, terms in (
            (ours, theirs, alignment.text),
            (theirs, ours, alignment.source),
        ):
            before = terms[term.index - 1]
            nominal = before.kind == "determiners" or (
                before.kind != "word" and before.token.tag == "ADP" and term.form != other.form
            )
            term.verb |= other.verb and term.kind == "word" and not nominal


def _pair_replacements(result: Alignment, ours: list[Term], theirs: list[Term]) -> None:
    """Pair leftovers too, so that a reason can name both and their roles are still compared."""
    for i, term in enumerate(ours):
        if term.twin or term in result.repeated:
            continue
        free = [j for j, t in enumerate(theirs) if not t.twin and t.kind == term.kind]
        beside = [
            j
            for j in free
            for step in (-1, 1)
            if 0 <= i + step < len(ours) and 0 <= j + step < len(theirs)
            if ours[i + step].twin is theirs[j + step]
        ]
        alike = [
            j
            for j in free
            if term.kind in DOUBTS | {"number", "date"} or term.verb & theirs[j].verb
        ]
        if chosen := beside or alike:
            _pair(term, theirs[chosen[0]])
            result.replaced.append((term, theirs[chosen[0]]))
