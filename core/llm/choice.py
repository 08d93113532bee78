"""From the tokens of a short answer to a probability for each option."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_WRAPPING = " \t\r\n\"'`*_.,;:!()[]“”"


@dataclass(frozen=True)
class Step:
    token: str  # the one written
    logprobs: dict[str, float]  # of that token and its rivals


def bare(text: str) -> str:
    return text.strip(_WRAPPING).casefold()


def named(text: str, options: Sequence[str]) -> str | None:
    return next((option for option in options if bare(option) == bare(text)), None)


def weigh(steps: Sequence[Step], options: Sequence[str]) -> dict[str, float]:
    """The probability that the model gave each option, or {} if its tokens settle on none.

    Options can share their first tokens ("not sure", "not stated"), so the written tokens are
    followed until one option is left. The result is not normalised: rivals that lead to no
    option keep their share.
    """
    weights, written, reach = dict.fromkeys(options, 0.0), "", 1.0
    for step in steps:
        if bare(written + step.token):  # else an opening quote, which says nothing
            ahead = _leads_to(written + step.token, options)
            for token, logprob in step.logprobs.items():
                if token == step.token and len(ahead) > 1:
                    continue  # shared out by the next steps
                rivals = _leads_to(written + token, options)
                for option in rivals:
                    weights[option] += reach * math.exp(min(logprob, 0)) / len(rivals)
            if len(ahead) <= 1:
                return weights
            reach *= math.exp(min(step.logprobs[step.token], 0))
        written += step.token
    return {}


def _leads_to(text: str, options: Sequence[str]) -> list[str]:
    if not (start := text.lstrip(_WRAPPING).casefold()):
        return []
    found = [option for option in options if bare(option).startswith(start)]
    if len(found) == 1 and start.isalpha() and len(start) == 1 and bare(found[0]) != start:
        return []  # "I" and "A" open a sentence far more often than an option
    return found or [option for option in options if bare(option) == bare(text)]


def normalised(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {option: weight / total for option, weight in weights.items()}
