"""One paragraph under several styles, side by side: plain at once, then by the model."""

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from ...core.api.cartridges import StyleCartridge, Tryout, tryout_for
from ...core.api.models import Models, ModelUnavailable
from ...core.api.projects import Project
from ..look import MUTED, say
from ..session import Session
from ..widgets.detail import Detail
from ..widgets.dialogs import Dialog


class TryoutDialog(Dialog[None]):
    DEFAULT_CSS = """
    TryoutDialog .dialog { width: 100%; max-width: 100%; }
    TryoutDialog Horizontal { height: 18; }
    TryoutDialog Detail { width: 1fr; height: 100%; }
    """

    def __init__(self, styles: list[StyleCartridge], session: Session) -> None:
        super().__init__("One paragraph, in each style")
        self._styles, self._session = styles, session
        self.panes = [Detail(style.identity.name) for style in styles]

    def body(self) -> ComposeResult:
        yield Horizontal(*self.panes)

    def on_mount(self) -> None:
        for pane in self.panes:
            pane.show(say("Choosing a paragraph…", MUTED))
        self.run_worker(self._guarded)  # it ends with the dialog

    async def _guarded(self) -> None:
        await self._session.app.guarded(self._fill())

    async def _fill(self) -> None:
        session = self._session
        project, tryout = await session.read(lambda p: (p, tryout_for(p, p.language)))
        for pane, style in zip(self.panes, self._styles, strict=True):
            plain = await session.app.engine.call(partial(tryout.plain, style.settings))
            pane.show(say("Plain draft", MUTED), plain)
        if name := session.ready_model:
            work = self._write(project, tryout, name, asyncio.get_running_loop())
            try:
                await session.app.engine.start(work)
            except ModelUnavailable as error:
                self.notify(str(error))

    async def _write(
        self, project: Project, tryout: Tryout, name: str, interface: asyncio.AbstractEventLoop
    ) -> None:
        """On the engine's thread."""

        def show(pane: Detail, state: str, text: str) -> None:
            interface.call_soon_threadsafe(pane.show, say(state, MUTED), text)

        async with Models(project).connected(name) as model:
            for pane, style in zip(self.panes, self._styles, strict=True):
                text = await tryout.written(style, model, partial(show, pane, "Not yet checked"))
                show(pane, f"By {name}", text)
