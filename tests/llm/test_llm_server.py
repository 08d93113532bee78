import subprocess
import sys

import pytest
from calamo.core.llm import server
from calamo.core.llm.model import ModelMissing, ServerGone
from calamo.core.llm.server import ServerStatus, probe, pull, start_server
from calamo.core.settings import DEFAULT_EMBEDDING_MODEL, DEFAULT_MODEL, Settings
from standin import Response


def ollama_at(monkeypatch, path):
    monkeypatch.setattr(server.shutil, "which", lambda _: path)


@pytest.fixture
def launches(monkeypatch):
    """`ollama serve` becomes a process that exits at once; its environments are collected."""
    environments, popen = [], subprocess.Popen

    def launch(command, **options):
        environments.append(options["env"])
        return popen([sys.executable, "-c", ""], **options)

    ollama_at(monkeypatch, "ollama")
    monkeypatch.setattr(server.subprocess, "Popen", launch)
    return environments


async def test_a_name_is_found_whatever_its_case_and_without_latest(standin):
    standin.install("small")
    standin.install(DEFAULT_EMBEDDING_MODEL)
    assert await probe("Small", Settings(models={"judge": "small"})) == ServerStatus(
        "ready", [DEFAULT_MODEL, "small:latest"]
    )


async def test_for_a_missing_model_the_local_writers_are_offered(standin):
    standin.install("alias", remote_model="big")
    standin.install("big:cloud")
    standin.install("vectors", details={"family": "nomic-bert"})
    status = await probe("absent", Settings())
    assert (status.state, status.models) == ("model_missing", [DEFAULT_MODEL])
    assert "ollama pull absent" in status.advice


@pytest.mark.parametrize(
    ("path", "state", "advice"),
    [(None, "not_installed", "ollama.com/download"), ("ollama", "not_running", "ollama serve")],
)
async def test_without_a_server_the_advice_is_the_next_step(monkeypatch, path, state, advice):
    ollama_at(monkeypatch, path)
    status = await probe("small", Settings())
    assert status.state == state and advice in status.advice


@pytest.mark.parametrize(
    "response", [Response([b"<html>"]), Response([b"No"], 404), Response([{}])]
)
async def test_another_program_on_the_port_is_reported(standin, response):
    standin.queue(response, path="/api/tags")
    assert "does not answer as Ollama" in (await probe("small", Settings())).advice


async def test_a_running_server_is_not_started_again(standin, launches):
    assert await start_server(Settings()) is None
    assert launches == []


async def test_the_server_starts_on_loopback_without_the_cloud(standin, launches, monkeypatch):
    answers = iter([False, True])

    async def answers_at_the_second_try(_):
        return next(answers)

    monkeypatch.setattr(server, "_answers", answers_at_the_second_try)
    monkeypatch.setenv("OLLAMA_HOST", standin.host.replace("127.0.0.1", "0.0.0.0"))
    monkeypatch.setenv("OLLAMA_DEBUG_LOG_REQUESTS", "1")
    (await start_server(Settings())).wait()
    [environment] = launches
    assert environment["OLLAMA_HOST"] == f"http://{standin.host}"
    assert environment["OLLAMA_NO_CLOUD"] == "1"
    assert "OLLAMA_DEBUG_LOG_REQUESTS" not in environment


async def test_a_server_that_dies_as_it_starts_points_to_its_log(launches):
    with pytest.raises(ServerGone, match=r"ollama\.log"):
        await start_server(Settings())


async def test_a_pull_reports_progress_and_leaves_the_model_ready(standin):
    steps = []
    await pull("small", Settings(), lambda *step: steps.append(step))
    assert [step[:2] for step in steps] == [(0, 0), (0, 100), (40, 100), (100, 100), (100, 100)]
    assert (await probe("small", Settings())).state == "ready"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"status": "pulling manifest"}, "stopped early"),
        ({"error": "pull model manifest: file does not exist"}, "Check its name"),
        ({"error": "pull model manifest: 412: "}, "newer Ollama"),
    ],
)
async def test_a_pull_counts_only_once_it_succeeds(standin, line, message):
    standin.queue(Response([line]), path="/api/pull")
    with pytest.raises(ModelMissing, match=message):
        await pull("small", Settings(), lambda *_: None)
