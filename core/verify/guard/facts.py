"""Is each number, date, name and word of a clause in its note?"""

from collections.abc import Iterator
from itertools import pairwise

from ...language.syntax import Token
from ...language.timeline import resolve
from .align import SAME, SYNONYM, Alignment, NoteWording, likeness, opposed, rival
from .clauses import Reading
from .credits import credits_in
from .dates import closing_year, fields, holds
from .mind import Mind
from .terms import Term, is_a_hedge
from .verdict import Fault
from .vocabulary import vocabulary


def compare(found: Alignment, mind: Mind, context: list[Term]) -> Iterator[Fault]:
    new: list[Term] = []
    for ours in (term for term in found.text.things if term not in found.citing):
        theirs, home = found.twin.get(ours), found.home.get(found.text.clause[ours])
        if home is None and ours.kind == "date" and len(found.drawn) == 1:
            home = found.drawn[0]  # "It was in 1302 that…"
        if theirs is None and any(likeness(ours, t) for t in context) and _fills_in(ours, home):
            continue
        if theirs is None and home and stands_for_a_pronoun(ours, found, home):
            continue
        if theirs is None and ours.kind == "word":
            yield from _new_word(ours, found, home, new)
        elif theirs is None:
            yield from _new_value(ours, found, home, mind)
        elif ours.kind == theirs.kind == "number":
            yield from _other_measure(ours, theirs)
        elif ours.kind == theirs.kind == "date":
            yield from _other_date(ours, theirs, found, mind)
        elif _has_lost_its_capital(ours, theirs) or _other_form(ours, theirs, found):
            yield differs(ours, theirs, sure=False)
    # "Ann herself said" only stresses her.
    pairs = pairwise(found.text.terms)
    reflexive = [term for before, term in pairs if term.is_a("reflexive") and before.kind != "name"]
    written = [term for source in found.drawn for term in source.reading.terms]
    if reflexive and not any(term.is_a("reflexive") for term in written):
        new.append(reflexive[0])
    listed = ", ".join(f"“{text}”" for text in dict.fromkeys(term.text for term in new[:4]))
    for term in new:
        yield Fault(f"the sources do not have {listed}", term.span, wording=True)


def _has_lost_its_capital(ours: Term, theirs: Term) -> bool:
    """A sentence's first word has one whatever it is."""
    is_a_name = theirs.kind == "name" and (theirs.token.index > 0 or bool(theirs.groups))
    return is_a_name and ours.text.islower() and not ours.sentence.language.is_common(ours.form)


def _is_done_again(ours: Term, theirs: Term) -> bool:
    """As "reopened" is beside "opened". "Ritornò" only means "tornò"."""
    prefixes = vocabulary(ours.sentence.language).lists["again_prefixes"]
    anew = any(prefix + lemma in ours.lemmas for prefix in prefixes for lemma in theirs.lemmas)
    return anew and not (ours.groups & theirs.groups or ours.meaning.senses & theirs.meaning.senses)


def _fills_in(ours: Term, home: NoteWording | None) -> bool:
    """From the context, a date may date the undated, and a name may stand for a pronoun."""
    if ours.kind == "date":
        return not (home and home.reading.of_kind("date"))
    return ours.kind == "name" and bool(home and home.reading.of_kind("pronoun"))


def differs(ours: Term, theirs: Term, sure: bool = True) -> Fault:
    said, written = (t.shown if t.kind == "number" else f"“{t.shown}”" for t in (theirs, ours))
    return Fault(f"the source says {said}, the text {written}", ours.span, sure)


def stands_for_a_pronoun(ours: Term, found: Alignment, home: NoteWording) -> bool:
    """A name or a noun from the passage before, where the note has "he", "it" or no subject."""
    phrase, reading = found.text.phrase.get(ours), home.reading
    if phrase is None or ours.kind not in {"name", "word"} or not home.around:
        return False
    least = SYNONYM if ours.kind == "word" else SAME  # "the marriage", after "married"
    if not any(likeness(ours, theirs) >= least for theirs in home.around.things):
        return False
    pointing = (
        t.kind == "pronoun" or t.token.has("Poss=Yes") or t.is_a("pointing") for t in reading.terms
    )
    return any(pointing) or (phrase.role == "agent" and reading.clauses[0].subject is None)


