"""Whom a pronoun or an unspoken subject means. Where it could be another, a model is asked."""

from typing import NamedTuple

from ...language.syntax import Token
from ..advice import Query, key
from ..materials import Actor
from ..passage import Passage
from .pointers import question_before, within_reach
from .salience import Salience

RECENT = 2  # passages that a question always shows before its own
MOST_PEOPLE, MOST_NOUNS = 3, 2  # that it offers
AFTER = 3  # words, by which a question points at its pronoun


class _Naming(NamedTuple):
    actor: Actor
    name: str
    where: Passage | None


class Referents:
    """A likely answer keeps a name out. To put one in, it must be sure, and the likeliest too."""

    def __init__(self, salience: Salience, answers: dict[str, tuple[str, bool]]) -> None:
        self.salience, self._answers = salience, answers
        self.queries: list[Query] = []

    def meant(
        self, passage: Passage, word: Token, sex: str, others: list[Actor], is_a_deed: bool = False
    ) -> Actor | None:
        """None if nobody stands out, or if the model takes it for another."""
        likeliest, stands_out = self.salience.likeliest(passage, sex, others, is_a_deed)
        salient = likeliest if stands_out else None
        people = [*filter(None, [salient]), *self.salience.in_mind(passage, sex, others)]
        namings = _last_namings(passage, people)
        if not namings or (salient and all(naming.actor is salient for naming in namings)):
            return salient
        # A model that is not offered the right person takes whoever is offered.
        for actor in filter(None, (salient, self.salience.hero_for(passage, sex, others))):
            if all(naming.actor is not actor for naming in namings):
                namings += _last_namings(passage, [actor]) or [_Naming(actor, actor.name, None)]
        nouns = self.salience.nameless(passage, sex)[:MOST_NOUNS]
        self.queries.append(query := _query(passage, word, namings, nouns))
        if query.key not in self._answers:
            return salient
        answer, is_sure = self._answers[query.key]
        chosen = next((naming.actor for naming in namings if naming.name == answer), None)
        return chosen if chosen is salient or (is_sure and chosen is likeliest) else None


def _last_namings(passage: Passage, people: list[Actor]) -> list[_Naming]:
    wanted = list(dict.fromkeys(actor.id for actor in people))[:MOST_PEOPLE]
    found: dict[str, _Naming] = {}
    for earlier in within_reach(passage):
        for name, actor in earlier.cast:
            if actor.id in wanted:
                found.setdefault(actor.id, _Naming(actor, name.text, earlier))
    return list(found.values())


def _query(passage: Passage, word: Token, namings: list[_Naming], nouns: list[str]) -> Query:
    before, text = within_reach(passage), passage.sentence.text
    shown = {*before[:RECENT], *(naming.where for naming in namings)}
    told = [*(earlier for earlier in reversed(before) if earlier in shown), passage]
    lines = [f"{naming.name}." for naming in namings if naming.where is None]  # as a title would
    lines += [f"{question_before(one)} {_stopped(one.sentence.text)}" for one in told]
    words = " ".join(text[word.start :].split()[:AFTER]).rstrip(".,;:")
    options = dict.fromkeys([*nouns, *(naming.name for naming in namings), "other"])
    texts = (" ".join(" ".join(lines).split()), words, " | ".join(options))
    return Query(key(*texts), texts, (passage.query.key,))


def _stopped(text: str) -> str:
    return text if text.endswith((".", "?", "!", ";")) else f"{text}."
