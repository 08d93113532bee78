"""Everything an interview rests on, and the replies so far: one file, from which it resumes."""

from datetime import date
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from ..cartridge.schema import Cartridge, Identity, Rule, Sample
from ..errors import CalamoError
from ..files import digest, read_bytes, write_atomic
from ..oversight.questions import Answer
from ..yamlfile import FORMAT, check_format
from .scheme import Trait


def today() -> str:
    return date.today().isoformat()


class Column(BaseModel):
    """What one text or cartridge says, by axis. `notes` say why an axis has no finding."""

    name: str
    traits: dict[str, Trait] = {}
    notes: dict[str, str] = {}
    gallery: list[Sample] = []
    outline: list[str] = []  # the headings found, which are shown and never enter a cartridge


class InterviewReply(Answer):
    """`note` is a reason, a context or a rule in new words; `weight` a strength or constraint."""

    weight: str = ""
    date: str = Field(default_factory=today)


class RuleOpinion(BaseModel):
    """A model's word on two rules. It counts from reply number `since`, so a replay is exact."""

    model: str
    flagged: bool = False
    since: int = 0


def pair_key(traits: dict[str, Trait], first: str, second: str) -> str:
    """It changes with the wording of either axis's rules."""
    return f"{first}-{second} {digest(repr((traits[first].words, traits[second].words)))[:12]}"


class Inquiry(BaseModel):
    """Attributes:
    identity: Of the cartridge to be. Its mode chooses among creation, refinement and fusion.
    columns: The texts, or in a fusion the cartridges.
    hypotheses: From a description, a shortcut or a model, for axes the texts leave open.
    baseline: The cartridge being refined.
    baseline_file: Its YAML as written, for the comments in it.
    opinions: On the pairs of rules that a model has been asked about, by `pair_key`.
    examples: The operator's own tellings for the gallery, by kind.
    """

    format: int = FORMAT
    identity: Identity
    columns: list[Column] = []
    hypotheses: dict[str, Trait] = {}
    baseline: dict[str, Any] | None = None
    baseline_file: str | None = None
    replies: list[InterviewReply] = []
    opinions: dict[str, RuleOpinion] = {}
    examples: dict[str, str] = {}

    @property
    def mode(self) -> Literal["creation", "refinement", "fusion", "derivation"]:
        return self.identity.mode

    def save(self, path: Path) -> None:
        write_atomic(path, self.model_dump_json(exclude_none=True))

    @classmethod
    def load(cls, path: Path) -> "Inquiry":
        try:
            inquiry = cls.model_validate_json(read_bytes(path))
        except ValidationError as error:
            raise CalamoError(f"{path}: not an interview that Calamo can resume.") from error
        check_format(inquiry.format, path)
        return inquiry


# These refine a trait without making it another one.
_REFINING = {"title", "part_words", "rubrics", "rubric_opening"}


def settings_key(rules: list[Rule]) -> str:
    """A structure's trait is what its rules set, whatever a file calls it."""
    names: dict[str, list[str]] = {}
    for name, value in (
        item for rule in rules for item in rule.sets.items() if item[0] not in _REFINING
    ):
        names.setdefault(name, []).extend(
            map(str, value if type(value) in (list, dict) else [value])
        )
    return " ".join(f"{name}={'+'.join(values)}" for name, values in sorted(names.items()))


def column_of(cartridge: Cartridge[Any]) -> Column:
    identity = cartridge.identity
    traits = {
        name: Trait(
            value=(identity.kind == "structure" and settings_key(axis.rules))
            or axis.value
            or axis.trait,
            name=axis.trait,
            rules=axis.rules,
            tests=[t for t in cartridge.tests if t.rule_reference in {r.id for r in axis.rules}],
            strength=axis.rules[0].strength,
            origin=f"{identity.id} {identity.version}",
        )
        for name, axis in cartridge.axes.items()
        if axis.status == "defined" and axis.rules
    }
    return Column(name=identity.name, traits=traits, gallery=cartridge.gallery)
