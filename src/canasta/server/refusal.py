"""The refusal of a request."""

from collections.abc import Sequence
from typing import Any

from canasta.text import Text


class Refusal(Exception):
    """A request that changed nothing. `code` is a stable id, and `message` a sentence for a person."""

    def __init__(self, code: str, message: Text | str, status: int = 409) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status


class Conflict(Exception):
    """Somebody else has changed what was to be saved, since it was loaded."""


def malformed(problems: Sequence[Any]) -> str:
    """The first of pydantic's errors, as a sentence."""
    problem = problems[0]
    field = str(problem["loc"][-1])[:40] if problem["loc"] else "message"
    cause = problem["msg"].removeprefix("Value error, ").replace("String", "it")[:200]
    return f"The {field} is not valid: {cause[0].lower()}{cause[1:]}."
