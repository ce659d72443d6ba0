"""What the models share."""

import unicodedata
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from canasta.engine.options import Mode
from canasta.rulebook.documents import NAME_LENGTH
from canasta.server import limits

_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Sent(BaseModel):
    """From the server. Every field is always there."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Received(BaseModel):
    """From a client. An unknown field is refused, not dropped."""

    model_config = ConfigDict(extra="forbid", strict=True)


def _one_line(text: str) -> str:
    kept = (
        " " if unicodedata.category(char) in _UNPRINTABLE or char in _DIRECTION_OVERRIDES else char
        for char in text
    )
    line = " ".join("".join(kept).split())
    if all(unicodedata.category(char) in ("Cf", "Zs") for char in line):
        raise ValueError("it is empty")
    return line


def _one_line_or_empty(text: str) -> str:
    return _one_line(text) if text.strip() else ""


Changes = dict[str, dict[str, JsonValue]]  # options, by group
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(_one_line)]
Title = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(_one_line)]
ChatText = Annotated[str, Field(max_length=limits.CHAT_LENGTH), AfterValidator(_one_line)]
BotLevel = Literal["easy", "normal", "expert"]


class RuleChoice(Received):
    id: Annotated[str, Field(max_length=60)] = "classic"
    players: int | None = None
    mode: Mode = "guided"
    name: Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(_one_line_or_empty)] = (
        ""  # of house rules
    )
    options: Changes = {}


class Settings(Received):
    """What the host may change at any time, and everybody can see."""

    hints: bool = True
    undo: bool = True
    look_through_pile: bool = False
    free_chat: bool = True  # during a round; the one-tap phrases are always open
    practice: bool = False  # lets bots play at a strict table
    clock: Annotated[int, Field(ge=0, le=3600)] = 0  # seconds a turn; 0 is no clock
