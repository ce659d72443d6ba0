"""A table that an event has made: it deals itself, and keeps to the event's time limit."""

from collections.abc import Set

from canasta.server.tables import dealing
from canasta.server.tables.chat import announce
from canasta.server.tables.table import Table


def is_ready_to_deal(table: Table, present: Set[int]) -> bool:
    fixture = table.document.fixture
    is_due = table.kind.runs_itself and not table.match and not (fixture and fixture.is_void)
    return is_due and all(place.member in present for place in table.seats)


def deal(table: Table) -> None:
    fixture = table.document.fixture
    if fixture and fixture.minutes:
        fixture.ends_at = table.updated + 60 * fixture.minutes
    dealing.start_game(table)


def call_time(table: Table) -> None:
    if fixture := table.document.fixture:
        fixture.ends_at = None
    if table.is_playing:
        table.require_match().end_with_this_round()
        announce(table, "time-called")
