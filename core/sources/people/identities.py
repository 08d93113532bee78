"""One person under several names: maiden and married names, pet names, and someone's "Mum"."""

import re
from collections import defaultdict
from itertools import combinations

from ...language.concepts import of_tokens
from ...language.kin import KINDS
from ...language.names import Name, table
from ...language.person import persons
from ..likeness import TermIndex
from ..passage import Passage
from .census import Census
from .kinship import Family
from .name_forms import NameForm, kind_of

NAMESAKES = 8  # with more people of one given name, sharing it suggests nothing
COMPARED = 40  # passages about one unknown person
ALIKE = 0.2  # likeness below which two passages share only what chance gives
SURE, WORTH_ASKING = 0.6, 0.25  # of the likenesses, added up
MAIN = 4  # passages about the main figure of a source
A_LIFE = 0.3  # the share of the passages that is about its subject
_BRACKETED = re.compile(r"\b([A-Z]\w+) [(\"“«]{1,2}([A-Z]\w+)[)\"”»]")
_ENDING = re.compile(r"(?:ie|y|e|o|a|in[oa]|ett[oa]|ucci[oa])$")


def identify(census: Census) -> Family:
    """Each step rests on the ones before it, the surest first."""
    census.learn_sexes()
    _listed_aliases(census)
    _stated_aliases(census)
    _bracketed_aliases(census)
    census.settle_short_forms()
    family = Family(census, census.follow())
    _pet_names(census)
    _married_names(census, family)
    census.settle_short_forms()
    _relatives_by_ties(census, family)
    _relatives_by_deeds(census, family)
    family = Family(census, census.follow())
    _relatives_by_ties(census, family)
    _relatives_by_ties(census, family)  # one grandparent, once known, tells the other
    _married_names(census, family)
    census.settle_short_forms()
    _namesakes(census, family)
    return family


def is_alias(name: Name, passage: Passage) -> bool:
    """The sentence is about the name itself: "born Elsie Brook", "known as Daisy"."""
    ends = {match.end() for match in passage.sentence.cues("alias")}
    return name.kind in {"person", ""} and any(0 < name.start - end <= 2 for end in ends)


def _listed_aliases(census: Census) -> None:
    """A married name or a nickname that a family tree gives to one person alone."""
    bearers: dict[str, list[NameForm]] = defaultdict(list)
    for (file, _), form in census.mentions.listed.items():
        for alias in form.in_trees[file].aliases:
            bearers[alias].append(form)
    for alias, (form, *others) in bearers.items():
        if not others and (used := census.mentions.form_of(alias)):
            is_married = len(used.words) > 1 and used.words[-1] != form.words[-1]
            form.at_birth |= is_married and form.gender == "f"
            census.infer(
                *((form, used) if form.at_birth else (used, form)), "the family tree says so"
            )


def _stated_aliases(census: Census) -> None:
    about, bearers = census.follow(), defaultdict[str, list[NameForm]](list)
    for person in census.people:
        bearers[person.words[0]].append(person)
    for passage, mentions in census.mentions.named.items():
        for at, (name, form) in enumerate(mentions):
            if not is_alias(name, passage):
                continue
            others = [p for p in about[passage] if p is not census.head(form)]
            if at and 0 < name.start - mentions[at - 1][0].end < 20:
                others = [p for p in others if p is census.head(mentions[at - 1][1])]
            if len(form.words) > 1:  # a birth name keeps the given name
                kept = [p for p in bearers[form.words[0]] if census.could_be(form, p)]
                near = [p for p in kept if p in others or passage.source.file in p.files]
                others = near if len(near) == 1 else []
            if others and kind_of(census.group(form)) in {"person", ""}:
                census.infer(form, others[0], "the source says so")
                form.at_birth = len(form.words) > 1


def _bracketed_aliases(census: Census) -> None:
    """As in 'Margaret ("Meg") Lee'. It must begin as her name does, unlike "Ann (Sales)"."""
    bearers: dict[str, list[NameForm]] = defaultdict(list)
    for person in (person for person in census.people if len(person.words) > 1):
        bearers[person.words[0]].append(person)
    texts = {passage.source.file: passage.document.text for passage in census.mentions.named}
    for given, pet in (pair for text in texts.values() for pair in _BRACKETED.findall(text)):
        form, fitting = census.mentions.form_of(pet), bearers[given.lower()]
        is_alone = form is not None and census.head(form) is form and form.kind == "person"
        if form and is_alone and len(fitting) == 1 and pet[0] == given[0]:
            census.infer(form, fitting[0], "the source says so")


