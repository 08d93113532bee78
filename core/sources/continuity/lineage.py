"""Which of today's passages each anchored id stands for."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...ingest.document import Document, Evidence
from ..anchors import Anchor, Anchors, Quote
from ..corrections import (
    AddConflict,
    CorrectChunk,
    Correction,
    JoinChunk,
    KeepAside,
    SetAside,
    SettleConflict,
    SplitChunk,
)
from ..materials import Materials
from ..passage import Passage
from .places import Place, PlaceFinder, likeness, words_of
from .quotes import Quoter, all_evidence, fingerprint

GROWN = 1.5  # a passage this much longer says things that the operator's wording leaves out
REWORDED = "your wording stands for it"


class Placed(NamedTuple):
    """A correction, and where its words now are: nowhere, or in one place."""

    correction: Correction
    places: tuple[Place, ...] | None  # None if it has no anchor, as when written by hand

    def may_be_in(self, file: str) -> bool:
        return self.places is None or any(place.source == file for place in self.places)


class Lineage:
    def __init__(
        self,
        documents: Iterable[Document],
        anchors: Anchors,
        corrections: Sequence[Correction],
        earlier: Materials | None = None,
    ) -> None:
        """`earlier` is the last reading of the sources."""
        texts = {document.name: document.original for document in documents}
        self.anchors = anchors
        self.finder = PlaceFinder(texts, anchors.renamed, all_evidence(earlier) if earlier else [])
        # What is set aside must not come back with a copy of its source.
        banned = {c.chunk for c in corrections if isinstance(c, SetAside)}
        self._found = {
            name: self._find(anchor, name in banned) for name, anchor in anchors.by_id.items()
        }
        self._passages: dict[str, list[list[Passage]]] = {}  # by id, those of each quote
        self._in_order: dict[str, list[Passage]] = defaultdict(list)
        self._reach: dict[str, list[int]] = {}
        self._ids: dict[Passage, str] = {}

    def _find(self, anchor: Anchor, with_copies: bool) -> list[tuple[Quote, Place | None]]:
        found = [(quote, self.finder.find(quote)) for quote in anchor.quotes]
        if with_copies and found:
            sources = {place.source for _, place in found if place}
            copies = self.finder.copies(first := anchor.quotes[0])
            found += [(first, place) for place in copies if place.source not in sources]
        return found

    def placed(self, correction: SplitChunk | JoinChunk | KeepAside) -> Placed:
        if isinstance(correction, KeepAside):
            start = self.finder.only_start(correction.source, correction.quote)
            quote = Quote(source=correction.source, words=correction.quote, start=start)
            found = [(quote, self.finder.find(quote))]
        elif not (found := self._found.get(correction.chunk)):
            return Placed(correction, None)
        return Placed(correction, tuple(place for _, place in found if place)[:1])

    # Passages

    def name(self, passages: Sequence[Passage]) -> Mapping[Passage, str]:
        """The final id of each: an id that a decision names never comes to mean another one."""
        for passage in sorted(passages, key=lambda passage: _evidence(passage).start):
            self._in_order[_evidence(passage).source].append(passage)
        for source, own in self._in_order.items():
            self._reach[source] = list(accumulate((_evidence(p).end for p in own), max))
        kept: dict[Passage, str] = {}
        for name, found in self._found.items():
            anchor = self.anchors.by_id[name]
            self._passages[name] = each = [self._at(place, q, anchor) for q, place in found]
            for passage in each[0] if each and len(each[0]) == 1 else ():
                if fingerprint(_evidence(passage).quote) == anchor.fingerprint:
                    kept.setdefault(passage, name)
        times = Counter[str]()
        for passage in passages:
            stem, name = passage.chunk.id.partition("-")[0], kept.get(passage)
            while name is None or (passage not in kept and self._found.get(name)):
                times[stem] += 1
                name = stem if times[stem] == 1 else f"{stem}-{times[stem]}"
            self._ids[passage] = name
        return self._ids

    def at(self, place: Place | None) -> list[Passage]:
        if place is None or place.source not in self._reach:
            return []
        own, found = self._in_order[place.source], []
        for at in range(bisect_left(self._reach[place.source], place.start), len(own)):
            if _evidence(own[at]).start >= place.end:
                break
            found += [own[at]] if place.meets(_evidence(own[at])) else []
        return found

    def _at(self, place: Place | None, quote: Quote, anchor: Anchor) -> list[Passage]:
        found = self.at(place)
        if not (quote.shared and found):
            return found
        said = words_of(anchor.statement)
        return [max(found, key=lambda passage: likeness(said, words_of(passage.sentence.text)))]

    def heirs(self, name: str, first_witness: bool = False) -> list[str]:
        if not self._found.get(name):
            return [name]
        witnesses = [passages for passages in self._passages[name] if passages]
        chosen = witnesses[:1] if first_witness else witnesses
        return list(dict.fromkeys(self._ids[passage] for own in chosen for passage in own))

    # Corrections

    def restated(self, correction: Correction) -> list[Correction]:
        """The same correction, of the passages as they are now named."""

        def of(names: Iterable[str], field: str) -> list[Correction]:
            return [correction.model_copy(update={field: name}) for name in names]

        match correction:
            case CorrectChunk(statement=None):
                return of(self.heirs(correction.chunk, first_witness=True), "chunk")
            case CorrectChunk():
                heirs = self.heirs(correction.chunk, first_witness=True)
                rest = [SetAside(chunk=name, reason=REWORDED) for name in heirs[1:]]
                return [] if self._has_grown(correction.chunk) else [*of(heirs[:1], "chunk"), *rest]
            case SetAside() | SplitChunk() | JoinChunk():
                return of(self.heirs(correction.chunk), "chunk")
            case SettleConflict():
                return of(self.heirs(correction.chosen), "chosen")
            case AddConflict():
                names = [name for old in correction.chunks for name in self.heirs(old)[:1]]
                is_whole = len(set(names)) == len(set(correction.chunks))
                return [correction.model_copy(update={"chunks": names})] if is_whole else []
        return [correction]

    def _has_grown(self, name: str) -> bool:
        for (_, place), passages in zip(
            self._found.get(name, ()), self._passages.get(name, ()), strict=True
        ):
            if place and passages:
                size = sum(len(words_of(_evidence(passage).quote)) for passage in passages)
                return size > GROWN * len(words_of(self.finder.text(place)))
        return False

    # For the next reading

    def followed(self, materials: Materials) -> Anchors:
        """The anchors where they now are, with the chunks that stand for each."""
        quoter = Quoter(all_evidence(materials))
        holders = {id(evidence): c.id for c in materials.chunks for evidence in c.evidence}
        by_id = {}
        for name, anchor in self.anchors.by_id.items():
            if not (found := self._found[name]):
                by_id[name] = anchor
                continue
            passages = [passage for own in self._passages[name] for passage in own]
            held = (holders.get(id(_evidence(passage))) for passage in passages)
            heirs = list(dict.fromkeys(filter(None, held)))
            quotes = [self._requoted(quote, place, quoter) for quote, place in found]
            changes = {"quotes": quotes, "heirs": None if heirs == [name] else heirs}
            by_id[name] = anchor.model_copy(update=changes)
        return self.anchors.model_copy(update={"by_id": by_id})

    def _requoted(self, quote: Quote, place: Place | None, quoter: Quoter) -> Quote:
        if place is None:
            return quote  # it may come back
        start, end, words = place.start, place.end, self.finder.text(place)
        for evidence in map(_evidence, self.at(place)):
            if words_of(evidence.quote) == words_of(words):  # with its stop and quotation marks
                start, end, words = evidence.start, evidence.end, evidence.quote
        evidence = Evidence(source=place.source, start=start, end=end, quote=words)
        return quoter.quote(evidence, quote.shared)


def _evidence(passage: Passage) -> Evidence:
    return passage.chunk.evidence[0]
