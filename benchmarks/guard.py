"""The guard's catch and pass rates, with no model.

Usage: python benchmarks/guard.py PAIRS.jsonl... [--half dev|held-out] [--show]

Each line has language, source, text, faithful and kind.
"""

import argparse
import hashlib
import json
import time
from collections import Counter
from pathlib import Path

from calamo.core.language.lexicon import language
from calamo.core.verify.guard import check, unwrapped


def half(source: str) -> str:
    return "held-out" if hashlib.sha256(source.encode()).digest()[0] % 2 else "dev"


def measure(path: Path, only: str | None, show: bool) -> None:
    pairs = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    pairs = [pair for pair in pairs if only in (None, half(pair["source"]))]
    seen: Counter[tuple[str, bool, str]] = Counter()
    started = time.perf_counter()
    for pair in pairs:
        text = unwrapped(pair["text"], pair["source"])  # as the restyler does
        verdict = check(text, pair["source"], language(pair["language"]))
        for code in (pair["language"], "all"):
            seen[code, pair["faithful"], verdict.status] += 1
        if show and (verdict.status == "verified") != pair["faithful"]:
            print(f"{pair['kind']}: {pair['source']}\n  {pair['text']}\n  {verdict.reasons}")
    print(f"{path.name}: {len(pairs)} pairs in {time.perf_counter() - started:.1f} s")
    for code in sorted({code for code, _, _ in seen}):
        good, bad = (
            [seen[code, faithful, status] for status in ("verified", "doubtful", "wrong")]
            for faithful in (True, False)
        )
        print(
            f"  {code:3} caught {sum(bad[1:])}/{sum(bad)} ({bad[2]} as wrong), "
            f"passed {good[0]}/{sum(good)} ({good[2]} called wrong)"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--half", choices=["dev", "held-out"])
    parser.add_argument("--show", action="store_true", help="print each pair the guard gets wrong")
    arguments = parser.parse_args()
    for path in arguments.files:
        measure(path, arguments.half, arguments.show)


if __name__ == "__main__":
    main()
