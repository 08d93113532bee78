"""The one queue of all that waits for the author's word, the most important first."""

from collections.abc import Iterator
from pathlib import Path

from ...compose.differences import marked
from ...compose.revisions import Rewrite
from ...compose.typescript import words_of
from ...errors import CalamoError
from ...files import read_bytes, short_digest
from ...oversight.questions import Answer, Question
from ...text import Sentence
from .. import forecasts
from ..project import Project
from ..supervision import gates, inbox
from ..supervision.signoff import SIGN_OFF
from ..text_stage import Result, Writing, prompts
from .doubts import LEAVE, Doubts, ReviewItem, optional
from .edits import replace_sentences
from .imports import edited_copy, take_in
from .quotes import quoted

SUMMING_UP = {"plan", "sources", "text", "fidelity"}  # best answered after those on particulars


class ReviewQueue:
    """`writing` is the project's text, if the caller has it open. It is None with no text."""

    def __init__(self, project: Project, writing: Writing | None = None) -> None:
        self.project, self.writing = project, writing
        asked = [
            ReviewItem(question, self._gate(question)) for question in inbox.everything(project)
        ]
        waiting = [query for query in asked if query.question.waits]
        first = [query for query in waiting if query.question.kind not in SUMMING_UP]
        is_read = project.cartridges.source_is_current and project.materials().compliant
        if is_read and writing is None and project.planning.is_approved(project.plan()):
            self.writing = Writing(project)
        cut = self.writing.manuscript.cuts() if self.writing else []
        mine = [*self._of_text(), *(_doubts(project, cut) if is_read else ()), *self._suggestions()]
        gates.with_answers(project, [query.question for query in mine])
        found = sorted([*first, *mine, *waiting, *asked], key=lambda q: bool(q.question.answered))
        self._queries = {query.question.id: query for query in found}

    @property
    def questions(self) -> list[Question]:
        """The answered ones come last, and can be answered again."""
        return [query.question for query in self._queries.values()]

    @property
    def open(self) -> list[Question]:
        return [q for q in self.questions if not q.answered and q.id != SIGN_OFF]

    def is_on_the_text(self, name: str) -> bool:
        """Its answer changes `writing`, which is then to be saved."""
        return self._queries[name].question.kind in {"sentence", "wording", "file"}

    def answer(self, given: Answer) -> bool:
        """Afterwards make a new queue. False if the author chose to stop here."""
        query = self._queries[given.question]
        return inbox.answer(self.project, query.question, given, query.act)

    def _gate(self, question: Question) -> inbox.Act:
        return lambda given: inbox.act(self.project, question, given)

    def _of_text(self) -> Iterator[ReviewItem]:
        """What keeps the text from passing its checks, the wrong first, or from being whole."""
        if writing := self.writing:
            yield from (_hand_edit(writing, path) for path in writing.hand_edited())
            text = writing.manuscript.text()
            unsure = filter(_is_unsure, text.sentences)
            for sentence in sorted(unsure, key=lambda sentence: sentence.verdict != "wrong"):
                yield _sentence(writing, sentence)
            for prompt in prompts(text, writing.manuscript.materials):
                yield _prompt(writing, prompt)

    def _suggestions(self) -> Iterator[ReviewItem]:
        if writing := self.writing:
            rewrites = writing.manuscript.revisions.rewrites
            offered = {
                s.rewrite: s
                for s in writing.manuscript.text().sentences
                if s.rewrite and rewrites[s.rewrite].is_suggestion
            }
            for key in forecasts.queue(list(offered), rewrites, self.project.journal):
                yield _suggestion(writing, key, rewrites[key], offered[key])


def open_doubts(project: Project, result: Result | None) -> int:
    """How many questions the queue has, gates aside, found without drafting the text."""
    asked = [query.question for query in _doubts(project, result.report.cut if result else [])]
    sentences = result.text.sentences if result else []
    offered = {s.rewrite for s in sentences if s.rewrite and s.origin == "plain"}
    left = sum(not question.answered for question in gates.with_answers(project, asked))
    left += len(prompts(result.text, project.materials())) if result else 0
    return left + len(offered) + sum(map(_is_unsure, sentences))


