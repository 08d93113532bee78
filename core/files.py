"""Bounded reads, writes that survive a crash, and the hash that names content."""

import hashlib
import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from . import limits
from .errors import CalamoError

TEMPORARY = ".calamo-????????????.tmp"  # a kill may leave one behind
_DEVICE = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?= *(?:\.|$))")
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\ud800-\udfff]')
# Told of each file before it is replaced with some content or, with None, added to.
before_write: ContextVar[Callable[[Path, bytes | None], None]] = ContextVar(
    "before write", default=lambda path, content: None
)


def digest(*parts: str | bytes) -> str:
    state = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        state.update(len(data).to_bytes(8, "big") + data)
    return state.hexdigest()


def short_digest(*parts: str | bytes) -> str:
    """Enough to tell one version of a thing from another."""
    return digest(*parts)[:16]


def is_plain_file(path: Path) -> bool:
    """In a stranger's project, a link could lead out of it and a pipe might never end."""
    return path.is_file() and not path.is_symlink()


def expanded(path: Path | str) -> Path:
    """With ~ as the home folder. `Path.expanduser` would raise on Word's "~$letter.docx"."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def portable(stem: str) -> str:
    """A file's name, less its suffix, as Linux, macOS and Windows will all take it."""
    stem = (
        _FORBIDDEN.sub("_", stem.replace(": ", " - "))
        .encode()[:200]
        .decode(errors="ignore")
        .strip(". ")
    )
    return f"_{stem}" if _DEVICE.match(stem) else stem


def read_bytes(path: Path, limit: int = limits.STORED_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe or a device, which may not end
            data = b"" if size > limit else file.read(-1 if size else limit + 1)
    except OSError as error:
        raise CalamoError(f"{path}: cannot be read ({error.strerror}).") from error
    if max(size, len(data)) > limit:
        raise CalamoError(f"{path}: over the limit of {limit // limits.MB:,} MB.")
    return data


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns a full disk or a read-only folder into an error that names the file."""
    try:
        yield
    except OSError as error:
        raise CalamoError(f"{path}: cannot be written ({error.strerror}).") from error


def write_atomic(path: Path, content: str | bytes) -> None:
    """After a crash `path` holds the old content or the new, never a part of either."""
    temporary = path.with_name(f".calamo-{secrets.token_hex(6)}.tmp")
    data = content.encode() if isinstance(content, str) else content
    with writing_to(path):
        before_write.get()(path, data)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("xb") as file:
                if os.name == "posix" and path.is_file():  # a private file stays private
                    with suppress(OSError):
                        shutil.copymode(path, temporary)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(temporary, path)
        finally:
            temporary.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    """A file's name lives in its folder, which not every system can sync."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses while a reader or a virus scanner has either file open."""
    for pause in (0.01, 0.05, 0.2, 0.7):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)


def require_free(path: Path) -> None:
    if path.exists():
        raise CalamoError(f"{path} already exists. Choose another name.")
