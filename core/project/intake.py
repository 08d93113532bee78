"""Read the sources and cartridges that are to go into a project."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal, TypeVar

from .. import yamlfile
from ..cartridge import aton, library
from ..cartridge.schema import Cartridge, StructureCartridge, StyleCartridge
from ..errors import CalamoError
from ..files import expanded, portable, read_bytes
from ..language.lexicon import detect
from ..sources.document import Document
from .reading import find_sources, read_document

C = TypeVar("C", bound=Cartridge[Any])
CARTRIDGES = {"style": StyleCartridge, "structure": StructureCartridge}


@dataclass
class Intake:
    """Files read but not yet in a project. `problems` name those that could not be read."""

    files: list[tuple[Path, Document]]
    problems: list[str]

    @property
    def language(self) -> str:
        return detect(" ".join(document.text[:5000] for _, document in self.files))


def read_files(paths: list[Path]) -> Intake:
    intake = Intake([], [])
    for path in find_sources(map(expanded, paths)):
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
    stem = portable(origin.stem) or "source"
    return (stem + f" ({n})" * (n > 1) + origin.suffix for n in count(1))


def pasted_name(name: str, text: str) -> str:
    """The file that pasted text is kept in."""
    if not text.strip():
        raise CalamoError("There is no text to add.")
    stem = "".join(c if c.isalnum() else " " for c in name).strip()[:80] or "pasted text"
    return f"{portable(stem)}.txt"
