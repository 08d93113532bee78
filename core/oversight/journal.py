"""The journal: every decision on a line of its own, each line holding the hash of the last."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ..errors import CalamoError
from ..files import digest, read_bytes
from ..yamlfile import FORMAT


class Entry(BaseModel):
    format: int = FORMAT
    number: int
    time: str
    by: Literal["operator", "engine"]
    action: str
    channel: str = ""
    details: dict[str, Any] = {}
    previous: str
    hash: str = ""

    def expected_hash(self) -> str:
        return digest(json.dumps(self.model_dump(exclude={"hash"}), sort_keys=True))


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._last: tuple[int, str] | None = None

    def _lines(self) -> list[bytes]:
        """Whole lines only: what follows the last line end is a write that a crash tore."""
        return read_bytes(self.path).split(b"\n")[:-1] if self.path.exists() else []

    def entries(self) -> list[Entry]:
        return [entry for line in self._lines() if (entry := _parse(line))]

    def first_bad_line(self) -> int | None:
        previous = ""
        for number, line in enumerate(self._lines(), 1):
            entry = _parse(line)
            if not entry or (entry.number, entry.previous, entry.hash) != (
                number,
                previous,
                entry.expected_hash(),
            ):
                return number
            previous = entry.hash
        return None

    def record(self, action: str, channel: str = "", /, **details: Any) -> None:
        """With a channel it is the operator's decision; without, the engine's."""
        try:
            with self.path.open("ab") as file:
                if self._last is None:
                    lines = self._lines()
                    file.truncate(sum(len(line) + 1 for line in lines))
                    last = _parse(lines[-1]) if lines else None
                    self._last = (len(lines), last.hash if last else "")
                entry = Entry(
                    number=self._last[0] + 1,
                    time=datetime.now(UTC).isoformat(timespec="seconds"),
                    by="operator" if channel else "engine",
                    action=action,
                    channel=channel,
                    details=json.loads(json.dumps(details)),
                    previous=self._last[1],
                )
                entry.hash, self._last = entry.expected_hash(), None
                file.write(entry.model_dump_json().encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())
                self._last = (entry.number, entry.hash)
        except OSError as error:
            raise CalamoError(f"{self.path}: cannot be written ({error.strerror}).") from error


def _parse(line: bytes) -> Entry | None:
    try:
        return Entry.model_validate_json(line)
    except ValidationError:
        return None
