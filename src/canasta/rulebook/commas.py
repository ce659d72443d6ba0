"""A comma typed to mark thousands, which TOML takes for the end of a number."""

import re
from typing import Final

_TEXT_OR_COMMENT: Final = re.compile(r""""(?:[^"\\]|\\.)*"?|“[^”]*”?|'[^']*'?|#.*""")
_GROUPED: Final = re.compile(r"(?<![\w.])([1-9][0-9]{0,2}),[0-9]{3}(?![0-9])")


def comma_fault(line: str) -> str:
    """For a comma that can only mark thousands. In [15,120] it may part two numbers of points."""
    found = _GROUPED.finditer(_TEXT_OR_COMMENT.sub("", line))
    grouped = next((each[0] for each in found if len(each[1]) < 3 and _is_no_score(int(each[1]))), None)
    return f"The comma in “{grouped}” makes two numbers of it. {_mend(grouped)}" if grouped else ""


def comma_suspicion(line: str) -> str:
    """A sentence to follow the refusal of a line, if a comma may be the cause."""
    found = sorted(_GROUPED.finditer(_TEXT_OR_COMMENT.sub("", line)), key=lambda each: int(each[1]))
    return f" Does the comma in “{found[0][0]}” mark thousands? {_mend(found[0][0])}" if found else ""


def _is_no_score(number: int) -> bool:
    return number < 10 or number % 5 > 0


def _mend(grouped: str) -> str:
    return f"Write {grouped.replace(',', '')} for one number, or put a space after the comma for two."
