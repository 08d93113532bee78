"""The rules and tests that only a text can teach: its headings, lengths and fixed sections."""

from dataclasses import dataclass
from statistics import quantiles
from typing import Any

from ..cartridge.schema import CartridgeTest, Criterion, Rule
from ..elicit.inquiry import settings_key
from ..elicit.scheme import Trait
from .figures import Shape
from .templates import USUAL, Template

STRETCH = 6000  # words; a long work is judged again in stretches of about this length
LEEWAY = 2  # a usual part may be this many times shorter or longer than in any stretch
PARAGRAPH_LEEWAY, SHARE_LEEWAY = 1.7, 0.18
SETTLED = 12_000  # words; a shorter reference may not show its whole range


def _round(words: float) -> int:
    return int(float(f"{words:.2g}"))


@dataclass
class Lessons:
    """Our own text need not meet what is measured here, so those tests are fingerprints."""

    shape: Shape
    stretches: list[Shape]
    notes: int
    wording: dict[str, Any]

    def add_to(self, trait: Trait, axis: str, key: str) -> None:
        match axis:
            case "T00":
                self._matter(trait)
            case "T01":
                self._headings(trait)
            case "T06":
                self._length(trait)
                self._paragraphs(trait)
            case "T07":
                self._speech(trait, key)
            case "T09":
                self._openings(trait, key)
            case "T11":
                self._numbering(trait, key)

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

    def _headed(self, kind: str, share: float) -> Criterion:
        within = 0 if kind in {"none", "unnumbered"} else _round(2 * self._spread()[1])
        options = {"kinds": [kind], "within": within}
        return Criterion(metric="head_share", min=round(0.55 * share, 2), options=options)

    def _spread(self) -> tuple[float, float]:
        """The lengths between which four parts in five lie."""
        lengths = self.shape.lengths
        tenths = quantiles(lengths, n=10, method="inclusive") if len(lengths) > 1 else lengths
        return tenths[0], tenths[-1]

    def _headings(self, trait: Trait) -> None:
        shape = self.shape
        regular = shape.worded >= 0.7 and len(shape.lengths) >= 3
        binds = regular or (shape.wording == "none" and shape.words >= STRETCH)
        rule = self._rule(trait, "T01.heads", shape.wording, binds)
        if shape.wording == "summary":
            rule.sets = {"rubrics": True, "rubric_opening": shape.opening}
        about = self.wording["learnt"][shape.wording][1]
        trait.tests.append(_test(rule, "heads", about, self._headed(shape.wording, shape.worded)))

    def _length(self, trait: Trait) -> None:
        shape, usual = self.shape, [stretch.usual for stretch in self.stretches]
        if len(shape.lengths) < 3:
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
        trait.tests.append(
            _test(rule, "part-length", self.wording["learnt"]["length"][1], criterion)
        )

    def _paragraphs(self, trait: Trait) -> None:
        sizes, usual = (
            [stretch.paragraph for stretch in self.stretches],
            _round(self.shape.paragraph),
        )
        if self.shape.words >= SETTLED:
            rule = self._rule(trait, "T06.paragraphs", "paragraphs", True, usual=usual)
            least, most = (
                _round(min(sizes) / PARAGRAPH_LEEWAY),
                _round(max(sizes) * PARAGRAPH_LEEWAY),
            )
            criterion = Criterion(metric="paragraph_words", min=least, max=most, spread=usual)
            about = self.wording["learnt"]["paragraphs"][1]
            trait.tests.append(_test(rule, "paragraph-length", about, criterion))

    def _matter(self, trait: Trait) -> None:
        """Books with like headings still differ in how much they narrate, and date."""
        if self.shape.words < SETTLED:
            return
        past, dated = round(100 * self.shape.past), round(100 * self.shape.dated_units)
        rule = self._rule(trait, "T00.matter", "matter", True, past=past, dated=dated)
        for metric, shares in (
            ("past_share", [stretch.past for stretch in self.stretches]),
            ("dated_units", [stretch.dated_units for stretch in self.stretches]),
        ):
            least, most = round(min(shares) - SHARE_LEEWAY, 2), round(max(shares) + SHARE_LEEWAY, 2)
            criterion = Criterion(metric=metric, min=max(least, 0), max=min(most, 1), spread=0.5)
            about = self.wording["tests"][metric]
            trait.tests.append(_test(rule, metric.replace("_", "-"), about, criterion))

    def _speech(self, trait: Trait, key: str) -> None:
        shares = [stretch.speech for stretch in self.stretches]
        if key == "speech":
            criterion = Criterion(metric="speech_share", min=round(min(shares) / 2, 2), spread=0.5)
        else:
            criterion = Criterion(metric="speech_share", max=round(max(shares) + 0.2, 2), spread=1)
        about = self.wording["tests"]["speech_share"]
        trait.tests.append(_test(trait.rules[0], "speech", about, criterion))
        if key in {"speech", "bare"} and trait.strength == "strong":
            trait.rules[0].constraint = "mandatory"

    def _openings(self, trait: Trait, key: str) -> None:
        if key == "date":
            least = round(self.shape.timed / 2, 2)
            criterion = Criterion(metric="timed_openings", min=least, spread=0.5)
            about = self.wording["tests"]["timed_openings"]
            trait.tests.append(_test(trait.rules[0], "timed-openings", about, criterion))

    def _numbering(self, trait: Trait, key: str) -> None:
        shape = self.shape
        if key != "none":
            numbered = shape.numbering != "none"
            kind = "numbered" if numbered else "unnumbered"
            share = shape.numbered if numbered else 1 - shape.numbered
            about = self.wording["tests"][kind]
            trait.tests.append(_test(trait.rules[0], "numbering", about, self._headed(kind, share)))
            if share >= 0.7 and len(shape.lengths) >= 3:
                trait.rules[0].constraint = "mandatory"
        if self.notes > 1:
            self._rule(trait, "T11.notes", "notes", False).constraint = "optional"


