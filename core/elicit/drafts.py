"""Unfinished interviews, kept in the user's own folder so that any interface can resume them."""

from pathlib import Path
from typing import Any

from .. import yamlfile
from ..cartridge.schema import Cartridge
from ..files import digest
from ..settings import home
from .inquiry import Inquiry


def _folder(kind: str) -> Path:
    return home() / "interviews" / kind


def path_of(inquiry: Inquiry) -> Path:
    """The same inputs give the same path, on any day."""
    inputs = inquiry.model_dump_json(
        exclude={"replies": True, "opinions": True, "identity": {"date"}}
    )
    return _folder(inquiry.identity.kind) / f"{inquiry.identity.id}-{digest(inputs)[:8]}.json"


def resume(inquiry: Inquiry) -> Inquiry:
    """With the replies given so far, if this inquiry was begun before."""
    path = path_of(inquiry)
    return Inquiry.load(path) if path.exists() else inquiry


def save(inquiry: Inquiry) -> None:
    inquiry.save(path_of(inquiry))


def discard(inquiry: Inquiry) -> None:
    path_of(inquiry).unlink(missing_ok=True)


def unfinished(kind: str) -> list[Path]:
    return sorted(_folder(kind).glob("*.json"))


def as_yaml(cartridge: Cartridge[Any], inquiry: Inquiry) -> str:
    """A refinement keeps the comments and key order of its baseline's file."""
    earlier = inquiry.baseline_file
    return yamlfile.dump(cartridge, earlier and yamlfile.parse(earlier.encode(), "baseline", "rt"))
