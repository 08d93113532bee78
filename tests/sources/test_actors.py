from pipeline import chunk, materials


def people(text, code="en"):
    return {a.name: set(a.variants) for a in materials(text, code).actors if a.type == "person"}


def test_titles_initials_and_nicknames_are_one_person():
    found = people(
        "Captain William Hale sailed in 1802. Capt. Hale returned in 1803. "
        "W. Hale married in 1804. Uncle Bill died in 1805."
    )
    assert list(found) == ["William Hale"]
    assert {"Capt. Hale", "W. Hale", "Uncle Bill"} <= found["William Hale"]


def test_two_people_with_one_surname_stay_apart():
    found = people("Ann Hale married Thomas Hale in 1802. Mrs Hale kept the shop. Mr Hale died.")
    assert "Mrs Hale" in found["Ann Hale"] and "Mr Hale" in found["Thomas Hale"]


def test_a_surname_that_fits_two_people_is_given_to_neither():
    found = materials("John Hale met Thomas Hale in 1802. In 1803 Hale sold the mill.")
    assert not any("Hale" in a.variants for a in found.actors if " " in a.name)
    assert any("more than one" in reason for c in found.chunks for reason in c.caveats.review)


def test_places_and_ships_are_not_people():
    assert people("The schooner Alcyone sank at Saltmere near Kelby Bridge in 1871.") == {}


def test_a_body_goes_by_its_head_word():
    [board] = materials("The Harbour Board met in 1871. In 1872 the Board resigned.").actors
    assert (board.name, board.type) == ("Harbour Board", "institution")


def test_italian_titles_and_particles():
    found = people("Nel 1301 monna Lapa degli Orsi donò un campo. Nel 1302 morì donna Lapa.", "it")
    assert list(found) == ["Lapa degli Orsi"]


def test_a_plural_title_is_in_neither_name():
    found = materials("In 1871 Captains Edmund Rourke and William Hale saved the crew.")
    assert {actor.name for actor in found.actors} == {"Edmund Rourke", "William Hale"}


def test_a_place_named_after_a_person_keeps_its_capital():
    found = materials("Port Arthur fell in 1905.")
    assert found.chunks[0].phrasing.parts[0].text.startswith("Port Arthur")


def test_a_surname_means_the_one_bearer_that_its_source_names():
    found = materials(
        {
            "obituary.txt": "Arthur Penn was born in 1899. In 1931 Penn opened a bakery.",
            "letter.txt": "Frank Penn sailed in 1952.",
        }
    )
    assert [actor.name for actor in found.actors] == ["Arthur Penn", "Frank Penn"]
    assert chunk(found, "bakery").actors == [found.actors[0].id]


def test_a_surname_that_is_also_a_word_may_open_a_sentence():
    found = people("The sluice was built by Josiah Pell in 1766. Pell died in 1791.")
    assert found == {"Josiah Pell": {"Josiah Pell", "Pell"}}


def test_a_word_of_kinship_is_no_part_of_a_name():
    assert people("In 1956 he met his wife Joan.") == {"Joan": {"Joan"}}


def test_an_order_and_a_firm_are_no_people():
    assert people("Press START twice. Harlow Ferries has run the crossing since 1961.") == {}


def test_a_blank_author_is_nobody():
    assert not materials("The mill burnt down in 1850.", author=" ").actors


def test_particles_and_a_name_like_a_month_stay_in_one_name():
    text = "Hendrik van der Merwe came in 1950. It was signed by Jan Pickersgill. "
    found = materials(text + "She phoned Dr. van der Merwe.")
    assert [actor.name for actor in found.actors] == ["Hendrik van der Merwe", "Jan Pickersgill"]


def test_a_name_that_is_spelt_like_a_particle_is_a_name():
    assert list(people("In 1802 Mr Van sold the mill.")) == ["Mr Van"]
