"""What the reader knows so far: the date, who has been introduced, and what was just said."""

import re
from collections.abc import Iterable

from ..language.lexicon import Language
from ..language.moment import Moment, from_edtf
from ..language.names import table
from ..language.phrasing import phrase, when
from ..sources.materials import Actor, Chunk, Materials, Part
from ..sources.wording import close_gaps
from .formulae import Formulae


class Reader:
    """Attributes:
    previous: The chunk told last.
    last: The same, if nothing has come between that a pronoun could be taken for.
    fresh: A unit is starting, after another under the same heading.
    quoting: The last line closed a quotation of flowing prose.
    leaned: The last clause used a pronoun for something in the one before.
    """

    def __init__(self, materials: Materials, language: Language, formulae: Formulae) -> None:
        self.materials, self.language, self.formulae = materials, language, formulae
        self.date: Moment | None = None
        self.previous: Chunk | None = None
        self.last: Chunk | None = None
        self.fresh = self.leaned = self.quoting = False
        self._date_before: Moment | None = None
        self._met: set[str] = set()
        self.left_out: set[str] = set()
        self.cut_short: set[str | None] = set()

    def leave_out(self, names: Iterable[str]) -> None:
        """Quotations must show where these chunks stood."""
        self.left_out = set(names)
        chunks = (self.materials.chunk[name] for name in self.left_out)
        self.cut_short = {chunk.follows for chunk in chunks if chunk.joiner is not None}

    def begin(self) -> None:
        """A new sentence starts: "that day" will mean the date known now."""
        self._date_before = self.date

    def forget(self) -> None:
        """Everyone is to be introduced again."""
        self._met.clear()

    def name(self, actor: Actor) -> str:
        """In full the first time, short after that."""
        known = actor.id in self._met
        self._met.add(actor.id)
        return actor.short if known else actor.name

    def writer(self, chunk: Chunk) -> Actor | None:
        """The person to cite for a chunk, if its source is not cited by a label."""
        actor = self.materials.actor.get(chunk.voice or "")
        by_name = actor and self.materials.source[chunk.source].label in actor.variants
        return actor if chunk.form == "message" or by_name else None

    def witness(self, chunk: Chunk) -> str:
        writer = self.writer(chunk)
        if writer and not writer.name.endswith(writer.short):
            self._met.add(writer.id)
            return writer.name  # a witness is not cited by a given name
        return self.name(writer) if writer else self.materials.source[chunk.source].label

    def when(self, moment: Moment, part: int | None = None) -> str:
        """The date as far as it is news."""
        known, self.date = self.date, moment
        plain_year = moment.precision == "year" and not moment.until and not moment.approximate
        if (
            known
            and plain_year
            and not known.until
            and (known.year, known.years) == (moment.year, 1)
        ):
            return self.formulae.say("same_year") if self.fresh else ""
        return when(moment, self.language, known, part, self.formulae.style.dates == "figures")

    def clause(self, chunk: Chunk, date: str) -> str:
        """The statement's words, with `date` where its own date stood."""
        self.leaned = False
        subject = _opening(chunk)
        parts = [
            part.model_copy(
                update={
                    "text": self._say(part, chunk, date, part is subject),
                    "was": part.was or " ",
                }
            )
            for part in chunk.parts
        ]
        return "".join(part.text for part in close_gaps(parts)).strip()

    def _say(self, part: Part, chunk: Chunk, date: str, opens: bool) -> str:
        actor = self.materials.actor.get(part.actor or "")
        if part.kind == "date":
            return date
        if part.time:
            return self._fixed_date(part, from_edtf(part.time))
        if part.kind == "pronoun" and part.near and self.last and self.last.id == chunk.follows:
            self.leaned = True
            return part.was
        if actor is None:
            return part.text
        possessive = part.kind == "pronoun" and part.text != actor.name
        if (opens or possessive) and (pronoun := self._pronoun(actor, part, possessive, chunk)):
            self.leaned = True
            return pronoun
        if part.kind == "pronoun":
            return part.text.replace(actor.name, self.name(actor))
        title = part.text.split()[0].lower()
        # A title is kept, unless it only abbreviates someone the reader has met.
        titled = title.rstrip(".") in table(self.language, "titles")
        if actor.type != "person" or (titled and not ("." in title and actor.id in self._met)):
            self._met.update([actor.id] * (actor.name in part.text))
            return part.text
        return self.name(actor)

    def _pronoun(self, actor: Actor, part: Part, possessive: bool, chunk: Chunk) -> str:
        """For the one actor of two sentences running, if we supplied the name or it led both."""
        pronouns = self.language.data("phrases")["pronouns"].get(actor.attributes.get("gender"))
        if not (pronouns and self.last and self.last.actors == chunk.actors == [actor.id]):
            return ""
        supplied = part.kind == "pronoun" or part.was.lower() in {
            "",
            *self.language.words("first_person"),
        }
        after = "".join(p.text for p in chunk.parts[chunk.parts.index(part) + 1 :])
        leads = _opening(self.last)
        led_both = bool(leads and leads.actor == actor.id) and re.match(
            r" (?!and |or )[a-z]", after
        )
        return pronouns[possessive] if supplied or led_both else ""

    def _fixed_date(self, part: Part, moment: Moment) -> str:
        """A date that must stay where it is can still be as short as what is known allows."""
        known = self._date_before
        if not (known and moment.day):
            return part.text
        said = when(moment.cut("day"), self.language, known, part.daypart)
        return said or phrase("that_day", self.language)


def _opening(chunk: Chunk) -> Part | None:
    """The statement's first words, its date aside."""
    return next((p for p in chunk.parts if p.kind != "date" and p.text.strip(" ,")), None)
