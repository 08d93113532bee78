"""From format 1, whose ids came from file names and had no anchors, to format 2.

No id is rewritten. Each gets an anchor, made from the words that the old materials give for it, and
so stays the name of its passage however the sources are read from now on.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path

from ... import yamlfile
from ...errors import CalamoError
from ...files import digest, is_plain_file, read_bytes, short_digest, write_atomic
from ...ingest.document import Document
from ...plan.changes import edits
from ...plan.changes.replay import LANDMARKS, strangers
from ...plan.model import Plan
from ...sources.anchors import Anchor, AnchoredVersion, Anchors, Quote
from ...sources.continuity.quotes import fingerprint
from ...yamlfile import FORMAT
from ..storage.config import CONFIG, DECISIONS, EDITION, Config, Decisions, Terms
from ..storage.folder import Folder
from ..storage.history import EDITS, History
from ..storage.product import PLAN
from ..storage.recovery import UPGRADE
from ..storage.revisions import REVISIONS
from ..storage.store import Store
from .archive import Archive
from .plans import Planning

BACKUP = "backup-format-1"
LONGEST = 150  # words of a passage that is known only by its id
MOST_APART = 50
_UNCHANGED = {"sources", "cache"}
_PLAN_CHANGES = ("edit plan", "undo plan edit", "redo plan edit", "set scope", "choose structure")
_CONTAINER_FIELDS = "id title units time level section see"
_UNIT_FIELDS = """id kind nucleus chunks time granularity opening closing gaps conflicts note cites
form weight spans"""


def is_due(files: Folder) -> bool:
    with suppress(CalamoError):  # a damaged file is named by whatever needs it
        return files.decisions.format < FORMAT or files.config.format < FORMAT
    return False


def upgrade(archive: Archive, texts: Sequence[Planning]) -> None:
    """The project and all its editions, as one transaction."""
    store = archive.store
    with store.atomic():
        backup = _back_up(store)
        archive.anchorage.save(_anchors(archive))
        for text in texts:
            _remember_units(text)
            _restamp(text.store)
        archive.anchorage.save(archive.anchorage.complete(archive.product.last()))
        for text in texts:
            text.files.journal.record(UPGRADE, to=FORMAT, **_carry_approval(text))
        store.notices.append(
            f"This project is now in format {FORMAT}, which Calamo 0.1 cannot open. Its files as "
            f"they were are in {backup}. The next run reads the sources and writes the text anew."
        )


def _back_up(store: Store) -> str:
    names = (BACKUP + (f"-{number}" if number > 1 else "") for number in count(1))
    backup = next(name for name in names if not any(_files(store.path(name))))
    for path in list(_files(store.folder)):
        parts = path.relative_to(store.folder).parts
        if not (parts[0] in _UNCHANGED or parts[0].startswith(BACKUP)):
            write_atomic(store.path(backup, *parts), read_bytes(path))
    return backup


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if is_plain_file(path):
            yield path
        elif not path.is_symlink() and path.name != "cache":
            yield from _files(path)


def _restamp(store: Store) -> None:
    for name, kind in ((CONFIG, Config), (DECISIONS, Decisions), (EDITION, Terms)):
        if (path := store.path(name)).exists():
            changes = {"format": FORMAT} | ({"subjects": {}} if kind is Decisions else {})
            yamlfile.save(path, yamlfile.load(path, kind).model_copy(update=changes))


# Anchors


def _anchors(archive: Archive) -> Anchors:
    anchors = archive.anchorage.complete(archive.product.last())
    named = archive.anchorage.named([DECISIONS, EDITS, REVISIONS, EDITION], ())
    lacking, subjects = named - anchors.by_id.keys(), archive.files.decisions.subjects
    found = {name: Anchor(statement=subjects[name]) for name in lacking & subjects.keys()}
    for name in (name for name in found if name.startswith("X")):
        values = subjects[name].split(" / ")
        found[name].sides = [AnchoredVersion(chunk="", source="", value=v, words=v) for v in values]
    # What was split, joined or left behind by a change is in no materials, but may be in a source.
    wanted = {name for name in lacking if re.fullmatch(r"C[0-9a-f]{8}(-\d+)?", name)}
    for source in archive.files.config.sources:
        with suppress(CalamoError):
            found |= _by_old_id(archive.sources.document(source.file), wanted) if wanted else {}
    return anchors.model_copy(update={"by_id": anchors.by_id | found})


def _by_old_id(document: Document, wanted: set[str]) -> dict[str, Anchor]:
    """An id was the hash of a file's name and some words, so runs of words are tried for it."""
    prose = document.prose(0, len(document.text))
    spans = [match.span() for match in re.finditer(r"\w[\w\0]*", prose)]
    words = [prose[start:end].replace("\0", "") for start, end in spans]
    edges = {0, len(words)}
    for at, ((_, end), (start, _)) in enumerate(pairwise(spans), 1):
        if document.text[end:start] != " ":
            edges.add(at)
        if words[at] in {"and", "but", "e", "ma"}:  # where that release cut a sentence in two
            edges |= {at, at + 1}
    found, ordered, times = {}, sorted(edges), Counter[str]()
    stems = {name.partition("-")[0] for name in wanted}
    for index, first in enumerate(ordered):
        for last in (e for e in ordered[index + 1 : index + LONGEST] if e - first <= LONGEST):
            stem = "C" + digest(document.name, " ".join(words[first:last]))[:8]
            if stem in stems:
                times[stem] += 1
                name = stem if times[stem] == 1 else f"{stem}-{times[stem]}"
                evidence = document.evidence(spans[first][0], spans[last - 1][1])
                quote = Quote(source=document.name, words=evidence.quote, start=evidence.start)
                mark = fingerprint(quote.words)
                found[name] = Anchor(statement=quote.words, quotes=[quote], fingerprint=mark)
    return {name: anchor for name, anchor in found.items() if name in wanted}


