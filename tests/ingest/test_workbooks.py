import io
from datetime import datetime

import odfdo
import openpyxl
import pytest
from calamo.core.errors import CalamoError
from calamo.core.ingest.cellvalues import Book, shown
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import manuscript, materials, prose


def xlsx(rows, change=lambda book: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows):
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Sheet1")
    table.set_values(rows)
    document.body.clear()
    document.body.append(table)
    document.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_is_read_as_it_is_shown(read):
    def change(book):
        sheet = book.active
        sheet.title, sheet["C2"].number_format = "Repairs", '"£"#,##0.00'
        sheet.merge_cells("A2:A3")
        sheet.row_dimensions[4].hidden = True
        book.create_sheet("Pay").append(["Ann earns 9"])
        book["Pay"].sheet_state = "hidden"

    rows = [["Date", "Event", "Cost"], [datetime(2024, 3, 4), 'Roof, "old"', 1200.5]]
    found = read(xlsx([*rows, [None, "Gate"], [None, "Secret"]], change), "a.xlsx")
    assert found.rows == [
        ("2024-03-04", {"Event": 'Roof, "old"', "Cost": "£1200.50"}),
        ("2024-03-04", {"Event": "Gate"}),
    ]
    assert found.document.title == "Repairs" and "hidden" in found.document.notices[0]


def test_an_open_document_spreadsheet(read):
    found = read(ods([["Date", "Event"], [datetime(2024, 3, 4).date(), "Roof mended"]]), "a.ods")
    assert found.rows == [("2024-03-04", {"Event": "Roof mended"})]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.255, "0.0%", "25.5%"),
        (0.1 + 0.2, "General", "0.3"),
        (1911.0, "General", "1911"),
        (12, '0" kg"', "12 kg"),
        (9.5, "#,##0.00\\ [$€-410]", "€9.50"),
        (datetime(1911, 3, 1), "mmm-yy", "1911-03"),
        (datetime(1911, 1, 1), "yyyy", "1911"),
        (datetime(2024, 3, 4, 22, 6), "[$-409]m/d/yy h:mm", "2024-03-04 22:06"),
    ],
)
def test_a_format_gives_a_value_its_unit_and_precision(value, code, text):
    assert shown(value, code) == text


def test_a_formula_with_no_result_is_not_an_empty_cell(read):
    with pytest.raises(CalamoError, match="formulas"):
        read(xlsx([["Total"], ["=1+1"]]), "a.xlsx")


CELL = st.sampled_from(["Ann Lee", "più", "a,b", 12, 1850])


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.lists(st.lists(CELL, min_size=3, max_size=3), min_size=1, max_size=4))
def test_both_kinds_give_the_cells_that_were_written(rows):
    expected = [[str(cell) for cell in row] for row in rows]
    for sheets in (Book(99).xlsx(xlsx(rows)), Book(99).ods(ods(rows))):
        assert [list(found) for _, found in sheets] == [expected]


@pytest.mark.parametrize(("name", "saved"), [("a.xlsx", xlsx), ("a.ods", ods)])
def test_what_stands_apart_below_a_table_is_no_row(read, name, saved):
    rows = [["Farm", "Crop", "Tons"], ["Oaks", "Rye", 8], ["Elms", "Oats", 5], [""], ["Mill book"]]
    found = read(saved(rows), name)
    assert len(found.rows) == 2 and ("note to a table", "Mill book") in found.shape


@pytest.mark.parametrize(("header", "is_told"), [("Number", False), ("Floor", True)])
def test_a_column_that_only_counts_the_rows_is_not_told(header, is_told):
    rows = "1,The pump failed at night\n2,The lift stuck at noon\n3,The fan broke at dawn\n"
    assert ("3" in prose(materials({"faults.csv": f"{header},Note\n{rows}"}))) == is_told


def test_a_row_of_words_in_brackets_explains_the_header():
    table = "Name,Died,Trade\n(at birth),(date is approximate),(at death)\nAnn Lee,1907,weaver\n"
    told = prose(materials({"people.csv": table}))
    assert "Ann Lee" in told and "at birth" not in told.lower()


def test_a_header_may_make_its_dates_rough():
    told = prose(materials({"people.csv": "Name,Born (approx.)\nAnn Lee,1850\n"}))
    assert told == "Ann Lee was born about 1850."


def test_a_done_deed_is_no_task_and_a_name_may_be_turned_round():
    table = 'date,owner,action\n2024-03-13,"Roe, Nadia",Rebuilt the index\n'
    found = materials({"actions.csv": table})
    assert "Nadia Roe rebuilt the index" in prose(found) and manuscript(found).report().compliant
