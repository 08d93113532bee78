"""The actor registry: one entry for each person or body, however the sources name it."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import cast, get_args

from ...language.kin import KINDS, sex_of
from ...language.lexicon import Language
from ...language.names import table
from ..corrections import Corrections, RenameActor
from ..materials import Actor, ActorType, Relative
from ..passage import Passage
from ..revisable import Revisable
from .census import Census
from .identities import identify, is_alias
from .kinship import INVERSE, Family
from .mentions import NameMentions, voice_of
from .name_forms import Group, NameForm, corrected, kind_of
from .surnames import shorten


class Registry:
    def __init__(
        self,
        passages: list[Revisable],
        language: Language,
        corrections: Corrections,
        known_ids: dict[str, str],
    ) -> None:
        """`known_ids` maps the variants of an earlier run to their ids, which are kept."""
        self.language, self._mentions = language, NameMentions(passages, language)
        census = Census(self._mentions, corrections)
        family = identify(census)
        self._about, self.merges = census.follow(), list(census.merges.values())
        self._holders = census.holders
        groups = corrected([group.copy() for group in census.groups], corrections)
        self.actors: list[Actor] = []
        self._actor: dict[NameForm, Actor] = {}
        self._kind = {form: kind_of(group) for group in groups for form in group}
        self._meant = {(form, file): meant for form in self._kind for file, meant in _meant(form)}
        apart = (g for g in groups if g[0].spellings and not _is_explained(g, self._meant))
        self._number([g for g in apart if kind_of(g) in get_args(ActorType)], known_ids)
        self._relate(family)
        self._rename(corrections)
        shorten(self.actors, passages, language)

    def cast(self, passage: Revisable) -> None:
        """Tell the passage which actors and places it names."""
        named = []
        for name, form in self._mentions.named[passage]:
            if actor := self._actor_for(form, passage):
                named.append(actor.id)
                if not is_alias(name, passage):  # "born Elsie Brook" must keep that name
                    passage.add(cast=[(name, actor)])
                elif name.tokens[0].index == 1:  # and the "she" after it is that woman
                    passage.learn(implied={**passage.naming.implied, name.head: actor})
                    passage.learn(subject=actor, meant=(*passage.wording.meant, actor))
                if form.rivals:
                    passage.flag(f"“{name.text}” could be more than one person.")
            elif self._kind[form] == "place":
                passage.add(places=[name])
        if voice := self._mentions.voices.get(voice_of(passage)):
            passage.learn(speaker=self._actor_for(voice, passage))
            passage.revise(voice=passage.speaker.id if passage.speaker else None)
        if passage.block.kind == "row" and (holder := self._holders.get(passage.source.file)):
            passage.learn(holder=self._actor_for(holder, passage))
        relatives = passage.speaker.relatives if passage.speaker else []
        wed = [relative.actor for relative in relatives if relative.kind == "spouse"]
        spouse = next(a for a in self.actors if a.id in wed) if len(wed) == 1 else None
        about = (self._actor_for(form, passage) for form in self._about[passage])
        passage.learn(spouse=spouse, about=tuple(filter(None, about)))
        self._imply_spouses(passage)
        place = next((name.text for name in passage.naming.places), None)
        passage.revise(actors=list(dict.fromkeys(named)), place=place)

    def _imply_spouses(self, passage: Revisable) -> None:
        """ "His widow" is whoever he is known to have married."""
        sentence, kin = passage.sentence, table(self.language, "kin")
        for owner, noun in pairwise(sentence.tokens):
            if not owner.has("Poss=Yes") or KINDS.get(kin.get(noun.lower, "")) != "spouse":
                continue
            owners = (
                a for a in passage.about if a.attributes.get("sex") != sex_of(kin[noun.lower])
            )
            wed = {r.actor for a in islice(owners, 1) for r in a.relatives if r.kind == "spouse"}
            if len(wed) == 1 and not owner.has("Person=1"):
                spouse, about = next(a for a in self.actors if a.id in wed), list(passage.about)
                if spouse not in about:
                    about.insert(0 if noun.rel.startswith("nsubj") else 1, spouse)
                passage.learn(implied={**passage.naming.implied, noun: spouse}, about=tuple(about))

    def _actor_for(self, form: NameForm, passage: Passage) -> Actor | None:
        return self._actor.get(self._meant.get((form, passage.source.file), form))

    def _number(self, groups: list[Group], known_ids: dict[str, str]) -> None:
        met = (form for mentions in self._mentions.named.values() for _, form in mentions)
        forms = dict.fromkeys([*met, *self._mentions.forms.values()])
        order = {form: index for index, form in enumerate(forms)}
        taken: set[str] = set()
        last = max((int(known[3:]) for known in known_ids.values()), default=0)
        for group in sorted(groups, key=lambda g: min(order[form] for form in g)):
            actor = _describe(group, self.language)
            free = (
                known_ids[v] for v in actor.variants if v in known_ids and known_ids[v] not in taken
            )
            if not (kept := next(free, None)):
                last += 1
            actor.id = kept or f"ACT{last:03d}"
            taken.add(actor.id)
            self.actors.append(actor)
            self._actor.update(dict.fromkeys(group, actor))

    def _relate(self, family: Family) -> None:
        for tie in family.ties:
            other = family.owner(tie.owner)
            person = self._actor.get(tie.person)
            owner = self._actor.get(other) if isinstance(other, NameForm) else None
            if not (person and owner) or person is owner:
                continue
            for a, kind, b in ((owner, tie.kind, person), (person, INVERSE.get(tie.kind), owner)):
                if kind and (relative := Relative(kind=kind, actor=b.id)) not in a.relatives:
                    a.relatives.append(relative)
                if tie.year and "birth name" in a.attributes:
                    a.attributes.setdefault("married", str(tie.year))

    def _rename(self, corrections: Corrections) -> None:
        for rename in corrections.of(RenameActor):
            if actor := next((a for a in self.actors if rename.actor in a.variants), None):
                actor.variants = list(dict.fromkeys([rename.name, *actor.variants]))
                actor.renamed |= rename.name != actor.name
                actor.name, actor.type = rename.name, rename.type or actor.type
                corrections.applied(rename)


def _describe(group: Group, language: Language) -> Actor:
    full, kind = group[0], kind_of(group)
    full_spelling = next(iter(full.spellings))
    title = full_spelling.split()[0].lower()
    relation = KINDS.get(table(language, "kin").get(title, ""))
    # "Grandad Brook" may be called by his surname, but nobody says that of a brother.
    is_described = relation in {"sibling", "child", "spouse"} and title in full_spelling
    homely = is_described or (relation and full.words[0] in table(language, "given"))
    if kind == "person" and len(full.words) == 1 and full.titled and not homely:
        name = full.spellings.most_common(1)[0][0]  # "Lady Harcourt", never plain "Harcourt"
        variants = [spelling for form in group for spelling in form.spellings]
    else:
        name = _in_prose(group, max(full.bare, key=len)) if kind == "person" else ""
        name = name or max(full.bare, key=len)
        variants = [spelling for form in group for spelling in (*form.spellings, *form.bare)]
    sex = next((form.gender for form in group if form.gender), "")
    attributes = {"sex": sex, "gender": sex} if sex else {}
    if born := next((form for form in group[1:] if form.at_birth), None):
        attributes["birth name"] = max(born.bare, key=len)
    return Actor(
        id="",
        name=name,
        type=cast(ActorType, kind),
        variants=list(dict.fromkeys([name, *variants])),
        attributes=attributes,
    )


def _in_prose(group: Group, fullest: str) -> str:
    """Without a notice's capitals, or a first initial that others leave out of the full name."""
    spellings = [spelling for form in group for spelling in form.bare]
    first, _, rest = fullest.partition(" ")
    name = rest if first.endswith(".") and " " in rest and rest in spellings else fullest
    alike = (s for s in spellings if s.lower() == name.lower() and not s.isupper())
    return next(alike, name.title()) if name.isupper() and " " in name else name


def _meant(form: NameForm) -> Iterator[tuple[str, NameForm]]:
    """A name that fits several people means the one that its source names, if it names one."""
    for file in form.files if form.rivals else ():
        named = [group for group in form.rivals if any(file in f.files for f in group)]
        spelt = [g for g in named if any(file in f.files and form.words[-1] in f.words for f in g)]
        named = spelt or named
        if len(named) == 1 and kind_of(named[0]) == "person":
            yield file, named[0][0]


def _is_explained(group: Group, meant: dict[tuple[NameForm, str], NameForm]) -> bool:
    return all(form.files and all((form, file) in meant for file in form.files) for form in group)
