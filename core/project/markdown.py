"""A text as Markdown, in which no character of the user's can turn into markup."""

import re
from collections.abc import Callable
from itertools import groupby
from urllib.parse import quote

from ..text import Text, bullet
from .layout import (
    Block,
    DocumentLayout,
    Grid,
    Heading,
    Illustration,
    Line,
    Mark,
    Paragraphs,
    body_of,
    plain,
)

PICTURES = "pictures"  # the folder beside the file
# Of a pair of marks it is enough to escape the one that could close it, so "$5" stays as it is.
_MARKUP = re.compile(
    r"[\\`*^]|(?<![^\W_])_|_(?![^\W_])|<(?=[\w/!?])|\](?=[(\[:{])|&(?=#?\w+;)"
    r"|(?<=\S)~|~(?=~)|(?<=\S)\$(?!\d)|\$(?=\$)"
    r"|\{(?=[^{}]*\}$)|#$"  # what would be taken off the end of a heading
)
_AROUND: dict[Mark, tuple[str, str]] = {
    "italic": ("*", "*"),
    "bold": ("**", "**"),
    "raised": ("<sup>", "</sup>"),
    "lowered": ("<sub>", "</sub>"),
}


def escape(words: str) -> str:
    words = _MARKUP.sub(r"\\\g<0>", plain(words))
    return re.sub(r"^(\d+(?=[.)] )|(?=[#>+=|-]))", r"\1\\", words)


def to_markdown(text: Text) -> str:
    """The text alone, with only the notes that its sentences always carry."""
    return markdown(DocumentLayout(text.title, body_of(text)))


def markdown(layout: DocumentLayout) -> str:
    footnotes: list[str] = []

    def written(line: Line) -> str:
        pieces = []
        for is_cited, runs in groupby(line, lambda run: "cited" in run.marks):
            words = ""
            for run in runs:
                if run.note:
                    footnotes.append(f"[^{len(footnotes) + 1}]: {written(run.note)}")
                words += (
                    f"[^{len(footnotes)}]" if run.note else _styled(run.text, run.marks, run.link)
                )
            pieces.append(f"<cite>{words}</cite>" if is_cited else words)
        return "".join(pieces)

    blocks = [f"# {escape(layout.title)}", *(_block(block, written) for block in layout.blocks)]
    return "\n\n".join(blocks + footnotes) + "\n"


def _styled(text: str, marks: tuple[Mark, ...], link: str) -> str:
    if not (words := escape(text)):
        return text
    for before, after in filter(None, map(_AROUND.get, marks)):
        words = before + words + after
    if link:
        words = f"[{_bracketed(words)}]({quote(link, safe=':/?#@!$&+,;=%~')})"
    return (" " if text[0].isspace() else "") + words + (" " if text[-1].isspace() else "")


def _bracketed(escaped: str) -> str:
    """Within square brackets, every other one must be escaped too."""
    return re.sub(r"\\.|[\[\]]", lambda found: found[0].rjust(2, "\\"), escaped)


def _block(block: Block, written: Callable[[Line], str]) -> str:
    match block:
        case Heading():  # it cannot start a list, so its number needs no escape
            words = re.sub(r"^(\d+)\\", r"\1", escape(block.text))
            return f"{'#' * min(block.level + 1, 6)} {words}"
        case Illustration():
            return f"![{_bracketed(escape(block.caption))}]({PICTURES}/{block.name})"
        case Paragraphs(form="list" | "steps" as form):
            lines = enumerate(map(written, block.lines), 1)
            return "\n".join(f"{bullet(form, number)} {words}" for number, words in lines)
        case Paragraphs():
            return "\n\n".join(map(written, block.lines))
        case Grid():
            rows = [list(map(escape, block.columns)), ["---"] * len(block.columns)]
            rows += [list(map(written, row)) for row in block.rows]
            return "\n".join("| " + " | ".join(map(_cell, row)) + " |" for row in rows)


def _cell(escaped: str) -> str:
    return re.sub(r"\\.|\|", lambda found: found[0].rjust(2, "\\"), escaped)
