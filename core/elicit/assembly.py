"""The cartridge that an interview has arrived at."""

from typing import Any

from ..cartridge.schema import CARTRIDGES, Axis, Cartridge, Record
from .interview import Interview


def assemble(interview: Interview, preview: bool = False) -> Cartridge[Any]:
    """It is a draft until the interview is confirmed. A `preview` takes every proposal as well.

    The agent adds what only it knows how to make, such as the gallery.
    """
    profile, scheme, baseline = interview.profile, interview.scheme, interview.baseline
    traits = profile.so_far() if preview else profile.confirmed
    axes = {}
    for name in scheme.axes:
        if trait := traits.get(name):
            axes[name] = Axis(value=trait.value, trait=trait.name, rules=trait.rules)
        elif profile.status(name) == "not_applicable":
            axes[name] = Axis(status="not_applicable")
    rules = {rule.id for axis in axes.values() for rule in axis.rules}
    tests = [t for name in axes if name in traits for t in traits[name].tests]
    status = "confirmed" if interview.is_confirmed and not preview else "draft"
    return CARTRIDGES[scheme.kind](
        IDENTITY=interview.inquiry.identity.model_copy(update={"status": status}),
        PROVENANCE=[
            *(baseline.provenance if baseline else ()),
            *profile.records,
            *_step(interview),
        ],
        SUMMARY=profile.in_words(),
        AXES=axes,
        SAMPLE_GALLERY=baseline.gallery if baseline else [],
        VALIDATION_TESTS=[test for test in tests if test.rule_reference in rules],
    )


def _step(interview: Interview) -> list[Record]:
    """The record of a refinement or a fusion as a whole."""
    inquiry = interview.inquiry
    origin, date = ", ".join(column.name for column in inquiry.columns), inquiry.identity.date
    if inquiry.mode == "fusion":
        shared = [axis for axis, found in interview.agreements.items() if found == "convergent"]
        reason = "Convergent axes carried over."
        return [Record(action="fused", date=date, origin=origin, rules=shared, reason=reason)]
    if interview.baseline:
        evidence = ", ".join(f"{axis} {change}" for axis, change in interview.changes.items())
        reason = f"Version {interview.baseline.identity.version} to {inquiry.identity.version}."
        return [
            Record(action="refined", date=date, origin=origin, evidence=evidence, reason=reason)
        ]
    return []
