"""A user's own outline as the containers of a plan."""

from ..errors import CalamoError
from ..files import digest
from ..language.moment import from_edtf
from ..sources.materials import Materials
from .model import Container, Unit
from .strands import Strand
from .subjects import Branch, by_outline, outline_levels

MOST_HEADINGS = 2000
LONGEST_HEADING = 200  # characters


def headings_in(text: str) -> list[str]:
    """Of a Markdown document, only the headings. Of anything else, every line."""
    lines = [line.rstrip() for line in text.splitlines() if any(map(str.isalnum, line))]
    lines = [line for line in lines if line.startswith("#")] or lines
    levels = outline_levels(lines)
    if not levels:
        raise CalamoError("The outline has no headings. Write one on each line.")
    if len(levels) > MOST_HEADINGS or any(len(title) > LONGEST_HEADING for _, title in levels):
        raise CalamoError(
            f"That is not an outline: it may have {MOST_HEADINGS:,} headings, one on each line, "
            f"of up to {LONGEST_HEADING} characters."
        )
    return [f"{'#' * level} {title}" for level, title in levels]


def outlined(units: list[Unit], headings: list[str], materials: Materials) -> list[Container]:
    """Units keep their order. Those that fit no heading come last, under one of their own."""
    strands = {
        Strand(
            chunks=[materials.chunk[name] for name in unit.cites + unit.chunks or [unit.nucleus]],
            time=from_edtf(unit.time) if unit.time else None,
            origin=number,
        ): unit.id
        for number, unit in enumerate(units)
    }
    found: list[Container] = []

    def add(branches: list[Branch], level: int) -> None:
        for branch in branches:
            name = "K" + digest("outline", branch.title, str(len(found)))[:6]
            members = [strands[strand] for strand in branch.strands]
            found.append(Container(id=name, title=branch.title, units=members, level=level))
            add(branch.parts, level + 1)

    add(by_outline(list(strands), materials, headings), 1)
    return found
