"""What one text shows on each axis: a trait, how widely it recurs, an example, and its tests."""

from collections import Counter
from dataclasses import replace
from statistics import quantiles
from textwrap import shorten

from ..cartridge.checks import compliant, run_tests
from ..cartridge.schema import (
    Axis,
    CartridgeTest,
    Criterion,
    Rule,
    Strength,
    StructureCartridge,
)
from ..elicit.dossier import Dossier
from ..elicit.inquiry import Column
from ..elicit.scheme import Trait
from ..language.lexicon import Language
from ..plan import hallmarks
from ..plan.hallmarks import SPEECH, heading_kinds, sign
from ..plan.shape import Outline, Section
from ..plan.validation import MEASURES
from . import catalogue
from .figures import CLOSING, classify, rates_of, shape_of
from .outline import contents, outline_of

STRETCH = 6000  # words; a long work is judged again in stretches of about this length
FEWEST_WORDS = 40
ENOUGH_WORDS = 300  # to say anything of wording
LEEWAY = 2  # a usual part may be this many times shorter or longer than in any stretch
_IN_WORDING = ("T03", "T05", "T07", "T08")  # read in the samples; the rest in the whole outline
_SIGNS = {"T03": "cause", "T05": "reference", "T07": "example", "T08": "doubt"}
_HEADINGS = {
    "year": "a year",
    "day": "a date",
    "letter": "a letter head",
    "summary": "a summary",
    "title": "a title",
    "number": "a number alone",
    "none": "nothing",
}


def examine(dossier: Dossier, language: Language) -> Column:
    outline = outline_of(dossier.passages, language)
    column = Column(name=dossier.name, outline=contents(outline))
    words = sum(len(text.split()) for text in outline.texts.values())
    reference = _Reference(dossier, outline) if words >= FEWEST_WORDS else None
    for axis in catalogue.catalogue()["axes"]:
        least = ENOUGH_WORDS if axis in _IN_WORDING else FEWEST_WORDS
        if reference and words >= least:
            column.traits[axis] = reference.trait(axis)
        else:
            column.notes[axis] = f"Too short to tell: {words} words, and this needs {least}."
    return column


def strength(showing: int, stretches: int) -> Strength:
    if showing >= max(0.8 * stretches, 3):
        return "strong"
    return "moderate" if showing >= max(0.5 * stretches, 2) else "weak"


