"""A text: sections of sentences, each tied to the chunks it tells."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from pydantic import BaseModel

from .cartridge.settings import Form

Status = Literal["verified", "doubtful", "wrong"]


class Sentence(BaseModel):
    """Attributes:
    opens: It starts a paragraph.
    fixed: It holds a quotation, a conflict or a gap, which the model is not asked to reword.
    quoted: It is, or is part of, a quotation, so its style is its source's.
    rewrite: Key of the model's rewrite that it comes from, or that is offered for it.
    accepted: The operator vouches for it, doubts and all.
        form: In a list or a table, its paragraph is one item or row.
        cells: In a table, its row's time and source, which stand before and after it.
        aid: It guides the reader or the author, as "See also" does, and states nothing.
        stated: It is the author's own statement, and rests on no source.
        footnote: It goes with the sentence into every export.
    """

    unit: str
    text: str
    chunks: list[str]
    origin: Literal["plain", "model", "operator"] = "plain"
    opens: bool = False
    fixed: bool = False
    quoted: bool = False
    rewrite: str | None = None
    verdict: Status = "verified"
    reasons: list[str] = []
    accepted: bool = False
    form: Form = "prose"
    cells: list[str] = []
    aid: bool = False
    stated: bool = False
    footnote: str = ""


class Section(BaseModel):
    container: str
    heading: str  # empty where the structure wants none
    sentences: list[Sentence]
    level: int = 1
    columns: list[str] = []  # the heads of its table, if it has one

    def blocks(self) -> Iterator[tuple[Form, list[list[Sentence]]]]:
        """Runs of paragraphs in one form: some prose, a list or a table."""
        for _, run in groupby(self.paragraphs(), key=lambda paragraph: paragraph[0].form):
            paragraphs = list(run)
            yield paragraphs[0][0].form, paragraphs

    def paragraphs(self) -> Iterator[list[Sentence]]:
        paragraph: list[Sentence] = []
        for sentence in self.sentences:
            if sentence.opens and paragraph:
                yield paragraph
                paragraph = []
            paragraph.append(sentence)
        if paragraph:
            yield paragraph


class Text(BaseModel):
    title: str
    sections: list[Section]

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for section in self.sections for sentence in section.sentences]

    @property
    def words(self) -> int:
        """As a word processor counts them, the title and headings included."""
        headings = (text for s in self.sections for text in (s.heading, *s.columns))
        cells = (cell for s in self.sentences if s.opens for cell in s.cells)
        texts = (self.title, *headings, *cells, *(s.text for s in self.sentences))
        return sum(len(text.split()) for text in texts)

    def by_unit(self) -> dict[str, list[Sentence]]:
        found: dict[str, list[Sentence]] = {}
        for sentence in self.sentences:
            found.setdefault(sentence.unit, []).append(sentence)
        return found


def bullet(form: Form, number: int) -> str:
    return f"{number}." if form == "steps" else "-"


def as_prose(sentences: list[Sentence]) -> str:
    return "".join(("\n\n" if s.opens else " ") + s.text for s in sentences).lstrip()
