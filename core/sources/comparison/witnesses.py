"""A telling that adds nothing to another becomes that chunk's second witness."""

import re
from dataclasses import replace

from ...language.adjuncts import Phrase, adjuncts, unmatched
from ...language.concepts import concepts
from ...language.lexicon import Language
from ...language.phrasebook import capital, when
from ...language.quantities import Quantity
from ..chunk import Chunk
from ..revisable import Revisable
from .claims import SMALL, Claim, RevisableClaim
from .events import Twins

SURE = 0.7  # that two tellings agree, for their different words to be taken for one meaning
MORE = 2  # terms, by which a mere rewording may be the longer


def merge_witnesses(
    twins: dict[Twins, float],
    vouched: set[Twins],
    protected: set[str],
    leaning: dict[str, Revisable],
    copies: dict[str, str],
) -> dict[str, str]:
    """Returns the surviving id of each folded chunk. A `protected` one is never folded away.

    `twins` has the odds that each pair agrees, and a model took those `vouched` to agree.
    `leaning` has, by chunk, the passage that leans on it.
    `copies` gives the original of each source that is a copy, and so corroborates nothing.
    """
    folded: dict[str, str] = {}
    keepers: dict[Claim, RevisableClaim] = {}
    for pair, odds in twins.items():
        first, second = sorted((keepers.get(claim, claim) for claim in pair), key=_as_a_witness)
        for kept, spare in ((first, second), (second, first)):
            keeper, other = kept.passage.chunk, spare.passage.chunk
            free = other.id not in protected and len(other.evidence) == 1 and kept is not spare
            free &= folded.keys().isdisjoint((keeper.id, other.id))
            free = free and _can_hand_over(spare, kept, leaning)
            if free and _covers(kept, spare, odds >= SURE, pair in vouched):
                keeper = kept.passage.revise(evidence=[*keeper.evidence, *other.evidence])
                folded[other.id], keepers[spare] = keeper.id, kept
                if other.id in leaning:
                    leaning[keeper.id] = leaning[other.id]
                witnesses = {copies.get(found.source, found.source) for found in keeper.evidence}
                if keeper.epistemic_status == "factual" and len(witnesses) > 1:
                    kept.passage.revise(confidence="high")
                break
    return folded


def _can_hand_over(spare: Claim, kept: Claim, leaning: dict[str, Revisable]) -> bool:
    """What leans on the one can lean on the other, if its "he" would mean the same there."""
    if (follower := leaning.get(spare.id)) is None:
        return True
    same_cast = spare.people == kept.people and spare.passage.subject is kept.passage.subject
    is_a_sentence = follower.chunk.ties.joiner is None
    return kept.id not in leaning and (not follower.leans or (same_cast and is_a_sentence))


def _is_chatty(claim: Claim) -> bool:
    """It is in somebody's own voice, as a letter is and a register is not."""
    return claim.passage.chunk.phrasing.voice is not None


def _as_a_witness(claim: Claim) -> tuple[bool, bool, bool, int]:
    """The best comes first. A message says only by when a thing was done."""
    phrasing = claim.passage.chunk.phrasing
    named = len(claim.names) + _nouns(claim, set(claim.words))
    return phrasing.form == "message", _is_chatty(claim), claim.passage.leans, -named


def _nouns(claim: Claim, terms: set[str]) -> int:
    return sum(claim.words[term].tag == "NOUN" for term in terms & claim.words.keys())


def close_ranks(passages: list[Revisable], folded: dict[str, str]) -> None:
    """What went on from a folded chunk goes on from the one that took it in."""
    for passage in passages:
        chunk, before = passage.chunk, passage.before
        if before and (keeper := folded.get(before.chunk.id)):
            after = None if chunk.is_dated else keeper
            leans_on = keeper if chunk.ties.depends_on and passage.leans else None
            passage.revise(follows=None, joiner=None, after=after, depends_on=leans_on)


def _covers(kept: RevisableClaim, spare: Claim, sure: bool, vouched: bool) -> bool:
    """The kept one says all that the spare one does, once it has taken over a finer date."""
    a, b = kept.passage.chunk, spare.passage.chunk
    if kept.text == spare.text and a.statement == b.statement and a.time == b.time:
        return True
    doubts = {a.caveats.doubt, b.caveats.doubt}
    if a.phrasing.treatment == "quotation" or spare.passage.layout.extra or len(doubts) > 1:
        return False
    language = kept.passage.sentence.language
    counted = all(
        any(_is_as_exact(theirs, own, language) for theirs in kept.passage.sentence.quantities)
        for own in spare.passage.sentence.quantities
    )
    counted = counted and (sure or {f.measure for f in spare.figures} <= _measures(kept))
    mutual = bool(kept.acts & spare.acts & concepts(language).marriage)
    both_named = len(spare.people & kept.people) > 1  # with one, there are no roles to swap
    same_roles = not (both_named and spare.doers and kept.doers) or spare.doers == kept.doers
    same_roles = same_roles or mutual
    clock = spare.clock
    bare = sure and clock and clock.weekday is None and clock.day is None  # of the other's day
    same_clock = not clock or _same_minute(a, b) or (bare and spare.minute == kept.minute)
    named = [{d.weekday for d in c.passage.sentence.dates} - {None} for c in (kept, spare)]
    same_clock = same_clock and not (all(named) and named[0] != named[1])
    opposed = kept.opposes(spare) or concepts(language).opposed(kept.terms, spare.terms)
    same_sign = bool(kept.denied) == bool(spare.denied) and not opposed
    if not (counted and same_roles and same_clock and same_sign):
        return False
    if not (_adds_nothing(spare, kept) or (sure and _only_rewords(spare, kept, vouched))):
        return False
    return _no_finer(spare, a) or _take_date(kept, spare)


