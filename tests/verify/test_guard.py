import json
from pathlib import Path

import pytest
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Licence, check
from hypothesis import given
from hypothesis import strategies as st

EN, IT = language("en"), language("it")
DATA = Path(__file__).parents[2] / "benchmarks" / "data"
PAIRS = [
    json.loads(line)
    for path in sorted(DATA.glob("guard_pairs*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]
STORM = "On 14 March 1871 a storm broke the north pier, and 11 sailors drowned."


def status(text, reference, **options):
    return check(text, reference, EN, **options).status


@pytest.mark.parametrize(("faithful", "floor"), [(False, 0.97), (True, 0.75)])
@pytest.mark.parametrize("code", ["en", "it"])
def test_labelled_pairs_are_caught_and_passed(code, faithful, floor):
    pairs = [p for p in PAIRS if p["language"] == code and p["faithful"] == faithful]
    missed = [
        pair["text"]
        for pair in pairs
        if (check(pair["text"], pair["source"], language(code)).status == "verified") != faithful
    ]
    assert len(missed) <= (1 - floor) * len(pairs), missed


def test_a_changed_number_is_named_and_marked():
    text = STORM.replace("11", "14")
    verdict = check(text, STORM, EN)
    assert verdict.status == "wrong"
    assert verdict.reasons == ["the source says 11, the text 14"]
    assert verdict.marks == [(text.rindex("14"), text.rindex("14") + 2)]


@pytest.mark.parametrize(
    ("text", "reference", "expected"),
    [
        ("The boat was small.", "The boat was too small.", "doubtful"),
        ("Too many sailors drowned.", "Many sailors drowned.", "doubtful"),
        ("The captain also drowned.", "The captain drowned too.", "verified"),
        ("The mill shut, but the inn opened.", "The mill shut, yet the inn opened.", "verified"),
        ("The mill burnt, but nobody died.", "The mill burnt. Nobody died.", "verified"),
    ],
)
def test_a_small_word_counts_where_it_grades_or_opposes(text, reference, expected):
    assert status(text, reference) == expected


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("The ship has arrived.", "The ship has yet to arrive."),
        ("The mill was sold.", "The mill was to be sold."),
        ("Everyone and the captain died.", "Everyone but the captain died."),
        ("The miller is rich.", "The miller was rich."),
        ("The mill was rebuilt in 1850.", "The mill was being rebuilt in 1850."),
        ("Tom came, and the mill would have stood.", "Had Tom come, the mill would have stood."),
    ],
)
def test_a_meaning_that_rests_on_grammar_words_is_kept(text, reference):
    assert status(text, reference) != "verified"


def test_a_lost_hedge_is_named():
    verdict = check("The clerk forged the deed.", "Perhaps the clerk forged the deed.", EN)
    assert (verdict.status, verdict.reasons) == (
        "wrong",
        ["the source's doubt, “Perhaps”, is lost"],
    )


def test_a_new_word_is_doubtful_and_marked_in_a_later_sentence():
    text = "The pier broke. The brave sailors drowned."
    verdict = check(text, "The pier broke. The sailors drowned.", EN)
    assert verdict.status == "doubtful" and verdict.wording_only
    assert [text[a:b] for a, b in verdict.marks] == ["brave"]


def test_a_formula_needs_a_licence():
    text, source = "As the annals tell, the pier broke.", "The pier broke."
    assert status(text, source) != "verified"
    assert status(text, source, licence=Licence(["as the annals tell, {clause}"])) == "verified"


@pytest.mark.parametrize("formula", ["and therefore", "and for this reason"])
def test_no_formula_licenses_a_cause(formula):
    source = "The pier broke, and the mayor resigned."
    assert status(source.replace("and", formula), source, licence=Licence([formula])) != "verified"


def test_an_alias_stands_for_its_actor_only():
    licence = Licence(aliases=[["Edmund Rourke", "Ned"], ["Anne Whitlock", "Nan"]])
    assert (
        status("Ned reached the shore.", "Edmund Rourke reached the shore.", licence=licence)
        == "verified"
    )
    assert (
        status("Nan reached the shore.", "Edmund Rourke reached the shore.", licence=licence)
        == "wrong"
    )


def test_a_partial_telling_passes_only_when_coverage_is_off():
    assert status("A storm broke the north pier.", STORM) != "verified"
    verdict = check("A storm broke the north pier.", STORM, EN, complete=False)
    assert verdict.status == "verified"
    assert "sailors" in verdict.omitted


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("The clerk forged the deed.", "The clerk probably forged the deed."),
        ("The clerk forged the deed.", "According to the judge, the clerk forged the deed."),
        ("The clerk forged the deed.", "The judge denied that the clerk forged the deed."),
        ("The clerk forged the deed.", "The clerk never forged the deed."),
        ("The valve closes.", "If the pressure rises, the valve closes."),
        ("The council sold the mill.", "The council planned to sell the mill."),
        ("The king died.", "The king's brother died."),
        ("The king died.", "The brother of the king died."),
        ("The tenants paid.", "Some of the tenants paid."),
        ("Forty houses burned.", "About forty houses burned."),
        ("The mayor drowned.", "The mayor resigned. The clerk drowned."),
        ("The mayor resigned in 1850.", "The mayor resigned. The clerk drowned in 1850."),
        ("He drowned.", "The cat drowned."),
    ],
)
def test_a_partial_telling_keeps_what_binds_it(text, source):
    assert status(text, source, complete=False) != "verified"


@pytest.mark.parametrize(
    "text",
    ["", "...", f"# {STORM}", f"{STORM} {STORM} {STORM}", f"Sure, here is the text: {STORM}"],
)
def test_what_is_no_prose_is_not_verified(text):
    assert status(text, STORM) == "doubtful"


def test_a_text_past_the_limit_is_refused_not_cleared():
    assert status(STORM * 100, STORM * 101) == "doubtful"


@given(st.integers(2, 10**9).filter(lambda number: number != 11))
def test_no_other_number_passes(number):
    assert status(STORM.replace("11", str(number)), STORM) != "verified"


@given(st.randoms(use_true_random=False))
def test_the_right_nouns_in_any_other_order_do_not_pass(random):
    frame, nouns = "The {} sold a {} to the {} for the {}.", ["miller", "horse", "priest", "abbey"]
    text = frame.format(*random.sample(nouns, len(nouns)))
    assert text == frame.format(*nouns) or status(text, frame.format(*nouns)) != "verified"


@given(st.text(max_size=60), st.sampled_from([EN, IT]), st.booleans())
def test_any_text_gets_a_verdict_with_marks_inside_it(text, tongue, complete):
    for ours, theirs in ((text, STORM), (STORM, text), (f"{text} x.", text)):
        verdict = check(ours, theirs, tongue, complete=complete)
        assert verdict.status == "verified" or verdict.reasons
        assert all(0 <= start <= end <= len(ours) for start, end in verdict.marks)


def test_a_translation_is_doubtful_at_best():
    source = "Il 14 marzo 1871 la tempesta ruppe il molo e 11 marinai annegarono."
    assert status(STORM, source) == "doubtful"
    assert status(STORM.replace("11", "12"), source) == "wrong"


def test_a_name_that_lost_its_capital_is_not_verified():
    assert status("It was closed by the quennell.", "It was closed by Quennell.") != "verified"