def _new_value(
    ours: Term, found: Alignment, home: NoteWording | None, mind: Mind
) -> Iterator[Fault]:
    if ours.kind == "date" and home and _is_its_time(ours, found, home, mind):
        return
    theirs = rival(ours, found, home)
    if theirs and home and _contradicts(ours, theirs, found, home):
        yield differs(ours, theirs)
    elif theirs and ours.kind == "date" and fields(theirs.date).items() < fields(ours.date).items():
        yield Fault(f"“{ours.text}” is more exact than the source's “{theirs.text}”", ours.span)
    else:
        yield Fault(f"the sources do not have “{ours.text}”", ours.span)


def _contradicts(ours: Term, theirs: Term, found: Alignment, home: NoteWording) -> bool:
    if ours.kind == "date":
        a, b = fields(ours.date), fields(theirs.date)
        return closing_year(ours.text) not in ("", closing_year(theirs.text)) or any(
            a[name] != b[name] for name in a.keys() & b.keys()
        )
    if ours.kind == "number":
        rounded = ours.quantity.bound != "exact" and ours.quantity.agrees(
            theirs.quantity, ours.sentence.language
        )
        shares = ["%" in term.shown for term in (ours, theirs)]  # "two fifths" may be 40%
        return not rounded and shares[0] == shares[1]
    phrase, other = found.text.phrase[ours], home.reading.phrase[theirs]
    filled_out = len(found.twins(phrase.terms)) > 1
    return phrase.role == other.role and not filled_out


def _is_its_time(ours: Term, found: Alignment, home: NoteWording, mind: Mind) -> bool:
    """A date that the note has from a heading, or that counts from the one before it."""
    times = [s.note.time for s in found.sources if s.note.time and s.is_with(home)]
    saying = (credit.word for credit in found.credits if credit.word.verb)
    if any(word in found.text.clause[ours].terms and word.index > ours.index for word in saying):
        times += filter(None, [home.note.written])
    earlier = [t for t in found.text.of_kind("date") if t.index < ours.index]
    known = mind.date
    for term in earlier:
        known = resolve(term.date, found.text.language, known) or known
    plain = ours.date.link in {"", "at", "of"}
    return plain and any(holds(ours, time, known) for time in times)


def _other_measure(ours: Term, theirs: Term) -> Iterator[Fault]:
    a, b, language = ours.quantity, theirs.quantity, ours.sentence.language
    resized = a.unit != b.unit and a.size(language) != b.size(language)
    hedged = any(is_a_hedge(term.shown.split()[0], language) for term in (ours, theirs))
    if resized and a.unit and (b.unit or b.noun is not None):
        yield differs(ours, theirs, sure=bool(b.unit))
    elif a.bound != b.bound and not hedged:
        yield differs(ours, theirs, sure=a.bound != "about")
    elif is_a_part(theirs) and _is_the_whole(ours):
        yield Fault(f"the source's {theirs.shown} are only some of them", ours.span)


def is_a_part(number: Term) -> bool:
    """As in "seven of her crew"."""
    after = number.sentence.tokens[number.token.index + 1 :][:2]
    language = number.sentence.language
    if not after or vocabulary(language).form(after[0].lower) not in language.words("partitive"):
        return False
    joined = after[0].lower != vocabulary(language).form(after[0].lower)  # "degli"
    return not number.quantity.unit and (joined or _is_definite(after[-1]))


def _is_definite(token: Token) -> bool:
    return token.has("Poss=Yes") or token.has("Definite=Def")


def _is_the_whole(number: Term) -> bool:
    before = number.sentence.tokens[: number.token.index][-1:]
    return any(map(_is_definite, before)) and not is_a_part(number)


