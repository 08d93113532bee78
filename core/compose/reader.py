"""What the reader knows so far: the date, who has been introduced, and what was just said."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..language.lexicon import Language
from ..language.moment import Moment, from_edtf
from ..language.names import table
from ..language.phrasebook import capital, phrase, when
from ..sources.chunk import Chunk, Part
from ..sources.materials import Actor, Materials
from ..sources.statements.parts import close_gaps
from .formulae import Formulae
from .pronouns import Pronouns, before, is_a_name, opening


class Reader:
    """Attributes:
    previous: The chunk told last.
    last: The same, if nothing has come between that a pronoun could be taken for.
    quoted: The same, if it was quoted and nothing has been said since.
    credited: The same, if it was stated on its source's authority.
    fresh: A unit is starting, after another under the same heading.
    in_a_row: The unit is a table's row, whose cells give its time and source.
    row_time: That time.
    subject: The actor that the last clause opened with, if any, and the words used.
    warned: The sources that have been called doubtful.
    leaned: The last clause used a pronoun for something in the one before.
    """

    def __init__(self, materials: Materials, language: Language, formulae: Formulae) -> None:
        self.materials, self.language, self.formulae = materials, language, formulae
        self.pronouns = Pronouns(materials, language)
        self.date: Moment | None = None
        self.previous: Chunk | None = None
        self.last: Chunk | None = None
        self.quoted: Chunk | None = None
        self.credited: Chunk | None = None
        self.fresh = self.leaned = self.in_a_row = False
        self.row_time: str | None = None
        self.subject = "", ""
        self._date_before: Moment | None = None
        self.warned: set[str] = set()
        self.met: set[str] = set()
        self._epithets: set[tuple[str, str]] = set()
        self._surnames = {a.name.split()[-1] for a in materials.actors if a.type == "person"}
        self.left_out: set[str] = set()
        self.cut_short: set[str | None] = set()

    def leave_out(self, names: Iterable[str]) -> None:
        """Quotations must show where these chunks stood."""
        self.left_out = set(names)
        chunks = (self.materials.chunk[name] for name in self.left_out)
        self.cut_short = {chunk.ties.follows for chunk in chunks if chunk.ties.joiner is not None}

    def begin(self) -> None:
        """A new sentence starts: "that day" will mean the date known now."""
        self._date_before = self.date

    def pause(self) -> None:
        """A heading, an item or the like has come between: nothing before it is in mind."""
        self.last = self.quoted = self.credited = None

    def forget(self) -> None:
        """Everyone is to be introduced again."""
        self.met.clear()
        self.warned.clear()
        self._epithets.clear()

    def name(self, actor: Actor) -> str:
        """In full the first time, short after that."""
        known = actor.id in self.met
        self.met.add(actor.id)
        return actor.short if known else actor.name

    def writer(self, chunk: Chunk) -> Actor | None:
        """The person to cite for a chunk, if its source is not cited by a label."""
        actor = self.materials.actor.get(chunk.phrasing.voice or "")
        source = self.materials.source[chunk.source]
        unnamed = source.label == phrase("document", self.language, name=source.file)
        by_name = unnamed or (actor and source.label in actor.variants)
        return (
            actor if chunk.phrasing.form == "message" or chunk.phrasing.spoken or by_name else None
        )

    def witness(self, chunk: Chunk) -> str:
        writer = self.writer(chunk)
        return self.name(writer) if writer else self.materials.source[chunk.source].label

    def witness_again(self, chunk: Chunk) -> str | None:
        """A pronoun, or no subject at all, for a witness who has just been quoted or told of."""
        writer, label = self.writer(chunk), self.materials.source[chunk.source].label
        in_mind = writer and self.last and self.pronouns.is_all_about(self.last, writer)
        if (
            writer
            and self.credited
            and self.credited.phrasing.voice == writer.id
            and not self.fresh
        ):
            in_mind = not self.pronouns.has_a_rival(writer, self.credited.phrasing.parts)
        plural = not writer and self.language.grammar.is_plural(label)
        if plural or not (self._was_quoted(chunk) or in_mind):
            return None
        if self.language.drops_subjects:
            return None if self.fresh else ""
        if writer:
            return next(iter(self.pronouns.forms(writer)), None)
        return self.language.data("phrases")["thing"] if self.is_a_document(chunk) else None

    def is_a_document(self, chunk: Chunk) -> bool:
        """It is cited as a thing, and not by someone's name or office."""
        label = self.materials.source[chunk.source].label
        person = self.language.cue("writer").search(label) or label.istitle()
        return not (self.writer(chunk) or person)

    def _was_quoted(self, chunk: Chunk) -> bool:
        last = self.quoted
        return last is not None and (last.source, last.phrasing.voice) == (
            chunk.source,
            chunk.phrasing.voice,
        )

    def speaker_again(self, chunk: Chunk) -> str:
        """A pronoun for who has just been cited, unless their words named someone else."""
        writer, said = self.writer(chunk), self.previous
        pronouns = writer and self.pronouns.forms(writer)
        alone = writer and said and not self.pronouns.has_a_rival(writer, said.phrasing.parts)
        sure = chunk.caveats.doubt != "contested"  # a version needs its source in the sentence
        return pronouns[0] if pronouns and alone and sure else self.witness(chunk)

    def when(self, moment: Moment, part: int | None = None) -> str:
        """The date as far as it is news."""
        known, self.date = self.date, moment
        if known and moment.hour is not None and _minute(known) == _minute(moment):
            return ""
        known = None if part and not self.previous else known  # no text opens with "that night"
        plain_year = moment.precision == "year" and not moment.until and not moment.approximate
        if (
            known
            and plain_year
            and not known.until
            and (known.year, known.years) == (moment.year, 1)
        ):
            return self.formulae.say("same_year") if self.fresh else ""
        return when(moment, self.language, known, part, self.formulae.style.dates == "figures")

    def clause(self, chunk: Chunk, date: str, cited: Actor | None = None) -> str:
        """The statement's words, with `date` where its own stood. `cited` has just been named."""
        self.leaned, self.subject = False, ("", "")
        parts = list[Part]()
        for part in chunk.phrasing.parts:
            actor = self.materials.actor.get(part.actor or "")
            text = date if part.kind == "date" else self._say(part, actor, chunk, cited)
            lead = "".join(said.text for said in parts).split()[-1:]
            if actor and text == actor.short and {*lead} & self.language.words("before_a_vowel"):
                text = actor.name  # "ad Attilio Rossi", not "ad Rossi"
            if actor and part is opening(chunk) and is_a_name(part, actor):
                self.subject = actor.id, text
            if part.actor and part.kind == "actor":
                self._note_title(part.actor, "".join(p.text for p in parts[-2:]) + text)
            parts.append(replace(part, text=text, was=part.was or " "))
        clause = "".join(part.text for part in close_gaps(parts)).strip()
        for actor in (self.materials.actor[name] for name in chunk.actors):
            clause = actor.named_for(chunk.moment, clause)
        return clause

    def _note_title(self, actor: str, words: str) -> None:
        """ "The engineer Thomas Ashdown" has said what ", the engineer," would."""
        lead = re.split(r"\b[A-ZÀ-Þ]\w*(?: [A-ZÀ-Þ]\w*)*$", words)[0]
        for size in (1, 2, 3):
            self._epithets.add((actor, " ".join(re.findall(r"\w+", lead.lower())[-size:])))

    def _epithet(self, part: Part, actor: Actor) -> str:
        articles = self.language.words("articles")
        words = re.findall(r"\w+'?", part.text.replace("’", "'"))
        key = actor.id, " ".join(word for word in words if word not in articles)
        known = key in self._epithets
        self._epithets.add(key)
        return "" if known else part.text

    def _say(self, part: Part, actor: Actor | None, chunk: Chunk, cited: Actor | None) -> str:
        if part.time and chunk.dating.clock_in_words and from_edtf(part.time).hour is not None:
            shown = self.in_a_row and self.row_time == part.time
            return "" if shown and chunk.id not in self.materials.disputes else part.text
        if part.time and part.near:
            return "" if self._was_just_told(part, chunk) else part.text
        if part.time:
            return self._fixed_date(part, from_edtf(part.time))
        if (
            part.kind == "pronoun"
            and part.near
            and self.last
            and self.last.id == chunk.ties.follows
        ):
            self.leaned = True
            return part.was
        if actor is None:
            # A surname that is also a word keeps the capital it opened its sentence with.
            word = part.text.partition(" ")[0].strip(",").capitalize()
            return (
                capital(part.text)
                if part is chunk.phrasing.parts[0] and word in self._surnames
                else part.text
            )
        if part.kind == "slot":
            return self._epithet(part, actor)
        if (pronoun := self._pronoun(actor, part, chunk, cited)) is not None:
            self.leaned = True
            return pronoun
        if part.kind == "pronoun":
            return part.text.replace(actor.name, self.name(actor))
        if actor.type != "person" and (noun := self._common_noun(part, actor, chunk)):
            return noun
        if actor.type != "person" or self._keeps_its_form(part, actor, chunk):
            if actor.name in part.text:
                self.met.add(actor.id)
            return part.text
        return self.name(actor)

    def _was_just_told(self, date: Part, chunk: Chunk) -> bool:
        """The sentence before has the noun that this date qualifies, and on the same day."""
        last, nouns = self.last, re.findall(r"\w+", chunk.phrasing.parts[0].text)[-1:]
        if not (last and last.time == date.time and nouns) or chunk.id in self.materials.disputes:
            return False
        return nouns[0] in re.findall(r"\w+", last.statement)

    def _common_noun(self, part: Part, actor: Actor, chunk: Chunk) -> str:
        """ "The company" for "the Ledbury Wool Company", just after it alone was named so."""
        *name, noun = part.text.lower().split()
        lead = "".join(p.text for p in before(part, chunk)).lower().split()[-1:]
        last, articles = self.previous, self.language.words("articles")
        if not (last and name and actor.id in last.actors) or articles.isdisjoint(lead):
            return ""
        alone = last.statement.lower().count(noun) == chunk.statement.lower().count(noun) == 1
        return noun if alone and noun in self.language.words("bodies") and not actor.renamed else ""

    def _keeps_its_form(self, part: Part, actor: Actor, chunk: Chunk) -> bool:
        """A title is kept, unless it only abbreviates someone met. So is a name with an article."""
        title = part.text.split()[0].lower()
        titled = title.rstrip(".") in table(self.language, "titles")
        lead = "".join(p.text for p in before(part, chunk)).lower().replace("’", "'").split()[-1:]
        has_article = not self.language.words("before_surname").isdisjoint(lead)
        by_office = actor.name[0].islower() and bool(part.was)  # "abbot Eadwulf"
        return by_office or has_article or (titled and not ("." in title and actor.id in self.met))

    def _pronoun(self, actor: Actor, part: Part, chunk: Chunk, cited: Actor | None) -> str | None:
        if actor is cited:
            return self.pronouns.after_citing(actor, part, chunk)
        silent = self.fresh and self.language.drops_subjects  # too weak a link to open a unit
        return (
            self.pronouns.after(self.last, actor, part, chunk) if self.last and not silent else None
        )

    def own_date(self, chunk: Chunk) -> str:
        """For the place where the statement had it, and without changing the story's date."""
        part = next((part for part in chunk.phrasing.parts if part.kind == "date"), None)
        if not (part and chunk.moment and chunk.moment.day and self.date) or self.in_a_row:
            return part.text if part else ""
        said = when(chunk.moment.cut("day"), self.language, self.date, chunk.dating.daypart)
        return said or phrase("that_day", self.language)

    def _fixed_date(self, part: Part, moment: Moment) -> str:
        """A date that must stay where it is can still be as short as what is known allows."""
        known = self._date_before
        if not (known and moment.day) or self.in_a_row:  # a cell is no "that day" to point at
            return part.text
        said = when(moment.cut("day"), self.language, known, part.daypart)
        return said or phrase("that_day", self.language)


def _minute(moment: Moment) -> tuple[int | None, ...]:
    return moment.year, moment.month, moment.day, moment.hour, moment.minute
