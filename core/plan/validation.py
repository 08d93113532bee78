"""The measures a structure cartridge's tests can name, taken on a plan or on any text."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ..cartridge.checks import Finding, Measure, Measured, breaches, run_tests
from ..cartridge.schema import StructureCartridge, StyleCartridge
from ..cartridge.settings import StructureSettings
from ..language.moment import Moment, from_edtf
from ..sources.materials import Materials
from .model import Plan


@dataclass
class Section:
    id: str
    title: str
    units: list[tuple[str, Moment | None]]


@dataclass
class Outline:
    """What a structure test looks at. A text that Calamo did not write has no plan.

    Attributes:
        filler: Units with a sentence that tells no chunk; None until there is a text to judge.
    """

    sections: list[Section]
    settings: StructureSettings
    plan: Plan | None = None
    materials: Materials | None = None
    filler: list[str] | None = field(default=None)


def outline(plan: Plan, materials: Materials, settings: StructureSettings) -> Outline:
    def timed(name: str) -> tuple[str, Moment | None]:
        time = plan.unit[name].time
        return name, from_edtf(time) if time else None

    sections = [
        Section(c.id, c.title, list(map(timed, c.units))) for c in plan.containers if c.units
    ]
    return Outline(sections, settings, plan, materials)


def _units_filled(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.plan is None:
        return Measured(int(not any(section.units for section in subject.sections)))
    return breaches([unit.id for unit in subject.plan.units if not unit.chunks])


def _containers_distinct(subject: Outline, _: dict[str, Any]) -> Measured:
    titles = Counter(section.title for section in subject.sections)
    inner = subject.sections[:-1]  # an excerpt may end on a heading
    return breaches([s.id for s in inner if titles[s.title] > 1 or (s.title and not s.units)])


def _in_sequence(subject: Outline, _: dict[str, Any]) -> Measured:
    dated = [(name, m) for section in subject.sections for name, m in section.units if m]
    if subject.settings.sequence == "source" or not dated:
        return Measured(None, detail="Nothing to order by.")
    pairs = pairwise(dated)
    if subject.settings.sequence == "reverse":
        return breaches([name for (_, before), (name, now) in pairs if now.first > before.last])
    reordered = subject.plan is not None and subject.plan.reordered
    late = [name for (_, before), (name, now) in pairs if now.last < before.first]
    return breaches(late, "Reordered by the operator." if reordered else "Out of order in time.")


def _granularity_varies(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.plan is None:
        return Measured(None, detail="Needs a plan.")
    sizes = [len(unit.chunks) for unit in subject.plan.units] or [0]
    allows = max(sizes) >= 3 > min(sizes)
    return Measured(int(allows and len({unit.granularity for unit in subject.plan.units}) < 2))


def _doubts_handled(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.plan is None or subject.materials is None:
        return Measured(None, detail="Needs a plan.")
    chunk, disputes = subject.materials.chunk, subject.materials.disputes
    return breaches([
        unit.id
        for unit in subject.plan.units
        for name in unit.chunks
        if (chunk[name].type == "gap" and name not in unit.gaps)
        or any(conflict.id not in unit.conflicts for conflict in disputes.get(name, ()))
    ])  # fmt: skip


def _no_filler(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.filler is None:
        return Measured(None, detail="Needs the text and its sources.")
    return breaches(subject.filler)


MEASURES: dict[str, Measure[Outline]] = {
    "units_filled": _units_filled,
    "containers_distinct": _containers_distinct,
    "in_sequence": _in_sequence,
    "granularity_varies": _granularity_varies,
    "doubts_handled": _doubts_handled,
    "no_filler": _no_filler,
}


def validate(
    plan: Plan, materials: Materials, structure: StructureCartridge, style: StyleCartridge
) -> Plan:
    """Fill in the plan's report."""
    homes = Counter(chunk for unit in plan.units for chunk in unit.chunks)
    homes.update(item.chunk for item in plan.unmapped_chunks)
    misplaced = [chunk.id for chunk in materials.chunks if homes[chunk.id] != 1]
    coverage = Finding(
        test="coverage",
        description="Every chunk is in exactly one unit, or is listed with a reason.",
        status="failed" if misplaced else "passed",
        places=misplaced,
    )
    settings = structure.settings
    plan.validation = [
        coverage,
        *run_tests(structure, MEASURES, outline(plan, materials, settings)),
    ]
    plan.tensions = _tensions(settings, style)
    return plan


def _tensions(structure: StructureSettings, style: StyleCartridge) -> list[str]:
    """Structure rules order and style rules wording; where both speak, structure wins."""
    wording, found = style.settings, []
    if structure.containers == "year" and wording.paragraph_words > 150:
        found.append("The style wants long paragraphs, but each year starts a new one.")
    if structure.opening != "date" and "dated" in wording.formulae:
        found.append(
            "The style's formulae for dates are used only where the structure gives a date."
        )
    return found
