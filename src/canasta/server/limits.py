"""Limits of size and rate. docs/hosting.md lists them."""

import time
from collections.abc import Hashable
from typing import Final, NamedTuple

from canasta.server.errors import Refusal

MESSAGE_BYTES: Final = 16_384
NAME_LENGTH: Final = 20
CHAT_LENGTH: Final = 200
CHAT_LINES_KEPT: Final = 60
MEMBERS_AT_A_TABLE: Final = 30
CONNECTIONS_A_MEMBER: Final = 6
CONNECTIONS_AN_ADDRESS: Final = 200
CONNECTIONS: Final = 5_000
SAVED_RULES: Final = 50
PEOPLE_AT_AN_EVENT: Final = 128
TEAMS_IN_A_ROUND_ROBIN: Final = 16
ABANDONED_DAYS: Final = 90
UNREAD_MESSAGES: Final = 400


class Rate(NamedTuple):
    burst: int
    seconds: float
    what: str


MESSAGES: Final = Rate(100, 5, "messages")  # for each member
CHAT: Final = Rate(10, 20, "chat lines")  # for each member
NEW_TABLES: Final = Rate(60, 3600, "new tables")  # this and the rest for each address
JOINS: Final = Rate(60, 600, "attempts to join")
CONNECTS: Final = Rate(300, 60, "connections")
REPLAYS: Final = Rate(60, 60, "replays")
SAVES: Final = Rate(300, 600, "changes")
LOOKS: Final = Rate(3000, 60, "requests")  # a hall of people may follow an event from one address
REVIEWS: Final = Rate(20, 600, "reviews")
UPLOADS: Final = Rate(20, 60, "files")

_BUCKETS_KEPT: Final = 50_000


class Limiter:
    """Token buckets: `burst` at once, refilled over `seconds`."""

    def __init__(self) -> None:
        self._full_at: dict[tuple[Rate, Hashable], float] = {}

    def spend(self, rate: Rate, who: Hashable) -> None:
        now = time.monotonic()
        full_at = max(now, self._full_at.pop((rate, who), now))
        is_empty = full_at - now > rate.seconds * (1 - 1 / rate.burst) + 1e-6
        self._full_at[rate, who] = full_at if is_empty else full_at + rate.seconds / rate.burst
        if len(self._full_at) > _BUCKETS_KEPT:
            del self._full_at[next(iter(self._full_at))]  # the one unused for longest
        if is_empty:
            raise Refusal("too-fast", f"Too many {rate.what}. Wait a little, then try again.", 429)
