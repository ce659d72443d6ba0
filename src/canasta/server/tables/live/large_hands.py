"""Looking ahead in a very large hand can take tenths of a second, which other tables must not wait for."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Final, TypeVar

from canasta.server.tables.table import Table

T = TypeVar("T")

_MOST_CARDS_ON_THE_LOOP: Final = 45  # below this, handing the work to a thread costs more than it saves
_threads: Final = ThreadPoolExecutor(2, "large-hands")


async def worked_out(table: Table, work: Callable[[], T]) -> T:
    """`work` judges or shows the table's game, and must change nothing that others can see."""
    if _cards_at_stake(table) <= _MOST_CARDS_ON_THE_LOOP:
        return work()
    return await asyncio.get_running_loop().run_in_executor(_threads, copy_context().run, work)


def _cards_at_stake(table: Table) -> int:
    state = table.match.state if table.match else None
    return max(map(len, state.hands)) + len(state.pile) if state and state.to_act else 0
