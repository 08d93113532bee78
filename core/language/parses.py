"""The parser's answers, kept in a file so that no sentence is parsed twice."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeVar

from ..files import digest, read_bytes
from ..ledger import Ledger, key_of
from . import workers

T = TypeVar("T")
_file: ContextVar[Ledger | None] = ContextVar("parses", default=None)


@contextmanager
def kept_in(path: Path | None, write: bool = True) -> Iterator[None]:
    """Meanwhile, answers are looked for in this file and with `write` added to it."""
    file = Ledger(path, "parses", write) if path else None
    before = _file.set(file)
    try:
        yield
    finally:
        _file.reset(before)
        if file:
            file.save()


@cache
def _version(model: Path) -> str:
    return digest(read_bytes(model))


def answer(model: Path, task: str, given: object, read: Callable[[bytes], T]) -> T:
    """`read` raises ValueError for an answer that the parser cannot have given."""
    question = json.dumps([task, given]).encode()
    if (file := _file.get()) is None:
        return read(workers.ask(model, question))
    key = key_of(_version(model), question)
    if kept := file.get(key):
        with suppress(ValueError):
            return read(kept)
    file.add(key, found := workers.ask(model, question))
    return read(found)
