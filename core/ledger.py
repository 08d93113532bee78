"""A cache of many small answers in one file, to which lines are only ever added."""

import zlib
from contextlib import suppress
from pathlib import Path
from threading import Lock

from .files import digest, is_plain_file
from .yamlfile import FORMAT

_KEY, _CHECK = 24, 8  # characters
_BATCH = 500  # answers between saves, which is all that a killed run loses


def key_of(*question: str | bytes) -> bytes:
    return digest(*question)[:_KEY].encode()


class Ledger:
    """One answer to a line, after its key and checksum.

    It is a convenience: what cannot be read is asked again, and what cannot be written is lost.
    """

    def __init__(self, path: Path, kind: str, write: bool = True) -> None:
        self._path, self._write, self._lock = path, write, Lock()
        self._header = f"calamo {kind}, format {FORMAT}".encode()
        self._unsaved: list[bytes] = []
        self._lines: dict[bytes, bytes] = {}
        with suppress(OSError):
            if is_plain_file(path):
                with path.open("rb") as file:
                    if file.readline(100).rstrip() == self._header:
                        self._lines = {line[:_KEY]: line[_KEY:].rstrip() for line in file}
        self._begun = bool(self._lines)

    def get(self, key: bytes) -> bytes | None:
        line = self._lines.get(key, b"")
        return line[_CHECK:] if line[:_CHECK] == _checksum(line[_CHECK:]) else None

    def add(self, key: bytes, answer: bytes) -> None:
        with self._lock:
            self._lines[key] = line = _checksum(answer) + answer
            self._unsaved.append(b"\n" + key + line)
        if len(self._unsaved) >= _BATCH:
            self.save()

    def save(self) -> None:
        with self._lock, suppress(OSError):
            lines, self._unsaved = self._unsaved, []
            if lines and self._write:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                if not self._begun:
                    self._path.unlink(missing_ok=True)
                with self._path.open("ab") as file:
                    file.writelines(lines if self._begun else [self._header, *lines])
                self._begun = True


def _checksum(answer: bytes) -> bytes:
    return b"%08x" % zlib.crc32(answer)
