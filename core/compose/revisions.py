"""What the model and the operator have written over the plain draft. This is kept, not derived."""

from typing import Literal

from pydantic import BaseModel


class Rewrite(BaseModel):
    """The model's version of a sentence or two.

    Attributes:
        status: The guard's verdict; `unchanged` if the model added nothing.
        marks: Spans of the doubtful words in `text`.
        judged: A model that passed its exam cleared the guard's doubts about words.
        condenses: The chunks of its unit, if it is one paragraph for all of that.
        careful: It is the best of several drafts.
    """

    plain: str
    text: str
    model: str
    status: Literal["verified", "doubtful", "wrong", "unchanged"]
    reasons: list[str] = []
    marks: list[tuple[int, int]] = []
    judged: bool = False
    condenses: list[str] = []
    careful: bool = False
    decision: Literal["accepted", "refused"] | None = None

    @property
    def in_use(self) -> bool:
        accepted = self.status == "doubtful" and self.decision == "accepted"
        return accepted or (self.status == "verified" and self.decision != "refused")

    @property
    def is_suggestion(self) -> bool:
        return self.status == "doubtful" and self.decision is None


class OwnText(BaseModel):
    """A unit as the operator wrote it. Its chunks find the unit again if its id changes."""

    text: str
    chunks: list[str]


class Retry(BaseModel):
    """The operator asked for a unit to be written again."""

    note: str = ""
    attempt: int = 0


class Revisions(BaseModel):
    rewrites: dict[str, Rewrite] = {}  # by the key of a piece
    own: dict[str, OwnText] = {}  # by unit, like the next two
    retries: dict[str, Retry] = {}
    history: dict[str, list[str]] = {}
    accepted: list[str] = []  # doubtful sentences the operator vouches for
    statements: dict[str, str] = {}  # the author's own sentences, each with its citation or none
    condense: list[str] = []  # units to be told in one short paragraph
