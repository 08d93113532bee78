"""Start parser processes and put questions to them.

UDPipe holds the interpreter's lock while it works. In a process of its own it leaves the app
free to answer keys, and several can work at once.
"""

import atexit
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from itertools import accumulate
from pathlib import Path

from ..errors import CalamoError

MOST = 4  # at once; with more, they would only wait for our own share of the work
SHARE = 8_000  # characters, which take about as long to parse as a process takes to start


class _Worker:
    def __init__(self, model: Path) -> None:
        # -P keeps this folder off the path, where numbers.py would hide Python's own.
        command = [sys.executable, "-P", Path(__file__).with_name("worker.py"), model]
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C is for us to handle. Windows ignores the first of these and needs the second.
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def ask(self, question: bytes) -> bytes:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(question + b"\n")
            self.process.stdin.flush()
            if not (answer := self.process.stdout.readline()).endswith(b"\n"):
                raise BrokenPipeError
        except BaseException:
            self.stop()  # its next answer could be to this question
            raise
        return answer.rstrip()

    def stop(self) -> None:
        with suppress(OSError), self.process:  # leaving closes its pipes and waits for it
            self.process.kill()


_idle: defaultdict[Path, list[_Worker]] = defaultdict(list)


def ask(model: Path, question: bytes) -> bytes:
    """Safe from any thread: each takes a process for itself, or starts one."""
    for get in (_take, _Worker):  # every idle process may have been ended from outside
        with suppress(OSError):
            worker = get(model)
            answer = worker.ask(question)
            _idle[model].append(worker)
            return answer
    raise CalamoError(
        f"{model}: the parser cannot be run. Free some memory, or else reinstall Calamo."
    )


def start(model: Path) -> None:
    """Have a process load the model meanwhile. If it cannot, `ask` will say so."""
    with suppress(OSError):
        _idle[model].append(_take(model))


def _take(model: Path) -> _Worker:
    try:
        return _idle[model].pop()
    except IndexError:
        return _Worker(model)


@atexit.register
def _stop(keep: int = 0) -> None:
    for idle in list(_idle.values()):
        while len(idle) > keep:
            with suppress(IndexError):
                idle.pop().stop()


def in_parallel(
    work: Callable[[str], object], texts: Sequence[str]
) -> Generator[float, None, None]:
    """Do `work`, which parses, to each text. Yields the share that is done; close it to stop."""
    size, context = sum(map(len, texts)), copy_context()
    threads = min(MOST, os.cpu_count() or 1, size // SHARE)
    pool = ThreadPoolExecutor(max(1, threads), "parse")

    def run(text: str) -> None:
        context.copy().run(work, text)  # a new thread does not know where parses are kept

    try:
        results = pool.map(run, texts) if threads > 1 else map(run, texts)
        for done, _ in zip(accumulate(map(len, texts)), results, strict=True):
            yield done / size
    finally:
        pool.shutdown(cancel_futures=True)
        _stop(keep=1)
