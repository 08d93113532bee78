"""Slack exports and logs in JSON."""

import json

import pytest
from calamo.core.errors import CalamoError
from calamo.core.project.intake import read_files
from hypothesis import given, settings
from hypothesis import strategies as st
from pipeline import chunk, materials

NOON = 1714564800  # on 1 May 2024, in UTC


def said(text, ts=NOON, **more):
    return {"type": "message", "user": "U1", "ts": f"{ts}.000100", "text": text, **more}


def test_a_slack_export_is_one_source_as_a_folder_and_as_a_zip(read, tmp_path):
    alert = {"subtype": "bot_message", "user": None, "username": "Pager"}
    files = {
        "users.json": [{"id": "U1", "real_name": "Ann Lee", "tz": "Europe/Rome"}],
        "channels.json": [],
        "dms.json": [{"id": "D1"}],
        "D1/2024-05-01.json": [said("A secret")],
        "ops/2024-05-01.json": [
            said("<@U1> has joined the channel", subtype="channel_join"),
            said("", NOON + 1, **alert, attachments=[{"fallback": "Disk full"}]),
            said(
                "<@U2>: *<@U1>* saw <http://a.b|the graph> &amp; ~5~ 6 errors :fire:\n```ls```",
                NOON + 9,
            ),
        ],
    }
    for name, content in files.items():
        (path := tmp_path / "export" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))
    intake = read_files([tmp_path])
    [(path, document)] = intake.files
    assert path.name == "export.zip" and "direct messages" in intake.problems[0]
    assert read(document.data, "a.zip").messages == [
        ("2024-05-01 12:00:01 UTC", "Pager", "Disk full"),
        ("2024-05-01 14:00:09+02:00", "Ann Lee", "Ann Lee saw the graph & 6 errors"),
    ]


def test_a_log_tells_its_messages_and_errors_and_no_secret():
    plumbing = {"level": "error", "host": "db1", "auth": {"token": "hunter2"}}
    lines = [
        {"ts": NOON * 1000, "msg": "The backup failed", "error": "ENOSPC", **plumbing},
        {"time": "2024-05-01T14:05:00.5+02:00", "msg": "The disk was enlarged", **plumbing},
    ]
    found = materials({"app.log": "\n".join(map(json.dumps, lines)) + "\nTraceback\n"})
    failure = chunk(found, "backup")
    assert failure.time == "2024-05-01T12:00:00+00:00" and "ENOSPC" in failure.statement
    assert "db1" not in failure.statement and "hunter2" not in found.model_dump_json()
    assert chunk(found, "enlarged").moment.first == (2024, 5, 1, 12, 5)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.integers(10**9, 2 * 10**9), st.sampled_from([1, 10**3, 10**6, 10**9]))
def test_a_time_since_1970_is_the_same_in_any_unit(read, seconds, unit):
    slack = read(json.dumps([said("Up", seconds)]), "a.json").messages[0][0]
    line = json.dumps({"time": seconds * unit, "message": "Up"})
    assert read(line, "a.jsonl").rows == [(slack, {"Message": "Up"})]


KEYS = st.sampled_from(["ts", "msg", "text", "user", "attachments", "user_profile", "subtype", ""])
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=4
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dictionaries(KEYS, VALUES), st.booleans())
def test_any_entry_is_read_or_refused_by_name(read, entry, is_slack):
    try:
        found = read(json.dumps([said("Up") | entry if is_slack else entry]), "a.json")
    except CalamoError as error:
        assert "a.json" in str(error)
    else:
        assert all(block.end <= len(found.document.text) for block in found.blocks)


def test_other_json_is_refused(read):
    with pytest.raises(CalamoError, match="list of entries"):
        read('{\n"name": "calamo"\n}', "a.json")


def test_angle_brackets_that_are_no_link_stay_and_thanks_are_set_aside(read):
    day = [said("The page shows a raw <b> tag."), said("thanks <@U2>!")]
    found = read(json.dumps(day), "a.json")
    assert [words for _, _, words in found.messages] == ["The page shows a raw <b> tag."]


def test_a_comma_too_many_loses_no_line(read):
    found = read('{"msg": "Held: [1,]", "ids": [1, 2,],}\n{"msg": "Sent"},\n', "a.jsonl")
    assert [row["Message"] for _, row in found.rows] == ["Held: [1,]", "Sent"]
