"""Read the sources and cartridges that are to go into a project."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Any, Literal, TypeVar

from .. import yamlfile
from ..cartridge import aton, library
from ..cartridge.schema import CARTRIDGES, Cartridge
from ..errors import CalamoError
from ..files import expanded, portable, read_bytes
from ..ingest import find_sources, read_sources
from ..ingest.charsets import Unreadable
from ..ingest.document import Document
from ..ingest.legibility import objection, sound_text
from ..language.lexicon import detect

C = TypeVar("C", bound=Cartridge[Any])
OnFile = Callable[[int, int], None]  # the number of the file in hand, and how many there are


@dataclass
class Intake:
    """Files read but not yet in a project. `problems` name those that could not be read."""

    files: list[tuple[Path, Document]]
    problems: list[str]

    @property
    def language(self) -> str:
        return detect(" ".join(document.text[:5000] for _, document in self.files))

    def require_files(self) -> None:
        if not self.files:
            raise CalamoError("\n".join([*self.problems, "There is no source to read."]))


def read_files(
    paths: list[Path], attachments: bool = True, on_file: OnFile = lambda number, total: None
) -> Intake:
    intake, files = Intake([], []), list(find_sources(map(expanded, paths)))
    for number, file in enumerate(files, 1):
        on_file(number, len(files))
        for path, document in islice(read_sources(file), None if attachments else 1):
            if isinstance(document, CalamoError):
                intake.problems.append(str(document))
            elif reason := objection(document):
                intake.problems.append(f"{path}: {reason}.")
            else:
                intake.files.append((path, document))
                intake.problems += [f"{path}: {notice}." for notice in document.notices]
    return intake


def read_text(path: Path, data: bytes | None = None) -> str:
    """`data` stands for the file's, as when it came from a pipe."""
    return as_text(read_bytes(path) if data is None else data, path)


def as_text(data: bytes, origin: Path) -> str:
    try:
        return sound_text(data)
    except Unreadable as cause:
        raise CalamoError(f"{origin}: {cause}.") from cause


def load_cartridge(path: Path, kind: type[C]) -> C:
    """In YAML or in ATON."""
    if aton.is_aton(path):
        return aton.load(path, kind, library.problems)
    return library.load(path, kind)


def read_cartridge(kind: Literal["style", "structure"], name: str, code: str) -> tuple[Any, bytes]:
    """A confirmed cartridge for the language, by name or path, and its YAML."""
    cartridge = load_cartridge(path := library.locate(kind, name, code), CARTRIDGES[kind])
    identity = cartridge.identity
    if identity.language != code:
        raise CalamoError(f"{path}: this cartridge is for {identity.language!r}, not {code!r}.")
    if identity.status != "confirmed":
        raise CalamoError(f"{path}: this cartridge is still a draft.")
    data = yamlfile.dump(cartridge).encode() if aton.is_aton(path) else library.whole(path)
    return cartridge, data


def copy_names(origin: Path) -> Iterator[str]:
    """The names a source may go by, best first."""
    stem = portable(origin.stem) or "source"
    yield stem + origin.suffix
    for number in count(2):
        yield f"{stem} ({number}){origin.suffix}"


def pasted_name(name: str, text: str) -> str:
    """The file that pasted text is kept in."""
    if not text.strip():
        raise CalamoError("There is no text to add.")
    stem = "".join(c if c.isalnum() else " " for c in name).strip()[:80] or "pasted text"
    return f"{portable(stem)}.txt"
