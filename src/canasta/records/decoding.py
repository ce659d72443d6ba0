"""From a file's bytes to its text."""

from pathlib import Path
from typing import Final

from canasta.records.notation import NotationError
from canasta.rulebook.text import NOT_TEXT, read_start, text_of
from canasta.text import t

MAX_RECORD_BYTES: Final = 5_000_000


def read_bytes(path: Path) -> bytes:
    try:
        return read_start(path, MAX_RECORD_BYTES)
    except OSError as error:
        raise NotationError(t("The file cannot be opened: {cause}.", cause=error.strerror)) from None


def decode(data: str | bytes) -> str:
    if len(data) > MAX_RECORD_BYTES:
        raise NotationError(t("The record is larger than the limit of 5 MB."))
    text = text_of(data)
    if text is None:
        raise NotationError(NOT_TEXT)
    return text
