"""A user's own outline as the containers of a plan."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from ...errors import CalamoError
from ...files import digest
from ...language.lexicon import Language, language
from ...language.moment import from_edtf
from ...sources.materials import Materials
from ...sources.sections.selector import stems
from ..measures.shape import heading_date
from ..model import Container, Unit
from .strands import Strand, cut
from .subjects import Branch, leftovers

MOST_HEADINGS = 2000
LONGEST_HEADING = 200  # characters


def headings_in(text: str) -> list[str]:
    """Of a Markdown document, only the headings. Of anything else, every line."""
    lines = [line.rstrip() for line in text.splitlines() if any(map(str.isalnum, line))]
    lines = [line for line in lines if line.startswith("#")] or lines
    levels = outline_levels(lines)
    if not levels:
        raise CalamoError("The outline has no headings. Write one on each line.")
    if len(levels) > MOST_HEADINGS or any(len(title) > LONGEST_HEADING for _, title in levels):
        raise CalamoError(
            f"That is not an outline: it may have {MOST_HEADINGS:,} headings, one on each line, "
            f"of up to {LONGEST_HEADING} characters."
        )
    return [f"{'#' * level} {title}" for level, title in levels]


def seams(units: list[Unit], headings: list[str], materials: Materials) -> list[str]:
    """The chunks at which a unit passes from one heading's matter to another's.

    What names no heading and gives no date of its own goes on with what it follows.
    """
    pieces = [
        replace(piece, time=piece.chunks[0].moment)
        for number, unit in enumerate(units)
        if unit.chunks and not unit.cites
        for piece in cut(Strand([materials.chunk[c] for c in unit.chunks], None, number), materials)
    ]
    heading = dict(zip(pieces, _headings_of(pieces, materials, headings), strict=True))
    found = []
    for _, own in groupby(pieces, key=lambda piece: piece.origin):
        telling = [
            p for p in own if heading[p] is not None or p.chunks[0].dating.time_basis == "stated"
        ]
        found += [b.chunks[0].id for a, b in pairwise(telling) if heading[a] != heading[b]]
    return found


def outlined(units: list[Unit], headings: list[str], materials: Materials) -> list[Container]:
    """Units keep their order. Those that fit no heading come last, under one of their own."""
    strands = {
        Strand(
            chunks=[materials.chunk[name] for name in unit.cites + unit.chunks or [unit.nucleus]],
            time=from_edtf(unit.time) if unit.time else None,
            origin=number,
        ): unit.id
        for number, unit in enumerate(units)
    }
    found: list[Container] = []

    def add(branches: list[Branch], level: int) -> None:
        for branch in branches:
            name = "K" + digest("outline", branch.title, str(len(found)))[:6]
            members = [strands[strand] for strand in branch.strands]
            found.append(Container(id=name, title=branch.title, units=members, level=level))
            add(branch.parts, level + 1)

    add(by_outline(list(strands), materials, headings), 1)
    return found


def outline_levels(lines: list[str]) -> list[tuple[int, str]]:
    """Each heading with its level, from its #s, its indent or its number."""
    found, open_depths = [], list[int]()
    for line in filter(str.strip, lines):
        match = re.match(
            r"(\s*)(#*)\s*(?:[-*+]\s+|(\d{1,2}(?:\.\d+)*)[.)]?\s+)?(.*)", line.expandtabs(4)
        )
        indent, marks, number, title = match.groups("") if match else ("", "", "", line)
        depth = len(marks) or 7 + len(indent) + number.count(".")
        if title := title.strip():
            open_depths = [*(d for d in open_depths if d < depth), depth]
            found.append((len(open_depths), title))
    return found


def by_outline(strands: list[Strand], materials: Materials, lines: list[str]) -> list[Branch]:
    top = Branch("", "", [])
    path, branches, rest = [top], list[Branch](), list[Strand]()
    for level, title in outline_levels(lines):
        branches.append(branch := Branch(title, title, []))
        path[level - 1].parts.append(branch)
        path = [*path[:level], branch]
    for strand, number in zip(strands, _headings_of(strands, materials, lines), strict=True):
        (rest if number is None else branches[number].strands).append(strand)
    return top.parts + leftovers(rest, materials)


def _headings_of(
    strands: list[Strand], materials: Materials, lines: list[str]
) -> Iterator[int | None]:
    """For each strand, the heading that shares most words with it, or covers its date."""
    words = language(materials.identity.language)
    titles = [title for _, title in outline_levels(lines)]
    index: dict[str, list[int]] = defaultdict(list)
    for number, title in enumerate(titles):
        for stem in _content(title, words):
            index[stem].append(number)
    dated = [(n, date) for n, title in enumerate(titles) if (date := heading_date(title, words))]
    for strand in strands:
        votes = defaultdict[int, float](float)
        for chunk in strand.chunks:
            for stem in _content(" ".join([chunk.statement, *chunk.matter.headings]), words):
                for number in index.get(stem, ()):
                    votes[number] += 1 / len(index[stem])
        for number, date in dated:
            votes[number] += 0.9 if strand.time and strand.time.overlaps(date) else 0
        # On a tie the later heading wins, which is the more particular of a whole and its part.
        score, number = max(((score, number) for number, score in votes.items()), default=(0, 0))
        yield number if score else None


def _content(text: str, words: Language) -> list[str]:
    empty = words.words("function_words")
    kept = " ".join(word for word in re.findall(r"[^\W\d]{3,}", text.lower()) if word not in empty)
    return list(dict.fromkeys(stems(kept, words)))
