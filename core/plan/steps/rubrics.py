"""Headings that sum a part up, in the words of its most consequential event."""

import math
import re
from collections.abc import Mapping

from ...cartridge.settings import StructureSettings
from ...language.phrasebook import capital
from ...language.segment import count_words
from ...language.structure_words import caption, pattern
from ...sources.chunk import Chunk
from ..importance import PERSONAL, Ranking
from ..model import Container, Plan, Rubric, Unit
from ..needs import Needs, names_its_subject

SHORTEST, EASY, LONGEST = 3, 18, 30  # words


def add_rubrics(plan: Plan, needs: Needs, settings: StructureSettings) -> None:
    """A heading that is the only sign of a part's date, source or place in the alphabet stays."""
    if settings.containers not in {"period", "scene", "theme"}:
        return
    if not settings.rubrics or settings.sequence == "alphabetical":
        return
    ranking, used = Ranking(needs.materials), set[str]()
    in_periods = settings.containers == "period" and any(unit.time for unit in plan.units)
    # The more a source goes on to say of an event, the more it mattered.
    dwelt = {c.children[0]: math.log(len(c.children)) for c in needs.materials.chunks if c.children}
    for part in plan.containers:
        units = [plan.unit[name] for name in part.units]
        if part.section or (in_periods and not any(unit.time for unit in units)):
            continue
        chunks = (needs.materials.chunk[name] for unit in units for name in unit.chunks)
        fit = [chunk for chunk in chunks if _can_head(chunk, needs)]
        fit.sort(key=lambda chunk: _merit(chunk, ranking) + dwelt.get(chunk.id, 0), reverse=True)
        titles = {c.id: title for c in fit if (title := _worded(c, needs)) not in used}
        if titles:
            plan.rubrics[part.id] = Rubric(titles=titles, plain=part.title)
            part.title = next(iter(titles.values()))
            part.time = None  # the text must now give the date
            used.add(part.title)


def still_true(
    containers: list[Container], units: Mapping[str, Unit], base: Plan
) -> list[Container]:
    """A rubric whose chunk has left its part gives way to the next. The operator's stays."""
    found, used = [], {part.title for part in containers}
    for part in containers:
        if rubric := base.rubrics.get(part.id):
            held = {chunk for name in part.units for chunk in units[name].chunks}
            best, given = next(iter(rubric.titles.items()))
            if part.title == given and best not in held:
                left = (t for chunk, t in rubric.titles.items() if chunk in held and t not in used)
                part = part.model_copy(update={"title": next(left, rubric.plain)})
                used.add(part.title)
        found.append(part)
    return found


def _merit(chunk: Chunk, ranking: Ranking) -> float:
    """A heading wants a happening, told in few words."""
    return (
        ranking.gravity(chunk)
        + 2 * (chunk.type == "event")
        + (chunk.phrasing.treatment == "statement") / 2
        - max(count_words(chunk.statement) - EASY, 0) / 5
    )


def _can_head(chunk: Chunk, needs: Needs) -> bool:
    """A heading has no room for a doubt, a speaker or a rival version, and nothing before it."""
    language, words = needs.language, re.findall(r"\w+", chunk.statement.lower())
    if not (chunk.evidence and SHORTEST <= len(words) <= LONGEST):
        return False
    leans = bool(needs.direct.get(chunk.id)) or words[0] in language.words("pointers")
    if chunk.phrasing.treatment == "quotation":  # its year goes with it, and settles a "this year"
        leans &= not pattern("this_year", language).match(chunk.statement)
        personal = any(word in language.words(name) for name in PERSONAL for word in words)
        stands = bool(chunk.moment and chunk.moment.years == 1) and not personal
    else:
        stands = not pattern("same_time", language).search(chunk.statement)
    return (
        stands
        and chunk.epistemic_status == "factual"
        and chunk.phrasing.form in {"prose", "entry"}
        and chunk.ties.joiner is None
        and chunk.id not in needs.materials.disputes
        and not (leans or pattern("adds", language).search(chunk.statement))
        and names_its_subject(chunk, language)
    )


def _worded(chunk: Chunk, needs: Needs) -> str:
    words = capital(chunk.statement).rstrip(".:;, ")
    if chunk.phrasing.treatment == "quotation" and chunk.moment:
        return caption("quoted_rubric", needs.language, year=chunk.moment.year, words=words)
    return words + "."
