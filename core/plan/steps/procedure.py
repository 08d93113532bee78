"""The steps of a procedure, when several sources give it."""

from collections import Counter
from dataclasses import replace

from ...sources.materials import Materials
from .strands import Strand

Place = tuple[int, int]  # a source's rank, and an offset in it


def as_steps(parts: list[Strand], materials: Materials) -> list[Strand]:
    """What is no order goes with the step before it, under the same heading."""
    steps: list[Strand] = []
    for part in parts:
        for chunk in part.chunks:
            moved_on = not steps or chunk.matter.headings != steps[-1].chunks[0].matter.headings
            if (chunk.matter.instructs and chunk.ties.joiner is None) or (
                moved_on and chunk is part.chunks[0]
            ):
                steps.append(replace(part, chunks=[]))
            steps[-1].chunks.append(chunk)
    return _in_order(steps, materials)


def _in_order(steps: list[Strand], materials: Materials) -> list[Strand]:
    """The fullest source keeps its order. Another's steps follow the one of it that they repeat."""
    offsets = {step: {e.source: e.start for e in step.chunks[0].evidence} for step in steps}
    given = Counter(source for found in offsets.values() for source in found)
    fullest = max(given, key=given.__getitem__, default="")

    def events(step: Strand) -> list[int]:
        return [materials.event_of[c.id] for c in step.chunks if c.id in materials.event_of]

    places = {step: (0, found[fullest]) for step, found in offsets.items() if fullest in found}
    seats = {event: place for step, place in places.items() for event in events(step)}
    # A lone order from another source is an afterthought, and no first step.
    ranked = sorted(given, key=lambda source: given[source] == 1)
    for source in (source for source in ranked if source != fullest):
        place = ranked.index(source) - ranked.index(fullest), 0
        own = (step for step in steps if source in offsets[step])
        for step in sorted(own, key=lambda step: offsets[step][source]):
            seat = places.get(step) or next(filter(None, map(seats.get, events(step))), None)
            places.setdefault(step, place := seat or place)

    def position(step: Strand) -> tuple[Place, bool, int]:
        found = offsets[step]
        return (
            places.get(step, (len(given), 0)),
            fullest not in found,
            min(found.values(), default=0),
        )

    return sorted(steps, key=position)
