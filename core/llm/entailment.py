"""The default judge of wording: a small model trained to say whether one text follows from another.

It runs in this process, so no text is sent to it. Only `download` uses the network.
"""

import asyncio
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from ..files import writing_to
from ..settings import home, load_settings
from .model import ModelMissing

if TYPE_CHECKING:
    from httpx import Response

    from .deberta import Deberta

NAME = "mDeBERTa-v3-base"
REPOSITORY = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
REVISION = "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
FILES = {  # with the SHA-256 of each
    "tokenizer.json": "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
    "model.safetensors": "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
}
SILENT_SECONDS = 300


class Entailment:
    """A `Judge`. The weights are read at the first question."""

    name, digest, family = NAME, REVISION, "deberta"

    def __init__(self) -> None:
        self._network: Deberta | None = None
        self._turn = Lock()

    async def __call__(self, premise: str, claim: str) -> float:
        return await asyncio.to_thread(self._follows, premise, claim)

    def _follows(self, premise: str, claim: str) -> float:
        with self._turn:
            self._network = self._network or _load()
            odds = self._network.classify(premise, claim)
        return odds[0] if odds else 0


def _load() -> "Deberta":
    from safetensors import SafetensorError

    from .deberta import Deberta  # NumPy is slow to import

    try:
        return Deberta(folder())
    except (SafetensorError, ValueError, KeyError, OSError) as error:
        raise ModelMissing(f"{folder()} is damaged. Delete it, and run: calamo setup") from error


def folder() -> Path:
    return home() / "models" / NAME


def is_installed() -> bool:
    return all((folder() / name).is_file() for name in FILES)


def default_judge() -> Entailment | None:
    """None if it is not installed, or the settings name another judge."""
    return Entailment() if is_installed() and "judge" not in load_settings().models else None


async def download(on_progress: Callable[[int, int, str], None]) -> None:
    """Reports as `server.pull` does."""
    import httpx

    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    try:
        async with httpx.AsyncClient(follow_redirects=True, timeout=SILENT_SECONDS) as client:
            for name in (name for name in FILES if not (folder() / name).is_file()):
                async with client.stream(
                    "GET", f"{hub}/{REPOSITORY}/resolve/{REVISION}/{name}"
                ) as reply:
                    await _keep(reply.raise_for_status(), name, on_progress)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ModelMissing(
            f"{NAME} could not be downloaded from {hub}. Check your connection. {error}"
        ) from error
    on_progress(1, 1, "success")


async def _keep(reply: "Response", name: str, on_progress: Callable[[int, int, str], None]) -> None:
    """A file takes its name only once it is whole."""
    part, found = folder() / f"{name}.{os.getpid()}.part", hashlib.sha256()
    with writing_to(part):
        part.parent.mkdir(parents=True, exist_ok=True)
        try:
            with part.open("wb") as file:
                async for piece in reply.aiter_bytes():
                    file.write(piece)
                    found.update(piece)
                    on_progress(file.tell(), int(reply.headers.get("content-length", 0)), name)
            if found.hexdigest() != FILES[name]:
                raise ModelMissing(f"{NAME} arrived damaged. Try again.")
            part.replace(folder() / name)
        finally:
            part.unlink(missing_ok=True)
