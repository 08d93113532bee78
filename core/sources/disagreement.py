"""Decide whether two claims about one thing disagree, and on what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..language.dates import DateMention
from ..language.moment import Moment
from ..language.names import table
from ..language.phrasing import date_name
from .claims import Claim, Figure
from .concepts import of_tokens
from .matching import Pair
from .materials import ConflictField

FAR_APART = 10  # figures further apart than this are seldom two counts of one thing
Together = set[frozenset[str]]  # places that a sentence names side by side: one may hold the other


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


def disagreements(pair: Pair, together: Together) -> list[Disagreement]:
    chunks = (pair.a.passage.chunk, pair.b.passage.chunk)
    if any(chunk.type in {"gap", "interpretation"} for chunk in chunks) or pair.other_stories:
        return []
    if pair.same_source and pair.a.passage.block is pair.b.passage.block and pair.likeness < 0.9:
        return []  # a writer seldom contradicts the paragraph in hand
    one_event = pair.one_event and not pair.opposed and pair.a.repeated == pair.b.repeated
    found = list(filter(None, [_date(pair)])) if one_event else []
    if found and pair.shared_acts & pair.lexicon.once:
        pair = replace(pair, misdated=True)  # they may disagree on more than the date
    found += _figures(pair) if pair.a.repeated == pair.b.repeated else ()
    if denial := _polarity(pair):
        return [*found, denial]
    if one_event:
        found += filter(None, [_clock(pair)])
        # With other names and no date, nothing says that the two are one event.
        if not pair.adrift or (pair.a.firm and pair.b.firm) or pair.likeness >= 0.7:
            found += filter(None, (_doer(pair), _place(pair, together)))
    elif _same_calamity(pair) and not (pair.a.doers or pair.b.doers):  # else it is their hour
        found += filter(None, [_clock(pair)])
    return found


def tells_the_same(pair: Pair) -> bool:
    """One event in two sources. Ask only of a pair that does not disagree."""
    gap = "gap" in {pair.a.passage.chunk.type, pair.b.passage.chunk.type}
    if gap or pair.same_source or pair.opposed or pair.a.repeated != pair.b.repeated:
        return False
    dated = bool(pair.a.moment and pair.b.moment)
    calamity = dated and _same_calamity(pair) and pair.likeness >= 0.3
    alike = pair.one_event and pair.likeness >= (0.4 if pair.shared_acts else 0.75)
    return (alike or calamity) and pair.times_agree and pair.years_agree


def _same_calamity(pair: Pair) -> bool:
    return not pair.same_source and bool(pair.shared & pair.lexicon.calamities)


def _apart(a: set[str], b: set[str]) -> bool:
    return bool(a and b) and not a & b


def _other_people(pair: Pair) -> bool:
    """They name different actors. Where all else agrees, those may be two names for one."""
    actors = (set(claim.passage.chunk.actors) for claim in (pair.a, pair.b))
    titled = any(
        name.title
        for claim in (pair.a, pair.b)
        for name, _ in claim.passage.cast
        if len(name.words) == 1
    )
    return _apart(*actors) and not (titled and pair.likeness >= 0.7)


# Numbers


def _figures(pair: Pair) -> Iterator[Disagreement]:
    language = pair.a.passage.sentence.language
    comparable = [
        (x, y) for x in pair.a.figures for y in pair.b.figures if _one_quantity(x, y, pair)
    ]
    used = [f for x, y in comparable if x.quantity.agrees(y.quantity, language) for f in (x, y)]
    for x, y in comparable:
        if not any(figure is x or figure is y for figure in used):
            used += [x, y]
            yield Disagreement(
                "number", Side(pair.a, _value(x), x.words), Side(pair.b, _value(y), y.words)
            )


def _value(figure: Figure) -> str:
    quantity = figure.quantity
    bound = {"about": "about ", "min": "at least ", "max": "at most "}.get(quantity.bound, "")
    return f"{bound}{quantity.value:.15g} {quantity.unit}".strip()


def _one_quantity(x: Figure, y: Figure, pair: Pair) -> bool:
    lexicon, shared = pair.lexicon, x.context & y.context
    counts = not x.quantity.unit and not y.quantity.unit
    toll = counts and bool(shared & lexicon.fates) and bool({x.measure, y.measure} & lexicon.people)
    if (x.measure != y.measure and not toll) or not pair.years_agree:
        return False
    if not pair.times_agree and not _soon_after(pair):
        return False
    if _apart(x.context & pair.a.names, y.context & pair.b.names) and not (toll or pair.related):
        return False
    if _apart(x.modifiers, y.modifiers) or lexicon.opposed(x.context, y.context):
        return False
    if (x.context - y.context) & lexicon.fates and (y.context - x.context) & lexicon.fates:
        return False  # the dead and the injured
    language = pair.a.passage.sentence.language
    small, large = sorted(abs(figure.quantity.size(language)) for figure in (x, y))
    if large > FAR_APART * small and pair.likeness < 0.75:
        return False
    telling = shared - {x.measure} - lexicon.anyone
    lone = x.measure in pair.lone_measures
    if pair.same_voice:
        return (
            lone and bool(telling) and (counts or pair.likeness >= 0.75) and pair.likeness >= 0.25
        )
    # Each source counts this thing once, and it is nothing as common as people or money.
    particular = (
        lone
        and counts
        and pair.brief
        and (x.measure in lexicon.fates or x.measure not in lexicon.people)
    )
    at_once = (
        pair.a.firm and pair.b.firm and pair.a.firm.month and pair.b.firm.month and pair.times_agree
    )
    unqualified = not (x.context & pair.a.acts and y.context & pair.b.acts)
    particular |= bool(counts and pair.brief and at_once and unqualified and large < 2 * small)
    brief = min(len(x.context), len(y.context)) <= 6 or len(telling) > 1
    weighty = bool(telling & (lexicon.fates | lexicon.deeds))
    return pair.vouched or toll or particular or (bool(telling) and (brief or weighty))


def _soon_after(pair: Pair) -> bool:
    """A total is often given some days after the event, and is still that event's total."""
    a, b = pair.a.firm, pair.b.firm
    if not (a and b and a.day and b.day) or pair.same_source:
        return False
    brief = min(len(pair.a.terms), len(pair.b.terms)) < 8
    return (brief or bool(pair.shared & pair.lexicon.fates)) and _within(a, b, 7)


