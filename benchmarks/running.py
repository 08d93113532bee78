"""Evaluation cases: a folder of sources with a key.yaml, run through the real pipeline."""

import asyncio
import tempfile
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from calamo.core import yamlfile
from calamo.core.ingest import read_document
from calamo.core.llm.cache import Cached
from calamo.core.llm.client import connect
from calamo.core.llm.model import Request
from calamo.core.oversight import exams
from calamo.core.plan.extent.scope import Scope
from calamo.core.project.consultation import read_sources
from calamo.core.project.intake import read_files
from calamo.core.project.pipeline import run
from calamo.core.project.project import Project
from calamo.core.project.supervision import inbox
from calamo.core.project.text_stage import Result, Writing
from calamo.core.settings import home, load_settings
from calamo.core.sources.chunk import Chunk
from calamo.core.sources.materials import Materials

OWN_CASES = Path(__file__).parent / "cases"
SCRATCH = tempfile.TemporaryDirectory()  # removed when the benchmark ends


@dataclass
class Case:
    folder: Path
    key: dict[str, Any]
    materials: Materials
    result: Result
    questions: int = 0  # put to the model about the sources

    def chunks_at(self, keyed: dict[str, Any], whole: bool = False) -> list[Chunk]:
        """The chunks whose evidence overlaps a keyed quote, or holds all of it. Best first."""
        text = read_document(self.folder / keyed["file"]).original
        start = text.index(quote := str(keyed["quote"]))
        shared = [
            (min(e.end, start + len(quote)) - max(e.start, start), chunk)
            for chunk in self.materials.chunks
            for e in chunk.evidence
            if e.source == keyed["file"]
        ]
        least = len(quote) if whole else 1
        return [
            chunk for size, chunk in sorted(shared, key=lambda found: -found[0]) if size >= least
        ]


def scratch_file(name: str, text: str) -> Path:
    (path := Path(SCRATCH.name, name)).write_text(text, encoding="utf-8")
    return path


def find(*roots: Path) -> list[Path]:
    return [key.parent for root in roots for key in sorted(root.rglob("key.yaml"))]


def run_case(
    folder: Path,
    model: str | None = None,
    style: str = "plain",
    structure: str | None = None,
    scope: Scope | None = None,
    plain: bool = False,
    inspect: Callable[[Case, Project], None] = lambda case, project: None,
) -> Case:
    """With `plain`, the model only reads the sources, and its answers are kept between runs.

    `inspect` sees a written case while its project still exists.
    """
    key = yamlfile.parse((folder / "key.yaml").read_bytes(), folder)
    structure = str(structure or key.get("structure") or "chronicle")
    intake = read_files([path for path in sorted(folder.iterdir()) if path.name != "key.yaml"])
    with (
        tempfile.TemporaryDirectory() as scratch,
        Project.create(Path(scratch), intake, style=style, structure=structure) as project,
    ):
        with project.configuring() as config:
            config.use_model, config.model = model is not None, model
            config.scope = scope
        if model and plain:
            questions = asyncio.run(_read_and_plan(project, model))
            return Case(folder, key, project.materials(), Writing(project).save()[0], questions)
        outcome = asyncio.run(run(project, inbox.recommended, model_required=True))
        if outcome.result is None:
            raise SystemExit(f"{folder.name} stopped: {outcome.stopped_by}")
        inspect(case := Case(folder, key, project.materials(), outcome.result), project)
        return case


class _Counted(Cached):
    asked = 0

    async def choose(self, request: Request, options: Sequence[str]) -> dict[str, float]:
        self.asked += 1
        return await super().choose(request, options)


async def _read_and_plan(project: Project, name: str) -> int:
    """Returns the number of questions asked. The exams are sat once, and do not count."""
    async with aclosing(await connect(name, load_settings())) as server:
        for kind in ("filler", "pair"):
            await exams.passed(Cached(server, home() / "cache"), kind, project.language)
        model = _Counted(server, home() / "cache")
        while True:
            if project.cartridges.source_is_current:
                await read_sources(project, model)
            if not (questions := inbox.on_sources(project) or inbox.on_plan(project)):
                return model.asked
            for question in questions:
                inbox.answer(project, question, inbox.recommended(question))
