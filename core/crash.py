"""What the user is told when work fails, and the report that a fault of ours leaves.

A report can be posted in public. It holds places in the code and the types of the exceptions,
never their messages or any variable, since those may quote the user's text.
"""

import platform
import sys
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from . import __version__
from .errors import CalamoError
from .files import write_atomic
from .settings import home

MAX_FRAMES = 60  # the innermost ones, of each exception


def is_expected(error: BaseException) -> bool:
    """Whether the cause lies outside Calamo, so that the app can say so and go on."""
    return isinstance(error, CalamoError | OSError | MemoryError)


def explain(error: BaseException) -> str:
    """A message for any exception. One that is not expected also gets its report written."""
    if isinstance(error, MemoryError):
        return "There is not enough memory. Saved work is intact: close other programs and retry."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    if is_expected(error):
        return str(error)
    told = f"This is a fault in Calamo ({type(error).__name__}). Saved work is intact."
    path = home() / "crashes" / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.txt"
    try:
        write_atomic(path, report(error))
    except CalamoError:
        return f"{told} This report holds none of your text:\n{report(error)}"
    return f"{told} A report, which holds none of your text, is in {path}"


def report(error: BaseException) -> str:
    lines = [f"Calamo {__version__}, Python {platform.python_version()}, {sys.platform}"]
    for link in _chain(error, set()):
        lines += ["", f"{type(link).__module__}.{type(link).__qualname__}"]
        lines += [  # by module and not by path, which would name the user's folders
            f"  {frame.f_globals.get('__name__') or Path(frame.f_code.co_filename).name}"
            f":{line} in {frame.f_code.co_qualname}"
            for frame, line in list(traceback.walk_tb(link.__traceback__))[-MAX_FRAMES:]
        ]
    return "\n".join(lines) + "\n"


def _chain(error: BaseException, seen: set[int]) -> Iterator[BaseException]:
    """The exception, then those it groups and those that led to it."""
    if id(error) not in seen:
        seen.add(id(error))
        yield error
        grouped = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        for other in (*grouped, error.__cause__, error.__context__):
            yield from _chain(other, seen) if other is not None else ()
