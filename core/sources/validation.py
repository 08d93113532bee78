"""The predicates a source cartridge's tests can name. Each counts the chunks at fault."""

from dataclasses import dataclass
from typing import Any

from ..cartridge.checks import Measure, Measured, breaches
from ..cartridge.settings import SourceSettings
from .materials import SUBTYPES, Materials


@dataclass
class Examined:
    materials: Materials
    settings: SourceSettings


def _known_types(subject: Examined, _: dict[str, Any]) -> Measured:
    allowed = {*subject.settings.types, "gap", "episode"}
    wrong = [c.id for c in subject.materials.chunks if c.type not in allowed]
    return breaches(wrong, f"The types are {', '.join(subject.settings.types)}.")


def _known_roles(subject: Examined, _: dict[str, Any]) -> Measured:
    wrong = [c.id for c in subject.materials.chunks if c.role not in subject.settings.roles]
    return breaches(wrong, f"The roles are {', '.join(subject.settings.roles)}.")


def _valid_aggregates(subject: Examined, _: dict[str, Any]) -> Measured:
    known = subject.materials.chunk
    return breaches([
        chunk.id
        for chunk in known.values()
        if bool(chunk.children) != (0 < chunk.level < subject.settings.levels)
        or any(child not in known or known[child].level >= chunk.level for child in chunk.children)
    ])  # fmt: skip


def _registered_actors(subject: Examined, _: dict[str, Any]) -> Measured:
    materials = subject.materials
    return breaches([c.id for c in materials.chunks if not set(c.actors) <= materials.actor.keys()])


def _valid_relations(subject: Examined, _: dict[str, Any]) -> Measured:
    known = subject.materials.chunk
    return breaches([
        relation.source
        for relation in subject.materials.relations
        if relation.subtype not in SUBTYPES[relation.type]
        or relation.type not in {*subject.settings.relations, "parallel"}
        or not (relation.source in known and relation.target in known)
    ])  # fmt: skip


def _has_evidence(subject: Examined, _: dict[str, Any]) -> Measured:
    told = (c for c in subject.materials.chunks if c.type not in {"gap", "episode"})
    return breaches([chunk.id for chunk in told if not chunk.evidence])


def _described_gaps(subject: Examined, _: dict[str, Any]) -> Measured:
    gaps = (chunk for chunk in subject.materials.chunks if chunk.type == "gap")
    return breaches(
        [c.id for c in gaps if c.epistemic_status != "missing" or not c.making.gap_reason]
    )


def _dated_or_gap(subject: Examined, _: dict[str, Any]) -> Measured:
    """A core chunk has a date, dated neighbours, or a gap that says it lacks both."""
    materials = subject.materials
    dated = {e.source for c in materials.chunks if c.time or c.dating.reported for e in c.evidence}
    excused = any(chunk.making.gap_reason == "missing_date" for chunk in materials.chunks)
    lacking = [c.id for c in materials.chunks if c.role == "core" and c.source not in dated]
    return breaches([] if excused else lacking)


def _has_content(subject: Examined, _: dict[str, Any]) -> Measured:
    empty = not any(chunk.evidence for chunk in subject.materials.chunks)
    return Measured(int(empty), detail="The sources hold nothing to tell." if empty else "")


MEASURES: dict[str, Measure[Examined]] = {
    "known_types": _known_types,
    "known_roles": _known_roles,
    "valid_aggregates": _valid_aggregates,
    "registered_actors": _registered_actors,
    "valid_relations": _valid_relations,
    "has_evidence": _has_evidence,
    "described_gaps": _described_gaps,
    "dated_or_gap": _dated_or_gap,
    "has_content": _has_content,
}
