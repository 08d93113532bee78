"""Gather strands by what they are about: themes, and what any division by subject needs."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ...language.lexicon import language
from ...language.phrasebook import capital
from ...language.structure_words import caption
from ...sources.materials import Materials
from .strands import Strand, cut, rejoin

LARGE_THEME = 4  # strands; a smaller theme is not divided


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


def told_apart(branches: list[Branch]) -> list[Branch]:
    """A title that has been used already gets a number."""
    seen = Counter[str]()
    for branch in branches:
        seen[branch.title] += 1
        if seen[branch.title] > 1:
            branch.title += f" ({seen[branch.title]})"
    return branches


def topics_of(strand: Strand) -> list[str]:
    return list(dict.fromkeys(topic for chunk in strand.chunks for topic in chunk.matter.topics))


def leftovers(strands: list[Strand], materials: Materials) -> list[Branch]:
    title = caption("other", language(materials.identity.language))
    return [Branch("", title, strands, last=True)] if strands else []


def title_of(topic: str, materials: Materials, surname_first: bool = False) -> str:
    if (actor := materials.actor.get(topic)) is None:
        return capital(topic)
    given = actor.name.removesuffix(actor.short).strip()
    inverts = surname_first and actor.type == "person" and given not in {"", actor.name}
    return f"{actor.short}, {given}" if inverts else capital(actor.name)


def by_theme(
    strands: list[Strand], materials: Materials, depth: int, above: tuple[str, ...] = ()
) -> list[Branch]:
    """A source's own headings give the themes. Elsewhere recurring words do."""
    level, themes = len(above), defaultdict[str, list[Strand]](list)
    loose: list[Strand] = []
    for strand in strands:
        path = strand.chunks[0].matter.headings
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
    return found + leftovers(rest, materials)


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
        named = [first.matter.subject, *first.matter.topics]
        named += [
            t for chunk in strand.chunks for t in (chunk.matter.subject, *chunk.matter.topics)
        ]
        themes = (t for t in named if t and (t not in actors or t == first.matter.subject))
        return Counter(t for topic in themes if (t := title_of(topic, materials)) not in above)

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
    under = {c.id: title for title, members in found.items() for s in members for c in s.chunks}
    for strand in found.pop("", []):  # failing all else, it stays with the sentence before it
        title = best(strand, standing) or under.get(strand.chunks[0].ties.follows or "", "")
        found[title].append(strand)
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
        if not runs or seen.isdisjoint(topics_of(part)):
            runs.append([])
            seen = set()
        runs[-1].append(part)
        seen.update(topics_of(part))
    return [whole for run in runs for whole in rejoin(run)]
