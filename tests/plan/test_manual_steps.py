"""Lists become a manual's steps, and symptoms its remedies."""

import pytest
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


def test_a_numbered_procedure_keeps_its_order_when_another_source_repeats_a_late_step():
    notice = (
        "1. Bolt the frame to the floor.\n2. Quarter the fruit.\n3. Turn the screw.\n"
        "4. Wash the cloths in hot water.\n"
    )
    advice = "Wash the cloths in hot water and hang them up. Lock the shed."
    found = write({"advice.txt": advice, "notice.md": notice}, "manual").text()
    text = " ".join(sentence.text for sentence in found.sentences)
    order = [text.index(words) for words in ("Bolt", "Quarter", "Turn", "Wash", "Lock")]
    assert order == sorted(order)
