"""What the guard is given besides the two texts, and what it answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...language.segment import Span

Status = Literal["verified", "doubtful", "wrong"]


@dataclass(frozen=True)
class Licence:
    """What a rewrite may use that its reference does not hold.

    Attributes:
        formulae: Phrases a style allows, such as "it came to pass that". A `{slot}` is a gap.
        aliases: Groups of names that are one actor.
        context: Text whose names and dates may be used, but need not be.
        year: The year that the reader has in mind, which a date may leave unsaid.
    """

    formulae: Sequence[str] = ()
    aliases: Sequence[Sequence[str]] = ()
    context: str = ""
    year: int | None = None

    def __post_init__(self) -> None:  # tuples, so that a licence can key a cache
        object.__setattr__(self, "formulae", tuple(self.formulae))
        object.__setattr__(self, "aliases", tuple(tuple(group) for group in self.aliases))


@dataclass(frozen=True)
class Fault:
    reason: str
    span: Span | None = None
    sure: bool = False
    wording: bool = False  # only a new or missing ordinary word


@dataclass(frozen=True)
class Verdict:
    """`marks` are spans of the text; `omitted` are words of the reference that it does not tell.

    Attributes:
        wording_only: Every doubt is a new or missing ordinary word, which a judge may clear.
    """

    status: Status
    reasons: list[str] = field(default_factory=list)
    marks: list[Span] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)
    wording_only: bool = False

    @classmethod
    def of(cls, found: Iterable[Fault], omitted: Iterable[str] = ()) -> "Verdict":
        faults = sorted(found, key=lambda fault: (not fault.sure, fault.wording))
        return cls(
            "verified" if not faults else "wrong" if faults[0].sure else "doubtful",
            list(dict.fromkeys(fault.reason for fault in faults)),
            sorted({fault.span for fault in faults if fault.span}),
            list(omitted),
            bool(faults) and all(fault.wording and not fault.sure for fault in faults),
        )
