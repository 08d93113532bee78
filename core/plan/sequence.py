"""Steps 4 and 5 of planning: put the units in order, and cut them into containers."""

from dataclasses import replace
from itertools import groupby

from ..cartridge.settings import StructureSettings
from ..files import digest
from ..language.lexicon import Language
from ..language.moment import Instant, Moment, from_edtf
from ..language.phrasing import capital, date_name, phrase
from ..sources.materials import Chunk
from .grouping import Group
from .model import Container, Unit

FULL_CHAPTER = 420  # words; a longer period is cut in two, if both parts can stand
SMALL_CHAPTER = 110


def place_in_time(groups: list[Group]) -> list[Moment | None]:
    """Each group's moment. An undated one stands with its neighbours in the source."""
    placed: list[Moment | None] = []
    for source, run in groupby(groups, key=lambda group: group[0].source):
        timed = [(group[0], _own_time(group)) for group in run]
        last = latest = next((moment for _, moment in timed if moment), None)
        for first, moment in timed:
            if moment is None and first.follows is None:
                last = latest  # a new paragraph goes on from the story, not from a flashback
            # A day with no hour stays after the hour that its source gave before it.
            same_day = (
                moment and last and moment.day and moment.hour is None and moment.overlaps(last)
            )
            if moment and not (source and same_day and last and last.first > moment.first):
                last = moment
            if last and (first.follows is None or latest is None or last.first > latest.first):
                latest = last
            written = from_edtf(first.reported) if first.reported else None
            placed.append((last if source else moment) or written)
    return placed


def _own_time(group: Group) -> Moment | None:
    """The nucleus's time, with the best hour known: its own, or when its message was sent."""
    chunk: Chunk = next((c for c in group if c.time), group[0])
    moment = chunk.moment
    if chunk.treatment == "quotation" and chunk.form == "prose":
        return moment and replace(moment, hour=None)  # keeps each witness's day in one piece
    sent = from_edtf(chunk.reported) if chunk.reported and chunk.form != "prose" else None
    if chunk.form == "message" and sent and moment and sent.year != moment.year:
        return sent  # it is told as someone's recollection
    if moment and (moment.hour is not None or not moment.day):
        return moment
    hours = (m for m in (sent, *(c.moment for c in group)) if m and m.hour is not None)
    return next((m for m in hours if moment is None or moment.overlaps(m)), moment)


def order_key(unit: Unit) -> tuple[bool, Instant]:
    moment = from_edtf(unit.time) if unit.time else None
    return moment is None, moment.first if moment else (0, 0, 0, 0, 0)


def ordered(units: list[Unit], settings: StructureSettings) -> list[Unit]:
    if settings.sequence == "source":
        return units
    dated = sorted((unit for unit in units if unit.time), key=order_key)
    undated = sorted((unit for unit in units if not unit.time), key=lambda unit: unit.kind != "gap")
    return (dated[::-1] if settings.sequence == "reverse" else dated) + undated


def containers(
    units: list[Unit], words: dict[str, int], settings: StructureSettings, language: Language
) -> list[Container]:
    dated, undated = [u for u in units if u.time], [u for u in units if not u.time]
    if settings.containers == "none" or settings.sequence == "source" or not dated:
        return [_container(units, language)] if units else []
    years = {_moment(unit).first[0] for unit in dated}
    by_year = settings.containers == "year" or max(years) - min(years) > 1

    def step(unit: Unit) -> int:
        year, month, day, *_ = _moment(unit).first
        return year if by_year else year * 372 + month * 31 + day

    steps = [(key, list(run)) for key, run in groupby(dated, key=step)]
    parts = [run for _, run in steps] if settings.containers == "year" else _periods(steps, words)
    found = [_container(part, language, "year" if by_year else "day") for part in parts]
    return found + [_container(undated, language)] * bool(undated)


def _moment(unit: Unit) -> Moment:
    return from_edtf(unit.time or "")


def _periods(steps: list[tuple[int, list[Unit]]], words: dict[str, int]) -> list[list[Unit]]:
    """Cut at the longest break in time, again and again, while a part is too long."""
    total = [0]
    for _, run in steps:
        total.append(total[-1] + sum(words[unit.id] for unit in run))

    def pause(at: int) -> int:
        """A silence belongs to the chapter before it, and counts towards the break after it."""
        if steps[at][1][0].kind == "gap":
            return -1
        before = at - 2 if at > 1 and steps[at - 1][1][0].kind == "gap" else at - 1
        return abs(steps[at][0] - steps[before][0])

    parts, pending = [], [(0, len(steps))]
    while pending:
        start, end = pending.pop()
        size = total[end] - total[start]
        least = max(SMALL_CHAPTER, size // 10)  # keeps the cutting logarithmic
        cuts = [
            at for at in range(start + 1, end) if least <= total[at] - total[start] <= size - least
        ]
        if size <= FULL_CHAPTER or not cuts:
            parts.append([unit for _, run in steps[start:end] for unit in run])
            continue
        at = max(cuts, key=lambda at: (pause(at), -abs(2 * (total[at] - total[start]) - size)))
        pending += [(at, end), (start, at)]
    return parts


def span(units: list[Unit], precision: str | None = None) -> Moment | None:
    """The stretch of time the units cover."""
    moments = sorted((_moment(unit) for unit in units if unit.time), key=lambda m: m.first)
    if not moments:
        return None
    ends = [_moment(u).until or _moment(u) for u in units if u.kind == "gap" and u.time]
    first, last = moments[0], max([moments[-1], *ends], key=lambda moment: moment.first)
    precision = precision or ("year" if last.year - first.year > 1 else "day")
    if len({first.precision, last.precision} - {"day", "minute"}) and precision == "day":
        precision = "month" if first.month and last.month else "year"
    first, last = (
        Moment(m.first[0]) if precision == "year" else m.cut(precision) for m in (first, last)
    )
    return first if first == last else Moment(first.year, first.month, first.day, until=last)


def _container(units: list[Unit], language: Language, precision: str | None = None) -> Container:
    period = span(units, precision)
    title = capital(date_name(period, language)) if period else phrase("undated", language)
    return Container(
        id="K" + digest(title)[:6],
        title=title,
        units=[unit.id for unit in units],
        time=str(period) if period and not period.until else None,
    )