def _shortens(pet: str, given: str) -> bool:
    """ "Zilly" keeps the start of "Zillah", and "Betta" the end of "Elisabetta"."""
    stem = _ENDING.sub("", pet)
    ends = given.find(stem, 1) + len(stem) >= max(len(given) - 2, len(stem) + 1)
    is_short = pet != given and len(pet) <= len(given) + 2 and len(stem) > 2
    return is_short and (given.startswith(stem) or (ends and len(pet) > 3))


def _together(census: Census) -> set[frozenset[NameForm]]:
    """People named in one sentence are two people."""
    return {
        frozenset(pair)
        for passage in census.mentions.named
        for pair in combinations(census.named(passage)[:NAMESAKES], 2)
    }


def _pet_names(census: Census) -> None:
    """A name by itself that shortens that of one person, and is never named beside them."""
    given, together = table(census.language, "given"), _together(census)
    by_letters: dict[str, list[NameForm]] = defaultdict(list)
    for person in (person for person in census.people if not census.is_kin(person)):
        name = person.words[0]
        for letters in {name[at : at + 3] for at in range(len(name) - 2)}:
            by_letters[letters].append(person)
    for form in [group[0] for group in census.groups if kind_of(group) in {"person", ""}]:
        pet, *surname = form.words or ("",)
        if not (surname or census.is_kin(form)) and form.bare:
            pet = min(form.bare, key=len).lower()  # "Tom" is listed as Thomas, and may be Tomasz
        if census.is_kin(form) or form.rivals:
            continue
        is_a_name = form.is_sure or form in census.mentions.voices.values()
        is_a_name |= not census.language.is_common(pet)
        fitting = [
            person
            for person in by_letters[pet[:3]][: NAMESAKES + 1]
            if census.could_be(form, person) and frozenset((form, person)) not in together
            if is_a_name and _shortens(pet, person.words[0])
            if surname or pet not in given or person.words[0][:-1].startswith(pet)
            if not surname or person.words[-1] == surname[-1]
        ]
        if len(fitting) == 1 and (surname or len(fitting[0].words) > 1):
            is_pet = not surname or (pet.endswith(("y", "ie")) and pet not in given)
            census.infer(form, fitting[0], "a short form of the name", sure=is_pet)


def _by_given_name(census: Census) -> list[tuple[NameForm, NameForm]]:
    """Pairs of full names that one woman could have borne."""
    bearers: dict[str, list[NameForm]] = defaultdict(list)
    for person in census.people:
        if len(person.words) > 1 and len(person.words[0]) > 1 and census.sex(person) != "m":
            bearers[person.words[0]].append(person)
    together = _together(census)
    return [
        (a, b)
        for few in bearers.values()
        for a, b in (combinations(few, 2) if len(few) <= NAMESAKES else ())
        if a.words[-1] != b.words[-1] and frozenset((a, b)) not in together
    ]


def _married_names(census: Census, family: Family) -> None:
    def surnames(person: NameForm, kind: str) -> set[str]:
        relatives = family.relatives(person, kind)
        return {f.words[-1] for r in relatives for f in census.group(r) if len(f.words) > 1}

    for pair in _by_given_name(census):
        for maiden, married in (pair, pair[::-1]):
            kin = [r for kind in KINDS.values() for r in family.relatives(maiden, kind)]
            if census.head(married) in kin:
                break
            if married.words[-1] in surnames(maiden, "spouse") - surnames(married, "parent"):
                census.infer(maiden, married, "she married into that name")
                maiden.at_birth = True
                break
            if maiden.words[-1] in surnames(married, "parent") and census.sex(married) == "f":
                census.infer(maiden, married, "her parents had that name")
                maiden.at_birth = True
                break


def _namesakes(census: Census, family: Family) -> None:
    """In a family's papers, two women of one given name in different sources may be one."""
    for a, b in _by_given_name(census) if family.ties else ():
        if census.sex(a) == "f" and a.files.isdisjoint(b.files):
            census.infer(a, b, "the same given name", sure=False)


