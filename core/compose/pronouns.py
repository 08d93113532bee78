"""Say "he" or "her" for a name only where no one else could be meant."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..language.lexicon import Language
from ..language.names import table
from ..language.phrasebook import phrase
from ..sources.chunk import Chunk, Part
from ..sources.materials import Actor, Materials


def opening(chunk: Chunk) -> Part | None:
    """The statement's first words, its date aside."""
    return next((p for p in chunk.phrasing.parts if p.kind != "date" and p.text.strip(" ,")), None)


def before(part: Part, chunk: Chunk) -> list[Part]:
    return list(takewhile(lambda other: other is not part, chunk.phrasing.parts))


def is_a_name(part: Part, actor: Actor) -> bool:
    """It stands for the actor, and not for something of theirs."""
    return part.actor == actor.id and (part.kind == "actor" or part.text == actor.name)


def _describes(part: Part, actor: Actor) -> bool:
    """A name with its title, or the actor's own epithet."""
    return part.kind == "actor" or (part.kind == "slot" and part.actor == actor.id)


class Pronouns:
    def __init__(self, materials: Materials, language: Language) -> None:
        self.materials, self.language = materials, language

    def forms(self, actor: Actor) -> list[str]:
        """Subject and possessive. Empty if the gender is unknown or the language needs none."""
        return self.language.data("phrases")["pronouns"].get(actor.attributes.get("gender"), [])

    def after_citing(self, actor: Actor, part: Part, chunk: Chunk) -> str | None:
        """For a witness's own "I" or "my", in a sentence that has just named them."""
        return self._form(actor, part, chunk) if self._is_supplied(part) else None

    def after(self, last: Chunk, actor: Actor, part: Part, chunk: Chunk) -> str | None:
        """For the one actor of two sentences running, if we supplied the name or it led both."""
        if actor.id not in last.actors or self.has_a_rival(actor, last.phrasing.parts):
            return None
        leads, opens, supplied = opening(last), part is opening(chunk), self._is_supplied(part)
        led = leads is not None and is_a_name(leads, actor)
        if not is_a_name(part, actor):
            return self._form(actor, part, chunk)
        if self.language.drops_subjects:
            return "" if led and opens and supplied else None
        rest = "".join(p.text for p in chunk.phrasing.parts[len(before(part, chunk)) + 1 :])
        led_both = led and opens and re.match(r" (?!and |or )[a-z]", rest)
        alone = not self.has_a_rival(actor, chunk.phrasing.parts)
        subject = opens or part.was == "I"
        usable = led_both or (supplied and subject and (led or alone))
        return self._form(actor, part, chunk) if usable else None

    def is_all_about(self, chunk: Chunk, actor: Actor) -> bool:
        leads = opening(chunk)
        return bool(leads and is_a_name(leads, actor)) and not self.has_a_rival(
            actor, chunk.phrasing.parts
        )

    def _is_supplied(self, part: Part) -> bool:
        own = self.language.words("first_person")
        return part.kind == "pronoun" or not part.was or part.was.lower() in own

    def _form(self, actor: Actor, part: Part, chunk: Chunk) -> str | None:
        forms = self.forms(actor)
        if not forms or self.has_a_rival(actor, before(part, chunk)):
            return None
        if is_a_name(part, actor):
            return forms[0] if part is opening(chunk) or part.was == "I" else None
        return part.text.replace(phrase("possessive", self.language, name=actor.name), forms[1])

    def has_a_rival(self, actor: Actor, parts: Sequence[Part]) -> bool:
        """Someone else in these words, named or not, could be the same "he" or "she"."""
        language, known = self.language, self.materials.actor
        other = {"m": "f", "f": "m"}.get(actor.attributes.get("gender", ""))
        named = (known[p.actor] for p in parts if p.actor in known and p.actor != actor.id)
        genders = [a.attributes.get("gender") for a in named if a.type == "person"]
        words = re.findall(r"\w+", " ".join(p.text for p in parts if not _describes(p, actor)))
        genders += [
            table(language, "titles").get(word, "")
            for article, word in zip(["", *words], words, strict=False)
            # "Trained as a nurse" brings in no one new.
            if word in language.words("person_nouns") and article not in language.words("one")
        ]
        return any(gender != other or not other for gender in genders)
