"""The Sources agent's figures.

uv run python -m benchmarks.sources DATA [--model NAME] [--gold] [--misses]

DATA holds `cases/`, and for --gold `gold/`. The cases in benchmarks/ are always included.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from . import gold, syntax
from .keyed import Scores, score
from .running import OWN_CASES, find, run_case

GROUPS = {OWN_CASES: "own", OWN_CASES.with_name("held-out"): "held-out"}


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    cli.add_argument("--model")
    cli.add_argument("--only", default="", help="cases whose name holds this")
    cli.add_argument("--gold", action="store_true", help="also dates, names and syntax")
    cli.add_argument("--misses", action="store_true")
    args = cli.parse_args()
    groups: dict[str, Scores] = defaultdict(lambda: defaultdict(list))
    for folder in (f for f in find(args.data, *GROUPS) if args.only in str(f)):
        group = GROUPS.get(folder.parent, folder.name.partition("_")[0])
        for figure, items in score(run_case(folder, args.model)).items():
            groups[group][figure] += items
            for _, name in (item for item in items if args.misses and not item[0]):
                print(f"  {folder.name}, {figure}: {name}")
    for group, scores in groups.items():
        print(f"{group} cases")
        for figure, items in sorted(scores.items()):
            right = sum(item[0] for item in items)
            print(f"  {figure:22} {right / len(items):4.0%}  {right}/{len(items)}")
    if args.gold:
        gold.wikiwars(args.data, args.misses)
        gold.redocred(args.data)
        gold.kind(args.data)
        syntax.report(args.data)


if __name__ == "__main__":
    main()
