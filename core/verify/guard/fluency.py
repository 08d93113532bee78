"""Fragments, and jumbles of the right words.

A tagger reads a jumble as best it can, so each word keeps the class it has in the source. Two
words that stand together there may do so here; any new join must be one the language allows.
"""

from collections.abc import Iterator
from itertools import pairwise

from ...language.lexicon import listed
from .align import Alignment
from .layout import Layout
from .terms import DOUBTS, LINKS, THINGS, Term
from .verdict import Fault

_CLASSES = {
    "determiners": "determiner",
    "pronouns": "pronoun",
    "relatives": "relative",
    "coordinators": "and",
    "choice": "and",
    "helpers": "helper",
    "modal": "helper",
    "position": "preposition",
    "sequence": "adverb",
    "effect": "adverb",
    "name": "noun",
    **dict.fromkeys(LINKS - {"effect"}, "link"),
    **dict.fromkeys(DOUBTS, "doubt"),
}
_OPENS_PHRASE = {"determiner", "noun", "number", "negation"}


def compare(alignment: Alignment, text: Layout, source: Layout) -> Iterator[Fault]:
    yield from _joins(text, source)
    yield from _fragments(text, source)
    yield from _tenses(text, source)
    if _ongoing(text) < _ongoing(source):
        yield Fault("what was under way is told as done")
    if _suppositions(text) < _suppositions(source):
        yield Fault("a supposition is told as a fact")
    for ours, theirs in alignment.pairs:
        if reason := _undressed(ours, theirs, text, source):
            yield Fault(f"'{ours.text}' has lost {reason}", ours.span)


def _ongoing(layout: Layout) -> int:
    """As in "was being rebuilt"."""
    lists = layout.lists
    return sum(
        a.form in lists["helpers"] and b.form in lists["ongoing_helpers"]
        for a, b in pairwise(layout.terms)
    )


def _suppositions(layout: Layout) -> int:
    """ "If he had come" and "Had he come"."""
    return sum(
        term.kind == "condition"
        or (term.token.index == 0 and term.form in layout.lists["supposing_helpers"])
        for term in layout.terms
    )


def _tenses(text: Layout, source: Layout) -> Iterator[Fault]:
    """ "Is" and "was" may come and go, but one may not take the other's place."""
    past, present = (
        sum(t.form in text.lists[name] for t in text.terms)
        - sum(t.form in text.lists[name] for t in source.terms)
        for name in ("past_helpers", "present_helpers")
    )
    if past < 0 < present or present < 0 < past:
        yield Fault("the tense has changed")


def _class(term: Term) -> str:
    if term.kind == "mark":
        return "stop" if term.form in ".;!?" else "comma" if term.form == "," else "mark"
    if term.kind == "number" and (amount := term.token.quantity) and (amount.unit or amount.label):
        return "noun"
    if term.kind != "word":
        return _CLASSES.get(term.kind, term.kind)
    model = term.twin if term.twin and term.twin.form == term.form else term
    if len(term.tokens) > 1 and term.is_adverb and not term.verb:
        return "adverb"
    tags = {"ADJ": "adjective", "ADV": "adverb", "DET": "adjective"}
    return "verb" if model.verb or term.verb else tags.get(model.token.tag, "noun")


def _joins(text: Layout, source: Layout) -> Iterator[Fault]:
    def key(term: Term) -> object:
        return term if term.counts else term.form

    known = {(key(a), key(b)) for a, b in pairwise([source.terms[-1], *source.terms])}
    spelt = {(a.form, b.form) for a, b in pairwise(source.terms)}
    never = text.terms[0].sentence.language.data("guard")["never_before"]
    for a, b in pairwise([text.terms[-1], *text.terms]):
        if (key(a.twin or a), key(b.twin or b)) in known or (a.form, b.form) in spelt:
            continue
        if not (a.text and b.text) and a.kind == b.kind == "mark":
            continue
        first, second = _class(a), _class(b)
        infinitive = second == "verb" and a.form in text.lists["complementisers"]
        infinitive |= (
            second == "verb"
            and first == "preposition"
            and (b.token.has("VerbForm=Ger") or b.token.has("Tense=Pres", "VerbForm=Part"))
        )
        barred = second in listed(never.get(first, "")) and not (
            infinitive and a.kind != "relatives"
        )
        barred &= not (first == "stop" and _is_participle(b, text))
        disputed = a.twin is not None and "NOUN" in (a.token.tag, a.twin.token.tag)
        disputed &= text.terms[a.index - 1].kind != "free"
        barred &= not (disputed and (first, second) == ("verb", "helper"))
        barred &= not (a.form in text.lists["weightless"] and b.kind in {"word", "name"})
        abuts = first == "noun" and second in _OPENS_PHRASE and _abuts(a, b, text)
        abuts &= not (second == "negation" and text.lists["inverts"])  # "il re non venne"
        if barred or abuts or (a.form == b.form and a.kind != "mark"):
            span = (a.span[0] if a.text else b.span[0], b.span[1] if b.text else a.span[1])
            yield Fault(f"'{f'{a.text} {b.text}'.strip()}' does not read as prose", span)


def _is_participle(term: Term, text: Layout) -> bool:
    """As in "Born in York, Anna became a teacher"."""
    main = [v for v in text.terms[term.index + 1 :] if v.verb and v.sentence is term.sentence]
    apart = any(text.stretch[verb] is not text.stretch[term] for verb in main)
    return term.verb and apart and not term.token.has("VerbForm=Fin")


