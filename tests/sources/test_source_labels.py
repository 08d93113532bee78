"""A file's name speaks in the text only if it can name a document or a person."""

import pytest
from pipeline import materials


@pytest.mark.parametrize(
    ("code", "name", "label"),
    [
        ("en", "more.md", "the document more.md"),
        ("en", "steps.txt", "the document steps.txt"),
        ("en", "filter.md", "the document filter.md"),
        ("en", "gazette.txt", "the gazette"),
        ("en", "doctor.txt", "the doctor"),
        ("en", "pepys.txt", "Pepys"),
        ("it", "passi.txt", "il documento passi.txt"),
        ("it", "motore.txt", "il documento motore.txt"),
        ("it", "diario.txt", "il diario"),
    ],
)
def test_the_label_proposed_for_a_file(code, name, label):
    text = {"en": "In 1903 the mill burned.", "it": "Nel 1903 il mulino bruciò."}[code]
    assert materials({name: text}, code).source[name].label == label


@pytest.mark.parametrize(
    ("title", "label"), [("Parish notes", "the parish notes"), ("The fire", "the document more.md")]
)
def test_a_title_that_names_a_kind_of_document_stands_in_for_a_poor_file_name(title, label):
    found = materials({"more.md": f"# {title}\n\nIn 1903 the mill burned."})
    assert found.source["more.md"].label == label


def test_a_second_transcript_is_named_by_its_file():
    cue = "1\n00:00:01,000 --> 00:00:04,000\nThe {} burned in 1903.\n"
    found = materials({"Ann.srt": cue.format("mill"), "Len_2.srt": cue.format("barn")})
    assert [s.label for s in found.identity.sources] == ["the transcript", "the transcript “Len 2”"]
