"""When a second telling becomes a witness, and when a passage may leave its paragraph."""

from pathlib import Path

import pytest
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import analyse_sources
from pipeline import analysis

EXAMPLE = Path(__file__).parents[2] / "examples" / "wrenford"
FIRST = "In 1950 Ann Lee went to work in the harbour canteen."
AGREED = {"one matter": 1.5, "at odds": -1.5}


def answered(second, leaning):
    first = analysis({"a.txt": FIRST, "b.txt": second})
    advice = Advice(leanings={pair.key: leaning for pair in first.comparison.pairs})
    found = analyse_sources(first.given.documents, first.cartridge, advice=advice).materials()
    return [len(chunk.evidence) for chunk in found.chunks if chunk.evidence]


def test_one_noun_stands_for_another_only_on_a_models_word():
    second = "In 1950 Ann Lee went to work in the dockyard canteen."
    assert answered(second, {}) == [1, 1]
    assert answered(second, AGREED) == [2]


@pytest.mark.parametrize("added", [" with her sister", ", where she learnt to bake"])
def test_a_phrase_that_stands_beside_the_deed_is_never_folded_away(added):
    first = "In 1950 Ann Lee went to work in the harbour canteen for a pound."
    read = analysis({"a.txt": first, "b.txt": FIRST.replace(".", f"{added}.")})
    read.given.advice.leanings |= {p.key: AGREED for p in read.comparison.pairs}
    found = read.materials()
    assert [len(chunk.evidence) for chunk in found.chunks if chunk.evidence] == [1, 1]
    assert [len(event) for event in found.events] == [2]


def test_two_days_are_at_odds_though_no_year_is_known():
    found = analysis(
        {"a.txt": "The ferry strike began on 4 May.", "b.txt": "The ferry strike began on 9 May."}
    ).materials()
    assert [len(conflict.values) for conflict in found.conflicts] == [2]


def test_what_lies_between_two_dates_is_no_match_for_what_is_far_from_both():
    life = "Ann Lee was born in 1900. A saw took two of her fingers. She married in 1925."
    found = analysis({"a.txt": life, "b.txt": "In 1977 Tom Reed broke two fingers."})
    [pair] = (
        pair for pair in found.comparison.pairs if "saw" in pair.a.text and "Tom" in pair.b.text
    )
    assert pair.signs["out of its years"]
    assert not found.materials().akin


def test_what_goes_on_from_a_dated_event_does_not_leave_it_for_another_year():
    found = analysis({path.name: path.read_text("utf-8") for path in EXAMPLE.iterdir()}).materials()
    [loft] = (
        chunk for chunk in found.chunks if chunk.evidence and "drying loft" in chunk.statement
    )
    assert loft.id not in dict(found.akin) and loft.moment.year == 1847
