"""Opening the database, and bringing it up to date."""

from pathlib import Path
from sqlite3 import Connection as SqliteConnection
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

DATABASE_FILE: Final = "canasta.sqlite3"
POSTGRESQL_CONNECTIONS: Final = 4

_MIGRATION_LOCK: Final = 0x63616E61
# Without these, a connection whose peer has vanished would hang for many minutes.
_TIME_OUTS: Final = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}


class CannotOpen(Exception):
    """The database cannot be used. The message says why."""


def open_database(place: Path | str) -> Engine:
    """A data folder, or a PostgreSQL URL."""
    if isinstance(place, str):
        return _migrated(_postgresql(place))
    try:
        place.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise CannotOpen(f"The data folder {place} cannot be made: {error.strerror}.") from None
    return open_file(place / DATABASE_FILE)


def open_file(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True, paramstyle="named")
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    return _migrated(engine)


def is_shared(engine: Engine) -> bool:
    """Whether other servers may be using it."""
    return engine.dialect.name == "postgresql"


def name_of(engine: Engine) -> str:
    """With no password in it."""
    url = engine.url
    return f"“{url.database}” on {url.host or 'this computer'}" if is_shared(engine) else str(url.database)


def _postgresql(address: str) -> Engine:
    try:
        url = make_url(address)
        if url.get_backend_name() not in ("postgresql", "postgres"):
            raise ValueError
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=POSTGRESQL_CONNECTIONS + 1,
            pool_pre_ping=True,
            connect_args=_TIME_OUTS,
        )
    except (ArgumentError, ValueError):
        raise CannotOpen(
            "--database needs an address such as postgresql://user:password@host/canasta."
        ) from None
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs a driver. Install it with: pip install 'psycopg[binary]'"
        ) from None


def _configure(connection: SqliteConnection, _: object) -> None:
    # The driver would leave reads and schema changes outside transactions, so `_begin` starts them.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    connection.connection.cursor().execute("BEGIN")


def _migrated(engine: Engine) -> Engine:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            if is_shared(engine):  # several servers may start at once
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except DBAPIError as error:
        engine.dispose()
        cause = str(error.orig).partition("\n")[0].rstrip(".")
        raise CannotOpen(f"The database {name_of(engine)} cannot be opened: {cause}.") from None
    except CommandError:
        engine.dispose()
        raise CannotOpen(
            f"A newer Canasta made the database {name_of(engine)}. Upgrade to open it."
        ) from None
    return engine
