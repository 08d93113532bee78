"""What the reader has in mind as a sentence begins."""

from dataclasses import dataclass, replace

from ...language.moment import Moment
from ...language.timeline import resolve
from .align import Alignment
from .clauses import Phrase
from .terms import Term

Person = tuple[Term, ...]  # the words of one name


@dataclass(frozen=True)
class Mind:
    """Attributes:
    people: Those whom a pronoun could mean. The last sentence's subject is first.
    holder: Who was last cited.
    """

    people: tuple[Person, ...] = ()
    date: Moment | None = None
    holder: tuple[Term, ...] = ()
    begun: bool = False

    def meant(self, pronoun: Term | None) -> Person | None:
        """None stands for a subject left unsaid."""
        unfit = {"m": "f", "f": "m"}.get(gender(pronoun) if pronoun else "")
        return next((p for p in self.people if not (unfit and p[0].gender == unfit)), None)

    def after(self, found: Alignment) -> "Mind":
        text, date = found.text, self.date
        for term in text.of_kind("date"):
            date = resolve(term.date, text.language, date) or date
        people: list[Person] = []
        for clause in text.clauses:
            subject = clause.subject
            if subject and subject.is_pronoun and gender(subject.terms[0]):
                people += filter(None, [self.meant(subject.terms[0])])
            elif subject and not set(subject.terms) & found.citing:
                people += filter(None, [names_in(subject)])
            elif not subject and text.language.drops_subjects and clause.verbs:
                people += self.people[:1]
        phrases = dict.fromkeys(text.phrase.values())
        people += [name for p in phrases if (name := names_in(p)) and _is_someone(name)]
        people = [person for person in people if _is_someone(person)]
        holder = next((tuple(c.holder) for c in reversed(found.credits) if c.holder), None)
        carried = self.holder if found.credits else ()
        everyone = tuple(dict.fromkeys([*people, *self.people]))[:6]
        return replace(self, people=everyone, date=date, holder=holder or carried, begun=True)


def names_in(phrase: Phrase) -> Person:
    return tuple(term for term in phrase.terms if term.kind == "name")


def is_a_person(phrase: Phrase) -> bool:
    nouns = phrase.terms[0].sentence.language.words("person_nouns")
    name = names_in(phrase)
    return _is_someone(name) if name else any(t.gender or t.lemmas & nouns for t in phrase.terms)


def _is_someone(person: Person) -> bool:
    name = person[0].sentence.name_at(person[0].token)
    return bool(person[0].gender) or (name is not None and name.kind in {"person", ""})


def gender(pronoun: Term) -> str:
    words = pronoun.sentence.language.words
    if pronoun.form in words("masculine"):
        return "m"
    return "f" if pronoun.form in words("feminine") else ""
