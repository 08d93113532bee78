"""Who does what to whom: each tie that a clause makes must be one that a note makes."""

from collections.abc import Iterator

from .align import SAME, Alignment, NoteWording, likeness
from .clauses import Clause, Phrase, Reading
from .facts import stands_for_a_pronoun
from .mind import gender, is_a_person, names_in
from .terms import Term
from .verdict import Fault

_PARTIES = {"to", "from", "for", "by", "with", "agent"}  # roles that one verb keeps apart
_OPPOSITE = ({"from", "to"}, {"over", "under"})
_TURNED = (*_OPPOSITE, {"at", "by"})  # in Italian, "a" and "da"


def compare(clause: Clause, found: Alignment) -> Iterator[Fault]:
    for phrase in (p for stretch in clause.stretches for p in stretch.phrases):
        yield from _described(phrase, found)
        yield from _owned(phrase, found)
    yield from _turned_about(clause, found)
    yield from _lent_subject(clause, found)
    yield from _own_doer(clause, found)
    if not (verb := main_verb(clause, found)):
        yield from _said_of_another(clause, found)
        return
    source = found.source[verb]
    theirs = source.reading.clause[found.twin[verb]]
    if _is_turned_round(clause, theirs, verb, found):
        sure = bool(clause.agent and theirs.agent)
        yield Fault(f"who did what to whom is turned round at “{verb.text}”", verb.span, sure)
    yield from _doer(clause, theirs, verb, found)
    yield from _purposes(clause, verb, found)
    fronted = [s for s in clause.stretches if s.terms[0].index < clause.core.terms[0].index]
    for phrase in [
        p for s in fronted for p in s.phrases if p.role in _PARTIES
    ] + clause.core.phrases:
        if phrase.host is None and phrase is not clause.subject and phrase.is_nominal:
            yield from _complement(phrase, verb, found)


