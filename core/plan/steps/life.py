"""Containers that are the stages of one person's life, cut at its own milestones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, groupby

from ...language.analysis import ParsedSentence, analyse
from ...language.concepts import concepts, of_tokens
from ...language.lexicon import language
from ...language.moment import Instant, Moment
from ...language.structure_words import pattern
from ...sources.chunk import Chunk
from ...sources.materials import Actor, Materials
from . import periods
from .strands import Strand, cut, rejoin, words_in
from .subjects import Branch

GROWN, OLD = 16, 65  # years of age
LONG_STAGE = 1200  # words; a longer one is divided by its dates
Place = Moment | str  # a time, or the stage for what has none that can be trusted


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
        self.materials, self.strands = materials, strands
        self._chunks = chunks = [chunk for strand in strands for chunk in strand.chunks]
        self.birth = min(self._when(filter(self._is_born, chunks)), key=_first, default=None)
        self._of_birth = {chunk.source for chunk in chunks if self._is_born(chunk)}
        self._mourning = {chunk.id for chunk in self._mourned()}
        self.death = max(self._when(filter(self._dies, chunks)), key=_first, default=None)
        if self.death and self._deeds_after(self.death, strands) > 1:
            self.death = None  # a fall, or someone else's
        retires = (chunk for chunk in chunks if self._tells(chunk, self.lexicon.retirement))
        self.retirement = max(self._when(retires), key=_first, default=None)
        self.wedding = self._wedding(strands)

    def branches(self) -> list[Branch]:
        stages: dict[str, list[Strand]] = defaultdict(list)
        undated: dict[str, list[Strand]] = defaultdict(list)
        placed = [pair for strand in self.strands for pair in self._placed(strand)]
        for place, strand in placed:
            if isinstance(place, str):
                undated[place].append(replace(strand, time=None))
            else:
                stages[self._stage(place)].append(replace(strand, time=place))
        for strands in stages.values():
            strands.sort(key=lambda strand: strand.time.first if strand.time else ())
        adult = stages["middle"]
        start, end = self._family_years(adult)
        if end:
            stages |= {"youth": adult[:start], "family": adult[start:end], "middle": adult[end:]}
        else:
            undated["middle"] += undated.pop("family", [])
        for name, strands in undated.items():
            is_an_end = name in {"origins", "death"}  # a few lines, which share a paragraph
            last = stages[name][-1].time if stages[name] and is_an_end else None
            stages[name] += [replace(strand, time=last) for strand in strands]
        # Nobody is mourned before they have died.
        stages["death"].sort(key=lambda s: (s.time and s.time.first, not self._dies(s.chunks[0])))
        in_order = self.language.data("structure")["stages"]
        return [self._branch(name, stages[name]) for name in in_order if stages[name]]

    def _tells(self, chunk: Chunk, wanted: frozenset[str]) -> bool:
        return not wanted.isdisjoint(self.concepts[chunk.id])

    def _says(self, chunk: Chunk, name: str) -> bool:
        return bool(pattern(name, self.language).search(chunk.statement))

    def _is_born(self, chunk: Chunk) -> bool:
        return self._tells(chunk, self.lexicon.birth)

    def _dies(self, chunk: Chunk) -> bool:
        return self._tells(chunk, self.lexicon.death) or self._says(chunk, "dies")

    def _mourned(self) -> Iterator[Chunk]:
        """Their funeral and those they leave: in a source of their death, and after no other."""
        told = [chunk for chunk in self.materials.chunks if chunk.id in self.concepts]
        deaths = (chunk for chunk in told if self._dies(chunk) and self._is_theirs(chunk))
        is_theirs = {evidence.source: True for chunk in deaths for evidence in chunk.evidence}
        for chunk in told:
            if self._dies(chunk):
                is_theirs[chunk.source] = self._is_theirs(chunk)
            elif is_theirs.get(chunk.source) and self._tells_of_mourning(chunk):
                yield chunk

    def _tells_of_mourning(self, chunk: Chunk) -> bool:
        is_buried = self._tells(chunk, self.lexicon.burial) and not self._names_another(chunk)
        return is_buried or self._says(chunk, "mourning")

    def _is_theirs(self, chunk: Chunk) -> bool:
        """One who is only "she" in a sentence may be the subject."""
        if chunk.matter.subject:
            return chunk.matter.subject == self.person.id
        return not self._names_another(chunk)

    def _names_another(self, chunk: Chunk) -> bool:
        named = (self.materials.actor.get(name) for name in chunk.actors if name != self.person.id)
        return any(actor and actor.type == "person" for actor in named)

    def _when(self, told: Iterable[Chunk]) -> list[Moment]:
        """When it happened to them."""
        return [c.moment for c in told if c.moment and c.is_dated and self._is_theirs(c)]

    def _deeds_after(self, moment: Moment, strands: list[Strand]) -> int:
        chunks = (c for strand in strands for c in strand.chunks if c.dating.time_basis == "stated")
        own = (c.moment for c in chunks if c.matter.subject == self.person.id)
        return sum(time is not None and time.year > moment.year + 1 for time in own)

    def _placed(self, strand: Strand) -> Iterator[tuple[Place, Strand]]:
        """A part goes to its own date, and takes along the undated ones that follow it.

        An obituary goes from a wedding to a medal forty years on, which is in another stage.
        """
        places: dict[Strand, Place] = {}
        retold: dict[int, Place] = {}  # by event
        time = strand.time
        for part in cut(strand, self.materials):
            own, first = self._own_time(part), part.chunks[0]
            stays = first.ties.joiner is not None or first.ties.woven
            if own and not (time and (stays or abs(own.year - time.year) <= 1)):
                time = own
            found = (self.materials.event_of.get(chunk.id) for chunk in part.chunks)
            events = [event for event in found if event is not None]
            place = time if own and time else self._undated(part, time)
            if first.ties.joiner is not None and not own and place not in ("origins", "death"):
                place = next(reversed(places.values()), place)  # with the rest of its sentence
            places[part] = next((retold[event] for event in events if event in retold), place)
            retold |= dict.fromkeys(events, places[part])
        for place, run in groupby(places, key=places.__getitem__):
            yield place, rejoin(list(run))[0]

    def _own_time(self, part: Strand) -> Moment | None:
        """A memory stands where it happened, and a spouse's birth after the wedding."""
        dated = next((chunk for chunk in part.chunks if chunk.is_dated), None)
        if dated is None or dated.moment is None:
            return None
        if dated.matter.subject in self.spouses and self._is_born(dated):
            return self.wedding or dated.moment
        return dated.moment

    def _undated(self, part: Strand, borrowed: Moment | None) -> Place:
        """Its neighbour's time will do, unless that is one of the ends of the life."""
        first = part.chunks[0]
        if first.id in self._mourning or (self._is_theirs(first) and self._says(first, "dies")):
            return "death"
        if first.matter.subject == self.person.id and self._is_born(first):
            return "origins"
        at_work = any(self._tells(chunk, self.lexicon.work) for chunk in part.chunks)
        stage = self._stage(borrowed) if borrowed else "remembered"
        if borrowed and stage == "origins":
            is_a_deed = at_work or (first.type == "event" and first.source not in self._of_birth)
            is_grown = is_a_deed and first.matter.subject == self.person.id
            return Moment(borrowed.year + GROWN) if is_grown else borrowed
        is_of_the_end = first.type == "data" or self._tells(first, self.lexicon.burial)
        if borrowed and stage == "death" and is_of_the_end:
            return borrowed  # their age, what they left, or who buried them
        is_timeless = first.time is None and first.type != "event"
        portrays = is_timeless and first.matter.subject == self.person.id
        if borrowed and stage not in {"death", "afterwards"} and not portrays:
            return borrowed
        if at_work and self._is_theirs(first):
            return "middle"
        return "family" if first.matter.subject in self.household else "remembered"

    def _wedding(self, strands: list[Strand]) -> Moment | None:
        theirs = (s for s in strands if any(self._is_the_wedding(chunk) for chunk in s.chunks))
        time = next((strand.time for strand in theirs), None)
        return time and replace(time, month=12, day=31)  # after all that is told of it

    def _is_the_wedding(self, chunk: Chunk) -> bool:
        theirs = not self.spouses.isdisjoint(chunk.actors) or chunk.matter.subject == self.person.id
        return theirs and self._tells(chunk, self.lexicon.marriage)

    def _stage(self, time: Moment) -> str:
        year, born = time.first[0], self.birth and self.birth.first[0]
        if self.death and year > self.death.last[0]:
            return "afterwards"
        if self.death and time.last >= self.death.first and year >= self.death.first[0]:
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
        young = any(self._tells(c, self.lexicon.children) or children & {*c.actors} for c in chunks)
        at_work = any(self._tells(chunk, self.lexicon.work) for chunk in chunks)
        titles = self.language.data("structure")["stages"][name]
        if name == "remembered":  # the living are not
            fitting = any(self._dies(c) and self._is_theirs(c) for c in self._chunks)
        else:
            fitting = min(young if name == "family" else at_work, len(titles) - 1)
        branch = Branch(name, titles[fitting], strands)
        if words_in(strands) > LONG_STAGE:
            parts = periods.divide(strands, "period", self.language, LONG_STAGE // 2)
            branch.strands, branch.parts = ([], parts) if len(parts) > 1 else (strands, [])
        return branch


def _first(moment: Moment) -> Instant:
    return moment.first


def _affirmed(sentence: ParsedSentence) -> set[str]:
    """Its concepts, but for those that it denies: "he never married" is no wedding."""
    denial = sentence.language.cue("negation")
    return {
        concept
        for token, concept in of_tokens(sentence).items()
        if not any(denial.fullmatch(child.text) for child in token.children)
    }
