"""Of a book's passages, find without parsing the few that some sentences could draw on."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

FEW = 200  # passages, which are all worth reading closely
EACH = 12  # passages kept for each sentence
_TIES = 500
_COMMON = 200  # a word found in more passages than this does not point at any
_OPENING = re.compile(r"(\w{1,4})\w*")  # of a word, which its other forms share


def shortlist(sentences: Sequence[str], passages: Sequence[str]) -> Sequence[str]:
    """The passages in their places, with the unlikely ones left empty."""
    if len(passages) <= max(FEW, len(sentences)):
        return passages
    postings: dict[str, list[int]] = defaultdict(list)
    for number, passage in enumerate(passages):
        for key in _keys(passage):
            postings[key].append(number)
    kept: set[int] = set()
    for sentence in sentences:
        found = [postings[key] for key in _keys(sentence) if key in postings]
        rare = [numbers for numbers in found if len(numbers) <= _COMMON]
        votes: Counter[int] = Counter()
        for numbers in rare or found:
            weight = round(100 * math.log(1 + len(passages) / len(numbers)))
            votes.update(dict.fromkeys(numbers, weight))
        # Passages that tie may differ in a figure, which only the close reading can compare.
        best = votes.most_common(_TIES)
        kept.update(number for number, score in best if score >= best[:EACH][-1][1])
    return [passage if number in kept else "" for number, passage in enumerate(passages)]


def _keys(text: str) -> list[str]:
    """Words, their openings, and pairs of them: common words are rare side by side."""
    words, openings = re.findall(r"\w+", text.lower()), _OPENING.findall(text.lower())
    return list(dict.fromkeys([*words, *openings, *map(" ".join, pairwise(openings))]))
