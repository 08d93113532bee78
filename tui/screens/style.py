"""Style: pick a cartridge, or learn one."""

from ...core.api.cartridges import AGENTS, StyleCartridge
from ...core.api.projects import Projects
from ..elicit.shelf import ShelfScreen
from ..elicit.tryout import TryoutDialog
from ..keys import key
from ..page import flow
from ..widgets.dialogs import Choice

NOBODY = "\0"  # no person's name


class StyleScreen(ShelfScreen):
    STAGE = "style"
    HELP = """A style is a file of rules that says how the text is written. Move through
    the list to read each, and press enter to use it. Press l to learn a voice from texts, a
    description or a few choices.

    What you learn goes into your own library, which all your projects share. The project keeps
    a copy in its cartridges folder, which you may edit."""
    AGENT = AGENTS["style"]
    BINDINGS = [
        key("t", "try", "Try", "Read one paragraph under several styles", show=True),
        key("i", "narrator", "Narrator", "Say who you are, for a first-person style"),
    ]

    @flow
    async def action_try(self) -> None:
        if styles := [s for s in await self.several("Try") if isinstance(s, StyleCartridge)]:
            await self.ask(TryoutDialog(styles, self.session))

    @flow
    async def action_narrator(self) -> None:
        actors = (await self.session.materials()).actors
        people = {actor.name: actor.name for actor in actors if actor.type == "person"}
        start = await self.session.read(lambda project: project.config.narrator)
        choice = Choice("Who says “I”?", {NOBODY: "Nobody", **people}, start=start)
        if name := await self.ask(choice):
            narrator = "" if name == NOBODY else name
            await self.session.change(lambda project: Projects.set_narrator(project, narrator))
