"""What a new source or a correction has changed: in the facts, and in the text."""

from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches

from ...amounts import count
from ...compose.differences import TextChange, differences
from ...compose.typescript import typescript_of
from ...language.lexicon import language
from ...language.moment import from_edtf
from ...language.phrasebook import date_name
from ...sources.chunk import Chunk
from ...sources.materials import Conflict, Materials
from ...text import Text
from ..project import Project
from ..storage.baseline import BASELINE, Baseline, KnownFact
from ..storage.product import TEXT
from ..supervision.gates import current_text
from .quotes import quoted

HEADINGS = ("Contradicts", "Adds", "Confirms", "Corrects", "Settles", "Sets aside", "Loses")
ELSEWHERE = "Disputed among earlier sources"
ALIKE = 0.85  # of its letters, which a sentence keeps when it is corrected in its source
MOST_RETYPED = 200  # lost facts; more are a source replaced, and slow to compare


@dataclass
class News:
    """`facts` has the lines under each heading. `paragraphs` is None until the text is written."""

    files: list[str]
    facts: dict[str, list[str]] = field(default_factory=dict)
    paragraphs: list[TextChange] | None = None
    same: int = 0  # paragraphs that stay word for word

    @property
    def summary(self) -> str:
        told = [f"{name.lower()} {len(lines)}" for name, lines in self.facts.items()]
        facts = f"{', '.join(self.files) or 'The change'}: {', '.join(told) or 'no fact differs'}."
        if self.paragraphs is None:
            return f"{facts} The text is not yet written again."
        changed = sum(change.form not in {"title", "heading"} for change in self.paragraphs)
        return f"{facts} {count(changed, 'paragraph')} changed, {self.same:,} word for word."


def written_from(project: Project) -> list[str | None]:
    """The versions of the sources and the corrections behind the stored text."""
    return list(map((project.store.inputs(TEXT) or {}).get, ("sources", "corrections")))


def has_news(project: Project) -> bool:
    return project.main is project and project.store.path(BASELINE).exists()


def news(project: Project) -> News | None:
    """None until something has changed under a written text."""
    stored = project.store.load(BASELINE, Baseline) if has_news(project) else None
    if stored is None:
        return None
    before, materials, result = stored.value, project.materials(), current_text(project)
    found = News([file for file in materials.source if file not in before.files])
    found.facts = _facts(before, materials, result.text if result else None)
    if result:
        now, was = typescript_of(result.text), set(before.typescript)
        found.paragraphs = differences(before.typescript, now)
        found.same = sum(p in was for p in now if p.form not in {"title", "heading"})
    return found


def _facts(before: Baseline, materials: Materials, text: Text | None) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {heading: [] for heading in (*HEADINGS, ELSEWHERE)}
    disputed, added = set[str](), set(materials.source) - set(before.files)
    for conflict in materials.conflicts:
        was = before.conflicts.get(conflict.id)
        if conflict.status == "open" and was != "open":
            sides = {materials.chunk[version.chunk].source for version in conflict.values}
            heading = ELSEWHERE if added and added.isdisjoint(sides) else "Contradicts"
            found[heading].append(_versions(conflict, materials))
            disputed |= {version.chunk for version in conflict.values}
        elif conflict.status != "open" and was == "open":
            found["Settles"].append(_ruling(conflict, materials))
    told = {name for sentence in text.sentences for name in sentence.chunks} if text else None
    facts = {chunk.id: KnownFact.of(chunk) for chunk in materials.chunks if chunk.evidence}
    old, new = (
        Counter(q for f in each.values() for q in f.quotes) for each in (before.facts, facts)
    )
    known = {
        name for name, fact in facts.items() if name in before.facts or old.keys() & fact.quotes
    }
    gone = [fact for name, fact in before.facts.items() if name not in facts]
    gone = [fact for fact in gone if new.keys().isdisjoint(fact.quotes)]
    aside = {" ".join(each.evidence.quote.split()) for each in materials.set_aside}
    found["Sets aside"] = [fact.statement for fact in gone if aside.intersection(fact.quotes)]
    lost = {fact.quotes[0]: fact for fact in gone if aside.isdisjoint(fact.quotes)}
    for name, now in facts.items():
        was, chunk = before.facts.get(name), materials.chunk[name]
        if name not in known and chunk.source not in added and len(lost) <= MOST_RETYPED:
            like = get_close_matches(now.quotes[0], lost, 1, ALIKE)
            was = lost.pop(like[0]) if like else None
        has_more = any(new[quote] > old[quote] for quote in now.quotes)
        is_reworded = was and (was.statement, was.time) != (now.statement, now.time)
        if was and is_reworded and (chunk.caveats.overruled or was.quotes[0] not in new):
            found["Corrects"].append(f"{_dated(was, materials)} → {_dated(now, materials)}")
        elif has_more and name not in disputed:
            is_new = known.isdisjoint([name, *_event(chunk, materials)])
            untold = is_new and told is not None and name not in told
            line = now.statement + (" (not told in the text)" if untold else "")
            found["Adds" if is_new else "Confirms"].append(line)
    found["Loses"] = [fact.statement for fact in lost.values()]
    return {heading: lines for heading, lines in found.items() if lines}


def _event(chunk: Chunk, materials: Materials) -> list[str]:
    number = materials.event_of.get(chunk.id)
    return [] if number is None else materials.events[number]


def _dated(fact: KnownFact, materials: Materials) -> str:
    words = language(materials.identity.language)
    return (
        f"{fact.statement} ({date_name(from_edtf(fact.time), words) if fact.time else 'undated'})"
    )


def _versions(conflict: Conflict, materials: Materials) -> str:
    return " against ".join(quoted(materials.chunk[v.chunk], materials) for v in conflict.values)


def _ruling(conflict: Conflict, materials: Materials) -> str:
    if conflict.chosen in materials.chunk:
        return f"You believe {quoted(materials.chunk[conflict.chosen], materials)}"
    return f"No conflict: {_versions(conflict, materials)}"
