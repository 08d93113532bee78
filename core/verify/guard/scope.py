"""Are a note's denials, doubts, bounds and conditions still there, and is none new?"""

from collections.abc import Iterator

from .align import Alignment, NoteWording, opposed
from .clauses import Reading, things
from .credits import credits_in
from .facts import differs, is_a_part, is_negated
from .loose_ends import left_hanging
from .terms import Term
from .verdict import Fault

DOUBTS = ("hedge", "unknown")


def compare(found: Alignment) -> Iterator[Fault]:
    for source in found.drawn:
        for theirs in source.reading.terms:
            yield from _lost(theirs, source, found)
    for ours in found.text.terms:
        yield from _added(ours, found)
    theirs = [term for source in found.drawn for term in source.reading.terms]
    free = any(t.is_a("or") or t.kind == "negation" for t in theirs)
    free |= any(source.note.doubt for source in found.drawn)  # "27 or 32 founders"
    for ours in (term for term in found.text.terms if term.is_a("or") and not free):
        yield Fault(f"the source offers no choice, as “{ours.text}” does", ours.span)


def reach(term: Term, reading: Reading) -> list[Term]:
    """The things that a denial, a doubt or the like applies to."""
    stretch = reading.stretch[term]
    after = things(t for t in stretch.terms if t.index > term.index)
    if term.kind in {"qualifier", "quantifier"}:
        return (
            after[:1] or things(t for t in reading.clause[term].terms if t.index > term.index)[:1]
        )
    if term.kind == "condition":
        return things(reading.part(term))
    if term.kind == "modal":
        return [t for t in after if t.verb][:1] or after[:1]
    if term.kind in DOUBTS and not after:  # "it seems that…", "…, it is said"
        following = things(t for t in reading.part(term) if t.index > term.index)
        return following or things(reading.part(term))
    earlier = [t for t in reading.terms[: term.index] if t.verb and t.sentence is term.sentence]
    is_a_tag = any(t.kind == "pronoun" for t in reading.terms[term.index + 1 :][:1])  # "didn't he"
    elided = earlier[-1:] if reading.clause[term].helpers and not is_a_tag else []  # "he never did"
    return after or things(stretch.terms) or things(reading.clause[term].terms) or elided


def _spread(term: Term, reading: Reading) -> list[Term]:
    """All that a reader may take a doubt to cover: its clause, and those that hang on it."""
    part, clause = reading.part(term), reading.clause[term]
    if term not in clause.core.terms and term.index > clause.core.terms[0].index:
        return reach(term, reading)  # "…, perhaps because of lightning"
    opens = not things(t for t in clause.core.terms if t.index < term.index)
    covered = [*clause.things, *reach(term, reading)]
    for other in (c for c in reading.clauses if c.core.terms[0] in part):
        if other.core.terms[0].index > term.index:
            if other.core.opening == "and" and not (other.inherits or opens):
                break
            covered += other.things
    return covered


def applying(ours: list[Term], found: Alignment, *kinds: str) -> list[Term]:
    """The operators of the text that apply to the first of these terms."""
    text = found.text
    return [op for op in text.of_kind(*kinds) if ours[0] in _spread(op, text)]


def told_of(theirs: list[Term], found: Alignment) -> list[Term]:
    """The text's words for these, the weightiest first."""
    told = [ours for term in theirs for ours in found.told([term])]
    return sorted(told, key=lambda ours: ours.is_a("light") or ours.kind == "name")


