"""A style recasts a sentence only where its meaning cannot shift."""

import pytest
from calamo.core.compose.shapes import date_moved, in_simple_past, subordinated
from calamo.core.language.lexicon import language
from calamo.core.language.prose import Paragraph, ProseSample
from calamo.core.style import catalogue, hypotheses, voice

EN, IT = language("en"), language("it")


@pytest.mark.parametrize(
    ("place", "text", "expected"),
    [
        ("last", "In 1902, Edith was born at Kelby.", "Edith was born at Kelby in 1902."),
        ("first", "The mill burned in 1912.", "In 1912 the mill burned."),
        ("first", "Ida sold the mill that burned in 1912.", None),
        ("first", "Ida did not see the flood in 1912.", None),
        ("last", "In 1912 the mill burned, and Ida left.", None),
    ],
)
def test_a_date_moves_only_in_a_sentence_of_one_clause(place, text, expected):
    assert date_moved(text, place, EN) == (expected or text)


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("He married in 1901.", "Josiah Pell, who came to Kelby in 1898, married in 1901."),
        ("She married in 1901.", ""),
        ("Harriet Pell married in 1901.", ""),
    ],
)
def test_two_deeds_are_joined_by_who_only_if_they_are_one_persons(second, expected):
    assert subordinated("Josiah Pell came to Kelby in 1898.", second, EN) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Bortolo è arrivato e i soci hanno concesso un mutuo.",
            "Bortolo arrivò e i soci concessero un mutuo.",
        ),
        ("Il caseificio è stato inaugurato.", "Il caseificio fu inaugurato."),
        ("La cooperativa è costituita da soci.", None),
        ("Il padre l'ha venduta.", None),
    ],
)
def test_the_perfect_becomes_a_simple_past_and_a_state_stays(text, expected):
    assert in_simple_past(text, IT) == (expected or text)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Nel 1302 il conte comprò il castello. ", {"date_place": "first", "simple_past": True}),
        ("Il conte ha comprato il castello nel 1302. ", {"date_place": "last"}),
    ],
)
def test_the_place_of_dates_and_the_tense_are_learnt(line, expected):
    trait = catalogue.scheme(IT).axes["S01"].trait("short").model_copy(deep=True)
    trait.rules[0].sets = {}
    voice.add_shapes({"S01": trait}, ProseSample.of([Paragraph(line * 8, IT)], IT))
    assert trait.rules[0].sets == expected


def test_a_wish_that_gives_no_rule_is_named():
    traits = hypotheses.from_words("warm, first person, dry humour", EN)
    assert sum("No rule comes from “dry humour”." in t.caveat for t in traits.values()) == 1
    assert not hypotheses.from_words("warm", EN)["S08"].caveat
