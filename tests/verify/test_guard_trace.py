from itertools import product

from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Omission, omissions, trace

EN = language("en")
PASSAGES = [
    "A storm broke the north pier on 14 March 1871.",
    "Eleven sailors drowned.",
    "The board voted 4,000 pounds for repairs.",
    "A trader probably brought the cholera.",
    "The doctor opened a hospital in the customs house.",
]


def one(sentence, passages=PASSAGES):
    return trace([sentence], passages, EN)[0]


def test_a_sentence_is_traced_to_every_passage_it_draws_on():
    found = one("On 14 March 1871 a tempest broke the north pier, and 11 seamen drowned.")
    assert (found.passages, found.verdict.status) == ([0, 1], "verified")


def test_an_unsupported_sentence_draws_on_nothing():
    found = one("The queen attended a banquet.")
    assert (found.passages, found.verdict.status) == ([], "doubtful")
    assert one("The pier broke.", []).verdict.reasons[0] == "no source says this"


def test_a_false_sentence_is_traced_to_the_passage_it_gets_wrong():
    found = one("Fourteen sailors drowned.")
    assert found.passages == [1]
    assert found.verdict.reasons == ["the source says Eleven, the text Fourteen"]


def test_a_dropped_hedge_is_not_verified():
    assert one("A trader brought the cholera.").verdict.status == "wrong"


def test_true_pieces_do_not_make_a_true_sentence():
    assert one("The board opened a hospital for repairs.").verdict.status != "verified"
    assert one("On 14 March 1871 the doctor opened a hospital.").verdict.status != "verified"


def test_omissions_are_passages_left_out_or_partly_told():
    sentences = ["A storm broke the north pier.", *PASSAGES[1:3], "The doctor opened one."]
    assert omissions(trace(sentences, PASSAGES, EN), PASSAGES) == [
        Omission(0, ["on 14 March 1871"]),
        Omission(3),
        Omission(4, ["hospital", "customs", "house"], is_wording=True),
    ]


def test_a_passage_may_be_told_across_two_sentences():
    passages = ["The pier broke, and the mayor resigned."]
    assert (
        omissions(trace(["The pier broke.", "The mayor resigned."], passages, EN), passages) == []
    )


def test_a_sentence_is_traced_through_a_long_source():
    passages = [
        f"The {who} {did} the {what} in {town}."
        for who, did, what, town in product(
            ("miller", "baker", "priest", "smith"),
            ("bought", "sold", "painted", "repaired"),
            ("barn", "boat", "cart", "gate"),
            ("Kelby", "Orrin", "Marlby", "Brinsea"),
        )
    ]
    found = one("In Orrin the priest painted the boat.", passages)
    assert [passages[n] for n in found.passages] == ["The priest painted the boat in Orrin."]
    assert found.verdict.status == "verified"


def test_the_right_passage_is_found_among_hundreds_alike():
    passages = [f"The mill ground {count} sacks of rye." for count in range(2, 400)]
    found = one("The mill ground three hundred sacks of rye.", passages)
    assert (found.passages, found.verdict.status) == ([298], "verified")
