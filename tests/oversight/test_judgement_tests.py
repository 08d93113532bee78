"""A test that only judgement can settle goes to the operator, and never passes by itself."""

import pytest
from calamo.core import yamlfile
from calamo.core.cartridge.schema import Criterion
from calamo.core.project.intake import read_cartridge
from cli_support import calamo, record, unit_with, write_sources

GATE = "judgement:style-sentence-length"


@pytest.fixture
def project(tmp_path):
    style = read_cartridge("style", "plain", "en")[0].model_copy(deep=True)
    test = next(test for test in style.tests if test.id == "sentence-length")
    test.test_criterion = Criterion(judgement="Would a child follow it?")
    yamlfile.save(tmp_path / "style.yaml", style)
    sources, folder = write_sources(tmp_path / "s"), tmp_path / "p"
    words = ["--out", folder, "--style", tmp_path / "style.yaml", "--no-model"]
    assert calamo("run", sources, *words).status == 3
    calamo("plan", "approve", folder)
    waiting = calamo("run", "--out", folder)
    assert waiting.status == 3 and "Would a child follow it?" in waiting.out + waiting.err
    return folder


def verdict(project):
    report = record(project)["report"]
    status = next(f["status"] for f in report["style"] if f["test"] == "sentence-length")
    return status, report["compliant"]


def test_advance_approval_leaves_it_not_run(project):
    assert calamo("run", "--out", project, "--yes").status == 0
    assert verdict(project) == ("not run", True)


@pytest.mark.parametrize(
    ("option", "then"), [("met", ("passed", True)), ("unmet", ("failed", False))]
)
def test_the_operators_verdict_enters_the_report(project, option, then):
    calamo("answer", project, GATE, option)
    assert verdict(project) == then
    assert calamo("run", "--out", project, "--yes").status == int(option == "unmet")
    assert verdict(project) == then


def test_a_verdict_lapses_when_the_words_change(project):
    calamo("answer", project, GATE, "met")
    unit, words = unit_with(project, "school")
    calamo("text", "edit", project, unit, stdin=words.replace("In 1852", "In the year 1852"))
    assert verdict(project)[0] == "not run"


def test_a_verdict_against_the_text_voids_its_sign_off(project):
    calamo("answer", project, GATE, "proceed")
    assert calamo("sign-off", project, "--name", "Ada Reed").status == 0
    calamo("answer", project, GATE, "unmet")
    assert not record(project)["oversight"]["final"]
