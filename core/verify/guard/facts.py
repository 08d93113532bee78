"""What was added, changed or lost: numbers, dates, names, qualifiers and ordinary words."""

from collections.abc import Iterator

from ...language.lexicon import Language
from ...language.syntax import Token
from .align import Alignment
from .dating import only_year_lost, within
from .layout import Layout
from .terms import DOUBTS, OPERATORS, SECONDS, Term
from .verdict import Fault, Licence
from .vocabulary import pieces, vocabulary

MANY_NEW_WORDS = 4  # more than any choice of synonyms explains
_GRAVE = DOUBTS | {"negation", "cause", "effect", "condition"}


def changed(
    alignment: Alignment, context: list[Term], language: Language, year: int | None
) -> Iterator[Fault]:
    for ours, theirs in alignment.pairs:
        if (ours, theirs) in alignment.replaced:
            yield from _replacement(ours, theirs, context, language, year)
        elif ours.kind == "number" and _other_measure(ours, theirs):
            yield _differs(ours, theirs, sure=True)
        elif ours.kind == "word" and _other_form(ours, theirs):
            yield _differs(ours, theirs)
        if ours.kind == theirs.kind == "date" and _link(ours) != _link(theirs):
            yield _differs(ours, theirs, sure=True)


def added(alignment: Alignment, context: list[Term], language: Language) -> Iterator[Fault]:
    yield from _new_contrast(alignment, language)
    new = [term for term in alignment.added if not _is_weightless(term)]
    new = [term for term in new if not _same_contrast(term, alignment.source, alignment.text)]
    many = sum(term.kind == "word" for term in new) >= MANY_NEW_WORDS
    for term in new:
        reason = f"'{shown(term)}' is not in the source"
        if term.kind in {"name", "date"} and any(within(term, known) for known in context):
            if not _fits(term, alignment):
                yield Fault(f"the source does not tie '{term.text}' to this", term.span)
        elif term.kind == "word":
            yield Fault(reason, term.span, sure=many, wording=not term.cue)
        else:
            sure = term.kind in (_GRAVE - DOUBTS) | {"name", "number", "date"}
            known = any(term.means(other) for other in alignment.source)
            reason = f"'{shown(term)}' is said of more than in the source" if known else reason
            yield Fault(reason, term.span, sure=sure and not known)


def lost(alignment: Alignment, language: Language, licence: Licence) -> list[Term]:
    """The terms of the source that the text does not tell."""
    lists = vocabulary(language).lists
    openers = {piece.lower() for formula in licence.formulae for piece in pieces(formula)}
    return [
        term
        for term in alignment.dropped
        if not (_is_weightless(term) or term.form in lists["droppable"])
        and not (term.text.lower() in openers and _only_leads_on(term, alignment))
        and not _said_once(term, alignment)
        and not _shortened(term, alignment)
        and not _same_contrast(term, alignment.text, alignment.source)
    ]


def _is_weightless(term: Term) -> bool:
    """As in "he came too", but not in "too late" or "too many"."""
    lists = vocabulary(term.sentence.language).lists
    after = term.sentence.tokens[term.tokens[-1].index + 1 :][:1]
    grades = term.form in lists["degree"] and any(token.tag in {"ADJ", "ADV"} for token in after)
    return term.form in lists["weightless"] and not grades


def _new_contrast(alignment: Alignment, language: Language) -> Iterator[Fault]:
    """A "but" needs no twin, yet the source must hold a contrast, or a denial for it to open."""
    contrastive = language.words("contrastive") | vocabulary(language).lists["whereas"]
    if any(term.form in contrastive or term.kind == "concession" for term in alignment.source):
        return
    for term in alignment.text:
        if term.form in contrastive and (not term.counts or _is_weightless(term)):
            rest = (t for t in alignment.text[term.index :] if t.sentence is term.sentence)
            if all(other.kind != "negation" for other in rest):
                yield Fault(f"the source draws no contrast with '{term.text}'", term.span)


