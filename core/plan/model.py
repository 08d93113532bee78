"""The plan: containers of units, each the home of some chunks."""

from functools import cached_property
from typing import Literal

from pydantic import BaseModel, Field

from ..cartridge.checks import Finding, compliant
from ..cartridge.settings import Closing, ConflictStrategy, Form, GapStrategy, Granularity, Opening
from ..files import short_digest
from ..language.moment import Instant

Period = tuple[Instant | None, Instant | None]  # both ends are included; None is an open end


class Unit(BaseModel):
    """Attributes:
    chunks: In the order they are told.
    time: Where the unit stands in time. For an undated one, that of its neighbour.
    later: Where those of its chunks stand that come after that time.
    gaps, conflicts: The strategy for each, by id.
    """

    id: str
    kind: Literal["event", "description", "gap"]
    nucleus: str
    chunks: list[str]
    time: str | None = None
    later: dict[str, str] = {}
    granularity: Granularity = "standard"
    opening: Opening = "date"
    closing: Closing = "implicit"
    gaps: dict[str, GapStrategy] = {}
    conflicts: dict[str, ConflictStrategy] = {}
    note: str = ""
    cites: list[str] = []  # told here again, before its own chunks; their home is elsewhere
    form: Form = "prose"  # in a list or a table, a unit is one item or row
    weight: float = 0  # its importance, by which some sequences go
    spans: dict[str, str] = {}  # by chunk, the part told of a silence that outruns the scope

    def time_of(self, chunk: str) -> str | None:
        return self.later.get(chunk, self.time)


class Container(BaseModel):
    id: str
    title: str
    units: list[str]
    time: str | None = None  # the date its heading gives, if that is a single one
    level: int = 1  # it is part of the nearest container before it with a lower level
    section: str = ""  # the fixed section it is, or is cut from
    see: list[str] = []  # containers it refers the reader to
    named: bool = Field(default=False, exclude_if=lambda named: not named)  # by the operator


class Unmapped(BaseModel):
    chunk: str
    reason: str


class Rubric(BaseModel):
    titles: dict[str, str]  # by the chunk that gives it, each possible heading: the best first
    plain: str  # the heading it would otherwise have
    opening: str = ""  # what each starts with, such as "How"
    second: str = ""  # another chunk that the best one tells


class Tie(BaseModel):
    """A chunk that could as well have gone in another unit."""

    chunk: str
    units: list[str]  # the first is where it went


class Plan(BaseModel):
    """Read-only once validated: an edit makes a new plan."""

    containers: list[Container]
    units: list[Unit]
    unmapped_chunks: list[Unmapped] = []
    ties: list[Tie] = []
    spare: list[str] = []  # support that the structure does without, unless it is pinned
    leaders: list[str] = []  # chunks that the structure wants at the head of their unit
    supports: dict[str, str] = {}  # for a figure or an example, the chunk that it should follow
    rubrics: dict[str, Rubric] = {}  # by container, before any edit
    # By unit, the one that it followed in an earlier text, and whether it began a paragraph there.
    breaks: dict[str, tuple[str, bool]] = {}
    reordered: bool = False
    omitted: int = 0  # so many of the first unmapped chunks are left out by the operator's choice
    emptied: list[str] = []  # the titles of the containers that went with them
    period: Period = (None, None)  # the scope's dates
    tensions: list[str] = []
    validation: list[Finding] = []

    @cached_property
    def unit(self) -> dict[str, Unit]:
        return {unit.id: unit for unit in self.units}

    @property
    def in_order(self) -> list[Unit]:
        return [self.unit[name] for container in self.containers for name in container.units]

    @property
    def left_out(self) -> list[Unmapped]:
        """By a scope or by hand, most important first."""
        return self.unmapped_chunks[: self.omitted]

    @property
    def compliant(self) -> bool:
        return compliant(self.validation)

    @cached_property
    def digest(self) -> str:
        """What an approval applies to."""
        return short_digest(
            self.model_dump_json(include={"containers", "units", "unmapped_chunks"})
        )
