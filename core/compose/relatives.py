"""In a life, each relative is introduced once, by their relation to its subject."""

import re

from ..language.analysis import analyse
from ..language.concepts import concepts, of_tokens
from ..language.prose import QUOTATION
from ..sources.people.introductions import introduced, is_kin_word, relations
from ..text import Sentence, Text
from ..verify.notes import Notes


class Relatives:
    def __init__(self, plain: Text, notes: Notes) -> None:
        self._materials, self._language = notes.materials, notes.language
        self._relations = relations(self._materials, self._language)
        self._met_in: dict[str, str] = {}  # by actor, the unit that first tells of them
        for sentence in plain.sentences:
            for actor in self._relations:
                if self._mention(actor, sentence):
                    self._met_in.setdefault(actor, sentence.unit)

    def introduce(self, unit: str, sentences: list[Sentence]) -> None:
        """In place. The author's words stay, and so do those that already say who it is."""
        for actor in (actor for actor, first in self._met_in.items() if first == unit):
            mentions = ((s, found) for s in sentences if (found := self._mention(actor, s)))
            sentence, found = next(mentions, (None, None))
            if not (sentence and found) or sentence.origin == "operator" or sentence.accepted:
                continue
            before, after = sentence.text[: found.start()], sentence.text[found.end() :]
            if not self._is_explained(sentence.text, before, after):
                words = introduced(
                    found[0], self._relations[actor], self._materials, self._language
                )
                ends_clause = after[:1] in ",.;:"
                sentence.text = before + (words.rstrip(",") if ends_clause else words) + after

    def _mention(self, name: str, sentence: Sentence) -> re.Match[str] | None:
        """Outside quotations, and of this person rather than a namesake."""
        actor, chunk = self._materials.actor[name], self._materials.chunk
        if sentence.quoted or not any(
            name in chunk[c].actors for c in sentence.chunks if c in chunk
        ):
            return None
        names = "|".join(map(re.escape, filter(None, (actor.name, actor.short))))
        text = QUOTATION.sub(lambda quoted: " " * len(quoted[0]), sentence.text)
        found = re.search(rf"(?<![\w-])(?:{names})(?![\w'’-]| [A-Z])", text)
        subject = self._materials.protagonist
        if not (found and subject):
            return found
        # Not "Ann met Ann's husband", nor "she met Ann's husband".
        opening, forms = text[: found.start()], self._language.data("phrases")["pronouns"]
        own = {subject.short, *forms.get(subject.attributes.get("gender"), [])[:1]}
        is_named = any(re.search(rf"\b{re.escape(word)}\b", opening, re.I) for word in own)
        return None if is_named else found

    def _is_explained(self, text: str, before: str, after: str) -> bool:
        near = re.findall(r"\w+", before)[-3:] + re.findall(r"\w+", after)[:3]
        titled = re.search(r"[a-z,] [A-Z]\w*\.? $|^[A-Z]\w{1,3}\.? $", before)
        told = set(of_tokens(analyse(text, self._language)).values())
        lexicon, subject = concepts(self._language), self._materials.protagonist
        tied = subject and subject.short in text and told & (lexicon.marriage | lexicon.birth)
        return bool(titled or tied) or any(is_kin_word(word, self._language) for word in near)
