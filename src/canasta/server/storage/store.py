"""Saving and loading tables and their games. Every call runs off the event loop, in one transaction."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from canasta.rulebook.checking import rules_from_json, rules_to_json
from canasta.server.errors import Conflict, Refusal
from canasta.server.protocol.http import PastGame
from canasta.server.storage.papers import Papers
from canasta.server.storage.schema import entries, games, memberships, tables
from canasta.server.tables.document import Document
from canasta.server.tables.entries import ENTRY
from canasta.server.tables.match import Match
from canasta.server.tables.table import Table

T = TypeVar("T")

_TABLES_LISTED: Final = 30
_GAMES_LISTED: Final = 200
_log = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._thread = ThreadPoolExecutor(1, "store")  # SQLite has one writer
        self.papers = Papers(self._run)

    def close(self) -> None:
        self._thread.shutdown()
        self.engine.dispose()

    async def save(self, before: Table | None, after: Table) -> None:
        """Store what `after` adds to `before`, all or nothing. Raises Conflict."""
        await self._run(lambda connection: _save(connection, before, after))

    async def table(self, table_id: str) -> Table | None:
        return await self._run(lambda connection: _load_table(connection, table_id))

    async def match(self, game_id: str) -> Match | None:
        return await self._run(lambda connection: _load_match(connection, game_id))

    async def tables_of(self, device: str) -> list[tuple[str, Document, float]]:
        query = (
            select(tables.c.id, tables.c.document, tables.c.updated)
            .join(memberships)
            .where(memberships.c.device == device)
            .order_by(tables.c.updated.desc())
            .limit(_TABLES_LISTED)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [(row.id, Document.model_validate_json(row.document), row.updated) for row in rows]

    async def past_games(self, table_id: str) -> list[PastGame]:
        query = (
            select(games.c.summary)
            .where(games.c.table_id == table_id, games.c.summary.is_not(None))
            .order_by(games.c.started.desc())
            .limit(_GAMES_LISTED)
        )
        summaries = await self._run(lambda connection: connection.scalars(query).all())
        return [PastGame.model_validate_json(summary) for summary in summaries]

    async def _run(self, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, in_transaction)
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            _log.error("The database failed: %s", error.orig)
            message = "The server cannot use its database just now, so nothing was changed. Try again soon."
            raise Refusal("storage-failed", message, 503) from None


def _save(connection: Connection, before: Table | None, after: Table) -> None:
    row: dict[str, object] = {"version": after.version, "updated": time.time()}
    if before is None or before.document != after.document:
        row["document"] = after.document.model_dump_json()
    if before is None:
        connection.execute(insert(tables).values(id=after.id, **row))
    else:
        unchanged = (tables.c.id == after.id) & (tables.c.version == before.version)
        if not connection.execute(update(tables).where(unchanged).values(row)).rowcount:
            raise Conflict
    devices = after.document.listed_for
    if before is None or devices != before.document.listed_for:
        connection.execute(delete(memberships).where(memberships.c.table_id == after.id))
        for device in devices:
            connection.execute(insert(memberships).values(device=device, table_id=after.id))
    if after.match and after.match.unsaved:
        _save_match(connection, after.id, after.match)


def _save_match(connection: Connection, table_id: str, match: Match) -> None:
    first = match.entry - len(match.unsaved)
    if first == 0:
        rules = rules_to_json(match.log.rules)
        connection.execute(
            insert(games).values(id=match.id, table_id=table_id, started=match.started, rules=rules)
        )
    rows = [
        {"game_id": match.id, "number": number, "entry": entry.model_dump_json()}
        for number, entry in enumerate(match.unsaved, first)
    ]
    connection.execute(insert(entries), rows)
    if summary := match.summary():
        connection.execute(
            update(games).where(games.c.id == match.id).values(summary=summary.model_dump_json())
        )


def _load_table(connection: Connection, table_id: str) -> Table | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    document = Document.model_validate_json(row.document)
    return Table(
        row.id, document, _load_match(connection, document.game) if document.game else None, row.version
    )


def _load_match(connection: Connection, game_id: str) -> Match | None:
    row = connection.execute(select(games).where(games.c.id == game_id)).first()
    if row is None:
        return None
    log = connection.scalars(
        select(entries.c.entry).where(entries.c.game_id == game_id).order_by(entries.c.number)
    )
    return Match.load(row.id, rules_from_json(row.rules), row.started, map(ENTRY.validate_json, log))
