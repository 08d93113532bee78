"""Rows with their headers and stamps, from CSV and from pipe tables."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest

from .. import limits
from .charsets import Unreadable
from .document import Block, Cell
from .sheet import GONE, Sheet, SheetLine
from .table_notes import add_note, is_note
from .words import CLOCK, ZONE, is_date, words

Row = tuple[SheetLine, list[SheetLine]]  # the whole row, and its cells
SEPARATORS = "\t;,|"
PIPE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")
_PIPE = re.compile(r"(?<!\\)\|")
_NUMBER = re.compile(r"[-+]?[\d.,]+")
_SERIAL = re.compile(r"[2-5]\d{4}(?:[.,]\d+)?")  # days since 1900 or 1904: the file does not say
_UNIT = re.compile(r"[(\[][^\d]{1,12}[)\]]|[$€£¥%°a-zA-Z][^\d\s]{0,3}")
_NO_TITLE = re.compile(r"\.$|^\w+(?: \w+)?: (?!.*[a-z]{4})")  # "Exported: 3 May 2024"
_SAMPLE = 200  # rows that decide the separator, the header and the date columns


def read_csv(sheet: Sheet, separator: str = "") -> None:
    sheet.document.form, start = "table", 0
    if declared := re.match(r"sep=([^\w\s\"]|\t)\n", sheet.text):
        separator, start = declared[1], declared.end()
        sheet.aside("separator line", SheetLine(0, declared[0].rstrip("\n")))
    elif not separator:
        separator = max(SEPARATORS, key=lambda mark: _regularity(sheet.text, mark))
    rows = []
    for whole, cells in _records(sheet.text, separator, start):
        for cell in cells[:-1]:
            sheet.blank(cell.end, cell.end + 1)
        if any(_is_unclosed(cell.text) for cell in cells):
            line = sheet.line_number(whole.start)
            raise Unreadable(f'line {line} opens a quoted cell with " and never closes it')
        cells = [_unquote(sheet, cell) for cell in cells]
        if any(cell.text for cell in cells):
            rows.append((whole.cut(0), cells))
    fences = [rows.pop()[0]] if len(rows) > 1 and rows[-1][0].text == "```" else []
    top = _first_row(rows) if rows else 0
    for whole, cells in rows[:top]:
        _add_preamble(sheet, whole, [cell for cell in cells if cell.text])
    if rows:
        add_rows(sheet, rows[top:], has_header=_is_header(rows[top][1], len(rows) - top))
    for fence in fences:
        sheet.aside("rule", fence)


def _first_row(rows: list[Row]) -> int:
    """Where the table starts, below any title, export notes or headers of column groups."""
    filled = [sum(bool(cell.text) for cell in cells) for _, cells in rows[:_SAMPLE]]
    usual = _commonest([count for count in filled if count > 1])[0]
    wide = (n for n, count in enumerate(filled) if count > max(1, usual / 2))
    top = next((n for n in wide if not rows[n][0].text.startswith("# ")), 0)
    full = next((n for n in range(top, min(len(filled) - 1, top + 10)) if filled[n] >= usual), top)
    worded = not any(re.search(r"\d", whole.text) for whole, _ in rows[top : full + 1])
    if (
        full > top
        and worded
        and not _names_dates(rows[top][1])
        and _names_dates(rows[full][1], loosely=True)
    ):
        return full  # notes above it were spread over several cells
    if top + 1 < len(filled) and filled[top] < filled[top + 1]:
        above, below = (_names_dates(cells) for _, cells in rows[top : top + 2])
        return top + (below and not above)
    return top


def _add_preamble(sheet: Sheet, whole: SheetLine, cells: list[SheetLine]) -> None:
    first = cells[0]
    if whole.text.startswith("```"):
        sheet.aside("rule", whole)
    elif first.text.startswith("# "):
        sheet.aside("comment", whole)
    elif whole.text[0] in SEPARATORS or re.search(rf"[{SEPARATORS}]{{2}}\w", whole.text):
        sheet.aside("table header", whole)  # it stands over a group of columns
    elif not sheet.blocks and len(whole.text) < 120 and not _NO_TITLE.search(first.text):
        sheet.add("heading", first, cells[-1], level=1)
    elif re.fullmatch(r"[^\W\d]+(?: [^\W\d]+){0,2}", sheet.said(first.start, cells[-1].end)):
        sheet.aside("table header", whole)  # a subtitle, or a label over the columns
    else:
        sheet.add("paragraph", first, cells[-1])


def _names_dates(cells: list[SheetLine], loosely: bool = False) -> bool:
    """`loosely`, "Date of birth" will do."""
    names = [_column_name(cell.text) for cell in cells]
    names += [word for name in names for word in name.split()[:1]] if loosely else []
    return not words("date_columns", "time_columns").isdisjoint(names)


def _records(text: str, separator: str, start: int = 0) -> Iterator[Row]:
    """The csv module gives no offsets, and evidence needs them."""
    mark = re.escape(separator)
    field = re.compile(rf'(?: *"(?:[^"]|"")*+")?[^{mark}\n]*')
    cells, position = [], start
    while position <= len(text) and (found := field.match(text, position)):
        cells.append(SheetLine(position, found[0]))
        position = found.end() + 1
        if text[found.end() : position] != separator:
            yield SheetLine(start, text[start : found.end()]), cells
            cells, start = [], position


def _commonest(counts: list[int]) -> tuple[int, int]:
    return Counter(counts).most_common(1)[0] if counts else (0, 0)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows have the same number of cells, less any that cut a quote; and that number."""
    rows = [cells for _, cells in islice(_records(text[:200_000], separator), _SAMPLE)]
    cut = sum(any(_cuts_quote(cell.text.strip()) for cell in cells) for cells in rows)
    width, count = _commonest([len(cells) for cells in rows if len(cells) > 1])
    return count - cut, width