def _lost(theirs: Term, source: NoteWording, found: Alignment) -> Iterator[Fault]:
    text, reading, kind = found.text, source.reading, theirs.kind
    if kind == "word":
        yield from _governor_lost(theirs, source, found)
    if kind == "number" and is_a_part(theirs) and found.is_untold(theirs):
        # "Two of the crew" are not the crew.
        for ours in found.told(things(reading.terms[theirs.index + 1 :])[:1]):
            if not any(t.kind in {"number", "quantifier"} for t in text.clause[ours].terms):
                yield Fault(f"the source says this of only {theirs.text} of them", ours.span)
    if kind not in {"negation", *DOUBTS, "modal", "quantifier", "qualifier", "condition"}:
        return
    scope = reach(theirs, reading)
    if not (ours := told_of(scope, found)):
        return
    clause, dropped = text.clause[ours[0]], f"the source's “{theirs.text}” is lost"
    if kind == "negation":
        negated = any(is_negated(term, text) for term in ours) or applying(ours, found, "unknown")
        new = [term for term in clause.things if term not in found.twin]
        turned = any(opposed(a, b) or a.is_a("denying") for a in new for b in scope)
        predicate = next((t for t in scope if t.verb and not t.is_a("light")), scope[0])
        if not (negated or turned):
            # With a denial elsewhere in the sentence, this one may only have been reworded.
            unmatched = len(text.of_kind("negation")) < len(reading.of_kind("negation"))
            yield Fault(dropped, ours[0].span, sure=unmatched and not found.is_untold(predicate))
    elif kind in DOUBTS:
        credited = any(ours[0] in c.covers and c.is_soft for c in found.credits)
        kept = applying(ours, found, *DOUBTS)
        if kind == "unknown":
            kept = [t for t in text.part(ours[0]) if t.kind in {"negation", "unknown"}]
            # "Nobody took it" denies what "nobody knows who took it" leaves open.
            kept = [t for t in kept if t.kind == "unknown" or not {*reach(t, text)[:1]} & {*ours}]
        elif "said" in theirs.groups:
            credited = any(ours[0] in credit.covers for credit in found.credits)
        if not (kept or credited):
            # A new word in front may be a doubt in words that are not listed.
            framed = any(t.index < ours[0].index and t not in found.twin for t in text.things)
            yield Fault(f"the source's doubt, “{theirs.text}”, is lost", ours[0].span, not framed)
        elif kept and all(_other_odds(op, theirs) for op in kept):
            yield differs(kept[0], theirs, sure=False)
    elif kind == "condition":
        if not any(term.kind in {"condition", "unknown"} for term in text.terms):
            sure = "whether" not in theirs.groups and reading.stretch[theirs].has_verb
            yield Fault(dropped, ours[0].span, sure)
    else:
        near = [t for t in clause.terms if t.kind == kind]
        if kind == "modal" and clause.inherits:  # "will close and reopen"
            near = [t for t in text.part(ours[0]) if t.kind == kind]
        other = next((t for t in near if set(reach(t, text)) & set(ours)), None)
        same = [term for term in near if term.groups & theirs.groups]
        targets = [t for term in same for t in reach(term, text) if t in found.twin]
        mates = reading.phrase[scope[0]].terms if scope[0] in reading.phrase else None
        elsewhere = (
            kind == "quantifier"
            and mates
            and targets
            and not any(t.verb or found.twin[t] in mates or t in ours for t in targets)
        )
        if (same and not elsewhere) or "weak" in theirs.groups:
            yield from _order_of_denial(same, theirs, text, reading)
            return
        if other and "weak" not in other.groups:
            yield differs(other, theirs)
        elif kind == "modal" and "can" in theirs.groups and is_negated(ours[0], text):
            return  # who could not, did not
        elif theirs.groups == {"must"} and any(t.kind == "hedge" for t in clause.terms):
            yield Fault(dropped, ours[0].span)  # a duty has become a choice
        elif not (kind == "modal" and _is_unreal(ours[0], found)) and not _can_go(theirs, scope):
            yield Fault(dropped, ours[0].span)


def _can_go(bound: Term, scope: list[Term]) -> bool:
    """ "Only three came" is still true as "three came", but "only members may" is not so."""
    return bound.is_a("droppable") and ("only" not in bound.groups or scope[0].kind != "word")


def _order_of_denial(
    ours: list[Term], theirs: Term, text: Reading, reading: Reading
) -> Iterator[Fault]:
    """ "Not all came" is not "all did not come"."""
    if ours and "all" in theirs.groups:
        sides = ((ours[0], text), (theirs, reading))
        a, b = (
            [t.index < q.index for t in r.clause[q].terms if t.kind == "negation"] for q, r in sides
        )
        if a and b and a[0] != b[0]:
            yield Fault("the denial applies to something else in the source", ours[0].span)


def _other_odds(ours: Term, theirs: Term) -> bool:
    odds = [term.groups & {"possible", "probable", "unlikely"} for term in (ours, theirs)]
    return (all(odds) or "unlikely" in odds[0] | odds[1]) and not odds[0] & odds[1]


def _is_unreal(ours: Term, found: Alignment) -> bool:
    """The text too tells it as a thing that has not happened."""
    terms = (term for term in found.text.clause[ours].terms if term is not ours or _is_future(term))
    return any(t.kind in {"modal", "hedge"} or t.is_a("intending") or _is_future(t) for t in terms)


def _is_future(term: Term) -> bool:
    language = term.sentence.language
    by_ending = language.drops_subjects and term.token.tag in {"VERB", "AUX"}
    return term.token.has("Tense=Fut") or bool(
        by_ending and language.cue("future").fullmatch(term.form)
    )


def _governor_lost(theirs: Term, source: NoteWording, found: Alignment) -> Iterator[Fault]:
    """ "Planned to sell" and "denied that he sold" do not say that he sold, nor is "the king's
    brother" the king."""
    reading = source.reading
    for ours in found.told([theirs])[:1]:
        planned = any(t.kind == "modal" or t.is_a("intending") for t in reading.part(theirs))
        if (_is_future(theirs) and not _is_unreal(ours, found)) or (
            _is_future(ours) and not (planned or _is_future(theirs))
        ):
            yield differs(ours, theirs, sure=False)
        elif _is_done(ours, found) and (
            _was_only_meant(theirs, reading)
            or (reading.is_an_order(theirs) and _is_past(ours, found))
        ):
            yield Fault(f"the source does not say that “{theirs.text}” was done", ours.span)
    if not found.is_untold(theirs):
        return
    following = things(t for t in reading.part(theirs) if t.index > theirs.index)
    phrase, bound = reading.phrase.get(theirs), list[Term]()
    if theirs.is_a("intending") or theirs.is_a("denying"):
        bound = [term for term in following[:5] if term.verb][:1] or following[:1]
    elif is_negated(theirs, reading) and _takes_the_denial(theirs, found):
        bound = reading.clause[theirs].things
    elif theirs.is_a("unreal"):
        bound = phrase.terms if phrase else following[:1]
    elif not theirs.is_slight and (theirs.gender or not found.has_new_words):
        bound = left_hanging(theirs, source, found)
    if told := found.told(bound):
        yield Fault(f"the source's “{theirs.text}” is lost", told[0].span)


