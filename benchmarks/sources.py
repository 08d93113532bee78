"""The Sources agent's figures, for each folder of cases.

uv run python -m benchmarks.sources FOLDER... [--model NAME] [--gold DATA] [--misses]

The model reads the sources, and the text that is scored is the plain draft.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from . import gold, syntax
from .keyed import Scores, score, show, tally
from .running import find, run_case


def report(folders: list[Path], model: str | None, misses: bool) -> None:
    scores: Scores = defaultdict(list)
    questions = passages = 0
    for folder in folders:
        case = run_case(folder, model, plain=True)
        questions += case.questions
        passages += sum(len(chunk.evidence) for chunk in case.materials.chunks)
        for figure, items in score(case).items():
            scores[figure] += items
            for _, name in (item for item in items if misses and not item[0]):
                print(f"  {figure}, {folder.name}: {name}")
    show({figure: tally(items) for figure, items in scores.items()})
    if model:
        print(f"  {'questions a passage':22} {questions / passages:4.2f}  {questions}/{passages}")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("cases", type=Path, nargs="*")
    cli.add_argument("--model")
    cli.add_argument("--only", default="", help="cases whose name holds this")
    cli.add_argument("--gold", type=Path, metavar="DATA", help="also dates, names and syntax")
    cli.add_argument("--misses", action="store_true")
    args = cli.parse_args()
    for root in args.cases:
        print(root.name)
        report([f for f in find(root) if args.only in f.name], args.model, args.misses)
    if args.gold:
        gold.wikiwars(args.gold, args.misses)
        gold.redocred(args.gold)
        gold.kind(args.gold)
        syntax.report(args.gold)


if __name__ == "__main__":
    main()
