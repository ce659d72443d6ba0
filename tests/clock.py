"""A clock that a test moves on."""

import asyncio
import time

from canasta.server.clock import Clock

_GLANCE_SECONDS = 0.002


class HandClock(Clock):
    """It stands still unless it is moved."""

    def __init__(self):
        self._date, self._run = time.time(), 0

    def advance(self, seconds):
        self._date += seconds
        self._run += seconds

    def jump(self, seconds):
        """Changes only the date, as a laptop's sleep does."""
        self._date += seconds

    def now(self):
        return self._date

    async def sleep(self, seconds):
        end = self._run + seconds
        while self._run < end:
            await asyncio.sleep(_GLANCE_SECONDS)

    async def wait(self, event, until):
        while until and self._date < until and not event.is_set():
            await asyncio.sleep(_GLANCE_SECONDS)
        if not until:
            await event.wait()
