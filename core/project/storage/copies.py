"""The copies in a project's `sources` folder, and whether their originals have changed."""

import json
import unicodedata
from functools import partial
from pathlib import Path

from pydantic import BaseModel

from ... import limits
from ...errors import CalamoError
from ...files import digest, read_bytes, write_atomic
from ...settings import home
from ...yamlfile import FORMAT, check_stored
from ..intake import copy_names
from .store import Store


class _Origins(BaseModel):
    format: int = FORMAT
    files: dict[str, tuple[str, str]] = {}  # by copy, its original's path and hash


def folded(name: str) -> str:
    """Names that agree in this form are one file on macOS or Windows."""
    return unicodedata.normalize("NFC", name).casefold()


def _real(origin: Path) -> Path:
    return origin.parent.resolve() / origin.name


def _is_there(origin: Path) -> bool:
    """An attachment's origin is its name under the path of its mail."""
    return origin.exists() or origin.parent.is_file()


def _differs(origin: Path, was: str) -> bool:
    """One that is gone does not: its copy serves. One that cannot be read may."""
    try:
        return origin.is_file() and digest(read_bytes(origin, limits.SOURCE_BYTES)) != was
    except (CalamoError, OSError):
        return True


class Copies:
    """Where each copy came from is kept with the user's settings, not in the project: a project
    from a stranger must not be able to name files outside itself.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._record = home() / "origins" / f"{digest(str(store.folder))[:24]}.json"
        self._load()

    def _load(self) -> None:
        try:
            data = self._record.read_bytes()
            check_stored(data, self._record)
            self._origins = _Origins.model_validate(json.loads(data)).files
        except (OSError, ValueError):
            self._origins = {}

    def path(self, name: str) -> Path:
        return self.store.path("sources", name)

    def read(self, name: str) -> bytes:
        if not (path := self.path(name)).exists():
            raise CalamoError(
                f"{path} is missing. Add that source again, or go on without it: "
                f'calamo sources remove "{self.store.folder}" "{name}"'
            )
        return read_bytes(path, limits.SOURCE_BYTES)

    def reading_path(self, name: str) -> Path:
        return self.store.path("readings", f"{name}.txt")

    def reading(self, name: str) -> bytes:
        """What OCR made of a scan, with the user's corrections. Empty for any other source."""
        path = self.reading_path(name)
        return read_bytes(path, limits.SOURCE_BYTES) if path.exists() else b""

    @property
    def origins(self) -> list[Path]:
        return [Path(origin) for origin, _ in self._origins.values()]

    def name_for(self, origin: Path, data: bytes, taken: set[str]) -> str:
        """Of the file's copy. `taken` holds names given to other files of this batch."""
        if self._is_own(origin := _real(origin)):
            return origin.name
        earlier = (n for n, known in self._origins.items() if known[0] == str(origin))
        free = (n for n in copy_names(origin) if folded(n) not in taken)
        return next((n for n in earlier if self.path(n).exists()), None) or next(
            n for n in free if not self._is_another(n, origin, data)
        )

    def _is_own(self, origin: Path) -> bool:
        return origin.parent == self.store.path("sources") and not origin.name.startswith(".")

    def copies_of(self, data: bytes) -> list[str]:
        """Those made from the very same bytes, even if they have been edited since."""
        version = digest(data)
        return [name for name, (_, was) in self._origins.items() if was == version]

    def has_original(self, name: str) -> bool:
        return name in self._origins and _is_there(Path(self._origins[name][0]))

    def is_orphan(self, name: str) -> bool:
        """It had an original, which is gone."""
        return name in self._origins and not self.has_original(name)

    def rename(self, name: str, to: str) -> None:
        if not self.path(name).exists() or self.path(to).exists():
            return
        with self.store.atomic() as transaction:
            transaction.move(self.path(name), self.path(to))
            if self.reading_path(name).exists() and not self.reading_path(to).exists():
                transaction.move(self.reading_path(name), self.reading_path(to))
            transaction.if_undone.append(self._load)
            if known := self._origins.pop(name, None):
                self._origins[to] = known

    def put(self, origin: Path, name: str, data: bytes) -> None:
        if self._is_own(origin := _real(origin)):
            return
        copy, known = self.path(name), self._origins.get(name)
        if copy.exists() and (held := read_bytes(copy)) != data:
            if known and known[1] == digest(data):
                self._note(name, (str(origin), known[1]))
                return  # only the copy has changed: it is the one being worked on
            if not known or known[0] != str(origin):
                self.store.keep_aside(f"sources/{name}", f"is replaced by {origin}")
            elif known[1] != digest(held):
                self.store.keep_aside(f"sources/{name}")
        if not copy.exists() or read_bytes(copy) != data:
            write_atomic(copy, data)
        self._note(name, (str(origin), digest(data)))

    def _is_another(self, name: str, origin: Path, data: bytes) -> bool:
        known = self._origins.get(name)
        if any(folded(other) == folded(name) and other != name for other in self._origins):
            return True
        if not known or known[0] == str(origin) or not self.path(name).exists():
            return False
        return _is_there(Path(known[0])) and known[1] != digest(data)

    def changed_originals(self, names: list[str]) -> list[Path]:
        """Those whose copy was deleted count too."""
        known = {name: self._origins[name] for name in names if name in self._origins}
        return [
            Path(origin)
            for name, (origin, was) in known.items()
            if _differs(Path(origin), was if self.path(name).exists() else "")
        ]

    def _note(self, name: str, origin: tuple[str, str]) -> None:
        """The record lies outside the project, so it is written only once the copy is final."""
        if self._origins.get(name) != origin:
            with self.store.atomic() as transaction:
                transaction.if_undone.append(self._load)
                transaction.once_done.append(partial(self._save, name))
                self._origins[name] = origin

    def _save(self, name: str) -> None:
        try:
            write_atomic(self._record, json.dumps({"format": FORMAT, "files": self._origins}))
        except CalamoError as error:
            self.store.notices.append(f"{error} Changes to {name} will not be followed.")
