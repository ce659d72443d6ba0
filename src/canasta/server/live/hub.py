"""The rooms in use. A table stays in memory only while a request or a connection needs it."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from canasta.server.errors import Refusal
from canasta.server.limits import Limiter
from canasta.server.live.room import Room
from canasta.server.live.steward import look_after
from canasta.server.reach import Address
from canasta.server.storage.store import Store
from canasta.server.tables.table import Table


@dataclass
class _OpenRoom:
    room: Room
    steward: asyncio.Task[None]
    users: int = 0


class Hub:
    def __init__(self, store: Store, address: Address) -> None:
        self.store = store
        self.address = address
        self.limiter = Limiter()
        self._open: dict[str, _OpenRoom] = {}

    @asynccontextmanager
    async def room(self, link: str) -> AsyncIterator[Room]:
        """The room that a link names, whether or not its secret is right: see `check_admitted`."""
        table_id = link.partition("-")[0]
        if table_id not in self._open:
            table = await self.store.table(table_id) if table_id.isalnum() else None
            if table is None:
                raise _no_such_table()
            if table_id not in self._open:
                room = Room(table, self.store, self.address)
                self._open[table_id] = _OpenRoom(room, asyncio.create_task(look_after(room)))
        opened = self._open[table_id]
        opened.users += 1
        try:
            yield opened.room
        finally:
            opened.users -= 1
            if not opened.users:
                opened.steward.cancel()
                del self._open[table_id]


def check_admitted(table: Table, link: str, device: str) -> None:
    """A member gets in by any link that the table has had; a stranger needs the one that it has now."""
    if not table.member_with(device) and not secrets.compare_digest(link.encode(), table.link.encode()):
        raise _no_such_table()


def _no_such_table() -> Refusal:
    return Refusal("no-such-table", "This link leads to no table. Ask the host for the current one.", 404)
