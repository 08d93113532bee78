"""The one thing the Sources agent asks a model: do these two passages report the same event?

It is asked only where the answer decides whether there is a conflict and code cannot tell.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..agent import Analysis
from ..disagreement import disagreements
from .matching import Pair

MOST_QUESTIONS = 40
MOST_EMBEDDED = 5000  # comparing every pair of more would need too much memory
STANDS_OUT = 2.5  # deviations above the mean; a raw cosine means little across models


def undecided(analysis: Analysis, pairs: Sequence[Pair]) -> list[Pair]:
    """Pairs that would disagree if they told of one event, likeliest first."""
    found = [
        pair
        for pair in pairs
        if not pair.same_source
        and not disagreements(pair, analysis.together)
        and disagreements(replace(pair, vouched=True), analysis.together)
    ]
    return sorted(found, key=lambda pair: -pair.likeness)[:MOST_QUESTIONS]


def statements(analysis: Analysis) -> list[str]:
    """What to embed: the sources' own words, one text for each of the first claims."""
    return [claim.passage.sentence.text for claim in analysis.claims[:MOST_EMBEDDED]]


def neighbours(analysis: Analysis, vectors: list[list[float]]) -> list[Pair]:
    """Claims of different sources that are each other's nearest in meaning, by a wide margin."""
    import numpy as np  # slow to import, and needed only with an embedding model

    claims = analysis.claims[: len(vectors)]
    files = np.array([claim.file for claim in claims])
    apart = files[:, None] != files[None, :]
    if not apart.any():
        return []
    matrix = np.array(vectors, dtype=np.float32)
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True) + 1e-9
    likeness = matrix @ matrix.T
    floor = likeness[apart].mean() + STANDS_OUT * likeness[apart].std()
    nearest = np.where(apart, likeness, -1).argmax(axis=1)
    return [
        analysis.index.pair(claims[a], claims[b])
        for a, b in enumerate(nearest)
        if a < b and nearest[b] == a and likeness[a, b] >= floor
    ]
