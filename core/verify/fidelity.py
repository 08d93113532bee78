"""Fidelity: every sentence is held to the evidence, whoever wrote it, and no tag is trusted."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from ..cartridge.checks import Finding
from ..language import segment
from ..language.moment import from_edtf
from ..plan.model import Plan
from ..sources.materials import Materials
from ..text import Sentence, Text
from .guard import Guard, Mind, omissions
from .judge import JUDGED
from .notes import Notes
from .replay import replay_faults


class Fidelity:
    def __init__(self, notes: Notes, formulae: list[str]) -> None:
        self.notes, self.materials = notes, notes.materials
        self.licence = notes.licence(formulae)

    def _guard(self, names: Sequence[str]) -> Guard:
        return Guard([self.notes[name] for name in names], self.notes.language, self.licence)

    @cached_property
    def _everything(self) -> Guard:
        """An author may draw on any passage, in any unit."""
        return self._guard([chunk.id for chunk in self.materials.chunks if not chunk.children])

    def start(self, row_time: str = "") -> Mind:
        """A table's row has its time in a cell."""
        return Mind(date=from_edtf(row_time) if row_time else None)

    def chunks_in(self, prose: str) -> list[str]:
        guard = self._everything
        traces = guard.trace([prose[a:b] for a, b in segment.sentences(prose, guard.language)])
        return list(dict.fromkeys(guard.notes[n].id for trace in traces for n in trace.homes))

    def held_whole(self, sentence: str, names: list[str]) -> list[str]:
        """So a figure changed on the author's word leaves the source's own figure untold."""
        guard = self._guard(names)
        trace = guard.check(sentence)
        untold = {omitted.passage for omitted in omissions([trace], guard.notes)}
        held = [name for number, name in enumerate(names) if number not in untold]
        return [] if trace.verdict.status == "wrong" else held

    def contradicted(self, sentence: str) -> list[str]:
        trace = self._everything.check(sentence)
        is_wrong = trace.verdict.status == "wrong"
        return [self._everything.notes[number].id for number in trace.homes if is_wrong]

    def reads_alike(self, sentence: Sentence, was_after: list[str], now_after: list[str]) -> bool:
        """Whether moving it has given the guard nothing new to object to."""
        guard = self._everything
        near = [at for at, note in enumerate(guard.notes) if note.id in sentence.chunks]

        def faults(before: list[str]) -> set[str]:
            mind = guard.trace(before)[-1].mind if before else None
            return {fault.reason for fault in guard.check(sentence.text, mind, near, True).faults}

        return not (now := faults(now_after)) or now <= faults(was_after)

    def follows(self, sentence: str, before: list[str], names: list[str], plain: str = "") -> bool:
        """Whether it is true when read straight after those.

        It may keep a word such as "Uncle" of the `plain` wording, which is proved by replay.
        """
        faults = self._guard(names).trace([*before[-2:], sentence])[-1].faults
        own = set(re.findall(r"\w+", plain))
        return all(f.wording and f.span and sentence[slice(*f.span)] in own for f in faults)

    def checked(
        self,
        sentences: list[Sentence],
        names: list[str],
        row_time: str = "",
        before: Sequence[str] = (),
        pointed: Mapping[str, list[str]] | None = None,
        judged: Collection[str] = (),
    ) -> list[Sentence]:
        """Give each sentence of a unit its verdict and its chunks, in place.

        The plain wording is replayed against its evidence, word for word. All else goes
        through the guard, and the notes that it tells are replayed. The author's sentences are
        read after those `before` the unit, and held to any chunks that they `pointed` at. The
        rewrites that were `judged` are spared doubts about wording, and no others.
        """
        if any(sentence.origin != "plain" for sentence in sentences):
            names = [name for name in names if name in self.materials.chunk]
            self._trace(sentences, names, row_time, before, pointed or {}, judged)
        unproved = replay_faults(sentences, self.notes)
        for sentence in sentences:
            reasons = [unproved[name] for name in sentence.chunks if name in unproved][:3]
            if sentence.origin == "plain" or (reasons and sentence.verdict == "verified"):
                sentence.verdict, sentence.reasons = "doubtful" if reasons else "verified", reasons
        return sentences

    def _trace(
        self,
        sentences: list[Sentence],
        names: list[str],
        row_time: str,
        before: Sequence[str],
        pointed: Mapping[str, list[str]],
        judged: Collection[str],
    ) -> None:
        edited = any(sentence.origin == "operator" for sentence in sentences)
        guard = self._everything if edited else self._guard(names)
        place = {note.id: number for number, note in enumerate(guard.notes)}
        mind = self.start(row_time)
        if before and not row_time:
            mind = guard.trace(before)[-1].mind
        for sentence in sentences:
            is_own = sentence.origin == "operator"
            given = [name for name in pointed.get(sentence.text, ()) if is_own and name in place]
            near = [place[name] for name in given or sentence.chunks or names if name in place]
            trace = guard.check(sentence.text, mind, near, only_near=bool(given) or not is_own)
            mind = trace.mind
            if sentence.origin != "plain":
                sentence.verdict, sentence.reasons = trace.verdict.status, trace.verdict.reasons
                sentence.chunks = given or [guard.notes[number].id for number in trace.passages]
            if (
                sentence.origin == "model"
                and sentence.rewrite in judged
                and trace.verdict.wording_only
            ):
                sentence.verdict, sentence.reasons = "verified", [JUDGED]


