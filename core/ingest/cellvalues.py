"""A program: an XLSX or ODS file on standard input, its cells as JSON on standard output.

It runs apart from Calamo, because a few bytes can claim billions of merged or repeated cells.
Its arguments are the kind of file, and the most cells and bytes of memory allowed.
"""

import io
import json
import re
import sys
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from itertools import dropwhile
from operator import not_
from typing import Any

from .confinement import confine

Rows = Iterator[list[str]]
_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.|_.|\*.')


class RefusedWorkbook(Exception):
    pass


class Book:
    """What the author hid or struck out is counted, and left out."""

    def __init__(self, room: int) -> None:
        self.room, self.hidden = room, 0

    def spend(self, cells: int) -> None:
        self.room -= cells
        if self.room < 0:
            raise RefusedWorkbook("cells")

    def xlsx(self, data: bytes) -> Iterator[tuple[str, Rows]]:
        import openpyxl

        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for part in (archive.read(n) for n in archive.namelist() if "worksheets/" in n):
                if part.count(b"</c>") > self.room:
                    raise RefusedWorkbook("cells")
                if _UNCOMPUTED.search(part):
                    raise RefusedWorkbook("formulas")
        for sheet in openpyxl.load_workbook(io.BytesIO(data), data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                yield sheet.title, self._xlsx_rows(sheet)
            else:
                self.hidden += 1

    def _xlsx_rows(self, sheet: Any) -> Rows:
        columns = (c for c in sheet.column_dimensions.values() if c.hidden)
        unseen = {n for column in columns for n in range(column.min, column.max + 1)}
        rows: dict[int, dict[int, str]] = {}
        # Only the cells that exist: a stray format can make the used range a million rows long.
        for (row, column), cell in sheet._cells.items():
            if text := shown(cell.value, cell.number_format):
                if column in unseen or sheet.row_dimensions[row].hidden or cell.font.strike:
                    self.hidden += 1
                else:
                    rows.setdefault(row, {})[column] = text
        for merged in sheet.merged_cells.ranges:  # so that each row stands alone
            if text := rows.get(merged.min_row, {}).get(merged.min_col):
                for row in rows.keys() & range(merged.min_row, merged.max_row + 1):
                    rows[row][merged.min_col] = text
        used = sorted({column for cells in rows.values() for column in cells})
        self.spend(len(used) * len(rows))
        for count, row in enumerate(sorted(rows)):
            if count and row - 1 not in rows and not sheet.row_dimensions[row - 1].hidden:
                yield []  # a gap parts a table from its notes
            yield [rows[row].get(column, "") for column in used]

    def ods(self, data: bytes) -> Iterator[tuple[str, Rows]]:
        from odfdo import Document

        document = Document(io.BytesIO(data))
        for number, table in enumerate(document.body.tables):
            if not table.style or document.get_table_displayed(number):
                yield table.name or "", self._ods_rows(table)
            else:
                self.hidden += 1

    def _ods_rows(self, table: Any) -> Rows:
        unseen, at = set[int](), 0
        for column in table.get_elements(".//table:table-column"):
            repeats = min(column.repeated or 1, 20_000)
            unseen.update(range(at, at + repeats) if _is_hidden(column) else ())
            at += repeats
        merged: dict[int, tuple[str, int]] = {}  # by column: its text, and the rows yet to fill
        for row in table.get_elements(".//table:table-row"):
            cells, at = {n: text for n, (text, _) in merged.items()}, 0
            merged = {n: (text, left - 1) for n, (text, left) in merged.items() if left > 1}
            for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
                repeats = int(cell.get_attribute_string("table:number-columns-repeated") or 1)
                if (text := _ods_text(cell)) and (at in unseen or _is_hidden(row)):
                    self.hidden += 1
                elif text:
                    self.spend(repeats * (row.repeated or 1))
                    cells |= dict.fromkeys(range(at, at + repeats), text)
                    if (
                        down := int(cell.get_attribute_string("table:number-rows-spanned") or 1)
                    ) > 1:
                        merged[at] = text, down - 1
                at += repeats
            if cells and not _is_hidden(row):
                line = [cells.get(n, "") for n in range(min(max(cells) + 1, 20_000))]
                yield from [line] * (row.repeated or 1)
            elif not cells:
                yield []


def _is_hidden(element: Any) -> bool:
    return element.get_attribute_string("table:visibility") in ("collapse", "filter")


def _ods_text(cell: Any) -> str:
    """As the program showed it, but for a date in figures, whose order would be a guess."""
    text = " ".join(paragraph.inner_text for paragraph in cell.get_elements("text:p")).strip()
    stored = cell.get_attribute_string("office:date-value")
    if stored and (not text or re.match(r"\d+[-/.]\d+[-/.]\d+|\d+[- ]\w+[- ]\d\d$|#", text)):
        return stored.replace("T", " ")[: 19 if ":" in text else 10]
    return text or cell.get_attribute_string("office:value") or ""


def shown(value: object, code: str) -> str:
    """A value with what its format adds to its meaning: a unit, a currency, a date's precision."""
    bare = _LITERAL.sub("", code.partition(";")[0]).lower()
    if isinstance(value, datetime | date):
        size = 10 if "d" in bare else 7 if "m" in bare.partition("h")[0] else 4
        timed = isinstance(value, datetime) and "h" in bare and value.time() != time()
        return str(value)[: 19 if "s" in bare else 16] if timed else str(value)[:size]
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60} h {minutes % 60} min" + (f" {seconds} s" if seconds else "")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, int | float):
        return "" if value is None else str(value).strip()
    number = Decimal(f"{value:.15g}") * (100 if "%" in bare else 1)
    if "0" in bare and "e" not in bare and "/" not in bare and abs(number) < 10**15:
        places = len(re.findall("[0#]", bare.partition(".")[2]))
        rounded = number.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
        figure = f"{rounded:f}" if rounded or not number else f"{number:f}"
    else:
        figure = f"{number.normalize():f}"
    first = code.partition(";")[0]
    currency = re.search(r"\[\$([^\]-]+)|([$£€¥])", re.sub(r"\[\$-[^\]]*\]", "", first))
    if currency:
        sign = currency[1] or currency[2]
        return f"{figure} {sign}" if sign.isalpha() else sign + figure
    units = " ".join(re.findall(r'"([^"]*[^\W\d][^"]*)"', first)).strip()
    return figure + ("%" if "%" in bare else "") + (f" {units}" if units else "")


def main() -> None:
    kind, cells, memory = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    confine(memory)
    warnings.simplefilter("ignore")
    book, data = Book(cells), sys.stdin.buffer.read()
    sys.modules["numpy"] = None  # type: ignore  # openpyxl would load it, for nothing
    try:
        sheets = book.xlsx(data) if kind == "xlsx" else book.ods(data)
        filled = [(name, list(dropwhile(not_, rows))) for name, rows in sheets]
        found = {"sheets": filled, "hidden": book.hidden}
    except RefusedWorkbook as cause:
        found = {"refused": str(cause)}
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    main()
