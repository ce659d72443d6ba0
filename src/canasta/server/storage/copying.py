"""Backups. A backup is an SQLite file, whichever database it came from."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sqlalchemy import Engine, func, insert, select
from sqlalchemy.exc import DBAPIError

from canasta.server.storage.database import (
    DATABASE_FILE,
    CannotOpen,
    is_shared,
    name_of,
    open_database,
    open_file,
)
from canasta.server.storage.schema import games, metadata, presences

_KEPT: Final = [table for table in metadata.sorted_tables if table is not presences]
_ROWS_AT_ONCE: Final = 2000


def back_up(place: Path | str, file: Path) -> int:
    """Gives the number of games. Raises CannotOpen."""
    if isinstance(place, Path) and not (place / DATABASE_FILE).is_file():
        raise CannotOpen(f"There is no Canasta database in {place}.")
    if file.exists():
        raise CannotOpen(f"{file} exists already. Choose another name, so that no backup is lost.")
    with _told_plainly(file), TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, DATABASE_FILE)
        count = _copy(open_database(place), open_file(draft))
        draft.chmod(0o600)  # it holds the tables' secret links
        draft.rename(file)
    return count


def restore(file: Path, place: Path | str) -> int:
    """Gives the number of games. Raises CannotOpen."""
    with _told_plainly(file), TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(file, Path(folder, DATABASE_FILE)))  # opening may upgrade it
        try:
            with closing(sqlite3.connect(copy)) as connection:
                connection.execute("SELECT 1 FROM alembic_version, games")
        except sqlite3.DatabaseError:
            raise CannotOpen(f"{file} is not a Canasta backup.") from None
        return _copy(open_file(copy), open_database(place))


@contextmanager
def _told_plainly(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotOpen(f"{file} cannot be used: {error.strerror}.") from None
    except DBAPIError as error:
        raise CannotOpen(f"Nothing was copied, because a database failed: {error.orig}") from None


def _copy(source: Engine, target: Engine) -> int:
    """One snapshot, all or nothing."""
    snapshot = source.execution_options(isolation_level="REPEATABLE READ") if is_shared(source) else source
    try:
        with snapshot.begin() as reading, target.begin() as writing:
            for table in _KEPT:
                if writing.execute(select(table).limit(1)).first():
                    raise CannotOpen(f"The database {name_of(target)} is not empty. Restore into a new one.")
                rows = reading.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
                for some in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in some])
            return writing.scalar(select(func.count()).select_from(games)) or 0
    finally:
        source.dispose()
        target.dispose()
