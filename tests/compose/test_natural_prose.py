"""Reports, minutes and memoirs as people write them: no sentence may mislead where it lands."""

import re

import pytest
from calamo.core.compose.titles import as_a_heading
from calamo.core.language.lexicon import language
from pipeline import chunk, manuscript, materials, prose, two


def told(text, code="en", **described):
    return prose(materials(text, code, **{"author": "Ruth Penn"} | described))


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        ("en", "In 1990 Tom Hale accused the firm.", "The firm denied this in 1985."),
        ("en", "In 1990 the home was sold.", "Since then three managers have left, one in 1995."),
        ("en", "In 1990 Ann Lee went to Leeds.", "It was there that the firm began in 1950."),
        ("en", "In 1990 Tom Hale spoke.", "He added that the roof had leaked in 1970."),
        ("it", "Nel 1990 Lucia si ammalò.", "Il medico l'ha visitata nel 1995."),
        ("it", "Nel 1990 il Comune accusò la ditta.", "La ditta, però, fallì nel 1995."),
    ],
)
def test_a_sentence_stays_with_the_one_it_refers_to(code, first, second):
    other = {"en": "A mill burned in 1992.", "it": "Un mulino bruciò nel 1992."}[code]
    text = told(f"{first} {second}\n\n{other}", code)
    assert text.index("1990") < text.index(second[-5:-1]) < text.index("1992")


def test_a_quoted_he_follows_the_man_it_means():
    text = told("In 1990 Tom Hale arrived. He sold you a cart in 1995.\n\nA mill burned in 1992.")
    assert text.index("Tom Hale") < text.index("“He sold you") < text.index("1992")


def test_a_list_is_told_with_the_sentence_that_it_finishes():
    text = told(
        "The home was inspected in 2022. The provider must:\n\n"
        "1. repair the doors by 30 September 2022;\n2. review the rota\n3. send a plan.\n"
    )
    assert "must: repair the doors by 30 September 2022; review the rota; send a plan." in text


def test_a_list_of_dated_entries_is_no_sentence():
    found = materials(
        "These were the events:\n\n- 3 May 1990: mill sold\n- 4 May 1991: mill shut\n"
    )
    assert chunk(found, "mill shut").ties.depends_on is None


def test_speech_that_goes_on_after_its_tag_is_not_given_to_the_reporter():
    text = told('Ann Lee fell in 2019. "Nobody warned us," she said. "It was a disgrace."')
    assert "“Nobody warned us,” she said. “It was a disgrace.”" in text


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("en", "Clara Dunn was the meanest woman in Yorkshire."),
        ("en", "Surely it is time the ship was retired."),
        ("it", "Il parroco era un uomo insopportabile."),
    ],
)
def test_praise_or_blame_is_the_writers_own(code, verdict):
    assert "report" in told(verdict, code).lower()


@pytest.mark.parametrize(
    "words", ["Tom Hale said that the plan was absurd.", "The harvest of 1921 was the worst."]
)
def test_a_reported_or_dated_verdict_is_not(words):
    assert "report" not in told(words)


def test_a_forecast_is_credited_once():
    text = told("The pier will be closed for weeks. Ferries will use the slip.", date="3 May 2019")
    assert text.count("the report") == 1


def test_a_past_weekday_is_dated_though_the_sentence_looks_ahead():
    text = told("The landlord rang on Friday to say that the unit will be late.", date="6 May 2024")
    assert "rang on 3 May 2024" in text


def test_the_day_of_a_heading_is_not_said_twice():
    text = told("# 15 October 2007\n\nThe first jet, built by Hale, came on 15 October to Leeds.")
    assert text.count("15 October") == 1


def test_a_doubtful_source_gets_one_warning_for_a_run_of_sentences():
    text = told("The mill burned in 1850. The miller fled. The roof fell.", reliability="low")
    assert text.count("believed") + text.count("word of") == 1


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "After some talk it was resolved, by three votes to one, to mend the roof."),
        ("en", "Here and there lay the ruins of a house."),
        ("it", "Nel 2021 cadde una frana. Non ci sono vittime."),
        ("it", "Elena Rota ha spiegato che il Comune aveva chiesto già nel 2020 i fondi."),
    ],
)
def test_plain_words_are_not_quoted(code, words):
    assert not {"“", "«"} & set(told(words, code))


def test_a_row_does_not_repeat_its_time():
    found = materials("The relay failed on 3 May 2024. Roy Hale changed the password at 11:40.")
    sentences = manuscript(found, structure="incident-report").text().sentences
    [row] = [s for s in sentences if s.form == "table" and "password" in s.text]
    assert "11:40" in row.cells[0] and "11:40" not in row.text
    assert "at 11:40" in prose(found)


def test_a_familys_history_bears_its_name():
    text = "Evan Pugh died in 1942. Ivor Pugh died in 1944. Olive Pugh died in 2001."
    assert manuscript(materials(text)).text().title == "The Pugh family, 1942–2001"


def test_today_is_not_the_last_day_that_a_history_named():
    text = told("Fire took the boathouse on 2 August 1996. Today the club has 240 members.")
    assert "“Today the club has 240 members.”" in text


def test_a_winter_is_not_given_a_second_year():
    assert "winter of 1963 a man" in told("In the winter of 1963 a man froze to death.")


