"""What a short text keeps of each case's keyed facts, beside two ways of not choosing.

python -m benchmarks.scope CASES_FOLDER [--words N] [--structure T] [--only TEXT] [--show]
"""

import argparse
import random
import statistics
from collections.abc import Iterable
from pathlib import Path

from calamo.core.plan.scoping.scope import Scope
from calamo.core.project.export.markdown import to_markdown
from calamo.core.sources.materials import Chunk

from .running import Case, find, run_case

DRAWS = 200


def first_words(chunks: Iterable[Chunk], words: int) -> set[str]:
    """The baselines pay nothing for headings, attributions or notes, which favours them."""
    kept = set()
    for chunk in chunks:
        if (words := words - len(chunk.statement.split())) < 0:
            break
        kept.add(chunk.id)
    return kept


def figures(case: Case, words: int) -> str:
    facts = [{c.id for c in case.chunks_at(fact, whole=True)} for fact in case.key["facts"]]

    def recall(kept: set[str]) -> float:
        return sum(bool(holders & kept) for holders in facts) / len(facts)

    chunks, draw = [chunk for chunk in case.materials.chunks if chunk.evidence], random.Random(0)
    drawn = (first_words(draw.sample(chunks, len(chunks)), words) for _ in range(DRAWS))
    text, report = case.result.text, case.result.report
    told = {name for sentence in text.sentences for name in sentence.chunks}
    # A note on a conflict names a chunk's value and no more, so it does not count as telling it.
    whole = told - {item.chunk for item in report.left_out}
    failed = [finding.test for finding in report.findings if finding.status == "failed"]
    return (
        f"{text.words} words, {f'fails {failed}' if failed else 'compliant'}; "
        f"of {len(facts)} keyed facts {recall(whole):.0%} ({recall(told):.0%} counting notes); "
        f"first words {recall(first_words(chunks, words)):.0%}, "
        f"random {statistics.mean(map(recall, drawn)):.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--words", type=int, default=500)
    parser.add_argument("--structure", default="chronicle")
    parser.add_argument("--only", default="real", help="Part of the cases' names.")
    parser.add_argument("--show", action="store_true", help="Print each text.")
    options = parser.parse_args()
    for folder in (folder for folder in find(options.cases) if options.only in folder.name):
        case = run_case(folder, structure=options.structure, scope=Scope(words=options.words))
        print(f"{folder.name}: {figures(case, options.words)}")
        if options.show:
            print(to_markdown(case.result.text))


if __name__ == "__main__":
    main()
