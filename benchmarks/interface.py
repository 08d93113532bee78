"""How soon the app paints and how soon it answers a key, in a large project.

python -m benchmarks.interface [PROJECT] [--only paint|keys] [--presses N] [--chunks N] [--pace N]

PROJECT is copied, and never changed. Without one, a register of 20,000 chunks is made first.
Times are by the clock, and of the processor over all threads, which a busy machine disturbs less.
The first paint is timed in a pseudo-terminal, so that part does not run on Windows.
"""

import argparse
import asyncio
import multiprocessing
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from calamo.core.project.intake import read_files
from calamo.core.project.project import Project
from calamo.core.settings import DEFAULT_MODEL
from calamo.tui.app import CalamoApp
from calamo.tui.launch import favour_the_interface
from textual._compositor import CompositorUpdate
from textual.events import Key
from textual.keys import key_to_character

from tests.standin import Response, StandIn

from .tokens import answer

CHUNKS, SIZE, TOKENS_A_SECOND = 20_000, (120, 36), 60
DEEDS = ("repaired the mill", "sold the barn", "opened a school", "bought the ferry", "cut a road")
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("Help")
Empty().run()
"""
CALAMO = "from calamo.cli.main import main; main()"
MOVES = "down down pagedown up end pageup home down"
# The keys that lead to each screen, and those timed there.
SCREENS = {
    "Project": ("", "down up"),
    "Style": ("1", "down up"),
    "Structure": ("2", "down down up"),
    "Chunks": ("3", MOVES + " o"),
    "Chunks, searching": ("slash", "t h e backspace backspace backspace"),
    "Sources, tabs": ("escape", "right " * 8),
    "Plan": ("4", MOVES + " right left"),
    "Text": ("5", MOVES),
    "Text, searching": ("slash", "t h e backspace backspace backspace"),
    "Help and palette": ("escape", "question_mark escape ctrl+p escape"),
    "Journal": ("L", "down up"),
}


class Time(NamedTuple):
    clock: float
    processor: float


def since(start: Time | None = None) -> Time:
    clock, processor = start or (0, 0)
    return Time(time.perf_counter() - clock, time.process_time() - processor)


def make_project(folder: Path, chunks: int) -> None:
    days = ((1000 + n // 20, 1 + n % 20) for n in range(chunks))
    lines = (
        f"On {day} May {year} the council {DEEDS[n % len(DEEDS)]} for {n + 20} pounds."
        for n, (year, day) in enumerate(days)
    )
    (source := folder.with_name("register.txt")).write_text("\n\n".join(lines), encoding="utf-8")
    Project.create(folder, read_files([source])).close()


def prepare(folder: Path) -> None:
    with Project(folder) as project:
        with project.configuring() as config:
            config.model, config.use_model = DEFAULT_MODEL, True
        project.planning.approve()
        print(f"{len(project.materials().chunks):,} chunks, {len(project.plan().units):,} units")


# First paint


def paint(word: str, code: str, *arguments: str) -> Time:
    """From starting Python until the word reaches the terminal."""
    ours, theirs = os.openpty()
    start, shown = time.perf_counter(), b""
    command = [sys.executable, "-c", code, *arguments]
    child = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    while word.encode() not in shown:
        shown += os.read(ours, 65536)
    clock = time.perf_counter() - start
    child.kill()
    usage = os.wait4(child.pid, 0)[2]
    os.close(ours)
    return Time(clock, usage.ru_utime + usage.ru_stime)


def time_paints(folder: Path) -> None:
    runs = {
        "Empty app": ["Help", EMPTY_APP],
        "Start screen": ["Help", CALAMO],
        "A project: “Opening…”": ["Opening", CALAMO, str(folder)],
        "  its view, not yet filled in": ["Structure", CALAMO, str(folder)],
    }
    rounds = [[paint(*run) for run in runs.values()] for _ in range(8)][1:]  # the first compiles
    medians = [
        Time(*map(statistics.median, zip(*times, strict=True)))
        for times in zip(*rounds, strict=True)
    ]
    print(f"{'First paint, median':34}{'clock':>16}{'processor':>16}")
    for name, median in zip(runs, medians, strict=True):
        pairs = zip(median, medians[0], strict=True)
        print(f"{name:34}" + "".join(f"{t * 1000:7.0f} ms {t / t0:4.1f}×" for t, t0 in pairs))


# Keys


class PacedStandIn(StandIn):
    """Hands each passage back word by word, at a model's pace."""

    pace = TOKENS_A_SECOND

    def respond(self, path: str, body: dict[str, Any]) -> Response:
        def paced(lines: list[object]) -> Iterator[object]:
            for line in lines:
                time.sleep(1 / self.pace)
                yield line

        self.answer = answer  # pyright: ignore
        return Response(paced(super().respond(path, body).lines))  # pyright: ignore


