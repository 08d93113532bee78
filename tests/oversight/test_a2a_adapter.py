"""The A2A server, through the SDK's own client."""

import subprocess
from contextlib import contextmanager

import httpx
import pytest
from a2a.client import A2AClientError, ClientConfig, create_client
from a2a.helpers import (
    get_artifact_text,
    get_data_parts,
    get_message_text,
    new_data_message,
    new_text_message,
)
from a2a.types import CancelTaskRequest, Role, SendMessageRequest, TaskState
from calamo.core.project.project import Project
from cli_support import COMMAND, calamo
from tripping import started


@pytest.fixture
def folder(tmp_path):
    with started(tmp_path) as project:
        return project.folder


@contextmanager
def serving(folder):
    with subprocess.Popen([*COMMAND, "a2a", folder], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield [server.stdout.readline().split()[1] for _ in ("address", "token")]
        finally:
            server.kill()


async def connected(url, token):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    http = httpx.AsyncClient(headers=headers, trust_env=False, timeout=120)
    return await create_client(url, ClientConfig(streaming=False, httpx_client=http))


async def send(client, said, task=None):
    ids = {"task_id": task.id, "context_id": task.context_id} if task else {}
    build = new_text_message if isinstance(said, str) else new_data_message
    request = SendMessageRequest(message=build(said, role=Role.ROLE_USER, **ids))
    return [reply.task async for reply in client.send_message(request)][-1]


def state(task):
    return TaskState.Name(task.status.state).removeprefix("TASK_STATE_").lower()


def report(task):
    return get_data_parts(task.artifacts[-1].parts)[0]


def answers(folder):
    entries = Project(folder, write=False).journal.entries("answer")
    return [(entry.details["option"], entry.channel) for entry in entries]


async def test_a_gate_is_an_input_required_task_and_its_answer_records_the_channel(folder):
    with serving(folder) as (url, token):
        assert url.startswith("http://127.0.0.1:")
        for wrong in ("", token[:-1]):
            async with await connected(url, wrong) as stranger:
                with pytest.raises(A2AClientError, match="401"):
                    await send(stranger, "run")
        async with await connected(url, token) as client:
            assert state(await send(client, "write me a poem")) == "rejected"
            task = await send(client, "run")
            assert state(task) == "input_required"
            assert get_data_parts(task.status.message.parts)[0]["id"] == "plan"

            task = await send(client, "whatever you think", task)
            assert "Choose one of: proceed" in get_message_text(task.status.message)
            assert calamo("plan", "outline", folder, "-", stdin="Mine").status == 0
            task = await send(client, "proceed", task)
            assert "has changed" in get_message_text(task.status.message)
            assert state(task) == "input_required" and not answers(folder)

            assert state(await send(client, "abort", task)) == "canceled"
            waiting = await send(client, "run")
            assert state(await client.cancel_task(CancelTaskRequest(id=waiting.id))) == "canceled"
            task = await send(client, {"option": "proceed"}, await send(client, {"skill": "run"}))
            assert state(task) == "completed" and report(task)["compliant"]
            assert answers(folder) == [("abort", "a2a"), ("proceed", "a2a")]
            assert (text := get_artifact_text(task.artifacts[0])) == (folder / "text.md").read_text(
                "utf-8"
            )

            assert report(await send(client, f"check {text}"))["compliant"]
            assert not report(await send(client, "check In 1999 Zed sold 77 ships."))["compliant"]
            assert len(report(await send(client, "status"))["stages"]) == 5
            with Project(folder):
                busy = await send(client, "run")
            assert state(busy) == "failed" and "another Calamo" in get_message_text(
                busy.status.message
            )


def test_a_weak_token_and_a_missing_extra_are_refused(folder, monkeypatch):
    monkeypatch.setenv("CALAMO_A2A_TOKEN", "secret")
    assert "16 or more" in calamo("a2a", folder).err
    monkeypatch.setattr("calamo.cli.adapters.find_spec", lambda name: None)
    assert "install '.[a2a]'" in calamo("a2a", folder).err
