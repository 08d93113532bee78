"""What one text shows on each axis: a trait, how widely it recurs, an example, and its tests."""

import math
from dataclasses import dataclass
from statistics import fmean, stdev

from ..cartridge.schema import Criterion, Sample, Strength
from ..elicit.dossier import Dossier
from ..elicit.inquiry import Column
from ..elicit.scheme import Trait
from ..language import habits
from ..language.analysis import analyse_ahead
from ..language.lexicon import Language
from ..language.metrics import METRICS
from ..language.prose import Paragraph, ProseSample, ProseSentence
from . import voice
from .catalogue import catalogue, make_test, scaled, scheme

Figures = dict[str, float]
SHORTEST_PASSAGE = 150
PARSED = 25  # sentences of each passage
QUOTE_WORDS = 45
# A bound lies this many of the reference's deviations from its mean, and widens by ALLOWANCE more
# for a text as long as one of its passages. A style has some twenty tests and must pass them all.
DEVIATIONS, ALLOWANCE = 2.0, 3.0
# The share of passages that must show a trait, and how many passages that takes.
_RECURRENCE: list[tuple[Strength, float, int]] = [
    ("strong", 0.85, 4),
    ("moderate-strong", 0.7, 3),
    ("moderate", 0.5, 2),
    ("moderate-weak", 0.3, 2),
]


def prose_of(dossier: Dossier, language: Language) -> ProseSample:
    passages = dossier.sampled()
    paragraphs = (
        Paragraph(passage.text, language, closes=not following or bool(following.level))
        for passage, following in zip(passages, [*passages[1:], None], strict=False)
        if not passage.level
    )
    return ProseSample.of(paragraphs, language)


def examine(dossier: Dossier, language: Language) -> Column:
    prose = prose_of(dossier, language)
    reference, column = _Reference.of(prose, dossier.name), Column(name=dossier.name)
    for axis, entry in catalogue()["axes"].items():
        if prose.length < entry["least"]:
            have = f"{prose.length:,} words of narration, and this needs {entry['least']:,}"
            column.notes[axis] = f"Too short to tell: {have}."
        elif axis == "S00" and len(prose.paragraphs) < 3:
            column.notes[axis] = "Too few paragraphs to tell."
        else:
            column.traits[axis] = reference.trait(axis)
    voice.add_levers(column.traits, reference.whole)
    voice.add_shapes(column.traits, prose)
    voice.add_formulae(column.traits, prose)
    voice.add_diction(column.traits, prose)
    voice.add_habits(column.traits, prose)
    title = language.data("style")["learnt"]["reference"]
    column.gallery = [Sample(title=title, text=text) for text in voice.nameless(prose)]
    return column


def classify(axis: str, figures: Figures, language: Language) -> str:
    entry = catalogue()["axes"][axis]
    for value in entry["order"]:
        bounds = entry["values"][value]["when"].items()
        if all(figures.get(name, 0) >= scaled(low, name, language) for name, low in bounds):
            return value
    return entry["otherwise"]


def strength(showing: int, passages: int) -> Strength:
    for name, share, least in _RECURRENCE:
        if showing >= max(share * passages, least):
            return name
    return "weak"


def shorten(text: str) -> str:
    words = text.split()
    return " ".join([*words[:QUOTE_WORDS], "…"] if len(words) > QUOTE_WORDS else words)


