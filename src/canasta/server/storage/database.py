"""Opening the database, and bringing it up to date."""

from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

DATABASE_FILE = "canasta.sqlite3"


class CannotOpen(Exception):
    """The database cannot be used. The message says why."""


def open_database(folder: Path) -> Engine:
    path = folder / DATABASE_FILE
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        _migrate(engine)
    except OSError as error:
        raise CannotOpen(f"The data folder {folder} cannot be made: {error.strerror}.") from None
    except DBAPIError as error:
        raise CannotOpen(f"The database {path} cannot be opened: {error.orig}.") from None
    except CommandError:
        raise CannotOpen(f"A newer Canasta made the database {path}. Upgrade to open it.") from None
    return engine


def _configure(connection: SqliteConnection, _: object) -> None:
    # The driver would leave reads and schema changes outside transactions, so `_begin` starts them.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
