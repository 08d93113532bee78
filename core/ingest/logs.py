"""A log with a JSON object on each line. Each becomes a row, headed by the object's keys."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from typing import Any

from .. import limits
from .charsets import Unreadable
from .script import RowField, Script
from .sheet import Sheet
from .words import is_date

_TIMES = (
    "timestamp",
    "time",
    "ts",
    "t",
    "datetime",
    "date",
    "asctime",
    "realtime timestamp",
    "t date",
)
_MESSAGES = ("message", "msg", "log", "text", "body", "m", "event", "fields message", "textpayload")
# What a logging library adds to every line, and what only a machine can read.
_PLUMBING = re.compile(
    r"(?:\w+ )*(?:level\w*|severity|lvl|logger|caller|thread\w*|pid|line\w*|func\w*|file\w*|module"
    r"|stream|host\w*|stack\w*|traceback|id|trace|span)(?: name)?"
)
_TROUBLE = re.compile(r"(?:err|error|exception|reason|cause)(?: message| msg| type)?")
_SECRET = re.compile(r"\b(?:pass\w*|secret|token|key|apikey|auth\w*|cookie|session|card|cvv|ssn)\b")
_CONTAINER = re.compile(r"(?m)^[\w.-]+ +\| (?=\{)")  # as `docker compose logs` writes
_TOLD = 3  # with more fields than this beside a message, they are for searching and not for reading
_LAST_COMMA = re.compile(r",(?=\s*[\]}])")  # as a hand or a format string leaves one
_SPARE_COMMA = re.compile(rf'("(?:[^"\\]|\\.?)*+"?)|{_LAST_COMMA.pattern}')
_UNIT = re.compile(r" (ms|us|ns|s|secs?|seconds|[kmg]i?b)$")  # "latency_ms"
_OPAQUE = re.compile(r"[\da-fA-F-]{16,}|\S{60,}")


def parsed(text: str) -> Any:
    """Raises ValueError for anything that is not JSON of a sane depth."""
    try:
        return json.loads(_SPARE_COMMA.sub(r"\1", text) if _LAST_COMMA.search(text) else text)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error


def is_log(text: str) -> bool:
    first = _CONTAINER.sub("", text[:100_000].lstrip().partition("\n")[0])
    try:
        return isinstance(parsed(first), dict)
    except ValueError:
        return False


def check_entries(count: int) -> None:
    if count > limits.LOG_ENTRIES:
        raise Unreadable(f"over the limit of {limits.LOG_ENTRIES:,} entries. Export a shorter time")


def lines_of(text: str) -> list[Any]:
    """A line that is no object, such as one of a traceback, stays a string."""
    check_entries(text.count("\n"))
    entries = []
    for line in filter(str.strip, _CONTAINER.sub("", text).split("\n")):
        try:
            entries.append(entry if isinstance(entry := parsed(line.rstrip(", ")), dict) else line)
        except ValueError:
            entries.append(line)
    return entries


def read_log(name: str, entries: list[Any]) -> Sheet:
    check_entries(len(entries))
    rows = [dict(_flat(entry)) if isinstance(entry, dict) else str(entry) for entry in entries]
    objects = [row for row in rows if isinstance(row, dict)]
    if not objects:
        raise Unreadable("damaged: no line of it is a JSON object")
    # A value that every line repeats, such as the host, tells nothing of any one of them.
    constant = set(objects[0].items()) if len(objects) > 2 else set()
    for row in objects:
        constant.intersection_update(row.items())
    script = Script()
    for row in rows:
        if isinstance(row, str):
            script.aside("not JSON", row)
        elif row:
            script.row(list(_fields(dict(row), constant)))
            # A version is news only the first time.
            constant |= {item for item in row.items() if item[0].endswith("version")}
    sheet = script.sheet(name, "table")
    if others := len(rows) - len(objects):
        first = next(row for row in rows if isinstance(row, str)).strip()[:40]
        notice = f"lines that are not JSON are set aside ({others}), from “{first}”"
        sheet.document.notices.append(notice)
    return sheet


def _flat(value: Any, key: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and depth < 4:
        for name, inner in value.items():
            words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name))
            yield from _flat(inner, " ".join([key, *words]).strip().lower() or "value", depth + 1)
    elif isinstance(value, list) and all(isinstance(item, str | int | float) for item in value):
        yield key, ", ".join(map(str, value))
    elif value is not None:
        yield key, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _fields(row: dict[str, str], constant: set[tuple[str, str]]) -> Iterator[RowField]:
    when = next((key for key in _TIMES if _stamp(row.get(key, ""))), None)
    said = next((key for key in _MESSAGES if row.get(key, "").strip()), None)
    if when:
        stamp = _stamp(row.pop(when))
        if when == "time" and not re.search(r"\d{4}", stamp):  # the day has a key of its own
            stamp = f"{row.pop('date', '')} {stamp}"
        yield RowField("", stamp)
    if said:
        first, _, rest = row.pop(said).strip().partition("\n")
        yield RowField("Message", first, labelled=False)
        row["stack"] = rest + row.get("stack", "")
    row |= {key: "[hidden]" for key in row if _SECRET.search(key)}
    told = {
        key for key, value in row.items() if _tells(key, value) and (key, value) not in constant
    }
    if said and len(told) > _TOLD:
        told = set(filter(_TROUBLE.fullmatch, told))
    for key, value in row.items():
        shown = value if key in told or len(value) < 300 else value[:300] + "…"
        yield RowField(_UNIT.sub(r" (\1)", key), shown, spare=key not in told)


def _tells(key: str, value: str) -> bool:
    opaque = "\n" in value.strip() or value[:1] in "[{" or _OPAQUE.fullmatch(value)
    return not (opaque or _PLUMBING.fullmatch(key))


def _stamp(value: str) -> str:
    """Seconds since 1970 may be counted in thousandths, millionths or billionths."""
    if re.fullmatch(r"\d{9,19}(?:\.\d+)?", value):
        seconds = float(value)
        while seconds > 1e11:
            seconds /= 1000
        return stamp_at(seconds)
    try:
        moment = datetime.fromisoformat(value) if ":" in value else None
    except ValueError:
        moment = None
    if moment:
        return moment.isoformat(" ", "seconds").replace("+00:00", " UTC")
    return value if is_date(value) else ""


def stamp_at(seconds: float, zone: tzinfo = UTC) -> str:
    moment = datetime.fromtimestamp(seconds, zone)
    return moment.isoformat(" ", "seconds").replace("+00:00", " UTC")
