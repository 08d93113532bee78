"""What the guard is given, and what it answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ...language.segment import Span

Status = Literal["verified", "doubtful", "wrong"]
MOST_REASONS = 3


@dataclass(frozen=True)
class Note:
    """A passage of a source, in words that can be read alone.

    Attributes:
        also: The same in other words, such as the source's own before names were put in.
        recast: Code has changed the words of `text`, so only those of `also` can be quoted.
        time: When it happened, in EDTF, if that is sure.
        written: When its source said so, which may date only the saying.
        voices: The names by which its source may be cited.
        doubt: Why it may be told only with its source named: "opinion", "disputed" or "weak".
        value: The words that are disputed.
        event: Notes with the same one tell one thing, and a clause may draw on them all.
        around: The passages before it, which hold what its "he" or "it" stands for.
    """

    text: str
    id: str = ""
    also: str = ""
    time: str = ""
    voices: tuple[str, ...] = ()
    doubt: str = ""
    value: str = ""
    event: str = ""
    around: str = ""
    recast: bool = False
    written: str = ""


@dataclass(frozen=True)
class Licence:
    """What a text may use that its sources do not hold.

    Attributes:
        formulae: Phrases a style allows, such as "it came to pass that". A `{slot}` is a gap.
        aliases: Groups of names that are one actor.
        context: Text whose names and dates may be used, but need not be.
        genders: Pairs of a group's first name and "m" or "f".
        narrator: The first name of the group for whom "I" stands.
    """

    formulae: Sequence[str] = ()
    aliases: Sequence[Sequence[str]] = ()
    context: str = ""
    genders: Sequence[tuple[str, str]] = ()
    narrator: str = ""

    def __post_init__(self) -> None:  # tuples, so that a licence can key a cache
        object.__setattr__(self, "formulae", tuple(self.formulae))
        object.__setattr__(self, "aliases", tuple(tuple(group) for group in self.aliases))
        object.__setattr__(self, "genders", tuple(tuple(pair) for pair in self.genders))


@dataclass(frozen=True)
class Fault:
    reason: str
    span: Span | None = None
    sure: bool = False  # it names a contradiction
    wording: bool = False  # only a new or missing ordinary word

    def shifted(self, by: int) -> "Fault":
        return replace(self, span=self.span and (self.span[0] + by, self.span[1] + by))


def left_out(words: Sequence[str], wording: bool = False) -> Fault:
    return Fault("it leaves out " + ", ".join(f"“{word}”" for word in words[:4]), wording=wording)


@dataclass(frozen=True)
class Verdict:
    """`marks` are spans of the text; `omitted` are words of the sources that it does not tell.

    Attributes:
        wording_only: Every doubt is one of wording, which a judge may clear.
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
            list(dict.fromkeys(fault.reason for fault in faults))[:MOST_REASONS],
            sorted({fault.span for fault in faults if fault.span}),
            list(omitted),
            bool(faults) and all(fault.wording and not fault.sure for fault in faults),
        )
