"""Foreign addresses go only to the pure host check, or to a client that has no network."""

import os
import subprocess
import sys
from contextlib import aclosing, closing

import httpx
import pytest
from calamo.core.llm.client import connect
from calamo.core.llm.model import Refused, Request
from calamo.core.llm.privacy import allowed_address, is_cloud, parse_host
from calamo.core.llm.server import probe, pull
from calamo.core.settings import DEFAULT_MODEL, Settings
from hypothesis import given
from hypothesis import strategies as st
from standin import Response, StandIn


async def greet():
    async with aclosing(await connect(DEFAULT_MODEL, Settings())) as model:
        return await model.write(Request("", "A secret"))


@pytest.fixture
def bystander():
    with closing(StandIn()) as server:
        yield server


@pytest.mark.parametrize(
    ("value", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8080", "http://127.0.0.1:8080"),
        (' "LocalHost:9" ', "http://127.0.0.1:9"),
        ("http://127.0.0.2", "http://127.0.0.2:80"),
        ("https://localhost/ollama/", "https://localhost:443/ollama"),
        ("::1", "http://[::1]:11434"),
        ("[::]:9", "http://[::1]:9"),
        ("[::ffff:127.0.0.1]:9", "http://127.0.0.1:9"),
    ],
)
def test_ways_to_name_this_machine(monkeypatch, value, url):
    monkeypatch.setenv("OLLAMA_HOST", value)
    assert allowed_address(Settings()).url == url


@pytest.mark.parametrize(
    "value", ["192.0.2.1", "box.invalid:9", "127.0.0.1.invalid", "localhost.invalid", "2001:db8::1"]
)
def test_another_machine_needs_the_users_own_permission(monkeypatch, value):
    monkeypatch.setenv("OLLAMA_HOST", value)
    with pytest.raises(Refused, match="allow_remote_host"):
        allowed_address(Settings())
    assert not allowed_address(Settings(allow_remote_host=True)).local


@pytest.mark.parametrize(
    "value", ["https://ollama.com", "127.0.0.1:9@box.invalid", "ftp://localhost", ":99999", "a b"]
)
def test_the_cloud_and_malformed_hosts_are_always_refused(monkeypatch, value):
    monkeypatch.setenv("OLLAMA_HOST", value)
    with pytest.raises(Refused):
        allowed_address(Settings(allow_remote_host=True))


@given(st.ip_addresses(v=4))
def test_only_loopback_counts_as_local(ip):
    assert parse_host(f"{ip}:9").local == (ip.is_loopback or ip.is_unspecified)


async def test_the_refusal_comes_before_any_connection(monkeypatch):
    async def no_network(*_, **__):
        pytest.fail("a request was made")

    monkeypatch.setattr(httpx.AsyncClient, "send", no_network)
    monkeypatch.setenv("OLLAMA_HOST", "box.invalid")
    with pytest.raises(Refused):
        await greet()
    with pytest.raises(Refused):
        await pull("small", Settings(), print)
    assert (await probe("small", Settings())).state == "refused"


@pytest.mark.parametrize("name", ["big:cloud", "big:120b-CLOUD", "big:8b:cloud", "a/b:cloud:local"])
async def test_a_cloud_model_is_not_even_asked_about(standin, name):
    with pytest.raises(Refused, match="cloud"):
        await connect(name, Settings(allow_remote_host=True))
    with pytest.raises(Refused, match="cloud"):
        await pull(name, Settings(), print)
    assert standin.seen == []


def test_the_word_cloud_elsewhere_in_a_name_is_harmless():
    assert not any(map(is_cloud, ["cloud", "word-cloud:7b", "big:cloudy"]))


async def test_an_innocent_alias_of_a_remote_model_is_refused(standin):
    standin.install("mine", remote_host="https://cloud.invalid")
    with pytest.raises(Refused):
        await connect("mine", Settings())
    assert standin.bodies("/api/show") == []
    standin.queue(Response([{"remote_model": "big"}]), path="/api/show")
    with pytest.raises(Refused):
        await connect(DEFAULT_MODEL, Settings())


async def test_a_server_too_old_to_keep_requests_local_is_refused(standin):
    standin.version = "0.9.6"
    with pytest.raises(Refused, match="too old"):
        await greet()


async def test_proxies_and_the_api_key_are_ignored(standin, bystander, monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, f"http://{bystander.host}")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("OLLAMA_API_KEY", "clé")
    assert (await greet()).text == "Hello there."
    assert bystander.seen == []
    assert not any("authorization" in seen.headers for seen in standin.seen)


async def test_a_redirect_is_not_followed(standin, bystander):
    standin.queue(Response([], 307, {"Location": f"http://{bystander.host}/api/chat"}))
    with pytest.raises(Refused, match="redirects"):
        await greet()
    assert bystander.seen == []


def test_a_socks_proxy_does_not_break_the_import_and_is_left_set():
    proxy = f"socks://{os.environ['OLLAMA_HOST']}"
    code = "import os, calamo.core.llm.client; print(os.environ['ALL_PROXY'])"
    environment = {**os.environ, "ALL_PROXY": proxy}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).split() == [
        proxy.encode()
    ]


def test_a_run_without_a_model_imports_no_network_library():
    code = (
        "import sys, calamo.core.llm.cache, calamo.core.llm.directive, calamo.core.settings;"
        "print(sorted({'ollama', 'httpx'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
