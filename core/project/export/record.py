"""What an export is made from: all that the project has so far."""

import json
from dataclasses import dataclass

from ...errors import CalamoError
from ...llm.model import Usage
from ...plan.model import Plan
from ...sources.materials import Materials
from ...verify.report import Report
from ...yamlfile import FORMAT
from ..project import MATERIALS, PLAN, Project
from ..store import Inputs
from ..writing import TEXT, Result, text_inputs


@dataclass
class Record:
    materials: Materials
    plan: Plan | None
    result: Result | None
    warnings: list[str]


def gather(project: Project) -> Record:
    """Parts made from other materials are left out: their evidence would not match."""
    materials, store = project.stored_materials(), project.store
    if materials is None:
        raise CalamoError(f"Nothing to export yet. Run: calamo run --out {project.folder}")
    basis = store.inputs(MATERIALS) or {}
    plan, text = store.load(PLAN, Plan), store.load(TEXT, Result)
    plan = plan if plan and basis.items() <= plan.inputs.items() else None
    text = text if plan and text and plan.inputs.items() <= text.inputs.items() else None
    result, warnings = text.value if text else None, []
    if text and _is_stale(project, text.inputs):
        warnings.append(
            "The project has changed since this text was written. Run it again to refresh."
        )
    if result is None:
        warnings.append("There is no text for these materials yet.")
    if result and not result.report.compliant:
        failed = (f.description for f in result.report.findings if f.status == "failed")
        warnings.append("This text is not compliant. It fails: " + " ".join(failed))
    return Record(materials, plan.value if plan else None, result, warnings)


def _is_stale(project: Project, inputs: Inputs) -> bool:
    try:
        return inputs != text_inputs(project)
    except CalamoError:  # a source or cartridge is gone or broken: the text can still be had
        return True


def to_json(record: Record) -> str:
    result = record.result
    plan = record.plan or Plan(containers=[], units=[])
    report = (
        result.report.model_dump()
        if result
        else Report(structure=plan.validation).model_dump() | {"compliant": False}
    )
    return (
        json.dumps(
            {
                "format": FORMAT,
                "title": result.text.title if result else "",
                "materials": record.materials.model_dump(mode="json"),
                "plan": plan.model_dump(mode="json"),
                "sentences": [s.model_dump(mode="json") for s in result.text.sentences]
                if result
                else [],
                "report": report,
                "usage": (result.usage if result else Usage()).model_dump(),
            },
            ensure_ascii=False,
            indent=1,
        )
        + "\n"
    )
