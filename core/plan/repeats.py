"""The parts of a text whose fixed sections repeat: each meeting, each recipe."""

from ..cartridge.settings import StructureSettings
from ..language.lexicon import language
from ..language.moment import Instant, from_edtf
from ..language.phrasing import capital, date_name
from ..sources.materials import Materials
from ..sources.slots import names_of, part_of
from .shape import alphabetical
from .strands import Strand
from .subjects import Branch


def repeated_parts(
    strands: list[Strand], materials: Materials, settings: StructureSettings
) -> list[Branch]:
    """One for each source, or for each of its highest headings that is not a section's."""
    names = {name for rule in settings.sections.values() for name in names_of(rule)}
    branches: dict[str, Branch] = {}
    loose = []
    for strand in strands:
        file, heading, *_ = *part_of(strand.chunks[0], names), "", ""
        if file:
            title = capital(heading or _name(file, materials))
            branches.setdefault(title, Branch(title, title, [])).strands.append(strand)
        else:
            loose.append(strand)
    parts = list(branches.values())
    if settings.sequence == "alphabetical":
        parts.sort(key=lambda part: alphabetical(part.title))
    elif settings.sequence in {"chronological", "reverse"}:
        parts.sort(key=lambda part: _when(part, materials), reverse=settings.sequence == "reverse")
    if parts:
        parts[-1].strands += loose
    return parts


def _name(file: str, materials: Materials) -> str:
    source, words = materials.source[file], language(materials.identity.language)
    day = date_name(from_edtf(source.date).cut("day"), words) if source.date else ""
    title = source.title or source.label
    return title if not day or day in title else f"{title}, {day}"


def _when(part: Branch, materials: Materials) -> Instant:
    source = materials.source.get(part.strands[0].chunks[0].source)
    written = source.date if source else ""
    times = (strand.time for strand in part.strands if strand.time)
    moment = from_edtf(written) if written else next(times, None)
    return moment.first if moment else (9999, 1, 1, 0, 0)
