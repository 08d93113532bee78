"""Keep every slot of the server busy. Ollama does not say how many it has, so we watch."""

import asyncio
import os
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from .model import Model, Reply, Request, Watch

MOST = 8
# For this many rounds, one more request is sent than is known to fit. Not for ever: one that only
# waits its turn comes between a reply and its repair, and costs the server its cached prompt.
TRIAL = 3
T = TypeVar("T")
R = TypeVar("R")


class Slots:
    """The count is OLLAMA_NUM_PARALLEL if we can see that, or else of replies streamed at once."""

    def __init__(self, model: Model) -> None:
        given = os.environ.get("OLLAMA_NUM_PARALLEL", "").strip()
        self._given = min(int(given[:3]), MOST) if given.isdecimal() else 0
        self._model, self._seen, self._streaming = model, 1, 0
        self._trial_from = model.usage.calls + TRIAL  # once the model is loaded and warm

    @property
    def width(self) -> int:
        trying = 0 <= self._model.usage.calls - self._trial_from < TRIAL * self._seen
        return self._given or min(self._seen + trying, MOST)

    async def write(self, request: Request, watch: Watch) -> Reply:
        begun = False

        def note(text: str) -> bool:
            nonlocal begun
            if not begun:
                self._streaming, begun = self._streaming + 1, True
            if self._streaming > self._seen:
                self._seen, self._trial_from = self._streaming, self._model.usage.calls
            return watch(text)

        try:
            return await self._model.write(request, note)
        finally:
            if begun:
                self._streaming -= 1

    async def map(
        self, work: Callable[[T], Coroutine[Any, Any, R]], items: Iterable[T]
    ) -> AsyncGenerator[R, None]:
        """The results in order. Nothing new starts while the caller holds one; closing cancels."""
        waiting, begun = deque(items), deque[asyncio.Task[R]]()
        try:
            while waiting or begun:
                running = [task for task in begun if not task.done()]
                if begun and begun[0].done():
                    yield begun.popleft().result()
                elif waiting and len(running) < self.width:
                    begun.append(asyncio.create_task(work(waiting.popleft())))
                else:
                    await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in begun:
                task.cancel()
            await asyncio.gather(*begun, return_exceptions=True)
