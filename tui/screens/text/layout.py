"""The draft as blocks of prose, each sentence in the tone and with the sign of its state."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, repeat

from textual.content import Content

from ....core.compose.manuscript import Piece
from ....core.compose.revisions import Rewrite
from ...look import ACCENT, BAD, GOOD, MUTED, TITLE, WARN, row, say
from ...widgets.prose import Block
from ...writer import Draft, Line

Place = tuple[str, int]  # a unit, and a sentence's number in it
Stream = tuple[Piece, str] | None


def _sign(line: Line) -> tuple[str, str]:
    sentence = line.sentence
    if sentence.verdict == "wrong":
        return "✗", BAD
    if sentence.verdict == "doubtful" and not sentence.accepted:
        return "?", WARN
    return ("±", ACCENT) if line.suggestion else ("", "")


def paragraph(draft: Draft, places: list[Place], stream: Stream = None) -> Block:
    """The model's unchecked words are written over the plain ones as they arrive."""
    block, begun = Block(), False
    first = draft.units[places[0][0]][places[0][1]].sentence
    if first.form == "table":
        block.add(first.cells[0], "bold").add(" │ ", MUTED)
    elif first.form != "prose":
        block.add(f"{draft.steps[places[0][0]]}. " if first.form == "steps" else "• ", MUTED)
    for place in places:
        line = draft.units[place[0]][place[1]]
        if stream and is_streamed(line, stream[0]):
            if not begun:
                words, begun = stream[1].split(), True
                rest = " ".join(stream[0].text.split()[len(words) :])
                block.add(" ".join(words) + "▍", f"italic {ACCENT}", place)
                block.add(rest, MUTED, place).add(" ")
            continue
        sign, tone = _sign(line)
        if sign:
            block.add(f"{sign}\N{NO-BREAK SPACE}", f"bold {tone}", place)
        block.add(line.sentence.text, tone if sign == "±" else sign and f"underline {tone}", place)
        block.add(" ")
    return block.add(f"│ {first.cells[1]}", MUTED) if first.form == "table" else block


def is_streamed(line: Line, piece: Piece) -> bool:
    sentence = line.sentence
    same = line.piece == piece.key or any(s.text == sentence.text for s in piece.sentences)
    return sentence.unit == piece.unit and same


@dataclass
class Layout:
    """Attributes:
    places: Every sentence, in order.
    home: The block each is in.
    members: The sentences of each block.
    headings: The first sentence under each heading.
    """

    blocks: list[Block]
    places: list[Place]
    home: dict[Place, int]
    members: dict[int, list[Place]]
    headings: list[tuple[str, Place]]


class Typesetter:
    """Keeps the paragraphs that have not changed, so that one edit of a book is quick."""

    def __init__(self) -> None:
        self._set: dict[Place, tuple[list[Line], Block]] = {}

    def lay_out(self, draft: Draft) -> Layout:
        layout, kept = Layout([Block().add(draft.title, TITLE)], [], {}, {}, []), {}
        above: list[str] = []  # headings still waiting for a sentence to go to
        for (heading, units), level in zip(
            draft.sections, chain(draft.levels, repeat(1)), strict=False
        ):
            groups: list[tuple[list[Place], list[Line]]] = []
            for unit in units:
                for number, line in enumerate(draft.units[unit]):
                    if line.sentence.opens or not groups:
                        groups.append(([], []))
                    groups[-1][0].append((unit, number))
                    groups[-1][1].append(line)
            if heading:
                tone = "bold italic" if level > 1 else "bold"
                layout.blocks.append(Block().add("  " * (level - 1), MUTED).add(heading, tone))
                above.append(heading)
            if groups:
                layout.headings += [(title, groups[0][0][0]) for title in above]
                above = []
            for places, lines in groups:
                old = self._set.get(places[0])
                is_step = lines[0].sentence.form == "steps"  # its number may have changed
                kept[places[0]] = (
                    old
                    if old and old[0] == lines and not is_step
                    else (lines, paragraph(draft, places))
                )
                layout.home |= dict.fromkeys(places, len(layout.blocks))
                layout.members[len(layout.blocks)] = places
                layout.places += places
                layout.blocks.append(kept[places[0]][1])
        self._set = kept
        return layout


def tracked(rewrite: Rewrite) -> Content:
    """[-Removed] and [+added] words. Those the guard doubts are underlined, with a ? after."""
    old, found = rewrite.plain.split(), list(re.finditer(r"\S+", rewrite.text))

    def word(match: re.Match[str], tone: str) -> Content:
        if any(start < match.end() and end > match.start() for start, end in rewrite.marks):
            return row(say(match[0], f"bold underline {WARN}"), say("?", WARN))
        return say(match[0], tone)

    parts, space = [], Content(" ")
    matcher = SequenceMatcher(None, old, [match[0] for match in found], autojunk=False)
    for change, a, b, c, d in matcher.get_opcodes():
        if change == "equal":
            parts += [word(match, "") for match in found[c:d]]
            continue
        if a < b:
            parts.append(
                row(say("[-", BAD), say(" ".join(old[a:b]), f"strike {MUTED}"), say("]", BAD))
            )
        if c < d:
            added = space.join(word(match, GOOD) for match in found[c:d])
            parts.append(row(say("[+", GOOD), added, say("]", GOOD)))
    return space.join(parts)