def sections_trait(template: Template, wording: dict[str, Any]) -> Trait:
    """A rule for each section, so that each is confirmed by itself."""
    rules, learnt = list[Rule](), wording["learnt"]

    def add(name: str, kind: str, binds: bool, sets: dict[str, Any], **slots: str) -> None:
        words, _, example, counter_example = (text.format(**slots) for text in learnt[kind])
        rule = Rule(
            id=f"T01.{name}",
            rule=words,
            constraint="mandatory" if binds else "preferred",
            example=example,
            counter_example=counter_example,
            sets=sets,
        )
        rules.append(rule)

    for fixed in template.sections:
        sets = {"containers": "none", "sections": {fixed.key: fixed.rule}}
        how = wording["sections"].get(fixed.rule.get("form"), "")
        title = fixed.rule.get("title", "")
        kind, binds = ("section", fixed.share >= USUAL) if title else ("opening", False)
        add(fixed.key, kind, binds, sets, title=title, how=how)
    required = [rule for rule in rules if rule.binding] or rules[-1:]
    required[0].sets["title"] = wording["sections"]["many" if template.repeats else "one"]
    present = Criterion(metric="section_share", min=0.6)
    tests = [_test(required[0], "sections-present", learnt["section"][1], present)]
    ordered = Criterion(predicate="sections_in_order")
    tests.append(_test(required[0], "sections-ordered", learnt["repeats"][1], ordered))
    if template.repeats:
        add("in-each-part", "repeats", False, {"sections_repeat": True})
    name = wording["sections"]["name"]
    return Trait(value=settings_key(rules), name=name, rules=rules, tests=tests)


def _test(rule: Rule, name: str, about: str, criterion: Criterion) -> CartridgeTest:
    return CartridgeTest(
        id=name,
        axis=rule.id.partition(".")[0],
        rule_reference=rule.id,
        description=about,
        example=rule.example,
        counter_example=rule.counter_example,
        test_criterion=criterion,
        kind="fingerprint",
    )