def _within(a: Moment, b: Moment, days: int) -> bool:
    first, last = sorted((a, b), key=lambda moment: moment.first)
    return first.shifted(days=days).first >= last.cut("day").first


# Times


def _open_ended(claim: Claim, date: DateMention | None) -> bool:
    """ "By May" leaves the time open; "not until May" does not."""
    not_until = date and date.link == "until" and claim.passage.sentence.cues("negation")
    return bool(date) and date.link in {"by", "until", "before", "after"} and not not_until


def _date(pair: Pair) -> Disagreement | None:
    a, b = pair.a.firm, pair.b.firm
    if not (a and b) or a.cut("day").overlaps(b.cut("day")) or a.overlaps(b) or _other_people(pair):
        return None
    claims = (pair.a, pair.b)
    if any(_open_ended(claim, claim.passage.own_date) for claim in claims):
        return None
    if pair.denies or any(
        c.passage.chunk.type != "event" or c.passage.chunk.recalls for c in claims
    ):
        return None
    if not pair.brief and pair.likeness < 0.7:
        return None  # in long sentences the shared words may belong to anything
    once = bool(pair.shared_acts & pair.lexicon.once) and abs(a.year - b.year) <= 15
    if once and pair.shared_acts & pair.lexicon.once <= pair.lexicon.fates:
        if _apart(*({doer.id for doer in claim.doers} for claim in claims)):
            return None  # "Nora died three years after Patrick" does not date his death
        once = bool(pair.shared & pair.a.names)  # people die every year
    if pair.same_voice:
        near = bool(a.day and b.day) and _within(a, b, 31) and not pair.a.passage.block.stamp
        certain = once and pair.likeness >= 0.9 and (near or bool(pair.shared & pair.a.names))
    else:
        # What can recur is one event only if the dates look like a slip for each other.
        anniversary = bool(a.day) and (a.month, a.day) in {(b.month, b.day), (b.day, b.month)}
        close = (
            _within(a, b, 45 if pair.likeness >= 0.9 else 10)
            if a.day and b.day
            else abs(a.year - b.year) <= 2
        )
        named = bool(pair.shared & pair.a.names) and not _apart(
            pair.a.names - pair.shared, pair.b.names - pair.shared
        )
        strong = pair.likeness >= 0.75 or (
            pair.likeness >= 0.5
            and (
                named
                or (
                    bool(pair.shared_acts & pair.a.acts & pair.b.acts)
                    and bool(pair.shared & pair.a.names)
                )
            )
        )
        certain = once or anniversary or pair.vouched or (close and strong and pair.related)
    language = pair.a.passage.sentence.language
    sides = (Side(c, str(m), date_name(m, language)) for c, m in ((pair.a, a), (pair.b, b)))
    return Disagreement("date", *sides) if certain else None


def _clock(pair: Pair) -> Disagreement | None:
    x, y = pair.a.clock, pair.b.clock
    if not (x and y) or pair.same_voice or _open_ended(pair.a, x) or _open_ended(pair.b, y):
        return None
    a, b = pair.a.moment, pair.b.moment
    if (a and b and not a.cut("day").overlaps(b.cut("day"))) or not _clocks_differ(x, y, a, b):
        return None
    if not pair.brief and pair.a.doers != pair.b.doers:
        return None  # the hour may be that of someone's own doings
    if not (pair.brief or pair.shared_acts):
        return None
    if _minutes_apart(x, y) > 240 and not (a and b and pair.likeness >= 0.5):
        return None  # with no day to tie them, hours so far apart are two events
    if _apart(pair.a.acts & pair.lexicon.phases, pair.b.acts & pair.lexicon.phases):
        return None  # it began at one hour and ended at another
    sides = (
        Side(c, f"{d.hour:02d}:{d.minute:02d}", c.passage.sentence.text[d.start : d.end])
        for c, d in ((pair.a, x), (pair.b, y))
    )
    return Disagreement("time", *sides)


