"""Put one unit together from its three kinds of wording, and check it as it will be read."""

from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from ..plan.model import Unit
from ..sources.privacy.rules import wording
from ..text import Sentence, as_sentences
from .authored import as_chunk, restore
from .contrasts import set_against
from .known_dates import without_known_date
from .quotations import with_proper_marks
from .revisions import OwnText, Rewrite

if TYPE_CHECKING:
    from .manuscript import Manuscript


@dataclass
class _Stretch:
    """Some chunks, told by the model, by the author, or with neither in the plain wording."""

    chunks: list[str]
    key: str = ""
    rewrite: Rewrite | None = None
    own: OwnText | None = None


class Assembly:
    def __init__(self, manuscript: "Manuscript", unit: Unit) -> None:
        self.manuscript, self.unit, self.fidelity = manuscript, unit, manuscript.fidelity
        self.drafted, self.revisions = manuscript.drafted[unit.id], manuscript.revisions
        self.names, self.offers = manuscript.to_tell(unit), manuscript.offers(unit.id)
        self.own = self.revisions.own.get(unit.id)
        self.unfit: set[str] = set()  # rewrites that no longer read right where they stand

    def sentences(self) -> list[Sentence]:
        while (sentences := self._attempt()) is None:
            continue
        for key, offer in reversed(self.offers.items()):
            if offer.is_suggestion:
                for sentence in (
                    s for s in sentences if not set(s.chunks).isdisjoint(offer.chunks)
                ):
                    if sentence.origin == "plain" or (
                        offer.condenses and sentence.origin == "model"
                    ):
                        sentence.rewrite = key
        for sentence in (s for s in sentences if s.verdict == "doubtful" and s.chunks):
            sentence.accepted |= sentence.text in self.revisions.accepted
        return sentences

    def _attempt(self) -> list[Sentence] | None:
        """None if a rewrite had to give way to the plain wording."""
        stretches = self._stretches()
        whole = set(self.names).issuperset(self.unit.chunks)
        if whole and not any(stretch.rewrite or stretch.own for stretch in stretches):
            return self.fidelity.checked([s.model_copy() for s in self.drafted], self.names)
        sentences: list[Sentence] = []
        mine: list[Sentence] = []
        for stretch in stretches:
            if told := self._told(stretch, sentences[-1].chunks[-1:] if sentences else []):
                told[0].opens = self._opens(stretch, sentences)
            sentences += told
            mine += told if stretch.own else []
        sentences += [] if self.own else self._ending()
        names = self.names + (self.own.chunks if self.own else [])
        before = self.manuscript.lead_in(self.unit.id) if mine else []
        row_time, pointed = self.manuscript.row_time(self.unit), self.revisions.rests_on
        judged = {key for key, offer in self.offers.items() if offer.judged}
        self.fidelity.checked(sentences, names, row_time, before, pointed, judged)
        for sentence in (s for s in sentences if s.origin == "model" and s.rewrite):
            if not self._stands(sentence):
                self.unfit.add(sentence.rewrite or "")
                return None
        self._own_word(sentences)
        self._call_by_name(sentences)
        self._in_form(sentences)
        if self.own:
            restore(mine, self.own, self.drafted[0].cells)
        return sentences

    def _stretches(self) -> list[_Stretch]:
        """In the plan's order, but for the answers to one brief, which keep the model's."""
        place = {name: float(at) for at, name in enumerate(self.names)}
        starts: dict[str, float] = {}
        for offer in self.offers.values():
            first = min(place[name] for name in offer.chunks)
            starts[offer.brief] = min(first, starts.get(offer.brief, first))
        for number, (_, offer) in enumerate(self._in_telling_order()):
            for at, name in enumerate(offer.chunks):
                place[name] = starts[offer.brief] + (number + at / 100) / 1000
        teller: dict[str, str] = {}
        for key, offer in self.offers.items():
            if offer.in_use and key not in self.unfit and teller.keys().isdisjoint(offer.chunks):
                teller |= dict.fromkeys(offer.chunks, key)
        stretches, seen = [], set()
        for key, names in groupby(sorted(place, key=place.__getitem__), teller.get):
            if key is None:
                stretches.append(_Stretch(list(names)))
            elif key not in seen:
                seen.add(key)
                stretches.append(_Stretch(self.offers[key].chunks, key, self.offers[key]))
        return self._with_own(stretches) if self.own else stretches

    def _in_telling_order(self) -> list[tuple[str, Rewrite]]:
        briefs = self.manuscript.briefs(self.unit.id) if self.offers else []
        return [answer for brief in briefs for answer in self.manuscript.answers(brief).items()]

    def _with_own(self, stretches: list[_Stretch]) -> list[_Stretch]:
        """It stands where the first of its chunks does."""
        assert self.own
        order = {name: at for at, name in enumerate(self.unit.chunks)}
        first = min((order[name] for name in self.own.chunks if name in order), default=len(order))
        before = sum(min(order[name] for name in s.chunks) < first for s in stretches)
        return [*stretches[:before], _Stretch(self.own.chunks, own=self.own), *stretches[before:]]

    def _told(self, stretch: _Stretch, after: list[str]) -> list[Sentence]:
        manuscript, unit = self.manuscript, self.unit.id
        if stretch.own:
            return manuscript.split(unit, stretch.own.text)
        if stretch.rewrite is None:
            return manuscript.plain_part(unit, stretch.chunks, next(iter(after), None))
        told = as_sentences(stretch.rewrite.text, unit, manuscript.language, [])
        for sentence in told:
            sentence.origin, sentence.rewrite, sentence.opens = "model", stretch.key, False
            sentence.chunks = stretch.chunks
        # A version that is told in another unit, or not at all, is still set beside this one.
        compared = (
            s for s in self.drafted if s.chunks[0] in stretch.chunks and not (s.aid or s.formula)
        )
        beside = (s for s in compared if not set(s.chunks) <= {*self.unit.chunks, *self.unit.cites})
        return told + [sentence.model_copy(update={"opens": False}) for sentence in beside]

    def _opens(self, stretch: _Stretch, before: list[Sentence]) -> bool:
        if not before:
            return self.drafted[0].opens or bool(stretch.own and not self._is_at_home())
        if stretch.own or before[-1].origin == "operator":
            return True
        leans = self.manuscript.materials.chunk[stretch.chunks[0]].ties.depends_on
        breaks = any(s.opens and s.chunks[0] == stretch.chunks[0] for s in self.drafted[1:])
        filled = sum(len(s.text.split()) for s in before[max(0, _last_opening(before)) :])
        full = self.manuscript.style.settings.paragraph_words
        return not leans and ((breaks and filled > full / 2) or filled > 1.3 * full)

    def _is_at_home(self) -> bool:
        return bool(self.own and not set(self.own.chunks).isdisjoint(self.unit.chunks))

    def _ending(self) -> list[Sentence]:
        """A closing formula and the aids to the reader, which belong to no chunk of their own."""
        slots = {name for name in self.names if self.manuscript.materials.chunk[name].making.slot}
        ending = (s for s in self.drafted if s.formula or (s.aid and s.chunks[0] not in slots))
        return [sentence.model_copy() for sentence in ending]

    def _stands(self, sentence: Sentence) -> bool:
        """The guard's doubts give way to the operator's word."""
        rewrite = self.offers.get(sentence.rewrite or "")
        if rewrite is None:
            return True
        cut_short = rewrite.condenses and rewrite.decision == "accepted"
        if sentence.verdict == "verified" and not cut_short:
            return True
        if rewrite.decision == "accepted":
            sentence.verdict, sentence.accepted = "doubtful", True
            sentence.chunks = list(dict.fromkeys([*sentence.chunks, *rewrite.chunks]))
        return sentence.verdict == "verified" or sentence.accepted

    def _own_word(self, sentences: list[Sentence]) -> None:
        """A statement rests on the author, and so does all in a place that was left for them."""
        chunk, language = self.manuscript.materials.chunk, self.manuscript.language
        blank = [name for name in self.unit.chunks if chunk[name].making.gap_reason == "for_author"]
        for sentence in (s for s in sentences if s.origin == "operator"):
            citation = self.revisions.statements.get(sentence.text)
            if citation is not None:
                near = list(dict.fromkeys([*self.unit.chunks, *sentence.chunks]))
                held = self.fidelity.held_whole(sentence.text, near)
                sentence.chunks = [as_chunk(sentence.text, citation).id, *held]
                sentence.verdict, sentence.reasons, sentence.stated = "verified", [], True
                sentence.footnote = citation and wording("cited", language, citation=citation)
            elif blank == self.unit.chunks:
                sentence.chunks, sentence.accepted = blank, True
                sentence.verdict, sentence.reasons = "verified", ["the author's own words"]

    def _call_by_name(self, sentences: list[Sentence]) -> None:
        mentions, names = self.manuscript.mentions, self.names
        met, unchanged = mentions.met_before(self.unit.id, names), [s.text for s in sentences]
        heading = self.manuscript.heading_date(self.unit.id)
        for at, sentence in enumerate(sentences):
            short = mentions.shorten(sentence, met)
            if sentence.origin == "plain" and not (sentence.quoted or sentence.aid):
                sentence.text = short  # it was worded without knowing what the model has said
            if not sentence.rewrite or sentence.accepted or sentence.origin != "model":
                continue
            earlier = [told.text for told in sentences[:at]]
            short = with_proper_marks(short, self.manuscript.language)
            sentence.text = without_known_date(short, earlier, heading, self.manuscript.language)
            if at and not sentence.opens and self.unit.form == "prose":
                before = sentences[at - 1].model_copy(update={"text": unchanged[at - 1]})
                pronoun = mentions.with_pronoun(sentence, before)
                if pronoun and self.fidelity.follows(pronoun, earlier, names):
                    sentence.text = pronoun
                opposed = set_against(sentence, before, self.manuscript.notes)
                if opposed and self.fidelity.follows(opposed, earlier, names):
                    sentence.text = opposed

    def _in_form(self, sentences: list[Sentence]) -> None:
        first = self.drafted[0]
        for sentence in (s for s in sentences if first.form != "prose" and not s.aid):
            sentence.form, sentence.cells = first.form, first.cells
            sentence.opens = sentence is sentences[0]


def _last_opening(sentences: list[Sentence]) -> int:
    return max((at for at, sentence in enumerate(sentences) if sentence.opens), default=0)
