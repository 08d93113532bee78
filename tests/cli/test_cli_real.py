"""The whole pipeline on a real server: python scripts/ollama_setup.py -- pytest -m ollama"""

import os

import pytest
from cli_support import calamo, prose, record, write_sources

NAME = os.environ.get("CALAMO_TEST_MODEL", "")
pytestmark = [pytest.mark.ollama, pytest.mark.skipif(not NAME, reason="CALAMO_TEST_MODEL is unset")]


def test_sources_become_a_checked_text_however_weak_the_model(tmp_path):
    sources, project = write_sources(tmp_path / "sources"), tmp_path / "project"
    run = ["run", sources, "--out", project, "--style", "civic-chronicle", "--yes", "--model"]
    assert calamo(*run, "no-such-model").status == 2 and not project.exists()

    done = calamo(*run, NAME)
    assert done.status == 0, done.err
    assert record(project)["usage"]["output_tokens"] > 0
    text = prose(project)
    assert all(fact in text for fact in ("9", "12", "300", "40", "Quill", "Pell"))
    checked = calamo("check", project / "text.md", "--sources", sources, "--model", NAME)
    assert checked.status == 0, checked.out

    assert calamo(*run, NAME).status == 0
    assert record(project)["usage"]["calls"] == 0 and prose(project) == text
    assert calamo("audit", project).status == 0
