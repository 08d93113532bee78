"""The one writing loop: which briefs are due, and working through them."""

import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass

from ..llm.model import Model
from ..llm.slots import Slots
from ..verify.judge import Judge
from .brief import Brief
from .cascade import Cascade
from .manuscript import Manuscript
from .revisions import Rewrite

HOPELESS = 15  # rewrites refused in a row, after which a model is only wasting time
OnText = Callable[[Brief, str], None]


@dataclass
class Step:
    """One brief is done. Sizes are in characters. `seconds_left` is None until it can be told."""

    unit: str
    unit_done: bool
    done: int
    total: int
    seconds_left: float | None = None


def pending(
    manuscript: Manuscript, model: str, careful: bool, units: list[str] | None = None
) -> list[Brief]:
    """What this model has not tried yet. The operator's words and decisions are left alone."""

    def is_due(brief: Brief) -> bool:
        answers = manuscript.answers(brief).values()
        if not answers:
            offers = manuscript.offers(brief.unit).values()
            settled = {c for r in offers if r.decision == "accepted" for c in r.chunks}
            return brief.condense or not settled.issuperset(brief.chunks)
        return any(
            old.model != model or (careful and not old.careful and old.status != "verified")
            for old in answers
            if not old.decision
        )

    names = units or [unit.id for unit in manuscript.plan.in_order]
    return [
        brief for unit in names for brief in _briefs(manuscript, unit, careful) if is_due(brief)
    ]


def _briefs(manuscript: Manuscript, unit: str, careful: bool) -> list[Brief]:
    asked = unit in manuscript.revisions.condense or (careful and manuscript.is_brief(unit))
    whole = manuscript.whole(unit) if asked else None
    if whole and any(rewrite.in_use for rewrite in manuscript.answers(whole).values()):
        return [*manuscript.rubrics.briefs(unit), whole]
    return [*manuscript.rubrics.briefs(unit), *filter(None, [whole]), *manuscript.briefs(unit)]


async def write(
    manuscript: Manuscript,
    briefs: list[Brief],
    model: Model,
    judge: Judge | None,
    careful: bool,
    on_text: OnText,
) -> AsyncGenerator[Step, None]:
    """Record the model's answer to each brief. Ends early if the model is hopeless."""
    slots = Slots(model)
    cascade = Cascade(manuscript, model, slots, judge, careful)

    async def answer(brief: Brief) -> list[Rewrite]:
        return await cascade.write(brief, lambda text: on_text(brief, text))

    total, done, refused, pace = sum(brief.size for brief in briefs), 0, 0, _Pace(model)
    async with aclosing(slots.map(answer, briefs)) as answers:
        for brief, following in zip(briefs, [*briefs[1:], None], strict=False):
            manuscript.record(brief, rewrites := await anext(answers))
            done += brief.size
            unit_done = not following or following.unit != brief.unit
            yield Step(brief.unit, unit_done, done, total, pace.left(brief.size, total - done))
            for rewrite in rewrites:
                refused = refused + 1 if rewrite.status == "wrong" else 0
            if refused >= HOPELESS:
                return


class _Pace:
    """Cached answers take no time, and the first real one also loads the model: neither counts."""

    def __init__(self, model: Model) -> None:
        self._model, self._calls, self._since = model, model.usage.calls, time.monotonic()
        self._timed: list[tuple[int, float]] = []

    def left(self, size: int, remaining: int) -> float | None:
        now, calls = time.monotonic(), self._model.usage.calls
        if calls > self._calls:
            self._timed.append((size, now - self._since))
        self._calls, self._since = calls, now
        timed = self._timed[1:] or self._timed
        return remaining * sum(t for _, t in timed) / sum(n for n, _ in timed) if timed else None
