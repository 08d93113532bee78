"""Which chunks go when some are withheld: all that would tell the same thing, or lean on it."""

import re
from collections import defaultdict
from itertools import permutations

from ...language.lexicon import Language
from ..chunk import Chunk
from ..materials import Materials
from . import money
from .phrases import Inflected, PhraseFinder
from .rules import Withholding

ALIKE = 0.7  # share of the shorter passage's words by which an edited one is still recognised


def words_of(chunk: Chunk) -> str:
    return "\n".join(
        [chunk.statement, chunk.phrasing.note, *(evidence.quote for evidence in chunk.evidence)]
    )


def withheld(materials: Materials, rules: Withholding, language: Language) -> set[str]:
    phrases = Inflected(rules.words, language)
    # An edit to a source, a split or a join gives a chunk another id. It must stay withheld.
    lost = [_bag(words) for name, words in rules.chunks.items() if name not in materials.chunk]
    pending = [
        chunk.id
        for chunk in materials.chunks
        if chunk.id in rules.chunks
        or (chunk.evidence and _is_chosen(chunk, rules, phrases, lost, language))
    ]
    bound, gone = _bonds(materials), set[str]()
    while pending:
        if (name := pending.pop()) not in gone:
            gone.add(name)
            pending += bound[name]
    for chunk in sorted(materials.chunks, key=lambda chunk: chunk.level):
        if chunk.children and gone.issuperset(chunk.children):
            gone.add(chunk.id)
    return gone


def _bag(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _is_chosen(
    chunk: Chunk,
    rules: Withholding,
    phrases: PhraseFinder,
    lost: list[set[str]],
    language: Language,
) -> bool:
    held = [_bag(evidence.quote) for evidence in chunk.evidence] if lost else []
    return (
        any(len(a & b) >= ALIKE * min(len(a), len(b)) > 0 for a in held for b in lost)
        or phrases.occur_in(words_of(chunk))
        or (rules.money and money.gives_a_sum(chunk, language))
    )


def _bonds(materials: Materials) -> dict[str, list[str]]:
    """For each chunk, those that cannot be shown without it."""
    bound: dict[str, list[str]] = defaultdict(list)
    for chunk in materials.chunks:
        bound[chunk.id] += chunk.children
        # "It was never found" was worded with a noun from the chunk before.
        borrows = any(part.kind == "pronoun" and not part.actor for part in chunk.phrasing.parts)
        lender = chunk.ties.follows if borrows else None
        for needed in filter(None, [chunk.ties.depends_on, lender, *chunk.making.operands]):
            bound[needed].append(chunk.id)
    reach: dict[str, tuple[int, str]] = {}  # the passages of a table's row quote one another
    spans = sorted((e.source, e.start, e.end, c.id) for c in materials.chunks for e in c.evidence)
    for source, start, end, name in spans:
        last, other = reach.get(source, (0, ""))
        if start < last:
            bound[name].append(other)
            bound[other].append(name)
        reach[source] = max((last, other), (end, name))
    pairs = list(materials.retellings)
    for conflict in (c for c in materials.conflicts if c.status != "dismissed"):
        pairs += permutations((version.chunk for version in conflict.values), 2)
    for first, second in pairs:
        bound[first].append(second)
    return bound
