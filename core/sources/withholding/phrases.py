"""Find words however they are written."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

_UNSEEN = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]|(?<=[a-z])-\n\s*(?=[a-z])")


@cache
def _bare(character: str) -> str:
    return unicodedata.normalize("NFKD", character)[0].lower()[0]


def fold(text: str) -> str:
    """Lower case with no accents, at the same length."""
    return text.lower() if text.isascii() else "".join(map(_bare, text))


def cleaned(text: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFC", text))


def key_of(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(cleaned(name))))


class Phrases:
    """Finds runs of whole words, whatever their case, accents, spacing and markup."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._keys = {key: phrase for phrase in phrases if (key := key_of(phrase))}
        self._sizes: dict[str, set[int]] = {}
        for key in self._keys:
            self._sizes.setdefault(key[0], set()).add(len(key))

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        words = list(re.finditer(r"[^\W_]+", fold(text))) if self._keys else []
        for at, word in enumerate(words):
            for size in self._sizes.get(word[0], ()):
                run = words[at : at + size]
                if phrase := self._keys.get(tuple(w[0] for w in run)):
                    yield word.start(), run[-1].end(), phrase

    def occur_in(self, text: str) -> bool:
        return any(self.find(cleaned(text)))
