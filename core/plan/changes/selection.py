"""Choose the chunks that a scope leaves room for."""

import heapq
import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice

from ...language.meanings import SURE
from ...language.moment import Moment, from_edtf
from ...language.segment import count_words
from ...language.structure_words import pattern
from ...sources.sections.cues import has_cue
from ..extent.echoes import Echoes
from ..extent.scope import Scope
from ..importance import Ranking
from ..model import Plan
from ..needs import reach
from .draft import PlanDraft
from .omissions import trimmed

Measure = Callable[[Plan], int]  # the words of its plain text
OUT_OF_PERIOD = "Out of scope: not within the dates chosen."
OFF_FOCUS = "Out of scope: not about the focus chosen."
NO_ROOM = "Out of scope: no room for it in the length chosen."

FRAME = 4  # words that a passage costs beyond its own, for a date or an attribution
CITING = 5  # words that name its source
STRETCHES = 8  # into which the story's dates are divided, so that each is heard of
CROWDING = 0.4  # how fast a stretch that is already heard of gives way to the others
CONTEXT = 0.15  # the relevance of a chunk whose unit speaks of the focus
NOON = 12
LAST_TRIES = 25


class Chooser:
    """`barred` chunks are left out already, each for its reason."""

    def __init__(
        self, draft: PlanDraft, ranking: Ranking, scope: Scope, barred: dict[str, str]
    ) -> None:
        self.draft, self.ranking, self.scope, self.barred = draft, ranking, scope, barred
        self.chunk = draft.materials.chunk
        self.units = [draft.units[name] for part in draft.containers for name in part.units]
        self.names = [name for unit in self.units for name in unit.chunks if name not in barred]
        self._placed, self._dating = set(self.names), self._dating_needs()
        self._cited = {name for unit in self.units for name in unit.cites}
        self.reasons: dict[str, str] = {}
        self.weight = dict.fromkeys(self.names, 1.0)
        if scope.since or scope.until:
            self._keep_to_period()
        if scope.about:
            self._keep_to_focus()

    def left_out(self, measure: Measure) -> dict[str, str]:
        """The reason for each chunk that is not told."""
        eligible = [name for name in self.names if name not in self.reasons]
        kept = self._with_needs([*self.draft.pinned, *eligible])
        if (words := self.scope.words) and self._length(kept, measure) > words:
            kept = self._within(words, eligible, measure)
        return self._all_but(kept)

    def _all_but(self, kept: Collection[str]) -> dict[str, str]:
        out = {name: self.reasons.get(name, NO_ROOM) for name in self.names if name not in kept}
        return self.barred | out

    def _length(self, kept: Collection[str], measure: Measure) -> int:
        return measure(trimmed(self.draft, self._all_but(kept)))

    def _with_needs(self, names: list[str]) -> set[str]:
        return self._placed.intersection(reach(names, self.draft.needs.direct, self._dating))

    def _dating_needs(self) -> dict[str, list[str]]:
        """Without the chunk that gives its date, another would seem to share an earlier one's."""
        found: dict[str, list[str]] = defaultdict(list)
        for part in self.draft.containers:
            headed, undated = from_edtf(part.time) if part.time else None, None
            for unit in map(self.draft.units.__getitem__, part.units):
                dated = None
                for chunk in map(self.chunk.__getitem__, unit.chunks):
                    if chunk.making.gap_reason == "missing_date":
                        undated = chunk.id
                    elif undated and not unit.time:
                        found[chunk.id].append(undated)
                    elif chunk.time and chunk.dating.time_basis != "inherited":
                        dated = chunk
                    elif dated and chunk.time and not (headed and headed.day):
                        found[chunk.id].append(dated.id)
        return found

    def _keep_to_period(self) -> None:
        start, end = self.scope.period(self.ranking.language)
        for name in self.names:
            moment = self._time(name)
            if not moment or (start and moment.last < start) or (end and moment.first > end):
                self.reasons[name] = OUT_OF_PERIOD

    def _keep_to_focus(self) -> None:
        """A length has room for the context of what is relevant. A focus alone takes the sequel."""
        relevance = self.ranking.relevance(self.scope.about)
        for unit in self.units:
            touched = bool(self.scope.words) and any(name in relevance for name in unit.chunks)
            for name in unit.chunks:
                if leaned_on := relevance.get(self.chunk[name].ties.depends_on or "", 0):
                    relevance.setdefault(name, leaned_on / 2 if leaned_on > CONTEXT else 0)
                self.weight[name] = relevance.get(name) or (CONTEXT if touched else 0)
                if not self.weight[name]:
                    self.reasons.setdefault(name, OFF_FOCUS)

    def _within(self, words: int, eligible: list[str], measure: Measure) -> set[str]:
        """The best that fit, going by the length of the real text and not by an estimate."""
        for thrift in (0.25, 4):  # the second only if the sections' best leave no room
            given = self._with_needs([*self.draft.pinned, *self._for_sections(eligible, thrift)])
            if self._length(given, measure) <= words:
                break
        landmarks = () if self.ranking.prominence.is_news else self._landmarks(eligible)
        picks, size = [self._with_needs([name]) for name in landmarks], 0
        best = self._best_first(eligible, given.union(*picks), words)
        while size < 2 * words and (pick := next(best, None)):
            picks.append(pick)
            size += self._cost(pick)

        def length(count: int) -> int:
            return self._length(given.union(*picks[:count]), measure)

        count = bisect_right(range(1, len(picks) + 1), words, key=length)
        kept, told = given.union(*picks[:count]), length(count)
        rest = (self._with_needs(list(pick)) for pick in chain(picks[count:], best))
        fitting = (pick for pick in rest if self._cost(pick - kept) <= 1.04 * words - told + FRAME)
        for pick in islice(fitting, LAST_TRIES):
            if told >= 0.97 * words:
                break
            if (longer := self._length(kept | pick, measure)) <= 1.02 * words:
                kept, told = kept | pick, longer
        return kept

    def _for_sections(self, eligible: list[str], thrift: float) -> list[str]:
        """No fixed section is emptied: each keeps what gives most for its words."""
        allowed, sections = set(eligible), defaultdict[str, list[str]](list)
        for part in (part for part in self.draft.containers if part.section):
            units = (self.draft.units[name] for name in part.units)
            held = (name for unit in units for name in unit.cites + unit.chunks)
            sections[part.section] += [name for name in held if name in allowed]
        return [
            max(names, key=lambda name: self._value(name) / self._whole_cost(name) ** thrift)
            for names in filter(None, sections.values())
        ]

    def _landmarks(self, eligible: list[str]) -> Iterator[str]:
        """The story's outcome, when it began, and how it ended."""
        words, consequence = self.ranking.language, self.ranking.consequence
        ending = pattern("ending", words, "scope")
        dating = [name for name in eligible if self.ranking.gives_a_date(self.chunk[name])]
        ends = [
            name
            for name in eligible
            if ending.search(self.chunk[name].statement)
            or has_cue(self.chunk[name], "recovery", words, SURE)
        ]
        days, room = self._days(eligible), (self.scope.words or 0) / 4
        gravest = heapq.nlargest(3, eligible, key=lambda n: self.weight[n] * consequence[n])
        yield from [name for name in gravest if self._whole_cost(name) <= 1.2 * room][:1]

        def earliness(name: str) -> tuple[float, int, float]:
            chunk = self.chunk[name]
            hour = chunk.moment.hour if chunk.moment else None
            hour = (chunk.dating.daypart or NOON) if hour is None else hour
            return -days.get(name, math.inf), -hour, self._value(name)

        if brief := [name for name in dating if self._whole_cost(name) <= 1.5 * room]:
            yield max(brief, key=earliness)
        # The last thing to end may be the inquiry, so the one before it is told too if it is short.
        ends.sort(key=lambda name: (days.get(name, -1), self._value(name)), reverse=True)
        brief = [name for name in ends if self._whole_cost(name) <= room]
        yield from brief[:1]
        yield from [name for name in brief[1:] if self._whole_cost(name) <= room / 4][:1]

    def _whole_cost(self, name: str) -> int:
        return self._cost(self._with_needs([name]))

    def _value(self, name: str) -> float:
        """What the structure chose for a lead or a summary counts double."""
        return self.ranking.worth[name] * self.weight[name] * (1 + (name in self._cited))

    def _cost(self, names: Collection[str]) -> int:
        chunks = [self.chunk[name] for name in names]
        cited = sum(c.phrasing.credited or c.phrasing.treatment == "quotation" for c in chunks)
        cited *= self.ranking.prominence.is_news  # in a story, a run of them shares one frame
        return FRAME + CITING * cited + sum(count_words(chunk.statement) for chunk in chunks)

    def _time(self, name: str) -> Moment | None:
        time = self.chunk[name].time or self.draft.units[self.draft.home[name]].time_of(name)
        return from_edtf(time) if time else None

    def _days(self, names: list[str]) -> dict[str, int]:
        """For each dated chunk, the rank of its day among the story's."""
        days = {name: moment.first[:3] for name in names if (moment := self._time(name))}
        rank = {day: number for number, day in enumerate(sorted(set(days.values())))}
        return {name: rank[day] for name, day in days.items()}

    def _stretches(self, eligible: list[str]) -> dict[str, int]:
        days, count = self._days(eligible), max(STRETCHES, (self.scope.words or 0) // 80)
        last = max(days.values(), default=0)
        return {name: day * count // (last + 1) for name, day in days.items()}

    def _best_first(self, eligible: list[str], kept: set[str], words: int) -> Iterator[set[str]]:
        """Passages by what they add for their length. What is said already adds less."""
        stretch = {} if self.ranking.prominence.is_news else self._stretches(eligible)
        heard = Counter(stretch.get(name) for name in kept)
        echoes = Echoes(self.ranking, self.names)
        echoes.tell(kept)

        def offer(name: str) -> tuple[float, set[str]]:
            pick = self._with_needs([name]) - kept
            if (cost := self._cost(pick)) > words:
                return 0, pick
            span = (1 + heard[stretch.get(name)]) ** -CROWDING if stretch else 1
            added = math.fsum(self._value(other) * echoes.news_in(other) for other in pick)
            return round(span * added / cost, 9), pick

        sequels: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for number, name in enumerate(eligible):
            sequels[self.chunk[name].ties.follows or ""].append((number, name))
        queue = [(-offer(name)[0], number, name) for number, name in enumerate(eligible)]
        heapq.heapify(queue)
        while queue:
            promised, number, name = heapq.heappop(queue)
            score, pick = offer(name)
            if not (pick and score):
                continue
            if score < -promised:  # it was rated before later picks: let it compete again
                heapq.heappush(queue, (-score, number, name))
                continue
            kept |= pick
            echoes.tell(pick)
            heard.update(stretch.get(other) for other in pick)
            for number, sequel in (item for other in pick for item in sequels[other]):
                heapq.heappush(queue, (-offer(sequel)[0], number, sequel))
            yield pick
