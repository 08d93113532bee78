"""Which chunks a fixed section asks for."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...cartridge.settings import Cue, SectionRule
from ...language.lexicon import Language
from ...language.meanings import LIKELY, SURE
from ...language.moment import Moment, from_edtf
from ..chunk import Chunk
from ..materials import Relation
from .cues import has_cue

ELUSIVE = {"impact", "fault"}  # no grammar shows them, and much sounds a little like them


@lru_cache(maxsize=32_768)
def stems(text: str, language: Language) -> tuple[str, ...]:
    return tuple(language.stem(word) for word in re.findall(r"\w+", text))


def clock_time(chunk: Chunk) -> Moment | None:
    """The hour it happened, or that of the stamp under which it was reported as news."""
    moment = chunk.moment
    if moment is None or moment.hour is not None:
        return moment
    sent = (
        from_edtf(chunk.dating.reported)
        if chunk.dating.reported and chunk.phrasing.form != "prose"
        else None
    )
    if (
        sent
        and sent.hour is not None
        and chunk.phrasing.form == "message"
        and sent.year != moment.year
    ):
        return sent  # it is told as someone's recollection
    is_news = chunk.type == "event" and sent and sent.hour is not None and moment.overlaps(sent)
    return sent if is_news else None


def _is_at(chunk: Chunk, stage: str | None) -> bool:
    timed = clock_time(chunk) is not None
    dated = timed or (chunk.type == "event" and chunk.is_dated)
    return {"timed": timed, "dated": dated, "undated": not dated}.get(stage or "any", True)


def _least(cue: Cue) -> float:
    return SURE if cue in ELUSIVE else LIKELY


class Selector:
    def __init__(self, relations: Iterable[Relation], language: Language) -> None:
        self.language = language
        self._related = {(name, r.type) for r in relations for name in (r.source, r.target)}

    def selects(self, rule: SectionRule, chunk: Chunk) -> bool:
        if not chunk.evidence or chunk.making.operands or not _is_at(chunk, rule.stage):
            return False
        if not (rule.types or rule.cues or rule.words or rule.relations):
            return rule.stage is not None
        return (
            chunk.type in rule.types
            or any((chunk.id, kind) in self._related for kind in rule.relations)
            or any(has_cue(chunk, cue, self.language, _least(cue)) for cue in rule.cues)
            or any(self._mentions(chunk, words) for words in rule.words)
        )

    def _mentions(self, chunk: Chunk, words: str) -> bool:
        wanted, held = (" ".join(stems(text, self.language)) for text in (words, chunk.statement))
        return f" {wanted} " in f" {held} "
