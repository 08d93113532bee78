"""The probability of each kind of proposal. Outcomes ride on the journal entry of the decision."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from ..compose.revisions import Rewrite
from ..oversight.calibration import Calibration, Forecast
from ..oversight.journal import Journal
from ..sources.chunk import Chunk
from ..sources.corrections import (
    CorrectChunk,
    Correction,
    DismissConflict,
    JoinChunk,
    SetAside,
    SettleConflict,
    SplitChunk,
)
from ..sources.materials import Materials

USE_MODEL = "use model"
# Starting guesses. The operator's answers correct them.
_CHUNK = {"high": 0.95, "medium": 0.85, "low": 0.7}
_PER_DOUBT, _VERIFIED, _JUDGED, _SUGGESTED = 0.6, 0.9, 0.8, 0.75
_CONFLICT = {True: 0.9, False: 0.7}  # by whether the versions differ in the value alone


def families(journal: Journal) -> dict[str, str]:
    """By the name of each model that the project has used."""
    return {e.details["model"]: e.details["family"] for e in journal.entries(USE_MODEL)}


def of_chunk(chunk: Chunk) -> Forecast:
    p = _CHUNK[chunk.confidence] * _PER_DOUBT ** len(chunk.caveats.review)
    return Forecast(agent="sources", task="chunk", p=round(p, 3))


def queue_place(chunk: Chunk, learnt: Calibration) -> float:
    """Doubtful chunks come first, starting with the likeliest to need a correction."""
    return learnt.probability(of_chunk(chunk)) if chunk.caveats.review else 2


def of_rewrite(rewrite: Rewrite, known: dict[str, str]) -> Forecast:
    family = known.get(rewrite.model, rewrite.model)
    if rewrite.judged:
        judge = known.get("judge", family)
        return Forecast(agent="judge", family=judge, task="entailment", p=_JUDGED)
    doubts = max(len(rewrite.marks), len(rewrite.reasons))
    p = _VERIFIED if rewrite.status == "verified" else _SUGGESTED**doubts
    return Forecast(agent="writer", family=family, task="rewrite", p=round(p, 3))


def resolved(forecast: Forecast, outcome: bool, subject: str) -> dict[str, Any]:
    """For an entry's `forecasts`. A later outcome for the same subject replaces this one."""
    return forecast.model_dump() | {"outcome": outcome, "subject": subject}


def decided(rewrite: Rewrite, key: str, journal: Journal) -> list[dict[str, Any]]:
    return [resolved(of_rewrite(rewrite, families(journal)), rewrite.decision == "accepted", key)]


def corrected(correction: Correction, before: Materials | None) -> list[dict[str, Any]]:
    """A correction that changes nothing is a confirmation."""
    if before is None:
        return []
    if isinstance(correction, SettleConflict | DismissConflict):
        return [
            resolved(
                Forecast(agent="sources", task="conflict", p=_CONFLICT[conflict.same_words]),
                isinstance(correction, SettleConflict),
                conflict.id,
            )
            for conflict in before.conflicts
            if conflict.id == correction.conflict
        ]
    if isinstance(correction, CorrectChunk | SplitChunk | JoinChunk | SetAside) and (
        chunk := before.chunk.get(correction.chunk)
    ):
        confirmed = correction == CorrectChunk(chunk=chunk.id)
        return [resolved(of_chunk(chunk), confirmed, chunk.id)]
    return []


def calibration(*journals: Journal) -> Calibration:
    found: dict[object, Forecast] = {}
    for journal in journals:
        for entry in journal.entries():
            for fields in entry.details.get("forecasts", ()):
                # An edited line is left for the audit to name.
                with suppress(ValidationError, KeyError, TypeError):
                    found[journal.path, fields["subject"]] = Forecast.model_validate(fields)
    return Calibration(list(found.values()))


def queue(keys: list[str], rewrites: dict[str, Rewrite], journal: Journal) -> list[str]:
    """Doubtful sentences, which have no rewrite, and then the likeliest to be refused."""
    learnt, known = calibration(journal), families(journal)
    odds = {k: learnt.probability(of_rewrite(rewrites[k], known)) for k in keys if k in rewrites}
    return sorted(keys, key=lambda key: odds.get(key, -1))
