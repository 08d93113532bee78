"""The measures a structure cartridge's tests can name, taken on a plan or on any text."""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from ...cartridge.checks import Finding, Measure, Measured, breaches, run_tests
from ...cartridge.schema import StructureCartridge, StyleCartridge
from ...cartridge.settings import StructureSettings
from ...language.moment import from_edtf
from ...sources.materials import Materials
from ...sources.sections.slots import filed, names_of
from ..headings import with_content
from ..model import Plan
from .hallmarks import HALLMARKS
from .metrics import METRICS
from .order import out_of_sequence
from .shape import Outline, OutlineSection, heading_date, outline, unnumbered
from .support import misled, strayed

NO_PLAN = Measured(None, detail="Needs a plan.")


def _units_filled(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.plan is None:
        return Measured(int(not any(section.units for section in subject.sections)))
    return breaches([unit.id for unit in subject.plan.units if not (unit.chunks or unit.cites)])


def _containers_distinct(subject: Outline, _: dict[str, Any]) -> Measured:
    """Parts of different wholes may share a heading, and an excerpt may end on one."""
    paths, above = {}, list[OutlineSection]()
    for section in subject.sections:
        above = [*(s for s in above if s.level < section.level), section]
        paths[section.id] = tuple(s.title for s in above)
    uses = Counter(paths.values())
    return breaches([
        section.id
        for section, following in pairwise(subject.sections)
        if section.title
        and (uses[paths[section.id]] > 1 or not (section.units or following.level > section.level))
    ])  # fmt: skip


def _in_sequence(subject: Outline, _: dict[str, Any]) -> Measured:
    late = out_of_sequence(subject)
    if late is None:
        return Measured(None, detail="Nothing to order by.")
    reordered = subject.plan is not None and subject.plan.reordered
    return breaches(late, "You reordered it." if reordered else "Out of order.")


def _sections_in_order(subject: Outline, _: dict[str, Any]) -> Measured:
    rules = subject.settings.sections
    rank = {name: n for n, name in enumerate(rules)}
    titled = {title: rank[name] for name, rule in rules.items() for title in names_of(rule)}
    late, before, level = [], 0, 0
    for section in subject.sections:
        title = filed(unnumbered(section.title, subject.language))
        if (at := rank.get(section.fixed, titled.get(title))) is not None:
            if at < before:
                late.append(section.id)
            before, level = at, section.level
        elif section.level < level:  # a new part, in which the sections begin again
            before = 0
    return breaches(late)


def _numbers_follow(subject: Outline, _: dict[str, Any]) -> Measured:
    """After 2.1 comes 2.2, 2.1.1 or 3."""
    found = ((s.id, re.match(r"(?:\D{1,10} )?(\d+(?:\.\d+)*)", s.title)) for s in subject.headed)
    numbers = [(name, [int(n) for n in match[1].split(".")]) for name, match in found if match]
    return breaches([
        name
        for (_, a), (name, b) in pairwise(numbers)
        if b not in ([*a, 1], [1], *([*a[:n], a[n] + 1] for n in range(len(a))))
    ])  # fmt: skip


def _years_accounted(subject: Outline, _: dict[str, Any]) -> Measured:
    """No year is skipped between one heading and the next, unless the operator left it out."""
    dates = ((s.id, heading_date(s.title, subject.language)) for s in subject.headed)
    years = [(name, date) for name, date in dates if date]
    cut = (
        heading_date(t, subject.language) for t in (subject.plan.emptied if subject.plan else ())
    )
    listed = {year for date in cut if date for year in range(date.year, date.last[0] + 1)}
    return breaches([
        name
        for (_, a), (name, b) in pairwise(years)
        if not listed.issuperset(range(a.last[0] + 1, b.year))
    ])  # fmt: skip


def _under_its_date(subject: Outline, _: dict[str, Any]) -> Measured:
    """A unit with no date of its own may stand under any."""
    if subject.plan is None or subject.materials is None:
        return NO_PLAN
    chunk, unit = subject.materials.chunk, subject.plan.unit
    dates = {part.id: from_edtf(part.time) for part in subject.plan.containers if part.time}
    for section in (section for section in subject.headed if section.id not in dates):
        if (years := heading_date(section.title, subject.language)) and not years.month:
            dates[section.id] = years
    return breaches([
        name
        for section in subject.sections
        for name, moment in (section.units if section.id in dates else ())
        if moment and not moment.overlaps(dates[section.id])
        if chunk[unit[name].nucleus].is_dated
    ])  # fmt: skip


def _granularity_varies(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.plan is None:
        return NO_PLAN
    sizes = [len(unit.chunks) for unit in subject.plan.units] or [0]
    allows = max(sizes) >= 3 > min(sizes)
    return Measured(int(allows and len({unit.granularity for unit in subject.plan.units}) < 2))


def _lead_first(subject: Outline, _: dict[str, Any]) -> Measured:
    return breaches(misled(subject.plan)) if subject.plan else NO_PLAN


def _support_follows(subject: Outline, _: dict[str, Any]) -> Measured:
    return breaches(list(strayed(subject.plan).values())) if subject.plan else NO_PLAN


def _doubts_handled(subject: Outline, _: dict[str, Any]) -> Measured:
    if subject.plan is None or subject.materials is None:
        return NO_PLAN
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
    "under_its_date": _under_its_date,
    "lead_first": _lead_first,
    "support_follows": _support_follows,
    "doubts_handled": _doubts_handled,
    "no_filler": _no_filler,
    "sections_in_order": _sections_in_order,
    "numbers_follow": _numbers_follow,
    "years_accounted": _years_accounted,
    **METRICS,
    **HALLMARKS,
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
        description="Every fact is in exactly one paragraph, or is listed with a reason.",
        status="failed" if misplaced else "passed",
        places=misplaced,
    )
    settings = structure.settings
    plan.validation = [
        coverage,
        *run_tests(
            structure, MEASURES, outline(plan, materials, settings), fingerprints_bind=False
        ),
    ]
    plan.tensions = _tensions(settings, style) + _unfilled(plan, settings)
    return plan


def _unfilled(plan: Plan, settings: StructureSettings) -> list[str]:
    """The user's own headings that the text must do without."""
    if settings.containers != "outline":
        return []
    shown = {container.id for container in with_content(plan.containers)}
    return [
        f"Nothing in the sources fits “{container.title}”, so the text leaves that heading out."
        for container in plan.containers
        if container.id not in shown
    ]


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
