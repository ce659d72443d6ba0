"""Backups. A backup is an SQLite file, whichever database it came from."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from sqlalchemy import Engine, Table, func, insert, select
from sqlalchemy.exc import DBAPIError

from canasta.server.storage.database import (
    DATABASE_FILE,
    CannotOpen,
    Damaged,
    cause_of,
    is_shared,
    name_of,
    open_database,
    open_file,
)
from canasta.server.storage.folder import claimed
from canasta.server.storage.schema import games, metadata, presences, uptime

_KEPT: Final = [table for table in metadata.sorted_tables if table not in (presences, uptime)]
_ROWS_AT_ONCE: Final = 2000


def back_up(place: Path | str, file: Path) -> int:
    """The file appears only once it reads back whole. Gives the number of games. Raises CannotOpen."""
    with _told_plainly(file):
        if isinstance(place, Path) and not (place / DATABASE_FILE).is_file():
            raise CannotOpen(f"There is no Canasta database in {place}.")
        if file.exists():
            raise CannotOpen(f"{file} exists already. Choose another name, so that no backup is lost.")
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, file.name)
            with _closing(open_database(place)) as source, _closing(open_file(draft, "DELETE")) as target:
                counts = _copy(source, target)
            if _rows_in(draft) != counts:
                raise CannotOpen(
                    f"{file} was not made, because it did not read back whole. Try another disk."
                )
            draft.chmod(0o600)  # it holds the tables' secret links
            draft.rename(file)
    _flush(file.parent)
    return counts[games]


def restore(file: Path, place: Path | str) -> int:
    """Gives the number of games. Raises CannotOpen."""
    with _told_plainly(file), ExitStack() as held:
        folder = held.enter_context(TemporaryDirectory())
        copy = Path(shutil.copyfile(file, Path(folder, DATABASE_FILE)))  # opening may upgrade it
        try:
            source = held.enter_context(_closing(open_file(copy, "DELETE")))
        except Damaged as error:
            raise CannotOpen(f"{file} is not a Canasta backup, or is damaged: {error.cause}.") from None
        if isinstance(place, Path):
            held.enter_context(claimed(place))
        return _copy(source, held.enter_context(_closing(open_database(place))))[games]


@contextmanager
def _told_plainly(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotOpen(f"{file} cannot be used: {error.strerror}.") from None
    except DBAPIError as error:
        raise CannotOpen(f"Nothing was copied, because a database failed: {cause_of(error)}.") from None


@contextmanager
def _closing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


def _copy(source: Engine, target: Engine) -> dict[Table, int]:
    """One snapshot, all or nothing. Gives the number of rows in each table."""
    snapshot = source.execution_options(isolation_level="REPEATABLE READ") if is_shared(source) else source
    counts = dict.fromkeys(_KEPT, 0)
    with snapshot.begin() as reading, target.begin() as writing:
        for table in _KEPT:
            if writing.execute(select(table).limit(1)).first():
                raise CannotOpen(f"The database {name_of(target)} is not empty. Restore into a new one.")
            rows = reading.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE})
            for some in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in some])
                counts[table] += len(some)
    return counts


def _rows_in(backup: Path) -> dict[Table, int] | None:
    """As `restore` would find them. None if it would refuse the file."""
    with suppress(Damaged), _closing(open_file(backup, "DELETE")) as engine, engine.begin() as reading:
        return {table: reading.scalar(select(func.count()).select_from(table)) or 0 for table in _KEPT}
    return None


def _flush(folder: Path) -> None:
    """So that a new name in it outlasts a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
