import pytest
from calamo.core.language.lexicon import language
from calamo.core.language.phrasing import fill
from calamo.core.text import Sentence
from calamo.core.verify.fidelity import retrace
from calamo.core.verify.guard import Licence
from pipeline import materials


@pytest.mark.parametrize(
    ("source", "year", "verified"),
    [
        ("The council met on 4 May 1843.", 1843, True),
        ("The council met on 4 May 1843.", 1844, False),
        ("The council is said to have met on 4 May 1843.", 1843, False),
    ],
)
def test_an_edit_may_restore_the_year_that_the_draft_left_out(source, year, verified):
    found = materials(source)
    plain = Sentence(unit="U", text=source.replace(" 1843", ""), chunks=[found.chunks[0].id])
    edit = Sentence(unit="U", text=f"On 4 May {year} the council met.", chunks=[])
    [traced] = retrace([edit], [plain], language("en"), Licence(), found.chunk)
    assert (traced.verdict == "verified") == verified


def test_a_frame_is_tidied_and_the_words_it_quotes_are_not():
    said = fill("Parole di {chi}: {che}", language("it"), chi="il frate", che="«in su il campo»")
    assert said == "Parole del frate: «in su il campo»"
