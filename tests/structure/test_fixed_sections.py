"""Learning a text's own fixed sections, and writing with them."""

import pytest
import structure_texts as texts
from calamo.core import yamlfile
from calamo.core.cartridge import library
from calamo.core.cartridge.derive import derive
from calamo.core.compose.manuscript import Manuscript
from calamo.core.ingest import read_document
from calamo.core.plan.measures.validation import validate
from calamo.core.plan.planner import make_plan
from calamo.core.project.checks import Against, Check
from calamo.core.sources.agent import analyse_sources
from calamo.core.sources.materials import Source
from pipeline import cartridge
from structure_texts import conclude, interview_on, write

RECIPES = "\n\n".join(
    f"## {dish}\n\nA plain dish.\n\n### Ingredients\n\n- 3 leeks\n- 500 ml of stock\n\n"
    "### Method\n\n1. Slice the leeks.\n2. Add the stock.\n\n### Storage\n\nIt keeps for a week."
    for dish in ("Leek soup", "Quill pie", "Hotpot")
)
MINUTES = "\n\n".join(
    f"## {day} May 2017\n\n* **Attendees**: Quill, Marsh\n* **Topics**\n    * {texts.TOLD}\n"
    "* **Decisions**\n    * The weir stays.\n"
    for day in (20, 13, 6)
)
VERBALE = "\n\n".join(
    f"## {title}\n\nIl consiglio si è riunito nella sala del comune, come ogni mese."
    for title in ("Presenti", "Discussione", "Delibere")
)
BLANK = "# Post-mortem\n\n## Timeline\n\n## Where we got lucky\n\n## Five whys\n\n## Follow-ups\n"


def learnt(folder, text):
    structure = conclude(interview_on(write(folder, text)))
    assert list(library.problems(structure)) == []
    return structure


def written(folder, structure, **files):
    """Each heading, with the sentences under it."""
    documents = [read_document(write(folder, text, f"{name}.md")) for name, text in files.items()]
    sources = [(d, Source(file=f"{n}.md", label=n)) for d, n in zip(documents, files, strict=True)]
    found = analyse_sources(sources, derive(structure)).materials()
    style = cartridge("style", "plain", structure.identity.language)
    plan = validate(make_plan(found, structure.settings), found, structure, style)
    manuscript = Manuscript(plan, found, style, structure)
    assert manuscript.report().compliant
    return [(s.heading, [line.text for line in s.sentences]) for s in manuscript.text().sections]


def test_a_recipe_book_gives_each_recipe_its_sections(tmp_path):
    scones = "- 250 g flour\n- 50 g butter\n\nRub the butter into the flour. Stir in the egg."
    toast = "Toast is quick.\n\nGrill the bread."
    assert written(tmp_path, learnt(tmp_path, RECIPES), scones=scones, toast=toast) == [
        ("Scones", []),
        ("Ingredients", ["250 g flour.", "50 g butter."]),
        ("Method", ["Rub the butter into the flour.", "Stir in the egg."]),
        ("Storage", ["[For the author: write this section.]"]),
        ("Toast", []),
        ("", ["Toast is quick."]),
        ("Ingredients", ["[For the author: write this section.]"]),
        ("Method", ["Grill the bread."]),
        ("Storage", ["[For the author: write this section.]"]),
    ]


def test_minutes_teach_the_labels_that_each_meeting_has(tmp_path):
    notes = "The tap leaks.\n\nThe committee agreed to fit a meter.\n\nRuth Adler attended."
    assert written(tmp_path, learnt(tmp_path, MINUTES), notes=notes) == [
        ("Attendees", ["Ruth Adler attended."]),
        ("Topics", ["The tap leaks."]),
        ("Decisions", ["The committee agreed to fit a meter."]),
    ]


def test_an_italian_form_teaches_its_sections(tmp_path):
    notes = "Il tetto perde acqua.\n\nIl consiglio ha approvato la spesa."
    found = dict(written(tmp_path, learnt(tmp_path, VERBALE), notes=notes))
    assert found["Delibere"] == ["Il consiglio ha approvato la spesa."]


def test_a_blank_form_teaches_its_headings_and_a_source_heading_fills_one(tmp_path):
    notes = (
        "# Notes\n\n## Where we got lucky\n\nThe shop was shut.\n\n## Pump\n\nThe seal was worn."
    )
    found = dict(written(tmp_path, learnt(tmp_path, BLANK), notes=notes))
    assert list(found) == ["Timeline", "Where we got lucky", "Five whys", "Follow-ups"]
    assert found["Where we got lucky"] == ["The shop was shut."]
    assert found["Five whys"] == ["The seal was worn."]


def test_the_sections_are_tested_and_the_dishes_stay_out(tmp_path):
    saved = yamlfile.dump(learnt(tmp_path, RECIPES))
    against = Against(structure=str(write(tmp_path, saved, "learnt.yaml")))
    verdicts = [Check(write(tmp_path, t), against).review().compliant for t in (RECIPES, MINUTES)]
    assert verdicts == [True, False]
    assert "quill" not in saved.lower()


@pytest.mark.parametrize("name", ["ESSAYS", "ENTRIES", "STORY"])
def test_themes_and_chapters_are_no_fixed_sections(tmp_path, name):
    assert learnt(tmp_path, getattr(texts, name)).settings.sections == {}
