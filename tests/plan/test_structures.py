"""What each mechanism does to a plan and its text. Rules choose them; no name does."""

import json
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pypandoc
import pytest
from calamo.core.cartridge import library
from calamo.core.cartridge.derive import derive
from calamo.core.compose.manuscript import Manuscript
from calamo.core.ingest import read_document
from calamo.core.language.lexicon import language
from calamo.core.plan.measures.validation import validate
from calamo.core.plan.planner import make_plan
from calamo.core.project.checks import Against, Check
from calamo.core.project.export.documents import to_document
from calamo.core.project.export.page import to_page
from calamo.core.project.layout import DocumentLayout, body_of
from calamo.core.project.markdown import to_markdown
from calamo.core.sources.agent import analyse_sources
from calamo.core.sources.corrections import SettleConflict
from calamo.core.sources.materials import Materials
from calamo.core.sources.segments.profile import propose
from calamo.core.text import as_prose
from calamo.tui.draft import Draft, DraftLine, DraftSection
from calamo.tui.screens.text.layout import Layout
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import cartridge

NAMES = library.names("structure", "en")
NOTES = Path(__file__).parents[2] / "benchmarks" / "notes"
TOWN = {
    "register.txt": "On 3 May 1802 a fire destroyed the mill at Wrenford. Four workers were "
    "killed.\n\nIn 1803 Ada Marsh rebuilt the mill in stone. The mill is 40 feet high.\n\n"
    "In 1807 the council paved the bridge. Ada Marsh died in 1809.",
    "gazette.txt": "On 9 June 1808 a flood damaged the bridge and 12 houses. "
    "In my view the bridge was a mistake.\n\nIn 1803 Tom Reed opened a bakery.",
}
PAESE = {
    "registro.txt": "Il 3 maggio 1802 un incendio distrusse il mulino. Nel 1803 Ada Bruni "
    "ricostruì il mulino.\n\nNel 1807 il comune lastricò il ponte.",
    "cronaca.txt": "Il 9 giugno 1808 una piena danneggiò il ponte e 12 case.",
}
OUTAGE = {
    "log.csv": "timestamp,message\n2024-05-06 09:20,Ticket opened with the vendor\n"
    "2024-05-06 11:15,Search service restored at 11:15\n",
    "report.txt": "On 6 May 2024 search started failing at 09:00. The index broke because a "
    "certificate expired. 300 requests failed.",
    "memo.txt": "On 6 May 2024 search started failing at 09:10.",
}


def documents(files, code):
    found = []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            (path := Path(folder, name)).write_text(text, encoding="utf-8")
            document = read_document(path)
            found.append((document, propose(document, language(code), set())))
    return found


def write(files, structure, code="en", corrections=()):
    if isinstance(structure, str):
        structure = cartridge("structure", structure, code)
    found = analyse_sources(documents(files, code), derive(structure), corrections).materials()
    style = cartridge("style", "plain", code)
    plan = validate(make_plan(found, structure.settings), found, structure, style)
    return Manuscript(plan, found, style, structure)


@cache
def town(name):
    return write(TOWN, name)


def notes(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in (NOTES / folder).iterdir()}


def parts(manuscript):
    return {s.heading: as_prose(s.sentences) for s in manuscript.text().sections}


def changed(name, **sets):
    mine = cartridge("structure", name).model_copy(deep=True)
    list(mine.rules.values())[-1].sets.update(sets)
    return mine


def homes(manuscript):
    plan = manuscript.plan
    return sorted(
        [c for unit in plan.units for c in unit.chunks] + [u.chunk for u in plan.unmapped_chunks]
    )


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("files", "code"),
    [(TOWN, "en"), (PAESE, "it"), (OUTAGE, "en"), ({"note.txt": "The wall is red."}, "en")],
)
def test_ordinary_sources_never_stop_a_bundled_structure(name, files, code):
    manuscript = write(files, name, code)
    assert [f for f in manuscript.report().findings if f.status == "failed"] == []
    assert homes(manuscript) == sorted(manuscript.materials.chunk)
    assert all(sentence.chunks for sentence in manuscript.text().sentences)
    assert 6 <= len(manuscript.structure.gallery) <= 10


def test_the_structures_arrange_the_same_sources_differently_and_repeatably():
    plans = [town(name).plan for name in NAMES]
    shapes = {repr([[p.unit[u].chunks for u in c.units] for c in p.containers]) for p in plans}
    assert len(shapes) >= 9
    assert [write(TOWN, name).plan.digest for name in NAMES] == [plan.digest for plan in plans]


