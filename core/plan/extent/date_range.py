"""Keep the dates that Calamo itself gives, in titles, headings and silences, to a chosen range."""

from dataclasses import replace

from ...language.lexicon import Language, language
from ...language.moment import Instant, Moment, is_day
from ...language.phrasebook import capital, date_name
from ...sources.materials import Materials
from ..measures.shape import heading_date
from ..model import Container, Period, Plan, Unit
from ..sequence import stretch


def within(moment: Moment, period: Period) -> Moment:
    """The part of a stretch that lies in the period. One wholly outside it is left as it is."""
    start, end = period
    if not moment.until or (start and moment.last < start) or (end and moment.first > end):
        return moment
    ends = first, last = replace(moment, until=None), moment.until
    if start and first.last < start:
        first = _day(start).cut(first.precision)
    if end and last.first > end:
        last = _day(end).cut(last.precision)
    if (first, last) == ends:
        return moment
    return stretch([(first, False), (last, False)]) or moment


def _day(instant: Instant) -> Moment:
    """As an instant, every month ends on the 31st."""
    year, month, day, _, _ = instant
    return Moment(year, month, next(d for d in range(day, 0, -1) if is_day(year, month, d)))


def bounded(plan: Plan, base: Plan, materials: Materials, period: Period) -> Plan:
    """`base` is the plan before any edit: a heading of the operator's is not touched."""
    if not any(period):
        return plan
    words, own = language(materials.identity.language), {c.id: c.title for c in base.containers}
    parts = [_headed(c, period, words) if own.get(c.id) == c.title else c for c in plan.containers]
    cut = [was.title for was, now in zip(plan.containers, parts, strict=True) if was is not now]
    return plan.model_copy(
        update={
            "containers": parts,
            "units": [_silent(unit, materials, period) for unit in plan.units],
            "emptied": plan.emptied + cut,
            "period": period,
        }
    )


def _headed(part: Container, period: Period, words: Language) -> Container:
    date, (dated, colon, topics) = heading_date(part.title, words), part.title.partition(": ")
    if not date or capital(date_name(date, words)) != dated:
        return part
    if (shown := within(date, period)) == date:
        return part
    return part.model_copy(update={"title": capital(date_name(shown, words)) + colon + topics})


def _silent(unit: Unit, materials: Materials, period: Period) -> Unit:
    spans, time = dict[str, str](), unit.time
    for chunk in (materials.chunk[name] for name in unit.gaps):
        whole = chunk.moment if chunk.making.gap_reason == "silent_period" else None
        if whole and (part := within(whole, period)) != whole:
            spans[chunk.id] = str(part)
            time = str(part) if unit.time == chunk.time else time
    return unit.model_copy(update={"spans": spans, "time": time}) if spans else unit
