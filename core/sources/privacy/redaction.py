"""From the project's materials to an edition's. The same input always gives the same output."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, count
from pathlib import PurePath
from typing import Any

from ...language.lexicon import language
from ...language.phrasebook import capital
from ..chunk import Chunk, Part
from ..materials import Actor, Materials, Source, Subject
from . import contacts, facts, money
from .censor import Censor
from .phrases import PhraseFinder, key_of
from .roles import fitted, without_legal_form
from .rules import Withholding, letter, salted, wording
from .suspects import Suspects

TELLING = 4  # words; a shorter passage could recur by chance
_VERBATIM = {"quote", "was", "text", "review", "joiner"}
# Calamo's own vocabulary, and dates: a withheld "support" is not the role of that name.
CODES = {
    "type", "subtype", "kind", "role", "status", "epistemic_status", "confidence", "reliability",
    "doubt", "form", "treatment", "field", "time", "time_basis", "reported", "date_order", "zone",
    "origin",
    "gap_reason", "expected_type", "strategy", "bound", "language", "slot", "test", "axis",
}  # fmt: skip


class Redaction:
    """Attributes:
    hidden: Each actor who is not named, with what is said instead.
    roles: The same, by the actor's id.
    suspects: Other words that may name a person, and are withheld until released.
    gone: Ids, in the project's materials, of the chunks that are withheld.
    """

    def __init__(self, whole: Materials, rules: Withholding, salt: str) -> None:
        self._whole, self._rules, self._salt = whole, rules, salt
        self.language = language(whole.identity.language)
        self.gone = facts.withheld(whole, rules, self.language)
        self.hidden = hidden = self._hidden()
        self.roles = {actor.id: role for actor, role in hidden if actor.id}
        self.suspects, strange = self._suspects() if rules.people else ([], [])
        others = (actor for actor in whole.actors if actor.id not in self.roles)
        # A firm may be named after someone, so with all people hidden its name gets no pass.
        shown = [v for a in others if a.type == "person" or not rules.people for v in a.variants]
        shown += rules.released
        self.censor = Censor(hidden, shown, self.suspects, rules, self.language)
        self._screen = Censor(hidden, shown, strange, rules, self.language)

    def _suspects(self) -> tuple[list[str], list[str]]:
        """All of them, and those that no finished text can hold by chance."""
        known = [name for actor, _ in self.hidden for name in (actor.name, *actor.variants)]
        settled = {key_of(name) for name in (*known, *self._rules.released)}
        settled |= {(word,) for name in known for word in key_of(name) if len(word) > 1}
        found = Suspects(self._whole, self.gone, self.language)
        names = [name for name in found.names if key_of(name) not in settled]
        return names, [name for name in names if not found.is_ordinary(name)]

    @property
    def named(self) -> list[str]:
        """The actors that it still shows, and what the operator released."""
        shown = (a.name for a in self.materials.actors if a.id not in self.roles)
        whole = {actor.name for actor in self._whole.actors}
        return list(dict.fromkeys([*(n for n in shown if n in whole), *self._rules.released]))

    @property
    def withheld_names(self) -> list[str]:
        return [*(actor.name for actor, _ in self.hidden), *self.suspects]

    def _hidden(self) -> list[tuple[Actor, str]]:
        wanted = {name.casefold(): role for name, role in self._rules.roles.items()}
        released = {name.casefold() for name in self._rules.released}
        hidden, known, numbers = [], set(), count()
        for actor in sorted(self._whole.actors, key=lambda actor: (len(actor.id), actor.id)):
            names = [name.casefold() for name in (actor.name, *actor.variants)]
            known.update(names)
            role = next((wanted[name] for name in names if name in wanted), None)
            if self._rules.people and actor.type == "person":
                unnamed = wording("person", self.language, letter=letter(next(numbers)))
                role = role or (None if released.intersection(names) else unnamed)
            hidden += [(actor, role)] if role else []
        # A name that is no actor's, such as a place's, is withheld all the same.
        return hidden + [
            (Actor(id="", name=name, type="organization", variants=[name]), role)
            for name, role in self._rules.roles.items()
            if name.casefold() not in known
        ]

    # The check on what is written

    @cached_property
    def _passages(self) -> PhraseFinder:
        """Words and figures that only the withheld chunks have."""
        gone = [c for c in self._whole.chunks if c.id in self.gone and not c.making.operands]
        quotes = [e.quote for c in gone for e in c.evidence if len(e.quote.split()) >= TELLING]
        quotes += [self.censor.mask(quote) for quote in quotes]
        for chunk in gone if self._rules.money else ():
            spans = money.bare_sums(chunk.statement, self.language)
            quotes += [f for a, b in spans if _is_distinctive(f := chunk.statement[a:b])]
        kept = "\n".join(map(facts.words_of, self.materials.chunks))
        shared = {phrase for _, _, phrase in PhraseFinder(quotes).find(kept)}
        return PhraseFinder(quote for quote in quotes if quote not in shared)

    def leaks(self, text: str) -> list[str]:
        """What the text shows that it must not."""
        if not self._rules:
            return []
        return self._screen.find(text) + [text[a:b] for a, b, _ in self._passages.find(text)]

    def masked(self, text: str) -> str:
        """With all that `leaks` would find covered."""
        text = self._screen.mask(text, quoted=False)
        for start, end, _ in sorted(self._passages.find(text), reverse=True):
            text = f"{text[:start]}[…]{text[end:]}"
        return text

    # The materials

    @cached_property
    def materials(self) -> Materials:
        if not self._rules:
            return self._whole
        copy = Materials.model_validate(self._whole.model_dump())
        kept = {chunk.id: chunk for chunk in copy.chunks if chunk.id not in self.gone}
        for chunk in sorted(kept.values(), key=lambda chunk: chunk.level):
            kept[chunk.id] = self._redacted(self._loosened(chunk, kept))
        copy.chunks = list(kept.values())
        for conflict in copy.conflicts:
            conflict.reason = self.in_passing(conflict.reason)
        copy.relations = [r for r in copy.relations if r.source in kept and r.target in kept]
        copy.conflicts = [c for c in copy.conflicts if all(v.chunk in kept for v in c.values)]
        present = {name for chunk in copy.chunks for name in _cast(chunk)}
        copy.actors = [self._actor(actor) for actor in copy.actors if actor.id in present]
        for finding in copy.validation:
            finding.places = [place for place in finding.places if place not in self.gone]
        # Headers, signatures and titles hold what no rule can list, and the text needs none.
        copy.set_aside, identity = [], copy.identity
        identity.unapplied, identity.ambiguous_dates = [], {}
        copy.merges = []
        if self.gone or not self._may_be_the_subject(identity.subject, copy):
            identity.subject = Subject()
        for actor in copy.actors:
            actor.relatives = []
        sources = {s.file: self._source(s, n) for n, s in enumerate(identity.sources)}
        names = {file: source.file for file, source in sources.items()}
        for thing in (*copy.chunks, *copy.conflicts):
            names[thing.id] = salted(thing.id, self._salt)
        identity.copies = {names[file]: other for file, other in identity.copies.items()}
        identity.sources = list(sources.values())
        return Materials.model_validate(self._covered(copy.model_dump(), "", names, False))

    def _may_be_the_subject(self, subject: Subject, shown: Materials) -> bool:
        """Only under a name that the edition still gives, and not a piece of an address."""
        said = (self.censor.mask(chunk.statement) for chunk in shown.chunks if chunk.evidence)
        name = PhraseFinder([subject.name])
        return not self.censor.find(subject.name) and any(map(name.occur_in, said))

    def _loosened(self, chunk: Chunk, kept: dict[str, Chunk]) -> Chunk:
        """Without its ties to those that are gone."""
        if chunk.ties.follows in self.gone:
            chunk = chunk.revised(follows=None, joiner=None)
        if chunk.ties.after in self.gone:
            chunk = chunk.revised(after=None)
        if chunk.children:
            chunk = chunk.summing_up([kept[name] for name in chunk.children if name in kept])
        return chunk

    def _redacted(self, chunk: Chunk) -> Chunk:
        def is_safe(topic: str) -> bool:
            """Topics are in lower case, where a name may pass for an everyday word."""
            return topic in self._whole.actor or not any(map(self.censor.shows, topic.split()))

        chunk = self._with_whole_secrets(self._without_details(chunk))
        return _with_topics(self._recast(chunk), is_safe).revised(
            headings=list(map(self._without_sums, chunk.matter.headings)),
            overruled={name: self.in_passing(why) for name, why in chunk.caveats.overruled.items()},
        )

    def _without_details(self, chunk: Chunk) -> Chunk:
        """What was read out of an address or a number would give it away piecemeal."""
        said = facts.words_of(chunk)
        if not (self._rules.people and (found := [said[a:b] for a, b, _ in contacts.find(said)])):
            return chunk
        words = set(key_of(" ".join(found)))

        def is_safe(detail: str | None) -> bool:
            return words.isdisjoint(key_of(detail or ""))

        parts = list(chunk.phrasing.parts)
        for start, end, _ in sorted(contacts.find("".join(p.text for p in parts)), reverse=True):
            parts = _in_one_part(parts, start, end)
        return _with_topics(chunk, is_safe).revised(
            parts=parts,
            amounts=[amount for amount in chunk.phrasing.amounts if is_safe(amount.text)],
            place=chunk.place if is_safe(chunk.place) else None,
            actors=[name for name in chunk.actors if is_safe(self._whole.actor[name].name)],
        )

    def _with_whole_secrets(self, chunk: Chunk) -> Chunk:
        """Each part is covered on its own, so what is withheld must not lie across two."""
        parts = list(chunk.phrasing.parts)
        for start, end in reversed(self.censor.spans("".join(part.text for part in parts))):
            touched = parts[_touched(parts, start, end)]
            if not any(part.kind == "actor" and part.actor in self.roles for part in touched):
                parts = _in_the_first_part(parts, start, end)
        return chunk.revised(parts=parts)

    def _recast(self, chunk: Chunk) -> Chunk:
        """Outside quotations a role is the narrator's own word, and is fitted to the sentence."""
        parts: list[Part] = []
        for part in chunk.phrasing.parts:
            before, text = parts[-1] if parts else None, part.text
            if part.kind != "source":
                text = self.censor.mask(text, quoted=False)
            elif before and before.actor in self.roles:
                text = without_legal_form(text, self.language)
            elif text[:1].islower() and self._opens_with_a_name(chunk, capital(text)):
                text = capital(text)
                chunk = chunk.revised(
                    statement=chunk.statement.replace(part.text, text, 1),
                    note=chunk.phrasing.note.replace(part.text, text, 1),
                )
            role = self.roles.get(part.actor or "") if part.kind == "actor" else None
            part = replace(part, text=role or text)
            if role and before and before.kind == "source":
                lead, part = fitted(before.text, part, self.language)
                parts[-1] = replace(before, text=lead)
            parts.append(part)
        return chunk.revised(parts=parts)

    def _opens_with_a_name(self, chunk: Chunk, words: str) -> bool:
        """A first word loses its capital in the parts, unless it was known for a name."""
        first = words.split()[0]
        is_verbatim = any(words.strip() in evidence.quote for evidence in chunk.evidence)
        return is_verbatim and bool(self.censor.find(first))

    def _without_sums(self, text: str) -> str:
        for start, end in reversed(
            money.bare_sums(text, self.language) if self._rules.money else []
        ):
            text = f"{text[:start]}[{wording('sum', self.language)}]{text[end:]}"
        return text

    def in_passing(self, reason: str) -> str:
        """The operator's reasons are no passages, and so cannot be left out."""
        return self._without_sums(self.censor.mask(self.censor.mask_casual(reason)))

    def _actor(self, actor: Actor) -> Actor:
        if not (role := self.roles.get(actor.id)):
            return actor
        return Actor(
            id=actor.id, name=role, type=actor.type, variants=[role], short=role, renamed=True
        )

    def _source(self, source: Source, number: int) -> Source:
        changes = {"title": "", "author": self.censor.mask(source.author, quoted=False)}
        if self._rules.people or self.censor.find(source.file):
            changes["file"] = f"source-{letter(number)}{PurePath(source.file).suffix}"
        label = self.censor.mask(source.label, quoted=False)
        if label != source.label or any(map(self.censor.shows, source.label.split())):
            is_role = label in {*self.roles.values(), *self._rules.roles.values()}
            unnamed = wording("source", self.language, letter=letter(number))
            changes["label"] = label if is_role else unnamed
        return source.model_copy(update=changes)

    def _covered(self, value: Any, field: str, names: dict[str, str], casual: bool) -> Any:
        """Every string in the materials, so that a field added later is covered too."""
        if isinstance(value, dict):
            casual = casual or value.get("form") == "message"
            return {k: self._covered(v, k, names, casual) for k, v in value.items()}
        if isinstance(value, list | tuple):
            return [self._covered(item, field, names, casual) for item in value]
        if not isinstance(value, str) or field in CODES:
            return value
        if value in names:
            return names[value]
        value = self.censor.mask_casual(value) if casual else value
        return self.censor.mask(value, quoted=field in _VERBATIM)


