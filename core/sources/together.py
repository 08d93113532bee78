"""The last step of the Sources agent: events, conflicts, relations and gaps, as the operator has
decided them. It works on copies of the passages, and leaves those of the earlier steps as they are.
"""

from dataclasses import replace

from .advice import key
from .chunk import Chunk
from .comparison import conflicts, events
from .comparison.claims import Claim, RevisableClaim
from .comparison.events import Tellings
from .comparison.pairs import Pair
from .comparison.verdicts import Comparison
from .comparison.witnesses import close_ranks, merge_witnesses
from .continuity.disputes import Rulings
from .corrections import AddConflict, CorrectChunk
from .each_source import Given, SourcesRead
from .gaps import find_gaps
from .links import Linker
from .materials import Actor, Conflict, Materials, MaterialsIdentity, Relation, Source
from .overrides import override
from .people.epithets import name_actors
from .revisable import Revisable
from .sections.computed import Durations
from .sections.cues import gist
from .sections.selector import Selector
from .sections.slots import fill_slots
from .segments.repeats import fold_repeats

ById = dict[str, Revisable]


def put_together(
    given: Given, read: SourcesRead, compared: Comparison, cartridge: str
) -> Materials:
    """`cartridge` is the source cartridge's id."""
    given = replace(given, corrections=given.corrections.copy())
    actors = [actor.model_copy(deep=True) for actor in read.actors]
    rulings = Rulings(given.lineage, given.corrections)
    told = events.tellings(compared, given.advice, given.corrections)
    disputed = conflicts.gather(told)
    claims, twins = fold_witnesses(given, told, disputed, rulings, read.copies)
    passages = {claim.id: claim.passage for claim in claims}
    decided = conflicts.decide(
        disputed, passages, _sources(given), given.corrections, rulings.recognise
    )
    relations, episodes = link_chunks(given, claims, compared.pairs, twins, told.akin, decided)
    apply_corrections(given, passages, actors)
    gaps, to_gaps = find_what_lacks(given, passages, relations, decided)
    return Materials(
        IDENTITY=MaterialsIdentity(
            language=given.language.code,
            source_cartridge=cartridge,
            sources=[source for _, source in given.documents],
            subject=read.subject,
            ambiguous_dates=read.ambiguous_dates,
            copies=read.copies,
            unapplied=given.corrections.unapplied(),
        ),
        ACTOR_REGISTRY=actors,
        CHUNKS=[*(passage.chunk for passage in passages.values()), *gaps, *episodes],
        RELATIONS=relations + to_gaps,
        CONFLICTS=decided,
        MERGES=read.merges,
        SET_ASIDE=read.asides,
    )


def fold_witnesses(
    given: Given, told: Tellings, disputed: list[Conflict], rulings: Rulings, copies: dict[str, str]
) -> tuple[list[RevisableClaim], list[tuple[str, str]]]:
    """Returns the claims that are left, and the pairs of them that tell one event."""
    passages, corrections = [claim.passage for claim in told.claims], given.corrections
    events.loosen(told)
    protected = {fix.chunk for fix in corrections.of(CorrectChunk)} | rulings.chunks
    protected |= {name for added in corrections.of(AddConflict) for name in added.chunks}
    protected |= {version.chunk for conflict in disputed for version in conflict.values}
    leaning = {p.chunk.ties.depends_on: p for p in passages if p.chunk.ties.depends_on}
    folded = fold_repeats(passages, protected | leaning.keys())
    twins = [(a, b) for a, b in told.twins if folded.keys().isdisjoint((a.id, b.id))]
    events.credit_the_unsure(told)
    protected |= {claim.id for pair in told.unsure for claim in pair}
    agreement = {pair: told.agreement.get(pair, 0) for pair in twins}
    folded |= merge_witnesses(agreement, told.vouched, protected | told.joined, leaning, copies)
    close_ranks(passages, folded)
    claims = [claim for claim in told.claims if claim.id not in folded]
    events.lend_times(told)
    events.place_by_landmarks(claims)
    return claims, [(folded.get(a.id, a.id), folded.get(b.id, b.id)) for a, b in twins]


def link_chunks(
    given: Given,
    claims: list[RevisableClaim],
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
