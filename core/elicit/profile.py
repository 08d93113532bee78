"""Where an interview stands: what is proposed, what is confirmed, and the record of why."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from pydantic import ValidationError

from ..cartridge.schema import Constraint, Record, Rule
from ..errors import CalamoError
from .scheme import Scheme, Trait

Status = Literal["open", "proposed", "confirmed", "skipped", "not_applicable"]


@dataclass
class Profile:
    """Attributes:
    proposed: By axis, a trait holding only the rules that still wait for an answer.
    confirmed: By axis, a trait holding only the rules that the operator has confirmed.
    closed: Axes with no further question, and why.
    """

    scheme: Scheme
    proposed: dict[str, Trait] = field(default_factory=dict)
    confirmed: dict[str, Trait] = field(default_factory=dict)
    closed: dict[str, Status] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)

    def status(self, axis: str) -> Status:
        if axis in self.proposed:
            return "proposed"
        return "confirmed" if axis in self.confirmed else self.closed.get(axis, "open")

    @property
    def open(self) -> list[str]:
        return [axis for axis in self.scheme.axes if self.status(axis) == "open"]

    def accept(self, axis: str, trait: Trait, rule: Rule) -> None:
        """A new value replaces the axis's rules; the same value adds to them."""
        held = self.confirmed.get(axis)
        # A structure's rule that sets nothing cannot stand in for those that do.
        beside = held and rule.constraint and not rule.sets and any(r.sets for r in held.rules)
        if not (held and (beside or held.value == trait.value)):
            held = trait.model_copy(update={"rules": [], "tests": []})
        rules = list(({old.id: old for old in held.rules} | {rule.id: rule}).values())
        tests = [test for test in held.tests if test.rule_reference != rule.id]
        tests += [test for test in trait.tests if test.rule_reference == rule.id]
        self.confirmed[axis] = held.model_copy(update={"rules": rules, "tests": tests})

    def so_far(self) -> dict[str, Trait]:
        """The traits as they would be if every proposal were confirmed."""
        traits = dict(self.confirmed)
        for axis, trait in self.proposed.items():
            held = traits.get(axis)
            same = held and held.value == trait.value
            waiting = {rule.id for rule in trait.rules}
            before = (
                [rule for rule in held.rules if rule.id not in waiting] if held and same else []
            )
            traits[axis] = trait.model_copy(update={"rules": before + trait.rules})
        return traits

    def in_words(self) -> str:
        sentences = []
        for frame, axes in self.scheme.wording.summary:
            names = [self.confirmed[axis].name for axis in axes if axis in self.confirmed]
            lowered = "; ".join(name[:1].lower() + name[1:] for name in names)
            sentences += [frame.format(traits=lowered)] if names else []
        return " ".join(sentences)


def reworded(rule: Rule, words: str, weight: str, tested: bool) -> Rule:
    field = "constraint" if weight in get_args(Constraint) else "strength"
    changes = {"rule": " ".join(words.split())} | ({field: weight} if weight else {})
    try:
        new = Rule.model_validate(rule.model_dump() | changes)
    except ValidationError as error:
        raise CalamoError(error.errors()[0]["msg"].removeprefix("Value error, ") + ".") from error
    if weight and new.constraint and new.binding and not (tested or rule.binding):
        raise CalamoError(f"No test can check this rule, so it cannot be {weight}.")
    return new
