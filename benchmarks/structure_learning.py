"""The Structure agent's figures. No model is used.

python -m benchmarks.structure_learning DATA [books] [writing] [experiment]
"""

import random
import re
import sys
import tempfile
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path

from calamo.cli.main import main as command
from calamo.core.project.checking import Against, Check

from .running import find, run_case

EXCERPT, EXCERPTS = 12_000, 8  # words in each, and how many from each second half
ALIKE = "villani"  # the two brothers build their chronicles in one way
SCRATCH = tempfile.TemporaryDirectory()


def calamo(*words: object, allow: tuple[int, ...] = (0,)) -> tuple[int, str]:
    out, err, status = StringIO(), StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            command([str(word) for word in words])
        except SystemExit as ending:
            status = int(ending.code or 0)
    if status not in allow:
        raise SystemExit(f"calamo {words[0]}: status {status}\n{err.getvalue()[-2000:]}")
    return status, out.getvalue()


def _write(name: str, text: str) -> Path:
    (path := Path(SCRATCH.name, name)).write_text(text, encoding="utf-8")
    return path


def _learn(kind: str, book: Path) -> Path:
    cartridge = Path(SCRATCH.name, f"{kind}-{book.stem}.yaml")
    calamo(kind, "learn", book, "-o", cartridge, "--no-model", "--yes")
    return cartridge


@cache
def _halves(book: Path) -> tuple[Path, list[Path]]:
    """The first half's cartridge, and excerpts of the second that start at any paragraph."""
    paragraphs = re.split(r"(?<=\n)(?=\n+\S)", book.read_text(encoding="utf-8"))
    before = [0]
    for paragraph in paragraphs:
        before.append(before[-1] + len(paragraph.split()))
    half = next(n for n, words in enumerate(before) if 2 * words >= before[-1])
    # A second half that is shorter than an excerpt gives what it has, from its first quarter on.
    least = min(EXCERPT, 3 * (before[-1] - before[half]) // 4)
    starts = [n for n in range(half, len(paragraphs)) if before[-1] - before[n] >= least]
    excerpts = []
    for start in random.Random(book.name).sample(starts, min(EXCERPTS, len(starts))):
        within = (n for n in range(start, len(paragraphs)) if before[n] - before[start] < EXCERPT)
        excerpts.append(_write(f"{book.stem}-{start}.txt", "".join(paragraphs[n] for n in within)))
    return _learn("structure", _write(f"first-{book.name}", "".join(paragraphs[:half]))), excerpts


def _books(data: Path) -> list[Path]:
    return sorted((data / "books").glob("*.txt"))


def books(data: Path) -> None:
    """A cartridge is for one language, so each meets the books in its own."""
    total = Counter[str]()
    for book in _books(data):
        against, counts = Against(structure=str(_halves(book)[0])), Counter[str]()
        notes = Counter[str]()
        for other in _books(data):
            kind = "own" if other == book else "other"
            alike = kind == "other" and ALIKE in book.name and ALIKE in other.name
            for excerpt in (
                _halves(other)[1] if other.name[:2] == book.name[:2] and not alike else ()
            ):
                review = Check(excerpt, against).review()
                right = review.compliant == (kind == "own")
                counts.update([kind, *[f"{kind} right"] * right])
                if not right:
                    notes.update([f.test for f in review.structure if f.status == "failed"])
                    notes.update([f"accepts {other.stem}"] * review.compliant)
        total += counts
        print(f"{book.stem:40} {_shares(counts)}  {dict(notes) or ''}")
    print(f"{'all':40} {_shares(total)}")


def _shares(counts: Counter[str]) -> str:
    return ", ".join(
        f"{label} {counts[f'{kind} right']}/{counts[kind]}"
        f" ({counts[f'{kind} right'] / counts[kind]:.0%})"
        for kind, label in (("own", "own compliant"), ("other", "others refused"))
    )


def writing(data: Path) -> None:
    """Every learnt structure on every planted case in its language."""
    for book in _books(data):
        for folder in find(data / "cases"):
            if folder.name.startswith(f"planted_{book.name[:2]}"):
                report = run_case(folder, structure=str(_halves(book)[0])).result.report
                noted = [f"{f.test} {f.status}" for f in report.structure if f.status[0] in "fw"]
                print(f"{book.stem:40} {folder.name:20} compliant: {report.compliant}  {noted}")


def experiment(data: Path) -> None:
    """Villani's style and structure, on what five war histories say of 1900 to 1949."""
    villani = data / "books" / "en_villani-selfe_chronicle.txt"
    sources = []
    for name in ("19_RussoJap", "15_MexicanRev", "13_RussianCivWar", "11_ChineseCivWar", "01_WW2"):
        tagged = (data / "gold" / "wikiwars" / f"{name}.key.xml").read_text(encoding="utf-8")
        text = re.sub(r"</?[A-Z][^>]*>", "", tagged.partition("<TEXT>")[2]).strip()
        sources.append(_write(f"{name[3:]}.txt", text))
    project = Path(SCRATCH.name, "experiment")
    status, _ = calamo(
        "run", *sources, "--out", project, "--no-model", "--yes",
        "--style", _learn("style", villani), "--structure", _learn("structure", villani),
        "--from", 1900, "--to", 1949, allow=(0, 1),
    )  # fmt: skip
    text = calamo("export", project, "--format", "md")[1]
    print(text)
    print(f"compliant: {status == 0}; {len(text.split()):,} words")


if __name__ == "__main__":
    for part in sys.argv[2:] or ["books", "writing", "experiment"]:
        {"books": books, "writing": writing, "experiment": experiment}[part](Path(sys.argv[1]))
