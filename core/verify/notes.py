"""The materials as notes: what the model is told, and what the guard holds every sentence to."""

import re
from collections.abc import Sequence
from functools import cached_property

from ..language.analysis import analyse
from ..language.lexicon import language
from ..language.names import table
from ..language.phrasebook import capital, fill, when
from ..sources.chunk import Chunk, Part
from ..sources.materials import Actor, Materials
from ..sources.people.introductions import introductions
from ..sources.statements.parts import lower_first
from .guard import Guard, Licence, Note, omissions

_SURE = {"stated", "relative", "heading", "stamp", "sentence", "operator"}


class Notes:
    """Each is its chunk's evidence, with the names and dates that code put in and recorded."""

    def __init__(self, materials: Materials, narrator: str = "") -> None:
        """`narrator` is a name of the person who may say "I"."""
        self.materials, self.language = materials, language(materials.identity.language)
        named = (actor for actor in materials.actors if narrator in (actor.name, *actor.variants))
        self.narrator = next(named, None)
        self._made: dict[str, Note] = {}

    def __getitem__(self, name: str) -> Note:
        if name not in self._made:
            self._made[name] = self._note(self.materials.chunk[name])
        return self._made[name]

    def licence(self, formulae: list[str]) -> Licence:
        actors = self.materials.actors
        kin = introductions(self.materials, self.language)
        names = ([a.name, a.short, *a.variants, *kin.get(a.id, ())] for a in actors)
        aliases = [list(dict.fromkeys(filter(None, own))) for own in names]
        genders = [(a.name, a.attributes["gender"]) for a in actors if "gender" in a.attributes]
        narrator = self.narrator.name if self.narrator else ""
        return Licence(formulae=formulae, aliases=aliases, genders=genders, narrator=narrator)

    def says_all(self, note: Note, other: Note) -> bool:
        """Whether the first note, told as it is, tells the second too."""
        guard = Guard([note, other], self.language, self._names)
        return all(lost.passage == 0 for lost in omissions([guard.check(note.text)], guard.notes))

    @cached_property
    def _names(self) -> Licence:
        return self.licence([])

    def witness(self, chunk: Chunk) -> str:
        """How the prose cites it: by who spoke, or else by the source's label."""
        writer = self.materials.actor.get(chunk.phrasing.voice or "")
        source = self.materials.source[chunk.source]
        by_name = (
            chunk.phrasing.form == "message" or chunk.phrasing.spoken or source.file in source.label
        )
        by_name |= writer is not None and source.label in writer.variants  # one name for her
        return writer.name if writer and by_name else source.label

    def _note(self, chunk: Chunk) -> Note:
        sure = chunk.dating.time_basis in _SURE and not chunk.dating.recalls
        disputes = self.materials.disputes.get(chunk.id, ())
        return Note(
            text=self._text(chunk, sure),
            id=chunk.id,
            also=(also := self._also(chunk)),
            recast=bool(also) and _is_recast(chunk),
            time=chunk.time if sure and chunk.time else "",
            voices=self._voices(chunk),
            doubt=self._doubt(chunk),
            event=self._events.get(chunk.id, ""),
            value=" ".join(v.words for c in disputes for v in c.values if v.chunk == chunk.id),
            around=self._around(chunk),
            written=chunk.dating.reported or "",
        )

    def _text(self, chunk: Chunk, sure: bool) -> str:
        if not chunk.phrasing.parts:
            return chunk.statement
        stated = chunk.phrasing.treatment == "statement"
        text = (
            self._stated(chunk.phrasing.parts) if stated else chunk.phrasing.note or chunk.statement
        )
        moment = chunk.moment
        for actor in (self.materials.actor[name] for name in chunk.actors):
            text = actor.named_for(moment, text)
        has_its_date = (
            any(part.kind == "date" for part in chunk.phrasing.parts) or chunk.ties.depends_on
        )
        filed = (
            sure
            and chunk.dating.time_basis not in {"stated", "relative"}
            and chunk.phrasing.form != "message"
        )
        if moment and filed and moment.years == 1 and not has_its_date:
            clause = lower_first(analyse(text, self.language))
            text = f"{when(moment.cut('day'), self.language)}, {clause}"
        if chunk.phrasing.credited and not text.startswith(witness := self.witness(chunk)):
            frame = self.language.data("phrases")["formulae"]["according"][0]
            clause = lower_first(analyse(text, self.language))
            text = fill(frame, self.language, source=witness, clause=clause)
        return capital(text) + ("" if re.search(r"[.?!…][\"”»]?$", text) else ".")

    def _stated(self, parts: Sequence[Part]) -> str:
        text = ""
        for part in parts:
            actor = self.materials.actor.get(part.actor or "")
            before = re.findall(r"\w+['’]?|['’]s", text.lower().replace("’", "'"))[-1:]
            # "Granny's brother Silas" and "il Bortolo" need the name as it is.
            bound = before == ["s"] or not self.language.words("before_surname").isdisjoint(before)
            named = actor and part.kind == "actor" and not bound
            text += self._name(part.text, actor) if actor and named else part.text
        return text

    def _name(self, written: str, actor: Actor) -> str:
        """A whole name stays as written, since it fits its time. "Uncle Joe" gives way."""
        titles, words = table(self.language, "titles"), written.split()
        proper = [w for w in words if w[0].isupper() and w.lower().rstrip(".") not in titles]
        if actor.type != "person" or len(proper) > 1:
            return written
        kin = self.language.words("person_nouns") | self.language.words("parents")
        offices = [w for w in words if w not in proper and titles.get(w.lower(), "any") == "any"]
        offices = [w for w in offices if w not in actor.name and w[-1] != "." and w not in kin]
        return " ".join([*offices, actor.name])

    def _also(self, chunk: Chunk) -> str:
        """Its sources' own sentences, where they differ from the note and are not overruled."""
        if not chunk.caveats.overruled.keys().isdisjoint({"time", "statement"}):
            return ""
        quotes = chunk.evidence if _is_recast(chunk) else chunk.evidence[1:]
        standing = (re.sub("~~.*?~~", "", evidence.quote, flags=re.S) for evidence in quotes)
        return " ".join(" ".join(words.split()).rstrip(".") + "." for words in standing)

    def _voices(self, chunk: Chunk) -> tuple[str, ...]:
        sources = [self.materials.source[evidence.source] for evidence in chunk.evidence]
        names = [name for source in sources for name in (source.label, source.author)]
        if writer := self.materials.actor.get(chunk.phrasing.voice or ""):
            names += [writer.name, writer.short, *writer.variants]
        return tuple(dict.fromkeys(filter(None, names)))

    def _doubt(self, chunk: Chunk) -> str:
        if chunk.id in self.materials.disputes:
            return "disputed"
        if chunk.caveats.doubt == "opinion":
            return "opinion"
        hedged = chunk.caveats.doubt in {"hedge", "hearsay"} or chunk.type == "gap"
        weak = chunk.epistemic_status == "uncertain" or chunk.confidence == "low"
        weak |= chunk.caveats.doubt == "contested"
        return "weak" if weak and not hedged and chunk.evidence else ""

    def _around(self, chunk: Chunk) -> str:
        """The passages that it leans on, less the names between which a "he" could not choose."""
        known, chain, link = self.materials.chunk, list[Chunk](), chunk
        while len(chain) < 3 and (
            link.ties.depends_on or link.ties.woven or link.ties.joiner is not None
        ):
            if (before := known.get(link.ties.depends_on or link.ties.follows or "")) is None:
                break
            chain.append(link := before)
        words = " ".join(self._text(link, sure=False) for link in chain)
        actors = (self.materials.actor[name] for link in chain for name in link.actors)
        people = [actor for actor in {a.id: a for a in actors}.values() if actor.type == "person"]
        others = [person for person in people if person.id != chunk.phrasing.voice]
        unsure = [person for person in people if len(others) > 1 or person not in others]
        for word in {
            word for person in unsure for name in person.variants for word in name.split()
        }:
            words = words.replace(word, "")
        # The source's own "she" is among the note's wordings, and means only the one put for it.
        meant = (
            part.text for part in chunk.phrasing.parts if part.kind == "pronoun" and part.actor
        )
        return " ".join(filter(None, [words, *meant]))

    @cached_property
    def _events(self) -> dict[str, str]:
        """By chunk, one name for all that tell or dispute the same thing."""
        pairs = [*self.materials.retellings]
        for conflict in self.materials.conflicts:
            if conflict.status == "open":
                pairs += [(conflict.values[0].chunk, other.chunk) for other in conflict.values]
        members: dict[str, set[str]] = {}
        for a, b in pairs:
            joined = members.get(a, {a}) | members.get(b, {b})
            members |= dict.fromkeys(joined, joined)
        return {name: min(event) for name, event in members.items()}


def _is_recast(chunk: Chunk) -> bool:
    parts = chunk.phrasing.parts
    return bool(chunk.phrasing.note) or any(part.was not in ("", part.text) for part in parts)
