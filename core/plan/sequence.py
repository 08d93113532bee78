"""Where a telling stands in time, and the stretch of time that units cover."""

from dataclasses import replace

from ..language.moment import Moment, from_edtf
from ..sources.chunk import Chunk
from .model import Unit

MORNING = 9  # the earliest hour at which a mere part of the day stands


def own_time(group: list[Chunk]) -> Moment | None:
    """The nucleus's time, with the best hour known: its own, or when its message was sent."""
    chunk: Chunk = next((c for c in group if c.time), group[0])
    moment = chunk.moment
    if chunk.ties.woven or (
        chunk.phrasing.treatment == "quotation" and chunk.phrasing.form == "prose"
    ):
        return moment and replace(moment, hour=None)  # keeps each witness's day in one piece
    sent = (
        from_edtf(chunk.dating.reported)
        if chunk.dating.reported and chunk.phrasing.form != "prose"
        else None
    )
    if chunk.phrasing.form == "message" and sent and moment and sent.year != moment.year:
        return sent  # it is told as someone's recollection
    if moment and (moment.hour is not None or not moment.day):
        return moment
    hours = (m for m in (sent, *(c.moment for c in group)) if m and m.hour is not None)
    # "That evening" stands among the evening's hours.
    rough = (
        replace(moment, hour=max(chunk.dating.daypart, MORNING))
        if moment and chunk.dating.daypart
        else moment
    )
    return next((m for m in hours if moment is None or moment.overlaps(m)), rough)


def span(units: list[Unit]) -> Moment | None:
    times = {(u.time_of(name), u.kind == "gap") for u in units for name in u.chunks or [""]}
    return stretch([(from_edtf(time), is_gap) for time, is_gap in sorted(times, key=str) if time])


def stretch(times: list[tuple[Moment, bool]], precision: str | None = None) -> Moment | None:
    """Each moment comes with whether it is a silence, whose whole length counts."""
    moments = sorted((moment for moment, _ in times), key=lambda m: m.first)
    if not moments:
        return None
    ends = [moment.until or moment for moment, is_silence in times if is_silence]
    first, last = moments[0], max([moments[-1], *ends], key=lambda moment: moment.first)
    precision = precision or ("year" if last.year - first.year > 1 else "day")
    if len({first.precision, last.precision} - {"day", "minute"}) and precision == "day":
        precision = "month" if first.month and last.month else "year"
    if last.years == 100 and first.first < last.first:  # a century does not end with its first year
        return Moment(first.year, until=last.cut("century"))
    first, last = (
        Moment(m.first[0]) if precision == "year" else m.cut(precision) for m in (first, last)
    )
    return first if first == last else Moment(first.year, first.month, first.day, until=last)