def _minutes_apart(x: DateMention, y: DateMention) -> int:
    dial = 720 if x.half_day or y.half_day else 1440
    gap = ((x.hour or 0) * 60 + x.minute - (y.hour or 0) * 60 - y.minute) % dial
    return min(gap, dial - gap)


def _clocks_differ(x: DateMention, y: DateMention, a: Moment | None, b: Moment | None) -> bool:
    if a and b and a.zone and b.zone and a.hour is not None and b.hour is not None:
        return a.first != b.first
    slack = 60 if x.until or y.until else 30 if x.approximate or y.approximate else 0
    return _minutes_apart(x, y) > slack


# People, places, and whether it happened


def _doer(pair: Pair) -> Disagreement | None:
    a, b = pair.a, pair.b
    if not pair.times_agree or not pair.years_agree or pair.same_voice or pair.denies:
        return None
    if not pair.brief or (a.passage.block.stamp and b.passage.block.stamp and pair.likeness < 0.75):
        return None  # two log lines are two acts
    x = next((doer for doer in a.doers if doer.id not in b.terms), None)
    y = next((doer for doer in b.doers if doer.id not in a.terms), None)
    if not (x and y) or x is y or any(doer in b.doers for doer in a.doers):
        return None
    own = pair.shared_acts - pair.lexicon.personal  # each person has a birth and a death
    things = pair.shared - pair.shared_acts - pair.lexicon.anyone
    if pair.vouched or (own and things) or (pair.likeness >= 0.7 and len(things - a.names) >= 2):
        return Disagreement("actor", Side(a, x.name, x.name), Side(b, y.name, y.name))
    return None


def _place(pair: Pair, together: Together) -> Disagreement | None:
    if not pair.times_agree or not pair.years_agree or pair.same_voice or pair.denies:
        return None
    language = pair.a.passage.sentence.language
    known, heads = table(language, "known"), table(language, "heads")

    def own(claim: Claim, other: Claim) -> list[tuple[str, str]]:
        said = {
            word.lower()
            for name in other.passage.sentence.names
            for word in name.words
            if word[0].isupper()
        }
        return [
            (tie, n.text)
            for tie, n in claim.places
            if not ({w.lower() for w in n.words} - heads.keys()) & said
        ]

    mine, theirs = own(pair.a, pair.b), own(pair.b, pair.a)
    if len(mine) != 1 or len(theirs) != 1 or not pair.brief or _other_people(pair):
        return None
    (tie, x), (other_tie, y) = mine[0], theirs[0]
    if {tie, other_tie} == {"from", "to"} or frozenset((x, y)) in together:
        return None
    if (x.lower() in known) != (y.lower() in known):
        return None  # a city may hold the street
    dated = bool(pair.a.moment and pair.b.moment)
    states = all(c.passage.chunk.type != "event" for c in (pair.a, pair.b))
    if (
        pair.vouched
        or states
        or pair.shared_acts & pair.lexicon.once
        or (dated and pair.shared_acts - pair.lexicon.calamities)
    ):
        return Disagreement("place", Side(pair.a, x, x), Side(pair.b, y, y))
    return None


def _polarity(pair: Pair) -> Disagreement | None:
    denials = [claim for claim in (pair.a, pair.b) if claim.denied & pair.shared]
    if len(denials) != 1 or not pair.brief or not (pair.related or pair.vouched):
        return None
    denier = denials[0]
    other = pair.b if denier is pair.a else pair.a
    if pair.same_voice and (pair.likeness < 0.9 or denier.passage.chunk.form != "prose"):
        return None
    in_time = pair.times_agree or (not pair.same_source and _written_after(denier, other))
    if (
        pair.opposed
        or not (in_time and pair.years_agree)
        or denier.passage.sentence.cues("not_yet")
    ):
        return None
    # The thing denied must be what the other asserts, not just about the same people.
    said, denied = denier.denied & other.terms, denier.denied - pair.lexicon.anyone
    same_act = not denied & denier.acts or bool(said & denier.acts)
    if not (
        pair.vouched or (same_act and len(said) >= 2 and len(said) > len(denied - said))
    ) or _other_people(pair):
        return None
    sides = (Side(c, "no" if c is denier else "yes", _gist(c, pair)) for c in (pair.a, pair.b))
    return Disagreement("polarity", *sides)


def _written_after(denier: Claim, other: Claim) -> bool:
    """An entry written after the event can still deny it."""
    entry = denier.passage.chunk.time_basis in {"stamp", "heading"}
    return entry and bool(denier.firm and other.firm and denier.firm.first >= other.firm.first)


def _gist(claim: Claim, pair: Pair) -> str:
    """The clause that holds most of what the two claims share."""
    sentence, term = claim.passage.sentence, of_tokens(claim.passage.sentence)
    clauses = re.finditer(r"[^,;:]+", sentence.text)
    best = max(
        clauses,
        key=lambda m: sum(
            c in pair.shared for t, c in term.items() if m.start() <= t.start < m.end()
        ),
    )
    return (best[0] if len(best[0].split()) > 2 else sentence.text).strip(" .!")
