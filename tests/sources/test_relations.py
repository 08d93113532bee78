import pytest
from pipeline import materials


@pytest.mark.parametrize(
    ("sequel", "subtypes"),
    [
        ("The flood prevented the harvest.", ["prevents"]),
        ("This allowed the barges to reach the mill.", ["enables"]),
        ("The flood did not prevent the harvest.", []),
        ("The mayor prevented a riot.", []),
    ],
)
def test_a_verb_may_say_what_the_event_before_enabled_or_prevented(sequel, subtypes):
    found = materials(f"The river flooded on 3 May 1902. {sequel}")
    assert [r.subtype for r in found.relations if r.type == "causal"] == subtypes
