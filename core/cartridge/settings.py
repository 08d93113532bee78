"""What a rule can set in the engine. A rule's `sets` names fields of its cartridge's class here."""

from typing import Literal

from pydantic import Field

from ..yamlfile import Strict

ChunkType = Literal[
    "event", "state", "interpretation", "definition", "argument", "example", "data",
    "gap", "episode",
]  # fmt: skip
RelationType = Literal[
    "temporal", "causal", "contrastive", "explanatory", "parallel", "aggregation"
]  # fmt: skip
GapStrategy = Literal["explicit_acknowledgment", "structural_placeholder", "contextual_note"]
ConflictStrategy = Literal["present_alternatives", "flag_and_defer"]
Granularity = Literal["expanded", "standard", "compressed"]
Opening = Literal["date", "entry", "direct"]
Closing = Literal["implicit", "conclusion", "pointer", "suspension"]
Containers = Literal[
    "year", "period", "day", "scene", "life", "source", "headword", "theme", "outline", "none"
]  # fmt: skip
Sequence = Literal[
    "chronological", "reverse", "source", "importance", "alphabetical", "argument", "flashback"
]  # fmt: skip
Form = Literal["prose", "list", "steps", "table"]
# What a sentence may be to a section. Each language teaches them in its meanings.yaml.
Cue = Literal[
    "overview", "onset", "recovery", "impact", "cause", "fault", "response", "lesson", "action",
    "claim", "objection", "conclusion", "requirement", "instruction", "warning", "trouble",
    "purpose", "decision", "success", "risk", "money", "result", "question",
]  # fmt: skip


class StyleSettings(Strict):
    join_up_to: int = Field(default=22, ge=0, description="Words a joined sentence may reach.")
    join_clauses: int = Field(default=2, ge=1, description="Statements one sentence may hold.")
    run_on: bool = Field(default=False, description="Link what cannot be joined, by semicolon.")
    paragraph_words: int = Field(default=110, ge=10, description="Where a paragraph is full.")
    numbers: Literal["as_written", "words", "figures"] = "as_written"  # counts up to twenty
    dates: Literal["words", "figures"] = "words"
    date_place: Literal["as_written", "first", "last"] = "as_written"  # in a simple sentence
    subordinate: bool = Field(default=False, description="Join by “who” where one person acts.")
    simple_past: bool = Field(default=False, description="In Italian, the passato remoto.")
    formulae: dict[str, list[str]] = Field(default={}, description="Replace the language's own.")
    diction: dict[str, str] = Field(default={}, description="For a usual word, the style's own.")


class SectionRule(Strict):
    """A fixed section. A chunk's home is the first section that selects it.

    It selects a chunk that has one of its `types`, `cues`, `words` or `relations`, and is at
    its `stage`. With only a stage, it selects all that are at it. Before all that, a chunk that
    its source puts under this section's heading or label belongs to it.
    """

    title: str = Field(default="", description="Empty for a section with no heading.")
    also: list[str] = Field(default=[], description="Other headings it may have in a checked text.")
    types: list[ChunkType] = []
    cues: list[Cue] = []
    words: list[str] = Field(default=[], description="Words or phrases, in any inflection.")
    relations: list[RelationType] = []
    stage: Literal["any", "timed", "dated", "undated"] | None = None
    rest: bool = Field(default=False, description="Takes what is left, cut by `containers`.")
    most: int | None = Field(default=None, ge=1, description="Keep only so many, the weightiest.")
    pick: Literal["weightiest", "last"] = "weightiest"
    cites: bool = Field(default=False, description="Tells again chunks whose home is elsewhere.")
    keeps: list[Cue] = Field(default=[], description="If set, it is home to what it opens with.")
    duration: list[Cue] | None = Field(
        default=None, min_length=2, max_length=2, description="Computed from one cue to the other."
    )
    form: Form = "prose"
    by_heading: bool = Field(default=False, description="Divided by the sources' own headings.")
    sequence: Sequence | None = Field(default=None, description="Unset: the whole text's.")
    lacking: Literal["omit", "gap", "author"] = Field(default="omit", description="If it is empty.")
    open: bool = Field(default=False, description="Always ends with room for the author.")
    prompt: str = Field(default="", description="What the author is asked to write.")


class StructureSettings(Strict):
    nuclei: list[ChunkType] = Field(
        default=["event"], min_length=1, description="What a unit is built around."
    )
    containers: Containers = "period"
    depth: int = Field(default=1, ge=1, le=3, description="Levels into which themes are divided.")
    outline: list[str] = Field(default=[], description="Headings; a # or an indent for each level.")
    sections: dict[str, SectionRule] = Field(default={}, description="In reading order.")
    sections_repeat: bool = Field(default=False, description="Once for each source or heading.")
    sequence: Sequence = "chronological"
    form: Form = Field(default="prose", description="Of the units outside fixed sections.")
    relations: list[RelationType] = ["temporal", "causal", "contrastive", "explanatory", "parallel"]
    granularity: Literal["varied", "expanded", "standard", "compressed"] = "varied"
    unit_paragraphs: bool = Field(default=False, description="Every unit starts a paragraph.")
    leads: Literal["as_told", "event", "point"] = Field(
        default="as_told", description="What comes first within a unit."
    )
    lead_words: int | None = Field(default=None, ge=1, description="Of the first paragraph.")
    support: Literal["as_told", "bare", "figures", "examples"] = "as_told"
    part_words: int | None = Field(default=None, ge=1, description="Of a period, scene or theme.")
    rubrics: bool = Field(default=False, description="A part is headed by its chief event.")
    rubric_opening: str = Field(default="", description="Such as “How”. No date is then given.")
    silences: Literal["each", "gathered", "ignored"] = "gathered"
    gaps: GapStrategy | None = Field(default=None, description="Unset: by role and granularity.")
    conflicts: ConflictStrategy = "present_alternatives"
    opening: Opening = "date"
    closing: Closing = Field(default="implicit", description="Of the whole text's last unit.")
    container_closing: Closing = Field(default="implicit", description="Of each other container.")
    headings: bool = True
    numbering: Literal["none", "decimal", "chapter", "roman"] = "none"
    cross_references: bool = False
    title: str = Field(default="", description="What the proposed title calls the text.")


class SourceSettings(Strict):
    types: list[ChunkType] = Field(
        default=["event", "state"], description="The first is the default."
    )
    levels: int = Field(default=3, ge=2, le=3)
    required: list[Literal["time"]] = Field(default=[], description="Of a core chunk.")
    core: list[ChunkType] = ["event"]
    roles: list[str] = ["core", "support", "context"]
    split_sentences: bool = True
    relations: list[RelationType] = ["aggregation"]
    silent_years: bool = False
    instructions: bool = Field(default=False, description="Orders are the text's own, not quoted.")
    one_life: bool = Field(default=False, description="The sources are about one person.")
    slots: dict[str, SectionRule] = Field(default={}, description="Sections that must be supplied.")
    slots_repeat: bool = Field(default=False, description="For each source or heading.")