def _relatives_by_ties(census: Census, family: Family) -> None:
    for (voice, relation), form in census.mentions.kin.items():
        kind = KINDS[relation]
        known = family.relatives(voice, kind)
        if kind == "parent":
            known += [spouse for one in known for spouse in family.relatives(one, "spouse")]
        fitting = {
            person
            for person in known
            if not census.is_kin(person) and census.sex(person) == census.sex(form)
        }
        if len(fitting) == 1 and census.is_kin(form):
            census.infer(form, fitting.pop(), "the family ties that the sources give")
    for tie in (tie for tie in family.ties if tie.kind == "grandparent"):
        parents = family.relatives(tie.owner, "parent")
        elders = {elder for parent in parents for elder in family.relatives(parent, "parent")}
        elders |= {spouse for elder in elders for spouse in family.relatives(elder, "spouse")}
        form = census.head(tie.person)
        fitting = [elder for elder in elders if census.sex(elder) == census.sex(form)]
        fitting = [e for e in fitting if census.is_kin(form) or form.words == e.words[-1:]]
        if len(fitting) == 1:  # with no surname, it could be the one on the other side
            known = family.relatives(tie.owner, "grandparent")
            is_wed = any(spouse in known for spouse in family.relatives(fitting[0], "spouse"))
            reason = "the family ties that the sources give"
            census.infer(form, fitting[0], reason, sure=is_wed or not census.is_kin(form))


def _relatives_by_deeds(census: Census, family: Family) -> None:
    """One source's "Mum" is whoever the other sources tell the same things of."""
    unknown = [form for form in census.mentions.kin.values() if census.is_kin(form)]
    elders = [tie.person for tie in family.ties if tie.kind in {"grandparent", "uncle"}]
    elders += [person for person in census.people if _is_a_title(person, census)]
    unknown += [f for f in elders if len(census.head(f).words) == 1 and not census.is_kin(f)]
    if not unknown:
        return
    passages = list(census.mentions.named)
    index = TermIndex([_terms(passage) for passage in passages])
    about = census.follow()
    deeds: dict[NameForm, list[int]] = defaultdict(list)
    for number, passage in enumerate(passages):
        for person in about[passage]:
            deeds[person].append(number)
    for form in sorted(dict.fromkeys(map(census.head, unknown)), key=lambda f: -len(deeds[f])):
        votes: dict[NameForm, float] = defaultdict(float)
        apart = {census.speaker(passages[number]) for number in deeds[form]}
        apart |= {p for number in deeds[form] for p in census.named(passages[number])}
        apart |= {person for person in deeds if _is_of_another_family(form, person, family)}
        apart |= _other_kin(form, family)
        for number in deeds[form][:COMPARED]:
            best: dict[NameForm, float] = {}
            for other in index.candidates(number, NAMESAKES):
                likeness = index.likeness(number, other)
                if likeness >= ALIKE and passages[other].source is not passages[number].source:
                    for person in map(census.head, about[passages[other]]):
                        best[person] = max(best.get(person, 0), likeness)
            for person in (p for p in best if p not in apart and _fits(form, p, census)):
                votes[person] += best[person]
        # One source's main figure is likely to be that of all the others.
        own = [person for person in deeds if person.files & form.files]
        leads = max(own or [form], key=lambda p: len(deeds[p])) is form and len(deeds[form]) >= MAIN
        main = max((p for p in deeds if p is not form), key=lambda p: len(deeds[p]), default=form)
        if main not in apart and _fits(form, main, census):
            is_short = not census.is_kin(form) and main.words[0].startswith(form.words[0])
            is_a_life = len(deeds[main]) >= A_LIFE * (len(passages) - len(deeds[form]))
            is_theirs = is_a_life or _is_of_the_family(form, main, family)
            votes[main] += SURE * (
                is_short or (leads and is_theirs and not _has_an_elder(form, census))
            )
        ranked = sorted(votes.items(), key=lambda vote: -vote[1])
        (first, score), (_, next_score), *_ = [*ranked, (form, 0), (form, 0)]
        if score >= WORTH_ASKING and score > next_score:
            sure = score >= SURE or (leads and first is main)
            sure = (sure or _is_of_the_family(form, first, family)) and score >= 2 * next_score
            sure = sure and not _may_be_the_speaker(form, len(deeds[form]), census)
            sure = sure and not _is_named_in_passing(first, census)
            census.infer(form, first, "the same things are told of both", sure)


