"""What a rule can set in the engine. A rule's `sets` names fields of its cartridge's class here."""

from typing import Literal

from pydantic import Field

from ..yamlfile import Strict

ChunkType = Literal[
    "event", "state", "interpretation", "definition", "argument", "example", "data", "gap", "episode"
]  # fmt: skip
RelationType = Literal[
    "temporal", "causal", "contrastive", "explanatory", "parallel", "aggregation"
]  # fmt: skip
GapStrategy = Literal["explicit_acknowledgment", "structural_placeholder", "contextual_note"]
ConflictStrategy = Literal["present_alternatives", "flag_and_defer"]
Granularity = Literal["expanded", "standard", "compressed"]
Opening = Literal["date", "entry", "direct"]
Closing = Literal["implicit", "conclusion", "pointer", "suspension"]


class StyleSettings(Strict):
    join_up_to: int = Field(default=22, ge=0, description="Words a joined sentence may reach.")
    join_clauses: int = Field(default=2, ge=1, description="Statements one sentence may hold.")
    paragraph_words: int = Field(default=110, ge=10, description="Where a paragraph is full.")
    formulae: dict[str, list[str]] = Field(default={}, description="Replace the language's own.")


class StructureSettings(Strict):
    nuclei: list[ChunkType] = Field(default=["event"], description="What a unit is built around.")
    containers: Literal["year", "period", "none"] = "period"
    sequence: Literal["chronological", "reverse", "source"] = "chronological"
    relations: list[RelationType] = ["temporal", "causal", "contrastive", "explanatory", "parallel"]
    granularity: Literal["varied", "expanded", "standard", "compressed"] = "varied"
    silences: Literal["each", "gathered", "ignored"] = "gathered"
    gaps: GapStrategy | None = Field(default=None, description="Unset: by role and granularity.")
    conflicts: ConflictStrategy = "present_alternatives"
    opening: Opening = "date"
    closing: Closing = Field(default="implicit", description="Of the whole text's last unit.")
    headings: bool = True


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
