"""Calamo through its command line, start-up included."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from .rivals import Job

WAITING = 3  # the exit status at the approval of the plan


def calamo(*words: object, expect: tuple[int, ...] = (0, 1)) -> tuple[float, str]:
    start = time.perf_counter()
    command = [sys.executable, "-m", "calamo.cli", *map(str, words)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode not in expect:
        raise SystemExit(f"calamo {words[0]} failed:\n{done.stderr}")
    return time.perf_counter() - start, done.stdout


class Ours:
    def __init__(self, case: Path, scratch: Path, style: str) -> None:
        self.sources, self.project = scratch / "sources", scratch / "project"
        shutil.copytree(case, self.sources, ignore=shutil.ignore_patterns("key.yaml"))
        self._run = ("run", self.sources, "--style", style, "--model")

    def read(self, job: Job) -> tuple[float, Path]:
        """As far as the plan, in a project of its own, so that `write` finds no answer kept."""
        job.reset()
        project = self.project.with_name("read")
        return calamo(*self._run, job.model, "--out", project, expect=(WAITING,))[0], project

    def write(self, job: Job) -> float:
        job.reset()
        seconds = calamo(*self._run, job.model, "--out", self.project, "--yes")[0]
        self.record = self._record()
        self.text = calamo("export", self.project, "--format", "md")[1]
        return seconds

    def _record(self) -> dict[str, Any]:
        return json.loads(calamo("export", self.project, "--format", "json")[1])

    def again(self) -> str:
        seconds = calamo("run", "--out", self.project, "--yes")[0]
        return f"{self._record()['usage']['calls']} calls in {seconds:.1f} s"

    def change_a_sentence(self) -> None:
        """Put another word in a source sentence that the middle of the text tells."""
        chunks = {chunk["id"]: chunk for chunk in self.record["materials"]["CHUNKS"]}
        told = (chunks[name] for s in self.record["sentences"] for name in s["chunks"][:1])
        places = [e for c in told for e in c["evidence"][:1] if re.search(r" the \w", e["quote"])]
        place = places[len(places) // 2]
        path = self.sources / place["source"]
        changed = place["quote"].replace(" the ", " the same ", 1)
        path.write_text(path.read_text("utf-8").replace(place["quote"], changed), "utf-8")

    def move_a_unit(self) -> None:
        units = max((part["units"] for part in self._record()["plan"]["containers"]), key=len)
        calamo("plan", "move", self.project, units[len(units) // 2], "--up")
