"""Reads a source file of any supported format into a `Document`."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path, PurePath

from .. import limits
from ..errors import CalamoError
from ..files import digest, portable, read_bytes
from . import slack
from .charsets import Unreadable
from .document import Document
from .formats import check_suffix, read_sheet
from .letters import describe
from .sheet import GONE, Sheet

_LONG_WORD = re.compile(rf"(?<![^\s\0])[^\s\0]{{{limits.WORD_CHARACTERS + 1}}}")
_UNSTOPPED = re.compile(rf"(?<![^.!?…])[^.!?…]{{{limits.SENTENCE_CHARACTERS + 1}}}")


def read_document(path: Path, data: bytes | None = None, reading: str | None = None) -> Document:
    """Raises CalamoError, naming the file and the cause, if it cannot be read.

    Args:
        data: The bytes of a source that is not a file, for which `path` is only a name.
        reading: What a scan was read as before, or corrected to. It is used in place of OCR.
    """
    try:
        if data is not None:
            check_suffix(path.suffix)
        sheet = read_sheet(path.name, _load(path) if data is None else data, reading)
        if not sheet.blocks:
            raise Unreadable("empty: it holds no text")
        _check_runs(sheet)
    except Unreadable as cause:
        raise CalamoError(f"{path}: {cause}.") from cause
    describe(sheet)
    sheet.document.data = data
    return sheet.finish()


def read_sources(path: Path) -> Iterator[tuple[Path, Document | CalamoError]]:
    """What `find_sources` found, then each of its attachments as if it were a folder of them."""
    waiting: list[tuple[Path, bytes | None]] = [(path, None)]
    seen: set[str] = set()
    for place, data in waiting:
        try:
            if data is None and path.is_dir():
                place, data = path / f"{path.resolve().name}.zip", slack.packed(path)
            document = read_document(place, data)
        except CalamoError as error:
            yield place, error
            continue
        # A thread carries the same file again and again.
        new = {digest(file): (name, file) for name, file in document.attachments}
        new = {key: one for key, one in new.items() if key not in seen}
        if len(seen) + len(new) > limits.ATTACHMENTS:
            most = limits.ATTACHMENTS
            document.notices.append(f"its attachments are over the limit of {most}, and left out")
        else:
            seen |= new.keys()
            for name, file in new.values():
                taken = {other for other, _ in waiting}
                waiting.append((next(p for p in _places(path, name) if p not in taken), file))
        document.attachments = []
        yield place, document


def _places(mail: Path, attachment: str) -> Iterator[Path]:
    name = PurePath(re.split(r"[/\\]", attachment)[-1])
    stem, suffix = portable(name.stem) or "attachment", portable(name.suffix)[:20]
    for number in count(1):
        numbered = f"{stem} ({number})" if number > 1 else stem
        yield mail / (f"{numbered}.{suffix}" if suffix else numbered)


def _check_runs(sheet: Sheet) -> None:
    """Only in what will be analysed: a block of code may hold anything."""
    for block in sheet.blocks:
        if block.kind == "aside" or block.end - block.start <= limits.WORD_CHARACTERS:
            continue
        text = sheet.plain(block.start, block.end)
        if found := _LONG_WORD.search(text):
            what = f"a word over the limit of {limits.WORD_CHARACTERS:,} characters. Remove it"
        elif _UNSTOPPED.search(text.replace(GONE, "")) and (found := _UNSTOPPED.search(text)):
            most = limits.SENTENCE_CHARACTERS
            what = f"a sentence over the limit of {most:,} characters. Divide it into paragraphs"
        else:
            continue
        raise Unreadable(f"line {sheet.line_number(block.start + found.start())} has {what}")


def find_sources(paths: Iterable[Path]) -> list[Path]:
    """The files named, and those under each folder named, each once.

    A file of an unsupported kind is listed too, so that reading it tells the user so. So is the
    folder of a Slack export, which is one source.
    """
    found: dict[str, Path] = {}
    for path in paths:
        for file in _walk(path) if path.is_dir() else [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _walk(top: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise CalamoError(f"{error.filename}: cannot be read ({error.strerror}).") from error

    files = []
    for folder, folders, names in os.walk(top, onerror=refuse):
        if "calamo.yaml" in names:
            folders.clear()
            continue
        if slack.is_export([name for name in names if not _is_hidden(name)]):
            folders.clear()
            files.append(Path(folder))
            continue
        folders[:] = [name for name in folders if not _is_hidden(name)]
        files += [Path(folder, name) for name in names if not _is_hidden(name)]
    return sorted(files, key=lambda file: file.parts)


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in ("thumbs.db", "desktop.ini", "__macosx")


def _load(path: Path) -> bytes:
    try:
        if not path.exists():
            raise Unreadable("missing: there is no such file")
        if not path.is_file():
            raise Unreadable("not a regular file")
        size = path.stat().st_size
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from error
    check_suffix(path.suffix)
    if size > limits.SOURCE_BYTES:
        raise Unreadable(f"over the limit of {limits.SOURCE_BYTES // limits.MB} MB. Split it")
    if not size:
        raise Unreadable("empty: it holds no text")
    return read_bytes(path)
