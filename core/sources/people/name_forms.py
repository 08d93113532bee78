"""The ways a source writes a name, and which of them name one person or body."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...ingest.document import Person
from ...language.lexicon import Language
from ...language.names import given_names, table
from ..corrections import Corrections, MergeActors, RenameActor, SplitActor

SURE = 10  # votes for a kind, from one mention whose own words give it
_CANDIDATES = 200  # groups that a short name is tried against
Key = tuple[str, ...]


@dataclass(eq=False)
class NameForm:
    """One way of naming: its words, and the gender or office its title gives."""

    words: Key
    gender: str
    kinds: Counter[str] = field(default_factory=Counter)
    spellings: Counter[str] = field(default_factory=Counter)  # as written, with any title
    bare: Counter[str] = field(default_factory=Counter)
    titles: Counter[str] = field(default_factory=Counter)
    titled: bool = False
    at_birth: bool = False  # a maiden name
    files: set[str] = field(default_factory=set)
    rivals: "list[Group]" = field(default_factory=list)  # the groups it fits, if several
    merged_from: "NameForm | None" = None  # the head of its group before that was merged
    in_trees: dict[str, Person] = field(default_factory=dict)  # who it is, by the tree's file

    @property
    def kind(self) -> str:
        return max(self.kinds, key=self.kinds.__getitem__, default="")

    @property
    def is_sure(self) -> bool:
        return max(self.kinds.values(), default=0) >= SURE


Group = list[NameForm]  # the fullest first


def kind_of(group: Group) -> str:
    fullest = group[0]
    if fullest.is_sure:
        return fullest.kind
    votes: dict[str, int] = {}
    for form in group:
        for kind, count in form.kinds.items():
            votes[kind] = votes.get(kind, 0) + count
    if any(votes.values()):
        return max(votes, key=votes.__getitem__)
    mentions = sum(form.spellings.total() for form in group if form.words[0] == fullest.words[0])
    return "person" if len(fullest.words) == 2 and mentions > 1 else ""


def grouped(forms: Iterable[NameForm], language: Language) -> list[Group]:
    """Fuller names first; a shorter one joins the one group it fits, or stays apart."""
    groups, given = list[Group](), given_names(language)
    by_word: dict[str, list[Group]] = defaultdict(list)

    def fullness(form: NameForm) -> tuple[int, ...]:
        words, is_backwards = form.words, len(form.words) == 2 and form.words[1] in given
        is_backwards = is_backwards and words[0] not in given
        size = -sum(len(w) > 1 for w in words), -len(words)
        return *size, not form.in_trees, not form.titled, is_backwards

    for form in sorted(forms, key=fullness):
        candidates = by_word[max(form.words, key=len, default="")][:_CANDIDATES]
        fitting = _narrowed(form, [group for group in candidates if _fits(form, group, language)])
        if len(fitting) == 1:
            fitting[0].append(form)
            continue
        form.rivals = fitting
        if not form.kinds and set(map(kind_of, fitting)) == {"person"}:
            form.kinds["person"] = 1
        groups.append([form])
        for word in set(form.words):
            by_word[word].append(groups[-1])
    return groups


def are_two(one: Group, other: Group) -> bool:
    """A family tree has them as different people."""
    known = {file: person for form in one for file, person in form.in_trees.items()}
    theirs = (pair for form in other for pair in form.in_trees.items()) if known else ()
    return any(known.get(file, person) is not person for file, person in theirs)


def _narrowed(form: NameForm, groups: list[Group]) -> list[Group]:
    """The one group with its title, or else its very words, or else its gender. Or all of them."""
    same = (
        [g for g in groups if any(f.titles.keys() & form.titles.keys() for f in g)]
        or [g for g in groups if any(f.words == form.words for f in g)]
        or [g for g in groups if form.gender and any(f.gender == form.gender for f in g)]
    )
    return same if len(same) == 1 else groups


def _fits(form: NameForm, group: Group, language: Language) -> bool:
    full, kind = group[0], kind_of(group)
    if form.gender and any(f.gender and f.gender != form.gender for f in group):
        return False
    if are_two([form], group):
        return False
    if form.words == full.words or (kind == "person" and form.words == full.words[::-1]):
        return True
    # More than SURE votes a mention come from being a speaker's name, which may be a body's.
    sure = form.is_sure and form.kinds.total() < (SURE + 1) * form.spellings.total()
    other_kind = kind and form.kind != kind and {form.kind, kind} != {"institution", "organization"}
    if (sure and other_kind) or kind in {"place", "thing"}:
        return False
    if kind in {"person", ""}:
        return _shortens(form.words, full.words)
    # A body goes by its head word ("the Board") or by its first words ("Pellam").
    heads = table(language, "heads")
    begins = full.words[: len(form.words)] == form.words and form.kind != "place"
    common = len(form.words) == 1 and language.is_common(form.words[0])
    headed = set(form.words) <= set(full.words) and bool(set(form.words) & heads.keys())
    return headed or (begins and not common)


def _shortens(short: Key, full: Key) -> bool:
    """ "Rourke", "Edmund" and "E. Rourke" all shorten "Edmund Rourke"."""
    if len(short) == 1:
        return short[0] in (full[0], full[-1])
    rest = iter(full)  # shared, so that each word is looked for after the one before
    ordered = all(
        any(w == f or (min(len(w), len(f)) == 1 and w[0] == f[0]) for f in rest) for w in short
    )
    return ordered and short[-1] == full[-1]


def corrected(groups: list[Group], corrections: Corrections) -> list[Group]:
    """After the operator's splits and merges."""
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


def _split(groups: list[Group], variant: str) -> list[Group]:
    """A name that a merge brought in leaves with the forms that came with it."""
    parted = []
    for group in groups:
        form = next((f for f in group if variant in {*f.spellings, *f.bare}), None)
        if form and len(group) > 1:
            kin = [f for f in group if f.merged_from is form.merged_from]
            own = kin if form is kin[0] and len(kin) < len(group) else [form]
            form.kinds[kind_of(group)] += 1
            group[:] = [f for f in group if f not in own]
            parted.append(own)
    return groups + parted


def _merged(groups: list[Group], names: set[str]) -> list[Group]:
    found = [g for g in groups if any(names & {*f.spellings, *f.bare} for f in g)]
    if len(found) < 2:
        return groups
    for group in found:
        for form in group:
            form.rivals, form.merged_from = [], form.merged_from or group[0]
    merged = sorted((f for g in found for f in g), key=lambda f: -len(f.words))
    return [merged if g is found[0] else g for g in groups if g not in found[1:]]
