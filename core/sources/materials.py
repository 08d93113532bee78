"""What the Sources agent hands to the Writer."""

import re
from collections import Counter
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from ..cartridge.checks import Finding, compliant
from ..cartridge.settings import ConflictStrategy, RelationType
from ..ingest.document import Evidence
from ..language.moment import Moment
from ..yamlfile import Strict
from .anchors import Anchors
from .chunk import Chunk, Level

ActorType = Literal["person", "institution", "group", "organization"]
ConflictField = Literal["number", "date", "time", "place", "actor", "polarity", "other"]
EXACT_FIELDS = {"number", "date", "time"}

TURN = 40  # characters; room for a speaker's name between a question and its answer
STAMP = 24  # more, for the time of a message

SUBTYPES: dict[RelationType, tuple[str, ...]] = {
    "temporal": ("before", "after", "during", "overlaps"),
    "causal": ("cause", "effect", "enables", "prevents"),
    "contrastive": ("contrast", "contradiction"),
    "explanatory": ("explains", "justifies", "exemplifies"),
    "parallel": ("parallel", "analogy"),
    "aggregation": ("contains", "part_of"),
}


class Source(Strict):
    """What is known about one source file. Calamo proposes it and the operator may change it."""

    file: str = Field(pattern=r"^[^/\\.][^/\\]*$")
    title: str = ""
    label: str = Field(min_length=1, description='Its name in the prose, such as "the alert log".')
    author: str = Field(default="", description='Who "I" is.')
    date: str = Field(default="", description="When it was written.")
    zone: str = Field(default="", description="The time zone of its hours, where they name none.")
    reliability: Level = "medium"
    date_order: Literal["dmy", "mdy", "open"] | None = Field(
        default=None, description="How to read 03/04/2024, where the file does not show it."
    )


class Relative(BaseModel):
    kind: str  # parent, child, spouse, sibling, grandparent or uncle, of either sex
    actor: str


class Actor(BaseModel):
    """`attributes` may hold "sex" (m or f), "birth name", and the year she "married"."""

    id: str
    name: str
    type: ActorType
    variants: list[str]
    short: str = ""  # the name after the first mention
    renamed: bool = False  # by the operator, which licenses the new name everywhere
    attributes: dict[str, str] = {}
    described: list[str] = []  # words such as "the King", which the operator says mean this actor
    relatives: list[Relative] = []

    def name_at(self, moment: Moment | None) -> str:
        """The name that fits the time: until her wedding, a woman has the one she was born with."""
        married = self.attributes.get("married")
        is_earlier = moment and married and moment.year <= int(married) and not self.renamed
        return self.attributes["birth name"] if is_earlier else self.name

    def named_for(self, moment: Moment | None, text: str) -> str:
        """The text with her name of that time, unless it gives both names or is about them."""
        born, fitting = self.attributes.get("birth name"), self.name_at(moment)
        if not (born and moment and "married" in self.attributes):
            return text
        if born in text and self.name in text:
            return text.replace(self.name, self.name.split()[0]) if fitting == born else text
        return re.sub(
            rf"(?<![Bb]orn )\b(?:{re.escape(born)}|{re.escape(self.name)})\b",
            lambda _: fitting,
            text,
        )


class Merge(BaseModel):
    """Calamo's inference that a name means a certain person, for the operator to check."""

    name: str
    person: str
    reason: str
    status: Literal["assumed", "proposed", "confirmed", "refused"] = "proposed"

    @property
    def key(self) -> str:
        return f"{self.name} = {self.person}"

    @property
    def is_made(self) -> bool:
        return self.status in {"assumed", "confirmed"}


class Relation(BaseModel):
    """Reads "source SUBTYPE target": A before B, A cause (of) B, A explains B."""

    source: str
    target: str
    type: RelationType
    subtype: str


class Version(BaseModel):
    value: str
    chunk: str
    source: str
    words: str = ""  # the value as its source words it
    rest: str = ""  # what its sentence adds after the value
    by_value: bool = False  # another version says all else that it does, so its value tells it


class Conflict(BaseModel):
    """Open until the operator settles it (naming the chunk to believe) or dismisses it."""

    id: str
    field: ConflictField
    values: list[Version]
    status: Literal["open", "settled", "dismissed"] = "open"
    chosen: str | None = None
    reason: str = ""
    strategy: ConflictStrategy | None = None
    recommended: str | None = None  # the version from the one most reliable source
    same_words: bool = False  # one version says all that the others do, values aside
    possible: bool = False  # the passages may be of two events, so it is only worth a look

    @property
    def sides(self) -> list[list[Version]]:
        """The versions that agree stand together."""
        values = dict.fromkeys(version.value for version in self.values)
        return [[version for version in self.values if version.value == v] for v in values]

    @property
    def state(self) -> str:
        return "possible" if self.possible and self.status == "open" else self.status

    @property
    def is_a_surmise(self) -> bool:
        """Unsure, and no figure is at odds: the text sets neither version against the other."""
        return self.possible and self.field not in EXACT_FIELDS


class Aside(BaseModel):
    """Words of a source that are in no chunk, and why."""

    evidence: Evidence
    reason: str
    chunk: str | None = None  # the id it had, if the operator set it aside


