"""Set a project up from a one-line brief."""

from functools import partial

from ....core.api.projects import Projects
from ...page import ProjectPage
from ...widgets.dialogs import Choice
from ...widgets.form import Field, Form, Values


async def from_brief(page: ProjectPage) -> None:
    async def read(values: Values) -> object:
        return await page.calamo.engine.call(partial(Projects.read_brief, values["brief"]))

    field = Field("brief", "Brief", hint="a post-mortem for our customers, sober and short")
    if not (values := await page.ask(Form("What do you want to write?", [field], read))):
        return
    brief = await page.calamo.engine.call(partial(Projects.read_brief, values["brief"]))
    question = brief.question
    options = {option.id: option.label for option in question.options}
    if await page.ask(Choice(question.prompt, options, "\n".join(question.evidence))) == "proceed":
        await page.session.change(partial(brief.apply, channel="tui"))
