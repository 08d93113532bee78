"""The model rewords the plain draft piece by piece, and the guard decides what is kept."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from ..language.segment import count_words
from ..llm.directive import directive
from ..llm.model import BadReply, Model, Request, RequestFailed, TooLong
from ..llm.slots import Slots
from ..verify import guard
from ..verify.guard import Verdict
from ..verify.style import keeps_style
from .manuscript import Manuscript, Piece
from .revisions import Rewrite

Judge = Callable[[Verdict, str, str], Awaitable[Verdict]]  # verdict, rewrite, plain
REPAIR_SHARE = 0.3  # of the words written so far, which second attempts may spend again
REPAIR_ALLOWANCE = 40
CAREFUL_DRAFTS = 3
_RANK = {"wrong": 0, "unchanged": 1, "doubtful": 2, "verified": 3}


class Restyler:
    """If `careful`, it writes several drafts, repairs doubts too, and keeps the best."""

    DIRECTIVE, EXAMPLES = "restyle", True

    def __init__(
        self,
        manuscript: Manuscript,
        model: Model,
        judge: Judge | None = None,
        careful: bool = False,
        slots: Slots | None = None,
    ) -> None:
        self._slots = slots or Slots(model)
        self.manuscript, self.model, self.judge, self.careful = manuscript, model, judge, careful
        style = manuscript.style
        # Paragraphs are the realiser's business; the model sees a sentence or two.
        rules = [r.rule for name, axis in style.axes.items() if name != "S00" for r in axis.rules]
        self._system = directive(self.DIRECTIVE).render(
            language=manuscript.language.data("words")["name"],
            rules="\n".join(f"- {rule}" for rule in rules),
        )
        self._examples = tuple(
            (s.plain, s.text) for s in style.gallery if s.plain and self.EXAMPLES
        )
        self._repair_budget = float(REPAIR_ALLOWANCE)

    async def rewrite(self, piece: Piece, on_text: Callable[[str], None] | None = None) -> Rewrite:
        """Raises ModelUnavailable if the model cannot be used any more."""
        size, retry = count_words(piece.text), piece.retry
        prompt = (
            directive("note").render(note=retry.note, passage=piece.text)
            if retry.note
            else piece.text
        )
        request = Request(
            self._system,
            prompt,
            self._examples,
            max_tokens=len(piece.text) // 2 + 30,
            temperature=0.7 if retry.attempt else 0,
            seed=retry.attempt,
        )
        self._repair_budget += REPAIR_SHARE * size
        tried: list[Rewrite] = []
        for draft in range(CAREFUL_DRAFTS if self.careful else 1):
            if draft:
                request = replace(request, temperature=0.7, seed=1000 * draft + retry.attempt)
            tried.append(first := await self._attempt(piece, request, on_text))
            if self._repairs(first, piece):
                repair = directive("repair").render(reason=first.reasons[0], passage=piece.text)
                turns = (*self._examples, (prompt, first.text))
                again = replace(request, examples=turns, prompt=repair)
                tried.append(await self._attempt(piece, again, on_text))
            if tried[-1].status in {"verified", "unchanged"}:
                break
        best = max(reversed(tried), key=lambda r: (_RANK[r.status], -len(r.marks)))
        best.careful = self.careful
        return best

    def _repairs(self, rewrite: Rewrite, piece: Piece) -> bool:
        """Whether a second attempt is worth its time. If so, it is paid for."""
        if not (rewrite.text and rewrite.reasons):
            return False
        if self.careful:
            return rewrite.status in {"wrong", "doubtful"}
        size = count_words(piece.text)
        if rewrite.status != "wrong" or not (piece.whole or self._repair_budget >= size):
            return False
        self._repair_budget -= size
        return True

    def _watch(self, partial: str, piece: Piece) -> str | None:
        """A fault for which to cut the reply short."""
        manuscript = self.manuscript
        licence = manuscript.licence(piece.unit)
        return guard.sure_fault(partial, piece.text, manuscript.language, licence)

    async def _attempt(
        self, piece: Piece, request: Request, on_text: Callable[[str], None] | None
    ) -> Rewrite:
        faults: list[str] = []

        def watch(partial: str) -> bool:
            if on_text:
                on_text(partial)
            faults.extend(filter(None, [self._watch(partial, piece)]))
            return not faults

        rewrite = Rewrite(plain=piece.text, text="", model=self.model.name, status="wrong")
        try:
            reply = await self._slots.write(request, watch)
        except RequestFailed as error:
            rewrite.reasons = [str(error)]
            if not isinstance(error, BadReply | TooLong):
                rewrite.model = ""  # the server's fault, not the model's, so it stays pending
            return rewrite
        rewrite.text = guard.unwrapped(" ".join(reply.text.split()), piece.text)
        if reply.ending != "done" or not rewrite.text:
            rewrite.reasons = faults[:1] or ["the reply was cut short"]
        elif _words(rewrite.text) == _words(piece.text):
            rewrite.status = "unchanged"
        else:
            await self._examine(rewrite, piece)
        return rewrite

    async def _examine(self, rewrite: Rewrite, piece: Piece) -> None:
        manuscript, unit = self.manuscript, piece.unit
        words, licence = manuscript.language, manuscript.licence(unit)
        verdict = guard.check(rewrite.text, piece.text, words, licence)
        if verdict.wording_only and self.judge:
            verdict = await self.judge(verdict, rewrite.text, piece.text)
            rewrite.judged = verdict.status == "verified"
        rewrite.status, rewrite.reasons, rewrite.marks = (
            verdict.status,
            verdict.reasons,
            verdict.marks,
        )
        if verdict.status == "wrong":
            return
        # The final validation reads it in its unit, so it must pass there too.
        plain, new = (
            manuscript.drafted[unit],
            manuscript.split(unit, rewrite.text, False, origin="model"),
        )
        start = next(n for n, sentence in enumerate(plain) if sentence is piece.sentences[0])
        whole = [*plain[:start], *new, *plain[start + len(piece.sentences) :]]
        traced = manuscript.retraced(unit, whole)[start : start + len(new)]
        told = {chunk for sentence in traced for chunk in sentence.chunks}
        reasons = [reason for sentence in traced for reason in sentence.reasons]
        if any(s.verdict == "wrong" for s in traced) or not all(
            set(s.chunks) <= told for s in piece.sentences
        ):
            rewrite.status, rewrite.reasons = "wrong", reasons or ["part of the passage is lost"]
        elif rewrite.status == "verified" and reasons and not rewrite.judged:
            rewrite.status, rewrite.reasons = "doubtful", reasons
        elif not keeps_style(
            [s.text for s in new], [s.text for s in piece.sentences], manuscript.style
        ):
            rewrite.status, rewrite.reasons = "unchanged", ["it is further from the style"]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
