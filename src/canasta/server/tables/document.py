"""All that is stored about a table besides its games. A new field needs a default."""

from pydantic import BaseModel

from canasta.server.setup.protocol import BotLevel, RuleChoice, Settings
from canasta.server.tables.protocol.table import ChatLine


class Member(BaseModel):
    id: int
    name: str
    device: str  # the hash of a cookie
    key: str = ""  # the hash of the personal link's secret
    key_expires: float = 0  # zero once it has been used
    is_set_aside: bool = False  # while another member uses the same device
    is_watching: bool = False  # by their own choice or the host's, so no seat is pressed on them
    has_stand_in: bool = False
    time_outs: int = 0  # in a row, at a strict table
    games: int = 0
    wins: int = 0


class Place(BaseModel):
    """A seat, or a resting place after the seats. It holds a member, a bot or nobody."""

    member: int | None = None
    bot: BotLevel | None = None
    bot_name: str = ""

    @property
    def is_empty(self) -> bool:
        return self.member is None and self.bot is None


class Clock(BaseModel):
    turn: str
    deadline: float
    ran_out: bool = False


class Fixture(BaseModel):
    """What ties a table to an event."""

    event: str
    title: str
    minutes: int = 0
    ends_at: float | None = None
    is_void: bool = False  # the event's host has decided the game


class Progress(BaseModel):
    course: str
    lesson: int
    step: int = 0


class Document(BaseModel):
    secret: str  # the part of the link that lets a stranger in
    solo: bool
    rules: RuleChoice
    settings: Settings = Settings()
    members: list[Member] = []
    members_ever: int = 0
    host: int = 1
    absent_host: int | None = None  # gets the table back on returning
    places: list[Place] = []
    first: int = 1  # the seat that starts the next game
    rules_unseen_by: list[int] = []
    game: str | None = None
    newcomers: list[int] = []  # seated since that game ended
    standing: str = ""  # of a game in play, for the list of tables
    paused: bool = False
    ready: list[int] = []
    last_round_votes: list[int] = []
    clock: Clock | None = None
    chat: list[ChatLine] = []
    fixture: Fixture | None = None
    progress: Progress | None = None

    @property
    def listed_for(self) -> set[str]:
        """The devices whose home screens show the table. Only a table of friends is shown between games."""
        is_void = self.fixture and self.fixture.is_void
        is_listed = not (self.progress or is_void) and (self.standing or not (self.solo or self.fixture))
        return {member.device for member in self.members if is_listed}
