"""Words that may name a person, though they are no known person's. In doubt, they do."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from ...language import numbers
from ...language.analysis import analyse
from ...language.lexicon import Language, listed
from ...language.metrics import frequent_stems
from ...language.names import table
from ...language.phrasebook import capital
from ..materials import Materials
from . import contacts
from .phrases import cleaned, key_of

# In `prose` a capital marks a name, but for a sentence's first word. In a `title` any word may have
# one, and in `casual` writing none need. A `name` is one from its first word.
Manner = Literal["prose", "title", "casual", "name"]

_LETTERS = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_APART = r"(?:(?<![\w.@/-])|(?<=/)(?=[A-ZÀ-Ý]))"  # no piece of an address, but "Lee/Roe" is two
_TOKEN = re.compile(rf"{_APART}(?:(?:[^\W\d_]\.)+(?!\w)|{_LETTERS}(?![\w@]|\.\w))")
# A file's name, or a handle such as "kwame_a" or "okoro77".
_FILE = re.compile(r"(?<![\w@.-])([\w-]+(?=\.[a-z]{2,4}(?![\w@.]\w))|[^\W\d_]+[\d_]\w*)")
_OPENS = re.compile(r"(?:^|[.!?:;|“\"«(\[*#>–—\n\t-])[\s\"“”’)*_]*$|,\"?$")
_LABEL = re.compile(r"([^\W\d_][\w ]{0,24}):\s*$")
_OWNED = re.compile(r"['’]s$")
_PEOPLE = ("name", "given", "surname", "spouse", "father", "mother", "owner")  # a table's columns
INITIALS = 3  # letters at most
SHORT = 8  # letters; the everyday words that are also names are no longer


@cache
def _calendar(language: Language) -> frozenset[str]:
    """Months, days, feasts and zones have capitals of their own."""

    def words(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            for item in [*value, *value.values()] if isinstance(value, dict) else value:
                yield from words(item)
        else:
            yield from re.findall(r"[^\W\d_]{2,}", str(value).lower())

    dates = language.data("dates")
    return frozenset(words([dates.get(name, "") for name in ("months", "weekdays", "zones")]))


def _texts(materials: Materials, gone: set[str]) -> Iterator[tuple[str, Manner]]:
    for chunk in (c for c in materials.chunks if c.evidence and c.id not in gone):
        for words in dict.fromkeys([chunk.statement, *(e.quote for e in chunk.evidence)]):
            yield words, "prose" if chunk.phrasing.form == "prose" else "casual"
        if (
            chunk.phrasing.form == "entry" and chunk.phrasing.parts
        ):  # a row's doer, which has lost its capital
            yield capital("".join(part.text for part in chunk.phrasing.parts)), "prose"
        for title in (*chunk.matter.headings, chunk.place or ""):
            yield title, "title"
        for reason in chunk.caveats.overruled.values():
            yield reason, "casual"
    for conflict in materials.conflicts:
        yield conflict.reason, "casual"
    for source in materials.identity.sources:
        yield source.label, "casual"
        yield source.author, "name"


class Suspects:
    """Attributes:
    names: As the sources write them, in the order they were met.
    """

    def __init__(self, materials: Materials, gone: set[str], language: Language) -> None:
        """`gone` are the chunks that are left out anyway."""
        self._language = language
        found = list(_texts(materials, gone))
        self._given = {*table(language, "given"), *table(language, "nicknames")}
        self._plain = language.words("function_words") | table(language, "titles").keys()
        self._people = [actor for actor in materials.actors if actor.type == "person"]
        self._known = {name for actor in self._people for name in (actor.name, *actor.variants)}
        self._initials = {
            "".join(word[0] for word in name.split()) for name in self._known if " " in name
        }
        self._surnames = {_bare(name.split()[-1]) for name in self._known}
        quotes = (evidence.quote for chunk in materials.chunks for evidence in chunk.evidence)
        self._lower = {word for text in quotes for word in re.findall(r"\b[a-zà-ÿ]+\b", text)}
        self._cleared: set[str] = set()
        named = [name for text, manner in found for name in self._in(cleaned(text), manner)]
        self.names = [
            name
            for name in dict.fromkeys(named)
            if name not in self._known and (name not in self._cleared or self._is_given(name))
        ]

    def is_ordinary(self, name: str) -> bool:
        """The text may well have it with a capital for another reason, as in a heading."""
        language, frequent = self._language, frequent_stems(self._language)
        words = name.lower().split()
        usual = (language.stem(word) in frequent or word in self._lower for word in words)
        if is_initials(name):
            return name.count(".") < 2  # "IT" may be anything, but not "I.T."
        return all(map(language.is_common, words)) and all(usual)

    def _is_given(self, name: str) -> bool:
        return name.split()[0].lower() in self._given or name.replace(".", "") in self._initials

    def _in(self, text: str, manner: Manner) -> Iterator[str]:
        for start, end, _ in contacts.find(text):
            text = text[:start] + "·" * (end - start) + text[end:]
        for file in _FILE.finditer(text):
            yield from filter(self._is_strange, re.findall(r"[^\W\d_]{3,}", file[1]))
        for run in self._runs(text):
            start, words = run[0].start(), [_OWNED.sub("", token[0]) for token in run]
            lead = text[max(0, start - 40) : start]
            if words[0].islower():
                if manner in {"casual", "name"} and self._is_strange(words[0]):
                    yield from self._unless_a_thing(words[0], lead)
            elif manner == "title":
                yield from (w for w in words if self._is_strange(w.lower()) and not w.isupper())
            else:
                opens = manner != "name" and bool(_OPENS.search(lead))
                yield from self._capitalised(words, lead, text[start:] if opens else "")

    def _runs(self, text: str) -> Iterator[list[re.Match[str]]]:
        """Capitalised words that stand together, and each other word alone."""
        run: list[re.Match[str]] = []
        for token in _TOKEN.finditer(text):
            token = self._without_elision(token)
            is_capital = token[0][0].isupper()
            if run and not (is_capital and text[run[-1].end() : token.start()] in {" ", "\n"}):
                yield run
                run = []
            if is_capital:
                run.append(token)
            elif token[0].islower():
                yield [token]
        if run:
            yield run

    def _without_elision(self, token: re.Match[str]) -> re.Match[str]:
        """Of "dell'Orso" and "ex-Baker", the part that has the capital."""
        inner = re.compile(r"(?<=['’-])[A-ZÀ-Ý].*").search(token.string, *token.span())
        lead = token.string[token.start() : inner.start()].lower() if inner else ""
        is_elided = token[0][0].islower() or lead.replace("’", "'") in self._plain
        return inner if inner and is_elided else token

    def _capitalised(self, words: list[str], lead: str, sentence: str) -> Iterator[str]:
        """`sentence` is given if they open it."""
        language, calendar = self._language, _calendar(self._language)
        titled = words[0].lower().rstrip(".") in table(language, "titles")
        words = [
            word
            for at, word in enumerate(words)
            if word.lower().rstrip(".") not in self._plain
            or self._is_given_here(word, at, sentence)
            if word.lower() not in calendar and not (word[INITIALS:] and numbers.roman(word))
            if at or not sentence or self._may_open(word, lead, sentence)
        ]
        name, lower = " ".join(words), [word.lower() for word in words]
        if not words or name.lower().rstrip(".") in table(language, "known"):
            return
        if titled or self._is_given(name) or not self._surnames.isdisjoint(map(_bare, words)):
            yield name
        elif self._is_a_body(lower):
            self._cleared.add(name)
        elif _before(lead) in language.data("editions")["within"]:
            self._cleared.add(name)  # nothing happens "in" a person
        elif all(map(language.is_common, words)) or is_initials(name):
            yield from self._unless_a_thing(name, lead)
        else:
            yield name

    def _is_given_here(self, word: str, at: int, sentence: str) -> bool:
        """ "Will" is a name in mid-sentence or as a doer, and "J." in any place."""
        return bool(re.fullmatch(r"[^I]\.", word)) or (
            word.lower() in self._given and bool(at or not sentence or self._acts(sentence))
        )

    def _is_a_body(self, words: list[str]) -> bool:
        language = self._language
        heads = table(language, "heads").keys() - language.words("surnames_too")
        return not (heads | language.words("legal_forms")).isdisjoint(words)

    def _unless_a_thing(self, name: str, lead: str) -> Iterator[str]:
        """People take no article, and "plan B" and "room 4" are labels."""
        language, before = self._language, _before(lead)
        if before in language.data("editions")["before_things"] or before in language.words(
            "labels"
        ):
            self._cleared.add(name)
        elif len(name) > 1:
            yield name

    def _is_strange(self, word: str) -> bool:
        """No ordinary word of the language, nor two of them joined."""
        language, lower = self._language, word.lower().replace("’", "'")
        if lower in self._plain or lower in _calendar(language) or len(lower) < 3:
            return False
        if numbers.spelled(lower, language) or language.cue("hearsay").fullmatch(lower):
            return False
        if lower in table(language, "known") or all(map(language.is_common, lower.split("-"))):
            return False
        if "'" in lower and not lower.startswith("o'"):  # a contraction or an elision
            return self._is_strange(max(lower.split("'"), key=len)) and not lower.endswith("n't")
        frequent = frequent_stems(language)
        halves = ((lower[:at], lower[at:]) for at in range(2, len(lower) - 1))
        return lower in self._given or not any(
            all(language.stem(half) in frequent for half in pair) and min(map(len, pair)) > 3
            for pair in halves
        )

    def _may_open(self, word: str, lead: str, sentence: str) -> bool:
        """Whether a first word, which has its capital anyway, may be a name."""
        language, lower = self._language, word.lower()
        if lower in self._given or is_initials(word) or self._is_strange(word):
            return True
        if label := _LABEL.search(lead):
            roles = language.data("columns")["roles"]
            if any(label[1].lower().strip() in listed(roles[name]) for name in _PEOPLE):
                return True
        if lower in self._lower or word.isupper():
            return False
        return self._acts(sentence)

    def _acts(self, sentence: str) -> bool:
        """It stands alone before a verb, as a name does. "Work began" is no deed of Work's."""
        language = self._language
        first, *rest = analyse(" ".join(sentence.split()[:30]), language).tokens
        if first.tag == "PRON" and first.lower not in self._given:
            return False  # "Nobody was hurt"
        verb = next((token for token in rest if token.tag != "ADV"), None)
        if [token.tag for token in rest[:2]] == ["PUNCT", "DET"] and rest[0].text == ",":
            return first.tag in {"NOUN", "PROPN"}  # "Hope, the maid"
        is_singular = language.lemma(first.lower).lower() == first.lower
        if verb and is_singular and len(first.text) <= SHORT:
            is_verb, lemma = verb.tag in {"VERB", "AUX"}, language.lemma(verb.lower)
            deed = is_verb and (verb.has("VerbForm=Fin") or first.rel.startswith("nsubj"))
            # A name that is also a word misleads the parser, so the dictionary has a say.
            deed = deed or language.grammar.past(lemma, False) == verb.lower != lemma
            if deed and {lemma, verb.lemma}.isdisjoint(language.data("editions")["happenings"]):
                return True
        if first.tag != "PROPN" or not first.rel.startswith("nsubj"):
            return False
        speaks = first.head and first.head.lemma in language.words("reporting")
        works = re.fullmatch(language.data("columns")["worker"], first.lower)
        return bool(speaks or works) or language.stem(first.text) not in frequent_stems(language)


def _before(lead: str) -> str:
    found = re.search(r"([^\W\d_]+['’]?)\s?$", lead)
    return found[1].lower().replace("’", "'") if found else ""


def _bare(word: str) -> str:
    return "".join(key_of(word))


def is_initials(name: str) -> bool:
    return name.isupper() and " " not in name and len(name.replace(".", "")) <= INITIALS