def test_the_name_of_a_structure_decides_nothing():
    renamed = cartridge("structure", "news").model_copy(deep=True)
    renamed.identity.id = renamed.identity.reference_model = "annals"
    assert write(TOWN, renamed).text() == town("news").text()


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.sampled_from(["chronicle", "essay", "incident-report", "news"]),
    st.sampled_from(["year", "period", "day", "scene", "source", "headword", "theme", "none"]),
    st.sampled_from(
        [
            "chronological",
            "reverse",
            "source",
            "importance",
            "alphabetical",
            "argument",
            "flashback",
        ]
    ),
    st.sampled_from(["prose", "list", "steps", "table"]),
    st.sampled_from([TOWN, OUTAGE]),
)
def test_any_mix_of_mechanisms_tells_every_chunk_faithfully(
    name, containers, sequence, form, files
):
    mine = changed(name, containers=containers, sequence=sequence, form=form, depth=2)
    manuscript = write(files, mine)
    assert homes(manuscript) == sorted(manuscript.materials.chunk)
    assert {finding.status for finding in manuscript.report().fidelity} == {"passed"}
    assert to_markdown(manuscript.text()).startswith("# ")


def test_annals_give_silent_years_an_entry_and_a_diary_heads_each_day():
    assert "1804–1806" in parts(town("annals"))
    assert list(parts(town("diary")))[:2] == ["3 May 1802", "1803"]


def test_letters_keep_each_source_to_itself():
    manuscript = town("letters")
    for section in manuscript.text().sections:
        files = {manuscript.materials.chunk[c].source for s in section.sentences for c in s.chunks}
        assert [section.heading] == [f"From the {file.removesuffix('.txt')}" for file in files]


def test_news_leads_with_the_toll_and_a_flashback_with_a_late_event():
    lead = town("news").text().sections[0]
    assert re.search("killed|damaged", as_prose(lead.sentences))
    first, second = (section.sentences[0] for section in town("nonlinear").text().sections[:2])
    assert "1808" in first.text and "1802" in second.text


def test_entries_are_alphabetical_and_refer_to_one_another():
    entries = parts(town("encyclopaedia"))
    assert list(entries) == sorted(entries)
    assert "died in 1809" in entries["Marsh, Ada"]
    assert re.search(r"See also: .*Mill", entries["Marsh, Ada"])


def test_words_that_lean_on_a_date_are_not_filed_under_another():
    text = "In 1802 Tom Reed opened a bakery.\n\nIn 1809 the council built a bridge. Tom Reed "
    text += "paid for the stone. Tom Reed left the town at the end of that year."
    for entry in parts(write({"notes.txt": text}, "encyclopaedia")).values():
        assert "that year" not in entry or "1809" in entry
        assert not re.search("1802.*paid", entry, re.DOTALL) or "1809" in entry


def test_a_reference_does_not_stand_in_for_the_statement_it_follows():
    manuscript = write(TOWN, "encyclopaedia")
    see = [sentence for sentence in manuscript.text().sentences if sentence.aid][-1]
    manuscript.set_own(see.unit, see.text)
    assert not manuscript.report().compliant


def test_a_treatise_numbers_the_sources_own_headings_as_a_tree():
    text = "# Bees\n\n## Hive\n\n### Frames\n\nThe frames are wooden.\n\n### Roof\n\nThe roof is "
    text += "flat.\n\n## Honey\n\nThe honey is dark."
    sections = write({"bees.md": text}, "treatise").text().sections
    assert [(s.level, s.heading) for s in sections] == [
        (1, "1. Hive"), (2, "1.1 Frames"), (2, "1.2 Roof"), (1, "2. Honey"),
    ]  # fmt: skip


def test_an_essay_runs_from_thesis_to_conclusion(monkeypatch):
    assert list(parts(write(notes("en_essay"), "essay"))) == ["", "Objections", "Conclusion"]
    monkeypatch.setattr("calamo.core.plan.steps.containers.HEADED", 0)  # as if it were long
    found = parts(write(notes("en_essay"), "essay"))
    assert list(found) == ["", "Shade", "Rain", "Objections", "Conclusion"]
    assert found[""] == "Towns should plant trees along every main street."


@pytest.mark.parametrize(
    ("folder", "step"), [("en_manual", "3. Press the green"), ("it_manual", "1. Chiudere il")]
)
def test_a_manual_gives_instructions_as_its_own_numbered_steps(folder, step):
    text = to_markdown(write(notes(folder), "manual", folder[:2]).text())
    assert f"\n{step}" in text and "\n### " in text
    assert not re.search("[“«]", text)