def _cuts_quote(raw: str) -> bool:
    if raw.startswith('"'):
        return len(raw) == 1 or not raw.endswith('"')
    return any(f'{separator}"' in raw for separator in SEPARATORS)


def _is_unclosed(raw: str) -> bool:
    return raw.startswith('"') and raw.count('"') == 1


def _unquote(sheet: Sheet, cell: SheetLine) -> SheetLine:
    cell = cell.cut(0)
    if len(cell.text) < 2 or not cell.text[0] == cell.text[-1] == '"':
        return cell
    sheet.write(
        cell.start, " " + sheet.plain(cell.start + 1, cell.end - 1).replace('""', '"' + GONE) + " "
    )
    return cell.cut(1, len(cell.text) - 1)


def _is_header(cells: list[SheetLine], rows: int) -> bool:
    """Years may head the later columns; any other date or number is data."""
    texts = [cell.text for cell in cells if cell.text]
    named = texts[:1] + [text for text in texts[1:] if not re.fullmatch(r"\d{4}", text)]
    if _names_dates(cells):
        return True
    first = named[0]
    dated = is_date(first) and any(character.isdigit() for character in first)
    sentence = any(len(text.split()) > 4 and text.endswith(".") for text in named)
    return rows > 1 and not (dated or sentence or any(map(_NUMBER.fullmatch, named)))


def pipe_row(sheet: Sheet, line: SheetLine) -> Row:
    bars = [found.start() for found in _PIPE.finditer(line.text)]
    for bar in bars:
        sheet.blank(line.start + bar, line.start + bar + 1)
    for found in re.finditer(r"\\\|", line.text):
        sheet.blank(line.start + found.start(), line.start + found.start() + 1, GONE)
    edges = zip([-1, *bars], [*bars, len(line.text)], strict=True)
    cells = [line.cut(left + 1, right) for left, right in edges]
    return line, cells[1:] if bars[:1] == [0] else cells


