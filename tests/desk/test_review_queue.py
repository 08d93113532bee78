"""The review queue, checkpoints, and what changed."""

import re
from unittest import mock

import pytest
from calamo.core.project.desk import news
from calamo.core.project.desk.doubts import Doubts
from calamo.core.project.editions import load_project
from calamo.core.project.storage.baseline import Baseline
from calamo.core.sources.chunk import Part
from cli_support import SOURCES, calamo, finished, prose, record, write_sources
from pipeline import materials

LETTER = {"letter.txt": "9 March 1947\n\nDear Tom,\n\nLast Tuesday a storm broke the weir.\n\nAnn"}


def asked(project, kind):
    return re.search(rf"^({kind}:\S+) \(", calamo("answer", project).out, re.M)[1]


def test_a_conflict_is_a_plain_question_and_needs_no_reason(tmp_path):
    project = finished(tmp_path)
    listed = calamo("review", project)
    assert listed.status == 0 and re.search(r"Which is right: \d+ horses or \d+", listed.out)
    option = re.search(r" (\d) +# Believe the register", listed.out)[1]
    assert calamo("answer", project, asked(project, "conflict"), option).status == 0
    assert calamo("run", "--out", project, "--yes").status == 0
    [conflict] = record(project)["materials"]["CONFLICTS"]
    assert conflict["status"] == "settled" and "12 horses" not in (prose(project).split("[^1]:")[0])


def test_telling_both_versions_closes_the_question_and_changes_nothing(tmp_path):
    project = finished(tmp_path)
    before = prose(project)
    assert "questions for you" in calamo("run", "--out", project).err
    calamo("answer", project, asked(project, "conflict"), "proceed")
    done = calamo("run", "--out", project)
    assert done.status == 0 and "for you" not in done.err and prose(project) == before


def test_a_date_that_was_worked_out_is_asked_about(tmp_path):
    project = finished(tmp_path, LETTER)
    assert "Was this on 4 March 1947?" in calamo("review", project).out
    assert calamo("answer", project, asked(project, "date"), "date").status == 2
    calamo("answer", project, asked(project, "date"), "date", "--note", "25 February 1947")
    calamo("run", "--out", project, "--yes")
    assert "25 February 1947" in prose(project)


def test_of_two_with_one_surname_the_one_that_the_text_means_is_offered_first(tmp_path):
    text = "Walter Hale died in 1941. Elsie Hale gave evidence. Elsie Hale left. The mill closed."
    with load_project(finished(tmp_path, {"inquest.txt": text})) as project:
        found = project.materials()
        walter = next(actor.id for actor in found.actors if actor.name == "Walter Hale")
        at = next(n for n, chunk in enumerate(found.chunks) if "mill" in chunk.statement)
        found.chunks[at] = guessed = found.chunks[at].revised(
            statement="Hale retired.",
            parts=[Part("actor", "Hale", actor=walter), Part("source", " retired")],
            review=["“Hale” could be more than one person."],
        )
        [item] = Doubts(project, found, {guessed.id}).people()
    assert [option.label for option in item.question.options[:2]] == ["Walter Hale", "Elsie Hale"]


def test_a_wrong_sentence_comes_first_and_is_reworded_in_a_terminal(tmp_path):
    project = finished(tmp_path)
    calamo("text", "edit", project, stdin=prose(project).replace("40 pupils", "50 pupils"))
    assert calamo("review", project).out.startswith("sentence:")
    mended = "In 1852 Jonas Pell founded a school with 40 pupils."
    with (
        mock.patch("calamo.cli.questions.is_interactive", return_value=True),
        mock.patch("calamo.cli.review.is_interactive", return_value=True),
    ):
        done = calamo("review", project, stdin=f"2\n{mended}\n\n")
    assert done.status == 0 and "Which is right" in done.err
    assert (
        mended in prose(project)
        and record(project)["materials"]["CONFLICTS"][0]["status"] == "open"
    )


@pytest.mark.parametrize("answer", [("reword", "--note", "Ann will fit an alarm."), ("cut",)])
def test_a_place_left_for_the_author_is_filled_or_cut_from_the_queue(tmp_path, answer):
    log = {"log.txt": "On 2 May 2024 the pump failed because a seal broke."}
    project = finished(tmp_path, log, "--structure", "incident-report")
    for _ in range(prose(project).count("[For the author")):
        assert calamo("answer", project, asked(project, "sentence"), *answer).status in {0, 1}
    assert "[For the author" not in prose(project) and "pump failed" in prose(project)
    assert ("fit an alarm" in prose(project)) == (answer[0] == "reword")


