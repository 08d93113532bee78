"""Decide whether two claims about one thing disagree, and on what."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..language.dates import DateMention
from ..language.names import table
from ..language.phrasing import date_name
from .claims import Claim, Figure
from .concepts import Concepts, concepts
from .matching import Pair
from .materials import ConflictField


@dataclass(frozen=True, slots=True)
class Side:
    claim: Claim
    value: str
    words: str


@dataclass(frozen=True, slots=True)
class Disagreement:
    field: ConflictField
    a: Side
    b: Side


def disagreements(pair: Pair, together: set[frozenset[str]]) -> list[Disagreement]:
    """`together` holds names that some sentence uses side by side, so one may lie in the other."""
    chunks = (pair.a.passage.chunk, pair.b.passage.chunk)
    if (
        any(c.type in {"gap", "interpretation"} for c in chunks)
        or pair.a.repeated != pair.b.repeated
    ):
        return []
    if pair.same_source and pair.a.passage.block is pair.b.passage.block and pair.likeness < 0.9:
        return []  # a writer seldom contradicts the paragraph in hand
    found = list(_figures(pair))
    if not pair.opposed:
        single = (_date(pair), _clock(pair), _doer(pair), _place(pair, together), _polarity(pair))
        found += filter(None, single)
    return found


def _lexicon(pair: Pair) -> Concepts:
    return concepts(pair.a.passage.sentence.language)


def _different_names(a: set[str], b: set[str]) -> bool:
    return bool(a and b) and not a & b


def _figures(pair: Pair) -> Iterator[Disagreement]:
    if pair.same_source and (pair.likeness < 0.75 or not pair.times_agree):
        return
    language = pair.a.passage.sentence.language
    comparable = [
        (x, y) for x in pair.a.figures for y in pair.b.figures if _same_measure(x, y, pair)
    ]
    agreeing = [f for x, y in comparable if x.quantity.agrees(y.quantity, language) for f in (x, y)]
    for x, y in comparable:
        if not any(f is x or f is y for f in agreeing):
            agreeing += [x, y]  # each figure is opposed once
            sides = (Side(c, _figure_value(f), f.words) for c, f in ((pair.a, x), (pair.b, y)))
            yield Disagreement("number", *sides)


def _figure_value(figure: Figure) -> str:
    quantity = figure.quantity
    bound = {"about": "about ", "min": "at least ", "max": "at most "}.get(quantity.bound, "")
    return f"{bound}{quantity.value:.15g} {quantity.unit}".strip()


def _same_measure(x: Figure, y: Figure, pair: Pair) -> bool:
    lexicon = _lexicon(pair)
    shared = x.context & y.context
    fates = (
        shared & lexicon.people - {x.measure} if x.measure == y.measure else shared & lexicon.people
    )
    both_people = (
        not x.quantity.unit
        and not y.quantity.unit
        and bool(fates)
        and bool({x.measure, y.measure} & lexicon.people)
    )
    if x.measure != y.measure and not both_people:
        return False
    if _different_names(x.context & pair.a.names, y.context & pair.b.names) or _different_names(
        x.modifiers, y.modifiers
    ):
        return False
    only_x, only_y = x.context - y.context, y.context - x.context
    if any(opposite & only_x and opposite & only_y for opposite in lexicon.opposites):
        return False
    if only_x & lexicon.fates and only_y & lexicon.fates:  # the dead and the injured
        return False
    a, b = pair.a.passage.chunk.moment, pair.b.passage.chunk.moment
    if a and b and not pair.times_agree and not _soon_after(pair):
        return False
    if a and b and not a.cut("year").overlaps(b.cut("year")) and not a.overlaps(b):
        return False
    telling = shared - {x.measure} - lexicon.anyone
    standing = x.measure == y.measure and x.measure in lexicon.fates  # a toll needs no more said
    few_words = (
        min(len(x.context), len(y.context)) <= 4
        or len(telling) > 1
        or bool(telling & (lexicon.fates | lexicon.deeds))
    )
    return standing or (bool(telling) and few_words) or pair.vouched


def _soon_after(pair: Pair) -> bool:
    """A total is often given some days after the event, and is still that event's total."""
    a, b = pair.a.firm, pair.b.firm
    if not (a and b and a.day and b.day) or pair.same_source:
        return False
    first, last = sorted((a, b), key=lambda moment: moment.first)
    toll = bool(pair.shared & _lexicon(pair).fates) or min(len(pair.a.terms), len(pair.b.terms)) < 8
    return toll and len(pair.shared) >= 2 and first.shifted(days=7).first >= last.first


