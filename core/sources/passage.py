"""A chunk in the making, with what the agent's steps need to know about its words."""

from dataclasses import dataclass, field
from typing import Any, Literal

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


@dataclass(slots=True)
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


@dataclass(eq=False, slots=True)
class Passage:
    """Attributes:
    label: The date that heads its entry, as in "6 May: ...".
    before: The previous passage of the same block.
    earlier: The previous passage of the same source.
    dangles: It points at something that it cannot be bound to.
    leans: It must follow the passage before, or "he" or "that plan" would mean another.
    unnamed: If its subject is a "he" or "she" that is not resolved, that one's sex, if known.
    own_date: The mention that gives the chunk its time.
    resolved: The moment of each mention that could be resolved, by its start.
    spouse: The one person whom its speaker is known to have married.
    body: The organisation that its "we" stands for.
    subject: The actor it is about, if that is clear.
    about: Whom it is likely about, pronouns included. Good for matching, never for wording.
    implied: Those whom a noun such as "his widow" stands for.
    recalls: It tells of long before it was written.
    meant: The actors whose names have replaced its pronouns.
    extra: What its date line says besides the time, as (header, value).
    is_a_view: A model took it for an opinion or a guess.
    from_header: Its sentence was made of a row's cells and a column's name.
    """

    chunk: Chunk
    sentence: ParsedSentence
    document: Document
    source: Source
    block: Block
    label: str = ""
    before: "Passage | None" = None
    earlier: "Passage | None" = None
    dangles: bool = False
    leans: bool = False
    unnamed: str | None = None
    own_date: DateMention | None = None
    resolved: dict[int, Moment] = field(default_factory=dict)
    cast: list[tuple[Name, Actor]] = field(default_factory=list)
    about: list[Actor] = field(default_factory=list)
    places: list[Name] = field(default_factory=list)
    speaker: Actor | None = None
    spouse: Actor | None = None
    body: Actor | None = None
    subject: Actor | None = None
    implied: dict[Token, Actor] = field(default_factory=dict)
    recalls: bool = False
    meant: list[Actor] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    extra: list[tuple[str, str]] = field(default_factory=list)
    is_a_view: bool = False
    from_header: bool = False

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

    def revise(self, **changes: Any) -> Chunk:
        """Put a changed copy in its chunk's place. Whoever holds the old chunk sees no change."""
        self.chunk = self.chunk.revised(**changes)
        return self.chunk

    def involve(self, *actors: str) -> Chunk:
        return self.revise(actors=list(dict.fromkeys([*self.chunk.actors, *actors])))

    def bind(self) -> None:
        """Tie it to the passage before, which its words lean on."""
        if self.before:
            self.revise(depends_on=self.before.chunk.id)
            self.leans = True

    def flag(self, reason: str) -> None:
        if reason not in self.chunk.caveats.review:
            self.revise(review=(*self.chunk.caveats.review, reason))


@dataclass(slots=True)
class Marker:
    """A heading or date line, which sets the time of what comes after it."""

    text: str
    level: int
