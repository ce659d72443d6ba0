"""A table that an event has made: it deals itself, and keeps to the event's time limit."""

from collections.abc import Set

from canasta.server.tables import rounds
from canasta.server.tables.table import Table

SECONDS_A_MINUTE = 60


def is_ready_to_deal(table: Table, present: Set[int]) -> bool:
    fixture = table.document.fixture
    return bool(fixture and not fixture.is_void and not table.match) and all(
        place.member in present for place in table.seats
    )


def deal(table: Table) -> None:
    fixture = table.document.fixture
    if fixture and fixture.minutes:
        fixture.ends_at = table.updated + SECONDS_A_MINUTE * fixture.minutes
    rounds.start_game(table)


def call_time(table: Table) -> None:
    if fixture := table.document.fixture:
        fixture.ends_at = None
    if table.is_playing:
        table.require_match().end_with_this_round()
        table.say("The time limit is up. No further round is dealt, unless the totals are level.")
