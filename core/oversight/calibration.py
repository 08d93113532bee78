"""A proposal with a probability is a forecast, and the operator's answer is its outcome."""

from dataclasses import dataclass
from statistics import mean

from pydantic import BaseModel, Field

ENOUGH = 20  # outcomes, from which a forecaster is recalibrated and judged
BINS = 5
PRIOR = 2  # how many outcomes a forecaster's own word is worth in a bin
CODE = "code"  # the family of a proposal that no model had a part in


class Forecast(BaseModel):
    """`p` is the probability that the operator lets the proposal stand."""

    agent: str
    family: str = CODE
    task: str
    p: float = Field(ge=0, le=1)
    outcome: bool | None = None

    @property
    def forecaster(self) -> tuple[str, str, str]:
        return self.agent, self.family, self.task


def _bin(p: float) -> int:
    return min(int(p * BINS + 1e-9), BINS - 1)


@dataclass
class TrackRecord:
    """The resolved forecasts of one agent and model family at one task."""

    forecaster: tuple[str, str, str]
    forecasts: list[Forecast]

    COLUMNS = ("Agent", "Family", "Task", "Outcomes", "Brier", "Skill")  # of `cells`

    @property
    def state(self) -> str:
        return "Recalibrated." if self.judged else f"Recalibrated from {ENOUGH} outcomes on."

    @property
    def base_rate(self) -> float:
        return mean(bool(f.outcome) for f in self.forecasts)

    @property
    def brier(self) -> float:
        return mean((f.p - bool(f.outcome)) ** 2 for f in self.forecasts)

    @property
    def skill(self) -> float | None:
        """Against always forecasting the base rate. None while all outcomes are the same."""
        reference = self.base_rate * (1 - self.base_rate)
        return 1 - self.brier / reference if reference else None

    @property
    def judged(self) -> bool:
        return len(self.forecasts) >= ENOUGH

    @property
    def unskilled(self) -> bool:
        """Where the outcomes never vary, it is no better than a coin."""
        return self.judged and (self.brier >= 0.25 if self.skill is None else self.skill <= 0)

    def bins(self) -> dict[int, list[Forecast]]:
        found: dict[int, list[Forecast]] = {}
        for forecast in sorted(self.forecasts, key=lambda f: f.p):
            found.setdefault(_bin(forecast.p), []).append(forecast)
        return found

    def cells(self) -> list[str]:
        skill = "-" if self.skill is None else f"{self.skill:+.2f}"
        return [*self.forecaster, str(len(self.forecasts)), f"{self.brier:.3f}", skill]

    def chart(self, width: int = 20) -> list[str]:
        """For each band of probability, a bar for what was said and one for what happened."""
        lines = []
        for band in self.bins().values():
            said, held = mean(f.p for f in band), mean(bool(f.outcome) for f in band)
            lines.append(f"said {'░' * round(said * width):{width}} {said:4.0%}")
            lines.append(f"held {'█' * round(held * width):{width}} {held:4.0%} of {len(band)}")
        return lines


class Calibration:
    def __init__(self, forecasts: list[Forecast]) -> None:
        found: dict[tuple[str, str, str], TrackRecord] = {}
        for forecast in (f for f in forecasts if f.outcome is not None):
            who = forecast.forecaster
            found.setdefault(who, TrackRecord(who, [])).forecasts.append(forecast)
        self.records = [found[who] for who in sorted(found)]
        self._bands = {
            (record.forecaster, number): (sum(bool(f.outcome) for f in band), len(band))
            for record in self.records
            if record.judged
            for number, band in record.bins().items()
        }

    def probability(self, forecast: Forecast) -> float:
        """Moved towards what came of like forecasts, once there are enough outcomes."""
        held, made = self._bands.get((forecast.forecaster, _bin(forecast.p)), (0, 0))
        return (held + PRIOR * forecast.p) / (made + PRIOR)
