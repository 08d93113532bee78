"""A chunk, and the small records that it is made of. None of them can be changed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_serializer, model_validator

from ..cartridge.settings import ChunkType
from ..ingest.document import Evidence
from ..language.moment import Moment, from_edtf

Level = Literal["high", "medium", "low"]
Status = Literal["factual", "uncertain", "missing"]
# Where a chunk's time comes from. An inherited time places it, and is never written as a fact.
Basis = Literal["stated", "relative", "heading", "stamp", "sentence", "inherited", "operator"]
GapReason = Literal[
    "silent_period", "missing_date", "stated_unknown", "empty_section", "missing_operand",
    "for_author",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Part:
    """A piece of a statement. Replaying the pieces against the evidence verifies it.

    Kinds: `source` is verbatim; `actor` a name, and `pronoun` a word standing for one or for a
    thing; `date` the chunk's own date, which the Writer may move or leave out when it is known;
    `slot` words resolved or inflected by code, or, with an `actor`, the epithet after that name;
    `operator` the operator's own wording.
    """

    kind: Literal["source", "actor", "pronoun", "date", "slot", "operator"]
    text: str
    was: str = ""  # the source's words, where `text` replaces them
    actor: str | None = None
    near: bool = False  # `was` will do straight after the chunk that this one follows
    daypart: int | None = None
    time: str | None = None  # of a slot that gives a date, which may be shortened but must stay


@dataclass(frozen=True, slots=True)
class Amount:
    text: str
    value: float
    unit: str
    bound: str


@dataclass(frozen=True, slots=True)
class Dating:
    """How a chunk came by its time."""

    time_basis: Basis | None = None
    daypart: int | None = None  # the hour that stands for a part of the day named with its date
    clock_in_words: bool = False  # its own fixed words give the hour
    reported: str | None = None  # when the words were written, as against when it happened
    recalls: bool = False  # it is a stamped entry that sums up earlier happenings


@dataclass(frozen=True, slots=True)
class Phrasing:
    """What a chunk's words were in their source, and how they may be told."""

    parts: tuple[Part, ...] = ()
    amounts: tuple[Amount, ...] = ()
    treatment: Literal["statement", "quotation"] = "statement"
    note: str = ""  # a quotation with names and dates put in, from which a model can retell it
    form: Literal["prose", "entry", "message", "speech"] = "prose"
    spoken: bool = False  # the words were said, as in an interview
    credited: bool = False  # its "they" or its "now" is its source's, so that must be named
    voice: str | None = None  # the actor who wrote them


@dataclass(frozen=True, slots=True)
class Ties:
    """What holds a chunk to others."""

    depends_on: str | None = None  # must come just before, for this one to make sense
    follows: str | None = None  # is just before it, in the same paragraph of the source
    after: str | None = None  # in another source, tells the event that this one goes on from
    woven: bool = False  # it is part of a flowing paragraph, which moving it would break
    joiner: str | None = None  # the words between it and the one it follows, in one sentence


@dataclass(frozen=True, slots=True)
class Matter:
    """What a chunk is about, which decides its section."""

    headings: tuple[str, ...] = ()  # those it stood under in its source, from the highest down
    subject: str = ""
    topics: tuple[str, ...] = ()  # all that it mentions: actor ids, names and nouns
    meanings: Mapping[str, dict[str, float]] = field(default_factory=dict)  # by family of section
    instructs: bool = False  # it tells the reader to do something
    pending: bool = False  # a task or a plan, which had not happened when it was written


@dataclass(frozen=True, slots=True)
class Making:
    """Where a chunk comes from, if it is no passage: a gap, a sum or the author's statement."""

    expected_type: ChunkType | None = None
    gap_reason: GapReason | None = None
    slot: str = ""  # the fixed section that it was made for
    operands: tuple[str, ...] = ()  # the chunks that code computed it from
    origin: Literal["source", "author"] = "source"
    citation: str = ""  # the author's statement has no evidence, but may cite something


@dataclass(frozen=True, slots=True)
class Caveats:
    doubt: Literal["hedge", "hearsay", "opinion", "contested"] | None = None
    review: tuple[str, ...] = ()  # why the operator may want to look at it
    overruled: Mapping[str, str] = field(default_factory=dict)  # by corrected field, on whose word


_RECORDS = {
    "dating": Dating,
    "phrasing": Phrasing,
    "ties": Ties,
    "matter": Matter,
    "making": Making,
    "caveats": Caveats,
}
_RECORD_OF = {each.name: name for name, record in _RECORDS.items() for each in fields(record)}


class Chunk(BaseModel):
    """One statement with its evidence, an aggregate of such, or a gap.

    In JSON the fields of its records stand beside its own, so no two fields share a name.
    """

    model_config = ConfigDict(frozen=True)

    id: str
    type: ChunkType = "event"
    level: int = 0
    children: list[str] = Field(default_factory=list)
    time: str | None = None
    actors: list[str] = Field(default_factory=list)
    place: str | None = None
    epistemic_status: Status = "factual"
    confidence: Level = "medium"
    role: str = "support"
    statement: str = ""
    evidence: list[Evidence] = Field(default_factory=list)

    dating: Dating = Dating()
    phrasing: Phrasing = Phrasing()
    ties: Ties = Ties()
    matter: Matter = Field(default_factory=Matter)
    making: Making = Making()
    caveats: Caveats = Field(default_factory=Caveats)

    @model_validator(mode="before")
    @classmethod
    def _from_flat(cls, data: Any) -> Any:
        return _by_record(data) if isinstance(data, dict) else data

    @model_serializer(mode="wrap")
    def _to_flat(self, nested: Callable[[Self], dict[str, Any]]) -> dict[str, Any]:
        data = nested(self)
        for name in _RECORDS:
            data |= data.pop(name, {})
        return data

    def revised(self, **changes: Any) -> Self:
        """A copy with these fields changed, whether they are its own or its records'."""
        update = _by_record(changes)
        for name, value in update.items():
            if name in _RECORDS:
                frozen = {k: tuple(v) if isinstance(v, list) else v for k, v in value.items()}
                update[name] = replace(getattr(self, name), **frozen)
            elif name not in self.__dict__:
                raise TypeError(f"A chunk has no field {name}.")
        return self.model_copy(update=update)

    def summing_up(self, children: Sequence["Chunk"]) -> Self:
        """As the aggregate of these, with the time and words of the first that is dated."""
        dated = next((child for child in children if child.time), children[0])
        return self.revised(
            children=[child.id for child in children],
            statement=dated.statement,
            time=dated.time,
            time_basis=dated.dating.time_basis,
            actors=list(dict.fromkeys(actor for child in children for actor in child.actors)),
            place=next((child.place for child in children if child.place), None),
        )

    @property
    def moment(self) -> Moment | None:
        return from_edtf(self.time) if self.time else None

    @property
    def is_dated(self) -> bool:
        """Its time is its own, and not merely that of what came before."""
        return self.dating.time_basis not in {None, "inherited"}

    @property
    def is_to_come(self) -> bool:
        """Its time still lay ahead when it was written."""
        moment, reported = self.moment, self.dating.reported
        return bool(moment and reported and moment.first > from_edtf(reported).last)

    @property
    def source(self) -> str:
        """The file whose words the statement uses. Empty for gaps and aggregates."""
        return self.evidence[0].source if self.evidence else ""


def _by_record(flat: dict[str, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for name, value in flat.items():
        if record := _RECORD_OF.get(name):
            nested.setdefault(record, {})[name] = value
        else:
            nested[name] = value
    return nested
