import pytest
from pipeline import chunk, materials, prose


def test_a_man_with_a_rare_name_is_not_taken_for_the_she_after_him():
    found = materials("Ann Lee came in 1950. Elwood Penrice taught her. She drove a crane in 1961.")
    assert {a.name: a.attributes["sex"] for a in found.actors}["Elwood Penrice"] == "m"
    assert "Penrice drove" not in prose(found)


def test_a_place_with_no_comma_and_a_surname_first_leave_one_person():
    files = {
        "cronaca.txt": "Nel 1990 morì nella sua casa di Valdirosa Oreste Bellandi.",
        "registro.txt": "Nel 1950 fu assunto Bellandi Oreste.",
    }
    assert [actor.name for actor in materials(files, "it").actors] == ["Oreste Bellandi"]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        (
            "# Farewell to Orde & Penrice\n\nOrde & Penrice shut in 2003. The roof leaked.",
            "Orde & Penrice",
        ),
        (
            "# Kelby Green Baths: a history\n\nThe baths opened in 1934. A tower fell.",
            "Kelby Green Baths",
        ),
    ],
)
def test_the_subject_is_what_a_headline_names_and_the_story_opens_with(text, subject):
    assert materials(text).identity.subject.name == subject


def test_a_month_over_a_story_of_earlier_years_is_when_it_was_written():
    text = "Wool Trader, November 2003\n\nThe firm began in 1889.\n\nThe mill shut last month."
    assert chunk(materials(text), "shut").time == "2003-10"


def test_a_reports_own_day_is_not_told_as_that_of_what_it_found():
    text = "# Site visit, 11 October 2024\n\n- The hoist was carrying 240 kg when it fell."
    assert "On 11 October 2024, the hoist" not in (told := prose(materials(text)))
    assert "240 kg" in told


def test_the_footer_of_a_register_is_set_aside():
    rows = "year,entry\n1892,Mill founded\n1907,Mill moved\n1921,Mill sold\n,Keep this sheet dry\n"
    found = materials({"register.csv": rows})
    assert "sheet" not in prose(found) and found.set_aside[-1].reason == "boilerplate"


def test_nobody_is_made_the_subject_of_what_a_time_was():
    text = "Nel 1971 Oreste Bellandi partì. Fu il periodo più bello della sua vita."
    assert "Bellandi" not in chunk(materials(text, "it"), "periodo").statement


def test_a_life_is_not_given_to_the_man_whom_its_subject_married():
    life = "## Ricordo di Nives Trevisan\n\nNives morì nel 2015. Era nata nel 1924. "
    life += "Nel 1953 sposò Oreste Bellandi. Cantò nel coro. Andò in pensione nel 1984."
    found = materials({"ricordo.md": life, "atti.txt": "La sig.ra Trevisan partì nel 1961."}, "it")
    assert found.identity.subject.name == "Nives Trevisan"
    assert "Bellandi" not in chunk(found, "pensione").statement


def test_a_title_and_surname_mean_the_one_whom_that_source_names():
    files = {
        "obituary.md": "# Ann Penrice, pilot\n\nCaptain Penrice died in 2019.",
        "notes.txt": "Ruth Penrice wrote a book in 2020. Ann Penrice retired in 2004.",
    }
    [pilot] = [a for a in materials(files).actors if "Captain Penrice" in a.variants]
    assert pilot.name == "Ann Penrice"


def test_initials_that_spell_a_small_word_still_take_turns():
    talk = "Q: And the fire?\nDA: It began in 1990.\nQ: And then?\nDA: The mill closed in 1991.\n"
    assert "DA:" not in (told := prose(materials(talk))) and "1991" in told


def test_a_forms_first_column_labels_its_rows():
    form = "field,entry\nEducation,Degree in botany\nHolding,Nine acres at Kelby\n"
    assert chunk(materials({"card.csv": form}), "botany").statement.startswith("Education: ")


def test_a_logs_cause_is_not_taken_for_an_order_to_the_reader():
    log = "The line opened at 09:00. It halted at 13:40. A fitter climbed tower 6.\n\n"
    assert "bearing" in prose(materials(log + "Stop caused by a seized bearing there."))


