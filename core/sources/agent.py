"""The Sources agent: from documents to materials, in two pipelines of named steps.

`analyse_sources` reads each source by itself, and `Analysis.materials` compares them. A model is
asked in between. A step returns what it finds; what it learns of one passage, it puts on that.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from ..cartridge.checks import run_tests
from ..cartridge.schema import SourceCartridge
from ..cartridge.settings import SourceSettings
from ..errors import CalamoError
from ..ingest.document import Document
from ..language.lexicon import Language, language
from ..language.parses import kept_in
from . import validation
from .advice import Advice, Query, key
from .anchors import Anchors
from .chronology.ages import place_by_age
from .chronology.dates import date_sources
from .chunk import Chunk
from .clocks import put_on_one_clock
from .comparison import conflicts, events
from .comparison.claims import Claim, claim
from .comparison.events import Tellings
from .comparison.pairs import Pair
from .comparison.verdicts import Comparison
from .comparison.witnesses import close_ranks, merge_witnesses
from .continuity.disputes import Rulings
from .continuity.lineage import Lineage
from .copies import near_copies
from .corrections import AddConflict, CorrectChunk, Correction, Corrections
from .gaps import find_gaps
from .links import Linker
from .materials import (
    Actor,
    Aside,
    Conflict,
    Materials,
    MaterialsIdentity,
    Relation,
    Source,
    Subject,
)
from .overrides import override
from .passage import Marker, Passage
from .people.actors import Registry
from .people.epithets import name_actors
from .sections.computed import Durations
from .sections.cues import gist
from .sections.selector import Selector
from .sections.slots import fill_slots
from .segments import surroundings
from .segments.filler import Corpus
from .segments.masthead import read_masthead
from .segments.relevance import irrelevant
from .segments.repeats import fold_repeats
from .segments.segmenter import Segmenter
from .segments.slips import mend_slips
from .segments.stance import assess
from .statements import parts
from .statements.company import body_behind
from .statements.reference import resolve_references
from .statements.salience import Salience
from .statements.treatment import is_old_fashioned
from .subject import find_subject
from .topics.steps import read_items_as_prose
from .topics.themes import describe

Progress = Callable[[float], None]
Items = list[list[Passage | Marker]]  # for each source, in its order
ById = dict[str, Passage]


@dataclass(frozen=True)
class Given:
    """What every step may consult."""

    documents: Sequence[tuple[Document, Source]]
    settings: SourceSettings
    language: Language
    corrections: Corrections
    lineage: Lineage
    advice: Advice


def analyse_sources(
    documents: Sequence[tuple[Document, Source]],
    cartridge: SourceCartridge,
    corrections: Sequence[Correction] = (),
    known_ids: dict[str, str] | None = None,
    progress: Progress = lambda share: None,
    parses: Path | None = None,
    anchors: Anchors | None = None,
    earlier: Materials | None = None,
    advice: Advice | None = None,
) -> "Analysis":
    """`parses` is a file in which to keep the parser's work from one reading to the next.

    `anchors` say what the corrections' ids meant, and `earlier` is the last reading.
    """
    if cartridge.identity.status != "confirmed":
        raise CalamoError(f"The source cartridge {cartridge.identity.id} is not confirmed.")
    words, fixes = language(cartridge.identity.language), Corrections(list(corrections))
    lineage = Lineage((d for d, _ in documents), anchors or Anchors(), corrections, earlier)
    given = Given(documents, cartridge.settings, words, fixes, lineage, advice or Advice())
    segmenter = Segmenter(words, fixes, lineage, cartridge.settings.split_sentences)
    with kept_in(parses):
        cut = cut_passages(given, segmenter, progress)
        kept, doubts = set_filler_aside(given, segmenter, cut)
        copies = near_copies(_by_source(kept))
        ambiguous_dates = date_passages(given, kept)
        registry, subject = find_people(given, kept, known_ids or {})
        claims = word_notes(given, kept, registry.actors, subject)
    progress(0.85)
    identity = MaterialsIdentity(
        language=words.code,
        source_cartridge=cartridge.identity.id,
        sources=[source for _, source in documents],
        subject=subject,
        ambiguous_dates=ambiguous_dates,
        copies=copies,
    )
    return Analysis(given, cartridge, identity, claims, registry, segmenter.asides, doubts)


@dataclass(frozen=True)
class Analysis:
    """Each source, read by itself. `doubts` is what a model could be asked about filler."""

    given: Given
    cartridge: SourceCartridge
    identity: MaterialsIdentity
    claims: list[Claim]
    registry: Registry
    asides: list[Aside]
    doubts: list[Query]

    def materials(self) -> Materials:
        """Call once: it goes on revising the same passages."""
        given, actors = self.given, self.registry.actors
        rulings = Rulings(given.lineage, given.corrections)
        told = events.tellings(self.comparison, given.corrections)
        disputed = conflicts.gather(told)
        claims, twins = fold_witnesses(given, told, disputed, rulings, self.identity.copies)
        passages = {claim.id: claim.passage for claim in claims}
        decided = conflicts.decide(
            disputed, passages, _sources(given), given.corrections, rulings.recognise
        )
        relations, episodes = link_chunks(
            given, claims, self.comparison.pairs, twins, told.akin, decided
        )
        apply_corrections(given, passages, actors)
        gaps, to_gaps = find_what_lacks(given, passages, relations, decided)
        chunks = [*(passage.chunk for passage in passages.values()), *gaps, *episodes]
        return self._validated(chunks, relations + to_gaps, decided)

    @cached_property
    def passages(self) -> list[Passage]:
        return [claim.passage for claim in self.claims]

    def compare(self, advice: Advice) -> Comparison:
        return Comparison(self.claims, advice)

    @cached_property
    def comparison(self) -> Comparison:
        """Once the advice has its neighbours. The answers to its queries may come later."""
        return self.compare(self.given.advice)

    def _validated(
        self, chunks: list[Chunk], relations: list[Relation], decided: list[Conflict]
    ) -> Materials:
        self.identity.unapplied = self.given.corrections.unapplied()
        materials = Materials(
            IDENTITY=self.identity,
            ACTOR_REGISTRY=self.registry.actors,
            CHUNKS=chunks,
            RELATIONS=relations,
            CONFLICTS=decided,
            MERGES=self.registry.merges,
            SET_ASIDE=self.asides,
        )
        materials.anchors = self.given.lineage.followed(materials)
        subject = validation.Examined(materials, self.given.settings)
        materials.validation = run_tests(self.cartridge, validation.MEASURES, subject)
        return materials


# Each source by itself


def cut_passages(given: Given, segmenter: Segmenter, progress: Progress) -> Items:
    for document, _ in given.documents:
        read_masthead(document, given.language)
    with closing(segmenter.parse_ahead(d for d, _ in given.documents)) as shares:
        for share in islice(shares, 49, None, 50):
            progress(0.7 * share)
    cut = [mend_slips(list(segmenter.read(*read))) for read in given.documents]
    given.lineage.name(_passages(cut))
    given.corrections.restate(given.lineage.restated)
    progress(0.75)
    return cut


def set_filler_aside(given: Given, segmenter: Segmenter, cut: Items) -> tuple[Items, list[Query]]:
    """Returns what is kept, and what a model could be asked about."""
    kept, doubts, corpus = [], list[Query](), Corpus.of(_passages(cut))
    for items in cut:
        reasons = irrelevant(items, corpus, given.settings, given.advice, doubts)
        kept.append(segmenter.sift(items, reasons))
    return kept, doubts


def date_passages(given: Given, kept: Items) -> dict[str, str]:
    """Gives each its stance and time. Returns, by file, a date whose day and month could swap."""
    for passage in _passages(kept):
        assess(passage, given.settings)
    told = [
        (
            document,
            source,
            [i for i in items if isinstance(i, Marker) or not i.chunk.matter.pending],
        )
        for (document, source), items in zip(given.documents, kept, strict=True)
    ]
    ambiguous_dates = date_sources(told, given.language, given.corrections)
    put_on_one_clock(_passages(kept))
    return ambiguous_dates


def find_people(given: Given, kept: Items, known_ids: dict[str, str]) -> tuple[Registry, Subject]:
    """Gives each passage its actors and place."""
    passages = _passages(kept)
    registry = Registry(passages, given.language, given.corrections, known_ids)
    for passage in passages:
        registry.cast(passage)
    return registry, find_subject(passages, registry.actors, given.language)


def word_notes(given: Given, kept: Items, actors: list[Actor], subject: Subject) -> list[Claim]:
    """Gives each passage words that can be read alone. Returns what each claims."""
    hero = next((actor for actor in actors if actor.id == subject.actor), None)
    salience = Salience(actors, hero if len(kept) > 1 else None)
    for passages in _by_source(kept):
        _word(passages, given.settings, actors, salience)
    place_by_age(_passages(kept))
    return [claim(passage) for passage in _passages(kept)]


def _word(
    passages: list[Passage], settings: SourceSettings, actors: list[Actor], salience: Salience
) -> None:
    if settings.instructions:
        read_items_as_prose(passages)
    old = is_old_fashioned(passages)
    body = body_behind(passages[0], actors) if passages else None
    for earlier, passage in zip([None, *passages], passages, strict=False):
        passage.earlier, passage.body = earlier, body
        resolve_references(passage, salience)
        parts.word(passage, old)
    if old:
        parts.smooth(passages)
    describe(passages, settings)
    for passage in (passage for passage in passages if passage.chunk.matter.pending):
        surroundings.word_as_pending(passage)


# The sources together


def fold_witnesses(
    given: Given, told: Tellings, disputed: list[Conflict], rulings: Rulings, copies: dict[str, str]
) -> tuple[list[Claim], list[tuple[str, str]]]:
    """Returns the claims that are left, and the pairs of them that tell one event."""
    passages, corrections = [claim.passage for claim in told.claims], given.corrections
    events.loosen(told)
    protected = {fix.chunk for fix in corrections.of(CorrectChunk)} | rulings.chunks
    protected |= {name for added in corrections.of(AddConflict) for name in added.chunks}
    protected |= {version.chunk for conflict in disputed for version in conflict.values}
    protected |= {p.chunk.ties.depends_on for p in passages if p.chunk.ties.depends_on}
    folded = fold_repeats(passages, protected)
    twins = [(a, b) for a, b in told.twins if folded.keys().isdisjoint((a.id, b.id))]
    events.credit_the_unsure(told)
    protected |= {claim.id for pair in told.unsure for claim in pair}
    agreement = {pair: told.agreement.get(pair, 0) for pair in twins}
    folded |= merge_witnesses(agreement, protected | told.joined, copies)
    close_ranks(passages, folded)
    claims = [claim for claim in told.claims if claim.id not in folded]
    events.lend_times(told)
    events.place_by_landmarks(claims)
    return claims, [(folded.get(a.id, a.id), folded.get(b.id, b.id)) for a, b in twins]


def link_chunks(
    given: Given,
    claims: list[Claim],
    pairs: list[Pair],
    twins: list[tuple[str, str]],
    akin: dict[Claim, Claim],
    decided: list[Conflict],
) -> tuple[list[Relation], list[Chunk]]:
    """Gives each passage its role. Returns the relations and the episodes."""
    linker = Linker(claims, given.settings)
    linker.link_stated()
    linker.link_causes(pairs)
    linker.link_tellings(twins, "parallel")
    linker.link_tellings([(host.id, guest.id) for guest, host in akin.items()], "analogy")
    linker.link_conflicts(decided)
    episodes = linker.episodes(pairs)
    return linker.relations, episodes


def apply_corrections(given: Given, passages: ById, actors: list[Actor]) -> None:
    """The operator has the last word on a passage, and may name an actor."""
    override(passages, actors, given.corrections, given.language)
    name_actors(list(passages.values()), actors, given.corrections, given.language)


def find_what_lacks(
    given: Given, passages: ById, relations: list[Relation], decided: list[Conflict]
) -> tuple[list[Chunk], list[Relation]]:
    """Returns the gaps and what code computes for fixed sections, and the gaps' relations."""
    gaps, to_gaps = find_gaps(list(passages.values()), given.settings, given.language)
    for passage in passages.values() if given.advice.meanings else ():
        passage.revise(
            meanings=given.advice.meanings.get(key(gist(passage.chunk, given.language)), {})
        )
    chunks = {name: passage.chunk for name, passage in passages.items()}
    selector = Selector(relations, given.language)
    durations = Durations(chunks, decided, _sources(given), given.language)
    return [*gaps, *fill_slots(given.settings, selector, durations, given.language)], to_gaps


def _sources(given: Given) -> dict[str, Source]:
    return {source.file: source for _, source in given.documents}


def _by_source(kept: Items) -> list[list[Passage]]:
    return [[item for item in items if isinstance(item, Passage)] for items in kept]


def _passages(kept: Items) -> list[Passage]:
    return [passage for passages in _by_source(kept) for passage in passages]
