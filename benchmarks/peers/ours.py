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

WAITS = (3,)  # the exit status at the approval of the plan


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
        self._style, self.seconds = style, 0.0

    def read(self, job: Job) -> float:
        """As far as the plan."""
        job.reset()
        chosen = ("--style", self._style, "--model", job.model)
        self.seconds = calamo("run", self.sources, "--out", self.project, *chosen, expect=WAITS)[0]
        return self.seconds

    def write(self) -> float:
        """The rest of the way. Returns the time of both parts."""
        self.seconds += calamo("run", "--out", self.project, "--yes")[0]
        self.record = self._record()
        self.text = calamo("export", self.project, "--format", "md")[1]
        return self.seconds

    def _record(self) -> dict[str, Any]:
        return json.loads(calamo("export", self.project, "--format", "json")[1])

    def again(self, *added: Path) -> str:
        seconds = calamo("run", *added, "--out", self.project, "--yes")[0]
        calls, share = self._record()["usage"]["calls"], seconds / self.seconds
        return f"{calls} calls in {seconds:.1f} s, {share:.0%} of the first run"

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
