"""Whose voice it is: nobody becomes "I", no "I" leaves its quotation, and nobody changes sex."""

from collections.abc import Iterator

from ...language.lexicon import Language
from .align import Alignment
from .prose import quoted
from .terms import Term
from .verdict import Fault
from .vocabulary import vocabulary

_SPEAKERS = ("first_person", "first_plural", "second_person")
_OTHERS = ("masculine", "feminine", "plural")


def compare(
    alignment: Alignment, text: str, passages: list[str], language: Language, complete: bool
) -> Iterator[Fault]:
    ours, theirs = _unquoted(alignment.text, [text]), _unquoted(alignment.source, passages)
    genders = {name.gender for term in theirs for name in term.sentence.names}
    many = any(term.token.has("Number=Plur") or term.kind == "coordinators" for term in theirs)
    possible = {"masculine": "m" in genders, "feminine": "f" in genders, "plural": many}
    for person in _SPEAKERS + _OTHERS:
        said = [term for term in ours if term.form in language.words(person)]
        known = [term for term in theirs if term.form in language.words(person)]
        if said and not known and person in _SPEAKERS:
            yield Fault(f"'{said[0].text}' is not the source's voice", said[0].span, sure=True)
        elif said and not known and not possible[person]:
            yield Fault(f"the source does not say who '{said[0].text}' is", said[0].span)
        elif known and not said and complete and person in _SPEAKERS:
            yield Fault(f"'{known[0].text}' was lost")
    yield from _verbs(alignment, language)
    yield from _pronouns(alignment, language)


def _verbs(alignment: Alignment, language: Language) -> Iterator[Fault]:
    """Where a subject may go unsaid, the verb's ending is the only "I"."""
    if endings := tuple(vocabulary(language).lists["first_person_endings"]):
        for ours, theirs in alignment.pairs:
            first = {t.token.has("Person=1") or t.form.endswith(endings) for t in (ours, theirs)}
            if ours.verb and ours.form != theirs.form and len(first) == 2:
                yield Fault(f"'{theirs.text}' and '{ours.text}' differ in person", ours.span)


def _pronouns(alignment: Alignment, language: Language) -> Iterator[Fault]:
    """Beside the same word, "he" has not become "she", nor "his" "their"."""

    def person(term: Term) -> str:
        return next(
            (p for p in (*_SPEAKERS, *_OTHERS, "neuter") if term.form in language.words(p)), ""
        )

    for ours, theirs in alignment.pairs:
        for step in (-1, 1):
            a, b = alignment.text[ours.index + step], alignment.source[theirs.index + step]
            if a.kind == b.kind and person(a) and person(b) and person(a) != person(b):
                yield Fault(f"the source says '{b.text}', the text '{a.text}'", a.span)


def _unquoted(terms: list[Term], passages: list[str]) -> list[Term]:
    spans = [quoted(passage) for passage in passages]
    return [t for t in terms if not any(a <= t.span[0] < b for a, b in spans[t.passage])]