def serve(hosts: "multiprocessing.Queue[str]", pace: int) -> None:
    """In a process of its own, like Ollama."""
    PacedStandIn.pace = pace
    hosts.put(PacedStandIn().host)
    threading.Event().wait()


class Typist:
    def __init__(self, app: CalamoApp) -> None:
        self.app, self._drawn = app, asyncio.Event()
        app._display = self._display  # pyright: ignore  # with no terminal, nothing would be drawn

    def _display(self, _: object, update: Any) -> None:
        if isinstance(update, CompositorUpdate):
            update.render_segments(self.app.console)
            self._drawn.set()

    def _is_behind(self) -> bool:
        screen = self.app.screen
        nodes = (self.app, screen, self.app.focused or screen)
        undrawn = screen._layout_required or screen._repaint_required or screen._dirty_widgets
        return bool(undrawn or any(node.message_queue_size for node in nodes))

    async def press(self, key: str, state: Callable[[], object] = object) -> Time:
        """Until the frame after which nothing is left to draw, and `state` is another object."""
        before, start = state(), since()
        self._drawn.clear()
        self.app.post_message(Key(key, key_to_character(key)))
        async with asyncio.timeout(600):
            await self._drawn.wait()
            while self._is_behind() or state() is before:
                await asyncio.sleep(0.002)
        return since(start)

    async def rest(self, holds: Callable[[], object] = lambda: True) -> Time:
        """Until the engine has done. Returns the longest that a key would have gone unheard."""
        longest, quiet = Time(0, 0), 0
        while quiet < 10:
            start = since()
            await asyncio.sleep(0.02)
            longest = max(longest, since(start), key=lambda t: t.processor)
            quiet = quiet + 1 if holds() and not self.app.engine.calls else 0
        return longest

    async def time(self, name: str, keys: str, presses: int, **options: Any) -> None:
        times, round_ = [], keys.split()
        for key in round_ * (presses // len(round_)):
            times.append(await self.press(key, **options))
            await asyncio.sleep(0.06)
        highs = (
            statistics.quantiles(t, n=20, method="inclusive")[-1] for t in zip(*times, strict=True)
        )
        report(name, Time(*highs))


def report(name: str, taken: Time) -> None:
    print(f"{name:34}" + "".join(f"{t * 1000:13,.0f} ms" for t in taken))


async def tour(typist: Typist, presses: int, first: bool) -> None:
    for name, (way, keys) in SCREENS.items():
        if way:
            start, shown = since(), await typist.press(way)
            pause = await typist.rest()
            if first and way.isdigit():
                report(f"  opening {name}: shown", shown)
                report("    longest pause", pause)
                report("    loaded", since(start))
        await typist.time(name, keys, presses)
    await typist.press("escape")


async def time_keys(folder: Path, presses: int, host: str) -> None:
    app, start = CalamoApp(folder), since()
    async with app.run_test(size=SIZE):
        typist = Typist(app)
        print(f"{'Keys, 95th percentile':34}{'clock':>16}{'processor':>16}")
        pause = await typist.rest(lambda: app.session and app.session.stages)
        report("  opening the project: loaded", since(start))
        report("    longest pause", pause)
        await tour(typist, presses, first=True)

        print("While the model writes")
        session = app.session
        assert session
        os.environ["OLLAMA_HOST"] = host
        await session.look_for_model()
        await typist.press("5")
        await typist.rest(lambda: session.writer.share)
        await typist.press("escape")
        await tour(typist, presses, first=False)
        assert session.writer.running, [note.message for note in app._notifications]

        print("Changes")
        await session.writer.cancel()
        await typist.press("4")
        await typist.rest()
        await typist.time("Plan, moving a unit", "J", presses, state=lambda: app.screen.view)  # pyright: ignore


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", nargs="?", type=Path)
    parser.add_argument("--only", choices=["paint", "keys"])
    parser.add_argument("--presses", type=int, default=60)
    parser.add_argument("--chunks", type=int, default=CHUNKS)
    parser.add_argument("--pace", type=int, default=TOKENS_A_SECOND, help="words a second")
    options, hosts = parser.parse_args(), multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(hosts, options.pace), daemon=True).start()
    with tempfile.TemporaryDirectory() as scratch, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # held and never listening, so at first there is no model
        os.environ.update(CALAMO_HOME=scratch, OLLAMA_HOST=f"127.0.0.1:{closed.getsockname()[1]}")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app starts compiled
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(Path(scratch, "compiled")))
        folder = Path(scratch, "project")
        if options.project:
            shutil.copytree(options.project, folder)
        else:
            make_project(folder, options.chunks)
        if options.only != "keys":
            time_paints(folder)
        if options.only != "paint":
            favour_the_interface()
            prepare(folder)
            asyncio.run(time_keys(folder, options.presses, hosts.get()))


if __name__ == "__main__":
    main()
