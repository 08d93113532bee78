"""Where a change is not sure to be grammatical and true, the source's words stay as they are."""

import pytest
from calamo.core.language.analysis import analyse
from calamo.core.language.lexicon import language
from calamo.core.language.person import persons
from calamo.core.sources.statements.terse_lines import in_the_past
from pipeline import chunk, materials


@pytest.mark.parametrize(
    "said",
    [
        "Nel 1950 ci hanno messe in collegio.",
        "Nel 1950 il medico venne ad abitare da noi.",
        "Nel 1950 ho perso il posto e nessuno mi ha aiutato.",
        "Nel 1950 ho aperto un negozio e ancora ci dormo.",
        "Nel 1950 ho chiamato io il medico.",
        "Nel 1950 il nonno non l'ho visto.",
        "Nel 1950 il medico l'ho chiamato io.",
        "Nel 1950 ti ho scritto due volte.",
    ],
)
def test_a_note_is_wholly_in_one_person(said):
    found = chunk(materials(said, "it", author="Anna Neri", label="Anna Neri"), "1950")
    assert found.phrasing.treatment == "quotation"
    assert found.phrasing.note == f"Secondo Anna Neri, n{said[1:]}"


def test_the_grandmother_of_an_unknown_reader_stays_theirs():
    found = materials("Your grandmother kept a shop in 1950.", author="Ann Lee", label="Ann Lee")
    assert "your grandmother" in chunk(found, "shop").phrasing.note


def test_a_speakers_role_is_no_name():
    talk = "Reporter: What happened?\nResident: I left in 1950.\nReporter: Why?\nResident: Floods."
    assert chunk(materials(talk), "left").phrasing.treatment == "quotation"


def test_a_message_is_shifted_only_if_the_ending_bears_out_the_tagger():
    def shifted(text):
        edits = in_the_past(analyse(text, language("it")), reported=True)
        return edits and [edit.text for edit in edits]

    assert shifted("dicono che l'assicurazione sia scaduta") == ["dicevano"]
    assert shifted("in più diamo un buono da 10 euro") is None


@pytest.mark.parametrize(
    "sentence", ["Fu il parroco ad avvertirla.", "Bastava che suonasse.", "Aspetta un momento."]
)
def test_no_subject_is_supplied_to_a_verb_that_may_have_another(sentence):
    found = materials(f"Anna Neri nacque nel 1900. {sentence}", "it")
    assert "Neri" not in chunk(found, sentence.split()[-1].rstrip(".")).statement


def test_her_before_what_may_be_a_verb_gets_no_name():
    found = materials("Ann Lee joined in 1950. The foreman made her change in a shed.")
    assert "made her change" in chunk(found, "shed").statement


def test_an_unlisted_italian_name_shows_its_sex_by_its_ending():
    found = materials("Nel 1950 Clotilda Zanforti sposò Learco Bisoni.", "it")
    sexes = {actor.name: actor.attributes.get("gender") for actor in found.actors}
    assert sexes == {"Clotilda Zanforti": "f", "Learco Bisoni": "m"}


def test_an_adverb_that_opens_a_sentence_is_no_name():
    assert not materials("Adesso la sala è chiusa. Adesso il tetto perde.", "it").actors


def test_a_present_feeling_is_not_moved_into_the_past():
    found = materials("Ada Lee died in 1950. I miss her every day.", author="Ann Lee")
    assert chunk(found, "every day").phrasing.treatment == "quotation"


def test_a_verb_that_brings_in_a_quotation_is_no_order():
    sentence = analyse("Nino annota: «Piove».", language("it"))
    assert not persons(sentence.tokens, sentence)


def test_a_short_name_in_capitals_is_not_taken_for_initials():
    talk = "Q: Where were you born?\nANN: I was born at Hull in 1900.\nQ: And then?\nANN: I left."
    assert chunk(materials(talk), "Hull").statement.startswith("Ann was born")
