"""Containers that are the stages of one person's life, cut at its own milestones."""

from collections import defaultdict
from dataclasses import replace
from itertools import accumulate

from ...language.analysis import ParsedSentence, analyse
from ...language.concepts import concepts, of_tokens
from ...language.lexicon import language
from ...language.moment import Moment
from ...sources.chunk import Chunk
from ...sources.materials import Actor, Materials
from . import periods
from .strands import Strand, cut, rejoin, words_in
from .subjects import Branch

DECADE = 10
GROWN, OLD = 16, 65  # years of age
LONG_STAGE = 1200  # words; a longer one is divided by its dates
STAGES = ("origins", "childhood", "youth", "family", "middle", "later", "death", "remembered")


def by_stage(strands: list[Strand], materials: Materials) -> list[Branch]:
    """`strands` are in order of time. With nobody's life to tell, they are cut as periods."""
    person = materials.protagonist
    if person is None or not any(strand.time for strand in strands):
        return periods.divide(strands, "period", language(materials.identity.language))
    return _Life(person, strands, materials).branches()


class _Life:
    def __init__(self, person: Actor, strands: list[Strand], materials: Materials) -> None:
        self.person, self.language = person, language(materials.identity.language)
        self.lexicon = concepts(self.language)
        self.spouses = {r.actor for r in person.relatives if r.kind == "spouse"}
        self.household = self.spouses | {r.actor for r in person.relatives if r.kind == "child"}
        self.concepts = {
            chunk.id: _affirmed(analyse(chunk.statement, self.language))
            for strand in strands
            for chunk in strand.chunks
        }
        self.birth = self._milestone(strands, self.lexicon.birth, 0)
        self.death = self._milestone(strands, self.lexicon.death, -1)
        if self.death and self._deeds_after(self.death, strands) > 1:
            self.death = None  # a fall, or someone else's
        self.retirement = self._milestone(strands, self.lexicon.retirement, -1)
        self.wedding = self._wedding(strands)
        placed = [part for strand in strands for part in self._placed(strand, materials)]
        self.strands = sorted(placed, key=lambda s: (not s.time, s.time and s.time.first))

    def branches(self) -> list[Branch]:
        stages: dict[str, list[Strand]] = defaultdict(list)
        for strand in self.strands:
            stages[self._stage(strand)].append(strand)
        adult = stages["middle"]
        start, end = self._family_years(adult)
        if end:
            stages |= {"youth": adult[:start], "family": adult[start:end], "middle": adult[end:]}
        return [self._branch(name, stages[name]) for name in STAGES if stages[name]]

    def _tells(self, chunk: Chunk, wanted: frozenset[str]) -> bool:
        return not wanted.isdisjoint(self.concepts[chunk.id])

    def _milestone(self, strands: list[Strand], wanted: frozenset[str], at: int) -> Moment | None:
        """When it happened to them. One who is only "she" in a sentence may be the subject."""
        told = [
            chunk
            for strand in strands
            for chunk in strand.chunks
            if chunk.is_dated and self._tells(chunk, wanted)
        ]
        own = [chunk for chunk in told if chunk.matter.subject == self.person.id]
        own = own or [c for c in told if not c.matter.subject and set(c.actors) <= {self.person.id}]
        moments = sorted(filter(None, (chunk.moment for chunk in own)), key=lambda m: m.first)
        return moments[at] if moments else None

    def _deeds_after(self, moment: Moment, strands: list[Strand]) -> int:
        chunks = (c for strand in strands for c in strand.chunks if c.dating.time_basis == "stated")
        own = (c.moment for c in chunks if c.matter.subject == self.person.id)
        return sum(time is not None and time.year > moment.year + 1 for time in own)

    def _placed(self, strand: Strand, materials: Materials) -> list[Strand]:
        """What they were like belongs to no one year."""
        parts = cut(strand, materials)
        portrait = [part for part in parts if all(map(self._portrays, part.chunks))]
        grown = {part: time for part in parts if (time := self._after_infancy(part))}
        rest = _by_decade([part for part in parts if part not in portrait and part not in grown])
        return [
            *(replace(part, time=self._time(part)) for part in rest),
            *(replace(part, time=time) for part, time in grown.items()),
            *(replace(part, time=None) for part in rejoin(portrait)),
        ]

    def _after_infancy(self, part: Strand) -> Moment | None:
        """A deed of theirs has only borrowed the year of their birth, and belongs later."""
        first, born = part.chunks[0], self.birth
        if not (born and part.time and part.time.first[0] == born.first[0]):
            return None
        theirs = first.matter.subject == self.person.id and first.type == "event"
        if not theirs or any(c.is_dated or self._tells(c, self.lexicon.birth) for c in part.chunks):
            return None
        at_work = any(self._tells(chunk, self.lexicon.work) for chunk in part.chunks)
        return Moment(born.first[0] + (GROWN if at_work else 1))

    def _portrays(self, chunk: Chunk) -> bool:
        timeless = chunk.time is None and chunk.type in {"state", "data", "interpretation"}
        return timeless and chunk.matter.subject == self.person.id

    def _time(self, strand: Strand) -> Moment | None:
        """A memory stands where it happened, and a spouse's birth after the wedding."""
        dated = next((chunk for chunk in strand.chunks if chunk.is_dated), None)
        if (
            dated
            and dated.matter.subject in self.spouses
            and self._tells(dated, self.lexicon.birth)
        ):
            return self.wedding or strand.time
        if self.death and strand.time and strand.time.first[0] > self.death.last[0]:
            return dated.moment if dated and dated.dating.time_basis != "stamp" else None
        return strand.time

    def _wedding(self, strands: list[Strand]) -> Moment | None:
        theirs = (s for s in strands if any(self._is_the_wedding(chunk) for chunk in s.chunks))
        time = next((strand.time for strand in theirs), None)
        return time and replace(time, month=12, day=31)  # after all that is told of it

    def _is_the_wedding(self, chunk: Chunk) -> bool:
        theirs = not self.spouses.isdisjoint(chunk.actors) or chunk.matter.subject == self.person.id
        return theirs and self._tells(chunk, self.lexicon.marriage)

    def _stage(self, strand: Strand) -> str:
        if strand.time is None:
            return "remembered"
        year, born = strand.time.first[0], self.birth and self.birth.first[0]
        if self.death and year > self.death.last[0]:
            return "remembered"
        if self.death and strand.time.last >= self.death.first and year >= self.death.first[0]:
            return "death"
        if born is not None and year < born + GROWN:
            return "origins" if year <= born else "childhood"
        old = self.retirement.first[0] if self.retirement else born and born + OLD
        return "later" if old and year >= old else "middle"

    def _family_years(self, adult: list[Strand]) -> tuple[int, int]:
        """The run around the wedding in which the household most outweighs all else."""
        weddings = (n for n, s in enumerate(adult) if any(map(self._is_the_wedding, s.chunks)))
        if (wedding := next(weddings, None)) is None:
            return 0, 0
        total = list(accumulate((sum(map(self._homely, s.chunks)) for s in adult), initial=0.0))
        years = [strand.time and strand.time.first[0] for strand in adult]
        cuts = [0, *(n for n in range(1, len(adult)) if years[n] != years[n - 1]), len(adult)]
        start = min((n for n in cuts if n <= wedding), key=total.__getitem__)
        return start, max((n for n in cuts if n > wedding), key=total.__getitem__)

    def _homely(self, chunk: Chunk) -> float:
        if self._tells(chunk, self.lexicon.work):
            return -1
        at_home = self._tells(chunk, self.lexicon.marriage | self.lexicon.birth)
        at_home |= chunk.matter.subject in self.household or not self.spouses.isdisjoint(
            chunk.actors
        )
        return 1 if at_home else -0.3

    def _branch(self, name: str, strands: list[Strand]) -> Branch:
        """A heading speaks of work or of children only if its part does."""
        chunks = [chunk for strand in strands for chunk in strand.chunks]
        children = self.household - self.spouses
        young = sum(
            self._tells(c, self.lexicon.children) or bool(children & {*c.actors}) for c in chunks
        )
        at_work = any(self._tells(chunk, self.lexicon.work) for chunk in chunks)
        titles = self.language.data("structure")["stages"][name]
        if name == "middle" and at_work and young >= max(2, len(chunks) / 5):
            fitting = 2
        else:
            fitting = min(bool(young) if name == "family" else at_work, len(titles) - 1)
        branch = Branch(name, titles[fitting], strands)
        if words_in(strands) > LONG_STAGE:
            parts = periods.divide(strands, "period", self.language, LONG_STAGE // 2)
            branch.strands, branch.parts = ([], parts) if len(parts) > 1 else (strands, [])
        return branch


def _by_decade(parts: list[Strand]) -> list[Strand]:
    """An obituary goes from a wedding to a medal forty years on, which is in another stage."""
    runs: list[list[Strand]] = []
    for part in parts:
        own = next((chunk.moment for chunk in part.chunks if chunk.is_dated), None)
        time = runs[-1][0].time if runs else None
        if own and time and own.year - time.year > DECADE and part.chunks[0].ties.joiner is None:
            runs.append([replace(part, time=own)])
        elif runs:
            runs[-1].append(part)
        else:
            runs.append([part])
    return [strand for run in runs for strand in rejoin(run)]


def _affirmed(sentence: ParsedSentence) -> set[str]:
    """Its concepts, but for those that it denies: "he never married" is no wedding."""
    denial = sentence.language.cue("negation")
    return {
        concept
        for token, concept in of_tokens(sentence).items()
        if not any(denial.fullmatch(child.text) for child in token.children)
    }
