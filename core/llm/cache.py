"""Model answers kept on disk, so that a run can be repeated and resumed."""

import json
from array import array
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ..errors import CalamoError
from ..files import digest, is_plain_file, read_bytes, write_atomic
from ..ledger import Ledger, key_of
from ..yamlfile import FORMAT
from .model import EMBED_BATCH, BadReply, Ending, Model, Relay, Reply, Request, Watch


class _Entry(BaseModel):
    format: int
    text: str | None = None
    ending: Ending | None = None
    pieces: list[int] = []  # the length of the text at each step of the stream
    odds: dict[str, float] | None = None
    rubbish: str | None = None  # asking again would cost as much and end the same way


class Cached(Relay):
    def __init__(self, model: Model, folder: Path) -> None:
        self.model, self.folder = model, folder

    async def write(self, request: Request, watch: Watch | None = None) -> Reply:
        path = self._path("write", _canonical(request))
        entry, replayed = _read(path), ""
        if entry.text is not None and entry.ending:
            for end in entry.pieces:
                if watch and watch(entry.text[:end]) is False:
                    return Reply(entry.text[:end], "stopped")
            if entry.ending != "stopped":
                return Reply(entry.text, entry.ending)
            replayed = entry.text  # this watcher wants more than the one that stopped it
        if entry.rubbish:
            raise BadReply(entry.rubbish)
        pieces: list[int] = []

        def record(text: str) -> bool:
            pieces.append(len(text))
            return watch is None or replayed.startswith(text) or watch(text) is not False

        try:
            reply = await self.model.write(request, record)
        except BadReply as error:
            _store(path, _Entry(format=FORMAT, rubbish=str(error)))
            raise
        _store(path, _Entry(format=FORMAT, text=reply.text, ending=reply.ending, pieces=pieces))
        return reply

    async def choose(self, request: Request, options: Sequence[str]) -> dict[str, float]:
        path = self._path("odds", _canonical(request), *options)
        entry = _read(path)
        if entry.odds and entry.odds.keys() == set(options):
            return entry.odds
        if entry.rubbish:
            raise BadReply(entry.rubbish)
        try:
            odds = await self.model.choose(request, options)
        except BadReply as error:
            _store(path, _Entry(format=FORMAT, rubbish=str(error)))
            raise
        _store(path, _Entry(format=FORMAT, odds=odds))
        return odds

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """In single precision, whether they are new or kept."""
        kept, keys = self._vectors, {text: key_of(text) for text in texts}
        found = {text: _unpacked(kept.get(key)) for text, key in keys.items()}
        missing = [text for text, vector in found.items() if not vector]
        for start in range(0, len(missing), EMBED_BATCH):
            batch = missing[start : start + EMBED_BATCH]
            for text, vector in zip(batch, await self.model.embed(batch), strict=True):
                found[text] = (packed := array("f", vector)).tolist()
                kept.add(keys[text], b64encode(packed.tobytes()))
            kept.save()
        return [found[text] for text in texts]

    @cached_property
    def _vectors(self) -> Ledger:
        """In one file: a book has tens of thousands."""
        return Ledger(self._path("vectors").with_suffix(".txt"), "vectors")

    def _path(self, *question: str) -> Path:
        return self.folder / f"{digest(self.digest, *question)[:32]}.json"


def _canonical(request: Request) -> str:
    return json.dumps(asdict(replace(request, temperature=float(request.temperature))))


def _unpacked(line: bytes | None) -> list[float]:
    try:
        return array("f", b64decode(line or b"")).tolist()
    except ValueError:
        return []


def _read(path: Path) -> _Entry:
    """An entry that is absent, torn or of another format reads as an empty one."""
    if not is_plain_file(path):
        return _Entry(format=FORMAT)
    try:
        entry = _Entry.model_validate_json(read_bytes(path))
    except (CalamoError, ValidationError):
        return _Entry(format=FORMAT)
    return entry if entry.format == FORMAT else _Entry(format=FORMAT)


def _store(path: Path, entry: _Entry) -> None:
    write_atomic(path, entry.model_dump_json(exclude_defaults=True) + "\n")