def _with_topics(chunk: Chunk, is_safe: Callable[[str], bool]) -> Chunk:
    subject = chunk.matter.subject if is_safe(chunk.matter.subject) else ""
    return chunk.revised(subject=subject, topics=list(filter(is_safe, chunk.matter.topics)))


def _touched(parts: list[Part], start: int, end: int) -> slice:
    ends = list(accumulate(len(part.text) for part in parts))
    return slice(bisect_right(ends, start), bisect_left(ends, end) + 1)


def _in_one_part(parts: list[Part], start: int, end: int) -> list[Part]:
    """So that the words between these offsets can be found, and covered, together."""
    touched = _touched(parts, start, end)
    if len(parts[touched]) < 2:
        return parts
    text = "".join(part.was or part.text for part in parts[touched])
    return [*parts[: touched.start], Part(kind="source", text=text), *parts[touched.stop :]]


def _in_the_first_part(parts: list[Part], start: int, end: int) -> list[Part]:
    """It takes over the rest of the words between these offsets, and no others."""
    touched = _touched(parts, start, end)
    if len(parts[touched]) < 2:
        return parts
    first, last = parts[touched.start], parts[touched.stop - 1]
    words = "".join(part.text for part in parts[touched])
    cut = end - sum(len(part.text) for part in parts[: touched.start])
    rest = [replace(last, text=words[cut:])] if words[cut:] else []
    whole = replace(first, text=words[:cut])
    return [*parts[: touched.start], whole, *rest, *parts[touched.stop :]]


def _is_distinctive(figure: str) -> bool:
    """Unlike "40" or "1850", it would not turn up by chance."""
    return not figure.isalnum() and not figure.replace(".", "").isdigit()


def _cast(chunk: Chunk) -> list[str | None]:
    return [*chunk.actors, chunk.phrasing.voice, *(part.actor for part in chunk.phrasing.parts)]
