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
    assert found.kinds[2:] == [
        "message",
        "chat notice",
        "chat notice",
        "message",
        "heading",
        "message",
    ]
    assert found.messages[:3] == [
        ("10:00", "Ann", "two things"),
        ("10:00", "Ann", "The disk is full"),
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
    quoted = "> The disk\n> is full.\n\nIt is fixed."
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


def test_an_earlier_mail_of_a_thread_keeps_its_own_sender_and_date(read):
    earlier = "From: Bob <b@example.org>\nSent: 12 March 2024\n\nIt is down today."
    found = read(f"{HEAD}Bob,\n\nIt is fixed.\n\n-----Original Message-----\n{earlier}")
    assert found.kinds[:3] == ["mail header", "greeting", "paragraph"]
    assert found.messages == [("12 March 2024", "Bob", "It is down today.")]
    assert found.document.author == "Ann Lee"


def test_a_time_alone_opens_another_message_from_the_same_person(read):
    found = read("Ann Lee  10:32 AM\nit is full\n10:33\nand hot\n\nBob Ray  10:35 AM\nfixed")
    assert found.messages[1] == ("10:33", "Ann Lee", "and hot")


def test_contacts_go_by_any_name_and_a_message_may_hold_a_list(read):
    found = read("1/2/24, 22:02 - mamma 💕: serve\n- pane\n1/2/24, 22:03 - +39 333 123 4567: ok")
    assert [message[1:] for message in found.messages] == [
        ("mamma 💕", "serve"),
        ("mamma 💕", "pane"),
        ("+39 333 123 4567", "ok"),
    ]


def test_the_address_above_a_letter_tells_nothing(read):
    found = read("9 Mill Lane, Oxcombe\n3 May 1950\n\nDear Ann,\n\nThe barn fell in April.\n")
    assert found.kinds == ["address", "dateline", "greeting", "paragraph"]


def test_a_chat_whose_stamps_have_no_year(read):
    found = read("[05/04 20:11] Nadia: The van came.\n[05/04 20:14] Jo: It took ours.\n", "a.txt")
    assert found.messages == [
        ("05/04 20:11", "Nadia", "The van came."),
        ("05/04 20:14", "Jo", "It took ours."),
    ]
