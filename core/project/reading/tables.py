"""Rows with their headers and stamps, from CSV and from pipe tables."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ...sources.document import Cell
from .decoding import Unreadable
from .sheet import GONE, Line, Sheet
from .words import CLOCK, ZONE, is_date, words

Row = tuple[Line, list[Line]]  # the whole row, and its cells
SEPARATORS = "\t;,|"
PIPE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")
_PIPE = re.compile(r"(?<!\\)\|")
_NUMBER = re.compile(r"[-+]?[\d.,]+")
_CUT_QUOTE = re.compile(rf'^[^"]*[{SEPARATORS}]"[^"]*$|^"[^"]*$')
_SAMPLE = 200  # rows that decide the separator, the header and the date columns


def read_csv(sheet: Sheet) -> None:
    sheet.document.form, start = "table", 0
    if declared := re.match(r"sep=([^\w\s\"]|\t)\n", sheet.text):
        separator, start = declared[1], declared.end()
        sheet.aside("separator line", Line(0, declared[0].rstrip("\n")))
    else:
        separator = max(SEPARATORS, key=lambda mark: _regularity(sheet.text, mark))
    rows = []
    for whole, cells in _records(sheet.text, separator, start):
        for cell in cells[:-1]:
            sheet.blank(cell.end, cell.end + 1)
        if any(_is_unclosed(cell.text) for cell in cells):
            line = sheet.text.count("\n", 0, whole.start) + 1
            raise Unreadable(f'line {line} opens a quoted cell with " and never closes it')
        cells = [_unquote(sheet, cell) for cell in cells]
        if any(cell.text for cell in cells):
            rows.append((whole.cut(0), cells))
    filled = [sum(bool(cell.text) for cell in cells) for _, cells in rows[:_SAMPLE]]
    needed = max(
        2, (_commonest([n for n in filled if n > 1])[0] + 1) // 2 + (max(filled, default=0) > 3)
    )
    top = next((index for index, count in enumerate(filled) if count >= needed), 0)
    for index, (whole, cells) in enumerate(rows[:top]):
        texts = [cell for cell in cells if cell.text]
        is_title = index == 0 and len(whole.text) < 120 and not whole.text.endswith(".")
        sheet.add("heading" if is_title else "paragraph", texts[0], texts[-1], int(is_title))
    if rows:
        add_rows(sheet, rows[top:], has_header=_is_header(rows[top][1], len(rows) - top))


def _records(text: str, separator: str, start: int = 0) -> Iterator[Row]:
    """The csv module gives no offsets, and evidence needs them."""
    mark = re.escape(separator)
    field = re.compile(rf'(?: *"(?:[^"]|"")*+")?[^{mark}\n]*')
    cells, position = [], start
    while position <= len(text) and (found := field.match(text, position)):
        cells.append(Line(position, found[0]))
        position = found.end() + 1
        if text[found.end() : position] != separator:
            yield Line(start, text[start : found.end()]), cells
            cells, start = [], position


def _commonest(counts: list[int]) -> tuple[int, int]:
    return Counter(counts).most_common(1)[0] if counts else (0, 0)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows have the same number of cells and no quote cut in two, and that number."""
    rows = (cells for _, cells in islice(_records(text[:200_000], separator), _SAMPLE))
    whole = [cells for cells in rows if not any(_CUT_QUOTE.search(cell.text) for cell in cells)]
    width, count = _commonest([len(cells) for cells in whole if len(cells) > 1])
    return count, width


def _is_unclosed(raw: str) -> bool:
    return raw.startswith('"') and raw.count('"') == 1


def _unquote(sheet: Sheet, cell: Line) -> Line:
    cell = cell.cut(0)
    if len(cell.text) < 2 or not cell.text[0] == cell.text[-1] == '"':
        return cell
    sheet.write(
        cell.start, " " + sheet.plain(cell.start + 1, cell.end - 1).replace('""', '"' + GONE) + " "
    )
    return cell.cut(1, len(cell.text) - 1)