def _stretches(outline: Outline) -> list[Outline]:
    """Runs of whole parts. A short remainder joins the last."""
    sizes = [len(hallmarks.text_of(section, outline).split()) for section in outline.sections]
    full, filled = min(STRETCH, sum(sizes) // 6), 0
    runs: list[list[Section]] = [[]]
    for section, size in zip(outline.sections, sizes, strict=True):
        runs[-1].append(section)
        if (filled := filled + size) >= max(full, 1) and section.title:
            runs, filled = [*runs, []], 0
    if len(runs) > 1:
        rest = runs.pop()
        runs[-1] += rest
    return [
        replace(outline, sections=run, texts={n: outline.texts[n] for s in run for n, _ in s.units})
        for run in runs
    ]


def _round(words: float) -> int:
    return int(float(f"{words:.2g}"))


class _Reference:
    def __init__(self, dossier: Dossier, outline: Outline) -> None:
        self.name, self.outline, self.language = dossier.name, outline, outline.language
        self.wording = self.language.data("learning")
        self.sampled = [passage.text for passage in dossier.sampled() if not passage.level]
        self.notes = sum(passage.form == "note" for passage in dossier.passages)
        self.shape = shape_of(outline)
        self.rates = rates_of(" ".join(self.sampled), self.language)
        self.keys = classify(self.shape, self.rates)
        self.stretches = [shape_of(stretch) for stretch in _stretches(outline)]
        size = -(-len(self.sampled) // 6) or 1
        samples = (" ".join(self.sampled[n : n + size]) for n in range(0, len(self.sampled), size))
        self._by_sample = [classify(self.shape, rates_of(s, self.language)) for s in samples]
        # The order of the headings and a set of sections belong to the whole, not to a stretch.
        whole = {name: getattr(self.shape, name) for name in ("fixed", "alphabetical", "levels")}
        self._by_stretch = [classify(replace(s, **whole), self.rates) for s in self.stretches]

    def trait(self, axis: str) -> Trait:
        key = self.keys[axis]
        in_words = axis in _IN_WORDING and key not in {"speech", "each"}
        again, where = (self._by_sample, "samples") if in_words else (self._by_stretch, "stretches")
        showing = Counter(keys[axis] for keys in again)[key]
        trait = catalogue.trait(axis, key, self.language)
        trait.origin, trait.strength = self.name, strength(showing, len(again))
        trait.evidence = f"{self._evidence(axis)} In {showing} of {len(again)} {where}."
        trait.quote = shorten(self._example(axis), 280, placeholder=" …")
        trait.tests = [test for test in trait.tests if self._fits(test, trait)]
        if learn := getattr(self, f"_learn_{axis.lower()}", None):
            learn(trait)
        for rule in trait.rules if not trait.tests else ():
            rule.constraint = "preferred" if rule.binding else rule.constraint
        return trait

    def _fits(self, test: CartridgeTest, trait: Trait) -> bool:
        """A bundled test stays if it asks for no figure and does not refuse the reference."""
        if test.test_criterion.metric not in {None, "section_share"}:
            return False
        alone = StructureCartridge.model_construct(
            axes={test.axis: Axis(rules=trait.rules)}, tests=[test]
        )
        return compliant(run_tests(alone, MEASURES, replace(self.outline, settings=alone.settings)))

    # What only this text can teach. Our own text need not meet it, so each test is a fingerprint.

    def _rule(self, trait: Trait, name: str, kind: str, binds: bool, **figures: int) -> Rule:
        words, _, example, counter_example = self.wording["learnt"][kind]
        rule = Rule(
            id=name,
            rule=words.format(**figures),
            constraint="mandatory" if binds else "preferred",
            example=example,
            counter_example=counter_example,
        )
        trait.rules.append(rule)
        return rule

    @staticmethod
    def _test(trait: Trait, rule: Rule, name: str, about: str, criterion: Criterion) -> None:
        test = CartridgeTest(
            id=name,
            axis=rule.id.partition(".")[0],
            rule_reference=rule.id,
            description=about,
            example=rule.example,
            counter_example=rule.counter_example,
            test_criterion=criterion,
            kind="fingerprint",
        )
        trait.tests.append(test)

    def _headed(self, kind: str, share: float) -> Criterion:
        within = 0 if kind in {"none", "unnumbered"} else _round(2 * self._spread()[1])
        options = {"kinds": [kind], "within": within}
        return Criterion(metric="head_share", min=round(0.55 * share, 2), options=options)

    def _spread(self) -> tuple[float, float]:
        """The lengths between which four parts in five lie."""
        lengths = self.shape.lengths
        tenths = quantiles(lengths, n=10, method="inclusive") if len(lengths) > 1 else lengths
        return tenths[0], tenths[-1]

    def _learn_t01(self, trait: Trait) -> None:
        shape = self.shape
        if not shape.fixed:
            regular = shape.worded >= 0.7 and len(shape.lengths) >= 3
            binds = regular or (shape.wording == "none" and shape.words >= STRETCH)
            rule = self._rule(trait, "T01.heads", shape.wording, binds)
            if shape.wording == "summary":
                rule.sets = {"rubrics": True}
            about = self.wording["learnt"][shape.wording][1]
            self._test(trait, rule, "heads", about, self._headed(shape.wording, shape.worded))

    def _learn_t06(self, trait: Trait) -> None:
        shape, usual = self.shape, [stretch.usual for stretch in self.stretches]
        if len(shape.lengths) < 3 or shape.fixed:
            return
        steady = len(shape.lengths) >= 5 and max(usual) <= 5 * min(usual)
        low, high = map(_round, self._spread())
        figures = {"usual": _round(shape.usual), "low": low, "high": high}
        binds = steady and not shape.cut_by_events
        rule = self._rule(trait, "T06.length", "length", binds, **figures)
        if not shape.cut_by_events:
            rule.sets = {"part_words": max(figures["usual"], 1)}
        least, most = _round(min(usual) / LEEWAY), _round(max(usual) * LEEWAY)
        criterion = Criterion(metric="part_words", min=least, max=most)
        self._test(trait, rule, "part-length", self.wording["learnt"]["length"][1], criterion)

    def _learn_t07(self, trait: Trait) -> None:
        shares = [stretch.speech for stretch in self.stretches]
        if self.keys["T07"] == "speech":
            criterion = Criterion(metric="speech_share", min=round(min(shares) / 2, 2), spread=0.5)
        else:
            criterion = Criterion(metric="speech_share", max=round(max(shares) + 0.2, 2), spread=1)
        about = self.wording["tests"]["speech_share"]
        self._test(trait, trait.rules[0], "speech", about, criterion)
        if self.keys["T07"] in {"speech", "bare"} and trait.strength == "strong":
            trait.rules[0].constraint = "mandatory"

    def _learn_t09(self, trait: Trait) -> None:
        if self.keys["T09"] == "date":
            least = round(self.shape.timed / 2, 2)
            criterion = Criterion(metric="timed_openings", min=least, spread=0.5)
            about = self.wording["tests"]["timed_openings"]
            self._test(trait, trait.rules[0], "timed-openings", about, criterion)

    def _learn_t11(self, trait: Trait) -> None:
        shape = self.shape
        if self.keys["T11"] != "none":
            numbered = shape.numbering != "none"
            kind = "numbered" if numbered else "unnumbered"
            share = shape.numbered if numbered else 1 - shape.numbered
            about = self.wording["tests"][kind]
            self._test(trait, trait.rules[0], "numbering", about, self._headed(kind, share))
            if share >= 0.7 and len(shape.lengths) >= 3:
                trait.rules[0].constraint = "mandatory"
        if self.notes > 1:
            self._rule(trait, "T11.notes", "notes", False).constraint = "optional"

    # What the operator is shown. The evidence enters the cartridge, so it holds only figures.

    def _evidence(self, axis: str) -> str:
        shape, rates = self.shape, self.rates

        def rate(name: str, what: str) -> str:
            return f"{rates[name]:.1f} {what} in a thousand words"

        tense = f"{rates['past']:.0f} past to {rates['present']:.0f} present verb forms"
        order = f"{shape.dated:.0%} of units are dated"
        if self.keys["T02"] == "alphabetical":
            order = f"{shape.alphabetical or 0:.0%} of headings follow the alphabet"
        elif shape.forwards is not None:
            order += f", and {shape.forwards:.0%} of the steps between them go forwards"
        found = {
            "T00": f"{tense} in a thousand words; {shape.dated:.0%} of units are dated",
            "T01": f"Parts: {len(shape.lengths):,}; levels of heading: {shape.levels}; "
            f"{shape.worded:.0%} headed by {_HEADINGS[shape.wording]}",
            "T02": order,
            "T03": rate("cause", "links of cause"),
            "T04": f"Inferred from the scheme: {tense}; {shape.paragraph:.0f} words a paragraph",
            "T05": rate("reference", "references to another part"),
            "T06": f"The usual part has {shape.usual:,.0f} words, from {min(shape.lengths):,} to "
            f"{max(shape.lengths):,}; lengths vary by {shape.variation:.0%}",
            "T07": f"{shape.speech:.0%} of units open with speech; {rates['example']:.1f} examples "
            f"and {rate('figure', 'figures')}",
            "T08": rate("doubt", "marks of doubt") + "; no year is skipped" * shape.unbroken,
            "T09": f"{shape.timed:.0%} of parts open by saying when",
            "T10": f"{shape.pointing:.0%} of parts close by pointing ahead, and "
            f"{shape.concluding:.0%} by concluding",
            "T11": f"{shape.numbered:.0%} of parts are numbered; notes: {self.notes:,}",
        }
        return found[axis] + "."

    def _example(self, axis: str) -> str:
        outline, language, key = self.outline, self.language, self.keys[axis]
        parts = hallmarks.parts(outline)
        parts = parts[len(parts) // 2 :] + parts[: len(parts) // 2]  # the middle is most typical
        if axis in {"T01", "T11"} and self.shape.fixed:
            top = min(section.level for section in outline.headed)
            return " / ".join(section.title for section in outline.headed if section.level == top)
        if axis in {"T01", "T02", "T11"}:
            usual = (p for p in parts if heading_kinds(p.title, language)[0] == self.shape.wording)
            return " / ".join([shorten(p.title, 70, placeholder="…") for p in usual if p.title][:3])
        if key == "speech":
            return next(filter(SPEECH.match, outline.texts.values()))
        if axis in _SIGNS:
            found = next(filter(None, map(sign(_SIGNS[axis], language).search, self.sampled)), None)
            shown = found and key not in {"adjacent", "alone", "bare", "figures"}
            return _around(found.string, found.start()) if found and shown else ""
        texts = [hallmarks.text_of(part, outline) for part in parts[:200]]
        if axis == "T10":
            ends = [text[-CLOSING:] for text in texts]
            marked = [end for end in ends if key != "implicit" and sign(key, language).search(end)]
            return "… " + (marked or ends)[0].partition(" ")[2]
        if axis == "T09" and key == "date":
            timed = next(part for part in parts if hallmarks.opens_in_time(part, outline))
            return hallmarks.text_of(timed, outline)[:600]
        return min(texts, key=lambda text: abs(len(text.split()) - self.shape.usual))[:600]


def _around(text: str, place: int) -> str:
    start = text.rfind(" ", 0, max(place - 80, 0)) + 1
    return "… " * bool(start) + text[start : start + 600]
