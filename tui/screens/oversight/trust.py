"""How far the text can be trusted: sign-off, confidence, reviewers, and the model's check-up."""

from typing import cast

from textual.app import ComposeResult

from ....core.api import CalamoError
from ....core.api.models import Ollama
from ....core.api.oversight import Domain, Trust
from ....core.api.projects import Project, Projects
from ...keys import key
from ...look import mark, row, stack, titled
from ...page import StagePage, flow
from ...widgets.detail import Detail
from ...widgets.dialogs import Notice
from ...widgets.form import Field, Form, Values

_DOMAINS = {domain: f"{domain} ({score})" for domain, score in Trust.THRESHOLDS.items()}


def _sign(project: Project, name: str) -> None:
    if Trust(project).sign_off(name):
        raise CalamoError(
            "Not yet. Answer what waits in the review, and mend or override what is not compliant."
        )


class TrustScreen(StagePage):
    STAGE = "trust"
    HELP = """The computed confidence follows the weakest thing that the text rests on. A text is
    final once you sign it off, and any later change voids that.

    Model reviewers are optional. Each reads every paragraph alone, and one under the threshold is
    rewritten and read again, three times at most. What remains goes to the inbox."""
    AUTO_FOCUS = "Detail"
    BINDINGS = [
        key("s", "sign_off", "Sign off", "Declare the text final", show=True),
        key("r", "reviewers", "Reviewers", "Choose the model reviewers and the domain", show=True),
        key("space", "review", "Review", "Have the model reviewers read the text", show=True),
        key("d", "doctor", "Examine", "Examine the model: what can it be trusted with?", show=True),
    ]

    def body(self) -> ComposeResult:
        self.detail = Detail("How far to trust the text", classes="split")
        yield self.detail

    async def load(self) -> None:
        if found := await self.session.read(lambda p: Trust(p).standing()):
            self.detail.show(*(titled(name, *lines) for name, lines in found.sections().items()))
        else:
            self.detail.show("There is no current text. Press n for the next step.")

    @flow
    async def action_sign_off(self) -> None:
        async def sign(values: Values) -> None:
            await self.session.change(lambda project: _sign(project, values["name"]))

        await self.ask(
            Form("Sign off", [Field("name", "Signed by", Trust.usual_signer())], sign, verb="Sign")
        )
        await self.load()

    @flow
    async def action_reviewers(self) -> None:
        config = await self.session.read(lambda project: project.config)

        async def keep(values: Values) -> None:
            names = [name.strip() for name in values["names"].split(",") if name.strip()]
            domain = cast(Domain, values["domain"])
            await self.session.change(
                lambda project: Trust(project).choose_reviewers(names, domain)
            )

        fields = [
            Field("names", "Reviewers", ", ".join(config.reviewers), "Names or files, with commas"),
            Field("domain", "Threshold", config.domain, choices=cast(dict[str, str], _DOMAINS)),
        ]
        await self.ask(
            Form("Reviewers", fields, keep, f"Bundled: {', '.join(Trust.bundled_reviewers())}.")
        )
        await self.load()

    @flow
    async def action_review(self) -> None:
        session = self.session
        project = await session.change(lambda project: project)
        if not await session.read(lambda p: p.config.reviewers and Trust(p).text()):
            raise CalamoError("That needs a written text, and reviewers. Press r to choose them.")
        try:
            session.doing = ("Reviewing", None)
            await self.calamo.engine.start(Projects.run(project, lambda question: None))
        finally:
            session.doing = None
            session.writer.forget()
        await session.survey()
        await self.load()

    @flow
    async def action_doctor(self) -> None:
        session = self.session
        if not session.model:
            raise CalamoError("This project uses no model. Press m to choose one.")

        def doing(step: str) -> None:
            session.doing = (step, None)

        try:
            work = Ollama().examine(session.model, session.language.code, doing)
            found = await self.calamo.engine.start(work)
        finally:
            session.doing = None
        lines = (row(mark("passed" if good else "failed"), " ", s) for good, s in found.lines())
        await self.ask(Notice(found.model, stack(lines)))
