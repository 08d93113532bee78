"""Containers that are stretches of time: days, years, periods and scenes."""

from collections import Counter, defaultdict
from itertools import accumulate, groupby

from ...cartridge.settings import Containers
from ...language.lexicon import Language
from ...language.moment import Moment
from ...language.phrasebook import capital, date_name, phrase
from ..sequence import stretch
from .strands import Strand, words_in
from .subjects import Branch, told_apart

FULL_CHAPTER = 550  # words; a longer period is cut in two, if both parts can stand
SMALL_CHAPTER = 110
SCENES = 12  # in a story, unless they would be shorter or longer than these
SHORT_SCENE, LONG_SCENE = 160, 2500
LEEWAY = 0.35  # how far from a length that is aimed at a cut may fall, to find a break
Step = tuple[int, list[Strand]]


def divide(
    strands: list[Strand], kind: Containers, language: Language, words: int | None = None
) -> list[Branch]:
    """`strands` are in order of time, the undated ones last. `words` is the length to aim at."""
    dated, undated = [s for s in strands if s.time], [s for s in strands if not s.time]
    aim = (round(words * (1 + LEEWAY)), round(words * (1 - LEEWAY))) if words else None
    loose = [undated] if undated else []
    if aim and undated and kind in {"period", "scene"}:
        loose = _periods([(0, [strand]) for strand in undated], *aim)
    rest = _headed(loose, False, language)
    if not dated:
        return rest
    if kind == "day":
        days: dict[Moment, list[Strand]] = defaultdict(list)
        for strand in dated:
            moment = _moment(strand)
            days[moment if _is_gap(strand) else moment.cut("day")].append(strand)
        # An entry for a whole month or year comes after those for its days.
        backwards = _moment(dated[0]).first > _moment(dated[-1]).first
        in_order = list(days) if backwards else sorted(days, key=lambda day: day.last)
        return [_branch(day, days[day], language) for day in in_order] + rest
    years = {_moment(strand).first[0] for strand in dated}
    by_year = kind == "year" or max(years) - min(years) > 1

    def step(strand: Strand) -> int:
        year, month, day, hour, _ = _moment(strand).first
        if kind == "scene":
            return (year * 372 + month * 31 + day) * 24 + hour
        return (
            year if by_year and not (words and kind == "period") else year * 372 + month * 31 + day
        )

    steps = [(key, list(run)) for key, run in groupby(dated, key=step)]
    if words and kind != "year":  # to keep to a length, even a crowded day may be cut
        steps = [(key, [strand]) for key, run in steps for strand in run]
    if kind == "scene":
        full = min(max(words_in(dated) // SCENES, SHORT_SCENE), LONG_SCENE)
        scenes = _periods(steps, *(aim or (full, full // 3))) + loose
        return [Branch(scene[0].chunks[0].id, "", scene) for scene in scenes]
    parts = (
        [run for _, run in steps]
        if kind == "year"
        else _periods(steps, *(aim or (FULL_CHAPTER, SMALL_CHAPTER)))
    )
    branches = _headed(parts, by_year, language)
    if kind == "period" and not aim and (len(parts) == 1 or words_in(undated) < SMALL_CHAPTER):
        branches[-1].strands += undated  # too little to be worth a heading
        return branches
    return branches + rest


def _headed(parts: list[list[Strand]], by_year: bool, language: Language) -> list[Branch]:
    """Parts that share a year are headed by their days, and those that share all by a number."""
    years = [{_moment(strand).first[0] for strand in part if strand.time} for part in parts]
    sharing = Counter(year for own in years for year in own)
    branches = []
    for part, own in zip(parts, years, strict=True):
        precision = "year" if all(sharing[year] == 1 for year in own) else None
        branches.append(dated_branch(part, language, precision if by_year else "day"))
    return told_apart(branches)


def dated_branch(strands: list[Strand], language: Language, precision: str | None = None) -> Branch:
    """Headed by the dates it covers."""
    period = stretch([(s.time, _is_gap(s)) for s in strands if s.time], precision)
    return _branch(period, strands, language)


def _branch(period: Moment | None, strands: list[Strand], language: Language) -> Branch:
    title = capital(date_name(period, language)) if period else phrase("undated", language)
    return Branch(title, title, strands, time=str(period) if period and not period.until else None)


def _moment(strand: Strand) -> Moment:
    return strand.time or Moment(0)


def _is_gap(strand: Strand) -> bool:
    return not strand.chunks[0].evidence


def _periods(steps: list[Step], full: int, small: int) -> list[list[Strand]]:
    """Cut at the longest break in time, again and again, while a part is too long."""
    total = list(accumulate((words_in(run) for _, run in steps), initial=0))

    def pause(at: int) -> int:
        """A silence belongs to the chapter before it, and counts towards the break after it."""
        if _is_gap(steps[at][1][0]):
            return -1
        before = at - 2 if at > 1 and _is_gap(steps[at - 1][1][0]) else at - 1
        return abs(steps[at][0] - steps[before][0])

    parts, pending = [], [(0, len(steps))]
    while pending:
        start, end = pending.pop()
        size = total[end] - total[start]
        least = max(small, size // 10)  # keeps the cutting logarithmic
        cuts = [
            at for at in range(start + 1, end) if least <= total[at] - total[start] <= size - least
        ]
        if size <= full or not cuts:
            parts.append([strand for _, run in steps[start:end] for strand in run])
            continue
        at = max(cuts, key=lambda at: (pause(at), -abs(2 * (total[at] - total[start]) - size)))
        pending += [(at, end), (start, at)]
    return parts
