"""Decisions outlive what happens to the sources, or are reported by name."""

import shlex

import pytest
from cli_support import calamo, finished, prose, record, snapshot
from pipeline import materials
from pydantic import ValidationError

SOURCES = {
    "register.txt": (
        "On 12 November 1843 a flood carried away the bridge at Wrenford. At the mill 7 horses "
        "drowned.\n\nIn 1848 Josiah Penhallow sold the mill to a wool company.\n\n"
        "In 1852 Jonas Pell opened a school with 40 pupils.\n\n"
        "In 1861 Martha Quill founded an almshouse near the church.\n"
    ),
    "newspaper.txt": (
        "On 12 November 1843 a flood carried away the bridge at Wrenford. At the mill 12 horses "
        "drowned.\n\nIn 1846 Lady Ferrand opened the new bridge. The toll keeper stole from the "
        "widows of the parish. About 2,000 people crossed the bridge that year.\n"
    ),
}


@pytest.fixture
def project(tmp_path):
    project = finished(tmp_path, SOURCES)
    done("sources", "settle", project, "7 horses", "--reason", "Official")
    done("sources", "correct", project, "set_aside", "chunk=toll keeper", "reason=libel")
    done("plan", "drop", project, "2,000 people")
    return project


@pytest.fixture
def files(project):
    return project.parent / "sources"


def done(*words):
    result = calamo(*words)
    assert result.status == 0, result.err
    return result.err


def rerun(project):
    return done("run", project.parent / "sources", "--out", project, "--yes")


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def chunk_with(project, words):
    chunks = record(project)["materials"]["CHUNKS"]
    return next(c for c in chunks if any(words in e["quote"] for e in c["evidence"]))


def assert_in_force(project):
    text, materials = prose(project), record(project)["materials"]
    assert "widows" not in text and "2,000" not in text
    assert [conflict["status"] for conflict in materials["CONFLICTS"]] == ["settled"]
    assert materials["IDENTITY"]["unapplied"] == []


def sources_of(project):
    return sorted(s["file"] for s in record(project)["materials"]["IDENTITY"]["sources"])


@pytest.mark.parametrize("saved", ["as it was", "by another program"])
def test_a_renamed_source_is_the_same_source(project, files, saved):
    done("sources", "describe", project, "newspaper.txt", "--label", "the Gazette")
    before = chunk_with(project, "Lady Ferrand")["id"]
    renamed = (files / "newspaper.txt").rename(files / "gazette.md")
    if saved != "as it was":
        renamed.write_bytes(renamed.read_text().replace(". ", ".\r\n").encode("utf-16"))
    assert "newspaper.txt is now gazette.md" in rerun(project)
    assert sources_of(project) == ["gazette.md", "register.txt"]
    assert chunk_with(project, "Lady Ferrand")["id"] == before and "the Gazette" in prose(project)
    assert_in_force(project)
    renamed.write_text(SOURCES["newspaper.txt"].replace("new", "stone"), encoding="utf-8")
    done("run", "--out", project, "--yes")  # the file is followed under its new name
    assert "stone bridge" in prose(project)


def test_a_source_removed_and_added_under_another_name_gets_its_decisions_back(project, files):
    done("sources", "remove", project, "newspaper.txt")
    said = done("run", "--out", project, "--yes")
    assert all(words in said for words in ("toll keeper", "2,000 people", "12 horses"))
    (files / "newspaper.txt").rename(files / "gazette.txt")
    rerun(project)
    assert_in_force(project)


def test_a_second_copy_of_a_file_is_not_read(project, files):
    (files / "copy.txt").write_text(SOURCES["newspaper.txt"], encoding="utf-8")
    assert "says the same as newspaper.txt" in rerun(project)
    assert sources_of(project) == ["newspaper.txt", "register.txt"]


