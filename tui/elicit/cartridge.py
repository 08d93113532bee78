"""A cartridge, laid out to be read."""

from typing import Any

from textual.content import Content

from ...core.api.cartridges import Cartridge, Rule, StructureCartridge, derive
from ..labels import weight
from ..look import BAD, GOOD, MUTED, STRONG, row, say, stack, titled


def _rule(rule: Rule) -> Content:
    lines = [row(rule.rule, "  ", say(weight(rule), MUTED))]
    for sign, tone, text in (("✓", GOOD, rule.example), ("✗", BAD, rule.counter_example)):
        if text:
            lines.append(row(say(f"{sign} ", tone), say(text.strip(), f"{MUTED} italic")))
    return stack(lines)


def _axes(cartridge: Cartridge[Any]) -> list[Content]:
    defined = (axis for axis in cartridge.axes.values() if axis.rules)
    return [stack([say(axis.trait, STRONG), *map(_rule, axis.rules)]) for axis in defined]


def reading(cartridge: Cartridge[Any]) -> Content:
    identity = cartridge.identity
    samples = (
        stack(
            [
                say(s.title, STRONG),
                say(s.plain or "", MUTED),
                say(("→ " if s.plain else "") + s.text.strip(), "italic"),
            ]
        )
        for s in cartridge.gallery
    )
    parts = [
        titled(identity.name, say(identity.intended_use, MUTED), cartridge.summary),
        titled("Priorities", " · ".join(cartridge.priorities or ())),
        titled("Samples", stack(samples, 1)),
        titled("Rules", stack(_axes(cartridge), 1)),
        titled("Tests", *(f"• {test.description}" for test in cartridge.tests)),
    ]
    if isinstance(cartridge, StructureCartridge):
        parts.append(titled("What it asks of the sources", stack(_axes(derive(cartridge)), 1)))
    return stack(parts, 1)
