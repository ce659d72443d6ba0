"""Clearing abandoned games. Finished ones stay, and so does any table that has one."""

from sqlalchemy import Connection, delete, exists, select, update

from canasta.server.storage.schema import entries, games, memberships, presences, tables
from canasta.server.tables.document import Document


def clear_abandoned(connection: Connection, idle_since: float) -> int:
    """Gives the number of tables that were cleared or deleted."""
    is_own = games.c.table_id == tables.c.id
    has_unfinished = exists().where(is_own, games.c.summary.is_(None))
    has_finished = exists().where(is_own, games.c.summary.is_not(None))
    query = select(tables, has_finished.label("stays")).where(
        tables.c.updated < idle_since, has_unfinished | ~has_finished
    )
    rows = connection.execute(query.with_for_update(of=tables)).all()
    for row in rows:
        unfinished = (games.c.table_id == row.id) & games.c.summary.is_(None)
        connection.execute(delete(entries).where(entries.c.game_id.in_(select(games.c.id).where(unfinished))))
        connection.execute(delete(games).where(unfinished))
        document = Document.model_validate_json(row.document)
        if document.solo or not row.stays:
            connection.execute(delete(memberships).where(memberships.c.table_id == row.id))
        if row.stays:
            emptied = document.model_copy(update={"game": None, "standing": "", "clock": None, "ready": []})
            changes = {"document": emptied.model_dump_json(), "version": row.version + 1}
            connection.execute(update(tables).where(tables.c.id == row.id).values(changes))
        else:
            connection.execute(delete(tables).where(tables.c.id == row.id))
    connection.execute(delete(presences).where(presences.c.seen < idle_since))
    return len(rows)
