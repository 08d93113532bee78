"""The model writes from a brief, and the guard decides, sentence by sentence, what is kept.

A refused sentence is mended by code, or written again from its own notes alone.
Failing that, the plain wording stands, and a doubtful sentence is offered beside it.
"""

import re
from collections.abc import Callable
from functools import partial

from ..language import segment
from ..llm.model import BadReply, Model, RequestFailed, TooLong
from ..llm.slots import Slots
from ..text import as_prose
from ..verify import guard
from ..verify.guard import Fault, Guard, Mind, Note, Trace, Verdict
from ..verify.judge import Judge, cleared
from .brief import Brief, Item
from .contrasts import without_a_new_but
from .manuscript import Manuscript
from .mends import Reach, mended, unjoined
from .prompt import Prompter
from .revisions import Rewrite
from .tellings import tellings_of

OnText = Callable[[str], None]
CAREFUL_REPAIRS = 3
_RANK = {"wrong": 0, "doubtful": 1, "verified": 2}


class Cascade:
    def __init__(
        self, manuscript: Manuscript, model: Model, slots: Slots, judge: Judge | None, careful: bool
    ) -> None:
        self.manuscript, self.model, self._slots = manuscript, model, slots
        self.judge, self.careful = judge and _remembering(judge), careful
        self._prompter = Prompter(manuscript.style, manuscript.notes)

    async def write(self, brief: Brief, on_text: OnText) -> list[Rewrite]:
        """Each chunk of the brief is in one rewrite. Raises ModelUnavailable."""
        try:
            sentences = await self._draft(brief, on_text)
        except RequestFailed as error:
            return [self._failed(brief, error)]
        rewrites, mind, done = [], self._start(brief), ""
        if brief.condense:
            first = await self._examine(brief, sentences, mind)
            again = first[0].status == "wrong" or (self.careful and first[0].status != "verified")
            return [(await self._best(brief, [first], mind, on_text) if again else first)[0]]
        for telling in tellings_of(brief, self._unjoined(brief, sentences), self._guard):
            own = brief.only(telling.items)
            made, after = await self._examine(own, telling.sentences, mind)
            found, shown = [(made, after)], partial(_show, on_text, done)
            if made.status != "verified":
                found = await self._repair(own, telling.sentences, mind, shown)
            for made, mind in found:  # noqa: B007
                made.brief = brief.key
                rewrites.append(made)
                done += (made.text if made.status == "verified" else made.plain) + " "
        return rewrites

    async def _repair(
        self, brief: Brief, sentences: list[str], mind: Mind, on_text: OnText
    ) -> list[tuple[Rewrite, Mind]]:
        """Each event or version by itself, starting from what the first draft said of it alone."""
        found, traces = [], self._guard(brief).trace(sentences)
        parts = [part for item in brief.items for part in _versions(item)]
        for part in parts:
            own = brief.only([part])
            said = [
                sentence
                for sentence, trace in zip(sentences, traces, strict=True)
                if all(brief.notes[number] in part for number in trace.homes)
            ]
            tried = [await self._examine(own, said, mind)] if said else []
            best, after = await self._best(own, tried, mind, on_text)
            if best.status != "verified":  # the reader will meet the plain wording
                after = self._guard(own).check(best.plain, mind).mind
            found.append((best, mind := after))
        return found

    async def _best(
        self, brief: Brief, tried: list[tuple[Rewrite, Mind]], mind: Mind, on_text: OnText
    ) -> tuple[Rewrite, Mind]:
        for attempt in range(1, 1 + (CAREFUL_REPAIRS if self.careful else 1)):
            if any(rewrite.status == "verified" for rewrite, _ in tried):
                break
            checker = self._guard(brief)
            spoken = any(checker.in_narration(rewrite.text) for rewrite, _ in tried[-1:])
            try:
                sentences = await self._draft(brief, on_text, attempt, spoken)
            except RequestFailed as error:
                tried.insert(0, (self._failed(brief, error), mind))
                break
            tried.append(await self._examine(brief, sentences, mind))
        return max(tried, key=lambda t: (_RANK[t[0].status], bool(t[0].text), -len(t[0].marks)))

    def _guard(self, brief: Brief) -> Guard:
        return Guard(brief.notes, self.manuscript.language, self.manuscript.fidelity.licence)

    def _start(self, brief: Brief) -> Mind:
        return self.manuscript.fidelity.start(brief.row_time)

    async def _draft(
        self, brief: Brief, on_text: OnText, repair: int = 0, spoken: bool = False
    ) -> list[str]:
        """Checked as it streams, and stopped once all is told or it has left its notes."""
        request, watcher = self._prompter.request(brief, repair, spoken), self._guard(brief)
        traces: list[Trace] = []

        def watch(so_far: str) -> bool:
            on_text(so_far)
            if guard.sure_fault(so_far, request.prompt, watcher.language):
                return False
            for sentence in self._split(so_far)[len(traces) : -1]:
                traces.append(watcher.check(sentence, traces[-1].mind if traces else None))
                astray = len(traces) > 1 and not (traces[-1].passages or traces[-2].passages)
                if astray or not guard.omissions(traces, brief.notes):
                    return False
            return True

        reply = await self._slots.write(request, watch)
        sentences = self._split(guard.unwrapped(reply.text.strip(), request.prompt))
        return sentences if reply.ending == "done" else sentences[:-1]

    def _split(self, reply: str) -> list[str]:
        text = " ".join(re.sub(r"^\s*- ", "", reply, flags=re.M).split())
        return [text[a:b] for a, b in segment.sentences(text, self.manuscript.language)]

    def _unjoined(self, brief: Brief, sentences: list[str]) -> list[str]:
        checker, mind, found = self._guard(brief), self._start(brief), []
        for sentence in sentences:
            found += unjoined(sentence, checker, mind, self.manuscript.notes)
            mind = checker.check(sentence, mind).mind
        return found

    async def _examine(
        self, brief: Brief, sentences: list[str], mind: Mind
    ) -> tuple[Rewrite, Mind]:
        """The model's own words get their chance with the judge, before the note's are put back."""
        if brief.condense:  # its sentences are no edits of one note
            return await self._checked(brief, sentences, mind, "sources")
        if self.judge:
            found = await self._checked(brief, sentences, mind, "grave")
            if found[0].status == "verified":
                return found
        return await self._checked(brief, sentences, mind, "all")

    async def _checked(
        self, brief: Brief, sentences: list[str], mind: Mind, reach: Reach
    ) -> tuple[Rewrite, Mind]:
        checker, traces, faults, text = self._guard(brief), [], list[Fault](), ""
        for sentence in sentences:
            sentence = without_a_new_but(sentence, checker, mind)
            sentence, trace = mended(sentence, checker, mind, self.manuscript.notes, reach)
            traces.append(trace)
            faults += [fault.shifted(len(text)) for fault in trace.faults]
            text, mind = f"{text}{sentence} ", trace.mind
        faults += [] if brief.heads else _omitted(traces, brief)  # its part tells the rest
        verdict, rewrite = Verdict.of(faults), self._rewrite(brief, text.strip())
        notes = " ".join(note.text for note in brief.notes)
        if verdict.wording_only and self.judge:
            verdict = await cleared(verdict, rewrite.text, _premise(brief, text), self.judge)
            rewrite.judged = verdict.status == "verified"
        # Words in the wrong voice, or for other notes, are not worth the operator's time.
        unfit = any(map(checker.in_narration, self._split(text)))
        unfit = unfit or guard.sure_fault(text, notes, checker.language)
        usable = all(trace.passages for trace in traces) and traces and not unfit
        rewrite.status = verdict.status if usable else "wrong"
        rewrite.reasons, rewrite.marks = verdict.reasons, verdict.marks
        return rewrite, mind

    def _rewrite(self, brief: Brief, text: str) -> Rewrite:
        return Rewrite(
            plain=as_prose(self.manuscript.plain_part(brief.unit, brief.chunks)),
            text=text,
            model=self.model.name,
            status="wrong",
            chunks=brief.chunks,
            brief=brief.key,
            condenses=brief.chunks if brief.condense else [],
            careful=self.careful,
        )

    def _failed(self, brief: Brief, error: RequestFailed) -> Rewrite:
        rewrite = self._rewrite(brief, "")
        # A server's fault is not the model's, so with no model named the brief stays pending.
        model = rewrite.model if isinstance(error, BadReply | TooLong) else ""
        return rewrite.model_copy(update={"model": model, "reasons": [str(error)]})


