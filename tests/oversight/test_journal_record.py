"""Any change to a journal is found and named, and a crash is not taken for one."""

import base64
import json
import os

import pytest
from calamo.core.errors import CalamoError
from calamo.core.oversight import keys
from calamo.core.oversight.journal import Entry, Head, Journal
from calamo.core.oversight.verification import verify
from cli_support import calamo, finished
from google.protobuf.json_format import ParseDict
from hypothesis import given
from hypothesis import strategies as st
from opentelemetry.proto.trace.v1.trace_pb2 import TracesData


def written(folder, count=5):
    journal = Journal(folder / "journal.jsonl")
    for number in range(count):
        journal.record("decide", "terminal", what=f"thing {number}")
    return journal.path, journal.path.read_text().splitlines(keepends=True)


def checked(path, key=None):
    return verify(Journal(path), key)


CHANGES = {
    "edited": (lambda ls: [*ls[:2], ls[2].replace("thing", "think"), *ls[3:]], 3, "edited"),
    "extended": (lambda ls: [*ls[:2], '{"x":1,' + ls[2][1:], *ls[3:]], 3, "not a journal entry"),
    "removed": (lambda ls: ls[:1] + ls[2:], 2, "removed"),
    "reordered": (lambda ls: [ls[0], ls[2], ls[1], *ls[3:]], 2, "reordered"),
    "cut off": (lambda ls: ls[:3], 4, "cut off"),
    "cut within its last line": (lambda ls: [*ls[:4], ls[4][:40]], 5, "cut off"),
    "emptied": (lambda ls: [], 1, "cut off"),
}


@pytest.mark.parametrize("signed", [False, True])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_is_named_and_writing_on_does_not_hide_it(tmp_path, change, signed):
    if signed:
        keys.generate()
    path, lines = written(tmp_path)
    assert checked(path).intact
    alter, line, problem = CHANGES[change]
    path.write_text("".join(alter(lines)))
    assert checked(path).bad_line == line and problem in checked(path).problem
    Journal(path).record("go on")
    assert checked(path).bad_line == line


@given(st.integers(1, 150))
def test_a_write_torn_at_any_byte_is_recovered(tmp_path_factory, size):
    path, lines = written(tmp_path_factory.mktemp("torn"), 2)
    path.write_text("".join(lines) + lines[1][:size])
    assert checked(path).intact and "torn by a crash" in checked(path).notes[0]
    Journal(path).record("go on")
    assert checked(path).intact
    assert [e.action for e in Journal(path).entries()[2:]] == ["recover torn write", "go on"]


def test_a_crash_between_a_line_and_the_head_is_no_fault(tmp_path):
    keys.generate()
    path, _ = written(tmp_path)
    head = path.with_suffix(".head").read_bytes()
    Journal(path).record("last")
    path.with_suffix(".head").write_bytes(head)
    assert checked(path).intact and checked(path).entries == 6


def test_line_ends_as_an_editor_saves_them_change_nothing(tmp_path):
    path, lines = written(tmp_path)
    path.write_bytes("".join(lines).replace("\n", "\r\n").rstrip().encode())
    Journal(path).record("go on")
    assert checked(path).intact and checked(path).entries == 6


def rebuild(path, lines, **fields):
    """What someone with no key can do: drop the last line and compute every hash again."""
    previous, out = "", []
    for line in lines[:-1]:
        entry = Entry.model_validate_json(line).model_copy(update={"previous": previous, **fields})
        previous = entry.hash = entry.expected_hash()
        out.append(entry.model_dump_json() + "\n")
    path.write_text("".join(out))
    path.with_suffix(".head").write_text(Head(number=len(out), hash=previous).model_dump_json())


def test_an_unsigned_chain_can_be_rebuilt_and_says_so(tmp_path):
    path, lines = written(tmp_path)
    rebuild(path, lines, action="other")
    assert checked(path).intact and "could rebuild it" in checked(path).notes[-1]


def test_a_signed_chain_cannot_be_rebuilt(tmp_path):
    public = keys.generate().public
    path, lines = written(tmp_path)
    assert checked(path, public).intact and "your key" in checked(path).notes[0]
    rebuild(path, lines, action="other")
    assert (checked(path).bad_line, checked(path).problem) == (1, "its signature is false")
    rebuild(path, lines, key="", signature="")
    assert checked(path, public).bad_line == 1
    Journal(path).record("go on")
    assert "4 lines have no signature" in " ".join(checked(path).notes)
    rebuild(path, lines)
    assert checked(path).bad_line == 5
    Journal(path).record("go on")
    assert "lines may be gone" in checked(path).notes[0]


def test_the_key_is_private_outside_projects_and_never_replaced(tmp_path, monkeypatch):
    assert calamo("key", "show").status == 2
    public = calamo("key", "generate").out.strip()
    assert os.name != "posix" or keys.key_path().stat().st_mode & 0o777 == 0o600
    assert calamo("key", "generate").status == 2 and calamo("key", "show").out.strip() == public
    project = finished(tmp_path)
    assert calamo("audit", project, "--key", public).status == 0
    assert calamo("audit", project, "--key", "ab" * 32).status == 1
    monkeypatch.setenv("CALAMO_HOME", str(project / "home"))
    with pytest.raises(CalamoError, match="inside a project"):
        keys.generate()


def test_the_audit_has_five_files_and_a_trace_without_text(tmp_path):
    project, out = finished(tmp_path), tmp_path / "audit"
    assert calamo("audit", project, "-o", out).status == 0
    assert (out / "log.jsonl").read_bytes() == (project / "journal.jsonl").read_bytes()
    assert json.loads((out / "verification.json").read_text())["intact"] is True
    envelopes = json.loads((out / "envelopes.json").read_text())["envelopes"]
    assert [envelope["agent"] for envelope in envelopes] == ["sources", "plan", "writer"]
    assert "operator (advance): approve plan" in (out / "report.md").read_text()
    text = (out / "trace.otlp.json").read_text()
    assert not any(word in text for word in ("Oxcombe", "register", "granary", str(tmp_path)))
    trace = json.loads(text)
    for span in trace["resourceSpans"][0]["scopeSpans"][0]["spans"]:
        for name in span.keys() & {"traceId", "spanId", "parentSpanId"}:
            # OTLP JSON differs from protobuf's own in one thing: ids are hex, not base64.
            span[name] = base64.b64encode(bytes.fromhex(span[name])).decode()
    spans = ParseDict(trace, TracesData()).resource_spans[0].scope_spans[0].spans
    assert {(len(span.trace_id), len(span.span_id)) for span in spans} == {(16, 8)}
    assert len({span.span_id for span in spans}) == len(spans) > 5


def test_the_audit_replaces_only_an_earlier_audit(tmp_path):
    project = finished(tmp_path)
    (tmp_path / "report.md").write_text("Mine.")
    assert calamo("audit", project, "-o", tmp_path).status == 2
    assert (tmp_path / "report.md").read_text() == "Mine."
    assert [calamo("audit", project, "-o", tmp_path / "a").status for _ in "12"] == [0, 0]
