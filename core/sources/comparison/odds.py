"""From the signs of a pair to the odds that it tells of one matter, and then that it disagrees.

The weights are those of a logistic regression, written by `python -m benchmarks.weights`.
"""

import math
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from ... import yamlfile
from .pairs import Signs

WEIGHTS = Path(__file__).with_name("weights.yaml")
CLEAR = 0.9  # a leaning
Question = Literal["one matter", "at odds"]


@cache
def weights() -> dict[str, dict[str, float]]:
    return yamlfile.parse(WEIGHTS.read_bytes(), WEIGHTS)


def table_name(question: Question, signs: Signs) -> str:
    """Embeddings change what the words are worth, so they have tables of their own."""
    return f"{question}, with embeddings" if "mutual nearness" in signs else question


def log_odds(table: dict[str, float], signs: Signs) -> float:
    return table["base"] + sum(table.get(name, 0) * value for name, value in signs.items())


def probability(question: Question, signs: Signs, leaning: float | None = None) -> float:
    """`leaning` is the model's, if it was asked: 1 for its usual yes, and -1 for its usual no."""
    odds = log_odds(weights()[table_name(question, signs)], signs)
    if leaning is not None:
        odds = log_odds(weights()[f"{question}, with a model"], answered(odds, leaning, signs))
    return 1 / (1 + math.exp(-odds))


def is_a_clear_dispute(leanings: dict[str, float], signs: Signs) -> bool:
    """The weights were fitted on a small model. Words alone never silence a clear answer."""
    given = (leanings.get(question, 0) for question in get_args(Question))
    return min(given) * _heed(signs) >= CLEAR


def answered(odds: float, leaning: float, signs: Signs) -> Signs:
    return {"the signs": odds, "the model": leaning * _heed(signs)}


def _heed(signs: Signs) -> float:
    """Among long sentences on one subject, a model finds a match in almost any two."""
    return 1 / 3 if signs.get("flowing") or signs.get("long") else 1
