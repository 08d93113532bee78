"""Lists become a manual's steps, and symptoms its remedies."""

import random

import pytest
from calamo.core.plan.steps.procedure import as_steps
from calamo.core.plan.steps.strands import Strand
from test_structures import write


def sections(text, code="en"):
    found = write({"notes.md": text}, "manual", code).text().sections
    return {s.heading: [sentence.text for sentence in s.sentences] for s in found}


@pytest.mark.parametrize("marks", [("1.", "2.", "3."), ("1)", "2)", "3)"), "---"])
@pytest.mark.parametrize(
    ("code", "heading", "steps"),
    [
        ("en", "Procedure", ["Open the lid.", "Put 3 g of powder in the tray.", "Press Start."]),
        ("it", "Procedura", ["Apri il coperchio.", "Togli il filtro.", "Lavare il filtro."]),
    ],
)
def test_listed_orders_are_steps(marks, code, heading, steps):
    text = "".join(f"{mark} {step}\n" for mark, step in zip(marks, steps, strict=True))
    assert sections(text, code) == {heading: steps}


def test_a_numbered_list_of_facts_is_no_procedure():
    found = sections("1. The tank is full.\n2. The pump is new.\n")
    assert "no instructions" in found["Procedure"][0]


@pytest.mark.parametrize(
    ("code", "step", "remedy"),
    [
        ("en", "Empty the tank.", "If the pump is loud, the tank is empty. Refill it."),
        ("en", "Empty the tank.", "If water drips, replace the seal. Never use a knife."),
        ("it", "Svuotare il serbatoio.", "Se la pompa è rumorosa, manca acqua. Aprire il tubo."),
    ],
)
def test_a_symptom_and_its_remedy_are_not_steps(code, step, remedy):
    steps, remedies = sections(f"{step}\n\n{remedy}\n", code).values()
    assert (steps, " ".join(remedies)) == ([step], remedy)


def test_whom_to_call_is_a_remedy_and_a_fact_after_a_remedy_is_not():
    found = sections(
        "Empty the tank.\n\nIf there is no pressure, check the tap. The boiler holds 2 litres.\n\n"
        "Call the fitter if it leaks.\n"
    )
    assert found["Procedure"] == ["Empty the tank."]
    assert found["Overview"] == ["The boiler holds 2 litres."]
    assert "Call the fitter if it leaks." in found["Troubleshooting"]


@pytest.mark.parametrize("seed", range(4))
def test_each_source_keeps_its_order_however_its_steps_were_grouped(seed):
    notice = ["Bolt the frame to the floor.", "Quarter the fruit.", "Turn the screw."]
    advice = ["Rinse the buckets.", "Lock the shed."]
    numbered = "".join(f"{n}. {step}\n" for n, step in enumerate(notice, 1))
    found = write({"advice.txt": " ".join(advice), "notice.md": numbered}, "manual").materials
    parts = [Strand([c], None, n) for n, c in enumerate(found.chunks) if c.evidence]
    random.Random(seed).shuffle(parts)
    told = [step.chunks[0].statement for step in as_steps(parts, found)]
    assert told in (notice + advice, advice + notice)
