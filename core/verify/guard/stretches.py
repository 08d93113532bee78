"""Cut a text's terms into stretches, and those into phrases, with no help from the parse."""

from dataclasses import dataclass, field

from ...language.quantities import units
from .terms import LINKS, THINGS, Term

Lists = dict[str, frozenset[str]]  # of a language's guard.yaml
STOPS, _PAUSES = set(".;:!?"), set(",()—–")


@dataclass(eq=False)
class Phrase:
    """Terms side by side, with the preposition before them.

    Attributes:
        role: subject, object, patient (of a passive), agent (of a passive), source, or empty.
    """

    terms: list[Term]
    marker: Term | None = None
    role: str = ""
    verb: Term | None = None

    @property
    def text(self) -> str:
        return " ".join(term.text for term in self.terms)

    @property
    def is_nominal(self) -> bool:
        """It names something, rather than saying when or how."""
        last = self.terms[-1]
        if units(last.sentence.language).get(last.form, ("", ""))[1] == "duration":
            return False  # "every hour"
        return any(t.kind != "date" and not t.is_adverb for t in self.terms)


@dataclass(eq=False)
class Stretch:
    """The words between two commas, conjunctions or stops.

    Attributes:
        opening: stop, and, pause, link or relative.
        part: Which sentence, or part of one between semicolons, it is in.
    """

    opening: str
    part: int
    terms: list[Term] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def verbs(self) -> list[Term]:
        found = [term for term in self.terms if term.verb]
        if found or not any(term.kind == "helpers" for term in self.terms):
            return found
        return [term for term in self.terms if term.kind in THINGS]  # "the disk was full"

    @property
    def is_main(self) -> bool:
        return bool(self.verbs) and self.opening not in {"link", "relative"}


def stretches_of(terms: list[Term], lists: Lists) -> list[Stretch]:
    stretches = _cut(terms, lists)
    for stretch in stretches:
        _group(stretch, terms, lists)
        _free_subject(stretch, terms)
    return stretches


def _cut(terms: list[Term], lists: Lists) -> list[Stretch]:
    stretches = [Stretch("stop", 0)]
    for term in terms:
        last, opening = stretches[-1], _opening(term, lists)
        if opening == "stop":
            stretches.append(Stretch("stop", last.part + 1))
        elif opening and (any(t.counts for t in last.terms) or opening == "link"):
            stretches.append(Stretch(opening, last.part))
        elif opening in {"and", "relative"} and last.opening in {"pause", "stop"}:
            last.opening = opening
        stretches[-1].terms.append(term)
    return stretches


def _opening(term: Term, lists: Lists) -> str:
    if term.kind == "mark":
        return "stop" if term.form in STOPS else "pause" if term.form in _PAUSES else ""
    if term.kind in {"coordinators", "choice", "effect"} or term.form in lists["whereas"]:
        return "and"
    if term.kind == "relatives" and term.token.tag != "DET":
        return "relative" if term.token.tag != "SCONJ" else "pause"
    return "link" if term.kind in LINKS else ""


def _group(stretch: Stretch, terms: list[Term], lists: Lists) -> None:
    marker, current = None, None
    for term in stretch.terms:
        if term.kind not in THINGS or term.verb:
            if term.kind in {"preposition", "position"}:
                marker = term
            elif term.verb or term.kind in {"helpers", "pronouns"}:
                marker = None
            if term.form not in lists["possessive"]:
                current = None
            continue
        owned = terms[term.index - 1].form in lists["possessive"]
        alone = term.kind == "date" or (term.is_adverb and not owned)
        after_noun = current is not None and (
            current.terms[-1].kind == "name" or current.terms[-1].token.tag == "NOUN"
        )
        if current is None or alone or (after_noun and term.kind == "number"):
            current = Phrase([], None if alone and term.kind == "date" else marker)
            stretch.phrases.append(current)
        current.terms.append(term)
        marker, current = None, None if alone else current


def _free_subject(stretch: Stretch, terms: list[Term]) -> None:
    """In "at Kelby farmers met", the place ends where the name does."""
    first = stretch.phrases[0] if stretch.phrases else None
    if first and first.marker and terms[first.terms[-1].index + 1].verb:
        named = [term.kind == "name" for term in first.terms]
        if cut := max((i for i in range(1, len(named)) if named[i] != named[i - 1]), default=0):
            stretch.phrases.insert(1, Phrase(first.terms[cut:]))
            del first.terms[cut:]