def _one_event(pair: Pair) -> tuple[bool, bool]:
    """Whether both tell the same act of the same party, and whether that can happen only once."""
    once, told = _lexicon(pair).once, False
    for x, y in pair.same_acts():
        if x.negated != y.negated or not (x.main and y.main):
            continue
        if _different_names(x.parties & pair.a.names, y.parties & pair.b.names):
            continue
        narrower = x.parties <= pair.b.terms or y.parties <= pair.a.terms
        told = told or narrower or pair.likeness >= 0.6
        if (narrower or pair.likeness >= 0.6) and x.verbs & y.verbs & once:
            return True, True
    return told or pair.vouched, False


def _date(pair: Pair) -> Disagreement | None:
    a, b = pair.a.firm, pair.b.firm
    if not (a and b) or a.cut("day").overlaps(b.cut("day")) or a.overlaps(b):
        return None
    links = {d.link for c in (pair.a, pair.b) if (d := c.passage.own_date)}
    told, once = _one_event(pair)
    if not told or links & {"by", "until", "before", "after"}:
        return None
    # Something that can recur is one event only if a detail as telling as a date is shared.
    anniversary = bool(a.day) and (a.month, a.day) == (b.month, b.day)
    language = pair.a.passage.sentence.language
    same_figure = any(
        x.measure == y.measure and x.quantity.value > 2 and x.quantity.agrees(y.quantity, language)
        for x in pair.a.figures
        for y in pair.b.figures
    )
    near = (
        abs(a.year - b.year) <= 2
        and pair.likeness >= 0.75
        and len(pair.shared) >= 3
        and not _each_adds(pair)
    )
    counted = any(
        f.measure in _lexicon(pair).people or not f.quantity.unit
        for c in (pair.a, pair.b)
        for f in c.figures
    )
    once = (
        once
        and abs(a.year - b.year) <= 15
        and not (counted and not same_figure and not pair.a.names & pair.b.names)
    )
    if pair.same_source and not (once and pair.likeness >= 0.9 and pair.a.names & pair.b.names):
        return None
    if not (once or anniversary or same_figure or near or pair.vouched):
        return None
    sides = (Side(c, str(m), date_name(m, language)) for c, m in ((pair.a, a), (pair.b, b)))
    return Disagreement("date", *sides)


def _each_adds(pair: Pair) -> bool:
    """Each has a word the other lacks, as "the vines of the plain" and "of the hill" do."""
    return bool(pair.a.terms - pair.b.terms) and bool(pair.b.terms - pair.a.terms)


def _clock(pair: Pair) -> Disagreement | None:
    x, y = pair.a.clock, pair.b.clock
    if (
        not (x and y)
        or not _clocks_differ(x, y, pair)
        or {x.link, y.link} & {"by", "until", "before", "after"}
    ):
        return None
    days = [c.passage.chunk.moment for c in (pair.a, pair.b)]
    if days[0] and days[1] and not days[0].cut("day").overlaps(days[1].cut("day")):
        return None
    lexicon = _lexicon(pair)
    events = (pair.shared & lexicon.deeds) and not pair.same_source
    if not (_one_event(pair)[0] or events) or (pair.same_source and pair.likeness < 0.9):
        return None
    if pair.same_source and pair.a.passage.chunk.voice == pair.b.passage.chunk.voice:
        return None
    verbs = [{v for act in c.acts for v in act.verbs} & lexicon.phases for c in (pair.a, pair.b)]
    if (
        verbs[0] and verbs[1] and not verbs[0] & verbs[1]
    ):  # it began at one hour and ended at another
        return None
    return Disagreement("time", *(
        Side(c, f"{d.hour:02d}:{d.minute:02d}", c.words(d.start, d.end)) for c, d in ((pair.a, x), (pair.b, y))
    ))  # fmt: skip


