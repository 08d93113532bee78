"""Decide whether two claims about one thing disagree, and on what."""

from dataclasses import replace

from ..comparison.matching import Pair
from .figures import on_figures
from .parties import Together, on_doer, on_place
from .polarity import on_outcome, on_polarity
from .sides import Disagreement, Side
from .times import on_date, on_hour

__all__ = ["Disagreement", "Side", "Together", "disagreements", "tells_the_same"]


def disagreements(pair: Pair, together: Together) -> list[Disagreement]:
    chunks = (pair.a.passage.chunk, pair.b.passage.chunk)
    if any(chunk.type in {"gap", "interpretation"} for chunk in chunks) or pair.other_stories:
        return []
    if pair.same_source and pair.a.passage.block is pair.b.passage.block and pair.likeness < 0.9:
        return []  # a writer seldom contradicts the paragraph in hand
    if _instructs(pair):  # an order claims nothing, but may prescribe another figure
        alike = pair.likeness >= 0.6 and pair.shared_acts and not pair.other_things
        return list(on_figures(pair)) if alike and not pair.same_source else []
    one_event = pair.one_event and not pair.opposed and pair.a.repeated == pair.b.repeated
    found = list(filter(None, [on_date(pair)])) if one_event else []
    if found and pair.shared_acts & pair.lexicon.once:
        pair = replace(pair, misdated=True)  # they may disagree on more than the date
    found += on_figures(pair) if pair.a.repeated == pair.b.repeated else ()
    if denial := on_polarity(pair) or on_outcome(pair):
        return [*found, denial]
    if one_event:
        found += filter(None, [on_hour(pair)])
        # With other names and no date, nothing says that the two are one event.
        if not pair.adrift or (pair.a.firm and pair.b.firm) or pair.likeness >= 0.7:
            found += filter(None, (on_doer(pair), on_place(pair, together)))
    elif _same_calamity(pair) and not (pair.a.doers or pair.b.doers):  # else it is their hour
        found += filter(None, [on_hour(pair)])
    return found


def tells_the_same(pair: Pair) -> bool:
    """One event in two sources. Ask only of a pair that does not disagree."""
    gap = "gap" in {pair.a.passage.chunk.type, pair.b.passage.chunk.type}
    if gap or pair.same_source or pair.opposed or pair.a.repeated != pair.b.repeated:
        return False
    if _instructs(pair):
        return False
    dated = bool(pair.a.moment and pair.b.moment)
    calamity = dated and _same_calamity(pair) and pair.likeness >= 0.3
    alike = pair.one_event and pair.likeness >= (0.4 if pair.shared_acts else 0.75)
    return (alike or calamity) and pair.times_agree and pair.years_agree


def _instructs(pair: Pair) -> bool:
    return pair.a.passage.chunk.instructs or pair.b.passage.chunk.instructs


def _same_calamity(pair: Pair) -> bool:
    return not pair.same_source and bool(pair.shared & pair.lexicon.calamities)
