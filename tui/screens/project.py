"""The project view: where each stage stands, and the next step."""

from typing import cast

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from ...core.oversight.questions import Mode
from ...core.project.project import Project
from ..keys import key
from ..look import MUTED, STRONG, TITLE, hint, mark, row, say, stack
from ..page import ProjectPage, flow
from ..stages import STAGES
from ..widgets.form import Field, Form, Values
from .model import model_status

_STATES = {"missing": "to do", "draft": "draft", "confirmed": "done", "stale": "stale"}
_MODES = {
    "autonomous": "only when it must",
    "supervised": "after each stage",
    "review": "never: take each recommended answer",
}
_CARE = {"quick": "quick", "careful": "careful: more drafts and repairs"}


class ProjectScreen(ProjectPage):
    HELP = """A text is made in five stages. Style and Structure say how to write and what goes
    where. Sources finds the facts. Plan puts them in order, for you to approve. Text writes and
    checks the prose. Press n on any screen for the next step.

    ○ to do, ◐ draft, ● done, ↻ stale: something it was made from has changed."""
    BINDINGS = [
        key("e", "edit", "Settings", "Change the title, and when Calamo stops to ask", show=True),
        key("m", "model", "Model", "Choose, start or download the model", show=True),
        key("E", "editions", "Editions", "Write other texts from the same sources", show=True),
        key("b", "brief", "Brief", "Say in one line what you want to write", show=True),
        key("c", "close", "Close", "Close the project and go to the start screen", show=True),
        key("q", "app.quit", "Quit", "Leave Calamo; everything is already saved", show=True),
    ]

    def body(self) -> ComposeResult:
        with Vertical(id="middle"), Vertical(id="overview"):
            yield Static(id="title")
            yield OptionList(compact=True)
            yield Static(id="next")
            yield Static(id="model")

    def on_mount(self) -> None:
        self.session.changed.subscribe(self, lambda _: self._show())
        self._show()

    def _show(self) -> None:
        session, options = self.session, self.query_one(OptionList)
        step, found = session.next_step, {stage.name: stage for stage in session.stages}
        title = stack([say(session.title, TITLE), say(session.folder, MUTED)])
        self.query_one("#title", Static).update(title)
        rows = []
        for number, (name, entry) in enumerate(STAGES.items(), 1):
            stage = found.get(name)
            state = stage.state if stage else "missing"
            summary = say(stage.summary) if stage and stage.summary else say(entry.purpose, MUTED)
            label = say(entry.label.ljust(11), STRONG)
            status = mark(state, _STATES[state]).truncate(10, pad=True)
            rows.append(Option(row(say(f" {number}  ", TITLE), label, status, summary), name))
        at = list(STAGES).index(step.name if step else "text")
        options.set_options(rows).highlighted = at
        todo = step.todo if step else "The text is finished. Export it, or sign it off with T."
        next_step = row(say("Next  ", MUTED), todo, "  ", hint("n", "does it"))
        self.query_one("#next", Static).update(next_step if found else "")
        self.query_one("#model", Static).update(model_status(session, advice=True))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.calamo.action_stage(event.option_id or "text")

    @flow
    async def action_edit(self) -> None:
        config = await self.session.read(lambda project: project.config)

        def keep(project: Project, values: Values) -> None:
            with project.configuring() as config:
                config.title, config.careful = values["title"], values["care"] == "careful"
                config.mode = cast(Mode, values["mode"])

        fields = [
            Field("title", "Title", config.title, "Left empty, Calamo proposes one"),
            Field("mode", "Stop to ask", config.mode, choices=_MODES),
            Field("care", "The model is", "careful" if config.careful else "quick", choices=_CARE),
        ]
        await self.ask(Form("Project", fields, lambda v: self.session.change(lambda p: keep(p, v))))

    @flow
    async def action_editions(self) -> None:
        self.app.push_screen((await self.calamo.load("screens.editions.screen")).EditionsScreen())

    @flow
    async def action_brief(self) -> None:
        await (await self.calamo.load("screens.oversight.brief")).from_brief(self)

    @flow
    async def action_close(self) -> None:
        await self.session.close()
        self.app.pop_screen()
        self.calamo.session = None
