"""Take a user's own outline as a structure's containers."""

from ..cartridge.schema import Axis, CartridgeTest, Criterion, Rule, StructureCartridge
from ..language.lexicon import language
from ..language.structuring import caption
from .outlining import headings_in

_OF_CONTAINERS = {"heading_share", "heading_depth", "section_share", "sections_in_order"}


def with_outline(structure: StructureCartridge, text: str) -> StructureCartridge:
    """A copy whose T01 is the outline. `text` has one heading a line, or Markdown headings."""
    words, mine = language(structure.identity.language), structure.model_copy(deep=True)
    rule = Rule(
        id="T01.1",
        rule=caption("outline_rule", words),
        constraint="mandatory",
        example=caption("outline_example", words),
        counter_example=caption("outline_counter_example", words),
        sets={"containers": "outline", "outline": headings_in(text)},
    )
    mine.axes["T01"] = Axis(trait=caption("outline_trait", words), rules=[rule])
    for other in (other for other in mine.rules.values() if "headings" in other.sets):
        other.sets["headings"] = True
    for test in mine.tests:  # an axis keeps its test, though what that asked of headings is void
        criterion = test.test_criterion
        if (criterion.metric or criterion.predicate) in _OF_CONTAINERS:
            test.test_criterion = Criterion(predicate="containers_distinct")
            test.description = caption("outline_test", words)
    mine.tests[:] = [test for test in mine.tests if test.axis != "T01"]
    mine.tests.append(
        CartridgeTest(
            id="own-outline",
            axis="T01",
            rule_reference=rule.id,
            description=caption("outline_test", words),
            example=rule.example,
            counter_example=rule.counter_example,
            test_criterion=Criterion(predicate="containers_distinct"),
        )
    )
    return mine
