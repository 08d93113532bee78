"""What the rules on hierarchy, support, part length and rubrics do to a plan and its text."""

import pipeline
import pytest
from calamo.core.cartridge.derive import derive
from calamo.core.compose.manuscript import Manuscript
from calamo.core.language.lexicon import language
from calamo.core.plan.changes.editor import Editor
from calamo.core.plan.changes.edits import Drop, MoveChunk, Pin
from calamo.core.plan.changes.omissions import SPARE
from calamo.core.plan.measures.validation import validate
from calamo.core.plan.planner import make_plan
from calamo.core.sources.agent import analyse_sources
from calamo.core.structure import catalogue
from calamo.core.text import as_prose
from pipeline import cartridge, chunk
from standin import scripted
from structure_texts import RUBRICS, conclude, interview_on
from structure_texts import write as save
from test_structures import OUTAGE, TOWN, changed, documents, homes, parts

WITNESSED = {
    "register.txt": "On 3 May 1802 a fire destroyed the mill.",
    "letter.txt": "On 3 May 1802 I saw the fire destroy the mill, and fled.",
}
VALUES = [(a, key) for a in ("T04", "T07") for key in catalogue.catalogue()["axes"][a]["values"]]


def write(files, like="chronicle", edits=(), **sets):
    files = {"report.txt": files} if isinstance(files, str) else files
    structure, style = changed(like, **sets), cartridge("style", "plain")
    found = analyse_sources(documents(files, "en"), derive(structure)).materials()
    editor = Editor(make_plan(found, structure.settings), found)
    editor.do(edits)
    return Manuscript(validate(editor.plan(), found, structure, style), found, style, structure)


def prose(*given, **sets):
    return as_prose(write(*given, **sets).text().sentences)


def sets_of(axis, key):
    return catalogue.trait(axis, key, language("en")).rules[0].sets


@pytest.mark.parametrize(
    ("axis", "key", "like", "text", "moved", "passed"),
    [
        ("T04", "event", "chronicle", "The mill was old. A fire gutted the mill.", "fire", "old"),
        ("T04", "general", "treatise", "The mill at Wrenford burned twice. A mill is a building "
         "that grinds grain.", "grinds", "twice"),
        ("T07", "figures", "chronicle", "In 1802 a fire destroyed the granary. The council met in "
         "the church. The granary held 40 sacks.", "sacks", "council"),
        ("T07", "examples", "chronicle", "The mills burned often. The bridges lasted well. "
         "The mill at Wrenford, for example, burned twice.", "twice", "bridges"),
    ],
)  # fmt: skip
def test_a_rule_moves_what_it_names(axis, key, like, text, moved, passed):
    before, after = (prose(text, like, **sets_of(axis, value)) for value in ("told", key))
    assert before.index(passed) < before.index(moved)
    assert after.index(moved) < after.index(passed)


def test_a_figure_stays_with_what_it_leans_on():
    text = (
        "In 1802 a fire destroyed the granary. The council met. It paid 40 pounds for the granary."
    )
    assert prose(text, support="figures") == prose(text, support="as_told")


@pytest.mark.parametrize(
    ("text", "test"),
    [
        ("A fire gutted the mill. The mill was old.", "lead-first"),
        ("In 1802 a fire destroyed the granary. The granary held 40 sacks.", "support-follows"),
    ],
)
def test_an_edit_against_the_rule_is_marked_until_the_rule_is_changed(text, test):
    def status(**sets):
        [unit] = (unit for unit in write(text).plan.units if unit.kind != "gap")
        swap = MoveChunk(chunk=unit.chunks[1], unit=unit.id, before=unit.chunks[0])
        findings = write(text, edits=[swap], **sets).plan.validation
        return next(finding.status for finding in findings if finding.test == test)

    assert status() == "warning"
    assert status(leads="as_told", support="as_told") == "passed"


def test_a_short_lead_ends_the_first_paragraph_only():
    lead, rest = prose(TOWN, lead_words=12).split("\n\n")
    assert lead.endswith("Four workers were killed.")  # it cannot be told without the fire
    assert f"{lead} {rest}".split() == prose(TOWN).split()


def test_a_quotation_that_only_repeats_is_listed_as_left_out():
    bare = write(WITNESSED, **sets_of("T07", "bare"))
    quoted = chunk(bare.materials, "I saw").id
    assert [(item.chunk, item.reason) for item in bare.report().left_out] == [(quoted, SPARE)]
    assert "I saw" not in as_prose(bare.text().sentences)
    for edit in Pin(chunks=[quoted]), Drop(chunks=[chunk(bare.materials, "a fire").id]):
        assert "I saw" in prose(WITNESSED, edits=[edit], support="bare")


def test_a_quotation_that_adds_something_stays():
    more = WITNESSED | {"letter.txt": "On 3 May 1802 I saw the fire destroy the mill and the barn."}
    assert "barn" in prose(more, support="bare")


@pytest.mark.parametrize(("axis", "key"), VALUES)
@pytest.mark.parametrize("files", [TOWN, OUTAGE, WITNESSED])
def test_every_value_sets_something_and_places_each_chunk_once(axis, key, files):
    assert sets_of(axis, key)
    written = write(files, **sets_of(axis, key))
    assert homes(written) == sorted(written.materials.chunk)
    assert written.report().compliant


