"""Propose a title from the place and the period that a text covers."""

from collections import Counter

from ..cartridge.settings import StructureSettings
from ..language.lexicon import Language, language
from ..language.moment import Moment
from ..language.phrasing import capital, date_name, phrase
from ..plan.model import Plan
from ..plan.scoping.bounding import within
from ..plan.sequence import span
from ..sources.materials import Materials


def propose_title(plan: Plan, materials: Materials, structure: StructureSettings) -> str:
    words, period = language(materials.identity.language), _period(plan, structure)
    family = None if structure.title else _family(materials)
    subject = phrase("family", words, name=family) if family else _place(materials)
    subject = subject or structure.title or phrase("untitled", words)
    if period is None:  # notes on one subject often have its name for a title
        titles = (source.title for source in materials.identity.sources if source.title)
        return as_a_heading(next(titles, subject), words)
    name = date_name(within(period, plan.period), words)
    return phrase("title", words, subject=subject, period=name)


def as_a_heading(text: str, words: Language) -> str:
    """With a capital, unless it opens with a name such as "kubectl"."""
    first = text.partition(" ")[0]
    return capital(text) if first.islower() and words.knows(first) else text


def _family(materials: Materials) -> str | None:
    """The surname of at least three people, if they are most of those who have one."""
    names = (a.name.split() for a in materials.actors if a.type == "person")
    surnames = Counter(words[-1] for words in names if len(words) > 1)
    return next((n for n, count in surnames.items() if 2 < count > surnames.total() / 2), None)


def _place(materials: Materials) -> str:
    """The one that most sources name, in their headings too, if more than one does."""
    places = Counter(chunk.place for chunk in materials.chunks if chunk.place and chunk.source)
    passages = [e for c in materials.chunks for e in c.evidence]
    passages += [aside.evidence for aside in materials.set_aside]
    candidates = [*(name for name, _ in places.most_common(8)), *materials.identity.places]
    witnesses = {name: len({e.source for e in passages if name in e.quote}) for name in candidates}
    place = max(witnesses, key=lambda name: (witnesses[name], places[name]), default="")
    return place if witnesses.get(place, 0) > 1 else ""


def _period(plan: Plan, structure: StructureSettings) -> Moment | None:
    """Of the text's own story: its lead if that is the news, its timeline if it has one."""
    if structure.containers in {"headword", "theme"}:
        return None
    if structure.sequence == "importance":
        return span([unit for unit in plan.in_order if unit.time][:1])
    return span([unit for unit in plan.units if unit.form == "table"]) or span(plan.units)