def test_a_short_name_that_either_sex_may_have_gives_none():
    [actor] = materials("In 1990 Jess Penrice found a cave.").actors
    assert "sex" not in actor.attributes


@pytest.mark.parametrize(
    "top", ["Tales of the Quay, recorded 9 May 2001 with Tom Reed", "Elders' evening of 9 May 2001"]
)
def test_last_month_counts_from_the_day_in_a_top_line(top):
    text = f"{top}\n\nThe mill opened in 1950. It burned in 1961. The ruin was sold last month."
    assert chunk(materials(text), "ruin").time == "2001-04"


def test_hours_alone_under_a_date_are_of_that_day():
    text = (
        "Pump house, night shift, 9 May 2001\n\nThe pump stopped at 21:40. "
        "The fitter came at 22:15. The pump restarted at 23:05."
    )
    assert chunk(materials(text), "fitter").time == "2001-05-09T22:15:00"


def test_a_deadline_before_a_future_passive_is_still_to_come():
    text = "Verbale del 24 luglio 2023\n\nEntro settembre saranno montati i lucchetti."
    assert chunk(materials(text, "it"), "lucchetti").time != "2022-09"


def test_an_age_in_words_places_a_deed():
    found = materials(
        "Ann Lee was born in 1900. Ann Lee died in 1980.\n\nAt nineteen she went to sea."
    )
    assert chunk(found, "sea").time == "1919"


def test_the_dash_of_a_dialogue_is_not_told():
    found = materials("– Chi fondò il forno?\n\n– Il forno aprì nel 1950.", "it")
    assert "–" not in chunk(found, "1950").statement


def test_a_life_is_of_the_person_in_its_heading_though_no_sentence_names_her():
    text = (
        "# Ada Quill (1900-1980)\n\nShe was taught by her uncle Clyde. Clyde crashed in 1920. "
        "In 1925 she flew the Channel. She retired in 1960."
    )
    found = materials(text)
    assert found.identity.subject.name == "Ada Quill"
    assert "Clyde" not in chunk(found, "Channel").statement


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ("Trolley ran away", "trolley ran away"),
        ("Raffle raised £40", "raffle raised £40"),
        ("Stage cleared", "stage was cleared"),
    ],
)
def test_only_a_participle_is_made_passive(entry, told):
    assert told in prose(materials({"log.txt": f"2001-05-09 09:00 {entry}\n2001-05-09 10:00 Done"}))


def test_a_guess_in_the_first_person_stays_a_guess():
    chat = "13/07/23, 06:31 - Ada: la vasca si è rotta\n13/07/23, 06:42 - Ugo: mi pare che piova"
    said = chunk(materials({"chat.txt": chat}, "it"), "piov").statement.lower()
    assert "pare" in said and "mi pare" not in said


def test_a_speakers_initials_are_spelt_out_by_a_later_death_notice():
    files = {
        "a.txt": "Q: Where were you born?\nAQ: I was born at Hull in 1900.\nQ: And then?\n"
        "AQ: I left in 1920.",
        "b.txt": "QUILL, Ada\n\nAda died in 1980. She was a nurse.\n\nShe married in 1925.\n\n"
        "She retired in 1960.\n\nShe kept bees.",
    }
    assert "Ada Quill" in chunk(materials(files), "Hull").statement


def test_an_answer_about_a_grandmother_is_not_given_to_the_man_before():
    chat = (
        "02/11/22, 21:07 - Ugo: Vito Neri lavorava nei campi\n02/11/22, 21:12 - Ada: e la nonna?\n"
        "02/11/22, 21:13 - Ugo: faceva la sarta"
    )
    assert "Vito" not in chunk(materials({"chat.txt": chat}, "it"), "sarta").statement


def test_a_weekday_with_its_article_is_a_habit():
    text = (
        "Verbale del 20 maggio 2019\n\nUgo Neri nacque nel 1932. Lui la domenica saliva al monte."
    )
    assert "2019" not in chunk(materials(text, "it"), "monte").statement


def test_a_column_of_no_known_meaning_makes_no_event_of_its_own():
    rows = "year,person,note,seen in\n1888,Ann Lee,Ann was born at Hull,the Bible\n"
    told = prose(materials({"tree.csv": rows}))
    assert "Ann Lee was born" in told and "was listed" not in told