def add_rows(
    sheet: Sheet, rows: list[Row], has_header: bool, rule: SheetLine | None = None
) -> None:
    if wide := next((whole for whole, cells in rows if len(cells) > limits.TABLE_COLUMNS), None):
        raise Unreadable(
            f"line {sheet.line_number(wide.start)} is over the limit of "
            f"{limits.TABLE_COLUMNS:,} columns"
        )
    table = [[sheet.said(cell.start, cell.end) for cell in cells] for _, cells in rows]
    headers: list[str] = []
    if has_header:
        sheet.aside("table header", rows[0][0], rule)
        headers, table, rows = table[0], table[1:], rows[1:]
        if len(table) > 1 and _gives_units(*table[:2]):
            sheet.aside("table header", rows[0][0])
            pairs = zip_longest(headers, table[0], fillvalue="")
            headers = [f"{name} ({unit.strip('()[]')})" if unit else name for name, unit in pairs]
            table, rows = table[1:], rows[1:]
    stamped = _stamp_columns(headers, table[:_SAMPLE])
    for column in stamped:
        if column < len(headers) and (zone := re.search(rf"\b{ZONE}", headers[column])):
            sheet.document.zone = zone[0]
    foot, added = _foot(sheet, rows, table, len(headers)), list[Block]()
    for number, ((whole, cells), texts) in enumerate(zip(rows, table, strict=True)):
        if texts == headers:  # repeated on a later page of an export
            sheet.aside("table header", whole)
        elif any(texts) and is_note(texts, len(headers), number >= foot):
            add_note(sheet, [cell for cell in cells if cell.text], added)
        elif any(texts):
            added.append(block := sheet.add("row", whole))
            stamps = [n for n in stamped if n < len(texts) and _may_be_stamp(texts[n])]
            if sum(map(bool, texts)) == len(stamps):  # nothing else to tell: keep it in sight
                stamps = []
            if serial := next((texts[n] for n in stamps if _SERIAL.fullmatch(texts[n])), ""):
                raise Unreadable(
                    f"line {sheet.line_number(whole.start)} has the spreadsheet day number "
                    f"{serial} for a date. Format that column as dates and save it again"
                )
            block.stamp = " ".join(texts[n] for n in stamps)
            filled = {
                n: Cell(headers[n] if n < len(headers) else "", (cell.start, cell.end))
                for n, cell in enumerate(cells)
                if texts[n]
            }
            block.cells = [cell for n, cell in filled.items() if n not in stamps]
            block.stamp_cell = filled.get(stamps[0]) if len(stamps) == 1 else None


def _foot(sheet: Sheet, rows: list[Row], table: list[list[str]], columns: int) -> int:
    """The first of the short rows at the end that an empty one, or a note, parts from the table."""
    foot = len(rows)
    for at in range(len(rows) - 1, 0, -1):
        if sum(map(bool, table[at])) > 2:
            break
        apart = sheet.text.count("\n", rows[at - 1][0].end, rows[at][0].start) > 1
        if apart or is_note(table[at], columns, apart=False):
            foot = at
    return foot


def _gives_units(row: list[str], below: list[str]) -> bool:
    """A second header row, such as ",,$,(kg)": short marks over figures, or words in brackets."""
    filled = [(text, under) for text, under in zip_longest(row, below, fillvalue="") if text]
    if len(filled) > 1 and all(re.fullmatch(r"\([^\W\d].*\)", text) for text, _ in filled):
        return True
    return bool(filled) and all(_UNIT.fullmatch(t) and _NUMBER.fullmatch(u) for t, u in filled)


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
        mostly_times = 2 * max(clocks, len(dated)) > len(values)
        only_clocks = bool(dated) and clocks == len(values)
        if name in words("date_columns"):
            dates.append(column)
        elif (name in words("time_columns") and mostly_times) or (not name and only_clocks):
            times.append(column)
        elif 2 * sum(not re.fullmatch(r"\d+[.,]?\d*", value) for value in dated) > len(values):
            unnamed.append(column)
    whole = [n for n in dates if any(n < len(row) and _is_whole_date(row[n]) for row in table)]
    return (whole[:1] or dates or unnamed[:1]) + times[:1]


def _is_whole_date(text: str) -> bool:
    return is_date(text) and bool(re.search(r"\d\W+\w+\W+\d|\w+ \d+, \d", text))
