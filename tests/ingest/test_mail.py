from email.message import EmailMessage

import pytest
from calamo.core.project.intake import read_files
from calamo.core.project.project import Project
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import chunk, materials

WROTE = "On Fri, 3 May 2024 at 17:08, Tom Vale &lt;tom@example.org&gt; wrote:"
EARLIER = "I inspected the roof yesterday."


def mail(body, sender="Nadia Roe", day=10, subject="Roof", subtype="plain", files=()):
    message = EmailMessage()
    message["From"], message["Subject"] = f"{sender} <a@example.org>", subject
    message["Date"] = f"{day} May 2024 09:00:00 +0100"
    message.set_content(body, subtype=subtype)
    for name, data in files:
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message.as_string()


def box(*messages):
    escaped = (message.replace("\nFrom ", "\n>From ") for message in messages)
    return "".join(f"From a@example.org Fri May 10 09:00:00 2024\n{one}\n" for one in escaped)


@pytest.mark.parametrize(
    ("subject", "quoted"),
    [
        ("Roof", f"<div>{WROTE}<br></div><blockquote><div>{EARLIER}</div></blockquote>"),
        ("Roof", f'<blockquote type="cite"><div>{WROTE}</div><br><p>{EARLIER}</p></blockquote>'),
        ("Roof", f'<div class="yahoo_quoted"><div>{WROTE}</div><div><p>{EARLIER}</p></div></div>'),
        ("Roof", f"Am 03.05.24 um 17:08 schrieb t@example.org:<blockquote>{EARLIER}</blockquote>"),
        ("Re: Roof", f"<blockquote><blockquote>Is it done?</blockquote>{EARLIER}</blockquote>"),
    ],
)
def test_a_quoted_reply_in_html_is_not_the_senders(read, subject, quoted):
    body = f"<div>I paid the roofer yesterday.</div>{quoted}"
    found = read(mail(body, subject=subject, subtype="html"), "a.eml")
    assert [text for kind, text in found.shape if kind == "paragraph"] == [
        "I paid the roofer yesterday."
    ]
    assert found.kinds[-1] == "quotation of an earlier message" and EARLIER in found.texts[-1]


@pytest.mark.parametrize("names", [("From", "Sent", "To"), ("Von", "Gesendet", "An")])
def test_a_mail_below_its_header_is_its_own_senders(read, names):
    values = ("Tom Vale &lt;t@example.org&gt;", "3 May 2024 17:08", "Nadia Roe")
    header = "<br>".join(f"<b>{n}:</b> {value}" for n, value in zip(names, values, strict=True))
    body = f"<p>I paid.</p><hr><div>{header}</div><div>{EARLIER}</div>"
    found = read(mail(body, subject="RE: Roof", subtype="html"), "a.eml")
    assert found.messages == [("3 May 2024 17:08", "Tom Vale", EARLIER)]


def test_each_message_of_a_box_has_its_own_writer_and_day():
    reply = f"Hi Tom,\n\nI paid the roofer yesterday.\n\nOn 3 May, Tom Vale wrote:\n> {EARLIER}\n"
    found = materials({"a.mbox": box(mail(EARLIER, "Tom Vale", 3), mail(reply))})
    told = [chunk(found, words) for words in ("inspected", "paid")]
    assert [(found.actor[c.phrasing.voice].name, c.time) for c in told] == [
        ("Tom Vale", "2024-05-02"),
        ("Nadia Roe", "2024-05-09"),
    ]


def test_a_message_that_cannot_be_used_is_named_and_the_rest_are_read(read):
    draft = "X-Gmail-Labels: Drafts\n" + mail("I resign.")
    found = read(box(mail("-----BEGIN PGP MESSAGE-----"), draft, mail(EARLIER)), "Inbox")
    assert [message[2] for message in found.messages] == [EARLIER]
    assert ["message 1" in found.document.notices[0], "drafts" in found.document.notices[1]] == [
        True,
        True,
    ]


def test_attachments_are_sources_of_their_own(tmp_path):
    letter = b"3 May 1950\n\nDear Ann,\n\nI sold the barn.\n\nYours,\nEdith Cole\n"
    files = [("../letter.txt", letter), ("a.ics", b"x")]
    other = [("letter.txt", b"The barn was built in 1890.")]
    first, second = tmp_path / "a.mbox", tmp_path / "b.eml"
    first.write_text(box(mail("See this.", files=files), mail("Again.", day=11, files=files)))
    second.write_text(mail("And this.", files=other))
    intake = read_files([first])
    assert len(intake.problems) == 1 and "a.ics: unsupported" in intake.problems[0]
    project = Project.create(tmp_path / "p", intake)
    project.sources.add(read_files([first, second]))
    sources = {source.file: source.author for source in project.config.sources}
    assert list(sources) == ["a.mbox", "letter.txt", "b.eml", "letter (2).txt"]
    assert sources["letter.txt"] == "Edith Cole" and not project.sources.changed_originals()
    assert "sold the barn" in project.sources.document("letter.txt").text


BODY = st.sampled_from(["From May it rained.", "Morì ieri, a Forlì.", "It cost £5 (or so)."])


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["Ann Lee", "Niccolò Re"]), BODY), min_size=1, max_size=4),
    st.booleans(),
)
def test_a_box_gives_back_the_messages_put_in_it(read, messages, windows):
    text = box(*(mail(body, sender, day) for day, (sender, body) in enumerate(messages, 1)))
    found = read(text.replace("\n", "\r\n") if windows else text, "a.mbox")
    assert [message[1:] for message in found.messages] == messages


def test_a_quotation_in_a_lists_archive_is_not_the_senders(read):
    head = "From a at b.org  Sat Apr 23 18:18:56 2016\nFrom: a at b.org (Ann Lee)\nSubject: Roof\n"
    quoted = "2016-04-14 11:06 GMT+02:00 Tom Vale <t at b.org>:\n\n> I inspected the roof."
    found = read(f"{head}\nI paid the roofer.\n\n{quoted}\n", "a.mbox")
    assert [b.kind for b in found.document.blocks if "inspected" in found.document.line(b)] == [
        "aside"
    ]


def test_what_a_lists_archive_says_of_an_attachment_is_not_the_senders(read):
    scrubbed = f"{'-' * 14} next part {'-' * 14} \nAn HTML attachment was scrubbed..."
    found = read(box(mail(f"I paid the roofer.\n{scrubbed}")), "a.mbox")
    assert [message[2] for message in found.messages] == ["I paid the roofer."]
