"""A file's name speaks in the text only if it can name a document or a person."""

import pytest
from pipeline import materials


@pytest.mark.parametrize(
    ("code", "name", "label"),
    [
        ("en", "more.md", "the document more.md"),
        ("en", "plaque.txt", "the plaque"),
        ("en", "mill.md", "the mill account"),
        ("en", "gazette.txt", "the gazette"),
        ("en", "doctor.txt", "the doctor"),
        ("en", "pepys.txt", "Pepys"),
        ("en", "baker.txt", "Baker"),
        ("en", "museum_panel.md", "the museum panel"),
        ("en", "old_mill.md", "the old mill account"),
        ("it", "pannello.txt", "il pannello"),
        ("it", "mulino.txt", "il testo “mulino”"),
        ("it", "diario.txt", "il diario"),
    ],
)
def test_the_label_proposed_for_a_file(code, name, label):
    text = {"en": "In 1903 the mill burned.", "it": "Nel 1903 il mulino bruciò."}[code]
    assert materials({name: text}, code).source[name].label == label


@pytest.mark.parametrize(
    ("title", "label"),
    [("Parish notes", "the parish notes"), ("The fire", "the document “The fire”")],
)
def test_a_title_that_names_a_kind_of_document_stands_in_for_a_poor_file_name(title, label):
    found = materials({"more.md": f"# {title}\n\nIn 1903 the mill burned."})
    assert found.source["more.md"].label == label


def test_a_second_transcript_is_named_by_its_file():
    cue = "1\n00:00:01,000 --> 00:00:04,000\nThe {} burned in 1903.\n"
    found = materials({"Ann.srt": cue.format("mill"), "Len_2.srt": cue.format("barn")})
    assert [s.label for s in found.identity.sources] == ["the transcript", "the transcript “Len 2”"]


STORY = "In 1903 the mill burned. I saw it from the bridge.\n\nIt was rebuilt in 1905.\n"


@pytest.mark.parametrize(
    ("top", "label", "date"),
    [
        ("# Mill lost\n\n*Millers' Monthly, June 1905*", "the Millers' Monthly", "1905-06"),
        ("THE KELBY COURIER, 3 June 1905", "the Kelby Courier", "1905-06-03"),
        ("# Mill lost\n\nKelby Bridge, 3 June 1905", "the article", "1905-06-03"),
    ],
)
def test_a_paper_is_cited_by_its_masthead_and_a_place_is_no_paper(top, label, date):
    source = materials({"article.md": f"{top}\n\n{STORY}"}).source["article.md"]
    assert (source.label, source.date) == (label, date)


@pytest.mark.parametrize(
    ("code", "name", "label"),
    [("en", "zorka_diary.txt", "the diary"), ("it", "verbale_proloco.txt", "il verbale")],
)
def test_a_tag_in_a_files_name_is_not_cited(code, name, label):
    text = {"en": "In 1903 the mill burned.", "it": "Nel 1903 il mulino bruciò."}[code]
    assert materials({name: text}, code).source[name].label == label


@pytest.mark.parametrize(("top", "label"), [("From Tom Hale\n\n", "Tom Hale"), ("", "the letter")])
def test_dad_is_no_name_to_cite(top, label):
    found = materials({"letter.txt": f"{top}Dear Ann,\n\n{STORY}\nWith love,\nDad\n"})
    assert found.source["letter.txt"].label == label