def _abuts(a: Term, b: Term, text: Layout) -> bool:
    """Two noun phrases with nothing between them, and no preposition to excuse the first."""
    phrase = text.phrase.get(a)
    if phrase is None or phrase.marker or b in phrase.terms or not phrase.is_nominal:
        return False
    return not any(t.kind in LINKS | DOUBTS for t in text.stretch[a].terms if t.index < a.index)


def _lead(term: Term, layout: Layout) -> Term:
    """The word before a verb or a noun phrase, past any adverb or negation."""
    at = (layout.phrase[term].terms[0] if term in layout.phrase else term).index - 1
    while at >= 0 and _class(layout.terms[at]) in {"adverb", "negation"} | (
        {"doubt", "quantifier"} if len(layout.terms[at].tokens) == 1 else set()
    ):
        at -= 1
    return layout.terms[at]


def _undressed(ours: Term, theirs: Term, text: Layout, source: Layout) -> str:
    """The small word that a date, noun or verb had in the source and cannot do without."""
    before, was = _lead(ours, text), _lead(theirs, source)
    if (a := ours.token.date) and (b := theirs.token.date):
        bare = a.lead == a.start and before.kind not in {"determiners", "preposition", "formula"}
        bare &= ours.form.split()[0] not in text.lists["weightless"]  # "addì 3 marzo"
        needs = b.lead < b.start and a.offset is None and not a.approximate
        return (
            "its preposition"
            if bare and needs and before.form not in text.lists["weightless"]
            else ""
        )
    if ours.form != theirs.form or ours.kind != "word":
        return ""
    if ours.verb and theirs.verb:
        if was.form in text.lists["past_helpers"] and before.form in text.lists["present_helpers"]:
            return "its tense"
        if was.form in text.lists["complementisers"] and was.kind == "preposition":
            return "" if before.kind in {"preposition", "modal", *DOUBTS} else f"its '{was.text}'"
        helped = before.kind in {"helpers", "modal", *DOUBTS}
        if was.kind == "helpers" and not helped and not _is_reduced(ours, theirs, text, source):
            return "its auxiliary verb"
    elif was.form in text.lists["articles"] and ours in text.phrase and theirs in source.phrase:
        phrase = text.phrase[ours]
        bare = before.kind not in {"determiners", "formula", "free", "date"} and not theirs.verb
        bare &= not (before.kind == "word" and not before.verb)
        # "The report lists" was read as one phrase, and "which lists" has parted it.
        head = source.phrase[theirs].terms[0]
        parted = before.kind in {"relatives", "mark"} and head.twin and len(phrase.terms) == 1
        bare &= not (head is not theirs and parted)
        bare &= not any(
            text.terms[t.index + 1].form in text.lists["possessive"]
            for t in phrase.terms
            if t.kind == "name"
        )
        # "Nella" holds its article.
        fused = bool(text.lists["inverts"]) and before.tokens[-1].lower != before.form.split()[-1]
        counted = any(term.kind == "number" for term in phrase.terms)
        if bare and not (fused or counted) and ours is phrase.terms[-1]:
            return "its article"
    return ""


def _is_reduced(ours: Term, theirs: Term, text: Layout, source: Layout) -> bool:
    """ "The plates that were kept" may become "the plates kept", given another verb to lean on."""
    others = [v for v in text.terms if v.sentence is ours.sentence and v is not ours]
    others = [
        v
        for v in others
        if v.verb or (v.kind == "helpers" and text.stretch[v] is not text.stretch[ours])
    ]
    if source.stretch[theirs].opening == "relative":
        return True
    if source.is_passive(theirs):
        made_active = any(p.verb is ours and p.role == "object" for p in text.phrases)
        return made_active or (bool(others) and text.stretch[ours].opening in {"pause", "stop"})
    return not text.lists["inverts"] and ours.token.has("VerbForm=Fin")  # "had paid", "paid"


def _fragments(text: Layout, source: Layout) -> Iterator[Fault]:
    if not _verbless(source):
        for sentence in _verbless(text):
            yield Fault(f"'{sentence}' is a fragment")
    for stretch in text.stretches:
        for a, b in pairwise(verb for verb in stretch.terms if verb.verb):
            if a.twin and b.twin and (a.form, b.form) == (a.twin.form, b.twin.form):
                first, second = source.stretch[a.twin], source.stretch[b.twin]
                apart = first is not second and first.is_main and second.opening in {"and", "stop"}
                if apart or (
                    first is second and a.twin.index > b.twin.index and _leans(a.twin, source)
                ):
                    yield Fault(f"'{a.text}' and '{b.text}' run together", b.span)


def _leans(verb: Term, layout: Layout) -> bool:
    """It completes the verb just before it, as in "planned to sell"."""
    before = layout.beside(verb, -1)
    return before is not None and before.verb


def _verbless(layout: Layout) -> list[str]:
    sentences = {term.sentence.text for term in layout.terms if term.kind in THINGS}
    acting = {
        term.sentence.text
        for term in layout.terms
        if term.verb or any(token.tag in {"AUX", "VERB"} for token in term.tokens)
    }
    return sorted(sentences - acting)