def test_a_later_draft_corroborates_nothing_and_brings_nothing_back(project, files):
    alone = chunk_with(project, "Lady Ferrand")["confidence"]
    draft = SOURCES["newspaper.txt"].replace("stole from", "took money from")
    (files / "newspaper v2.txt").write_text(draft, encoding="utf-8")
    rerun(project)
    assert chunk_with(project, "Lady Ferrand")["confidence"] == alone != "high"
    assert chunk_with(project, "a flood")["confidence"] == "high"
    assert_in_force(project)


def test_decisions_follow_a_corrected_passage_and_say_so_once(project, files):
    rewrite(files / "newspaper.txt", "stole from the widows", "often robbed the poor widows")
    rewrite(files / "newspaper.txt", "crossed the bridge", "walked over the bridge")
    rewrite(files / "register.txt", "7 horses", "8 horses")
    said = rerun(project)
    assert all(words in said for words in ("often robbed", "walked over", "8 horses"))
    assert_in_force(project)
    assert "8 horses" in prose(project)
    rewrite(files / "register.txt", "40 pupils", "41 pupils")
    assert "now reads" not in rerun(project)
    assert_in_force(project)


def test_a_decision_does_not_jump_to_a_sentence_that_is_only_like_its_own(tmp_path):
    lines = [f"In 186{n} a storm sank {n + 2} barges at Wrenford." for n in range(4)]
    project = finished(tmp_path, {"log.txt": " ".join(lines)})
    done("sources", "correct", project, "set_aside", "chunk=sank 3 barges", "reason=false")
    rewrite(tmp_path / "sources" / "log.txt", f"{lines[1]} ", "")
    assert "no longer applies" in rerun(project)
    assert all(f"{n} barges" in prose(project) for n in (2, 4, 5))


def test_a_correction_stays_on_its_own_one_of_two_equal_sentences(tmp_path):
    text = "In 1850 the mill burned. The vicar prayed.\n\nIn 1860 the barn fell. The vicar prayed."
    project = finished(tmp_path, {"a.txt": text})
    chunks = record(project)["materials"]["CHUNKS"]
    second = next(c["id"] for c in chunks if "vicar" in c["statement"] and c["time"] == "1860")
    done("sources", "correct", project, "correct", f"chunk={second}", "place=Oxcombe")
    earlier = "In 1840 the dam broke. The vicar prayed.\n\nIn 1850"
    rewrite(tmp_path / "sources" / "a.txt", "In 1850", earlier)
    rerun(project)
    chunks = record(project)["materials"]["CHUNKS"]
    assert [c["time"] for c in chunks if c["place"] == "Oxcombe" and c["evidence"]] == ["1860"]


def test_a_version_that_turns_up_later_is_open_and_the_settlement_stands(project, files):
    letter = "On 12 November 1843 a flood carried away the bridge. At the mill 20 horses drowned."
    (files / "letter.txt").write_text(letter, encoding="utf-8")
    rerun(project)
    conflicts = record(project)["materials"]["CONFLICTS"]
    found = {c["status"]: sorted(v["words"] for v in c["values"]) for c in conflicts}
    assert found == {"settled": ["12 horses", "7 horses"], "open": ["20 horses", "7 horses"]}


def test_a_passage_that_changes_chapter_is_named(project, files):
    done("plan", "add", project, "The school years", "--at", "40 pupils")
    rewrite(files / "register.txt", "In 1848 Josiah", "In 1858 Josiah")
    said = rerun(project)
    assert "sold the mill to a wool company.” has moved from" in said and said.count("moved") == 1
    assert "The school years" in calamo("journal", project).out


def test_a_chapter_keeps_its_place_when_its_first_passage_goes(project, files):
    done("plan", "add", project, "The school years", "--at", "40 pupils")
    rewrite(files / "register.txt", "In 1852 Jonas Pell opened a school with 40 pupils.", "")
    assert "moved" not in rerun(project)
    assert "almshouse" in prose(project).partition("The school years")[2]


