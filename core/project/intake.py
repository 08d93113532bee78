"""Bring sources and cartridges into a project, and notice when their originals change."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar

from .. import yamlfile
from ..cartridge import aton, library
from ..cartridge.schema import Cartridge, StructureCartridge, StyleCartridge
from ..errors import CalamoError
from ..files import digest, read_bytes, write_atomic
from ..settings import home
from ..sources.document import Document
from ..yamlfile import FORMAT
from .reading import find_sources, read_document
from .store import Store

C = TypeVar("C", bound=Cartridge[Any])
CARTRIDGES = {"style": StyleCartridge, "structure": StructureCartridge}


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


def load_cartridge(path: Path, kind: type[C]) -> C:
    """In YAML or in ATON."""
    return (
        aton.load(path, kind, library.problems) if aton.is_aton(path) else library.load(path, kind)
    )


def read_cartridge(kind: Literal["style", "structure"], name: str, code: str) -> tuple[Any, bytes]:
    """A confirmed cartridge for the language, by name or path, and its YAML."""
    cartridge = load_cartridge(path := library.locate(kind, name, code), CARTRIDGES[kind])
    identity = cartridge.identity
    if identity.language != code:
        raise CalamoError(f"{path}: this cartridge is for {identity.language!r}, not {code!r}.")
    if identity.status != "confirmed":
        raise CalamoError(f"{path}: this cartridge is still a draft.")
    return cartridge, yamlfile.dump(cartridge).encode() if aton.is_aton(path) else read_bytes(path)


def copy_names(origin: Path) -> Iterator[str]:
    """The names a source may go by, best first."""
    stem = origin.stem.lstrip(".").replace("\\", "_") or "source"
    return (stem + f" ({n})" * (n > 1) + origin.suffix for n in count(1))


def pasted_name(name: str, text: str) -> str:
    """The file that pasted text is kept in."""
    if not text.strip():
        raise CalamoError("There is no text to add.")
    stem = "".join(c if c.isalnum() else " " for c in name).strip()[:80] or "pasted text"
    return f"{stem}.txt"


def _differs(origin: Path, was: str) -> bool:
    """One that is gone does not: its copy serves. One that cannot be read may."""
    try:
        return origin.is_file() and digest(read_bytes(origin)) != was
    except (CalamoError, OSError):
        return True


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
        except (OSError, ValueError, KeyError, TypeError):
            self._origins = {}

    def path(self, name: str) -> Path:
        return self.store.path("sources", name)

    @property
    def origins(self) -> list[Path]:
        return [Path(origin) for origin, _ in self._origins.values()]

    def put(self, origin: Path, taken: set[str]) -> str:
        """Returns the copy's name. `taken` holds names given to other files of this batch."""
        origin, data = origin.parent.resolve() / origin.name, read_bytes(origin)
        if origin.parent == self.store.path("sources") and not origin.name.startswith("."):
            return origin.name  # the project's own copy
        names = copy_names(origin)
        earlier = (n for n, known in self._origins.items() if known[0] == str(origin))
        name = next((n for n in earlier if self.path(n).exists()), None) or next(
            n for n in names if n.lower() not in taken and not self._is_another(n, origin, data)
        )
        copy, known = self.path(name), self._origins.get(name)
        if copy.exists() and (held := read_bytes(copy)) != data:
            if known and known[1] == digest(data):
                return name  # only the copy has changed: it is the one being worked on
            if not known or known[0] != str(origin):
                self.store.keep_aside(f"sources/{name}", f"is replaced by {origin}")
            elif known[1] != digest(held):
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
        return [Path(origin) for origin, was in known if _differs(Path(origin), was)]

    def _note(self, name: str, origin: list[str]) -> None:
        if self._origins.get(name) != origin:
            self._origins[name] = origin
            try:
                write_atomic(self._record, json.dumps({"format": FORMAT, "files": self._origins}))
            except CalamoError as error:
                self.store.notices.append(f"{error} Changes to {name} will not be followed.")
