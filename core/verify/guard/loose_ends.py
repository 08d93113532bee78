"""A telling may drop what hangs on a word, but not the word from under what it tells."""

from itertools import takewhile

from .align import Alignment, NoteWording
from .clauses import Phrase
from .terms import Term


def left_hanging(lost: Term, source: NoteWording, found: Alignment) -> list[Term]:
    """The terms of a note that say something else without this one."""
    phrase = source.reading.phrase.get(lost)
    if phrase is None:
        return _complements(lost, source, found)
    if phrase.is_nominal and any(map(_singles_out, found.told(phrase.top.terms))):
        return phrase.top.terms  # "the first woman pilot" is not "the first pilot"
    if lost is not phrase.terms[-1] or lost.is_adverb:
        return []
    own = found.text.phrase
    if found.told(phrase.terms):  # "the service sheet" is no service
        heads = {other.terms[-1] for other in own.values()}
        nouns = [t for t in phrase.terms[-2:] if t.kind == "word" and t.token.tag == "NOUN"]
        return [term for term in nouns[:-1] if heads.issuperset(found.told([term]))]
    # "The king's brother" is not the king, though "the city of Leeds" is Leeds.
    owners = (t for t, other in source.reading.phrase.items() if _belongs(other, phrase))
    alone = {term for term, other in own.items() if other.host is None}
    return [t for t in owners if (lost.gender or t.kind == "word") and alone >= {*found.told([t])}]


def _belongs(phrase: Phrase, host: Phrase) -> bool:
    return phrase.host is host and phrase.role == "of"


def _singles_out(ours: Term) -> bool:
    return ours.token.has("Degree=Sup") or any(stem.startswith("ordinal") for stem in ours.stems)


def _complements(verb: Term, source: NoteWording, found: Alignment) -> list[Term]:
    """Those that another verb of the note has taken over, or a bare "was" or "had"."""
    after = (term for term in source.reading.stretch[verb].terms if term.index > verb.index)
    following = takewhile(lambda term: not term.verb, after)
    taken = []
    for ours in found.told([term for term in following if term.kind != "date"]):
        clause = found.text.clause[ours]
        is_subject = clause.subject and ours in clause.subject.terms
        at_home = all(found.source.get(other) is source for other in clause.verbs)
        if clause.core.has_verb and ours in clause.core.terms and at_home and not is_subject:
            taken.append(found.twin[ours])
    return taken
