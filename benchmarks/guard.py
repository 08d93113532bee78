"""The guard's catch and pass rates, alone or with the default judge.

uv run python -m benchmarks.guard PAIRS.jsonl... [--judge] [--show]

Each line has language, source, text, faithful and kind. A source that is a list holds the notes
of a brief, each a text or a note's fields; the text may then leave some out, as in `calamo check`.
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from calamo.core.language import segment
from calamo.core.language.lexicon import language
from calamo.core.llm.entailment import Entailment
from calamo.core.verify.guard import Guard, Licence, Note, Verdict, check, unwrapped
from calamo.core.verify.judge import Judge, cleared


def judged(pair: dict[str, Any], judge: Judge | None) -> Verdict:
    verdict, reference = guarded(pair)
    return asyncio.run(cleared(verdict, pair["text"], reference, judge)) if judge else verdict


def guarded(pair: dict[str, Any]) -> tuple[Verdict, str]:
    """With the notes that the text tells."""
    own, source, text = language(pair["language"]), pair["source"], pair["text"]
    if isinstance(source, str):
        return check(unwrapped(text, source), source, own), source
    notes = [n if isinstance(n, str) else Note(**n | {"voices": (*n["voices"],)}) for n in source]
    guard = Guard(notes, own, Licence(**pair.get("licence", {})))
    sentences = [text[a:b] for a, b in segment.sentences(text, own)]
    before = pair.get("before", [])
    traces = guard.trace([*before, *sentences])[len(before) :]
    told = dict.fromkeys(guard.notes[number].text for trace in traces for number in trace.passages)
    return Verdict.of(fault for trace in traces for fault in trace.faults), " ".join(told)


def measure(path: Path, judge: Judge | None, show: bool) -> None:
    pairs = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    seen: Counter[tuple[str, bool, str]] = Counter()
    started = time.perf_counter()
    for pair in pairs:
        verdict = judged(pair, judge)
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
    parser.add_argument("--judge", action="store_true")
    arguments = parser.parse_args()
    judge = Entailment() if arguments.judge else None
    for path in arguments.files:
        measure(path, judge, arguments.show)


if __name__ == "__main__":
    main()
