"""Whom a pronoun, or a subject left unsaid, is taken for."""

import pytest
from pipeline import chunk, materials

LIFE = (
    "Ann Lee was born in 1901. Ann Lee married in 1925. Ann Lee kept the school. "
    "Ann Lee died in 1980."
)
VITA = "Ugo Neri nacque nel 1901. Ugo Neri si sposò nel 1925. Ugo Neri morì nel 1980."


def test_a_run_of_pronouns_passes_over_a_bystander():
    text = "Tom Hale left in 1956. A farmer hid him in a cart. He opened a shop in 1971."
    assert chunk(materials(text), "shop").statement.startswith("Tom Hale opened")


def test_an_answer_goes_on_with_the_subject_of_the_life():
    talk = "Q: And afterwards?\nA: She kept bees.\n\nQ: Anything else?\nA: She moved in 1974."
    found = materials({"life.txt": LIFE, "talk.txt": talk})
    assert chunk(found, "bees").statement == "Ann Lee kept bees."


def test_a_question_about_someone_else_takes_the_pronoun_away():
    talk = "Q: And your aunt?\nA: She kept bees.\n\nQ: Anything else?\nA: She moved in 1974."
    assert "Ann" not in chunk(materials({"life.txt": LIFE, "talk.txt": talk}), "bees").statement


@pytest.mark.parametrize(
    ("second", "is_his"),
    [("Nel 1946 ricevette una medaglia.", True), ("Nel 1946 fu ampliato.", False)],
)
def test_after_a_thing_only_a_deed_is_the_heros(second, is_his):
    text = f"Ugo Neri aprì un negozio nel 1930. Il negozio bruciò nel 1944. {second}"
    found = chunk(materials({"vita.txt": VITA, "note.txt": text}, "it"), "1946")
    assert ("Ugo Neri" in found.statement) == is_his
    assert bool(found.ties.depends_on) != is_his


@pytest.mark.parametrize(
    ("first", "leans"), [("The pool was cold.", False), ("Two builders came.", True)]
)
def test_a_they_that_is_nobody_in_particular_needs_nothing_before_it(first, leans):
    found = materials(f"{first} They pulled the boards down in 1981.")
    assert bool(chunk(found, "boards").ties.depends_on) == leans


def test_a_pet_name_is_that_of_the_one_person_whom_it_shortens():
    found = materials("Tomasz Wrobna was hurt in 2022. It was Tom who shut the valve.")
    assert [actor.name for actor in found.actors] == ["Tomasz Wrobna"]
    assert [merge.status for merge in found.merges] == ["assumed"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("An appeal raised nearly £30,000 in 2020.", "The appeal raised £29,640 in 2020."),
        ("The mill shut in 1972 because of debts.", "The mill shut in 1972 because of a flood."),
    ],
)
def test_a_second_telling_with_an_exact_figure_or_a_cause_of_its_own_is_still_told(first, second):
    said = " ".join(c.statement for c in materials({"a.txt": first, "b.txt": second}).chunks)
    assert second in said
