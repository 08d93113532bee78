"""Ask the model for a change to a paragraph, and accept or refuse it."""

import asyncio
from contextvars import copy_context
from itertools import count

from textual.content import Content

from ....core.api import CalamoError
from ....core.api.desk import Desk, Suggestion
from ....core.api.records import Sentence, as_prose
from ...look import ACCENT, MUTED, mark, one_line, say, stack
from ...page import ProjectPage
from ...widgets.decision import Decision
from ...widgets.form import Field, Form, Values
from .tracked import tracked

AGAIN = {"r": "try again"}


async def ask_for_change(
    page: ProjectPage, paragraph: list[Sentence], model: str
) -> Suggestion | None:
    """The one that the author accepts."""

    async def submit(values: Values) -> None:
        if not values["wish"]:
            raise CalamoError("Say what should change.")

    field = Field("wish", "Change", hint="Such as: shorter, or: start with the fire")
    about = say(one_line(as_prose(paragraph)), MUTED)
    if values := await page.ask(Form("Ask for a change", [field], submit, about, "Ask")):
        for attempt in count():
            answer, found = await _offer(page, paragraph, model, values["wish"], attempt)
            if answer != "r":
                return found if answer == "a" else None
    return None


async def _offer(
    page: ProjectPage, paragraph: list[Sentence], name: str, wish: str, attempt: int
) -> tuple[str | None, Suggestion | None]:
    dialog = Decision(f"“{wish}”", say("The model is reading the paragraph…", MUTED), {}, "refuse")
    interface, context = asyncio.get_running_loop(), copy_context()

    def on_text(partial: str) -> None:
        unchecked = stack([mark("draft", "Not yet checked"), say(f"{partial}▍", ACCENT)], gap=1)
        interface.call_soon_threadsafe(dialog.show, unchecked, context=context)

    async def drafted() -> Suggestion:  # on the engine's thread
        desk = Desk(page.session.writer.writing)
        return await desk.suggest(name, paragraph, wish, on_text, attempt)

    async def follow() -> Suggestion | None:
        try:
            found = await page.calamo.engine.start(drafted())
        except CalamoError as error:
            dialog.show(mark("failed", str(error)), AGAIN)
            return None
        dialog.show(_described(found), AGAIN if found.wrong else {"a": "accept"} | AGAIN)
        return found

    job = asyncio.ensure_future(follow())
    try:
        return await page.ask(dialog), job.result() if job.done() else None
    finally:
        job.cancel()


def _described(found: Suggestion) -> Content:
    state = mark("verified", "Its new sentences are true to the sources.")
    if found.wrong or found.doubtful:
        state = mark("doubtful", "If you accept it, you vouch for the doubtful words.")
        state = mark("wrong", "This cannot be accepted.") if found.wrong else state
    remarks = stack(say(remark, MUTED) for remark in found.remarks)
    return stack([state, tracked(*found.wording), remarks], gap=1)
