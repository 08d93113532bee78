import os
import shutil
import subprocess
from unittest import mock

import pytest
from calamo.core.errors import CalamoError
from calamo.core.files import write_atomic
from calamo.core.project.project import Project
from calamo.core.project.stages import stages
from cli_support import COMMAND, calamo, finished, prose, record, snapshot, write_sources


@pytest.fixture
def project(tmp_path):
    return finished(tmp_path)


def rerun(project, *words):
    done = calamo("run", *words, "--out", project, "--yes")
    assert done.status == 0, done.err
    return done


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def states(project):
    return {stage.name: stage.state for stage in stages(Project(project, write=False))}


def test_a_failed_write_leaves_the_old_content(tmp_path):
    write_atomic(path := tmp_path / "file", "old")
    with mock.patch("os.fsync", side_effect=OSError(28, "full")), pytest.raises(CalamoError):
        write_atomic(path, "new")
    assert snapshot(tmp_path) == {path: b"old"}


def test_a_second_writer_is_refused_and_a_reader_is_not(project):
    with Project(project):
        second = subprocess.run([*COMMAND, "run", "--out", project], capture_output=True, text=True)
        assert second.returncode == 2 and "another Calamo" in second.stderr
        assert calamo("export", project).status == calamo("plan", "show", project).status == 0
    rerun(project)


def test_a_run_with_nothing_to_do_changes_nothing(project):
    before = snapshot(project)
    rerun(project)
    assert snapshot(project) == before


def test_a_hand_edit_of_the_text_is_never_overwritten(project):
    (project / "text.md").write_text("My own words.")
    done = rerun(project, "--title", "Another")
    assert (project / "text.md").read_text() == "My own words."
    assert done.out.strip().endswith("text-2.md") and "edited by hand" in done.err


@pytest.mark.parametrize("name", ["materials", "plan", "text"])
def test_a_hand_edit_of_a_derived_file_is_kept_aside_and_not_believed(project, name):
    before = prose(project)
    change(path := project / f"{name}.json", "1852", "1952")
    edited = path.read_bytes()
    assert "by hand" in rerun(project).err
    assert (project / f"{name}.edited-1.json").read_bytes() == edited
    assert prose(project) == before


def test_comments_in_the_settings_survive_our_saves(project):
    change(project / "calamo.yaml", "language:", "# mine\nlanguage:")
    rerun(project, "--title", "Another")
    assert "# mine" in (project / "calamo.yaml").read_text()


def test_staleness_follows_the_inputs(project):
    assert set(states(project).values()) == {"confirmed"}
    change(project / "sources" / "courier.txt", "40", "44")
    assert [states(project)[name] for name in ("sources", "plan", "text")] == ["stale"] * 3
    assert "changed" in calamo("export", project).err
    change(project / "sources" / "courier.txt", "44", "40")
    assert set(states(project).values()) == {"confirmed"}


def test_a_changed_original_is_followed_and_an_edited_copy_kept(project, tmp_path):
    change(project / "sources" / "courier.txt", "40", "44")
    rerun(project, tmp_path / "sources")
    assert "44 pupils" in prose(project)
    change(tmp_path / "sources" / "courier.txt", "40", "48")
    rerun(project)
    assert "48 pupils" in prose(project)
    assert "44" in (project / "sources" / "courier.edited-1.txt").read_text()


def test_sources_of_one_name_stay_apart_even_when_an_original_goes(project, tmp_path):
    other = write_sources(tmp_path / "more", {"courier.txt": "In 1853 Edith Marr bought 7 looms."})
    rerun(project, other)
    shutil.rmtree(tmp_path / "sources")
    change(other / "courier.txt", "7", "8")
    rerun(project)
    assert "40 pupils" in (text := prose(project)) and "8 looms" in text and "7 looms" not in text


def test_a_moved_project_needs_nothing_outside_itself(project, tmp_path):
    before, moved = record(project), project.rename(tmp_path / "moved")
    shutil.rmtree(tmp_path / "sources")
    assert not any(str(tmp_path).encode() in data for data in snapshot(moved).values())
    assert calamo("run", "--out", moved).status == 0 and record(moved) == before


@pytest.mark.skipif(os.name != "posix", reason="links need privileges elsewhere")
def test_a_link_does_not_lead_a_write_outside_the_project(project, tmp_path):
    (project / "text.md").unlink()
    (project / "text.md").symlink_to(tmp_path / "outside.md")
    assert calamo("run", "--out", project).status == 2 and not (tmp_path / "outside.md").exists()


def test_the_journal_goes_on_after_a_torn_line(project):
    with (project / "journal.jsonl").open("a") as journal:
        journal.write('{"format":1,"num')
    rerun(project, "--title", "Another")
    assert calamo("audit", project).status == 0
    actions = {(e.action, e.channel) for e in Project(project, write=False).journal.entries()}
    assert {("approve plan", "advance"), ("configure", "terminal")} <= actions
