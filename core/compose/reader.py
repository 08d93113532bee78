"""What the reader knows so far: the date, who has been introduced, and what was just said."""

from ..language.lexicon import Language
from ..language.moment import Moment, from_edtf
from ..language.names import table
from ..language.phrasing import phrase, when
from ..sources.materials import Actor, Chunk, Materials, Part
from ..sources.wording import close_gaps
from .formulae import Formulae


class Reader:
    """Attributes:
    last: The chunk just told, if a pronoun could still point at it.
    """

    def __init__(self, materials: Materials, language: Language, formulae: Formulae) -> None:
        self.materials, self.language, self.formulae = materials, language, formulae
        self.date: Moment | None = None
        self.last: str | None = None
        self._date_before: Moment | None = None
        self._met: set[str] = set()

    def begin(self) -> None:
        """A new sentence starts: "that day" will mean the date known now."""
        self._date_before = self.date

    def name(self, actor: Actor) -> str:
        """In full the first time, short after that."""
        known = actor.id in self._met
        self._met.add(actor.id)
        return actor.short if known else actor.name

    def witness(self, chunk: Chunk) -> str:
        """Who says so: a message's writer, or else the source."""
        label, writer = (
            self.materials.source[chunk.source].label,
            self.materials.actor.get(chunk.voice or ""),
        )
        return (
            self.name(writer)
            if writer and (chunk.form == "message" or label == writer.name)
            else label
        )

    def when(self, moment: Moment, part: int | None = None, fresh: bool = False) -> str:
        """The date as far as it is news. `fresh`: a new unit, which says "that year" if no more."""
        known, self.date = self.date, moment
        if known and moment.precision == "year" and not moment.until and not known.until:
            if known.year == moment.year and known.years == 1 and not moment.approximate:
                return self.formulae.say("same_year") if fresh else ""
        return when(moment, self.language, known, part)

    def clause(self, chunk: Chunk, date: str) -> str:
        """The statement's words, with `date` where its own date stood."""
        adjacent = chunk.follows is not None and self.last == chunk.follows
        parts = [
            part.model_copy(
                update={"text": self._say(part, date, adjacent), "was": part.was or " "}
            )
            for part in chunk.parts
        ]
        return "".join(part.text for part in close_gaps(parts)).strip()

    def _say(self, part: Part, date: str, adjacent: bool) -> str:
        actor = self.materials.actor.get(part.actor or "")
        if part.kind == "date":
            return date
        if part.time:
            moment, known = from_edtf(part.time), self._date_before
            if known and moment.day and known.cut("day") == moment.cut("day"):
                said = when(moment.cut("day"), self.language, known, part.daypart)
                return said or phrase("that_day", self.language)
            return part.text
        if (
            part.kind == "pronoun"
            and adjacent
            and part.was.lower() not in self.language.words("first_person")
        ):
            return part.was
        if actor is None:
            return part.text
        if part.kind == "pronoun":
            return part.text.replace(actor.name, self.name(actor))
        titled = part.text.split()[0].lower().rstrip(".") in table(self.language, "titles")
        if titled and actor.id in self._met and "." in part.text.split()[0]:
            return self.name(actor)  # "Capt. Rourke" only abbreviates what the reader has met
        if titled or actor.type != "person":
            self._met.update([actor.id] * (actor.name in part.text))
            return part.text
        return self.name(actor)