def _turned_about(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """Whatever the verb, what one party had from another it did not give to them."""
    subject = found.twins(clause.subject.terms) if clause.subject else []
    for phrase in (p for p in clause.core.phrases if p.marker and p.terms[-1] in found.twin):
        reading, twin = found.source[phrase.terms[-1]].reading, found.twin[phrase.terms[-1]]
        other, theirs = reading.phrase.get(twin), reading.clause[twin]
        same = theirs.subject and {*subject} & {*theirs.subject.terms}
        if same and other and {phrase.role, other.role} in _TURNED and len(theirs.verbs) == 1:
            yield _other_marker(phrase, other)


def _other_marker(ours: Phrase, theirs: Phrase, sure: bool = False) -> Fault:
    reason = f"the source says “{theirs.shown}”, the text “{ours.shown}”"
    return Fault(reason, ours.terms[-1].span, sure)


def _lent_subject(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """ "The engineer came and drained it" is not in "the engineer came" and "it was drained"."""
    subject, home = clause.subject, found.home[clause]
    theirs = found.origin(clause.core.terms, home)
    if not (subject and theirs) or subject.is_pronoun or found.citing & {*subject.terms}:
        return
    if not theirs.subject or theirs.subject.is_pronoun or not clause.core.has_verb:
        return
    text = found.text
    before = text.clauses[: text.clauses.index(clause)][-1:]
    goes_on = clause.core.opening == "and" or any(v.is_a_gerund for v in clause.verbs[:1])
    shared = clause.inherits and goes_on and not any(c.core.opening == "relative" for c in before)
    phrases = (phrase for stretch in clause.stretches for phrase in stretch.phrases)
    joined = [p for p in phrases if (p.like or p) is (subject.like or subject)]
    joined = joined if joined[1:] else []
    for phrase in dict.fromkeys(([subject] if shared else []) + joined):
        own = [term for term in phrase.terms if term in found.twin]
        own = own[:1] if joined and names_in(phrase) else own  # a family shares its surname
        known = any(s.has(term) for s in found.sources if s.is_with(home) for term in own)
        known = known or any(stands_for_a_pronoun(term, found, home) for term in own)
        if own and not (known or (not joined and _are_one(own, theirs.subject.terms, found))):
            reason = f"the source says this of {theirs.subject.text}, not {phrase.text}"
            yield Fault(reason, clause.core.terms[-1].span)


def _own_doer(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """ "Frost was told by Abel Frost" puts one person on both sides, unless a note does."""
    notes = (theirs for source in found.sources for theirs in source.reading.clauses)
    if clause.agent and _has_one_party(clause) and not any(map(_has_one_party, notes)):
        reason = f"no source says that this was done by {clause.agent.text}"
        yield Fault(reason, clause.agent.terms[-1].span)


def _has_one_party(clause: Clause) -> bool:
    if not (clause.passive and clause.subject and clause.agent):
        return False
    done_to, doer = ({t.form for t in p.terms} for p in (clause.subject, clause.agent))
    return bool(names_in(clause.agent)) and (done_to <= doer or doer <= done_to)


def _said_of_another(clause: Clause, found: Alignment) -> Iterator[Fault]:
    """With no verb but "to be", as in "was in the drawer"."""
    subject, home = clause.subject, found.home[clause]
    if not subject or subject.is_pronoun or not found.twins(subject.terms):
        return
    ours = _party(subject, found.text)
    said = [term for term in clause.core.terms if term.is_thing and term not in ours]
    theirs = found.origin(said, home)
    if not (theirs and theirs.subject and clause.helpers) or clause.verbs or theirs.verbs:
        return
    party = _party(theirs.subject, home.reading)
    if not (
        theirs.subject.is_pronoun or _alike(ours, theirs.things) or _are_one(ours, party, found)
    ):
        yield Fault(
            f"the source says this of {theirs.subject.text}, not {subject.text}", said[-1].span
        )


def main_verb(clause: Clause, found: Alignment) -> Term | None:
    """The first that is a verb in its note too, and if it may be, no infinitive."""
    ranked = sorted(clause.verbs, key=found.text.is_infinitive)
    verbs = (v for v in ranked if v in found.twin and not v.is_a("mutual"))
    return next((v for v in verbs if found.twin[v].verb and v not in found.citing), None)


def _alike(ours: list[Term], theirs: list[Term]) -> bool:
    return any(likeness(a, b) and not _are_kin(a, b) for a in ours for b in theirs)


def _are_kin(ours: Term, theirs: Term) -> bool:
    """One surname after two given names."""
    names = [term.sentence.name_at(term.token) for term in (ours, theirs) if term.gender]
    full = (name.tokens for name in names if name and len(name.tokens) > 1)
    given = {words[-2].lower for words in full if words[-1].lower == ours.form}
    return len(given) == 2 and ours.groups.isdisjoint(theirs.groups)


def _party(phrase: Phrase, reading: Reading) -> list[Term]:
    """All the words for one party: "Nora, a weaver, and Sam", "two of the pumps"."""
    top = phrase.host if phrase.host and phrase.role == "apposition" else phrase
    top = top.like or top
    empty = all(t.kind == "number" or t.is_a("light") or t.is_a("document") for t in top.terms)
    return [
        term
        for term, other in reading.phrase.items()
        if top in (other, other.like) or (other.host is top and (empty or other.role != "of"))
    ]


def _are_one(ours: list[Term], theirs: list[Term], found: Alignment) -> bool:
    """A note says that the one is the other: "Nora was a weaver", "Nora, a weaver"."""
    for reading in (source.reading for source in found.sources):
        being = (c for c in reading.clauses if all(verb.is_a("being") for verb in c.verbs))
        parties = [_party(phrase, reading) for phrase in dict.fromkeys(reading.phrase.values())]
        for clause in being:
            sides = [p for p in clause.core.phrases if p.role in {"patient", "as"}]
            sides += filter(None, [clause.subject])
            parties.append([term for side in sides for term in _party(side, reading)])
        if any(_alike(ours, party) and _alike(theirs, party) for party in parties):
            return True
    return False


def _described(phrase: Phrase, found: Alignment) -> Iterator[Fault]:
    """ "Nora, the miller's daughter" makes one person of two, unless a note does."""
    twins = found.twins(phrase.terms)
    if phrase.role != "apposition" or not (phrase.host and twins) or found.citing & {*phrase.terms}:
        return
    reading = found.source[found.told(twins)[0]].reading
    twins = [twin for twin in twins if twin in reading.clause]  # its words may be of two notes
    theirs, verbs = reading.phrase.get(twins[-1]), reading.clause[twins[-1]].verbs
    beside = reading.beside(twins[0], -1) in found.twins(phrase.host.terms)  # "Al the cook"
    acts = (
        theirs and theirs.role in {"agent", "patient"} and not all(v.is_a("being") for v in verbs)
    )
    is_anothers = theirs and theirs.host and names_in(phrase.host) and not names_in(phrase)
    apart = (acts or is_anothers) and not beside and not _are_one(phrase.host.terms, twins, found)
    if apart and found.twins(phrase.host.terms) and (names_in(phrase.host) or names_in(phrase)):
        reason = f"no source says that {phrase.host.text} is the {phrase.text}"
        yield Fault(reason, phrase.terms[-1].span)


def _owned(phrase: Phrase, found: Alignment) -> Iterator[Fault]:
    """ "The school's drum" is not in "a girl of the school has the drum"."""
    owner, host = phrase.terms[-1], phrase.host
    if (
        phrase.role != "of"
        or not host
        or owner not in found.twin
        or owner.kind in {"number", "date"}
    ):
        return
    reading, things = found.source[owner].reading, found.twins(host.terms)
    theirs = reading.phrase.get(found.twin[owner])
    if not (theirs and theirs.role == "of" and theirs.host and things) or owner in found.citing:
        return
    owned = [
        term
        for source in found.sources
        for other in source.reading.phrase.values()
        if other.host and _alike([owner], other.terms)
        for top in filter(None, (other.host, other.host.host, other.host.like))
        for term in top.terms
    ]
    if not (_alike(host.terms, owned) or host.terms[-1].is_a("light") or host.like):
        reason = f"the source has “{theirs.host.text}” of {phrase.text}, not “{host.text}”"
        yield Fault(reason, owner.span)


def _doer(clause: Clause, theirs: Clause, verb: Term, found: Alignment) -> Iterator[Fault]:
    source, twin = found.source[verb], found.twin[verb]
    both_passive = clause.passive and theirs.passive and not clause.agent
    agent, doer = (c.subject if both_passive else c.agent for c in (clause, theirs))
    if (
        agent is None
        or agent.is_pronoun
        or _is_a_modifier(verb, clause)
        or _is_a_modifier(twin, theirs)
    ):
        return
    ours = _party(agent, found.text)
    if clause.inherits and clause.core.opening == "relative" and agent.host:
        ours += _party(agent.host, found.text)  # "the nuns of Ashwell, who"
    if doer is None or doer.is_pronoun:
        # "Was not sent to the engineer" names him, but as no doer.
        bare = [p for p in [*theirs.core.phrases, theirs.subject] if p and not p.top.marker]
        patient = [term for phrase in bare for term in _party(phrase, source.reading)]
        undergoes = any(likeness(a, b) == SAME for a in ours for b in patient)  # "the ship sank"
        recast = found.twins(agent.terms) and not (both_passive or undergoes)
        recast = recast and likeness(verb, twin) == SAME
        if recast if theirs.passive else not _may_be_meant(clause, agent, theirs, source, found):
            yield Fault(f"the source does not say “{twin.text}” of {agent.text}", verb.span)
        return
    party = _party(doer, source.reading)
    named = any(term.kind != "number" for term in found.twins(ours))
    head, other = agent.terms[-1], doer.terms[-1]
    one_noun = head.lemmas & other.lemmas and head.form != other.form
    if head.token.has("Plur") and other.token.has("Sing") and one_noun:
        yield Fault(f"in the source “{twin.text}” is said of only one {other.text}", verb.span)
    if not named or _alike(ours, party) or _are_one(ours, party, found):
        return
    partners = [s for s in found.sources if s.is_with(source) and s.number != source.number]
    if any(partner.has(verb) and any(map(partner.has, ours)) for partner in partners):
        return
    same = likeness(verb, twin) == SAME
    if not (same or verb.is_a("light")) and _alike(ours, theirs.things):
        return  # another verb may give the same parts other places: "lent" and "borrowed"
    anew = clause.core.opening == theirs.core.opening == "stop"
    if clause.inherits and theirs.inherits and anew:
        return  # "…, ma arrivarono tardi": neither says who
    shared = clause.inherits or theirs.inherits
    reason = f"in the source “{twin.text}” is said of {doer.text}, not {agent.text}"
    yield Fault(reason, verb.span, same and bool(names_in(agent) and names_in(doer)) and not shared)


def _may_be_meant(
    clause: Clause, agent: Phrase, theirs: Clause, source: NoteWording, found: Alignment
) -> bool:
    """The note has a pronoun for its doer, or none. A "he" or a "we" is no thing."""
    pronoun = theirs.subject.terms[0] if theirs.subject else None
    if theirs.core.terms[0].is_a("nobody") and {*found.twins(agent.terms)} & {*theirs.terms}:
        return False  # "nobody told Ann" is not "Ann did not tell"
    if not found.twins(agent.terms) or is_a_person(agent):
        return True
    if theirs.is_spoken or (pronoun and gender(pronoun)):
        return not clause.inherits and not any(map(source.has, agent.terms))
    leading = [c.subject for c in source.around.clauses[:1] if c.subject] if source.around else []
    named = any(map(source.has, agent.terms)) or any(_alike(agent.terms, p.terms) for p in leading)
    return bool(pronoun) or named or (found.text.language.drops_subjects and not leading)


def _is_a_modifier(verb: Term, clause: Clause) -> bool:
    """As "whooping" is, in "due to whooping cough"."""
    tokens, at = verb.sentence.tokens, verb.token.index
    between = (
        at and tokens[at - 1].text != "," and any(t.tag == "NOUN" for t in tokens[at + 1 :][:1])
    )
    return verb.form.endswith("ing") and bool(between) and not clause.helpers


def _is_turned_round(ours: Clause, theirs: Clause, verb: Term, found: Alignment) -> bool:
    """One subject, one verb, the other voice. "The ship sank" may still be "was sunk"."""
    active, passive = (theirs, ours) if ours.passive else (ours, theirs)
    if active.passive or not (passive.passive and ours.subject and theirs.subject):
        return False
    twins = found.twins(ours.subject.terms)
    same = twins and all(twin in theirs.subject.terms for twin in twins)
    acts_on = passive.agent and any(phrase.role == "patient" for phrase in active.core.phrases)
    words = verb.sentence.language.words
    acts_on = acts_on or (
        active is ours
        and ours.core.opening == "stop"  # not "Nora, born in 1904, …"
        and verb.lemmas.isdisjoint(words("intransitive") | words("handling"))
        and passive.verbs[0].form == verb.form
    )
    first = verb is ours.verbs[0] and found.twin[verb] is theirs.verbs[0]
    shared = ours.inherits or theirs.inherits
    return (
        bool(same and acts_on and first and not shared) and likeness(verb, found.twin[verb]) == SAME
    )


def _purposes(clause: Clause, verb: Term, found: Alignment) -> Iterator[Fault]:
    """ "Left school to work" makes one deed the aim of another."""
    source, twin = found.source[verb], found.twin[verb]
    for other in (v for v in clause.verbs if v.index > verb.index and v in found.twin):
        before = found.text.terms[other.index - 1]
        aimed = before.kind == "preposition" and before.groups & {"to", "for"}
        apart = found.twin[other] not in source.reading.part(twin)
        only_leads_in = verb.is_a("light") and found.text.beside(other, -1) is verb  # "began to"
        if aimed and apart and not only_leads_in:
            yield Fault(f"the source gives no such aim as “{before.text} {other.text}”", other.span)


def _told_with(ours: Term, verb: Term, found: Alignment) -> bool:
    """Some note has the two in one clause."""
    clauses = (clause for source in found.sources for clause in source.reading.clauses)
    done = (c for c in clauses if any(likeness(found.twin[verb], t) == SAME for t in c.things))
    return any(_alike([ours], clause.things) for clause in done)


def _complement(phrase: Phrase, verb: Term, found: Alignment) -> Iterator[Fault]:
    """What a verb is done to, with or for must be so in the note."""
    own = [
        t for t in phrase.terms if t in found.twin and not t.is_a("light") and t not in found.citing
    ]
    if not own or own[-1].kind == "date":
        return
    ours, source = own[-1], found.source[verb]
    reading, theirs = found.source[ours].reading, source.reading.clause[found.twin[verb]]
    if (other := reading.phrase.get(found.twin[ours])) is None:
        return
    if _is_no_longer_the_doer(phrase, other, reading, verb, found):
        yield Fault(f"in the source “{verb.text}” is said of {other.text}", ours.span)
    elif found.twin[ours] in theirs.terms:
        if likeness(verb, found.twin[verb]) == SAME:
            yield from _other_role(phrase, other, verb, found)
        return
    if any(_told_with(term, verb, found) for term in own):
        return
    if found.source[ours] is source:
        # Within a note, only what stood by itself elsewhere: the parse parts too much.
        moved = phrase.role in _PARTIES and other.role in {"agent", "apposition"}
        moved |= _has_left_its_verb(ours, found)
    else:
        moved = not (
            found.source[ours].is_with(source) or stands_for_a_pronoun(ours, found, source)
        )
    points = any(term.kind == "pronoun" or term.is_a("pointing") for term in theirs.terms)
    if moved and not (points and not phrase.marker) and not _are_one(own, theirs.things, found):
        yield Fault(f"no source joins “{verb.text}” with “{phrase.shown}”", ours.span)


def _has_left_its_verb(ours: Term, found: Alignment) -> bool:
    """It closes one verb's clause in the note, and another's in a text that tells both."""
    reading, theirs = found.source[ours].reading, found.twin[ours]
    verbs = [verb for verb in reading.clause[theirs].verbs if verb.index < theirs.index]
    here = found.text.clause[ours]
    told = [verb for verb in found.told(verbs) if verb.verb and verb not in here.terms]
    marked = reading.phrase[theirs].marker and found.text.phrase[ours].marker
    first = found.told([theirs]) == [ours] and any(v.index < ours.index for v in here.verbs)
    return bool(told and marked and first) and not reading.phrase[theirs].host


def _made_its_object(ours: Phrase, theirs: Phrase, verb: Term, found: Alignment) -> Iterator[Fault]:
    """ "Left Leeds" is not "left for Leeds". "Lent Ida a pound" has two objects, and is sound."""
    own, other = found.text.clause[verb], found.source[verb].reading.clause[found.twin[verb]]
    here, there = ([p for p in c.core.phrases if p.role == "patient"] for c in (own, other))
    apart = theirs.marker and not theirs.host and (there or theirs.role in {"to", "from", "for"})
    if here == [ours] and apart and not (own.passive or other.passive):
        yield _other_marker(ours, theirs)


def _other_role(ours: Phrase, theirs: Phrase, verb: Term, found: Alignment) -> Iterator[Fault]:
    """With the same verb, "to the abbey" is neither "from the abbey" nor "for the abbey"."""
    if not ours.marker:
        yield from _made_its_object(ours, theirs, verb, found)
        return
    if theirs.marker and ours.marker.groups & theirs.marker.groups:
        return
    if theirs.role == "apposition" and theirs.host and theirs.host.role == ours.role:
        return
    roles, span = {ours.role, theirs.role}, ours.terms[-1].span
    if not theirs.marker:
        undone = theirs.role == "agent" != ours.role and found.text.clause[verb].passive
        undone = undone and bool(names_in(theirs))
        undone |= (theirs.role, ours.role) == ("patient", "at")  # "shot him", "shot at him"
        if undone or (
            theirs.role in {"", "apposition"} and ours.role in _PARTIES and not theirs.like
        ):
            yield Fault(f"the source has no “{ours.marker.text}” before “{theirs.text}”", span)
    elif (
        roles in _OPPOSITE
        or len(roles & _PARTIES) == 2
        or (ours.role, theirs.role) == ("for", "at")
        or ("at" in roles and "from" in ours.marker.groups | theirs.marker.groups)
        or (roles == {"of", "at"} and ours.terms[0].kind == "number")  # "calò del 12%", "al 12%"
    ):
        yield _other_marker(ours, theirs, sure=roles in _OPPOSITE)


def _is_no_longer_the_doer(
    ours: Phrase, theirs: Phrase, reading: Reading, verb: Term, found: Alignment
) -> bool:
    """ "The chair stopped it" is not "Ann stopped it with the chair". Of two doers, one may go."""
    if theirs.role != "agent" or ours.role not in _PARTIES - {"agent"}:
        return False
    clause = reading.clause[theirs.terms[-1]]
    alone = not (theirs.like or any(other.like is theirs for other in reading.phrase.values()))
    same_deed = any(likeness(verb, other) == SAME for other in clause.verbs[:1])
    return alone and same_deed and not (found.text.clause[verb].passive or clause.passive)
