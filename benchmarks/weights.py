"""Fit the weights by which two passages are taken to tell of one matter, and to be at odds.

uv run python -m benchmarks.weights DATA... --embedder NAME [--model NAME [--asked RE]] [--write]

The model is asked about the cases whose path matches RE. With none, its weights stay as they are.
Each case is scored with weights fitted on the others. The cases used here are development cases.
"""

import argparse
import asyncio
import re
from collections.abc import Iterable, Iterator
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
from calamo.core.oversight import exams
from calamo.core.settings import home, load_settings
from calamo.core.sources.advice import Advice
from calamo.core.sources.agent import Analysis, analyse_sources
from calamo.core.sources.comparison.neighbours import nearest, texts_to_embed
from calamo.core.sources.comparison.odds import (
    WEIGHTS,
    Question,
    answered,
    log_odds,
    table_name,
    weights,
)
from calamo.core.sources.comparison.pairs import Pair, Signs
from calamo.core.sources.segments.profile import propose

from .running import OWN_CASES, find, scratch_file

PENALTY = 2.0
FOLDS = 6
TAUGHT = 3  # times that each example of pairs.yaml counts
QUESTIONS: tuple[Question, Question] = ("one matter", "at odds")
FOR: dict[Question, re.Pattern[str]] = {
    "one matter": re.compile(
        r"same |mutual|overall|relative|context|likeness|nearness|coverage|surprise|in step"
        r"|a word swapped|.*(best|close|once|of one thing|same words)"
    ),
    "at odds": re.compile(r"opposite|a \w+ (each|swapped)|other people|one denies|.*(best|close)"),
}
AGAINST: dict[Question, re.Pattern[str]] = {
    "one matter": re.compile(
        r"two, |out of|other (acts|things|days|entries|people)|a \w+ each|.*, far"
    ),
    "at odds": re.compile(r"two, |same (figure|time)|long|flowing|.*, far"),
}
_TWO_EVENTS = re.compile(r"^(?:two|due) |distin[ct]|revival")  # in a key's note on a lookalike
Table = dict[str, float]


class Example(NamedTuple):
    """`label` is "same", "different", or the kind of dispute."""

    case: str
    signs: Signs
    label: str
    leanings: dict[str, float]

    def answer(self, question: Question) -> bool | None:
        if question == "one matter":
            return self.label != "different"
        return None if self.label == "different" else self.label != "same"


def read(files: list[Path], code: str) -> Analysis:
    documents = [read_document(path) for path in files]
    described = [(document, propose(document, language(code), set())) for document in documents]

    cartridge = library.source_for("chronicle", code)
    return analyse_sources(described, cartridge)


async def embedded(reading: Analysis, name: str) -> Advice:
    async with aclosing(await connect(name, load_settings())) as model:
        vectors = await Cached(model, home() / "cache").embed(texts_to_embed(reading.passages))
    return Advice(near=nearest(reading.passages, vectors))


async def answers(reading: Analysis, advice: Advice, name: str) -> dict[str, dict[str, float]]:
    async with aclosing(await connect(name, load_settings())) as server:
        model, words = Cached(server, home() / "cache"), reading.given.language
        queries = reading.compare(advice).queries()
        return {
            query.key: await exams.weigh(model, "pair", query.texts, words) for query in queries
        }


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
        return entry.get("kind", "dispute")
    alike = [e for e in key.get("lookalikes", []) if _is_keyed(pair, e)]
    if any(_is_keyed(pair, entry) for entry in key.get("agreements", [])):
        return "same"
    if alike:
        return "different" if _TWO_EVENTS.search(alike[0]["about"]) else "same"
    may_agree = "agreements" not in key and pair.likeness > 0.25 and pair.times_agree
    return None if may_agree else "different"


def examples(name: str, reading: Analysis, advice: Advice, key: Any) -> Iterator[Example]:
    for pair in reading.compare(advice).differences:
        if label := key if isinstance(key, str) else _label(pair, key):
            yield Example(name, pair.signs, label, advice.leanings.get(pair.key, {}))


def fit(rows: list[tuple[Signs, bool]], wanted: Iterable[str]) -> Table:
    """Logistic, with a penalty on the squares, by Newton's method."""
    names = sorted(wanted)
    x = np.array([[1, *(signs.get(name, 0) for name in names)] for signs, _ in rows], dtype=float)
    y, found = np.array([answer for _, answer in rows]), np.zeros(len(names) + 1)
    penalty = PENALTY * np.diag([0.01] + [1] * len(names))
    for _ in range(10):
        p = 1 / (1 + np.exp(-x @ found))
        curvature = (x.T * (p * (1 - p))) @ x + penalty
        found += np.linalg.solve(curvature, x.T @ (y - p) - penalty @ found)
    rounded = {n: round(float(w), 2) for n, w in zip(["base", *names], found, strict=True)}
    return {
        name: weight for name, weight in rounded.items() if abs(weight) >= 0.05 or name == "base"
    }


