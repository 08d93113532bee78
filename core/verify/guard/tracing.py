"""Find the passages that each sentence of any text draws on, and check it against them."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from ...language import segment
from ...language.analysis import analyse_ahead
from ...language.lexicon import Language
from . import facts
from .comparison import compare
from .shortlist import shortlist
from .terms import THINGS, Term, read
from .verdict import Licence, Verdict

MAX_PASSAGES = 6  # behind one sentence
_POSTINGS = 200  # a word found in more passages than this does not point at any
_CANDIDATES = 24
_ALTERNATIVES = 3


@dataclass(frozen=True)
class Trace:
    """`untold` has, for each passage drawn on, the words that this sentence leaves out."""

    passages: list[int]
    verdict: Verdict
    untold: dict[int, list[str]] = field(default_factory=dict)

    @property
    def is_verified(self) -> bool:
        return self.verdict.status == "verified"


@dataclass(frozen=True)
class Omission:
    """A passage that no sentence tells, or, if `words` are given, one told without them."""

    passage: int
    words: list[str] = field(default_factory=list)


class _Index:
    def __init__(self, passages: Sequence[str], language: Language, licence: Licence) -> None:
        self.terms = [_things(passage, language, licence) for passage in passages]
        self.keys = [{key for term in terms for key in _keys(term)} for terms in self.terms]
        self.postings: dict[str, list[int]] = defaultdict(list)
        for number, keys in enumerate(self.keys):
            for key in keys:
                self.postings[key].append(number)

    def choices(self, terms: list[Term], near: int) -> list[list[int]]:
        """Sets of passages that may lie behind the terms, likeliest first."""
        votes: Counter[int] = Counter()
        weights = {term: self._weight(term) for term in terms}
        for term in terms:
            lists = [self.postings.get(key, []) for key in _keys(term)]
            for number in {n for found in lists if len(found) <= _POSTINGS for n in found}:
                votes[number] += round(100 * weights[term])
        following = range(max(0, near - 1), min(near + 3, len(self.keys)))
        candidates = {number for number, _ in votes.most_common(_CANDIDATES)} | set(following)
        told = {n: {t for t in terms if _keys(t) & self.keys[n]} for n in candidates}

        def gain(number: int, left: set[Term]) -> tuple[float, float, int]:
            share = len(told[number]) / max(1, len(self.terms[number]))
            weight = round(sum(weights[term] for term in told[number] & left), 6)
            return weight * (1 + min(share, 1)), share, -abs(number - near)

        ranked = sorted(candidates, key=lambda number: gain(number, set(terms)), reverse=True)
        found: list[list[int]] = []
        for first in ranked[:_ALTERNATIVES]:
            if len(told[first]) < min(2, len(terms)) or not told[first]:
                continue
            chosen, left = [first], set(terms) - told[first]
            while left and len(chosen) < MAX_PASSAGES:
                best = max(ranked, key=lambda number: gain(number, left))
                if not told[best] & left or len(told[best]) < min(2, len(self.terms[best])):
                    break
                chosen.append(best)
                left -= told[best]
            if sorted(chosen) not in found:
                found.append(sorted(chosen))
        return found

    def _weight(self, term: Term) -> float:
        count = max(len(self.postings.get(key, [])) for key in _keys(term))
        return math.log(1 + len(self.keys) / max(1, count))


def _things(text: str, language: Language, licence: Licence) -> list[Term]:
    return [term for term in read([text], language, licence) if term.kind in THINGS]


def _keys(term: Term) -> frozenset[str]:
    return term.keys | {term.form}


def trace(
    sentences: Sequence[str],
    passages: Sequence[str],
    language: Language,
    licence: Licence | None = None,
    years: Sequence[int | None] = (),
) -> list[Trace]:
    """`years` may give, for each sentence, a year that its dates can leave unsaid."""
    licence = licence or Licence()
    likely = shortlist(sentences, passages)
    texts = [*sentences, *filter(None, likely)]
    analyse_ahead((t[a:b] for t in texts for a, b in segment.sentences(t, language)), language)
    index, near = _Index(likely, language, licence), 0
    verbatim = {" ".join(passage.split()): number for number, passage in enumerate(passages)}
    traces: list[Trace] = []
    for sentence, year in zip_longest(sentences, years):
        dated = replace(licence, year=year or licence.year)
        copied = verbatim.get(" ".join(sentence.split()))
        terms = _things(sentence, language, licence)
        choices = index.choices(terms, near) if copied is None else [[copied]]
        tried: list[Trace] = []
        for chosen in choices or [[]]:
            drawn = [passages[number] for number in chosen]
            verdict, lost = compare(sentence, drawn, language, dated, complete=False)
            untold = {
                number: [facts.shown(term) for term in lost if term.passage == place]
                for place, number in enumerate(chosen)
            }
            tried.append(Trace(chosen, verdict, untold))
            if tried[-1].is_verified:
                break
        traces.append(tried[-1] if tried[-1].is_verified else tried[0])
        near = max(traces[-1].passages, default=near)
    return traces


def omissions(traces: Sequence[Trace], passages: Sequence[str]) -> list[Omission]:
    """The passages left out or only partly told, in order. One that is given twice is one."""
    untold: dict[str, list[str]] = {}
    for found in traces:
        for number, words in found.untold.items():
            earlier = untold.get(passages[number], words)
            untold[passages[number]] = [word for word in earlier if word in words]
    return [
        Omission(number, untold.get(passage, []))
        for number, passage in enumerate(passages)
        if untold.get(passage) != []
    ]
