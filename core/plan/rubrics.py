"""Headings that sum a part up, in the words of its weightiest chunk."""

from collections.abc import Mapping

from ..cartridge.settings import StructureSettings
from ..language.lexicon import language
from ..language.phrasing import capital
from ..language.segment import count_words
from ..language.structuring import pattern
from ..sources.materials import Chunk, Materials
from .model import Container, Plan, Rubric, Unit
from .needs import Needs, names_its_subject
from .strands import weigh

SHORTEST, LONGEST = 3, 30  # words


def add_rubrics(plan: Plan, needs: Needs, settings: StructureSettings) -> None:
    """A heading that is the only sign of a part's date, source or place in the alphabet stays."""
    if settings.containers not in {"period", "scene", "theme"}:
        return
    if not settings.rubrics or settings.sequence == "alphabetical":
        return
    used: set[str] = set()
    for part in plan.containers:
        undated = settings.containers == "period" and not any(
            plan.unit[name].time for name in part.units
        )
        if part.section or undated:
            continue
        if chunk := _weightiest(part, plan.unit, needs, used):
            plan.rubrics[part.id] = Rubric(chunk=chunk.id, plain=part.title)
            part.title, part.time = _worded(chunk), None  # the text must now give the date
            used.add(part.title)


def still_true(
    containers: list[Container], units: Mapping[str, Unit], base: Plan, needs: Needs
) -> list[Container]:
    """A rubric whose chunk has left its part is chosen again. The operator's heading stays."""
    found, used = [], {part.title for part in containers}
    for part in containers:
        rubric = base.rubrics.get(part.id)
        if (
            rubric
            and part.title == _worded(needs.materials.chunk[rubric.chunk])
            and not any(rubric.chunk in units[name].chunks for name in part.units)
        ):
            chunk = _weightiest(part, units, needs, used)
            part = part.model_copy(update={"title": _worded(chunk) if chunk else rubric.plain})
            used.add(part.title)
        found.append(part)
    return found


def _weightiest(
    part: Container, units: Mapping[str, Unit], needs: Needs, used: set[str]
) -> Chunk | None:
    materials = needs.materials
    chunks = (materials.chunk[name] for unit in part.units for name in units[unit].chunks)
    fit = (
        chunk
        for chunk in chunks
        if _can_head(chunk, materials)
        and not needs.direct.get(chunk.id)
        and _worded(chunk) not in used
    )
    return max(fit, key=lambda chunk: weigh(chunk, materials), default=None)


def _can_head(chunk: Chunk, materials: Materials) -> bool:
    """A heading has no room for a doubt, a speaker or a rival version, and nothing before it."""
    words = language(materials.identity.language)
    return (
        bool(chunk.evidence)
        and (chunk.treatment, chunk.epistemic_status) == ("statement", "factual")
        and chunk.form in {"prose", "entry"}
        and chunk.joiner is None
        and chunk.id not in materials.disputes
        and SHORTEST <= count_words(chunk.statement) <= LONGEST
        and not pattern("same_time", words).search(chunk.statement)
        and chunk.statement.split()[0].lower().rstrip(",") not in words.words("pointers")
        and names_its_subject(chunk, words)
    )


def _worded(chunk: Chunk) -> str:
    return capital(chunk.statement).rstrip(".:;, ") + "."
