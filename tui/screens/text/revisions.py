"""The keys with which the author changes the wording, or decides on the model's."""

from pathlib import Path
from typing import Literal

from ....core.api import CalamoError, count
from ....core.api.desk import Desk, Excerpt
from ....core.api.projects import own_editor
from ...editor import suspended
from ...look import MUTED, TITLE, one_line, row, say, stack
from ...widgets.decision import Decision
from ...widgets.dialogs import Choice
from ...widgets.form import Field, Form
from ...widgets.picker import Picker
from .page import TextPage
from .tracked import all_tracked

IN_APP = 12_000  # words, beyond which the app's editor is slow and has only some chapters


async def decide(page: TextPage, decision: Literal["accepted", "refused"]) -> None:
    line = page.current()
    sentence, rewrite = line.sentence, line.rewrite
    if decision == "accepted" and sentence.verdict != "verified" and not sentence.accepted:
        await page.writer.revise(sentence.unit, lambda writing: writing.vouch(sentence))
    elif rewrite and rewrite.status in {"verified", "doubtful"}:
        await page.writer.revise(
            sentence.unit, lambda writing: writing.decide(sentence.unit, line.key, decision)
        )
    else:
        page.notify("There is nothing to decide on in this sentence.")


async def _excerpt(page: TextPage, most: int) -> Excerpt:
    at = page.current().sentence
    return await page.session.read(lambda _: Excerpt(page.writer.writing, at, most))


async def _form(page: TextPage, excerpt: Excerpt, words: str, about: str = "") -> None:
    field = Field("prose", "Text", words, long=True, cursor=excerpt.cursor)
    field.saved = excerpt.markdown
    form = Form(
        "Edit the text" if excerpt.is_whole else "Edit this part of the text",
        [field],
        lambda values: page.edit(lambda _: excerpt.save(values["prose"])),
        about,
    )
    await page.ask(form.add_class("-full"))


async def edit_text_here(page: TextPage) -> None:
    async with page.writer.held():
        excerpt = await _excerpt(page, IN_APP)
        await _form(page, excerpt, excerpt.markdown)


async def edit_text_outside(page: TextPage) -> None:
    async with page.writer.held():
        excerpt = await _excerpt(page, 0)
        words = suspended(
            page.app, lambda: own_editor.edit_text(excerpt.markdown, page.session.folder)
        )
        try:
            await page.edit(lambda _: excerpt.save(words))
        except CalamoError as refusal:  # the words are not lost
            await _form(page, excerpt, words or excerpt.markdown, str(refusal))


async def take_back_text(page: TextPage) -> None:
    page.current()
    exports = page.session.folder / "exports"
    folder = exports if exports.is_dir() else Path.cwd()
    if paths := await page.ask(Picker("Take back an edited text", folder, Desk.SUFFIXES)):
        await offer_copy(page, paths[0])


async def offer_copy(page: TextPage, path: Path) -> None:
    async with page.writer.held():
        read = page.session.read
        copy = await read(lambda _: Desk(page.writer.writing).compare(path), "Comparing")
        about = ["Notes, pictures and formatting are not taken in."]
        answers = {"a": "take them in"}
        if copy.later:
            later = count(len(copy.later), "later change")
            about.append(f"It was made from an earlier text, and {later} will stay.")
            answers["w"] = "take the file as it is"
        heading = f"{path.name} has {count(len(copy.changes), 'change')}"
        shown = stack([say(" ".join(about), MUTED), all_tracked(copy.changes)], gap=1)
        answer = await page.ask(Decision(heading, shown, answers, "not now"))
        if answer == "w":
            copy = await read(lambda _: Desk(page.writer.writing).compare(path, replace=True))
        if answer:
            await page.edit(lambda writing: Desk(writing).take_in(copy))


async def versions(page: TextPage) -> None:
    now = page.prose(unit := page.current().sentence.unit)
    kept = await page.session.read(lambda _: list(page.writer.writing.versions(unit)))
    if not (earlier := [prose for prose in reversed(kept) if prose != now]):
        raise CalamoError("This paragraph has no earlier version.")
    options = {str(n): row(say("• ", TITLE), one_line(p)) for n, p in enumerate(earlier)}
    options["calamo"] = say("Hand the paragraph back to Calamo", TITLE)
    if chosen := await page.ask(Choice("Restore a version (newest first)", options)):
        prose = None if chosen == "calamo" else earlier[int(chosen)]
        await page.revise(lambda writing: writing.edit(unit, prose))


async def undo(page: TextPage) -> None:
    if not page.edits:
        page.notify("There is nothing to undo. Press h for a paragraph's earlier versions.")
        return
    await page.writer.edit(lambda writing: Desk(writing).undo(page.edits[-1]))
    page.edits.pop()
