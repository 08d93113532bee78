"""A row's cells, each taken out as it is put into words, so that none is told twice or missed."""

import re

from ...language.lexicon import Language
from ...language.phrasebook import fill, series
from .columns import (
    FilledCell,
    frame,
    header_name,
    is_adverbial,
    lowered,
    names_a_worker,
    noun_phrase,
    sex_of,
    values,
)

PARENTS = ("father", "mother", "parents")
OTHER_PARENTS = ("adoptive", "foster", "step", "reputed")
_QUOTED = ("trade", "condition", "relation", "status")


class Cells:
    def __init__(self, entries: list[FilledCell], language: Language) -> None:
        self.left, self.language = entries, language
        self.named = bool(self.find("name", "given", "surname", "groom"))
        self.sex = next((sex_of(entry.text) for entry in entries if entry.role == "sex"), "")

    def find(self, *roles: str) -> FilledCell | None:
        return next((entry for role in roles for entry in self.left if entry.role == role), None)

    def take(self, *roles: str) -> str:
        if entry := self.find(*roles):
            self.left.remove(entry)
        return entry.text if entry else ""

    def name(self) -> str:
        """Whom the row is about, which may take two columns."""
        name = self.take("name", "groom")
        given, surname = self.take("given"), self.take("surname")
        name = name if surname else given_name_first(name)
        parts = [given, name, "" if name.endswith(surname) else surname]
        return " ".join(filter(None, parts))

    def where(self, *roles: str, words: str = "") -> str:
        """ "in Whitby". `words` is a frame to use in place of the usual one."""
        entry = self.find(*roles)
        if not entry or "?" in entry.text:  # a doubt stays in sight, under its header
            return ""
        self.left.remove(entry)
        return self.at(entry.text, words)

    def at(self, place: str, words: str = "") -> str:
        if is_adverbial(place, self.language):
            return place[0].lower() + place[1:]
        if words:
            return fill(words, self.language, place=place)
        numbered = re.search(r"^\d|\d$", place.split(",")[0])
        return frame("address" if numbered else "place", self.language, place=place)

    def age(self) -> str:
        entry = self.find("age")
        if not (entry and re.match(r"\d", entry.text)):
            return ""
        age = self.take("age")
        age = frame("years", self.language, number=age) if age.isdigit() else age
        return frame("age", self.language, age=age)

    def of_home(self) -> str:
        """ "of Mill Lane", as a register has it."""
        home = self.find("home")
        if not home or "?" in home.text or is_adverbial(home.text, self.language):
            return ""
        return frame("of_home", self.language, place=self.take("home"))

    def child_of(self) -> str:
        frames, found = self.language.data("columns")["frames"], []
        kinds = [(PARENTS, frames["child"][self.sex]), *(((k,), frames[k]) for k in OTHER_PARENTS)]
        for roles, words in kinds:
            names = [self.take(role) for role in roles for e in self.left[:] if e.role == role]
            if names:
                found.append(fill(words, self.language, parents=series(names, self.language)))
        return series(found, self.language)

    def service(self, words: str) -> str:
        """ "in the billing service", unless `words` have named it."""
        entry = self.find("service")
        if not entry or self.take("service").lower() in words.lower():
            return ""
        kind = header_name(entry.header, self.language)
        name = "place" if kind in entry.text.lower() else "within"
        return frame(name, self.language, place=entry.text, kind=kind)

    def trade(self) -> str:
        """ "a wool dyer". Only a word for a person will do: a child at "School" is no school."""
        entry = self.find("trade")
        if not (entry and names_a_worker(entry.text, self.language)):
            return ""
        words = entry.text.lower().split()
        self.left.remove(entry)
        is_plain = entry.text.istitle() and all(map(self.language.is_common, words))
        trade = entry.text.lower() if is_plain or len(words) == 1 else entry.text
        return frame("trade", self.language, trade=trade[0].lower() + trade[1:])

    def standing(self, head: str) -> list[str]:
        """What a census says that the person was, in the household of `head`."""
        found = [self._relation(head), self.child_of(), self._condition(), self.trade()]
        if (born := self.find("place:birth")) and born.text[0].isupper() and "?" not in born.text:
            found.append(frame("native", self.language, place=self.take("place:birth")))
        if where := self.where("home"):
            found.append(frame("resident", self.language, where=where))
        return list(filter(None, found))

    def _relation(self, head: str) -> str:
        entry = self.find("relation")
        relation = entry.text.lower() if entry else ""
        words = re.findall(r"\w+", relation)
        if relation in values("heads"):
            name = "head"
        elif head and words and words[-1] in values("kin") and not re.search("['’]", relation):
            name = "kin"
        elif head and len(words) == 1 and self.language.is_common(relation):
            name = "inmate"
        else:
            return ""
        self.take("relation")
        return frame(name, self.language, relation=relation, head=head)

    def _condition(self) -> str:
        entry = self.find("condition")
        if not (entry and len(entry.text) > 3 and self.language.knows(entry.text.lower())):
            return ""  # an initial is not spelt out by guess
        return self.take("condition").lower()

    def others(self, entries: list[FilledCell] | None = None) -> str:
        """All that are left, or those named, each under its header."""
        told = list(self.left) if entries is None else entries
        self.left = [entry for entry in self.left if entry not in told]
        for entry in told:
            if entry.role in (*_QUOTED, "cause", "tag", "service"):
                entry.text = lowered(entry.text, self.language)
            if entry.role in (*_QUOTED, "note"):
                entry.text = frame("quoted", self.language, words=entry.text)
        return series([noun_phrase(entry, self.language) for entry in told], self.language)


def given_name_first(name: str) -> str:
    """ "Brook, Joseph" is Joseph Brook."""
    turned = re.fullmatch(r"([^\W\d][\w'’-]+), ([^\W\d][\w. '’-]+)", name)
    return f"{turned[2]} {turned[1]}" if turned and turned[2].istitle() else name
