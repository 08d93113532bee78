"""A question to the operator is a value. Interfaces only show it and hand back the answer."""

from typing import Literal

from pydantic import BaseModel

# `advance` is --yes: the operator approved each recommended answer beforehand.
Channel = Literal["tui", "terminal", "advance"]
Mode = Literal["supervised", "autonomous", "review"]


class Option(BaseModel):
    id: str
    label: str


class Question(BaseModel):
    id: str
    prompt: str
    options: list[Option]
    recommended: str
    evidence: list[str] = []

    def label(self, option: str) -> str:
        return next(o.label for o in self.options if o.id == option)


class Answer(BaseModel):
    question: str
    option: str
    channel: Channel
    note: str = ""
