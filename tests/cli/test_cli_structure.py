"""`calamo structure`."""

import structure_texts as texts
from cli_support import SOURCES, calamo, finished, prose, record
from structure_texts import write

QUIETLY = ["--no-model", "--yes"]


def test_a_learnt_structure_drives_a_run_and_its_fingerprints_bind_only_in_check(tmp_path):
    cartridge = tmp_path / "story.yaml"
    done = calamo("structure", "learn", write(tmp_path, texts.STORY), "-o", cartridge, *QUIETLY)
    assert done.status == 0
    assert "| CHAPTER II" in done.err
    assert "from T01.1" in done.err
    project = finished(tmp_path, SOURCES, "--structure", cartridge)
    assert {f["test"]: f["status"] for f in record(project)["report"]["structure"]}[
        "speech"
    ] == "warning"
    own = write(tmp_path, texts.ESSAYS, "other.md")
    assert calamo("check", own, "--structure", cartridge, "--no-model").status == 1


def test_annals_learnt_from_a_text_are_written_by_year(tmp_path):
    cartridge = tmp_path / "years.yaml"
    calamo("structure", "learn", write(tmp_path, texts.ANNALS), "-o", cartridge, *QUIETLY)
    text = prose(finished(tmp_path, SOURCES, "--structure", cartridge))
    assert all(f"## {year}" in text for year in (1850, 1851, 1852))


def test_without_yes_it_waits_and_writes_nothing(tmp_path):
    done = calamo("structure", "learn", "--describe", "a diary", "-o", tmp_path / "d.yaml")
    assert done.status == 3
    assert not (tmp_path / "d.yaml").exists()


def test_refining_and_fusing_leave_new_cartridges(tmp_path):
    reference, refined = write(tmp_path, texts.MINUTES), tmp_path / "refined.yaml"
    assert calamo("structure", "refine", "diary", reference, "-o", refined, *QUIETLY).status == 0
    assert "sequence: reverse" in refined.read_text(encoding="utf-8")
    assert calamo("structure", "fuse", "annals", refined, "--name", "both", "--yes").out == "both\n"
    finished(tmp_path, SOURCES, "--structure", "both")


def test_bad_input_is_refused_and_overwrites_nothing(tmp_path):
    reference, taken = write(tmp_path, texts.ANNALS), write(tmp_path, "mine", "taken.yaml")
    assert calamo("structure", "learn", reference, "-o", taken, *QUIETLY).status == 2
    assert taken.read_text(encoding="utf-8") == "mine"
    assert calamo("structure", "learn", reference, "--model", "absent", "--yes").status == 2
    scrap = calamo("structure", "learn", write(tmp_path, texts.TOLD, "scrap.md"), *QUIETLY)
    assert (scrap.status, "Too short" in scrap.err) == (2, True)


def test_a_short_description_is_read_in_the_language_in_which_it_means_something():
    learn = ("structure", "learn", "--describe", "non-linear narrative", "--name", "loop")
    assert calamo(*learn, *QUIETLY).status == 0
    assert "loop" in calamo("cartridges", "list", "--language", "en").out
