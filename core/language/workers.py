"""Start parser processes and put questions to them.

UDPipe holds the interpreter's lock while it works. In a process of its own it leaves the app
free to answer keys, and several can work at once.
"""

import atexit
import os
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from itertools import accumulate
from pathlib import Path

from .. import limits
from ..errors import CalamoError

MOST = 4  # at once; with more, they would only wait for our own share of the work
SHARE = 8_000  # characters, which take about as long to parse as a process takes to start
PATIENCE = 6  # times the limit, at the second try, whose process must also load the model
TICK = 0.5  # seconds between looks at the processes that owe an answer


class _Worker:
    def __init__(self, model: Path) -> None:
        self.left = 0.0  # seconds, for the answer that it owes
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

    def ask(self, question: bytes, seconds: float) -> bytes:
        assert self.process.stdin and self.process.stdout
        self.left = seconds
        _busy[threading.get_ident()] = self
        _watch()
        try:
            self.process.stdin.write(question + b"\n")
            self.process.stdin.flush()
            if not (answer := self.process.stdout.readline()).endswith(b"\n"):
                raise BrokenPipeError
        except BaseException:
            self.stop()  # its next answer could be to this question
            raise
        finally:
            del _busy[threading.get_ident()]
        return answer.rstrip()

    def stop(self) -> None:
        with suppress(OSError), self.process:  # leaving closes its pipes and waits for it
            self.process.kill()


_idle: defaultdict[Path, list[_Worker]] = defaultdict(list)
_busy: dict[int, _Worker] = {}  # by the thread that waits for it
_watchdog: threading.Thread | None = None


def _watch() -> None:
    """A pipe cannot be read with a time-out on every system, so a thread ends what hangs."""
    global _watchdog
    if not (_watchdog and _watchdog.is_alive()):
        _watchdog = threading.Thread(target=_end_the_hung, name="parser watchdog", daemon=True)
        _watchdog.start()


def _end_the_hung() -> None:
    while True:
        time.sleep(TICK)
        for worker in list(_busy.values()):
            worker.left -= TICK  # not by the clock, which runs on while a laptop sleeps
            if worker.left < 0:
                worker.process.kill()


def ask(model: Path, question: bytes) -> bytes:
    """Safe from any thread: each takes a process for itself, or starts one."""
    # An idle process may have been ended from outside, or hang. Or the machine is only very busy.
    for get, patience in ((_take, 1), (_Worker, PATIENCE)):
        with suppress(OSError):
            worker = get(model)
            answer = worker.ask(question, patience * limits.PARSER_SECONDS)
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
    helpers: set[int] = set()

    def run(text: str) -> None:
        helpers.add(threading.get_ident())
        context.copy().run(work, text)  # a new thread does not know where parses are kept

    try:
        results = pool.map(run, texts) if threads > 1 else map(run, texts)
        for done, _ in zip(accumulate(map(len, texts)), results, strict=True):
            yield done / size
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in filter(None, map(_busy.get, list(helpers))):
            worker.process.kill()  # or Ctrl-C would wait for one that hangs
        pool.shutdown()
        _stop(keep=1)
