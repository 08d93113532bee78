"""Speed and memory with no model, on an input and on one ten times as long.

uv run python -m benchmarks.scale DATA [--book NAME] [--words N] [--shapes [NAME...]]

DATA holds `books/`. Each command runs in a process of its own, as a user would run it. CPU time
includes the parser's processes, and memory is that of the largest process. Needs Linux or macOS.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from calamo.core.project.export import FORMATS

Files = dict[str, str]
PLAIN = ("--no-model", "--yes")
TOWNS = ["Kelby", "Orrin", "Marlby", "Saltmere", "Overley", "Brinsea", "Colnmouth"]
THINGS = ["mill", "bridge", "school", "chapel", "harbour", "quarry", "bakery", "foundry"]
DEEDS = ["hired {} workers", "paid £{} for repairs", "lost {} windows", "sold {} tickets"]


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: int

    def __str__(self) -> str:
        return f"{self.wall:6.1f} s wall {self.cpu:6.1f} s CPU {self.megabytes:5} MB"


def calamo(*arguments: object) -> Cost:
    command, began = [sys.executable, "-m", "calamo.cli", *map(str, arguments)], time.monotonic()
    with tempfile.TemporaryFile("w+") as said:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=said)
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        if process.returncode not in {0, 1}:
            raise SystemExit(f"{command} failed: {said.read()[-2000:]}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(time.monotonic() - began, used.ru_utime + used.ru_stime, used.ru_maxrss // unit)


def opening(book: str, words: int) -> str:
    """Whole lines."""
    ends = [match.end() for match in re.finditer(r"\S+", book)]
    return book if words >= len(ends) else book[: book.rfind("\n", 0, ends[words]) + 1]


def events(count: int, seed: int = 0) -> Iterator[tuple[datetime, str]]:
    """The same events whatever the seed, which changes only their figures."""
    which, figures = random.Random(0), random.Random(seed)
    for number in range(count):
        deed = which.choice(DEEDS).format(figures.randrange(100, 300))
        told = f"The {which.choice(THINGS)} at {which.choice(TOWNS)} {deed}."
        yield datetime(2001, 1, 1) + timedelta(minutes=97 * number), told


def many_files(text: str) -> Files:
    parts = text.split("\n\n")
    return {f"part {at:05}.txt": "\n\n".join(parts[at : at + 2]) for at in range(0, len(parts), 2)}


def overlapping(text: str) -> Files:
    """Three editions, each with figures of its own."""
    third = opening(text, len(text.split()) // 3)
    return {
        f"edition {n}.txt": re.sub(r"\b\d+\b", lambda m, n=n: str(int(m[0]) + n), third)
        for n in range(3)
    }


def log(text: str) -> Files:
    lines = (f"{at} INFO {told}" for at, told in events(len(text.split()) // 10))
    return {"app.log": "\n".join(lines)}


def table(text: str) -> Files:
    rows = (f"{at:%Y-%m-%d},{told}" for at, told in events(len(text.split()) // 7))
    return {"register.csv": "\n".join(["Date,Event", *rows])}


def witnesses(text: str) -> Files:
    """Ever more sources give their own figures for the same twenty events."""
    return {
        f"witness {n}.txt": "\n\n".join(
            f"On {day} May 1902 t{told[1:]}" for day, (_, told) in enumerate(events(20, n), 1)
        )
        for n in range(len(text.split()) // 220)
    }


SHAPES: dict[str, Callable[[str], Files]] = {
    "book": lambda text: {"book.txt": text},
    "files": many_files,
    "overlapping": overlapping,
    "log": log,
    "table": table,
    "witnesses": witnesses,
}


def first_run(shape: str, text: str, folder: Path) -> Cost:
    (sources := folder / "sources").mkdir(parents=True)
    files = SHAPES[shape](text)
    for name, content in files.items():
        (sources / name).write_text(content, encoding="utf-8")
    words = sum(len(content.split()) for content in files.values())
    cost = calamo("run", sources, "--out", folder / "project", *PLAIN)
    rates = f"{words / cost.wall:,.0f} words/s wall, {words / cost.cpu:,.0f} CPU"
    print(f"{shape:12} {words:8,} words {cost}  {rates}", flush=True)
    return cost


def other_commands(folder: Path) -> Iterator[tuple[str, Cost]]:
    project, book, out = folder / "project", folder / "sources" / "book.txt", folder / "out"
    yield "run again", calamo("run", "--out", project, *PLAIN)
    for name in ("status", "report", "audit"):
        yield name, calamo(name, project)
    yield "plan show", calamo("plan", "show", project)
    for name in FORMATS:
        yield f"export {name}", calamo("export", project, "--format", name, "-o", f"{out}.{name}")
    text = project / "text.md"
    yield "check against its project", calamo("check", text, "--sources", project, "--no-model")
    words = opening(book.read_text(encoding="utf-8"), 2000).split(" ")
    del words[::15]  # so that no sentence is the source's own
    (pages := folder / "pages.txt").write_text(" ".join(words), encoding="utf-8")
    yield "check 2,000 other words", calamo("check", pages, "--sources", project, "--no-model")
    yield "check a style", calamo("check", text, "--style", "plain", "--no-model")
    for kind in ("style", "structure"):
        yield f"{kind} learn", calamo(kind, "learn", book, "-o", f"{out}-{kind}.yaml", *PLAIN)
    calamo("editions", "add", project, "public")
    yield "editions withhold", calamo("editions", "withhold", project, "public", "--people")
    yield "run an edition", calamo("run", "--out", project / "editions" / "public", *PLAIN)
    with book.open("a", encoding="utf-8") as file:
        file.write("\n\nKelby, 1902.\n")
    yield "run after one new sentence", calamo("run", "--out", project, *PLAIN)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    cli.add_argument("--book", default="nuova-cronica", help="a part of its file's name")
    cli.add_argument("--words", type=int, default=10**9, help="take no more of it than this")
    cli.add_argument("--shapes", nargs="*", choices=SHAPES, help="first runs only, of these or all")
    args = cli.parse_args()
    path = next((args.data / "books").glob(f"*{args.book}*"))
    large = opening(path.read_text(encoding="utf-8"), args.words)
    texts = {"small": opening(large, len(large.split()) // 10), "large": large}
    with tempfile.TemporaryDirectory() as scratch:
        for shape in ["book"] if args.shapes is None else args.shapes or SHAPES:
            a, b = (first_run(shape, text, Path(scratch, shape, n)) for n, text in texts.items())
            memory = b.megabytes / a.megabytes
            print(
                f"{'':12} ×{b.wall / a.wall:.1f} wall, ×{b.cpu / a.cpu:.1f} CPU, ×{memory:.1f} MB"
            )
        if args.shapes is None:
            both = (other_commands(Path(scratch, "book", size)) for size in texts)
            for (name, a), (_, b) in zip(*both, strict=True):
                print(f"{name:27} {a}  | {b}", flush=True)


if __name__ == "__main__":
    main()
