"""Saving and loading games."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from sqlalchemy import Connection, insert, select, update

from canasta.rulebook.checking import rules_from_json, rules_to_json
from canasta.server.games.entries import ENTRY
from canasta.server.games.match import Match
from canasta.server.games.protocol import PastGame
from canasta.server.storage.schema import entries, games, tables
from canasta.server.storage.statements import write_row
from canasta.server.storage.store import Store

_INSERT_ENTRY: Final = insert(entries)

_readers: Final = ThreadPoolExecutor(2, "reader")


async def load_match(store: Store, game_id: str) -> Match | None:
    match, unread = await store.run(read_match, game_id, None)
    await read_on(match, unread)
    return match


async def results(store: Store, table_ids: Sequence[str]) -> dict[str, PastGame | None]:
    """For those of the tables that exist, a finished game if there is one."""
    is_result = (games.c.table_id == tables.c.id) & games.c.summary.is_not(None)
    query = select(tables.c.id, games.c.summary).outerjoin(games, is_result).where(tables.c.id.in_(table_ids))
    rows = await store.run(lambda connection: connection.execute(query).all()) if table_ids else []
    return {row.id: PastGame.model_validate_json(row.summary) if row.summary else None for row in rows}


async def past_games(store: Store, table_id: str, most: int) -> list[PastGame]:
    query = (
        select(games.c.summary)
        .where(games.c.table_id == table_id, games.c.summary.is_not(None))
        .order_by(games.c.started.desc())
        .limit(most)
    )
    summaries = await store.run(lambda connection: connection.scalars(query).all())
    return [PastGame.model_validate_json(summary) for summary in summaries]


def write_match(connection: Connection, table_id: str, match: Match) -> None:
    first = match.entry - len(match.unsaved)
    if first == 0:
        rules = rules_to_json(match.log.rules)
        connection.execute(
            insert(games).values(id=match.id, table_id=table_id, started=match.started, rules=rules)
        )
    for number, entry in enumerate(match.unsaved, first):
        row = {"game_id": match.id, "number": number, "entry": entry.model_dump_json()}
        write_row(connection, _INSERT_ENTRY, row)
    if summary := match.summary():
        connection.execute(
            update(games).where(games.c.id == match.id).values(summary=summary.model_dump_json())
        )


def read_match(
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


async def read_on(match: Match | None, unread: Sequence[str]) -> None:
    """After the transaction, whose time is limited: a game of any length must open."""
    if match and unread:
        await asyncio.get_running_loop().run_in_executor(
            _readers, match.read_on, map(ENTRY.validate_json, unread)
        )
