"""An incident report made of a log and a chat."""

import pytest
from test_structures import parts, write


def report(lines, code="en"):
    day = {"en": "#incident, 14 May 2024", "it": "#incidente, 14 maggio 2024"}[code]
    chat = "".join(f"[10:3{n}] {('Priya', 'Tom')[n % 2]}: {said}\n" for n, said in enumerate(lines))
    return parts(write({"chat.txt": f"{day}\n\n{chat}"}, "incident-report", code))


@pytest.mark.parametrize(
    ("code", "start", "end"),
    [
        ("en", "alert HighErrorRate fired", "alert HighErrorRate resolved"),
        ("it", "allarme ErroriAlti scattato", "allarme ErroriAlti rientrato"),
    ],
)
def test_an_alert_gives_the_start_and_the_end(code, start, end):
    log = f"2024-05-14 23:49:00 WARN {start}\n2024-05-15 00:26:00 INFO {end}\n"
    summary, *_ = parts(write({"app.log": log}, "incident-report", code)).values()
    assert "37 minut" in summary


@pytest.mark.parametrize(
    ("code", "heading", "item"),
    [
        ("en", "Actions", "action item: Tom to fix the leak by Friday"),
        ("it", "Azioni", "azione: Tom sistema il bug entro venerdì"),
    ],
)
def test_a_labelled_action_goes_under_actions(code, heading, item):
    found = report([item, "ok", "ok"], code)
    assert item.split(": ")[1] in found[heading]


def test_a_quotation_that_ends_in_capitals_has_one_stop():
    assert "not the CDN”." in " ".join(report(["scratch that, not the CDN.", "ok", "ok"]).values())


@pytest.mark.parametrize(
    ("code", "reply"), [("en", "no, the database is fine"), ("it", "no, il database è attivo")]
)
def test_a_reply_is_quoted(code, reply):
    text = " ".join(report([reply, "ok", "ok"], code).values())
    assert f"“{reply}”" in text or f"«{reply}»" in text
