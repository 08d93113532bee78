"""What an edition must not show."""

from collections.abc import Iterable
from itertools import chain

from pydantic import Field

from ...errors import CalamoError
from ...files import digest
from ...language.lexicon import Language, language
from ...language.phrasebook import fill
from ...yamlfile import Strict
from ..chunk import Chunk
from ..corrections import Filled
from ..materials import Actor, Materials
from .phrases import Inflected, PhraseFinder

_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"  # "Person I" would read as the narrator


class Withholding(Strict):
    roles: dict[Filled, Filled] = Field(default={}, description="By name, what to say instead.")
    people: bool = Field(default=False, description="Whatever may be a person, or lead to one.")
    released: list[Filled] = Field(default=[], description="Names that `people` leaves alone.")
    money: bool = Field(default=False, description="Passages that give a sum of money.")
    words: list[Filled] = Field(default=[], description="Passages that hold any of these.")
    chunks: dict[str, str] = Field(default={}, description="By id, the words it had when chosen.")

    def __bool__(self) -> bool:
        return any(value for name, value in self if name != "released")

    def give_role(self, name: str, role: str, materials: Materials) -> None:
        """A name that is in no source is refused: mistyped, it would withhold nothing."""
        if not (role := " ".join(role.split())):
            raise CalamoError(f"Say what {name} is to be called.")
        if actor := _called(name, materials):
            self.roles = {n: r for n, r in self.roles.items() if _called(n, materials) != actor}
        else:
            _require(name, materials)
        self.roles[actor.name if actor else name.strip()] = role

    def take_role(self, name: str, materials: Materials) -> None:
        actor = _called(name, materials)
        same = [n for n in self.roles if n == name or (actor and _called(n, materials) == actor)]
        if not same:
            raise CalamoError(f"{name} has no role of its own in this edition.")
        self.roles = {n: role for n, role in self.roles.items() if n not in same}

    def release(self, name: str, withheld: Iterable[str], materials: Materials) -> None:
        """Show a name that `people` withholds."""
        actor, names = _called(name, materials), {known.casefold(): known for known in withheld}
        found = names.get(name.strip().casefold()) or (actor and names.get(actor.name.casefold()))
        if not (self.people and found):
            raise CalamoError(f"“{name}” is not among the names that this edition withholds.")
        self.roles = {known: role for known, role in self.roles.items() if known != found}
        self.released.append(found)

    def take_back_release(self, name: str) -> None:
        if not (same := [known for known in self.released if PhraseFinder([name]).occur_in(known)]):
            raise CalamoError(f"“{name}” was not released. To hide it, give it a role.")
        self.released = [known for known in self.released if known not in same]

    def add_words(self, words: str, materials: Materials) -> None:
        _require(words, materials)
        self.words = list(dict.fromkeys([*self.words, words.strip()]))

    def add_chunk(self, chunk: Chunk) -> None:
        self.chunks[chunk.id] = chunk.evidence[0].quote if chunk.evidence else ""

    def summary(self) -> str:
        counts = {"name": self.roles, "phrase": self.words, "chunk": self.chunks}
        whole = {"every person's name": self.people, "sums of money": self.money}
        kinds = [kind for kind, withheld in whole.items() if withheld]
        kinds += [f"{len(v)} {noun}{'s' if len(v) > 1 else ''}" for noun, v in counts.items() if v]
        return ", ".join(kinds) or "nothing"


def _called(name: str, materials: Materials) -> Actor | None:
    """By one of its names, or else by words that are part of no other actor's name."""
    wanted, part = name.strip().casefold(), PhraseFinder([name])
    exact = [a for a in materials.actors if wanted in map(str.casefold, (a.name, *a.variants))]
    found = exact[:1] or [actor for actor in materials.actors if part.occur_in(actor.name)]
    return found[0] if len(found) == 1 else None


def _require(words: str, materials: Materials) -> None:
    phrase = Inflected([words], language(materials.identity.language))
    texts = (e.quote for chunk in materials.chunks for e in chunk.evidence)
    described = (text for s in materials.identity.sources for text in (s.file, s.label, s.author))
    if not any(map(phrase.occur_in, chain(texts, described))):
        raise CalamoError(f"“{words}” is in none of the sources' passages. Check its spelling.")


def salted(name: str, salt: str) -> str:
    """An id is a hash of words, and would confirm a guess at those that are withheld."""
    return name[0] + digest(salt, name)[:10]


def wording(name: str, language: Language, **slots: str) -> str:
    return fill(language.data("editions")["phrases"][name], language, **slots)


def letter(number: int) -> str:
    """A, B... Z, AA, AB..., from 0."""
    rounds, last = divmod(number, len(_LETTERS))
    return (letter(rounds - 1) if rounds else "") + _LETTERS[last]
