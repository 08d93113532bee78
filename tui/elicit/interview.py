"""The interview: its keys, and the answers they give."""

from functools import partial

from textual import events
from textual.widgets import OptionList

from ...core.api.cartridges import InterviewReply, InterviewStep
from ..keys import key
from ..labels import STRENGTHS
from ..look import MUTED, say
from ..page import flow
from ..widgets.dialogs import Choice
from ..widgets.form import Field, Form, Values
from .page import LISTED, InterviewPage
from .table import ChartDialog, OutlineDialog
from .tryout import TryoutDialog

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


class InterviewScreen(InterviewPage):
    """It closes when no question is left, or when the operator leaves; every answer is saved."""

    HELP = """You are making the rules of a style or a structure. Nothing
    enters it until you confirm it. Every answer is saved: leave with escape, and the list offers
    to resume at the same question. A text that breaks a binding rule fails its checks.

    An axis is one thing to decide, such as the length of sentences. The top line has a sign for
    each."""
    SIGNS = {
        "○ ◐ ●": "An axis is open; proposed; confirmed",
        "· –": "It was skipped; it does not apply",
        "■■■··": "How widely a trait recurs in a text",
        "= ≈ ≠": "The texts agree; can be reconciled; contradict each other",
        "+ *": "A new text enriches the trait; brings a new one",
    }
    BINDINGS = [
        key("enter", "resolve", "Resolve", "Choose what holds on this axis", show=True),
        key("n,c,space", "go", "Continue", "Go on to the next part", show=True),
        key("o", "outline", "Outline", "Show the outline found in this text", show=True),
        key("t", "turn", "Next text", "Show the evidence of the next text", show=True),
        key("1,left", "answer('first')", "Left", "Choose the version on the left", show=True),
        key("2,right", "answer('second')", "Right", "Choose the version on the right", show=True),
        key("0", "answer('neither')", "Neither", "Neither version is nearer", show=True),
        key("enter,n,a,c", "answer('accept')", "Confirm", "Confirm what is proposed", show=True),
        key("enter,n", "take", "Choose", "Take the answer under the cursor", show=True),
        key("e", "answer('reword')", "Edit", "Reword the rule, or change its weight", show=True),
        key("x,r", "answer('reject')", "Reject", "Reject the proposal, with a reason", show=True),
        key("s", "answer('skip')", "Skip", "Leave this undecided and go on", show=True),
        key("u,b,backspace", "undo", "Undo", "Take back the last answer", show=True),
        key("escape", "leave", "Leave", "Leave; you can resume at this question", show=True),
        key("minus", "answer('inapplicable')", "Not applicable", "This axis does not apply", True),
        key("g", "example", "Example", "Edit an example that the model will follow", show=True),
        key("w", "write", "Write", "Have the model write the sample in the style so far"),
        key("p", "profile", "Chart", "Chart the profile against the references", show=True),
    ]

    def _option_for(self, action: str) -> str | None:
        offered = {option.id for option in self.step.options} if self.step else set()
        return min(offered & _ANSWERS[action], default=None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "take":
            return self.options.display and not self._option_for("accept")
        if action == "example":
            return bool(self.step and self.step.examples)
        if action == "write":
            return self.agent.kind == "style"
        if action == "resolve":
            return self.table.display and any(s.stage == "resolve" for s in self.interview.steps)
        if action == "outline":
            found = any(column.outline for column in self.interview.inquiry.columns)
            return found and self.step is not None and self.step.stage == "evidence"
        if action == "turn":
            several = len(self.interview.inquiry.columns) > 1
            return several and self.step is not None and self.step.stage == "evidence"
        name = str(parameters[0]) if action == "answer" else action
        return name not in _ANSWERS or self._option_for(name) is not None

    async def _send(
        self, step: InterviewStep, option: str, note: str = "", weight: str = ""
    ) -> None:
        def answer() -> None:
            reply = InterviewReply(
                question=step.id, option=option, channel="tui", note=note, weight=weight
            )
            self.interview.answer(reply)
            self.interview.save()

        await self.calamo.engine.call(answer)

    async def _answer(self, step: InterviewStep, option: str) -> None:
        if option not in step.needs:
            await self._send(step, option)
        else:
            worded, rule = option in _ANSWERS["reword"], step.rule
            start = rule.rule if rule and worded else ""
            fields = [Field("note", "", start, long=True) if worded else Field("note", "Answer")]
            if worded:
                weights = self.interview.scheme.weights
                weight = rule and (rule.constraint or rule.strength)
                choices = {name: STRENGTHS.get(name, name) for name in weights}
                fields.append(Field("weight", "Weight", weight or weights[0], choices=choices))

            async def submit(values: Values) -> None:
                await self._send(step, option, values["note"], values.get("weight", ""))

            await self.ask(Form(step.needs[option], fields, submit, say(step.prompt, MUTED)))
        await self.show_step()

    @flow
    async def action_answer(self, action: str) -> None:
        if self.step and (option := self._option_for(action)):
            await self._answer(self.step, option)

    def action_go(self) -> None:
        """Every text's evidence is shown before any synthesis."""
        unread = len(self.texts_read) < len(self.interview.inquiry.columns)
        if unread and self.step and self.step.stage == "evidence":
            self.action_turn()
        else:
            self.action_answer("go")

    def on_click(self, event: events.Click) -> None:
        if event.widget in self.sides:
            self.action_answer("first" if event.widget is self.sides[0] else "second")

    @flow
    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not (step := self.step) or step.stage not in LISTED:
            return
        if self.options.highlighted is None:
            return
        if event.option_index < len(self.listed):
            await self._answer(step, self.listed[event.option_index])
        elif step.stage == "summary":
            axes = {option.id: option.label for option in step.options if option.id != "confirm"}
            if axis := await self.ask(Choice("Which axis?", axes)):
                await self._answer(step, axis)

    def on_rows_chosen(self) -> None:
        self.action_resolve()

    @flow
    async def action_resolve(self) -> None:
        resolving = (s for s in self.interview.steps if s.stage == "resolve")
        if step := next((s for s in resolving if s.axis == self.table.current), None):
            options = {option.id: option.label for option in step.options}
            start = self.interview.resolved.get(step.axis)
            if option := await self.ask(Choice(step.prompt, options, start=start)):
                await self._answer(step, option)
        elif self._option_for("go"):
            self.action_go()

    @flow
    async def action_example(self) -> None:
        samples = {str(s.kind): s for s in (self.step.examples if self.step else ())}
        if kind := await self.ask(Choice("Which example?", {name: name for name in samples})):

            def keep(text: str) -> None:
                self.agent.edit_example(self.interview, kind, text)
                self.interview.save()

            async def submit(values: Values) -> None:
                await self.calamo.engine.call(partial(keep, values["text"]))

            field, notes = Field("text", "", samples[kind].text, long=True), samples[kind].plain
            await self.ask(Form("Tell these notes", [field], submit, say(notes or "", MUTED)))
            await self.show_step()

    @flow
    async def action_write(self) -> None:
        style = await self.calamo.engine.call(partial(self.agent.style_so_far, self.interview))
        await self.ask(TryoutDialog([style], self.session))

    def action_take(self) -> None:
        self.options.action_select()

    def action_turn(self) -> None:
        self.text_number = (self.text_number + 1) % len(self.interview.inquiry.columns)
        self.texts_read.add(self.text_number)
        self._refresh()

    @flow
    async def _refresh(self) -> None:
        await self.show_step()

    @flow
    async def action_undo(self) -> None:
        if await self.calamo.engine.call(self.interview.back):
            await self.calamo.engine.call(self.interview.save)
            await self.show_step()

    def action_outline(self) -> None:
        self.app.push_screen(OutlineDialog(self.interview.inquiry.columns[self.text_number]))

    def action_profile(self) -> None:
        self.app.push_screen(ChartDialog(self.chart()))

    @flow
    async def action_leave(self) -> None:
        self.dismiss()
