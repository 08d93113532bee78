"""A row becomes a sentence, by what its columns mean."""

import pytest
from calamo.core.ingest import read_document
from calamo.core.language.lexicon import language
from calamo.core.sources.sections.cues import is_action_item
from calamo.core.sources.segments.rows import RowReader
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import chunk, materials, prose

CENSUS = """Name,Relation,Age,Condition,Occupation,Birthplace
Joseph Brook,Head,38,Married,Wool dyer,Slaithwaite
Elsie Brook,Daughter,6,,School,do.
Amos Dyson,Head,60,W,,
Ned Firth,Lodger,20,,,
"""


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")

    def told(text, name="table.csv", code="en", set_aside=lambda at, reason: True):
        (folder / name).write_text(text, encoding="utf-8")
        table = RowReader(document := read_document(folder / name), language(code), set_aside)
        return [(fact.stamp, fact.words) for b in document.blocks for fact in table.facts(b)]

    return told


def test_a_census_lists_households_in_the_year_of_its_title(told):
    stamps, (head, daughter, widower, lodger) = zip(*told(CENSUS, "census-1911.csv"), strict=True)
    assert set(stamps) == {"1911"}
    assert head.startswith("Joseph Brook, aged 38, was listed as head of the household, married")
    assert "the daughter of Joseph Brook and a native of Slaithwaite" in daughter
    assert "“school” as occupation" in daughter and "“W” as condition" in widower
    assert lodger.endswith("a lodger in the household of Amos Dyson")


def test_a_relation_is_no_person():
    found = materials({"census-1911.csv": CENSUS})
    names = {"Joseph Brook", "Elsie Brook", "Amos Dyson", "Ned Firth"}
    assert {actor.name for actor in found.actors} == names
    assert chunk(found, "Elsie").time == "1911"


@pytest.mark.parametrize(
    ("name", "table", "expected"),
    [
        (
            "baptisms.csv",
            "Date,Child's name,Sex,Father,Occupation\n3 May 1890,Ann Hale,F,John Hale,Weaver",
            "Ann Hale, the daughter of John Hale, was baptised, with “weaver” as occupation",
        ),
        (
            "deaths.csv",
            'Name,Date,Age,Cause\n"Hale, John",abt 1890,54,Typhoid',
            "John Hale, aged 54, died of typhoid about 1890",
        ),
        (
            "a.csv",
            "Date,Groom,Bride,Place\n3 May 1890,John Hale,Mary Dunn,Hull",
            "John Hale married Mary Dunn in Hull",
        ),
        (
            "a.csv",
            "ID,Action,Owner,Due,Status\n1,Add a disk alert,Tom Vale,2024-04-01,Open",
            "Tom Vale is to add a disk alert by 1 April 2024, an action marked “open”",
        ),
        (
            "a.csv",
            "Action,Owner\nDisk alerts for the hub,Tom Vale",
            "Tom Vale is to see to “Disk alerts for the hub”",
        ),
        (
            "a.csv",
            "Date,Rainfall (mm),Deaths\n2024-05-03,12,1200",
            "The table records a rainfall of 12 mm and 1200 deaths",
        ),
        ("a.csv", "Name,Notes\nTom Hale,Killed in action", "Tom Hale was killed in action"),
        ("a.csv", "Name,Notes\nTom Hale,checked", "The entry for Tom Hale reads “checked”"),
        ("a.csv", "Name,Notes\nTom Hale,Retired teacher", "Tom Hale was a retired teacher"),
        ("a.csv", 'Name,Born\nTom Hale,"4 March 1898, Sligo"', "Tom Hale was born in Sligo"),
        ("a.csv", "Name,Born\nTom Hale,12 FEB 1701/2", "Tom Hale was born on 12 February 1701/2"),
        ("a.md", "| Field | Value |\n|-|-|\n| Duration | 45 minutes |", "Duration was 45 minutes"),
    ],
)
def test_a_row_is_one_sentence(told, name, table, expected):
    assert [words for _, words in told(table, name)] == [expected]


def test_the_words_are_the_projects_whatever_the_headers_are(told):
    found = told("Name,Born,Died\nUgo Neri,2 JAN 1850,BEF 1900\n", code="it")
    assert found == [("2 gennaio 1850", "Ugo Neri nacque"), ("", "Ugo Neri morì prima del 1900")]


def test_a_column_that_names_the_register_is_not_told():
    table = "| Date | Register | Entry |\n|-|-|-|\n| 8 June 1901 | Marriages | Jo married Ann Lee |"
    assert "Marriages" not in chunk(materials({"a.md": table}), "Ann Lee").statement


CELLS = {
    "Name": "Tom Hale", "Age": "38", "Born": "abt 1873", "Died": "4 May 1950", "Father": "Abe Hale",
    "Occupation": "weaver", "Birthplace": "Sligo", "Place": "Hull", "Spouse": "Ann Lee",
    "Cause": "typhoid", "Regiment": "Buffs", "Notes": "kept nine hives", "Owner": "Bob Ray",
    "Action": "mend the roof", "Status": "open", "Source": "Folio 7", "Relation": "lodger",
    "Date": "3 June 1911", "Bride": "Eve Dunn", "1901": "512", "Address": "9 Mill Lane",
}  # fmt: skip


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(sorted(CELLS)), min_size=2, max_size=7, unique=True))
def test_every_cell_is_told_or_set_aside(told, headers):
    headers = list(dict.fromkeys(["Name", *headers]))
    text, aside = f"{','.join(headers)}\n{','.join(map(CELLS.get, headers))}\n", []
    facts = told(text, set_aside=lambda at, reason: not aside.append(text[slice(*at)]))
    said = " ".join([*aside, *(f"{stamp} {words}" for stamp, words in facts)])
    assert all(CELLS[header].split()[-1] in said for header in headers)
    assert not any(f"{header}:" in said for header in headers)


