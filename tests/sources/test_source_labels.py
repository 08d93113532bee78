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
