"""From the bytes of a file that somebody has typed to its text."""

from pathlib import Path
from typing import Final

import chardet

from canasta.text import t

NOT_TEXT: Final = t("The file is not text. Save it as plain text in UTF-8.")

# What editors save as. Among all encodings, one accented name is too little to tell by.
_ENCODINGS: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")


def read_start(path: Path, limit: int) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused at once. Raises OSError."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def text_of(data: str | bytes) -> str | None:
    if isinstance(data, str):
        return data
    sample = data.rstrip(b"\x1a")  # DOS ends a text file with this
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    try:
        return data.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        return None


def quoted(text: str) -> str:
    """A piece of the input, fit to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
