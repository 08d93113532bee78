"""A long rubric is shortened by the model, and is used only if the guard verifies it."""

from collections.abc import Callable
from dataclasses import replace

from ..language.segment import count_words
from ..plan.model import Plan
from ..text import Section
from ..verify.notes import Notes
from .brief import Brief, whole_brief
from .revisions import Retry, Rewrite

SHORT = 10  # words


class Rubrics:
    def __init__(self, plan: Plan, notes: Notes, style: str) -> None:
        self._asked: dict[str, tuple[str, Brief]] = {}  # by container: its title, and the brief
        for part in (part for part in plan.containers if part.id in plan.rubrics and part.units):
            # A title that is no chunk's is the operator's.
            rubric = plan.rubrics[part.id]
            names = [n for n, title in rubric.titles.items() if title == part.title]
            if rubric.opening:  # code has already cut it to its main clause
                continue
            if names and part.title.endswith(".") and count_words(part.title) > SHORT:
                blank = Brief(part.units[0], (), "compressed", Retry(), style)
                brief = replace(whole_brief(blank, names[:1], notes), heads=True)
                self._asked[part.id] = part.title, brief

    def briefs(self, unit: str) -> list[Brief]:
        return [brief for _, brief in self._asked.values() if brief.unit == unit]

    def heading(self, section: Section, answers: Callable[[Brief], dict[str, Rewrite]]) -> str:
        if section.container not in self._asked:
            return section.heading
        title, brief = self._asked[section.container]
        written = (rewrite.text for rewrite in answers(brief).values() if rewrite.in_use)
        return section.heading.replace(title, min([title, *written], key=count_words))
