"""What a short text keeps of each case's keyed facts, beside two ways of not choosing.

python -m benchmarks.scope CASES_FOLDER [--words N] [--structure T] [--only TEXT] [--show]
python -m benchmarks.scope MULTINEWS.jsonl --words 250 [--half 0|1]
"""

import argparse
import json
import random
import re
import statistics
from collections.abc import Iterable
from pathlib import Path

from calamo.core.plan.extent.scope import Scope
from calamo.core.project.markdown import to_markdown
from calamo.core.sources.chunk import Chunk

from .running import SCRATCH, Case, find, run_case

DRAWS = 200
Span = tuple[str, int, int]  # a source, and offsets in it


def first_words(chunks: Iterable[Chunk], words: int) -> set[str]:
    """The baselines pay nothing for headings, attributions or notes, which favours them."""
    kept = set()
    for chunk in chunks:
        if (words := words - len(chunk.statement.split())) < 0:
            break
        kept.add(chunk.id)
    return kept


def told_whole(case: Case) -> set[str]:
    """A note on a conflict names a chunk's value and no more, which does not tell it."""
    told = {name for sentence in case.result.text.sentences for name in sentence.chunks}
    return told - {item.chunk for item in case.result.report.left_out}


def figures(case: Case, words: int) -> str:
    facts = [{c.id for c in case.chunks_at(fact, whole=True)} for fact in case.key["facts"]]

    def recall(kept: set[str]) -> float:
        return sum(bool(holders & kept) for holders in facts) / len(facts)

    chunks, draw = [chunk for chunk in case.materials.chunks if chunk.evidence], random.Random(0)
    drawn = (first_words(draw.sample(chunks, len(chunks)), words) for _ in range(DRAWS))
    text, report = case.result.text, case.result.report
    told = {name for sentence in text.sentences for name in sentence.chunks}
    whole = told_whole(case)
    failed = [finding.test for finding in report.findings if finding.status == "failed"]
    return (
        f"{text.words} words, {f'fails {failed}' if failed else 'compliant'}; "
        f"of {len(facts)} keyed facts {recall(whole):.0%} ({recall(told):.0%} counting notes); "
        f"first words {recall(first_words(chunks, words)):.0%}, "
        f"random {statistics.mean(map(recall, drawn)):.0%}"
    )


def _held(wanted: Span, told: list[Span]) -> bool:
    """Half of it or more lies in what is told."""
    source, start, end = wanted
    shared = (min(end, b) - max(start, a) for name, a, b in told if name == source)
    return 2 * sum(size for size in shared if size > 0) >= end - start


def news(path: Path, words: int, half: int | None) -> str:
    """The share of summary sentences that have one of their sources told."""
    ours, theirs = [], []
    lines = path.read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines if half is None else lines[half::2]):
        story, openings = json.loads(line), list[Span]()
        (folder := Path(SCRATCH.name, f"story{number}")).mkdir()
        (folder / "key.yaml").write_text("facts: []", encoding="utf-8")
        for name, text in story["documents"].items():
            (folder / name).write_text(text, encoding="utf-8")
            opening = list(re.finditer(r"\S+", text))[: words // len(story["documents"])]
            openings.append((name, 0, opening[-1].end()))
        case = run_case(folder, scope=Scope(words=words))
        evidence = (e for name in told_whole(case) for e in case.materials.chunk[name].evidence)
        told = [(e.source, e.start, e.end) for e in evidence]
        for spans in filter(None, story["sources_of"].values()):
            ours.append(any(_held(span, told) for span in spans))
            theirs.append(any(_held(span, openings) for span in spans))
    mean = statistics.mean
    return f"{mean(ours):.1%} of {len(ours)} summary sentences; the openings {mean(theirs):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--words", type=int, default=500)
    parser.add_argument("--structure", default="chronicle")
    parser.add_argument("--only", default="real", help="Part of the cases' names.")
    parser.add_argument("--show", action="store_true", help="Print each text.")
    parser.add_argument("--half", type=int, choices=(0, 1), help="Every other news story.")
    options = parser.parse_args()
    if options.cases.is_file():
        print(news(options.cases, options.words, options.half))
        return
    for folder in (folder for folder in find(options.cases) if options.only in folder.name):
        case = run_case(folder, structure=options.structure, scope=Scope(words=options.words))
        print(f"{folder.name}: {figures(case, options.words)}")
        if options.show:
            print(to_markdown(case.result.text))


if __name__ == "__main__":
    main()
