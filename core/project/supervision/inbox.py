"""What a project needs from the operator, and what their answers do."""

import itertools
from collections.abc import Callable
from functools import partial

from ...amounts import count
from ...oversight.questions import Answer, Option, Question, go_on
from ...oversight.rules import rules
from ...plan.model import Plan
from .. import judgements
from ..project import Project
from ..storage.folder import atomic
from . import gates, memory, signoff

Act = Callable[[Answer], object]


def on_structure(project: Project) -> list[Question]:
    if project.cartridges.source_is_current:
        return []
    if project.cartridges.source_is_lost:
        prompt = "The source cartridge is missing or damaged. Derive it again from the structure?"
        return [go_on("structure", prompt, "Derive it again")]
    prompt = "The structure has changed. Confirm it, and derive what it asks of the sources?"
    return [go_on("structure", prompt, "Confirm and derive")]


def on_sources(project: Project) -> list[Question]:
    """Reads the sources if they are stale."""
    materials = project.materials()
    found = [
        Question(
            id=f"date-order:{file}",
            prompt=f"{file} has dates such as {example}. Which comes first, the day or the month?",
            options=[
                Option(id="dmy", label="The day"),
                Option(id="mdy", label="The month"),
                Option(id="open", label="Leave them as typed, placed by year only"),
            ],
            recommended="open",
            evidence=[example],
        )
        for file, example in materials.identity.ambiguous_dates.items()
    ]
    found += [gate for gate in gates.of_sources(project, materials) if gate.waits]
    reviewed = project.decisions.confirmed.get("sources") == _version(project)
    if project.config.mode == "supervised" and not reviewed:
        found.append(go_on("sources", "The sources are read. Go on?", "Go on to the plan"))
    return found


def _version(project: Project) -> str:
    return "".join(value[:8] for value in project.supply.inputs().values())


def on_plan(project: Project) -> list[Question]:
    if not project.materials().compliant:
        return []
    plan = project.plan()
    if found := [gate for gate in gates.of_plan(project, plan) if gate.waits]:
        return found
    wanted = plan.compliant and not project.planning.is_approved(plan)
    return [_approval(project, plan)] if wanted else []


def _approval(project: Project, plan: Plan) -> Question:
    materials = project.materials()
    outline, numbers = [], itertools.count(1)  # those that `calamo plan move` takes
    for container in plan.containers:
        nuclei = (materials.chunk[plan.unit[name].nucleus] for name in container.units)
        outline += filter(None, [container.title])
        outline += [f"  {next(numbers)}. {chunk.statement}" for chunk in nuclei]
    ties = [f"Could also go elsewhere: {materials.chunk[tie.chunk].statement}" for tie in plan.ties]
    cut = f", with {count(plan.omitted, 'fact')} left out" if plan.omitted else ""
    prompt = f"Approve the plan ({count(len(plan.units), 'paragraph')}{cut})?"
    return go_on("plan", prompt, "Approve and write", outline + ties + plan.tensions)


def on_text(project: Project) -> list[Question]:
    result = gates.current_text(project)
    return [gate for gate in gates.of_text(project, result) if gate.waits] if result else []


def open_questions(project: Project) -> list[Question]:
    """What a run would stop for next."""
    return on_structure(project) or on_sources(project) or on_plan(project) or on_text(project)


def everything(project: Project) -> list[Question]:
    """All that can be answered now: the open questions, then advice and answered gates."""
    found = open_questions(project)
    if project.cartridges.source_is_current:
        found += gates.of_sources(project, materials := project.materials())
        found += gates.of_plan(project, project.plan()) if materials.compliant else []
        if result := gates.current_text(project):
            found += gates.of_text(project, result)
            found += filter(None, [signoff.question(project, result, found)])
    found += memory.standing_rules(project)
    return list({question.id: question for question in found}.values())


async def with_precedent(project: Project, question: Question) -> Question:
    """With what the operator answered when last asked the like."""
    return await memory.recalled(project, question)


def recommended(question: Question) -> Answer:
    return Answer(question=question.id, option=question.recommended, channel="advance")


def beforehand(project: Project, question: Question) -> Answer | None:
    """The answer that the operator has already approved, if there is one."""
    usual = recommended(question) if project.config.mode == "review" else None
    return memory.by_standing_rule(project, question) or usual


@atomic
def answer(project: Project, question: Question, given: Answer, by: Act | None = None) -> bool:
    """Act on an answer and journal it. False if the operator chose to stop here."""
    question.admit(given)
    outcomes = gates.outcomes(project, question, given.option)
    with project.files.acting(given.channel):
        if given.option != "abort":  # first: an answer that fails must close nothing
            (by or partial(act, project, question))(given)
        project.record(
            "answer",
            question=question.prompt,
            answer=question.label(given.option),
            note=given.note.strip(),
            words=given.words,
            evidence=question.evidence[: memory.EVIDENCE],
            id=question.id,
            option=given.option,
            version=question.version,
            forecasts=outcomes,
        )
    return given.option != "abort"


def act(project: Project, question: Question, given: Answer) -> None:
    kind, _, subject = question.id.partition(":")
    if kind in rules():
        gates.act(project, question, given)
    elif kind == judgements.JUDGEMENT:
        gates.judge(project, question, given.option)
    elif kind == "structure":
        project.cartridges.derive_source()
    elif kind == "plan":
        project.planning.approve()
    elif kind == "sources":
        with project.files.deciding() as decisions:
            decisions.confirmed["sources"] = _version(project)
    elif kind == "date-order":
        source = next(source for source in project.config.sources if source.file == subject)
        project.sources.update(source.model_copy(update={"date_order": given.option}))


def sign_off(project: Project, name: str) -> bool:
    """False, with nothing signed, if there is no current text or something stands in its way."""
    if question := next((q for q in everything(project) if q.id == signoff.SIGN_OFF), None):
        given = Answer(
            question=question.id, option=signoff.SIGN, channel=project.files.channel, note=name
        )
        answer(project, question, given)
    return question is not None
