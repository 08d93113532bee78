"""A text as the measures of style see it: the narrator's sentences, and the paragraphs."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from . import segment
from .analysis import ParsedSentence, analyse
from .lexicon import Language
from .quotation import QUOTED

QUOTATION = re.compile(rf"{QUOTED.pattern}|^[—―] ?\w.*")  # a dash opens a paragraph of dialogue
_CLOSING = {"“": "”", "«": "»", '"': '"'}
_LEAD_IN = re.compile(r"[^.!?”»]*:\s*$")
_WORD = re.compile(r"[^\W\d_]+")


def tidy(text: str) -> str:
    return " ".join(text.replace("\0", "").split())


def narration(
    paragraph: str, language: Language, casual: bool = False
) -> Iterator[tuple[segment.Span, str]]:
    """Each sentence's span, and its words without quotations: none if it is mostly quoted."""
    own = QUOTATION.sub(lambda quoted: "\1" * len(quoted[0]), paragraph)
    for start, end in segment.sentences(paragraph, language, casual):
        words = own[start:end]
        quoted = words.count("\1") > 0.4 * len(words) or ": \1" in words
        yield (start, end), "" if quoted else tidy(re.sub("\1+", "“…”", words))


def standing_alone(paragraph: str, spans: Iterable[segment.Span]) -> Iterator[str]:
    """Each sentence of a longer quotation gets its marks, and the words that introduce it."""
    quotations = [quoted for quoted in QUOTATION.finditer(paragraph) if quoted[0][0] in _CLOSING]

    def last_before(offset: int) -> re.Match[str] | None:
        count = bisect_left(quotations, offset, key=lambda quoted: quoted.start())
        return quotations[count - 1] if count else None

    for start, end in spans:
        before = after = ""
        if (quoted := last_before(start)) and start < quoted.end():
            lead = _LEAD_IN.search(paragraph, max(0, quoted.start() - 200), quoted.start())
            before = (lead[0] if lead else "") + paragraph[quoted.start()]
        if (quoted := last_before(end)) and end <= quoted.end():
            closing = _CLOSING[paragraph[quoted.start()]]
            is_closed = end == quoted.end() and quoted[0][1:].endswith(closing)
            after = "" if is_closed else closing
        yield tidy(before + paragraph[start:end] + after)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


@dataclass
class ProseSentence:
    """A sentence. Only the measures that need its parse pay for one."""

    text: str
    language: Language
    place: str = ""

    @cached_property
    def own(self) -> str:
        return QUOTATION.sub("“…”", self.text)

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.own)

    @cached_property
    def length(self) -> int:
        return segment.count_words(self.text)

    @cached_property
    def content(self) -> list[str]:
        """The words that carry meaning, without names, which belong to the subject."""
        empty = self.language.words("function_words")
        return [w for w in _WORD.findall(self.own) if w.islower() and len(w) > 2 and w not in empty]

    @property
    def parsed(self) -> ParsedSentence:
        return analyse(self.text, self.language)


@dataclass
class Paragraph:
    """With its quotations. One that `closes` a section ends there by no choice of style."""

    text: str
    language: Language
    closes: bool = False

    @cached_property
    def length(self) -> int:
        return segment.count_words(self.text)

    @cached_property
    def sentences(self) -> list[str]:
        return [words for _, words in narration(self.text, self.language)]

    @cached_property
    def lines(self) -> list[ProseSentence]:
        return [ProseSentence(text, self.language) for text in self.sentences if _WORD.search(text)]


@dataclass
class ProseSample:
    """`paragraphs` is empty where only loose sentences are known."""

    language: Language
    lines: list[ProseSentence]
    paragraphs: list[Paragraph] = field(default_factory=list)

    @classmethod
    def of(cls, paragraphs: Iterable[Paragraph], language: Language) -> "ProseSample":
        held = list(paragraphs)
        return cls(language, [line for paragraph in held for line in paragraph.lines], held)

    @property
    def length(self) -> int:
        return sum(line.length for line in self.lines)

    def passages(self, size: int) -> list["ProseSample"]:
        """Consecutive parts of about `size` words. A paragraph is cut only if it is far longer."""
        parts, filled = [ProseSample(self.language, [])], 0
        for paragraph in self.paragraphs:
            if filled >= size:
                parts.append(ProseSample(self.language, []))
                filled = 0
            parts[-1].paragraphs.append(paragraph)
            filled += paragraph.length - sum(line.length for line in paragraph.lines)
            for line in paragraph.lines:
                if filled >= 1.5 * size:
                    parts.append(ProseSample(self.language, []))
                    filled = 0
                parts[-1].lines.append(line)
                filled += line.length
        if len(parts) > 1 and filled < size / 2:
            last = parts.pop()
            parts[-1].lines += last.lines
            parts[-1].paragraphs += last.paragraphs
        return [part for part in parts if part.lines]
