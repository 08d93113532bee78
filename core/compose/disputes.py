"""Tell a conflict: every version with its source, and none favoured."""

import re
from itertools import takewhile

from ..language.lexicon import Language
from ..language.metrics import small_numbers
from ..language.phrasebook import phrase, series
from ..language.segment import count_words
from ..plan.model import Unit
from ..sources.chunk import Chunk
from ..sources.materials import Conflict, Version
from .formulae import Several
from .line import Line
from .narrator import Statements
from .quotations import enclose

NEAR = 2  # chunks that may stand between two versions, for the second to answer the first
CITED = 3  # witnesses named for one side
SHORT = 30  # words; in a longer sentence the reader must be shown which value is disputed


class Disputes:
    def __init__(self, statements: Statements) -> None:
        self.statements, self.reader, self.say = statements, statements.reader, statements.say
        self.materials, self.language = self.reader.materials, self.reader.language
        self.told: set[str] = set()
        self.awaited: set[str] = set()  # versions that will answer one just told

    def untold(self, chunk: Chunk) -> list[Conflict]:
        return [c for c in self.materials.disputes.get(chunk.id, ()) if c.id not in self.told]

    def side_by_side(self, pending: list[Chunk], unit: Unit) -> list[Line]:
        """If all the versions of a conflict come soon, take them from `pending` and tell them."""
        for conflict in self.untold(pending[0]):
            names = {version.chunk for version in conflict.values}
            soon = pending[: len(names) + NEAR]
            versions = [chunk for chunk in soon if chunk.id in names]
            if len(versions) < len(conflict.values) or not self._can_meet(versions, pending):
                continue
            pending[: len(soon)] = [chunk for chunk in soon if chunk.id not in names]
            self.told.add(conflict.id)
            brief = {version.chunk for version in conflict.values if version.by_value}
            apart = len({(chunk.source, chunk.phrasing.voice) for chunk in versions}) == len(
                versions
            )
            lead, *others = sorted(versions, key=lambda chunk: chunk.id in brief)
            if (
                brief
                and apart
                and not conflict.is_a_surmise
                and (lead is versions[0] or not lead.ties.depends_on)
            ):
                lines = self._by_value(conflict, lead, others)
            else:
                lines = self._in_full(conflict, versions)
            self._forget_date(conflict)
            for line in lines:
                line.fixed = True
            return lines + self._deferral(conflict, unit)
        return []

    def _can_meet(self, versions: list[Chunk], pending: list[Chunk]) -> bool:
        """Each is a statement, and bringing them together parts no chunk from what it leans on."""
        size, names = len(versions), {chunk.id for chunk in versions}
        adjacent = all(chunk.id in names for chunk in pending[:size])
        leaned_on = any(chunk.ties.depends_on in names for chunk in pending[: size + NEAR + 1])
        return (
            all(chunk.phrasing.treatment == "statement" for chunk in versions)
            and not any(chunk.ties.depends_on for chunk in versions[1:])
            and (adjacent or not leaned_on)
        )

    def _forget_date(self, conflict: Conflict) -> None:
        """A disputed date is given whole each time, and none of them is the story's."""
        if conflict.field == "date":
            self.reader.date = None
            self.reader.begin()

    def _by_value(self, conflict: Conflict, lead: Chunk, others: list[Chunk]) -> list[Line]:
        """ "Eleven sailors drowned, according to A; B gives 14."."""
        words = {v.chunk: f"{v.words},{v.rest}" if v.rest else v.words for v in conflict.values}
        self._forget_date(conflict)
        self.reader.last = None
        source, clause, only = self.statements.credited(lead, in_place=True)
        ours, *sides = sides_of(conflict, [lead, *others])
        source = cited_together([source, *map(self.reader.witness, ours[1:])], self.language)
        rest = [
            self._value(conflict, side, _new_part(words[side[0].id], words[lead.id], conflict))
            for side in sides
        ]
        text = self.say(
            "conflict_short",
            only=only,
            source=source,
            clause=clause,
            others=series(rest, self.language),
        )
        return [Line(text, [lead, *others])]

    def _value(self, conflict: Conflict, side: list[Chunk], value: str) -> str:
        frames = {"actor": "conflict_actor", "number": "conflict_value"}
        frame = frames.get(conflict.field, "conflict_field")
        source = cited_together(list(map(self.reader.witness, side)), self.language)
        value, what = self._as_a_noun(value, conflict), self._what(conflict)
        return self.say(frame, source=source, value=value, what=what)

    def _as_a_noun(self, value: str, conflict: Conflict) -> str:
        """With the article that a date or a place such as "mulino di Pontescuro" needs."""
        if conflict.field == "date" and value[0].isdigit():
            return phrase("period", self.language, date=value)
        hour = re.split(r"\W", value)[0] if conflict.field == "time" else ""
        hour = small_numbers(self.language).get(hour, hour)
        if hour.isdigit() and int(hour) != 1:
            return phrase("the_hour", self.language, clock=value)
        common = conflict.field == "place" and value[0].islower()
        return self.language.grammar.definite(value) if common else value

    def _what(self, conflict: Conflict) -> str:
        return self.language.data("phrases")["disputed"].get(conflict.field, "")

    def _in_full(self, conflict: Conflict, versions: list[Chunk]) -> list[Line]:
        lines, first = [], versions[0]
        for chunk in sorted(versions, key=lambda other: not _agree(conflict, first, other)):
            self._forget_date(conflict)
            if chunk is first or conflict.is_a_surmise:
                frame = "according"
            elif _agree(conflict, first, chunk):
                frame = "also"
            elif (chunk.source, chunk.phrasing.voice) == (first.source, first.phrasing.voice):
                frame = "conflict_self"
            else:
                frame = "conflict_counter"
            lines.append(self.statements.framed(frame, chunk, in_place=True))
        return lines

    def notes(self, chunks: list[Chunk], last: Line, coming: list[str], unit: Unit) -> list[Line]:
        """Versions told far apart are compared where the first of them appears.

        `coming` has the next few chunks.
        """
        lines = []
        for chunk in chunks:
            for conflict in self.untold(chunk):
                self.told.add(conflict.id)
                rivals = [c for c in self._chunks(conflict.values) if c is not chunk]
                deferral = self._deferral(conflict, unit)
                is_near = all(rival.id in coming or rival in chunks for rival in rivals)
                if not deferral and (conflict.is_a_surmise or is_near):
                    answering = (c for c in rivals if self._will_answer(conflict, c, chunk, coming))
                    self.awaited.update(rival.id for rival in answering)
                    continue
                plain_to_see = last.chunks[-1] is chunk and count_words(last.text) <= SHORT
                plain_to_see &= conflict.field != "number" or len(chunk.phrasing.amounts) < 2
                note = self._note(conflict, chunk, plain_to_see and not lines)
                lines += [note, *deferral]
        return lines

    def _will_answer(
        self, conflict: Conflict, rival: Chunk, told: Chunk, coming: list[str]
    ) -> bool:
        """It comes next but for remarks, and so can open with "however"."""
        if conflict.is_a_surmise or _agree(conflict, rival, told) or rival.source == told.source:
            return False
        between = takewhile(lambda name: name != rival.id, coming)
        cites_another = any(
            name in self.materials.disputes
            or self.materials.chunk[name].phrasing.treatment == "quotation"
            for name in between
        )
        return rival.id in coming[:NEAR] and not (cites_another or rival.ties.depends_on)

    def _note(self, conflict: Conflict, told: Chunk, just_read: bool) -> Line:
        """`just_read`: the told version is in the sentence before, and need not be repeated."""
        versions = sorted(conflict.values, key=lambda version: version.chunk != told.id)
        chunks, what = self._chunks(versions), self._what(conflict)
        quoted = any(chunk.phrasing.treatment == "quotation" for chunk in chunks)
        verbatim = not what or (quoted and conflict.field in {"number", "time"})
        said: dict[tuple[str, str | None, bool], tuple[Chunk, list[str]]] = {}
        for version, chunk in zip(versions, chunks, strict=True):
            words = version.words
            value = enclose(words, self.language) if verbatim else self._as_a_noun(words, conflict)
            whose = chunk.source, chunk.phrasing.voice, chunk.phrasing.form == "speech"
            said.setdefault(whose, (chunk, []))[1].append(value)

        def say(frame: str, chunk: Chunk, values: list[str], **slots: str) -> str:
            value = f"{values[0]} ({self._elsewhere(values[1:])})" if values[1:] else values[0]
            source = self.reader.witness(chunk)
            if chunk.phrasing.form == "speech":
                source = phrase("quoted_by", self.language, name=source)
            return self.say(frame, source=source, value=value, what=what, **slots)

        (_, own), *others = said.values()
        if just_read and len(versions) == 2:
            frame = "conflict_instead" if what else "conflict_denial"
            frame = "conflict_actor" if conflict.field == "actor" else frame
            text = say(frame, *others[0]) if others else say("conflict_elsewhere", told, own[1:])
        else:
            allies = [o for o in others if len(o[1]) == 1 and _agree(conflict, told, o[0])]
            if allies and len(allies) < len(others):  # they do not belong after "but"
                others = [other for other in others if other not in allies]
                own[0] += f" ({'; '.join(say('conflict_has', *ally) for ally in allies)})"
            rest = [say("conflict_has", *other) for other in others] or [self._elsewhere(own[1:])]
            frame = "conflict_note" if what else "conflict_words"
            text = say(frame, told, own if others else own[:1], others=series(rest, self.language))
        return Line(text, chunks, fixed=True, quoted=verbatim, leans=True)

    def _elsewhere(self, values: list[str]) -> str:
        return self.say("conflict_has_too", value=series(values, self.language))

    def _deferral(self, conflict: Conflict, unit: Unit) -> list[Line]:
        if unit.conflicts.get(conflict.id) != "flag_and_defer":
            return []
        return [Line(self.say("conflict_defer"), self._chunks(conflict.values), fixed=True)]

    def _chunks(self, versions: list[Version]) -> list[Chunk]:
        return [self.materials.chunk[version.chunk] for version in versions]


