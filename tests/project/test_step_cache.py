"""One command takes over the steps of the last, unless the cache is not the user's own."""

import pytest
from calamo.core.sources import each_source
from cli_support import calamo, record, write_sources

FILES = {
    "register.txt": "Ann Lee opened the mill in 1802. A school was founded in 1820.",
    "gazette.txt": "The river flooded the meadows in 1810.",
}


@pytest.fixture
def reword(tmp_path, monkeypatch):
    """Rewords a fact, and returns the files that were cut again."""
    project, cut, cut_anew = tmp_path / "p", [], each_source.cut_source
    calamo("run", write_sources(tmp_path / "s", FILES), "--out", project, "--no-model", "-y")
    chunks = record(project)["materials"]["CHUNKS"]
    school = next(chunk["id"] for chunk in chunks if "school" in chunk["statement"])

    def cut_source(uncut):
        cut.append(uncut.source.file)
        return cut_anew(uncut)

    monkeypatch.setattr(each_source, "cut_source", cut_source)

    def run():
        words = "A free school was founded in 1820."
        done = calamo(
            "sources", "correct", project, "correct", f"chunk={school}", f"statement={words}"
        )
        assert done.status == 0, done
        assert words in (project / "materials.json").read_text("utf-8")
        return cut

    return run


def test_the_next_command_reads_no_source_again(reword):
    assert not reword()


def test_a_cache_from_another_computer_is_not_loaded(reword, tmp_path, monkeypatch):
    monkeypatch.setenv("CALAMO_HOME", str(tmp_path / "another"))
    assert reword()


def test_a_damaged_cache_costs_only_time(reword, tmp_path):
    path = tmp_path / "p/cache/steps.bin"
    path.write_bytes(path.read_bytes()[:-9])
    assert reword()


def test_only_the_changed_copy_of_a_source_is_cut_again(reword, tmp_path):
    (tmp_path / "p/sources/gazette.txt").write_text("The river froze in 1810.", "utf-8")
    assert reword() == ["gazette.txt"]
    assert "froze" in (tmp_path / "p/materials.json").read_text("utf-8")
