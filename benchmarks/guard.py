"""The guard's catch and pass rates, with no model.

uv run python -m benchmarks.guard PAIRS.jsonl... [--show]

Each line has language, source, text, faithful and kind. A source that is a list holds the notes
of a brief, each a text or a note's fields; the text may then leave some out, as in `calamo check`.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from calamo.core.language import segment
from calamo.core.language.lexicon import language
from calamo.core.verify.guard import Guard, Licence, Note, Verdict, check, unwrapped


def judged(pair: dict[str, Any]) -> Verdict:
    own, source, text = language(pair["language"]), pair["source"], pair["text"]
    if isinstance(source, str):
        return check(unwrapped(text, source), source, own)
    notes = [n if isinstance(n, str) else Note(**n | {"voices": (*n["voices"],)}) for n in source]
    guard = Guard(notes, own, Licence(**pair.get("licence", {})))
    sentences = [text[a:b] for a, b in segment.sentences(text, own)]
    before = pair.get("before", [])
    traces = guard.trace([*before, *sentences])[len(before) :]
    return Verdict.of(fault for trace in traces for fault in trace.faults)


def measure(path: Path, show: bool) -> None:
    pairs = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    seen: Counter[tuple[str, bool, str]] = Counter()
    started = time.perf_counter()
    for pair in pairs:
        verdict = judged(pair)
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
    parser.add_argument("--show", action="store_true", help="print each pair the guard gets wrong")
    arguments = parser.parse_args()
    for path in arguments.files:
        measure(path, arguments.show)


if __name__ == "__main__":
    main()
