"""Which passages have gone from one of the author's own chapters to another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...sources.chunk import Chunk
from ...sources.continuity.places import ALIKE, words_of
from ...sources.materials import Materials
from ..model import Container, Plan
from .edits import AddContainer, MoveUnit, PlanEdit, SetContainer, UseOutline

VOTERS = 5  # the rarest words of a passage, by which its earlier self is looked for


@dataclass
class Crossing:
    chunk: Chunk
    was: str
    now: str


def has_chapters(changes: Iterable[PlanEdit]) -> bool:
    return any(isinstance(e, AddContainer | SetContainer | UseOutline | MoveUnit) for e in changes)


def crossings(
    before: tuple[Plan, Materials], after: tuple[Plan, Materials], changes: list[PlanEdit]
) -> list[Crossing]:
    """A chapter is the author's own if they made it, named it or moved something into it."""
    titles = {getattr(edit, "title", None) for edit in changes}
    filled = {edit.container for edit in changes if isinstance(edit, MoveUnit)}
    is_outlined = any(isinstance(edit, UseOutline) for edit in changes)

    def is_own(part: Container) -> bool:
        return is_outlined or part.title in titles or part.id in filled

    old, new = _parts(before[0]), _parts(after[0])
    earlier = [chunk for chunk in map(before[1].chunk.get, old) if chunk and chunk.evidence]
    later = [chunk for chunk in map(after[1].chunk.get, new) if chunk and chunk.evidence]
    return [
        Crossing(heir, was.title, now.title)
        for chunk, heir in _successions(earlier, later)
        for was, now in [(old[chunk.id], new[heir.id])]
        if was.title != now.title and was.id != now.id and (is_own(was) or is_own(now))
    ]


def _parts(plan: Plan) -> dict[str, Container]:
    return {c: part for part in plan.containers for u in part.units for c in plan.unit[u].chunks}


def _successions(earlier: list[Chunk], later: list[Chunk]) -> Iterator[tuple[Chunk, Chunk]]:
    """Each later chunk with its earlier self: of the same id, or else of much the same words."""
    by_id, present = {chunk.id: chunk for chunk in earlier}, {chunk.id for chunk in later}
    gone = [(c, set(words_of(c.evidence[0].quote))) for c in earlier if c.id not in present]
    index = defaultdict(list)
    for at, (_, words) in enumerate(gone):
        for word in words:
            index[word].append(at)
    for chunk in later:
        if chunk.id in by_id:
            yield by_id[chunk.id], chunk
            continue
        words = set(words_of(chunk.evidence[0].quote))
        rarest = sorted(words & index.keys(), key=lambda word: (len(index[word]), word))[:VOTERS]
        votes = Counter(at for word in rarest for at in index[word][:100])
        rivals = [gone[at] for at, _ in votes.most_common(VOTERS)]
        if rivals:
            old, had = max(rivals, key=lambda rival: len(words & rival[1]) / len(words | rival[1]))
            if len(words & had) >= ALIKE * min(len(words), len(had)):
                yield old, chunk
