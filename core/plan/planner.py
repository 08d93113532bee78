"""The nine steps from materials to a plan. The same input always gives the same plan."""

from ..cartridge.settings import GapStrategy, Granularity, StructureSettings
from ..errors import CalamoError
from ..language.lexicon import language
from ..language.segment import count_words
from ..sources.materials import Chunk, Materials
from . import sequence
from .grouping import Group, Grouping
from .model import Plan, Unit, Unmapped

AGGREGATE = "An aggregate, told through its parts."
FEW_SILENCES = 2  # more than this are gathered into one sentence, or they become a tic


def make_plan(materials: Materials, settings: StructureSettings) -> Plan:
    if not materials.compliant:
        failed = (
            f"{f.description} {f.detail}" for f in materials.validation if f.status == "failed"
        )
        raise CalamoError("The materials are not compliant: " + " ".join(failed))
    unmapped = _left_out(materials)
    grouping = Grouping(materials, {item.chunk for item in unmapped})
    groups = grouping.groups
    times = sequence.place_in_time(groups)
    units = [
        _unit(group, str(time or "") or None, settings)
        for group, time in zip(groups, times, strict=True)
    ]
    units = sequence.ordered(units, settings)
    if settings.silences == "gathered":
        units = _gather_silences(units, materials)
    for unit in units:
        unit.granularity = _granularity(unit, materials, settings)
        assign_strategies(unit, materials, settings)
    if units:
        units[-1].closing = settings.closing
    words = {u.id: sum(count_words(materials.chunk[c].statement) for c in u.chunks) for u in units}
    return Plan(
        containers=sequence.containers(
            units, words, settings, language(materials.identity.language)
        ),
        units=units,
        unmapped_chunks=unmapped,
        ties=grouping.ties({chunk: unit.id for unit in units for chunk in unit.chunks}),
    )


def _left_out(materials: Materials) -> list[Unmapped]:
    reasons = {chunk.id: AGGREGATE for chunk in materials.chunks if chunk.children}
    for conflict in materials.conflicts:
        if conflict.status == "settled":
            believed = {v.value for v in conflict.values if v.chunk == conflict.chosen}
            losers = (v.chunk for v in conflict.values if v.value not in believed)
            reasons |= dict.fromkeys(losers, f"The operator settled a conflict: {conflict.reason}")
    return [Unmapped(chunk=chunk, reason=reason) for chunk, reason in reasons.items()]


def _unit(group: Group, time: str | None, settings: StructureSettings) -> Unit:
    nucleus = next((chunk for chunk in group if chunk.role == "core"), group[0])
    made_up = nucleus.type == "gap" and not nucleus.evidence
    return Unit(
        id="U" + nucleus.id[1:],
        kind="gap" if made_up else "event" if nucleus.type == "event" else "description",
        nucleus=nucleus.id,
        chunks=[chunk.id for chunk in group],
        time=time,
        opening=settings.opening,
    )


def _gather_silences(units: list[Unit], materials: Materials) -> list[Unit]:
    silent = [u for u in units if materials.chunk[u.nucleus].gap_reason == "silent_period"]
    if len(silent) <= FEW_SILENCES:
        return units
    names = {unit.id for unit in silent}
    rest = [unit for unit in units if unit.id not in names]
    end = max(index for index, unit in enumerate(rest) if unit.time)
    chunks = [chunk for unit in silent for chunk in unit.chunks]
    gathered = silent[0].model_copy(update={"chunks": chunks, "time": rest[end].time})
    return [*rest[: end + 1], gathered, *rest[end + 1 :]]


def _granularity(unit: Unit, materials: Materials, settings: StructureSettings) -> Granularity:
    if settings.granularity != "varied":
        return settings.granularity
    chunks = [materials.chunk[name] for name in unit.chunks]
    weight = sum(len(chunk.evidence) + (chunk.id in materials.disputes) for chunk in chunks)
    return "expanded" if weight >= 6 else "standard" if weight >= 3 else "compressed"


def assign_strategies(unit: Unit, materials: Materials, settings: StructureSettings) -> None:
    chunks = [materials.chunk[name] for name in unit.chunks]
    unit.gaps = {c.id: settings.gaps or _gap_strategy(c, unit) for c in chunks if c.type == "gap"}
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
