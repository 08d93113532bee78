"""Where a project stands: the state of its five stages, and what it needs from the operator."""

from dataclasses import dataclass
from typing import Literal

from ..errors import CalamoError
from ..oversight.questions import Answer, Option, Question
from ..plan.model import Plan
from ..sources.materials import Materials
from .planning import PLAN
from .project import MATERIALS, Project
from .store import Inputs
from .writing import TEXT, Result, text_inputs

Name = Literal["style", "structure", "sources", "plan", "text"]
State = Literal["missing", "draft", "confirmed", "stale"]


@dataclass
class Stage:
    name: Name
    state: State
    summary: str = ""
    todo: str = ""  # empty when nothing is left to do here


def stages(project: Project) -> list[Stage]:
    """Reads what is stored; analyses and writes nothing."""
    found = [_cartridge(project, "style"), _cartridge(project, "structure")]
    try:
        return [*found, _sources(project), _plan(project), _text(project)]
    except CalamoError as error:
        later: list[Name] = ["plan", "text"]
        return [
            *found,
            Stage("sources", "missing", todo=str(error)),
            *(Stage(n, "missing") for n in later),
        ]


def next_step(found: list[Stage]) -> Stage | None:
    return next((stage for stage in found if stage.todo), None)


def _cartridge(project: Project, kind: Literal["style", "structure"]) -> Stage:
    if not project.cartridge_path(kind).exists():
        return Stage(kind, "missing", todo=f"Choose a {kind}.")
    try:
        identity = (project.style if kind == "style" else project.structure).identity
        if kind == "structure" and not project.source_cartridge_is_current:
            return Stage(kind, "draft", identity.name, "Confirm the changed structure.")
    except CalamoError as error:
        return Stage(kind, "draft", todo=str(error))
    return Stage(
        kind, identity.status, identity.name, f"Confirm the {kind}." * (identity.status == "draft")
    )


def _freshness(project: Project, name: str, inputs: Inputs) -> State | None:
    stored = project.store.inputs(name)
    return "missing" if stored is None else "stale" if stored != inputs else None


def _sources(project: Project) -> Stage:
    files = _count(len(project.config.sources), "source")
    if not project.config.sources:
        return Stage("sources", "missing", todo="Add a source.")
    if state := _freshness(project, MATERIALS, project.materials_inputs()):
        return Stage(
            "sources", state, files, "Read the sources" + " again" * (state == "stale") + "."
        )
    materials = project.materials()
    counts = (
        _count(sum(bool(chunk.evidence) for chunk in materials.chunks), "chunk"),
        _count(sum(conflict.status == "open" for conflict in materials.conflicts), "conflict"),
        _count(sum(chunk.type == "gap" for chunk in materials.chunks), "gap"),
    )
    summary = ", ".join((files, *counts))
    if not materials.compliant:
        return Stage("sources", "draft", summary, "Mend what the materials' tests report.")
    return Stage("sources", "confirmed", summary)


def _plan(project: Project) -> Stage:
    materials = project.fresh_materials()
    if not (materials and materials.compliant):
        state = "missing" if project.store.inputs(PLAN) is None else "stale"
        return Stage("plan", state, todo="Review the plan.")
    plan = project.plan()
    summary = f"{_count(len(plan.units), 'unit')} in {_count(len(plan.containers), 'part')}"
    if project.is_approved(plan):
        return Stage("plan", "confirmed", summary)
    return Stage("plan", "draft", summary, "Review and approve the plan.")


def _text(project: Project) -> Stage:
    if state := _freshness(project, TEXT, text_inputs(project)):
        return Stage("text", state, todo="Write the text" + " again" * (state == "stale") + ".")
    stored = project.store.load(TEXT, Result)
    if not (stored and stored.value):
        return Stage("text", "stale", todo="Write the text again.")
    summary = _count(sum(len(s.text.split()) for s in stored.value.text.sentences), "word")
    if stored.value.report.compliant:
        return Stage("text", "confirmed", f"{summary}, compliant")
    return Stage("text", "draft", f"{summary}, not compliant", "Mend what the validations report.")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


# Questions


def structure_question(project: Project) -> Question | None:
    if project.source_cartridge_is_current:
        return None
    return Question(
        id="structure",
        prompt="The structure has changed. Confirm it, and derive what it asks of the sources?",
        options=[
            Option(id="proceed", label="Confirm and derive"),
            Option(id="abort", label="Not now"),
        ],
        recommended="proceed",
    )


def source_questions(project: Project, materials: Materials) -> list[Question]:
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
    reviewed = project.decisions.confirmed.get("sources") == _version(project)
    if project.config.mode == "supervised" and not reviewed:
        options = [
            Option(id="proceed", label="Go on to the plan"),
            Option(id="abort", label="Not now"),
        ]
        found.append(
            Question(
                id="sources",
                prompt="The sources are read. Go on?",
                options=options,
                recommended="proceed",
            )
        )
    return found


def _version(project: Project) -> str:
    return "".join(value[:8] for value in project.materials_inputs().values())


def plan_question(project: Project, plan: Plan) -> Question | None:
    if project.is_approved(plan):
        return None
    materials = project.materials()
    outline = [
        f"{container.title}: {materials.chunk[plan.unit[name].nucleus].statement}"
        for container in plan.containers
        for name in container.units
    ]
    ties = [f"Could also go elsewhere: {materials.chunk[tie.chunk].statement}" for tie in plan.ties]
    cut = f", with {_count(plan.omitted, 'chunk')} left out" * bool(plan.omitted)
    return Question(
        id="plan",
        prompt=f"Approve the plan ({_count(len(plan.units), 'unit')}{cut})?",
        options=[
            Option(id="proceed", label="Approve and write"),
            Option(id="abort", label="Not now"),
        ],
        recommended="proceed",
        evidence=outline + ties + plan.tensions,
    )


def open_questions(project: Project) -> list[Question]:
    """Those of the first stage that has any. Reads the sources if they are stale."""
    if question := structure_question(project):
        return [question]
    materials = project.materials()
    if (found := source_questions(project, materials)) or not materials.compliant:
        return found
    plan = project.plan()
    return [question] if plan.compliant and (question := plan_question(project, plan)) else []


def answer(project: Project, question: Question, given: Answer) -> bool:
    """Act on an answer and journal it. False if the operator chose to stop here."""
    if all(option.id != given.option for option in question.options):
        choices = ", ".join(option.id for option in question.options)
        raise CalamoError(f"{given.option!r} does not answer that. Choose one of: {choices}.")
    own_channel, project.channel = project.channel, given.channel
    try:
        project.record(
            "answer", question=question.prompt, answer=question.label(given.option), note=given.note
        )
        kind, _, subject = question.id.partition(":")
        if given.option == "abort":
            return False
        if kind == "structure":
            project.derive_source_cartridge()
        elif kind == "plan":
            project.approve_plan()
        elif kind == "sources":
            with project.deciding() as decisions:
                decisions.confirmed["sources"] = _version(project)
        else:
            source = next(source for source in project.config.sources if source.file == subject)
            project.update_source(source.model_copy(update={"date_order": given.option}))
        return True
    finally:
        project.channel = own_channel
