"""The steps by which sources are read. Each takes frozen records, and returns new ones.

`applied` is the outcome of the corrections that a step was given.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..cartridge.settings import SourceSettings
from ..ingest.document import Document
from ..language.lexicon import Language
from .advice import Query
from .chronology.ages import place_by_age
from .chronology.dates import date_sources
from .clocks import put_on_one_clock
from .comparison.claims import Claim, claim
from .continuity.lineage import Placed
from .copies import near_copies
from .corrections import Correction, Corrections
from .materials import Actor, Aside, Merge, Source, Subject
from .passage import Items, Marker, Passage
from .people.actors import Registry
from .revisable import Revisable, frozen, passages_in, thawed
from .segments import surroundings
from .segments.asides import Asides, Dropped
from .segments.masthead import read_masthead
from .segments.position import Corpus
from .segments.relevance import irrelevant
from .segments.segmenter import Segmenter
from .segments.slips import mend_slips
from .segments.stance import assess
from .statements import parts
from .statements.company import body_behind
from .statements.reference import resolve_references
from .statements.referents import Referents
from .statements.salience import Salience
from .statements.treatment import is_old_fashioned
from .subject import find_subject
from .topics.steps import read_items_as_prose
from .topics.themes import describe


@dataclass(frozen=True)
class Uncut:
    """One source, and all that decides how it is cut."""

    as_read: Document = field(compare=False)
    digest: str  # of that
    source: Source
    language: Language
    split_sentences: bool
    placed: tuple[Placed, ...]

    @cached_property
    def document(self) -> Document:
        document = replace(self.as_read, blocks=[replace(block) for block in self.as_read.blocks])
        read_masthead(document, self.language)
        return document


@dataclass(frozen=True, eq=False)
class Cut:
    document: Document
    source: Source
    items: Items
    asides: tuple[Aside, ...]
    applied: tuple[bool, ...]


def cut_source(uncut: Uncut) -> Cut:
    cutter = Segmenter(uncut.language, uncut.split_sentences, uncut.placed)
    items = frozen(mend_slips(list(cutter.read(uncut.document, uncut.source))))
    asides, applied = tuple(cutter.asides.found), cutter.corrections.outcome()
    return Cut(uncut.document, uncut.source, items, asides, applied)


@dataclass(frozen=True, eq=False)
class Suspected:
    sources: tuple[Items, ...]
    reasons: tuple[Mapping[str, str], ...]  # for each source, why these ids should go
    views: frozenset[str]  # the ids of those that a model took for an opinion or a guess
    doubts: tuple[Query, ...]  # what a model could be asked


def find_filler(
    cuts: Sequence[Cut],
    ids: Mapping[Passage, str],
    settings: SourceSettings,
    answers: Mapping[str, str],
) -> Suspected:
    """From here on, each passage has its final id."""
    sources, doubted = [_renamed(cut.items, ids) for cut in cuts], list[Passage]()
    corpus = Corpus.of(passages_in(*sources))
    found = [irrelevant(items, corpus, settings, answers, doubted) for items in sources]
    reasons = tuple({passage.chunk.id: why for passage, why in own.items()} for own in found)
    views = frozenset(p.chunk.id for p in doubted if answers.get(p.query.key) == "opinion")
    return Suspected(tuple(map(frozen, sources)), reasons, views, tuple(p.query for p in doubted))


def _renamed(items: Items, ids: Mapping[Passage, str]) -> list[Revisable | Marker]:
    names: dict[str | None, str] = {p.chunk.id: ids[p] for p in passages_in(items)}
    for passage in passages_in(copies := thawed(items)):
        follows, depends_on = passage.chunk.ties.follows, passage.chunk.ties.depends_on
        ties = {"follows": names.get(follows), "depends_on": names.get(depends_on)}
        passage.revise(id=names[passage.chunk.id], **ties)
    return copies


@dataclass(frozen=True, eq=False)
class Sifted:
    sources: tuple[Items, ...]
    views: frozenset[str]
    asides: tuple[Aside, ...]
    copies: Mapping[str, str]  # by file, the earliest one that it repeats
    applied: tuple[bool, ...]


def set_filler_aside(
    suspected: Suspected, spared: set[str], kept: Sequence[Placed], dropped: Sequence[Dropped]
) -> Sifted:
    """`spared` are the suspects that a correction names."""
    corrections = Corrections([correction for correction, _ in (*kept, *dropped)])
    asides = Asides(kept, corrections, dropped)
    sources = tuple(
        frozen(asides.sift(thawed(items), {n: why for n, why in own.items() if n not in spared}))
        for items, own in zip(suspected.sources, suspected.reasons, strict=True)
    )
    copies = near_copies([passages_in(items) for items in sources])
    return Sifted(sources, suspected.views, tuple(asides.found), copies, corrections.outcome())


@dataclass(frozen=True, eq=False)
class Dated:
    sources: tuple[Items, ...]
    ambiguous: Mapping[str, str]  # by file, a date whose day and month could swap


def date_passages(
    cuts: Sequence[Cut],
    sifted: Sifted,
    settings: SourceSettings,
    language: Language,
    times: Mapping[str, str],
) -> Dated:
    """Gives each its stance and time. `times` are the operator's, by id."""
    sources, told = [thawed(items) for items in sifted.sources], []
    for passage in passages_in(*sources):
        assess(passage, settings, passage.chunk.id in sifted.views)
    for cut, items in zip(cuts, sources, strict=True):
        done = [i for i in items if isinstance(i, Marker) or not i.chunk.matter.pending]
        told.append((cut.document, cut.source, done))
    ambiguous = date_sources(told, language, times)
    put_on_one_clock(passages_in(*sources))
    return Dated(tuple(map(frozen, sources)), ambiguous)


