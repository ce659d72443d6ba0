"""Where a rule file gives a key, so that a fault can name its line."""

from collections.abc import Iterator

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Item, Table


def place_of(text: str, key: str) -> tuple[int | None, str]:
    """The line of a key such as "deal.decks", and its value as typed; or the line of the nearest table."""
    try:
        document = tomlkit.parse(text)
    except (TOMLKitError, RecursionError):  # it nests less deeply than the reader
        return None, ""
    wanted = key.split(".")
    found = [(_shared(path, wanted), item) for path, item in _entries(document, [])]
    depth, item = max(found, key=lambda each: each[0], default=(0, None))
    if not depth or item is None:
        return None, ""
    item.trivia.indent += "\0"  # tomlkit keeps the layout but no line numbers; no TOML holds this mark
    line = document.as_string().partition("\0")[0].count("\n") + 1
    return line, "" if isinstance(item, Table) else item.as_string()


def _entries(container: Container, above: list[str]) -> Iterator[tuple[list[str], Item]]:
    """Whatever starts a line: values, and tables that have a heading."""
    for key, item in container.body:
        if key is None:
            continue
        path = [*above, key.key]
        for each in item.body if isinstance(item, AoT) else [item]:
            if not (isinstance(each, Table) and each.is_super_table()):
                yield path, each
            if isinstance(each, Table):
                yield from _entries(each.value, path)


def _shared(path: list[str], wanted: list[str]) -> int:
    """The length of the shorter, if the longer starts with it."""
    if path[0] == "for_players" and wanted[0] != "for_players":
        path = path[2:]
    depth = min(len(path), len(wanted))
    return depth if path[:depth] == wanted[:depth] else 0
