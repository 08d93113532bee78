"""Whom a reader has in mind at a pronoun: those lately spoken of, and above all as subjects."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...language.analysis import ParsedSentence, analyse
from ...language.names import table
from ...language.syntax import Token
from ...language.thesaurus import names_a_person
from ..materials import Actor
from ..passage import Passage
from .pointers import NEAR, question_before, within_reach

# What a mention weighs, by its part in its sentence.
SUBJECT, OBJECT, ASIDE = 1.0, 0.55, 0.3
ASKED_ABOUT = 2.0
HERO = 0.5  # whom all the sources are about is always in mind
FADE = 0.5  # with each passage
UNSEXED = 0.5  # of its weight, for one who may or may not be of the pronoun's sex
CLEAR, LEAST = 2.0, 0.3  # times the next one's weight; the least weight for one of unknown sex


class Candidate(NamedTuple):
    """`who` is None for someone, or something, that has no name."""

    who: Actor | None
    sex: str
    weight: float
    noun: str = ""  # of one that has no name
    is_a_name: bool = False  # that noun is a proper one


class Salience:
    """A `sex` is "m" or "f" for a pronoun that has one, and empty for a subject left unsaid."""

    def __init__(self, actors: list[Actor], hero: Actor | None) -> None:
        self.hero = hero
        people = (actor for actor in actors if actor.type == "person")
        self._named = {variant: actor for actor in people for variant in actor.variants}

    def likeliest(
        self, passage: Passage, sex: str, others: list[Actor], is_a_deed: bool = False
    ) -> tuple[Actor | None, bool]:
        """And whether they stand out. Never one of the `others`. No thing does a deed."""
        others = [*others, *filter(None, [passage.speaker])]  # "I" is never "he"
        weights: dict[str | None, float] = defaultdict(float)
        people: dict[str | None, Actor | None] = {}  # those who may be chosen
        for distance, mentions in enumerate(self._recent(passage, not (sex or is_a_deed))):
            fitting = [m for m in mentions if m.who not in others and _fits(m, sex)]
            if not distance and (only := _only(fitting, sex)):
                return only, True
            if not distance and sex and any(map(_is_a_named_stranger, fitting)):
                return None, False
            heaviest: dict[str | None, float] = defaultdict(float)
            for mention in fitting:
                name = mention.who.id if mention.who else None
                if sex or mention.weight >= SUBJECT:  # only a subject is left unsaid next time
                    people[name] = mention.who
                weight = mention.weight * (UNSEXED if sex and not mention.sex else 1)
                heaviest[name] = max(heaviest[name], weight * FADE**distance)
            for name, weight in heaviest.items():  # two strangers are not one person
                weights[name] = weights[name] + weight if name else max(weights[name], weight)
        if hero := self.hero_for(passage, sex, others):
            # Being the story's subject is no ground against someone more lately spoken of.
            if all(weights.get(hero.id, 0) >= weights[name] for name in people):
                people[hero.id] = hero
            else:
                people.pop(hero.id, None)
            weights[hero.id] += HERO
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)
        if not ranked or not (best := people.get(ranked[0])):
            return None, False
        weight, rival = weights[best.id], max((weights[name] for name in ranked[1:]), default=0)
        is_known = bool(sex) and _sex(best) == sex
        # Between two who are both half forgotten, the less faint has no better claim.
        is_known &= not any(one and one is not best and _sex(one) == sex for one in people.values())
        return best, weight >= CLEAR * rival and (is_known or weight >= LEAST)

    def hero_for(self, passage: Passage, sex: str, others: list[Actor]) -> Actor | None:
        hero = self.hero
        is_free = hero and hero not in others and hero is not passage.speaker
        return hero if hero and is_free and _sex(hero) in ({sex} if sex else "mf") else None

    def in_mind(self, passage: Passage, sex: str, others: list[Actor]) -> list[Actor]:
        """The named people whom it could mean at all, the nearest first."""
        recent = (m for mentions in islice(self._recent(passage, False), NEAR) for m in mentions)
        people = (m.who for m in recent if _fits(m, sex) and m.who is not passage.speaker)
        return [actor for actor in people if actor and actor not in others]

    def nameless(self, passage: Passage, sex: str) -> list[str]:
        """The nouns just before it that it could stand for. A silent subject may be a thing."""
        recent = (m for mentions in islice(self._recent(passage, not sex), 2) for m in mentions)
        nouns = [m.noun for m in recent if m.noun and _fits(m, sex)]
        done_to = passage.earlier.sentence.root.child("obj") if passage.earlier else None
        if not sex and done_to and done_to.tag == "NOUN" and done_to.has("Number=Sing"):
            nouns.append(done_to.text)
        return nouns

    def last_with_someone(self, passage: Passage, sex: str) -> Passage | None:
        """The nearest passage that may hold whoever is meant."""

        def holds(earlier: Passage) -> bool:
            fitting = (m for m in self._mentions(earlier, with_things=False) if _fits(m, sex))
            return any(not m.who or m.who is not passage.speaker for m in fitting)

        return next(filter(holds, within_reach(passage)), None)

    def _recent(self, passage: Passage, with_things: bool) -> Iterator[list[Candidate]]:
        """Nearest first. A question that is about nobody takes no turn."""
        for later, earlier in zip(
            chain := [passage, *within_reach(passage)], [*chain[1:], None], strict=True
        ):
            if asked := list(self._asked_about(later)):
                yield asked
            if earlier:
                is_anothers = earlier.block.speaker != passage.block.speaker
                if is_anothers and passage.block.stamp and not passage.timing.recalls:
                    # In a chat, the last words need not be those answered.
                    yield [Candidate(None, "", SUBJECT), *self._mentions(earlier, with_things)]
                else:
                    yield self._mentions(earlier, with_things)

    def _asked_about(self, answer: Passage) -> Iterator[Candidate]:
        if not (question := question_before(answer)):
            return
        asked = analyse(question, answer.sentence.language)
        for name in (name for name in asked.names if name.kind in {"person", ""}):
            actor = self._named.get(name.text)
            if not (actor and actor is answer.speaker):
                yield Candidate(actor, _sex(actor) if actor else name.gender, ASKED_ABOUT)
        for noun in (token for token in asked.tokens if is_a_person(token, asked)):
            yield Candidate(None, _sex_of(noun, asked), ASKED_ABOUT)

    def _mentions(self, passage: Passage, with_things: bool) -> list[Candidate]:
        sentence, subject = passage.sentence, passage.sentence.root.subject
        named = [(actor, _weight(name.head, sentence)) for name, actor in passage.cast]
        named += [(actor, OBJECT) for actor in unnamed_in(passage)]
        named += [(passage.subject, SUBJECT)] if passage.subject else []
        found = [Candidate(a, _sex(a), weight) for a, weight in named if a.type == "person"]
        if passage.wording.unnamed or (with_things and passage.wording.unnamed is not None):
            found.append(Candidate(None, passage.wording.unnamed, SUBJECT))
        for token in sentence.tokens:
            if token.has("Number=Plur") or actor_at(passage, token):
                continue
            name = sentence.name_at(token)
            is_a_stranger = token.tag == "PROPN" and not token.child("case")
            is_a_stranger &= not name.kind if name else token is subject
            is_denied = any(
                sentence.language.cue("negation").fullmatch(c.lower) for c in token.children
            )
            is_someone = is_a_person(token, sentence) or may_be_a_person(token, sentence)
            acts = token.rel.startswith(("nsubj", "obj", "iobj", "obl"))
            if (is_a_stranger or (is_someone and acts)) and not is_denied:
                sex, weight = _sex_of(token, sentence), _weight(token, sentence)
                found.append(Candidate(None, sex, weight, token.text, is_a_stranger))
            elif with_things and token is subject and token.tag in {"NOUN", "PROPN"}:
                found += [] if passage.subject else [Candidate(None, "", SUBJECT, token.text)]
        if with_things and passage.subject and passage.subject.type != "person":
            found.append(Candidate(None, "", SUBJECT))
        return found


def is_a_person(noun: Token, sentence: ParsedSentence) -> bool:
    language = sentence.language
    is_kin = noun.lower in language.words("parents") or noun.lower in table(language, "kin")
    return is_kin or noun.lemma in language.words("person_nouns")


def may_be_a_person(noun: Token, sentence: ParsedSentence) -> bool:
    """By the thesaurus. Only a subject or an object counts: "as a clerk" is nobody new."""
    acts = noun.tag == "NOUN" and noun.rel in {"nsubj", "nsubj:pass", "obj"}
    return acts and not noun.has("Number=Plur") and names_a_person(noun.lemma, sentence.language)


def unnamed_in(passage: Passage) -> list[Actor]:
    return [*passage.wording.meant, *passage.naming.implied.values()]


def actor_at(passage: Passage, token: Token | None) -> Actor | None:
    """The actor a noun phrase names, as in "Rourke" or "the engineer Thomas Ashdown"."""
    if token is None or token in passage.naming.implied:
        return token and passage.naming.implied[token]
    after = passage.sentence.tokens[token.index + 1 : token.index + 2]
    near = [token, *after, *(c for c in token.children if c.rel in {"appos", "flat", "compound"})]
    return next(
        (actor for name, actor in passage.cast if any(t in name.tokens for t in near)), None
    )


def _only(mentions: list[Candidate], sex: str) -> Actor | None:
    """The one person of the passage just before. With no sex to go by, it must be its subject."""
    if not mentions or any(mention.who is not mentions[0].who for mention in mentions):
        return None
    leads = any(mention.weight >= SUBJECT for mention in mentions)
    return mentions[0].who if leads or mentions[0].sex == sex != "" else None


def _is_a_named_stranger(mention: Candidate) -> bool:
    """The subject, called by a name that is not known for a person's. It may well be one."""
    return mention.is_a_name and mention.weight >= SUBJECT


def _weight(token: Token, sentence: ParsedSentence) -> float:
    """A subject after its verb is news, and the talk seldom goes on from it."""
    if token is sentence.root.subject and token.index < sentence.root.index:
        return SUBJECT
    return OBJECT if token.rel.startswith(("nsubj", "obj", "iobj")) else ASIDE


def _fits(mention: Candidate, sex: str) -> bool:
    return not sex or mention.sex in {sex, ""}


def _sex(actor: Actor) -> str:
    return actor.attributes.get("gender", "")


def _sex_of(noun: Token, sentence: ParsedSentence) -> str:
    sexes = table(sentence.language, "titles") | sentence.language.data("words")["sexes"]
    return sexes.get(noun.lemma, "").removeprefix("any")
