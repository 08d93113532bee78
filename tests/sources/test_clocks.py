"""Hours from different zones are put on one clock, and the text says which."""

import re

import pytest
from calamo.core.language.lexicon import language
from calamo.core.language.moment import Moment
from calamo.core.sources.clocks import offset_of
from pipeline import chunk, materials, prose

LOG = {"app.log": '{"ts": "2024-05-01T12:00:00Z", "msg": "The nightly backup failed"}'}
CHAT = {"chat.txt": "[2024-05-01 14:15] Cy Dunn: I paged the vendor at 14:05."}


def mail(body, sent="Wed, 1 May 2024 14:20:00 +0200"):
    return {"a.mbox": f"From a 10:00\nFrom: Ann Lee <a@example.org>\nDate: {sent}\n\n{body}\n"}


def test_an_hour_in_a_message_is_on_its_senders_clock_and_is_told_in_utc():
    found = materials(LOG | mail("I restarted the primary at 14:10."))
    assert chunk(found, "primary").time == "2024-05-01T12:10:00+00:00"
    assert re.findall(r"\d\d:\d\d(?: UTC)?", prose(found)) == ["12:00 UTC", "12:10 UTC"]


def test_words_that_fix_the_day_are_kept():
    sent = "Wed, 1 May 2024 09:00:00 -0700"
    found = materials(LOG | mail("I changed the key on 30 April at 23:30.", sent))
    assert "23:30 (06:30 UTC, 1 May 2024)" in chunk(found, "key").statement


def test_one_zone_is_left_as_it_is():
    found = materials(mail("I restarted the primary at 14:10."))
    assert chunk(found, "primary").time == "2024-05-01T14:10:00+02:00"
    assert "UTC" not in prose(found)


def test_a_source_with_no_zone_is_flagged_until_it_is_given_one():
    files = LOG | mail("I restarted the primary at 14:10.") | CHAT
    assert "no time zone" in " ".join(chunk(materials(files), "vendor").caveats.review)
    found = materials(files, zone="Europe/Rome")
    assert chunk(found, "vendor").time == "2024-05-01T12:05:00+00:00"


def test_a_mail_header_dates_an_italian_message():
    assert chunk(materials(mail("Ho pagato ieri."), "it"), "pagato").time == "2024-04-30"


@pytest.mark.parametrize(
    ("zone", "offset"),
    [
        ("Europe/Rome", "+01:00"),
        ("UTC+5:30", "+05:30"),
        ("EDT", "-04:00"),
        ("../x", ""),
        ("Oz", ""),
    ],
)
def test_zones_as_people_name_them(zone, offset):
    assert offset_of(zone, Moment(2024, 1, 5, 12), language("en")) == offset


def test_an_hour_weeks_after_one_in_utc_is_on_the_same_clock():
    found = materials(
        LOG | mail("I closed the ticket today at 14:10.", "Wed, 19 Jun 2024 15:00:00 +0100")
    )
    assert chunk(found, "ticket").time == "2024-06-19T13:10:00+00:00"
