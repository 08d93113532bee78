"""Is what a note gives on someone's word still on their word, and nobody else's?"""

from collections.abc import Iterator

from .align import RELATED, Alignment, NoteWording, likeness
from .credits import Credit, credits_in
from .facts import differs
from .mind import Mind
from .scope import applying, told_of
from .terms import Term
from .verdict import Fault


def compare(found: Alignment, mind: Mind) -> Iterator[Fault]:
    for source in found.drawn:
        yield from _credits_kept(source, found, mind)
    for credit in found.credits:
        yield from _new_speaker(credit, found)
        yield from _false_agreement(credit, found)


def _false_agreement(credit: Credit, found: Alignment) -> Iterator[Fault]:
    """One who gives another version does not "confirm" it, or "also" say so."""
    told = [term for term in credit.covers if term in found.twin]
    if any(found.twin[term] in found.source[term].disputed for term in told):
        for term in found.text.stretch[credit.word].terms:
            if term.is_a("agreeing") and term.index <= credit.word.index:
                yield Fault(f"“{term.text}” hides that the sources disagree", term.span)


def _new_speaker(credit: Credit, found: Alignment) -> Iterator[Fault]:
    """To be named in one note does not make someone the witness of another."""
    told = [found.source[term] for term in credit.covers if term.verb and term in found.twin]
    aside = found.text.stretch[credit.word].opening == "relative"  # "whom Ruth thought a bully"
    if not (told and credit.holder) or credit.word in found.citing or aside:
        return
    own = credit.word in found.twin and found.source[credit.word].is_with(told[0])
    if not (own or credits_in(told[0].reading)):
        yield Fault(f"the source does not have this from “{credit.text}”", credit.word.span)


def _holder(credit: Credit, found: Alignment, mind: Mind) -> list[Term]:
    earlier = (c.holder for c in reversed(found.credits) if c.word.index <= credit.word.index)
    return next(filter(None, earlier), None) or [*mind.holder, *(mind.people or [()])[0]]


def _credits_kept(source: NoteWording, found: Alignment, mind: Mind) -> Iterator[Fault]:
    """What the note gives as someone's word must stay so, and theirs."""
    for theirs in credits_in(source.reading):
        told = told_of([term for term in theirs.covers if term.is_thing], found)
        told = [term for term in told if term.kind == "word" and not term.is_a("light")] or told
        told = [term for term in told if likeness(term, found.twin[term]) > RELATED]
        if not told:
            continue
        over = [credit for credit in found.credits if told[0] in credit.covers]
        hedged = applying(told, found, "hedge")
        is_its_own = found.cites(theirs, source.note)  # we named the witness, who doubts nothing
        if not over and (found.told([theirs.word]) or (hedged and not found.told(theirs.holder))):
            continue
        if not over:
            reason = f"the source gives this only on the word of “{theirs.text}”"
            sure = theirs.is_doubting and not (found.told(theirs.holder) or is_its_own)
            yield Fault(reason, told[0].span, sure)
            continue
        holders = [term for credit in over for term in _holder(credit, found, mind)]
        same = any(likeness(a, b) for a in holders for b in theirs.holder)
        if theirs.holder and holders and not (same or hedged):
            reason = f"the source has this from “{theirs.text}”, not “{over[0].text}”"
            # "The widow" may well be Elsie: only one name can contradict another.
            named = {any(t.kind == "name" for t in c.holder) for c in (over[0], theirs)}
            sure = bool(over[0].holder) and len(named) == len(over) == 1
            sure &= not is_its_own or over[0].word in found.citing
            yield Fault(reason, over[0].word.span, sure=sure)
        elif theirs.word.is_a("believing") and not hedged:
            firm = all(not credit.is_soft and credit.word.kind != "according" for credit in over)
            if firm:
                yield differs(over[0].word, theirs.word, sure=False)


def sources_named(found: Alignment, mind: Mind) -> Iterator[Fault]:
    """A version or an opinion needs its own source, and no source may be given another's words."""
    for ours, source in found.source.items():
        note = source.note
        over = [credit for credit in found.credits if ours in credit.covers]
        citing = [c for c in over if c.word in found.citing or not c.holder]
        holders = [Credit(c.word, _holder(c, found, mind), []) for c in citing]
        witnesses = [
            s.note for s in found.sources if s is source or (s.is_with(source) and s.has(ours))
        ]
        if any(found.cites(credit, witness) for credit in holders for witness in witnesses):
            continue
        needs = _needs_its_source(ours, source, found)
        named = [credit for credit in citing if credit.holder]
        # A witness may also be someone whom the note tells of: "Gail counted them".
        named = [c for c in named if not (source.has(c.word) and source.has(c.holder[-1]))]
        deeds = [t for credit in named[:1] for t in credit.covers if t.verb and t in found.twin]
        if named and (needs or ours in deeds[:1]):
            origin = note.voices[0] if note.voices else "another source"
            reason = f"this is from {origin}, not “{named[0].text}”"
            yield Fault(reason, ours.span, sure=needs and len(named) == 1)
        elif needs and not (
            note.doubt != "disputed" and (over or applying([ours], found, "hedge"))
        ):
            what = {"disputed": "a disputed point", "opinion": "an opinion"}.get(
                note.doubt, "a weak source's word"
            )
            yield Fault(f"{what} is told as fact, without its source", ours.span)


def _needs_its_source(ours: Term, source: NoteWording, found: Alignment) -> bool:
    note, theirs = source.note, found.twin[ours]
    if note.doubt == "disputed":
        return theirs in source.disputed
    elsewhere = any(not other.note.doubt and other.has(ours) for other in found.drawn)
    return bool(note.doubt) and not elsewhere and theirs.kind != "name"
