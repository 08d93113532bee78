"""A language: the word lists, patterns and grammar found in its folder."""

import importlib
import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Protocol, cast

import simplemma
import snowballstemmer

from .. import yamlfile
from ..errors import CalamoError

FOLDER = Path(__file__).parent


class Grammar(Protocol):
    """What a language's grammar.py provides."""

    def past(self, lemma: str, plural: bool) -> str | None: ...
    def reported(self, lemma: str, plural: bool) -> str | None: ...
    def third_singular(self, form: str, lemma: str) -> str | None: ...
    def is_an_order(self, form: str, denied: bool, lemma: Callable[[str], str]) -> bool: ...
    def third_plural(self, form: str, lemma: str, knows: Callable[[str], bool]) -> str | None: ...
    def infinitives(self, form: str) -> list[str]: ...

    def verb_lemmas(self, form: str) -> list[str]: ...
    def finite(self, form: str, lemma: str) -> tuple[str, bool] | None: ...
    def tidy(self, frame: str) -> str: ...
    def definite(self, noun: str, agreeing: str = "") -> str: ...
    def is_plural(self, phrase: str) -> bool: ...


@cache
def codes() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/words.yaml"))


def listed(value: str | list[str]) -> list[str]:
    """Word lists are written as one comma-separated string, which keeps the files short."""
    items = value.split(",") if isinstance(value, str) else value
    return [item.strip() for item in items if item.strip()]


def alternatives(phrases: Iterable[str]) -> str:
    """A pattern for any of the literal phrases, longest first."""
    return "|".join(re.escape(p) for p in sorted(set(phrases), key=lambda p: (-len(p), p)))


def whole_words(patterns: Iterable[str]) -> re.Pattern[str]:
    """One pattern for them all, in any case. A match may also end at an apostrophe."""
    body = "|".join(patterns).replace("'", "['’]")
    return re.compile(rf"(?<!\w)(?:{body})(?:(?!\w)|(?<=['’]))", re.IGNORECASE)


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.folder = FOLDER / code
        self._data: dict[str, Any] = {}
        self._sets: dict[str, frozenset[str]] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """There is one of each."""
        return language, (self.code,)

    def data(self, name: str) -> Any:
        """The content of one of the folder's YAML files."""
        if name not in self._data:
            path = self.folder / f"{name}.yaml"
            self._data[name] = yamlfile.parse(path.read_bytes(), path)
        return self._data[name]

    def words(self, name: str) -> frozenset[str]:
        """A list from words.yaml."""
        if name not in self._sets:
            self._sets[name] = frozenset(listed(self.data("words")[name]))
        return self._sets[name]

    def cue(self, name: str) -> re.Pattern[str]:
        """A list of patterns from cues.yaml, as one that matches whole words in any case."""
        if name not in self._patterns:
            self._patterns[name] = whole_words(map(self._expanded, self.data("cues")[name]))
        return self._patterns[name]

    def _expanded(self, pattern: str) -> str:
        """In a cue, {name} stands for another cue."""
        cues = self.data("cues")
        return re.sub(r"\{([a-z_]+)\}", lambda m: f"(?:{'|'.join(cues[m[1]])})", pattern)

    @cached_property
    def grammar(self) -> Grammar:
        return cast(Grammar, importlib.import_module(f".{self.code}.grammar", __package__))

    @cached_property
    def drops_subjects(self) -> bool:
        """A verb may stand with no subject, and shows its person itself."""
        return self.data("words")["drops_subjects"]

    def stem(self, word: str) -> str:
        """One key for all forms of a word, whatever the tagger made of it."""
        return _stem(word.lower().replace("’", "'"), self.code)

    def lemma(self, word: str) -> str:
        return _lemma(word, self.code) if word else word

    def is_common(self, word: str) -> bool:
        """Whether the dictionary has it as an ordinary word rather than as a name."""
        lower = word.lower()
        return self.knows(lower) and self.lemma(lower).islower()

    def knows(self, word: str) -> bool:
        return bool(word) and _is_known(word, self.code)


_remembered = lru_cache(maxsize=200_000)
_lemma, _is_known = _remembered(simplemma.lemmatize), _remembered(simplemma.is_known)


@_remembered
def _stem(word: str, code: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    stemmer = snowballstemmer.stemmer(language(code).data("words")["stemmer"])
    return stemmer.stemWord(language(code).lemma(word).lower())


@cache
def language(code: str) -> Language:
    if code not in codes():
        raise CalamoError(f"Unknown language {code!r}. Choose one of: {', '.join(codes())}.")
    return Language(code)


def detect(text: str, default: str = "en") -> str:
    """The language whose commonest words the text uses most."""
    words = re.findall(r"\w+", text[:20_000].lower())
    counts = {c: sum(word in language(c).words("markers") for word in words) for c in codes()}
    return max(counts, key=lambda code: (counts[code], code == default))
