"""The final texts of keyed cases: the keyed figures, model share, quotation, stray I and cost.

uv run python -m benchmarks.writer DATA [--model NAME [--rival]] [--style NAME] [--texts FOLDER]

Whether a sentence is supported is for a reader to say, never for our own guard. --texts writes
out, for each case, the text, the model's first drafts, and what `calamo check` says of those.
--rival also gives the model the sources in one prompt, and times its floor.
"""

import argparse
import asyncio
import json
import re
import time
from contextlib import aclosing
from pathlib import Path

from calamo.core.compose.prompt import Prompter
from calamo.core.language.prose import QUOTATION
from calamo.core.llm.cache import Cached
from calamo.core.llm.client import connect
from calamo.core.llm.entailment import default_judge
from calamo.core.llm.privacy import allowed_address
from calamo.core.project.checks import Against, Check
from calamo.core.project.markdown import to_markdown
from calamo.core.project.project import Project
from calamo.core.project.text_stage import Writing
from calamo.core.settings import load_settings
from calamo.core.verify.guard.prose import own_voice

from .cost import thrown_away
from .keyed import score, show, tally
from .peers.rivals import Job, floor, one_prompt
from .running import Case, find, run_case


def figures(case: Case, project: Project) -> dict[str, tuple[int, int]]:
    sentences = case.result.text.sentences
    prose = " ".join(sentence.text for sentence in sentences)
    quoted = " ".join(QUOTATION.findall(prose))
    # The middle sentences of a long quotation have no marks of their own.
    stray = (own_voice(s.text, project.language) for s in sentences if not s.quoted)
    return {figure: tally(items) for figure, items in score(case).items()} | {
        "by the model": (sum(s.origin == "model" for s in sentences), len(sentences)),
        "words quoted": (len(quoted.split()), len(prose.split())),
        "stray I": (sum(map(bool, stray)), len(sentences)),
        "tokens thrown away": thrown_away(project, case.result.text),
    }


async def first_drafts(project: Project, name: str) -> list[str]:
    """As far as the model got before the guard stopped it. They come from the answer cache."""
    manuscript, drafts = Writing(project).manuscript, []
    prompter = Prompter(manuscript.style, manuscript.notes)
    briefs = [b for unit in manuscript.plan.in_order for b in manuscript.briefs(unit.id)]
    async with aclosing(await connect(name, load_settings())) as server:
        model = Cached(server, project.store.path("cache"))
        drafts += [(await model.write(prompter.request(brief))).text for brief in briefs]
    return [re.sub(r"(?<=[.!?])\s[^.!?]*$", "", " ".join(draft.split())) for draft in drafts]


def write_out(case: Case, project: Project, model: str | None, stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_suffix(".md").write_text(to_markdown(case.result.text), encoding="utf-8")
    if model:
        drafts = stem.with_suffix(".drafts.txt")
        drafts.write_text("\n\n".join(asyncio.run(first_drafts(project, model))), encoding="utf-8")
        check = Check(drafts, Against(sources=[project.folder]))
        if judge := default_judge():
            asyncio.run(check.clear(judge))
        checked = check.review().sentences
        verdicts = [{"text": s.text, "verdict": s.verdict, "reasons": s.reasons} for s in checked]
        stem.with_suffix(".verdicts.json").write_text(json.dumps(verdicts), encoding="utf-8")


def job_for(case: Case, model: str) -> Job:
    files = (path for path in sorted(case.folder.iterdir()) if path.name != "key.yaml")
    sources, settings = {path.name: path.read_text("utf-8") for path in files}, load_settings()
    return Job(allowed_address(settings).url, model, settings.num_ctx, "", sources, 0)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("data", type=Path)
    cli.add_argument("--model")
    cli.add_argument("--style", default="plain")
    cli.add_argument("--only", default="planted", help="cases whose name holds this")
    cli.add_argument("--texts", type=Path)
    cli.add_argument("--rival", action="store_true")
    args, totals = cli.parse_args(), dict[str, tuple[int, int]]()
    for folder in (folder for folder in find(args.data) if args.only in folder.name):
        start = time.perf_counter()

        def report(case: Case, project: Project, start: float = start) -> None:
            name, seconds = case.folder.name, time.perf_counter() - start
            found = figures(case, project)
            shares = ", ".join(f"{figure} {n}/{total}" for figure, (n, total) in found.items())
            print(f"{name}: {shares}; {case.result.usage.calls} calls, {seconds:.0f} s")
            if args.texts:
                write_out(case, project, args.model, args.texts / name)
            if args.rival:
                job = job_for(case, args.model)
                least, rival = floor(job, to_markdown(case.result.text)), one_prompt(job)
                taken = (rival.total_duration or 0) / 1e9
                found["seconds, over the floor"] = round(seconds), round(least)
                print(f"  the floor is {least:.0f} s; one prompt takes {taken:.0f} s")
                if args.texts:
                    (args.texts / f"{name}.prompt.md").write_text(rival.response or "", "utf-8")
            for figure, (count, total) in found.items():
                before = totals.get(figure, (0, 0))
                totals[figure] = before[0] + count, before[1] + total

        run_case(folder, args.model, args.style, inspect=report)
    show(totals)


if __name__ == "__main__":
    main()
