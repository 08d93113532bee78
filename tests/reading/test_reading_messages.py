from email.message import EmailMessage

import pytest


@pytest.mark.parametrize(
    ("shape", "stamp"),
    [
        ("[{stamp}] {name}: {text}", "22:08"),
        ("{stamp} <{name}> {text}", "22:08"),
        ("<{name}> {text}", ""),
        ("[{stamp}] {name}: {text}", "12/03/24, 22:08:15"),
        ("{stamp} - {name}: {text}", "3/12/24, 10:08 PM"),
        ("{name}  {stamp}\n{text}\n", "10:32 AM"),
        ("{name} — {stamp}\n{text}", "Today at 10:32 AM"),
        ("{name} ({stamp}): {text}", "10:32"),
        ("{name}: {text}", ""),
    ],
)
def test_chat_exports(read, shape, stamp):
    turns = [("Ann", "it is down"), ("Bob", "note: since 21:47"), ("Ann", "ok"), ("Bob", "fixed")]
    found = read("\n".join(shape.format(stamp=stamp, name=n, text=t) for n, t in turns))
    assert found.messages == [(stamp, name, text) for name, text in turns]
    assert found.document.form == "chat"


def test_long_messages_notices_and_day_dividers(read):
    found = read(
        "[10:00] Ann: two things\nThe disk is full\n\nAnd hot.\n[10:01] Bob has joined #ops\n"
        "[10:02] Bob: <Media omitted>\n[10:03] Bob: Carl has left\n13 March 2024\n[09:00] Ann: hi"
    )
    assert found.kinds == [
        "message",
        "message",
        "chat notice",
        "chat notice",
        "message",
        "heading",
        "message",
    ]
    assert found.messages[:2] == [
        ("10:00", "Ann", "two things The disk is full"),
        ("10:00", "Ann", "And hot."),
    ]


def test_log_lines_have_no_speaker(read):
    found = read("2024-03-12 22:06:01 ERROR: disk full\n14:49 - Restarted the hub\n")
    assert found.messages == [
        ("2024-03-12 22:06:01", "", "ERROR: disk full"),
        ("14:49", "", "Restarted the hub"),
    ]


def test_a_letter_tells_its_date_and_author(read):
    found = read(
        "Saltmere, 3 November 1879\nDear Margaret,\nthe fleet came back.\n"
        "Your loving sister,\nAnne Whitlock\n\nP.S. Rourke is well.\n"
    )
    assert found.kinds == [
        "dateline",
        "greeting",
        "paragraph",
        "valediction",
        "signature",
        "paragraph",
    ]
    document = found.document
    assert (document.form, document.author) == ("letter", "Anne Whitlock")
    assert document.date == "3 November 1879"


def test_title_by_line_and_zone(read):
    document = read("# Il borgo\n\n*a cura di Ornella Branco*\n\nOrari in CET.", "a.md").document
    assert (document.title, document.author, document.zone) == ("Il borgo", "Ornella Branco", "CET")


HEAD = "From: Ann Lee <ann@example.org>\nDate: 13 March 2024 14:20 UTC\nSubject: Outage\n\n"


def test_a_quotation_is_set_aside_only_if_marked_as_an_earlier_message(read):
    quoted = "> The disk is full.\n> Help.\n\nIt is fixed."
    assert read(f"{HEAD}On 12 March, Bob wrote:\n{quoted}").kinds == [
        "mail header",
        "quotation of an earlier message",
        "paragraph",
    ]
    assert read(f"{HEAD}The vendor says:\n{quoted}").kinds == ["mail header"] + ["paragraph"] * 3


@pytest.mark.parametrize(("subtype", "body"), [("plain", "Morì ieri."), ("html", "<p>Morì ieri.")])
def test_mime_mail(read, subtype, body):
    message = EmailMessage()
    message["From"], message["Subject"] = "Niccolò Re <n@example.org>", "Novità"
    message["Date"] = "Wed, 13 Mar 2024 14:20:00 +0100"
    message.set_content(body, subtype=subtype, charset="iso-8859-1", cte="base64")
    message.add_attachment(b"\0", maintype="image", subtype="png", filename="graph.png")
    found = read(message.as_bytes(), "a.eml")
    document = found.document
    assert (document.author, document.title, document.zone) == ("Niccolò Re", "Novità", "+0100")
    assert found.kinds == ["mail header", "paragraph"]
    assert "graph.png" in found.texts[0]
    assert found.texts[1] == "Morì ieri."
