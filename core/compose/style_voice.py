"""Keep up a style's voice through a paragraph, whoever wrote each sentence but the author.

A model lets a voice slip within a few sentences. The guard has the last word on every change.
"""

import re
from collections.abc import Sequence

from ..cartridge.settings import StyleSettings
from ..language.analysis import analyse
from ..language.phrasebook import capital
from ..language.prose import QUOTATION
from ..language.segment import count_words
from ..sources.statements.parts import lower_first
from ..text import Sentence
from ..verify.fidelity import Fidelity
from .diction import recalled
from .manner import Manner
from .shapes import date_moved, in_simple_past, subordinated

_MARKED = {"opening", "onward", "the", "year", "full_date"}
_RECASTING = {"diction", "run_on", "dates", "date_place", "subordinate", "simple_past"}
# In a first clause, these would seem to cover one that is run on after it.
_REACHING = ("hedge", "hearsay", "attribution", "condition", "unknown")


class StyleVoice:
    def __init__(self, settings: StyleSettings, fidelity: Fidelity) -> None:
        self._settings, self._fidelity, self._language = settings, fidelity, fidelity.notes.language

    def of(self, sentences: list[Sentence], then: Sequence[Sentence] = ()) -> list[Sentence]:
        """`sentences` are those of one unit, already checked. `then` is the next one's draft."""
        settings = self._settings
        recasts = settings.model_dump(include=_RECASTING, exclude_defaults=True)
        if not (sentences and (recasts or _MARKED & settings.formulae.keys())):
            return sentences
        manner = Manner(settings, self._language, sentences[0].unit, sentences[0].opens)
        manner.has_flourished = not (sentences[0].opens or sentences[1:])  # a line among others
        told: list[Sentence] = []
        for at, sentence in enumerate(sentences, 1):
            manner.notice(sentence.text)
            if self._is_ours(sentence):
                modest = manner.fully_redated(sentence.text)  # should the rest be refused
                worded = self._worded(sentence, told, manner)
                if whole := self._joined(sentence, worded, told, manner):
                    told[-1] = whole
                    continue
                opened = self._opened(sentence, worded, told, manner)
                heads = [opened, *(s.text for s in [*sentences[at:], *then][:1])]
                if heads[1:] and all(map(self._adds, heads)):
                    opened = worded
                sentence = self._first_true(sentence, [opened, worded, modest], told) or sentence
            told.append(sentence)
        return told

    def _is_ours(self, sentence: Sentence) -> bool:
        kept = sentence.quoted or sentence.fixed or sentence.aid or sentence.accepted
        kept = kept or sentence.reasons or QUOTATION.search(sentence.text)
        return sentence.origin != "operator" and sentence.form == "prose" and not kept

    def _adds(self, text: str) -> bool:
        return text.split()[0].lower() in self._language.words("additive")

    def _first_true(self, old: Sentence, texts: list[str], told: list[Sentence]) -> Sentence | None:
        before = [sentence.text for sentence in told]
        names = list(dict.fromkeys(name for s in (*told[-2:], old) for name in s.chunks))
        names = [name for name in names if name in self._fidelity.materials.chunk]
        for text in dict.fromkeys(texts):
            plain = old.text if old.origin == "plain" else ""
            if text == old.text or self._fidelity.follows(text, before, names, plain):
                return old.model_copy(update={"text": text})
        return None

    def _worded(self, sentence: Sentence, told: list[Sentence], manner: Manner) -> str:
        settings, text = self._settings, sentence.text
        text = in_simple_past(text, self._language) if settings.simple_past else text
        text = manner.worded(manner.redated(date_moved(text, settings.date_place, self._language)))
        before = " ".join(earlier.text for earlier in told)
        return recalled(text, before, manner.formulae.frames["the"][0], self._language)

    def _opened(self, sentence: Sentence, text: str, told: list[Sentence], manner: Manner) -> str:
        """One flourish at most, and no "and" twice running."""
        parsed, links = analyse(text, self._language), self._language.words("pointers")
        added = any(map(self._adds, (text, *(s.text for s in told[-1:]))))
        if text.split()[0].lower().rstrip(",") in links or added:
            return text
        chunks = [self._fidelity.materials.chunk[name] for name in sentence.chunks[:1]]
        happened = any(c.type == "event" and not c.caveats.doubt for c in chunks)
        dated = any(date.lead == 0 for date in parsed.dates)
        flourish = happened and not (dated or manner.has_flourished)
        # The plain wording has its own, but for those that running on has swallowed.
        if not (flourish or (told and (sentence.origin == "model" or self._settings.run_on))):
            return text
        opened = manner.opened(clause := lower_first(parsed), flourish)
        return text if opened == clause else capital(opened)

    def _joined(
        self, second: Sentence, text: str, told: list[Sentence], manner: Manner
    ) -> Sentence | None:
        """One sentence of it and the last, in a way that leaves each its own date."""
        joins = self._settings.run_on or self._settings.subordinate
        if not (joins and told and self._is_ours(first := told[-1])):
            return None
        offered = first.origin == "plain" and (first.rewrite or second.rewrite)
        apart = second.opens or first.origin != second.origin or first.text[-1] != "."
        fits = count_words(f"{first.text} {text}") <= self._settings.join_up_to
        fits &= (first.text + text).count(";") + 2 <= self._settings.join_clauses
        reaching = any(self._language.cue(cue).search(first.text) for cue in _REACHING)
        voices = (v for name in first.chunks for v in self._fidelity.notes[name].voices)
        reaching |= any(voice.lower() in first.text.lower() for voice in voices)
        disputes = self._fidelity.materials.disputes
        rivals = (v.chunk for n in first.chunks for c in disputes.get(n, ()) for v in c.values)
        opposed = not set(second.chunks).isdisjoint(set(rivals) - set(first.chunks))
        if offered or apart or (reaching and not opposed) or not fits:
            return None
        clause = lower_first(analyse(text, self._language))
        if opposed:  # it takes "but" for its "and"
            clause = re.sub(rf"^{self._language.data('phrases')['fixed']['and']} ", "", clause)
        linked = re.split(r"\W", clause)[0] in self._language.words("coordinators")
        frames = [f for f in manner.formulae.frames["contrast" if opposed else "join"] if ";" in f]
        frame = "{first}; {second}" if linked or not frames else frames[0]
        chunks = [*dict.fromkeys(first.chunks + second.chunks)]
        both = first.model_copy(update={"chunks": chunks, "text": f"{first.text} {second.text}"})
        texts = [
            subordinated(first.text, text, self._language) if self._settings.subordinate else "",
            frame.format(first=first.text[:-1], second=clause) if self._settings.run_on else "",
        ]
        return self._first_true(both, list(filter(None, texts)), told[:-1])