def _other_form(ours: Term, theirs: Term, found: Alignment) -> bool:
    """One word, yet another meaning: sailor and sailors, tall and tallest, turn on and off."""
    a, b, text, reading = ours.token, theirs.token, found.text, found.source[ours].reading
    if _is_done_again(ours, theirs):
        return not any("again" in term.groups for term in reading.terms)
    if not (ours.kind == theirs.kind == "word" and ours.stems & theirs.stems):
        return False
    untagged = ours.verb and a.tag == "NOUN" and a.has("Plur")  # "plans", taken for a noun
    present = (a.has("Tense=Pres", "VerbForm=Fin") or untagged) and not text.clause[ours].helpers
    if present and b.has("Tense=Past") and a.lower != b.lower:
        return True
    is_now = any(helper.is_a("present") for helper in text.clause[ours].helpers[:1])
    was_then = any(helper.is_a("past") for helper in reading.clause[theirs].helpers[:1])
    if ours is text.clause[ours].things[-1] and is_now and was_then:
        return not (credits_in(text) or text.of_kind("hedge"))  # "is said to have been"
    if ours.verb and theirs.verb:
        after = [r.terms[t.index + 1 :][:1] for t, r in ((ours, text), (theirs, reading))]
        return {t.form for terms in after for t in terms} in ({"on", "off"}, {"up", "down"})
    if a.tag == b.tag == "ADJ":
        return a.lower != b.lower and a.has("Degree=Sup") != b.has("Degree=Sup")
    if ours.verb or theirs.verb or not a.tag == b.tag == "NOUN" or not ours.lemmas & theirs.lemmas:
        return False
    sides = ((text.phrase[ours], ours, text), (reading.phrase[theirs], theirs, reading))
    acts = all(p.role in {"agent", "patient"} and p.terms[-1] is t for p, t, _ in sides)
    counted = any(
        t.kind in {"quantifier", "negation", "number"}
        for _, own, r in sides
        for t in r.clause[own].terms
    )
    return acts and not counted and a.lower != b.lower and a.has("Plur") != b.has("Plur")


def _other_date(ours: Term, theirs: Term, found: Alignment, mind: Mind) -> Iterator[Fault]:
    a, b = ours.date, theirs.date
    links = [
        {"": "at", "of": "at", "for": "at", "until": "before"}.get(d.link, d.link) for d in (a, b)
    ]
    ends = [term.date.link for term in found.told([theirs]) if term.kind == "date"]
    open_ended = b.until and not a.until and (len(ends) < 2 or ends[0] == "at")
    if b.approximate and not a.approximate:
        yield differs(ours, theirs)
    elif (links[0] != links[1] and not b.until) or open_ended:
        yield differs(ours, theirs, sure={*links} in ({"before", "after"}, {"before", "since"}))
    if a.year is None and b.year is not None and a.month:
        years = [t.date.year for t in found.text.of_kind("date") if t.index < ours.index]
        year = next(filter(None, reversed(years)), mind.date.year if mind.date else b.year)
        if year != b.year:
            yield Fault(f"“{ours.text}” reads as {year}, but the source has {b.year}", ours.span)


def _new_word(
    ours: Term, found: Alignment, home: NoteWording | None, new: list[Term]
) -> Iterator[Fault]:
    """Words of saying and linking are free. A new noun or adjective is how inventions come."""
    text = found.text
    untold = [t for t in home.reading.things if found.is_untold(t)] if home else []
    if opposite := next((theirs for theirs in untold if opposed(ours, theirs)), None):
        assert home
        if is_negated(ours, text) == is_negated(opposite, home.reading):
            yield differs(
                ours, opposite, sure=not _may_be_its_converse(ours, opposite, found, home)
            )
        return
    of_a_credit = any(ours is credit.word for credit in found.credits)
    is_an_age = ours.is_a("aged") and text.terms[ours.index - 1].kind == "number"
    if not (of_a_credit or ours.is_a("title") or is_an_age or ours.is_slight):
        new.append(ours)
    elif home and ours.verb and not of_a_credit and (deed := _replaced(ours, found, home)):
        yield differs(ours, deed, sure=False)  # not for a judge, who takes "gave" for "lent"


def _may_be_its_converse(ours: Term, theirs: Term, found: Alignment, home: NoteWording) -> bool:
    """Said of the other party, an opposite can mean the same: he sold it, and she bought it."""
    own, other = found.text.clause[ours].subject, home.reading.clause[theirs].subject
    twins = found.twins(own.terms) if own else []
    return bool(twins and other) and not any(twin in other.terms for twin in twins if other)


def _replaced(ours: Term, found: Alignment, home: NoteWording) -> Term | None:
    """A verb that may come and go must not stand for a deed: "started" is not "joined"."""
    clause = found.text.clause[ours]
    if ours.is_a("bare"):
        return None
    twins = [t for t in found.twins(clause.things) if t in home.reading.clause]
    origins = [c for c in home.reading.clauses for t in twins if t in c.things]
    deeds = max(origins, key=origins.count).verbs if origins else []
    return next((v for v in deeds[:1] if found.is_untold(v) and not v.is_slight), None)


def is_negated(term: Term, reading: Reading) -> bool:
    return any(other.kind == "negation" for other in reading.clause[term].terms)
