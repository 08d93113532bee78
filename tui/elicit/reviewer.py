"""A model's look at the confirmed rules, taken while the operator reads on."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...core.api.cartridges import RuleOpinion, TensionReview
from ...core.api.models import Models, ModelUnavailable
from ..page import Page
from ..session import Session


@dataclass
class BackgroundReview:
    """One review runs at a time, and it ends with its page.

    Attributes:
        changed: Called when `asking` changes.
        heard: Given the model's opinions.
        asking: A model was reached and has not finished.
    """

    page: Page
    session: Session
    changed: Callable[[], None]
    heard: Callable[[dict[str, RuleOpinion]], None]
    asking: bool = False
    _busy: bool = False

    async def start(self, prepare: Callable[[], TensionReview | None]) -> None:
        """Returns without waiting for the model."""
        if not self._busy and (review := await self.page.calamo.engine.call(prepare)):
            self._busy = True
            self.page.run_worker(partial(self._guarded, review), group="review")

    async def _guarded(self, review: TensionReview) -> None:
        await self.page.calamo.guarded(self._run(review))

    async def _run(self, review: TensionReview) -> None:
        loop, opinions = asyncio.get_running_loop(), None
        try:
            project, name = await self.session.read(lambda p: (p, Models(p).name("style")))

            async def ask(name: str) -> dict[str, RuleOpinion]:
                async with Models(project).connected(name) as model:
                    loop.call_soon_threadsafe(self._show, True)
                    return await review.ask(model)

            if name:
                opinions = await self.page.calamo.engine.start(ask(name))
        except ModelUnavailable:
            if self.asking:
                self.page.notify("The model was lost, so only the listed tensions were checked.")
        finally:
            self._show(False)
            self._busy = False
        if opinions:
            self.heard(opinions)

    def _show(self, asking: bool) -> None:
        self.asking = asking and self._busy
        if self.page.query("#prompt"):  # not once the page is closing
            self.changed()
