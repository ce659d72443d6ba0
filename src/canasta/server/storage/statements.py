"""Statements that depend on the kind of database."""

from collections.abc import Mapping
from functools import lru_cache

from sqlalchemy import Connection, Dialect, Insert, Table, Update
from sqlalchemy.dialects import postgresql, sqlite


def write_row(connection: Connection, statement: Insert | Update, row: Mapping[str, object]) -> int:
    """For what every move runs: going straight to the driver halves the time. Gives the rows written."""
    return connection.exec_driver_sql(_sql(statement, connection.dialect, tuple(row)), row).rowcount


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can be told what to do on a conflict."""
    return postgresql.insert(table) if connection.dialect.name == "postgresql" else sqlite.insert(table)


@lru_cache(maxsize=16)
def _sql(statement: Insert | Update, dialect: Dialect, columns: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=dialect, column_keys=list(columns)))
