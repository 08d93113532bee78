"""A date or a name is put in only for a whole phrase, and only where it is sure."""

import pytest
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import analyse_sources
from calamo.core.verify.guard import Guard
from calamo.core.verify.notes import Notes
from pipeline import analysis, cartridge, chunk, materials


def mail(body, day="Tue, 14 Mar 2017"):
    head = f"From: Ruth Gale <r@example.org>\nDate: {day} 10:00:00 +0000\nSubject: News\n\n"
    return {"note.eml": head + body}


@pytest.mark.parametrize(
    ("words", "time", "said"),
    [
        ("two weeks ago yesterday", "2017-02-27", "27 February 2017"),
        ("three years ago last month", "2014-02", "February 2014"),
    ],
)
def test_a_count_runs_from_the_date_beside_it(words, time, said):
    found = chunk(materials(mail(f"The mill closed {words}.")), "mill")
    assert found.time == time
    assert said in found.statement and "ago" not in found.statement


@pytest.mark.parametrize("words", ["Lo scorso 3 marzo", "Il 3 marzo scorso"])
def test_the_last_third_of_march_is_one_date(words):
    found = chunk(materials(mail(f"{words} è crollato il ponte della ferrovia."), "it"), "ponte")
    assert found.time == "2017-03-03"
    assert "scorso" not in found.statement


def test_a_year_in_words_is_read():
    found = materials("Il ponte fu rifatto nel duemilasette.", "it")
    assert chunk(found, "ponte").time == "2007"


def test_the_month_of_a_habit_gets_no_year():
    found = materials("Anna Neri arrivò nel 1950. Nuotava nel lago anche a gennaio.", "it")
    assert "gennaio 195" not in chunk(found, "lago").statement


def test_before_that_stays_with_what_it_means():
    found = materials("Tom Reed bought the farm in 1960. Before that he worked nights at a mill.")
    assert chunk(found, "mill").ties.depends_on == chunk(found, "farm").id


def test_a_name_in_apposition_is_not_the_next_subject():
    text = "Aveva imparato tutto da un frate, padre Ugo, e da nessun altro. Camminava nei boschi."
    assert "Ugo" not in chunk(materials(text, "it"), "boschi").statement


def test_a_pronoun_is_not_taken_from_a_subject_whose_name_is_unknown():
    found = materials("Zibby retired in 1990, Mary Cole says. She bought a boat.")
    assert "Cole" not in chunk(found, "boat").statement


def test_a_sure_model_cannot_put_in_the_less_likely_of_two():
    text = (
        "Ann Lee left the mill. The roof fell on the cart of Mary Cole. The road was shut. "
        "The river rose. She bought a boat."
    )
    first = analysis({"notes.txt": text})
    advice = Advice(who={query.key: ("Mary Cole", True) for query in first.read.pronouns})
    found = analyse_sources(first.given.documents, first.cartridge, advice=advice).materials()
    assert advice.who and chunk(found, "boat").statement == "She bought a boat."


def test_a_witness_cited_in_passing_is_not_whom_the_story_is_about():
    found = materials("The tall girl, writes Mrs Ann Lee, is Mary Cole. She kept bees in 1950.")
    assert "Lee" not in chunk(found, "bees").statement


CARD = (
    "date,entry\n1930,{}\n1950,Engaged by the railway as a clerk\n"
    "1960,Won the county chess prize\n1965,Sent to York\n"
)


def test_the_rows_of_a_personal_record_are_said_of_its_holder():
    found = materials({"card.csv": CARD.format("Ann Lee born at Hull")})
    assert "Ann Lee was engaged by the railway" in chunk(found, "railway").statement
    assert "Ann Lee won the county" in chunk(found, "chess").statement
    assert "Lee" not in chunk(found, "York").statement


def test_a_name_above_the_table_says_whose_record_it_is():
    rows = "| 1930 | Born in Hull |\n| 1955 | Married Tom Reed |\n| 1990 | Died at York |\n"
    card = f"# Staff record\n\nName: Ann Lee\n\n| Date | Entry |\n|---|---|\n{rows}"
    found = materials({"card.md": card})
    assert [told.statement for told in found.chunks if told.type == "event"] == [
        "In 1930, Ann Lee was born in Hull.",
        "In 1955, Ann Lee married Tom Reed.",
        "In 1990, Ann Lee died at York.",
    ]


def test_words_that_code_has_recast_cannot_be_quoted():
    found = materials(mail("In 1993 we kept the station on the air for three days."))
    notes = Notes(found)
    guard = Guard([notes[chunk(found, "station").id]], notes.language, notes.licence([]))
    said = "Ruth Gale wrote: “In 1993 {} kept the station on the air for three days.”"
    assert not guard.check(said.format("we")).faults
    assert guard.check(said.format("they")).faults


def test_the_rows_of_another_table_are_not():
    found = materials({"card.csv": CARD.format("Ann Lee opened the club")})
    assert "Lee" not in chunk(found, "chess").statement


def test_a_wife_is_called_as_her_family_calls_her():
    found = materials("Tom Reed married Ann Lee in 1950. Ann kept bees.")
    assert next(actor.short for actor in found.actors if actor.name == "Ann Lee") == "Ann"


TALK = (
    "Q: May I put the microphone on the table?\nTOM: Go ahead.\n"
    "Q: When did the mill open?\nTOM: It opened in 1950 and ran for years. Some tea?\n"
    "Q: Tell me more.\nTOM: We called it the Palace, with all its windows lit up at night.\n"
    "Q: Did it ever flood?\nTOM: Only once, I think, behind the yard.\n"
)


def test_leave_to_record_is_not_told():
    assert not any("Go ahead" in told.statement for told in materials(TALK).chunks)


def test_an_answer_is_not_given_a_question_from_before_anothers_turn():
    found = materials(TALK)
    assert found.question_before(chunk(found, "Palace")) == ""
    assert found.question_before(chunk(found, "yard")) == "Did it ever flood?"


def test_a_bare_answer_reaches_the_model_with_its_question():
    assert "Did it ever flood?" in chunk(materials(TALK), "yard").phrasing.note


def test_a_date_with_a_clause_on_it_is_not_moved():
    found = materials("Nel 1976, che era tutto secco, il pozzo restò pieno.", "it")
    assert all(part.kind != "date" for part in chunk(found, "pozzo").phrasing.parts)


def test_a_life_is_of_whom_its_headline_names():
    files = {
        "obituary.md": "# Farewell to Ann Lee\n\nAnn Lee died in 1990. Ann Lee kept bees.",
        "notes.txt": "Tom Reed was born in 1920. Tom Reed married in 1950. Tom Reed built a boat. "
        "Tom Reed sold it in 1960. Tom Reed retired in 1985.",
    }
    documents = analysis(files).given.documents
    found = analyse_sources(documents, cartridge("source", "biography")).materials()
    assert found.identity.subject.name == "Ann Lee"
