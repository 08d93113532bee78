"""The nine steps from materials to a plan. The same input always gives the same plan."""

from collections import Counter
from itertools import groupby

from ..cartridge.settings import GapStrategy, Granularity, SectionRule, StructureSettings
from ..errors import CalamoError
from ..files import digest
from ..sources.chunk import Chunk
from ..sources.materials import Materials
from .measures.support import strayed
from .model import Container, Plan, Unit, Unmapped
from .steps.bonds import Bonds
from .steps.captions import add_captions
from .steps.containers import Arranger
from .steps.hierarchy import Hierarchy
from .steps.paragraphs import paragraphs
from .steps.repeats import repeated_parts
from .steps.rubrics import add_rubrics
from .steps.sections import Share, Sharing
from .steps.strands import Strand, with_background
from .steps.subjects import Branch
from .steps.threads import Threads
from .steps.units import Group, tie_knots

AGGREGATE = "An aggregate, told through its parts."
NOT_ASKED_FOR = "The structure does not ask for it."
FILLED = "Its section has been filled."
MINOR_SILENCE = "Too short a silence for a reader to miss anything."
LONG_SILENCE = 10  # years
ASIDE = 0.2  # of the dated facts


def make_plan(materials: Materials, settings: StructureSettings) -> Plan:
    if not materials.compliant:
        failed = (f.problem for f in materials.validation if f.status == "failed")
        raise CalamoError("The materials are not compliant: " + " ".join(failed))
    unmapped = _left_out(materials, settings)
    left_out = {item.chunk for item in unmapped}
    # Where each source is a part, it keeps its own chunks in its own order.
    apart = settings.containers == "source" or settings.sections_repeat
    knots = tie_knots([c for c in materials.chunks if c.id not in left_out], materials, apart)
    bonds = Bonds(knots, materials, apart)
    threads = Threads(knots, bonds, materials, by_time=settings.sequence != "source")
    hierarchy = Hierarchy(materials, settings)
    strands = hierarchy.supported(threads.strands())
    if settings.sequence == "importance":
        strands = with_background(strands)
    builder = _Builder(materials, settings)
    builder.build(strands)
    units = builder.units
    placed = {name for unit in units for name in unit.chunks} | {item.chunk for item in unmapped}
    spare = (chunk.id for chunk in materials.chunks if chunk.making.slot and chunk.id not in placed)
    unmapped += [Unmapped(chunk=name, reason=FILLED) for name in spare]
    for unit in units:
        if unit.chunks and unit.form == "prose":
            first = builder.openings[unit.id]
            unit.chunks[: len(first)] = [chunk.id for chunk in hierarchy.led(first)]
        unit.granularity = _granularity(unit, materials, settings)
        assign_strategies(unit, materials, settings)
    plan = Plan(
        containers=builder.containers,
        units=units,
        unmapped_chunks=unmapped,
        ties=threads.ties({chunk: unit.id for unit in units for chunk in unit.chunks}),
        spare=hierarchy.spare([strand.chunks for strand in strands]),
        leaders=hierarchy.leaders,
        supports=hierarchy.supports,
    )
    parted = strayed(plan)  # by a section, a heading or the lead, which come before this rule
    plan.supports = {name: point for name, point in plan.supports.items() if name not in parted}
    add_rubrics(plan, hierarchy.needs, settings)
    if settings.containers == "period" and settings.headings:
        add_captions(plan, materials)
    ends = [plan.unit[container.units[-1]] for container in plan.containers if container.units]
    for unit in ends:
        unit.closing = settings.closing if unit is ends[-1] else settings.container_closing
    return plan


def _left_out(materials: Materials, settings: StructureSettings) -> list[Unmapped]:
    reasons = {chunk.id: AGGREGATE for chunk in materials.chunks if chunk.children}
    for chunk in materials.chunks:  # made for another structure, as in a preview
        silence = chunk.making.gap_reason == "silent_period" and settings.silences == "ignored"
        if silence or (chunk.making.slot and chunk.making.slot not in settings.sections):
            reasons[chunk.id] = NOT_ASKED_FOR
    if settings.silences == "gathered":
        reasons |= dict.fromkeys(_minor_silences(materials), MINOR_SILENCE)
    for conflict in materials.conflicts:
        if conflict.status == "settled":
            believed = {v.value for v in conflict.values if v.chunk == conflict.chosen}
            losers = (v.chunk for v in conflict.values if v.value not in believed)
            reasons |= dict.fromkeys(losers, f"You settled a conflict: {conflict.reason}")
    return [Unmapped(chunk=chunk, reason=reason) for chunk, reason in reasons.items()]


