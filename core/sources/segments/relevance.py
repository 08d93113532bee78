"""Which passages of a source are not to be told, and why."""

from collections.abc import Mapping, Sequence

from ...cartridge.settings import SourceSettings
from ..passage import Marker, Passage
from ..revisable import Revisable, passages_in
from . import surroundings
from .filler import suspicions
from .position import Corpus
from .stance import may_be_a_view


def irrelevant(
    items: Sequence[Revisable | Marker],
    corpus: Corpus,
    settings: SourceSettings,
    answers: Mapping[str, str],
    doubted: list[Passage],
) -> dict[Passage, str]:
    """Filler, and what the source gives only to deny it. `doubted` gets what to ask about."""
    passages = passages_in(items)
    surroundings.mark_pending(items)
    reasons = surroundings.disowned(items)
    if not any("action" in rule.cues for rule in settings.slots.values()):
        reasons |= dict.fromkeys(filter(surroundings.reads_as_done, passages), "not done yet")
    suspected = suspicions(passages, corpus, settings.instructions)
    for passage in passages:
        reason, strength = suspected.get(passage, ("", None))
        may_be_ones_view = not settings.instructions and may_be_a_view(passage)
        if strength == "sure":
            reasons.setdefault(passage, reason)
        elif strength or may_be_ones_view:
            doubted.append(passage)
            answer = answers.get(passage.query.key)
            # Small talk is often an opinion too, so only "fact" saves what is likely to be that.
            if (strength and answer == "filler") or (strength == "likely" and answer != "fact"):
                reasons.setdefault(passage, reason)
    return reasons