def _measures(claim: Claim) -> set[str]:
    return {"", *(figure.measure for figure in claim.figures)}


def _is_as_exact(kept: Quantity, spare: Quantity, language: Language) -> bool:
    is_rounder = kept.bound != "exact" == spare.bound
    return kept.agrees(spare, language) and not is_rounder


def _adds_nothing(spare: Claim, kept: Claim) -> bool:
    """Another verb for the deed adds nothing, nor does the county after a town in a row."""
    said = {token.lower for token in kept.passage.sentence.tokens}
    places = [place.text.lower() for place in spare.passage.naming.places]
    is_placed = bool(places) and set(places[0].split()) <= said
    known = set(places[: None if spare.passage.layout.from_header else 1]) if is_placed else set()
    new = spare.terms - kept.terms - kept.people - known - spare.kindred(kept)
    lexicon = concepts(kept.passage.sentence.language)
    verbs = {term for term in new & spare.acts if term not in lexicon.once | lexicon.fates}
    reworded = len(verbs) == 1 and len(kept.acts - spare.terms) == 1 and len(spare.terms) > 2
    return not new - (verbs if reworded else set())


def _only_rewords(spare: Claim, kept: Claim, vouched: bool) -> bool:
    """It has no name, cause, fate or phrase of its own, and its words stand for others.

    That one noun stands for another, only a model can tell, or a figure that both give.
    """
    new, lacks = _own_terms(spare, kept), _own_terms(kept, spare)
    fates = concepts(spare.passage.sentence.language).fates
    if not new <= spare.words.keys() or (new & fates and kept.terms.isdisjoint(fates)):
        return False
    if new and _is_chatty(kept) > _is_chatty(spare):
        return False  # the better words would be lost
    if new and spare.gives_a_cause:
        return False  # another word for a cause is too often another cause
    swaps_nouns = vouched or any(figure.quantity.value > SMALL for figure in spare.figures)
    if _nouns(spare, new) > swaps_nouns * (_nouns(kept, lacks) + 1) or len(new) > len(lacks) + MORE:
        return False
    return not unmatched(_adjuncts(spare, kept), _adjuncts(kept, spare))


def _own_terms(claim: Claim, other: Claim) -> set[str]:
    """The words of its figures are not among them: those are compared as values."""
    figures = claim.passage.sentence.quantities
    counts = {t for t, w in claim.words.items() if any(q.start <= w.start < q.end for q in figures)}
    vague = concepts(claim.passage.sentence.language).anyone
    return claim.terms - other.terms - other.people - claim.kindred(other, True) - counts - vague


def _adjuncts(claim: Claim, other: Claim) -> list[Phrase]:
    sentence = claim.passage.sentence
    known = other.terms | claim.kindred(other)
    shared = {token for term, token in claim.words.items() if term in known}
    shared |= {token for name in sentence.names for token in name.tokens}
    return adjuncts(sentence, shared)


def _take_date(kept: RevisableClaim, spare: Claim) -> bool:
    """ "Was killed in 1941" becomes "was killed on 11 February 1941", if its date can move."""
    chunk, finer = kept.passage.chunk, spare.firm
    own = [part for part in chunk.phrasing.parts if part.kind == "date"]
    if not (finer and kept.firm and len(own) == 1 and finer.hour is None):
        return False
    if all(kept.words.get(act) is not kept.passage.sentence.root for act in spare.acts):
        return False  # its date is that of another deed
    if finer.approximate or finer.until or finer.cut(kept.firm.precision) != kept.firm:
        return False
    words = when(finer, kept.passage.sentence.language)
    statement = re.sub(re.escape(own[0].text), words, chunk.statement, count=1, flags=re.I)
    parts = [replace(part, text=words) if part is own[0] else part for part in chunk.phrasing.parts]
    kept.passage.revise(statement=capital(statement), parts=parts, time=str(finer))
    kept.take_firm(finer)
    return True


def _same_minute(a: Chunk, b: Chunk) -> bool:
    x, y = a.moment, b.moment
    return bool(x and y and x.hour is not None and (x.hour, x.minute) == (y.hour, y.minute))


def _no_finer(spare: Claim, kept: Chunk) -> bool:
    """The kept chunk's words date the event as well as the spare one's do."""
    if not (moment := spare.firm):
        return True
    told = kept.moment
    if not (told and told.cut("day").overlaps(moment.cut("day"))):
        return False
    if moment.hour is not None and not _same_minute(kept, spare.passage.chunk):
        return False  # the same words at another time are another event
    if kept.dating.clock_in_words and told.hour is not None:
        return True
    return told.as_fine_as(moment.precision) and (
        kept.dating.time_basis != "inherited" or spare.passage.chunk.dating.time_basis == "heading"
    )  # fmt: skip
