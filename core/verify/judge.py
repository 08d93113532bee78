"""A second opinion on the guard's doubts about wording.

The guard knows synonyms but not paraphrase. A judge knows paraphrase, but misses a changed name,
figure, cause or doubt, so it is asked only when the guard has found none of those.
"""

from collections.abc import Awaitable, Callable

from .guard import Verdict

Judge = Callable[[str, str], Awaitable[float]]  # how likely the second text follows from the first
JUDGED = "cleared by the judge"
SUPPORTED, COMPLETE = 0.95, 0.5  # that the sources say all the text does, and it all they do


async def cleared(verdict: Verdict, text: str, reference: str, judge: Judge) -> Verdict:
    """Each must follow from the other: a judge takes a vaguer deed to follow from an exact one."""
    if not verdict.wording_only or await judge(reference, text) < SUPPORTED:
        return verdict
    return Verdict("verified", [JUDGED]) if await judge(text, reference) >= COMPLETE else verdict
