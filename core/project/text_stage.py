"""The text stage of a project: write it, revise it, and keep every revision."""

import re
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from ..amounts import count
from ..compose import loop
from ..compose.brief import Brief
from ..compose.loop import HOPELESS, OnText, Step
from ..compose.manuscript import Manuscript
from ..compose.revisions import Retry, Rewrite
from ..compose.typescript import typescript_of
from ..errors import CalamoError
from ..files import digest, read_bytes, short_digest, write_atomic
from ..llm.model import Model, RequestFailed, Usage
from ..oversight import pace
from ..oversight.rules import Observation
from ..sources.chunk import Chunk
from ..sources.materials import Materials
from ..text import Sentence, Text
from ..verify.judge import Judge
from ..verify.report import Report
from . import forecasts, judgements, observer
from .leaks import nothing_withheld
from .markdown import to_markdown
from .project import Project
from .storage.product import TEXT
from .storage.revisions import REVISIONS, RevisionsFile
from .storage.store import Inputs
from .storage.versions import Versions

READABLE = "text.md"
KEEP_SECONDS = 20  # between saves of the model's work; the answer cache covers the interval


class Result(BaseModel):
    """`usage` is that of the latest run."""

    text: Text
    report: Report
    usage: Usage
    observations: list[Observation] = []  # for the rules
    statements: list[Chunk] = []  # the author's own


def text_inputs(project: Project) -> Inputs:
    config, path = project.config, project.store.path(REVISIONS)
    revisions = short_digest(read_bytes(path)) if path.exists() else ""
    return project.planning.inputs() | {
        "title": config.title + config.narrator,
        "model": str(config.use_model),
        "revisions": revisions,
    }


def prompts(text: Text, materials: Materials) -> list[Sentence]:
    """The places that the structure leaves for the author, and that are not yet filled."""
    asks = {chunk.id for chunk in materials.chunks if chunk.making.gap_reason == "for_author"}
    return [s for s in text.sentences if s.origin != "operator" and asks.intersection(s.chunks)]


