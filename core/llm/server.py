"""Finding out whether a model can be used, and the two remedies: start the server, pull it."""

import asyncio
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..settings import DEFAULT_EMBEDDING_MODEL, DEFAULT_MODEL, Settings, home
from . import entailment
from .api import FIRST_PART_SECONDS, INSTALL, Api, Card
from .model import ModelMissing, ModelUnavailable, Refused, RequestFailed, ServerGone
from .privacy import cloud_refusal, full_name, is_cloud

State = Literal["ready", "not_installed", "not_running", "model_missing", "refused"]
START_SECONDS = 60
_GIGABYTES = {DEFAULT_MODEL: 2.5, DEFAULT_EMBEDDING_MODEL: 0.6, entailment.NAME: 0.6}


@dataclass(frozen=True)
class Download:
    name: str
    purpose: str = "writes the text"

    def __str__(self) -> str:
        size = f" ({_GIGABYTES[self.name]} GB)" if self.name in _GIGABYTES else ""
        return f"{self.name}{size}, which {self.purpose}"


@dataclass(frozen=True)
class ServerStatus:
    state: State
    models: list[str] = field(default_factory=list)  # installed, local and able to write
    advice: str = ""  # empty when ready
    downloads: list[Download] = field(default_factory=list)  # known only if the server runs


async def probe(name: str, settings: Settings) -> ServerStatus:
    """Never raises for a fault of the set-up, and sends no text."""
    models: list[str] = []
    downloads: list[Download] = []
    absent = False
    try:
        async with aclosing(Api(settings)) as api:
            absent = api.seems_not_installed
            cards = await api.installed()
            models = [card.name for card in cards if _writes_locally(card)]
            embedder = settings.embedding_model or DEFAULT_EMBEDDING_MODEL
            if not _is_among(embedder, cards):
                downloads.append(Download(embedder, "matches facts across sources"))
            if not (entailment.is_installed() or "judge" in settings.models):
                downloads.append(Download(entailment.NAME, "checks rewordings (from Hugging Face)"))
            await api.card(name)
    except ModelMissing as error:
        return ServerStatus("model_missing", models, str(error), [Download(name), *downloads])
    except ServerGone as error:
        if is_cloud(name):
            return ServerStatus("refused", advice=str(cloud_refusal(name)))
        if absent:
            return ServerStatus("not_installed", advice=INSTALL)
        return ServerStatus("not_running", advice=str(error))
    except ModelUnavailable as error:
        return ServerStatus("refused", models, str(error))
    return ServerStatus("ready", models, downloads=downloads)


async def is_installed(name: str, settings: Settings) -> bool:
    """False too if there is no server to ask."""
    try:
        async with aclosing(Api(settings)) as api:
            return _is_among(name, await api.installed())
    except ModelUnavailable:
        return False


def _is_among(name: str, cards: list[Card]) -> bool:
    return any(full_name(card.name) == full_name(name) for card in cards)


def _writes_locally(card: Card) -> bool:
    embeds = "embed" in card.name.lower() or card.details.family.endswith("bert")
    return not card.remote and not embeds


async def start_server(settings: Settings) -> subprocess.Popen[bytes] | None:
    """Start `ollama serve` on loopback, to outlive us. None if a server is already up."""
    async with aclosing(Api(settings)) as api:
        if await _answers(api):
            return None
        if not api.address.local:
            raise Refused(f"Ollama has to be started on {api.address.host} itself.")
        log = home() / "ollama.log"
        process = _spawn(api.address.url, log)
        try:
            async with asyncio.timeout(START_SECONDS):
                while not await _answers(api):
                    if process.poll() is not None:
                        raise ServerGone(f"Ollama stopped as it started. See {log}.")
                    await asyncio.sleep(0.1)
        except BaseException as error:
            process.kill()
            process.wait()
            if isinstance(error, TimeoutError):
                raise ServerGone(f"Ollama did not start in time. See {log}.") from error
            raise
        return process


async def _answers(api: Api) -> bool:
    try:
        await api.version()
    except ServerGone:
        return False
    return True


def _spawn(url: str, log: Path) -> subprocess.Popen[bytes]:
    if not (program := shutil.which("ollama")):
        raise ServerGone(INSTALL)
    environment = {**os.environ, "OLLAMA_HOST": url, "OLLAMA_NO_CLOUD": "1"}
    for name in ("OLLAMA_DEBUG", "OLLAMA_DEBUG_LOG_REQUESTS"):  # these write prompts to files
        environment.pop(name, None)
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as output:
            return subprocess.Popen(
                [program, "serve"],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                # Out of reach of our Ctrl-C, on POSIX and on Windows.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    except OSError as error:
        raise ServerGone(f"Ollama could not be started: {error}.") from error


async def pull(name: str, settings: Settings, on_progress: Callable[[int, int, str], None]) -> None:
    """Download a model, reporting (bytes done, bytes in all, status). Ollama resumes one."""
    if name == entailment.NAME:
        await entailment.download(on_progress)
    elif is_cloud(name):
        raise cloud_refusal(name)
    else:
        await _pull(name, settings, on_progress)


async def _pull(
    name: str, settings: Settings, on_progress: Callable[[int, int, str], None]
) -> None:
    done: dict[str, int] = {}
    total: dict[str, int] = {}
    status = ""
    try:
        async with (
            aclosing(Api(settings)) as api,
            # Verifying a large download is silent for a long time.
            aclosing(api.stream(name, api.pull(name, stream=True), FIRST_PART_SECONDS)) as parts,
        ):
            async for part in parts:
                if part.digest and part.total:
                    total[part.digest] = part.total
                    done[part.digest] = part.completed or done.get(part.digest, 0)
                status = part.status or ""
                on_progress(sum(done.values()), sum(total.values()), status)
    except RequestFailed as error:
        remedy = "Check its name and your connection."
        if re.search(r"\b412\b", str(error)):
            remedy = "It needs a newer Ollama."
        raise ModelMissing(f"{name} could not be downloaded. {remedy} {error}") from error
    if status != "success":
        raise ModelMissing(f"The download of {name} stopped early. Try again to resume it.")