def test_an_italian_note_takes_the_rows_name_for_its_subject(told):
    found = told("Nome;Note\nUgo Neri;Era noto in paese per le sue api\n", code="it")
    assert found == [("", "Ugo Neri era noto in paese per le sue api")]


def test_a_task_is_an_action_item():
    found = materials({"a.csv": "Action,Owner,Due\nAdd a disk alert,Tom Vale,2024-04-01\n"})
    assert is_action_item(chunk(found, "alert"), language("en"))


def test_a_column_that_never_changes_is_told_once(told):
    rows = ["The pump stopped", "The alarm sounded", "The pump restarted"]
    found = told("Unit,Message\n" + "".join(f"Bay 3,{row}\n" for row in rows))
    assert ["Bay 3" in words for _, words in found] == [True, False, False]


REGISTER = """No.,Name,Abode,When buried,Age,By whom the ceremony was performed
7,Ann Hale*,Low Fold,1849-09-03,34,J. Ashe
8,Tom Hale,Low Fold,1849-09-05,71,R. Lumb

* Died of cholera.
Source: parish register
Copied out by M. Holt,2019
"""


def test_notes_under_a_table_are_no_rows_and_a_footnote_takes_no_date(told):
    (day, ann), footnote, (_, tom) = told(REGISTER, "burials.csv")
    assert ann == "Ann Hale, of Low Fold, aged 34, was buried, with J. Ashe officiating"
    assert day == "1849-09-03" and tom.startswith("Tom Hale")
    assert footnote[0] == "" and footnote[1].startswith("Ann Hale died of cholera")


def test_a_total_is_about_no_one_and_one_thing_is_singular(told):
    rows = [words for _, words in told("Firm,Weeks\nBevan,1\nHughes,5\nTotal,6\n")]
    assert rows[0].endswith("with 1 week") and rows[2] == "In all, the table records 6 weeks"


def test_a_log_names_who_did_it_and_where(told):
    log = (
        '{"ts":"2025-03-11T09:02:00Z","service":"cart","msg":"Restarted the cache","user":"Ann"}\n'
        '{"ts":"2025-03-11T09:07:00Z","service":"till","msg":"Sale failed","error":"no route",}\n'
    )
    assert [words for _, words in told(log, "a.jsonl")] == [
        "Ann restarted the cache in the cart service",
        "Sale failed in the till service, with the error “no route”",
    ]


def test_a_family_tree_s_rarer_facts_are_sentences(told):
    tree = """0 HEAD\n1 GEDC\n2 VERS 7.0
0 @I1@ INDI\n1 NAME Ann /Lee/\n1 NO MARR\n1 FAMC @F1@\n2 PEDI ADOPTED
0 @I2@ INDI\n1 NAME Tom /Lee/\n1 EVEN Served on the ore boats\n2 TYPE Employment\n1 DEAT Y
0 @I3@ INDI\n1 NAME Eve /Lee/\n1 OCCU Nurse
0 @F1@ FAM\n1 HUSB @I2@\n1 WIFE @I3@\n1 CHIL @I1@\n0 TRLR\n"""
    assert [words for _, words in told(tree, "a.ged")] == [
        "Ann Lee was the adopted child of Tom Lee and Eve Lee",
        "Ann Lee never married",
        "Tom Lee served on the ore boats",
        "Eve Lee was a nurse",
    ]


def test_a_registers_own_date_column_dates_the_whole_row(told):
    table = "Name,Date of burial,Age,Abode,Cause\nJane Orme,1866-08-03,34,Mill Lane,Cholera\n"
    assert told(table, "burials 1866.csv") == [
        ("1866-08-03", "Jane Orme, of Mill Lane, aged 34, who had died of cholera, was buried")
    ]


def test_a_named_thing_is_told_with_its_kind_and_every_note_below_is_no_row(told):
    table = "Ship,Built,Tonnage,Fate\nAnn,1840,210,Wrecked off the bar\n"
    notes = "Tonnage is by the old measurement\nCompiled from Lloyd's Register\n"
    assert [words for _, words in told(table + notes)] == [
        "The ship Ann was built",
        "The ship Ann had a tonnage of 210",
        "The ship Ann was wrecked off the bar",
    ]


def test_an_italian_thing_takes_the_participle_of_its_header(told):
    found = told("Nave;Varata;Stazza\nAurora;1840;210\n", code="it")
    assert found[0] == ("1840", "La nave Aurora fu varata")


def test_a_log_tells_each_version_once(told):
    line = '{{"ts":"2025-03-11T09:0{}:00Z","msg":"Deploy started","version":"{}"}}\n'
    log = "".join(line.format(n, version) for n, version in enumerate(["4.1", "4.1", "4.2"]))
    assert ["version" in words for _, words in told(log, "a.jsonl")] == [True, False, True]


def test_a_death_before_a_year_is_told_before_that_years_wedding():
    table = "Name,Married,Died\nTom Hale,1886,\nAnn Moran,,BEF 1886\n"
    text = prose(materials({"a.csv": table}))
    assert text.index("died") < text.index("married")
