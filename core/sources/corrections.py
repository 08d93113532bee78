"""The operator's corrections to the materials. They are replayed on every analysis, so they
outlive changes elsewhere in the sources."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import compress
from typing import Annotated, Literal, TypeVar

from pydantic import Field, StringConstraints, field_validator

from ..cartridge.settings import ChunkType, ConflictStrategy
from ..language.moment import from_edtf
from ..yamlfile import Strict
from .anchors import ID
from .chunk import Level, Status
from .materials import ActorType, ConflictField

Filled = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
NO_REASON = "No reason was given."


class CorrectChunk(Strict):
    """Only the fields given change. An empty `time` or `place` clears it."""

    do: Literal["correct"] = "correct"
    chunk: str
    statement: Filled | None = None
    time: str | None = None
    place: str | None = None
    actors: list[str] | None = None
    type: ChunkType | None = None
    role: Filled | None = None
    epistemic_status: Status | None = None
    confidence: Level | None = None
    reason: Filled | None = None  # on whose word; it goes in the passage's footnote

    @field_validator("time")
    @classmethod
    def _edtf(cls, time: str | None) -> str | None:
        return str(from_edtf(time)) if time else time

    @property
    def overrules(self) -> list[str]:
        """The fields in which it departs from the source's own words."""
        fields = ("statement", "time", "place", "actors")
        return [name for name in fields if getattr(self, name) is not None]


class SplitChunk(Strict):
    do: Literal["split"] = "split"
    chunk: str
    before: Filled  # the words the second part starts with


class JoinChunk(Strict):
    """Join a chunk to the next one in its paragraph."""

    do: Literal["join"] = "join"
    chunk: str


class SetAside(Strict):
    do: Literal["set_aside"] = "set_aside"
    chunk: str
    reason: Filled


class KeepAside(Strict):
    """Make a chunk of words that Calamo set aside."""

    do: Literal["keep"] = "keep"
    source: str
    quote: str


class JoinEvents(Strict):
    """Say that these chunks tell one event."""

    do: Literal["join_events"] = "join_events"
    chunks: list[str] = Field(min_length=2)


class SplitEvent(Strict):
    """Say that this chunk tells an event of its own."""

    do: Literal["split_event"] = "split_event"
    chunk: str


# Actors are named by any of their variants, which outlive a renumbering.
class MergeActors(Strict):
    do: Literal["merge_actors"] = "merge_actors"
    names: list[Filled] = Field(min_length=2)


class ReviewMerges(Strict):
    """Confirm or refuse the merges that Calamo inferred, each given as "name = person"."""

    do: Literal["review_merges"] = "review_merges"
    same: list[Filled] = []
    different: list[Filled] = []


class SplitActor(Strict):
    """Make one variant an actor of its own."""

    do: Literal["split_actor"] = "split_actor"
    variant: Filled


class RenameActor(Strict):
    do: Literal["rename_actor"] = "rename_actor"
    actor: Filled
    name: Filled
    type: ActorType | None = None


class NameActor(Strict):
    """Say who is meant by words that are no name, such as "the King"."""

    do: Literal["name_actor"] = "name_actor"
    words: Filled
    name: Filled
    type: ActorType = "person"


class SettleConflict(Strict):
    do: Literal["settle"] = "settle"
    conflict: str
    chosen: str  # id of the chunk to believe
    reason: Filled = NO_REASON


class PreferSource(Strict):
    """Settle the conflicts the operator was shown. One that turns up later stays open."""

    do: Literal["prefer"] = "prefer"
    source: str
    conflicts: list[str] = Field(min_length=1)
    reason: Filled


class DismissConflict(Strict):
    do: Literal["dismiss"] = "dismiss"
    conflict: str
    reason: Filled = NO_REASON


class SetStrategy(Strict):
    do: Literal["strategy"] = "strategy"
    conflict: str
    strategy: ConflictStrategy


class AddConflict(Strict):
    do: Literal["add_conflict"] = "add_conflict"
    chunks: list[str] = Field(min_length=2)
    field: ConflictField = "other"


Correction = Annotated[
    CorrectChunk | SplitChunk | JoinChunk | SetAside | KeepAside | JoinEvents | SplitEvent
    | MergeActors | ReviewMerges | SplitActor | RenameActor | NameActor
    | SettleConflict | PreferSource | DismissConflict | SetStrategy | AddConflict,
    Field(discriminator="do"),
]  # fmt: skip
OF_PEOPLE = MergeActors, ReviewMerges, SplitActor, RenameActor
C = TypeVar("C")


class Corrections:
    """Hands out corrections by kind, and remembers which found their subject."""

    def __init__(self, corrections: Sequence[Correction]) -> None:
        self._made = list(corrections)
        self._all = list(corrections)
        # By a correction's identity, itself and the one it restates. Held, so that no id is reused.
        self._origins = {id(correction): (correction, correction) for correction in corrections}
        self._applied: set[int] = set()

    def restate(self, anew: Callable[[Correction], list[Correction]]) -> None:
        """Replace each by what it now comes to. It has applied if any of those does."""
        pairs = [(new, self._origins[id(old)][1]) for old in self._all for new in anew(old)]
        self._origins |= {id(new): (new, origin) for new, origin in pairs}
        self._all = [new for new, _ in pairs]

    def origin(self, correction: Correction) -> Correction:
        return self._origins[id(correction)][1]

    def of(self, *kinds: type[C]) -> list[C]:
        """In the order they were made, so that a later one can reverse an earlier."""
        return [correction for correction in self._all if isinstance(correction, kinds)]

    def copy(self) -> "Corrections":
        other = copy(self)
        other._origins, other._applied = dict(self._origins), set(self._applied)
        return other

    def chunks(self) -> set[str]:
        """The ids that any correction names."""
        return {name for correction in self._all for name in ids_in(correction)}

    def applied(self, correction: object) -> None:
        self._applied.add(id(self._origins[id(correction)][1]))

    def outcome(self) -> tuple[bool, ...]:
        """For each, whether it has applied. A step returns this of those that it was given."""
        return tuple(id(correction) in self._applied for correction in self._made)

    def note(self, given: Sequence[Correction], outcome: Sequence[bool]) -> None:
        for correction in compress(given, outcome):
            self.applied(correction)

    def unapplied(self) -> list[str]:
        return [describe(c) for c in self._made if id(c) not in self._applied]


def ids_in(correction: Correction) -> list[str]:
    return ID.findall(describe(correction))


def describe(correction: Strict) -> str:
    fields = correction.model_dump(exclude_none=True)
    return f"{fields.pop('do').replace('_', ' ')}: " + ", ".join(
        f"{k} {' and '.join(v) if isinstance(v, list) else v}" for k, v in fields.items()
    )