def _clocks_differ(x: DateMention, y: DateMention, pair: Pair) -> bool:
    a, b = pair.a.passage.chunk.moment, pair.b.passage.chunk.moment
    if a and b and a.zone and b.zone and a.hour is not None and b.hour is not None:
        return a.first != b.first
    dial = 720 if x.half_day or y.half_day else 1440
    gap = ((x.hour or 0) * 60 + x.minute - (y.hour or 0) * 60 - y.minute) % dial
    slack = 60 if x.until or y.until else 30 if x.approximate or y.approximate else 0
    return min(gap, dial - gap) > slack


def _doer(pair: Pair) -> Disagreement | None:
    if not pair.times_agree or (pair.same_source and pair.likeness < 0.6):
        return None
    for x, y in pair.same_acts():
        if not (x.doer and y.doer) or x.doer is y.doer or x.negated or y.negated:
            continue
        helped = x.doer.id in pair.b.terms or y.doer.id in pair.a.terms
        thing = x.target & y.target
        if helped or not thing or x.verbs & y.verbs <= _lexicon(pair).anyone:
            continue
        if _different_names(x.target & pair.a.names, y.target & pair.b.names):
            continue
        if (
            x.target - y.target
            and y.target - x.target
            and len(thing) < 2
            and thing <= _lexicon(pair).people
        ):
            continue
        stamps = [c.passage.chunk.reported for c in (pair.a, pair.b) if c.passage.block.stamp]
        if len(stamps) < 2:  # two log lines are two acts
            return Disagreement(
                "actor",
                Side(pair.a, x.doer.name, x.doer.name),
                Side(pair.b, y.doer.name, y.doer.name),
            )
    return None


def _place(pair: Pair, together: set[frozenset[str]]) -> Disagreement | None:
    if (
        len(pair.a.places) != 1
        or len(pair.b.places) != 1
        or not pair.times_agree
        or pair.same_source
    ):
        return None
    x, y = pair.a.places[0], pair.b.places[0]
    known = table(pair.a.passage.sentence.language, "known")
    if {w.lower() for w in x.words} & {w.lower() for w in y.words} - table(
        pair.a.passage.sentence.language, "heads"
    ).keys():
        return None
    if frozenset((x.text, y.text)) in together or (x.text.lower() in known) != (
        y.text.lower() in known
    ):
        return None
    if _different_names(set(pair.a.passage.chunk.actors), set(pair.b.passage.chunk.actors)):
        return None
    told, once = _one_event(pair)
    dated = bool(pair.a.passage.chunk.time and pair.b.passage.chunk.time)
    states = (
        all(c.passage.chunk.type != "event" for c in (pair.a, pair.b)) and len(pair.shared) >= 2
    )
    moving = {
        v for c in (pair.a, pair.b) for act in c.acts if act.main for v in act.verbs
    } & _lexicon(pair).anyone
    if once or states or pair.vouched or (told and dated and not moving and len(pair.shared) >= 2):
        return Disagreement("place", Side(pair.a, x.text, x.text), Side(pair.b, y.text, y.text))
    return None


def _polarity(pair: Pair) -> Disagreement | None:
    if not pair.times_agree or pair.likeness < (0.9 if pair.same_source else 0.5):
        return None
    if pair.same_source and pair.a.passage.chunk.voice == pair.b.passage.chunk.voice:
        return None
    for x, y in pair.same_acts():
        if x.negated == y.negated or not (x.main and y.main):
            continue
        if _different_names(x.parties & pair.a.names, y.parties & pair.b.names):
            continue
        denied, other = (x, pair.b) if x.negated else (y, pair.a)
        if len(denied.parties - other.terms) <= len(denied.parties) // 3:
            return Disagreement("polarity", *(
                Side(c, "no" if act.negated else "yes", c.passage.sentence.text.rstrip(".")) for c, act in ((pair.a, x), (pair.b, y))
            ))  # fmt: skip
    return None


def tells_the_same(pair: Pair) -> bool:
    """One event in two tellings. Ask only of a pair that does not disagree."""
    if pair.opposed or not pair.times_agree or pair.a.repeated != pair.b.repeated:
        return False
    if "gap" in {pair.a.passage.chunk.type, pair.b.passage.chunk.type}:
        return False
    a, b = pair.a.passage.chunk.moment, pair.b.passage.chunk.moment
    if a and b and not a.cut("year").overlaps(b.cut("year")):
        return False
    same_time = bool(a and b) and pair.likeness >= 0.5 and len(pair.shared) >= 2
    return not pair.same_source and (_one_event(pair)[0] or same_time)
