"""The core's values in the words the screens use: names in place of ids and jargon."""

import re
from collections.abc import Iterable

from textual.content import Content

from ..core.api.cartridges import Rule
from ..core.api.records import (
    Chunk,
    Evidence,
    Finding,
    Materials,
    date_in_full,
    from_edtf,
    language_of,
)
from .look import ACCENT, MUTED, mark, one_line, row, say, stack

STRATEGIES = {
    "present_alternatives": "Tell every version, each with its source",
    "flag_and_defer": "Say that the evidence cannot settle it",
    "explicit_acknowledgment": "Say plainly what is missing",
    "structural_placeholder": "Keep an empty place for it",
    "contextual_note": "Mention it in passing",
}
STRENGTHS = {  # how widely a trait recurs, and so how much its rule weighs
    "strong": "throughout",
    "moderate-strong": "mostly",
    "moderate": "often",
    "moderate-weak": "sometimes",
    "weak": "now and then",
}
_GAPS = {
    "silent_period": "The sources are silent",
    "missing_date": "A date is missing",
    "stated_unknown": "A source says this is not known",
    "empty_section": "Nothing was found for this section",
    "missing_operand": "A value needed for a calculation was not found",
    "for_author": "This place is left for you to fill",
}
_SEASONS = {"-21": " spring", "-22": " summer", "-23": " autumn", "-24": " winter"}
_LINE_BREAK = re.compile(r"(?<!\n)\n(?=[a-zà-ÿ])")  # within a sentence, unlike a log's
_WORST_FIRST = ("failed", "warning", "not run", "passed")


def weight(rule: Rule) -> str:
    binding = ", binding" if rule.binding else ""
    return rule.constraint or STRENGTHS.get(rule.strength or "", "") + binding


def when(time: str | None, materials: Materials) -> str:
    return date_in_full(from_edtf(time), language_of(materials.identity.language)) if time else ""


def within_a_year(materials: Materials) -> bool:
    return len({chunk.time[:4] for chunk in materials.chunks if chunk.time}) == 1


def short_time(time: str | None, by_clock: bool) -> str:
    """For a column, where the figures must line up. `by_clock` gives up the year for the hour."""
    if time and by_clock and (found := re.match(r"\d{4}-(\d\d-\d\d)T(\d\d:\d\d)", time)):
        return f"{found[1]} {found[2]}"
    return str(from_edtf(time).cut("day")) if time and "T" in time else _seasons(time or "")


def _seasons(time: str) -> str:
    for code, name in _SEASONS.items():
        if time[4:7] == code:
            return time[:4] + name
    return time.replace("/", "–")


def statement(chunk: Chunk) -> str:
    return one_line(chunk.statement) or _GAPS.get(chunk.making.gap_reason or "", "") + "."


def chunk_mark(chunk: Chunk, materials: Materials) -> Content:
    if chunk.id in materials.disputes:
        return mark("open")
    if chunk.caveats.review:
        return mark("warning")
    if chunk.type == "gap":
        return mark("gap")
    return mark("doubtful") if chunk.epistemic_status == "uncertain" else say(" ")


def origin(evidence: Evidence, materials: Materials) -> str:
    source = materials.source.get(evidence.source)
    name = source.label if source else evidence.source
    place = evidence.source + (f", page {evidence.page}" if evidence.page else "")
    place += f", at {evidence.time}" if evidence.time else ""
    return name if place in name else f"{name} ({place})"


def passages(chunks: Iterable[Chunk], materials: Materials, most: int = 30) -> Content:
    """What the sources say, in their own words."""
    found: dict[object, Content] = {}
    for chunk in chunks:
        for e in chunk.evidence:
            whose = say(f" —\N{NO-BREAK SPACE}{origin(e, materials)}", MUTED)
            found[e.source, e.start] = row(say(f"“{one_line(e.quote)}”", ACCENT), whose)
        if not chunk.evidence and not chunk.children:
            period = when(chunk.time, materials)
            why = _GAPS.get(chunk.making.gap_reason or "", "No passage")
            why += f": {period}" if period else ""
            found[chunk.id] = mark("gap", why)
    more = say(f"and {len(found) - most} more", MUTED) if len(found) > most else None
    return stack([*list(found.values())[:most], more], gap=1)


def in_context(evidence: Evidence, originals: dict[str, str], reach: int) -> Content:
    """The passage, with about `reach` characters of its source on each side."""
    if (original := originals.get(evidence.source)) is None:
        return say(f"“{one_line(evidence.quote)}”", ACCENT)
    start, end = evidence.start, evidence.end
    before, after = original[max(start - reach, 0) : start], original[end : end + reach]
    if start > reach:
        before = "…" + before.partition(" ")[2]
    if end + reach < len(original):
        after = after.rpartition(" ")[0] + "…"
    before, quote, after = (_LINE_BREAK.sub(" ", s) for s in (before, original[start:end], after))
    return row(say(before, MUTED), say(quote, f"bold {ACCENT}"), say(after.rstrip(), MUTED))


def worst_first(finding: Finding) -> int:
    return _WORST_FIRST.index(finding.status)


def verdict(findings: list[Finding]) -> Content:
    failed = sum(finding.status == "failed" for finding in findings)
    warned = sum(finding.status == "warning" for finding in findings)
    if failed:
        return mark("failed", f"{failed} failed")
    return mark("warning", f"{warned} to note") if warned else mark("passed", "passed")
