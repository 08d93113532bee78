"""The operator's edits. They are replayed on each new plan, so they survive replanning.

A container's id can change when a source is added. `near` names a unit that was in it, by which
it is found again.
"""

from typing import Annotated, Literal

from pydantic import Field

from ...cartridge.settings import Closing, ConflictStrategy, GapStrategy, Granularity, Opening
from ...yamlfile import Strict

DEEPEST = 5


class MoveUnit(Strict):
    do: Literal["move"] = "move"
    unit: str
    container: str
    before: str | None = None  # a unit; None is the container's end
    near: str | None = None


class SetUnit(Strict):
    """Only the fields given change. A compressed unit keeps only what it cannot do without."""

    do: Literal["set"] = "set"
    unit: str
    granularity: Granularity | None = None
    opening: Opening | None = None
    closing: Closing | None = None
    gaps: GapStrategy | None = None
    conflicts: ConflictStrategy | None = None
    note: str | None = None


class SplitUnit(Strict):
    """The chunk starts a new unit."""

    do: Literal["split"] = "split"
    chunk: str


class MergeUnits(Strict):
    do: Literal["merge"] = "merge"
    unit: str
    into: str


class MoveChunk(Strict):
    do: Literal["move chunk"] = "move chunk"
    chunk: str
    unit: str
    before: str | None = None  # a chunk; None is the unit's end


class AddContainer(Strict):
    """It goes after another and that one's parts, or with `at` takes over from that unit on."""

    do: Literal["add part"] = "add part"
    container: str
    title: str = Field(min_length=1)
    after: str | None = None
    at: str | None = None
    near: str | None = None


class SetContainer(Strict):
    do: Literal["set part"] = "set part"
    container: str
    title: str | None = Field(default=None, min_length=1)
    level: int | None = Field(default=None, ge=1, le=DEEPEST)
    near: str | None = None


class MoveContainer(Strict):
    """Its parts go with it."""

    do: Literal["move part"] = "move part"
    container: str
    before: str | None = None  # a container; None is the end of the text
    near: str | None = None


class RemoveContainer(Strict):
    """Its units join the container before it."""

    do: Literal["remove part"] = "remove part"
    container: str
    near: str | None = None


class UseOutline(Strict):
    """The headings replace the containers. A # or an indent marks each level."""

    do: Literal["outline"] = "outline"
    headings: list[str] = Field(min_length=1)


class Drop(Strict):
    """Whatever cannot be told without these chunks goes with them."""

    do: Literal["drop"] = "drop"
    chunks: list[str] = Field(min_length=1)
    reason: str = ""


class Pin(Strict):
    """Told whatever the scope, with all they need. Unpinned, the scope decides again."""

    do: Literal["pin", "unpin"] = "pin"
    chunks: list[str] = Field(min_length=1)


PlanEdit = Annotated[
    MoveUnit
    | SetUnit
    | SplitUnit
    | MergeUnits
    | MoveChunk
    | AddContainer
    | SetContainer
    | MoveContainer
    | RemoveContainer
    | UseOutline
    | Drop
    | Pin,
    Field(discriminator="do"),
]
