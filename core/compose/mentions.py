"""Call a person by a short name once the reader has met them, and "she" while she is the subject.

A brief names each in full once, so that it does not depend on its place in the text.
"""

import re

from ..language.lexicon import Language
from ..language.names import table
from ..language.phrasebook import capital, phrase
from ..language.prose import QUOTATION
from ..plan.model import Plan
from ..sources.materials import Actor
from ..text import Sentence
from ..verify.notes import Notes

_DATE = r"(?:\w+ (?:\w+ ){0,3}\d{4},? )?"
_NO_MORE = r"(?![\w-]| [A-Z]|, an? )"  # before ", a carter", a name is being introduced


class Mentions:
    def __init__(self, plan: Plan, notes: Notes, met_once: bool) -> None:
        """Unless `met_once`, each unit is read by itself, as an encyclopaedia's entry is."""
        self._notes, self._language = notes, notes.language
        self._place = {unit.id: at for at, unit in enumerate(plan.in_order)}
        self._met_in: dict[str, int] = {}  # by actor, the place of the first unit to name them
        for unit in plan.in_order if met_once else ():
            for name in unit.chunks:
                note, chunk = notes[name], notes.materials.chunk[name]
                said = f"{note.text} {notes.witness(chunk) if note.doubt and note.voices else ''}"
                for actor in (a for a in self._people([name]) if a.name_at(chunk.moment) in said):
                    self._met_in.setdefault(actor.id, self._place[unit.id])

    def met_before(self, unit: str, chunks: list[str]) -> set[str]:
        here = self._place[unit]
        return {a.id for a in self._people(chunks) if self._met_in.get(a.id, here) < here}

    def shorten(self, sentence: Sentence, met: set[str]) -> str:
        """Adds to `met` those whom it names."""
        return shortened(sentence.text, self._people(sentence.chunks), met, self._language)

    def with_pronoun(self, sentence: Sentence, before: Sentence) -> str | None:
        """For the one person who opens both sentences. The guard has the last word on it."""
        people = self._people(before.chunks)
        for actor in self._people(sentence.chunks):
            gender = actor.attributes.get("gender")
            rivals = [
                other
                for other in people
                if other is not actor and other.short in before.text
                if self._language.drops_subjects or other.attributes.get("gender") in (None, gender)
            ]
            goes_on = self._opens(actor, before.text) or self._is_meant(actor, before)
            if not rivals and goes_on:
                return self._replaced(actor, sentence.text) or self._owning(actor, sentence)
        return None

    def _owning(self, actor: Actor, sentence: Sentence) -> str | None:
        """ "His father" for "Josiah's father", in a sentence that names nobody else."""
        forms = self._language.data("phrases")["pronouns"].get(actor.attributes.get("gender"))
        owner = phrase("possessive", self._language, name=actor.short)
        text, found = re.subn(rf"(?<![\w-]){re.escape(owner)}(?= [a-z])", "\0", sentence.text)
        alone = not any(other.short in text for other in self._people(sentence.chunks))
        whole = not re.search(r"[A-Z][\w.]+ \0", text)  # as in "Aunt Ann's" it is not
        return (
            capital(text.replace("\0", forms[1])) if forms and found and alone and whole else None
        )

    def _is_meant(self, actor: Actor, sentence: Sentence) -> bool:
        """By the pronoun that opens a sentence about them."""
        forms = self._language.data("phrases")["pronouns"].get(actor.attributes.get("gender"))
        opens = forms and re.match(rf"{_DATE}{forms[0]} ", sentence.text, re.IGNORECASE)
        return bool(opens) and actor in self._people(sentence.chunks)

    def _opens(self, actor: Actor, text: str) -> re.Match[str] | None:
        """It is the subject: nothing but a date comes before it, and a verb after."""
        names = "|".join(map(re.escape, (actor.name, actor.short)))
        return re.match(rf"({_DATE})(?:{names}) (?!and |e |or |o )(?=[a-zè])", text)

    def _replaced(self, actor: Actor, text: str) -> str | None:
        forms = self._language.data("phrases")["pronouns"].get(actor.attributes.get("gender"))
        match = self._opens(actor, text)
        if not match or not (forms or self._language.drops_subjects):
            return None
        return capital(f"{match[1]}{forms[0] + ' ' if forms else ''}{text[match.end() :]}")

    def _people(self, chunks: list[str]) -> list[Actor]:
        return people_in(chunks, self._notes)


def people_in(chunks: list[str], notes: Notes) -> list[Actor]:
    materials = notes.materials
    told = [materials.chunk[name] for name in chunks if name in materials.chunk]
    names = dict.fromkeys(name for c in told for name in (*c.actors, c.phrasing.voice) if name)
    return [actor for name in names if (actor := materials.actor[name]).type == "person"]


def shortened(text: str, people: list[Actor], met: set[str], language: Language) -> str:
    """Those not yet `met` are named in full once, and are added to it."""
    for actor in () if QUOTATION.search(text) else (actor for actor in people if actor.short):
        born = actor.attributes.get("birth name", actor.name)
        # A sentence with both of her names is about them.
        name = born if born in text and actor.name not in text else actor.name
        pieces = re.split(rf"(?<![\w.-])(?<![Bb]orn ){re.escape(name)}{_NO_MORE}", text)
        text = pieces[0]
        for piece in pieces[1:]:
            last = "".join(text.split()[-1:]).lower()
            if actor.id in met and _is_a_courtesy(last, text, actor, language):
                text, last = text[: -len(last) - 1], ""
            known = actor.id in met and last.rstrip(".") not in table(language, "titles")
            known &= last not in language.words("before_a_vowel")  # "ad Attilio", not "ad Rossi"
            fits = name == actor.name or actor.short in name  # not a husband's surname
            text += (actor.short if known and fits else name) + piece
            met.add(actor.id)
        if re.search(rf"\b{re.escape(actor.short)}\b", text):
            met.add(actor.id)  # as in "her brother Silas"
    return text


def _is_a_courtesy(word: str, before: str, actor: Actor, language: Language) -> bool:
    """As "Mr." is, where it opens a sentence. "Mrs." before a man's name is his wife."""
    is_a_title = table(language, "titles").get(word[:-1]) == actor.attributes.get("gender", "")
    return word.endswith(".") and is_a_title and len(before.split()) == 1
