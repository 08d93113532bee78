"""Gather strands by what they are about: under headwords, themes or the user's own headings."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..language.lexicon import Language, language
from ..language.phrasing import capital
from ..language.structuring import caption
from ..sources.materials import Materials
from ..sources.selecting import stems
from .shape import heading_date
from .strands import Strand, cut, rejoin

LARGE_THEME = 4  # strands; a smaller theme is not divided
MOST_REFERENCES = 6


@dataclass
class Branch:
    """A container to be. `key` tells it from its siblings, and `see` holds others' keys."""

    key: str
    title: str
    strands: list[Strand]
    parts: "list[Branch]" = field(default_factory=list)
    see: list[str] = field(default_factory=list)
    time: str | None = None
    last: bool = False  # it stays at the end, whatever the sequence


def _topics(strand: Strand) -> list[str]:
    return list(dict.fromkeys(topic for chunk in strand.chunks for topic in chunk.topics))


def _leftovers(strands: list[Strand], materials: Materials) -> list[Branch]:
    title = caption("other", language(materials.identity.language))
    return [Branch("", title, strands, last=True)] if strands else []


def _title(topic: str, materials: Materials, surname_first: bool = False) -> str:
    if (actor := materials.actor.get(topic)) is None:
        return capital(topic)
    given = actor.name.removesuffix(actor.short).strip()
    inverts = surname_first and actor.type == "person" and given not in {"", actor.name}
    return f"{actor.short}, {given}" if inverts else capital(actor.name)


def by_headword(strands: list[Strand], materials: Materials) -> list[Branch]:
    pieces = [cut(strand, materials) for strand in strands]
    uses = Counter(topic for parts in pieces for part in parts for topic in _topics(part))
    heads = {_headword(parts[0], "", uses, set()) for parts in pieces}
    entries: dict[str, list[Strand]] = defaultdict(list)
    neighbours: dict[str, list[str]] = defaultdict(list)
    for parts in pieces:
        before = ""
        for part in parts:
            word = _headword(part, before, uses, heads)
            entries[word].append(part)
            neighbours[word] += [before, *_topics(part)]
            neighbours[before].append(word)
            before = word
    rest = entries.pop("", [])
    mentioned_by: dict[str, list[str]] = defaultdict(list)
    for word in entries:
        for other in neighbours[word]:
            mentioned_by[other].append(word)
    found = []
    for word, parts in entries.items():
        related = dict.fromkeys(neighbours[word] + mentioned_by[word])
        see = [other for other in related if other in entries and other != word]
        title = _title(_as_written(word, parts, materials), materials, surname_first=True)
        found.append(Branch(word, title, rejoin(parts), see=see[:MOST_REFERENCES]))
    return _merged(found) + _leftovers(rejoin(rest), materials)


def _as_written(topic: str, parts: list[Strand], materials: Materials) -> str:
    """A noun that its entry uses in one form only, such as "dues", keeps that form."""
    words, last = language(materials.identity.language), topic.rpartition(" ")[2]
    said = (w for p in parts for c in p.chunks for w in re.findall(r"\w+", c.statement.lower()))
    forms = {word for word in said if word == last or words.lemma(word) == last}
    return topic.removesuffix(last) + forms.pop() if len(forms) == 1 else topic


def _merged(entries: list[Branch]) -> list[Branch]:
    """A name and a noun may be spelt alike, and a headword can have only one entry."""
    titled: dict[str, Branch] = {}
    for entry in entries:
        if (first := titled.setdefault(entry.title, entry)) is not entry:
            first.strands += entry.strands
    keys = {entry.key for entry in titled.values()}
    for entry in titled.values():
        entry.see = [key for key in entry.see if key in keys]
    return list(titled.values())


def _headword(part: Strand, before: str, uses: Counter[str], heads: set[str]) -> str:
    """Its subject if that deserves an entry; else the entry of the words it goes on from."""
    first, topics = part.chunks[0], _topics(part)
    subject = first.subject
    if subject and (first.type == "definition" or not subject.islower() or subject in heads):
        return subject
    if before:
        return before
    recurs = any(uses[topic] > 2 for topic in topics)  # "a fire destroyed the mill" is the mill's
    if subject and (uses[subject] > 1 or (first.type == "event" and not recurs)):
        return subject
    return max(
        topics, key=lambda topic: (uses[topic] > 1, topic == subject, uses[topic]), default=""
    )


def by_theme(
    strands: list[Strand], materials: Materials, depth: int, above: tuple[str, ...] = ()
) -> list[Branch]:
    """A source's own headings give the themes. Elsewhere recurring words do."""
    level, themes = len(above), defaultdict[str, list[Strand]](list)
    loose: list[Strand] = []
    for strand in strands:
        path = strand.chunks[0].headings
        is_own = len(path) > level and tuple(path[:level]) == above
        (themes[capital(path[level])] if is_own else loose).append(strand)
    small = bool(above) and len(loose) < LARGE_THEME
    rest = loose if small else _cluster(loose, themes, materials, above)
    if above and len(themes) == 1 and not rest:
        return [Branch("", "", strands)]
    found = []
    for title, members in themes.items():
        branch = Branch(title, title, members)
        if level + 1 < depth:
            parts = by_theme(members, materials, depth, (*above, title))
            branch.strands = [strand for part in parts if not part.key for strand in part.strands]
            branch.parts = [part for part in parts if part.key]
        found.append(branch)
    if not found and not above:
        return [Branch("", caption("general", language(materials.identity.language)), rest)]
    return found + _leftovers(rest, materials)


