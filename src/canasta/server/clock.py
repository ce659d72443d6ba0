"""The time by which tables live. A test passes in a clock of its own."""

import asyncio
import time
from contextlib import suppress


class Clock:
    def now(self) -> float:
        """The date, which can be wrong and can jump."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        """Whatever the date does meanwhile."""
        await asyncio.sleep(seconds)

    async def wait(self, event: asyncio.Event, until: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(until and until - self.now()):
                await event.wait()
