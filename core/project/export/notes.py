"""Where a text's notes fall, and what each of them says."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, groupby
from pathlib import Path

from ...compose.quotations import enclose
from ...ingest.document import Evidence
from ...language.lexicon import language
from ...language.moment import Moment, from_edtf
from ...language.phrasebook import date_name, series, zoned_clock
from ...sources.materials import Materials
from ...sources.privacy.rules import wording
from ...text import Sentence, Text
from ..layout import Inline, Line, label, plain
from ..storage.document import Grouping
from .citations import evidence_of, overruling
from .citeproc import Cluster, Item, worded

_LISTED_HOURS = 3


@dataclass
class PlacedNote:
    """It stands after `sentence`, and may speak for some before it."""

    sentence: Sentence
    evidence: list[Evidence]
    remark: str = ""


def notes_of(text: Text, materials: Materials, grouping: Grouping) -> list[PlacedNote]:
    """In reading order. A sentence with something to remark on has a note to itself."""
    words, notes = language(materials.identity.language), list[PlacedNote]()

    def own(sentence: Sentence) -> PlacedNote:
        told = [] if sentence.aid else sentence.chunks
        stated = wording("statement", words) if sentence.stated else ""
        remarks = filter(None, [overruling(told, materials), sentence.footnote or stated])
        return PlacedNote(sentence, evidence_of(told, materials), " ".join(remarks))

    for form, paragraphs in (block for section in text.sections for block in section.blocks()):
        for group in paragraphs if form == "prose" else [list(chain(*paragraphs))]:
            single = [note for note in map(own, group) if note.evidence or note.remark]
            if grouping == "quoted":
                notes += single
            elif grouping == "paragraph" and form == "prose":
                notes += _by_paragraph(single)
            elif grouping == "paragraph" and form == "table":
                notes += _at_first_sight(single)
            else:
                notes += _by_run(single)
    return notes


def _joined(notes: list[PlacedNote]) -> PlacedNote:
    return PlacedNote(
        notes[-1].sentence, [evidence for note in notes for evidence in note.evidence]
    )


def _by_paragraph(notes: list[PlacedNote]) -> list[PlacedNote]:
    usual = [note for note in notes if not note.remark]
    return [n if n.remark else _joined(usual) for n in notes if n.remark or n is usual[-1]]


def _by_run(notes: list[PlacedNote]) -> Iterator[PlacedNote]:
    """A run of sentences rests on the same sources."""
    for _, found in groupby(notes, lambda n: id(n) if n.remark else {e.source for e in n.evidence}):
        run = list(found)
        yield run[0] if run[0].remark else _joined(run)


def _at_first_sight(notes: list[PlacedNote]) -> Iterator[PlacedNote]:
    """A table names each row's source, which needs citing only once."""
    seen: set[str] = set()
    for note in notes:
        sources = {evidence.source for evidence in note.evidence}
        if note.remark or sources - seen:
            yield note
        seen |= sources


def cited(
    notes: list[PlacedNote],
    items: dict[str, Item],
    materials: Materials,
    style: Path | None,
    quoting: bool,
) -> tuple[dict[int, Line], list[Line]]:
    """By its `id()`, each noted sentence with its marks; and the list of sources."""
    words = language(materials.identity.language)
    places = _Places(materials)
    clusters = [_cluster(note.evidence, items, places) for note in notes]
    found = worded(clusters, list(items.values()), style, words)
    noted = {}
    for note, citation in zip(notes, found.citations, strict=True):
        quotes = (enclose(plain(e.quote), words) for e in note.evidence if quoting)
        foot = citation if found.in_notes else []
        if remark := plain(" ".join([*quotes, note.remark])):
            foot = [*foot, Inline((" " if foot else "") + remark)]
        line = _with_citation(note.sentence, [] if found.in_notes else citation)
        noted[id(note.sentence)] = line + ([Inline(note=foot)] if foot else [])
    return noted, list(found.sources.values())


class _Places:
    """Where in its source each passage is: the page, the minute of a recording, or its stamp."""

    def __init__(self, materials: Materials) -> None:
        self._words = language(materials.identity.language)
        chunks = [chunk for chunk in materials.chunks if chunk.evidence]
        self._paged = {e.source for chunk in chunks for e in chunk.evidence if (e.page or 0) > 1}
        self._stamps: dict[str, dict[int, Moment]] = defaultdict(dict)
        for chunk in (
            c for c in chunks if c.dating.reported and c.phrasing.form in {"message", "entry"}
        ):
            if (stamp := from_edtf(chunk.dating.reported or "")).hour is not None:
                self._stamps[chunk.source][chunk.evidence[0].start] = stamp

    def suffix(self, evidence: list[Evidence], item: Item) -> str:
        """Braces hold what the style treats as a locator; empty ones say that there is none."""
        pages = _ranges(sorted({e.page for e in evidence if e.page and e.source in self._paged}))
        if pages and "page" not in item:
            return f", {{p. {pages}}}"
        times = ", ".join(dict.fromkeys(e.time for e in evidence if e.time))
        # An offprint's pages are not the journal's.
        place = (
            label("file_page", self._words, pages=pages)
            if pages
            else times or self._stamped(evidence)
        )
        return place and f"{{}}, {place}"

    def _stamped(self, evidence: list[Evidence]) -> str:
        """None if any passage lacks its stamp, since the rest would seem to be all."""
        stamps = self._stamps[evidence[0].source]
        if not all(e.start in stamps for e in evidence):
            return ""
        found = sorted({stamps[e.start] for e in evidence}, key=lambda stamp: stamp.first)
        days = []
        for day, same in groupby(found, lambda stamp: stamp.cut("day")):
            hours = list(dict.fromkeys(map(zoned_clock, same)))
            listed = f"{hours[0]}–{hours[-1]}" if len(hours) > _LISTED_HOURS else ", ".join(hours)
            days.append(f"{date_name(day, self._words)}, {listed}")
        return series(days, self._words)


def _cluster(evidence: list[Evidence], items: dict[str, Item], places: _Places) -> Cluster:
    by_file: dict[str, list[Evidence]] = defaultdict(list)
    for each in evidence:
        by_file[each.source].append(each)
    return {items[file]["id"]: places.suffix(own, items[file]) for file, own in by_file.items()}


def _ranges(pages: list[int]) -> str:
    runs = ([p for _, p in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _with_citation(sentence: Sentence, citation: Line) -> Line:
    """One in brackets goes before the full stop, and a raised number after it."""
    text = plain(sentence.text)
    is_raised = all("raised" in run.marks for run in citation)
    stop = "." if text.endswith(".") and not (is_raised or text.endswith("..")) else ""
    runs = citation if is_raised else [Inline(" "), *citation]
    marked = [replace(run, marks=(*run.marks, "cited")) for run in runs]
    line = [Inline(text.removesuffix(stop), sentence=sentence), *marked]
    return [*line, Inline(stop)] if stop else line
