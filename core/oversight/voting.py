"""Several models answer alone. Their answers are counted, and the dissent is kept."""

from statistics import median

from pydantic import BaseModel


class Count(BaseModel):
    """Yes or no, by model. Yes needs more than half."""

    votes: dict[str, bool] = {}

    @property
    def carried(self) -> bool:
        return 2 * sum(self.votes.values()) > len(self.votes)

    @property
    def minority(self) -> list[str]:
        return [model for model, vote in self.votes.items() if vote != self.carried]

    def __str__(self) -> str:
        yes = sum(self.votes.values())
        dissent = f" Minority: {', '.join(self.minority)}." if self.minority else ""
        return f"{yes} yes, {len(self.votes) - yes} no.{dissent}"


class Median(BaseModel):
    """A score, by model."""

    votes: dict[str, int] = {}

    @property
    def value(self) -> int:
        return round(median(self.votes.values()))

    def minority(self, threshold: int) -> list[str]:
        """The models that fall on the other side of the threshold."""
        passes = self.value >= threshold
        return [
            f"Minority: {model} gives {score}."
            for model, score in self.votes.items()
            if (score >= threshold) != passes
        ]
