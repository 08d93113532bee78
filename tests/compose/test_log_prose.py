"""Logs and chats, told by a narrator."""

import pytest
from pipeline import manuscript, materials, prose


def log(*lines, code="en"):
    text = "".join(f"2025-06-03 09:{10 + n}:00 {line}\n" for n, line in enumerate(lines))
    return materials({"app.log": text}, code)


def chat(*lines):
    text = "".join(f"[2025-06-03 09:{10 + n}] {line}\n" for n, line in enumerate(lines))
    return prose(materials({"chat.txt": text + "[2025-06-03 10:00] Tom Reed: thanks\n"}))


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("Deploy of checkout started", "the deploy of checkout started"),
        ("On-call engineer paged", "the on-call engineer was paged"),
    ],
)
def test_a_log_line_becomes_a_sentence(line, sentence):
    assert sentence in prose(log(line, "Cache cleared"))


def test_an_italian_entry_gets_the_article_that_its_participle_shows():
    text = prose(log("Erogazione ripristinata", "Valvole chiuse in centrale", code="it"))
    assert "l'erogazione fu ripristinata" in text and "le valvole furono chiuse" in text


def test_a_run_of_one_line_is_told_once_with_its_count():
    full = "Connection pool exhausted"
    found = log(full, full, full, "Cache cleared", full)
    text = prose(found)
    assert text.count("exhausted") == 2 and "exhausted again" in text
    assert "3 times, the last at 09:12" in text
    assert sum(len(chunk.evidence) for chunk in found.chunks) == 5
    assert manuscript(found).report().compliant


def test_one_message_has_one_attribution():
    text = chat("Maya Okafor: The disk is full. The database looks healthy.")
    assert text.count("Okafor") == 1 and "and that the database looked healthy" in text


def test_a_stamp_says_by_when_a_thing_was_done():
    text = chat("Tom Reed: the site is slow", "Maya Okafor: I restarted the pods. It didn't help.")
    assert "By 09:11 Maya Okafor had restarted the pods and" in text and "did not help" in text


def test_a_deadline_is_not_the_date_of_its_entry():
    notes = "On 3 June 2025 the site failed.\n\n- Tom to add a test by 13 June.\n- Ann to call.\n"
    assert prose(materials({"notes.md": notes})).count("13 June") == 1


def test_a_noun_taken_for_a_verb_is_not_put_in_the_past():
    assert "“All health checks passing”" in prose(log("All health checks passing", "Job ended"))


def test_an_order_to_write_or_ask_is_no_small_talk():
    found = materials("Ask for photo ID. Write the frame number on the form.")
    assert [aside.evidence.quote for aside in found.set_aside] == []


def test_the_same_words_at_another_time_are_another_event():
    times = ("09:11:02 Connection pool exhausted", "09:15:00 Cache cleared")
    lines = (*times, "09:19:45 Connection pool exhausted")
    notes = "On 3 June 2025 the site failed. The connection pool was exhausted at 09:11."
    files = {"app.log": "".join(f"2025-06-03 {line}\n" for line in lines), "notes.txt": notes}
    text = prose(materials(files))
    assert text.count("exhausted") == 2 and "09:19" in text
