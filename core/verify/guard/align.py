"""Pair each term of a text with the term of the reference that it restates."""

from dataclasses import dataclass, field

from .terms import Term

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

    def fit(pair: tuple[int, int]) -> tuple[float, int, int]:
        i, j = pair
        company = sum(1 / abs(step) for step in _REACH if (i + step, j + step) in likes)
        return -company - 0.6 * (ours[i].form == theirs[j].form), i, j

    ranked = sorted(likes, key=fit)
    for i, j in ranked:
        if not ours[i].twin and not theirs[j].twin:
            _pair(ours[i], theirs[j])
    result = Alignment(text, source)
    for i, j in ranked:
        if not ours[i].twin and ours[i].kind in {"word", "name"}:
            result.repeated.setdefault(ours[i], theirs[j])
    _pair_replacements(result, ours, theirs)
    return result


def _keep_shared_formulae(text: list[Term], source: list[Term]) -> None:
    """Words that look like a formula are the source's own when both texts have them."""
    shared = {t.form for t in text if t.kind == "formula"} & {t.form for t in source}
    for term in (*text, *source):
        if term.kind == "formula" and term.form in shared:
            term.kind = "word"


def _pair(ours: Term, theirs: Term) -> None:
    ours.twin, theirs.twin = theirs, ours
    if ours.form == theirs.form and ours.kind == "word":
        # One word is one part of speech, whatever the tagger made of it each time.
        ours.verb = theirs.verb = ours.verb or theirs.verb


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
        if chosen := beside or (free if term.kind in {"number", "date"} else []):
            _pair(term, theirs[chosen[0]])
            result.replaced.append((term, theirs[chosen[0]]))
