"""Slow work waits its turn, and has threads of its own, so that it holds up no table."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Final, TypeVar

from canasta.server import limits
from canasta.server.queues.protocol import Progress
from canasta.server.refusal import Refusal
from canasta.text import Text, joined, t

# Reviews spend most of their time outside the interpreter's lock. Replays would only contend for it.
_REVIEW_THREADS: Final = min(4, max(1, (os.cpu_count() or 1) // 2))

Result = TypeVar("Result")


class Job:
    """One request's work, which may pass through several queues."""

    def __init__(self) -> None:
        self.is_wanted = True
        self.waits_among: list[Job] = []
        self._done = 0.0

    @property
    def progress(self) -> Progress:
        place = self.waits_among.index(self) + 1 if self in self.waits_among else 0
        return Progress(place=place, percent=int(100 * self._done))

    def reach(self, share: float) -> None:
        """The working thread says how far it has got, and is stopped here if the asker has gone."""
        if not self.is_wanted:
            raise CancelledError
        self._done = share


class WorkQueue:
    def __init__(self, what: str, when_full: Text, threads: int = 1) -> None:
        self.waiting: list[Job] = []
        self._when_full = when_full
        self._bytes = 0
        self._turns = asyncio.Semaphore(threads)
        self._threads = ThreadPoolExecutor(threads, what)

    @asynccontextmanager
    async def turn(self, job: Job, size: int = 0) -> AsyncIterator[None]:
        """First come, first served. `size` is the bytes that the job holds while it waits."""
        if len(self.waiting) >= limits.QUEUED_JOBS or self._bytes + size > limits.QUEUED_BYTES:
            raise Refusal("queue-full", joined([self._when_full, t("Try again in a minute.")]), 503)
        job.waits_among = self.waiting
        self.waiting.append(job)
        self._bytes += size
        try:
            await self._turns.acquire()
        finally:
            self.waiting.remove(job)
            self._bytes -= size
        try:
            yield
        finally:
            self._turns.release()

    async def run(self, work: Callable[[], Result]) -> Result:
        """Within a turn."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)


class Queues:
    """One for each kind of work, so that a replay never waits behind a review or a large file."""

    def __init__(self) -> None:
        self.replays = WorkQueue("replays", t("The server has too many replays waiting."))
        self.files = WorkQueue("files", t("The server has too many files waiting."))
        self.reviews = WorkQueue("reviews", t("The server has too many reviews waiting."), _REVIEW_THREADS)
