"""The rules of a finished structure: what each asks of the sources, and a change of constraint."""

from ..cartridge.derive import derive
from ..cartridge.schema import Record, Rule, StructureCartridge
from ..elicit.inquiry import today
from ..elicit.profile import reworded
from ..errors import CalamoError
from .catalogue import CONSTRAINTS


def derivations(structure: StructureCartridge) -> list[tuple[Rule, list[Rule]]]:
    """Each rule of the source cartridge, with the structure's rules that it comes from."""
    own = structure.rules
    return [
        (rule, [own[name] for name in rule.derives_from if name in own])
        for rule in derive(structure).rules.values()
    ]


def constrained(
    structure: StructureCartridge, name: str, constraint: str, channel: str
) -> StructureCartridge:
    """A copy in which that rule has that constraint, with the change on record."""
    if name not in structure.rules:
        raise CalamoError(f"No rule {name!r}. Choose one of: {', '.join(structure.rules)}.")
    if constraint not in CONSTRAINTS:
        raise CalamoError(f"Choose one of: {', '.join(CONSTRAINTS)}.")
    changed = structure.model_copy(deep=True)
    rule = changed.rules[name]
    if (old := rule.constraint) != constraint:
        tested = any(test.rule_reference == name for test in changed.tests)
        rule.constraint = reworded(rule, rule.rule, constraint, tested).constraint
        reason = f"Constraint changed from {old} to {constraint}."
        changed.provenance.append(
            Record(action="confirmed", date=today(), rules=[name], reason=reason, channel=channel)
        )
    return changed
