"""How soon a move shows in the Plan screen of a long project.

python -m benchmarks.editor [--units N] [--moves N]

Each move is timed from the key to the frame that shows it, by which time it is written. Some
follow at once, as with a key held down, and some after a pause, while validation is under way.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from calamo.core.project.intake import read_files
from calamo.core.project.project import Project
from calamo.tui.app import CalamoApp, collect_seldom
from calamo.tui.screens.plan.screen import PlanScreen
from textual.events import Key

DEEDS = ("repaired the mill", "sold the barn", "opened a school", "bought the ferry", "cut a road")
PAUSES = (0.03, 0.03, 0.1, 0.2, 0.4)


def make_project(folder: Path, units: int) -> Path:
    days = ((1700 + n // 10, 1 + n % 10 * 3) for n in range(units * 9 // 8))  # some will merge
    lines = (
        f"On {day} May {year} the council {DEEDS[n % len(DEEDS)]} for {n + 20} pounds."
        for n, (year, day) in enumerate(days)
    )
    (source := folder / "register.txt").write_text("\n\n".join(lines), encoding="utf-8")
    with Project.create(folder / "project", read_files([source])) as project:
        with project.configuring() as config:
            config.use_model = False
        print(f"{len(project.plan().units):,} units")
        return project.folder


async def until(holds: Callable[[], object]) -> None:
    async with asyncio.timeout(100):
        while not holds():
            await asyncio.sleep(0.02)


async def time_moves(folder: Path, moves: int) -> list[tuple[float, float]]:
    """Seconds by the clock, and of the processor over all threads."""
    app, times, chance = CalamoApp(folder, False), [], random.Random(0)
    async with app.run_test(size=(80, 24)):
        await until(lambda: app.session and app.session.looked)
        app.action_stage("plan")
        await until(lambda: isinstance(app.screen, PlanScreen) and app.screen.loaded)
        screen, drawn = app.screen, asyncio.Event()
        assert isinstance(screen, PlanScreen)
        await asyncio.sleep(1)
        before = screen.view

        def display(_: object, update: Any) -> None:
            if update is not None and screen.view is not before:
                update.render_segments(app.console)
                drawn.set()

        app._display = display  # pyright: ignore  # with no terminal, Textual would draw nothing
        for _ in range(moves):
            before = screen.view
            drawn.clear()
            start = time.perf_counter(), time.process_time()
            app.post_message(Key("J", "J"))
            await asyncio.wait_for(drawn.wait(), 20)
            times.append((time.perf_counter() - start[0], time.process_time() - start[1]))
            await asyncio.sleep(chance.choice(PAUSES))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--units", type=int, default=2000)
    parser.add_argument("--moves", type=int, default=100)
    options = parser.parse_args()
    collect_seldom()
    with tempfile.TemporaryDirectory() as scratch:
        times = asyncio.run(time_moves(make_project(Path(scratch), options.units), options.moves))
    for name, values in zip(("clock", "processor"), zip(*times, strict=True), strict=True):
        median, high = statistics.median(values), statistics.quantiles(values, n=20)[-1]
        print(f"{name}: median {median * 1000:.0f} ms, 95th percentile {high * 1000:.0f} ms")


if __name__ == "__main__":
    main()
