"""Shows the interview's current step, with progress and a live sample always in view."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from ...core.api.cartridges import Agent, Interview, InterviewStep, RuleOpinion
from ..look import GOOD, MUTED, TITLE, crumbs, row, say
from ..page import Page, flow
from ..session import Session
from ..widgets.detail import Detail
from . import views
from .reviewer import BackgroundReview
from .table import AxisTable

_PHASES = {
    "evidence": "Evidence",
    "split": "Comparison",
    "resolve": "Comparison",
    "table": "Comparison",
    "pair": "Pairs",
    "trait": "Interview",
    "ask": "Interview",
    "tension": "Tensions",
    "summary": "Confirmation",
}
_TABLED = {"evidence", "split", "resolve", "table"}
LISTED = {"split", "ask", "tension", "summary"}

_PREVIEWS = {
    "style": "A sample in the style so far",
    "structure": "Your material under the rules so far",
}


class InterviewPage(Page):
    CSS_PATH = "interview.tcss"

    def __init__(self, agent: Agent, interview: Interview, session: Session) -> None:
        super().__init__()
        self.agent, self.interview, self.session = agent, interview, session
        self.step: InterviewStep | None = interview.step
        self.text_number, self._sample, self.texts_read = 0, "", {0}
        self.table = AxisTable(interview.scheme, classes="pane")
        self.about = Detail(id="about")
        self.preview = Detail(_PREVIEWS[agent.kind], id="preview", wraps=agent.kind == "style")
        self.options = OptionList(id="options", compact=False)
        self.sides = [Static(classes="pane", id=name) for name in ("a", "b")]
        self.listed: list[str] = []
        self.reviewer = BackgroundReview(self, session, self._show_prompt, self._hear)
        self.add_class(f"-{agent.kind}")

    def top(self) -> ComposeResult:
        yield Horizontal(Static(id="where"), Static(id="progress"), id="head", classes="top")

    def body(self) -> ComposeResult:
        with Container(id="work"):
            with Vertical(id="main"):
                yield Static(id="prompt")
                yield self.table
                yield Horizontal(*self.sides, id="sides")
                yield self.options
                yield self.about
            yield Vertical(Static(id="chart", classes="pane"), self.preview, id="aside")

    @flow
    async def on_mount(self) -> None:
        self.query_one("#chart").border_title = "Profile"
        self.sides[0].border_title, self.sides[1].border_title = "← 1", "2 →"
        await self.show_step()

    async def show_step(self) -> None:
        interview, before = self.interview, self.step
        self.step = step = await self.session.read(partial(self.agent.shown, interview))
        if step is None:
            self.dismiss()
            return
        tabled = step.stage in _TABLED
        self.set_class(tabled, "-tabled")
        self.table.display, self.options.display = tabled, step.stage in LISTED
        self.about.display = step.stage != "split"
        self.query_one("#sides").display = step.stage == "pair"
        self._put("where", crumbs(interview.inquiry.identity.name, _PHASES[step.stage]))
        self._put("progress", views.progress(interview, step.axis))
        self._show_prompt()
        self._put("chart", self.chart())
        self.about.border_title = say("")
        if tabled:
            self._show_table(step, moved=before is None or before.id != step.id)
        else:
            self._show_question(step)
        if self.options.display:
            self._show_options(step)
        self.set_focus(
            self.options if self.options.display else self.table if tabled else self.about
        )
        self.refresh_bindings()
        sample = await self.session.read(partial(self.agent.preview, interview))
        self.preview.show(views.changed(self._sample, sample))
        self._sample = sample
        await self.reviewer.start(partial(self.agent.review, interview))

    def _show_prompt(self) -> None:
        if self.step:
            self._put("prompt", self._prompt(self.step))

    @flow
    async def _hear(self, opinions: dict[str, RuleOpinion]) -> None:
        def hear() -> None:
            self.interview.hear(opinions)
            self.interview.save()

        if self.interview.step is None:
            return
        await self.calamo.engine.call(hear)
        if self.step and self.interview.step.id == self.step.id:
            await self.reviewer.start(partial(self.agent.review, self.interview))
        else:
            await self.show_step()
            self.options.highlighted = None  # an enter meant for the last question keeps nothing

    def _put(self, name: str, content: Content) -> None:
        self.query_one(f"#{name}", Static).update(content)

    def chart(self) -> Content:
        interview, at = self.interview, self.step.axis if self.step else ""
        return views.chart(interview.scheme, interview.profile.so_far(), interview.columns, at)

    def _prompt(self, step: InterviewStep) -> Content:
        interview, prompt, aside = self.interview, step.prompt, ""
        if step.stage == "pair":
            aside = f"pair {len(interview.chosen) + 1} of at most {Interview.MAX_PAIRS}"
        elif step.stage == "evidence":
            aside = f"text {self.text_number + 1} of {len(interview.inquiry.columns)}"
        elif step.stage == "resolve":
            prompt = "They differ, and each difference is yours to settle."
        elif step.stage == "table":
            aside = "n goes on"
        elif step.stage == "summary" and self.reviewer.asking:
            aside = "the model is looking for tensions"
        elif step.axis in interview.changes:
            return row(say(prompt, TITLE), "  ", views.classed(interview.changes[step.axis], True))
        return row(say(prompt, TITLE), say(f"  {aside}", MUTED))

    def _class_of(self, axis: str) -> str:
        interview = self.interview
        if axis in interview.resolved and axis not in interview.changes:
            return "resolved"
        return interview.changes.get(axis) or interview.agreements.get(axis, "")

    def _show_table(self, step: InterviewStep, moved: bool) -> None:
        if step.stage == "evidence":
            self.table.fill([self.interview.inquiry.columns[self.text_number]])
        else:
            self.table.fill(self.interview.columns, self._class_of)
        if step.axis and (moved or not self.table.cursor):
            self.table.go(list(self.interview.scheme.axes).index(step.axis))

    def on_rows_moved(self) -> None:
        if self.step and self.step.stage in _TABLED and (axis := self.table.current):
            kind = "" if self.step.stage == "evidence" else self._class_of(axis)
            title = self.interview.scheme.axes[axis].name
            self.about.border_title = (
                row(title, "  ", views.classed(kind, True)) if kind else say(title)
            )
            chosen = self.interview.profile.so_far().get(axis) if kind == "resolved" else None
            outcome = chosen and say(f"→ {chosen.name}", GOOD)
            self.about.show(outcome, *self.table.findings())

    def _show_question(self, step: InterviewStep) -> None:
        moves = views.moves(self.interview)
        if step.pair:
            for widget, side in zip(self.sides, (step.pair.a, step.pair.b), strict=True):
                widget.update(say(side.text))
            self.about.border_title = say("What your last choice moved")
            self.about.show(moves or say("One choice moves several axes at once.", MUTED))
        else:
            self.about.show(*(views.proposal(step) or step.evidence), views.examples(step), moves)

    def _show_options(self, step: InterviewStep) -> None:
        shown = [o for o in step.options if step.stage != "ask" or o.id in {*step.offers, "own"}]
        if step.stage == "summary":  # one line for all twelve axes leaves room for the words
            shown = [option for option in shown if option.id == "confirm"]
        self.listed = [option.id for option in shown]
        labels = [step.offers[o.id].name if o.id in step.offers else o.label for o in shown]
        labels += ["Revise an axis…"] if step.stage == "summary" else []
        self.options.set_options(Option(say(label)) for label in labels).highlighted = 0

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self.step and self.step.stage == "ask" and event.option_index < len(self.listed):
            trait = self.step.offers.get(self.listed[event.option_index])
            rules = [*map(views.ruled, trait.rules), views.caveat(trait)] if trait else []
            self.about.border_title = say(self.interview.scheme.axes[self.step.axis].name)
            self.about.show(*rules or ["Write the rule yourself."], views.moves(self.interview))
