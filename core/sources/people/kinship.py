"""How people are related, as far as the sources say it outright."""

from collections.abc import Iterator
from typing import NamedTuple

from ...language.concepts import concepts, of_tokens
from ...language.kin import KINDS, sex_of
from ...language.names import table
from ...language.syntax import Token
from ..passage import Passage
from .census import Census, pronoun_sex
from .mentions import voice_of
from .name_forms import NameForm

INVERSE = {"parent": "child", "child": "parent", "spouse": "spouse", "sibling": "sibling"}
_TITLES = {"grandparent", "uncle"}  # "Father Brown" and "Sister Mary" are no relations
REACH = 3  # words between "her" and "husband", or "born" and "to"


class KinTie(NamedTuple):
    """`person` is the `kind` of `owner`, who may be only a voice."""

    person: NameForm
    kind: str
    owner: NameForm | str
    year: int | None = None


class Family:
    def __init__(self, census: Census, about: dict[Passage, list[NameForm]]) -> None:
        self.census, self.language = census, census.language
        self.ties: list[KinTie] = []
        last: list[NameForm] = []
        listed = census.mentions.listed
        for (file, _), form in listed.items():
            for relation, other in form.in_trees[file].kin:
                if relative := listed.get((file, other)):
                    self.ties.append(KinTie(relative, KINDS.get(relation, relation), form))
        for passage, people in about.items():
            if passage.block.people and passage.layout.from_header:
                continue  # the tree's own ties are known
            self.ties += self._stated(passage, people, last if passage.before else [])
            self.ties += self._married_or_born(passage, people)
            last = people or last
        for (voice, relation), form in census.mentions.kin.items():
            self.ties.append(KinTie(form, KINDS[relation], voice))

    def owner(self, owner: NameForm | str) -> NameForm | str:
        form = self.census.mentions.voices.get(owner) if isinstance(owner, str) else owner
        return self.census.head(form) if form else owner

    def relatives(self, of: NameForm | str, kind: str) -> list[NameForm]:
        of, found = self.owner(of), []
        for tie in (tie for tie in self.ties if kind in {tie.kind, INVERSE.get(tie.kind)}):
            person, owner = self.census.head(tie.person), self.owner(tie.owner)
            if tie.kind == kind and owner == of:
                found.append(person)
            elif INVERSE.get(tie.kind) == kind and person is of and isinstance(owner, NameForm):
                found.append(owner)
        return [person for person in dict.fromkeys(found) if person is not of]

    def _stated(
        self, passage: Passage, people: list[NameForm], last: list[NameForm]
    ) -> Iterator[KinTie]:
        """ "My mother Edith", "Uncle Walter", "her husband, Osric", "Ann, the wife of Tom"."""
        tokens, kin, head = passage.sentence.tokens, table(self.language, "kin"), self.census.head
        named_at = {
            token.index: form
            for name, form in self.census.mentions.named[passage]
            for token in name.tokens
            if head(form) in people or not form.kind
        }
        for word in (token for token in tokens[:-1] if token.lower in kin):
            relation, link = kin[word.lower], tokens[word.index + 1]
            if link.lower in self.language.words("partitive"):
                owner = named_at.get(link.index + 1)
                others = [person for person in people if owner and person is not head(owner)]
                lead = tokens[max(0, word.index - 2)].lower  # "listed as the son of"
                is_said = word.rel in {"root", "appos"} or lead in self.language.words("in_role")
                if owner and others and is_said:
                    yield self._tie(others[0], relation, owner)
            elif person := named_at.get(link.index + (link.text == ",")):
                others = [other for other in people if other is not head(person)] or last
                if owner := self._owner_of(word, passage, others):
                    yield self._tie(person, relation, owner)

    def _tie(self, person: NameForm, relation: str, owner: NameForm | str) -> KinTie:
        if not self.census.sex(person):
            person.gender = sex_of(relation)
        person.kinds["person"] += 1
        return KinTie(person, KINDS[relation], owner)

    def _owner_of(
        self, word: Token, passage: Passage, others: list[NameForm]
    ) -> NameForm | str | None:
        sentence, words = passage.sentence, self.language.words
        mentions = self.census.mentions.named[passage]
        for token in reversed(sentence.tokens[max(0, word.index - REACH) : word.index]):
            if token.lower in words("own_owners"):
                return voice_of(passage)
            if token.lower == "'s":
                return next((f for n, f in mentions if n.end == token.start), None)
            if token.has("Poss=Yes"):
                sex = pronoun_sex(token, sentence)
                theirs = sex or token.lower in words("possessive") | words("plural")
                fitting = (p for p in others if not sex or self.census.sex(p) in {sex, ""})
                return next(fitting, None) if theirs else None
            if token.tag == "DET":  # "She leaves a son, Peter"
                is_object = word.rel in {"obj", "conj"} and token.has("Definite=Ind")
                return others[0] if is_object and others and not word.child("case") else None
            if token.tag != "ADJ":
                break
        kind = KINDS[table(self.language, "kin")[word.lower]]
        homely = word.lower in words("parents") and self.language.drops_subjects
        return voice_of(passage) if kind in _TITLES or homely else None

    def _married_or_born(self, passage: Passage, people: list[NameForm]) -> Iterator[KinTie]:
        sentence, lexicon = passage.sentence, concepts(self.language)
        if len(people) < 2 or sentence.cues("negation"):
            return
        mentions, year = self.census.mentions.named[passage], None
        if moment := passage.chunk.moment:
            year = moment.year
        for token, concept in of_tokens(sentence).items():
            later = [self.census.head(f) for n, f in mentions if n.start > token.start]
            later = [person for person in later if person in people]
            if concept in lexicon.marriage and token.tag == "VERB":
                spouse = later[0] if later else people[1]
                if spouse is not people[0] and (later or len(people) == 2):
                    yield KinTie(people[0], "spouse", spouse, year)
            elif concept in lexicon.birth and people[0] not in later:
                link = sentence.tokens[token.index + 1 : token.index + 2]
                if link and link[0].lower in self.language.words("born_to"):
                    yield from (KinTie(parent, "parent", people[0]) for parent in later[:2])