@dataclass(frozen=True, eq=False)
class Peopled:
    sources: tuple[Items, ...]
    actors: tuple[Actor, ...]
    merges: tuple[Merge, ...]
    subject: Subject
    applied: tuple[bool, ...]


def find_people(
    dated: Dated,
    settings: SourceSettings,
    language: Language,
    fixes: Sequence[Correction],
    *,
    known_ids: dict[str, str],
) -> Peopled:
    """Gives each passage its actors and place. Those with `known_ids`, by name, keep them."""
    sources, corrections = [thawed(items) for items in dated.sources], Corrections(fixes)
    registry = Registry(passages := passages_in(*sources), language, corrections, known_ids)
    for passage in passages:
        registry.cast(passage)
    subject = find_subject(passages, registry.actors, language, settings.one_life)
    actors, merges = tuple(registry.actors), tuple(registry.merges)
    return Peopled(tuple(map(frozen, sources)), actors, merges, subject, corrections.outcome())


@dataclass(frozen=True, eq=False)
class WordedNotes:
    claims: tuple[Claim, ...]
    pronouns: tuple[Query, ...]  # what a model could be asked about who is meant


def word_notes(
    people: Peopled, settings: SourceSettings, answers: dict[str, tuple[str, bool]]
) -> WordedNotes:
    """Gives each passage words that can be read alone."""
    sources, actors = [passages_in(thawed(items)) for items in people.sources], [*people.actors]
    hero = next((actor for actor in actors if actor.id == people.subject.actor), None)
    referents = Referents(Salience(actors, hero if len(sources) > 1 else None), answers)
    for passages in sources:
        _word(passages, settings, actors, referents)
    place_by_age(passages_in(*sources))
    claims = map(claim, passages_in(*map(frozen, sources)))
    return WordedNotes(tuple(claims), tuple(referents.queries))


def _word(
    passages: list[Revisable], settings: SourceSettings, actors: list[Actor], referents: Referents
) -> None:
    if settings.instructions:
        read_items_as_prose(passages)
    old = is_old_fashioned(passages)
    body = body_behind(passages[0], actors) if passages else None
    for earlier, passage in zip([None, *passages], passages, strict=False):
        passage.learn(earlier=earlier, body=body)
        resolve_references(passage, referents)
        parts.word(passage, old)
    if old:
        parts.smooth(passages)
    describe(passages, settings)
    for passage in (passage for passage in passages if passage.chunk.matter.pending):
        surroundings.word_as_pending(passage)
