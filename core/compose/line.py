"""A sentence to be, before it is joined, dated and punctuated."""

import re
from dataclasses import dataclass

from ..sources.chunk import Chunk


@dataclass
class Line:
    """Attributes:
    date: The adverbial to open with.
    bare: A statement with no frame around it, which may be joined to another.
    fixed, formula, quoted: As for a sentence of the text.
    credited: It is one statement, with its source named.
    finished: It has its own punctuation.
    inside: It continues a quotation.
    leans: It answers the line before, or has a pronoun from it, so no paragraph may part them.
    resumes: A quotation with no frame, which must open a paragraph.
    turn: Another source takes over, which is a good place for a new paragraph.
    subject, predicate: The actor it opens with, and the words after that name.
    reported: The clause that it reports someone as writing.
    """

    text: str
    chunks: list[Chunk]
    date: str = ""
    bare: bool = False
    fixed: bool = False
    formula: bool = False
    quoted: bool = False
    credited: bool = False
    finished: bool = False
    inside: bool = False
    leans: bool = False
    turn: bool = False
    resumes: bool = False
    subject: str = ""
    predicate: str = ""
    reported: str = ""

    def about(self, actor: str, name: str) -> "Line":
        """Note its subject, if `name` opens it and a verb seems to follow."""
        rest = self.text.removeprefix(name)
        if actor and self.text.startswith(name) and re.match(r" ?[a-zè]", rest):
            self.subject, self.predicate = actor, rest.strip()
        return self

    @property
    def dated(self) -> str:
        """With its date in front, for use inside a frame."""
        if not self.date:
            return self.text
        pause = "," if self.text[0].isdigit() else ""
        return f"{self.date}{pause} {self.text}"
