"""A chunk in the making, and the small records of what each step found. None can be changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..ingest.document import Block, Document
from ..language.analysis import ParsedSentence
from ..language.dates import DateMention
from ..language.moment import Moment
from ..language.names import Name
from ..language.syntax import Token
from .advice import Query, key
from .chunk import Chunk, Part
from .materials import Actor, Source

DATE_LINE = 99  # the level of a marker that is no heading, below that of any heading


@dataclass(frozen=True, slots=True)
class Edit:
    """A stretch of the sentence and what the statement has in its place. See `Part`."""

    start: int
    end: int
    text: str
    kind: Literal["actor", "pronoun", "date", "slot"] = "slot"
    actor: str | None = None
    near: bool = False
    time: str | None = None
    daypart: int | None = None

    def as_part(self, was: str) -> Part:
        return Part(
            kind=self.kind,
            text=self.text,
            was=was,
            actor=self.actor,
            near=self.near,
            time=self.time,
            daypart=self.daypart,
        )


@dataclass(frozen=True, slots=True)
class PassageLayout:
    """How it stood in its source."""

    label: str = ""  # the date that heads its entry, as in "6 May: ..."
    extra: tuple[tuple[str, str], ...] = ()  # what that says besides the time, as (header, value)
    from_header: bool = False  # its sentence was made of a row's cells and a column's name


@dataclass(frozen=True, slots=True)
class Timing:
    own_date: DateMention | None = None  # the mention that gives the chunk its time
    resolved: Mapping[int, Moment] = field(default_factory=dict)  # by each sure mention's start
    recalls: bool = False  # it tells of long before it was written


@dataclass(frozen=True, slots=True)
class Naming:
    """Whom it names, and who speaks."""

    cast: tuple[tuple[Name, Actor], ...] = ()
    about: tuple[Actor, ...] = ()  # likely, pronouns included: for matching, never for wording
    places: tuple[Name, ...] = ()
    speaker: Actor | None = None
    holder: Actor | None = None  # of the personal record that it is a row of
    spouse: Actor | None = None  # the one person whom its speaker is known to have married
    implied: Mapping[Token, Actor] = field(default_factory=dict)  # by a noun such as "his widow"


@dataclass(frozen=True, slots=True)
class PassageWording:
    """What it takes for its words to be read alone."""

    edits: tuple[Edit, ...] = ()
    subject: Actor | None = None  # the actor it is about, if that is clear
    meant: tuple[Actor, ...] = ()  # those whose names have replaced its pronouns
    body: Actor | None = None  # the organisation that its "we" stands for
    unnamed: str | None = None  # if its subject is an unresolved "he" or "she", that one's sex
    leans: bool = False  # it must follow the passage before, or "that plan" would mean another
    dangles: bool = False  # it points at something that it cannot be bound to


@dataclass(frozen=True, eq=False)
class Passage:
    chunk: Chunk
    sentence: ParsedSentence
    document: Document
    source: Source
    block: Block
    before: "Passage | None" = None  # the previous passage of the same block
    earlier: "Passage | None" = None  # of the same source
    layout: PassageLayout = PassageLayout()
    timing: Timing = Timing()
    naming: Naming = Naming()
    wording: PassageWording = PassageWording()

    @property
    def own_date(self) -> DateMention | None:
        return self.timing.own_date

    @property
    def cast(self) -> tuple[tuple[Name, Actor], ...]:
        return self.naming.cast

    @property
    def about(self) -> tuple[Actor, ...]:
        return self.naming.about

    @property
    def speaker(self) -> Actor | None:
        return self.naming.speaker

    @property
    def subject(self) -> Actor | None:
        return self.wording.subject

    @property
    def leans(self) -> bool:
        return self.wording.leans

    @property
    def note(self) -> str:
        """Its words as they read alone, with names in place, once it has been worded."""
        return self.chunk.phrasing.note or self.chunk.statement

    @property
    def query(self) -> Query:
        return Query(key(self.sentence.text), (self.note or self.sentence.text,))

    @property
    def gist(self) -> str:
        """Its words less people and dates, which would otherwise rule its embedding."""
        sentence = self.sentence
        cuts = [(name.start, name.end) for name, actor in self.cast if actor.type == "person"]
        cuts += [(date.lead, date.end) for date in sentence.dates]
        kept = (c for at, c in enumerate(sentence.text) if not any(a <= at < b for a, b in cuts))
        return " ".join("".join(kept).split()) or sentence.text


@dataclass(frozen=True, slots=True)
class Marker:
    """A heading or date line, which sets the time of what comes after it."""

    text: str
    level: int


Items = Sequence[Passage | Marker]  # of one source, in its order
