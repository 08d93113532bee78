"""From the tokens of a short answer to a probability for each option."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

STATED = 0.85  # what an answer is worth when the model gives no probabilities
TELLING_START = 3  # letters: fewer may just as well begin another word
_WRAPPING = " \t\r\n\"'`*_.,;:!()[]“”«»"
_YES = ("yes", "sì", "sí", "si")  # a model may answer in the language of the text it is shown


@dataclass(frozen=True)
class TokenStep:
    token: str  # the one written
    logprobs: dict[str, float]  # of that token and its rivals


def bare(text: str) -> str:
    return text.strip(_WRAPPING).casefold()


def named_by_token(token: str, options: Sequence[str], earlier: str | None) -> str | None:
    """The option that a first token settles on. `earlier` is the one that it went on to before."""
    ahead, start = _leads_to(token, options), bare(token)
    if len(ahead) != 1:
        return None
    option = bare(ahead[0])
    is_habit = ahead[0] == earlier and len(start) > 1 and option.startswith(start)
    return ahead[0] if start == option or len(start) >= TELLING_START or is_habit else None


def may_name(token: str, options: Sequence[str]) -> bool:
    """Whether an answer that opens with this token can still turn out to be an option."""
    return not bare(token) or bool(_leads_to(token, options))


def named(text: str, options: Sequence[str]) -> str | None:
    """The option that a whole answer opens with: "Sì, certo" says yes, "Si tratta di" does not."""
    start = text.lstrip(_WRAPPING).casefold()
    for option in sorted(options, key=len, reverse=True):
        if any(re.match(rf"{re.escape(word)}(?! *\w)", start) for word in _spellings(option)):
            return option
    return None


def odds(
    chosen: str | None, steps: Sequence[TokenStep], options: Sequence[str]
) -> dict[str, float]:
    """Whatever the model did not give to an option is shared evenly, so doubt stays doubt."""
    weights = dict.fromkeys(options, 0.0)
    if chosen is not None:
        weights = _weigh(steps, options)
        if not weights[chosen]:
            rest = (1 - STATED) / max(len(options) - 1, 1)
            weights = {option: STATED if option == chosen else rest for option in options}
    total = sum(weights.values())
    spare = max(1 - total, 0) / len(options)
    return {option: weight / max(total, 1) + spare for option, weight in weights.items()}


def _weigh(steps: Sequence[TokenStep], options: Sequence[str]) -> dict[str, float]:
    """Options can start alike ("not sure", "not stated"): follow tokens until one is left."""
    weights, written, reach = dict.fromkeys(options, 0.0), "", 1.0
    for step in steps:
        if bare(written + step.token):  # else an opening quote, which says nothing
            ahead = _leads_to(written + step.token, options)
            for token, logprob in step.logprobs.items():
                if token == step.token and len(ahead) > 1:
                    continue  # shared out by the next steps
                rivals = _leads_to(written + token, options)
                if token != step.token and bare(written + token) in ("i", "a"):
                    # These open a sentence far more often than a longer option.
                    rivals = [option for option in rivals if len(bare(option)) == 1]
                for option in rivals:
                    weights[option] += reach * math.exp(min(logprob, 0)) / len(rivals)
            if len(ahead) <= 1:
                break
            reach *= math.exp(min(step.logprobs[step.token], 0))
        written += step.token
    return weights


def _leads_to(text: str, options: Sequence[str]) -> list[str]:
    if not (start := text.lstrip(_WRAPPING).casefold()):
        return []
    begun = [o for o in options if any(word.startswith(start) for word in _spellings(o))]
    return begun or [option for option in options if bare(text) in _spellings(option)]


def _spellings(option: str) -> Sequence[str]:
    return _YES if bare(option) in _YES else (bare(option),)
