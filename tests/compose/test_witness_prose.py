"""Letters, interviews and registers, told by a narrator."""

import re

import pytest
from pipeline import manuscript, materials, prose, two

TREE = "Name,Born,Birthplace,Occupation\nArthur Penn,4 May 1899,Whitby,baker\n"


def told(text, code="en", author="Ruth Penn"):
    return prose(materials(text, code, author=author))


def test_a_witness_is_named_once_and_then_has_pronouns():
    assert "Ruth Penn was sent to her uncle" in told("I was sent to my uncle in 1941.")


def test_a_pronoun_that_could_be_someone_else_leaves_the_words_quoted():
    assert "“I took Mary to my house in 1941.”" in told("I took Mary to my house in 1941.")


@pytest.mark.parametrize(
    ("own", "third"),
    [
        ("Partii per Genova nel 1957 e sposai un pescatore nel 1961.", "Teresa Olivieri partì"),
        ("Mi sposai a Torino nel 1961.", "Teresa Olivieri si sposò"),
        ("Sono nata a Bari nel 1930.", "Teresa Olivieri è nata"),
        ("Mio padre trovò lavoro nel 1952.", "Il padre di Teresa Olivieri trovò"),
    ],
)
def test_an_italian_witness_is_told_in_the_third_person(own, third):
    text = told(own, "it", "Teresa Olivieri")
    assert third in text and "«" not in text and "sposai" not in text


def test_dad_is_the_witnesss_father_and_has_his_name_once_it_is_known():
    assert "Ruth Penn's father opened" in told("Dad opened a shop in 1931.")
    named = told("My father, Arthur Cole, was born in 1899. Dad opened a shop in 1931.")
    assert "Dad" not in named and named.count("father") == 1


def test_dad_in_a_letter_may_be_the_readers_and_is_quoted():
    letter = "Dear Tom,\n\nDad sold the boat in 1931.\n\nWith love,\nRuth Penn\n"
    assert "“Dad sold the boat in 1931.”" in prose(materials({"letter.txt": letter}))


def test_an_interview_is_told_by_its_own_dates_and_nobody_wrote_it():
    talk = "Helen: When did you go?\nFrank: I sailed for Halifax in 1952.\n"
    talk += "Helen: And the shop?\nFrank: We sold it.\n"
    text = prose(materials({"interview.txt": talk}))
    assert "Frank sailed for Halifax" in text and not re.search("wrote|added|reported", text)


def test_an_object_is_never_taken_for_its_own_subject():
    text = "Frank Hale left in 1952. Edith Marsh never forgave him."
    assert materials(text).chunks[1].statement == "Edith Marsh never forgave Frank Hale."


def test_a_rebuilt_thing_is_never_told_far_from_its_ruin():
    text = "The bakery was destroyed by a bomb in 1941. Arthur Penn rebuilt it in 1946."
    found = materials({"a.txt": text, "b.txt": "The school opened in 1943."})
    assert "school" not in prose(found).partition("bakery")[2].partition("rebuilt it")[0]


def test_a_row_gives_a_trade_after_the_name_and_a_birth_its_date_last():
    text = prose(materials({"tree.csv": TREE}))
    assert text == "Arthur Penn, a baker, was born in Whitby on 4 May 1899."


def test_an_epithet_is_said_once():
    first = "In 1872 work began under the engineer Thomas Ashdown."
    text = prose(two(first, "In 1873 Ashdown, the engineer, refused a fee."))
    assert text.count("engineer") == 1
    assert "the mayor" in prose(two(first, "In 1873 Ashdown, the mayor, refused a fee."))


def test_two_deeds_of_one_person_share_a_subject():
    text = prose(materials("Mr. Edwin Hale bought the mill. He repaired the wheel."))
    assert text.endswith("Mr. Edwin Hale bought the mill and repaired the wheel.")


def test_the_fuller_version_is_told_and_the_other_by_its_value():
    found = two(
        "The pier was opened on 9 May 1875 by Lady Harcourt.",
        "Lady Harcourt opened the new pier on 9 May 1876 before a crowd of about 3,000 people.",
    )
    draft = manuscript(found)
    text = prose(found)
    assert text.count("pier") == 1 and "the register gives the date as 9 May 1875" in text
    assert draft.report().compliant


def test_he_is_never_the_witness():
    text = told("I joined the navy in 1941. He sold the farm in 1942.", author="Frank Penn")
    assert "“He sold the farm in 1942.”" in text


def test_there_stays_with_its_place():
    text = "Nils Lund cleared a farm near Duluth in 1888. Oscar Lund was born there in 1895."
    told = prose(two(text, "The mill burned in 1890."))
    assert told.index("Duluth") < told.index("born there") < told.index("mill")


def test_a_date_is_not_moved_in_front_of_two_deeds():
    assert "in 1950 and had three boys" in told("I married a sailor in 1950 and had three boys.")


def test_what_an_obituary_says_of_its_own_day_stays_its_own():
    text = prose(materials("Arthur Penn died in 1967. He is survived by a son."))
    assert "“He is survived by a son.”" in text


def test_she_is_not_the_last_name_of_unknown_gender():
    text = "In 866 the lady Wulfrun gave land. The deed was witnessed by Beorn the reeve."
    assert "Beorn was" not in prose(materials(text + " She was the king's sister."))


def test_a_surname_with_its_article_is_left_as_written():
    text = "Nel 1990 Paola Dursi arrivò in paese.\n\nNel 1991 la dott.ssa Dursi aprì lo studio."
    assert "la dott.ssa Dursi aprì" in prose(materials(text, "it"))


def test_a_quoted_answer_comes_with_its_question():
    talk = "Helen: When did you go?\nFrank: I sailed for Halifax in 1952.\n"
    talk += "Helen: And the shop?\nFrank: We sold it.\n"
    draft = manuscript(materials({"interview.txt": talk}))
    text = " ".join(sentence.text for sentence in draft.text().sentences)
    assert re.search("“And the shop\\?”.*“We sold it.”", text) and "When did" not in text
    assert draft.report().compliant
