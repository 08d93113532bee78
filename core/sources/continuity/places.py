"""Find a quote again in sources that may have been re-saved, corrected or renamed."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...ingest.document import Evidence
from ..anchors import Quote

CONTEXT = 6  # words kept on either side
REACH = 20  # words within which they must be found again: a stamp or a speaker may lie between
DISTINCTIVE = 5  # words; fewer could stand in another source by chance
ALIKE = 0.7  # share of words that a corrected passage keeps, less this for each side that agrees:
SIDE = 0.15
VOTERS, CANDIDATES = 10, 5
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
_BREAK = re.compile(r"[.!?;:|]|\n\s*[\n*-]")


def words_of(text: str) -> list[str]:
    """The same, however the text was saved."""
    return [unicodedata.normalize("NFKC", word).casefold() for word in _WORD.findall(text)]


def likeness(first: Sequence[str], second: Sequence[str]) -> float:
    common = (Counter(first) & Counter(second)).total()
    return 2 * common / (len(first) + len(second)) if common else 0


@dataclass(frozen=True)
class Place:
    source: str
    start: int
    end: int
    corrected: bool = False  # its words differ from the quote's

    def meets(self, evidence: Evidence) -> bool:
        """Half of the shorter lies within the other."""
        common = min(self.end, evidence.end) - max(self.start, evidence.start)
        shorter = min(self.end - self.start, evidence.end - evidence.start)
        return self.source == evidence.source and 2 * common >= shorter > 0


class _Text:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return [found.span() for found in _WORD.finditer(self.text)]

    @cached_property
    def _words(self) -> list[str]:
        return words_of(self.text)

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for at, word in enumerate(self._words):
            index[word].append(at)
        return dict(index)

    def _sides(self, quote: Quote, start: int, end: int) -> int:
        """How many of its two neighbours are still beside this stretch."""
        before = words_of(self.text[max(0, start - 15 * REACH) : start])[-REACH:]
        after = words_of(self.text[end : end + 15 * REACH])[:REACH]
        pairs = ((quote.before, before), (quote.after, after))
        return sum(f" {was} " in f" {' '.join(now)} " for was, now in pairs if was)

    def _place(self, first: int, last: int, corrected: bool = False) -> Place:
        return Place(self.name, self._spans[first][0], self._spans[last - 1][1], corrected)

    def unmoved(self, quote: Quote) -> Place | None:
        """The usual case, which needs no index."""
        end = quote.start + len(quote.words)
        sides = bool(quote.before) + bool(quote.after)
        if self.text[quote.start : end] != quote.words:
            return None
        if quote.repeated and self._sides(quote, quote.start, end) < sides:
            return None
        spans = [found.span() for found in _WORD.finditer(self.text, quote.start, end)]
        return Place(self.name, *((spans[0][0], spans[-1][1]) if spans else (quote.start, end)))

    def exact(self, quote: Quote, is_own: bool) -> Place | None:
        wanted = words_of(quote.words)
        if not wanted:
            return None
        rarest = min(range(len(wanted)), key=lambda at: len(self._index.get(wanted[at], ())))
        starts = (at - rarest for at in self._index.get(wanted[rarest], ()))
        found = [at for at in starts if at >= 0 and self._words[at : at + len(wanted)] == wanted]

        def fit(at: int) -> tuple[int, bool, int]:
            place = self._place(at, at + len(wanted))
            whole = self._is_break(at) and self._is_break(at + len(wanted))
            return (
                self._sides(quote, place.start, place.end),
                whole,
                -abs(place.start - quote.start),
            )

        if (best := max(found, key=fit, default=None)) is None:
            return None
        sides, whole, _ = fit(best)
        telling = len(wanted) >= DISTINCTIVE or (is_own and whole)
        alone = not quote.repeated and (is_own or len(found) == 1)
        return self._place(best, best + len(wanted)) if sides or (telling and alone) else None

    def _is_break(self, at: int) -> bool:
        """Whether a sentence or a cell may start with this word."""
        if not 0 < at < len(self._spans):
            return True
        return bool(_BREAK.search(self.text, self._spans[at - 1][1], self._spans[at][0]))

    def alike(self, quote: Quote, is_own: bool, is_new: Callable[[str], bool]) -> Place | None:
        """`is_new` says of some words that they were no other passage's before."""
        wanted, scored = words_of(quote.words), []
        for first, last in self._stretches(wanted):
            place, words = self._place(first, last, corrected=True), self._words[first:last]
            sides = self._sides(quote, place.start, place.end)
            score = likeness(wanted, words) + SIDE * sides
            if score >= ALIKE and (is_own or sides) and words != wanted:
                breaks = self._is_break(first) + self._is_break(last)
                scored.append((score + SIDE * breaks, " ".join(words), place))
        scored.sort(key=lambda entry: -entry[0])
        if not scored:
            return None
        # What overlaps an old passage is that passage, even where a few words more would be new.
        old = [place for _, words, place in scored if not is_new(words)]
        fresh = (
            p for _, _, p in scored if not any(p.start < o.end and o.start < p.end for o in old)
        )
        return next(fresh, None)

    def _stretches(self, wanted: list[str]) -> Iterator[tuple[int, int]]:
        """Where its rarest words stand at about the right distances, cut at breaks nearby."""
        size, total = len(wanted), len(self._words)
        known = [(at, self._index[word]) for at, word in enumerate(wanted) if word in self._index]
        voters = sorted(known, key=lambda voter: len(voter[1]))[:VOTERS]
        votes = Counter(place - at for at, places in voters for place in places)
        slack = min(size // 2 + 1, REACH)

        def edges(around: int) -> set[int]:
            near = range(max(0, around - slack), min(total, around + slack) + 1)
            return {min(max(around, 0), total), *filter(self._is_break, near)}

        for start, _ in votes.most_common(CANDIDATES) if 3 * len(known) > size else ():
            yield from ((a, b) for a in edges(start) for b in edges(start + size) if a < b)


class PlaceFinder:
    def __init__(
        self, texts: Mapping[str, str], renamed: Mapping[str, str], earlier: Sequence[Evidence]
    ) -> None:
        """`earlier` are the passages as last read: none of them is another's corrected form."""
        self._texts = {name: _Text(name, text) for name, text in texts.items()}
        self._renamed, self._earlier = renamed, earlier

    def source(self, name: str) -> str:
        return name if name in self._texts else self._renamed.get(name, name)

    def text(self, place: Place) -> str:
        return self._texts[place.source].text[place.start : place.end]

    def only_start(self, source: str, words: str) -> int:
        """Where the words stand in the source, if they do so once. Else 0."""
        own = self._texts.get(self.source(source))
        return own.text.find(words) if own and own.text.count(words) == 1 else 0

    @cached_property
    def _known(self) -> dict[str, str]:
        passages = defaultdict(list)
        for evidence in sorted(self._earlier, key=lambda evidence: evidence.start):
            passages[self.source(evidence.source)] += words_of(evidence.quote)
        return {source: f" {' '.join(words)} " for source, words in passages.items()}

    def _alike(self, text: _Text, quote: Quote, is_own: bool) -> Place | None:
        own = " ".join(words_of(quote.words))
        others = self._known.get(text.name, "").replace(f" {own} ", " | ")
        return text.alike(quote, is_own, lambda words: f" {words} " not in others)

    def find(self, quote: Quote) -> Place | None:
        """In its own source if it is still there, corrected or not; failing that, in another."""
        if own := self._texts.get(self.source(quote.source)):
            place = own.unmoved(quote) or own.exact(quote, True) or self._alike(own, quote, True)
            if place:
                return place
        return min(self.copies(quote), key=lambda place: place.corrected, default=None)

    def copies(self, quote: Quote) -> list[Place]:
        """In the other sources."""
        others = (text for name, text in self._texts.items() if name != self.source(quote.source))
        found = (text.exact(quote, False) or self._alike(text, quote, False) for text in others)
        return [place for place in found if place]
