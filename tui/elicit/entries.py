"""The cartridges that a stage can offer, each read or with the reason why it cannot be."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from rich.text import Text
from textual.content import Content

from ...core.api import CalamoError, count, read_bytes
from ...core.api.cartridges import Cartridge, Inquiry, Kind, Shelf
from ...core.api.projects import Project
from ..look import TITLE, mark, say, stack
from .cartridge import reading


@dataclass
class ShelfEntry:
    """`place` is in use, unfinished, mine or bundled. One that cannot be read holds nothing."""

    place: str
    path: Path
    label: str
    reading: Content
    cartridge: Cartridge[Any] | None = None
    inquiry: Inquiry | None = None

    @property
    def name(self) -> str:
        return self.path.stem


@lru_cache(maxsize=100)
def _read(shelf: Shelf, path: Path, content: bytes) -> tuple[Cartridge[Any], Content]:
    """Once for each content of a file: a dozen structures take a noticeable time."""
    return (cartridge := shelf.load(path)), reading(cartridge)


def _entry(shelf: Shelf, place: str, path: Path) -> ShelfEntry:
    try:
        if place == "unfinished":
            inquiry = Inquiry.load(path)
            name, answers = inquiry.identity.name, count(len(inquiry.replies), "answer")
            about = [
                say(name, TITLE),
                f"An unfinished {inquiry.mode}, {answers} in. Enter resumes it.",
            ]
            return ShelfEntry(place, path, name, stack(about), inquiry=inquiry)
        cartridge, shown = _read(shelf, path, read_bytes(path))
    except CalamoError as error:
        return ShelfEntry(place, path, path.stem, stack([mark("failed", path.name), str(error)]))
    identity = cartridge.identity
    label = identity.name + (f" {identity.version}" if identity.version != "1.0" else "")
    return ShelfEntry(place, path, label, shown, cartridge)


def bundled(kind: Kind, code: str) -> dict[str, Text]:
    """Each one's name and what it is for, as the kind of text that a list can search by typing."""
    found, shelf = {}, Shelf(kind, code)
    for name in shelf.bundled():
        path = shelf.locate(name)
        identity = _read(shelf, path, read_bytes(path))[0].identity
        found[name] = Text.assemble(identity.name, (f"  {identity.intended_use}", "dim"))
    return found


def entries(project: Project, kind: Kind) -> list[ShelfEntry]:
    shelf = Shelf(kind, code := project.language.code)
    places = {
        "in use": [project.cartridges.path(kind)],
        "unfinished": shelf.unfinished(),
        "mine": [shelf.locate(name) for name in shelf.own()],
        "bundled": [shelf.locate(name) for name in shelf.bundled()],
    }
    own, *others = (_entry(shelf, place, p) for place, paths in places.items() for p in paths)
    return [own] + [
        entry
        for entry in others
        if not (entry.inquiry and entry.inquiry.identity.language != code)
        and not (entry.cartridge and entry.cartridge == own.cartridge)
    ]
