"""A date column named for an event gives a dated fact that keeps the column's meaning."""

import pytest
from calamo.core.verify.replay import _replays
from pipeline import manuscript, materials, prose

PEOPLE = "Name,Born,Birthplace,Died\nTom Hale,1898-03-04,Sligo,1972-11-17\n"
TABLES = [
    ("en", PEOPLE, {"1898-03-04": "Tom Hale was born in Sligo", "1972-11-17": "Tom Hale died"}),
    (
        "en",
        "Ticket,Opened,Closed\n412,2024-03-04,2024-03-19\n",
        {"2024-03-04": "ticket 412 was opened", "2024-03-19": "ticket 412 was closed"},
    ),
    (
        "it",
        "Nome;Cognome;Data di nascita;Luogo di nascita;Assunzione\n"
        "Maria;Rossi;14/03/1898;Lucca;1920\n",
        {"1898-03-14": "Maria Rossi nacque a Lucca", "1920": "Maria Rossi si registrò: assunzione"},
    ),
]


@pytest.mark.parametrize(("code", "table", "facts"), TABLES)
def test_each_event_column_is_a_dated_fact_with_its_row_for_evidence(code, table, facts):
    found = materials({"people.csv": table}, code)
    told = {chunk.time: chunk for chunk in found.chunks if chunk.phrasing.parts and chunk.evidence}
    assert told.keys() == facts.keys()
    sentences = manuscript(found).text().sentences
    for time, chunk in told.items():
        [evidence] = chunk.evidence
        assert facts[time] in chunk.statement
        assert table[evidence.start : evidence.end] == evidence.quote == table.splitlines()[1]
        assert _replays(chunk, [s for s in sentences if chunk.id in s.chunks], found)


def test_a_birth_does_not_date_the_remarks_in_its_row():
    found = materials({"people.csv": "Name,Born,Notes\nTom Hale,1898-03-04,kept bees and hens\n"})
    [remark] = [chunk for chunk in found.chunks if "bees" in chunk.statement]
    assert remark.time is None
    assert "Tom Hale" in remark.statement


def test_a_death_told_by_way_of_another_is_no_conflict():
    memoir = "Nora Walsh died in 1975, three years after Tom Hale."
    assert not materials({"people.csv": PEOPLE, "memoir.txt": memoir}).conflicts
    assert materials({"people.csv": PEOPLE, "memoir.txt": "Tom Hale died in 1975."}).conflicts


def test_a_cell_may_name_the_rows_event():
    rows = "Edith Cole,Birth,17/08/1901,Whitby\nTom Cole,Death,18/08/1950,Hull\n"
    found = materials({"tree.csv": "Name,Event,Date,Place\n" + rows})
    assert "Edith Cole was born in Whitby on 17 August 1901" in prose(found)


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("before 1950", "died before 1950"),
        ("BEF 1950", "died before 1950"),
        ("1950?", "died probably in 1950"),
        ("EITHER 1950 OR 1951", "died in 1950 or in 1951"),
        ("1950-1955", "died between 1950 and 1955"),
        ("BET 1950 AND MAR 1955", "died between 1950 and March 1955"),
        ("in infancy", "died in infancy"),
        ("Wed 3 May 1950", "died on 3 May 1950"),
    ],
)
def test_a_date_is_told_no_more_exactly_than_its_cell_gives_it(cell, told):
    rows = f"Tom Cole,1901,{cell}\nAnn Hale,1902,1960\n"
    assert told in prose(materials({"people.csv": "Name,Born,Died\n" + rows}))


@pytest.mark.parametrize("header", ["Birthplace", "Occupation"])
@pytest.mark.parametrize("value", ["Unknown", "n/a", "none"])
def test_a_cell_that_gives_no_value_is_no_place_or_trade(header, value):
    rows = f"Tom Cole,1901,{value}\nAnn Hale,1902,{value}\n"
    told = prose(materials({"people.csv": f"Name,Born,{header}\n" + rows}))
    assert "1901" in told and value not in told


def test_a_condition_is_not_an_event_of_the_rows_date():
    rows = "Edith Cole,1911-04-02,Married,Whitby\nTom Cole,1911-04-02,Single,Hull\n"
    found = materials({"census.csv": "Name,Date,Condition,Place\n" + rows})
    assert "Edith Cole married" not in prose(found)


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ("Name,Fired\nEdith Cole,1990\n", "Edith Cole was fired"),
        ("Date,Event\n1990-03-04,Edith Cole hired Tom Reed\n", "Edith Cole hired Tom Reed"),
        ("Date,Event\n1990-03-04,Edith Cole fired the kiln\n", "Edith Cole fired the kiln"),
        ("Date,Event\n1990-03-04,Edith Cole appointed clerk\n", "Edith Cole was appointed clerk"),
    ],
)
def test_a_deed_is_done_to_the_person_unless_it_has_an_object(table, told):
    assert told in prose(materials({"staff.csv": table}))
