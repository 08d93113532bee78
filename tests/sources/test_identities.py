from calamo.core.language.moment import Moment
from calamo.core.sources.corrections import ReviewMerges
from pipeline import chunk, materials

OBITUARY = (
    "Mrs Ada Kerr died in 1987. Born Ada Lomax in 1904, she was a weaver. "
    "She married Tom Kerr in 1928. In 1966 she won a medal for her roses."
)
MEMORIES = (
    "Mum was born in 1904 and became a weaver. Dad drove a tram. Mum won a medal for roses in 1966."
)
FILES = {"obituary.txt": OBITUARY, "memories.txt": MEMORIES}


def person(found, name):
    [actor] = [a for a in found.actors if name in a.variants]
    return actor


def test_a_woman_is_one_person_and_has_the_name_that_fits_the_time():
    found = materials(OBITUARY)
    ada = person(found, "Ada Lomax")
    assert (ada.name_at(Moment(1920)), ada.name_at(Moment(1950))) == ("Ada Lomax", "Ada Kerr")
    assert "Ada Lomax" in chunk(found, "weaver").statement
    assert [(r.kind, r.actor) for r in ada.relatives] == [("spouse", person(found, "Tom Kerr").id)]


def test_a_wedding_joins_the_names_before_and_after_it():
    found = materials("Mary Cole married John Webb in 1931. In 1950 Mary Webb moved to York.")
    assert person(found, "Mary Cole") is person(found, "Mary Webb")


def test_a_mother_and_daughter_of_one_name_stay_apart():
    found = materials("Mary Cole married John Webb in 1931. Mary Webb visited Mary Cole in 1950.")
    assert person(found, "Mary Cole") is not person(found, "Mary Webb")


def test_mum_is_whom_the_other_sources_tell_the_same_of_and_dad_her_husband():
    found = materials(FILES)
    assert (person(found, "Mum").name, person(found, "Dad").name) == ("Ada Kerr", "Tom Kerr")
    assert found.identity.subject.name == "Ada Kerr"


def test_each_voice_has_a_father_of_its_own():
    found = materials(
        {"a.txt": "My father, Tom Kerr, was a smith. Dad died in 1950.", "b.txt": "Dad kept bees."}
    )
    tom = person(found, "Tom Kerr").id
    assert chunk(found, "died").actors == [tom] != chunk(found, "bees").actors


def test_merges_are_confirmed_or_refused_in_one_correction():
    keys = [merge.key for merge in materials(FILES).unreviewed]
    review = ReviewMerges(same=keys[:-1], different=keys[-1:])
    found = materials(FILES, corrections=[review])
    assert not found.unreviewed and not found.identity.unapplied
    assert (person(found, "Mum").name, person(found, "Dad").name) == ("Ada Kerr", "Dad")


def test_whoever_signs_or_is_interviewed_is_the_speaker():
    found = materials(
        {
            "note.txt": "I left in 1950.\n\nI came back in 1960.\n\nAll the best,\nAnn Hale\n",
            "talk.txt": "Recorded with Tom Reed\n\nQ: When did you start?\nA: I began in 1951.\n\n"
            "Q: And stop?\nA: I retired in 1990.\n",
        }
    )
    voices = [found.actor[chunk(found, words).phrasing.voice].name for words in ("left", "retired")]
    assert voices == ["Ann Hale", "Tom Reed"]


def test_the_subject_may_be_a_thing():
    found = materials(
        {
            "a.txt": "The bridge at Kelby opened in 1900. Ann Hale painted the bridge.",
            "b.txt": "A flood broke the bridge in 1920. Kelby rebuilt the bridge in 1922.",
        }
    )
    assert found.identity.subject.name == "The Kelby bridge"


def test_grandparents_are_known_by_the_line_that_leads_to_them():
    found = materials(
        {
            "register.txt": "Ada Reed, the daughter of Amos Reed, was born in 1904. Amos Reed "
            "married Jane Reed in 1899.",
            "letter.txt": "Dear Tom,\n\nMy mother, Ada Reed, kept a shop. Grandad Reed kept bees. "
            "Grandma sold the honey.\n\nYours,\nAnn Lee",
        }
    )
    assert chunk(found, "honey").statement == "Jane Reed sold the honey."
    assert "Amos Reed" in chunk(found, "bees").statement
