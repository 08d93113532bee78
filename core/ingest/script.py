"""A document whose text we write ourselves, a line to a block, from a file that is not prose."""

import unicodedata
from dataclasses import replace
from typing import NamedTuple

from .charsets import check_length
from .document import Block, BlockKind, Cell, Form
from .sheet import GONE, Sheet


class RowField(NamedTuple):
    """A cell of a row. The text shows its header too if it is `labelled`."""

    header: str
    value: str
    labelled: bool = True
    spare: bool = False


def one_line(text: str) -> str:
    """Composed as a `Sheet` would, so that offsets hold. JSON may give half a character."""
    whole = text.encode(errors="replace").decode()
    return " ".join(unicodedata.normalize("NFC", whole).split())


def visible(text: str) -> str:
    """Without the odd spaces and unseen marks that would hide a format's own signs."""
    return Sheet("", text).text.replace(GONE, "")


class Script:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.length = 0
        self._lines: list[str] = []

    def add(self, kind: BlockKind, text: str, lead: str = "") -> Block:
        """`lead` stands before the block's words, for whoever reads the source."""
        lead = one_line(lead) + " " if lead else ""
        line = lead + one_line(text)
        self.blocks.append(Block(kind, self.length + len(lead), self.length + len(line)))
        self._lines.append(line)
        self.length += len(line) + 1
        check_length(self.length)
        return self.blocks[-1]

    def aside(self, reason: str, text: str, lead: str = "") -> None:
        if text.strip():
            self.add("aside", text, lead).reason = reason

    def row(self, fields: list[RowField]) -> Block:
        """A field with no header is the row's stamp."""
        line, cells, stamp = "", [], ""
        for field in fields:
            if not (value := one_line(field.value)):
                continue
            line += " | " if line else ""
            line += f"{one_line(field.header)}: " if field.labelled and field.header else ""
            span = (self.length + len(line), self.length + len(line) + len(value))
            line += value
            if field.header:
                cells.append(Cell(one_line(field.header), span, field.spare))
            else:
                stamp = value
        block = self.add("row", line)
        block.cells, block.stamp = cells, stamp
        return block

    def sheet(self, name: str, form: Form) -> Sheet:
        sheet = Sheet(name, "".join(line + "\n" for line in self._lines))
        sheet.blocks += self.blocks
        sheet.document.form = form
        return sheet


def joined(name: str, parts: list[Sheet], form: Form) -> Sheet:
    """Sheets that were read apart, one below the other."""
    check_length(sum(len(part.text) for part in parts))
    sheet, start = Sheet(name, "\n\n".join(part.document.original for part in parts)), 0
    for part in parts:
        sheet.write(start, part.plain(0, len(part.text)))
        sheet.blocks += [_moved(block, start) for block in part.blocks]
        start += len(part.text) + 2
    sheet.document.form = form
    return sheet


def _moved(block: Block, by: int) -> Block:
    def moved(cell: Cell) -> Cell:
        return replace(cell, span=(cell.span[0] + by, cell.span[1] + by))

    block.start, block.end = block.start + by, block.end + by
    block.cells = list(map(moved, block.cells))
    block.stamp_cell = block.stamp_cell and moved(block.stamp_cell)
    return block
