"""Copy source files into a project, and notice when their originals change."""

import json
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ..errors import CalamoError
from ..files import digest, read_bytes, write_atomic
from ..settings import home
from ..sources.document import Document
from ..yamlfile import FORMAT
from .reading import find_sources, read_document
from .store import Store


@dataclass
class Intake:
    """Files read but not yet in a project. `problems` name those that could not be read."""

    files: list[tuple[Path, Document]]
    problems: list[str]


def read_files(paths: list[Path]) -> Intake:
    intake = Intake([], [])
    for path in find_sources(path.expanduser() for path in paths):
        try:
            intake.files.append((path, read_document(path)))
        except CalamoError as error:
            intake.problems.append(str(error))
    return intake


class Shelf:
    """The project's `sources` folder.

    Where each copy came from is kept with the user's settings, not in the project: a project
    from a stranger must not be able to name files outside itself.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._record = home() / "origins" / f"{digest(str(store.folder))[:24]}.json"
        try:
            self._origins: dict[str, list[str]] = json.loads(self._record.read_bytes())["files"]
        except (OSError, ValueError, KeyError):
            self._origins = {}

    def path(self, name: str) -> Path:
        return self.store.path("sources", name)

    def put(self, origin: Path, taken: set[str]) -> str:
        """Returns the copy's name. `taken` holds names given to other files of this batch."""
        origin, data = origin.absolute(), read_bytes(origin)
        stem = origin.stem.lstrip(".").replace("\\", "_") or "source"
        names = (stem + f" ({n})" * (n > 1) + origin.suffix for n in count(1))
        name = next(
            n for n in names if n.lower() not in taken and not self._is_another(n, origin, data)
        )
        copy, known = self.path(name), self._origins.get(name)
        if copy.exists() and (held := read_bytes(copy)) != data:
            if known and known[1] == digest(data):
                return name  # only the copy has changed: it is the one being worked on
            if not known or known[1] != digest(held):
                self.store.keep_aside(f"sources/{name}")
        if not copy.exists() or read_bytes(copy) != data:
            write_atomic(copy, data)
        self._note(name, [str(origin), digest(data)])
        return name

    def _is_another(self, name: str, origin: Path, data: bytes) -> bool:
        known = self._origins.get(name)
        if not known or known[0] == str(origin) or not self.path(name).exists():
            return False
        return Path(known[0]).exists() and known[1] != digest(data)

    def changed_originals(self, names: list[str]) -> list[Path]:
        known = [self._origins[name] for name in names if name in self._origins]
        return [
            Path(p) for p, was in known if Path(p).is_file() and digest(read_bytes(Path(p))) != was
        ]

    def _note(self, name: str, origin: list[str]) -> None:
        if self._origins.get(name) != origin:
            self._origins[name] = origin
            try:
                write_atomic(self._record, json.dumps({"format": FORMAT, "files": self._origins}))
            except CalamoError as error:
                self.store.notices.append(f"{error} Changes to {name} will not be followed.")
