"""What models have said about a project's sources. It is stored, so corrections need no model."""

from pydantic import BaseModel

ADVICE = "advice.json"


class Advice(BaseModel):
    same_event: list[tuple[str, str]] = []  # pairs of chunk ids
    judges: list[str] = []  # the models whose word it rests on
    dissent: list[str] = []
