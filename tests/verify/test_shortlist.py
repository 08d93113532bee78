from itertools import product

from calamo.core.language.lexicon import language
from calamo.core.verify.guard import trace
from calamo.core.verify.guard.shortlist import shortlist

PASSAGES = [
    f"The {who} {did} the {what} in {town}."
    for who, did, what, town in product(
        ("miller", "baker", "priest", "smith"),
        ("bought", "sold", "painted", "repaired"),
        ("barn", "boat", "cart", "gate"),
        ("Kelby", "Orrin", "Marlby", "Brinsea"),
    )
]


def test_a_sentence_is_traced_through_a_long_source_by_reading_only_a_few_passages():
    sentences = ["In Orrin the priest painted the boat."]
    assert 0 < sum(map(bool, shortlist(sentences, PASSAGES))) < len(PASSAGES) / 4
    [found] = trace(sentences, PASSAGES, language("en"))
    assert [PASSAGES[n] for n in found.passages] == ["The priest painted the boat in Orrin."]
    assert found.verdict.status == "verified"


def test_a_short_source_is_read_whole():
    assert shortlist(["Nothing alike."], PASSAGES[:50]) == PASSAGES[:50]
