"""Hours that the sources give in different zones, put on one clock."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from ..language.dates import find_dates
from ..language.lexicon import Language
from ..language.moment import UTC, Moment, from_edtf
from ..language.phrasebook import date_name, phrase, zoned_clock
from .passage import Edit, Passage
from .revisable import Revisable
from .statements.date_marks import hour_edits

NEAR = range(-2, 3)  # days; nobody compares the hours of things that lie further apart


def put_on_one_clock(passages: list[Revisable]) -> None:
    """That clock is UTC. Days on which all the sources keep one zone may be left as they are."""
    zones: dict[Moment, set[str]] = defaultdict(set)
    for passage in passages:
        _take_zone_of_source(passage)
        for moment in _hours(passage):
            zones[moment.cut("day")].add(UTC if moment.zone in ("Z", "-00:00") else moment.zone)
    # Once a text has said "UTC", its reader takes every later hour to be on that clock.
    named = {UTC} if any(UTC in kept for kept in zones.values()) else set[str]()
    mixed = {
        day
        for day in zones
        if len(named.union(*(zones.get(day.shifted(n), ()) for n in NEAR)) - {""}) > 1
    }
    for passage in passages:
        if hours := [moment for moment in _hours(passage) if moment.cut("day") in mixed]:
            _convert(passage)
            if not all(moment.zone for moment in hours):
                passage.flag("Other times are in UTC, but this source names no time zone.")


def offset_of(zone: str, moment: Moment, language: Language) -> str:
    """ "+02:00" for "CEST", "UTC+2", or "Europe/Rome" in summer. Empty if it is no zone."""
    if "/" not in zone:
        return _fixed_offset(zone, language)
    try:
        local = datetime(*replace(moment, zone="").first, tzinfo=ZoneInfo(zone))
    except (KeyError, ValueError, OSError):
        return ""
    return local.isoformat()[19:25]


@cache
def _fixed_offset(zone: str, language: Language) -> str:
    if shifted := re.fullmatch(r"(?i)(?:UTC|GMT)? ?([+-])([01]?\d)(?::?([0-5]\d))?", zone):
        return f"{shifted[1]}{int(shifted[2]):02}:{shifted[3] or '00'}"
    found = find_dates(text := f"00:00 {zone}", language)
    return found[0].zone if found and found[0].end == len(text) else ""


def _hours(passage: Passage) -> list[Moment]:
    """Of its event, and of its message."""
    chunk = passage.chunk
    times = (chunk.time, chunk.dating.reported if chunk.phrasing.form != "prose" else None)
    return [moment for moment in map(from_edtf, filter(None, times)) if moment.hour is not None]


def _take_zone_of_source(passage: Revisable) -> None:
    """An hour in a message is on the clock of that message's stamp."""
    chunk, zone = passage.chunk, passage.source.zone or passage.document.zone
    sent = from_edtf(chunk.dating.reported).zone if chunk.dating.reported else ""
    for name, time in (("time", chunk.time), ("reported", chunk.dating.reported)):
        moment = from_edtf(time) if time else None
        if moment and moment.hour is not None and not moment.zone:
            own = sent or (zone and offset_of(zone, moment, passage.sentence.language))
            passage.revise(**{name: str(replace(moment, zone=own))})


def _in_utc(moment: Moment) -> Moment:
    if moment.hour is None or not moment.zone:
        return moment
    year, month, day, hour, minute = moment.first
    return replace(moment, year=year, month=month, day=day, hour=hour, minute=minute, zone=UTC)


def _convert(passage: Revisable) -> None:
    chunk, sentence = passage.chunk, passage.sentence
    local = chunk.moment
    if chunk.dating.reported and chunk.phrasing.form != "prose":
        sent = _in_utc(from_edtf(chunk.dating.reported))
        if (
            local
            and local == from_edtf(chunk.dating.reported).cut("day")
            and chunk.dating.time_basis == "stamp"
        ):
            passage.revise(time=str(sent.cut("day")))
        passage.revise(reported=str(sent))
    if not local or local.hour is None or not local.zone:
        return
    moment, language = _in_utc(local), sentence.language
    worded = next((date for date in sentence.dates if date.hour is not None), None)
    moves_day = moment.cut("day") != local.cut("day")
    is_plain = (
        worded and worded.is_clock and not (worded.approximate or worded.until or worded.shaded)
    )
    if worded and not (is_plain and not (moves_day and len(sentence.dates) > 1)):
        # Its words say more than the hour, so they stay, with the hour on our clock beside them.
        day = f", {date_name(moment.cut('day'), language)}" if moves_day else ""
        words = sentence.text[worded.start : worded.end]
        said = phrase("in_utc", language, own=words, clock=zoned_clock(moment) + day)
        passage.add(edits=[Edit(worded.start, worded.end, said)])
        if not moves_day:
            passage.revise(time=str(moment))
        return
    passage.revise(time=str(moment))
    if worded:
        said, lead = zoned_clock(moment), sentence.text[worded.lead : worded.start]
        if hour_edits(passage):  # a timeline may then leave it to the row's own cell
            passage.add(edits=[Edit(worded.lead, worded.end, lead + said, time=str(moment))])
        else:
            passage.add(edits=[Edit(worded.start, worded.end, said)])
