"""Collecting every message of a checkout: `python -m canasta.text.extraction > messages.pot`."""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

_CALLS: Final = {"t": None, "tx": None, "tn": (1, 2), "tp": ((1, "c"), 2)}
_CODE: Final = {"src/canasta/**/*.py": "python", "web/src/**/*.ts*": "javascript"}
_DATA: Final = {  # the keys whose values are prose, and the tables whose keys are
    "src/canasta/lessons/*.toml": ({"title", "summary", "text", "prompt", "wrong", "closing"}, set()),
    "src/canasta/rulebook/*.toml": ({"ask", "label"}, {"answers"}),
    "src/canasta/rulebook/presets/*.toml": ({"name", "summary"}, set[str]()),
}


def template(checkout: Path) -> Catalog:
    found = Catalog(project="Canasta", fuzzy=False)
    for pattern, syntax in _CODE.items():
        for file in sorted(checkout.glob(pattern)):
            for line, english, _, context in extract_from_file(syntax, file, _CALLS):
                found.add(english, locations=[(file.relative_to(checkout).as_posix(), line)], context=context)
    for pattern, (keys, tables) in _DATA.items():
        for file in sorted(checkout.glob(pattern)):
            for prose in _prose_in(tomllib.loads(file.read_text(encoding="utf-8")), "", keys, tables):
                found.add(prose, locations=[(file.relative_to(checkout).as_posix(), 0)])
    return found


def _prose_in(value: object, key: str, keys: set[str], tables: set[str]) -> Iterator[str]:
    if isinstance(value, str) and key in keys:
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _prose_in(each, key, keys, tables)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from [name] if key in tables else _prose_in(each, name, keys, tables)


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(Path.cwd()))
