"""One run of the pipeline: what each step does, and what has come of it so far."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from ..cartridge.checks import Finding
from ..compose.loop import Step
from ..files import read_bytes
from ..llm.model import Model, ModelUnavailable, Usage
from ..oversight.questions import UNATTENDED, Answer, Question, go_on
from ..text import as_prose
from .consultation import read_sources
from .markdown import to_markdown
from .models import connected, judge_for, model_name
from .outlook import OnOutlook, Outlook
from .project import Project
from .supervision import gates, inbox, memory, reviews
from .supervision.rounds import review
from .supervision.signoff import SIGN_OFF
from .supervision.trust import Standing, standing
from .text_stage import READABLE, Result, Writing

REFRESH_SECONDS = 60
Ask = Callable[[Question], Answer | None]  # None: nobody is there to answer
Progress = Callable[[Literal["sources", "text"], float], None]
OnStep = Callable[[Step, str], None]  # with the unit's prose, once all of it is written


@dataclass
class Outcome:
    """A text or the failed tests that stopped the run, and any question that it waits on."""

    result: Result | None = None
    path: Path | None = None
    stopped_by: list[Finding] = field(default_factory=list)
    waiting: Question | None = None
    assumed: list[str] = field(default_factory=list)  # answers taken on advance approval
    advice: list[Question] = field(default_factory=list)  # advisory gates, and proposed rules
    standing: Standing | None = None

    @property
    def markdown(self) -> str:
        return to_markdown(self.result.text) if self.result else ""


class Paused(Exception):
    """At a checkpoint. The text is saved, and the next run goes on from there."""


@dataclass
class ProjectRun:
    project: Project
    ask: Ask
    progress: Progress
    model_required: bool
    on_step: OnStep
    on_outlook: OnOutlook
    model: Model | None = None
    outcome: Outcome = field(default_factory=Outcome)
    _copied: bool = False

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        project = self.project
        _ = project.journal.signer  # a damaged key is refused before anything is decided
        reviews.reviewers(project)  # and so is a damaged reviewer
        async with AsyncExitStack() as stack:
            try:
                if name := model_name(project):
                    self.model = await stack.enter_async_context(connected(project, name))
            except ModelUnavailable as error:
                if self.model_required:
                    raise
                project.store.notices.append(f"No model, so this is the plain draft. {error}")
            yield

    # The steps

    async def copy_sources(self) -> None:
        if not self._copied:
            self.project.sources.refresh()
        self._copied = True

    async def read_sources(self) -> None:
        if stale := not self.project.fresh_materials():
            self.progress("sources", 0)
        progress = partial(self.progress, "sources")
        await read_sources(self.project, self.model, progress, on_outlook=self.on_outlook)
        if stale:
            self.progress("sources", 1)

    async def make_plan(self) -> None:
        self.project.plan()

    async def write_text(self) -> None:
        """A text of this run is written again only if an answer has made it stale."""
        if not self.outcome.result:
            reviewed = await review(self.project, self.model, await self._write(), self._write)
            self.outcome.result, self.outcome.path = reviewed

    async def _write(self) -> tuple[Result, Path]:
        project, model = self.project, self.model
        if model is None and (written := _as_it_stands(project)):
            return written
        writing = Writing(project)
        writing.usage = model.usage if model else writing.usage  # what reading the sources cost
        try:
            if model and writing.pending(model.name):
                await self._write_with(model, writing)
        except ModelUnavailable as error:
            advice = "What it wrote is kept, and the same command resumes."
            if self.model_required:
                writing.save()
                raise type(error)(f"{error} {advice}") from error
            project.store.notices.append(f"The model was lost on the way. {error} {advice}")
        return writing.save()

    async def _write_with(self, model: Model, writing: Writing) -> None:
        due = _save_for_now(writing)  # the plain draft is readable while the model works
        unread = 0  # units written since the last checkpoint
        self.progress("text", 0)
        self.on_outlook(Outlook(writing=await writing.seconds_due(model)))
        async with (
            judge_for(self.project, model) as judge,
            aclosing(writing.write(model, judge)) as steps,
        ):
            async for step in steps:
                done = writing.manuscript.sentences(step.unit) if step.unit_done else []
                self.on_step(step, as_prose(done))
                self.progress("text", step.done / step.total)
                if time.monotonic() > due:
                    due = _save_for_now(writing)
                unread += step.unit_done
                if 0 < self.project.config.checkpoint <= unread and step.done < step.total:
                    _checkpoint(writing, self.ask)
                    unread = 0
        self.progress("text", 1)
        await writing.judge_style(model)

    # The operator

    async def put(self, questions: list[Question]) -> None:
        project, outcome = self.project, self.outcome
        for question in questions:
            question = await memory.recalled(project, question)
            given = inbox.beforehand(project, question) or self.ask(question)
            if given is None or not inbox.answer(project, question, given):
                outcome.waiting = question
                break
            if given.channel in UNATTENDED:
                outcome.assumed.append(f"{question.prompt} {question.label(given.option)}.")
            if given.option == "provide_context":  # the others may be about an output that is gone
                break
        if outcome.result:  # a judgement changes its report, and context makes it stale
            current = gates.current_text(project)
            if current or not outcome.waiting:
                outcome.result, outcome.path = current, outcome.path if current else None

    def concluded(self) -> Outcome:
        project, outcome = self.project, self.outcome
        if outcome.result:
            asked = (q for q in inbox.everything(project) if q.id != SIGN_OFF and not q.blocking)
            outcome.advice = [question for question in asked if not question.answered]
            outcome.standing = standing(project)
        return outcome


def _checkpoint(writing: Writing, ask: Ask) -> None:
    writing.save()
    given = ask(go_on("checkpoint", "This much is written. Go on?", "Go on"))
    if given is None or given.option != "proceed":
        raise Paused


def _save_for_now(writing: Writing) -> float:
    """When to save next: a long text is slow to validate, so it is saved less often."""
    start = time.monotonic()
    writing.save()
    return time.monotonic() + max(REFRESH_SECONDS, 50 * (time.monotonic() - start))


def _as_it_stands(project: Project) -> tuple[Result, Path] | None:
    """The stored text, if writing it again with no model would change nothing."""
    result, path = gates.current_text(project), project.store.path(READABLE)
    if result is None or result.usage != Usage() or not path.is_file():
        return None
    return (result, path) if read_bytes(path) == to_markdown(result.text).encode() else None
