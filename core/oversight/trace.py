"""The journal as an OpenTelemetry trace in OTLP JSON: its structure and hashes, and no text."""

from datetime import datetime
from typing import Any

from .. import __version__
from ..files import digest
from .journal import Entry

INTERNAL, OK, ERROR = 1, 1, 2  # OTLP's span kind and status codes


def to_otlp(entries: list[Entry], intact: bool) -> dict[str, Any]:
    """One span for the project, with one under it for each entry. Pass only verified entries."""
    trace = digest("trace", entries[0].hash if entries else "")[:32]
    times = [int(datetime.fromisoformat(entry.time).timestamp()) * 10**9 for entry in entries]

    def span(name: str, seed: str, start: int, end: int, **attributes: str) -> dict[str, Any]:
        return {
            "traceId": trace,
            "spanId": digest("span", seed)[:16],
            "name": name,
            "kind": INTERNAL,
            "startTimeUnixNano": str(start),
            "endTimeUnixNano": str(end),
            "attributes": _attributes({f"calamo.{k}": v for k, v in attributes.items() if v}),
        }

    root = span("project", trace, min(times, default=0), max(times, default=0))
    root["status"] = {"code": OK if intact else ERROR}
    spans = [
        span(e.action, e.hash, at, at, by=e.by, channel=e.channel, hash=e.hash, previous=e.previous)
        | {"parentSpanId": root["spanId"]}
        for e, at in zip(entries, times, strict=True)
    ]
    scope = {"scope": {"name": "calamo", "version": __version__}, "spans": [root, *spans]}
    resource = {"attributes": _attributes({"service.name": "calamo"})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [scope]}]}


def _attributes(values: dict[str, str]) -> list[dict[str, Any]]:
    return [{"key": key, "value": {"stringValue": value}} for key, value in values.items()]
