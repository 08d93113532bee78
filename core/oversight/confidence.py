"""How far a text can be trusted: no further than its weakest critical input."""

from pydantic import BaseModel

from ..sources.chunk import Level

ORDER: tuple[Level, ...] = ("low", "medium", "high")


class Confidence(BaseModel):
    """`declared` is what the Sources agent claims for the typical core statement."""

    declared: Level
    computed: Level = "high"
    reasons: list[str] = []

    def cap(self, level: Level, reason: str) -> None:
        self.computed = ORDER[min(ORDER.index(self.computed), ORDER.index(level))]
        self.reasons.append(f"At most {level}: {reason}" if level != "low" else f"Low: {reason}")

    def __str__(self) -> str:
        return f"{self.computed} as computed, {self.declared} as declared"


def from_inputs(levels: list[Level]) -> Confidence:
    """`levels` are those of the core statements that the text tells."""
    ranked = sorted(levels, key=ORDER.index)
    found = Confidence(declared=ranked[len(ranked) // 2] if ranked else "low")
    if not ranked:
        found.cap("low", "the text tells no statement of a source.")
    elif ranked[0] != "high":
        weakest = f"{ranked.count(ranked[0])} of {len(ranked)} core statements"
        why = "from the source's reliability, a hedge or a conflict"
        found.cap(ranked[0], f"{weakest} are of {ranked[0]} confidence, {why}.")
    return found
