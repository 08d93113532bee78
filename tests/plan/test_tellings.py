"""What two sources say of one matter stands together, and takes along what belongs to it."""

from pipeline import chunk, plan, two


def order(found, *words):
    told = [name for unit in plan(found).in_order for name in unit.chunks]
    return sorted(words, key=lambda some: told.index(chunk(found, some).id))


def test_an_undated_remark_goes_beside_the_likest_thing_in_another_source():
    found = two(
        "The chapel was built in 1850. In 1901 a gale damaged the organ. The school shut in 1950.",
        "The village had two inns. A carrier called twice a week.\n\nThe organ had ivory keys.",
    )
    assert order(found, "school", "ivory", "gale") == ["gale", "ivory", "school"]


def test_a_lead_in_stays_before_a_telling_that_goes_to_its_event():
    found = two(
        "On 8 June 1901 Joe Pell married Ann Dunn at Kelby. In 1905 Joe Pell opened a shop.",
        "Joe Pell grew up on a barge. Joe Pell married Ann Dunn in 1901 in a borrowed suit.",
    )
    assert order(found, "suit", "Kelby", "barge")[0] == "barge"


def test_what_happens_again_years_later_is_another_event():
    found = two("In 1954 the stream flooded the store.", "In 1959 the stream flooded it again.")
    assert not found.conflicts and not found.events


def test_a_witness_who_only_rounds_the_figure_is_cited_and_not_repeated():
    found = two(
        "In 2019 Ann Dunn scrapped 1,480 cartons.", "Roughly 1,500 cartons were binned in 2019."
    )
    assert chunk(found, "1,480") is chunk(found, "1,500")
    assert "1,480" in chunk(found, "1,500").statement


def test_a_dispute_with_no_date_follows_the_event_that_its_source_went_on_from():
    found = two(
        "Joe Pell came to Kelby in 1898. In 1930 Joe Pell retired.\n\nJoe Pell had six children.",
        "In 1901 Joe Pell married Ann Dunn. Joe Pell had seven children.",
    )
    assert order(found, "six", "seven", "married", "retired")[::3] == ["married", "retired"]


def test_general_remarks_on_the_subject_come_together_at_the_end():
    found = two(
        "Joe Pell was born in 1870. In 1905 Joe Pell opened a shop. Joe Pell never sought office.",
        "Joe Pell married in 1901. Joe Pell wore a cap every day. Joe Pell died in 1931.",
    )
    last = plan(found).in_order[-1]
    assert last.chunks == [chunk(found, "office").id, chunk(found, "cap").id] and not last.time


def test_a_shared_number_does_not_draw_a_note_out_of_its_story():
    found = two(
        "In 1941 a train hit the cart. The driver was carrying seven crates of eggs to market.",
        "In 1987 the school closed with seven pupils. In 1960 the inn was sold.",
    )
    assert order(found, "crates", "inn", "train") == ["train", "crates", "inn"]