def _remembering(judge: Judge) -> Judge:
    """A refused sentence is examined more than once."""
    answers: dict[tuple[str, str], float] = {}

    async def follows(premise: str, claim: str) -> float:
        if (premise, claim) not in answers:
            answers[premise, claim] = await judge(premise, claim)
        return answers[premise, claim]

    return follows


def _show(on_text: OnText, done: str, text: str) -> None:
    on_text(done + text)


def _premise(brief: Brief, text: str) -> str:
    """The notes, each with its source if the text names that."""

    def credited(note: Note) -> str:
        named = (voice for voice in note.voices if voice.lower() in text.lower())
        return f"{voice}: {note.text}" if (voice := next(named, "")) else note.text

    return " ".join(map(credited, brief.notes))


def _omitted(traces: list[Trace], brief: Brief) -> list[Fault]:
    """To tell one side of a dispute and not the other is as bad as a false sentence."""
    faults, told = [], {brief.notes[number].event for t in traces for number in t.passages}
    for lost in guard.omissions(traces, brief.notes):
        note = brief.notes[lost.passage]
        if note.doubt == "disputed" and note.event in told and _lacks_its_value(note, lost.words):
            faults.append(Fault(f"a version is missing: {note.value}", sure=True))
        else:
            faults.append(guard.left_out(lost.words or [note.text], lost.is_wording))
    return faults


def _lacks_its_value(note: Note, lost: list[str]) -> bool:
    return not lost or any(word in note.value or note.value in word for word in lost)


def _versions(item: Item) -> list[Item]:
    """A dispute is easier one version at a time."""
    are_distinct = len({note.text for note in item}) == len(item)
    is_a_dispute = all(note.doubt == "disputed" for note in item)
    return [(note,) for note in item] if are_distinct and is_a_dispute else [item]
