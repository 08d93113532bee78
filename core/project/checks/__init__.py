"""Check any text, whoever wrote it, against sources, a style and a structure."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, computed_field

from ...cartridge.checks import Finding, compliant, run_tests
from ...errors import CalamoError
from ...ingest import read_document
from ...language.lexicon import detect, language
from ...language.parses import kept_in
from ...llm.model import Model
from ...oversight.exams import as_judge
from ...plan.measures import validation
from ...verify.judge import Judge, cleared
from ...verify.style import check_style
from ...yamlfile import FORMAT
from ..export.apparatus import text_of
from ..intake import read_cartridge
from .basis import read_basis
from .subject import CheckedText
from .support import Checked, LeftOut, Support


class Review(BaseModel):
    """The `places` of a finding are line numbers.

    Attributes:
        sentences: Empty unless the text was checked against sources.
        skipped: Lines of headings, notes and the like, which make no claim.
        complete: Whether what is left out counts against the text.
    """

    format: int = FORMAT
    style: list[Finding] = []
    structure: list[Finding] = []
    sentences: list[Checked] = []
    left_out: list[LeftOut] = []
    skipped: list[int] = []
    complete: bool = False
    notices: list[str] = []

    @computed_field
    @property
    def compliant(self) -> bool:
        faithful = all(sentence.verdict == "verified" for sentence in self.sentences)
        whole = not (self.complete and self.left_out)
        return faithful and whole and compliant(self.style + self.structure)


@dataclass
class Against:
    """Only the validations named are run."""

    sources: list[Path] = field(default_factory=list)
    style: str | None = None
    structure: str | None = None
    language: str | None = None
    complete: bool = False


class Check:
    """Does all that needs no model when it is built."""

    def __init__(self, path: Path, against: Against) -> None:
        if not (against.sources or against.style or against.structure):
            raise CalamoError("Say what to check against: sources, a style or a structure.")
        document = read_document(path, text_of(path))
        notices: list[str] = []
        basis = None
        if against.sources:
            headings = {
                document.line(b).lstrip("0123456789. ")
                for b in document.blocks
                if b.kind == "heading"
            }
            named = against.structure or headings
            basis = read_basis(against.sources, path, against.language, named, notices)
        code = basis.language.code if basis else against.language or detect(document.text[:20_000])
        words = language(code)
        style = read_cartridge("style", against.style, code)[0] if against.style else None
        shape = (
            read_cartridge("structure", against.structure, code)[0] if against.structure else None
        )
        subject = CheckedText(path, document, words)
        with kept_in(basis and basis.parses, write=False):
            self._support = Support(subject, basis, style) if basis else None
        skipped = sorted({*subject.skipped, *(self._support.skipped if self._support else ())})
        self._review = review = Review(skipped=skipped, complete=against.complete, notices=notices)
        if style:
            review.style = check_style(subject.narration(), style, sections=subject.paragraphs())
        if shape:
            outline = subject.outline(shape.settings)
            if self._support:
                unsupported = (
                    m for m in self._support.matches if not m.passages and m.verdict.reasons
                )
                outline.filler = [str(match.claim.line) for match in unsupported]
            review.structure = run_tests(shape, validation.MEASURES, outline)

    @property
    def needs_judge(self) -> bool:
        return bool(self._support) and any(m.verdict.wording_only for m in self._support.matches)

    async def consult(self, model: Model) -> None:
        """A model that passes its exam may be the judge."""
        if self._support:
            await self.clear(as_judge(model, self._support.language))

    async def clear(self, judge: Judge) -> None:
        """Doubts about wording, and no others."""
        for match in self._support.matches if self._support else ():
            reference = " ".join(passage.note.text for passage in match.passages)
            if reference:
                match.verdict = await cleared(match.verdict, match.claim.text, reference, judge)

    def review(self) -> Review:
        if self._support:
            self._review.sentences, self._review.left_out = self._support.findings()
        return self._review
