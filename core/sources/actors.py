"""The actor registry: one entry for each person or body, however the sources name it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import cast, get_args

from ..language.analysis import analyse
from ..language.lexicon import Language
from ..language.names import Name, table
from .corrections import Corrections, MergeActors, RenameActor, SplitActor
from .document import Document
from .materials import Actor, ActorType
from .passage import Passage
from .surnames import find_opening_surnames, shorten

Key = tuple[str, ...]


@dataclass(eq=False)
class _Form:
    """One way of naming: its words, and the gender or office its title gives."""

    words: Key
    gender: str
    kinds: Counter[str] = field(default_factory=Counter)
    spellings: Counter[str] = field(default_factory=Counter)  # as written, with any title
    bare: Counter[str] = field(default_factory=Counter)
    titles: Counter[str] = field(default_factory=Counter)
    titled: bool = False
    files: set[str] = field(default_factory=set)
    rivals: "list[list[_Form]]" = field(default_factory=list)  # the groups it fits, if several
    merged_from: "_Form | None" = None  # the head of its group before the operator merged that

    @property
    def kind(self) -> str:
        return self.kinds.most_common(1)[0][0] if self.kinds else ""


class Registry:
    def __init__(
        self,
        passages: list[Passage],
        language: Language,
        corrections: Corrections,
        known_ids: dict[str, str],
    ) -> None:
        """`known_ids` maps the variants of an earlier run to their ids, which are kept."""
        self.language = language
        self._forms: dict[tuple[Key, str, str], _Form] = {}
        find_opening_surnames(passages)
        for passage in passages:
            for name in passage.sentence.names:
                form = self._note(name, passage.sentence.text[name.start : name.end])
                form.files.add(passage.source.file)
        voices = dict.fromkeys(p.block.speaker or p.source.author for p in passages)
        for document in {id(p.document): p.document for p in passages}.values():
            self._note_margins(document)
            # An interviewer may have no words but questions, which are set aside.
            voices |= dict.fromkeys(block.speaker for block in document.blocks if not block.stamp)
        self._voices = {voice: self._note_voice(voice) for voice in voices if voice.strip()}
        groups = self._correct(self._group(), corrections)
        self.actors: list[Actor] = []
        self._actor: dict[_Form, Actor] = {}
        self._kind = {form: _kind(group) for group in groups for form in group}
        self._meant = {(form, file): meant for form in self._kind for file, meant in _meant(form)}
        apart = (g for g in groups if not _is_explained(g, self._meant))
        self._number([g for g in apart if _kind(g) in get_args(ActorType)], known_ids)
        self._rename(corrections)
        shorten(self.actors, passages, language)

    def cast(self, passage: Passage) -> None:
        """Tell the passage which actors and places it names."""
        for name in passage.sentence.names:
            form = self._forms[self._key(name)]
            if actor := self._actor.get(self._meant.get((form, passage.source.file), form)):
                passage.cast.append((name, actor))
                if form.rivals:
                    passage.flag(f"“{name.text}” could be more than one person.")
            elif self._kind[form] == "place":
                passage.places.append(name)
        if voice := self._voices.get(passage.block.speaker or passage.source.author):
            passage.speaker = self._actor.get(voice)
            passage.chunk.voice = passage.speaker.id if passage.speaker else None
        passage.chunk.actors = list(dict.fromkeys(actor.id for _, actor in passage.cast))
        passage.chunk.place = passage.places[0].text if passage.places else None

    def _key(self, name: Name) -> tuple[Key, str, str]:
        particles, nicknames = table(self.language, "particles"), table(self.language, "nicknames")
        words = [word.lower().rstrip(".") for word in name.words if word.lower() not in particles]
        words = [w for w in words if w not in self.language.words("legal_forms")] or words
        if name.kind in {"person", ""} and words:
            words[0] = nicknames.get(words[0], words[0])
        titled = name.gender if name.title else ""
        # With a surname alone, the title is all that tells a priest from his brother the mayor.
        office = name.title.lower().rstrip(".") if len(words) == 1 else ""
        return tuple(words), titled, office

    def _note(self, name: Name, spelling: str) -> _Form:
        key = self._key(name)
        form = self._forms.setdefault(key, _Form(key[0], name.gender))
        if name.kind:
            form.kinds[name.kind] += 10 if name.sure else 2 if name.kind == "person" else 1
        form.spellings[spelling] += 1
        form.bare[spelling if name.kind != "person" and not name.title else name.text] += 1
        form.titles.update(office[:3] for office in name.offices)  # "Capt." is "Captain"
        form.titled |= bool(name.title)
        return form

    def _note_margins(self, document: Document) -> None:
        """A title or signature often gives in full a name that the text only shortens."""
        margins = (b for b in document.blocks if b.reason == "signature" or b.kind == "heading")
        for block in islice(margins, 20):
            line = document.line(block)
            for name in analyse(line, self.language).names if line else ():
                if name.kind == "organization" or (name.kind == "person" and name.title):
                    self._note(name, line[name.start : name.end])

    def _note_voice(self, voice: str) -> _Form:
        names = analyse(voice, self.language).names
        if len(names) == 1 and (names[0].start, names[0].end) == (0, len(voice)):
            form = self._note(names[0], voice)
        else:
            form = self._note(Name(0, len(voice), tuple(voice.split()), []), voice)
        form.kinds["person"] += 9
        return form

    def _group(self) -> list[list[_Form]]:
        """Fuller names first; a shorter one joins the one group it fits, or stays apart."""
        groups: list[list[_Form]] = []
        by_word: dict[str, list[list[_Form]]] = defaultdict(list)

        def fullness(form: _Form) -> tuple[int, int, bool]:
            return -sum(len(w) > 1 for w in form.words), -len(form.words), not form.titled

        for form in sorted(self._forms.values(), key=fullness):
            longest = max(form.words, key=len, default="")
            fitting = [g for g in by_word[longest][:200] if self._fits(form, g)]
            if len(fitting) > 1:
                same = [g for g in fitting if any(f.titles.keys() & form.titles.keys() for f in g)]
                same = same or [g for g in fitting if any(f.words == form.words for f in g)]
                same = same or [
                    g for g in fitting if form.gender and any(f.gender == form.gender for f in g)
                ]
                fitting = same if len(same) == 1 else fitting
            if len(fitting) == 1:
                fitting[0].append(form)
                continue
            form.rivals = fitting
            if not form.kinds and {_kind(g) for g in fitting} == {"person"}:
                form.kinds["person"] = 1
            groups.append([form])
            for word in set(form.words):
                by_word[word].append(groups[-1])
        return groups

    def _fits(self, form: _Form, group: list[_Form]) -> bool:
        full, kind = group[0], _kind(group)
        if form.gender and any(f.gender and f.gender != form.gender for f in group):
            return False
        if form.words == full.words:
            return True
        sure = (
            bool(form.kinds)
            and max(form.kinds.values()) >= 10 > form.kinds.total() / form.spellings.total() - 1
        )
        if (
            sure
            and kind
            and form.kind != kind
            and {form.kind, kind} != {"institution", "organization"}
        ):
            return False
        if kind == "place" or kind == "thing":
            return False
        if kind in {"person", ""}:
            return _shortens(form.words, full.words)
        # A body goes by its head word ("the Board") or by its first words ("Pellam").
        heads = table(self.language, "heads")
        begins = full.words[: len(form.words)] == form.words and form.kind != "place"
        common = len(form.words) == 1 and self.language.is_common(form.words[0])
        headed = set(form.words) <= set(full.words) and bool(set(form.words) & heads.keys())
        return headed or (begins and not common)

    def _correct(self, groups: list[list[_Form]], corrections: Corrections) -> list[list[_Form]]:
        renamed = {c.name: c.actor for c in corrections.of(RenameActor)}
        for correction in corrections.of(SplitActor, MergeActors):
            before = len(groups)
            if isinstance(correction, SplitActor):
                groups = _split(groups, renamed.get(correction.variant, correction.variant))
            else:
                groups = _merged(groups, {renamed.get(name, name) for name in correction.names})
            if len(groups) != before:
                corrections.applied(correction)
        return groups

    def _number(self, groups: list[list[_Form]], known_ids: dict[str, str]) -> None:
        order = {form: index for index, form in enumerate(self._forms.values())}
        taken: set[str] = set()
        last = max((int(known[3:]) for known in known_ids.values()), default=0)
        for group in sorted(groups, key=lambda g: min(order[form] for form in g)):
            actor = self._describe(group)
            free = (
                known_ids[v] for v in actor.variants if v in known_ids and known_ids[v] not in taken
            )
            if not (kept := next(free, None)):
                last += 1
            actor.id = kept or f"ACT{last:03d}"
            taken.add(actor.id)
            self.actors.append(actor)
            self._actor.update(dict.fromkeys(group, actor))

    def _describe(self, group: list[_Form]) -> Actor:
        full, kind = group[0], _kind(group)
        name = max(full.bare, key=lambda text: (full.bare[text] > 0, len(text)))
        if kind == "person" and len(full.words) == 1 and full.titled:
            name = full.spellings.most_common(1)[0][0]  # "Lady Harcourt", never plain "Harcourt"
        variants = dict.fromkeys([name, *(s for f in group for s in (*f.spellings, *f.bare))])
        if kind == "person" and len(full.words) == 1 and full.titled:
            variants = dict.fromkeys([name, *(s for form in group for s in form.spellings)])
        gender = next((form.gender for form in group if form.gender), "")
        attributes = {"gender": gender} if gender else {}
        return Actor(
            id="",
            name=name,
            type=cast(ActorType, kind),
            variants=list(variants),
            attributes=attributes,
        )

    def _rename(self, corrections: Corrections) -> None:
        for rename in corrections.of(RenameActor):
            if actor := next((a for a in self.actors if rename.actor in a.variants), None):
                actor.variants = list(dict.fromkeys([rename.name, *actor.variants]))
                actor.renamed |= rename.name != actor.name
                actor.name, actor.type = rename.name, rename.type or actor.type
                corrections.applied(rename)


def _meant(form: _Form) -> Iterator[tuple[str, _Form]]:
    """A name that fits several people means the one that its source names, if it names one."""
    for file in form.files if form.rivals else ():
        named = [group for group in form.rivals if any(file in f.files for f in group)]
        if len(named) == 1 and _kind(named[0]) == "person":
            yield file, named[0][0]


def _is_explained(group: list[_Form], meant: dict[tuple[_Form, str], _Form]) -> bool:
    return all(form.files and all((form, file) in meant for file in form.files) for form in group)


def _split(groups: list[list[_Form]], variant: str) -> list[list[_Form]]:
    """A name that a merge brought in leaves with the forms that came with it."""
    parted = []
    for group in groups:
        form = next((f for f in group if variant in {*f.spellings, *f.bare}), None)
        if form and len(group) > 1:
            kin = [f for f in group if f.merged_from is form.merged_from]
            own = kin if form is kin[0] and len(kin) < len(group) else [form]
            form.kinds[_kind(group)] += 1
            group[:] = [f for f in group if f not in own]
            parted.append(own)
    return groups + parted


def _merged(groups: list[list[_Form]], names: set[str]) -> list[list[_Form]]:
    found = [g for g in groups if any(names & {*f.spellings, *f.bare} for f in g)]
    if len(found) < 2:
        return groups
    for group in found:
        for form in group:
            form.rivals, form.merged_from = [], form.merged_from or group[0]
    merged = sorted((f for g in found for f in g), key=lambda f: -len(f.words))
    return [merged if g is found[0] else g for g in groups if g not in found[1:]]


def _kind(group: list[_Form]) -> str:
    votes: Counter[str] = sum((form.kinds for form in group), Counter())
    if group[0].kinds and max(group[0].kinds.values()) >= 10:
        return group[0].kind
    return (
        votes.most_common(1)[0][0]
        if votes
        else "person"
        if len(group[0].words) == 2 and group[0].spellings.total() > 1
        else ""
    )


def _shortens(short: Key, full: Key) -> bool:
    """ "Rourke", "Edmund" and "E. Rourke" all shorten "Edmund Rourke"."""
    if len(short) == 1:
        return short[0] in (full[0], full[-1])
    rest = iter(full)
    ordered = all(
        any(w == f or (min(len(w), len(f)) == 1 and w[0] == f[0]) for f in rest) for w in short
    )
    return ordered and short[-1] == full[-1]