def _minor_silences(materials: Materials) -> list[str]:
    """A reader misses only years that are many, and a large part of the story.

    A few events far from all the others are an aside, and no story breaks off before them.
    """
    years = [c.moment.year for c in materials.chunks if c.evidence and c.moment]
    few = max(1, ASIDE * len(years))
    least = max(LONG_SILENCE, (max(years, default=0) - min(years, default=0)) / 3)
    return [
        chunk.id
        for chunk in materials.chunks
        if chunk.making.gap_reason == "silent_period" and (silence := chunk.moment)
        if silence.last[0] - silence.first[0] + 1 < least
        or not few < sum(year < silence.year for year in years) < len(years) - few
    ]


class _Builder:
    """Turns each section's share into containers and units, in reading order."""

    def __init__(self, materials: Materials, settings: StructureSettings) -> None:
        self.settings, self.arranger = settings, Arranger(materials, settings)
        self.containers: list[Container] = []
        self.units: list[Unit] = []
        self.openings: dict[str, Group] = {}  # by unit, its first strand, which alone may lead it
        self._ids: Counter[str] = Counter()

    def build(self, strands: list[Strand]) -> None:
        materials, settings = self.arranger.materials, self.settings
        sharing = Sharing(materials, settings)
        parts = repeated_parts(strands, materials, settings) if settings.sections_repeat else []
        if len(parts) < 2:
            for share in sharing.share_out(strands):
                self._add(share, 1, "")
            return
        for part in parts:
            whole = Share("", SectionRule())
            self._container(Branch(part.key, part.title, []), whole, 1, "", [], [])
            for share in sharing.share_out(part.strands):
                self._add(share, 2, part.key)

    def _add(self, share: Share, level: int, above: str) -> None:
        rule, settings = share.rule, self.settings
        sequence = rule.sequence or settings.sequence
        kind = settings.containers if rule.rest else "none"
        if not share.name:  # there are no fixed sections
            self._branches(self.arranger.arrange(share.own, kind, sequence), share, level, above)
            return
        if rule.cites:
            whole = Branch(share.name, rule.title, [])
        elif kind != "none":
            whole = Branch(
                share.name, rule.title, [], self.arranger.arrange(share.own, kind, sequence)
            )
        else:
            branches = self.arranger.arrange(share.own, kind, sequence)
            strands = [strand for branch in branches for strand in branch.strands]
            whole = Branch(share.name, rule.title, strands)
            if rule.by_heading:
                whole.strands, whole.parts = _under_headings(strands)
        retold, closing = self._retelling(share, above), self._closing_units(share)
        if whole.parts and not (rule.title or retold or closing):
            self._branches(whole.parts, share, level, above + share.name)
        elif whole.strands or whole.parts or retold or closing:
            self._container(whole, share, level, above, retold, closing)

    def _retelling(self, share: Share, above: str) -> list[Unit]:
        """One unit for all that a section cites, with what is computed for it."""
        own = [c for strand in share.own for c in strand.chunks] if share.rule.cites else []
        own += [chunk for chunk in share.made if chunk.making.gap_reason != "for_author"]
        cites = [chunk.id for strand in share.cited for chunk in strand.chunks]
        if not (own or cites):
            return []
        name = "U" + digest(above + share.name)[:8]
        unit = Unit(id=name, kind="description", nucleus="", chunks=[])
        if own:
            unit = self._unit(Strand(own, None, 0))
        unit.nucleus = unit.nucleus or cites[0]
        unit.cites, unit.opening = cites, self.settings.opening
        return [unit]

    def _closing_units(self, share: Share) -> list[Unit]:
        left = (chunk for chunk in share.made if chunk.making.gap_reason == "for_author")
        return [self._unit(Strand([chunk], None, 0, weight=-1000)) for chunk in left]

    def _branches(self, branches: list[Branch], share: Share, level: int, above: str) -> None:
        made = [
            (branch, self._container(branch, share, level, above, [], [])) for branch in branches
        ]
        by_key = {branch.key: container.id for branch, container in made}
        for branch, container in made if self.settings.cross_references else ():
            container.see = [by_key[key] for key in branch.see]

    def _container(
        self,
        branch: Branch,
        share: Share,
        level: int,
        above: str,
        before: list[Unit],
        after: list[Unit],
    ) -> Container:
        settings, materials = self.settings, self.arranger.materials
        by_weight = (share.rule.sequence or settings.sequence) == "importance"
        if share.rule.form == "prose" and not (by_weight or settings.unit_paragraphs):
            own = [self._unit(*strands) for strands in paragraphs(branch.strands, materials)]
        else:
            own = [self._unit(strand) for strand in branch.strands]
        for unit in own:
            unit.form = share.rule.form
        for unit in before:
            unit.weight = 1000  # it leads, whatever the sequence
        units, path = before + own + after, f"{above}/{branch.key}" if above else branch.key
        name = "K" + digest(path)[:6]
        self._ids[name] += 1
        container = Container(
            id=name if self._ids[name] == 1 else f"{name}-{self._ids[name]}",
            title=branch.title,
            units=[unit.id for unit in units],
            time=branch.time,
            level=level,
            section=share.name,
        )
        self.containers.append(container)
        self.units += units
        self._branches(branch.parts, share, level + 1, path)
        return container

    def _unit(self, strand: Strand, *others: Strand) -> Unit:
        group: Group = [chunk for one in (strand, *others) for chunk in one.chunks]
        nucleus = next((chunk for chunk in strand.chunks if chunk.role == "core"), group[0])
        made_up = nucleus.type == "gap" and not nucleus.evidence
        self.openings[name := "U" + nucleus.id[1:]] = strand.chunks
        return Unit(
            id=name,
            kind="gap" if made_up else "event" if nucleus.type == "event" else "description",
            nucleus=nucleus.id,
            chunks=[chunk.id for chunk in group],
            time=str(strand.time) if strand.time else None,
            later={
                chunk.id: str(other.time)
                for other in others
                for chunk in other.chunks
                if other.time and other.time != strand.time
            },
            opening=self.settings.opening,
            weight=strand.weight,
        )


