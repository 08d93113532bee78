"""The A2A adapter. A run is a task, and a gate puts it in the state input-required."""

import secrets
import socket
from pathlib import Path
from typing import Any

import uvicorn
from a2a.helpers import get_data_parts, new_data_part, new_task_from_user_message, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import (
    AgentCapabilities,
    AgentCard,
    AgentInterface,
    AgentSkill,
    HTTPAuthSecurityScheme,
    Message,
    SecurityRequirement,
    SecurityScheme,
    StringList,
)
from a2a.utils.constants import AGENT_CARD_WELL_KNOWN_PATH, PROTOCOL_VERSION_CURRENT
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from ..core.api import CalamoError, __version__
from ..core.api.oversight import Answer, Question
from ..core.api.settings import explain
from .questions import question_lines
from .served import INSTRUCTIONS, Report, Served

SKILLS = {"run": "run", "status": "status", "check": "check The mill burnt down in 1850."}


def _card(url: str) -> AgentCard:
    bearer = SecurityScheme(http_auth_security_scheme=HTTPAuthSecurityScheme(scheme="Bearer"))
    skills = [
        AgentSkill(
            id=name,
            name=name.capitalize(),
            description=getattr(Served, name).__doc__,
            tags=["writing"],
            examples=[example],
        )
        for name, example in SKILLS.items()
    ]
    return AgentCard(
        name="Calamo",
        description=f"{INSTRUCTIONS} Start a message with a skill's id.",
        version=__version__,
        supported_interfaces=[
            AgentInterface(
                url=url, protocol_binding="JSONRPC", protocol_version=PROTOCOL_VERSION_CURRENT
            )
        ],
        capabilities=AgentCapabilities(streaming=True),
        security_schemes={"token": bearer},
        security_requirements=[SecurityRequirement(schemes={"token": StringList()})],
        default_input_modes=["text/plain", "application/json"],
        default_output_modes=["text/markdown", "application/json"],
        skills=skills,
    )


def _said(context: RequestContext, first: str, rest: str) -> tuple[str, str]:
    """A message is an object with these two fields, or a word followed by the rest."""
    for data in get_data_parts(context.message.parts if context.message else []):
        if isinstance(data, dict):
            return str(data.get(first) or ""), str(data.get(rest) or "")
    word, more, *_ = [*context.get_user_input().split(maxsplit=1), "", ""]
    return word.lower(), more


def _message(task: TaskUpdater, words: str, data: Any = None) -> Message:
    return task.new_agent_message([new_text_part(words), *([new_data_part(data)] if data else [])])


class Executor(AgentExecutor):
    def __init__(self, folder: Path) -> None:
        self._served = Served(folder)
        self._asked: dict[str, Question] = {}  # by the task that waits on it

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        assert context.message and context.task_id and context.context_id
        if context.current_task is None:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        try:
            if asked := self._asked.pop(task.task_id, None):
                await self._answer(task, asked, *_said(context, "option", "note"))
            else:
                await self._start(task, *_said(context, "skill", "text"))
        except Exception as error:
            await task.failed(_message(task, explain(error)))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        """What is written is kept, and a gate stays open."""
        assert context.task_id and context.context_id
        self._asked.pop(context.task_id, None)
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()

    async def _start(self, task: TaskUpdater, skill: str, text: str) -> None:
        if skill not in SKILLS:
            return await task.reject(_message(task, f"Start with one of: {', '.join(SKILLS)}."))
        await task.start_work()
        if skill == "run":
            return await self._run(task)
        report = await (self._served.check(text) if skill == "check" else self._served.status())
        return await self._finish(task, report)

    async def _answer(self, task: TaskUpdater, asked: Question, option: str, note: str) -> None:
        """After an answer that is refused, the task asks whatever the project now waits on."""
        await task.start_work()
        given = Answer(question=asked.id, option=option, note=note, channel="a2a")
        try:
            goes_on = await self._served.answer(given, asked)
        except CalamoError as refusal:
            return await self._run(task, f"Not recorded: {refusal}")
        return await (self._run(task) if goes_on else task.cancel())

    async def _run(self, task: TaskUpdater, *notices: str) -> None:
        report = await self._served.run()
        report["notices"] = [*notices, *report["notices"]]
        if not (waiting := report["waiting"]):
            if text := report.pop("text"):
                await task.add_artifact([new_text_part(text, "text/markdown")], name="text")
            return await self._finish(task, report, has_failed=not text)
        self._asked[task.task_id] = asked = await self._served.question(waiting["id"])
        lines = [*report["notices"], *question_lines(asked), "Reply with the person's choice:"]
        lines += [
            f"{o.id}{' NOTE' if o.asks else ''}: {o.label}. {o.asks}".strip() for o in asked.options
        ]
        return await task.requires_input(_message(task, "\n".join(lines), waiting))

    async def _finish(self, task: TaskUpdater, report: Report, has_failed: bool = False) -> None:
        await task.add_artifact([new_data_part(report)], name="report")
        stopped = _message(task, "There is no text to give. The report says why.")
        await (task.failed(stopped) if has_failed else task.complete())


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    """Only the card, which says nothing of the project, can be had without the token."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope["path"] != AGENT_CARD_WELL_KNOWN_PATH:
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if not (
                scheme.lower() == "bearer"
                and secrets.compare_digest(given.encode(), token.encode())
            ):
                refusal = PlainTextResponse(
                    "The token is missing or wrong.", 401, {"WWW-Authenticate": "Bearer"}
                )
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guard


def serve(folder: Path, listening: socket.socket, url: str, token: str) -> None:
    card = _card(url)
    handler = DefaultRequestHandler(Executor(folder), InMemoryTaskStore(), card)
    app = Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/")])
    config = uvicorn.Config(_guarded(app, token), log_level="warning", timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listening])
