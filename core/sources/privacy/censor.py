"""Find withheld names, addresses, phrases and sums in any text, and cover them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from ...language.lexicon import Language, alternatives, listed
from ...language.names import table
from ..materials import Actor
from . import contacts, money
from .phrases import Inflected, PhraseFinder, cleaned, fold, key_of
from .rules import Withholding, wording
from .suspects import is_initials

_WORD = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]*@\w(?:[\w.-]*\w)?")
_COMPOUND = re.compile(r"\w+(?:[./]\w+)*")  # a word, a handle or a web address
_HASH = re.compile(r"[A-Z]?(?=[a-f]*\d)[0-9a-f]{8,}")
_SPELT_OUT = str.maketrans(
    {
        "ä": "ae",
        "ö": "oe",
        "ü": "ue",
        "ß": "ss",
        "ø": "oe",
        "å": "aa",
        "æ": "ae",
        "ł": "l",
        "đ": "d",
    }
)
EMBEDDED = 5  # letters; a name this long is recognised inside a handle such as "jsmith"


@dataclass(frozen=True)
class Hit:
    """`cover` is what to say instead: a role, or else a notice that must stand in brackets."""

    start: int
    end: int
    cover: str
    is_role: bool = False


@cache
def _untelling(language: Language) -> set[str]:
    months = (m for names in language.data("dates")["months"].values() for m in listed(names))
    empty = {*table(language, "titles"), *table(language, "particles"), *months}
    return empty | language.words("legal_forms") | language.words("function_words")


def _exactly(initials: Iterable[str], language: Language) -> re.Pattern[str]:
    """In capitals, and not where they are the letter of "Person A"."""
    lettered = (wording(name, language, letter="").split()[-1] for name in ("person", "source"))
    guards = "".join(rf"(?<!{word[1:]} )" for word in lettered)
    return re.compile(rf"(?<![\w.-]){guards}(?:{alternatives(initials) or '(?!)'})(?!\w)")


class Censor:
    def __init__(
        self,
        hidden: list[tuple[Actor, str]],
        shown: list[str],
        suspects: list[str],
        rules: Withholding,
        language: Language,
    ) -> None:
        """`hidden` pairs each actor with its role. `suspects` may be people too, and have none."""
        self.language, self._rules = language, rules
        self._phrases = Inflected(rules.words, language)
        self._nameless = wording("name", language)
        self._roles: dict[str, str] = {}
        self._words: dict[str, set[str]] = {}  # a word of a name, and the roles it could mean
        for actor, role in hidden:
            for name in (actor.name, *actor.variants):  # two people may each be someone's "Dad"
                self._roles[name] = role if self._roles.get(name, role) == role else self._nameless
            for word in self._telling(actor):
                self._words.setdefault(word, set()).add(role)
        self._initials = _exactly(filter(is_initials, suspects), language)
        for name in (name for name in suspects if not is_initials(name)):
            self._roles.setdefault(name, self._nameless)
            for word in self._telling(Actor(id="", name=name, type="person", variants=[])):
                self._words.setdefault(word, {self._nameless})
        self._names = PhraseFinder(self._roles)
        self._long: dict[str, list[str]] = {}  # by their first letters
        for word in (w for w in self._words if len(w) >= EMBEDDED and not language.is_common(w)):
            self._long.setdefault(word[:EMBEDDED], []).append(word)
        # A book repeats its words, and the materials hold each passage several times over.
        self._cover, self._hits = cache(self._cover_for), lru_cache(maxsize=64)(self._hits_in)
        # Someone who is named openly may share a surname with someone who is not.
        others = (name for name in shown if len(key_of(name)) > 1)
        self._open = PhraseFinder(v for v in others if not self._names.occur_in(v))

    def _telling(self, actor: Actor) -> Iterator[str]:
        """The words that would give the actor away on their own."""
        language, is_person = self.language, actor.type == "person"
        empty = _untelling(language)
        names = " ".join([actor.name, *actor.variants]).lower()
        # As they are typed where a keyboard or a file's name has no room for them.
        spellings = (names, re.sub("['’-]", "", names), names.translate(_SPELT_OUT))
        words = {word for spelling in spellings for word in _WORD.findall(spelling)}
        if is_person:
            words |= {nick for nick, full in table(language, "nicknames").items() if full in words}
        # A body goes by its first word, however ordinary: "Kestrel", but not "Foods".
        named = [word for word in _WORD.findall(actor.name.lower()) if word not in empty]
        first = set(named[:1]) - table(language, "heads").keys()
        for word in words - empty:
            if len(word) > 1 and (is_person or word in first or not language.is_common(word)):
                yield fold(word)
        if len(named) > 1:  # as in a handle or a web address
            yield from map(fold, (named[0] + named[1], named[0] + named[-1]))
            if is_person and len(named[-1]) > 3:
                yield fold(named[0][0] + named[-1])

    def _hits_in(self, text: str) -> list[Hit]:
        found = list(self._name_hits(text)) if self._roles or self._rules.people else []
        if self._rules.people:
            found += [Hit(a, b, wording(kind, self.language)) for a, b, kind in contacts.find(text)]
        found += [Hit(a, b, "…") for a, b, _ in self._phrases.find(text)]
        if self._rules.money:
            found += [
                Hit(a, b, wording("sum", self.language)) for a, b in money.sums(text, self.language)
            ]
        kept: list[Hit] = []
        for hit in sorted(found, key=lambda hit: (hit.start, -hit.end, not hit.is_role)):
            if not kept or hit.start >= kept[-1].end:
                kept.append(hit)
            elif hit.end > kept[-1].end:
                kept[-1] = Hit(kept[-1].start, hit.end, kept[-1].cover, kept[-1].is_role)
        return kept

    def _name_hits(self, text: str) -> Iterator[Hit]:
        # No list of names can tell whose an address or a handle is.
        for address in _ADDRESS.finditer(text) if "@" in text else ():
            yield Hit(*address.span(), wording("address", self.language))
        for start, end, name in self._names.find(text):
            apart = "," in text[start:end] and "," not in name  # "the abbot, Eadwulf"
            if not (apart or self._is_ordinary(text[start:end])):
                yield Hit(start, end, self._roles[name], self._roles[name] != self._nameless)
        for initials in self._initials.finditer(text):
            yield Hit(*initials.span(), self._nameless)
        spared = {at for start, end, _ in self._open.find(text) for at in range(start, end)}
        for match in _COMPOUND.finditer(text):
            if match.start() not in spared and (cover := self._cover(match[0])):
                yield Hit(*match.span(), cover, cover != self._nameless)

    def _is_ordinary(self, word: str) -> bool:
        """A baker is not Mr Baker."""
        return word.isalpha() and word.islower() and self.language.is_common(word)

    def _cover_for(self, token: str) -> str | None:
        folded = fold(token)
        if _HASH.fullmatch(token):  # "3ada7f0c" is not Ada
            return None
        if roles := self._words.get(folded):
            if self._is_ordinary(token):
                return None
            sure = len(roles) == 1 and not self.language.is_common(token)
            return next(iter(roles)) if sure else self._nameless
        pieces = _WORD.findall(fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", token)))
        if any(piece in self._words for piece in pieces):
            return self._nameless
        openings = (folded[at : at + EMBEDDED] for at in range(len(folded)))
        inside = any(word in folded for start in openings for word in self._long.get(start, ()))
        return self._nameless if inside and not self.language.is_common(token) else None

    def find(self, text: str) -> list[str]:
        """The withheld words that the text holds."""
        text = cleaned(text)
        return [text[hit.start : hit.end] for hit in self._hits(text)]

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where they stand, in order, in the text as it is given."""
        return [(hit.start, hit.end) for hit in self._hits(text)]

    def shows(self, word: str) -> bool:
        """Whether a word of a withheld name is this one, in any case and any sense."""
        return fold(word) in self._words

    def mask_casual(self, text: str) -> str:
        """In a chat "ask mark" may well mean Mark, though "the mark" does not."""
        given, empty = table(self.language, "given"), self.language.words("function_words")

        def cover(match: re.Match[str]) -> str:
            before = text[max(0, match.start() - 12) : match.start()].lower().split()[-1:]
            is_name = match[0] in self._words and match[0] in given and match[0] not in empty
            is_thing = before and before[0] in self.language.words("articles")
            ordinary = self._is_ordinary(match[0])
            return f"[{self._nameless}]" if is_name and ordinary and not is_thing else match[0]

        return _WORD.sub(cover, text)

    def mask(self, text: str, quoted: bool = True) -> str:
        """In `quoted` words a role stands in square brackets, as an editor's words do."""
        clean, pieces, at = cleaned(text), [], 0
        for hit in self._hits(clean):
            bare = hit.is_role and not quoted
            pieces += [clean[at : hit.start], hit.cover if bare else f"[{hit.cover}]"]
            at = hit.end
        return "".join([*pieces, clean[at:]]) if pieces else text
