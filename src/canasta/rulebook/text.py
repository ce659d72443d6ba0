"""From the bytes of a file that somebody has typed to its text."""

import codecs
from pathlib import Path
from typing import Final

_MARKS: Final = (  # UTF-32 first: its little-endian mark starts like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
NOT_TEXT: Final = "The file is not text. Save it as plain text in UTF-8."


def read_start(path: Path, limit: int) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused at once. Raises OSError."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def text_of(data: str | bytes) -> str | None:
    if isinstance(data, str):
        return data
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # With no mark, UTF-16 shows in the zero half of each plain letter.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if even + odd > len(data[:400]) // 20:  # a stray zero is not enough
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8-sig", "cp1252"]


def quoted(text: str) -> str:
    """A piece of the input, fit to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
