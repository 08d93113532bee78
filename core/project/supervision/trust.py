"""How far a project's text can be trusted, and on whose word."""

from pydantic import BaseModel

from ...oversight import confidence, review
from ...oversight.confidence import Confidence
from ...oversight.questions import Question
from ...oversight.verification import verify
from ...sources.advice import Advice
from ...verify.judge import JUDGED
from .. import forecasts
from ..project import Project
from ..text_stage import Result
from . import gates, reviews, signoff
from .reviews import Reviews

_JUDGEMENTS = {
    "entailment": "cleared new wording",
    "same_event": "matched events",
    "review": "reviewed the text",
}


class Standing(BaseModel):
    final: bool
    sign_off: str
    confidence: Confidence
    threshold: int
    scores: dict[str, int | None]  # by reviewer, its lowest; None if it has not read this text
    gates: list[str]
    dissent: list[str]

    def sections(self) -> dict[str, list[str]]:
        scores = [
            f"{name}: {'has not read this text' if score is None else score}"
            for name, score in self.scores.items()
        ]
        found = {
            "Sign-off": [self.sign_off],
            "Confidence": [f"It is {self.confidence}.", *self.confidence.reasons],
            f"Reviewers (threshold {self.threshold})": scores,
            "Gates": self.gates,
            "Minority reports": self.dissent,
        }
        return {heading: lines for heading, lines in found.items() if lines}

    def lines(self) -> list[str]:
        return [
            line
            for heading, lines in self.sections().items()
            for line in (heading, *(f"  {line}" for line in lines))
        ]


def standing(project: Project) -> Standing | None:
    """None unless there is a text, and it is up to date."""
    if (result := gates.current_text(project)) is None:
        return None
    materials = project.materials()
    tripped = [
        *gates.of_sources(project, materials),
        *gates.of_plan(project, project.plan()),
        *gates.of_text(project, result),
    ]
    read = reviews.current(project, result) or Reviews()

    advice = project.archive.advice()
    scores: dict[str, int | None] = {**review.built_in(result.report)}
    for name in project.config.reviewers:
        own = (opinion.scores.value for opinion in read.opinions if opinion.reviewer == name)
        scores[f"{name} (model)"] = min(own, default=None)
    return Standing(
        final=signoff.is_final(project, result),
        sign_off=signoff.state(project, result),
        confidence=_confidence(project, result, tripped, _judges(project, result, read, advice)),
        threshold=review.THRESHOLDS[project.config.domain],
        scores=scores,
        gates=[f"{g.id} ({g.answered or 'waiting'}): {g.prompt}" for g in tripped if g.blocking],
        dissent=[str(o) for o in read.opinions if o.scores.minority(o.threshold)]
        + (advice.dissent if project.main is project else []),
    )


def _judges(project: Project, result: Result, read: Reviews, advice: Advice) -> dict[str, set[str]]:
    """By kind of judgement that this text rests on, the families of the models that made it."""
    family = forecasts.families(project.main.journal) | forecasts.families(project.journal)
    judged = any(JUDGED in s.reasons for s in result.text.sentences)
    names = {
        "entailment": ["judge"] if judged else [],
        "same_event": advice.judges,
        "review": [model for opinion in read.opinions for model in opinion.scores.votes],
    }
    return {kind: {family.get(n, n) for n in found} for kind, found in names.items() if found}


def _confidence(
    project: Project, result: Result, tripped: list[Question], judges: dict[str, set[str]]
) -> Confidence:
    chunk = project.materials().chunk
    names = dict.fromkeys(name for s in result.text.sentences for name in s.chunks)
    told = [chunk[n] for n in names if n in chunk and chunk[n].evidence and chunk[n].type != "gap"]
    core = [c for c in told if c.role == "core"] or told
    found = confidence.from_inputs([c.confidence for c in core])
    if not result.report.compliant:
        found.cap("low", "the text fails a validation.")
    if not (journal := verify(project.journal)).intact:
        found.cap("low", f"the journal is broken at line {journal.bad_line}.")
    for gate in tripped:
        if gate.answered == "override":
            found.cap("medium", f"the gate {gate.id} was overridden.")
        elif gate.kind in gates.OF_REVIEW:
            found.cap("medium", f"a reviewer's objection stands ({gate.id}).")
    for kind, families in judges.items():
        if len(families) == 1:
            found.cap("medium", f"models of one family ({min(families)}) {_JUDGEMENTS[kind]}.")
    for record in forecasts.calibration(project.journal).records:
        _, family, task = record.forecaster
        if record.unskilled and family in judges.get(task, ()):
            found.cap("low", f"where {family} {_JUDGEMENTS[task]}, it did not beat the base rate.")
    return found
