"""Propose a title from the subject and the period that a text covers."""

import re
from collections import Counter

from ..cartridge.settings import StructureSettings
from ..language.analysis import analyse
from ..language.lexicon import Language, language
from ..language.moment import Moment, from_edtf
from ..language.phrasebook import capital, date_name, phrase
from ..language.segment import count_words
from ..language.structure_words import caption, vague_nouns
from ..plan.extent.date_range import within
from ..plan.model import Plan
from ..plan.sequence import span
from ..plan.steps.mishap import in_full, is_a_mishap, mishap
from ..plan.steps.rubrics import headline
from ..sources.materials import Materials
from ..sources.subject import OF_DOCUMENTS

LONGEST = 12  # words
EPISODE = 0.7  # of the dated facts
BARE = 4  # words of a name, to which what befell it may be added


def propose_title(plan: Plan, materials: Materials, structure: StructureSettings) -> str:
    words, period = language(materials.identity.language), _period(plan, structure)
    found = materials.identity.subject
    person = materials.actor.get(found.actor or "")
    if person := materials.protagonist if structure.containers == "life" else person:
        return person.name  # years after a name would be read as those of birth and death
    if point := _point(plan, materials, structure, words):
        return capital(point)
    name = _of_a_source(materials, words) or found.name
    if any("onset" in rule.cues for rule in structure.sections.values()) or _is_an_episode(
        materials
    ):
        name = _with_its_mishap(name, structure.title, materials, words)
    subject = name or structure.title or phrase("untitled", words)
    if name and structure.title:
        subject = phrase("titled", words, kind=structure.title, subject=name.replace(": ", ", "))
    if period is None:  # notes on one subject often have its name for a title
        sources, own = materials.identity.sources, _content(name, words)
        titles = (_untagged(source.title) for source in sources if source.title)
        fitting = (t for t in titles if len(sources) == 1 or not own or own & _content(t, words))
        return as_a_heading(_unshouted(next(fitting, subject), materials), words)
    when = date_name(within(period, plan.period), words)
    return phrase("title", words, subject=subject, period=when)


def _point(plan: Plan, materials: Materials, structure: StructureSettings, words: Language) -> str:
    """News is headed by what its lead tells, and an argument by its claim."""
    rules = structure.sections.items()
    leading = {name for name, rule in rules if rule.most == 1 and not rule.cites}
    units = [unit for part in plan.containers[:1] if part.section in leading for unit in part.units]
    first = next((materials.chunk[name] for u in units for name in plan.unit[u].chunks), None)
    if not (first and first.evidence) or first.id in materials.disputes:
        return ""
    return point if count_words(point := headline(first, words)) <= LONGEST else ""


def _of_a_source(materials: Materials, words: Language) -> str:
    """A bare place or noun says less than a headline that someone wrote over the same matter."""
    sources = materials.identity.sources
    subject = materials.identity.subject.name
    own = _content(subject, words)
    is_telling = len(own) > 1 and len(sources) > 1
    if is_telling and analyse(subject, words).names:
        return ""
    told = Counter(chunk.source for chunk in materials.chunks if chunk.evidence)
    for source in sorted(
        sources, key=lambda s: (not own & _content(s.title, words), -told[s.file])
    ):
        title = _untagged(source.title).partition(": ")[0]
        if len(_content(title, words)) < 2 or count_words(title) > LONGEST:
            continue
        is_of_a_document = any(words.cue(kind).search(title) for kind in OF_DOCUMENTS)
        tokens = analyse(title.lower(), words).tokens
        speaks = any(t.tag == "PRON" or t.has("Poss=Yes") or t.date for t in tokens)
        is_chief = 2 * told[source.file] >= max(told.values(), default=0)
        unfit = is_of_a_document or speaks
        if not unfit and (own & _content(title, words) if is_telling else is_chief):
            return as_a_heading(_unshouted(title, materials), words)
    return ""


def _is_an_episode(materials: Materials) -> bool:
    """Most of what is dated falls within two years."""
    years = Counter(c.moment.year for c in materials.chunks if c.is_dated and c.moment)
    return any(years[year] + years[year + 1] >= EPISODE * years.total() for year in years)


def _with_its_mishap(name: str, kind: str, materials: Materials, words: Language) -> str:
    """An incident is titled by what happened, and not only by where or to what."""
    noun = mishap(materials)
    is_full = count_words(name) > BARE or ": " in name
    says_it = any(word == noun or is_a_mishap(word, words) for word in _content(name, words))
    if not noun or is_full or says_it or noun in kind.lower():
        return name
    frame = "mishap_at" if name and analyse(name, words).names else "mishap_of"
    return capital(caption(frame, words, subject=name, mishap=in_full(noun, materials)).strip())


def _content(text: str, words: Language) -> set[str]:
    """The words that could tell one subject from another: not "the other night", nor a number."""
    empty = words.words("function_words") | vague_nouns(words)
    return set(re.findall(r"[^\W\d]+", text.lower())) - empty


def _untagged(title: str) -> str:
    """A mailing list puts its name in brackets before each subject."""
    return re.sub(r"^(?:\[[^\]]*\] ?)+", "", title)


def _unshouted(title: str, materials: Materials) -> str:
    """A headline in capitals takes the case that its words have elsewhere."""
    if not title.isupper():
        return title
    words = language(materials.identity.language)
    said = " ".join(chunk.statement for chunk in materials.chunks)
    named = set(re.findall(r"(?<=\w )\w+", said))

    def cased(found: re.Match[str]) -> str:
        word = found[0]
        if word in named:
            return word
        return (
            word.capitalize()
            if word.capitalize() in named or not words.is_common(word)
            else word.lower()
        )

    return capital(re.sub(r"\w+", cased, title))


def as_a_heading(text: str, words: Language) -> str:
    """With a capital, unless it opens with a name such as "kubectl"."""
    first = text.partition(" ")[0]
    return capital(text) if first.islower() and words.knows(first) else text


def _period(plan: Plan, structure: StructureSettings) -> Moment | None:
    """Of the text's own story: its lead if that is the news, its timeline if it has one."""
    if structure.containers in {"headword", "theme"} or "steps" in {u.form for u in plan.units}:
        return None
    if structure.sequence == "importance":
        return span([unit for unit in plan.in_order if unit.time][:1])
    has_timeline = any(rule.form == "table" for rule in structure.sections.values())
    dated = [unit for unit in plan.units if unit.form == "table"] or (
        plan.units if has_timeline else []
    )
    rows = [(from_edtf(unit.time).year, unit) for unit in dated if unit.time]
    # A timeline may glance back at when the thing was built.
    [(busiest, _)] = Counter(year for year, _ in rows).most_common(1) or [(0, 0)]
    return span([unit for year, unit in rows if abs(year - busiest) <= 1]) or span(plan.units)
