"""How traits, progress and a profile look."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from string import ascii_uppercase
from typing import get_args

from textual.content import Content

from ...core.api.cartridges import Column, Interview, InterviewStep, Rule, Scheme, Strength, Trait
from ..labels import STRENGTHS, weight
from ..look import ACCENT, BAD, GOOD, MUTED, STRONG, TITLE, WARN, one_line, row, say, stack

CLASSES = {
    "convergent": ("=", GOOD),
    "compatible": ("≈", WARN),
    "contradiction": ("≠", BAD),
    "resolved": ("✓", GOOD),
    "confirmed": ("=", GOOD),
    "enriched": ("+", WARN),
    "contradicted": ("≠", BAD),
    "new": ("*", ACCENT),
}
_STATUS = {
    "open": ("○", MUTED),
    "proposed": ("◐", WARN),
    "confirmed": ("●", GOOD),
    "skipped": ("·", MUTED),
    "not_applicable": ("–", MUTED),
}
_STOP = 5  # columns for each value in the chart
_RAIL = 30  # columns for all the values of an axis; with many, they stand closer


def classed(name: str, label: bool = False) -> Content:
    symbol, tone = CLASSES.get(name, (" ", MUTED))
    return say(f"{symbol} {name}" if label else symbol, tone)


def gauge(strength: Strength | None) -> Content:
    filled = 5 - get_args(Strength).index(strength) if strength else 0
    return row(say("■" * filled, ACCENT), say("·" * (5 - filled) * bool(filled), MUTED))


def progress(interview: Interview, at: str) -> Content:
    statuses, marks = {axis: interview.profile.status(axis) for axis in interview.scheme.axes}, []
    for step in interview.steps:
        if step.stage == "resolve" and step.axis not in interview.resolved:
            statuses[step.axis] = "open"
    for axis, status in statuses.items():
        symbol, tone = _STATUS[status]
        marks.append(say(symbol, f"{tone} underline" if axis == at else tone))
    done = sum(status not in {"open", "proposed"} for status in statuses.values())
    return row(Content(" ").join(marks), say(f"  {done}/{len(marks)} axes", MUTED))


def quotation(trait: Trait) -> Content | None:
    return say(f"“{trait.quote}”", "italic") if trait.quote else None


def finding(trait: Trait) -> Content:
    recurs = say(STRENGTHS.get(trait.strength or "", ""), MUTED)
    head = row(say(trait.name, STRONG), "  ", gauge(trait.strength), " ", recurs)
    rules = [] if trait.evidence else [rule.rule for rule in trait.rules]
    return stack([head, quotation(trait), say(trait.evidence, MUTED), *rules])


def ruled(rule: Rule) -> Content:
    """A rule, its weight, its example and its counter-example."""
    sides = (("✓ ", GOOD, rule.example), ("✗ ", BAD, rule.counter_example))
    examples = (
        row(say(sign, tone), say(one_line(text.strip().replace("\n\n", " ¶ ")), "italic"))
        for sign, tone, text in sides
        if text
    )
    return stack([row(say(rule.rule, STRONG), "  ", say(weight(rule), MUTED)), *examples])


def proposal(step: InterviewStep) -> list[Content | None]:
    trait, rule, current = step.trait, step.rule, step.current
    if not (trait and rule):
        return []
    source = row(say(f"From {trait.origin}  ", TITLE), gauge(trait.strength))
    return [
        current
        and row(say("Now  ", MUTED), say(current.name, STRONG), f". {current.rules[0].rule}"),
        ruled(rule),
        caveat(trait),
        stack([source, quotation(trait), say(trait.evidence, MUTED)]) if trait.origin else None,
    ]


def caveat(trait: Trait) -> Content | None:
    return say(trait.caveat, WARN) if trait.caveat else None


def examples(step: InterviewStep) -> Content | None:
    lines = [row(say(f"{s.kind}  ", MUTED), say(s.text, "italic")) for s in step.examples]
    return stack([say("The model will follow these examples", TITLE), *lines]) if lines else None


def moves(interview: Interview) -> Content:
    """What the last choice between a pair did."""
    axes = interview.scheme.axes
    return stack(
        row(
            say(f"↗ {axes[axis].name.ljust(12)}", ACCENT),
            say("■" * round(5 * chance), ACCENT),
            say("·" * (5 - round(5 * chance)), MUTED),
            f" {axes[axis].trait(value).name}",
        )
        for axis, (value, chance) in interview.moved.items()
    )


def chart(
    scheme: Scheme, traits: dict[str, Trait], columns: Sequence[Column], at: str = ""
) -> Content:
    """A line for each axis with a stop for each value: ◆ is the profile, a letter a reference."""
    lettered, lines = dict(zip(ascii_uppercase, columns, strict=False)), []
    most = max(len(spec.values) for spec in scheme.axes.values())
    step = min(_STOP, max(_RAIL // most, 2))
    width = step * most
    label = max(len(spec.name) for spec in scheme.axes.values()) + 1
    for axis, spec in scheme.axes.items():
        stops, own = [], traits.get(axis)
        for value in spec.values:
            there = [
                k for k, c in lettered.items() if axis in c.traits and c.traits[axis].value == value
            ]
            letters = "".join(there) if len(there) < max(step - 1, 2) else f"×{len(there)}"
            stop = row(say("◆" if own and own.value == value else "", TITLE), say(letters, ACCENT))
            stop = stop or say("·", MUTED)
            rail = " " if value == spec.values[-1] else "─"
            stops.append(row(stop, say(rail * (step - stop.cell_length), MUTED)))
        name = say(spec.name.ljust(label), TITLE if axis == at else MUTED)
        lines.append(
            row(name, row(*stops).truncate(width - 1, pad=True), " ", own.name if own else "")
        )
    legend = [row(say(k, ACCENT), say(f" {c.name[:24]}  ", MUTED)) for k, c in lettered.items()]
    return stack([*lines, row(say("◆", TITLE), say(" so far  ", MUTED), *legend)])


def changed(before: str, after: str) -> Content:
    """The new text, with the words that the last answer brought in picked out."""
    old, new = (re.findall(r"\w+|\W", text) for text in (before or after, after))
    return row(
        *(
            say("".join(new[start:end]), "" if kind == "equal" else f"bold {ACCENT}")
            for kind, _, _, start, end in SequenceMatcher(None, old, new, False).get_opcodes()
        )
    )