def fit_signs(rows: list[Example], question: Question) -> Table:
    """A sign whose weight would go against its meaning has only fitted chance, and is dropped."""
    known = [(row.signs, a) for row in rows if (a := row.answer(question)) is not None]
    names = {name for signs, _ in known for name, value in signs.items() if value}
    while True:
        table = fit(known, names)
        wrong = {name for name in names if table.get(name, 0) * _direction(name, question) < 0}
        if not wrong:
            return table
        names -= wrong


def _direction(name: str, question: Question) -> int:
    """1 if the sign can only speak for a yes, -1 for a no, and 0 if it may do either."""
    if AGAINST[question].match(name):
        return -1
    return 1 if FOR[question].match(name) else 0


def held_out(rows: list[Example], question: Question) -> list[float]:
    """The log-odds of each row, by weights fitted without its case."""
    cases = list(dict.fromkeys(row.case for row in rows))
    fold = {case: number % FOLDS for number, case in enumerate(cases)}
    tables = [fit_signs([r for r in rows if fold[r.case] != n], question) for n in range(FOLDS)]
    return [log_odds(tables[fold[row.case]], row.signs) for row in rows]


def fit_answers(rows: list[Example], odds: list[float], question: Question) -> Table:
    """Moves `odds` to where the model's answers put them."""
    asked = {
        at: (answered(odds[at], row.leanings[question], row.signs), row.answer(question))
        for at, row in enumerate(rows)
        if question in row.leanings
    }
    known = [(signs, answer) for signs, answer in asked.values() if answer is not None]
    table = fit(known, known[0][0])
    for at, (signs, _) in asked.items():
        odds[at] = log_odds(table, signs)
    return table


def report(name: str, rows: list[Example], odds: dict[Question, list[float]]) -> None:
    one, at_odds = (1 / (1 + np.exp(-np.array(odds[question]))) for question in QUESTIONS)
    counted = np.array(["planted" in row.case for row in rows])
    matter = np.array([row.label != "different" for row in rows])
    dispute = matter & np.array([row.label != "same" for row in rows])
    for what, p, truth in (("one matter", one, matter), ("disputes", one * at_odds, dispute)):
        taken = {at: truth[counted & (p >= at)] for at in (0.2, 0.3, 0.4, 0.5, 0.65)}
        figures = "; ".join(f"at {at}: {t.sum()}/{len(t)}" for at, t in taken.items())
        print(f"{name}, {what}: right/taken of {truth[counted].sum()}, {figures}")


def readings(roots: list[Path]) -> Iterator[tuple[str, Analysis, Any]]:
    for folder in find(*roots, OWN_CASES, OWN_CASES.with_name("pair_cases")):
        if ".NC" not in folder.name:  # nothing that ships may derive from those
            key = yamlfile.parse((folder / "key.yaml").read_bytes(), folder)
            files = [path for path in sorted(folder.iterdir()) if path.name != "key.yaml"]
            yield str(folder), read(files, key["language"]), key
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
    cli.add_argument("--model")
    cli.add_argument("--asked", default="planted")
    cli.add_argument("--write", action="store_true")
    args = cli.parse_args()
    plain, near = list[Example](), list[Example]()
    for name, reading, key in readings(args.data):
        plain += list(examples(name, reading, Advice(), key)) * (
            TAUGHT if isinstance(key, str) else 1
        )
        if not isinstance(key, str):  # two sentences have no mean to stand out from
            advice = asyncio.run(embedded(reading, args.embedder))
            if args.model and re.search(args.asked, name):
                advice.leanings = asyncio.run(answers(reading, advice, args.model))
            near += examples(name, reading, advice, key)
    tables = fit_tables(plain, near)
    if args.write:
        write(tables)


def fit_tables(plain: list[Example], near: list[Example]) -> dict[str, Table]:
    tables = {name: table for name, table in weights().items() if name.endswith("with a model")}
    odds: dict[Question, list[float]] = {}
    for name, rows in (("words", plain), ("embeddings", near)):
        tables |= {table_name(q, rows[0].signs): fit_signs(rows, q) for q in QUESTIONS}
        report(name, rows, odds := {q: held_out(rows, q) for q in QUESTIONS})
    if cases := {row.case for row in near if row.leanings}:
        asked = [at for at, row in enumerate(near) if row.case in cases]
        rows = [near[at] for at in asked]
        odds = {question: [own[at] for at in asked] for question, own in odds.items()}
        report("before the answers", rows, odds)
        tables |= {f"{q}, with a model": fit_answers(rows, odds[q], q) for q in QUESTIONS}
        report("after the answers", rows, odds)
    return tables


def write(tables: dict[str, Table]) -> None:
    lines = ["# Written by `python -m benchmarks.weights`."]
    for name, table in sorted(tables.items()):
        lines += [f"{name}:", *(f"  {sign}: {weight}" for sign, weight in table.items())]
    WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
