""" "She left school at 13" has its place once her birth is known. It is placed, not dated."""

from ...language.analysis import ParsedSentence
from ...language.concepts import concepts, of_tokens
from ...language.moment import Moment
from ...language.quantities import Quantity, units
from ..passage import Passage
from ..revisable import Revisable

OLDEST = 110


def place_by_age(passages: list[Revisable]) -> None:
    births = {
        p.about[0].id: p.chunk.moment.year for p in passages if p.chunk.moment and _is_born(p)
    }
    for passage in (p for p in passages if not p.chunk.is_dated):
        person = passage.subject or next(iter(passage.about), None)
        if person and person.id in births and (age := _age_in(passage)):
            year = Moment(births[person.id] + age)
            if not (passage.chunk.moment and abs(passage.chunk.moment.year - year.year) <= 1):
                passage.revise(time=str(year), time_basis="inherited")


def _is_born(passage: Passage) -> bool:
    sentence = passage.sentence
    told = concepts(sentence.language).birth & set(of_tokens(sentence).values())
    return bool(told and passage.about) and passage.chunk.dating.time_basis != "inherited"


def _age_in(passage: Passage) -> int | None:
    ages = (q.value for q in passage.sentence.quantities if is_an_age(q, passage.sentence))
    return int(next(ages, 0)) or None


def is_an_age(quantity: Quantity, sentence: ParsedSentence) -> bool:
    kind = units(sentence.language)[quantity.unit][1] if quantity.unit else ""
    is_bare = kind == "duration" if kind else quantity.noun is None
    cued = any(cue.start() <= quantity.start <= cue.end() + 1 for cue in sentence.cues("age"))
    return cued and is_bare and 0 < quantity.value < OLDEST
