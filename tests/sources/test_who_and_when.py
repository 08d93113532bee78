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