def test_a_run_pauses_at_each_checkpoint_and_goes_on(tmp_path, standin):
    standin.answer = lambda body: body["messages"][-1]["content"]
    files, out = write_sources(tmp_path / "sources"), tmp_path / "project"
    calamo("run", files, "--out", out, "--checkpoint", 1)
    calamo("plan", "approve", out)
    done = calamo("run", "--out", out)
    assert done.status == 3 and "Paused" in done.err and "granary" in done.err
    assert calamo("run", "--out", out, "--yes").status == 0


def test_what_a_new_source_adds_confirms_and_contradicts_is_told(tmp_path):
    project = finished(tmp_path, SOURCES, "--structure", "annals")
    assert not calamo("text", "changes", project).out
    diary = (
        "In June 1851 Martha Quill rebuilt the granary.\n\n"
        "In 1852 Jonas Pell opened a school with 45 pupils.\n\nIn 1860 Ann Hale sold the mill."
    )
    later = write_sources(tmp_path / "later", {"diary.txt": diary})
    done = calamo("run", later, "--out", project, "--yes")
    assert "diary.txt: contradicts 1, adds 1, confirms 1." in done.err
    told = calamo("text", "changes", project).out
    assert re.search(r"Contradicts:\n.*40 pupils.*45 pupils", told)
    assert re.search(r"Before: .*40 pupils.*\n.*After: .*45", told) and "horses" not in told
    assert "diary.txt" not in calamo("run", "--out", project).err


def test_a_new_source_is_not_blamed_for_a_dispute_among_the_others():
    found = materials(
        {
            "a.txt": "In 1852 Jonas Pell opened a school with 40 pupils.",
            "b.txt": "In 1852 Jonas Pell opened a school with 45 pupils.",
            "c.txt": "In 1860 Ann Hale sold the mill.",
        }
    )
    before = Baseline(files=["a.txt", "b.txt"], facts={}, conflicts={}, typescript=[])
    assert list(news._facts(before, found, None)) == ["Adds", news.ELSEWHERE]


def test_a_correction_is_told_with_what_it_replaced(tmp_path):
    project = finished(tmp_path)
    calamo("sources", "correct", project, "correct", "chunk=school", "time=1853")
    calamo("run", "--out", project, "--yes")
    assert re.search(r"Corrects:\n.*\(1852\) → .*\(1853\)", calamo("text", "changes", project).out)


def test_a_sentence_corrected_in_its_source_is_told_as_one_change(tmp_path):
    text = "In 1852 Jonas Pell opened a school with 40 pupils.\n\nIn 1860 Ann Hale sold the mill."
    project = finished(tmp_path, {"a.txt": text})
    (project / "sources" / "a.txt").write_text(text.replace("40", "45").partition("\n")[0])
    assert "corrects 1, loses 1." in calamo("run", "--out", project, "--yes").err
    assert re.search(r"40 pupils.* → .*45 pupils", calamo("text", "changes", project).out)


def test_new_facts_do_not_crowd_an_edited_paragraph_out_of_a_short_text(tmp_path):
    project = finished(tmp_path, {"a.txt": "In 1802 Amos Reed cleared a ditch."}, "--words", 40)
    calamo("text", "edit", project, stdin="In 1802 a ditch was cleared by Amos Reed.")
    flood = " ".join(
        f"In {1850 + n} a flood killed {n + 20} people at Oxcombe and destroyed the {thing}."
        for n, thing in enumerate(["church", "bridge", "mill", "school", "granary"])
    )
    later = write_sources(tmp_path / "later", {"b.txt": flood, "c.txt": f"Oxcombe.\n\n{flood}"})
    calamo("run", later, "--out", project, "--yes")
    assert "a ditch was cleared by Amos Reed" in prose(project) and "flood" in prose(project)


def test_a_fact_that_a_fuller_one_takes_in_is_confirmed_and_not_lost(tmp_path):
    project = finished(
        tmp_path, {"a.txt": "Peter Hale was born in 1930.\n\nAnn Lee retired in 1968."}
    )
    calamo("sources", "correct", project, "set_aside", "chunk=retired", "reason=Private")
    later = write_sources(tmp_path / "later", {"b.txt": "Peter Hale was born on 3 May 1930."})
    assert "b.txt: confirms 1, sets aside 1." in calamo("run", later, "--out", project, "-y").err
