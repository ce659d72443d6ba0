import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from canasta.engine.moves import DRAW
from canasta.server.protocol.http import NewTable, Opponents
from canasta.server.storage.database import DATABASE_FILE, CannotOpen, open_database
from canasta.server.storage.schema import metadata
from canasta.server.storage.store import Conflict, Store
from canasta.server.tables.membership import new_table


def test_the_migrations_give_the_schema(tmp_path):
    with open_database(tmp_path).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    with open_database(tmp_path).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(CannotOpen, match="newer Canasta"):
        open_database(tmp_path)


def test_a_damaged_database_is_named_and_kept(tmp_path):
    (tmp_path / DATABASE_FILE).write_text("not a database, but perhaps precious")
    with pytest.raises(CannotOpen, match="not a database"):
        open_database(tmp_path)
    assert "precious" in (tmp_path / DATABASE_FILE).read_text()


def test_two_writers_cannot_play_the_same_move(tmp_path):
    store, table = Store(open_database(tmp_path)), new_table(NewTable(name="Ann", bots=Opponents()), "device")
    asyncio.run(store.save(None, table))
    drafts = [table.draft(frozenset()) for _ in range(2)]
    for draft in drafts:
        draft.match.play(1, DRAW)
    asyncio.run(store.save(table, drafts[0]))
    with pytest.raises(Conflict):
        asyncio.run(store.save(table, drafts[1]))
    assert asyncio.run(store.table(table.id)).match.state == drafts[0].match.state
    store.close()
