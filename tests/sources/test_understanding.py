"""Whole sets of papers, from which one story must come out in order."""

from pathlib import Path

import pytest
from pipeline import chunk, manuscript, materials, prose, two

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"


@pytest.fixture(scope="module")
def hartley():
    papers = sorted((CASES / "planted_en_hartley").iterdir())
    return materials({p.name: p.read_text("utf-8") for p in papers if p.name != "key.yaml"})


def test_a_familys_papers_come_out_as_one_life_in_order(hartley):
    text = prose(hartley)
    turns = ["back-to-back", "grammar school", "left school", "Whit Monday", "Morecambe"]
    turns += ["Standedge", "blackout", "Peel Street", "frostbite", "Ontario", "burglar"]
    turns += ["Empire Medal", "bungalow", "Niagara Falls", "Royal Infirmary", "grandchildren"]
    assert sorted(turns, key=text.index) == turns
    assert "2024" not in text and "1965" not in text
    draft = manuscript(hartley)
    assert draft.text().title == "Elsie Hartley" and draft.report().compliant
    assert draft.text().sections[-1].heading.endswith("Retirement and death")


def test_a_woman_has_the_name_that_fits_the_time(hartley):
    text = prose(hartley)
    assert "Elsie Brook was born" in text and "Mrs Elsie Hartley, who ran" in text


def test_a_family_disputes_a_year_however_it_is_worded(hartley):
    assert {"1953", "1954"} in [{v.value for v in c.values} for c in hartley.conflicts]


def test_a_birth_name_is_kept_and_she_is_that_woman():
    life = "Born Ada Lomax at Kelby in 1904, she was a mender. She married Tom Kerr in 1928."
    text = prose(materials(life + " Mrs Ada Kerr died in 1987."))
    assert "Born Ada Lomax" in text and "“" not in text


def test_two_accounts_may_differ_in_every_sentence():
    told = (
        "On 3 May 1921 a fire broke out at the Harker mill. The fire was {}. Thomas Reed {} the "
        "fire. The mill was {}. The night watchman was {}. Anne Harker was the {} of John Harker. "
        "The fire began in the {}. The lorry was {}."
    )
    found = two(
        told.format("an accident", "survived", "uninsured", "awake", "niece", "office", "blue"),
        told.format(
            "started deliberately", "died in", "insured", "asleep", "daughter", "boiler room", "red"
        ),
    )
    assert [len(conflict.values) for conflict in found.conflicts] == [2] * 7


def test_one_verb_does_not_make_one_event():
    first = "Work on the bridge began in April 1844."
    second = "The mill caught fire in 1847. The fire probably started in the drying loft."
    assert two(first, second).events == []


def test_a_fuller_telling_takes_the_finer_date_of_one_that_adds_nothing_else():
    found = two("Tom Reed died at the inn in 1941.", "Tom Reed died on 11 February 1941.")
    assert prose(found) == "On 11 February 1941 Tom Reed died at the inn."
    assert len(chunk(found, "inn").evidence) == 2


def test_what_came_after_an_event_is_told_after_it():
    first = "The shop opened in 1907. After the fire, Silas Kerr paid for a roof. He was rich."
    text = prose(two(first, "The mayor died in 1909. A fire gutted the premises in 1912."))
    assert text.index("gutted") < text.index("roof") < text.index("rich")


def test_a_writer_may_mend_a_figure():
    found = materials("In 1950 John Webb moved to York. Correction: it was 1952. He kept bees.")
    assert prose(found).startswith("In 1952 John Webb moved") and "1950" not in prose(found)


def test_a_firms_we_is_its_name():
    letter = (
        "Kelby Polymers Ltd\n\n9 December 2022\n\nDear Dr Reed,\n\nKelby Polymers sent the parts "
        "on 5 January 2022. We changed resin in February because our source had shut.\n\n"
        "Yours sincerely,\nAnn Hale\n"
    )
    text = prose(materials({"letter.txt": letter}))
    assert "Kelby Polymers changed resin in February 2022 because its source" in text


def test_each_post_of_a_thread_has_its_writer():
    thread = "Ann wrote:\nI left the mill in 57.\n\nTom wrote:\nI joined the mill in 1961.\n"
    found = materials({"thread.txt": thread})
    assert chunk(found, "left").time == "1957"
    assert chunk(found, "joined").statement == "Tom joined the mill in 1961."


def test_a_register_row_with_a_trade_is_a_sentence():
    rows = 'Date,Entry\n6 September 1924,"Edith Cole married Frank Reed, carter"\n'
    assert "“" not in prose(materials({"register.csv": rows}))


def test_a_paragraph_s_opening_remark_goes_with_the_earlier_years_it_opens():
    text = "Ann Hale retired in 1966.\n\nTroubles were many. In 1954 a flood filled the store."
    told = prose(materials(text))
    assert told.index("Troubles") < told.index("flood") < told.index("retired")


def test_a_day_in_place_of_ieri_takes_its_article():
    text = "6 marzo 1966\n\nDa ieri Anna Rossi è la presidente della latteria."
    assert "Dal 5 marzo 1966" in chunk(materials(text, "it"), "presidente").statement


def test_a_she_after_an_opening_phrase_is_the_person_just_named():
    found = materials(
        "Winifred Hale died on 9 May 2004, aged 82. "
        "Born in 1921, a weaver's daughter, she trained at Kelby."
    )
    assert chunk(found, "died").phrasing.treatment == "statement"
    assert "Winifred Hale trained" in chunk(found, "trained").statement


def test_a_count_from_a_named_event_keeps_its_words():
    text = "Arrivai nel 1980. Tre anni dopo il mio arrivo ho aperto la scuola."
    assert chunk(materials(text, "it"), "scuola").time != "1983"


@pytest.mark.parametrize(
    "idle", ["Readers may send their tributes to the usual address.", "Sorry to be so slow."]
)
def test_an_apology_or_a_word_to_the_readers_is_filler(idle):
    assert idle not in prose(materials(f"The mill burnt in 1802. {idle} It was rebuilt in 1803."))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("it", "Nel 1946 il sarto fondò la banda. Noi lo chiamavamo Baffo."),
        ("it", "Nel 2002 la banda incise un disco. Dentro c'è anche una marcia."),
        ("it", "Nel 1946 il sarto fondò la banda. Dicono che avesse imparato in prigionia."),
        ("en", "The parish put up a bench in 1998. Said it was for the dead."),
        ("en", "[09:10] Gaz: the pump cut out in the night\n[09:12] Gaz: might have been failing"),
    ],
)
def test_a_passage_that_opens_on_nothing_travels_with_the_one_before(code, text):
    first, second = (c for c in materials(text, code).chunks if c.evidence)
    assert second.ties.depends_on == first.id


def test_they_say_is_not_the_writer_speaking():
    text = "Il sarto fondò la banda nel 1946. Dicono che avesse imparato la musica in prigionia."
    assert "Gino" not in chunk(materials(text, "it", author="Gino Tassoni"), "musica").statement


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "The flood of 12 November 1843 destroyed 30 houses in Wrenford.",
            "On 12 November 1843 a flood carried away the wooden bridge at Wrenford.",
        ),
        ("Email was restored at 18:00 on Tuesday.", "Email was restored at 18:00 on Monday."),
    ],
)
def test_a_telling_with_something_of_its_own_is_no_mere_witness(first, second):
    found = materials({"register.txt": first, "gazette.txt": second})
    assert [len(chunk.evidence) for chunk in found.chunks if chunk.evidence] == [1, 1]
