"""From the words of each source to notes: the steps in their order, and what each depends on."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from ..cartridge.settings import SourceSettings
from ..files import digest
from ..ingest.document import Document
from ..language.lexicon import Language
from .advice import Advice, Query
from .comparison.claims import Claim
from .continuity.lineage import Lineage
from .corrections import (
    OF_PEOPLE,
    CorrectChunk,
    Corrections,
    JoinChunk,
    KeepAside,
    SetAside,
    SplitChunk,
    ids_in,
)
from .materials import Actor, Aside, Merge, Source, Subject
from .revisable import passages_in
from .segments.segmenter import Segmenter
from .source_steps import (
    Cut,
    Uncut,
    cut_source,
    date_passages,
    find_filler,
    find_people,
    set_filler_aside,
    word_notes,
)
from .steps import Steps

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Given:
    """All that the steps' inputs are taken from."""

    documents: Sequence[tuple[Document, Source]]
    settings: SourceSettings
    language: Language
    corrections: Corrections
    lineage: Lineage
    advice: Advice


@dataclass(frozen=True, eq=False)
class SourcesRead:
    claims: list[Claim]
    actors: list[Actor]
    merges: list[Merge]
    subject: Subject
    asides: list[Aside]
    doubts: list[Query]  # what a model could be asked about filler
    pronouns: list[Query]  # and about who is meant
    ambiguous_dates: dict[str, str]
    copies: dict[str, str]


def read_each(
    given: Given, steps: Steps, known_ids: dict[str, str], progress: Progress
) -> SourcesRead:
    """`known_ids` only carry the actors' ids over, so a change in them alone redoes nothing."""
    settings, language, fixes = given.settings, given.language, given.corrections

    cuts = _cut_each(given, steps, progress)
    ids = given.lineage.name(passages_in(*(cut.items for cut in cuts)))
    fixes.restate(given.lineage.restated)
    progress(0.75)

    suspected = steps.kept(find_filler)(cuts, ids, settings, dict(given.advice.filler))

    spared = fixes.chunks() & {name for reasons in suspected.reasons for name in reasons}
    kept = [given.lineage.placed(fix) for fix in fixes.of(KeepAside)]
    dropped = [(fix, next(iter(ids_in(fixes.origin(fix))), "")) for fix in fixes.of(SetAside)]
    sifted = steps.kept(set_filler_aside)(suspected, spared, kept, dropped)
    fixes.note([fix for fix, _ in (*kept, *dropped)], sifted.applied)

    times = {fix.chunk: fix.time for fix in fixes.of(CorrectChunk) if fix.time is not None}
    dated = steps.kept(date_passages)(cuts, sifted, settings, language, times)

    own = fixes.of(*OF_PEOPLE)
    people = steps.kept(find_people)(dated, settings, language, own, known_ids=known_ids)
    fixes.note(own, people.applied)

    notes = steps.kept(word_notes)(people, settings, dict(given.advice.who))

    return SourcesRead(
        claims=list(notes.claims),
        actors=list(people.actors),
        merges=list(people.merges),
        subject=people.subject,
        asides=[aside for step in (*cuts, sifted) for aside in step.asides],
        doubts=list(suspected.doubts),
        pronouns=list(notes.pronouns),
        ambiguous_dates=dict(dated.ambiguous),
        copies=dict(sifted.copies),
    )


def _cut_each(given: Given, steps: Steps, progress: Progress) -> list[Cut]:
    language, splits, uncut = given.language, given.settings.split_sentences, {}
    placed = list(map(given.lineage.placed, given.corrections.of(SplitChunk, JoinChunk, KeepAside)))
    for document, source in given.documents:
        own = tuple(each for each in placed if each.may_be_in(document.name))
        version, described = digest(repr(vars(document))), source.model_copy()
        uncut[source.file] = Uncut(document, version, described, language, splits, own)
    steps.forget_all_but(uncut)
    new = [u.document for file, u in uncut.items() if not steps.holds(cut_source, file, u)]
    with closing(Segmenter(language, splits).parse_ahead(new)) as shares:
        for share in islice(shares, 49, None, 50):
            progress(0.7 * share)
    cuts = [steps.kept(cut_source, file)(each) for file, each in uncut.items()]
    for each, cut in zip(uncut.values(), cuts, strict=True):
        given.corrections.note([correction for correction, _ in each.placed], cut.applied)
    return cuts
