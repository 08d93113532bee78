"""Steps 4 and 5 of planning: put the strands in order, and cut them into containers."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from ...cartridge.settings import Containers, Sequence, StructureSettings
from ...language.dates import find_dates
from ...language.lexicon import language
from ...language.moment import Instant, from_edtf
from ...language.phrasebook import capital, date_name, phrase
from ...language.structure_words import caption
from ...sources.materials import Materials
from ..importance import Ranking
from ..measures.shape import alphabetical
from . import periods
from .headwords import by_headword
from .lengths import sized
from .life import by_stage
from .outline import by_outline
from .strands import Strand, defines, generality, words_in
from .subjects import Branch, by_theme, told_apart

HEADED = 250  # words, below which themes need no headings
_OF_TIME = {"chronological", "reverse", "flashback"}


class Arranger:
    def __init__(self, materials: Materials, settings: StructureSettings) -> None:
        self.materials, self.settings = materials, settings
        self.language = language(materials.identity.language)

    def arrange(self, strands: list[Strand], kind: Containers, sequence: Sequence) -> list[Branch]:
        """`strands` come in source order."""
        if not strands:
            return []
        if kind in {"year", "period", "day", "scene"}:
            in_time = self._in_order(
                strands, "reverse" if sequence == "reverse" else "chronological"
            )
            branches = periods.divide(in_time, kind, self.language, self.settings.part_words)
            if sequence not in _OF_TIME:
                position = {strand.chunks[0].id: n for n, strand in enumerate(strands)}
                for branch in branches:
                    branch.strands.sort(key=lambda strand: position[strand.chunks[0].id])
                    branch.strands = self._in_order(branch.strands, sequence)
        elif kind == "life":
            branches = by_stage(self._in_order(strands, "chronological"), self.materials)
        elif kind == "none":
            in_order = self._in_order(strands, sequence)
            branches = [periods.dated_branch(in_order, self.language)]
        else:
            branches = self._sorted(self._by_subject(strands, kind), sequence, kind)
            if kind == "theme" and self.settings.sections and _need_no_headings(branches):
                return [Branch("", "", self._in_order(strands, "source"))]
            if kind == "theme" and (words := self.settings.part_words):
                branches = sized(branches, words, self.materials)
                for branch in branches:
                    branch.strands = self._in_order(branch.strands, sequence, within=True)
        if sequence == "flashback":
            return _flash_back(branches, kind, Ranking(self.materials))
        return branches

    def _by_subject(self, strands: list[Strand], kind: Containers) -> list[Branch]:
        if kind == "headword":
            return by_headword(strands, self.materials)
        if kind == "theme":
            return by_theme(strands, self.materials, self.settings.depth)
        if kind == "outline":
            return by_outline(strands, self.materials, self.settings.outline)
        return self._by_source(strands)

    def _by_source(self, strands: list[Strand]) -> list[Branch]:
        """In the order they were written. One with no date stands at the last date it tells of."""
        files: dict[str, list[Strand]] = defaultdict(list)
        for strand in strands:
            files[strand.chunks[0].source].append(strand)
        unsourced = files.pop("", [])
        found: list[tuple[Instant, Branch]] = []
        for file, members in files.items():
            source = self.materials.source[file]
            title = caption("from_source", self.language, source=source.author or source.label)
            written = from_edtf(source.date) if source.date else None
            if written:
                title += f", {date_name(written.cut('day'), self.language)}"
            told = (strand.time.first for strand in members if strand.time)
            at = written.first if written else max(told, default=(9999, 1, 1, 0, 0))
            found.append((at, Branch(file, capital(title), members)))
        branches = told_apart([branch for _, branch in sorted(found, key=lambda item: item[0])])
        branches = branches or [Branch("", phrase("undated", self.language), [])]
        branches[-1].strands += unsourced
        return branches

    def _sorted(self, branches: list[Branch], sequence: Sequence, kind: Containers) -> list[Branch]:
        for branch in branches:
            branch.strands = self._in_order(branch.strands, sequence, within=True)
            branch.parts = self._sorted(branch.parts, sequence, kind)
        if kind == "outline" or (kind == "source" and sequence in {"source", "chronological"}):
            return branches
        keys: dict[str, Callable[[Branch], object]] = {
            "alphabetical": lambda b: alphabetical(b.title),
            "importance": lambda b: -max(strand.weight for strand in _all(b)),
            "source": lambda b: min(strand.origin for strand in _all(b)),
        }
        key = keys.get(sequence, lambda b: min((_when(s), s.origin) for s in _all(b)))
        in_order = sorted(branches, key=key, reverse=sequence == "reverse")  # pyright: ignore
        return sorted(in_order, key=lambda branch: branch.last)

    def _in_time(self, strand: Strand) -> tuple[tuple[bool, Instant], bool]:
        """What was "before 1886" stands before what was in that year."""
        dates = find_dates(strand.chunks[0].statement, self.language)
        return _when(strand), not (dates and all(date.link == "before" for date in dates))

    def _in_order(
        self, strands: list[Strand], sequence: Sequence, within: bool = False
    ) -> list[Strand]:
        """`within` an entry, the alphabet has done its work: definitions lead, then time."""
        if sequence == "source":
            return strands
        dated = sorted((strand for strand in strands if strand.time), key=self._in_time)
        undated = sorted(
            (s for s in strands if not s.time), key=lambda s: bool(s.chunks[0].evidence)
        )
        found = (dated[::-1] if sequence == "reverse" else dated) + undated
        if sequence == "argument":
            found = [replace(strand, weight=generality(strand.chunks)) for strand in found]
        if sequence in {"importance", "argument"}:
            found.sort(key=lambda strand: -strand.weight)
        elif sequence == "alphabetical" and within:
            # What gives no date of its own would seem to share that of the sentence before.
            found.sort(key=lambda s: (not _introduces(s), not _is_undated_event(s)))
            found.sort(key=lambda strand: not defines(strand.chunks[0], self.materials))
        elif sequence == "alphabetical":
            found.sort(key=lambda strand: alphabetical(strand.chunks[0].statement))
        return found


def _need_no_headings(branches: list[Branch]) -> bool:
    """Among fixed sections, one theme or a few lines, which no source gave a heading."""
    themes = [branch for branch in branches if branch.key]
    is_slight = len(themes) < 2 or sum(words_in(_all(branch)) for branch in branches) < HEADED
    return is_slight and not any(s.chunks[0].matter.headings for b in themes for s in _all(b))


def _introduces(strand: Strand) -> bool:
    """It is an undated state that opened a paragraph."""
    first = strand.chunks[0]
    opens = first.type == "state" and not (first.ties.follows or first.time or first.caveats.doubt)
    return opens and first.phrasing.form == "prose"


def _is_undated_event(strand: Strand) -> bool:
    first = strand.chunks[0]
    return first.type == "event" and not first.is_dated


def _all(branch: Branch) -> list[Strand]:
    return branch.strands + [strand for part in branch.parts for strand in _all(part)]


def _when(strand: Strand) -> tuple[bool, Instant]:
    return strand.time is None, strand.time.first if strand.time else (0, 0, 0, 0, 0)


def _flash_back(branches: list[Branch], kind: Containers, ranking: Ranking) -> list[Branch]:
    """Open with the most consequential of the later scenes. It must give its own date."""
    dated = [strand for branch in branches for strand in branch.strands if strand.time]
    later = [
        strand
        for strand in dated[len(dated) // 2 :]
        if strand.time and dated[0].time and strand.time.first > dated[0].time.last
    ]
    if not later:
        return branches

    def fitness(strand: Strand) -> tuple[bool, float]:
        first = strand.chunks[0]
        stands = first.phrasing.treatment == "statement" and first.dating.time_basis not in {
            None,
            "inherited",
        }
        if not stands or first.dating.recalls:
            return False, strand.weight
        return True, max(map(ranking.gravity, strand.chunks[:2]))

    opening = max(later, key=fitness)
    home = next(branch for branch in branches if opening in branch.strands)
    if kind not in {"scene", "none"}:
        return [home, *(branch for branch in branches if branch is not home)]
    home.strands.remove(opening)
    if kind == "none":
        home.strands.insert(0, opening)
        return branches
    return [Branch("opening", "", [opening]), *(branch for branch in branches if branch.strands)]
