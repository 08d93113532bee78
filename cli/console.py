"""Everything the command line prints. It is plain text: no colour, no markup."""

import io
import os
import re
import sys
from collections.abc import Iterable
from enum import IntEnum
from typing import TextIO

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Status(IntEnum):
    COMPLIANT = 0
    NOT_COMPLIANT = 1
    BAD_INPUT = 2
    WAITING = 3


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def send(stream: TextIO, text: str) -> None:
    """If the reader has gone, the command still finishes its work and gives its own status."""
    try:
        stream.write(text)
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _harmless(text: str) -> str:
    """An escape sequence in a source must not drive the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(*lines: str) -> None:
    """A command's answer, on standard output."""
    send(sys.stdout, "".join(_harmless(line) + "\n" for line in lines))


def tell(*lines: str) -> None:
    """Notices, progress and errors, on standard error."""
    send(sys.stderr, "".join(_harmless(line) + "\n" for line in lines))


def emit(document: str) -> None:
    """A whole document: exact for a file or a pipe."""
    send(sys.stdout, _harmless(document) if sys.stdout.isatty() else document)


def table(rows: Iterable[Iterable[object]]) -> None:
    """One line a row, with every column but the last aligned."""
    cells = [[" ".join(str(cell or "-").split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    say(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def is_interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()
