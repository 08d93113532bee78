"""The chunks made ready to search, sort and show in their source, so that no key has to."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from ....core.api.projects import Overview, Project
from ....core.api.records import Chunk, Materials
from ...draft import originals
from ...labels import statement
from ...look import MUTED, WARN
from ...widgets.prose import ProseBlock, Tinted

ORDERS = DOUBTFUL, AS_READ, BY_DATE = "doubtful first", "as in the sources", "by date"


@dataclass
class Marked:
    """A source's lines with its chunks marked, and the line on which each chunk starts."""

    blocks: list[ProseBlock]
    homes: dict[str, int]


def _marked(project: Project, materials: Materials) -> dict[str, Marked]:
    found, starts = {}, {}
    for file, original in originals(project, materials).items():
        lines = original.split("\n")
        starts[file] = [0, *accumulate(len(line) + 1 for line in lines)]
        found[file] = Marked(
            [ProseBlock(line, [Tinted(0, len(line), MUTED)], 0) for line in lines], {}
        )
    for number, chunk in enumerate(materials.chunks):
        # Neighbours take turns in two tones, so that it shows where one ends.
        tone = WARN if chunk.caveats.review else ("$foreground", "$accent")[number % 2]
        for evidence in (e for e in chunk.evidence if e.source in found):
            marked, tops = found[evidence.source], starts[evidence.source]
            first = bisect_right(tops, evidence.start) - 1
            marked.homes.setdefault(chunk.id, first)
            for line in range(first, min(bisect_right(tops, evidence.end), len(marked.blocks))):
                span = max(evidence.start - tops[line], 0), evidence.end - tops[line]
                marked.blocks[line].runs.append(Tinted(*span, tone, chunk.id))
    return found


def _words(chunk: Chunk, materials: Materials) -> str:
    names = (materials.actor[name].name for name in chunk.actors)
    about = (chunk.time, chunk.place, chunk.source, chunk.type, chunk.epistemic_status)
    return " ".join((statement(chunk), *names, *filter(None, about))).casefold()


class Index:
    """`listed` holds, in each order, every chunk with the words that a search looks through."""

    def __init__(self, project: Project, materials: Materials) -> None:
        self.marked = _marked(project, materials)
        place = Overview(project).review_order()
        found = [(c, _words(c, materials)) for c in materials.chunks if not c.children]
        self.listed = {
            DOUBTFUL: sorted(found, key=lambda pair: place(pair[0])),
            AS_READ: found,
            BY_DATE: sorted(found, key=lambda pair: m.first if (m := pair[0].moment) else (10**6,)),
        }
