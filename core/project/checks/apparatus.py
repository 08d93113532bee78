"""What a text says about its sources rather than from them: silences, closings, table cells."""

import re
from collections.abc import Iterable
from functools import cache

from ...cartridge import library
from ...cartridge.schema import StyleCartridge
from ...language.dates import find_dates
from ...language.lexicon import Language
from ...language.timeline import resolve
from ...sources.materials import Materials
from ...verify.guard import Verdict
from ..intake import read_cartridge

_SILENCES = ("silence", "placeholder")
_FORMULAE = ("silences", "no_date", "conclusion", "pointer", "suspension", "conflict_defer")


class Apparatus:
    """It knows the frames of the language, of the bundled styles and of the style given."""

    def __init__(
        self, materials: Materials, language: Language, style: StyleCartridge | None
    ) -> None:
        self._materials, self._language = materials, language
        styles = [*_bundled(language.code), *filter(None, [style])]
        tables = [language.data("phrases")["formulae"], *(s.settings.formulae for s in styles)]
        captions = [language.data("structure")["phrases"]["see_also"]]
        self._silence = _pattern(f for t in tables for name in _SILENCES for f in t.get(name, ()))
        frames = (frame for t in tables for name in _FORMULAE for frame in t.get(name, ()))
        self._other = _pattern([*frames, *captions])
        self._labels = {source.label.lower() for source in materials.identity.sources}
        self._blanks = {c.statement for c in materials.chunks if c.making.slot and not c.evidence}

    def claims_nothing(self, sentence: str) -> bool:
        cell = set(sentence.lower().rstrip(".").split(", ")) <= self._labels
        return cell or sentence in self._blanks or bool(self._other.fullmatch(sentence))

    def silence(self, sentence: str) -> Verdict | None:
        """The verdict on a sentence that calls some period empty. None if it is no such."""
        if not self._silence.fullmatch(sentence):
            return None
        periods = [resolve(date, self._language) for date in find_dates(sentence, self._language)]
        for chunk in self._materials.chunks:
            dated = (
                chunk.moment if chunk.evidence and chunk.dating.time_basis != "inherited" else None
            )
            if dated and any(
                p and p.first <= dated.first and dated.last <= p.last for p in periods
            ):
                return Verdict("wrong", [f"the sources have this for that time: {chunk.statement}"])
        return Verdict("verified") if periods else None


@cache
def _bundled(code: str) -> list[StyleCartridge]:
    return [read_cartridge("style", name, code)[0] for name in library.names("style", code)]


def _pattern(frames: Iterable[str]) -> re.Pattern[str]:
    """A slot may swallow the preposition before it, which Italian joins to an article."""
    pieces = (re.split(r"(?:\b\w{1,3} )?\{\w+\}", frame.rstrip(".")) for frame in frames)
    return re.compile(
        "(?:" + "|".join(".+".join(map(re.escape, p)) for p in pieces) + r")\.?", re.I
    )
