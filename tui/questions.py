"""Put one of the core's questions to the operator, and pass the answer back."""

from functools import partial
from typing import TYPE_CHECKING

from ..core.api.oversight import Answer, Channel, Question, inbox
from .widgets.dialogs import Choice
from .widgets.form import Field, Form

if TYPE_CHECKING:
    from .page import ProjectPage

SHOWN_EVIDENCE = 200  # lines


async def recalled(page: "ProjectPage", question: Question) -> Question:
    project = await page.session.read(lambda project: project)
    return await page.calamo.engine.finish(inbox.with_precedent(project, question))


async def put(page: "ProjectPage", question: Question, in_person: bool = False) -> bool:
    """False means stop here. Unless `in_person`, an answer given beforehand is taken."""
    session = page.session

    async def give(option: str, note: str = "", channel: Channel = "tui") -> bool:
        given = Answer(question=question.id, option=option, channel=channel, note=note)
        if option == "provide_context":
            session.writer.forget()
        return await session.change(partial(inbox.answer, question=question, given=given))

    ready = None if in_person else await session.read(partial(inbox.beforehand, question=question))
    if ready:
        page.notify(f"Assumed: {question.prompt} {question.label(ready.option)}.")
        return await give(ready.option, channel=ready.channel)
    question = await recalled(page, question)
    options = {option.id: option.label for option in question.options}
    evidence = "\n".join(filter(None, [question.precedent, *question.evidence[:SHOWN_EVIDENCE]]))
    chosen = await page.ask(Choice(question.prompt, options, evidence, question.recommended))
    if chosen is None:
        return False
    if not (option := question.option(chosen)).asks:
        return await give(chosen)
    field = Field("note", "Note", hint=option.asks.capitalize(), long=True)
    return bool(await page.ask(Form(option.label, [field], lambda v: give(chosen, v["note"]))))
