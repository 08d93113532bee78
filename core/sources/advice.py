"""What models have said about the sources. It is stored, so that a correction needs no model.

Each answer is kept under the words it is about, and so outlives a change anywhere else.
"""

from dataclasses import dataclass

from pydantic import BaseModel

from ..files import digest

Neighbours = dict[str, dict[str, float]]


def key(*texts: str) -> str:
    return digest(*sorted(texts))[:16]


def in_a_word(leanings: dict[str, float]) -> str:
    if leanings.get("one matter", 0) < 0:
        return "unrelated"
    return "contradict" if leanings.get("at odds", 0) > 0 else "agree"


@dataclass(frozen=True)
class Query:
    """A closed question about one passage or two. `key` is where its answer goes."""

    key: str
    texts: tuple[str, ...]
    passages: tuple[str, ...] = ()  # their own keys, if it is about two


class Advice(BaseModel):
    """A question that has no answer here is "unsure".

    Attributes:
        filler: "fact", "opinion" or "filler", by the key of a passage.
        who: Whom a pronoun is likely to mean, and whether that is sure, by the question's key.
        near: For each passage, its nearest in meaning, in deviations above the mean.
        leanings: By the key of two passages, how far the model takes them to be of "one matter",
            and "at odds": 1 is its usual yes, and -1 its usual no.
        meanings: A chunk's `meanings`, by the key of its gist.
        asked: The keys of the questions that were put, answered or not.
        within: If a length was set, the keys of the passages that they were chosen for.
        judges: The models whose word it rests on.
    """

    filler: dict[str, str] = {}
    who: dict[str, tuple[str, bool]] = {}
    near: Neighbours = {}
    leanings: dict[str, dict[str, float]] = {}
    meanings: dict[str, dict[str, dict[str, float]]] = {}
    asked: list[str] = []
    within: list[str] = []
    judges: list[str] = []
    dissent: list[str] = []
