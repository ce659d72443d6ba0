"""The refusal of a request."""

from collections.abc import Sequence
from typing import Any

from canasta.text import Text, t, tn, tp


class Refusal(Exception):
    """A request that changed nothing. `code` is a stable id, and `message` a sentence for a person."""

    def __init__(self, code: str, message: Text, status: int = 409) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status


class Conflict(Exception):
    """Somebody else has changed what was to be saved, since it was loaded."""


class Empty(ValueError):
    """For a validator: there is nothing to read."""


def malformed(problems: Sequence[Any]) -> Text:
    """The first of pydantic's errors, as a sentence."""
    problem = problems[0]
    field = _field_name(str(problem["loc"][-1])[:40] if problem["loc"] else "message")
    match problem["type"], problem.get("ctx", {}):
        case "value_error", {"error": Empty()}:
            return t("The {field} is not valid: it is empty.", field=field)
        case "missing", _:
            return t("The {field} is not valid: field required.", field=field)
        case "extra_forbidden", _:
            return t("The {field} is not valid: extra inputs are not permitted.", field=field)
        case "string_too_long", {"max_length": most}:
            return tn(
                "The {field} is not valid: it should have at most {count} character.",
                "The {field} is not valid: it should have at most {count} characters.",
                most,
                field=field,
            )
        case "greater_than_equal", {"ge": least}:
            return t(
                "The {field} is not valid: input should be greater than or equal to {least:g}.",
                field=field,
                least=least,
            )
        case "less_than_equal", {"le": most}:
            return t(
                "The {field} is not valid: input should be less than or equal to {most:.12g}.",
                field=field,
                most=most,
            )
        case "int_type", _:
            return t("The {field} is not valid: input should be a valid integer.", field=field)
        case "value_error", {"error": error}:
            cause = str(error)
        case _:  # only a program can send these, and its author is best served by pydantic's own words
            cause = problem["msg"][:1].lower() + problem["msg"][1:]
    return t("The {field} is not valid: {cause}.", field=field, cause=cause[:200])


def _field_name(field: str) -> Text | str:
    """Those that people fill in are translated."""
    typed = {
        "name": tp("field", "name"),
        "title": tp("field", "title"),
        "text": tp("field", "text"),
        "message": tp("field", "message"),
    }
    return typed.get(field, field)