@dataclass
class _Reference:
    name: str
    prose: ProseSample
    passages: list[ProseSample]
    figures: list[Figures]  # of each passage
    whole: Figures

    @classmethod
    def of(cls, prose: ProseSample, name: str) -> "_Reference":
        passages = prose.passages(min(habits.PASSAGE, max(prose.length // 6, SHORTEST_PASSAGE)))
        names = [name for entry in catalogue()["axes"].values() for name in entry["measures"]]
        analyse_ahead((line.text for p in passages for line in p.lines[:PARSED]), prose.language)
        figures = [_measure(passage, names, PARSED) for passage in passages]
        whole = _measure(prose, [name for name in names if name != "subordination"], 0)
        if parsed := [each["subordination"] for each in figures]:
            whole["subordination"] = fmean(parsed)
        return cls(name, prose, passages, figures, whole)

    def trait(self, axis: str) -> Trait:
        language, entry = self.prose.language, catalogue()["axes"][axis]
        value, names = classify(axis, self.whole, language), entry["measures"]
        able = [figures for figures in self.figures if names[0] in figures]
        showing = sum(classify(axis, figures, language) == value for figures in able)
        trait = scheme(language).axes[axis].trait(value).model_copy(deep=True)
        trait.strength = trait.rules[0].strength = strength(showing, len(able))
        measured = (_figure(name, self.whole[name]) for name in names if name in self.whole)
        recurs = f" In {showing} of {len(able)} passages." if able else ""
        trait.origin, trait.evidence = self.name, f"{'; '.join(measured)}.{recurs}"
        trait.quote = shorten(self._example(axis, value))
        if criteria := [criterion for name in names if (criterion := self._criterion(name))]:
            trait.tests = [make_test(trait.rules[0], trait.name, c, language) for c in criteria]
        return trait

    def _criterion(self, name: str) -> Criterion | None:
        pairs = zip(self.passages, self.figures, strict=True)
        found = [(METRICS[name].samples(p), each[name]) for p, each in pairs if name in each]
        if len(found) < 3:
            return None
        values = [value for _, value in found]
        mean, samples = fmean(values), fmean(count for count, _ in found)
        # Few passages understate the variation, and so does a mark that is rare or never met.
        rare = METRICS[name].step(self.passages[0])
        deviation = max(stdev(values) * (1 + 2 / len(values)), 0.08 * mean, rare)
        low = min(*values, mean - DEVIATIONS * deviation)
        high = max(*values, mean + DEVIATIONS * deviation)
        if name == "sentence_length":  # skewed: its passages stray far upwards, never downwards
            low = max(low, 0.8 * min(values))
        if name in catalogue()["bursty"]:
            high += high - mean
        if name in catalogue()["unbounded"] and low <= 0:
            return None
        return Criterion(
            metric=name,
            min=_rounded(low) if low > 0 else None,
            max=None if name in catalogue()["unbounded"] else _rounded(high),
            spread=_rounded(ALLOWANCE * deviation * math.sqrt(samples)),
        )

    def _example(self, axis: str, value: str) -> str:
        """A sentence that shows the trait, or an ordinary one where the trait is an absence."""
        entry, prose = catalogue()["axes"][axis], self.prose
        when, usual = entry["values"][value].get("when", {}), self.whole["sentence_length"]
        if axis == "S00":
            typical = self.whole["paragraph_length"]
            return min(prose.paragraphs, key=lambda p: abs(p.length - typical)).text
        if "quoted_share" in when:
            spoken = [p for p in prose.paragraphs if "" in p.sentences] or prose.paragraphs
            return min(spoken, key=lambda p: abs(p.length - 20)).text
        marks = [METRICS[name].each for name in when if axis != "S01"]
        against = [] if when or axis == "S01" else [METRICS[entry["measures"][0]].each]
        # Each axis looks in another part of the text, so that they do not all quote one sentence.
        start = int(axis[1:]) * len(prose.lines) // 12

        def score(line: ProseSentence) -> float:
            shown = sum(min(each(line), 3) for each in marks if each)
            shown -= sum(each(line) for each in against if each)
            shown -= 2 * ("“…”" in line.text)
            wanted = usual if axis == "S01" else min(usual, 25)
            return shown - max(abs(line.length - wanted) - 2, 0) / 12

        return max(prose.lines[start:] + prose.lines[:start], key=score).text


def _measure(prose: ProseSample, names: list[str], parsed: int) -> Figures:
    """Only `parsed` of the sentences go to the parser, which is slow."""
    few = ProseSample(prose.language, prose.lines[:parsed])
    values = {name: METRICS[name].of(few if name == "subordination" else prose) for name in names}
    return {name: value for name, value in values.items() if value is not None}


def _figure(name: str, value: float) -> str:
    unit = METRICS[name].unit
    return f"{value:.0%} {unit}" if unit.startswith("of ") else f"{_rounded(value, 2):g} {unit}"


def _rounded(value: float, digits: int = 3) -> float:
    return float(f"{value:.{digits}g}")
