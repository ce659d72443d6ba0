"""Saving and loading tables and their games. Every call runs off the event loop, in one transaction."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Final

from sqlalchemy import Connection, Dialect, Engine, Insert, Update, bindparam, delete, insert, select, update

from canasta.rulebook.checking import rules_from_json, rules_to_json
from canasta.server.errors import Conflict
from canasta.server.protocol.http import PastGame
from canasta.server.storage.batching import Batches
from canasta.server.storage.database import is_shared
from canasta.server.storage.papers import Papers
from canasta.server.storage.schema import entries, games, memberships, tables
from canasta.server.storage.sharing import announce
from canasta.server.storage.transactions import Transactions
from canasta.server.tables.document import Document
from canasta.server.tables.entries import ENTRY
from canasta.server.tables.match import Match
from canasta.server.tables.table import Table

_UPDATE_TABLE: Final = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("known")
)
_IS_SOLO: Final = tables.c.document.contains('"solo":true')  # in people's text, the quotes would be escaped
_INSERT_ENTRY: Final = insert(entries)
_readers: Final = ThreadPoolExecutor(2, "reader")


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.server = secrets.token_hex(8)  # tells this process from others
        self.is_shared = is_shared(engine)
        transactions = Transactions(engine)
        self.run = transactions.run
        self.check_health = transactions.check_health
        self.close = transactions.close
        self.papers = Papers(self.run)
        self._batches = Batches(self.run)

    async def save(self, before: Table | None, after: Table) -> None:
        """Store what `after` adds to `before`, all or nothing. Raises Conflict."""

        def save(connection: Connection) -> None:
            _save(connection, before, after)
            if self.is_shared:
                announce(connection, self.server, after.id)

        # Servers that each locked several tables at once could deadlock.
        await (self.run(save) if self.is_shared else self._batches.write(save))

    async def table(self, table_id: str, known: Match | None = None) -> Table | None:
        """With the game as it was `known`, only its further entries are read."""
        table, unread = await self.run(_load_table, table_id, known)
        await _read_on(table.match if table else None, unread)
        return table

    async def match(self, game_id: str) -> Match | None:
        match, unread = await self.run(_load_match, game_id, None)
        await _read_on(match, unread)
        return match

    async def results(self, table_ids: Sequence[str]) -> dict[str, PastGame | None]:
        """For those of the tables that exist, a finished game if there is one."""
        is_result = (games.c.table_id == tables.c.id) & games.c.summary.is_not(None)
        query = (
            select(tables.c.id, games.c.summary).outerjoin(games, is_result).where(tables.c.id.in_(table_ids))
        )
        rows = await self.run(lambda connection: connection.execute(query).all()) if table_ids else []
        return {row.id: PastGame.model_validate_json(row.summary) if row.summary else None for row in rows}

    async def tables_of(self, device: str, most: int, *, solo: bool) -> list[tuple[str, Document, float]]:
        query = (
            select(tables.c.id, tables.c.document, tables.c.updated)
            .join(memberships)
            .where(memberships.c.device == device, _IS_SOLO if solo else ~_IS_SOLO)
            .order_by(tables.c.updated.desc())
            .limit(most)
        )
        rows = await self.run(lambda connection: connection.execute(query).all())
        return [(row.id, Document.model_validate_json(row.document), row.updated) for row in rows]

    async def past_games(self, table_id: str, most: int) -> list[PastGame]:
        query = (
            select(games.c.summary)
            .where(games.c.table_id == table_id, games.c.summary.is_not(None))
            .order_by(games.c.started.desc())
            .limit(most)
        )
        summaries = await self.run(lambda connection: connection.scalars(query).all())
        return [PastGame.model_validate_json(summary) for summary in summaries]


def _save(connection: Connection, before: Table | None, after: Table) -> None:
    row: dict[str, object] = {"version": after.version, "updated": after.updated, "idle_days": 0}
    if before is None or before.document is not after.document:
        row["document"] = after.document.model_dump_json()
    if before is None:
        connection.execute(insert(tables).values(id=after.id, **row))
    elif not _write(connection, _UPDATE_TABLE, row | {"table": after.id, "known": before.version}):
        raise Conflict
    if before is None or ("document" in row and after.document.listed_for != before.document.listed_for):
        connection.execute(delete(memberships).where(memberships.c.table_id == after.id))
        for device in after.document.listed_for:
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
    for number, entry in enumerate(match.unsaved, first):
        row = {"game_id": match.id, "number": number, "entry": entry.model_dump_json()}
        _write(connection, _INSERT_ENTRY, row)
    if summary := match.summary():
        connection.execute(
            update(games).where(games.c.id == match.id).values(summary=summary.model_dump_json())
        )


def _write(connection: Connection, statement: Insert | Update, row: Mapping[str, object]) -> int:
    """For what every move runs: going straight to the driver halves the time. Gives the rows written."""
    return connection.exec_driver_sql(_sql(statement, connection.dialect, tuple(row)), row).rowcount


@lru_cache(maxsize=16)
def _sql(statement: Insert | Update, dialect: Dialect, columns: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=dialect, column_keys=list(columns)))


def _load_table(
    connection: Connection, table_id: str, known: Match | None
) -> tuple[Table | None, Sequence[str]]:
    # The shared lock keeps another server's move from landing between the document and the log.
    row = connection.execute(select(tables).where(tables.c.id == table_id).with_for_update(read=True)).first()
    if row is None:
        return None, ()
    document = Document.model_validate_json(row.document)
    match, unread = _load_match(connection, document.game, known) if document.game else (None, ())
    return Table(row.id, document, match, row.version, row.updated), unread


def _load_match(
    connection: Connection, game_id: str, known: Match | None
) -> tuple[Match | None, Sequence[str]]:
    """The game, and the entries that it has yet to read."""
    if known and known.id == game_id:
        match = known.draft()
    elif row := connection.execute(select(games).where(games.c.id == game_id)).first():
        match = Match.load(row.id, rules_from_json(row.rules), row.started)
    else:
        return None, ()
    further = (entries.c.game_id == game_id) & (entries.c.number >= match.entry)
    return match, connection.scalars(select(entries.c.entry).where(further).order_by(entries.c.number)).all()


async def _read_on(match: Match | None, unread: Sequence[str]) -> None:
    """After the transaction, whose time is limited: a game of any length must open."""
    if match and unread:
        await asyncio.get_running_loop().run_in_executor(
            _readers, match.read_on, map(ENTRY.validate_json, unread)
        )
