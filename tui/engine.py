"""The one thread on which the core runs, so that the interface never waits for it."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
CLOSING_SECONDS = 5


class Engine:
    """It has an event loop of its own: an edit can run while the model is being waited for."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._closed = False
        self.calls = 0  # under way or queued
        # A daemon, so that a long analysis cannot hold up quitting. The core's writes are atomic.
        threading.Thread(target=self._serve, name="engine", daemon=True).start()

    def _serve(self) -> None:
        self._loop.run_forever()
        self._loop.close()

    def start(self, work: Coroutine[Any, Any, T]) -> "asyncio.Future[T]":
        """Cancelling the future cancels the work."""
        if self._closed:  # the app is ending, and so is whatever asks
            work.close()
            raise asyncio.CancelledError
        return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))

    async def _counted(self, job: Awaitable[T]) -> T:
        self.calls += 1
        try:
            return await job
        finally:
            self.calls -= 1

    async def finish(self, work: Coroutine[Any, Any, T]) -> T:
        """In the order asked, and to the end even if the caller leaves: no decision is lost."""
        job = self.start(work)
        job.add_done_callback(lambda _: job.cancelled() or job.exception())  # no stray warning
        return await self._counted(asyncio.shield(job))

    async def call(self, work: Callable[[], T]) -> T:
        async def run() -> T:
            return work()

        return await self.finish(run())

    async def beside(self, work: Callable[[], T]) -> T:
        """For slow work that needs no project: it waits for no analysis, nor the keys for it."""
        return await self._counted(asyncio.to_thread(work))

    async def close(self) -> None:
        """Cancelled work gets the time to keep what it has done."""

        async def wind_up() -> None:
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        with suppress(TimeoutError):
            await asyncio.wait_for(self.start(wind_up()), CLOSING_SECONDS)
        self._closed = True
        self._loop.call_soon_threadsafe(self._loop.stop)
