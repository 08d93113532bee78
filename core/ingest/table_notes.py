"""The lines round a table that are none of its rows: its title, its source and its footnotes."""

import re

from .document import Block, Cell
from .sheet import GONE, Sheet, SheetLine
from .words import ends_sentence, is_date, states, words

_MARK = r"\*{1,3}|[†‡§]|[¹²³⁴-⁹]|[(\[][1-9a-h][)\]]"
_FOOTNOTE = re.compile(rf"({_MARK}) ?(?=\w)")
_LABEL = re.compile(r"([^\W\d]+)\b ?:? *")


def is_note(texts: list[str], columns: int, apart: bool) -> bool:
    """`apart`: it stands below an empty row, and no full row comes after it."""
    first, *rest = filled = list(filter(None, texts))
    if not texts[0] or len(filled) > min(2, columns - 1) or is_date(first):
        return False
    if _FOOTNOTE.match(" ".join(filled)) or re.match(r"[^\W\d]+ ?:(?: |$)", first):
        return True
    if rest:  # after a short label, a figure or a date belongs under its header
        is_value = is_date(rest[0]) or re.fullmatch(r"[\W\d]+", rest[0])
        return apart and (not is_value or (columns > 3 and len(first.split()) > 3))
    return apart or (columns > 2 and len(first.split()) > 4)


def add_note(sheet: Sheet, cells: list[SheetLine], rows: list[Block]) -> None:
    """A footnote goes to the rows that bear its mark. Of the rest, only a statement is told."""
    start, end = cells[0].start, cells[-1].end
    text = sheet.plain(start, end)
    if (mark := re.match(rf'({_MARK})[ "]*', text)) and _refer(
        sheet, mark[1], Cell("Note", (start + mark.end(), end)), rows
    ):
        return sheet.aside("footnote, told with its rows", cells[0], cells[-1])
    label = _LABEL.match(text)
    if label and label[1].lower() in words("labels") and (":" in label[0] or cells[1:]):
        start += label.end()
    said = sheet.said(start, end)
    if states(said) or (ends_sentence(said) and len(said.split()) > 4):
        sheet.add("paragraph", SheetLine(start, sheet.text[start:end]))
    else:
        sheet.aside("note to a table", cells[0], cells[-1])
    return None


def _refer(sheet: Sheet, mark: str, note: Cell, rows: list[Block]) -> bool:
    ending = re.compile(rf"(?<=[^*\s]) ?{re.escape(mark)}$")
    found = False
    for row in rows:
        marked = [(c, at) for c in row.cells if (at := ending.search(sheet.plain(*c.span)))]
        for cell, at in marked:
            sheet.blank(cell.span[0] + at.start(), cell.span[1], GONE)
        if marked or ending.search(row.stamp):
            row.stamp, found = ending.sub("", row.stamp), True
            row.cells.append(note)
    return found
