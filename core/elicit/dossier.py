"""The samples taken from one work, which the operator can adjust, save as Markdown and reopen."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Literal

from ..files import require_free, write_atomic
from ..language.segment import count_words
from ..yamlfile import FORMAT, check_format

PAGE = 300  # words
_MARK = re.compile(r"\s*<!-- Calamo dossier, format (\d+) -->")
_SAMPLE = "## Sample: "


@dataclass
class DossierPassage:
    """A paragraph, or a heading if it has a level. Only an outline needs the other fields."""

    text: str
    level: int = 0
    form: Literal["prose", "list", "steps", "table", "note", "greeting"] = "prose"
    stamp: str = ""
    line: int = 0

    @cached_property
    def words(self) -> int:
        return count_words(self.text)


@dataclass
class Run:
    """Consecutive passages, from `start` up to but not including `end`."""

    kind: str
    start: int
    end: int


@dataclass
class Dossier:
    PAGE = PAGE

    name: str
    passages: list[DossierPassage]
    runs: list[Run] = field(default_factory=list)

    @cached_property
    def _before(self) -> list[int]:
        return list(accumulate((passage.words for passage in self.passages), initial=0))

    @property
    def words(self) -> int:
        return sum(self.size(run.start, run.end) for run in self.runs)

    def size(self, start: int, end: int) -> int:
        return self._before[end] - self._before[start]

    def reach(self, start: int, words: int) -> int:
        """Where a run from `start` ends once it holds this many words."""
        end = start + 1
        while end < len(self.passages) and self.size(start, end) < words:
            end += 1
        return end

    def place(self, run: Run) -> str:
        heading = next((p.text for p in self.passages[run.start :: -1] if p.level), "")
        page = f"page {self._before[run.start] // PAGE + 1}"
        return f"{page}, {heading[:50]}" if heading else page

    def sampled(self) -> list[DossierPassage]:
        """In the work's order, each once even where runs overlap."""
        taken = {n for run in self.runs for n in range(run.start, run.end)}
        return [self.passages[n] for n in sorted(taken)]

    def move(self, run: Run, pages: int) -> None:
        words, start = self.size(run.start, run.end), run.start
        if pages > 0:
            start = min(self.reach(start, pages * PAGE), len(self.passages) - 1)
        while start and self.size(start, run.start) < -pages * PAGE and pages < 0:
            start -= 1
        run.start, run.end = start, self.reach(start, words)

    def resize(self, run: Run, pages: int) -> None:
        """By at least one passage, however long that is."""
        end = self.reach(run.start, self.size(run.start, run.end) + pages * PAGE)
        run.end = end if pages > 0 else max(run.start + 1, min(end, run.end - 1))

    def add_after(self, run: Run | None) -> None:
        start = min(run.end, len(self.passages) - 1) if run else 0
        self.runs.append(Run("chosen", start, self.reach(start, 5 * PAGE)))
        self.runs.sort(key=lambda run: run.start)

    def save(self, path: Path) -> None:
        require_free(path)
        write_atomic(path, self.markdown())

    def markdown(self) -> str:
        contents = [f"- {p.text}" for p in self.passages if p.level]
        blocks = [
            f"<!-- Calamo dossier, format {FORMAT} -->",
            f"# {self.name}",
            f"About {self._before[-1] // PAGE + 1} pages, of which {self.words // PAGE} are here. "
            "Add, cut or change samples freely; only the text under them is read.",
            "## Contents",
            "\n".join(contents) or "The work has no headings.",
        ]
        for run in self.runs:
            blocks.append(f"{_SAMPLE}{run.kind} ({self.place(run)})")
            blocks += [
                f"{'#' * (2 + p.level)} {p.text}"
                if p.level
                else re.sub(r"^[#\\]", r"\\\g<0>", p.text)
                for p in self.passages[run.start : run.end]
            ]
        return "\n\n".join(blocks) + "\n"


def parse_dossier(text: str, name: str) -> Dossier | None:
    """None if the text is not a saved dossier."""
    if not (mark := _MARK.match(text)):
        return None
    check_format(int(mark[1]), name)
    passages, runs = [], []
    for block in filter(None, (" ".join(part.split()) for part in re.split(r"\n\s*\n", text))):
        if block.startswith(_SAMPLE):
            runs.append(Run(block.removeprefix(_SAMPLE).partition(" (")[0], len(passages), 0))
        elif runs:
            heading = re.match(r"##(#+) (.*)", block)
            passages.append(
                DossierPassage(heading[2], len(heading[1]))
                if heading
                else DossierPassage(block.removeprefix("\\"))
            )
            runs[-1].end = len(passages)
    return Dossier(name, passages, [run for run in runs if run.end])
