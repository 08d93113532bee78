"""No test sees the user's own settings or, unless marked `ollama`, a real server."""

import socket

import pytest
from hub import serving
from hypothesis import HealthCheck, settings
from standin import StandIn  # pytest puts this folder on the path, for every subfolder too

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def isolated(request, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("CALAMO_HOME", str(tmp_path_factory.mktemp("home")))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # held, so nobody else can listen there
        if not request.node.get_closest_marker("ollama"):
            monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{closed.getsockname()[1]}")
            monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield


@pytest.fixture
def standin(isolated, monkeypatch):
    """A stand-in server at OLLAMA_HOST, with the default model installed."""
    server = StandIn()
    monkeypatch.setenv("OLLAMA_HOST", server.host)
    yield server
    server.close()


@pytest.fixture
def hub(isolated, monkeypatch):
    """The files of a tiny judge, by name, served at HF_ENDPOINT."""
    with serving(monkeypatch) as files:
        yield files