def _only_leads_on(term: Term, alignment: Alignment) -> bool:
    """An opening "Then" may go, as long as what it stood between stays in that order."""
    source = alignment.source
    if term.kind not in {"sequence", "word"} or term.cue:
        return False
    before, after = (
        [t.twin.index for t in side if t.twin and t.verb]
        for side in (source[: term.index], source[term.index :])
    )
    in_order = not (before and after) or before[-1] < after[0]
    return in_order and source[term.index - 1].kind in {"mark", "coordinators"}


def borrowed_dates(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    """A date that stands alone in the source, as a heading does, dates no other passage."""
    for ours, theirs in alignment.pairs:
        if theirs.kind != "date" or source.owners(theirs):
            continue
        verbs = {verb.twin for verb in text.owners(ours) if verb.twin}
        own = [t for t in alignment.dropped if t.kind == "date" and source.owners(t) & verbs]
        if rival := next((t for t in own if not within(ours, t)), None):
            yield _differs(ours, rival, sure=True)
        elif verbs and all(verb.passage != theirs.passage for verb in verbs):
            yield Fault(f"the source does not tie '{ours.text}' to this", ours.span)


def loss(term: Term) -> Fault:
    sure = term.kind in _GRAVE | {"number"} or term.cue in {"hedge", "hearsay"}
    plain = term.kind == "word" and not term.cue
    return Fault(f"'{shown(term)}' was lost", sure=sure, wording=plain)


def shown(term: Term) -> str:
    """A number with its bound and unit, a date with its preposition."""
    token, text = term.token, term.sentence.text
    if term.kind == "date" and token.date:
        return text[token.date.lead : token.end]
    if term.kind == "number" and (quantity := token.quantity):
        partitive = term.sentence.language.words("partitive")  # "due milioni di euro"
        after = [t for t in term.sentence.tokens[token.index + 1 :][:2] if t.lower not in partitive]
        signed = not text[quantity.lead : quantity.start].strip()[-1:].isalpha()
        spelt = quantity.unit and after and not (signed and quantity.lead < quantity.start)
        return text[quantity.lead : after[0].end if spelt else token.end]
    return term.text


def _differs(ours: Term, theirs: Term, sure: bool = False, wording: bool = False) -> Fault:
    quote = "" if ours.kind == "number" else "'"
    said, written = (f"{quote}{shown(term)}{quote}" for term in (theirs, ours))
    return Fault(f"the source says {said}, the text {written}", ours.span, sure, wording)


def _replacement(
    ours: Term, theirs: Term, context: list[Term], language: Language, year: int | None
) -> Iterator[Fault]:
    if ours.kind == "date":
        known = any(within(ours, other) for other in context)
        if within(ours, theirs):
            years = {year} | {term.token.date.year for term in context if term.token.date}
            if not only_year_lost(ours, theirs, set(filter(None, years))):
                reason = f"'{ours.text}' is less exact than the source's '{theirs.text}'"
                yield Fault(reason, ours.span)
        elif not (known and within(theirs, ours)):
            yield _differs(ours, theirs, sure=True)
    elif ours.kind == "word":
        opposed = frozenset(map(language.stem, (ours.form, theirs.form)))
        sure = opposed in vocabulary(language).opposites
        yield _differs(ours, theirs, sure, wording=not (ours.cue or theirs.cue))
    else:
        yield _differs(ours, theirs, sure=ours.kind not in OPERATORS - {"order", "condition"})


def _other_measure(ours: Term, theirs: Term) -> bool:
    a, b = ours.token.quantity, theirs.token.quantity
    if not (a and b):
        return any(q.unit or q.bound != "exact" for q in (a, b) if q)
    as_long = any(key.startswith(SECONDS) for key in ours.keys & theirs.keys)
    return a.bound != b.bound or (a.unit != b.unit and not as_long)


def _link(term: Term) -> str:
    link = term.token.date.link if term.token.date else ""
    return "at" if link in {"", "of"} else link


def _other_form(ours: Term, theirs: Term) -> bool:
    """One stem, yet another meaning: sailor and sailors, figlio and figlia, old and oldest."""
    a, b, stem = ours.token, theirs.token, ours.sentence.language.stem
    if a.lower == b.lower:
        return False
    if ours.verb and theirs.verb:  # the tagger may take "plans" for a noun
        for one, other in ((a, b), (b, a)):
            if one.tag == "NOUN" and one.has("Plur") and other.has("Tense=Past"):
                return True
    if ours.verb or theirs.verb:
        return _other_tense(a, b)
    if a.tag == b.tag == "NOUN":
        inflected = {
            t.lower.endswith(tuple(vocabulary(ours.sentence.language).lists["plural_endings"]))
            for t in (a, b)
        }
        other_number = a.has("Plur") != b.has("Plur") and len(inflected) == 2
        return other_number or stem(a.lower) == stem(b.lower)
    return any(a.has(degree) != b.has(degree) for degree in ("=Cmp", "=Sup", "=Abs"))


def _other_tense(a: Token, b: Token) -> bool:
    if a.has("Tense=Fut") != b.has("Tense=Fut") or a.has("Mood=Cnd") != b.has("Mood=Cnd"):
        return True
    plain = all(t.has("VerbForm=Fin") and not t.child("aux", "aux:pass") for t in (a, b))
    return plain and a.has("Tense=Pres") != b.has("Tense=Pres")


def _name_words(term: Term, terms: list[Term]) -> list[Term]:
    name = term.sentence.name_at(term.tokens[0])
    return [t for t in terms if name and t.passage == term.passage and t.tokens[0] in name.tokens]


def _fits(term: Term, alignment: Alignment) -> bool:
    """A name from the context may fill out a name or a pronoun; a date may date the undated."""
    if term.kind == "date":
        dates = [other for other in alignment.source if other.kind == "date"]
        return _link(term) == "at" and all(within(term, other) for other in dates)
    if any(other.twin for other in _name_words(term, alignment.text)):
        return True
    before, after = (
        sum(t.kind == "pronouns" for t in terms) for terms in (alignment.source, alignment.text)
    )
    return before > after


def _same_contrast(term: Term, other: list[Term], own: list[Term]) -> bool:
    """One text has "though" where the other has "but"."""
    words = term.sentence.language.words("contrastive")
    theirs, ours = (
        sum(t.form in words and t.kind != "concession" for t in side) for side in (other, own)
    )
    return term.kind == "concession" and theirs > ours


def _said_once(term: Term, alignment: Alignment) -> bool:
    """A noun that the source repeats need not be repeated; who does what is checked apart."""
    again = any(other.twin and other.form == term.form for other in alignment.source)
    if again and term.kind == "modal":  # "will close and reopen"
        verb = alignment.source[term.index + 1].twin
        return verb is not None and alignment.text[verb.index - 1].kind == "coordinators"
    if again and term.verb:  # unless its subject was given to another verb, which `roles` checks
        return term.token.tag == "VERB" and _is_gapped(term, alignment)
    return (
        again and term.kind in {"word", "name"} and (term.kind == "name" or term.token.tag != "ADJ")
    )


def _is_gapped(verb: Term, alignment: Alignment) -> bool:
    """The words on either side of it now stand together."""
    things = [term for term in alignment.source if term.counts]
    at = things.index(verb)
    before, after = things[at - 1].twin, things[(at + 1) % len(things)].twin
    between = alignment.text[before.index + 1 : after.index] if before and after else None
    ends = alignment.source[verb.index + 1].kind == "mark"
    return between is not None and not ends and not any(term.counts for term in between)


def _shortened(term: Term, alignment: Alignment) -> bool:
    """ "Rourke" for "Edmund Rourke", when there is no other Rourke."""
    name = term.sentence.name_at(term.tokens[0])
    if not name or name.kind != "person" or term.text not in name.words[:-1]:
        return False
    others = {n.words for t in alignment.source for n in t.sentence.names if len(n.words) > 1}
    alone = sum(words[-1] == name.words[-1] for words in others) == 1
    return alone and _name_words(term, alignment.source)[-1].twin is not None
