"""The source cartridge: what the sources must supply for a structure to be met."""

from typing import Any

from ..language.lexicon import language
from .schema import (
    Axis,
    CartridgeTest,
    Criterion,
    Dependency,
    Record,
    Rule,
    SourceCartridge,
    StructureCartridge,
)

# For each axis of the source cartridge, the structure axes it answers to.
_ORIGINS = {
    "F00": ["T00", "T01"],
    "F01": ["T01", "T06"],
    "F02": ["T04", "T07"],
    "F03": ["T06"],
    "F04": ["T03"],
    "F05": ["T08"],
    "F06": ["T01", "T02", "T08"],
}
# Of a section, what the sources need not supply.
_LAYOUT = {"form", "sequence", "by_heading", "most", "pick", "keeps"}


def derive(structure: StructureCartridge) -> SourceCartridge:
    """It shares the structure's status: it cannot be confirmed alone."""
    wording = language(structure.identity.language).data("derivation")
    sets = _settings(structure)
    axes, tests = {}, []
    for name, origins in _ORIGINS.items():
        parents = [r.id for axis in origins for r in structure.axes.get(axis, Axis()).rules]
        rule = Rule(
            id=f"{name}.1",
            rule=wording[name]["rule"],
            constraint="mandatory",
            derives_from=parents or origins,
            sets=sets[name],
        )
        axes[name] = Axis(trait=wording[name]["trait"], rules=[rule])
        tests += [
            CartridgeTest(
                id=predicate.replace("_", "-"),
                axis=name,
                rule_reference=rule.id,
                description=description,
                example=example,
                counter_example=counter_example,
                test_criterion=Criterion(predicate=predicate),
            )
            for predicate, (description, example, counter_example) in wording[name]["tests"].items()
            if predicate != "dated_or_gap" or sets["F01"]["required"]
        ]
    primary = structure.identity
    identity = primary.model_copy(
        update={
            "id": f"{primary.id}-source",
            "kind": "source",
            "mode": "derivation",
            "dependencies": [Dependency(id=primary.id, digest=structure.digest)],
        }
    )
    record = Record(action="derived", date=primary.date, origin=primary.id)
    return SourceCartridge(
        IDENTITY=identity, PROVENANCE=[record], AXES=axes, VALIDATION_TESTS=tests
    )


def is_current(source: SourceCartridge, structure: StructureCartridge) -> bool:
    """False once the structure has changed, or if the source cartridge alone is a draft."""
    if source.identity.status != structure.identity.status:
        return False
    return any(parent.digest == structure.digest for parent in source.identity.dependencies)


def _settings(structure: StructureCartridge) -> dict[str, dict[str, Any]]:
    wanted = structure.settings
    in_time = wanted.sequence in {"chronological", "reverse", "flashback"} and not wanted.sections
    by_time = wanted.containers in {"year", "day"} or (
        in_time and wanted.containers in {"period", "scene", "life", "none"}
    )
    slots = {
        name: section.model_dump(mode="json", exclude_defaults=True, exclude=_LAYOUT)
        for name, section in wanted.sections.items()
        if section.lacking != "omit" or section.open or section.duration or wanted.sections_repeat
    }
    supplied = {"slots": slots, "slots_repeat": wanted.sections_repeat}
    supplied["one_life"] = wanted.containers == "life"
    instructs = any("instruction" in section.cues for section in wanted.sections.values())
    others = ["event", "state", "interpretation", "definition", "argument", "example", "data"]
    return {
        "F00": {"types": list(dict.fromkeys([*wanted.nuclei, *others])), "levels": 3},
        "F01": {"required": ["time"] if by_time else []},
        "F02": {"core": wanted.nuclei, "roles": ["core", "support", "context"]},
        "F03": {"split_sentences": wanted.granularity != "expanded"},
        "F04": {"relations": list(dict.fromkeys([*wanted.relations, "aggregation"]))},
        "F05": {"instructions": True} if instructs or wanted.form == "steps" else {},
        "F06": {"silent_years": wanted.silences != "ignored"}
        | {name: value for name, value in supplied.items() if value},
    }
