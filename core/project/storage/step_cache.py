"""The first steps of the Sources agent, kept from one command to the next.

They are a web of objects, so they are pickled. To load a pickle is to trust whoever wrote it, and
a project may be a stranger's: the file is sealed with a secret that lies with the user's settings.
"""

import hmac
import os
import pickle
import secrets
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...errors import CalamoError
from ...files import digest, is_plain_file, read_bytes, write_atomic
from ...settings import home
from ...sources.steps import Steps
from .store import Store

MOST_PASSAGES = 10_000  # to pickle them takes 30 MB a thousand, which a long book cannot spare
_SEAL = 32  # bytes, as is the secret


class StepCache:
    """It is a convenience: what cannot be read or written is done again."""

    def __init__(self, store: Store) -> None:
        self._store, self._saved = store, 0
        self._steps: Steps | None = None

    @property
    def path(self) -> Path:
        return self._store.path("cache", "steps.bin")

    def steps(self) -> Steps:
        if self._steps is None:
            self._steps = Steps()
            with suppress(Exception):  # as when a library has changed, a pickle can raise anything
                self._steps = self._load() or self._steps
            self._saved = self._steps.taken
        return self._steps

    def save(self, passages: int) -> None:
        steps, may_write = self._steps, self._store.is_locked and passages <= MOST_PASSAGES
        if steps and steps.taken != self._saved and may_write:
            self._saved = steps.taken
            with suppress(CalamoError, OSError, RecursionError):
                data = zlib.compress(pickle.dumps(steps, pickle.HIGHEST_PROTOCOL), 1)
                write_atomic(self.path, _seal(data) + data)

    def _load(self) -> Steps | None:
        if not is_plain_file(self.path):
            return None
        content = read_bytes(self.path)
        seal, data = content[:_SEAL], content[_SEAL:]
        is_ours = hmac.compare_digest(seal, _seal(data))
        return pickle.loads(zlib.decompress(data)) if is_ours else None


def _seal(data: bytes) -> bytes:
    return hmac.digest(_secret(), digest(_build(), data).encode(), "sha256")


def _secret() -> bytes:
    path = home() / "cache-key"
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(secrets.token_bytes(_SEAL))
    if len(secret := read_bytes(path)) < _SEAL:
        raise CalamoError(f"{path} is damaged.")
    return secret


@cache
def _build() -> str:
    """A pickle fits only the code that made it, which may change within one version."""
    core = Path(__file__).parents[2]
    files = sorted(path for path in core.rglob("*") if path.suffix in {".py", ".yaml", ".txt"})
    return digest(sys.version, *(str(path.stat().st_mtime_ns) for path in files))