class Subject(BaseModel):
    """Whom or what the sources are about."""

    name: str = ""
    actor: str | None = None


class MaterialsIdentity(BaseModel):
    language: str
    source_cartridge: str
    sources: list[Source]
    subject: Subject = Subject()
    ambiguous_dates: dict[str, str] = {}  # by file, a date whose day and month could swap
    copies: dict[str, str] = {}  # by file, an earlier one that it repeats for the most part
    unapplied: list[str] = []  # corrections whose subject is no longer in the sources


class Materials(BaseModel):
    """Read-only once built: the lookups are cached."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    identity: MaterialsIdentity = Field(alias="IDENTITY")
    actors: list[Actor] = Field(alias="ACTOR_REGISTRY")
    chunks: list[Chunk] = Field(alias="CHUNKS")
    relations: list[Relation] = Field(alias="RELATIONS")
    conflicts: list[Conflict] = Field(alias="CONFLICTS")
    merges: list[Merge] = Field(default=[], alias="MERGES")
    set_aside: list[Aside] = Field(default=[], alias="SET_ASIDE")
    validation: list[Finding] = Field(default=[], alias="VALIDATION_RESULTS")
    anchors: Anchors | None = Field(default=None, exclude=True)  # as this reading found them

    @cached_property
    def chunk(self) -> dict[str, Chunk]:
        return {chunk.id: chunk for chunk in self.chunks}

    @cached_property
    def actor(self) -> dict[str, Actor]:
        return {actor.id: actor for actor in self.actors}

    @cached_property
    def source(self) -> dict[str, Source]:
        return {source.file: source for source in self.identity.sources}

    @cached_property
    def protagonist(self) -> Actor | None:
        """The subject if that is a person, or else the person of whom most is told."""
        told = Counter(n for c in self.chunks if c.evidence for n in (c.matter.subject, *c.actors))
        names = [self.identity.subject.actor, *(name for name, _ in told.most_common())]
        actors = (self.actor[name] for name in names if name in self.actor)
        return next((actor for actor in actors if actor.type == "person"), None)

    def witnesses(self, chunk: Chunk) -> list[str]:
        """A file for each time it is told, not counting what only copies another source."""
        copies = self.identity.copies
        told = Counter(evidence.source for evidence in chunk.evidence)
        return list(Counter({copies.get(file, file): n for file, n in told.items()}).elements())

    @cached_property
    def disputes(self) -> dict[str, list[Conflict]]:
        """The open conflicts of each chunk that has any."""
        found: dict[str, list[Conflict]] = {}
        for conflict in self.conflicts:
            if conflict.status == "open":
                for chunk in dict.fromkeys(version.chunk for version in conflict.values):
                    found.setdefault(chunk, []).append(conflict)
        return found

    @cached_property
    def retellings(self) -> set[tuple[str, str]]:
        """Pairs of chunks that tell one event, either way round."""
        pairs = {(r.source, r.target) for r in self.relations if r.subtype == "parallel"}
        return pairs | {(b, a) for a, b in pairs}

    @cached_property
    def akin(self) -> dict[str, str]:
        """For a chunk that no date or event places, the one beside which it is best told."""
        return {r.source: r.target for r in self.relations if r.subtype == "analogy"}

    @cached_property
    def events(self) -> list[list[str]]:
        """For each thing that is told more than once, its chunks: in agreement or in dispute."""
        links = [[r.source, r.target] for r in self.relations if r.subtype == "parallel"]
        links += [[v.chunk for v in c.values] for c in self.conflicts if c.status != "dismissed"]
        links += [[c.id] for c in self.chunks if len({e.source for e in c.evidence}) > 1]
        found: dict[str, list[str]] = {}
        for first, *others in links:
            event = found.setdefault(first, [first])
            for name in others:
                if (other := found.setdefault(name, [name])) is not event:
                    event += other
                    found.update(dict.fromkeys(other, event))
        in_order: dict[int, list[str]] = {}
        for chunk in (chunk for chunk in self.chunks if chunk.id in found):
            in_order.setdefault(id(found[chunk.id]), []).append(chunk.id)
        return list(in_order.values())

    @cached_property
    def event_of(self) -> dict[str, int]:
        """Each such chunk's place in `events`."""
        return {name: number for number, event in enumerate(self.events) for name in event}

    @cached_property
    def _questions(self) -> dict[tuple[str, int], str]:
        """By the source and the end of each passage set aside. Empty if it is no question."""
        found = {}
        for aside in self.set_aside:
            words = aside.evidence
            asked = " ".join(words.quote.split()) if aside.reason == "question" else ""
            found[words.source, words.end] = asked
        return found

    def question_before(self, chunk: Chunk) -> str:
        """What was asked, if the chunk opens the answer."""
        start = chunk.evidence[0].start
        reach = TURN if chunk.phrasing.spoken else TURN + STAMP
        for end in range(start, start - reach, -1) if chunk.ties.follows is None else ():
            asked = self._questions.get((chunk.source, end))
            if asked or (asked is not None and end < start - 1):
                return asked  # another's turn lies between it and any question further back
        return ""

    @property
    def unreviewed(self) -> list[Merge]:
        return [merge for merge in self.merges if merge.status in {"assumed", "proposed"}]

    @property
    def compliant(self) -> bool:
        return compliant(self.validation)
