"""What opening a project checks: files stored by a newer Calamo, and files that were lost."""

from pathlib import Path

from ..files import read_bytes
from ..oversight.journal import Journal
from ..yamlfile import check_stored
from .config import CONFIG, DECISIONS
from .history import EDITS
from .store import Store

JOURNAL, LOST = "journal.jsonl", "note lost file"
_STORED = (
    *(CONFIG, DECISIONS, "edition.yaml", EDITS, JOURNAL, "journal.head", "revisions.json"),
    *(f"cartridges/{kind}.yaml" for kind in ("style", "structure", "source")),
)
_DERIVED = ("materials.json", "plan.json", "text.json", "advice.json", "reviews.json")
_WORK = {  # the files that cannot be made again, and the journal's actions that go into each
    DECISIONS: ("corrections", ("correct materials",)),
    EDITS: ("edits to the plan", ("edit plan",)),
    "revisions.json": ("edits to the text", ("edit text", "author's statement")),
}


def refuse_newer(store: Store) -> None:
    """All at once, so that no file is written before a later one turns out to be newer."""
    for name in _STORED:
        if (path := store.path(name)).is_file():
            check_stored(read_bytes(path), path)
    for name in _DERIVED:
        if (path := store.path(name)).is_file():
            with path.open("rb") as file:
                check_stored(file.read(100), path)


def _is_lost(path: Path) -> bool:
    return not path.exists() or not path.stat().st_size


def has_lost_config(folder: Path) -> bool:
    return _is_lost(folder / CONFIG) and (folder / JOURNAL).is_file()


def note_losses(store: Store, journal: Journal) -> None:
    """Tell the operator, once, if decisions in the journal are no longer in force."""
    for name, (what, actions) in _WORK.items():
        if not _is_lost(store.path(name)):
            continue
        lines = []
        for entry in journal.entries(LOST, *actions):
            if entry.action != LOST:
                lines.append(entry.number)
            elif entry.details.get("file") == name:
                lines.clear()
        if lines:
            journal.record(LOST, file=name)
            store.notices.append(
                f"{name} is missing or empty, so your {what} no longer apply. Restore it, or "
                f"make them again from the journal, which holds them from line {lines[0]} on."
            )