def _is_header(cells: list[Line], rows: int) -> bool:
    """Years may head the later columns; any other date or number is data."""
    texts = [cell.text for cell in cells if cell.text]
    named = texts[:1] + [text for text in texts[1:] if not re.fullmatch(r"\d{4}", text)]
    if any(_column_name(text) in words("date_columns", "time_columns") for text in texts):
        return True
    first = named[0]
    dated = is_date(first) and any(character.isdigit() for character in first)
    sentence = any(len(text.split()) > 4 and text.endswith(".") for text in named)
    return rows > 1 and not (dated or sentence or any(map(_NUMBER.fullmatch, named)))


def pipe_row(sheet: Sheet, line: Line) -> Row:
    bars = [found.start() for found in _PIPE.finditer(line.text)]
    for bar in bars:
        sheet.blank(line.start + bar, line.start + bar + 1)
    for found in re.finditer(r"\\\|", line.text):
        sheet.blank(line.start + found.start(), line.start + found.start() + 1, GONE)
    edges = zip([-1, *bars], [*bars, len(line.text)], strict=True)
    cells = [line.cut(left + 1, right) for left, right in edges]
    return line, cells[1:] if bars[:1] == [0] else cells


def add_rows(sheet: Sheet, rows: list[Row], has_header: bool, rule: Line | None = None) -> None:
    table = [[sheet.said(cell.start, cell.end) for cell in cells] for _, cells in rows]
    headers: list[str] = []
    if has_header:
        sheet.aside("table header", rows[0][0], rule)
        headers, table, rows = table[0], table[1:], rows[1:]
    stamped = _stamp_columns(headers, table[:_SAMPLE])
    for column in stamped:
        if column < len(headers) and (zone := re.search(rf"\b{ZONE}", headers[column])):
            sheet.document.zone = zone[0]
    for (whole, cells), texts in zip(rows, table, strict=True):
        if texts == headers:  # repeated on a later page of an export
            sheet.aside("table header", whole)
        elif any(texts):
            block = sheet.add("row", whole)
            stamps = [n for n in stamped if n < len(texts) and _may_be_stamp(texts[n])]
            if sum(map(bool, texts)) == len(stamps):  # nothing else to tell: keep it in sight
                stamps = []
            block.stamp = " ".join(texts[n] for n in stamps)
            block.cells = [
                Cell(headers[n] if n < len(headers) else "", (cell.start, cell.end))
                for n, cell in enumerate(cells)
                if texts[n] and n not in stamps
            ]


def _may_be_stamp(text: str) -> bool:
    return is_date(text) or (len(text.split()) <= 6 and bool(re.search(r"\d", text)))


def _column_name(header: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(rf"\([^()]*\)|\b{ZONE}", "", header).lower()))


def _stamp_columns(headers: list[str], table: list[list[str]]) -> list[int]:
    """The columns that say when a row happened. A second date, such as "due", stays a cell."""
    dates, times, unnamed = [], [], []
    for column in range(max(map(len, table), default=0)):
        values = [row[column] for row in table if column < len(row) and row[column]]
        name = _column_name(headers[column]) if column < len(headers) else ""
        clocks = sum(bool(re.fullmatch(rf"{CLOCK}|\d\d?\.\d\d", value)) for value in values)
        dated = [value for value in values if is_date(value)]
        if name in words("date_columns"):
            dates.append((column, name))
        elif (name in words("time_columns") and 2 * max(clocks, len(dated)) > len(values)) or (
            not name and dated and clocks == len(values)
        ):
            times.append(column)
        elif 2 * sum(not re.fullmatch(r"\d+[.,]?\d*", value) for value in dated) > len(values):
            unnamed.append(column)
    chosen = [column for column, _ in dates]
    whole = [n for n in chosen if any(n < len(row) and _is_whole_date(row[n]) for row in table)]
    if whole:
        chosen = whole[:1]
    return (chosen or ([] if times and not unnamed else unnamed[:1])) + times[:1]


def _is_whole_date(text: str) -> bool:
    return is_date(text) and bool(re.search(r"\d\W+\w+\W+\d|\w+ \d+, \d", text))
