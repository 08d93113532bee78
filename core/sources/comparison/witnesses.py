"""A telling that adds nothing to another becomes that chunk's second witness."""

import re
from dataclasses import replace
from itertools import groupby

from ...language.analysis import ParsedSentence
from ...language.concepts import concepts
from ...language.lexicon import Language
from ...language.phrasebook import capital, when
from ...language.syntax import Token
from ..chunk import Chunk
from ..passage import Passage
from .claims import Claim
from .events import Twins
from .values import Figure

SURE = 0.7  # that two tellings agree, for their different words to be taken for one meaning
REWORDED = 4  # terms
OWN_WORDS = 2  # a clause with so many, and none of the other telling's, is news


def merge_witnesses(
    twins: dict[Twins, float], vouched: set[Twins], protected: set[str], copies: dict[str, str]
) -> dict[str, str]:
    """Returns the surviving id of each folded chunk. A `protected` one is never folded away.

    `twins` has the odds that each pair agrees, and a model took those `vouched` to agree.
    `copies` gives the original of each source that is a copy, and so corroborates nothing.
    """
    folded: dict[str, str] = {}
    keepers: dict[Claim, Claim] = {}
    for pair, odds in twins.items():
        first, second = sorted((keepers.get(claim, claim) for claim in pair), key=_as_a_witness)
        for kept, spare in ((first, second), (second, first)):
            keeper, other = kept.passage.chunk, spare.passage.chunk
            free = other.id not in protected and len(other.evidence) == 1 and kept is not spare
            free &= folded.keys().isdisjoint((keeper.id, other.id))
            if free and _covers(kept, spare, odds >= SURE, pair in vouched):
                keeper = kept.passage.revise(evidence=[*keeper.evidence, *other.evidence])
                folded[other.id], keepers[spare] = keeper.id, kept
                witnesses = {copies.get(found.source, found.source) for found in keeper.evidence}
                if keeper.epistemic_status == "factual" and len(witnesses) > 1:
                    kept.passage.revise(confidence="high")
                break
    return folded


def _as_a_witness(claim: Claim) -> tuple[bool, bool, int]:
    """The best comes first. A message says only by when a thing was done."""
    phrasing = claim.passage.chunk.phrasing
    named = len(claim.names) + _nouns(claim, set(claim.words))
    return phrasing.form == "message", phrasing.credited, -named


def _nouns(claim: Claim, terms: set[str]) -> int:
    return sum(claim.words[term].tag == "NOUN" for term in terms & claim.words.keys())


def close_ranks(passages: list[Passage], folded: dict[str, str]) -> None:
    """What went on from a folded chunk goes on from the one that took it in."""
    for passage in passages:
        chunk, before = passage.chunk, passage.before
        if before and (keeper := folded.get(before.chunk.id)):
            after = None if chunk.is_dated else keeper
            passage.revise(follows=None, joiner=None, after=after)


def _covers(kept: Claim, spare: Claim, sure: bool, vouched: bool) -> bool:
    """The kept one says all that the spare one does, once it has taken over a finer date."""
    a, b = kept.passage.chunk, spare.passage.chunk
    if kept.text == spare.text and a.statement == b.statement and a.time == b.time:
        return True
    if (
        a.phrasing.treatment == "quotation"
        or spare.passage.extra
        or a.caveats.doubt != b.caveats.doubt
    ):
        return False
    language = kept.passage.sentence.language
    counted = len(spare.figures) == len(b.phrasing.amounts) and all(
        any(
            (f.measure == own.measure or not own.measure) and _is_as_exact(f, own, language)
            for f in kept.figures
        )
        for own in spare.figures
    )
    undergoes = not kept.doers and a.actors == b.actors and len(a.actors) == 1  # "I was elected"
    mutual = bool(kept.acts & spare.acts & concepts(language).marriage)
    same_roles = not spare.doers or spare.doers == kept.doers or undergoes or mutual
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


def _is_as_exact(kept: Figure, spare: Figure, language: Language) -> bool:
    is_rounder = kept.quantity.bound != "exact" == spare.quantity.bound
    return kept.quantity.agrees(spare.quantity, language) and not is_rounder


def _adds_nothing(spare: Claim, kept: Claim) -> bool:
    """Another verb for the deed adds nothing, nor does the county after a town in a row."""
    said = {token.lower for token in kept.passage.sentence.tokens}
    places = [place.text.lower() for place in spare.passage.places]
    is_placed = bool(places) and set(places[0].split()) <= said
    known = set(places[: None if spare.passage.from_header else 1]) if is_placed else set()
    new = spare.terms - kept.terms - kept.people - known - spare.kindred(kept)
    lexicon = concepts(kept.passage.sentence.language)
    verbs = {term for term in new & spare.acts if term not in lexicon.once | lexicon.fates}
    reworded = len(verbs) == 1 and len(kept.acts - spare.terms) == 1 and len(spare.terms) > 2
    return not new - (verbs if reworded else set())


def _only_rewords(spare: Claim, kept: Claim, vouched: bool) -> bool:
    """It has no name, cause, fate or clause of its own, and its words stand for others.

    That one noun stands for another, only a model can tell.
    """
    new, lacks = (
        a.terms - b.terms - b.people - a.kindred(b, loosely=True)
        for a, b in ((spare, kept), (kept, spare))
    )
    sentence = spare.passage.sentence
    figures = sentence.quantities  # their words have been compared as values
    new -= {t for t, w in spare.words.items() if any(q.start <= w.start < q.end for q in figures)}
    fates = concepts(sentence.language).fates
    if not new <= spare.words.keys() or (new & fates and kept.terms.isdisjoint(fates)):
        return False
    if new and spare.gives_a_cause:
        return False  # another word for a cause is too often another cause
    term = {token: term for term, token in spare.words.items()}
    for part in _parts(sentence):
        own = {term[token] for token in part if token in term}
        if len(own & new) >= OWN_WORDS and own <= new and len(own) < len(term):
            return False
    replaceable = _nouns(kept, lacks) if vouched else 0
    return len(new) <= min(REWORDED, 2 * len(lacks)) and _nouns(spare, new) <= replaceable


def _parts(sentence: ParsedSentence) -> list[list[Token]]:
    """Its stretches between commas and conjunctions."""
    runs = groupby(sentence.tokens, lambda t: t.tag in {"CCONJ", "SCONJ"} or t.text in ",;:()")
    return [list(run) for is_a_seam, run in runs if not is_a_seam]


def _take_date(kept: Claim, spare: Claim) -> bool:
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
    kept.firm = finer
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
