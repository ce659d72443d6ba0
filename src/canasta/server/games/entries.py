"""The entries of a game's stored log, which only grows. A new field needs a default."""

from typing import Annotated, Final, Literal

from pydantic import BaseModel, Field, TypeAdapter

from canasta.engine.state import Outcome, Sheet


class Dealt(BaseModel):
    kind: Literal["deal"] = "deal"
    position: list[str]
    names: dict[int, str]


class Moved(BaseModel):
    kind: Literal["move"] = "move"
    seat: int
    move: str


class Undone(BaseModel):
    kind: Literal["undo"] = "undo"


class Scored(BaseModel):
    kind: Literal["score"] = "score"
    sheet: Sheet | None
    outcome: Outcome | None


class LastRoundAgreed(BaseModel):
    kind: Literal["last-round"] = "last-round"
    round: int


Entry = Dealt | Moved | Undone | Scored | LastRoundAgreed
ENTRY: Final[TypeAdapter[Entry]] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])
