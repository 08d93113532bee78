import pytest
from calamo.core.llm import entailment
from calamo.core.settings import DEFAULT_EMBEDDING_MODEL, DEFAULT_MODEL, Settings, save_settings
from cli_support import calamo, write_sources
from standin import Response

BOTH = [DEFAULT_MODEL, DEFAULT_EMBEDDING_MODEL]


@pytest.fixture
def empty(standin, hub, monkeypatch):
    """A server with no models, and someone at the keyboard."""
    standin.models.clear()
    monkeypatch.setattr("calamo.cli.setup.is_interactive", lambda: True)
    return standin


def run(tmp_path, *options, stdin=""):
    sources = write_sources(tmp_path / "sources")
    return calamo(
        "run", sources, "--out", tmp_path / "p", "--mode", "review", *options, stdin=stdin
    )


def test_one_confirmation_gets_the_models_and_the_run_uses_them(empty, tmp_path):
    done = run(tmp_path, stdin="y\n")
    assert list(empty.models) == BOTH and done.err.count("Download now?") == 1
    assert entailment.is_installed()
    assert f"{DEFAULT_EMBEDDING_MODEL}: 100%" in done.err and "No model" not in done.err
    assert empty.bodies("/api/embed")[0]["model"] == f"{DEFAULT_EMBEDDING_MODEL}:local"


@pytest.mark.parametrize(("options", "stdin"), [(["--yes"], "y\n"), ([], "what\nn\n"), ([], "")])
def test_nothing_is_downloaded_unasked(empty, tmp_path, options, stdin):
    done = run(tmp_path, *options, stdin=stdin)
    assert done.status == 0 and not empty.bodies("/api/pull") and not entailment.folder().exists()
    assert any("plain draft" in line and "calamo setup" in line for line in done.err.splitlines())


def test_a_download_that_fails_leaves_the_plain_draft(empty, tmp_path):
    empty.queue(Response([{"error": "no route to host"}]), path="/api/pull")
    done = run(tmp_path, stdin="\n")
    assert done.status == 0 and "could not be downloaded" in done.err


def test_setup_gets_only_what_is_missing_of_the_users_own_choice(standin, hub):
    save_settings(Settings(embedding_model="vectors"))
    assert calamo("setup").status == 3 and not standin.bodies("/api/pull")
    assert calamo("setup", "--yes").status == calamo("setup").status == 0
    assert [body["model"] for body in standin.bodies("/api/pull")] == ["vectors"]


def test_without_ollama_setup_says_where_to_get_it(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)
    done = calamo("setup", "--yes")
    assert done.status == 2 and "ollama.com/download" in done.err


def test_the_judge_that_setup_got_is_used_by_check_unless_no_model_is_wanted(
    standin, hub, tmp_path
):
    (text := tmp_path / "essay.txt").write_text(
        "In 1852 Jonas Pell opened a seminary with 40 pupils."
    )
    check = ("check", text, "--sources", write_sources(tmp_path / "sources"))
    assert calamo("setup", "--yes").status == calamo(*check).status == 0
    assert "doubtful" in calamo(*check, "--no-model").out and not standin.bodies()
