"""The first step of the Sources agent: each source by itself, from its words to notes.

Each part of it returns what it finds; what it learns of one passage, it puts on that.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from ..cartridge.settings import SourceSettings
from ..ingest.document import Document
from ..language.lexicon import Language
from .advice import Advice, Query
from .chronology.ages import place_by_age
from .chronology.dates import date_sources
from .clocks import put_on_one_clock
from .comparison.claims import Claim, claim
from .continuity.lineage import Lineage
from .copies import near_copies
from .corrections import Corrections
from .materials import Actor, Aside, Merge, Source, Subject
from .passage import Marker, Passage
from .people.actors import Registry
from .segments import surroundings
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

Progress = Callable[[float], None]
Items = list[list[Passage | Marker]]  # for each source, in its order


@dataclass(frozen=True)
class Given:
    """What every step may consult."""

    documents: Sequence[tuple[Document, Source]]
    settings: SourceSettings
    language: Language
    corrections: Corrections
    lineage: Lineage
    advice: Advice


@dataclass(frozen=True, eq=False)
class SourcesRead:
    """No later step changes any of it, so that it can serve again.

    Attributes:
        passages: Those that are set aside too. `claims` has the others.
        suspects: The ids of those that are filler, unless a correction names them.
        doubts: What a model could be asked about filler.
        pronouns: What it could be asked about who is meant.
        ambiguous_dates: By file, a date whose day and month could swap.
    """

    passages: list[Passage]
    claims: list[Claim]
    actors: list[Actor]
    merges: list[Merge]
    subject: Subject
    asides: list[Aside]
    suspects: set[str]
    doubts: list[Query]
    pronouns: list[Query]
    ambiguous_dates: dict[str, str]
    copies: dict[str, str]


def read_each(given: Given, known_ids: dict[str, str], progress: Progress) -> SourcesRead:
    """`known_ids` maps the names of an earlier reading to their actors' ids, which are kept."""
    splits = given.settings.split_sentences
    segmenter = Segmenter(given.language, given.corrections, given.lineage, splits)
    cut = cut_passages(given, segmenter, progress)
    kept, suspects, doubts = set_filler_aside(given, segmenter, cut)
    copies = near_copies(_by_source(kept))
    ambiguous_dates = date_passages(given, kept)
    registry, subject = find_people(given, kept, known_ids)
    claims, pronouns = word_notes(given, kept, registry.actors, subject)
    return SourcesRead(
        passages=_passages(cut),
        claims=claims,
        actors=registry.actors,
        merges=registry.merges,
        subject=subject,
        asides=segmenter.asides,
        suspects=suspects,
        doubts=doubts,
        pronouns=pronouns,
        ambiguous_dates=ambiguous_dates,
        copies=copies,
    )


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


def set_filler_aside(
    given: Given, segmenter: Segmenter, cut: Items
) -> tuple[Items, set[str], list[Query]]:
    """Returns what is kept, the ids of what had a reason to go, and what to ask a model."""
    kept, suspects, doubts, corpus = [], set[str](), list[Query](), Corpus.of(_passages(cut))
    for items in cut:
        reasons = irrelevant(items, corpus, given.settings, given.advice, doubts)
        suspects |= {passage.chunk.id for passage in reasons}
        kept.append(segmenter.sift(items, reasons))
    return kept, suspects, doubts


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
    return registry, find_subject(
        passages, registry.actors, given.language, given.settings.one_life
    )


def word_notes(
    given: Given, kept: Items, actors: list[Actor], subject: Subject
) -> tuple[list[Claim], list[Query]]:
    """Gives each passage words that can be read alone. Returns the claims, and what to ask."""
    hero = next((actor for actor in actors if actor.id == subject.actor), None)
    referents = Referents(Salience(actors, hero if len(kept) > 1 else None), given.advice.who)
    for passages in _by_source(kept):
        _word(passages, given.settings, actors, referents)
    place_by_age(_passages(kept))
    return [claim(passage) for passage in _passages(kept)], referents.queries


def _word(
    passages: list[Passage], settings: SourceSettings, actors: list[Actor], referents: Referents
) -> None:
    if settings.instructions:
        read_items_as_prose(passages)
    old = is_old_fashioned(passages)
    body = body_behind(passages[0], actors) if passages else None
    for earlier, passage in zip([None, *passages], passages, strict=False):
        passage.earlier, passage.body = earlier, body
        resolve_references(passage, referents)
        parts.word(passage, old)
    if old:
        parts.smooth(passages)
    describe(passages, settings)
    for passage in (passage for passage in passages if passage.chunk.matter.pending):
        surroundings.word_as_pending(passage)


def _by_source(kept: Items) -> list[list[Passage]]:
    return [[item for item in items if isinstance(item, Passage)] for items in kept]


def _passages(kept: Items) -> list[Passage]:
    return [passage for passages in _by_source(kept) for passage in passages]