def test_an_editions_edits_outlive_its_first_rule_and_a_corrected_source(project, files):
    done("editions", "add", project, "public")
    done("plan", "drop", edition := project / "editions" / "public", "almshouse")
    done("editions", "withhold", project, "public", "--people")
    done("plan", "drop", edition, "40 pupils")
    rewrite(files / "register.txt", "40 pupils", "45 pupils")
    done("run", "--out", edition, "--yes")
    text = prose(edition)
    assert "almshouse" not in text and "pupils" not in text and "wool" in text


def test_a_correction_can_be_made_again_until_another_is_made(project):
    assert "toll keeper" in done("sources", "undo", project)
    rerun(project)
    assert "widows" in prose(project)
    assert "toll keeper" in done("sources", "redo", project)
    rerun(project)
    assert_in_force(project)
    done("sources", "undo", project)
    done("sources", "correct", project, "correct", "chunk=almshouse", "place=Wrenford")
    assert "no correction to redo" in done("sources", "redo", project)


def test_a_footnote_says_what_the_author_corrected_and_on_whose_word(project):
    fields = ["chunk=almshouse", "time=14 March 1862", "reason=the foundation stone"]
    done("sources", "correct", project, "correct", *fields)
    rerun(project)
    for options in (["--footnotes"], ["--format", "html"]):
        exported = calamo("export", project, *options).out
        assert "The author corrected the date to 14 March 1862." in exported
        assert "the foundation stone" in exported


@pytest.mark.parametrize(
    "line",
    [
        "sources correct DIR add_conflict chunks=almshouse chunks=almshouse field=other",
        "sources correct DIR join_events chunks=almshouse chunks=almshouse",
        "sources correct DIR split_actor 'variant=Martha Quill'",
        "sources describe DIR register.txt --label ' '",
        "plan scope DIR --words 99999999999",
    ],
)
def test_the_command_line_refuses_what_the_app_does(project, line):
    before = snapshot(project)
    refused = calamo(*(project if word == "DIR" else word for word in shlex.split(line)))
    assert refused.status == 2 and snapshot(project) == before


@pytest.mark.parametrize(
    "fields",
    [
        ["correct", "actors=Nobody"],
        ["correct", "time=some day"],
        ["correct", "role=villain"],
        ["split", "before=not there"],
        ["join"],
    ],
)
def test_a_correction_that_cannot_be_meant_is_refused(project, fields):
    before = (project / "decisions.yaml").read_bytes()
    refused = calamo("sources", "correct", project, *fields, "chunk=almshouse")
    assert refused.status == 2 and (project / "decisions.yaml").read_bytes() == before


def test_no_later_step_can_change_a_chunk():
    for chunk in materials({"a.txt": "In 1850 the dam broke. In 1870 it was mended."}).chunks:
        with pytest.raises(ValidationError, match="frozen"):
            chunk.time = "1900"


def test_a_correction_converts_no_source_again(tmp_path, monkeypatch):
    page = "<h1>The dam</h1><p>In 1850 the dam broke.</p><table><tr><th>Year<th>Event"
    page += "<tr><td>1870<td>The dam was mended</table>"
    project = finished(tmp_path, {"dam.html": page})
    before = prose(project)
    monkeypatch.setattr("calamo.core.ingest.read_sheet", lambda *_: pytest.fail("converted again"))
    done("sources", "correct", project, "correct", "chunk=broke", "confidence=high")
    done("run", "--out", project, "--yes")
    assert prose(project) == before


def test_a_file_that_is_renamed_and_touched_up_is_still_one_source(project, files):
    rewrite(files / "newspaper.txt", "opened the new", "inaugurated the new")
    (files / "newspaper.txt").rename(files / "gazette.txt")
    assert "newspaper.txt is now gazette.txt" in rerun(project)
    assert "inaugurated" in prose(project) and "opened the new" not in prose(project)
    assert_in_force(project)


def test_another_letter_on_the_same_form_replaces_nothing(project, files):
    rewrite(files / "newspaper.txt", "In 1846 Lady Ferrand", "In 1876 Lady Quill")
    (files / "newspaper.txt").rename(files / "gazette.txt")
    assert "is now" not in rerun(project) and "Ferrand" in prose(project)