class Writing:
    """Make a new one whenever the plan, a cartridge or the materials change."""

    def __init__(self, project: Project) -> None:
        if not project.planning.is_approved(project.plan()):
            raise CalamoError("The plan must be approved before the text is written.")
        self.project, self.usage = project, Usage()
        self.reload()
        if orphans := self.manuscript.orphans:
            project.store.notices.append(
                f"The plan leaves out {count(len(orphans), 'paragraph')} that you edited. "
                f"Your words are kept in {REVISIONS}."
            )

    def reload(self) -> None:
        """From what is on disk."""
        file = RevisionsFile(self.project.store)
        self._file, self.keep = file.value, file.save
        self.redraft()

    def redraft(self) -> None:
        """After a change to the plan."""
        project, config = self.project, self.project.config
        basis = project.plan(), project.materials(), project.style, project.structure
        self.manuscript = Manuscript(
            *basis, config.title, self._file, config.use_model, config.narrator
        )

    # The model

    def pending(self, model: str, units: list[str] | None = None) -> list[Brief]:
        return loop.pending(self.manuscript, model, self.project.config.careful, units)

    async def seconds_due(self, model: Model, units: list[str] | None = None) -> float | None:
        """How long `write` will take on this machine, if that is known."""
        size = sum(brief.size for brief in self.pending(model.name, units))
        return await pace.seconds_for(model, {"character": size})

    async def write(
        self,
        model: Model,
        judge: Judge | None = None,
        units: list[str] | None = None,
        on_text: OnText = lambda brief, partial: None,
    ) -> AsyncGenerator[Step, None]:
        """Stop iterating to pause; close or cancel to stop. Only the brief in hand is lost.

        Raises ModelUnavailable if the model is lost on the way.
        """
        briefs, careful = self.pending(model.name, units), self.project.config.careful
        work = loop.write(
            self.manuscript, briefs, self.project.screened(model), judge, careful, on_text
        )
        kept_at, usage, step = time.monotonic(), model.usage, None
        watch, done = pace.Stopwatch(model, "character"), 0
        try:
            async with aclosing(work):
                async for step in work:
                    watch.lap(step.done - done)
                    done = step.done
                    if time.monotonic() - kept_at > KEEP_SECONDS:
                        self.keep()
                        kept_at = time.monotonic()
                    yield step
            if step and step.done < step.total:
                self.project.store.notices.append(
                    f"{model.name} got {HOPELESS} passages wrong in a row, so the rest stays "
                    "in the plain wording. Try a larger model, or run again to go on."
                )
            else:
                self._report_failed([brief for brief in briefs if not brief.condense])
        finally:
            watch.remember()
            self.usage += model.usage - usage
            self._report_dropped(
                [b for b in briefs if b.condense and b.unit in self._file.condense]
            )
            self.keep()

    async def judge_style(self, model: Model) -> None:
        """Of the finished text. `save` then puts the verdicts in the report."""
        cartridges = (self.manuscript.style, self.manuscript.structure)
        if any(test.test_criterion.judgement for own in cartridges for test in own.tests):
            text, report = self.manuscript.text(), self.manuscript.report()
            judgements.apply(self.project, text, report)
            with suppress(RequestFailed):  # the operator is asked instead
                await judgements.consult(self.project, text, report, model)

    def _answers(self, briefs: list[Brief]) -> list[Rewrite]:
        return [made for brief in briefs for made in self.manuscript.answers(brief).values()]

    def _report_failed(self, briefs: list[Brief]) -> None:
        """Some wrong rewrites are usual. A server's fault, or nothing but wrong ones, is news."""
        made = self._answers(briefs)
        all_wrong = all(rewrite.status == "wrong" for rewrite in made)
        if failed := made if all_wrong else [rewrite for rewrite in made if not rewrite.model]:
            self.project.store.notices.append(
                f"{len(failed)} of {len(made)} passages stay in the plain wording. "
                f"The first: {failed[0].reasons[0]}"
            )

    def _report_dropped(self, asked: list[Brief]) -> None:
        if dropped := [rewrite for rewrite in self._answers(asked) if rewrite.status == "wrong"]:
            self.project.store.notices.append(
                f"{len(dropped)} of {len(asked)} condensed paragraphs dropped; "
                f"the first: {dropped[0].reasons[0]}."
            )

    # The operator

    def decide(self, unit: str, key: str, decision: Literal["accepted", "refused"]) -> None:
        """Accept or refuse one of the model's rewrites."""
        rewrite = self._file.rewrites.get(key)
        if rewrite is None or rewrite.status not in {"verified", "doubtful"}:
            raise CalamoError("There is no such rewrite to decide on.")
        rewrite.decision = decision
        kind = "condensation" if rewrite.condenses else "rewrite"
        outcome = forecasts.decided(rewrite, key, self.project.journal)
        self._revised(
            unit,
            f"{kind} {decision}",
            text=rewrite.text,
            reasons=rewrite.reasons,
            forecasts=outcome,
        )

    def vouch(self, sentence: Sentence) -> None:
        """Accept a doubtful sentence. A wrong one can only be corrected."""
        if sentence.verdict != "doubtful":
            raise CalamoError("Only a doubtful sentence can be accepted.")
        if not sentence.chunks:
            raise CalamoError("No source says this. Keep it as your own statement, or remove it.")
        self._file.accepted.append(sentence.text)
        self._revised(
            sentence.unit, "accept sentence", text=sentence.text, reasons=sentence.reasons
        )

    def state(self, unit: str, words: str, citation: str = "") -> None:
        """Keep a sentence as the author's statement. If the unit lacks it, it goes at the end."""
        self.refuse_leaks(f"{words}\n{citation}")
        present = self.manuscript.sentences(unit)
        texts = [sentence.text for sentence in self.manuscript.split(unit, words)]
        if not texts:
            raise CalamoError("There is no statement.")
        if any(s.text in texts and s.origin != "operator" for s in present):
            raise CalamoError("Only a sentence that you wrote can be your own statement.")
        if new := [text for text in texts if all(s.text != text for s in present)]:
            if not re.search(r"[.!?…][\"”’»)\]]*$", new[-1]):
                raise CalamoError("Give a whole sentence, with its full stop.")
            form, is_first = present[-1].form if present else "prose", not present
            added = Sentence(unit=unit, text=" ".join(new), chunks=[], origin="operator")
            added.form, added.opens = form, is_first
            self.manuscript.put(unit, [*present, added])
        citation = " ".join(citation.split())
        self._file.statements |= dict.fromkeys(texts, citation)
        self._revised(unit, "author's statement", text=" ".join(texts), citation=citation)

    def point(self, sentence: Sentence, chunks: list[str]) -> None:
        """Hold one of the author's sentences to these chunks. With none, Calamo finds them."""
        if sentence.origin != "operator":
            raise CalamoError("Calamo worded that sentence, and knows what it rests on.")
        self._file.statements.pop(sentence.text, None)
        self._file.rests_on.pop(sentence.text, None)
        self._file.rests_on |= {sentence.text: chunks} if chunks else {}
        with self.project.store.atomic():
            self.project.anchor(chunks)
            self._revised(sentence.unit, "point at passages", text=sentence.text, chunks=chunks)

    def withdraw(self, sentence: Sentence) -> None:
        """The sentence stays, and is held against the sources again."""
        if self._file.statements.pop(sentence.text, None) is None:
            raise CalamoError("That is not one of your statements.")
        self._revised(sentence.unit, "withdraw statement", text=sentence.text)

    def condense(self, unit: str | None = None) -> list[str]:
        """Make a unit pending for one short paragraph; with None, every brief or quoted one."""
        manuscript, file = self.manuscript, self._file
        if unit in file.own:
            raise CalamoError("You wrote this paragraph yourself. Hand it back to Calamo first.")
        if unit and not manuscript.whole(unit):
            raise CalamoError("Only a passage of prose, of up to a page, can be condensed.")
        units = [unit] if unit else self._worth_condensing()
        if not units:
            raise CalamoError("No compressed paragraph, summary or quotation is left to condense.")
        if (
            unit and (whole := manuscript.whole(unit)) and manuscript.answers(whole)
        ):  # asked again: another draft is wanted
            self.ask_again(unit, file.retries.get(unit, Retry()).note)
        file.condense = list(dict.fromkeys(file.condense + units))
        self.keep()
        self.project.record("ask to condense", units=units)
        return units

    def _worth_condensing(self) -> list[str]:
        manuscript = self.manuscript
        return [
            unit.id
            for unit in manuscript.plan.in_order
            if unit.id not in self._file.own and manuscript.whole(unit.id)
            if manuscript.is_brief(unit.id) or any(s.quoted for s in manuscript.drafted[unit.id])
        ]

    def refuse_leaks(self, words: str) -> None:
        if found := self.project.leaks(words):
            raise CalamoError(f"This edition withholds “{found[0]}”. Say it another way.")

    def edit(self, unit: str, prose: str | None) -> None:
        """Put the operator's words in the unit's place, or with None hand it back to Calamo."""
        self.refuse_leaks(prose or "")
        self.manuscript.set_own(unit, prose)
        self._revised(unit, "edit text", text=prose)

    def bring_back(self, chunk: str) -> None:
        """Have Calamo tell a chunk that the author cut."""
        owns = self._file.own
        for unit, own in [(unit, own) for unit, own in owns.items() if chunk in own.chunks]:
            owns[unit] = own.model_copy(update={"chunks": [c for c in own.chunks if c != chunk]})
            if not (owns[unit].chunks or own.text):
                del owns[unit]
            self.manuscript.changed(unit)
        home = next(unit.id for unit in self.manuscript.plan.units if chunk in unit.chunks)
        self._revised(home, "bring back", text=self.manuscript.materials.chunk[chunk].statement)

    def versions(self, unit: str) -> list[str]:
        """Earlier wordings, oldest first. Restore one with `edit`."""
        return self._file.history.get(unit, [])

    def ask_again(self, unit: str, note: str = "") -> None:
        """Make the unit pending again, for the model to rewrite with the note in mind."""
        self.manuscript.set_own(unit, None)
        for rewrite in self.manuscript.offers(unit).values():  # none may outlive its brief now
            rewrite.decision, rewrite.brief = None, rewrite.brief or "replaced"
        attempt = self._file.retries.get(unit, Retry()).attempt + 1
        self._file.retries[unit] = Retry(note=note, attempt=attempt)
        self._revised(unit, "ask for a rewrite", note=note)

    def _revised(self, unit: str, action: str, **details: object) -> None:
        others = self._file.own if "statement" in action else ()  # one may stand in several units
        for changed in {unit, *others}:
            self.manuscript.changed(changed)
        with self.project.store.atomic():
            self.keep()
            self.project.record(action, unit=unit, **details)

    # The result

    def save(self) -> tuple[Result, Path]:
        """Validate and store the text. The path is its readable copy."""
        project = self.project
        result = Result(
            text=self.manuscript.text(),
            report=self.manuscript.report(),
            usage=self.usage,
            observations=observer.writer(self.manuscript, HOPELESS),
            statements=self.manuscript.statements(),
        )
        judgements.apply(project, result.text, result.report)
        markdown, withheld = to_markdown(result.text), False
        if project.main is not project:
            result.report.fidelity.append(finding := nothing_withheld(project, result.text))
            if withheld := finding.status == "failed":
                markdown = (
                    "This text shows something its edition withholds, so it is not written.\n"
                )
        path = self._readable_path()
        before = read_bytes(path) if path.exists() else b""
        if before != markdown.encode():
            self._file.written = [*self._file.written[-3:], digest(markdown)]
            self.keep()
            write_atomic(path, markdown)
            if not withheld:
                Versions(project.store).add(typescript_of(result.text))
            project.journal.record(
                "write text", text=short_digest(markdown), compliant=result.report.compliant
            )
        project.store.save(TEXT, result, text_inputs(project))
        return result, path

    def _readable_paths(self) -> Iterator[Path]:
        """text.md, and the names after it for as long as each has been edited by hand."""
        store, number = self.project.store, 1
        yield (path := store.path(READABLE))
        while path.exists() and _mark(path) not in self._file.written:
            number += 1
            yield (path := store.path(f"text-{number}.md"))

    def hand_edited(self) -> list[Path]:
        return list(self._readable_paths())[:-1]

    def take_over(self, path: Path) -> None:
        """If it is a readable copy that was edited by hand, it is Calamo's to write again."""
        *edited, spare = self._readable_paths()
        for copy in (copy for copy in edited if copy.resolve() == path.resolve()):
            with self.project.store.atomic() as transaction:
                self.project.store.keep_aside(copy.name, "is Calamo's again")
                self._file.written.append(_mark(copy))
                self.keep()
                transaction.once_done.append(partial(spare.unlink, missing_ok=True))

    def _readable_path(self) -> Path:
        *edited, path = self._readable_paths()
        if edited and self.project.files.channel != "tui":  # the app offers to take them in
            self.project.store.notices.append(
                f"{READABLE} was edited by hand and is left as it is, so Calamo's text is in "
                f"{path.name}. To take your edits in: calamo text import "
                f'"{self.project.folder}" "{edited[-1]}"'
            )
        return path


def _mark(path: Path) -> str:
    return digest(read_bytes(path).replace(b"\r\n", b"\n"))
