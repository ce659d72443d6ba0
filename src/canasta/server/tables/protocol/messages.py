"""What the server sends over the WebSocket."""

from typing import Annotated, Literal

from pydantic import Field

from canasta.server.games.protocol import Arrangement, GameView
from canasta.server.tables.protocol.table import TableView
from canasta.server.wire import Sent


class Hello(Sent):
    type: Literal["hello"] = "hello"
    protocol: int
    client: str  # the script of the browser client that belongs with this server


class TableUpdate(Sent):
    type: Literal["table"] = "table"
    table: TableView


class GameUpdate(Sent):
    type: Literal["game"] = "game"
    game: GameView


class Goodbye(Sent):
    """The last message to a client that should not connect again."""

    type: Literal["goodbye"] = "goodbye"
    code: str
    message: str


class BaseReply(Sent):
    id: int | None = None


class Done(BaseReply):
    type: Literal["ok"] = "ok"


class Failed(BaseReply):
    type: Literal["error"] = "error"
    code: str
    message: str


class Hint(BaseReply):
    type: Literal["hint"] = "hint"
    move: str
    label: str
    cards: list[str]
    reason: str


class PersonalLink(BaseReply):
    type: Literal["personal-link"] = "personal-link"
    url: str
    qr: str
    minutes: int  # for which it works, once


class Arrangements(BaseReply):
    type: Literal["arrangements"] = "arrangements"
    choices: list[Arrangement]


class Explanation(BaseReply):
    type: Literal["explanation"] = "explanation"
    text: str


Reply = Done | Failed | Arrangements | Explanation | Hint | PersonalLink
Message = Annotated[Hello | TableUpdate | GameUpdate | Goodbye | Reply, Field(discriminator="type")]
