"""A comma typed to mark thousands, which TOML takes for the end of a number."""

import re
from typing import Final

from canasta.text import BLANK, Text, joined, t

_TEXT_OR_COMMENT: Final = re.compile(r""""(?:[^"\\]|\\.)*"?|“[^”]*”?|'[^']*'?|#.*""")
_GROUPED: Final = re.compile(r"(?<![\w.])([1-9][0-9]{0,2}),[0-9]{3}(?![0-9])")


def comma_fault(line: str) -> Text:
    """For a comma that can only mark thousands. In [15,120] it may part two numbers of points."""
    found = _GROUPED.finditer(_TEXT_OR_COMMENT.sub("", line))
    grouped = next((each[0] for each in found if len(each[1]) < 3 and _is_no_score(int(each[1]))), None)
    if not grouped:
        return BLANK
    return joined([t("The comma in “{number}” makes two numbers of it.", number=grouped), _mend(grouped)])


def comma_suspicion(line: str) -> Text:
    """A sentence to follow the refusal of a line, if a comma may be the cause."""
    found = sorted(_GROUPED.finditer(_TEXT_OR_COMMENT.sub("", line)), key=lambda each: int(each[1]))
    if not found:
        return BLANK
    return joined([t("Does the comma in “{number}” mark thousands?", number=found[0][0]), _mend(found[0][0])])


def _is_no_score(number: int) -> bool:
    return number < 10 or number % 5 > 0


def _mend(grouped: str) -> Text:
    return t(
        "Write {number} for one number, or put a space after the comma for two.",
        number=grouped.replace(",", ""),
    )