def _under_headings(strands: list[Strand]) -> tuple[list[Strand], list[Branch]]:
    """Those that stood under no heading in their source, and the others by heading."""

    def heading(strand: Strand) -> str:
        return "".join(strand.chunks[0].matter.headings[-1:])

    branches: dict[str, Branch] = {}
    for title, run in groupby(strands, key=heading):
        branches.setdefault(title, Branch(title, title, [])).strands += run
    if len(branches) < 2:
        return strands, []
    bare = branches.pop("", None)
    return bare.strands if bare else [], list(branches.values())


def _granularity(unit: Unit, materials: Materials, settings: StructureSettings) -> Granularity:
    if unit.cites:
        return "compressed"  # it is told in full at its home
    if settings.granularity != "varied":
        return settings.granularity
    chunks = [materials.chunk[name] for name in unit.chunks]
    weight = sum(len(materials.witnesses(c)) + (c.id in materials.disputes) for c in chunks)
    return "compressed" if len(chunks) < 3 else "expanded" if weight >= 7 else "standard"


def assign_strategies(unit: Unit, materials: Materials, settings: StructureSettings) -> None:
    chunks = [materials.chunk[name] for name in unit.chunks]
    unit.gaps = {c.id: settings.gaps or _gap_strategy(c, unit) for c in chunks if c.type == "gap"}
    chunks += [materials.chunk[name] for name in unit.cites]
    unit.conflicts = {
        conflict.id: conflict.strategy or settings.conflicts
        for chunk in chunks
        for conflict in materials.disputes.get(chunk.id, ())
    }


def _gap_strategy(gap: Chunk, unit: Unit) -> GapStrategy:
    if gap.role != "core":
        return "contextual_note"
    compressed = unit.granularity == "compressed"
    return "structural_placeholder" if compressed else "explicit_acknowledgment"
