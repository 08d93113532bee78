"""Find what a person points at without its id: by its number, its title or some of its words."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from textwrap import shorten
from typing import TYPE_CHECKING

from ..compose.manuscript import Manuscript
from ..errors import CalamoError
from ..files import short_digest
from ..plan.model import Plan
from ..sources.materials import Materials
from ..text import Sentence, as_prose

if TYPE_CHECKING:
    from .project import Project

SHOWN = 8  # of the things that the words could mean


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _holds(plain_texts: list[str], words: str) -> bool:
    wanted = f" {_plain(words)} "
    return any(wanted in f" {text} " for text in plain_texts)


def one_of(things: Mapping[str, list[str]], words: str, kind: str) -> str:
    """The id that `words` is, or whose texts alone hold them. A thing's first text names it."""
    if words in things:
        return words
    wanted = _plain(words)
    plain = {name: list(map(_plain, texts)) for name, texts in things.items() if wanted}
    found = [name for name, texts in plain.items() if wanted in texts] or [
        name for name, texts in plain.items() if _holds(texts, wanted)
    ]
    if not found:
        raise CalamoError(f"No {kind} has the words “{words}”.")
    if len(found) > 1:
        lines = [f"  {name}  {_short(things[name][0])}" for name in found[:SHOWN]]
        advice = f"“{words}” could mean {len(found)} {kind}s. Give more words, or one's id:"
        raise CalamoError("\n".join([advice, *lines]))
    return found[0]


def _short(text: str) -> str:
    return shorten(text, 80, placeholder="…")


def decidable(manuscript: Manuscript) -> dict[str, Sentence]:
    """The sentences with a rewrite or an open doubt, by a key that outlasts other decisions."""
    found = {}
    for sentence in manuscript.text().sentences:
        if sentence.rewrite:
            found[sentence.rewrite] = sentence
        elif sentence.verdict == "doubtful" and not sentence.accepted:
            found[short_digest(sentence.unit, sentence.text)] = sentence
    return found


def suggestion(manuscript: Manuscript, words: str) -> tuple[str, Sentence]:
    found, rewrites = decidable(manuscript), manuscript.revisions.rewrites
    texts = {key: [rewrites.get(key, sentence).text] for key, sentence in found.items()}
    return (key := one_of(texts, words, "suggestion")), found[key]


def paragraph_at(manuscript: Manuscript, pointer: "Pointer", words: str) -> list[Sentence]:
    """The one that has these words, or in which the unit of that number begins."""
    found = [told for section in manuscript.text().sections for told in section.paragraphs()]
    if not (words.isdecimal() or words in manuscript.plan.unit):
        texts = {f"#{number}": [as_prose(told)] for number, told in enumerate(found)}
        return found[int(one_of(texts, words, "paragraph")[1:])]
    unit = pointer.unit(words)
    if told := next((told for told in found if any(s.unit == unit for s in told)), None):
        return told
    raise CalamoError("You have cut that paragraph.")


class Pointer:
    """Each method returns an id, and takes that id too."""

    one_of = staticmethod(one_of)

    def __init__(self, project: "Project") -> None:
        self._project = project

    @cached_property
    def materials(self) -> Materials:
        return self._project.materials()

    @cached_property
    def plan(self) -> Plan:
        return self._project.plan()

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Units are numbered in reading order."""
        return {unit.id: number for number, unit in enumerate(self.plan.in_order, 1)}

    @cached_property
    def _own(self) -> dict[str, str]:
        return self._project.planning.own_words(self.plan)

    def _texts(self, chunks: Iterable[str]) -> list[str]:
        found = [self.materials.chunk[name] for name in chunks]
        return [c.statement for c in found] + [e.quote for c in found for e in c.evidence]

    def chunk(self, words: str, among: Iterable[str] | None = None, kind: str = "fact") -> str:
        if among is None and words in self.materials.chunk:
            return words
        atomic = (chunk.id for chunk in self.materials.chunks if not chunk.children)
        names = atomic if among is None else among
        return one_of({name: self._texts([name]) for name in names}, words, kind)

    def conflict(self, words: str) -> str:
        versions = {c.id: (v.chunk for v in c.values) for c in self.materials.conflicts}
        return one_of({name: self._texts(v) for name, v in versions.items()}, words, "conflict")

    def version(self, words: str, conflict: str) -> str:
        found = next(each for each in self.materials.conflicts if each.id == conflict)
        return self.chunk(words, (version.chunk for version in found.values), "version")

    def unit(self, words: str) -> str:
        if words.isdecimal():
            if not 1 <= int(words) <= len(self.numbers):
                raise CalamoError(
                    f"There is no paragraph {words}: the plan has {len(self.numbers)}."
                )
            return self.plan.in_order[int(words) - 1].id
        for unit in self.plan.units:  # an id that was shown before the units were regrouped
            if words not in self.plan.unit and words[:1] == "U" and "C" + words[1:] in unit.chunks:
                return unit.id
        units = {u.id: self._texts([u.nucleus, *u.chunks]) for u in self.plan.in_order}
        for name in self._own.keys() & units.keys():
            units[name].append(self._own[name])
        return one_of(units, words, "paragraph")

    def start(self, words: str) -> str:
        """A unit or, if the words are further on in it, the first chunk that they can do with."""
        unit = self.plan.unit[self.unit(words)]
        holding = (c for c in unit.chunks if _holds(list(map(_plain, self._texts([c]))), words))
        if words.isdecimal() or not (chunk := next(holding, None)):
            return unit.id
        needed = self._project.planning.editor().draft.needs.of([chunk])
        first = next(name for name in unit.chunks if name in needed)
        return unit.id if first == unit.chunks[0] else first

    def part(self, words: str) -> str:
        return one_of({part.id: [part.title] for part in self.plan.containers}, words, "part")

    def anything(self, words: str) -> str:
        """A unit by its number, a part or an actor by its whole name, or else a chunk."""
        named = {part.id: [part.title] for part in self.plan.containers}
        named |= {actor.id: [actor.name] for actor in self.materials.actors}
        if words in self.plan.unit or (words.isdecimal() and int(words) <= len(self.numbers)):
            return self.unit(words)
        if words in named or any(_plain(words) == _plain(name) for [name] in named.values()):
            return one_of(named, words, "name")
        return self.chunk(words)

    def chunks(self, things: Iterable[str], matching: str) -> list[str]:
        """Those of each thing, and those that hold all the `matching` words."""
        draft = self._project.planning.editor().draft
        found = [chunk for words in things for chunk in draft.chunks_of(self.anything(words))]
        if not (found := found + draft.matching(matching)):
            raise CalamoError(
                "That names no fact. Give some words of one, or a paragraph's number."
            )
        return found

    def label(self, name: str) -> str:
        """What to call the thing with this id."""
        if name in self.materials.chunk:
            return _short(self.materials.chunk[name].statement)
        if self.materials.compliant and name in self.numbers:
            words = _short(self._own.get(name, "")) or self.label(self.plan.unit[name].nucleus)
            return f"paragraph {self.numbers[name]}: {words}"
        parts = self.plan.containers if self.materials.compliant else []
        return next((part.title for part in parts if part.id == name), name)
