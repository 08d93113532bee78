"""The model is asked only about what has changed."""

import pytest
from cli_support import calamo, record, write_sources

YEARS = {
    1850: "a fire destroyed the granary at Oxcombe",
    1851: "the carters repaired the road to the coast",
    1852: "a school opened beside the church",
    1853: "the river flooded the lower meadows",
    1854: "the council bought a new bell for the tower",
    1855: "a storm felled the elms on the green",
    1856: "the weavers left the village for the city",
}
REGISTER = "\n\n".join(f"In {year} {event}." for year, event in YEARS.items())


@pytest.fixture
def asked(standin, tmp_path):
    """Runs the project again, and returns the passages that went to the model."""
    standin.install("tiny")
    standin.answer = lambda body: body["messages"][-1]["content"]
    sources = write_sources(tmp_path / "s", {"register.txt": REGISTER})

    def run():
        standin.seen.clear()
        assert calamo("run", sources, "--out", tmp_path / "p", "--model", "tiny", "-y").status == 0
        return [body["messages"][-1]["content"] for body in standin.bodies()]

    assert all(event in " ".join(first) for first in [run()] for event in YEARS.values())
    return run


def test_a_repeated_run_asks_nothing(asked):
    assert asked() == []


def test_a_changed_sentence_is_the_only_one_asked_about(asked, tmp_path):
    write_sources(tmp_path / "s", {"register.txt": REGISTER.replace("lower", "upper")})
    [passage] = asked()
    assert "upper meadows" in passage


def test_a_move_asks_only_about_the_seams(asked, tmp_path):
    unit = next(s["unit"] for s in record(tmp_path / "p")["sentences"] if "flooded" in s["text"])
    assert calamo("plan", "move", tmp_path / "p", unit, "--up").status == 0
    far = [YEARS[year] for year in (1850, 1851, 1855, 1856)]
    assert not [passage for passage in asked() for event in far if event in passage]


def test_the_plain_draft_can_be_read_before_the_first_answer(standin, tmp_path):
    drafts = []
    standin.install("tiny")
    standin.answer = lambda _: drafts.append((tmp_path / "p/text.md").read_text("utf-8")) or "No."
    sources = write_sources(tmp_path / "s", {"register.txt": REGISTER})
    calamo("run", sources, "--out", tmp_path / "p", "--model", "tiny", "-y")
    assert all(event in drafts[0] for event in YEARS.values())
