"""Relations between chunks, their roles, and the episodes they form."""

from collections import defaultdict

from ..cartridge.settings import RelationType, SourceSettings
from ..files import digest
from .claims import Claim
from .matching import Index, Pair
from .materials import Chunk, Conflict, Relation

SHORT_RUN = 3  # undated chunks; a longer run is a subject of its own, not a remark on another
SHORT_EPISODE = 5  # chunks; longer tellings of one event stay apart, to be read one by one


class Linker:
    def __init__(self, claims: list[Claim], index: Index, settings: SourceSettings) -> None:
        self.claims, self.index, self.settings = claims, index, settings
        self.relations: list[Relation] = []
        self._chunks = {claim.passage.chunk.id: claim.passage.chunk for claim in claims}

    def add(self, source: Chunk, target: Chunk, kind: RelationType, subtype: str) -> None:
        if kind in self.settings.relations and source is not target:
            self.relations.append(
                Relation(source=source.id, target=target.id, type=kind, subtype=subtype)
            )

    def link_stated(self) -> None:
        """Only what a connective in the source says: no cause is ever inferred."""
        for claim in self.claims:
            chunk, sentence = claim.passage.chunk, claim.passage.sentence
            if not (before := self._chunks.get(chunk.follows or "")):
                continue
            opening = {
                name
                for name in ("effect", "example", "explanation", "same_time")
                if any(match.start() < 15 for match in sentence.cues(name))
            }
            lead = (chunk.joiner or "").strip(",; ") or sentence.tokens[0].lower
            counted = claim.passage.own_date and claim.passage.own_date
            if "effect" in opening:
                self.add(before, chunk, "causal", "cause")
                chunk.depends_on = before.id
            elif "example" in opening:
                self.add(chunk, before, "explanatory", "exemplifies")
                chunk.depends_on = before.id
            elif "explanation" in opening:
                self.add(chunk, before, "explanatory", "explains")
                chunk.depends_on = before.id
            elif lead in sentence.language.words("contrastive"):
                self.add(chunk, before, "contrastive", "contrast")
            elif "same_time" in opening:
                self.add(chunk, before, "temporal", "during")
            elif counted and counted.offset and not counted.deictic:
                self.add(chunk, before, "temporal", "after" if counted.offset > 0 else "before")

    def link_tellings(self, same: list[Pair], conflicts: list[Conflict]) -> None:
        for pair in same:
            self.add(pair.b.passage.chunk, pair.a.passage.chunk, "parallel", "parallel")
        for conflict in conflicts:
            first, *others = (self._chunks[version.chunk] for version in conflict.values)
            for other in others if conflict.status != "dismissed" else ():
                self.add(other, first, "contrastive", "contradiction")

    def episodes(self, pairs: list[Pair], same: list[Pair]) -> list[Chunk]:
        """Aggregates: each source's runs of chunks, then the runs that tell one event."""
        runs = self._runs(pairs)
        for run in runs:
            for chunk in run:
                chunk.role = self._role(chunk, run)
        run_of = {chunk.id: number for number, run in enumerate(runs) for chunk in run}
        nodes = [self._aggregate(run, 1) if len(run) > 1 else run[0] for run in runs]
        groups = {number: [number] for number in range(len(runs))}
        for pair in same if self.settings.levels > 2 else ():
            a, b = (groups[run_of[claim.passage.chunk.id]] for claim in (pair.a, pair.b))
            times = [nodes[group[0]].moment for group in (a, b)]
            together = (
                times[0]
                and times[1]
                and times[0].overlaps(times[1])
                and times[0].hour is None is times[1].hour
            )
            if (
                a is not b
                and together
                and max(len(runs[n]) for n in a + b) <= SHORT_EPISODE
                and len(a + b) <= 4
            ):
                a += b
                groups.update(dict.fromkeys(b, a))
        events = [g for number, g in groups.items() if len(g) > 1 and g[0] == number]
        grouped = [self._aggregate([nodes[n] for n in group], 2) for group in events]
        return [node for node in nodes if node.children] + grouped

    def _runs(self, pairs: list[Pair]) -> list[list[Chunk]]:
        """A dated chunk with what its paragraph goes on to say, until the time or subject changes."""
        topic = self._topics(pairs)
        runs: list[list[Chunk]] = []
        terms: set[str] = set()
        loose: list[tuple[list[Chunk], Chunk]] = []
        for claim in self.claims:
            chunk = claim.passage.chunk
            run = runs[-1] if runs and runs[-1][-1].id == chunk.follows else None
            anchor = next((c.moment for c in run or () if c.moment), None)
            moved = bool(claim.firm and (not anchor or not _one_time(claim, run or [])))
            elsewhere = topic.get(chunk.id)
            strays = bool(
                elsewhere
                and not chunk.time
                and not chunk.depends_on
                and not chunk.joiner
                and not claim.terms & terms
            )
            strays = strays and (not run or bool(anchor) or any(run is r for r, _ in loose))
            if run and chunk.depends_on and not (moved and anchor and chunk.depends_on is None):
                run.append(chunk)
            elif run and not moved and not strays:
                run.append(chunk)
            else:
                runs.append([chunk])
                terms = set()
                if strays and elsewhere:
                    loose.append((runs[-1], elsewhere))
            terms |= claim.terms
        for run, about in loose:
            if len(run) <= SHORT_RUN:
                self.add(run[0], about, "explanatory", "explains")
        for run in runs:
            for before, chunk in zip(run, run[1:], strict=False):
                if chunk.type == "interpretation":
                    self.add(chunk, before, "explanatory", "explains")
        return runs

    def _topics(self, pairs: list[Pair]) -> dict[str, Chunk]:
        """For each undated chunk, the dated one it has most in common with."""
        best: dict[str, tuple[float, Chunk]] = defaultdict(lambda: (0, Chunk(id="")))
        for pair in pairs:
            for loose, dated in ((pair.a, pair.b), (pair.b, pair.a)):
                chunk, other = loose.passage.chunk, dated.passage.chunk
                if (
                    chunk.time
                    or not other.time
                    or chunk.id not in self._chunks
                    or other.id not in self._chunks
                ):
                    continue
                nouns = {t for act in loose.acts for t in act.parties} | loose.names
                score = self.index.weight(pair.shared) if pair.shared & nouns else 0
                if score > best[chunk.id][0] and (
                    pair.likeness >= 0.2 or pair.shared & loose.names
                ):
                    best[chunk.id] = (score, other)
        return {name: chunk for name, (score, chunk) in best.items() if score}

    def _role(self, chunk: Chunk, run: list[Chunk]) -> str:
        """A run's nucleus is its first chunk of a core type, and any that repeats the date."""
        core = [c for c in run if c.type in self.settings.core]
        nucleus = core[0] if core and core[0].time else None
        nucleus = nucleus or next((c for c in run if c.time), None) or (core[0] if core else None)
        dated_itself = chunk.time_basis in {"stated", "relative", "sentence", "operator"}
        if chunk is nucleus or (chunk.type in self.settings.core and dated_itself):
            return "core"
        return "context" if chunk.type in {"state", "definition"} else "support"

    def _aggregate(self, children: list[Chunk], level: int) -> Chunk:
        name = "E" + digest(str(level), children[0].id)[:8]
        dated = next((child for child in children if child.time), children[0])
        episode = Chunk(
            id=name,
            type="episode",
            level=level,
            children=[child.id for child in children],
            time=dated.time,
            time_basis=dated.time_basis,
            actors=list(dict.fromkeys(actor for child in children for actor in child.actors)),
            place=next((child.place for child in children if child.place), None),
            role="context",
            statement=dated.statement,
        )
        for child in children:
            self.add(episode, child, "aggregation", "contains")
            self.add(child, episode, "aggregation", "part_of")
        return episode


def _one_time(claim: Claim, run: list[Chunk]) -> bool:
    last = next((chunk.moment for chunk in reversed(run) if chunk.moment), None)
    return bool(claim.firm and last and claim.firm.cut("day") == last.cut("day"))
