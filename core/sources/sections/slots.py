"""What fixed sections need beyond the sources' own statements: computed values, and gaps."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from ...cartridge.settings import SectionRule, SourceSettings
from ...files import digest
from ...language.lexicon import Language
from ...language.moment import from_edtf
from ...language.structure_words import caption
from ..chunk import Chunk, GapReason, Making, Matter
from .computed import Durations
from .cues import has_cue, says_how_long
from .selector import Selector, clock_time

LABEL = 40  # characters
LABEL_WORDS = 4


@lru_cache(maxsize=4096)
def filed(heading: str) -> str:
    """Its words alone, by which two headings are compared."""
    return " ".join(re.findall(r"\w+", heading.casefold()))


def names_of(rule: SectionRule) -> set[str]:
    return {filed(name) for name in (rule.title, *rule.also) if name}


def named_in(label: str, names: Collection[str]) -> str:
    """The longest of the names that a short label starts or ends with: "corrective actions"."""
    words = label.split()
    sizes = range(len(words), 0, -1) if len(words) <= LABEL_WORDS else [len(words)]
    ends = (" ".join(end) for size in sizes for end in (words[-size:], words[:size]))
    return next((name for name in ends if name in names), "")


def labels_of(chunk: Chunk) -> list[str]:
    """What its source files it under, the nearest first: "Present: …", then its headings."""
    opening = chunk.evidence[0].quote[:LABEL] if chunk.evidence else ""
    label, colon, _ = opening.partition(":")
    return [filed(name) for name in (*([label] if colon else []), *chunk.matter.headings[::-1])]


def parts_of(chunks: Collection[Chunk], names: set[str]) -> dict[str, tuple[str, ...]]:
    """Where sections repeat: each chunk's file, the day it was written, and its highest heading.

    A heading in `names` is a section's, and starts no part.
    """
    dated = [chunk for chunk in chunks if chunk.dating.reported]
    days = {chunk.source: _day(chunk) for chunk in reversed(dated)}
    found: dict[str, tuple[str, ...]] = {}
    for chunk in chunks:
        if chunk.making.slot:  # made for one part, which it holds as its headings
            found[chunk.id] = tuple(chunk.matter.headings)
        elif chunk.source:
            day = days[chunk.source] = _day(chunk) or days.get(chunk.source, "")
            heading = "".join(
                title for title in chunk.matter.headings[:1] if filed(title) not in names
            )
            found[chunk.id] = chunk.source, day, heading
    return found


def _day(chunk: Chunk) -> str:
    return str(from_edtf(chunk.dating.reported).cut("day")) if chunk.dating.reported else ""


def fill_slots(
    settings: SourceSettings, selector: Selector, durations: Durations, language: Language
) -> Iterator[Chunk]:
    def gap(slot: str, reason: GapReason, statement: str, *part: str) -> Chunk:
        expected = "data" if reason == "missing_operand" else settings.core[0]
        return Chunk(
            id=f"G{digest(slot, reason, *part)[:8]}",
            type="gap",
            statement=statement,
            matter=Matter(headings=part),
            making=Making(expected, reason, slot),
            role="context",
            epistemic_status="missing",
            confidence="low",
        )

    names = {name for rule in settings.slots.values() for name in names_of(rule)}
    parts: dict[tuple[str, ...], list[Chunk]] = {} if settings.slots_repeat else {(): []}
    part_of = parts_of(durations.chunks.values(), names) if settings.slots_repeat else {}
    for chunk in durations.chunks.values() if settings.slots else ():
        parts.setdefault(part_of.get(chunk.id, ()), []).append(chunk)
    for slot, rule in settings.slots.items():
        if rule.duration:
            found = durations.between(rule.duration[0], rule.duration[1], f"D{digest(slot)[:8]}")
            if found:
                yield found.revised(slot=slot)
            elif _lacks_a_duration(durations.chunks.values(), language):
                yield gap(slot, "missing_operand", caption("no_duration", language))
        for part, chunks in parts.items():
            empty = not _is_supplied(rule, chunks, selector)
            if empty and rule.lacking == "gap":
                yield gap(slot, "empty_section", caption("empty_section", language), *part)
            if rule.open or (empty and rule.lacking == "author"):
                prompt = rule.prompt or caption("write_section", language)
                yield gap(slot, "for_author", caption("for_author", language, prompt=prompt), *part)


def _lacks_a_duration(chunks: Collection[Chunk], language: Language) -> bool:
    """Nobody misses one where a source states it, or where nothing began at a known hour."""
    stated = any(says_how_long(chunk, language) for chunk in chunks)
    timed = (chunk for chunk in chunks if clock_time(chunk) and chunk.phrasing.form != "message")
    return not stated and any(has_cue(chunk, "onset", language) for chunk in timed)


def _is_supplied(rule: SectionRule, chunks: list[Chunk], selector: Selector) -> bool:
    names = names_of(rule)
    return any(
        rule.rest
        or any(named_in(label, names) for label in labels_of(chunk))
        or selector.selects(rule, chunk)
        for chunk in chunks
    )
