"""The keys that set the model to work on the text, and stop it."""

from ....core.api.desk import Desk
from ....core.api.projects import Choices, Projects
from ...look import MUTED, say
from ...widgets.dialogs import Choice
from ...widgets.form import Field, Form, Values
from ..model import set_up
from .page import TextPage
from .request import ask_for_change

_EVERY = {"0": "Never", "1": "After every paragraph"} | {
    n: f"Every {n} paragraphs" for n in ("3", "10", "30")
}


async def _usable_model(page: TextPage) -> str | None:
    await page.session.look_for_model()
    if not (model := page.session.ready_model):
        await set_up(page)
    return model


async def write(page: TextPage) -> None:
    page.current()
    if model := await _usable_model(page):
        await page.writer.open()
        if await page.writer.pending(model):
            page.reader.following = True
            page.writer.start(model)
        else:
            page.notify("The model has been through the whole text. Press r to ask for a change.")


async def cancel(page: TextPage) -> None:
    await page.writer.cancel()


async def every(page: TextPage) -> None:
    start = str(page.writer.every)
    if chosen := await page.ask(Choice("When should the model pause?", _EVERY, start=start)):
        page.writer.every = every = int(chosen)
        await page.session.read(lambda project: Projects.choose(project, Choices(checkpoint=every)))


async def request(page: TextPage) -> None:
    at = page.current().sentence
    if model := await _usable_model(page):
        async with page.writer.held():
            await page.redraw()
            paragraph = page.reader.paragraph() or [at]
            if found := await ask_for_change(page, paragraph, model):
                await page.edit(lambda writing: Desk(writing).accept(found))


async def rewrite(page: TextPage) -> None:
    unit = page.current().sentence.unit
    if not (model := await _usable_model(page)):
        return

    async def submit(values: Values) -> None:
        await page.writer.cancel()
        await page.revise(lambda writing: writing.ask_again(unit, values["note"]))
        page.writer.start(model, [unit])

    field = Field("note", "Note", hint="Such as “shorter sentences”; it may be empty")
    await page.ask(Form("Rewrite the paragraph", [field], submit, say(page.prose(unit), MUTED)))


async def condense(page: TextPage, everywhere: bool = False) -> None:
    unit = None if everywhere else page.current().sentence.unit
    if page.current() and (model := await _usable_model(page)):
        await page.writer.cancel()
        units = await page.session.read(lambda _: page.writer.writing.condense(unit))
        page.writer.start(model, units)
