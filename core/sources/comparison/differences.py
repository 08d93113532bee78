"""The exact values on which two claims would disagree, if they told of one event."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...language.concepts import concepts
from ...language.dates import DateMention
from ...language.moment import Moment
from ...language.names import Name
from ...language.phrasebook import date_name
from ...language.quantities import units
from ..chronology.tense import verb_of
from ..materials import Actor, ConflictField
from .claims import Claim
from .pairs import IN_STEP, Pair, Signs, apart
from .values import Figure, Whereabouts

ALIKE = 0.5  # a likeness
FEW = 4  # terms
FAR_APART = 10  # figures further apart than this are seldom two counts of one thing
HOURS_APART = 240  # minutes; further apart, two hours are those of two events


@dataclass(frozen=True, slots=True)
class Side:
    claim: Claim
    value: str
    words: str


@dataclass(eq=False, slots=True)
class Difference:
    field: ConflictField
    a: Side
    b: Side
    signs: Signs


def differences(pair: Pair, counted: Counter[tuple[str, str]]) -> list[Difference]:
    """`counted` says how many claims of each source measure each thing."""
    a, b = pair.a, pair.b
    if not (a.asserts and b.asserts):
        return []
    found = list(_figures(pair, counted))
    flowing = pair.signs["long"] or (pair.signs["flowing"] and pair.likeness < ALIKE)
    if a.passage.chunk.matter.instructs or b.passage.chunk.matter.instructs:
        # An order claims nothing, but the same order may prescribe another figure.
        is_the_same = pair.shared_acts and not pair.signs["other things"]
        known = units(a.passage.sentence.language)
        things = [t for t in pair.shared & a.words.keys() if a.words[t].lower not in known]
        measured = [d for d in found if d.signs["number, one unit"] and len(things) > 1]
        found = found if is_the_same else measured
        found, checks = [*found, *filter(None, [_polarity(pair)])], []
    elif pair.same_voice:
        checks = [_date, _polarity]
    elif flowing:
        checks = [_date, _hour]  # in a flowing narrative, a name may belong to anything
    else:
        checks = [_date, _hour, _place, _doer, _polarity]
    found += filter(None, (check(pair) for check in checks))
    if checks and not (found or pair.same_voice or flowing):
        found += filter(None, [_one_word(pair) or _own_names(pair)])
    if checks and not pair.same_voice and a.gives_a_cause and b.gives_a_cause:
        found.append(in_other_words(pair, {"cause": True}))
    for difference in found:
        difference.signs[difference.field] = True
        difference.signs["a value of another day"] = (
            difference.field != "date" and not pair.times_agree
        )
        difference.signs["date, and more"] = difference.field == "date" and len(found) > 1
    return found


def in_other_words(pair: Pair, signs: Signs) -> Difference:
    """No value can be singled out, so each side is its whole sentence."""
    a, b = (Side(claim, claim.text, claim.text.rstrip(".")) for claim in (pair.a, pair.b))
    return Difference("other", a, b, signs)


def sides_like(field: ConflictField, side: Side, twins: list[Claim]) -> list[Side]:
    """Those of its other tellings that give the same value, and so take its side."""
    found = []
    for twin in twins:
        if twin.text == side.claim.text:
            found.append(replace(side, claim=twin))
        else:
            own = (other for other in _versions(field, twin) if agree(field, side, other))
            found += list(own)[:1]
    return found


def _versions(field: ConflictField, claim: Claim) -> list[Side]:
    if field == "date" and claim.firm:
        return [
            Side(claim, str(claim.firm), date_name(claim.firm, claim.passage.sentence.language))
        ]
    if field == "time" and (at := claim.clock):
        return [Side(claim, f"{at.hour:02d}:{at.minute:02d}", claim.text[at.start : at.end])]
    if field == "number":
        return [Side(claim, _value(figure), figure.words) for figure in claim.figures]
    if field == "place":
        return [Side(claim, place.words, place.words) for place in claim.places]
    return [Side(claim, a.name, a.name) for a in claim.doers] if field == "actor" else []


def agree(field: ConflictField, a: Side, b: Side) -> bool:
    """One may be rounder than the other."""
    if a.value.lower() == b.value.lower():
        return True
    if field == "date" and a.claim.firm and b.claim.firm:
        return a.claim.firm.cut("day").overlaps(b.claim.firm.cut("day"))
    x, y = ([f.quantity for f in s.claim.figures if f.words == s.words] for s in (a, b))
    return bool(x and y) and x[0].agrees(y[0], a.claim.passage.sentence.language)


def _is_open_ended(date: DateMention | None) -> bool:
    return date is not None and date.link in {"by", "before", "after"}


def _date(pair: Pair) -> Difference | None:
    claims, x, y = (pair.a, pair.b), pair.a.firm, pair.b.firm
    if not (x and y):
        return _day(pair)
    if pair.times_agree or (pair.a.denied | pair.b.denied) & pair.shared:
        return None
    if any(_is_open_ended(c.passage.own_date) or c.passage.chunk.dating.recalls for c in claims):
        return None
    if any(_dates_another_act(claim, pair) for claim in claims):
        return None
    first, last = sorted((x, y), key=lambda moment: moment.first)
    years = last.year - first.year
    within_days = bool(x.day and y.day) and first.shifted(days=14).first >= last.cut("day").first
    is_filed = any(claim.is_filed for claim in claims)
    if is_filed and pair.signs["flowing"] and not pair.shared_acts & pair.lexicon.once:
        return None  # a diary tells of the same goings-on day after day
    signs: Signs = {
        "date, close": within_days or (years <= 3 and not (x.day and y.day)),
        "date, far": years > 5,
        "date, of the entry": is_filed,
        "date, years apart": 0 if is_filed else math.log1p(years) / 2,
        "date, close, same name": years <= 3 and not is_filed and pair.signs["same name"],
        "date, close, one person's, once": years <= 3
        and bool(pair.a.people & pair.b.people and (pair.a.acts | pair.b.acts) & pair.lexicon.once)
        and pair.signs["same name"],
        "date, one act, once": bool(pair.a.acts & pair.lexicon.once)
        and bool(pair.b.acts & pair.lexicon.once),
        "date, happens once": bool(pair.shared_acts & pair.lexicon.once),
    }
    [a], [b] = _versions("date", pair.a), _versions("date", pair.b)
    return Difference("date", a, b, signs)


def _day(pair: Pair) -> Difference | None:
    """Two days may be at odds though no year is known."""
    x, y = pair.a.day, pair.b.day
    if not (x and y) or _is_open_ended(x) or _is_open_ended(y):
        return None
    if x.month == y.month and (x.day == y.day or not (x.day and y.day)):
        return None
    return in_other_words(pair, {"date": True, "date, close": x.month == y.month})


def _dates_another_act(claim: Claim, pair: Pair) -> bool:
    """ "It burnt down in 1949, before I was born" does not date the birth."""
    own = claim.passage.own_date
    dated = [verb_of(t) for t in claim.passage.sentence.tokens if own and t.date is own]
    shared = [claim.words[term] for term in pair.shared & claim.words.keys()]
    sentence = claim.passage.sentence
    marks = (date.end for date in sentence.dates if date is not own and date.offset)
    landmark = min([*marks, *(match.end() for match in sentence.cues("upon"))], default=None)
    if landmark and own and own.start < landmark and all(t.start >= landmark for t in shared):
        return bool(shared)  # "It reopened in May, after the fire" does not date the fire
    acts = [verb_of(claim.words[term]) for term in pair.shared_acts & claim.words.keys()]
    return bool(dated and acts) and all(act.rel == "advcl" and act not in dated for act in acts)


def _hour(pair: Pair) -> Difference | None:
    x, y = pair.a.clock, pair.b.clock
    if not (x and y) or _is_open_ended(x) or _is_open_ended(y):
        return None
    if not _clocks_differ(x, y, pair.a.moment, pair.b.moment):
        return None
    [a], [b] = _versions("time", pair.a), _versions("time", pair.b)
    once = (pair.a.acts | pair.b.acts) & pair.lexicon.once
    signs: Signs = {
        "time, close": _minutes_apart(x, y) <= 60,
        "time, far": _minutes_apart(x, y) > HOURS_APART,
        # It began at one hour, and was put out at another.
        "time, of another act": bool(pair.signs["other acts"] and once),
    }
    return Difference("time", a, b, signs)


def _minutes_apart(x: DateMention, y: DateMention) -> int:
    dial = 720 if x.half_day or y.half_day else 1440
    gap = ((x.hour or 0) * 60 + x.minute - (y.hour or 0) * 60 - y.minute) % dial
    return min(gap, dial - gap)


def _clocks_differ(x: DateMention, y: DateMention, a: Moment | None, b: Moment | None) -> bool:
    if a and b and a.zone and b.zone and a.hour is not None and b.hour is not None:
        return a.first != b.first
    slack = 60 if x.until or y.until else 30 if x.approximate or y.approximate else 0
    return _minutes_apart(x, y) > slack


def _figures(pair: Pair, counted: Counter[tuple[str, str]]) -> Iterator[Difference]:
    """Those that the other claim does not confirm, each set against one rival at most."""
    language = pair.a.passage.sentence.language
    rivals = [(x, y) for x in pair.a.figures for y in pair.b.figures if _could_be_one(x, y, pair)]
    used = [f for x, y in rivals if x.quantity.agrees(y.quantity, language) for f in (x, y)]
    for x, y in sorted(rivals, key=lambda both: both[0].measure != both[1].measure):
        if any(figure is x or figure is y for figure in used):
            continue
        used += [x, y]
        small, large = sorted(abs(figure.quantity.size(language)) for figure in (x, y))
        alike = bool(x.measure) and x.measure == y.measure
        lone = counted[pair.a.file, x.measure] == counted[pair.b.file, y.measure] == 1
        if pair.same_voice and not (alike and counted[pair.a.file, x.measure] == 2):
            continue  # one who counts a thing often is counting something else each time
        around = x.context & y.context - {x.measure} - pair.lexicon.anyone
        signs: Signs = {
            "number, of one thing": alike,
            "number, counted once": alike and lone,
            "number, close": large <= 1.6 * small,
            "number, far": large > 3 * small,
            "number, same words": bool(around),
            # She sang for forty years, and wrote to him for thirty.
            "number, a length of time": x.measure == "duration" and not _of_one_thing(pair, x),
            "number, each his own": pair.other_people
            and pair.shared - pair.lexicon.anyone <= {x.measure},
            "number, one unit": bool(x.quantity.unit) and x.quantity.unit == y.quantity.unit,
        }
        a, b = Side(pair.a, _value(x), x.words), Side(pair.b, _value(y), y.words)
        yield Difference("number", a, b, signs)


def _of_one_thing(pair: Pair, figure: Figure) -> bool:
    unit = {term for term, word in pair.a.words.items() if word.text in figure.words}
    shared = pair.shared - pair.lexicon.anyone - pair.a.people - unit - {figure.measure}
    return bool(shared or pair.a.kindred(pair.b))


def _value(figure: Figure) -> str:
    quantity = figure.quantity
    bound = {"about": "about ", "min": "at least ", "max": "at most "}.get(quantity.bound, "")
    return f"{bound}{quantity.value:.15g} {quantity.unit}".strip()


def _could_be_one(x: Figure, y: Figure, pair: Pair) -> bool:
    """Two counts may be of one thing under two names. Two measures need one dimension."""
    if (x.quantity.unit or y.quantity.unit) and x.measure != y.measure:
        return False
    language, aspects = pair.a.passage.sentence.language, pair.lexicon.aspects
    small, large = sorted(abs(figure.quantity.size(language)) for figure in (x, y))
    if large > FAR_APART * small and pair.likeness < 0.6:
        return False
    return not (apart(x.context & aspects, y.context & aspects) or apart(x.modifiers, y.modifiers))


def _place(pair: Pair) -> Difference | None:
    mine, theirs = _own_places(pair.a, pair.b), _own_places(pair.b, pair.a)
    rivals = [(x, y) for x in mine for y in theirs if {x.tie, y.tie} != {"from", "to"}]
    if not rivals:
        return None
    x, y = max(rivals, key=lambda both: both[0].named + both[1].named)
    others = (pair.a.words.keys() ^ pair.b.words.keys()) - x.terms - y.terms
    signs: Signs = {
        # "In his boot" and "on foot" are no two places for one thing.
        "place, loosely": not (x.named and y.named) and len(others) > FEW / 2,
        "place, named": (x.named + y.named) / 2,
        "place, another agrees": len(mine + theirs) < len(pair.a.places + pair.b.places),
    }
    a, b = Side(pair.a, x.words, x.words), Side(pair.b, y.words, y.words)
    return Difference("place", a, b, signs)


def _own_places(claim: Claim, other: Claim) -> list[Whereabouts]:
    """Those that the other does not mention. A place is known by its name, if it has one."""
    said = {token.lower for token in other.passage.sentence.tokens if token.text.istitle()}
    return [
        place
        for place in claim.places
        if not (place.terms & claim.names or place.terms) <= other.terms
        if not (place.act and place.act not in other.terms)
        if not (place.named and set(place.words.lower().split()) <= said)
    ]


def _doer(pair: Pair) -> Difference | None:
    a, b = pair.a, pair.b
    x, y = _other_party(a, b), _other_party(b, a)
    if not (x and y) or x is y:
        return None
    objects = [claim.passage.sentence.root.child("obj") for claim in (a, b)]
    things = [
        term
        for c, obj in zip((a, b), objects, strict=True)
        for term in c.words
        if c.words[term] is obj
    ]
    if (
        len(things) == 2
        and not (pair.shared | a.kindred(b, loosely=True)) & set(things)
        and pair.shared <= a.acts
    ):
        return None  # one reviewed the script, and the other the fix
    signs: Signs = {
        "actor, both act": ((x in a.doers) + (y in b.doers)) / 2,
        "actor, another acts in both": any(doer in b.doers for doer in a.doers),
    }
    return Difference("actor", Side(a, x.name, x.name), Side(b, y.name, y.name), signs)


def _other_party(claim: Claim, other: Claim) -> Actor | None:
    """Whoever acts in the one claim, or failing that is named there, and is not in the other."""
    parties = [*claim.doers, *(actor for _, actor in claim.passage.cast)]
    mutual = not claim.acts.isdisjoint(concepts(claim.passage.sentence.language).marriage)
    theirs = other.terms | {doer.id for doer in other.doers} | (other.people if mutual else set())
    return next((actor for actor in parties if actor.id not in theirs), None)


def _polarity(pair: Pair) -> Difference | None:
    """One denies what the other asserts."""
    denials = [claim for claim in (pair.a, pair.b) if claim.denied]
    if len(denials) == 2:  # one of them may deny something else
        denials = [claim for claim in denials if claim.denied & pair.shared]
    if len(denials) != 1 or denials[0].passage.sentence.cues("not_yet"):
        return None
    denied = denials[0].denied - pair.lexicon.anyone - denials[0].people
    if not denied & pair.shared:
        return None
    other = pair.b if denials[0] is pair.a else pair.a
    if denials[0].denied & denials[0].acts - other.terms and other.acts - denials[0].terms:
        return None  # he came, and did not speak
    if any(date.link == "since" for date in denials[0].passage.sentence.dates):
        return None  # it ran, and has not run since
    signs: Signs = {"polarity, all of it": len(denied & pair.shared) / len(denied)}
    a, b = (
        Side(c, "no" if c is denials[0] else "yes", c.text.rstrip(" .!")) for c in (pair.a, pair.b)
    )
    return Difference("polarity", a, b, signs)


def _one_word(pair: Pair) -> Difference | None:
    """All is the same but for a word, and the two words do not mean the same."""
    a, b = pair.a, pair.b
    counts = any(claim.passage.chunk.phrasing.amounts or claim.clock for claim in (a, b))
    if not pair.shared or a.names != b.names or a.denied or b.denied or counts:
        return None
    mine, theirs = (sorted(one.words.keys() - other.terms) for one, other in ((a, b), (b, a)))
    if len(mine) * len(theirs) not in {1, 2} or (a.kindred(b) and not a.opposes(b)):
        return None
    if a.subject != b.subject and not {a.subject, b.subject} <= pair.shared:
        return None
    opposed = pair.signs["opposite words"]
    tags = [{claim.words[term].tag for term in own} for claim, own in ((a, mine), (b, theirs))]
    if tags[0].isdisjoint(tags[1]) and not (opposed or pair.signs["neighbours"] >= IN_STEP):
        return None
    if not opposed and pair.lexicon.anyone.intersection(mine + theirs):
        return None  # "came along" may stand for any deed
    a_verb = not opposed and (mine[0] in a.acts or theirs[0] in b.acts)
    signs: Signs = {"other, opposite": opposed, "other, a verb": a_verb}
    x, y = " ".join(a.words[t].text for t in mine), " ".join(b.words[t].text for t in theirs)
    return Difference(
        "other", Side(a, x, a.text.rstrip(".")), Side(b, y, b.text.rstrip(".")), signs
    )


def _own_names(pair: Pair) -> Difference | None:
    """Each has one name that the other lacks, whatever part it plays in the sentence."""
    mine, theirs = (_unshared(*claims) for claims in ((pair.a, pair.b), (pair.b, pair.a)))
    if not (
        len(mine) == len(theirs) == 1 and (pair.shared_acts or pair.signs.get("mutual nearness"))
    ):
        return None
    [x], [y] = mine, theirs
    field = "place" if "place" in (x.kind, y.kind) else "other"
    a, b = (
        Side(claim, name.text, name.text if field == "place" else claim.text.rstrip("."))
        for claim, name in ((pair.a, x), (pair.b, y))
    )
    return Difference(field, a, b, {"only a name": True})


def _unshared(claim: Claim, other: Claim) -> list[Name]:
    people = {token for name, _ in claim.passage.cast for token in name.tokens}
    said = {token.lower for token in other.passage.sentence.tokens}
    said |= {w for place in claim.places if place.act for w in place.words.lower().split()}
    return [
        name
        for name in claim.passage.sentence.names
        if people.isdisjoint(name.tokens) and said.isdisjoint(map(str.lower, name.words))
        if name.start or name.sure
    ]
