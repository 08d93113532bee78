"""Tell one chunk in the narrator's voice, with its date and, where it needs one, its source."""

from ..language.moment import from_edtf
from ..language.phrasing import when
from ..sources.materials import Chunk
from .line import Line
from .reader import Reader

SOURCE_FIRST = r"^(?!\{clause\})"  # narrows a frame's variants


class Statements:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.say = reader, reader.formulae.say
        self.dates_in_place = False

    def tell(self, chunk: Chunk, retold: bool) -> Line:
        """`retold`: another source's telling of this event has already been given."""
        hedged = chunk.doubt in {"hedge", "hearsay"} or chunk.type == "gap"
        if chunk.doubt == "opinion":
            return self.framed("opinion", chunk)
        if chunk.form == "message":
            return self._message(chunk)
        if chunk.epistemic_status == "uncertain" and not hedged:
            return self.framed("according", chunk)
        if chunk.confidence == "low" and not hedged:
            return self.framed("cautious", chunk)
        if chunk.recalls and chunk.reported:
            clause = self.reader.clause(chunk, _own_date(chunk))
            text = self.say("logged", source=self.reader.witness(chunk), clause=clause)
            return Line(text, [chunk], date=self.reader.when(from_edtf(chunk.reported)))
        return self.framed("also", chunk) if retold else self.plain(chunk)

    def plain(self, chunk: Chunk, in_place: bool = False) -> Line:
        """Its date goes in front, unless it reads as well where the source had it."""
        reader, date = self.reader, self._date(chunk)
        slot = next((n for n, part in enumerate(chunk.parts) if part.kind == "date"), 0)
        stays = slot and (in_place or self.dates_in_place or (reader.last and not reader.fresh))
        clause = reader.clause(chunk, date if stays else "")
        return Line(clause, [chunk], date="" if stays else date, bare=True, leans=reader.leaned)

    def framed(self, frame: str, chunk: Chunk, in_place: bool = False) -> Line:
        self.reader.last = None  # a source's name comes between a pronoun and its antecedent
        if frame in {"according", "also", "conflict_counter"} and self._is_own_deed(chunk):
            clause = self.plain(chunk, in_place).dated
            return Line(
                self.say("own_account", clause=clause, source=self.reader.witness(chunk)), [chunk]
            )
        source, clause = self.reader.witness(chunk), self.plain(chunk, in_place).dated
        only = SOURCE_FIRST if clause[0].isdigit() or len(clause) > 120 else ""
        return Line(self.say(frame, only=only, source=source, clause=clause), [chunk])

    def _is_own_deed(self, chunk: Chunk) -> bool:
        writer = self.reader.writer(chunk)
        return bool(writer) and any(
            p.kind == "actor" and p.actor == chunk.voice for p in chunk.parts[:3]
        )

    def _date(self, chunk: Chunk) -> str:
        """What must be said of the chunk's time beyond its own fixed words."""
        reader, moment, movable = self.reader, chunk.moment, bool(_own_date(chunk))
        if moment is None or chunk.time_basis == "inherited" or chunk.recalls:
            return ""
        if movable or chunk.time_basis not in {"stated", "relative"}:
            moment = moment.cut("day") if chunk.clock_in_words else moment
            return reader.when(moment, chunk.daypart)
        known, reader.date = reader.date, moment
        year_unsaid = moment.year > 0 and str(moment.year) not in chunk.statement
        news = not (known and known.year == moment.year) and not chunk.depends_on
        # In front of "the strike, which began in May, is over" the year would date the wrong verb.
        if chunk.time_basis == "relative" and year_unsaid and news and "," not in chunk.statement:
            return when(moment.cut("year"), reader.language)
        return ""

    def _message(self, chunk: Chunk) -> Line:
        """Who said it and when, since a stamp dates the saying and not the thing."""
        reader, previous = self.reader, self.reader.previous
        sent = from_edtf(chunk.reported) if chunk.reported else None
        if self._is_own_deed(chunk) and chunk.epistemic_status == "factual":
            if sent is None or chunk.clock_in_words or _own_date(chunk):
                return self.plain(chunk)
            reader.last = None
            clause, stamp = reader.clause(chunk, ""), reader.when(sent)
            return Line(
                self.say("own_report", clause=clause, when=stamp) if stamp else clause, [chunk]
            )
        goes_on = bool(
            previous and (previous.voice, previous.reported) == (chunk.voice, chunk.reported)
        )
        reader.last = previous if goes_on else None
        speaker, stamp = reader.witness(chunk), reader.when(sent) if sent else ""
        clause = reader.clause(chunk, _own_date(chunk))
        text = self.say("added" if goes_on else "reported", speaker=speaker, clause=clause)
        return Line(text, [chunk], date="" if goes_on else stamp, leans=reader.leaned)


def _own_date(chunk: Chunk) -> str:
    return next((part.text for part in chunk.parts if part.kind == "date"), "")
