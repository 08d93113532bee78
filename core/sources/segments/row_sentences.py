"""The sentences that one row makes: its events, a task, a remark, and what someone was."""

import re
from typing import NamedTuple

from ...language.analysis import analyse
from ...language.lexicon import Language, listed
from ...language.phrasebook import fill, series
from ...language.segment import count_words
from .cells import OTHER_PARENTS, PARENTS, Cells, given_name_first
from .columns import (
    FilledCell,
    event_named,
    frame,
    header_name,
    is_a_count,
    is_a_noun,
    is_adverbial,
    lowered,
    names_a_worker,
    participle,
    role_of,
    values,
)
from .row_dates import When, read_when, spelt


class Told(NamedTuple):
    words: str
    stamp: str = ""
    remarks: bool = False  # it holds the row's main remark


def _joined(*parts: str, by: str = " ") -> str:
    return by.join(filter(None, parts))


class RowSentences:
    """Args:
    when: The row's own date.
    head: Of the household that it may belong to.
    kind: The event that its table's title names.
    """

    def __init__(self, cells: Cells, when: When, head: str, kind: str) -> None:
        self.cells, self.when, self.head, self.kind = cells, when, head, kind
        self.language = cells.language
        self.events = self.language.data("columns")["events"]
        if cells.find("groom") and cells.find("bride"):
            self.kind = "marriage"
        self.subject, self.doer = cells.name(), ""
        self.is_a_thing = False

    @staticmethod
    def dates_one_thing(header: str, language: Language) -> bool:
        """As "Born" and "Due" do, where "Date" dates the whole row."""
        role = role_of(header)
        return role == "due" or role.startswith("date:") or bool(participle(header, language))

    def find_doer(self, words: str) -> None:
        """ "Rolled back the release" was done by the row's user, or else by its service."""
        first, _, rest = words.partition(" ")
        if rest and self.language.cue("past_form").fullmatch(first.lower()):
            self.doer = self.cells.take("user") or self.cells.take("service")

    def tell(self, remark: FilledCell | None) -> list[Told]:
        cells = self.cells
        if total := self._total():
            return [total]
        if denied := self._denied():
            return [denied, *self.tell(remark)] if remark or cells.left else [denied]
        if remark and (task := self._task(remark)):
            return [task]
        columns = [entry for entry in cells.left if self._is_an_event(entry)]
        if not self.subject and (columns or not remark or remark.role == "note"):
            self.subject = self._thing(columns)
        if not self.subject:
            return [self._remark(remark)] if remark else self._figures()
        if len(columns) == 1 and (entered := self._entered(columns[0])):
            told = [entered]
        else:
            told = [self._column(entry, entry is columns[0]) for entry in columns]
        stated = next((e for e in cells.left if e.role in ("remark", "tag") and _kind(e)), None)
        own_date = self.when.stamp or self.when.words
        if stated:
            cells.left.remove(stated)
            told.append(self._own_event(_kind(stated)))
        elif self.kind and cells.named and not (remark and remark.role in ("remark", "task")):
            told_already = any(entry.role == f"date:{self.kind}" for entry in columns)
            if not told_already and (own_date or cells.find("bride")):
                told.append(self._own_event(self.kind))
        if cells.find("spouse"):
            told.append(self._event("marriage", When(), described=False))
        only_qualify = bool(cells.left) and not any(cell.role for cell in cells.left)
        if remark and not told and (remark.role != "note" or only_qualify):
            return [self._remark(remark)]
        told += self._years()
        unsaid = any(self.when) and all(one.stamp != self.when.stamp for one in told)
        if cells.left or not (remark or (told and not unsaid)):
            told.append(self._listing())
        if remark and told and remark.role == "note":
            self.when = When()  # beside the row's events, a note may be of any time
        return [*told, self._remark(remark)] if remark else told

    # Events

    def _is_an_event(self, entry: FilledCell) -> bool:
        when = read_when(entry.text, self.language) if count_words(entry.text) < 12 else None
        if entry.role.startswith("date:"):  # under "Died" 12 is a count, and under "Deaths" 1200 is
            counts = r"[\d,.]+" if entry.header.lower() in values("tallies") else r"\d\d?"
            return not re.fullmatch(counts, entry.text)
        return bool(when and not entry.role and participle(entry.header, self.language))

    def _thing(self, columns: list[FilledCell]) -> str:
        """With no name in it, a row is about its first cell: "Ticket 412"."""
        first = next(iter(self.cells.left), None)
        if not first or first in columns or len(self.cells.left) < 2 or count_words(first.text) > 6:
            return ""
        is_worded = re.search(r"[^\W\d_]{2}", first.text)
        if not (is_worded or columns or first.role == "tag"):
            return ""
        self.cells.left.remove(first)
        kind = header_name(first.header, self.language)
        has_a_kind = not first.role and self.language.is_common(kind) and first.text[0].isupper()
        if columns and is_worded and has_a_kind and kind not in first.text.lower():
            self.is_a_thing = not names_a_worker(kind, self.language)
        if self.is_a_thing:  # "the ship Ann" is not taken for a woman
            agreeing = participle(columns[0].header, self.language)
            return f"{self.language.grammar.definite(kind, agreeing)} {first.text}"
        return first.text if is_worded else _joined(first.header, first.text)

    def _entered(self, entry: FilledCell) -> Told | None:
        """In a register of burials, "Date of burial" dates the whole row."""
        when = read_when(entry.text, self.language)
        other_date = self.when.words or self.when.stamp not in entry.text
        if not when or other_date or entry.role != f"date:{self.kind}":
            return None
        self.cells.left.remove(entry)
        self.when = when
        return self._own_event(self.kind)

    def _column(self, entry: FilledCell, described: bool) -> Told:
        """A column that is named for an event, such as "Born" or "Closed"."""
        self.cells.left.remove(entry)
        event, text = entry.role.removeprefix("date:"), entry.text
        when = read_when(text, self.language)
        if not event:
            verb = participle(entry.header, self.language)
            name = "done_to" if self._befalls_a_thing(verb) else "other_event"
            words = frame(name, self.language, subject=self.subject, event=verb)
            return Told(_joined(words, when.words if when else ""), when.stamp if when else "")
        is_a_name = text.istitle() and not (
            re.search(r"[\d?]", text) or self.language.is_common(text)
        )
        if when or text.lower() in values("affirmed"):
            return self._event(event, when or When(), described)
        if is_adverbial(text, self.language):
            return self._event(event, When(words=text[0].lower() + text[1:]), described)
        if is_a_name:  # "Born: Whitby", "Married: Ann Lee"
            role = "spouse" if "with" in self.events[event] else f"place:{event}"
            self.cells.left.append(FilledCell(entry.header, text, entry.span, role))
        return self._event(event, When(words="" if is_a_name else f"({text})"), described)

    def _befalls_a_thing(self, verb: str) -> bool:
        return self.is_a_thing and self.language.lemma(verb) not in self.language.words(
            "intransitive"
        )

    def _denied(self) -> Told | None:
        """A family tree may say that an event never took place."""
        cells, entry = self.cells, self.cells.find("denied")
        if not (entry and self.subject and (event := _kind(entry))):
            return None
        cells.left.remove(entry)
        about, when, self.when = self.events[event], self.when, When()
        other = "with" in about and cells.take("partner")
        says = fill(about["with"], self.language, spouse=other) if other else about["says"]
        words = frame("never", self.language, subject=self.subject, says=says)
        return Told(_joined(words, cells.where("place"), when.words), when.stamp)

    def _own_event(self, event: str) -> Told:
        """The one that the row records, to which all its cells belong."""
        told = self._event(event, self.when, described=True, whole_row=True)
        self.when = When()
        return told._replace(words=_joined(told.words, self._with(), by=", "))

    def _event(self, event: str, when: When, described: bool, whole_row: bool = False) -> Told:
        cells, about = self.cells, self.events[event]
        # The trade in an entry of birth is the father's.
        own_trade = described and not (whole_row and event in ("birth", "baptism"))
        asides = [cells.child_of() if described else "", cells.trade() if own_trade else ""]
        asides += [cells.of_home()] if whole_row and event != "living" else []
        asides += [cells.age()] if whole_row or event == "death" else []
        if event == "burial" and whole_row and cells.find("cause"):
            cause = lowered(cells.take("cause"), self.language)
            asides.append(frame("dead_of", self.language, cause=cause))
        subject = _joined(self.subject, *asides, by=", ") + ("," if any(asides) else "")
        verb = about["says"]
        if "with" in about and (spouse := cells.take("spouse", "bride")):
            verb = fill(about["with"], self.language, spouse=spouse)
        if event == "death" and cells.find("cause"):
            cause = lowered(cells.take("cause"), self.language)
            verb += " " + frame("cause", self.language, cause=cause)
        roles = (f"place:{event}", *(["place"] if whole_row else []))
        style = about.get("place", "")
        where = cells.at(when.place, style) if when.place else cells.where(*roles, words=style)
        return Told(_joined(subject, verb, where, when.words), when.stamp)

    # Tasks and remarks

    def _task(self, remark: FilledCell) -> Told | None:
        """What was still to do must not read as done."""
        cells, language = self.cells, self.language
        assigned = cells.find("owner", "status") or self.subject
        if not (cells.find("due") or (remark.role == "task" and assigned)):
            return None
        owner = self.subject or given_name_first(cells.take("owner"))  # if both, each is named
        task = remark.text.rstrip(".")
        if _is_past(task.partition(" ")[0].lower(), language) and not cells.find("due"):
            self.subject = owner
            return None
        status = cells.take("status")
        must = frame("was_to_do" if status.lower() in values("closed") else "to_do", language)
        words = frame("task", language, owner=owner, must=must, task=task[0].lower() + task[1:])
        if not owner or not _is_infinitive(words, len(words) - len(task), language):
            name = "named_task" if owner else "unowned_task"
            words = frame(name, language, owner=owner, must=must, task=task)
        if (due := cells.find("due")) and (when := read_when(due.text, language)):
            cells.left.remove(due)
            words += " " + (when.words or frame("due", language, date=spelt(when.stamp, language)))
        marked = status and frame("status", language, status=lowered(status, language))
        return Told(_joined(words, self._with(), marked, by=", "), self.when.stamp, True)

    def _remark(self, remark: FilledCell) -> Told:
        words = remark.text
        first, _, rest = words.partition(" ")
        if self.subject and not self._names_subject(words):
            words = self.of_subject(words)
        elif self.subject.startswith(f"{first} ") and rest[:1].islower():  # "Ann was born"
            words = f"{self.subject} {rest}"
        elif self.doer:
            words = f"{self.doer} {words[0].lower()}{words[1:]}"
        if label := self._label():
            return Told(frame("labelled", self.language, subject=label, what=words), remarks=True)
        within = self.cells.service(words)
        setting, others = _joined(within, self.cells.where("place"), self.when.words), self._with()
        if setting or others:
            words = _joined(_joined(words.rstrip("."), setting), others, by=", ")
        return Told(words, self.when.stamp, True)

    def _label(self) -> str:
        """In a form, the one other cell says what the remark is about: "Education"."""
        left, is_bare = self.cells.left, not (self.subject or self.doer or any(self.when))
        if is_bare and len(left) == 1 and not left[0].role and left[0].text.isalpha():
            return left.pop().text
        return ""

    def _names_subject(self, words: str) -> bool:
        names = [word for word in re.findall(r"\w{3,}", self.subject) if word[0].isupper()]
        first = re.match(r"\w*", words)
        return self.subject in words or bool(first and first[0] in names)

    def of_subject(self, words: str) -> str:
        return self._with_subject(words) or frame(
            "noted", self.language, subject=self.subject, words=words.rstrip(".")
        )

    def _with_subject(self, words: str) -> str:
        """ "Born at Hull" or "He kept bees", with the row's name for its subject. Else empty."""
        first, _, rest = words.partition(" ")
        for kind, stands_for in (("pronouns", "{} {}"), ("possessives", "{}'s {}")):
            own = self.language.data("columns").get(kind, {})
            if any(first.lower() in listed(own.get(sex, "")) for sex in self.cells.sex or own):
                return stands_for.format(self.subject, rest)
        if self.language.drops_subjects and _opens_with_its_verb(words, self.language):
            return f"{self.subject} {words[0].lower()}{words[1:]}"
        event = event_named(first)
        is_past = self.language.cue("past_form").match(words)
        if rest.islower() and " " not in rest and names_a_worker(rest, self.language):
            return self._deed(words[0].lower() + words[1:], bool(is_past))
        if event and (is_past or participle(first, self.language)):
            about = self.events[event]
            if not (rest[:1].isupper() and "with" in about):
                return _joined(self.subject, about["says"], rest)
            return f"{self.subject} {fill(about['with'], self.language, spouse=rest)}"
        return self._deed(words[0].lower() + words[1:], bool(is_past))

    def _deed(self, words: str, is_past: bool) -> str:
        """ "Killed in action" was done to them, and "retired teacher" is what they were."""
        language, (first, _, rest) = self.language, words.partition(" ")
        told, lemma = f"{self.subject} {words}", language.lemma(first)
        if not (is_past or (lemma != first and language.grammar.past(lemma, False) == first)):
            return ""
        after = rest.partition(" ")[0]
        has_object = after[:1].isupper() or after in language.words("articles")
        if (lemma in language.words("done_to") or self._befalls_a_thing(first)) and not has_object:
            return frame("was", language, subject=self.subject, what=words)
        if rest.islower() and rest == after and names_a_worker(rest, language):
            what = frame("trade", language, trade=words)
            return frame("was", language, subject=self.subject, what=what)
        return told if after not in ("", "by") else ""  # "checked" may be said of the entry

    # The rest

    def _with(self) -> str:
        what = self.cells.others()
        return what and frame("with", self.language, what=what)

    def _years(self) -> list[Told]:
        """Columns headed by a year each give a figure for that year."""
        years = [e for e in self.cells.left if re.fullmatch(r"[12]\d{3}", e.header)]
        self.cells.left = [entry for entry in self.cells.left if entry not in years]
        return [
            Told(frame("figure", self.language, subject=self.subject, value=e.text), e.header)
            for e in years
        ]

    def _listing(self) -> Told:
        cells, language = self.cells, self.language
        roles = {entry.role if entry.header else "value" for entry in cells.left}
        if roles == {"value"} or (roles and roles <= {*PARENTS, *OTHER_PARENTS}):
            what = cells.child_of() or series([entry.text for entry in cells.left], language)
            cells.left = []
            name = "labelled" if roles == {"value"} and count_words(what) > 3 else "was"
            return Told(frame(name, language, subject=self.subject, what=what), self.when.stamp)
        if told := cells.named and self._attribute():
            return Told(_joined(told, self.when.words), self.when.stamp)
        if self.is_a_thing and not (cells.find("place") or self.when.words) and cells.left:
            words = frame("had", language, subject=self.subject, what=cells.others())
            return Told(words, self.when.stamp)
        if not cells.named and lowered(self.subject, language) != self.subject:  # it is no name
            words = _joined(frame("item", language, subject=self.subject), cells.where("place"))
            words = _joined(_joined(words, self.when.words), self._with(), by=", ")
            return Told(words, self.when.stamp)
        age, standing = cells.age(), series(cells.standing(self.head), language)
        subject = f"{self.subject}, {age}," if age else self.subject
        words = _joined(
            frame("listed", language, subject=subject),
            standing and frame("as", language, what=standing),
            cells.where("place"),
            self.when.words,
        )
        return Told(_joined(words, self._with(), by=", " if standing else " "), self.when.stamp)

    def _attribute(self) -> str:
        """A row that says one thing of someone needs no "was listed"."""
        cells, language = self.cells, self.language
        partner = cells.find("partner") if len(cells.left) == 2 else None
        left = [entry for entry in cells.left if entry is not partner]
        if len(left) != 1:
            return ""
        if not partner and (trade := cells.trade()):
            return frame("was", language, subject=self.subject, what=trade)
        if left[0].role not in ("", "partner") or not is_a_noun(left[0].header, language):
            return ""
        if is_a_count(left[0], language):
            name, what = "had_with" if partner else "had", cells.others(left)
            return frame(
                name, language, subject=self.subject, what=what, other=cells.take("partner")
            )
        if partner or not left[0].text[0].isalpha():
            return ""
        cells.left, header = [], header_name(left[0].header, language)
        return frame("given", language, subject=self.subject, header=header, value=left[0].text)

    def _total(self) -> Told | None:
        """The line that adds up a table is about no one called Total."""
        cells = self.cells
        label = self.subject or (cells.left[0].text if cells.left else "")
        if label.lower().rstrip(":") not in values("totals"):
            return None
        cells.left = cells.left[not self.subject :]
        what = cells.others()
        return Told(frame("total", self.language, what=what), self.when.stamp) if what else None

    def _figures(self) -> list[Told]:
        """A row about no one, such as a day's readings."""
        where, what = self.cells.where("place"), self.cells.others()
        words = what and frame("recorded", self.language, what=what)
        words = _joined(words, where, self.when.words)
        return [Told(words, self.when.stamp)] if words else []


def _is_past(word: str, language: Language) -> bool:
    lemma = language.lemma(word)
    is_inflected = lemma != word and language.grammar.past(lemma, False) == word
    return is_inflected or bool(language.cue("past_form").fullmatch(word))


def _kind(entry: FilledCell) -> str:
    return event_named(entry.text)


def _opens_with_its_verb(words: str, language: Language) -> bool:
    """As "Era noto per le api" does, which has no subject of its own."""
    sentence = analyse(words, language)
    opens = sentence.tokens[0].has("VerbForm=Fin", "Person=3", "Number=Sing")
    return opens and not sentence.root.subject


def _is_infinitive(words: str, at: int, language: Language) -> bool:
    """After "was to" the tagger takes any word for a verb, so it must be one on its own too."""
    token = next((t for t in analyse(words, language).tokens if t.start == at), None)
    alone = analyse(words[at:], language).tokens[0]
    is_a_verb = alone.tag in ("VERB", "AUX") and language.knows(alone.lower)
    return bool(token and token.has("VerbForm=Inf") and is_a_verb)
