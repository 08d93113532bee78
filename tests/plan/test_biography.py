import pytest
from calamo.core.project.start.brief import read_brief
from pipeline import manuscript, materials

LIFE = {
    "en": """Ann Reed was born in Hull in 1880. She started school in 1886.

Ann Reed worked in a mill in 1898.

Ann Reed married Tom Vale in 1905. Tom Vale was born in York in 1877.

Tom Vale broke his leg in 1907.

Ann Reed opened a shop in 1920.

Ann Reed retired in 1940. She visited Rome in 1946.

Ann Reed died in 1950.
""",
    "it": """Anna Neri nacque a Lodi nel 1880. Nel 1886 Anna Neri entrò a scuola.

Nel 1898 Anna Neri lavorò in una fabbrica.

Anna Neri sposò Ugo Valli nel 1905. Ugo Valli nacque a Como nel 1877.

Nel 1907 Ugo Valli vinse una gara.

Nel 1920 Anna Neri aprì un negozio.

Nel 1946 Anna Neri visitò Roma.

Anna Neri morì nel 1950.
""",
}
FAMILY = """Ann Reed was born in Hull in 1880. Ann Reed opened a shop in 1900.

Ann Reed died in 1950. Her brother Giles Reed paid for the funeral.

Giles Reed sailed to Oslo in 1902. Giles Reed bought a boat in 1903.
"""


def life(text, code="en"):
    return manuscript(materials(text, code), structure="biography")


@pytest.mark.parametrize("code", LIFE)
def test_a_life_is_cut_at_its_own_milestones(code):
    draft = life(LIFE[code], code)
    told = [" ".join(s.text for s in section.sentences) for section in draft.text().sections]
    years = ["1880", "1886", "1898", "1877", "1920", "1946", "1950"]
    assert all(year in part for year, part in zip(years, told, strict=True))
    assert draft.report().compliant


def test_headings_promise_only_what_their_part_tells():
    assert [section.heading for section in life(LIFE["en"]).text().sections] == [
        "Origins", "Childhood", "Early working life", "Marriage", "Working life", "Later life",
        "Death",
    ]  # fmt: skip


def test_a_relative_is_introduced_once_and_the_author_may_keep_the_words():
    draft = life(FAMILY)
    [sentence] = [s for s in draft.text().sentences if "Ann's brother Giles" in s.text]
    assert "Oslo" in sentence.text
    draft.set_own(sentence.unit, "In 1902 Ann's brother Giles Reed sailed to Oslo.")
    assert draft.sentences(sentence.unit)[0].verdict == "verified"
    draft.set_own(sentence.unit, "In 1902 Ann's son Giles Reed sailed to Oslo.")
    assert draft.sentences(sentence.unit)[0].verdict != "verified"


def test_sources_about_nobody_are_cut_by_their_dates():
    assert life("The mill burned in 1802. The bridge fell in 1810.").report().compliant


@pytest.mark.parametrize(
    "brief",
    ["The story of my grandmother's life", "A short biography", "La storia della vita di nonna"],
)
def test_a_brief_that_asks_for_a_life_proposes_it(brief):
    assert read_brief(brief).structure == "biography"


def test_a_denied_wedding_and_a_borrowed_year_make_no_false_heading():
    text = "Ann Reed was born in 1880. Ann Reed worked in a mill.\n\n"
    text += "Ann Reed visited Rome in 1910. "
    sections = life(text + "She never married.\n\nAnn Reed died in 1950.").text().sections
    stages = ["Origins", "Working life", "Death", "Remembered"]
    assert [section.heading for section in sections] == stages
    assert "mill" in sections[1].sentences[0].text


def stages(text, code="en"):
    sections = life(text, code).text().sections
    return {part.heading: " ".join(s.text for s in part.sentences) for part in sections}


def test_only_the_death_and_its_mourning_are_told_under_death():
    told = stages(
        "Ann Reed was born in 1880. Ann Reed opened a shop in 1910. The ashes were scattered at "
        "sea.\n\nAnn Reed died in 1950. Ann Reed bred canaries. Ann Reed bought a van in 1930."
    )
    assert told["Death"].index("died") < told["Death"].index("ashes")
    assert "canaries" in told["Remembered"] and "van" in told["Working life"]


def test_what_is_dated_after_a_death_is_no_memory_of_the_dead():
    told = stages(FAMILY + "\nThe council pulled down the shop in 1974.")
    assert "pulled down" in told["Afterwards"] and "Remembered" not in told


def test_an_undated_birth_and_a_death_in_gentler_words_have_their_chapters():
    told = stages(
        "Nel 1920 Anna Neri aprì un negozio. Anna Neri nacque in una cascina.\n\n"
        "Anna Neri si è spenta nel 1950.",
        "it",
    )
    assert "cascina" in told["Le origini"] and "spenta" in told["La morte"]


def test_the_funeral_of_a_relative_ends_no_life_and_the_living_are_not_remembered():
    told = stages(
        "Ann Reed is fond of chess.\n\nAnn Reed was born in 1950. Giles Reed died in 1980. The "
        "funeral was held in Hull. Ann Reed opened a shop in 1984."
    )
    assert not {"Death", "Remembered"} & told.keys()
