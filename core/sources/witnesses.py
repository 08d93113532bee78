"""The same fact in two sources becomes one chunk with two witnesses."""

from .claims import Claim
from .matching import Pair
from .materials import Chunk


def merge_witnesses(pairs: list[Pair], protected: set[str]) -> dict[str, str]:
    """Fold each claim that adds nothing into its twin. Returns the surviving id of each folded one.

    `pairs` tell the same event. A `protected` chunk is never folded away.
    """
    folded: dict[str, str] = {}
    for pair in sorted(pairs, key=lambda pair: -pair.likeness):
        for kept, spare in ((pair.a, pair.b), (pair.b, pair.a)):
            keeper, other = kept.passage.chunk, spare.passage.chunk
            free = other.id not in protected and len(other.evidence) == 1
            if free and not {keeper.id, other.id} & folded.keys() and _covers(kept, spare):
                keeper.evidence += other.evidence
                folded[other.id] = keeper.id
                if keeper.epistemic_status == "factual":
                    keeper.confidence = "high"
                break
    return folded


def _covers(kept: Claim, spare: Claim) -> bool:
    a, b = kept.passage.chunk, spare.passage.chunk
    if (
        a.treatment == "quotation"
        or spare.terms - kept.terms
        or spare.passage.extra
        or a.doubt != b.doubt
    ):
        return False
    language = kept.passage.sentence.language
    counted = all(
        any(
            f.measure == figure.measure and f.quantity.agrees(figure.quantity, language)
            for f in kept.figures
        )
        for figure in spare.figures
    )
    same_roles = not spare.doers or spare.doers == kept.doers
    same_clock = not spare.clock or (
        kept.clock is not None and kept.clock.minute == spare.clock.minute
    )
    same_sign = bool(kept.denied) == bool(spare.denied)
    whole = len(spare.figures) == len(b.amounts)
    return counted and whole and same_roles and same_clock and same_sign and _no_finer(b, a, spare)


def _no_finer(spare: Chunk, kept: Chunk, claim: Claim) -> bool:
    if not (moment := claim.firm):
        return True
    told = kept.moment
    return told is not None and told.as_fine_as(moment.precision) and (
        kept.time_basis != "inherited" or spare.time_basis == "heading"
    )  # fmt: skip