def test_a_supplied_title_has_its_article():
    found = materials("Il signor Neri arrivò nel 1990. Comprò una casa nel 1995.", "it")
    assert chunk(found, "Comprò").statement.startswith("Il signor Neri comprò")


@pytest.mark.parametrize(
    "aside", ["The matron had served in France in 1917.", "The ward (built in May 1917) was full."]
)
def test_a_glance_back_stays_in_its_scene(aside):
    text = told(f"In 1946 Ann Lee became a nurse. {aside}")
    assert text.index("1946") < text.index("1917")


def test_years_are_counted_from_the_end_of_a_wait():
    text = told(
        "Tom Hale married on 2 April 1951. The family stayed away until Susan was born in 1953."
        "\n\nTwo years later the garage failed."
    )
    assert "In 1955 the garage failed" in text


def test_an_unspoken_speaker_is_not_the_subject_of_what_is_said():
    found = materials(
        "Elena Rota ha firmato un'ordinanza. Ha spiegato che il Comune aveva chiesto i fondi.", "it"
    )
    assert chunk(found, "spiegato").ties.depends_on == chunk(found, "firmato").id


def test_a_source_does_not_go_on_with_what_it_said_earlier():
    text = told("We sold the mill in 1995.\n\nWe bought the mill in 1994.")
    assert not re.search("goes on|continues|adds", text)


def test_a_plan_stays_with_the_decision():
    found = materials(
        "The council chose a roofer. Work should begin on 17 April.", date="7 March 2023"
    )
    assert chunk(found, "Work").ties.depends_on and "2022" not in prose(found)


def test_a_date_after_what_had_happened_is_the_sentences_own():
    found = materials(
        "The war began in 1305. As the siege had emptied the chest, in 1308 taxes rose."
    )
    assert not chunk(found, "taxes").ties.depends_on


def test_a_run_of_notes_is_introduced_once():
    text = told("# 18 October 2017\n\n- Note taker: Joe\n- Attendees\n- Thread on selection\n")
    assert text.count("“") == 3 and text.count("report") == 1


def test_what_was_just_told_is_not_named_in_full_again():
    text = told(
        "On 3 May 1850 a flood took the bridge. The flood of 3 May 1850 ruined the crops. "
        "In 1851 Tom Hale sued the Ledbury Wool Company. In 1852 the Ledbury Wool Company paid."
    )
    assert "he flood ruined" in text and "the company paid" in text


def test_a_reply_in_a_chat_comes_with_its_question():
    text = told(
        "[2026-03-12 14:14] Ann Lee: orders are failing\n"
        "[2026-03-12 14:15] Tom Hale: could be the bank again?\n"
        "[2026-03-12 14:19] Ann Lee: no, their page is green\n"
    )
    assert "“could be the bank again?”: “no, their page is green”" in text


def test_a_letterhead_is_not_told():
    text = told(
        "14 Beech Road, Whitby\n3rd March 1987\n\nDear Susan,\n\n"
        "The mill closed in 1931.\n\nYour loving aunt,\nPeggy\n"
    )
    assert "Beech" not in text


def test_they_took_refuge_is_not_the_writer():
    text = told("Nel 1966 trenta famiglie si sono rifugiate in chiesa.", "it")
    assert "trenta famiglie si sono rifugiate" in text and "Penn" not in text


def test_an_italian_hour_has_its_article():
    first = "Il 4 novembre 1966 l'argine cedette presso il mulino alle cinque del mattino."
    second = "Il 4 novembre 1966 l'argine cedette alle sette del mattino."
    assert "come ora le sette" in prose(two(first, second, "it"))


def test_a_file_from_someone_is_cited_by_that_name():
    assert materials({"from_marco.txt": "The tap leaks."}).identity.sources[0].label == "Marco"


def test_headings_get_a_capital_unless_they_open_with_a_name():
    headings = [as_a_heading(words, language("en")) for words in ("opening up", "kubectl tips")]
    assert headings == ["Opening up", "kubectl tips"]


def test_a_version_that_agrees_with_the_first_is_not_set_against_it():
    files = {
        "letter.txt": "The weaver Tom Hale was born in Kelby in 1898.",
        "notice.txt": "Tom Hale was born at his father's farm in 1899.",
        "register.txt": "Tom Hale was born on 4 February 1898, the last of the family.",
    }
    told = prose(materials(files))
    assert "1899" in told and not re.search(r"(?i)(however|but)[^.]*4 February", told)


def test_a_version_that_agrees_is_not_told_after_but():
    files = {
        "register.txt": "Alas, the earthquake shook the city at 5:12 am on 18 April 1906!",
        "gazette.txt": "The earthquake shook the city at 5:45 am on 18 April 1906.",
        "survey.txt": "The earthquake shook the city at 5:12 am on 18 April 1906.",
    }
    [conflict] = materials(files).conflicts
    assert [version.value for version in conflict.values] == ["05:12", "05:45", "05:12"]


def test_a_span_counted_from_a_noun_stays_as_written():
    source = "La latteria fu fondata nel 1921. La sede fu aperta due anni dopo la fondazione."
    assert "due anni dopo la fondazione" in prose(materials(source, "it"))
