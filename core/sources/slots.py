"""What fixed sections need beyond the sources' own statements: computed values, and gaps."""

from collections.abc import Iterator

from ..cartridge.settings import SourceSettings
from ..files import digest
from ..language.lexicon import Language
from ..language.structuring import caption
from .computed import Durations
from .materials import Chunk, GapReason
from .selecting import Selector


def fill_slots(
    settings: SourceSettings, selector: Selector, durations: Durations, language: Language
) -> Iterator[Chunk]:
    def gap(slot: str, reason: GapReason, statement: str) -> Chunk:
        return Chunk(
            id=f"G{digest(slot, reason)[:8]}",
            type="gap",
            slot=slot,
            statement=statement,
            gap_reason=reason,
            expected_type="data" if reason == "missing_operand" else settings.core[0],
            role="context",
            epistemic_status="missing",
            confidence="low",
        )

    chunks = durations.chunks.values()
    for slot, rule in settings.slots.items():
        empty = not any(rule.rest or selector.selects(rule, chunk) for chunk in chunks)
        if rule.duration:
            found = durations.between(rule.duration[0], rule.duration[1], f"D{digest(slot)[:8]}")
            lacking = gap(slot, "missing_operand", caption("no_duration", language))
            yield found.model_copy(update={"slot": slot}) if found else lacking
        if empty and rule.lacking == "gap":
            yield gap(slot, "empty_section", caption("empty_section", language))
        if rule.open or (empty and rule.lacking == "author"):
            prompt = rule.prompt or caption("write_section", language)
            yield gap(slot, "for_author", caption("for_author", language, prompt=prompt))
