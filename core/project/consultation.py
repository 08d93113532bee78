"""Put to the models the questions about the sources that code cannot answer."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing
from functools import partial
from statistics import fmean
from typing import Any, TypeVar

from ..language.lexicon import Language
from ..llm.model import Model, ModelError
from ..oversight import exams, pace
from ..plan.model import Plan
from ..settings import load_settings
from ..sources.advice import Advice, Query, in_a_word
from ..sources.agent import Analysis
from ..sources.comparison.neighbours import MOST_EMBEDDED, nearest, texts_to_embed
from ..sources.materials import Materials
from ..sources.sections.cues import families
from .meanings import find_meanings
from .models import connected, embedding_name, panel
from .outlook import OnOutlook, Outlook, first_draft, trial_plan
from .project import Project
from .storage.product import ADVICE

Progress = Callable[[float], None]
Call = Callable[[Callable[[], Any]], Awaitable[Any]]
Answer = TypeVar("Answer")
Asking = Callable[[Model, exams.Kind, Sequence[str], Language], Awaitable[Answer | None]]
READ, ASKED = 0.1, 0.99  # shares of the work done, with a model
MOST_QUESTIONS = 200  # of a kind
ROUNDS = 3  # with a length set: answers change what is told, and so what is worth asking
SLICE = 1024  # vectors that are held as lists at a time, which takes eight times the room


async def _here(work: Callable[[], Any]) -> Any:
    return work()


async def read_sources(
    project: Project,
    writer: Model | None,
    progress: Progress = lambda share: None,
    call: Call = _here,
    on_outlook: OnOutlook = lambda outlook: None,
) -> Materials:
    """The materials, with the models' word on filler, pronouns, retellings and conflicts.

    `call` runs the slow steps, for an interface that keeps them off its event loop.
    """
    if project.main is not project:  # the main text's draft may show what this one withholds
        await read_sources(project.main, writer, progress, call)
        return await call(project.materials)
    if writer is None:
        return await call(lambda: project.materials(progress))
    settings, embedder = load_settings(), await embedding_name(project)
    asked_of = (writer.digest, settings.models.get("sources"), embedder, *settings.voters)
    known = project.supply.inputs()
    inputs = {name: known[name] for name in ("calamo", "sources")} | {"models": str(asked_of)}
    if asked := families(project.source_cartridge.settings, project.language):
        inputs["meanings"] = " ".join(asked)
    stored, limit = project.store.inputs(ADVICE) or {}, _limit(project)
    if stored in (inputs, inputs | {"scope": limit}):
        return await call(lambda: project.materials(progress))
    earlier = project.archive.advice() if stored.get("models") == inputs["models"] else Advice()
    try:
        consultation = _Consultation(project, writer, earlier, progress, call)
        await consultation.survey(bool(limit), on_outlook)
        materials, advice = await consultation.materials(embedder), consultation.found
    except ModelError as error:
        project.store.notices.append(f"The sources were compared without a model. {error}")
        return await call(project.materials)
    is_unchanged = project.supply.inputs() == known  # in the app, the operator works meanwhile
    project.store.save(ADVICE, advice, inputs | ({"scope": limit} if advice.within else {}))
    if is_unchanged and project.config.use_model and not project.fresh_materials():
        await call(lambda: project.supply.keep(materials, project.supply.inputs()))
    return await call(project.materials)


def _limit(project: Project) -> str:
    """The scope, if it sets a length. Editions share the answers, and have scopes of their own."""
    scope = project.planning.scope
    return scope.model_dump_json() if scope.words and not project.edition_names() else ""


def advice_is_outgrown(project: Project) -> bool:
    """Whether the model was asked only about what another scope would tell."""
    asked_for = (project.main.store.inputs(ADVICE) or {}).get("scope")
    return bool(asked_for) and asked_for != _limit(project.main)


class _Consultation:
    """Filler goes first, so that no question is wasted on comparing it."""

    def __init__(
        self, project: Project, writer: Model, earlier: Advice, progress: Progress, call: Call
    ) -> None:
        self.project, self.writer, self.progress, self.call = project, writer, progress, call
        self.earlier, self.found = earlier, Advice()
        self._cached = set(earlier.asked)  # asking these again costs nothing
        self._doubts: list[Query] = []
        self._within: set[str] | None = None  # the passages that may be told, if not all
        self._done = self._due = 0

    async def survey(self, limited: bool, on_outlook: OnOutlook) -> None:
        """With no word from the model: what there is to ask, and what to read meanwhile."""
        project, writer = self.project, self.writer
        reading: Analysis = await self.call(
            lambda: project.archive.analysis(lambda s: self.progress(READ * s), self.earlier)
        )
        self._doubts = reading.read.doubts
        pairs = await self.call(lambda: reading.comparison.queries())
        materials = await self.call(reading.materials)
        plan = await self.call(lambda: trial_plan(project, materials))
        if limited and plan and plan.omitted:
            self._within = {*self.earlier.within, *_told(reading, materials, plan)}
        kinds = (self._doubts, reading.read.pronouns, pairs)
        queries = [query for kind in kinds for query in self._chosen(kind)]
        self._due = len({query.key for query in queries} - self._cached)
        if plan and self._due:
            draft, size = await self.call(
                lambda: first_draft(project, plan, materials, writer.name)
            )
            on_outlook(Outlook(self._due, None, None, draft))  # the model may have to be timed
            whole = await pace.seconds_for(writer, {"question": self._due, "character": size})
            asking = await pace.seconds_for(writer, {"question": self._due})
            if whole is not None and asking is not None:
                on_outlook(Outlook(self._due, asking, whole - asking))

    async def materials(self, embedder: str | None) -> Materials:
        """As they are with all that is `found`."""
        materials, told = await self._round(embedder)
        for _ in range(ROUNDS - 1):
            if self._within is not None and not told <= self._within:
                self._within |= told
                materials, told = await self._round(embedder)
        return materials

    async def _round(self, embedder: str | None) -> tuple[Materials, set[str]]:
        """With a length set, also the passages that would now be told."""
        project, found = self.project, self.found
        found.within = sorted(self._within or ())
        found.filler |= await self._put("filler", exams.ask, self._new(self._doubts))
        reading: Analysis = await self.call(lambda: project.archive.analysis(advice=found))
        if meant := await self._put("who", exams.pick, self._new(reading.read.pronouns)):
            found.who |= meant
            reading = await self.call(lambda: project.archive.analysis(advice=found))
        if embedder:
            await self._embed(reading, embedder)
        queries = await self.call(lambda: reading.comparison.queries())
        found.leanings |= await self._weigh("pair", self._new(queries))
        put = partial(self._put, "incident", exams.ask)
        found.meanings = found.meanings or await find_meanings(project, reading, embedder, put)
        materials = await self.call(reading.materials)
        plan = await self.call(lambda: trial_plan(project, materials)) if self._within else None
        return materials, _told(reading, materials, plan) if plan else set()

    def _chosen(self, queries: list[Query]) -> list[Query]:
        if (within := self._within) is not None:
            queries = [
                query
                for query in queries
                if query.key in self._cached or not within.isdisjoint(query.passages or [query.key])
            ]
        return queries[:MOST_QUESTIONS]

    def _new(self, queries: list[Query]) -> list[Query]:
        """Those to ask now, which it notes as asked."""
        asked = set(self.found.asked)
        queries = [query for query in self._chosen(queries) if query.key not in asked]
        self.found.asked = sorted(asked.union(query.key for query in queries))
        return queries

    async def _embed(self, reading: Analysis, name: str) -> None:
        passages, vectors = reading.passages[:MOST_EMBEDDED], []
        if len({passage.source.file for passage in passages}) < 2:
            return
        texts = texts_to_embed(passages)
        try:
            async with connected(self.project, name) as embedder:
                for start in range(0, len(texts), SLICE):
                    made = await embedder.embed(texts[start : start + SLICE])
                    vectors += (array("f", vector) for vector in made)
        except ModelError as error:
            self.project.store.notices.append(f"The embedding model is not used. {error}")
            return
        self.found.near = await self.call(lambda: nearest(passages, vectors))

    async def _poll(
        self, kind: exams.Kind, queries: list[Query], ask: Asking[Answer]
    ) -> tuple[dict[Query, dict[str, Answer]], int]:
        """Each model answers alone. Returns the answers by model, and how many were asked."""
        votes: dict[Query, dict[str, Answer]] = defaultdict(dict)
        asked = 0
        async with aclosing(panel(self.project, "sources", kind, self.writer)) as models:
            while queries and (model := await anext(models, None)):  # no question, so no exam
                asked += 1
                watch = pace.Stopwatch(model, "question")
                for query in queries:
                    if answer := await ask(model, kind, query.texts, self.project.language):
                        votes[query][model.name] = answer
                    watch.lap(1)
                    self._done += asked == 1 and query.key not in self._cached
                    share = self._done / max(self._due, self._done + 1)
                    self.progress(READ + (ASKED - READ) * share)
                watch.remember()
        return votes, asked

    async def _put(
        self, kind: exams.Kind, ask: Asking[Answer], queries: list[Query]
    ) -> dict[str, Answer]:
        """The answers that more than half of the models give."""
        votes, asked = await self._poll(kind, queries, ask)
        answers = {}
        for query, given in votes.items():
            [(answer, count)] = Counter(given.values()).most_common(1)
            if 2 * count > asked:
                answers[query.key] = answer
                self._credit(given)
            self._note_dissent(query, {model: str(own) for model, own in given.items()})
        return answers

    async def _weigh(self, kind: exams.Kind, queries: list[Query]) -> dict[str, dict[str, float]]:
        """The mean of the models' leanings."""
        votes, _ = await self._poll(kind, queries, exams.weigh)
        means = {}
        for query, given in votes.items():
            names = {name for own in given.values() for name in own}
            means[query.key] = {
                name: round(fmean(own.get(name, 0) for own in given.values()), 2)
                for name in sorted(names)
            }
            self._credit(given)
            self._note_dissent(query, {model: in_a_word(own) for model, own in given.items()})
        return means

    def _credit(self, models: Iterable[str]) -> None:
        self.found.judges = list(dict.fromkeys([*self.found.judges, *models]))

    def _note_dissent(self, query: Query, given: dict[str, str]) -> None:
        if len(set(given.values())) > 1:
            said = ", ".join(f"{name} says {word}" for name, word in given.items())
            self.found.dissent.append(f"“{'” and “'.join(query.texts)}”: {said}.")


def _told(reading: Analysis, materials: Materials, plan: Plan) -> set[str]:
    """The keys of the passages that the plan tells."""
    chunks = (materials.chunk[name] for unit in plan.units for name in unit.chunks)
    places = {(e.source, e.start) for chunk in chunks for e in chunk.evidence}
    return {
        passage.query.key
        for passage in reading.passages
        if any((e.source, e.start) in places for e in passage.chunk.evidence)
    }