@pytest.mark.parametrize("like", ["chronicle", "narrative"])
@pytest.mark.parametrize("words", [40, 120])
def test_parts_are_cut_near_the_length_asked_for(like, words):
    years = "\n\n".join(f"In {1800 + n} the council built {n + 2} houses." for n in range(60))
    lengths = [len(text.split()) for text in parts(write(years, like, part_words=words)).values()]
    assert all(0.6 * words <= length <= 1.5 * words for length in lengths)


def test_a_rubric_is_the_weightiest_statement_of_its_part():
    written = write(TOWN, rubrics=True, part_words=20)
    assert list(parts(written))[-1] == "On 9 June 1808 a flood damaged the bridge and 12 houses."
    assert written.report().compliant


def test_a_rubric_may_quote_and_then_gives_its_year():
    text = (
        "A.D. 902. This year came the host, and slew 300 men, and burned the minster.\n\n"
        "In 903 Elswitha died.\n\nIn 950 the monks built a hall, a mill and a bridge at Wrenford."
        " In 951 they left."
    )
    first = next(iter(parts(write(text, rubrics=True, part_words=17))))
    assert first == "“This year came the host, and slew 300 men, and burned the minster” (902)."


def test_themes_are_cut_and_joined_to_the_length_asked_for():
    honey = "\n\n".join(
        f"Honey from hive {n} is dark and weighs {n + 2} pounds." for n in range(12)
    )
    others = "Wax is soft.\n\nWax is yellow.\n\nPollen is dry.\n\nPollen is sweet."
    found = parts(write(f"{honey}\n\n{others}", "treatise", depth=1, part_words=40))
    assert next(iter(found)) == "1. Honey"
    assert list(found)[-1] == "4. Wax and pollen"
    assert all(len(text.split()) <= 54 for text in found.values())


def test_a_rubric_does_not_outlive_its_chunk():
    flood = chunk(write(TOWN).materials, "flood").id
    written = write(TOWN, edits=[Drop(chunks=[flood])], rubrics=True, part_words=20)
    assert list(parts(written))[-1] == "In 1807 the council paved the bridge."


def test_a_doubtful_statement_is_no_rubric():
    text = "In 1802 a fire perhaps killed 12 workers.\n\nIn 1803 the council paved the bridge."
    assert next(iter(parts(write(text, rubrics=True, part_words=7)))) == "1802"


def test_a_book_with_rubrics_teaches_them_and_its_length(tmp_path):
    settings = conclude(interview_on(save(tmp_path, RUBRICS))).settings
    assert (settings.rubrics, settings.leads) == (True, "event")
    assert settings.part_words and settings.rubric_opening == "How"


MILL = (
    "In 1801 Ada Marsh built a mill at Wrenford, beside the ford. The mill had two wheels. "
    "Its roof was of slate. The yard was paved. The funeral was held eight days after her death. "
    "The lane was muddy. The millers were not paid until 1806. The pond held carp. "
    "On 9 June 1808 a flood destroyed the mill."
)


def test_a_rubric_in_the_books_form_says_what_its_chapter_is_about():
    sets = {"rubrics": True, "rubric_opening": "How", "part_words": 300}
    written = write(MILL, "narrative", **sets)
    [title] = parts(written)
    assert title.endswith(
        "How Ada Marsh built a mill at Wrenford, and how a flood destroyed the mill."
    )
    for words in ("built", "flood"):
        dropped = Drop(chunks=[chunk(written.materials, words).id])
        [title] = parts(write(MILL, "narrative", [dropped], **sets))
        assert words not in title and "How " in title


def test_a_crowded_day_is_cut_to_the_length_under_distinct_headings():
    day = "\n\n".join(
        f"On 3 May 1802 the council sold {n + 2} houses in ward {n}." for n in range(8)
    )
    assert list(parts(write(day, part_words=48))) == ["3 May 1802", "3 May 1802 (2)"]


def test_a_figure_does_not_leave_its_year_for_a_name_that_it_shares():
    text = prose(
        "Olive Pugh was a laundress. Her mother came home in 1912.\n\n"
        "Olive Pugh went to London in 1936. Olive Pugh had ten shillings a week."
    )
    assert text.index("laundress") < text.index("1912") < text.index("1936") < text.index("ten")


@pytest.mark.parametrize(
    ("answer", "used"),
    [("A flood damaged the bridge.", True), ("A fire damaged the bridge.", False)],
)
async def test_the_model_shortens_a_rubric_only_through_the_guard(answer, used):
    draft = write(TOWN, rubrics=True, part_words=20)
    plain = list(parts(draft))[-1]
    await pipeline.written(draft, scripted(answer))
    assert list(parts(draft))[-1] == (answer if used else plain)


def test_a_rubric_names_its_doer_once_and_tells_a_deed():
    notes = MILL.replace("a flood destroyed the mill", "Mrs. Ada Marsh sold the mill")
    sets = {"rubrics": True, "rubric_opening": "How", "part_words": 300}
    [title] = parts(write(f"In 1800 Ada Marsh was there. {notes}", "narrative", **sets))
    assert title.endswith("How Ada Marsh built a mill at Wrenford, and sold the mill.")
