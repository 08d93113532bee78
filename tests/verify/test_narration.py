"""What may be true of its notes, and still cannot stand in a narrator's prose."""

import pytest
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Guard, check

EN = language("en")


@pytest.mark.parametrize(
    ("sentence", "is_adrift"),
    [
        ("They sold the boat last month.", True),
        ("On 8 July 2019 Ann Lee wrote that they sold the boat last month.", False),
        ("Ann Lee writes: “We sold the boat last month.”", False),
        ("They sold the boat the next month.", False),
    ],
)
def test_last_month_needs_a_day_to_count_from(sentence, is_adrift):
    assert bool(Guard([sentence], EN).in_narration(sentence)) == is_adrift


@pytest.mark.parametrize(
    ("source", "text", "is_true"),
    [
        ("A most violent storm broke the pier.", "A violent storm broke the pier.", True),
        ("Most old houses fell.", "Old houses fell.", False),
        ("The inn stood in Mill-lane.", "The inn stood in Mill Lane.", True),
        ("The inn stood in Mill-lane.", "The inn stood in Well Lane.", False),
    ],
)
def test_an_old_turn_of_phrase_may_be_made_modern(source, text, is_true):
    assert (check(text, source, EN).status == "verified") == is_true
