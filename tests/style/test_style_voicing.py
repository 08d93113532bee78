"""A style's voice is kept up through a paragraph, with the model or without, and stays true."""

import pytest
from calamo.core.compose.diction import recalled
from calamo.core.language.lexicon import language
from calamo.core.text import as_prose
from pipeline import manuscript, materials, prose, written
from standin import scripted

FLOOD = "On 22 March 1802 a flood broke the mill. On 9 June 1802 the masons repaired the mill."


@pytest.mark.parametrize(
    ("style", "date"),
    [
        ("civic-chronicle", "year of Christ 1802, on the 22nd day of March"),
        ("technical", "1802-03-22"),
        ("plain", "22 March 1802"),
    ],
)
async def test_a_model_that_writes_plainly_is_given_the_styles_dates(style, date):
    told = "On 22 March 1802 the mill was broken by a flood."
    draft = manuscript(materials("On 22 March 1802 a flood broke the mill."), style)
    await written(draft, scripted(told))
    [sentence] = [s for s in draft.text().sentences if not s.formula]
    assert date in sentence.text and (sentence.origin, sentence.verdict) == ("model", "verified")


def test_the_grandest_date_comes_once_in_a_paragraph():
    text = prose(materials(FLOOD), style="civic-chronicle")
    assert text.count("year of Christ") == 1 and "the said mill" in text


@pytest.mark.parametrize(
    ("code", "the", "before", "text", "expected"),
    [
        ("en", "the said", "A mill stood there.", "Ida sold the mill.", "Ida sold the said mill."),
        ("en", "the said", "A barn stood there.", "Ida sold the mill.", None),
        ("en", "the said", "A mill stood there.", "Ida sold the mill of the abbey.", None),
        ("en", "the", "A mill stood there.", "Ida sold the mill.", None),
        ("it", "il detto", "Fece una diga.", "Ida tornò alla diga.", "Ida tornò alla detta diga."),
        ("it", "il detto", "Vennero due frati.", "I frati risero.", "I detti frati risero."),
    ],
)
def test_only_a_thing_already_met_is_called_the_said(code, the, before, text, expected):
    assert recalled(text, before, the, language(code)) == (expected or text)


async def test_nothing_is_run_on_after_a_doubt_or_in_the_authors_words():
    notes = "It is said that the miller drank. The wheel broke. The race froze."
    draft = manuscript(materials(notes), "civic-chronicle")
    await written(draft, scripted(notes))
    sentences = draft.text().sentences
    assert any("miller drank." in s.text for s in sentences)
    assert any("wheel broke; " in s.text and len(s.chunks) == 2 for s in sentences)
    draft.set_own(unit := sentences[0].unit, own := "The wheel broke down. The race froze over.")
    assert as_prose(draft.sentences(unit)) == own


async def test_a_year_is_not_given_twice_running():
    notes = "On 14 May 1931 the miller died. On 17 May 1931 the mill was sold."
    draft = manuscript(materials(notes), "civic-chronicle")
    await written(draft, scripted(notes))
    assert as_prose(draft.text().sentences).count("1931") == 1
