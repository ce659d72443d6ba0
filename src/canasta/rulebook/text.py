"""From the bytes of a file that somebody has typed to its text."""

from math import inf
from pathlib import Path
from typing import Final

from charset_normalizer import from_bytes

from canasta.text import t

NOT_TEXT: Final = t("The file is not text. Save it as plain text in UTF-8.")

# What editors save as. Among all encodings, one accented name is too little to tell by.
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "cp1252"]


def read_start(path: Path, limit: int) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused at once. Raises OSError."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def text_of(data: str | bytes) -> str | None:
    if isinstance(data, str):
        return data
    # With no threshold, since cards and suit signs look like noise beside prose.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf).best()
    return None if found is None else str(found)


def quoted(text: str) -> str:
    """A piece of the input, fit to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
