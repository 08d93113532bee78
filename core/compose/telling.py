"""Tell one unit's chunks as lines: statements, quotations, conflicts and gaps."""

from dataclasses import dataclass, field

from ..language.moment import from_edtf
from ..language.phrasing import capital, date_name, phrase, series, when
from ..plan.model import Unit
from ..sources.materials import Chunk, Conflict, Part, Version
from . import quoting
from .reader import Reader


@dataclass
class Line:
    """A sentence to be, without its capital, its stop or its opening date.

    Attributes:
        bare: A statement with no frame around it, which may be joined to another.
        finished: It has its own punctuation, being part of a quotation.
        turn: Another source takes over, which is a good place for a new paragraph.
    """

    text: str
    chunks: list[Chunk] = field(default_factory=list)
    date: str = ""
    bare: bool = False
    fixed: bool = False
    quoted: bool = False
    finished: bool = False
    inside: bool = False  # it continues a quotation
    turn: bool = False


class Teller:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.say = reader, reader.formulae.say
        self.materials, self.language = reader.materials, reader.language
        self._told: set[str] = set()  # conflicts
        self._begun: dict[str, str] = {}  # conflicts told in one unit, with the first source
        self._previous: Chunk | None = None

    def tell(self, unit: Unit, fresh: bool) -> list[Line]:
        """`fresh`: the unit follows another under the same heading."""
        self._unit, self._fresh = unit, fresh
        pending = [self.materials.chunk[name] for name in unit.chunks]
        lines: list[Line] = []
        while pending:
            before, turn = (
                len(pending),
                not self._previous or self._previous.source != pending[0].source,
            )
            self.reader.begin()
            told = self._next(pending)
            told[0].turn = turn
            chunks = [chunk for line in told for chunk in line.chunks][: before - len(pending)]
            self._previous, self._fresh = chunks[-1], False
            self.reader.last = chunks[-1].id if told[-1].bare else None
            lines += told + self._notes(chunks)
        return lines

    def _next(self, pending: list[Chunk]) -> list[Line]:
        """Take from `pending` as many chunks as are told together."""
        chunk = pending[0]
        if not chunk.evidence:
            return [self._gap(pending)]
        if self._is_quoted(chunk, self._previous):
            return self._quotation(pending)
        for conflict in self.materials.disputes.get(chunk.id, ()):
            versions = pending[: len(conflict.values)]
            side_by_side = {c.id for c in versions} == {v.chunk for v in conflict.values}
            if (
                side_by_side
                and conflict.id not in self._told
                and all(c.treatment == "statement" for c in versions)
            ):
                del pending[: len(versions)]
                return self._conflict(conflict, versions)
        return [self._statement(pending.pop(0))]

    def _is_quoted(self, chunk: Chunk, previous: Chunk | None) -> bool:
        """Words torn from what they lean on are quoted, so no pronoun points at the wrong thing."""
        torn = chunk.depends_on is not None and (
            previous is None or previous.id != chunk.depends_on
        )
        return chunk.treatment == "quotation" or torn

    # Statements

    def _date(self, chunk: Chunk) -> str:
        """What must be said of the chunk's time beyond its own fixed words."""
        moment, movable = chunk.moment, any(part.kind == "date" for part in chunk.parts)
        if moment is None or chunk.time_basis == "inherited" or chunk.recalls:
            return ""
        clock_in_words = chunk.time_basis != "stamp" or chunk.time != chunk.reported
        if movable or chunk.time_basis not in {"stated", "relative"}:
            written = "".join(part.text for part in chunk.parts if part.kind == "source")
            has_clock = moment.hour is not None and not (movable and chunk.clock_in_date)
            if (has_clock and clock_in_words) or f"{moment.hour}:{moment.minute:02d}" in written:
                moment = moment.cut("day")
            return self.reader.when(moment, chunk.daypart, self._fresh)
        known, self.reader.date = self.reader.date, moment
        unsaid = (
            str(abs(moment.year)) not in chunk.statement
            and moment.year > 0
            and not chunk.depends_on
        )
        if chunk.time_basis == "relative" and unsaid and not (known and known.year == moment.year):
            return when(moment.cut("year"), self.language)
        return ""

    def _plain(self, chunk: Chunk, in_place: bool = False) -> Line:
        """The statement, with its date in front unless it stands as well where the source had it."""
        date = self._date(chunk)
        slot = next((n for n, part in enumerate(chunk.parts) if part.kind == "date"), None)
        keeps_place = (
            in_place
            or self._unit.opening == "direct"
            or bool(self._previous and not self._fresh and self.reader.last)
        )
        stays = bool(slot) and keeps_place
        clause = self.reader.clause(chunk, date if stays else "")
        return Line(clause, [chunk], date="" if stays else date)

    def _framed(self, name: str, chunk: Chunk, in_place: bool = False, only: str = "") -> Line:
        self.reader.last = None  # a source's name comes between a pronoun and its antecedent
        line = self._plain(chunk, in_place)
        clause = _dated(line)
        return Line(
            self.say(name, only=only, source=self.reader.witness(chunk), clause=clause), [chunk]
        )

    def _statement(self, chunk: Chunk) -> Line:
        hedged = chunk.doubt in {"hedge", "hearsay"} or chunk.type == "gap"
        if chunk.doubt == "opinion":
            return self._framed("opinion", chunk)
        if chunk.form == "message":
            return self._message(chunk)
        if (
            chunk.epistemic_status == "uncertain"
            and not hedged
            or chunk.id in self.materials.disputes
        ):
            answers = any(
                self._begun.get(c.id, chunk.source) != chunk.source
                for c in self.materials.disputes.get(chunk.id, ())
            )
            line = self._framed("conflict_counter" if answers else "according", chunk)
            line.fixed = chunk.id in self.materials.disputes
            return line
        if chunk.confidence == "low" and not hedged:
            return self._framed("cautious", chunk)
        if chunk.form == "entry" and chunk.reported and chunk.recalls:
            line = Line(
                self.say(
                    "logged",
                    source=self.reader.witness(chunk),
                    clause=self.reader.clause(chunk, self._full_date(chunk)),
                ),
                [chunk],
            )
            line.date = self.reader.when(from_edtf(chunk.reported))
            return line
        if self._retells(chunk):
            return self._framed("also", chunk)
        line = self._plain(chunk)
        line.bare = True
        return line

    def _retells(self, chunk: Chunk) -> bool:
        """A second source's telling of what was just told is given as that source's."""
        return (
            bool(self._previous)
            and (chunk.id, self._previous and self._previous.id) in self.materials.retellings
        )

    def _full_date(self, chunk: Chunk) -> str:
        return next((part.text for part in chunk.parts if part.kind == "date"), "")

    def _message(self, chunk: Chunk) -> Line:
        """Who said it and when, since a stamp dates the saying and not the thing."""
        sent = from_edtf(chunk.reported) if chunk.reported else None
        previous = self._previous
        same_breath = bool(
            previous and (previous.voice, previous.reported) == (chunk.voice, chunk.reported)
        )
        own_deed = any(
            part.actor == chunk.voice and part.kind == "actor" for part in chunk.parts[:2]
        )
        if own_deed and chunk.epistemic_status == "factual":
            timed = chunk.moment and (chunk.moment.hour is not None or self._full_date(chunk))
            if timed or sent is None:
                line = self._plain(chunk)
                line.bare = True
                return line
            self.reader.last = None
            clause, stamp = self.reader.clause(chunk, ""), self.reader.when(sent)
            return Line(
                self.say("own_report", clause=clause, when=stamp) if stamp else clause, [chunk]
            )
        self.reader.last = previous.id if previous and same_breath else None
        speaker, stamp = self.reader.witness(chunk), self.reader.when(sent) if sent else ""
        clause = self.reader.clause(chunk, self._full_date(chunk))
        return Line(
            self.say("added" if same_breath else "reported", speaker=speaker, clause=clause),
            [chunk],
            date=stamp,
        )

    # Conflicts

    def _conflict(self, conflict: Conflict, versions: list[Chunk]) -> list[Line]:
        self._told.add(conflict.id)
        first, *others = versions
        value = {version.chunk: version for version in conflict.values}
        apart = len({(chunk.source, chunk.voice) for chunk in versions}) == len(versions)
        self.reader.date = None if conflict.field == "date" else self.reader.date
        if conflict.same_words and apart:
            self.reader.last = None
            line = self._plain(first, in_place=True)
            name = "conflict_actor" if conflict.field == "actor" else "conflict_value"
            source = self.reader.witness(first)
            rest = [
                self.say(name, source=self.reader.witness(c), value=value[c.id].words)
                for c in others
            ]
            clause = _dated(line)
            text = self.say(
                "conflict_short", source=source, clause=clause, others=series(rest, self.language)
            )
            lines = [Line(text, versions)]
        else:
            lines = [self._framed("according", first, True)]
            for chunk in others:
                self.reader.date = None if conflict.field == "date" else self.reader.date
                same = (chunk.source, chunk.voice) == (first.source, first.voice)
                lines.append(
                    self._framed("conflict_self" if same else "conflict_counter", chunk, True)
                )
        self.reader.date = None if conflict.field == "date" else self.reader.date
        for line in lines:
            line.fixed = True
        return lines + self._deferral(conflict)

    def _notes(self, chunks: list[Chunk]) -> list[Line]:
        """Versions told far apart are compared where the first of them appears."""
        lines = []
        for chunk in chunks:
            for conflict in self.materials.disputes.get(chunk.id, ()):
                versions = [self.materials.chunk[version.chunk] for version in conflict.values]
                at_hand = all(
                    c.id in self._unit.chunks
                    and c.form == "prose"
                    and not c.doubt == "opinion"
                    and c.treatment == "statement"
                    for c in versions
                )
                if at_hand and self._unit.conflicts.get(conflict.id) != "flag_and_defer":
                    self._begun.setdefault(conflict.id, chunk.source)
                elif conflict.id not in self._told:
                    self._told.add(conflict.id)
                    lines += [self._note(conflict, chunk), *self._deferral(conflict)]
                    self.reader.last = None
        return lines

    def _note(self, conflict: Conflict, told: Chunk) -> Line:
        verbatim = conflict.field not in {"date", "actor", "place"}

        def slots(version: Version) -> dict[str, str]:
            value = quoting.enclose(version.words, self.language) if verbatim else version.words
            return {
                "source": self.reader.witness(self.materials.chunk[version.chunk]),
                "value": value,
            }

        own, *others = sorted(conflict.values, key=lambda version: version.chunk != told.id)
        rest = series([self.say("conflict_has", **slots(v)) for v in others], self.language)
        chunks = [self.materials.chunk[version.chunk] for version in (own, *others)]
        return Line(
            self.say("conflict_note", others=rest, **slots(own)),
            chunks,
            fixed=True,
            quoted=verbatim,
        )

    def _deferral(self, conflict: Conflict) -> list[Line]:
        if self._unit.conflicts.get(conflict.id) != "flag_and_defer":
            return []
        chunks = [self.materials.chunk[version.chunk] for version in conflict.values]
        return [Line(self.say("conflict_defer"), chunks, fixed=True)]

    # Quotations and gaps

    def _quotation(self, pending: list[Chunk]) -> list[Line]:
        run = [pending.pop(0)]
        while pending and self._extends(run, pending[0]):
            run.append(pending.pop(0))
        first, previous = run[0], self._previous
        sentences = quoting.quotation([_verbatim(chunk) for chunk in run], self.language)
        lines = [
            Line(
                text,
                [c for c in run if c.id in names],
                fixed=True,
                quoted=True,
                finished=True,
                inside=n > 0,
            )
            for n, (text, names) in enumerate(sentences)
        ]
        introduced = (
            previous
            and previous.source == first.source
            and previous.statement.rstrip(".").endswith(":")
        )
        if not (first.form == "speech" and introduced):
            lines[0].text, lines[0].date = self._attribute(first, lines[0].text)
        return lines

    def _extends(self, run: list[Chunk], chunk: Chunk) -> bool:
        last = run[-1]
        goes_on = chunk.follows == last.id and (chunk.form == "speech") == (last.form == "speech")
        if not goes_on or not (
            chunk.treatment == "quotation" or chunk.joiner is not None and chunk.depends_on
        ):
            return False
        if chunk.joiner is not None:
            return True
        noted = any(
            c.id not in self._told for told in run for c in self.materials.disputes.get(told.id, ())
        )
        return not noted

    def _attribute(self, chunk: Chunk, quote: str) -> tuple[str, str]:
        """The quotation in its frame, and the date to open with."""
        source, previous = self.reader.witness(chunk), self._previous
        if chunk.form == "message":
            stamp = self.reader.when(from_edtf(chunk.reported)) if chunk.reported else ""
            return self.say("quote_message", speaker=source, quote=quote), stamp
        if chunk.form == "speech":
            return self.say("quote_speech", source=source, quote=quote), ""
        moment = chunk.moment if chunk.time_basis != "inherited" else None
        if chunk.form == "entry":
            date = self.reader.when(moment) if moment and chunk.time_basis != "stated" else ""
            return self.say("quote_entry", source=source, quote=quote), date
        known, self.reader.date = self.reader.date, moment or self.reader.date
        if (
            moment
            and chunk.time_basis != "stated"
            and not (known and known.cut("day") == moment.cut("day"))
        ):
            date = date_name(
                moment.cut("day"),
                self.language,
                not (known and known.year == moment.year and moment.month),
            )
            date = (
                self.language.grammar.definite(date)
                if moment.season
                else phrase("period", self.language, date=date)
            )
            return self.say("quote_dated", date=date, source=source, quote=quote), ""
        if moment and chunk.time_basis == "stated" and not (known and known.overlaps(moment)):
            self.reader.date = None  # a date inside a quotation is easily missed
        continues = (
            previous and previous.source == chunk.source and previous.treatment == "quotation"
        )
        return self.say("quote_more" if continues else "quote", source=source, quote=quote), ""

    def _gap(self, pending: list[Chunk]) -> Line:
        if pending[0].gap_reason == "missing_date":
            self.reader.date = None
            return Line(self.say("no_date"), [pending.pop(0)], fixed=True)
        run = [pending.pop(0)]
        while pending and pending[0].gap_reason == "silent_period":
            run.append(pending.pop(0))
        spans = [chunk.moment for chunk in run if chunk.moment]
        pairs = [
            [m.cut("year"), m.until] if m.until and m.until.year == m.year + 1 else [m]
            for m in spans
        ]
        names = [date_name(moment, self.language) for pair in pairs for moment in pair]
        periods = series(
            [phrase("period", self.language, date=name) for name in names], self.language, "or"
        )
        blank = self._unit.gaps.get(run[0].id) == "structural_placeholder"
        self.reader.date = None
        return Line(
            self.say("placeholder" if blank else "silence", period=periods),
            run,
            fixed=True,
            finished=blank,
        )


def _dated(line: Line) -> str:
    return f"{line.date}{',' * line.text[0].isdigit()} {line.text}" if line.date else line.text


def _verbatim(chunk: Chunk) -> Chunk:
    """A statement that must be quoted after all goes back to its source's words."""
    if chunk.treatment == "quotation":
        return chunk
    words = "".join(
        part.text if part.kind in {"source", "operator"} else part.was for part in chunk.parts
    )
    words = words.strip() if chunk.joiner is not None else capital(words.strip())
    return chunk.model_copy(update={"parts": [Part(kind="source", text=words + ".")]})
