"""`calamo check` on WiCE: Wikipedia claims against the pages that they cite, labelled by people.

uv run python -m benchmarks.claims wice.jsonl [--half even|odd] [--judge] [--show LABEL:VERDICT]
"""

import argparse
import asyncio
import json
from collections import Counter
from pathlib import Path

from calamo.core.llm.entailment import Entailment
from calamo.core.project.checks import Against, Check
from calamo.core.project.checks.support import Checked

from .running import scratch_file

WORST_FIRST = ("wrong", "doubtful", "verified")


def checked(claim: str, source: list[str], judge: Entailment | None) -> list[Checked]:
    page = scratch_file("page.txt", "\n\n".join(source))
    against = Against(sources=[page], language="en")
    check = Check(scratch_file("claim.txt", claim), against)
    if judge:
        asyncio.run(check.clear(judge))
    return check.review().sentences


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("file", type=Path)
    cli.add_argument("--half", choices=["even", "odd"])
    cli.add_argument("--show", nargs="*", default=[], help="such as supported:wrong")
    cli.add_argument("--judge", action="store_true")
    args = cli.parse_args()
    judge = Entailment() if args.judge else None
    rows = [json.loads(line) for line in args.file.read_text("utf-8").splitlines()]
    rows = rows[args.half == "odd" :: 2] if args.half else rows
    seen: Counter[tuple[str, str]] = Counter()
    for row in rows:
        sentences = checked(row["claim"], row["source"], judge)
        verdict = min((s.verdict for s in sentences), key=WORST_FIRST.index, default="doubtful")
        seen[row["label"], verdict] += 1
        if f"{row['label']}:{verdict}" in args.show:
            print(row["claim"], *(f"  ! {r}" for s in sentences for r in s.reasons), sep="\n")
            print(*(f"  > {e.quote}" for s in sentences for e in s.evidence), sep="\n")
    for label in sorted({label for label, _ in seen}):
        total = sum(seen[label, verdict] for verdict in WORST_FIRST)
        shares = (f"{v} {seen[label, v]} ({seen[label, v] / total:.0%})" for v in WORST_FIRST)
        print(f"{label}, {total} claims: {', '.join(shares)}")


if __name__ == "__main__":
    main()