def _cluster(
    strands: list[Strand],
    themes: dict[str, list[Strand]],
    materials: Materials,
    above: tuple[str, ...],
) -> list[Strand]:
    """Add to `themes`, and return the strands that share no theme with any other."""

    def titles(strand: Strand) -> Counter[str]:
        """What it opens with counts most. Someone who merely appears in it is no theme."""
        first, actors = strand.chunks[0], materials.actor
        named = [first.subject, *first.topics]
        named += [t for chunk in strand.chunks for t in (chunk.subject, *chunk.topics)]
        themes = (t for t in named if t and (t not in actors or t == first.subject))
        return Counter(t for topic in themes if (t := _title(topic, materials)) not in above)

    strands = [part for strand in strands for part in _by_topic(strand, materials)]
    held = {strand: titles(strand) for strand in strands}
    spread = Counter(title for counts in held.values() for title in counts)

    def best(strand: Strand, among: Counter[str]) -> str:
        counts = held[strand]
        fitting = (title for title in counts if among[title] > 1)
        return max(fitting, key=lambda t: (counts[t] * min(among[t], 3), among[t]), default="")

    chosen = {strand: best(strand, spread) for strand in strands}
    taken = Counter(chosen.values())
    taken.update(dict.fromkeys(themes, 2))
    found: dict[str, list[Strand]] = defaultdict(list)
    by_origin: dict[int, str] = {}
    for strand, title in chosen.items():
        if not title or taken[title] < 2:  # it would stand alone: join a theme that others share
            stands = len(strand.chunks) > 1 and held[strand] and not above
            own = held[strand].most_common(1)[0][0] if stands else ""
            title = best(strand, taken) or by_origin.get(strand.origin) or own
        by_origin[strand.origin] = title
        found[title].append(strand)
    standing = Counter(dict.fromkeys([*found, *themes], 2))
    for strand in found.pop("", []):
        found[best(strand, standing)].append(strand)
    rest = rejoin(found.pop("", []))
    for title, members in found.items():
        themes[title] += rejoin(members)
    return rest


def _by_topic(strand: Strand, materials: Materials) -> list[Strand]:
    """Notes may change subject within a paragraph. An episode stays whole."""
    if any(chunk.time or chunk.type == "event" for chunk in strand.chunks):
        return [strand]
    runs: list[list[Strand]] = []
    seen: set[str] = set()
    for part in cut(strand, materials):
        if not runs or seen.isdisjoint(_topics(part)):
            runs.append([])
            seen = set()
        runs[-1].append(part)
        seen.update(_topics(part))
    return [whole for run in runs for whole in rejoin(run)]


def outline_levels(lines: list[str]) -> list[tuple[int, str]]:
    """Each heading with its level, from its #s, its indent or its number."""
    found, open_depths = [], list[int]()
    for line in filter(str.strip, lines):
        match = re.match(
            r"(\s*)(#*)\s*(?:[-*+]\s+|(\d{1,2}(?:\.\d+)*)[.)]?\s+)?(.*)", line.expandtabs(4)
        )
        indent, marks, number, title = match.groups("") if match else ("", "", "", line)
        depth = len(marks) or 7 + len(indent) + number.count(".")
        if title := title.strip():
            open_depths = [*(d for d in open_depths if d < depth), depth]
            found.append((len(open_depths), title))
    return found


def by_outline(strands: list[Strand], materials: Materials, lines: list[str]) -> list[Branch]:
    """Each strand goes under the heading that shares most words with it, or covers its date."""
    words, top = language(materials.identity.language), Branch("", "", [])
    path, branches = [top], list[Branch]()
    for level, title in outline_levels(lines):
        branches.append(branch := Branch(title, title, []))
        path[level - 1].parts.append(branch)
        path = [*path[:level], branch]
    index: dict[str, list[int]] = defaultdict(list)
    for number, branch in enumerate(branches):
        for stem in _content(branch.title, words):
            index[stem].append(number)
    dated = [(n, date) for n, b in enumerate(branches) if (date := heading_date(b.title, words))]
    rest = []
    for strand in strands:
        votes = defaultdict[int, float](float)
        for chunk in strand.chunks:
            for stem in _content(" ".join([chunk.statement, *chunk.headings]), words):
                for number in index.get(stem, ()):
                    votes[number] += 1 / len(index[stem])
        for number, date in dated:
            votes[number] += 0.9 if strand.time and strand.time.overlaps(date) else 0
        # On a tie the later heading wins, which is the more particular of a whole and its part.
        score, number = max(((score, number) for number, score in votes.items()), default=(0, 0))
        (branches[number].strands if score else rest).append(strand)
    return top.parts + _leftovers(rest, materials)


def _content(text: str, words: Language) -> list[str]:
    empty = words.words("function_words")
    kept = " ".join(word for word in re.findall(r"[^\W\d]{3,}", text.lower()) if word not in empty)
    return list(dict.fromkeys(stems(kept, words)))
