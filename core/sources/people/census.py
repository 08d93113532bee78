"""Who is who so far: the groups of name forms, as inferences join them."""

from collections import Counter, defaultdict
from functools import cache, cached_property
from itertools import groupby, pairwise

from ...language.analysis import ParsedSentence
from ...language.lexicon import Language
from ...language.names import given_names
from ...language.person import unspoken_subject
from ...language.syntax import Token
from ..corrections import Corrections, ReviewMerges
from ..materials import Merge
from ..passage import Passage
from .mentions import NameMentions, voice_of
from .name_forms import Group, NameForm, are_two, grouped, kind_of

MEMORY = 6  # people whom a pronoun is tried against
_SEXES = {"masculine": "m", "feminine": "f"}


class Census:
    """A person is known by the head of their group, which `head` gives for any form."""

    def __init__(self, mentions: NameMentions, corrections: Corrections) -> None:
        self.mentions, self.language = mentions, mentions.language
        groups = grouped(mentions.forms.values(), self.language)
        groups += [[form] for form in mentions.kin.values()]
        self._group = {form: group for group in groups for form in group}
        self._owner = {form: voice for (voice, _), form in mentions.kin.items()}
        self._corrections = corrections
        self.merges: dict[str, Merge] = {}

    @property
    def groups(self) -> list[Group]:
        return list({id(group): group for group in self._group.values()}.values())

    @property
    def people(self) -> list[NameForm]:
        return [group[0] for group in self.groups if kind_of(group) == "person"]

    def group(self, form: NameForm) -> Group:
        return self._group[form]

    def head(self, form: NameForm) -> NameForm:
        return self._group[form][0]

    def is_kin(self, form: NameForm) -> bool:
        """Known only as someone's "Mum"."""
        return self.head(form) in self._owner

    def sex(self, form: NameForm) -> str:
        return next((f.gender for f in self._group[form] if f.gender), "")

    def could_be(self, a: NameForm, b: NameForm) -> bool:
        if are_two(self._group[a], self._group[b]):
            return False
        return len({self.sex(a), self.sex(b)} - {""}) < 2 and self.head(a) is not self.head(b)

    def label(self, form: NameForm) -> str:
        if form in self._owner:
            return f"{next(iter(form.spellings), form.words[0])} ({self._owner[form]})"
        return max(form.spellings if len(form.words) == 1 else form.bare, key=len)

    def speaker(self, passage: Passage) -> NameForm | None:
        form = self.mentions.voices.get(voice_of(passage))
        return form and self.head(form)

    def named(self, passage: Passage) -> list[NameForm]:
        heads = (self.head(form) for _, form in self.mentions.named[passage])
        return [head for head in dict.fromkeys(heads) if kind_of(self._group[head]) == "person"]

    def join(self, form: NameForm, into: NameForm) -> None:
        moving, target = self._group[form], self._group[into]
        if moving is target:
            return
        for group in (moving, target):
            for member in group:
                member.rivals, member.merged_from = [], member.merged_from or group[0]
        target += moving
        target[0].kinds["person"] += 1
        self._group.update(dict.fromkeys(moving, target))

    def infer(self, form: NameForm, into: NameForm, reason: str, sure: bool = True) -> None:
        """Join them if it is sure, else only propose it. The operator's word overrides both."""
        if not self.could_be(form, into):
            return
        merge = Merge(name=self.label(form), person=self.label(self.head(into)), reason=reason)
        merge.status = "assumed" if sure else "proposed"
        for review in self._corrections.of(ReviewMerges):
            if merge.key in (*review.same, *review.different):
                merge.status = "confirmed" if merge.key in review.same else "refused"
                self._corrections.applied(review)
        self.merges[merge.key] = merge
        if merge.is_made:
            self.join(form, into)

    def settle_short_forms(self) -> None:
        """A short name that fitted several people may now fit one."""
        for form in [group[0] for group in self.groups if group[0].rivals]:
            heads = dict.fromkeys(self.head(rival[0]) for rival in form.rivals)
            fitting = [head for head in heads if self.could_be(form, head)]
            if form.titled and form.gender:
                fitting = [head for head in fitting if kind_of(self._group[head]) == "person"]
            near = [h for h in fitting if any(form.files <= f.files for f in self._group[h])]
            if len(near) == 1 and form.titled and form.files:  # its own sources name only that one
                fitting = near
            if len(fitting) == 1:
                self.join(form, fitting[0])
            elif fitting:
                form.rivals = [self._group[head] for head in fitting]

    def learn_sexes(self) -> None:
        """ "Zillah died. She was born…": from a pronoun that only one person can stand behind."""
        votes: dict[NameForm, Counter[str]] = defaultdict(Counter)
        passages = list(self.mentions.named)
        for before, passage in pairwise(passages):
            pronoun = passage.sentence.root.subject
            sex = pronoun_sex(pronoun, passage.sentence) if pronoun else ""
            if not sex or before.source is not passage.source:
                continue
            subject, named = self.subject(before), self.named(before)
            others = any(pronoun_sex(token, before.sentence) for token in before.sentence.tokens)
            if subject and named == [subject] and not others:
                votes[subject][sex] += 1
        for person, sexes in votes.items():
            usual = given_names(self.language).get(person.words[0]) or next(iter(sexes))
            if list(sexes) == [usual] and not self.sex(person):
                person.gender = usual

    def subject(self, passage: Passage) -> NameForm | None:
        subject = passage.sentence.root.subject
        for name, form in self.mentions.named[passage]:
            if (subject in name.tokens or name.start == 0) and form in self._group:
                return self.head(form) if kind_of(self._group[form]) == "person" else None
        return None

    def follow(self) -> dict[Passage, list[NameForm]]:
        """Whom each passage is likely about, pronouns included. A guess: never put it in words."""
        about: dict[Passage, list[NameForm]] = {}
        for file, run in groupby(self.mentions.named, key=lambda passage: passage.source.file):
            headed = self.mentions.headed.get(file)
            recent = [self.head(headed)] if headed in self._group else []
            holder = self.holders.get(file)
            for passage in run:
                named, speaker = self.named(passage), self.speaker(passage)
                named.sort(key=self._cited(passage).__contains__)
                others = [person for person in recent if person is not speaker]
                meant = self._behind_pronouns(passage, others)
                subject = None if unspoken_subject(passage.sentence) else self.subject(passage)
                if not subject and holder and passage.block.kind == "row":
                    subject = self.head(holder)
                about[passage] = list(dict.fromkeys([*filter(None, [subject]), *meant, *named]))
                # In "she was born where Gran lived", an unknown "she" stays the one in mind.
                pronoun = None if meant else passage.sentence.root.subject
                sex = pronoun_sex(pronoun, passage.sentence) if pronoun else ""
                met = (p for p in about[passage] if not sex or self.sex(p) != sex)
                recent = list(dict.fromkeys([*met, *recent]))[:MEMORY]
        return about

    @cached_property
    def holders(self) -> dict[str, NameForm]:
        """By file: a table that opens with one birth is the record of whoever was born."""
        found = {}
        for file, run in groupby(self.mentions.named, key=lambda passage: passage.source.file):
            rows = [p for p in run if p.block.kind == "row" and not p.layout.from_header]
            births = [row for row in rows if row.sentence.cues("birth")]
            if rows and births == rows[:1]:
                is_unnamed = rows[0].sentence.cues("birth")[0].start() == 0
                holder = self.mentions.headed.get(file) if is_unnamed else self.subject(rows[0])
                others = {self.subject(row) for row in rows[1:]} - {None}
                if holder in self._group and others <= {self.head(holder)}:
                    found[file] = holder
        return found

    def _cited(self, passage: Passage) -> list[NameForm]:
        """In "the lady, writes Ann Lee, is Eve Roe" it is Eve who is spoken of."""
        tokens, reporting = passage.sentence.tokens, self.language.words("reporting")
        found = []
        for name, form in self.mentions.named[passage]:
            before = [token for token in tokens if token.end <= name.start][-2:]
            opens = len(before) == 2 and before[0].text == "," and before[1].lemma in reporting
            if opens and passage.sentence.text.startswith(",", name.end):
                found.append(self.head(form))
        return found

    def _behind_pronouns(self, passage: Passage, recent: list[NameForm]) -> list[NameForm]:
        sentence, found = passage.sentence, []
        for token in sentence.tokens:
            if sex := pronoun_sex(token, sentence):
                mentions = self.mentions.named[passage]
                within = [self.head(f) for name, f in mentions if name.end <= token.start]
                own = [] if token.rel == "obj" else [f for f in within if self.sex(f) == sex]
                earlier = (p for p in recent if self.sex(p) in {sex, ""} and p not in within)
                found += own[:1] or [*earlier][:1]
        subject = sentence.root.subject
        if passage.before and subject and subject.lower in sentence.language.words("plural"):
            return found + recent[: min(len(self.named(passage.before)) + 1, 2)]
        return recent[:1] + found if unspoken_subject(sentence) else found


def pronoun_sex(token: Token, sentence: ParsedSentence) -> str:
    return _sexes(sentence.language).get(token.lower, "")


@cache
def _sexes(language: Language) -> dict[str, str]:
    return {word: sex for kind, sex in reversed(_SEXES.items()) for word in language.words(kind)}
