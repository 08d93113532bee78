"""Tell a conflict: every version with its source, and none favoured."""

from ..language.phrasing import series
from ..plan.model import Unit
from ..sources.materials import Chunk, Conflict, Version
from .line import Line
from .quoting import enclose
from .statements import SOURCE_FIRST, Statements


class Disputes:
    def __init__(self, statements: Statements) -> None:
        self.statements, self.reader, self.say = statements, statements.reader, statements.say
        self.materials, self.language = self.reader.materials, self.reader.language
        self._told: set[str] = set()

    def untold(self, chunk: Chunk) -> list[Conflict]:
        return [c for c in self.materials.disputes.get(chunk.id, ()) if c.id not in self._told]

    def side_by_side(self, pending: list[Chunk], unit: Unit) -> list[Line]:
        """If all the versions of a conflict come next, take them from `pending` and tell them."""
        for conflict in self.untold(pending[0]):
            versions = pending[: len(conflict.values)]
            together = {c.id for c in versions} == {v.chunk for v in conflict.values}
            if (
                together
                and all(c.treatment == "statement" for c in versions)
                and not any(c.depends_on for c in versions[1:])
            ):
                del pending[: len(versions)]
                self._told.add(conflict.id)
                apart = len({(chunk.source, chunk.voice) for chunk in versions}) == len(versions)
                tell = self._by_value if conflict.same_words and apart else self._in_full
                lines = tell(conflict, versions)
                self._forget_date(conflict)
                for line in lines:
                    line.fixed = True
                return lines + self._deferral(conflict, unit)
        return []

    def _forget_date(self, conflict: Conflict) -> None:
        """A disputed date is given whole each time, and none of them is the story's."""
        if conflict.field == "date":
            self.reader.date = None
            self.reader.begin()

    def _by_value(self, conflict: Conflict, versions: list[Chunk]) -> list[Line]:
        """ "Eleven sailors drowned, according to A; B gives 14."."""
        first, *others = versions
        words = {
            version.chunk: version.words + ("," + version.rest) * bool(version.rest)
            for version in conflict.values
        }
        self._forget_date(conflict)
        self.reader.last = None
        clause, source = (
            self.statements.plain(first, in_place=True).dated,
            self.reader.witness(first),
        )
        frame = "conflict_actor" if conflict.field == "actor" else "conflict_value"
        rest = [
            self.say(
                frame,
                source=self.reader.witness(chunk),
                value=_new_part(words[chunk.id], words[first.id], conflict),
            )
            for chunk in others
        ]
        only = SOURCE_FIRST if clause[0].isdigit() else ""
        others_say = series(rest, self.language)
        return [
            Line(
                self.say(
                    "conflict_short", only=only, source=source, clause=clause, others=others_say
                ),
                versions,
            )
        ]

    def _in_full(self, conflict: Conflict, versions: list[Chunk]) -> list[Line]:
        lines, first = [], versions[0]
        for chunk in versions:
            self._forget_date(conflict)
            same = (chunk.source, chunk.voice) == (first.source, first.voice)
            frame = (
                "according" if chunk is first else "conflict_self" if same else "conflict_counter"
            )
            lines.append(self.statements.framed(frame, chunk, in_place=True))
        return lines

    def notes(self, chunks: list[Chunk], unit: Unit) -> list[Line]:
        """Versions told far apart are compared where the first of them appears."""
        lines = []
        for chunk in chunks:
            for conflict in self.untold(chunk):
                self._told.add(conflict.id)
                lines += [self._note(conflict, chunk), *self._deferral(conflict, unit)]
        return lines

    def _note(self, conflict: Conflict, told: Chunk) -> Line:
        verbatim = conflict.field not in {"date", "actor", "place"}

        def slots(version: Version) -> dict[str, str]:
            value = enclose(version.words, self.language) if verbatim else version.words
            return {
                "source": self.reader.witness(self.materials.chunk[version.chunk]),
                "value": value,
            }

        own, *others = sorted(conflict.values, key=lambda version: version.chunk != told.id)
        rest = [
            self.say("conflict_has_too" if v.source == own.source else "conflict_has", **slots(v))
            for v in others
        ]
        text = self.say("conflict_note", others=series(rest, self.language), **slots(own))
        return Line(text, self._chunks([own, *others]), fixed=True, quoted=verbatim)

    def _deferral(self, conflict: Conflict, unit: Unit) -> list[Line]:
        if unit.conflicts.get(conflict.id) != "flag_and_defer":
            return []
        return [Line(self.say("conflict_defer"), self._chunks(conflict.values), fixed=True)]

    def _chunks(self, versions: list[Version]) -> list[Chunk]:
        return [self.materials.chunk[version.chunk] for version in versions]


def _new_part(words: str, first: str, conflict: Conflict) -> str:
    """ "14 sailors" after "11 sailors" is just "14"."""
    number, _, counted = words.rpartition(" ")
    repeats = conflict.field == "number" and number and first.endswith(f" {counted}")
    return number if repeats and not any(v.value[-1].isalpha() for v in conflict.values) else words
