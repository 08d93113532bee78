"""Relations between chunks, their roles, and the episodes they form."""

from collections import defaultdict
from itertools import pairwise

from ..cartridge.settings import RelationType, SourceSettings
from ..files import digest
from ..language.concepts import concepts, of_tokens
from ..language.moment import Moment
from .chunk import Chunk
from .comparison.claims import Claim, RevisableClaim
from .comparison.pairs import Pair
from .materials import Conflict, Relation

SHORT_RUN = 3  # undated chunks; a longer run is a subject of its own, not a remark on another
ABOUT = 0.2  # likeness at which an undated remark is taken to be about a dated chunk
THE_CAUSE = 0.6  # share of a stated cause that another chunk must tell, to be it


class Linker:
    def __init__(self, claims: list[RevisableClaim], settings: SourceSettings) -> None:
        self.claims, self.settings = claims, settings
        self.relations: list[Relation] = []
        self._claims = {claim.passage.chunk.id: claim for claim in claims}

    def _chunk(self, name: str) -> Chunk:
        return self._claims[name].passage.chunk

    def _both_ways(self, pair: Pair) -> list[tuple[Claim, Claim]]:
        """Its claims as they now are. Empty if one has been folded into another."""
        a, b = map(self._claims.get, pair.ids)
        return [(a, b), (b, a)] if a and b else []

    def add(self, source: Chunk, target: Chunk, kind: RelationType, subtype: str) -> None:
        if kind in self.settings.relations and source.id != target.id:
            self.relations.append(
                Relation(source=source.id, target=target.id, type=kind, subtype=subtype)
            )

    def link_stated(self) -> None:
        """Only what a connective or a verb in the source says: no cause is ever inferred."""
        for claim in self.claims:
            chunk, sentence = claim.passage.chunk, claim.passage.sentence
            if not (earlier := self._claims.get(chunk.ties.follows or "")):
                continue
            before = earlier.passage.chunk
            opening = {
                name
                for name in ("effect", "example", "explanation", "same_time")
                if any(match.start() < 15 for match in sentence.cues(name))
            }
            lead = (chunk.ties.joiner or "").strip(",; ") or sentence.tokens[0].lower
            counted = claim.passage.own_date
            if "effect" in opening:
                self.add(before, chunk, "causal", "cause")
                claim.passage.revise(depends_on=before.id)
            elif "example" in opening:
                self.add(chunk, before, "explanatory", "exemplifies")
                claim.passage.revise(depends_on=before.id)
            elif "explanation" in opening:
                self.add(chunk, before, "explanatory", "explains")
                claim.passage.revise(depends_on=before.id)
            elif bearing := _bearing(claim, earlier):
                self.add(before, chunk, "causal", bearing)
            elif lead in sentence.language.words("contrastive"):
                self.add(chunk, before, "contrastive", "contrast")
            elif "same_time" in opening:
                self.add(chunk, before, "temporal", "during")
            elif counted and counted.offset and not counted.deictic:
                self.add(chunk, before, "temporal", "after" if counted.offset > 0 else "before")

    def link_causes(self, pairs: list[Pair]) -> None:
        """ "It closed because of the flood" points to the chunk that tells of the flood."""
        best: dict[Claim, tuple[float, Claim]] = {}
        for pair in pairs:
            for effect, cause in self._both_ways(pair):
                named = effect.cause - pair.lexicon.anyone - effect.people
                share = len(named & cause.terms - cause.cause) / (len(named) or 1)
                x, y = cause.moment, effect.moment
                in_time = x and y and x.first <= y.last and y.year - x.year <= 1
                told = cause.asserts and not cause.denied and not named.isdisjoint(cause.acts)
                if in_time and told and share > best.get(effect, (THE_CAUSE,))[0]:
                    best[effect] = (share, cause)
        for effect, (_, cause) in best.items():
            self.add(cause.passage.chunk, effect.passage.chunk, "causal", "cause")

    def link_tellings(self, twins: list[tuple[str, str]], subtype: str) -> None:
        """Whatever relations the structure asks for: the Writer must know what is told twice."""
        self.relations += [
            Relation(source=b, target=a, type="parallel", subtype=subtype)
            for a, b in dict.fromkeys(twins)
            if a != b and self._claims.keys() >= {a, b}
        ]

    def link_conflicts(self, conflicts: list[Conflict]) -> None:
        for conflict in conflicts:
            first, *others = conflict.values
            for other in others if conflict.status != "dismissed" else ():
                if other.value != first.value:
                    a, b = self._chunk(other.chunk), self._chunk(first.chunk)
                    self.add(a, b, "contrastive", "contradiction")

    def episodes(self, pairs: list[Pair]) -> list[Chunk]:
        """Aggregates: each source's runs of chunks."""
        topic = self._topics(pairs)
        runs = self._runs(topic)
        for run in runs:
            self._link_run(run, topic)
        return [self._aggregate(run) for run in runs if len(run) > 1]

    def _runs(self, topic: dict[str, Chunk]) -> list[list[Chunk]]:
        """A dated chunk with what its paragraph goes on to say, until time or subject changes."""
        runs: list[list[Chunk]] = []
        terms: set[str] = set()
        time: Moment | None = None
        for claim, following in zip(self.claims, [*self.claims[1:], None], strict=False):
            chunk = claim.passage.chunk
            goes_on = bool(runs) and runs[-1][-1].id == chunk.ties.follows
            if goes_on and claim.firm and not (time and claim.firm.cut("day") == time.cut("day")):
                # A new date starts a new run, unless the words cannot stand alone.
                same_year = time is None or time.year == claim.firm.year
                goes_on = bool(chunk.ties.depends_on) and (same_year or claim.passage.leans)
            elif goes_on and time and chunk.moment and abs(chunk.moment.year - time.year) > 1:
                goes_on = bool(
                    chunk.ties.depends_on
                )  # its event, or someone's age, puts it elsewhere
            elif goes_on and time and chunk.id in topic and not claim.terms & terms:
                goes_on = not _is_aside(chunk, following)
            if goes_on:
                runs[-1].append(chunk)
            else:
                runs.append([chunk])
                terms, time = set(), None
            terms |= claim.terms
            time = chunk.moment or time
        return runs

    def _link_run(self, run: list[Chunk], topic: dict[str, Chunk]) -> None:
        about = next((topic[chunk.id] for chunk in run if chunk.id in topic), None)
        floats = not any(
            chunk.time or chunk.ties.woven or chunk.phrasing.form == "message" for chunk in run
        )
        if about and floats and len(run) <= SHORT_RUN:
            self.add(run[0], about, "explanatory", "explains")
        for before, chunk in pairwise(run):
            if chunk.type == "interpretation":
                self.add(chunk, before, "explanatory", "explains")
        core = [chunk for chunk in run if chunk.type in self.settings.core]
        nucleus = next((chunk for chunk in (*core, *run) if chunk.time), core[0] if core else None)
        for chunk in run:
            dated_itself = chunk.dating.time_basis in {"stated", "relative", "sentence", "operator"}
            if chunk is nucleus or (chunk.type in self.settings.core and dated_itself):
                role = "core"
            else:
                role = "context" if chunk.type in {"state", "definition"} else "support"
            self._claims[chunk.id].passage.revise(role=role)

    def _topics(self, pairs: list[Pair]) -> dict[str, Chunk]:
        """For each undated chunk, the dated one it has most in common with."""
        best: dict[str, tuple[float, Chunk]] = defaultdict(lambda: (0, Chunk(id="")))
        for pair in pairs:
            for loose, dated in self._both_ways(pair):
                chunk, other = loose.passage.chunk, dated.passage.chunk
                if chunk.time or not other.time:
                    continue
                if other.phrasing.form == "message":
                    continue  # a remark would break into the conversation
                if loose.passage.wording.dangles or chunk.ties.after:
                    continue
                nouns = pair.shared - loose.acts - loose.people - pair.lexicon.anyone
                alike = pair.likeness >= ABOUT or nouns & loose.names
                if nouns and alike and pair.likeness > best[chunk.id][0]:
                    best[chunk.id] = (pair.likeness, other)
        return {name: chunk for name, (score, chunk) in best.items() if score}

    def _aggregate(self, children: list[Chunk]) -> Chunk:
        name = "E" + digest("1", children[0].id)[:8]
        episode = Chunk(id=name, type="episode", level=1, role="context").summing_up(children)
        for child in children:
            self.add(episode, child, "aggregation", "contains")
            self.add(child, episode, "aggregation", "part_of")
        return episode


def _bearing(claim: Claim, before: Claim) -> str:
    """ "The flood prevented the harvest", or "this allowed it", just after that event is told."""
    sentence = claim.passage.sentence
    lexicon, subject = concepts(sentence.language), sentence.root.subject
    if not subject or claim.denied or claim.acts.isdisjoint(lexicon.enables | lexicon.prevents):
        return ""
    term = of_tokens(sentence)
    if not (subject.has("PronType=Dem") or term.get(subject) in before.acts):
        return ""
    verb = term.get(sentence.root)
    return "enables" if verb in lexicon.enables else "prevents" if verb in lexicon.prevents else ""


def _is_aside(chunk: Chunk, following: Claim | None) -> bool:
    """One undated sentence between dated ones, as in a digest: no story runs through it."""
    alone = (
        following is None
        or following.passage.chunk.ties.follows != chunk.id
        or bool(following.firm)
    )
    return alone and not (
        chunk.time
        or chunk.ties.woven
        or chunk.ties.depends_on
        or chunk.ties.joiner
        or chunk.type == "gap"
    )
