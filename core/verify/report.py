"""The three validations and their one verdict."""

from pydantic import BaseModel, computed_field

from ..cartridge.checks import Finding, compliant, run_tests
from ..cartridge.schema import StructureCartridge, StyleCartridge
from ..plan.measures import validation
from ..plan.model import Plan, Unmapped
from ..sources.materials import Materials
from ..text import Text, as_prose
from . import fidelity
from .style import check_own_style


class Report(BaseModel):
    structure: list[Finding] = []
    style: list[Finding] = []
    fidelity: list[Finding] = []
    compromises: list[str] = []  # where one cartridge, or the content, overruled another
    left_out: list[Unmapped] = []  # by a scope or by hand, most important first
    cut: list[str] = []  # planned chunks that the author cut from the text

    @property
    def findings(self) -> list[Finding]:
        return [*self.fidelity, *self.structure, *self.style]

    @computed_field
    @property
    def compliant(self) -> bool:
        return bool(self.findings) and compliant(self.findings)


def make_report(
    text: Text,
    plain: Text,
    plan: Plan,
    materials: Materials,
    style: StyleCartridge,
    structure: StructureCartridge,
    cut: list[str],
) -> Report:
    outline = validation.outline(plan, materials, structure.settings)
    outline.filler = [  # a wrong sentence fails fidelity, and need not fail twice
        s.unit for s in text.sentences if not (s.chunks or s.accepted or s.verdict == "wrong")
    ]
    outline.texts = {unit: as_prose(told) for unit, told in text.by_unit().items()}
    statements = [
        c.statement for c in materials.chunks if c.evidence and c.phrasing.treatment == "statement"
    ]
    styled, compromises = check_own_style(text, plain, statements, style)
    coverage = [finding for finding in plan.validation if not finding.axis]
    return Report(
        structure=coverage + run_tests(structure, validation.MEASURES, outline, False),
        style=styled,
        fidelity=fidelity.validate(text, plan, materials, cut),
        compromises=plan.tensions + compromises,
        left_out=plan.left_out,
        cut=cut,
    )
