"""The data folder, which one process at a time may serve or fill."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Final

from filelock import FileLock, Timeout

from canasta.server.storage.database import CannotOpen, make_folder

_LOCK_FILE: Final = "canasta.lock"
_ROOM_NEEDED: Final = 256 * 1024  # for a new database and its journal


class InUse(CannotOpen):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"Another Canasta is using {folder}. Stop it with Ctrl+C in its window, then try again."
        )


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Held until the block ends, or the process in any way. Raises CannotOpen."""
    make_folder(folder)
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(folder / _LOCK_FILE, timeout=0))
            with TemporaryFile(dir=folder) as trial:  # SQLite would say only “disk I/O error”
                trial.write(bytes(_ROOM_NEEDED))
        except Timeout:
            raise InUse(folder) from None
        except OSError as error:
            raise not_writable(folder, error) from None
        yield


def not_writable(folder: Path, error: OSError) -> CannotOpen:
    return CannotOpen(f"The data folder {folder} cannot be written: {error.strerror}.")
