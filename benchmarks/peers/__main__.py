"""Calamo beside its peers, on one model, context size and machine, with cold answer caches.

uv run python -m benchmarks.peers CASE... --model NAME [--langextract PYTHON] [--storm PYTHON]

A CASE is a folder of English sources with a key.yaml. Each PYTHON is that of an environment of
the peer's own, with `langextract` or `knowledge-storm==1.1.1`. STORM gets the first case only.
--only runs some of the parts, --limit stops a peer after so many seconds, which gives a lower
bound, --late is a short source to add afterwards, and --texts keeps the texts, to be read.
"""

import argparse
import asyncio
import os
import tempfile
from contextlib import aclosing
from pathlib import Path
from typing import Any

from calamo.core import yamlfile
from calamo.core.language.lexicon import language
from calamo.core.llm.client import connect
from calamo.core.llm.privacy import allowed_address
from calamo.core.oversight import exams
from calamo.core.project.project import Project
from calamo.core.project.text_stage import TEXT, Result
from calamo.core.settings import Settings, save_settings

from ..cost import thrown_away
from ..keyed import score
from ..running import Case
from .ours import Ours
from .rivals import Job, floor, in_own_environment, one_prompt, score_spans

NUM_CTX = 8192
OURS = ("sources", "text", "changes")  # each goes on from the one before
PARTS = (*OURS, "prompt", "langextract", "storm")


async def sit_exams(name: str, settings: Settings) -> None:
    """A model sits them once in its life, so they are not timed."""
    async with aclosing(await connect(name, settings)) as model:
        for kind in ("filler", "pair"):
            await exams.passed(model, kind, language("en"))


def read(ours: Ours, job: Job, facts: list[Any]) -> float:
    seconds = ours.read(job)
    spans = [
        {"file": e.source, "start": e.start, "end": e.end, "date": chunk.time or ""}
        for chunk in Project(ours.project, write=False).materials().chunks
        for e in chunk.evidence
    ]
    print(f"  Calamo's Sources stage: {seconds:.0f} s; {score_spans(spans, facts, job)}")
    return seconds


def write(ours: Ours, job: Job, case: Path, key: Any) -> float:
    seconds, project = ours.write(), Project(ours.project, write=False)
    stored = project.store.load(TEXT, Result)
    assert stored and stored.value
    text, usage = stored.value.text, stored.value.usage
    job.topic, scores = text.title, score(Case(case, key, project.materials(), stored.value))
    figures = ", ".join(
        f"{name} {sum(right for right, _ in scores[name])}/{len(scores[name])}"
        for name in ("fact recall", "date accuracy", "conflict recall")
    )
    share = sum(sentence.origin == "model" for sentence in text.sentences)
    print(f"  Calamo, sources to text: {seconds:.0f} s; {figures}")
    print(f"    model share {share}/{len(text.sentences)}; writing: {usage}")
    print("    tokens thrown away: {}/{}".format(*thrown_away(project, text)))
    least = floor(job, ours.text)
    print(f"  Floor: {least:.1f} s; Calamo takes {seconds / least:.2f} times that")
    return seconds


def change(ours: Ours, late: Path | None) -> None:
    print(f"  Repeated: {ours.again()}")
    if late:
        print(f"  One more source: {ours.again(late)}")
    ours.change_a_sentence()
    print(f"  One sentence changed: {ours.again()}")
    ours.move_a_unit()
    print(f"  One unit moved: {ours.again()}")


def timed(run: dict[str, Any], ours: float | None) -> str:
    over = "over " * bool(run["why"])
    times = f", {over}{run['seconds'] / ours:.1f} times ours" if ours else ""
    return f"{over}{run['seconds']:.0f} s{times}" + f", stopped by {run['why']}" * bool(over)


def compare(case: Path, scratch: Path, url: str, args: argparse.Namespace) -> None:
    def keep(writer: str, text: str | None) -> None:
        if args.texts and text:
            args.texts.mkdir(parents=True, exist_ok=True)
            (args.texts / f"{case.name}.{writer}.md").write_text(text, "utf-8")

    key = yamlfile.parse((case / "key.yaml").read_bytes(), case)
    sources = {p.name: p.read_text("utf-8") for p in sorted(case.iterdir()) if p.stem != "key"}
    job = Job(url, args.model, NUM_CTX, args.topic or case.name, sources, args.limit)
    ours = Ours(case, scratch, args.style)
    reading = writing = None
    if {*OURS} & {*args.only}:
        reading = read(ours, job, key["facts"])
    if {*OURS[1:]} & {*args.only}:
        writing = write(ours, job, case, key)
        keep("calamo", ours.text)
    if "changes" in args.only:
        change(ours, args.late)
    if "prompt" in args.only:
        reply = one_prompt(job)
        keep("prompt", reply.response)
        cut = reply.done_reason == "length"
        print(f"  One prompt: {(reply.total_duration or 0) / 1e9:.1f} s{', cut at its cap' * cut}")
    if args.langextract and "langextract" in args.only:
        run = in_own_environment(args.langextract, "langextract", job)
        print(f"  LangExtract: {timed(run, reading)}; {run['read']} of {len(sources)} files read")
        print(f"    any alignment: {score_spans(run['spans'], key['facts'], job)}")
        exact = [span for span in run["spans"] if span["exact"]]
        print(f"    exact alignment: {score_spans(exact, key['facts'], job)}")
    if args.storm and "storm" in args.only and case == args.cases[0]:
        run = in_own_environment(args.storm, "storm", job)
        print(f"  STORM: {timed(run, writing)}; {run['calls']} calls")
        keep("storm", run["text"])


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("cases", type=Path, nargs="+")
    cli.add_argument("--model", required=True)
    cli.add_argument("--style", default="plain")
    cli.add_argument("--embedder")
    cli.add_argument("--topic", help="STORM's, if Calamo writes no text to take the title from")
    cli.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    cli.add_argument("--limit", type=int, default=30 * 60, metavar="SECONDS")
    for option in ("--langextract", "--storm", "--late", "--texts"):
        cli.add_argument(option, type=Path)
    args = cli.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CALAMO_HOME"] = scratch
        save_settings(settings := Settings(num_ctx=NUM_CTX, embedding_model=args.embedder))
        if {*OURS} & {*args.only}:
            asyncio.run(sit_exams(args.model, settings))
        for case in args.cases:
            print(case.name)
            compare(case, Path(scratch, case.name), allowed_address(settings).url, args)


if __name__ == "__main__":
    main()
