"""Headings that sum a part up, in the words of its most consequential event."""

import math
import re
from collections import Counter
from collections.abc import Mapping

from ...cartridge.settings import StructureSettings
from ...language.analysis import ParsedSentence, analyse
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.phrasebook import capital, phrase
from ...language.segment import count_words
from ...language.structure_words import caption, pattern
from ...sources.chunk import Chunk
from ...sources.sections.cues import gist
from ...sources.segments.clauses import is_complete
from ..importance import PERSONAL, Ranking
from ..model import Container, Plan, Rubric, Unit
from ..needs import Needs, names_its_subject

SHORTEST, EASY, LONGEST = 3, 18, 30  # words
OFTEN = 6  # mentions
TWOFOLD = 8  # chunks; a part with so many is too wide for one event to sum up


def add_rubrics(plan: Plan, needs: Needs, settings: StructureSettings) -> None:
    """A heading that is the only sign of a part's date, source or place in the alphabet stays."""
    if settings.containers not in {"period", "scene", "theme"}:
        return
    if not settings.rubrics or settings.sequence == "alphabetical":
        return
    ranking, used, opening = Ranking(needs.materials), set[str](), settings.rubric_opening
    in_periods = settings.containers == "period" and any(unit.time for unit in plan.units)
    # The more a source goes on to say of an event, the more it mattered.
    dwelt = {c.children[0]: math.log(len(c.children)) for c in needs.materials.chunks if c.children}
    for part in plan.containers:
        units = [plan.unit[name] for name in part.units]
        if part.section or (in_periods and not any(unit.time for unit in units)):
            continue
        chunks = (needs.materials.chunk[name] for unit in units for name in unit.chunks)
        told = [chunk for chunk in chunks if chunk.evidence]
        about = Counter(topic for chunk in told for topic in chunk.matter.topics)
        fit = [chunk for chunk in told if _can_head(chunk, needs, undated=bool(opening))]
        merit = {c.id: _merit(c, ranking, about) + dwelt.get(c.id, 0) for c in fit}
        fit.sort(key=lambda c: (c.dating.time_basis == "stated", merit[c.id]), reverse=True)
        titles = {c.id: title for c in fit if (title := _worded(c, needs, opening)) not in used}
        if not titles:
            continue
        rubric = plan.rubrics[part.id] = Rubric(titles=titles, plain=part.title, opening=opening)
        if opening and len(told) >= TWOFOLD:
            _add_a_second(rubric, [c for c in fit if c.id in titles], told, needs.language)
        part.title = next(iter(rubric.titles.values()))
        part.time = None  # the text must now give the date
        used.add(part.title)