# The plan


def _remember_units(text: Planning) -> None:
    """Give each edit the chunks of its units, which only the plan it led to still shows."""
    history, stored = History(text.store.path(EDITS)), text.store.load(PLAN, Plan)
    history.refresh()
    if not (history.done or history.undone):
        return
    held, before, materials = dict[str, list[str]](), dict[str, str](), text.supply.product.last()
    if stored:
        held = {unit.id: list(unit.chunks) for unit in stored.value.units}
        before = {later.id: unit.id for unit, later in pairwise(stored.value.in_order)}
        for part in stored.value.containers:
            held[part.id] = [chunk for name in part.units[:LANDMARKS] for chunk in held[name][:1]]
    for edit in reversed([edit for step in history.done + history.undone for edit in step]):
        named = [value for value in edit.model_dump().values() if isinstance(value, str)]
        lone = {name: ["C" + name[1:]] for name in named if re.fullmatch(r"U[0-9a-f-]+", name)}
        edit.held = {name: own for name in named if (own := held.get(name) or lone.get(name))}
        units = {name: own for name, own in edit.held.items() if name.startswith("U")}
        if materials and (apart := strangers(units, materials.chunk, materials)[:MOST_APART]):
            edit.held[edits.APART] = apart
        if isinstance(edit, edits.SplitUnit) and (head := before.get(tail := "U" + edit.chunk[1:])):
            held[head] = held[head] + held[tail]  # as it was for the edits before this one
    history.rewrite()


def _carry_approval(text: Planning) -> dict[str, str]:
    """The plan will be made anew. It stays approved for as long as nothing it rests on changes."""
    stored = text.store.load(PLAN, Plan)
    if not stored or text.files.decisions.confirmed.get("plan") != _old_digest(stored.value):
        return {}
    last = text.files.journal.entries("approve plan", *_PLAN_CHANGES)[-1:]
    with suppress(CalamoError):  # a source or a cartridge is missing
        if last and last[0].action == "approve plan":
            with text.files.deciding() as decisions:
                decisions.confirmed["plan"] = basis = text.basis()
            return {"plan": basis}
    return {}


def _old_digest(plan: Plan) -> str:
    """Over the fields that a plan had in format 1."""
    fields = {"containers": _CONTAINER_FIELDS, "units": _UNIT_FIELDS}
    include = {name: {"__all__": set(own.split())} for name, own in fields.items()}
    return short_digest(plan.model_dump_json(include={**include, "unmapped_chunks": True}))
