"""From a file's bytes to its text."""

import codecs
from pathlib import Path
from typing import Final

from canasta.records.notation import NotationError

MAX_RECORD_BYTES: Final = 5_000_000

_MARKS: Final = (  # UTF-32 first: its little-endian mark starts like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    """At most one byte more than a record may have, so that a huge file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise NotationError(f"The file cannot be opened: {error.strerror}.") from None


def decode(data: str | bytes) -> str:
    if len(data) > MAX_RECORD_BYTES:
        raise NotationError("The record is larger than the limit of 5 MB.")
    if isinstance(data, str):
        return data
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise NotationError("The file is not text. Save it as plain text in UTF-8.")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # With no mark, UTF-16 shows in the zero half of each plain letter.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if even or odd:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8-sig", "cp1252"]