def _doubts(project: Project, cut: list[str]) -> list[ReviewItem]:
    if project.withholds:  # an answer might have to name what is withheld
        return []
    told = {name for unit in project.plan().units for name in unit.chunks}
    return Doubts(project, project.materials(), told - set(cut)).all()


def _is_unsure(sentence: Sentence) -> bool:
    return sentence.verdict == "wrong" or not (sentence.verdict == "verified" or sentence.accepted)


def _grounds(writing: Writing, reasons: list[str], chunks: list[str]) -> list[str]:
    materials = writing.manuscript.materials
    found = (materials.chunk[name] for name in chunks if name in materials.chunk)
    why = [f"{reason[0].upper()}{reason[1:]}." for reason in reasons]
    return [*why, *(quoted(chunk, materials) for chunk in found)]


def _sentence(writing: Writing, sentence: Sentence) -> ReviewItem:
    may_stand = sentence.verdict == "doubtful" and bool(sentence.chunks)
    options = {"accept": "Yes, keep it"} if may_stand else {}
    options |= {"state": "Keep it on my own word"} if sentence.origin == "operator" else {}
    options |= {"reword": "Reword it", "cut": "Cut it"}
    asked = "Do the sources say this?" if may_stand else "The sources do not say this. What now?"
    question = optional(
        f"sentence:{short_digest(sentence.unit, sentence.text)[:6]}",
        f"{asked} “{sentence.text}”",
        options,
        _grounds(writing, sentence.reasons, sentence.chunks),
    )
    reword = question.option("reword")
    reword.asks, reword.start = "what should it say?", sentence.text
    question.places, question.urgent = [sentence.unit, sentence.text], True

    def act(given: Answer) -> None:
        if given.option == "accept":
            writing.vouch(sentence)
        elif given.option == "state":
            writing.state(sentence.unit, sentence.text, given.note)
        else:
            replace_sentences(writing, [sentence], given.note if given.option == "reword" else "")

    return ReviewItem(question, act)


def _prompt(writing: Writing, prompt: Sentence) -> ReviewItem:
    name = f"sentence:{short_digest(prompt.unit, prompt.text)[:6]}"
    options = {"reword": "Write it", "cut": "Leave it out"}
    question = optional(name, f"No source gives this. What now? {prompt.text}", options, [])
    question.option("reword").asks = "what should it say?"
    question.places = [prompt.unit, prompt.text]

    def act(given: Answer) -> None:
        replace_sentences(writing, [prompt], given.note if given.option == "reword" else "")

    return ReviewItem(question, act)


def _suggestion(writing: Writing, key: str, rewrite: Rewrite, sentence: Sentence) -> ReviewItem:
    question = optional(
        f"wording:{key[:6]}",
        f"Use the model's wording? “{rewrite.text}”",
        {"accepted": "Yes, it is true", "refused": "No, keep the plain wording"},
        [f"Now: {rewrite.plain}", *_grounds(writing, rewrite.reasons, rewrite.chunks)],
    )
    question.places = [sentence.unit, words_of([sentence])]
    return ReviewItem(
        question,
        lambda given: writing.decide(
            sentence.unit, key, "accepted" if given.option == "accepted" else "refused"
        ),
    )


def _hand_edit(writing: Writing, path: Path) -> ReviewItem:
    options = {"import": "Take my changes in", "discard": "Put that file aside", LEAVE: "Not now"}
    prompt = f"{path.name} was edited by hand. Take its changes into the text?"
    try:
        copy = edited_copy(writing, path)
        evidence = [f"{c.label}: {marked(c.before, c.after)}" for c in copy.changes]
    except CalamoError as error:
        evidence = [str(error)]
        del options["import"]
    question = optional(f"file:{path.name}", prompt, options, evidence or ["No words differ."])
    question.version, question.urgent = short_digest(read_bytes(path)), True

    def act(given: Answer) -> None:
        if given.option == "import":
            take_in(writing, edited_copy(writing, path))
        elif given.option == "discard":
            writing.take_over(path)

    return ReviewItem(question, act)
