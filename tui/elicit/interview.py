"""The interview: one question at a time, with progress and a live sample always in view."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from ...core.elicit import drafts
from ...core.elicit.inquiry import Opinion, Reply
from ...core.elicit.interview import MAX_PAIRS, Interview
from ...core.elicit.steps import Step
from ..keys import key
from ..look import GOOD, MUTED, STRONG, TITLE, row, say
from ..page import Page, flow
from ..session import Session
from ..widgets.detail import Detail
from ..widgets.dialogs import Choice
from ..widgets.form import Field, Form, Values, named
from . import views
from .agent import Agent
from .reviewer import Reviewer
from .table import AxisTable, ChartDialog, OutlineDialog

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
_LISTED = {"split", "ask", "tension", "summary"}
# For each action that answers, the options it stands for.
_ANSWERS = {
    "go": {"go"},
    "first": {"a"},
    "second": {"b"},
    "neither": {"neither"},
    "accept": {"confirm"},
    "reword": {"edit", "own"},
    "reject": {"reject"},
    "skip": {"skip", "enough"},
    "inapplicable": {"not_applicable"},
}


class InterviewScreen(Page):
    """It closes when no question is left, or when the operator leaves; every answer is saved."""

    CSS_PATH = "interview.tcss"
    HELP = """Nothing enters the cartridge until you confirm it. Every answer is saved: leave with
    escape, and the list of cartridges offers to resume at the same question.

    At the top, a mark for each axis: ○ open, ◐ proposed, ● confirmed, · skipped, – not
    applicable. ■■■■■ shows how widely a trait recurs in a text. In the table, = convergent,
    ≈ compatible, ≠ contradiction, + enriched, * new. Enter on a row resolves it."""
    BINDINGS = [
        key("c,space", "go", "Continue", "Go on to the next part", show=True),
        key("o", "outline", "Outline", "Show the outline found in this text", show=True),
        key("t", "turn", "Next text", "Show the evidence of the next text", show=True),
        key("1,left", "answer('first')", "Left", "Choose the version on the left", show=True),
        key("2,right", "answer('second')", "Right", "Choose the version on the right", show=True),
        key("0,n", "answer('neither')", "Neither", "Neither version is nearer", show=True),
        key("c,enter", "answer('accept')", "Confirm", "Confirm what is proposed", show=True),
        key(
            "e",
            "answer('reword')",
            "Edit",
            "Put the rule in your own words, or change its weight",
            show=True,
        ),
        key("r", "answer('reject')", "Reject", "Reject the proposal, with a reason", show=True),
        key("s", "answer('skip')", "Skip", "Leave this undecided and go on", show=True),
        key("x", "answer('inapplicable')", "N/A", "Mark this axis as not applicable", show=True),
        key("b,backspace", "undo", "Back", "Take back the last answer", show=True),
        key("p", "profile", "Chart", "Chart the profile against the references", show=True),
        key("escape", "leave", "Leave", "Leave; you can resume at this question", show=True),
    ]

    def __init__(self, agent: Agent, interview: Interview, session: Session) -> None:
        super().__init__()
        self.agent, self.interview, self.session = agent, interview, session
        self.step: Step | None = interview.step
        self._text, self._sample, self._read = 0, "", {0}
        self.table = AxisTable(interview.scheme, classes="pane")
        self.about = Detail(id="about")
        self.preview = Detail(agent.preview_title, id="preview")
        self.options = OptionList(id="options", compact=False)
        self.sides = [Static(classes="pane", id=name) for name in ("a", "b")]
        self._listed: list[str] = []
        self.reviewer = Reviewer(self, session, self._show_prompt, self._hear)
        self.add_class(f"-{agent.kind}")

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(id="where"), Static(id="progress"), id="head")
        with Container(id="work"):
            with Vertical(id="main"):
                yield Static(id="prompt")
                yield self.table
                yield Horizontal(*self.sides, id="sides")
                yield self.options
                yield self.about
            yield Vertical(Static(id="chart", classes="pane"), self.preview, id="aside")
        yield Footer(compact=True, show_command_palette=False)

    @flow
    async def on_mount(self) -> None:
        self.query_one("#chart").border_title = "Profile"
        self.sides[0].border_title, self.sides[1].border_title = "← 1", "2 →"
        await self._show()

    # Showing

    async def _show(self) -> None:
        interview, before = self.interview, self.step
        self.step = step = interview.step
        if step is None:
            self.dismiss()
            return
        tabled = step.stage in _TABLED
        self.set_class(tabled, "-tabled")
        self.table.display, self.options.display = tabled, step.stage in _LISTED
        self.about.display = step.stage != "split"
        self.query_one("#sides").display = step.stage == "pair"
        title = say(interview.inquiry.identity.name, STRONG)
        self._put("where", row(title, say("  ›  ", MUTED), say(_PHASES[step.stage], TITLE)))
        self._put("progress", views.progress(interview, step.axis))
        self._show_prompt()
        self._put("chart", self._chart())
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
    async def _hear(self, opinions: dict[str, Opinion]) -> None:
        def hear() -> None:
            self.interview.hear(opinions)
            drafts.save(self.interview.inquiry)

        if self.interview.step is None:
            return
        await self.calamo.engine.call(hear)
        if self.interview.step == self.step:
            await self.reviewer.start(partial(self.agent.review, self.interview))
        else:
            await self._show()
            self.options.highlighted = None  # an enter meant for the last question keeps nothing

    def _put(self, name: str, content: Content) -> None:
        self.query_one(f"#{name}", Static).update(content)

    def _chart(self) -> Content:
        interview, at = self.interview, self.step.axis if self.step else ""
        return views.chart(interview.scheme, interview.profile.so_far(), interview.columns, at)

    def _prompt(self, step: Step) -> Content:
        interview, prompt, aside = self.interview, step.prompt, ""
        if step.stage == "pair":
            aside = f"pair {len(interview.chosen) + 1} of at most {MAX_PAIRS}"
        elif step.stage == "evidence":
            aside = f"text {self._text + 1} of {len(interview.inquiry.columns)}"
        elif step.stage == "resolve":
            prompt, aside = "They differ, and each difference is yours to settle.", "enter resolves"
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

    def _show_table(self, step: Step, moved: bool) -> None:
        if step.stage == "evidence":
            self.table.fill([self.interview.inquiry.columns[self._text]])
        else:
            self.table.fill(self.interview.columns, self._class_of)
        if step.axis and (moved or not self.table.cursor):
            self.table.go(list(self.interview.scheme.axes).index(step.axis))

    def on_rows_moved(self) -> None:
        if self.step and self.step.stage in _TABLED and (axis := self.table.current):
            kind = "" if self.step.stage == "evidence" else self._class_of(axis)
            title = self.interview.scheme.title(axis)
            self.about.border_title = (
                row(title, "  ", views.classed(kind, True)) if kind else say(title)
            )
            chosen = self.interview.profile.so_far().get(axis) if kind == "resolved" else None
            outcome = chosen and say(f"→ {chosen.name}", GOOD)
            self.about.show(outcome, *self.table.findings())

    def _show_question(self, step: Step) -> None:
        moves = views.moves(self.interview)
        if step.pair:
            for widget, side in zip(self.sides, (step.pair.a, step.pair.b), strict=True):
                widget.update(say(side.text))
            self.about.border_title = say("What your last choice moved")
            self.about.show(moves or say("One choice moves several axes at once.", MUTED))
        else:
            self.about.show(*(views.proposal(step) or step.evidence), moves)

    def _show_options(self, step: Step) -> None:
        shown = [o for o in step.options if step.stage != "ask" or o.id in {*step.offers, "own"}]
        if step.stage == "summary":  # one line for all twelve axes leaves room for the words
            shown = [option for option in shown if option.id == "confirm"]
        self._listed = [option.id for option in shown]
        labels = [step.offers[o.id].name if o.id in step.offers else o.label for o in shown]
        labels += ["Revise an axis…"] * (step.stage == "summary")
        self.options.set_options(Option(say(label)) for label in labels).highlighted = 0

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self.step and self.step.stage == "ask" and event.option_index < len(self._listed):
            trait = self.step.offers.get(self._listed[event.option_index])
            rules = [views.ruled(rule) for rule in trait.rules] if trait else []
            self.about.border_title = say(self.interview.scheme.title(self.step.axis))
            self.about.show(*rules or ["Write the rule yourself."], views.moves(self.interview))

    # Answering

    def _option_for(self, action: str) -> str | None:
        offered = {option.id for option in self.step.options} if self.step else set()
        return min(offered & _ANSWERS[action], default=None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "outline":
            found = any(column.outline for column in self.interview.inquiry.columns)
            return found and self.step is not None and self.step.stage == "evidence"
        if action == "turn":
            several = len(self.interview.inquiry.columns) > 1
            return several and self.step is not None and self.step.stage == "evidence"
        name = str(parameters[0]) if action == "answer" else action
        return name not in _ANSWERS or self._option_for(name) is not None

    async def _send(self, step: Step, option: str, note: str = "", weight: str = "") -> None:
        def answer() -> None:
            reply = Reply(question=step.id, option=option, channel="tui", note=note, weight=weight)
            self.interview.answer(reply)
            drafts.save(self.interview.inquiry)

        await self.calamo.engine.call(answer)

    async def _answer(self, step: Step, option: str) -> None:
        if option not in step.needs:
            await self._send(step, option)
        else:
            worded, rule = option in _ANSWERS["reword"], step.rule
            start = rule.rule if rule and worded else ""
            fields = [Field("note", "", start, long=True) if worded else Field("note", "Answer")]
            if worded:
                weights = self.interview.scheme.weights
                weight = rule and (rule.constraint or rule.strength)
                fields.append(
                    Field("weight", "Weight", weight or weights[0], choices=named(weights))
                )

            async def submit(values: Values) -> None:
                await self._send(step, option, values["note"], values.get("weight", ""))

            await self.ask(Form(step.needs[option], fields, submit, say(step.prompt, MUTED)))
        await self._show()

    @flow
    async def action_answer(self, action: str) -> None:
        if self.step and (option := self._option_for(action)):
            await self._answer(self.step, option)

    def action_go(self) -> None:
        """Every text's evidence is shown before any synthesis."""
        unread = len(self._read) < len(self.interview.inquiry.columns)
        if unread and self.step and self.step.stage == "evidence":
            self.action_turn()
        else:
            self.action_answer("go")

    def on_click(self, event: events.Click) -> None:
        if event.widget in self.sides:
            self.action_answer("first" if event.widget is self.sides[0] else "second")

    @flow
    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not (step := self.step) or step.stage not in _LISTED:
            return
        if self.options.highlighted is None:
            return
        if event.option_index < len(self._listed):
            await self._answer(step, self._listed[event.option_index])
        elif step.stage == "summary":
            axes = {option.id: option.label for option in step.options if option.id != "confirm"}
            if axis := await self.ask(Choice("Which axis?", axes)):
                await self._answer(step, axis)

    @flow
    async def on_rows_chosen(self) -> None:
        resolving = (s for s in self.interview.steps if s.stage == "resolve")
        if step := next((s for s in resolving if s.axis == self.table.current), None):
            options = {option.id: option.label for option in step.options}
            start = self.interview.resolved.get(step.axis)
            if option := await self.ask(Choice(step.prompt, options, start=start)):
                await self._answer(step, option)
        elif self._option_for("go"):
            self.action_go()

    def action_turn(self) -> None:
        self._text = (self._text + 1) % len(self.interview.inquiry.columns)
        self._read.add(self._text)
        self._refresh()

    @flow
    async def _refresh(self) -> None:
        await self._show()

    @flow
    async def action_undo(self) -> None:
        if await self.calamo.engine.call(self.interview.back):
            await self.calamo.engine.call(partial(drafts.save, self.interview.inquiry))
            await self._show()

    def action_outline(self) -> None:
        self.app.push_screen(OutlineDialog(self.interview.inquiry.columns[self._text]))

    def action_profile(self) -> None:
        self.app.push_screen(ChartDialog(self._chart()))

    @flow
    async def action_leave(self) -> None:
        self.dismiss()
