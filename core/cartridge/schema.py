"""One YAML file that says how to write, what goes where, or what the sources must supply."""

import re
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, field_validator, model_validator

from ..files import short_digest
from ..yamlfile import FORMAT, Strict
from .settings import SourceSettings, StructureSettings, StyleSettings

Kind = Literal["style", "structure", "source"]
Constraint = Literal["mandatory", "preferred", "optional", "forbidden"]
Strength = Literal["strong", "moderate-strong", "moderate", "moderate-weak", "weak"]
_LABELS = re.compile(r"(?i)(?:be|sii) \w+(?:(?:,| and| e|, and) \w+)+\.?")  # "Be bold and clear."
S = TypeVar("S", bound=Strict)


class Dependency(Strict):
    id: str
    digest: str  # of the cartridge this one was derived from


class Identity(Strict):
    id: str = Field(pattern=r"^[\w.-]+$")
    kind: Kind
    name: str
    version: str = "1.0"
    date: str
    status: Literal["draft", "confirmed"] = "draft"
    mode: Literal["creation", "refinement", "fusion", "derivation"] = "creation"
    language: str
    intended_use: str = ""
    reference_model: str | None = None
    dependencies: list[Dependency] = []


class Record(Strict):
    """One step in a cartridge's history."""

    action: Literal["confirmed", "rejected", "resolved", "refined", "fused", "derived"]
    date: str
    rules: list[str] = []
    origin: str = ""
    evidence: str = ""
    reason: str = ""
    channel: str = ""  # how the operator answered; `advance` is --yes


class Rule(Strict):
    """Style rules have a strength, the others a constraint."""

    id: str
    rule: str
    constraint: Constraint | None = None
    strength: Strength | None = None
    example: str = ""
    counter_example: str = ""
    derives_from: list[str] = []
    sets: dict[str, Any] = {}

    @field_validator("rule")
    @classmethod
    def _operative(cls, rule: str) -> str:
        if len(words := re.findall(r"\w+", rule)) < 4 or (
            len(words) < 9 and _LABELS.fullmatch(rule)
        ):
            raise ValueError(f"{rule!r} is a label. Say what a writer must do to follow it")
        return rule

    @property
    def binding(self) -> bool:
        if self.constraint:
            return self.constraint in {"mandatory", "forbidden"}
        return self.strength in {"strong", "moderate-strong"}

    @property
    def effect(self) -> str:
        """What it sets in the engine, on one line."""

        def shown(value: object) -> str:
            if isinstance(value, list | dict):
                return ", ".join(map(str, value)) or "none"
            return ("yes" if value else "no") if isinstance(value, bool) else str(value)

        return "; ".join(f"{name.replace('_', ' ')}: {shown(v)}" for name, v in self.sets.items())


class Axis(Strict):
    status: Literal["defined", "not_applicable"] = "defined"
    value: str = ""  # the trait's key in its agent's catalogue, by which cartridges are compared
    trait: str = ""
    rules: list[Rule] = []


class Sample(Strict):
    """A model passage or outline. `plain` is the same content as notes.

    One with a `kind` takes the place of the plain example of that kind before the model.
    """

    title: str = ""
    # Left out when unset, so that an older cartridge keeps its digest.
    kind: Literal["event", "conflict", "doubt", "opinion", "gap"] | None = Field(
        default=None, exclude_if=lambda kind: kind is None
    )
    plain: str | None = None
    text: str


class Criterion(Strict):
    """A named measure with bounds, or a question that only judgement can settle.

    A predicate is a measure that counts breaches, so its default bound is a maximum of 0.
    """

    metric: str | None = None
    predicate: str | None = None
    judgement: str | None = None
    min: float | None = None
    max: float | None = None
    spread: float | None = Field(
        default=None, ge=0, description="Bounds widen by this, over the root of the sentence count."
    )
    options: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(part is not None for part in (self.metric, self.predicate, self.judgement)) != 1:
            raise ValueError("give exactly one of metric, predicate and judgement")
        if self.metric and self.min is None and self.max is None:
            raise ValueError("a metric needs min, max or both")
        return self


class CartridgeTest(Strict):
    id: str
    axis: str
    rule_reference: str
    description: str
    example: str
    counter_example: str
    test_criterion: Criterion
    kind: Literal["controllable", "fingerprint"] = "controllable"


class Cartridge(Strict, Generic[S]):
    KIND: ClassVar[Kind]
    AXIS_IDS: ClassVar[list[str]]
    SETTINGS: ClassVar[type[Strict]]

    format: Annotated[int, AfterValidator(lambda _: FORMAT)] = FORMAT  # older ones read the same
    identity: Identity = Field(alias="IDENTITY")
    provenance: list[Record] = Field(alias="PROVENANCE")
    summary: str = Field(default="", alias="SUMMARY")
    priorities: list[str] | None = Field(default=None, alias="PRIORITIES")
    axes: dict[str, Axis] = Field(alias="AXES")
    gallery: list[Sample] = Field(default=[], alias="SAMPLE_GALLERY")
    tests: list[CartridgeTest] = Field(alias="VALIDATION_TESTS")

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for axis in self.axes.values() for rule in axis.rules}

    @property
    def settings(self) -> S:
        """What the rules set, later rules overriding earlier ones."""
        merged: dict[str, Any] = {}
        for rule in self.rules.values():
            for name, value in rule.sets.items():
                merged[name] = merged.get(name, {}) | value if isinstance(value, dict) else value
        return self.SETTINGS.model_validate(merged)  # pyright: ignore[reportReturnType]

    @property
    def digest(self) -> str:
        """Of what the engine obeys, so that a new comment or date makes nothing stale."""
        obeyed = {"axes", "gallery", "tests", "priorities"}
        keys = {"axes": {"__all__": {"value"}}}
        return short_digest(self.model_dump_json(include=obeyed, exclude=keys))


class StyleCartridge(Cartridge[StyleSettings]):
    KIND, SETTINGS = "style", StyleSettings
    AXIS_IDS = [f"S{n:02d}" for n in range(12)]

    def value_of(self, axis: str) -> str | None:
        return self.axes[axis].value if axis in self.axes else None

    @property
    def is_narrated(self) -> bool:
        return self.value_of("S06") == "first"


class StructureCartridge(Cartridge[StructureSettings]):
    KIND, SETTINGS = "structure", StructureSettings
    AXIS_IDS = [f"T{n:02d}" for n in range(12)]


class SourceCartridge(Cartridge[SourceSettings]):
    KIND, SETTINGS = "source", SourceSettings
    AXIS_IDS = [f"F{n:02d}" for n in range(7)]


CARTRIDGES: dict[str, type[Cartridge[Any]]] = {
    kind.KIND: kind for kind in (StyleCartridge, StructureCartridge, SourceCartridge)
}
