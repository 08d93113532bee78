"""What the author adds from their own knowledge: a statement, its citation, a name."""

import re

from ....core.api import CalamoError
from ....core.api.desk import likeness
from ....core.api.records import Chunk, Sentence, corrections
from ...labels import statement
from ...look import MUTED, say
from ...page import ProjectPage
from ...widgets.finder import Finder
from ...widgets.form import Field, Form, Values


def _own(sentence: Sentence) -> Sentence:
    if sentence.origin != "operator":
        raise CalamoError("That is for a sentence that you wrote. Press e to edit the text.")
    return sentence


async def keep_statement(page: ProjectPage, sentence: Sentence) -> None:
    """The same key takes it back."""
    unit, writer = _own(sentence).unit, page.session.writer
    if sentence.stated:
        await writer.revise(unit, lambda writing: writing.withdraw(sentence))
    elif sentence.verdict == "verified":
        page.notify("The sources already say this.")
    else:
        await writer.revise(unit, lambda writing: writing.state(unit, sentence.text))


async def cite(page: ProjectPage, sentence: Sentence) -> None:
    unit, writer = _own(sentence).unit, page.session.writer
    known = await page.session.read(
        lambda _: writer.writing.manuscript.revisions.statements.get(sentence.text, "")
    )

    async def submit(values: Values) -> None:
        await writer.revise(unit, lambda w: w.state(unit, sentence.text, values["citation"]))

    field = Field("citation", "Citation", known, "It becomes a footnote; it may be empty")
    await page.ask(Form("Your statement", [field], submit, say(sentence.text, MUTED)))


async def name_someone(page: ProjectPage, sentence: Sentence) -> None:
    """The text stays approved if the plan is the same but for the name."""
    session = page.session
    articles = "|".join(map(re.escape, sorted(session.language.words("articles"))))
    titled = re.search(rf"\b(?i:{articles}) [A-Z][a-z]+\b", sentence.text)

    async def submit(values: Values) -> None:
        naming = corrections.NameActor(words=values["words"], name=values["name"])
        await session.change(lambda project: project.correct(naming), "Reading the sources")

    fields = [
        Field("words", "The words", titled[0] if titled else "", "Such as: the King"),
        Field("name", "The name", hint="Such as: Charles II"),
    ]
    about = say("For the whole text. In a quotation the name is added in brackets.", MUTED)
    if await page.ask(Form("Name someone", fields, submit, about)):
        try:
            await session.writer.open()
        except CalamoError:
            page.notify("The name has changed the plan. Look it over and approve it again.")
            page.calamo.action_stage("plan")
        else:
            await session.writer.save()


async def point(page: ProjectPage, sentence: Sentence) -> None:
    """Add a passage to those that the sentence rests on, or take one away."""
    unit, writer = _own(sentence).unit, page.session.writer
    assert writer.draft
    materials = writer.draft.materials
    held = [name for name in sentence.chunks if name in materials.chunk]

    def ranked() -> list[Chunk]:
        found = (chunk for chunk in materials.chunks if chunk.evidence)
        return sorted(
            found, key=lambda c: (c.id not in held, -likeness(c.statement, sentence.text))
        )

    def label(chunk: Chunk) -> str:
        return f"{'✓' if chunk.id in held else ' '} {statement(chunk)} ({chunk.source})"

    heading = f"What does this rest on? Choose a ✓ to take it away.\n“{sentence.text}”"
    if chunk := await page.ask(Finder(heading, await page.calamo.engine.beside(ranked), label)):
        chunks = [n for n in held if n != chunk.id] if chunk.id in held else [*held, chunk.id]
        await writer.revise(unit, lambda writing: writing.point(sentence, chunks))


async def bring_back(page: ProjectPage) -> None:
    """List what the author has cut, and have any of it told again."""
    writer = page.session.writer

    def cuts(_: object) -> list[Chunk]:
        manuscript = writer.writing.manuscript
        return [manuscript.materials.chunk[name] for name in manuscript.cuts()]

    if not (found := await page.session.read(cuts)):
        page.notify("You have cut nothing.")
    elif chunk := await page.ask(
        Finder("You cut these. Choose one to restore it", found, statement)
    ):
        await writer.edit(lambda writing: writing.bring_back(chunk.id))