def validate(text: Text, plan: Plan, materials: Materials, cut: list[str]) -> list[Finding]:
    """`text` must have been through `Fidelity.checked`. What the author `cut` is not missed."""
    sentences = text.sentences
    # "See also" tells nothing of its chunk, while a prompt is all that the author's gap has.
    told = {c for s in sentences for c in s.chunks if not s.aid or materials.chunk[c].making.slot}
    planned = [(unit.id, materials.chunk[name]) for unit in plan.units for name in unit.chunks]
    planned = [(unit, chunk) for unit, chunk in planned if chunk.id not in cut]
    present = {chunk.id for _, chunk in planned}
    return [
        _finding(
            "chunks-told",
            "Every planned fact is told.",
            "A fact of the plan is not told.",
            ((unit, f"Left out: {c.statement}") for unit, c in planned if c.id not in told),
        ),
        _finding(
            "nothing-invented",
            "No sentence says what the sources do not.",
            "A sentence says what the sources do not.",
            (_fault(s) for s in sentences if s.verdict == "wrong" or not (s.chunks or s.accepted)),
        ),
        _finding(
            "nothing-doubtful",
            "No doubtful sentence stands unless you accept it.",
            "A doubtful sentence waits for you to accept or change it.",
            (
                _fault(s)
                for s in sentences
                if s.verdict == "doubtful" and s.chunks and not s.accepted
            ),
        ),
        _finding(
            "conflicts-told",
            "Every open conflict is told with all its versions.",
            "An open conflict is told without one of its versions.",
            (
                (unit, f"A version is missing: {version.words}")
                for unit, chunk in planned
                for conflict in materials.disputes.get(chunk.id, ())
                for version in conflict.values
                if version.chunk in present and version.chunk not in told
            ),
        ),
    ]


def _fault(sentence: Sentence) -> tuple[str, str]:
    return (
        sentence.unit,
        f"“{sentence.text}”: {'; '.join(sentence.reasons) or 'no source says this'}.",
    )


def _finding(
    test: str, description: str, failure: str, faults: Iterable[tuple[str, str]]
) -> Finding:
    found = list(faults)
    more = f" ({len(found) - 3} more.)" if len(found) > 3 else ""
    return Finding(
        test=test,
        description=description,
        failure=failure if found else "",
        status="failed" if found else "passed",
        detail=" ".join(detail for _, detail in found[:3]) + more,
        places=list(dict.fromkeys(unit for unit, _ in found)),
    )