def _takes_the_denial(theirs: Term, found: Alignment) -> bool:
    """ "Not much hurt" is still hurt, and there may be illness though none "was reported"."""
    reports = theirs.verb and theirs.is_a("saying") and not theirs.is_a("light")
    return theirs.is_a("degree") or (
        reports and not any(t.is_a("saying") for t in found.text.things)
    )


def _was_only_meant(verb: Term, reading: Reading) -> bool:
    """As in "voted to sell" and "sold it to pay", though not in "began to sell"."""
    governor, clause = reading.beside(verb, -1), reading.clause[verb]
    implied = governor and governor.verb and (governor.is_a("light") or governor.is_a("doing"))
    return (
        reading.is_infinitive(verb) and bool(governor) and not (implied or reading.is_cleft(clause))
    )


def _is_done(verb: Term, found: Alignment) -> bool:
    clause = found.text.clause[verb]
    is_main = clause.core.opening != "link" or len(found.text.clauses) == 1
    leads = clause.verbs[:1] == [verb] and is_main
    finite = not (found.text.is_infinitive(verb) or verb.token.has("VerbForm=Inf"))
    return leads and finite and not _is_unreal(verb, found)


def _is_past(verb: Term, found: Alignment) -> bool:
    finite = [*found.text.clause[verb].helpers, verb][0]
    is_tensed = finite.token.has("Tense=Past") or finite.token.has("Tense=Imp")
    return is_tensed and finite.form != found.twin[verb].form


def _added(ours: Term, found: Alignment) -> Iterator[Fault]:
    text, kind = found.text, ours.kind
    if kind not in {"negation", *DOUBTS, "modal", "quantifier", "qualifier", "condition"}:
        return
    home = found.home.get(text.clause[ours])
    if (home and not home.reading.things) or found.is_copied(ours):
        return  # it is all that its note says, or stands in its note's very words
    scope = [term for term in reach(ours, text) if term in found.twin]
    scope = scope or [term for term in text.clause[ours].things if term in found.twin]
    if not scope or "weak" in ours.groups:
        return
    scope.sort(key=lambda term: term.is_a("light"))
    source, theirs = found.source[scope[0]], found.twin[scope[0]]
    reading, new = source.reading, f"the source has no “{ours.text}” here"
    around = reading.clause[theirs].terms
    if kind == "negation":
        negated = any(is_negated(found.twin[t], found.source[t].reading) for t in scope)
        negated |= any(t.kind == "unknown" or t.is_a("denying") for t in reading.part(theirs))
        turned = any(opposed(a, b) for a in text.clause[ours].things for b in things(around))
        if not (negated or turned):
            # With a denial elsewhere in the note, this one may only have moved.
            is_first = scope[0] is next(iter(reach(ours, text)), None)
            yield Fault(new, ours.span, sure=is_first and not reading.of_kind("negation"))
    elif kind in DOUBTS:
        doubted = [t for op in reading.of_kind(*DOUBTS) for t in _spread(op, reading)]
        doubted += [term for credit in credits_in(reading) for term in credit.covers]
        unknown = kind == "unknown" and any(t.kind == "negation" for t in reading.part(theirs))
        modal = any(term.kind == "modal" for term in around)
        if not (source.note.doubt or unknown or modal or set(found.twins(scope)) & set(doubted)):
            yield Fault(f"the source has no such doubt as “{ours.text}”", ours.span)
    elif kind == "condition":
        if not any(s.reading.of_kind("condition", "unknown") for s in found.drawn):
            yield Fault(new, ours.span)
    elif not any(t.kind in {kind, "negation"} and t.groups & ours.groups for t in reading.terms):
        unreal = any(_is_future(t) or t.kind in DOUBTS for t in around)
        unreal |= any(
            t.is_a("intending") and t.index <= around[-1].index for t in reading.part(theirs)
        )
        compares = "more" in ours.groups and any(t.is_a("than") for t in text.clause[ours].terms)
        compares = compares and any(term.is_a("than") for term in around)  # "faster than"
        orders = "must" in ours.groups and any(map(reading.is_an_order, around))
        unreal &= kind == "modal" and "can" not in ours.groups
        marker = reading.phrase[theirs].marker if theirs in reading.phrase else None
        is_near = "near" in ours.groups and marker and marker.is_a("near")
        if not (unreal or compares or orders or is_near):
            yield Fault(new, ours.span)