def sides_of(conflict: Conflict, versions: list[Chunk]) -> list[list[Chunk]]:
    """Those that agree, together. A vague date that fits every side is still only on the first."""
    sides: list[list[Chunk]] = []
    for chunk in versions:
        side = next((side for side in sides if _agree(conflict, side[0], chunk)), None)
        if side is None:
            sides.append(side := [])
        side.append(chunk)
    return sides if len(sides) > 1 else [[chunk] for chunk in versions]


def cited_together(witnesses: list[str], language: Language) -> str:
    """Many are not counted, since copies of one source are not so many witnesses."""
    first, *others = names = list(dict.fromkeys(witnesses))
    if len(names) > CITED:
        return Several(phrase("others", language, name=first))
    return Several(series(names, language)) if others else first


def _agree(conflict: Conflict, a: Chunk, b: Chunk) -> bool:
    """Among three versions, two may be on one side."""
    if conflict.field == "date" and a.moment and b.moment:
        return a.moment.overlaps(b.moment)
    return len({version.value for version in conflict.values if version.chunk in (a.id, b.id)}) == 1


def _new_part(words: str, first: str, conflict: Conflict) -> str:
    """ "14 sailors" after "11 sailors" is just "14"."""
    number, _, counted = words.rpartition(" ")
    repeats = conflict.field == "number" and number and first.endswith(f" {counted}")
    return number if repeats and not any(v.value[-1].isalpha() for v in conflict.values) else words
