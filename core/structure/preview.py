"""Outlines made by the real planner: of the user's own material, and for a cartridge's gallery."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from ..cartridge.derive import derive
from ..cartridge.schema import Sample, StructureCartridge
from ..errors import CalamoError
from ..ingest.document import Block, Document
from ..language.lexicon import Language, language
from ..plan.headings import headings
from ..plan.planner import make_plan
from ..sources.agent import analyse_sources
from ..sources.materials import Materials, Source

Sources = Sequence[tuple[Document, Source]]
EXCERPT = 15_000  # characters of the sources in all, so that an answer shows at once
MOST_SOURCES = 12
FEW = 3  # containers
SHOWN, LISTED = 3, 15  # units beside a heading, or under one of few
_read: dict[str, Materials] = {}  # the last reading: most answers change only the plan


def _excerpt(sources: Sources) -> Sources:
    if sum(len(document.text) for document, _ in sources) <= EXCERPT:
        return sources
    sources = sources[:MOST_SOURCES]
    most = EXCERPT // len(sources)

    def opening(document: Document) -> Document:
        blocks = [block for block in document.blocks if block.end <= most]
        first = [replace(b, end=min(b.end, b.start + most)) for b in document.blocks[:1]]
        return replace(document, blocks=blocks or first)

    return [(opening(document), source) for document, source in sources]


def _materials(sources: Sources, structure: StructureCartridge) -> Materials:
    asked = derive(structure)
    asked.identity.status = "confirmed"  # for this preview only, which is never saved
    key = repr((asked.settings, asked.identity.language, [(d.text, s) for d, s in sources]))
    if key not in _read:
        _read.clear()
        _read[key] = analyse_sources(sources, asked).materials()
    return _read[key]


def _planned(sources: Sources, structure: StructureCartridge) -> list[tuple[int, str, list[str]]]:
    """Each container's level, its heading, and what its units open with."""
    materials, settings = _materials(sources, structure), structure.settings
    plan = make_plan(materials, settings)
    shown = headings(plan.containers, settings, language(structure.identity.language))
    return [
        (
            container.level,
            shown[container.id],
            [materials.chunk[plan.unit[name].nucleus].statement for name in container.units],
        )
        for container in plan.containers
        if container.id in shown
    ]


def live_outline(sources: Sources, structure: StructureCartridge) -> str:
    """With no sources, of some invented material."""
    taken = _excerpt(sources) or _invented(language(structure.identity.language))[:3]
    try:
        planned = _planned(taken, structure)
    except CalamoError as error:
        return f"These rules give no plan yet. {error}"
    lines = []
    for level, title, units in planned:
        indent, count = "  " * (level - 1), f"({len(units)})" if units else ""
        head = indent + " ".join(filter(None, ["▸", title, count]))
        if len(planned) < FEW:  # the order of the units is then all there is to see
            if title:
                lines.append(head)
            lines += [f"{indent}  · {unit}" for unit in units[:LISTED]]
        else:
            shown = " · ".join(shorten(unit, 44, placeholder="…") for unit in units[:SHOWN])
            lines.append(f"{head} {shown}".rstrip())
    if taken is not sources:
        lines.append("(From the opening pages of the sources.)" if sources else "(An example.)")
    return "\n".join(lines)


def _invented(language: Language) -> list[tuple[Document, Source]]:
    return [
        (
            Document(f"{n}.txt", text, text, [Block("paragraph", 0, len(text))]),
            Source(file=f"{n}.txt", label=title[0].lower() + title[1:]),
        )
        for n, (title, text) in enumerate(language.data("learning")["gallery"].items())
    ]


def gallery(structure: StructureCartridge) -> list[Sample]:
    samples = []
    for document, source in _invented(language(structure.identity.language)):
        lines = [
            "  " * (level - 1) + ": ".join(filter(None, [title, " | ".join(units)]))
            for level, title, units in _planned([(document, source)], structure)
        ]
        samples.append(Sample(title=source.label.capitalize(), text="\n".join(lines)))
    return samples