def _is_named_in_passing(person: NameForm, census: Census) -> bool:
    """Then all that is told of them rests on a guess at its pronouns."""
    naming = [passage for passage in census.mentions.named if person in census.named(passage)]
    if len(naming) != 1:
        return False
    return census.named(naming[0]) != [person] and census.subject(naming[0]) is not person


def _may_be_the_speaker(kin: NameForm, deeds: int, census: Census) -> bool:
    """A nameless witness who tells as much of "me" as of "my father" may be whom others tell of."""
    own = (p for p in census.mentions.named if p.source.file in kin.files and not census.speaker(p))
    return sum("I" in persons(p.sentence.tokens, p.sentence) for p in own) >= deeds


def _other_kin(kin: NameForm, family: Family) -> set[NameForm]:
    """Whom a speaker calls "Grandad" is not their father."""
    own = {(tie.owner, tie.kind) for tie in family.ties if tie.person is kin}
    return {
        family.census.head(tie.person)
        for tie in family.ties
        if any(tie.owner == owner and tie.kind != kind for owner, kind in own)
    }


def _has_an_elder(kin: NameForm, census: Census) -> bool:
    """Whoever says "Mum" also says "Gran", who is as likely to be the one that others tell of."""
    others = (form for (_, r), form in census.mentions.kin.items() if KINDS[r] == "grandparent")
    return any(f is not kin and f.files & kin.files and f.gender == kin.gender for f in others)


def _is_of_the_family(kin: NameForm, person: NameForm, family: Family) -> bool:
    """The person has the surname of whoever says "Mum", or a child of theirs has, for "Gran"."""
    for tie in (tie for tie in family.ties if tie.person is kin):
        speaker = family.owner(tie.owner)
        line = [person, *(family.relatives(person, "child") if tie.kind == "grandparent" else ())]
        surname = speaker.words[1:][-1:] if isinstance(speaker, NameForm) else ()
        if any(name in one.words for name in surname for one in line):
            return True
    return False


def _is_of_another_family(kin: NameForm, person: NameForm, family: Family) -> bool:
    """A man's father has his surname."""
    ties = (tie for tie in family.ties if tie.person is kin and tie.kind == "parent")
    sons = (family.owner(tie.owner) for tie in ties if kin.gender == "m")
    return len(person.words) > 1 and any(
        len(son.words) > 1 and family.census.sex(son) == "m" and son.words[-1] not in person.words
        for son in sons
        if isinstance(son, NameForm)
    )


def _is_a_title(form: NameForm, census: Census) -> bool:
    """Someone is called only "the Captain"."""
    return len(form.words) == 1 and form.words[0] in table(census.language, "titles")


def _fits(unknown: NameForm, person: NameForm, census: Census) -> bool:
    """ "Grandpa Joe" must begin as the other's name does. A pet name may be anything."""
    nameless = census.is_kin(unknown) or _is_a_title(unknown, census)
    nameless |= unknown.words[0] not in table(census.language, "given") and not any(
        unknown.words[0] in person.words[1:] for person in census.people
    )
    begins = any(form.words[0][0] == unknown.words[0][0] for form in census.group(person))
    is_named = not (census.is_kin(person) or _is_a_title(person, census))
    # A name that only its place in a sentence made a person's may be a ship's or a society's.
    is_someone = census.sex(person) or not census.language.is_common(person.words[-1])
    fits = bool((nameless or begins) and is_named and is_someone)
    return fits and census.could_be(unknown, person)


def _terms(passage: Passage) -> set[str]:
    sentence, kin = passage.sentence, table(passage.sentence.language, "kin")
    people = {t for name in sentence.names if name.kind == "person" for t in name.tokens}
    terms = {c for t, c in of_tokens(sentence).items() if t not in people and t.lower not in kin}
    terms |= {f"#{quantity.value}" for quantity in sentence.quantities}
    moment = passage.chunk.moment
    return terms | ({str(moment.year)} if moment and passage.own_date else set())
