"""The Style and Structure agents, alike to whoever conducts their interviews."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..cartridge.schema import Cartridge
from ..elicit import comparison, drafts, first_steps, steps
from ..elicit.dossier import Dossier
from ..elicit.inquiry import Column, Inquiry, column_of
from ..elicit.interview import Interview
from ..elicit.scheme import Scheme
from ..elicit.steps import InterviewStep
from ..elicit.study import Study
from ..errors import CalamoError
from ..language.lexicon import Language, codes, detect, language
from ..structure import agent as structure
from ..structure import catalogue as structure_catalogue
from ..structure import hypotheses as structure_hypotheses
from ..style import agent as style
from ..style import catalogue as style_catalogue
from ..style import hypotheses as style_hypotheses
from ..style import tensions
from ..style.tryout import Tryout
from .project import Project
from .references import read_references
from .shapes import tryout_for
from .shelf import Kind, Shelf


@dataclass(frozen=True)
class Agent:
    """Attributes:
    shortcuts: Words that the operator can add to a description with one key.
    preview: What the cartridge so far would make.
    review: What a model could be asked at this point of the interview, if anything.
    """

    kind: Kind
    scheme: Callable[[Language], Scheme]
    study: type[Study]
    shortcuts: Callable[[Language], list[str]]
    preview: Callable[[Interview, Project], str]
    finish: Callable[[Interview], Cartridge[Any]]
    review: Callable[[Interview], tensions.TensionReview | None] = lambda interview: None

    # Only a style's interview has a gallery, and a draft that a model can write in.
    edit_example = staticmethod(style.edit_example)
    style_so_far = staticmethod(style.draft)

    def language_of(self, description: str) -> Language:
        """A few words are easy to mistake, so a language in which they mean something wins."""
        candidates = [language(code) for code in (detect(description), *codes())]
        return next((c for c in candidates if self.study.guess(description, c)), candidates[0])

    def references(
        self, paths: list[Path], code: str | None = None
    ) -> tuple[Language, list[Dossier]]:
        return read_references(paths, self.kind, code)

    def create(self, name: str, study: Study) -> Inquiry:
        scheme = self.scheme(study.language)
        return first_steps.create(scheme, name, study.columns, study.hypotheses)

    def admit_refinement(
        self, baseline: Cartridge[Any], words: Language, texts: Sequence[Dossier]
    ) -> None:
        """Before the texts are studied, which is slow."""
        if not texts:
            raise CalamoError("A refinement needs at least one new text.")
        if (identity := baseline.identity).language != words.code:
            raise CalamoError(
                f"{identity.name} is for {identity.language!r}, and the texts are not."
            )

    def refine(self, baseline: Cartridge[Any], file: str, study: Study) -> Inquiry:
        """`file` is the baseline's YAML, whose comments are kept."""
        return first_steps.refine(baseline, study.columns, file)

    def fuse(self, cartridges: Sequence[Cartridge[Any]], name: str | None = None) -> Inquiry:
        scheme = self.scheme(language(cartridges[0].identity.language))
        name = name or " + ".join(cartridge.identity.name for cartridge in cartridges)
        return first_steps.fuse(scheme, name, cartridges)

    def compare(
        self, cartridges: Sequence[Cartridge[Any]], words: Language
    ) -> tuple[Scheme, list[Column], dict[str, comparison.Agreement]]:
        """The axes, a column for each cartridge, and how far they agree on each axis."""
        scheme, columns = self.scheme(words), list(map(column_of, cartridges))
        return scheme, columns, comparison.compare(scheme, columns)

    def shown(self, interview: Interview, project: Project | None = None) -> InterviewStep | None:
        """The next step. For a style, with the Writer's own pair, or at the end the gallery."""
        step = interview.step
        if step and self.kind == "style" and step.pair:
            return steps.pair(
                style.pair_by_the_writer(interview, step.pair, _tryout(interview, project))
            )
        if step and self.kind == "style" and step.stage == "summary" and step.evidence:
            return step.model_copy(update={"examples": style.draft(interview).gallery})
        return step

    def interview(self, inquiry: Inquiry) -> Interview:
        """From where it was left, if it was begun before."""
        return Interview(self.scheme(language(inquiry.identity.language)), drafts.resume(inquiry))

    def is_begun(self, inquiry: Inquiry) -> bool:
        return drafts.path_of(inquiry).exists()

    def keep(self, cartridge: Cartridge[Any], inquiry: Inquiry, file: Path | None = None) -> str:
        """Put what an interview made in a new file, or else in the library. Returns its name."""
        shelf, text = (
            Shelf(self.kind, inquiry.identity.language),
            drafts.as_yaml(cartridge, inquiry),
        )
        if file is None:
            return shelf.keep(cartridge, text)
        shelf.export(cartridge, text, file)
        return str(file)


def _tryout(interview: Interview, project: Project | None) -> Tryout:
    return tryout_for(project, language(interview.inquiry.identity.language))


def _outline(interview: Interview, project: Project) -> str:
    sources = [(project.sources.document(source.file), source) for source in project.config.sources]
    return structure.preview(interview, sources)


AGENTS: dict[Kind, Agent] = {
    "style": Agent(
        kind="style",
        scheme=style_catalogue.scheme,
        study=style.StyleStudy,
        shortcuts=style_hypotheses.shortcuts,
        preview=lambda interview, project: style.preview(interview, _tryout(interview, project)),
        finish=style.finish,
        review=tensions.review,
    ),
    "structure": Agent(
        kind="structure",
        scheme=structure_catalogue.scheme,
        study=structure.StructureStudy,
        shortcuts=structure_hypotheses.shortcuts,
        preview=_outline,
        finish=structure.finish,
    ),
}
