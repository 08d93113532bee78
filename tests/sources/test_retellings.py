"""When a second telling becomes a witness, and when a passage may leave its paragraph."""

from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import analyse_sources
from pipeline import analysis

FIRST = "In 1950 Ann Lee went to work in the harbour canteen."


def answered(second, leaning):
    first = analysis({"a.txt": FIRST, "b.txt": second})
    advice = Advice(leanings={pair.key: leaning for pair in first.comparison.pairs})
    found = analyse_sources(first.given.documents, first.cartridge, advice=advice).materials()
    return [len(chunk.evidence) for chunk in found.chunks if chunk.evidence]


def test_one_noun_stands_for_another_only_on_a_models_word():
    second = "In 1950 Ann Lee went to work in the dockyard canteen."
    assert answered(second, {}) == [1, 1]
    assert answered(second, {"one matter": 1.5, "at odds": -1.5}) == [2]


def test_what_lies_between_two_dates_is_no_match_for_what_is_far_from_both():
    life = "Ann Lee was born in 1900. A saw took two of her fingers. She married in 1925."
    found = analysis({"a.txt": life, "b.txt": "In 1977 Tom Reed broke two fingers."})
    [pair] = (
        pair for pair in found.comparison.pairs if "saw" in pair.a.text and "Tom" in pair.b.text
    )
    assert pair.signs["out of its years"]
    assert not found.materials().akin
