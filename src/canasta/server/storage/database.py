"""Opening the database, and bringing it up to date."""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from sqlite3 import SQLITE_CORRUPT, SQLITE_NOTADB
from sqlite3 import Connection as SqliteConnection
from typing import Final, Literal

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, false, inspect, make_url, update
from sqlalchemy.exc import ArgumentError, DBAPIError

from canasta.server.storage.schema import tables, uptime

DATABASE_FILE: Final = "canasta.sqlite3"
POSTGRESQL_CONNECTIONS: Final = 4
LOCK_SECONDS: Final = 4  # that a thread waits for a lock; its request is refused sooner

_SMALLEST_PAGE: Final = 512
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


class Damaged(CannotOpen):
    def __init__(self, name: object, cause: str) -> None:
        super().__init__(
            f"The database {name} is damaged: {cause}. Move its folder aside, "
            "then run “canasta restore” with a backup, or start afresh."
        )
        self.cause = cause


def open_database(place: Path | str, revision: str | None = "head") -> Engine:
    """A data folder, or a PostgreSQL URL. It is upgraded to `revision`, or with None left as it is."""
    if isinstance(place, str):
        return _migrated(_postgresql(place), _check_encoding, revision)
    make_folder(place)
    return open_file(place / DATABASE_FILE, revision=revision)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise CannotOpen(f"The data folder {folder} cannot be made: {error.strerror}.") from None


def open_file(path: Path, journal: Literal["WAL", "DELETE"] = "WAL", revision: str | None = "head") -> Engine:
    """With the journal DELETE, whatever is committed is in the one file."""
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        paramstyle="named",
        connect_args={"timeout": LOCK_SECONDS},
    )
    event.listen(engine, "connect", lambda connection, _: _configure(connection, journal))
    event.listen(engine, "begin", _begin)
    if path.exists():
        _check_size(path)
        return _migrated(engine, _check_whole, revision)
    try:
        return _migrated(engine, lambda _: None, revision)
    except BaseException:
        with suppress(OSError):
            path.unlink()  # or the next start would find it damaged
        raise


def check_writable(engine: Engine) -> None:
    try:
        with engine.begin() as connection:
            limit_waiting(connection)
            probe(connection)
    except DBAPIError as error:
        raise CannotOpen(f"The database {name_of(engine)} cannot be written: {cause_of(error)}.") from None


def limit_waiting(connection: Connection) -> None:
    if is_shared(connection.engine):  # for each transaction, since a pooler keeps no session's settings
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")


def probe(connection: Connection) -> None:
    """A write that means nothing, and fails if the database is locked, full or read-only."""
    connection.execute(update(uptime).values(probed=time.time()))
    connection.execute(update(tables).where(false()).values(version=0))  # PostgreSQL locks table by table


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def cause_of(error: DBAPIError) -> str:
    return str(error.orig).partition("\n")[0].rstrip(".")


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
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_size=POSTGRESQL_CONNECTIONS + 1,
            pool_pre_ping=True,
            # A pooler in transaction mode hands a prepared statement to the wrong client.
            connect_args={**_TIME_OUTS, "prepare_threshold": None, "client_encoding": "utf8"},
        )
    except (ArgumentError, ValueError):
        raise CannotOpen(
            "--database needs an address such as postgresql://user:password@host/canasta."
        ) from None
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs a driver. Install it with: pip install 'psycopg[binary]'"
        ) from None
    event.listen(engine, "connect", lambda connection, _: connection.add_notify_handler(drop_notice))
    return engine


def drop_notice(notice: object) -> None:
    """A pooler hands notices to whichever client it is serving, and the driver would hoard them."""


def _configure(connection: SqliteConnection, journal: str) -> None:
    # The driver would leave reads and schema changes outside transactions, so `_begin` starts them.
    connection.isolation_level = None
    connection.execute(f"PRAGMA journal_mode = {journal}")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync alone stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    connection.connection.cursor().execute("BEGIN")


def _migrated(engine: Engine, check: Callable[[Connection], None], revision: str | None) -> Engine:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with ExitStack() as on_failure:
        on_failure.callback(engine.dispose)
        try:
            with engine.begin() as connection:
                if is_shared(engine):  # several servers may start at once
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                check(connection)
                config.attributes["connection"] = connection
                if not (wanted := revision or revision_of(connection)):
                    raise CannotOpen(f"There is no Canasta database in {name_of(engine)}.")
                command.upgrade(config, wanted)  # to its own revision, this only refuses an unknown one
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", None) in (SQLITE_CORRUPT, SQLITE_NOTADB):
                raise Damaged(name_of(engine), cause_of(error)) from None
            raise CannotOpen(f"The database {name_of(engine)} cannot be opened: {cause_of(error)}.") from None
        except CommandError:
            raise CannotOpen(
                f"A newer Canasta made the database {name_of(engine)}. Upgrade to open it."
            ) from None
        on_failure.pop_all()
    return engine


def _check_size(path: Path) -> None:
    """SQLite takes an empty file for a new one, and reads the missing end of a page as zeros."""
    pages, rest = divmod(path.stat().st_size, _SMALLEST_PAGE)
    if not pages or (rest and not Path(f"{path}-wal").exists()):  # the journal may hold that page
        raise Damaged(path, "it is empty, cut short or not a database")


def _check_whole(connection: Connection) -> None:
    if not _is_canastas(connection):
        raise Damaged(name_of(connection.engine), "it has none of Canasta's tables")
    if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise Damaged(name_of(connection.engine), "part of it is missing or overwritten")


def _check_encoding(connection: Connection) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8" and not _is_canastas(connection):  # games that are there already must open
        raise CannotOpen(
            f"The database {name_of(connection.engine)} has the encoding {encoding}, and names need UTF8. "
            "Make one with: createdb --encoding UTF8 --template template0 NAME"
        )


def _is_canastas(connection: Connection) -> bool:
    return inspect(connection).has_table("alembic_version")
