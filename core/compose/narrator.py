"""Tell one chunk in the narrator's voice, with its date and, where it needs one, its source."""

import re

from ..language.lexicon import Language
from ..language.moment import Moment, from_edtf
from ..language.phrasebook import date_name, phrase, when
from ..language.segment import count_words
from ..sources.chunk import Chunk
from ..sources.materials import Actor
from .line import Line
from .reader import Reader

SOURCE_FIRST, SOURCE_LAST = r"^(?!\{clause\})", r"^\{clause\}"  # narrow a frame's variants
BRIEF = 3  # words, names and date aside


class Statements:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.say = reader, reader.formulae.say
        self.dates_in_place = False

    def tell(self, chunk: Chunk, retold: bool) -> Line:
        """`retold`: another source's telling of this event has already been given."""
        hedged = chunk.caveats.doubt in {"hedge", "hearsay"} or chunk.type == "gap"
        if chunk.caveats.doubt == "opinion":
            return self.framed("opinion", chunk)
        if chunk.phrasing.form == "message":
            return self._message(chunk)
        unsure = chunk.epistemic_status == "uncertain" or chunk.caveats.doubt == "contested"
        if unsure and not hedged:
            return self.framed("according", chunk)
        if chunk.confidence == "low" and not hedged:
            return self.framed(self._caution(chunk), chunk)
        if chunk.phrasing.credited:
            return self._on_its_word(chunk)
        if self._is_a_forecast(chunk) and not hedged:
            return self.framed("according", chunk, in_place=True)
        if chunk.dating.recalls and chunk.dating.reported:
            clause = self.reader.clause(chunk, _own_date(chunk))
            text = self.say("logged", source=self.reader.witness(chunk), clause=clause)
            return Line(text, [chunk], date=self.reader.when(from_edtf(chunk.dating.reported)))
        return self.framed("also", chunk, in_place=True) if retold else self.plain(chunk)

    def _on_its_word(self, chunk: Chunk) -> Line:
        """One credit serves a run of the same witness's "they"."""
        last = self.reader.credited
        if not (last and last.phrasing.credited and chunk.ties.follows == last.id):
            return self.framed("according", chunk)
        line = self.plain(chunk)
        line.credited = line.leans = True
        return line

    def _caution(self, chunk: Chunk) -> str:
        """The reader is warned of a doubtful source once. After that it is only named."""
        credited, warned = self.reader.credited, chunk.source in self.reader.warned
        self.reader.warned.add(chunk.source)
        if not warned:
            return "cautious"
        return "also" if credited and credited.source == chunk.source else "according"

    def _is_a_forecast(self, chunk: Chunk) -> bool:
        """A dated source's "will" is its own word. What leans on it needs no second credit."""
        cue, before = self.reader.language.cue, self.reader.previous
        if not chunk.dating.reported or chunk.phrasing.form != "prose" or chunk.matter.instructs:
            return False
        found = cue("forecast").search(chunk.statement)
        if not found or cue("attribution").search(chunk.statement, 0, found.start()):
            return False
        return not (
            before and chunk.ties.follows == before.id and cue("forecast").search(before.statement)
        )

    def plain(self, chunk: Chunk, in_place: bool = False, cited: Actor | None = None) -> Line:
        """Its date goes in front, unless it reads as well where the source had it."""
        reader, date = self.reader, self._date(chunk)
        slot = next((n for n, part in enumerate(chunk.phrasing.parts) if part.kind == "date"), 0)
        flows = in_place or self.dates_in_place or (reader.last and not reader.fresh)
        stays = slot and (flows or self._needs_its_ending(chunk, slot))
        clause = reader.clause(chunk, date if stays else "", cited)
        if (
            chunk.dating.time_basis == "stamp"
            and not (date or slot)
            and _ends_on_its_verb(clause, reader)
        ):
            date = self.say("same_day" if chunk.moment and chunk.moment.day else "same_year")
        if date and not slot and _is_a_milestone(chunk, clause):
            clause, stays = f"{clause} {date}", True
        line = Line(clause, [chunk], date="" if stays else date, bare=True, leans=reader.leaned)
        return line.about(*reader.subject)

    def _needs_its_ending(self, chunk: Chunk, slot: int) -> bool:
        """With its date in front, "Ferrando died" would end too soon."""
        words = " ".join(
            part.text for part in chunk.phrasing.parts if part.kind == "source"
        ).split()
        language, last = self.reader.language, "".join(words[-1:])
        on_a_verb = any(language.cue(cue).fullmatch(last) for cue in ("past_form", "participle"))
        return slot == len(chunk.phrasing.parts) - 1 and bool(on_a_verb or len(words) <= BRIEF)

    def framed(self, frame: str, chunk: Chunk, in_place: bool = False) -> Line:
        reader, writer = self.reader, self.reader.writer(chunk)
        reader.last = None  # a source's name comes between a pronoun and its antecedent
        reader.fresh &= frame in {"according", "cautious", "opinion"}
        if (
            writer
            and frame in {"according", "also", "conflict_counter"}
            and self._is_own_deed(chunk)
        ):
            clause, forms = self.plain(chunk, in_place).dated, reader.pronouns.forms(writer)
            named = phrase("possessive", reader.language, name=reader.witness(chunk))
            sure = forms and not reader.pronouns.has_a_rival(writer, chunk.phrasing.parts)
            text = self.say("own_account", clause=clause, owner=forms[1] if sure else named)
            return Line(text, [chunk])
        source, clause, only = self.credited(chunk, in_place)
        frame = "according" if only == SOURCE_LAST and frame != "cautious" else frame
        text = self.say(frame, only=only, source=source, clause=clause)
        return Line(text, [chunk], credited=True)

    def credited(self, chunk: Chunk, in_place: bool) -> tuple[str, str, str]:
        """The source, the clause, and the pattern of the frames that can hold them."""
        source, writer = self.reader.witness(chunk), self.reader.writer(chunk)
        if writer and chunk.ties.depends_on and not chunk.phrasing.credited:
            # After the witness's name, its "she" would be taken for the witness.
            return source, self.plain(chunk, in_place).dated, SOURCE_LAST
        clause = self.plain(chunk, in_place, writer).dated
        opening = clause.split()[0].lower().rstrip(",")
        if chunk.matter.instructs or opening in self.reader.language.words("coordinators"):
            return source, clause, SOURCE_LAST  # not "he reports that but…", or "that turn it"
        first = self.reader.leaned or clause[0].isdigit() or len(clause) > 120
        first = first or chunk.phrasing.credited
        return source, clause, SOURCE_FIRST if first else ""

    def _is_own_deed(self, chunk: Chunk) -> bool:
        writer = self.reader.writer(chunk)
        return bool(writer) and any(
            p.kind == "actor" and p.actor == chunk.phrasing.voice for p in chunk.phrasing.parts[:3]
        )

    def _date(self, chunk: Chunk) -> str:
        """What must be said of the chunk's time beyond its own fixed words."""
        reader, moment, movable = self.reader, chunk.moment, bool(_own_date(chunk))
        if moment is None or chunk.dating.time_basis == "inherited" or chunk.dating.recalls:
            return ""
        if (
            chunk.dating.time_basis == "heading" and moment.years > 1
        ):  # a century dates no one event
            return ""
        dated_otherwise = chunk.ties.depends_on or _names_its_day(chunk, moment, reader.language)
        if (
            chunk.dating.time_basis == "heading"
            and chunk.phrasing.form == "prose"
            and dated_otherwise
        ):
            return ""
        if movable or chunk.dating.time_basis not in {"stated", "relative"}:
            moment = moment.cut("day") if chunk.dating.clock_in_words else moment
            said = reader.when(moment, chunk.dating.daypart)
            reader.date = chunk.moment
            a_day = moment.precision == "day" and not (moment.until or chunk.dating.clock_in_words)
            again = movable and a_day and reader.fresh and not reader.in_a_row
            return said or (self.say("same_day") if again else "")
        known, reader.date = reader.date, moment
        year_unsaid = moment.year > 0 and str(moment.year) not in chunk.statement
        news = not (known and known.year == moment.year) and not chunk.ties.depends_on
        # In front of "the strike, which began in May, is over" the year would date the wrong verb.
        if (
            chunk.dating.time_basis == "relative"
            and year_unsaid
            and news
            and "," not in chunk.statement
        ):
            return when(moment.cut("year"), reader.language)
        return ""

    def _message(self, chunk: Chunk) -> Line:
        """Who said it and when, since a stamp dates the saying and not the thing."""
        reader, previous = self.reader, self.reader.previous
        sent = (
            from_edtf(chunk.dating.reported)
            if chunk.dating.reported and not reader.in_a_row
            else None
        )
        if self._is_own_deed(chunk) and chunk.epistemic_status == "factual":
            dated = chunk.dating.clock_in_words or _own_date(chunk)
            return self.plain(chunk) if dated or not sent else self._own_report(chunk, sent)
        goes_on = bool(
            previous
            and (previous.phrasing.voice, previous.dating.reported)
            == (chunk.phrasing.voice, chunk.dating.reported)
        )
        reader.last = previous if goes_on else None
        stamp = reader.when(sent) if sent else ""
        speaker = reader.speaker_again(chunk) if goes_on else reader.witness(chunk)
        clause = reader.clause(chunk, reader.own_date(chunk))
        adds = goes_on and previous and not self._is_own_deed(previous)
        text = self.say("added" if adds else "reported", speaker=speaker, clause=clause)
        date = "" if goes_on else stamp
        line = Line(text, [chunk], date=date, leans=reader.leaned or goes_on, reported=clause)
        return line.about(chunk.phrasing.voice or "", speaker)

    def _own_report(self, chunk: Chunk, sent: Moment) -> Line:
        """ "By 09:33 Okafor had restarted the pods."."""
        reader, language = self.reader, self.reader.language
        writer, before = reader.writer(chunk), reader.previous
        before = before if before and chunk.ties.follows == before.id else None
        in_mind = (
            writer and before and not reader.pronouns.has_a_rival(writer, before.phrasing.parts)
        )
        reader.last = None
        clause, stamp = reader.clause(chunk, "", writer if in_mind else None), reader.when(sent)
        done = any(
            p.kind == "slot" and p.text.strip() in language.words("earlier")
            for p in chunk.phrasing.parts
        )
        if stamp and not done:
            return Line(self.say("own_report", clause=clause, when=stamp), [chunk])
        link, space, rest = stamp.partition(" ")
        by = language.data("phrases")["by"].get(link, link)
        return Line(clause, [chunk], date=by + space + rest, leans=reader.leaned).about(
            *reader.subject
        )


def _ends_on_its_verb(clause: str, reader: Reader) -> bool:
    """ "Ann was born" is no sentence without its date, though the reader knows it."""
    last, cue = clause.rpartition(" ")[2], reader.language.cue
    return not reader.in_a_row and any(cue(c).fullmatch(last) for c in ("past_form", "participle"))


def _is_a_milestone(chunk: Chunk, clause: str) -> bool:
    """A register's short line about someone, such as a birth."""
    by_day = chunk.moment is not None and chunk.moment.hour is None
    about = chunk.phrasing.form == "entry" and chunk.phrasing.parts[0].kind == "actor"
    return about and by_day and count_words(clause) <= 10 and not re.search(r"\(|, \w+$", clause)


def _names_its_day(chunk: Chunk, moment: Moment, language: Language) -> bool:
    words = "".join(part.text for part in chunk.phrasing.parts)
    day = date_name(moment.cut("day"), language, with_year=False) if moment.day else ""
    return bool(day and re.search(rf"\b{re.escape(day)}\b", words))


def _own_date(chunk: Chunk) -> str:
    return next((part.text for part in chunk.phrasing.parts if part.kind == "date"), "")
