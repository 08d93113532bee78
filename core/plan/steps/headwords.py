"""Gather strands in entries, each under the name or noun that it is about."""

import re
from collections import Counter, defaultdict

from ...language.lexicon import language
from ...sources.materials import Materials
from .strands import Strand, cut, defines, rejoin
from .subjects import Branch, leftovers, title_of, topics_of

MOST_REFERENCES = 6


def by_headword(strands: list[Strand], materials: Materials) -> list[Branch]:
    pieces = [cut(strand, materials) for strand in strands]
    filing = _Filing(pieces, materials)
    entries: dict[str, list[Strand]] = defaultdict(list)
    neighbours: dict[str, list[str]] = defaultdict(list)
    for parts in pieces:
        before = ""
        for part in parts:
            word = filing.file(part, before)
            entries[word].append(part)
            near = [] if defines(part.chunks[0], materials) else [before]  # it starts afresh
            neighbours[word] += [*near, *topics_of(part)]
            for other in near:
                neighbours[other].append(word)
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
        title = title_of(_as_written(word, parts, materials), materials, surname_first=True)
        found.append(Branch(word, title, rejoin(parts), see=see[:MOST_REFERENCES]))
    return _merged(found) + leftovers(rejoin(rest), materials)


class _Filing:
    """Chooses the headword of each part in turn."""

    def __init__(self, pieces: list[list[Strand]], materials: Materials) -> None:
        self.materials = materials
        self.uses = Counter(t for parts in pieces for part in parts for t in topics_of(part))
        firsts = (part.chunks[0] for parts in pieces for part in parts)
        self.defined = {chunk.matter.subject for chunk in firsts if defines(chunk, materials)}
        self.heads: set[str] = set()
        self.heads = {self._own(parts[0], "") for parts in pieces}
        self.filed: dict[str, str] = {}  # by chunk

    def file(self, part: Strand, before: str) -> str:
        """`before` is the headword of the part before it in its unit."""
        above = self.filed.get(part.chunks[0].ties.follows or "")
        word = above if above and self._goes_on(part, above) else self._own(part, before)
        self.filed.update({chunk.id: word for chunk in part.chunks})
        return word

    def _goes_on(self, part: Strand, word: str) -> bool:
        """Within a paragraph "the mill" is still Wendle Mill, and "the birds" are the bitterns."""
        first = part.chunks[0]
        if defines(first, self.materials) or first.matter.subject in self.materials.actor:
            return False
        if not first.matter.subject or not (first.time or first.matter.subject in self.heads):
            return True
        name = title_of(word, self.materials).lower().split()
        nouns = (noun for topic in topics_of(part) for noun in topic.split())
        return first.matter.subject.islower() and any(noun in name for noun in nouns)

    def _own(self, part: Strand, before: str) -> str:
        """Its subject if that deserves an entry; else the entry of the words it goes on from."""
        first, topics, uses = part.chunks[0], topics_of(part), self.uses
        subject = first.matter.subject
        if subject and defines(first, self.materials):
            return subject
        if uses[subject] < 2 and (known := [t for t in topics if t in self.defined]):
            return known[0]  # a builder who is named once belongs under what he built
        deserves = not subject.islower() or subject in self.heads
        if subject and deserves:
            return subject
        if before:
            return before
        recurs = any(uses[topic] > 2 for topic in topics)  # "a fire gutted the mill" is the mill's
        if subject and (uses[subject] > 1 or (first.type == "event" and not recurs)):
            return subject
        return max(topics, key=lambda t: (uses[t] > 1, t == subject, uses[t]), default="")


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
