"""What is unsure in the sources, as questions. An answer is a correction, and can be undone."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from ...files import short_digest
from ...language.dates import find_dates
from ...language.moment import from_edtf
from ...language.phrasebook import date_name
from ...language.timeline import read_date
from ...oversight.questions import Answer, Option, Question
from ...sources.admission import typed_time
from ...sources.chunk import Chunk
from ...sources.corrections import (
    NO_REASON,
    CorrectChunk,
    Correction,
    DismissConflict,
    ReviewMerges,
    SetAside,
    SettleConflict,
)
from ...sources.materials import Actor, Conflict, Materials, Merge
from ..project import Project
from ..supervision.inbox import Act
from .quotes import quoted

LEAVE = "proceed"  # the answer that changes nothing, and closes the question
MOST_CHOICES = 4
SHORT = 5  # words of a version that can stand in the question


@dataclass
class ReviewItem:
    """A question, and what its answer does."""

    question: Question
    act: Act


def optional(name: str, prompt: str, options: dict[str, str], evidence: list[str]) -> Question:
    """A run does not stop for it."""
    return Question(
        id=name,
        prompt=prompt,
        options=[Option(id=option, label=label) for option, label in options.items()],
        recommended=LEAVE if LEAVE in options else "",
        evidence=evidence,
        version=short_digest(prompt, *evidence),
        blocking=False,
    )


class Doubts:
    """`told` are the chunks in the plan. A doubt about any other is not worth the author's time."""

    def __init__(self, project: Project, materials: Materials, told: set[str]) -> None:
        self._project, self._materials, self._told = project, materials, told
        self._chunks = [c for c in materials.chunks if c.id in told and c.evidence]

    def _query(self, question: Question, fix: Callable[[Answer], Correction]) -> ReviewItem:
        return ReviewItem(
            question, lambda given: given.option == LEAVE or self._project.correct(fix(given))
        )

    def conflicts(self) -> list[ReviewItem]:
        """The certain ones first."""
        found = (c for c in self._materials.conflicts if c.status == "open")
        told = [c for c in found if any(version.chunk in self._told for version in c.values)]
        return list(map(self._conflict, sorted(told, key=lambda conflict: conflict.possible)))

    def _conflict(self, conflict: Conflict) -> ReviewItem:
        materials, said = self._materials, [" ".join(v.words.split()) for v in conflict.values]
        versions = list({v.value: v for v in reversed(conflict.values)}.values())[::-1]
        brief = all(0 < len(words.split()) <= SHORT for words in said)
        choice = f": {' or '.join(dict.fromkeys(said))}?" if brief else "?"
        prompt = f"Do these disagree{choice}" if conflict.possible else f"Which is right{choice}"
        if not brief:
            prompt += f" “{said[0] or materials.chunk[versions[0].chunk].statement}”"
        chosen = {str(n): v for n, v in enumerate(versions[:MOST_CHOICES], 1)}
        options = {
            n: f"Believe {materials.source[v.source].label}" + (f": {v.words}" if brief else "")
            for n, v in chosen.items()
        }
        options |= {LEAVE: "Tell each, with its source", "dismiss": "They do not disagree"}
        evidence = [quoted(materials.chunk[v.chunk], materials) for v in conflict.values]
        question = optional(f"conflict:{conflict.id}", prompt, options, evidence)
        question.places = [version.chunk for version in conflict.values]

        def fix(given: Answer) -> Correction:
            reason = given.note.strip() or NO_REASON
            if version := chosen.get(given.option):
                return SettleConflict(conflict=conflict.id, chosen=version.chunk, reason=reason)
            return DismissConflict(conflict=conflict.id, reason=reason)

        return self._query(question, fix)

    def all(self) -> list[ReviewItem]:
        merges = (self._merge(m) for m in self._materials.merges if m.status == "proposed")
        return [*self.conflicts(), *merges, *self.people(), *self.dates()]

    def _merge(self, merge: Merge) -> ReviewItem:
        name, _, speaker = merge.name.removesuffix(")").partition(" (")
        materials, prompt = self._materials, f"Is “{name}” {merge.person}?"
        if speaker:
            prompt = f"When {speaker} says “{name}”, is it {merge.person}?"
        found = (c for c in materials.chunks if c.evidence and name in c.evidence[0].quote)
        said = (
            c
            for c in found
            if c.phrasing.voice and speaker in materials.actor[c.phrasing.voice].variants
        )
        uses = list(islice(said if speaker else found, 3))
        evidence = [f"It may be: {merge.reason}.", *(quoted(chunk, materials) for chunk in uses)]
        options = {"same": "Yes", "different": "No, someone else", LEAVE: "I do not know"}
        question = optional(f"person:{short_digest(merge.key)[:6]}", prompt, options, evidence)
        question.places = [chunk.id for chunk in uses]
        return self._query(
            question, lambda given: ReviewMerges.model_validate({given.option: [merge.key]})
        )

    def people(self) -> Iterator[ReviewItem]:
        """A name or a pronoun that could mean several.

        Whom the text takes it for is offered first, and then whoever was last named.
        """
        materials = self._materials
        people = {actor.id: actor for actor in materials.actors if actor.type == "person"}
        often = Counter(name for chunk in self._chunks for name in chunk.actors)
        for chunk in self._chunks:
            for word in re.findall(r"^“(.+?)”", "\n".join(chunk.caveats.review), re.M)[:1]:
                near = [p.actor for p in chunk.phrasing.parts if p.actor and word in p.text]
                before = chunk
                while len(near) < MOST_CHOICES and before.ties.follows in materials.chunk:
                    near += (before := materials.chunk[before.ties.follows]).actors
                order = dict.fromkeys([*near, *(name for name, _ in often.most_common())])
                meant = self._meant(word, [people[name] for name in order if name in people])
                if word in chunk.statement and meant:
                    yield self._who(chunk, word, meant[: MOST_CHOICES - 1])

    def _meant(self, word: str, people: list[Actor]) -> list[Actor]:
        pronouns = self._project.language.data("phrases")["pronouns"]
        if gender := next((g for g, forms in pronouns.items() if forms[0] == word.lower()), ""):
            return [actor for actor in people if actor.attributes.get("gender") == gender]
        return [actor for actor in people if word in actor.name.split()[1:]]

    def _who(self, chunk: Chunk, word: str, people: list[Actor]) -> ReviewItem:
        materials, chosen = self._materials, {str(n): a.name for n, a in enumerate(people, 1)}
        others = {"other": "Someone else", LEAVE: "Leave it as it is", "aside": "Do not tell this"}
        context = [*filter(None, [materials.chunk.get(chunk.ties.follows or "")]), chunk]
        evidence = [quoted(passage, materials) for passage in context]
        prompt = f"Who is “{word}” in “{chunk.statement}”?"
        question = optional(f"who:{chunk.id}", prompt, chosen | others, evidence)
        question.option("other").asks, question.places = "who is it?", [chunk.id]

        def fix(given: Answer) -> Correction:
            note = given.note.strip()
            if given.option == "aside":
                return SetAside(chunk=chunk.id, reason=note or f"“{word}” is unclear.")
            name = chosen.get(given.option, note)
            known = [
                actor.name for actor in materials.actors if name in (actor.name, *actor.variants)
            ]
            names = [*(materials.actor[actor].name for actor in chunk.actors), *known[:1]]
            return CorrectChunk(
                chunk=chunk.id,
                statement=name.join(
                    re.split(rf"\b{re.escape(word)}\b", chunk.statement, maxsplit=1)
                ),
                actors=list(dict.fromkeys(names)),
                reason=note if note != name and note else None,
            )

        return self._query(question, fix)

    def dates(self) -> Iterator[ReviewItem]:
        """Those that Calamo worked out from such words as "last Tuesday"."""
        for chunk in (
            c for c in self._chunks if c.dating.time_basis == "relative" and not c.caveats.overruled
        ):
            dated = (p.was for p in chunk.phrasing.parts if p.was and (p.kind == "date" or p.time))
            words = next(dated, chunk.evidence[0].quote)
            is_a_day = chunk.moment and chunk.moment.day
            is_given = any(date.month for date in find_dates(words, self._project.language))
            if chunk.time and is_a_day and not is_given:
                yield self._date(chunk, chunk.time)

    def _date(self, chunk: Chunk, time: str) -> ReviewItem:
        language, source = self._project.language, self._materials.source[chunk.source]
        date = date_name(from_edtf(time).cut("day"), language)
        written, evidence = read_date(source.date, language), [quoted(chunk, self._materials)]
        evidence += [f"That source is dated {date_name(written, language)}."] if written else []
        options = {LEAVE: "Yes", "date": "No: give the date", "unknown": "The date is not known"}
        prompt = f"Was this on {date}? {evidence.pop(0)}"
        question = optional(f"date:{chunk.id}", prompt, options, evidence)
        question.option("date").asks, question.places = "when was it?", [chunk.id]

        def fix(given: Answer) -> Correction:
            typed = given.note.strip() if given.option == "date" else ""
            return CorrectChunk(chunk=chunk.id, time=typed_time(typed, language))

        return self._query(question, fix)
