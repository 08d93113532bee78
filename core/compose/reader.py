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
    in_a_row: The unit is a table's row, whose cells give its time and source.
    subject: The actor that the last clause opened with, if any, and the words used.
    leaned: The last clause used a pronoun for something in the one before.
    """

    def __init__(self, materials: Materials, language: Language, formulae: Formulae) -> None:
        self.materials, self.language, self.formulae = materials, language, formulae
        self.date: Moment | None = None
        self.previous: Chunk | None = None
        self.last: Chunk | None = None
        self.fresh = self.leaned = self.quoting = self.in_a_row = False
        self.subject = "", ""
        self._date_before: Moment | None = None
        self._met: set[str] = set()
        self._epithets: set[tuple[str, str]] = set()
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
        self._epithets.clear()

    def name(self, actor: Actor) -> str:
        """In full the first time, short after that."""
        known = actor.id in self._met
        self._met.add(actor.id)
        return actor.short if known else actor.name

    def writer(self, chunk: Chunk) -> Actor | None:
        """The person to cite for a chunk, if its source is not cited by a label."""
        actor = self.materials.actor.get(chunk.voice or "")
        source = self.materials.source[chunk.source]
        unnamed = source.label == phrase("document", self.language, name=source.file)
        by_name = unnamed or (actor and source.label in actor.variants)
        return actor if chunk.form == "message" or chunk.spoken or by_name else None

    def witness(self, chunk: Chunk) -> str:
        writer = self.writer(chunk)
        return self.name(writer) if writer else self.materials.source[chunk.source].label

    def speaker_again(self, chunk: Chunk) -> str:
        """A pronoun for who has just been cited, unless their words named someone else."""
        writer, before = self.writer(chunk), self.previous
        pronouns = writer and self._pronouns(writer)
        alone = writer and before and not self._has_a_rival(writer, before)
        sure = chunk.doubt != "contested"  # a version needs its source in the sentence
        return pronouns[0] if pronouns and alone and sure else self.witness(chunk)

    def when(self, moment: Moment, part: int | None = None) -> str:
        """The date as far as it is news."""
        known, self.date = self.date, moment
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

    def clause(self, chunk: Chunk, date: str) -> str:
        """The statement's words, with `date` where its own date stood."""
        self.leaned, self.subject = False, ("", "")
        subject, parts = _opening(chunk), list[Part]()
        for part in chunk.parts:
            text = self._say(part, chunk, date, part is subject)
            if part is subject and self._is_a_name(part):
                self.subject = part.actor or "", text
            if part.actor and part.kind == "actor":
                self._note_title(part.actor, "".join(p.text for p in parts[-2:]) + text)
            parts.append(part.model_copy(update={"text": text, "was": part.was or " "}))
        return "".join(part.text for part in close_gaps(parts)).strip()

    def _note_title(self, actor: str, words: str) -> None:
        """ "The engineer Thomas Ashdown" has said what ", the engineer," would."""
        before = re.split(r"\b[A-ZÀ-Þ]\w*(?: [A-ZÀ-Þ]\w*)*$", words)[0]
        for size in (1, 2, 3):
            self._epithets.add((actor, " ".join(re.findall(r"\w+", before.lower())[-size:])))

    def _epithet(self, part: Part, actor: Actor) -> str:
        articles = self.language.words("articles")
        words = re.findall(r"\w+'?", part.text.replace("’", "'"))
        key = actor.id, " ".join(word for word in words if word not in articles)
        known = key in self._epithets
        self._epithets.add(key)
        return "" if known else part.text

    def _is_a_name(self, part: Part) -> bool:
        """It stands for an actor, and not for something of theirs."""
        actor = self.materials.actor.get(part.actor or "")
        return actor is not None and (part.kind == "actor" or part.text == actor.name)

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
        if part.kind == "slot":
            return self._epithet(part, actor)
        possessive = not self._is_a_name(part)
        if (opens or possessive) and (pronoun := self._pronoun(actor, part, chunk)) is not None:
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

    def _pronouns(self, actor: Actor) -> list[str]:
        return self.language.data("phrases")["pronouns"].get(actor.attributes.get("gender"), [])

    def _pronoun(self, actor: Actor, part: Part, chunk: Chunk) -> str | None:
        """For the one actor of two sentences running, if we supplied the name or it led both."""
        last, pronouns, possessive = self.last, self._pronouns(actor), not self._is_a_name(part)
        if not (last and actor.id in last.actors) or self._has_a_rival(actor, last):
            return None
        own = self.language.words("first_person")
        supplied = part.kind == "pronoun" or not part.was or part.was.lower() in own
        leads = _opening(last)
        led = bool(leads and leads.actor == actor.id and self._is_a_name(leads))
        after = "".join(p.text for p in chunk.parts[chunk.parts.index(part) + 1 :])
        if self.language.drops_subjects:
            return "" if led and supplied and not possessive and not self.fresh else None
        owner = phrase("possessive", self.language, name=actor.name)
        if not pronouns or (possessive and self._has_a_rival(actor, chunk)):
            return None
        if possessive:
            return part.text.replace(owner, pronouns[1])
        alone = not self._has_a_rival(actor, chunk)
        led_both = led and re.match(r" (?!and |or )[a-z]", after)
        return pronouns[0] if led_both or (supplied and (led or alone)) else None

    def _has_a_rival(self, actor: Actor, chunk: Chunk) -> bool:
        """Someone else in the chunk, named or not, could be the same "he" or "she"."""
        other = {"m": "f", "f": "m"}.get(actor.attributes.get("gender", ""))
        named = (self.materials.actor[name] for name in chunk.actors if name != actor.id)
        genders = [a.attributes.get("gender") for a in named if a.type == "person"]
        words = re.findall(r"\w+", " ".join(p.text for p in chunk.parts if p.kind == "source"))
        nouns = self.language.words("person_nouns").intersection(words)
        genders += [table(self.language, "titles").get(noun, "") for noun in nouns]
        return any(gender != other or not other for gender in genders)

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
