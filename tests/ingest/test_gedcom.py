import pytest
from calamo.core.errors import CalamoError
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import chunk, materials, prose

FAMILY = """0 @I1@ INDI
1 NAME Abel /THORNE/
1 SEX M
1 BIRT
2 DATE ABT 1820
1 OCCU Weaver
2 DATE FROM 1840 TO 1860
1 NOTE @N1@
0 @I2@ INDI
1 NAME Ruth /Vane/
2 _MARNM Holt
1 SEX F
1 DEAT
2 DATE BEF 1900
2 SOUR @S1@
3 PAGE folio 7
3 QUAY 1
0 @I3@ INDI
1 NAME Abel /Thorne/
1 SEX M
1 BIRT
2 DATE 3 MAY 1850
2 PLAC Hull,, Yorkshire
0 @F1@ FAM
1 HUSB @I1@
1 WIFE @I2@
1 CHIL @I3@
1 MARR
2 DATE 9 JUN 1848
0 @N1@ NOTE He kept <b>bees</b> for thi
1 CONC rty years.
0 @S1@ SOUR
1 TITL Parish register
"""


def tree(records, char="UTF-8"):
    return f"0 HEAD\n1 CHAR {char}\n{records}0 TRLR\n"


@pytest.fixture(scope="module")
def found():
    return materials({"a.ged": tree(FAMILY), "note.txt": "Ruth Holt ran the inn in 1870."})


def test_events_keep_their_dates_and_qualifiers(found):
    assert "born about 1820" in chunk(found, "ABT 1820").statement
    assert "died before 1900" in chunk(found, "BEF 1900").statement
    assert "a weaver from 1840 to 1860" in chunk(found, "Weaver").statement
    assert chunk(found, "Marriage").time == "1848-06-09"
    birth = chunk(found, "3 MAY 1850").statement
    assert "the son of Abel Thorne and Ruth" in birth and "Hull, Yorkshire" in birth
    assert "Abel Thorne kept bees for thirty years" in chunk(found, "bees").statement


def test_a_citation_is_in_the_evidence_and_a_poor_one_casts_doubt(found):
    death = chunk(found, "Parish register, folio 7")
    assert death.epistemic_status == "uncertain" and "register" not in death.statement
    assert chunk(found, "Marriage").epistemic_status == "factual"


def test_the_tree_seeds_the_cast(found):
    [father], [mother] = chunk(found, "ABT 1820").actors, chunk(found, "BEF 1900").actors
    son = chunk(found, "3 MAY 1850").actors[0]
    assert len(found.actors) == 3 and son != father and not found.conflicts
    ties = {(relative.kind, relative.actor) for relative in found.actor[son].relatives}
    assert ties == {("parent", father), ("parent", mother)}
    assert chunk(found, "the inn").actors == [mother]


def person(*lines):
    return tree("0 @I1@ INDI\n1 NAME Ann /Lee/\n" + "".join(line + "\n" for line in lines))


@pytest.mark.parametrize(
    ("date", "stamp"),
    [
        ("@#DJULIAN@ 12 FEB 1701/02", "12 FEB 1701/02"),
        ("JULIAN 12 FEB 1701", "12 FEB 1701"),
        ("HEBREW 1 TSH 5761", "30 SEP 2000"),
        ("@#DFRENCH R@ 18 BRUM 8", "9 NOV 1799"),
        ("HEBREW 5761", ""),
        ("INT 1850 (from her age)", "INT 1850"),
    ],
)
def test_other_calendars(read, date, stamp):
    assert read(person("1 BIRT", f"2 DATE {date}"), "a.ged").blocks[0].stamp == stamp


def test_what_is_private_adopted_or_ruled_out_is_not_told_as_plain_fact(read):
    found = read(
        person(
            *("1 NO MARR", "1 DEAT", "2 DATE 1950", "2 RESN CONFIDENTIAL", "1 FAMC @F1@"),
            *("2 PEDI ADOPTED", "0 @I2@ INDI", "1 NAME Tom /Lee/", "0 @F1@ FAM", "1 HUSB @I2@"),
        ),
        "a.ged",
    )
    assert found.texts == [
        "Ann Lee | Adoptive parent: Tom Lee",
        "Ann Lee | Event ruled out: marriage",
    ]
    assert "private" in found.document.notices[0]


def test_a_bare_line_continues_a_note_and_nothing_else(read):
    assert (
        read(person("1 NOTE She kept", "", "bees."), "a.ged").rows[0][1]["Note"] == "She kept bees."
    )
    with pytest.raises(CalamoError, match="Hull"):
        read(person("1 BIRT", "2 DATE 1850", "Hull"), "a.ged")


def test_ansel(read):
    data = tree("0 @I1@ INDI\n1 NAME Ren\xe2ee /Lee/\n", "ANSEL").encode("latin-1")
    assert read(data, "a.ged").texts == ["Renée Lee"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (person("1 DEAT Y")[:-7], "cut short"),
        (person("3 DATE 1850"), "3 DATE 1850"),
        ("x", "not a"),
    ],
)
def test_a_damaged_tree_is_refused(read, text, cause):
    with pytest.raises(CalamoError, match=cause):
        read(text, "a.ged")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from(["Zoë", "kept", "12", "bees,", "a@b", "|"]), min_size=1).map(" ".join),
    st.integers(1, 20),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_note_is_whole_however_it_was_cut_and_saved(read, note, width, end, encoding):
    pieces = [note[at : at + width].replace("@", "@@") for at in range(0, len(note), width)]
    text = person("1 NOTE " + "\n2 CONC ".join(pieces)).replace("\n", end)
    assert read(text.encode(encoding), "a.ged").rows == [("", {"Name": "Ann Lee", "Note": note})]


def test_a_tree_is_told_in_whole_sentences_with_their_years():
    people = [("Ann", "1776", "ABT 1808"), ("Tom", "1776", "5 APR 1808")]
    records = "".join(
        f"0 @{name}@ INDI\n1 NAME {name} /Lee/\n1 BIRT\n2 DATE {born}\n1 DEAT\n2 DATE {died}\n"
        for name, born, died in people
    )
    told = prose(materials({"a.ged": f"0 HEAD\n{records}0 TRLR\n"}))
    assert "was born." not in told and "5 April 1808" in told