def _add_a_second(rubric: Rubric, fit: list[Chunk], told: list[Chunk], words: Language) -> None:
    """ "How the mill was built, and how it burned": the best event of each half of a long part."""
    early = {chunk.id for chunk in told[: len(told) // 2]}
    best = fit[0]
    apart = (c for c in fit if (c.id in early) != (best.id in early) and c.time != best.time)
    other = next((chunk for chunk in apart if chunk.dating.time_basis == "stated"), None)
    if other is None or other.type != "event":
        return
    first, last = (_clause(c, words) for c in sorted((best, other), key=told.index))
    if count_words(f"{first} {last}") > EASY + SHORTEST or first == last:
        return
    goes_on = best.matter.subject == other.matter.subject and _subject(first, words)
    if goes_on and (name := _subject(last, words)):
        last = last.removeprefix(name).strip()
    else:
        last = f"{rubric.opening.lower()} {last}"
    both = f"{first}, {phrase('and', words)} {last}"
    rubric.titles[best.id], rubric.second = f"{rubric.opening} {both}.", other.id


def _subject(clause: str, words: Language) -> str:
    name = next(iter(analyse(clause, words).names), None)
    is_one = name and name.start == 0 and clause[name.end :].startswith(" ")
    return clause[: name.end] if name and is_one else ""


def still_true(
    containers: list[Container], units: Mapping[str, Unit], base: Plan
) -> list[Container]:
    """A rubric whose chunk has left its part gives way to the next. The operator's stays."""
    found, used = [], {part.title for part in containers}
    for part in containers:
        if rubric := base.rubrics.get(part.id):
            held = {chunk for name in part.units for chunk in units[name].chunks}
            best, given = next(iter(rubric.titles.items()))
            if part.title == given and not held >= {best, rubric.second or best}:
                left = (t for chunk, t in rubric.titles.items() if chunk in held and t not in used)
                part = part.model_copy(update={"title": next(left, rubric.plain)})
                used.add(part.title)
        found.append(part)
    return found


def _merit(chunk: Chunk, ranking: Ranking, about: Counter[str]) -> float:
    """After a date, a heading wants a happening, in few words, to what its part is about."""
    mentions = max((about[topic] for topic in chunk.matter.topics), default=0)
    return (
        ranking.gravity(chunk)
        + 2 * (chunk.type == "event")
        + 3 * max(mentions - 2, 0) / max([OFTEN, *about.values()])
        + (chunk.phrasing.treatment == "statement") / 2
        - max(count_words(chunk.statement) - EASY, 0) / 5
    )


def _can_head(chunk: Chunk, needs: Needs, undated: bool) -> bool:
    """A heading has no room for a doubt, a speaker or a rival version, and nothing before it."""
    language, words = needs.language, re.findall(r"\w+", chunk.statement.lower())
    if not (chunk.evidence and SHORTEST <= len(words) <= LONGEST):
        return False
    leans = bool(needs.direct.get(chunk.id)) or words[0] in language.words("pointers")
    disputed = {conflict.field for conflict in needs.materials.disputes.get(chunk.id, ())}
    sure = chunk.epistemic_status == "factual" and not disputed
    if undated:
        if chunk.phrasing.treatment == "quotation" or not _is_a_deed(
            _clause(chunk, language), language
        ):
            return False
        if disputed and disputed <= {"time", "date"} and chunk.caveats.doubt == "contested":
            sure, leans = True, bool(chunk.ties.depends_on)  # it happened, whenever that was
    if chunk.phrasing.treatment == "quotation":  # its year goes with it, and settles a "this year"
        leans &= not pattern("this_year", language).match(chunk.statement)
        personal = any(word in language.words(name) for name in PERSONAL for word in words)
        stands = bool(chunk.moment and chunk.moment.years == 1) and not personal
    else:
        stands = not pattern("same_time", language).search(chunk.statement)
    return (
        stands
        and sure
        and chunk.phrasing.form in {"prose", "entry"}
        and chunk.ties.joiner is None
        and not (leans or pattern("adds", language).search(chunk.statement))
        and names_its_subject(chunk, language)
    )


def _clause(chunk: Chunk, language: Language) -> str:
    """Its main clause, less the date, the comma'd asides and all that trails it."""
    text = gist(chunk, language).rstrip(".:;, ")
    for date in reversed(find_dates(text, language)):
        if date.lead < date.start and date.link in ("", "at"):
            text = f"{text[: date.lead].rstrip(', ')} {text[date.end :].lstrip()}".strip(", ")
    text = text.replace(" ,", ",")
    verb = next((t for t in analyse(text, language).tokens if t.has("VerbForm=Fin")), None)
    if verb is None:
        return ""
    before, after = text[: verb.start], re.split(r"[,;:] | \(", text[verb.start :])[0]
    return re.sub(r"^([^,]+), [^,]+, $", r"\1 ", before) + after


def headline(chunk: Chunk, language: Language) -> str:
    """Its chief clause alone, or the claim that its writer makes. Empty if that cannot stand."""
    if pattern("claim", language).search(chunk.statement):
        return _claim(analyse(chunk.statement.rstrip("."), language))
    clause = _clause(chunk, language)
    if not clause or chunk.epistemic_status != "factual" or chunk.phrasing.treatment != "statement":
        return ""
    sentence = analyse(clause, language)
    subject = sentence.root.subject
    start = min(token.start for token in subject.subtree()) if subject else 0
    start *= any(date.end <= start for date in sentence.dates)
    # "After" and "and" only add to it. "If" and "unless" would change it.
    links = (
        token
        for token in sentence.tokens[sentence.root.index :]
        if pattern("goes_on", language).fullmatch(token.text)
        and (token.rel != "cc" or (token.head and token.head.finite))
    )
    text = clause[start : min((link.start for link in links), default=len(clause))].strip()
    return text if _is_a_deed(text, language) else ""


def _claim(sentence: ParsedSentence) -> str:
    """Without its "I believe that". Another's opinion, or a denied one, heads nothing."""
    root, language = sentence.root, sentence.language
    if (thought := root.child("ccomp")) is None:
        return "" if any(t.has("Person=1") for t in sentence.tokens) else sentence.text
    that = thought.child("mark")
    is_own = any(token.has("Person=1") for token in (root, root.subject) if token)
    is_denied = any(language.cue("negation").fullmatch(child.text) for child in root.children)
    return sentence.text[that.end :].strip() if that and is_own and not is_denied else ""


def _is_a_deed(clause: str, language: Language) -> bool:
    """Whole, with nothing that needs another sentence, and nothing that a cut could turn round."""
    if count_words(clause) < 2 or "," in clause or find_dates(clause, language):
        return False
    sentence = analyse(clause, language)
    points = not sentence.names and any(t.has("PronType=Prs", "Poss=Yes") for t in sentence.tokens)
    points = points or sentence.tokens[0].tag in {"VERB", "AUX", "PRON"}
    root = sentence.root
    only_is = root.lemma == language.data("words")["be"] or root.tag == "ADV"  # "Ann was there"
    return is_complete(sentence) and not (points or only_is or sentence.cues("negation"))


def _worded(chunk: Chunk, needs: Needs, opening: str) -> str:
    if opening:
        return f"{opening} {_clause(chunk, needs.language)}."
    words = capital(chunk.statement).rstrip(".:;, ")
    if chunk.phrasing.treatment == "quotation" and chunk.moment:
        return caption("quoted_rubric", needs.language, year=chunk.moment.year, words=words)
    return words + "."
