"""Fit the weights by which two passages are taken for one event, or for a dispute.

uv run python -m benchmarks.weights DATA... --embedder NAME [--write]

Each case is scored with weights fitted on the others. The cases used here are development cases.
"""

import argparse
import asyncio
import re
from collections.abc import Iterator
from contextlib import aclosing
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from calamo.core import yamlfile
from calamo.core.cartridge import library
from calamo.core.ingest import read_document
from calamo.core.language.lexicon import language
from calamo.core.llm.cache import Cached
from calamo.core.llm.client import connect
from calamo.core.settings import home, load_settings
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import Analysis, analyse_sources
from calamo.core.sources.comparison.neighbours import nearest, texts_to_embed
from calamo.core.sources.comparison.odds import WEIGHTS, Question, table_name
from calamo.core.sources.comparison.pairs import Pair, Signs
from calamo.core.sources.segments.profile import propose

from .running import OWN_CASES, find, scratch_file

PENALTY = 1.0
FIELDS = {"number", "date", "time", "place", "actor"}
KINDS = FIELDS | {"polarity", "other", "a name each", "same time", "same figure"}  # either way
AGAINST = {
    "other acts", "other things", "everyday act", "years apart", "many sources",
    "one source", "long", "flowing", "look like two", "other days", "other people", "date, far",
    "number, far",
    "date, of the entry", "date, and a figure", "number, a length of time",
    "place, another agrees", "actor, another acts in both", "other, a verb",
}  # fmt: skip
_TWO_EVENTS = re.compile(r"^(?:two|due) |distin[ct]|revival")  # in a key's note on a lookalike


class Example(NamedTuple):
    case: str
    question: Question
    signs: Signs
    answer: bool


def read(files: list[Path], code: str) -> Analysis:
    documents = [read_document(path) for path in files]
    described = [(document, propose(document, language(code), set())) for document in documents]

    return analyse_sources(described, library.source_for("chronicle", code))


async def embedded(reading: Analysis, name: str) -> Advice:
    async with aclosing(await connect(name, load_settings())) as model:
        vectors = await Cached(model, home() / "cache").embed(texts_to_embed(reading.passages))
    return Advice(near=nearest(reading.passages, vectors))


def _is_keyed(pair: Pair, entry: dict[str, Any]) -> bool:
    values = []
    for passage in (pair.a.passage, pair.b.passage):
        found = passage.chunk.evidence[0]
        for claim in (claim for claim in entry["claims"] if claim["file"] == found.source):
            start = passage.document.original.find(quote := str(claim["quote"]))
            if start < found.end and found.start < start + len(quote):
                values.append(claim.get("value", quote))
                break
    return len(values) == 2 and values[0] != values[1]


def _label(pair: Pair, key: dict[str, Any]) -> str | None:
    """None where a key that lists no agreements may simply be silent."""
    for entry in (entry for entry in key["disagreements"] if _is_keyed(pair, entry)):
        return entry["kind"]
    alike = [e for e in key.get("lookalikes", []) if _is_keyed(pair, e)]
    if any(_is_keyed(pair, entry) for entry in key.get("agreements", [])):
        return "same"
    if alike:
        return "different" if _TWO_EVENTS.search(alike[0]["about"]) else "same"
    may_agree = "agreements" not in key and pair.likeness > 0.25 and pair.times_agree
    return None if may_agree else "different"


def examples(name: str, reading: Analysis, advice: Advice, key: Any) -> Iterator[Example]:
    for pair, found in reading.compare(advice).differences.items():
        label = key if isinstance(key, str) else _label(pair, key)
        disputed = label not in {None, "same", "different"}
        if label and pair.times_agree:
            yield Example(name, "one event", pair.signs, label != "different")
        for difference in found:
            is_it = difference.field == label or not {difference.field, label} <= FIELDS
            if is_it or not disputed:
                yield Example(name, "dispute", pair.signs | difference.signs, disputed)


def fit(rows: list[Example]) -> dict[str, float]:
    """A sign whose weight would go against its meaning has only fitted chance, and is dropped."""
    names = sorted({name for row in rows for name, value in row.signs.items() if value})
    while True:
        weights = _regression(rows, names)
        wrong = {n for n in set(names) - KINDS if weights[n] * (-1 if n in AGAINST else 1) <= 0}
        if not wrong:
            return weights
        names = [name for name in names if name not in wrong]


def _regression(rows: list[Example], names: list[str]) -> dict[str, float]:
    """Logistic, with a penalty on the squares, by Newton's method."""
    x = np.array([[1, *(row.signs.get(name, 0) for name in names)] for row in rows], dtype=float)
    y, weights = np.array([row.answer for row in rows]), np.zeros(len(names) + 1)
    penalty = PENALTY * np.diag([0.01] + [1] * len(names))
    for _ in range(12):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + penalty
        weights += np.linalg.solve(curvature, x.T @ (y - p) - penalty @ weights)
    return {n: round(float(w), 2) for n, w in zip(["base", *names], weights, strict=True)}


def held_out(rows: list[Example], folds: int = 8) -> str:
    cases = list(dict.fromkeys(row.case for row in rows))
    scored = []
    for fold in (set(cases[start::folds]) for start in range(folds)):
        weights = fit([row for row in rows if row.case not in fold])
        for row in (row for row in rows if row.case in fold and "planted" in row.case):
            odds = weights["base"] + sum(weights.get(n, 0) * v for n, v in row.signs.items())
            scored.append((1 / (1 + np.exp(-odds)), row.answer))
    total = sum(answer for _, answer in scored)
    taken = {at: [answer for p, answer in scored if p >= at] for at in (0.2, 0.3, 0.4, 0.5, 0.7)}
    return f"of {total}, " + "; ".join(f"at {at}: {sum(t)}/{len(t)}" for at, t in taken.items())


def readings(roots: list[Path]) -> Iterator[tuple[str, Analysis, Any]]:
    for folder in find(*roots, OWN_CASES):
        if ".NC" not in folder.name:  # nothing that ships may derive from those
            key = yamlfile.parse((folder / "key.yaml").read_bytes(), folder)
            files = [path for path in sorted(folder.iterdir()) if path.name != "key.yaml"]
            yield folder.name, read(files, key["language"]), key
    path = OWN_CASES.with_name("pairs.yaml")
    for first, second, label in yamlfile.parse(path.read_bytes(), path):
        yield (
            first,
            read([scratch_file("a.txt", first), scratch_file("b.txt", second)], "en"),
            label,
        )


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path, nargs="+")
    cli.add_argument("--embedder", required=True)
    cli.add_argument("--write", action="store_true")
    args = cli.parse_args()
    tables: dict[str, list[Example]] = {}
    for name, reading, key in readings(args.data):
        advices = [Advice()]
        if not isinstance(key, str):  # two sentences have no mean to stand out from
            advices.append(asyncio.run(embedded(reading, args.embedder)))
        for advice in advices:
            for row in examples(name, reading, advice, key):
                tables.setdefault(table_name(row.question, bool(advice.near)), []).append(row)
    lines = ["# Written by `python -m benchmarks.weights`."]
    for name, rows in sorted(tables.items()):
        print(f"{name}: right/taken {held_out(rows)}")
        lines += [f"{name}:", *(f"  {sign}: {weight}" for sign, weight in fit(rows).items())]
    if args.write:
        WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