def test_a_duration_is_computed_for_each_disputed_start():
    manuscript = write(OUTAGE, "incident-report")
    [duration] = [chunk for chunk in manuscript.materials.chunks if chunk.making.operands]
    assert duration.epistemic_status == "uncertain" and len(set(duration.making.operands)) == 3
    summary = parts(manuscript)["Summary"]
    assert "2 hours and 15 minutes" in summary and "2 hours and 5 minutes" in summary


def test_settling_the_start_leaves_one_duration():
    [conflict] = write(OUTAGE, "incident-report").materials.conflicts
    chosen = next(version.chunk for version in conflict.values if version.source == "memo.txt")
    settled = SettleConflict(conflict=conflict.id, chosen=chosen, reason="The memo is right.")
    manuscript = write(OUTAGE, "incident-report", corrections=[settled])
    summary = parts(manuscript)["Summary"]
    assert "2 hours and 5 minutes" in summary and "15 minutes" not in summary
    assert manuscript.report().compliant


def test_a_wrong_duration_fails_fidelity():
    manuscript = write(OUTAGE, "incident-report")
    whole = manuscript.materials.model_dump_json()
    duration = next(
        chunk for chunk in manuscript.materials.chunks if chunk.making.operands
    ).statement
    wrong = Materials.model_validate_json(
        whole.replace(duration, duration.replace("2 hours", "3 hours"), 1)
    )
    again = Manuscript(manuscript.plan, wrong, manuscript.style, manuscript.structure)
    assert not again.report().compliant


def test_a_summary_cites_chunks_whose_home_is_elsewhere():
    manuscript = write(OUTAGE, "incident-report")
    summary, *others = manuscript.plan.in_order
    assert summary.cites and set(summary.cites) <= {c for unit in others for c in unit.chunks}
    assert all("certificate" in parts(manuscript)[title] for title in ("Summary", "Cause"))


def test_what_the_sources_lack_is_said_or_left_to_the_author():
    manuscript = write({"note.txt": "The wall is red."}, "incident-report")
    found = parts(manuscript)
    assert found["Summary"].startswith("[For the author:")
    assert found["Cause"] == "Nothing for this section was found in the sources."
    assert found["Actions"].startswith("[For the author:")
    manuscript.set_own(manuscript.plan.in_order[-1].id, "Priya will repaint the wall by 3 June.")
    own = manuscript.text().sentences[-1]
    assert (own.origin, own.accepted) == ("operator", True) and manuscript.report().compliant


def test_a_new_rule_changes_materials_plan_text_and_verdict(tmp_path):
    rule = {"title": "Weather", "words": ["floods"], "lacking": "gap"}
    mine = changed("manual", sections={"weather": rule, "money": {"title": "Money", "open": True}})
    assert {"weather", "money"} <= derive(mine).settings.slots.keys()
    manuscript = write(TOWN, mine)
    assert "a flood damaged" in parts(manuscript)["Weather"] and manuscript.report().compliant
    old = validate(
        town("manual").plan.model_copy(), town("manual").materials, mine, manuscript.style
    )
    assert not old.compliant


def test_an_outline_becomes_the_containers_and_an_unfilled_heading_is_explained():
    outline = ["Works", "  The bridge", "  The mill", "Schools"]
    mine = changed("chronicle", containers="outline", outline=outline)
    manuscript = write(TOWN, mine)
    assert list(parts(manuscript))[:3] == ["Works", "The bridge", "The mill"]
    assert "paved" in parts(manuscript)["The bridge"] and manuscript.report().compliant
    assert any("Schools" in note for note in manuscript.report().compromises)


def blocks(data, format):
    command = [pypandoc.get_pandoc_path(), "-f", format, "-t", "json"]
    found = []
    tree = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    json.loads(tree, object_hook=lambda node: found.append(node) or node)
    return found


