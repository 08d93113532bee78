"""Style validation: run a style cartridge's tests on the narrator's own sentences."""

from statistics import fmean
from typing import Any

from ..cartridge.checks import Finding, Measure, Measured, run_tests
from ..cartridge.schema import StyleCartridge
from ..language.analysis import Sentence, analyse
from ..language.lexicon import language
from ..language.metrics import FROM_MATERIAL, METRICS, Metric
from ..text import Text

Placed = list[tuple[str, Sentence]]  # each sentence with the unit or line it stands in
SAMPLE = 1500  # sentences; a longer text is measured on this many, evenly spread


def _mean(metric: Metric) -> Measure[Placed]:
    def measure(sentences: Placed, _: dict[str, Any]) -> Measured:
        if not sentences:
            return Measured(None, detail="The narrator has no sentence of their own.")
        values = [(metric(sentence), place) for place, sentence in sentences]
        highest = dict.fromkeys(place for value, place in sorted(values, reverse=True)[:5] if value)
        return Measured(fmean(value for value, _ in values), len(values), places=list(highest))

    return measure


MEASURES = {name: _mean(metric) for name, metric in METRICS.items()}


def check_style(
    sentences: list[tuple[str, str]], style: StyleCartridge, fingerprints_bind: bool = True
) -> list[Finding]:
    words = language(style.identity.language)
    sample = sentences[:: len(sentences) // SAMPLE + 1]
    analysed = [(place, analyse(text, words)) for place, text in sample]
    return run_tests(style, MEASURES, analysed, fingerprints_bind)


def check_own_style(
    text: Text, statements: list[str], style: StyleCartridge
) -> tuple[list[Finding], list[str]]:
    """The findings on a text of ours, and the compromises that its content forced.

    Content outranks style. Where the sources' statements, before any styling, miss a bound in
    the same direction, the Writer has met the rule as far as its material goes.
    """
    findings = check_style([(s.unit, s.text) for s in text.sentences if not s.quoted], style, False)
    compromises = []
    for index, (finding, test) in enumerate(zip(findings, style.tests, strict=True)):
        criterion = test.test_criterion
        if finding.status != "failed" or criterion.metric not in FROM_MATERIAL:
            continue
        bare = check_style([("", statement) for statement in statements], style)[index].value
        if bare is None or finding.value is None:
            continue
        too_high = criterion.max is not None and min(bare, finding.value) > criterion.max
        too_low = criterion.min is not None and bare <= finding.value < criterion.min
        if too_high or too_low:
            finding.status = "warning"
            compromises.append(
                f"“{finding.description}” gave way to the content: the sources' own "
                f"statements measure {bare:.3g}."
            )
    return findings, compromises


def keeps_style(new: list[str], old: list[str], style: StyleCartridge) -> bool:
    """Whether new sentences stray no further than the old from any binding bound."""
    before, after = (check_style([("", s) for s in texts], style, False) for texts in (old, new))
    for was, now, test in zip(before, after, style.tests, strict=True):
        low, high = test.test_criterion.min, test.test_criterion.max
        if not now.binding or was.value is None or now.value is None:
            continue
        slack = 0.15 * abs(was.value)
        if low is not None and now.value < min(low, was.value - slack):
            return False
        if high is not None and now.value > max(high, was.value + slack):
            return False
    return True
