"""Put any model's odds on one scale, by how it answered the questions of an exam.

A small model may give 10% to the right answer and 1% to a wrong one. That tells them apart as
well as 90% and 50% would, and a threshold would throw it away.
"""

import math
from statistics import fmean

Odds = dict[str, float]  # by answer
Contrast = tuple[tuple[str, ...], tuple[str, ...]]  # the answers for, and those against
Scale = tuple[float, float]  # the model's usual log-odds where the truth is no, and yes

BEATS_CHANCE = 0.8  # how often a right answer must get better odds than a wrong one
FURTHEST = 2.5  # of a leaning, so that no answer outweighs everything else
_LEAST = 1e-3  # a probability; below it, differences are noise


def beats_chance(right: list[float], wrong: list[float]) -> bool:
    wins = sum(r > w for r in right for w in wrong)
    return wins > 0 and wins >= BEATS_CHANCE * len(right) * len(wrong)


def scale(exam: list[tuple[Odds, str]], contrast: Contrast) -> Scale | None:
    """`exam` has the odds given and the right answer. None, if it did no better than chance."""
    yes, no = ([_log_odds(o, contrast) for o, right in exam if right in side] for side in contrast)
    if not beats_chance(yes, no) or fmean(yes) - fmean(no) < 0.1:
        return None
    return round(fmean(no), 3), round(fmean(yes), 3)


def leaning(odds: Odds, contrast: Contrast, usual: Scale) -> float:
    """1 at the model's usual yes, and -1 at its usual no."""
    no, yes = usual
    found = (2 * _log_odds(odds, contrast) - yes - no) / (yes - no)
    return round(max(-FURTHEST, min(found, FURTHEST)), 2)


def _log_odds(odds: Odds, contrast: Contrast) -> float:
    yes, no = (sum(odds[answer] for answer in side) + _LEAST for side in contrast)
    return math.log(yes / no)