@pytest.mark.parametrize("format", ["gfm", "html", "docx", "epub"])
def test_tables_lists_and_levels_survive_every_export(format):
    def exported(manuscript):
        text = manuscript.text()
        layout = DocumentLayout(text.title, body_of(text, {}, {}))
        if format == "html":
            items = {
                source.file: {"title": source.label}
                for source in manuscript.materials.identity.sources
            }
            page = to_page(layout, manuscript.report(), manuscript.materials, items)
            return blocks(page.encode(), format)
        if format == "gfm":
            return blocks(to_markdown(text).encode(), format)
        return blocks(to_document(layout, format), format)

    barred = OUTAGE | {"log.csv": OUTAGE["log.csv"].replace("vendor", "a|b vendor")}
    barred["todo.txt"] = "Action item: renew the keys."
    report = exported(write(barred, "incident-report"))
    [table] = [node["c"] for node in report if node.get("t") == "Table"]
    rows = table[4][0][3]
    assert [len(cells) for _, cells in rows] == [3, 3, 3] and "a|b" in json.dumps(rows[1][1][1])
    assert any(node.get("t") == "BulletList" for node in report)
    manual = exported(write(notes("en_manual"), "manual"))
    assert [len(n["c"][1]) for n in manual if n.get("t") == "OrderedList"][-2:] == [4, 3]
    level = {
        n["c"][2][0].get("c"): n["c"][0] for n in manual if n.get("t") == "Header" and n["c"][2]
    }
    assert level["Loading"] == level["Procedure"] + 1


def test_an_edited_row_stays_a_row():
    manuscript = write(OUTAGE, "incident-report")
    row = next(s for s in manuscript.text().sentences if "icket" in s.text)
    manuscript.set_own(row.unit, "A ticket was opened with the vendor. It was ignored.")
    assert {(s.form, s.cells[0]) for s in manuscript.sentences(row.unit)} == {("table", "09:20")}


def accepts(tmp_path, text, name):
    (path := tmp_path / "text.md").write_text(text, encoding="utf-8")
    return Check(path, Against(structure=name, language="en")).review().compliant


@pytest.mark.parametrize("name", NAMES)
def test_a_structure_accepts_its_own_text_as_a_foreign_one(tmp_path, name):
    assert accepts(tmp_path, to_markdown(town(name).text()), name)


@pytest.mark.parametrize(
    "name",
    [
        "annals",
        "diary",
        "letters",
        "encyclopaedia",
        "news",
        "treatise",
        "incident-report",
        "manual",
    ],
)
def test_a_structure_refuses_texts_that_are_built_otherwise(tmp_path, name):
    others = {"annals", "letters", "treatise", "narrative"} - {name}
    if name == "news":  # a story too short for chapters has no headings either
        others.remove("narrative")
    assert [o for o in sorted(others) if accepts(tmp_path, to_markdown(town(o).text()), name)] == []


def test_a_year_at_the_head_of_a_paragraph_is_a_heading(tmp_path):
    entries = "A.D. 793. This year the church was sacked.\n\nA.D. 794. This year the king died.\n"
    assert accepts(tmp_path, entries, "annals") and not accepts(tmp_path, entries, "essay")


def test_the_text_view_numbers_steps():
    def shown(manuscript):
        members = {c.id: c.units for c in manuscript.plan.containers}
        sections = manuscript.plain.sections
        draft = Draft(
            manuscript.plain.title,
            [DraftSection(s.heading, s.level, members[s.container]) for s in sections],
            {unit: list(map(DraftLine, manuscript.sentences(unit))) for unit in manuscript.drafted},
            manuscript.materials,
        )
        return [line.rstrip() for block in Layout(draft).blocks for line in block.text.split("\n")]

    manual = shown(write(notes("en_manual"), "manual"))
    assert {"Procedure", "  Firing", "3. Press the green button."} <= set(manual)


def test_an_entry_keeps_the_paragraph_that_goes_on_about_it():
    notes = (
        "The bittern is a heron that hides in reeds. Two pairs of bitterns nested in 2019.\n\n"
        "Wendle Mill is a wind pump on the east bank. The mill lost its sails in 1953."
    )
    assert list(parts(write({"notes.txt": notes}, "encyclopaedia"))) == ["Bittern", "Wendle Mill"]


def test_news_puts_background_last():
    release = (
        "The Morven was built in 1994. The yard closed in 1995.\n\n"
        "The ferry ran aground on 13 May 2026.\n\nThe company apologised on 14 May 2026."
    )
    text = as_prose(write({"release.txt": release}, "news").text().sentences)
    assert text.index("aground") < text.index("apologised") < text.index("1994")


def test_a_duration_may_end_at_the_hour_of_a_message_and_a_promise_is_an_action():
    chat = (
        "--- Monday 6 July 2026 ---\n[09:14] Priya Nair: logins are failing since 09:02\n"
        "[09:52] Tom Becker: logins are working again\n"
        "[10:25] Tom Becker: I'll add an expiry alert by Friday\n"
    )
    found = parts(write({"chat.txt": chat}, "incident-report"))
    assert "from 09:02 to 09:52, was about 50 minutes" in found["Summary"]
    assert "expiry alert" in found["Actions"]
