"""The model's pass over a manuscript: which pieces are due, and working through them."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass

from ..llm.model import Model
from ..llm.slots import Slots
from .condense import Condenser
from .manuscript import Manuscript, Piece
from .restyle import Judge, Restyler
from .revisions import Rewrite

HOPELESS = 15  # rewrites refused in a row, after which a model is only wasting time
OnText = Callable[[Piece, str], None]


@dataclass
class Step:
    """One piece is done. Sizes are in characters, which follow the model's time closely."""

    unit: str
    unit_done: bool
    done: int
    total: int


def pending(
    manuscript: Manuscript, model: str, careful: bool, units: list[str] | None = None
) -> list[Piece]:
    """What this model has not tried yet. The operator's units and decisions are left alone."""
    revisions = manuscript.revisions

    def is_due(piece: Piece) -> bool:
        if (old := revisions.rewrites.get(piece.key)) is None:
            return True
        hasty = careful and not old.careful and old.status in {"wrong", "doubtful"}
        return (old.model != model or hasty) and not old.decision

    return [
        piece
        for unit in units or [unit.id for unit in manuscript.plan.in_order]
        if unit not in revisions.own
        for piece in _pieces(manuscript, unit, careful)
        if is_due(piece)
    ]


def _pieces(manuscript: Manuscript, unit: str, careful: bool) -> list[Piece]:
    asked = unit in manuscript.revisions.condense or (careful and manuscript.is_brief(unit))
    whole = manuscript.whole(unit) if asked else None
    _, condensed = manuscript.condensation(unit) or ("", None)
    parts = [] if condensed and condensed.in_use else manuscript.pieces(unit)
    return [whole, *parts] if whole else parts


async def reword(
    manuscript: Manuscript,
    pieces: list[Piece],
    model: Model,
    judge: Judge | None,
    careful: bool,
    on_text: OnText,
) -> AsyncGenerator[Step, None]:
    """Record a rewrite of each piece. Ends early if the model is hopeless."""
    slots = Slots(model)
    restyler = Restyler(manuscript, model, judge, careful, slots)
    condenser = Condenser(manuscript, model, None, careful, slots)

    async def rewrite(piece: Piece) -> Rewrite:
        writer = condenser if piece.whole else restyler
        return await writer.rewrite(piece, lambda text: on_text(piece, text))

    total, done, refused = sum(len(piece.text) for piece in pieces), 0, 0
    async with aclosing(slots.map(rewrite, pieces)) as rewrites:
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            manuscript.revisions.rewrites[piece.key] = made = await anext(rewrites)
            manuscript.changed(piece.unit)
            done += len(piece.text)
            yield Step(piece.unit, not following or following.unit != piece.unit, done, total)
            refused = refused + 1 if made.status == "wrong" else 0
            if refused >= HOPELESS:
                return
